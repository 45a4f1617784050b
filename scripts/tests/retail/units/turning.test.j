// SetUnitFacing, read every sixteenth of a second from a step on.
// Probes: units

globals
    unit turner = null
    real goal = 0
    string array facings
    integer reads = 0
    timer reader = CreateTimer()
endglobals

function Read takes nothing returns nothing
    set reads = reads + 1
    set facings[reads] = R2SW(GetUnitFacing(turner), 0, 1)
endfunction

function Start takes nothing returns nothing
    set reads = 0
    call SetUnitFacing(turner, goal)
    call TimerStart(reader, 0.0625, true, function Read)
endfunction

function Turn takes unit u, real degrees returns nothing
    set turner = u
    set goal = degrees
    call At(3.6, function Start)
    call Until(4.7)
endfunction

function Facings takes integer first, integer last returns string
    if first == last then
        return facings[first]
    endif
    return facings[first] + " " + Facings(first + 1, last)
endfunction

function test_a_footman_turns_round takes nothing returns nothing
    local unit u = Make('hfoo')
    call SetUnitFacing(u, 180)
    call TestEqualReal(GetUnitFacing(u), 0, 0)
    call Turn(Make('hfoo'), 180)
    call TestEqualString(Facings(1, 1), "12.0")
    call TestEqualString(Facings(2, 8), "35.0 57.9 80.8 103.7 126.6 149.5 172.5")
    call TestEqualString(Facings(9, 11), "179.6 179.9 179.9")
    call TestEqualString(Facings(12, 16), "180.0 180.0 180.0 180.0 180.0")
endfunction

function test_a_footman_turns_left takes nothing returns nothing
    call Turn(Make('hfoo'), 90)
    call TestEqualString(Facings(1, 4), "12.0 35.0 57.9 80.8")
    call TestEqualString(Facings(5, 7), "89.7 89.9 89.9")
    call TestEqualString(Facings(8, 9), "90.0 90.0")
endfunction

function test_a_footman_turns_right takes nothing returns nothing
    call Turn(Make('hfoo'), -90)
    call TestEqualString(Facings(1, 4), "348.0 325.0 302.1 279.2")
    call TestEqualString(Facings(5, 7), "270.3 270.1 270.1")
    call TestEqualString(Facings(8, 9), "270.0 270.0")
endfunction

function test_a_knight_brakes_early takes nothing returns nothing
    call Turn(Make('hkni'), 180)
    call TestEqualString(Facings(1, 2), "6.9 22.3")
    call TestEqualString(Facings(3, 7), "39.5 56.7 73.9 91.1 108.3")
    call TestEqualString(Facings(8, 16), "125.0 139.4 151.4 161.0 171.4 175.3 176.9 177.7 178.3")
endfunction

function test_a_gryphon_turns_slowly takes nothing returns nothing
    call Turn(Make('hgry'), 180)
    call TestEqualString(Facings(1, 2), "5.2 16.0")
    call TestEqualString(Facings(3, 15), "27.5 39.0 50.4 61.9 73.3 84.8 96.3 107.7 119.2 136.4 147.8 159.3 170.7")
    call TestEqualString(Facings(16, 16), "179.1")
endfunction

function test_the_turn_speed_plays_no_part takes nothing returns nothing
    local unit u = Make('hfoo')
    call SetUnitTurnSpeed(u, 0.2)
    call Turn(u, 180)
    call TestEqualString(Facings(1, 12), "12.0 35.0 57.9 80.8 103.7 126.6 149.5 172.5 179.6 179.9 179.9 180.0")
endfunction
