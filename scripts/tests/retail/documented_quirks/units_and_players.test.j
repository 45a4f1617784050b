// Units, their orders, and what players own.
// Probes: jassdoc
// Probes: projectx terrain.md
// Not reproduced (jassdoc): SetUnitFacingTimed overshoots, to 96.9 for 90 in one case; no rule for it is known.
// Not reproduced x2 (jassdoc): an empty unit name, or a null second player in GetPlayerAlliance, crashes the game; here neither does.

function test_a_flying_height_reads_back_at_once_whatever_the_rate takes nothing returns nothing
    local unit u = Make('hgry', 0, 0)
    call SetUnitFlyHeight(u, 600, 10)
    call TestEqualReal(GetUnitFlyHeight(u), 600, 0)
endfunction

function test_the_height_of_a_unit_has_its_occluder_height_and_not_its_flying_height takes nothing returns nothing
    local unit u = Make('hgry', 0, 0)
    call TestEqualReal(BlzGetUnitZ(u), 0, 0)
    call BlzSetUnitRealField(u, UNIT_RF_OCCLUDER_HEIGHT, -40)
    call TestEqualReal(BlzGetUnitZ(u), -40, 0)
    call TestEqualReal(BlzGetLocalUnitZ(u), -40, 0)
    call TestEqualReal(BlzGetUnitZ(null), 0, 0)
endfunction

function test_only_a_new_position_stops_a_unit takes nothing returns nothing
    local unit u = Make('hfoo', 0, 0)
    call IssuePointOrder(u, "move", 3000, 0)
    call SetUnitX(u, 500)
    call SetUnitY(u, 100)
    call TestEqualInt(GetUnitCurrentOrder(u), OrderId("move"))
    call TriggerRegisterUnitEvent(Doing(function HearEvent), u, EVENT_UNIT_ISSUED_ORDER)
    call SetUnitPosition(u, 0, 0)
    call ExpectHeard("75;")
    call Wait(1)
    call TestEqualReal(GetUnitX(u), 0, 0)
endfunction

function test_a_walker_cannot_be_turned takes nothing returns nothing
    local unit u = Make('hfoo', 0, 0)
    call IssuePointOrder(u, "move", 3000, 0)
    call Wait(1)
    call SetUnitFacing(u, 180)
    call Wait(0.5)
    call TestAssert(Cos(GetUnitFacing(u) * bj_DEGTORAD) > 0.99, "it still faces east")
endfunction

function test_a_passenger_keeps_the_place_where_it_got_in takes nothing returns nothing
    local unit u = Make('hfoo', 0, 0)
    local unit ship = Make('nzep', 100, 0)
    local real x
    call IssueTargetOrder(ship, "load", u)
    call Wait(2)
    set x = GetUnitX(u)
    call IssuePointOrder(ship, "move", 2000, 0)
    call Wait(4)
    call TestAssert(IsUnitLoaded(u) and GetUnitX(ship) > 500 and GetUnitX(u) == x, "it was left behind")
endfunction

function test_a_short_acquire_range_leaves_the_attack_range takes nothing returns nothing
    local unit u = Make('hrif', 0, 0)
    local unit farm = CreateUnit(Player(1), 'hhou', 384, 0, 0)
    call SetUnitAcquireRange(u, 100)
    call IssueTargetOrder(u, "attack", farm)
    call Wait(3)
    call TestAssert(GetUnitX(u) == 0 and GetUnitLifePercent(farm) < 100, "it shot from where it stood")
endfunction

function test_the_default_propulsion_window_is_in_degrees takes nothing returns nothing
    local unit u = Make('hfoo', 0, 0)
    call TestEqualReal(GetUnitDefaultPropWindow(u) * bj_DEGTORAD, GetUnitPropWindow(u), 0.0001)
endfunction

function test_the_results_of_build_orders_mislead takes nothing returns nothing
    local unit u = Make('hpea', 0, 0)
    call TestAssert(IssueBuildOrderById(u, 'hhou', 512, 0), "true without the gold")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 500)
    call TestAssert(not IssuePointOrderById(u, 'hhou', 512, 0), "false though it is accepted")
    call TestEqualInt(GetUnitCurrentOrder(u), 'hhou')
endfunction

function test_a_removed_unit_keeps_its_handle_id takes nothing returns nothing
    local unit u = Make('hfoo', 0, 0)
    local integer id = GetHandleId(u)
    call RemoveUnit(u)
    call Wait(1)
    call TestEqualInt(GetHandleId(u), id)
endfunction

function test_abilities_have_no_names takes nothing returns nothing
    call TestEqualInt(AbilityId("AHtb"), 0)
endfunction

function test_the_fast_game_speeds_are_the_normal_one takes nothing returns nothing
    call SetGameSpeed(MAP_SPEED_SLOW)
    call SetGameSpeed(MAP_SPEED_FAST)
    call TestAssert(GetGameSpeed() == MAP_SPEED_NORMAL, "fast")
    call SetGameSpeed(MAP_SPEED_FASTEST)
    call TestAssert(GetGameSpeed() == MAP_SPEED_NORMAL, "fastest")
endfunction

function test_a_town_hall_counts_once_for_each_tier takes nothing returns nothing
    call TestEqualInt(BlzGetPlayerTownHallCount(Player(0)), 0)
    call Make('htow', -2048, 512)
    call TestEqualInt(BlzGetPlayerTownHallCount(Player(0)), 1)
    call Make('hkee', -1536, 512)
    call TestEqualInt(BlzGetPlayerTownHallCount(Player(0)), 3)
    call Make('hcas', -1024, 512)
    call TestEqualInt(BlzGetPlayerTownHallCount(Player(0)), 6)
    call Make('ogre', -512, 512)
    call TestEqualInt(BlzGetPlayerTownHallCount(Player(0)), 7)
    call Make('ostr', 0, 512)
    call TestEqualInt(BlzGetPlayerTownHallCount(Player(0)), 9)
    call Make('ofrt', 512, 512)
    call TestEqualInt(BlzGetPlayerTownHallCount(Player(0)), 12)
    call Make('unpl', 1024, 512)
    call TestEqualInt(BlzGetPlayerTownHallCount(Player(0)), 13)
    call Make('unp1', 1536, 512)
    call TestEqualInt(BlzGetPlayerTownHallCount(Player(0)), 15)
    call Make('unp2', 2048, 512)
    call TestEqualInt(BlzGetPlayerTownHallCount(Player(0)), 18)
endfunction

function test_what_a_type_upgrades_to_counts_as_it takes nothing returns nothing
    call Make('hgtw', 0, 0)
    call Make('ofrt', 1024, 0)
    call Make('Hpal', -512, 0)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'hwtw', false), 1)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'hwtw', true), 0)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'ogre', false), 1)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'TWN2', false), 1)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'HERO', false), 1)
endfunction

function test_a_dependency_equivalent_always_counts takes nothing returns nothing
    call Make('otbk', 0, 0)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'ohun', true), 1)
endfunction

function test_research_is_never_added_by_taking_it_away takes nothing returns nothing
    call TestEqualInt(GetPlayerTechMaxAllowed(Player(0), 'hfoo'), 2147483647)
    call SetPlayerTechResearched(Player(0), 'Rhme', 2)
    call BlzDecPlayerTechResearched(Player(0), 'Rhme', -1)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'Rhme', true), 2)
endfunction

function HearPlayer takes nothing returns nothing
    call Hear(I2S(GetPlayerId(GetEnumPlayer())))
endfunction

function test_a_force_is_gone_through_by_number takes nothing returns nothing
    local force f = CreateForce()
    call ForceAddPlayer(f, Player(7))
    call ForceAddPlayer(f, Player(3))
    call ForForce(f, function HearPlayer)
    call ExpectHeard("3;7;")
    call TestAssert(BlzForceHasPlayer(f, Player(7)) and IsPlayerInForce(Player(7), f), "both natives find it")
endfunction
