// What the tests of passives share, on top of the arena.

globals
    // The raw amounts of the hits on the tallied unit.
    real array amounts
    integer tallied = 0
endglobals

function Near takes real got, real wanted returns nothing
    call TestAssert(RAbsBJ(got - wanted) < 0.05, R2S(got) + " is not " + R2S(wanted))
endfunction

function Give takes unit u, integer id returns unit
    call TestAssert(UnitAddAbility(u, id), "added")
    return u
endfunction

function Research takes integer owner, integer id returns nothing
    call SetPlayerTechResearched(Player(owner), id, 1)
endfunction

function Note takes nothing returns nothing
    set amounts[tallied] = GetEventDamage()
    set tallied = tallied + 1
endfunction

function Tally takes unit u returns unit
    call On(u, EVENT_UNIT_DAMAGING, function Note)
    return u
endfunction

// How many of the tallied hits were of this amount.
function Times takes real amount returns integer
    local integer n = 0
    local integer i = 0
    loop
        exitwhen i == tallied
        if RAbsBJ(amounts[i] - amount) < 0.05 then
            set n = n + 1
        endif
        set i = i + 1
    endloop
    return n
endfunction

// An attacker at the origin whose blows are exactly 100.
function Fighter takes integer kind returns unit
    return Steady(Make(0, kind, 0, 0))
endfunction

// Has `a` strike once, and returns just after the blow has landed.
function StrikeOnce takes unit a, unit b returns nothing
    local integer before = Hits(b)
    call IssueTargetOrder(a, "attack", b)
    loop
        call Wait(0.1)
        exitwhen Hits(b) > before
    endloop
    call PauseUnit(a, true)
endfunction

// Has `a` strike fifty times a second for four seconds.
function Flurry takes unit a, unit b returns nothing
    call BlzSetUnitAttackCooldown(a, 0.02, 0)
    call IssueTargetOrder(a, "attack", b)
    call Wait(4)
    call PauseUnit(a, true)
endfunction

// Deals a blow that no armour reduces, and returns the life lost.
function Blow takes unit source, unit target, real amount, boolean ranged, attacktype attack returns real
    local real before = GetWidgetLife(target)
    call UnitDamageTarget(source, target, amount, true, ranged, attack, DAMAGE_TYPE_UNIVERSAL, null)
    return before - GetWidgetLife(target)
endfunction
