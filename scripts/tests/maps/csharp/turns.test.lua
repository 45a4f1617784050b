-- Scourge of Lordaeron, which is built from C#.

function test_each_turn_of_a_minute_pays_100_gold()
    TriggerSleepAction(1)
    TestAssert(TestHasTimerDialog("Turn 1"), "the first turn is shown")
    TriggerSleepAction(120)
    TestAssert(TestHasTimerDialog("Turn 3"), "the third turn is shown")
    TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 200)
end
