-- `setup`, mocks and `TestEach` in Lua.

local prepared = 0

function setup()
    TriggerSleepAction(1)
    prepared = prepared + 1
end

function mock_GetPlayerName(who)
    return "<" .. GetPlayerName(who) .. ">"
end

function test_each_test_starts_from_what_setup_left()
    prepared = prepared + TestEach(3) + 1
    TestAssert(prepared >= 2 and prepared <= 4, "setup has run once")
end

function test_inside_a_mock_the_name_is_the_original()
    SetPlayerName(Player(0), "Jaina")
    TestEqualString(GetPlayerName(Player(0)), "<Jaina>")
end

function test_each_player_has_a_screen_of_their_own()
    if GetLocalPlayer() == Player(1) then print("for blue") end
    TestAssert(TestWasShown(Player(1), "for blue"), "blue sees it")
    TestAssert(not TestWasShown(Player(0), "for blue"), "red does not")
end
