// Keys, the mouse, selections and sync data.

globals
    string heard = ""
endglobals

function HearId takes nothing returns nothing
    set heard = heard + I2S(GetHandleId(GetTriggerEventId())) + " "
endfunction

function Listener takes code action returns trigger
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, action)
    return t
endfunction

function Footman takes integer owner, integer number returns unit
    local unit u = CreateUnit(Player(owner), 'hfoo', number * 100, 0, 0)
    call SetUnitUserData(u, number)
    return u
endfunction

function test_escape_skips_for_the_player_who_pressed_it takes nothing returns nothing
    call TriggerRegisterPlayerEventEndCinematic(Listener(function HearId), Player(0))
    call TestPressEscape(Player(1))
    call TestEqualString(heard, "")
    call TestPressEscape(Player(0))
    call TestEqualString(heard, "17 ")
    call ForceUICancel()
    call TestEqualString(heard, "17 ")
    call TriggerSleepAction(0.2)
    call TestEqualString(heard, "17 17 ")
endfunction

function test_each_arrow_has_a_press_and_a_release takes nothing returns nothing
    local trigger t = Listener(function HearId)
    call TriggerRegisterPlayerKeyEventBJ(t, Player(0), bj_KEYEVENTTYPE_DEPRESS, bj_KEYEVENTKEY_UP)
    call TriggerRegisterPlayerKeyEventBJ(t, Player(0), bj_KEYEVENTTYPE_RELEASE, bj_KEYEVENTKEY_UP)
    call TriggerRegisterPlayerKeyEventBJ(t, Player(0), bj_KEYEVENTTYPE_DEPRESS, bj_KEYEVENTKEY_RIGHT)
    call TestHoldKey(Player(0), OSKEY_UP, 0)
    call TestAssert(BlzIsKeyPressed(OSKEY_UP), "held")
    call TestPressKey(Player(0), OSKEY_RIGHT, 0)
    call TestPressKey(Player(0), OSKEY_DOWN, 0)
    call TestReleaseKey(Player(0), OSKEY_UP, 0)
    call TestAssert(not BlzIsKeyPressed(OSKEY_UP), "let go")
    call TestEqualString(heard, "267 263 268 ")
endfunction

function HearKey takes nothing returns nothing
    call TestAssert(BlzGetTriggerPlayerIsKeyDown(), "down")
    set heard = heard + I2S(GetHandleId(BlzGetTriggerPlayerKey())) + "+" + I2S(BlzGetTriggerPlayerMetaKey())
endfunction

function test_a_key_event_needs_its_exact_modifiers takes nothing returns nothing
    call BlzTriggerRegisterPlayerKeyEvent(Listener(function HearKey), Player(0), OSKEY_A, METAKEY_CTRL, true)
    call TestPressKey(Player(0), OSKEY_A, 0)
    call TestPressKey(Player(0), OSKEY_A, METAKEY_CTRL + METAKEY_SHIFT)
    call TestPressKey(Player(0), OSKEY_A, METAKEY_CTRL)
    call TestEqualString(heard, "65+2")
endfunction

function HearMouse takes nothing returns nothing
    call TestAssert(BlzGetTriggerPlayerMouseButton() == MOUSE_BUTTON_TYPE_RIGHT, "the button")
    set heard = heard + R2S(BlzGetTriggerPlayerMouseX()) + " " + R2S(BlzGetTriggerPlayerMouseY())
endfunction

function test_a_mouse_event_has_its_point takes nothing returns nothing
    call TriggerRegisterPlayerEvent(Listener(function HearMouse), Player(0), EVENT_PLAYER_MOUSE_UP)
    call TestMoveMouse(Player(0), 1, 2)
    call TestClickMouse(Player(0), MOUSE_BUTTON_TYPE_RIGHT, 64, -32)
    call TestEqualString(heard, "64.000 -32.000")
endfunction

function test_a_trackable_is_tracked_before_it_is_hit takes nothing returns nothing
    local trackable spot = CreateTrackable("spot.mdl", 0, 0, 0)
    call TriggerRegisterTrackableHitEvent(Listener(function HearId), spot)
    call TriggerRegisterTrackableTrackEvent(Listener(function HearId), spot)
    call TestClickTrackable(spot)
    call TestEqualString(heard, "8 7 ")
endfunction

function test_a_command_event_needs_its_ability_and_order takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterCommandEvent(t, 'Amov', "patrol")
    call TestClickCommandButton(Player(0), 'Amov', "move")
    call TestClickCommandButton(Player(0), 'Amov', "patrol")
    call TestEqualInt(GetTriggerEvalCount(t), 1)
endfunction

function HearSelection takes nothing returns nothing
    set heard = heard + I2S(GetPlayerId(GetTriggerPlayer())) + ":" + I2S(GetUnitUserData(GetTriggerUnit())) + ":"
    call HearId()
endfunction

function ListenToSelections takes nothing returns trigger
    local trigger t = Listener(function HearSelection)
    call TriggerRegisterPlayerSelectionEventBJ(t, Player(0), true)
    call TriggerRegisterPlayerSelectionEventBJ(t, Player(0), false)
    return t
endfunction

function test_selection_events_go_to_the_player_who_selects takes nothing returns nothing
    local unit own = Footman(0, 1)
    local unit foe = Footman(1, 2)
    call TriggerRegisterUnitEvent(ListenToSelections(), foe, EVENT_UNIT_SELECTED)
    call TestSelectUnit(Player(0), own)
    call TestSelectUnit(Player(0), foe)
    call TestDeselectUnit(Player(0), foe)
    call TestSelectUnit(Player(1), own)
    call TestEqualString(heard, "0:1:24 0:1:25 0:2:24 0:2:57 0:2:25 ")
    call TestAssert(IsUnitSelected(own, Player(1)) and not IsUnitSelected(own, Player(0)), "whose")
endfunction

function test_a_double_click_selects_twice takes nothing returns nothing
    local unit u = Footman(0, 1)
    call ListenToSelections()
    call TestSelectUnit(Player(0), u)
    call TestSelectUnit(Player(0), u)
    call TestEqualString(heard, "0:1:24 0:1:24 ")
endfunction

function test_a_script_selection_fires_later_and_only_for_the_difference takes nothing returns nothing
    local unit u = Footman(0, 1)
    call ListenToSelections()
    call SelectUnit(u, true)
    call TestEqualString(heard, "")
    call TriggerSleepAction(0.2)
    call TestEqualString(heard, "0:1:24 ")
    call SelectUnitSingle(u)
    call TriggerSleepAction(0.2)
    call TestEqualString(heard, "0:1:24 ")
endfunction

function test_a_selection_holds_twelve_living_units takes nothing returns nothing
    local group g = CreateGroup()
    local integer i = 0
    loop
        exitwhen i == 13
        call SelectUnit(Footman(0, i), true)
        set i = i + 1
    endloop
    call GroupEnumUnitsSelected(g, Player(0), null)
    call TestEqualInt(CountUnitsInGroup(g), 12)
    call KillUnit(FirstOfGroup(g))
    call TestEqualInt(CountUnitsInGroup(GetUnitsSelectedAll(Player(0))), 11)
    call ClearSelection()
    call TestEqualInt(CountUnitsInGroup(GetUnitsSelectedAll(Player(0))), 0)
endfunction

function HearSync takes nothing returns nothing
    set heard = heard + BlzGetTriggerSyncPrefix() + "=" + BlzGetTriggerSyncData() + " "
endfunction

function test_sync_data_arrives_later_in_order_by_prefix takes nothing returns nothing
    call BlzTriggerRegisterPlayerSyncEvent(Listener(function HearSync), Player(0), "a", false)
    call BlzSendSyncData("a", "1")
    call BlzSendSyncData("b", "2")
    call BlzSendSyncData("a", "3")
    call TestEqualString(heard, "")
    call TriggerSleepAction(0.2)
    call TestEqualString(heard, "a=1 a=3 ")
endfunction

function test_the_menus_of_the_command_card_have_events takes nothing returns nothing
    local trigger t = Listener(function HearId)
    call TriggerRegisterShowSkillEventBJ(t)
    call TriggerRegisterBuildSubmenuEventBJ(t)
    call TestClickCommandButton(Player(0), 'AHer', "skillmenu")
    call TestClickCommandButton(Player(0), 'Amov', "move")
    call TestClickCommandButton(Player(0), 'AHbu', "humanbuild")
    call TestEqualString(heard, "9 10 ")
endfunction

function test_a_scripts_escape_is_no_key_event takes nothing returns nothing
    call BlzTriggerRegisterPlayerKeyEvent(Listener(function HearId), Player(0), OSKEY_ESCAPE, 0, true)
    call ForceUICancel()
    call TriggerSleepAction(1)
    call TestEqualString(heard, "")
endfunction

function HearChat takes nothing returns nothing
    set heard = heard + "<" + GetEventPlayerChatString() + ">"
endfunction

function test_the_plain_chat_event_has_no_text takes nothing returns nothing
    call TriggerRegisterPlayerEvent(Listener(function HearChat), Player(0), EVENT_PLAYER_CHAT)
    call TestChat(Player(0), "hello")
    call TestEqualString(heard, "<>")
endfunction
