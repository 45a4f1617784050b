-- The strings that pass through natives are freed, but for those that the game still holds.

local function churn(round)
    for n = 1, 3000 do StringLength(("%d %30d"):format(round, n)) end
end

local function churn_for_a_while()
    for round = 1, 3 do
        churn(round)
        TriggerSleepAction(0)
    end
end

local function on(register, action)
    local watcher = CreateTrigger()
    register(watcher)
    TriggerAddAction(watcher, action)
end

function test_a_hashtable_keeps_its_string()
    local store = InitHashtable()
    SaveStr(store, 1, 2, "kept")
    churn_for_a_while()
    TestEqualString(LoadStr(store, 1, 2), "kept")
end

function test_an_event_keeps_its_text_and_a_waiting_action_its_message()
    local heard
    on(function(it) TriggerRegisterPlayerChatEvent(it, Player(0), "-name", false) end, function()
        churn_for_a_while()
        heard = GetEventPlayerChatString()
    end)
    churn_for_a_while()
    TestChat(Player(0), "-name Thrall")
    TestWaitUntil(function() return heard ~= nil end, 10)
    TestEqualString(heard, "-name Thrall")
end

function test_a_message_on_its_way_keeps_its_data()
    local heard
    on(function(it) BlzTriggerRegisterPlayerSyncEvent(it, Player(0), "code", false) end, function()
        heard = BlzGetTriggerSyncData()
    end)
    BlzSendSyncData("code", "A1-B2")
    churn(0)
    TimerStart(CreateTimer(), 0.01, false, function() churn(1) end)
    TestWaitUntil(function() return heard ~= nil end, 10)
    TestEqualString(heard, "A1-B2")
end
