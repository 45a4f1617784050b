// The Moon Well. A point of life costs it 0.5 mana, and a point of mana 2.

function Well takes real mana returns unit
    local unit well = CreateUnit(Player(0), 'emow', 0, 0, 270)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
    call SetUnitState(well, UNIT_STATE_MANA, mana)
    return well
endfunction

// A knight, who regains a negligible 0.25 life a second.
function Wounded takes real x, real y, real lacks returns unit
    local unit u = CreateUnit(Player(0), 'hkni', x, y, 0)
    call SetWidgetLife(u, GetWidgetLife(u) - lacks)
    return u
endfunction

function Lacks takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MAX_LIFE) - GetWidgetLife(u)
endfunction

function Mana takes unit u returns real
    return GetUnitState(u, UNIT_STATE_MANA)
endfunction

function test_check_9_replenish_heals_before_restoring_mana takes nothing returns nothing
    local unit well = Well(100)
    local unit priest = CreateUnit(Player(0), 'hmpr', 300, 0, 0)
    call SetWidgetLife(priest, GetWidgetLife(priest) - 120)
    call SetUnitState(priest, UNIT_STATE_MANA, 0)
    call TestAssert(IssueTargetOrder(well, "recharge", priest), "accepted")
    call TestEqualReal(Lacks(priest), 0, 0.01)
    call TestEqualReal(Mana(priest), 20, 0.01)
    call TestEqualReal(Mana(well), 0, 0)
endfunction

function test_check_9_autocast_takes_the_nearest_within_its_area takes nothing returns nothing
    local unit well = Well(50)
    local unit far = Wounded(380, 0, 200)
    local unit near = Wounded(0, 250, 200)
    local unit outside = Wounded(-600, 0, 200)
    call IssueImmediateOrder(well, "rechargeon")
    call TriggerSleepAction(1)
    call TestEqualReal(Lacks(near), 100, 1)
    call TestEqualReal(Lacks(far), 200, 1)
    call SetUnitState(well, UNIT_STATE_MANA, 300)
    call TriggerSleepAction(2)
    call TestEqualReal(Lacks(near) + Lacks(far), 0, 0.01)
    call TestEqualReal(Lacks(outside), 200, 1)
endfunction

function test_check_9_autocast_waits_for_more_than_its_least_mana takes nothing returns nothing
    local unit well = Well(8)
    local unit u = Wounded(300, 0, 200)
    call IssueImmediateOrder(well, "rechargeon")
    call TriggerSleepAction(2)
    call TestEqualReal(Mana(well), 8, 0)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 20)
    call TriggerSleepAction(3)
    call TestEqualReal(Lacks(u), 178, 3)
endfunction

function test_check_9_it_refills_only_at_night takes nothing returns nothing
    local unit well = Well(0)
    call TriggerSleepAction(10)
    call TestEqualReal(Mana(well), 0, 0)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 20)
    call TriggerSleepAction(10)
    call TestEqualReal(Mana(well), 15, 0.5)
endfunction

function test_well_spring_adds_nothing_by_day takes nothing returns nothing
    local unit well = Well(0)
    call SetPlayerTechResearched(Player(0), 'Rews', 1)
    call TriggerSleepAction(10)
    call TestEqualReal(Mana(well), 0, 0)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 20)
    call TriggerSleepAction(10)
    call TestAssert(Mana(well) > 18, "faster by night")
endfunction

function test_a_well_under_construction_does_not_refill takes nothing returns nothing
    local group wells = CreateGroup()
    local unit well
    local real first
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 500)
    call IssueBuildOrderById(CreateUnit(Player(0), 'ewsp', 0, 0, 0), 'emow', 0, 0)
    call TriggerSleepAction(2)
    call GroupEnumUnitsInRange(wells, 0, 0, 100, null)
    set well = FirstOfGroup(wells)
    call TestEqualInt(GetUnitTypeId(well), 'emow')
    set first = Mana(well)
    call TriggerSleepAction(10)
    call TestEqualReal(Mana(well), first, 0)
    call UnitSetConstructionProgress(well, 100)
    call TriggerSleepAction(10)
    call TestEqualReal(Mana(well), first + 15, 0.5)
endfunction

function test_a_whole_unit_that_lacks_mana_is_a_target takes nothing returns nothing
    local unit well = Well(100)
    local unit priest = CreateUnit(Player(0), 'hmpr', 2000, 0, 0)
    call SetUnitState(priest, UNIT_STATE_MANA, GetUnitState(priest, UNIT_STATE_MAX_MANA) - 10)
    call TestAssert(IssueTargetOrder(well, "recharge", priest), "accepted at any distance")
    call TestEqualReal(Mana(well), 80, 0.01)
endfunction

function test_refusals takes nothing returns nothing
    local unit well = Well(0)
    call TestTargetOrder(Player(0), well, "recharge", Wounded(300, 0, 0))
    call TestEqualString(TestLastRefusal(), "HPmanamaxed")
    call TestTargetOrder(Player(0), well, "recharge", Wounded(-300, 0, 50))
    call TestEqualString(TestLastRefusal(), "Nomana")
    call TestTargetOrder(Player(0), well, "recharge", CreateUnit(Player(0), 'ebal', 0, 300, 0))
    call TestEqualString(TestLastRefusal(), "Notmechanical")
endfunction

function test_a_right_click_on_the_well_goes_to_drink takes nothing returns nothing
    local unit well = Well(100)
    local unit u = Wounded(1200, 0, 100)
    call IssueTargetOrder(u, "smart", well)
    call TriggerSleepAction(1)
    call TestEqualReal(Mana(well), 100, 0)
    call TriggerSleepAction(3)
    call TestEqualReal(Lacks(u), 0, 0)
endfunction
