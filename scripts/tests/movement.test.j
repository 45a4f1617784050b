// Walking: speed, turning, obstacles, other units, and the orders that only move.

globals
    // How far short of its point a move may end.
    constant real SHORT = 15.68
    unit nagged = null
endglobals

function Make takes integer kind, real x, real y returns unit
    return CreateUnit(Player(0), kind, x, y, 0)
endfunction

function Sent takes integer kind, real x, real toX returns unit
    local unit u = Make(kind, x, 0)
    call TestAssert(IssuePointOrder(u, "move", toX, 0), "the move is accepted")
    return u
endfunction

function ExpectIdleAt takes unit u, real x, real tolerance returns nothing
    call TestEqualReal(GetUnitX(u), x, tolerance)
    call TestEqualInt(GetUnitCurrentOrder(u), 0)
endfunction

// Sets the column of cells at x from the south edge to the north, but for a gap at y = 0.
function Column takes real x, real gap, pathingtype kind, boolean open returns nothing
    local real y = -8176
    loop
        exitwhen y > 8192
        if y < 0 or y > gap then
            call SetTerrainPathable(x, y, kind, open)
        endif
        set y = y + 32
    endloop
endfunction

function Wall takes real x, real gap returns nothing
    call Column(x, gap, PATHING_TYPE_WALKABILITY, false)
endfunction

function test_a_unit_turns_before_it_walks takes nothing returns nothing
    local unit ahead = Sent('hfoo', 0, 3000)
    local unit behind = Sent('hfoo', -200, -3200)
    call TriggerSleepAction(1)
    call TestEqualReal(GetUnitX(ahead) - (-200 - GetUnitX(behind)), 3 * 0.03 * 270, 1)
    call TestEqualReal(GetUnitFacing(behind), 180, 0.01)
endfunction

function test_a_propulsion_window_of_zero_roots takes nothing returns nothing
    local unit u = Sent('hfoo', 0, -500)
    call SetUnitPropWindow(u, 0)
    call TriggerSleepAction(1)
    call TestEqualReal(GetUnitX(u), 0, 0)
    call TestEqualReal(GetUnitFacing(u), 180, 0.01)
    call SetUnitPropWindow(u, 1)
    call TriggerSleepAction(3)
    call ExpectIdleAt(u, -500, SHORT)
endfunction

function Nag takes nothing returns nothing
    call IssuePointOrder(nagged, "move", 3000, 500)
endfunction

function test_repeating_an_order_neither_speeds_nor_stalls takes nothing returns nothing
    local unit calm = Sent('hfoo', 0, 3000)
    set nagged = Make('hfoo', 0, 500)
    call Nag()
    call TimerStart(CreateTimer(), 0.01, true, function Nag)
    call TriggerSleepAction(3)
    call TestEqualReal(GetUnitX(nagged), GetUnitX(calm), 10)
endfunction

function test_what_cannot_move_refuses takes nothing returns nothing
    local unit u = Make('hfoo', 0, 500)
    call TestAssert(not IssuePointOrder(Make('hhou', 0, 0), "move", 500, 0), "a farm")
    call TestAssert(not IssuePointOrder(Make('etol', 0, -900), "move", 500, 0), "a rooted Ancient")
    call TestAssert(not IssueTargetOrder(u, "move", u), "following itself")
    call UnitRemoveAbility(u, 'Amov')
    call TestAssert(not IssuePointOrder(u, "move", 500, 0), "without Move")
endfunction

function test_an_idle_unit_is_walked_around_and_not_pushed takes nothing returns nothing
    local unit post = Make('hfoo', 0, 0)
    local unit u = Sent('hfoo', -400, 400)
    loop
        call TriggerSleepAction(0)
        exitwhen GetUnitCurrentOrder(u) == 0
        call TestAssert(not IsUnitInRangeXY(u, 0, 0, 0), "they never overlap")
    endloop
    call ExpectIdleAt(u, 400, SHORT)
    call ExpectIdleAt(post, 0, 0)
endfunction

function test_a_building_that_goes_up_in_the_way_is_walked_around takes nothing returns nothing
    local unit u = Sent('hfoo', -1000, 1000)
    call TriggerSleepAction(1)
    call Make('htow', 0, 0)
    call TriggerSleepAction(2.7)
    call TestAssert(GetUnitY(u) > 150 or GetUnitY(u) < -150, "it passes beside the hall")
    call TriggerSleepAction(6)
    call ExpectIdleAt(u, 1000, SHORT)
endfunction

function test_an_unreachable_goal_ends_at_the_nearest_ground takes nothing returns nothing
    local unit u
    call Wall(16, 0)
    set u = Sent('hfoo', -500, 500)
    call TriggerSleepAction(3)
    call ExpectIdleAt(u, -16, SHORT)
endfunction

function test_a_gap_admits_by_collision_size takes nothing returns nothing
    local unit footman
    local unit knight
    call Wall(16, 64)
    set footman = Sent('hfoo', -300, 500)
    set knight = Sent('hkni', -500, 700)
    call TriggerSleepAction(6)
    call ExpectIdleAt(footman, 500, SHORT)
    call ExpectIdleAt(knight, -40, 40)
endfunction

function test_felling_a_tree_opens_the_way takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 0, 64, 270, 1, 0)
    local unit u
    call Wall(16, 128)
    set u = Sent('hfoo', -1000, 500)
    call TriggerSleepAction(1)
    call KillDestructable(tree)
    call TriggerSleepAction(6)
    call ExpectIdleAt(u, 500, SHORT)
endfunction

function test_a_gate_blocks_until_it_is_opened takes nothing returns nothing
    local destructable gate = CreateDestructable('LTg3', 0, 320, 0, 1, 0)
    local unit u
    call Wall(16, 640)
    set u = Sent('hfoo', -500, 500)
    call TriggerSleepAction(4)
    call ExpectIdleAt(u, -60, 60)
    call KillDestructable(gate)
    call IssuePointOrder(u, "move", 500, 0)
    call TriggerSleepAction(5)
    call ExpectIdleAt(u, 500, SHORT)
endfunction

function test_a_bridge_carries_until_it_falls takes nothing returns nothing
    local destructable bridge = CreateDestructable('YT30', 0, 288, 90, 1, 0)
    local unit u
    call Wall(16, 576)
    set u = Sent('hfoo', -800, 800)
    call TriggerSleepAction(9)
    call ExpectIdleAt(u, 800, SHORT)
    call KillDestructable(bridge)
    call IssuePointOrder(u, "move", -800, 0)
    call TriggerSleepAction(9)
    call ExpectIdleAt(u, 60, 60)
endfunction

function test_each_move_type_obeys_its_own_pathing takes nothing returns nothing
    local unit hovering
    local unit flying
    local unit swimming
    call Wall(16, 0)
    call Column(16, 0, PATHING_TYPE_FLOATABILITY, true)
    call Column(1008, 0, PATHING_TYPE_FLYABILITY, false)
    set hovering = Sent('hsor', -200, 1500)
    set swimming = Sent('nmyr', -400, 1500)
    set flying = Sent('hgry', -600, 1500)
    call TriggerSleepAction(10)
    call ExpectIdleAt(hovering, -16, SHORT)
    call ExpectIdleAt(swimming, 1500, SHORT)
    call ExpectIdleAt(flying, 976, 16)
endfunction

function test_without_pathing_a_unit_goes_through_walls takes nothing returns nothing
    local unit u = Sent('hfoo', -300, 300)
    call Wall(16, 0)
    call SetUnitPathing(u, false)
    call TriggerSleepAction(3)
    call ExpectIdleAt(u, 300, SHORT)
endfunction

function test_a_unit_goes_round_a_wall_to_a_spot_that_is_taken takes nothing returns nothing
    local unit u = Make('hfoo', -80, -600)
    call Make('hfoo', 112, -592)
    call Wall(16, 96)
    call IssuePointOrder(u, "move", 112, -592)
    call TriggerSleepAction(15)
    call TestAssert(GetUnitX(u) > 16 and IsUnitInRangeXY(u, 112, -592, 100), "it has not gone round")
endfunction

function test_a_crowd_passes_a_choke takes nothing returns nothing
    local unit array crowd
    local integer i = 0
    call Wall(16, 96)
    loop
        exitwhen i == 30
        set crowd[i] = Sent('hkni', -800, 1500)
        set i = i + 1
    endloop
    call TriggerSleepAction(45)
    loop
        exitwhen i == 0
        set i = i - 1
        call ExpectIdleAt(crowd[i], 1500, 500)
    endloop
endfunction

function test_a_follower_keeps_up_until_its_leader_dies takes nothing returns nothing
    local unit leader = Sent('hpea', 0, 1500)
    local unit u = Make('hfoo', -200, 0)
    call TestAssert(IssueTargetOrder(u, "smart", leader), "accepted")
    call TriggerSleepAction(10)
    call TestAssert(IsUnitInRange(u, leader, 301), "it has kept up")
    call TestEqualInt(GetUnitCurrentOrder(u), OrderId("smart"))
    call KillUnit(leader)
    call TriggerSleepAction(0.5)
    call TestEqualInt(GetUnitCurrentOrder(u), 0)
endfunction

// Within 2.5 s.
function ExpectToPass takes unit u, real x, real y returns nothing
    local integer looks = 0
    loop
        exitwhen IsUnitInRangeXY(u, x, y, 20)
        call TestAssert(looks < 25, "it passes " + R2S(x) + ", " + R2S(y))
        call TriggerSleepAction(0)
        set looks = looks + 1
    endloop
endfunction

function test_a_patrol_goes_to_and_fro takes nothing returns nothing
    local unit u = Make('hfoo', 0, 0)
    call IssuePointOrder(u, "patrol", 1080, 0)
    call TriggerSleepAction(4)
    call TestEqualReal(GetUnitX(u), 1080, 100)
    call TriggerSleepAction(4)
    call TestEqualReal(GetUnitX(u), 0, 150)
    call TriggerSleepAction(4)
    call TestEqualReal(GetUnitX(u), 1080, 200)
    call TestEqualInt(GetUnitCurrentOrder(u), OrderId("patrol"))
endfunction

function test_a_queued_patrol_adds_its_point_to_the_round takes nothing returns nothing
    local unit u = Make('hfoo', 0, 0)
    local integer round = 0
    call IssuePointOrder(u, "patrol", 540, 0)
    call BlzQueuePointOrderById(u, OrderId("patrol"), 540, 540)
    call BlzQueuePointOrderById(u, OrderId("patrol"), 0, 540)
    loop
        exitwhen round == 2
        call ExpectToPass(u, 540, 0)
        call ExpectToPass(u, 540, 540)
        call ExpectToPass(u, 0, 540)
        call ExpectToPass(u, 0, 0)
        set round = round + 1
    endloop
endfunction

function test_a_patrol_keeps_both_its_ends_through_a_pause takes nothing returns nothing
    local unit u = Make('hfoo', 0, 0)
    call IssuePointOrder(u, "patrol", 540, 0)
    call TriggerSleepAction(1.5)
    call PauseUnit(u, true)
    call TriggerSleepAction(1)
    call PauseUnit(u, false)
    call ExpectToPass(u, 540, 0)
    call ExpectToPass(u, 0, 0)
endfunction

function test_queued_moves_are_made_in_turn takes nothing returns nothing
    local unit u = Sent('hfoo', 0, 540)
    call BlzQueuePointOrderById(u, OrderId("move"), 540, 540)
    call TestEqualInt(BlzGetUnitOrderCount(u), 2)
    call TriggerSleepAction(1.5)
    call TestEqualReal(GetUnitY(u), 0, 0)
    call TriggerSleepAction(3.5)
    call TestEqualReal(GetUnitY(u), 540, SHORT)
    call ExpectIdleAt(u, 540, SHORT)
endfunction

function test_a_paused_unit_takes_up_its_walk_again takes nothing returns nothing
    local unit u = Sent('hfoo', 0, 540)
    call PauseUnit(u, true)
    call TriggerSleepAction(3)
    call TestEqualReal(GetUnitX(u), 0, 0)
    call PauseUnit(u, false)
    call TriggerSleepAction(3)
    call ExpectIdleAt(u, 540, SHORT)
endfunction

function test_an_order_that_nothing_takes_is_refused takes nothing returns nothing
    local unit u = Sent('hfoo', 0, 900)
    local unit farm = Make('hhou', 0, 500)
    call TestAssert(not IssuePointOrder(farm, "smart", 0, 0), "a farm has no use for a click")
    call TestAssert(not IssuePointOrder(u, "stop", 0, 0), "stop takes no point")
    call TestAssert(not IssueTargetOrder(u, "board", farm), "a farm has no hold")
    call TestEqualInt(GetUnitCurrentOrder(u), OrderId("move"))
endfunction

function test_holding_and_patrolling_make_way_for_a_queued_order takes nothing returns nothing
    local unit holder = Make('hfoo', 0, 0)
    local unit patroller = Make('hfoo', 0, 500)
    call IssueImmediateOrder(holder, "holdposition")
    call IssuePointOrder(patroller, "patrol", 200, 500)
    call TriggerSleepAction(0.2)
    call BlzQueuePointOrderById(holder, OrderId("move"), 400, 0)
    call BlzQueuePointOrderById(patroller, OrderId("move"), 400, 500)
    call TriggerSleepAction(2)
    call ExpectIdleAt(holder, 400, SHORT)
    call ExpectIdleAt(patroller, 400, SHORT)
endfunction

function test_a_new_bridge_opens_the_terrain_until_it_is_removed takes nothing returns nothing
    local destructable bridge
    local unit u
    call Wall(16, -1)
    set bridge = CreateDeadDestructable('YT30', 0, 0, 90, 1, 0)
    set u = Sent('hfoo', -700, 700)
    call TriggerSleepAction(4)
    call TestAssert(GetUnitX(u) < 0, "a fallen bridge carries nobody")
    call DestructableRestoreLife(bridge, 0, false)
    call SetUnitPosition(u, -700, 0)
    call IssuePointOrder(u, "move", 700, 0)
    call TriggerSleepAction(6)
    call ExpectIdleAt(u, 700, SHORT)
    call RemoveDestructable(bridge)
    call TestAssert(IsTerrainPathable(16, 16, PATHING_TYPE_WALKABILITY), "the wall is back")
endfunction
