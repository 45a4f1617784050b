-- What a closure holds is in use for as long as something can call it.

function test_a_callback_that_is_over_holds_nothing()
    local before = TestLeakCount()
    local function leak()
        local point, again = Location(0, 0), CreateTimer()
        ForForce(GetPlayersAll(), function() MoveLocation(point, 1, 1) end)
        TimerStart(again, 1, false, function() PauseTimer(again) end)
    end
    local worker = CreateTrigger()
    TriggerAddAction(worker, leak)
    TriggerExecute(worker)
    TestEqualInt(TestLeakCount() - before, 1)
    TriggerSleepAction(2)
    TestEqualInt(TestLeakCount() - before, 2)
end

function test_a_trigger_with_an_event_holds_what_its_closures_do()
    TestAssertNoLeaks(function()
        local point, other, watcher = Location(0, 0), Location(1, 1), CreateTrigger()
        TriggerRegisterPlayerChatEvent(watcher, Player(0), "-go", true)
        TriggerAddCondition(watcher, Condition(function() return GetLocationX(other) > 0 end))
        TriggerAddAction(watcher, function() RemoveLocation(point) end)
    end)
end
