-- How values pass between Lua and the natives.

local function refusal(native, ...)
    local isAccepted, message = pcall(native, ...)
    TestAssert(not isAccepted, "the call is refused")
    return message:match("%((.*)%)$")
end

function test_numbers_take_numerals_and_whole_reals()
    TestEqualString(I2S("12") .. " " .. I2S(3.0) .. " " .. R2S(4), "12 3 4.000")
    TestEqualString(refusal(I2S, 0.25), "number has no integer representation")
    TestEqualString(refusal(R2S, Player(0)), "number expected, got player")
    TestEqualString(refusal(R2S), "number expected, got no value")
end

function test_strings_take_numbers_and_end_at_nul()
    TestEqualInt(StringLength(1234), 4)
    TestEqualInt(StringLength("ab\0cd"), 2)
    TestEqualString(refusal(StringLength, nil), "string expected, got nil")
end

function test_handles_and_code_take_nil_and_no_other_type()
    TestEqualInt(GetUnitTypeId(), 0)
    TestEqualString(refusal(PauseTimer, Player(0)), "timer expected")
    TestEqualString(refusal(ForForce, nil, "name"), "function expected")
    TestAssert(GetTriggerUnit() == nil, "a null handle is nil")
    TestAssert(PLAYER_COLOR_RED ~= nil, "a constant of 0 is a handle")
end

function test_a_unit_is_one_value_and_as_a_widget_an_equal_one()
    local footman, store = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0), InitHashtable()
    SaveUnitHandle(store, 0, 0, footman)
    local widget = LoadWidgetHandle(store, 0, 0)
    TestAssert(rawequal(LoadUnitHandle(store, 0, 0), footman), "the unit is the same value")
    TestAssert(widget == footman and not rawequal(widget, footman), "the widget is only equal")
    FlushParentHashtable(store)
end

function test_blizzard_j_is_lua_and_calls_a_replaced_native()
    TestEqualInt(ModuloInteger(7, -3), -5)
    TestEqualString(math.type(bj_MELEE_MINE_SEARCH_RADIUS), "float")
    TestAssert(bj_PI == 3.14159, "a literal has Lua's value")
    GetPlayerId = function() return 40 end
    TestEqualInt(GetConvertedPlayerId(Player(0)), 41)
end

function test_a_wait_passes_through_pcall_and_blizzard_j()
    local clock = CreateTimer()
    TimerStart(clock, 100, false, nil)
    TestAssert(pcall(PolledWait, 3), "the wait ends")
    TestEqualReal(TimerGetElapsed(clock), 3, 0.3)
    DestroyTimer(clock)
end

function test_closures_outlast_sweeps_for_as_long_as_a_native_has_them()
    local sum, late = 0, CreateTrigger()
    TriggerAddAction(late, function() TriggerSleepAction(2) end)
    TriggerAddAction(late, function() sum = sum + 1000000 end)
    TriggerExecute(late)
    for round = 1, 3 do
        for n = 1, 400 do
            TimerStart(CreateTimer(), 0.3 * (n % 3), false, function()
                sum = sum + n
                DestroyTimer(GetExpiredTimer())
            end)
        end
        TriggerSleepAction(0.2)
    end
    TestWaitUntil(function() return sum > 1000000 end, 5)
    TestEqualInt(sum, 1000000 + 3 * 400 * 401 // 2)
    DestroyTrigger(late)
end

function test_a_closure_that_no_native_has_is_collected()
    local watched = setmetatable({}, {__mode = "k"})
    for n = 1, 2000 do
        local callback = function() return n end
        watched[callback] = true
        ForGroup(nil, callback)
    end
    TestWaitUntil(function()
        for n = 1, 20000 do local _ = {n} end
        return next(watched) == nil
    end, 10)
end

function test_only_a_variable_in_the_table_globals_fires_its_event()
    globals(function(_ENV) udg_Alarm = 0.0 end)
    local seen, watcher = {}, CreateTrigger()
    TriggerRegisterVariableEvent(watcher, "udg_Alarm", GREATER_THAN, 1)
    TriggerAddAction(watcher, function() seen[#seen + 1] = globals.udg_Alarm end)
    udg_Alarm = 9.0
    globals.udg_Alarm = 0.5
    globals.udg_Alarm = 2.0
    TestEqualString(table.concat(seen, " "), "2.0")
end

function test_execute_func_runs_what_the_global_holds_now()
    local ran = false
    _G["Made" .. "Later"] = function() ran = true end
    ExecuteFunc("MadeLater")
    TestAssert(ran, "it has run")
end

function test_the_bot_plays()
    local soldier = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
    BotMarchTo(1500, 0)
    TestAssert(IsUnitInRangeXY(soldier, 1500, 0, 500), "the soldier has arrived")
end

function test_the_natives_of_ai_scripts_need_no_declaration()
    local footman = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
    TestAssert(UnitAlive(footman), "it lives")
    TestEqualInt(GetUnitGoldCost(FourCC("hfoo")), 135)
    TestEqualInt(GetPlayerUnitTypeCount(Player(0), FourCC("hfoo")), 1)
    KillUnit(footman)
    TestAssert(not UnitAlive(footman), "it is dead")
end

-- These follow the game's own translation of Blizzard.j.
function test_blizzard_j_takes_an_empty_string_for_null()
    local shown
    local board = CreateLeaderboard()
    LeaderboardSetSizeByItemCount = function(_, count) shown = count end
    LeaderboardResizeBJ(board)
    TestEqualInt(shown, -1)
end

function test_blizzard_j_assigns_a_whole_literal_as_a_real()
    TestAssert(math.type(GetTransmissionDuration(nil, bj_TIMETYPE_SET, -1)) == "float", "0.0")
end
