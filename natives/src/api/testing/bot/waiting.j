// Moves that wait: for time, triggers, quests, dialogs and the end. The army keeps its goal meanwhile.

// Plays for some seconds, with or without cinematics in them.
function BotWait takes integer seconds returns nothing
    local integer last = bot_turn + seconds
    call bot_Begin("wait for " + I2S(seconds) + " s")
    loop
        exitwhen bot_turn >= last or bot_HasWon()
        set bot_spent = 0
        call bot_Turn()
    endloop
endfunction

// Sits through a cinematic, or a chain of them, until the player has had control for two seconds.
function BotAwaitControl takes nothing returns nothing
    local integer calm = 0
    call bot_Begin("get control")
    loop
        call bot_Turn()
        set calm = calm + 1
        if bot_inCinematic then
            set calm = 0
        endif
        exitwhen calm == 2
    endloop
endfunction

// Waits until a condition of the test's own holds. `what` completes "could not wait until".
function BotAwait takes string what, code condition returns nothing
    local trigger probe = CreateTrigger()
    call TriggerAddCondition(probe, Condition(condition))
    call bot_Begin("wait until " + what)
    loop
        exitwhen TriggerEvaluate(probe)
        call bot_Turn()
    endloop
    call DestroyTrigger(probe)
endfunction

function bot_HasRun takes trigger which returns boolean
    if which == null then
        call bot_Fail("the trigger is null")
    endif
    return GetTriggerExecCount(which) > 0
endfunction

// Waits until the actions of one of the map's triggers have started, now or earlier.
function BotAwaitTrigger takes trigger which returns nothing
    call bot_Begin("wait for the trigger to run")
    loop
        exitwhen bot_HasRun(which)
        call bot_Turn()
    endloop
endfunction

function BotAwaitText takes string part returns nothing
    call bot_Begin("wait for the text \"" + part + "\"")
    loop
        exitwhen TestWasShown(bot_player, part)
        call bot_Turn()
    endloop
endfunction

// Quests

// A turn of waiting for a quest. One that is misspelt, or has failed, is told as the cause.
function bot_QuestTurn takes string title returns nothing
    local string titles = ""
    local integer i = 0
    if TestFindQuest(title) != null then
        if IsQuestFailed(TestFindQuest(title)) then
            call bot_Fail("the quest has failed")
        endif
    elseif bot_spent >= bot_patience or bot_HasWon() then
        loop
            exitwhen i == TestQuestCount()
            set titles = titles + " \"" + TestQuestTitle(TestQuest(i)) + "\""
            set i = i + 1
        endloop
        call bot_Fail("no quest has that title; the map has " + I2S(i) + ":" + titles)
    endif
    call bot_Turn()
endfunction

function BotAwaitQuestGiven takes string title returns nothing
    call bot_Begin("get the quest \"" + title + "\"")
    loop
        exitwhen TestFindQuest(title) != null and IsQuestDiscovered(TestFindQuest(title))
        call bot_QuestTurn(title)
    endloop
endfunction

// Requirements count from 1.
function BotAwaitRequirement takes string title, integer number returns nothing
    local quest which
    call bot_Begin("meet requirement " + I2S(number) + " of the quest \"" + title + "\"")
    loop
        set which = TestFindQuest(title)
        exitwhen which != null and number <= TestQuestItemCount(which) and IsQuestItemCompleted(TestQuestItem(which, number - 1))
        call bot_QuestTurn(title)
    endloop
endfunction

function BotAwaitQuestDone takes string title returns nothing
    call bot_Begin("complete the quest \"" + title + "\"")
    loop
        exitwhen TestFindQuest(title) != null and IsQuestCompleted(TestFindQuest(title))
        call bot_QuestTurn(title)
    endloop
endfunction

function BotAwaitQuestFailed takes string title returns nothing
    call bot_Begin("fail the quest \"" + title + "\"")
    loop
        exitwhen TestFindQuest(title) != null and IsQuestFailed(TestFindQuest(title))
        call bot_QuestTurn(title)
    endloop
endfunction

// Dialogs and the end

// Waits for a dialog with this button, and clicks it.
function BotClick takes string text returns nothing
    call bot_Begin("click \"" + text + "\"")
    loop
        exitwhen TestDialogCount(bot_player) > 0
        call bot_Turn()
    endloop
    call TestClickDialogButton(bot_player, text)
endfunction

function bot_AwaitResult takes integer result, string move, trigger cause returns nothing
    call bot_Begin(move)
    loop
        exitwhen bot_Result() == result
        call bot_Turn()
    endloop
    if cause != null and not bot_HasRun(cause) then
        call bot_Fail("the game has ended so, but that trigger never ran")
    endif
endfunction

// The map's trigger `cause` must have run by then, unless it is null.
function BotAwaitVictory takes trigger cause returns nothing
    call bot_AwaitResult(bot_VICTORY, "win", cause)
endfunction

function BotAwaitDefeat takes trigger cause returns nothing
    call bot_AwaitResult(bot_DEFEAT, "lose", cause)
endfunction

// Waits for the game to end, with a click on Continue after a victory. The path of the next map must
// end in `next`, in any letter case; "" accepts any map, or none.
function BotAwaitNextLevel takes string next returns nothing
    local string path
    call bot_Begin("go on to the next level")
    loop
        exitwhen TestHasGameEnded()
        if bot_HasWon() and TestDialogCount(bot_player) > 0 then
            call TestClickDialogButton(bot_player, GetLocalizedString("GAMEOVER_CONTINUE"))
        else
            call bot_Turn()
        endif
    endloop
    set path = TestNextLevel()
    if next != "" and (path == null or StringLength(path) < StringLength(next) or StringCase(SubString(path, StringLength(path) - StringLength(next), StringLength(path)), false) != StringCase(next, false)) then
        call bot_Fail("it is \"" + path + "\", and not \"" + next + "\"")
    endif
endfunction
