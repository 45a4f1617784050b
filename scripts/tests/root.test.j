// Root, Uproot and Eat Tree. Either change takes 2.5 s.

function Ancient takes integer kind returns unit
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 2000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 2000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 50)
    call FogEnable(false)
    call FogMaskEnable(false)
    return CreateUnit(Player(0), kind, 0, 0, 270)
endfunction

function Uprooted takes integer kind returns unit
    local unit u = Ancient(kind)
    call TestAssert(IssueImmediateOrder(u, "unroot"), "it uproots")
    call TriggerSleepAction(2.7)
    return u
endfunction

// Whether a footman that is put there is left there.
function IsFree takes real x, real y returns boolean
    local unit u = CreateUnit(Player(0), 'hfoo', x, y, 0)
    local boolean free = GetUnitX(u) == x and GetUnitY(u) == y
    call RemoveUnit(u)
    return free
endfunction

function Defense takes unit u returns integer
    return BlzGetUnitIntegerField(u, UNIT_IF_DEFENSE_TYPE)
endfunction

function Count takes integer kind returns integer
    return GetPlayerTypedUnitCount(Player(0), UnitId2String(kind), true, false)
endfunction

function test_uprooting_changes_everything_together takes nothing returns nothing
    local unit u = Ancient('eaom')
    call TestAssert(not IsFree(112, 112) and not IssuePointOrder(u, "move", 500, 0), "rooted")
    call TestEqualInt(Defense(u), GetHandleId(DEFENSE_TYPE_FORT))
    call IssueImmediateOrder(u, "unroot")
    call TestAssert(not IsUnitType(u, UNIT_TYPE_STRUCTURE) and IsUnitType(u, UNIT_TYPE_GROUND), "a ground unit")
    call TestAssert(IsFree(112, 112), "the footprint is gone")
    call TestEqualInt(Defense(u), GetHandleId(DEFENSE_TYPE_LARGE))
    call TestAssert(not IssueImmediateOrderById(u, 'earc'), "it trains nothing")
    call TestAssert(not IssuePointOrder(u, "setrally", 500, 0), "it has no rally point")
    call TestAssert(IssuePointOrder(u, "smart", 1000, 0), "it takes a move")
    call TriggerSleepAction(2.3)
    call TestEqualReal(GetUnitX(u), 0, 0)
    call TriggerSleepAction(5)
    call TestEqualReal(GetUnitX(u), 185, 25)
endfunction

function test_rooting_walks_there_and_changes_everything_back takes nothing returns nothing
    local unit u = Uprooted('eaom')
    local unit bystander = CreateUnit(Player(0), 'earc', 320, 0, 0)
    call TestAssert(IssuePointOrder(u, "root", 330, 10), "accepted")
    call TriggerSleepAction(6)
    call TestAssert(not IsUnitType(u, UNIT_TYPE_STRUCTURE), "not yet")
    call TriggerSleepAction(4)
    call TestAssert(IsUnitType(u, UNIT_TYPE_STRUCTURE), "a building")
    call TestAssert(GetUnitX(u) == 320 and GetUnitY(u) == 0, "on the building grid")
    call TestEqualReal(GetUnitFacing(u), 250, 0.1)
    call TestAssert(not IsFree(432, 112) and IsFree(0, 0), "the footprint has moved")
    call TestAssert(not IsUnitInRangeXY(bystander, 320, 0, 90), "its own units step aside")
    call TestEqualInt(Defense(u), GetHandleId(DEFENSE_TYPE_FORT))
    call TestAssert(not IssuePointOrder(u, "move", 0, 0), "it stays")
    call TestAssert(IssueImmediateOrderById(u, 'earc'), "it trains")
endfunction

function test_each_order_needs_the_other_state takes nothing returns nothing
    local unit u = Ancient('eaom')
    call TestAssert(not IssuePointOrder(u, "root", 0, 0), "rooted already")
    call IssueImmediateOrder(u, "unroot")
    call TriggerSleepAction(3)
    call TestAssert(not IssueImmediateOrder(u, "unroot"), "uprooted already")
endfunction

function test_placement_is_checked_at_the_order_and_at_the_end takes nothing returns nothing
    local unit u = Uprooted('etrp')
    call CreateUnit(Player(0), 'emow', 512, 0, 270)
    call TestAssert(not TestPointOrder(Player(0), u, "root", 512, 0), "refused")
    call TestEqualString(TestLastRefusal(), "Cantroot")
    call IssuePointOrder(u, "root", 0, 0)
    call TriggerSleepAction(1)
    call SetTerrainPathable(16, 16, PATHING_TYPE_BUILDABILITY, false)
    call TriggerSleepAction(3)
    call TestAssert(not IsUnitType(u, UNIT_TYPE_STRUCTURE), "it could not root")
endfunction

function test_weapons_follow_the_masks takes nothing returns nothing
    local unit u = Ancient('etrp')
    local unit flier = CreateUnit(Player(1), 'nzep', 300, 0, 0)
    local unit walker = CreateUnit(Player(1), 'ewsp', 0, 300, 0)
    call TestAssert(IssueTargetOrder(u, "attack", flier), "rooted, it throws rocks")
    call IssueImmediateOrder(u, "unroot")
    call TestAssert(not IssueTargetOrder(u, "attack", walker), "no weapon while it rises")
    call TriggerSleepAction(2.7)
    call TestAssert(not IssueTargetOrder(u, "attack", flier), "uprooted, it cannot hit the air")
    call TestAssert(IssueTargetOrder(u, "attack", walker), "but it can hit the ground")
endfunction

function test_it_does_not_fight_during_either_change takes nothing returns nothing
    local unit u = Ancient('eaom')
    local unit enemy = CreateUnit(Player(1), 'hkni', 0, -200, 0)
    local real life = GetWidgetLife(enemy)
    call PauseUnit(enemy, true)
    call IssueImmediateOrder(u, "unroot")
    call TriggerSleepAction(2.4)
    call TestEqualReal(GetWidgetLife(enemy), life, 0)
    call TriggerSleepAction(2)
    call TestAssert(GetWidgetLife(enemy) < life, "it fights afterward")
    call IssuePointOrder(u, "root", 0, 0)
    set life = GetWidgetLife(enemy)
    call TriggerSleepAction(2.4)
    call TestEqualReal(GetWidgetLife(enemy), life, 0)
endfunction

function test_siege_and_repair_take_it_for_a_building_only_while_rooted takes nothing returns nothing
    local unit u = Ancient('eaom')
    local unit wisp = CreateUnit(Player(0), 'ewsp', 900, 0, 0)
    local unit engine = CreateUnit(Player(1), 'hmtt', -1500, 0, 0)
    call SetWidgetLife(u, 100)
    call TestAssert(IssueTargetOrder(wisp, "renew", u) and IssueTargetOrder(engine, "attack", u), "rooted")
    call IssueImmediateOrder(u, "unroot")
    call TestAssert(not IssueTargetOrder(wisp, "renew", u), "no repair")
    call TestAssert(not IssueTargetOrder(engine, "attack", u), "no Siege Engine")
endfunction

function test_training_stands_still_until_it_roots_again takes nothing returns nothing
    local unit u = Ancient('etol')
    call IssueImmediateOrderById(u, 'ewsp')
    call TriggerSleepAction(10)
    call IssueImmediateOrder(u, "unroot")
    call TriggerSleepAction(20)
    call IssuePointOrder(u, "root", 0, 0)
    call TriggerSleepAction(5)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'ewsp', true), 0)
    call TriggerSleepAction(3)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'ewsp', true), 1)
endfunction

function test_a_pause_while_it_rises_leaves_it_armed_and_uprooted takes nothing returns nothing
    local unit u = Ancient('eaom')
    call IssueImmediateOrder(u, "unroot")
    call PauseUnit(u, true)
    call PauseUnit(u, false)
    call TriggerSleepAction(0.5)
    call TestAssert(not IsUnitType(u, UNIT_TYPE_STRUCTURE), "uprooted")
    call TestAssert(IssueTargetOrder(u, "attack", CreateUnit(Player(1), 'ewsp', 400, 0, 0)), "armed")
endfunction

function test_it_stays_uprooted_without_the_ability takes nothing returns nothing
    local unit u = Uprooted('eaom')
    call UnitRemoveAbility(u, 'Aro1')
    call TestAssert(IssuePointOrder(u, "move", 500, 0), "it walks")
endfunction

function test_rooting_clears_blight_again takes nothing returns nothing
    local unit u = Uprooted('eaom')
    call SetBlight(Player(0), 640, 0, 100, true)
    call IssuePointOrder(u, "root", 0, 0)
    call TriggerSleepAction(4)
    call TestAssert(not IsPointBlighted(640, 0), "cleared")
endfunction

function test_check_13_rooting_entangles_a_nearby_mine_once takes nothing returns nothing
    local unit tree = Uprooted('etol')
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 704, 0, 270)
    local unit overlay
    call IssuePointOrder(tree, "root", 0, 0)
    call TriggerSleepAction(2)
    call TestEqualInt(Count('egol'), 0)
    call TriggerSleepAction(1.5)
    call TestEqualInt(Count('egol'), 1)
    set overlay = FirstOfGroup(GetUnitsInRangeOfLocAll(10, GetUnitLoc(mine)))
    call TestAssert(GetUnitLifePercent(overlay) < 15 and IsUnitHidden(mine), "under construction")
    call KillUnit(overlay)
    call TriggerSleepAction(10)
    call TestEqualInt(Count('egol'), 0)
endfunction

function test_uprooting_lets_the_mine_go takes nothing returns nothing
    local unit tree = Ancient('etol')
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 704, 0, 270)
    call TestAssert(IssueTargetOrder(tree, "entangleinstant", mine), "entangled")
    call IssueImmediateOrder(tree, "unroot")
    call TriggerSleepAction(3)
    call TestEqualInt(Count('egol'), 0)
    call TestAssert(not IsUnitHidden(mine), "the plain mine is back")
    call TestTargetOrder(Player(0), tree, "entangle", mine)
    call TestEqualString(TestLastRefusal(), "Mustroottoentangle")
endfunction

function test_eating_a_tree_fells_it_and_heals_over_time takes nothing returns nothing
    local unit u = Uprooted('etol')
    local destructable tree = CreateDestructable('LTlt', 320, 0, 0, 1, 0)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 7)
    call SetWidgetLife(u, 100)
    call TestAssert(IssueTargetOrder(u, "eattree", tree), "accepted")
    call TriggerSleepAction(8)
    call TestAssert(GetWidgetLife(tree) == 0 and GetUnitAbilityLevel(u, 'Beat') == 1, "eaten")
    call TestAssert(GetWidgetLife(u) > 100 and GetWidgetLife(u) < 250, "bit by bit")
    call TriggerSleepAction(32)
    call TestEqualReal(GetWidgetLife(u), 600, 1)
endfunction
