// Fliers that hover on top of each other drift apart.

globals
    constant integer SIZE = 12
    unit array flock
endglobals

function Hatch takes integer kind returns nothing
    local integer i = 0
    loop
        exitwhen i == SIZE
        set flock[i] = CreateUnit(Player(0), kind, 0, 0, 0)
        set i = i + 1
    endloop
endfunction

function Between takes unit a, unit b returns real
    return SquareRoot(Pow(GetUnitX(a) - GetUnitX(b), 2) + Pow(GetUnitY(a) - GetUnitY(b), 2))
endfunction

function LeastGap takes nothing returns real
    local real least = 10000
    local integer i = 0
    loop
        exitwhen i == SIZE * SIZE
        if i / SIZE < ModuloInteger(i, SIZE) then
            set least = RMinBJ(least, Between(flock[i / SIZE], flock[ModuloInteger(i, SIZE)]))
        endif
        set i = i + 1
    endloop
    return least
endfunction

function test_a_flock_spreads_around_its_goal_and_comes_to_rest takes nothing returns nothing
    local integer i = 0
    local real gap
    call Hatch('hgry')
    loop
        exitwhen i == SIZE
        call IssuePointOrder(flock[i], "move", 1000, 0)
        set i = i + 1
    endloop
    call TriggerSleepAction(15)
    set gap = LeastGap()
    call TestAssert(gap > 80, "the nearest two are " + R2S(gap) + " apart")
    call TestAssert(IsUnitInRangeXY(flock[0], 1000, 0, 300), "it stays by its goal")
    call TestEqualInt(GetUnitCurrentOrder(flock[0]), 0)
    call TriggerSleepAction(5)
    call TestEqualReal(LeastGap(), gap, 0)
endfunction

function test_dummies_and_paused_fliers_stay_put takes nothing returns nothing
    local integer i = 0
    call Hatch('hgry')
    loop
        exitwhen i == SIZE
        if i < SIZE / 2 then
            call UnitAddAbility(flock[i], 'Aloc')
        else
            call PauseUnit(flock[i], true)
        endif
        set i = i + 1
    endloop
    call TriggerSleepAction(3)
    call TestEqualReal(Between(flock[0], flock[SIZE - 1]), 0, 0)
    call TestEqualReal(GetUnitX(flock[0]), 0, 0)
endfunction
