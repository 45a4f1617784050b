// Submerge and surfacing.

// A Myrmidon in a pool of deep water.
function Swimmer takes nothing returns unit
    local unit u = CreateUnit(Player(0), 'nmyr', 16, 16, 0)
    call SetTerrainPathable(16, 16, PATHING_TYPE_WALKABILITY, false)
    call SetTerrainPathable(16, 16, PATHING_TYPE_FLOATABILITY, true)
    call SetPlayerTechResearched(Player(0), 'Rnsb', 1)
    return u
endfunction

function Submerged takes nothing returns unit
    local unit u = Swimmer()
    call TestAssert(IssueImmediateOrder(u, "submerge"), "it dives")
    call TriggerSleepAction(1.5)
    return u
endfunction

function test_the_same_unit_takes_each_form_with_its_own_stats takes nothing returns nothing
    local unit u = Submerged()
    local unit enemy = CreateUnit(Player(1), 'ewsp', 400, 0, 0)
    call TestEqualInt(GetUnitTypeId(u), 'nmys')
    call TestAssert(not IssuePointOrder(u, "move", 500, 0), "it cannot move")
    call TestAssert(not IssueTargetOrder(u, "attack", enemy), "or attack")
    call TestAssert(not IssueImmediateOrder(u, "submerge"), "or dive again")
    call SetUnitLifePercentBJ(u, 50)
    call TestAssert(IssueImmediateOrder(u, "unsubmerge"), "it surfaces")
    call TriggerSleepAction(1.5)
    call TestEqualInt(GetUnitTypeId(u), 'nmyr')
    call TestEqualReal(GetUnitLifePercent(u), 50, 1)
    call TestAssert(IsUnitVisible(u, Player(1)) and IssueTargetOrder(u, "attack", enemy), "as before")
endfunction

function test_it_needs_water_that_cannot_be_walked takes nothing returns nothing
    local unit u = Swimmer()
    call SetTerrainPathable(16, 16, PATHING_TYPE_WALKABILITY, true)
    call TestAssert(not TestImmediateOrder(Player(0), u, "submerge"), "not in the shallows")
    call TestEqualString(TestLastRefusal(), "Cantsubmergethere")
    call SetTerrainPathable(16, 16, PATHING_TYPE_WALKABILITY, false)
    call SetTerrainPathable(16, 16, PATHING_TYPE_FLOATABILITY, false)
    call TestAssert(not TestImmediateOrder(Player(0), u, "submerge"), "not on a cliff")
    call TestEqualString(TestLastRefusal(), "Cantsubmergethere")
endfunction

function test_it_needs_its_research takes nothing returns nothing
    local unit u = Swimmer()
    call SetPlayerTechResearched(Player(0), 'Rnsb', 0)
    call TestAssert(not IssueImmediateOrder(u, "submerge"), "refused")
endfunction

function test_only_friends_and_detectors_see_it takes nothing returns nothing
    local unit u = Submerged()
    call CreateUnit(Player(1), 'ewsp', 300, 0, 0)
    call SetPlayerAlliance(Player(0), Player(2), ALLIANCE_SHARED_VISION, true)
    call TriggerSleepAction(0.5)
    call TestAssert(IsUnitVisible(u, Player(0)) and IsUnitVisible(u, Player(2)), "friends")
    call TestAssert(not IsUnitVisible(u, Player(1)) and not IsUnitHidden(u), "invisible, not hidden")
    call CreateUnit(Player(1), 'ushd', -300, 0, 0)
    call TriggerSleepAction(0.5)
    call TestAssert(IsUnitVisible(u, Player(1)), "detected")
endfunction

function test_one_made_submerged_is_invisible_and_can_surface takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'nsbs', 0, 0, 0)
    call SetPlayerTechResearched(Player(0), 'Rnsb', 1)
    call TestAssert(IsUnitInvisible(u, Player(1)), "invisible")
    call IssueImmediateOrder(u, "unsubmerge")
    call TriggerSleepAction(1.5)
    call TestEqualInt(GetUnitTypeId(u), 'nsnp')
endfunction

function test_a_fiend_burrows_on_land_and_stays_put takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'ucry', 0, 0, 0)
    call TestAssert(not IssueImmediateOrder(u, "burrow"), "it needs its research")
    call SetPlayerTechResearched(Player(0), 'Rubu', 1)
    call TestAssert(IssueImmediateOrder(u, "burrow"), "it digs")
    call TriggerSleepAction(2.5)
    call TestAssert(IsUnitInvisible(u, Player(1)), "unseen")
    call TestAssert(not IssuePointOrder(u, "move", 500, 0), "it cannot walk")
    call TestAssert(IssueImmediateOrder(u, "unburrow"), "it comes up")
    call TriggerSleepAction(2.5)
    call TestEqualInt(GetUnitTypeId(u), 'ucry')
    call TestAssert(not IsUnitInvisible(u, Player(1)), "seen again")
    call TestAssert(IssuePointOrder(u, "move", 500, 0), "it walks again")
endfunction
