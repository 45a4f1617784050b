// Plain gold mines, carrying and return.

globals
    unit hall = null
    unit mine = null
    string orders = ""
endglobals

function Base takes integer gold, integer peasants returns nothing
    set hall = Make('htow', -768, 0)
    set mine = MineAt(0, 0, gold)
    call Send(peasants, 'hpea', mine)
endfunction

function NoteOrder takes nothing returns nothing
    set orders = orders + OrderId2String(GetIssuedOrderId()) + " "
endfunction

function test_a_worker_is_inside_for_a_second_and_is_paid_at_the_hall takes nothing returns nothing
    call Base(1000, 1)
    call AwaitInside(crew[0])
    call TestAssert(TestHasAnimationProperty(mine, "work"), "the mine is lit")
    call Wait(0.8)
    call TestAssert(IsUnitHidden(crew[0]) and GetResourceAmount(mine) == 1000, "still inside")
    call Wait(0.3)
    call TestAssert(not IsUnitHidden(crew[0]) and not TestHasAnimationProperty(mine, "work"), "out")
    call TestAssert(TestHasAnimationProperty(crew[0], "gold"), "with a sack")
    call TestEqualInt(GetResourceAmount(mine), 990)
    call TestEqualInt(Gold(), 0)
    call TestEqualInt(GoldOver(2.5), 10)
    call TestEqualInt(TestCarriedGold(crew[0]), 0)
    call TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_GOLD_GATHERED), 10)
endfunction

function test_the_engine_orders_each_leg_of_the_round takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_ISSUED_ORDER)
    call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_ISSUED_TARGET_ORDER)
    call TriggerAddAction(t, function NoteOrder)
    call Base(1000, 1)
    call Wait(5)
    call TestEqualString(orders, "harvest resumeharvesting harvest ")
endfunction

function test_five_workers_saturate_a_mine_and_pass_through_each_other takes nothing returns nothing
    call Base(9000, 5)
    call Wait(10)
    call TestEqualReal(GoldOver(30), 295, 5)
    call TestEqualInt(GetResourceAmount(mine) + GoldInHand() + Gold(), 9000)
endfunction

// MirrorImaged's layout, and what it drew in 16 s.
function DrawnBy takes integer peasants, real y returns integer
    local unit u = MineAt(512, y - 576, 9000)
    call Make('htow', 0, y)
    loop
        exitwhen peasants == 0
        call IssueTargetOrder(Make('hpea', 160 + 20 * peasants, y - 200 - 10 * peasants), "harvest", u)
        set peasants = peasants - 1
    endloop
    call Wait(16)
    return 9000 - GetResourceAmount(u)
endfunction

function test_a_round_takes_as_long_as_was_measured takes nothing returns nothing
    call TestEqualInt(DrawnBy(1, -4096), 30)
    call TestEqualInt(DrawnBy(3, 0), 90)
    call TestEqualReal(DrawnBy(5, 4096), 150, 10)
endfunction

function test_workers_go_in_as_they_came takes nothing returns nothing
    call Base(1000, 1)
    call AwaitInside(crew[0])
    call Send(1, 'hpea', mine)
    call Wait(0.3)
    call Send(2, 'hpea', mine)
    call AwaitInside(crew[1])
    call TestEqualInt(HiddenCrew(), 1)
    call TestEqualInt(TestCarriedGold(crew[2]) + TestCarriedGold(crew[3]), 0)
endfunction

function test_workers_that_stop_in_a_heap_can_walk_off takes nothing returns nothing
    call Base(1000, 8)
    call Wait(3)
    call KillUnit(mine)
    call Wait(5)
    call TestAssert(IsIdle(crew[7]), "nothing is left to do")
    call IssuePointOrder(crew[7], "move", -300, 600)
    call Wait(6)
    call TestEqualReal(GetUnitY(crew[7]), 600, 20)
endfunction

function test_a_spent_mine_collapses_and_all_its_gold_comes_home takes nothing returns nothing
    call Base(35, 5)
    call Wait(12)
    call TestAssert(IsUnitDeadBJ(mine), "collapsed")
    call TestEqualInt(Gold(), 35)
    call TestEqualInt(HiddenCrew(), 0)
    call TestAssert(IsIdle(crew[0]) and IsIdle(crew[4]), "idle")
endfunction

function test_workers_move_on_to_a_mine_nearby takes nothing returns nothing
    local unit near = MineAt(0, 640, 20)
    local unit far = MineAt(0, -1536, 20)
    call Base(10, 2)
    call Wait(25)
    call TestEqualInt(Gold(), 30)
    call TestEqualInt(GetResourceAmount(far), 20)
endfunction

function test_a_killed_mine_turns_its_worker_out_at_once takes nothing returns nothing
    call Base(1000, 1)
    call AwaitInside(crew[0])
    call KillUnit(mine)
    call TestAssert(not IsUnitHidden(crew[0]) and not IsUnitPaused(crew[0]), "out")
    call TestEqualInt(GoldOver(5), 0)
endfunction

function test_a_removed_mine_strands_nobody takes nothing returns nothing
    call Base(1000, 3)
    call Wait(1.5)
    call TestEqualInt(HiddenCrew(), 1)
    call RemoveUnit(mine)
    call Wait(0.1)
    call TestEqualInt(HiddenCrew(), 0)
endfunction

function test_a_mine_that_is_entangled_turns_its_workers_out takes nothing returns nothing
    call Base(1000, 1)
    call AwaitInside(crew[0])
    call IssueTargetOrder(Make('etol', 704, 0), "entangleinstant", mine)
    call TestEqualInt(HiddenCrew(), 0)
    call Wait(2)
    call TestAssert(IsIdle(crew[0]) and GetResourceAmount(mine) == 1000, "with nothing")
endfunction

function test_a_worker_killed_or_removed_inside_frees_the_mine takes nothing returns nothing
    call Base(1000, 1)
    call AwaitInside(crew[0])
    call Send(1, 'hpea', mine)
    call KillUnit(crew[0])
    call AwaitInside(crew[1])
    call Send(1, 'hpea', mine)
    call RemoveUnit(crew[1])
    call AwaitLoad(crew[2])
    call TestEqualInt(GetResourceAmount(mine), 990)
endfunction

function test_a_worker_given_away_inside_comes_out_and_stops takes nothing returns nothing
    call Base(1000, 1)
    call AwaitInside(crew[0])
    call SetUnitOwner(crew[0], Player(1), true)
    call TestAssert(not IsUnitHidden(crew[0]) and IsIdle(crew[0]), "out and idle")
    call TestAssert(not TestHasAnimationProperty(mine, "work"), "the mine is empty")
endfunction

function test_a_paused_worker_takes_up_its_round_again takes nothing returns nothing
    call Base(1000, 1)
    call AwaitInside(crew[0])
    call PauseUnit(crew[0], true)
    call TestEqualInt(GoldOver(5), 0)
    call PauseUnit(crew[0], false)
    call TestEqualInt(GoldOver(5), 10)
endfunction

function test_gold_goes_past_a_lumber_mill_and_a_foreign_hall takes nothing returns nothing
    call Base(1000, 1)
    call Make('hlum', -256, 512)
    call CreateUnit(Player(1), 'htow', -256, -576, 0)
    call SetUnitPosition(hall, -1536, 0)
    call AwaitLoad(crew[0])
    call TestEqualInt(GoldOver(5), 0)
    call TestEqualInt(GoldOver(2), 10)
endfunction

function test_a_worker_turns_to_another_hall_when_its_own_is_lost takes nothing returns nothing
    local unit second = Make('htow', -768, 1024)
    call Base(1000, 1)
    call AwaitLoad(crew[0])
    call SetUnitOwner(hall, Player(1), true)
    call TestEqualInt(GoldOver(3), 0)
    call TestEqualInt(GoldOver(3), 10)
    call AwaitLoad(crew[0])
    call RemoveUnit(second)
    call Wait(1)
    call TestAssert(IsIdle(crew[0]) and TestCarriedGold(crew[0]) == 10, "it keeps its load")
    call Refused(IssueImmediateOrder(crew[0], "returnresources"), "NoDropOff")
endfunction

function test_a_stopped_worker_is_sent_back_by_any_of_its_orders takes nothing returns nothing
    call Base(1000, 1)
    call Refused(IssueImmediateOrder(crew[0], "returnresources"), "NoDropOff")
    call AwaitLoad(crew[0])
    call IssueImmediateOrder(crew[0], "stop")
    call TestEqualInt(GoldOver(3), 0)
    call IssueImmediateOrder(crew[0], "returnresources")
    call TestEqualInt(GoldOver(3), 10)
    call IssueImmediateOrder(crew[0], "stop")
    call IssueImmediateOrder(crew[0], "resumeharvesting")
    call AwaitLoad(crew[0])
    call IssueTargetOrder(crew[0], "smart", hall)
    call TestEqualInt(GoldOver(3), 10)
    call AwaitLoad(crew[0])
    call IssueTargetOrder(crew[0], "smart", mine)
    call TestEqualInt(GoldOver(3), 10)
endfunction

function test_a_queued_order_comes_after_one_load takes nothing returns nothing
    call Base(1000, 1)
    call TestAssert(TestQueuePointOrder(Player(0), crew[0], "move", -400, 500), "queued")
    call TestEqualInt(GoldOver(12), 10)
    call TestEqualReal(GetUnitY(crew[0]), 500, 20)
endfunction

function test_autoharvestgold_takes_a_peon_to_the_nearest_mine takes nothing returns nothing
    local unit peon = Make('opeo', -300, 0)
    call Refused(IssueImmediateOrder(peon, "autoharvestgold"), "Targgetmine")
    call MineAt(-300, 2048, 1000)
    call Base(1000, 0)
    call TestAssert(IssueImmediateOrder(peon, "autoharvestgold"), "accepted")
    call TestEqualInt(GoldOver(5), 10)
    call TestEqualInt(GetResourceAmount(mine), 990)
endfunction

function test_a_worker_rallied_to_a_mine_harvests takes nothing returns nothing
    call Base(1000, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 75)
    call IssueTargetOrder(hall, "smart", mine)
    call IssueImmediateOrderById(hall, 'hpea')
    call Wait(15.5)
    call TestEqualInt(GetUnitCurrentOrder(Owned('hpea')), 851970)
    call TestEqualInt(GoldOver(6), 10)
endfunction

function test_upkeep_comes_off_a_load takes nothing returns nothing
    call Base(1000, 1)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED, 51)
    call TestEqualInt(GoldOver(5), 7)
    call TestEqualInt(GetResourceAmount(mine), 990)
endfunction

function test_harvest_says_why_it_is_refused takes nothing returns nothing
    local unit peasant = Make('hpea', -300, 0)
    call Refused(IssueTargetOrder(peasant, "harvest", Make('hhou', -600, 0)), "Targgetresources")
    call Refused(IssueTargetOrder(peasant, "harvest", Make('ugol', 0, 0)), "Notblightedmine")
    call Refused(IssueTargetOrder(peasant, "harvest", Make('egol', 0, 1024)), "Notentangledmine")
    call Refused(IssueTargetOrder(Make('ugho', -300, 0), "harvest", MineAt(0, -1024, 10)), "Targettree")
endfunction

function test_an_order_to_a_worker_inside_is_kept_for_when_it_comes_out takes nothing returns nothing
    call Make('htow', -768, 0)
    call Send(1, 'hpea', MineAt(0, 0, 1000))
    call AwaitInside(crew[0])
    call TestAssert(IssuePointOrder(crew[0], "move", -200, 500), "accepted")
    call TestAssert(IsUnitHidden(crew[0]), "it stays its time")
    call Wait(6)
    call TestAssert(IsIdle(crew[0]) and IsUnitInRangeXY(crew[0], -200, 500, 32), "it went there")
    call TestEqualInt(TestCarriedGold(crew[0]), 10)
endfunction

function test_a_kept_order_outlasts_a_pause_and_the_mine takes nothing returns nothing
    local unit first = MineAt(0, 0, 1000)
    call MineAt(0, 640, 1000)
    call Send(2, 'hpea', first)
    call AwaitInside(crew[0])
    call IssueImmediateOrder(crew[0], "stop")
    call PauseUnit(crew[0], true)
    call PauseUnit(crew[0], false)
    call AwaitInside(crew[1])
    call IssueImmediateOrder(crew[1], "stop")
    call KillUnit(first)
    call Wait(1)
    call TestAssert(IsIdle(crew[0]) and IsIdle(crew[1]), "neither goes on mining")
endfunction
