// Orders given as a player, who is held to limits that a script is not.

function Footman takes integer owner, real x returns unit
    return CreateUnit(Player(owner), 'hfoo', x, 0, 0)
endfunction

function Refused takes boolean accepted, string key returns nothing
    call TestAssert(not accepted, "it should be refused as " + key)
    call TestEqualString(TestLastRefusal(), key)
endfunction

function test_an_own_unit_obeys takes nothing returns nothing
    local unit u = Footman(0, 0)
    call TestAssert(TestPointOrder(Player(0), u, "move", 500, 0), "move")
    call TriggerSleepAction(4)
    call TestEqualReal(GetUnitX(u), 500, 20)
    call TestEqualString(TestLastRefusal(), null)
endfunction

function test_shift_queues takes nothing returns nothing
    local unit u = Footman(0, 0)
    call TestAssert(TestPointOrder(Player(0), u, "move", 500, 0), "first")
    call TestAssert(TestQueuePointOrder(Player(0), u, "move", 500, 500), "second")
    call TestAssert(TestQueueTargetOrder(Player(0), u, "move", Footman(0, -200)), "third")
    call TestAssert(TestQueueImmediateOrder(Player(0), u, "stop"), "fourth")
    call TestEqualInt(BlzGetUnitOrderCount(u), 4)
    call TestAssert(TestPointOrder(Player(0), u, "move", 0, 500), "without Shift")
    call TestEqualInt(BlzGetUnitOrderCount(u), 1)
endfunction

function test_anothers_unit_needs_shared_control takes nothing returns nothing
    local unit u = CreateUnit(Player(1), 'hpea', 0, 0, 0)
    call Refused(TestImmediateOrder(Player(0), u, "stop"), "NotControlled")
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_SHARED_CONTROL, true)
    call TestAssert(TestImmediateOrder(Player(0), u, "stop"), "shared")
    call Refused(TestBuildOrder(Player(0), u, 'hhou', 512, 512), "NotControlled")
    call Refused(TestQueueBuildOrder(Player(0), u, 'hhou', 512, 512), "NotControlled")
    call Refused(TestTrainOrder(Player(0), CreateUnit(Player(1), 'hbar', 1024, 0, 0), 'hfoo'), "NotControlled")
endfunction

function test_the_unit_must_be_within_a_players_reach takes nothing returns nothing
    local unit u = Footman(0, 0)
    call PauseUnit(u, true)
    call Refused(TestImmediateOrder(Player(0), u, "stop"), "Paused")
    call ShowUnit(u, false)
    call Refused(TestImmediateOrder(Player(0), u, "stop"), "NotSelectable")
    call EnableUserControl(false)
    call Refused(TestImmediateOrder(Player(0), Footman(0, 200), "stop"), "NoUserControl")
    call Refused(TestImmediateOrder(Player(0), null, "stop"), "NotSelectable")
endfunction

function test_an_open_dialog_is_in_the_way takes nothing returns nothing
    local dialog d = DialogCreate()
    call DialogAddButton(d, "OK", 0)
    call DialogDisplay(Player(0), d, true)
    call Refused(TestImmediateOrder(Player(0), Footman(0, 0), "stop"), "DialogOpen")
endfunction

function test_the_target_must_be_seen takes nothing returns nothing
    local unit u = Footman(0, 0)
    local unit far = Footman(PLAYER_NEUTRAL_PASSIVE, 5000)
    call Refused(TestTargetOrder(Player(0), u, "move", far), "TargetNotVisible")
    call Refused(TestTargetOrder(Player(0), u, "move", null), "TargetNotSelectable")
    call Footman(0, 4800)
    call TriggerSleepAction(1)
    call TestAssert(TestTargetOrder(Player(0), u, "move", far), "once it is scouted")
endfunction

function test_a_hero_learns_by_a_train_order takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call TestAssert(TestTrainOrder(Player(0), hero, 'AHhb'), "learn")
    call TestEqualInt(GetUnitAbilityLevel(hero, 'AHhb'), 1)
endfunction

function test_cancelling_pays_back_the_last_job takes nothing returns nothing
    local unit hall = CreateUnit(Player(0), 'htow', 0, 0, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)
    call Refused(TestCancelOrder(Player(0), hall), "Unable")
    call TestAssert(TestTrainOrder(Player(0), hall, 'hpea'), "train")
    call Refused(TestCancelOrder(Player(0), CreateUnit(Player(1), 'hbar', 1024, 0, 0)), "NotControlled")
    call TestAssert(TestCancelOrder(Player(0), hall), "cancel")
    call TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 500)
endfunction

function test_a_scripts_refused_order_is_remembered_too takes nothing returns nothing
    local unit u = Footman(0, 0)
    call Refused(IssueImmediateOrder(u, "thunderclap"), "Unable")
    call KillUnit(u)
    call Refused(BlzQueuePointOrderById(u, OrderId("move"), 100, 0), "Dead")
endfunction

function test_a_dead_hero_can_be_revived_and_nothing_else takes nothing returns nothing
    local unit altar = CreateUnit(Player(0), 'halt', 0, 0, 0)
    local unit hero = CreateUnit(Player(0), 'Hpal', 3000, 0, 0)
    call CreateUnit(Player(0), 'hhou', 500, 0, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call KillUnit(hero)
    call TriggerSleepAction(10)
    call Refused(TestTargetOrder(Player(0), altar, "smart", hero), "TargetNotSelectable")
    call TestAssert(TestTargetOrder(Player(0), altar, "revive", hero), "revive")
    call TriggerSleepAction(60)
    call TestAssert(GetWidgetLife(hero) > 0, "still dead")
endfunction
