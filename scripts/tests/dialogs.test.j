// Dialogs, and the ways in which a game ends.

globals
    dialog menu = null
    button easy = null
    button hard = null
    string heard = ""
endglobals

function HearClick takes nothing returns nothing
    call TestAssert(GetClickedDialog() == menu, "the dialog")
    set heard = heard + I2S(GetHandleId(GetTriggerEventId())) + " by " + I2S(GetPlayerId(GetTriggerPlayer()))
    if GetClickedButton() == hard then
        set heard = heard + " hard"
    endif
    set heard = heard + ";"
endfunction

function OpenMenu takes nothing returns nothing
    local trigger t = CreateTrigger()
    set menu = DialogCreate()
    call DialogSetMessage(menu, "|cffffcc00Choose|r")
    set easy = DialogAddButton(menu, "|cffffffffE|rasy", 'E')
    set hard = DialogAddButton(menu, "|cffffffffH|rard", 'H')
    call TriggerRegisterDialogEvent(t, menu)
    call TriggerRegisterDialogButtonEvent(t, hard)
    call TriggerAddAction(t, function HearClick)
    call DialogDisplay(Player(0), menu, true)
endfunction

function test_a_dialog_is_open_only_for_its_player takes nothing returns nothing
    call OpenMenu()
    call TestEqualInt(TestDialogCount(Player(0)), 1)
    call TestEqualInt(TestDialogCount(Player(1)), 0)
    call TestEqualString(TestDialogMessage(Player(0)), "Choose")
    call TestEqualInt(TestDialogButtonCount(Player(0)), 2)
    call TestEqualString(TestDialogButtonText(Player(0), 1), "Hard")
    call TestEqualString(TestDialogButtonText(Player(0), 2), null)
endfunction

function test_a_click_fires_both_events_and_closes_the_dialog_for_that_player takes nothing returns nothing
    call OpenMenu()
    call DialogDisplay(Player(1), menu, true)
    call TestClickDialogButton(Player(1), "Hard")
    call TestEqualString(heard, "90 by 1 hard;91 by 1 hard;")
    call TestEqualInt(TestDialogCount(Player(1)), 0)
    set heard = ""
    call TestClickButton(Player(0), easy)
    call TestEqualString(heard, "91 by 0;")
endfunction

function test_the_last_button_with_a_hotkey_takes_it takes nothing returns nothing
    call OpenMenu()
    set hard = DialogAddButton(menu, "Extreme", 'E')
    call TestPressKey(Player(0), OSKEY_E, 0)
    call TestEqualString(heard, "91 by 0 hard;")
endfunction

function test_clearing_empties_a_dialog_and_destroying_closes_it takes nothing returns nothing
    call OpenMenu()
    call DialogClear(menu)
    call TestAssert(not TestHasDialogButton(Player(0), "Easy"), "cleared")
    call TestEqualString(TestDialogMessage(Player(0)), "")
    call DialogDestroy(menu)
    call TestEqualInt(TestDialogCount(Player(0)), 0)
    call TestAssert(DialogAddButton(menu, "Late", 0) == null, "a button on a destroyed dialog")
endfunction

function test_the_last_user_to_quit_ends_the_game takes nothing returns nothing
    call OpenMenu()
    call DialogAddQuitButton(menu, true, "Quit", 0)
    call TestAssert(not TestHasGameEnded(), "before")
    call TestClickDialogButton(Player(0), "Quit")
    call TestAssert(TestHasGameEnded(), "after")
endfunction

function HearLeave takes nothing returns nothing
    set heard = heard + I2S(GetPlayerId(GetTriggerPlayer()))
endfunction

function test_the_game_goes_on_when_another_player_leaves takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerEventLeave(t, Player(1))
    call TriggerAddAction(t, function HearLeave)
    call TestLeaveGame(Player(1))
    call TestEqualString(heard, "1")
    call TestAssert(GetPlayerSlotState(Player(1)) == PLAYER_SLOT_STATE_LEFT, "the slot")
    call TestAssert(not TestHasGameEnded(), "the game")
endfunction

function test_the_victory_dialog_leads_to_the_next_level takes nothing returns nothing
    set bj_isSinglePlayer = true
    call SetNextLevelBJ("Maps\\Second.w3m")
    call CustomVictoryBJ(Player(0), true, true)
    call TestEqualString(TestDialogMessage(Player(0)), "Victory")
    call TestClickDialogButton(Player(0), "Continue")
    call TestEqualString(TestNextLevel(), "Maps\\Second.w3m")
    call TestAssert(TestHasGameEnded(), "ended")
endfunction

function test_cheats_toggle_and_pay takes nothing returns nothing
    call Cheat("ItVexesMe")
    call TestAssert(IsNoVictoryCheat() and not IsNoDefeatCheat(), "on")
    call Cheat("itvexesme")
    call TestAssert(not IsNoVictoryCheat(), "off again")
    call Cheat("greedisgood 70")
    call Cheat("keysersoze")
    call Cheat("nonsense")
    call TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 570)
    call TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), 70)
endfunction

function test_a_cheat_lifts_the_fog_and_brings_it_back takes nothing returns nothing
    call FogEnable(true)
    call FogMaskEnable(true)
    call Cheat("iseedeadpeople")
    call TestAssert(IsVisibleToPlayer(900, 900, Player(0)), "revealed")
    call Cheat("iseedeadpeople")
    call TestAssert(not IsVisibleToPlayer(900, 900, Player(0)), "hidden again")
endfunction

function HearSave takes nothing returns nothing
    set heard = GetSaveBasicFilename()
endfunction

function test_saves_are_known_by_name takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterGameEvent(t, EVENT_GAME_SAVE)
    call TriggerAddAction(t, function HearSave)
    call SaveGame("Act\\Town.w3z")
    call TriggerSleepAction(0)
    call TestEqualString(heard, "Act\\Town.w3z")
    call TestAssert(RenameSaveDirectory("ACT", "Old"), "renamed")
    call TestAssert(SaveGameExists("old\\town.w3z") and not SaveGameExists("Act\\Town.w3z"), "moved")
    call TestAssert(RemoveSaveDirectory("Old") and not SaveGameExists("Old\\Town.w3z"), "removed")
    call LoadGame("Old\\Town.w3z", false)
    call TestAssert(not TestHasGameEnded(), "loading a missing save does nothing")
endfunction
