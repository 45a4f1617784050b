// What units do when left alone, and the odd ways of getting into others.

function test_a_critter_wanders_a_little takes nothing returns nothing
    local unit u = Make(PLAYER_NEUTRAL_PASSIVE, 'nshe', 0, 0)
    local unit tame = Make(PLAYER_NEUTRAL_PASSIVE, 'nshe', 900, 0)
    call UnitRemoveAbility(tame, 'Awan')
    call Wait(21)
    call TestAssert(Away(u, 0, 0) > 20 and Away(u, 0, 0) < 350, "it has strolled")
    call Near(Away(tame, 900, 0), 0)
endfunction

function test_sleep_always_holds_by_day_and_may_hold_once takes nothing returns nothing
    local unit u = Give(Creep('hfoo', 0, 0), 'Asla')
    local unit owned = Give(Make(0, 'hfoo', 2500, 0), 'Asla')
    call Wait(0.2)
    call TestAssert(UnitIsSleeping(u) and not UnitIsSleeping(owned), "only the creep")
    call TuneInt(u, 'Asla', 'sla1', 1)
    call UnitWakeUp(u)
    call Wait(3)
    call TestAssert(not UnitIsSleeping(u), "awake for good")
endfunction

function test_creep_sleep_lets_any_creep_sleep_at_night takes nothing returns nothing
    local unit u = Give(Creep('hfoo', 0, 0), 'ACsp')
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call Wait(1)
    call TestAssert(UnitIsSleeping(u), "asleep")
endfunction

function test_a_chaos_burrow_takes_chaos_peons takes nothing returns nothing
    local unit burrow = Give(Make(0, 'otrb', 0, 0), 'Achl')
    local unit peon = Make(0, 'ncpn', 200, 0)
    call Refused(IssueTargetOrder(peon, "board", burrow), "Canttransport")
    call Research(0, 'Roch')
    call Accepted(IssueTargetOrder(peon, "board", burrow))
endfunction

function test_a_pilot_is_loaded_and_dropped takes nothing returns nothing
    local unit tank = Give(Give(Give(Make(0, 'hmtt', 0, 0), 'Sch3'), 'Atlp'), 'Atdp')
    local unit pilot = Make(0, 'hrif', 200, 0)
    call Accepted(IssueTargetOrder(tank, "tankloadpilot", pilot))
    call Wait(2)
    call TestAssert(IsUnitLoaded(pilot), "in")
    call Accepted(IssueImmediateOrder(tank, "tankdroppilot"))
    call Wait(2)
    call TestAssert(not IsUnitLoaded(pilot), "out")
endfunction
