// Frames: their tree, what reads back, and their events.

globals
    string heard = ""
endglobals

function Child takes string name, framehandle parent returns framehandle
    return BlzCreateFrameByType("BUTTON", name, parent, "", 0)
endfunction

function Root takes nothing returns framehandle
    return BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)
endfunction

function test_a_frame_is_found_by_name_and_hidden_with_its_parent takes nothing returns nothing
    local framehandle panel = Child("Panel", Root())
    local framehandle ok = Child("Ok", panel)
    call TestAssert(BlzGetFrameByName("Ok", 0) == ok and BlzGetFrameByName("Ok", 1) != ok, "by context")
    call TestAssert(BlzFrameGetChild(Root(), 0) == panel, "the child")
    call BlzFrameSetVisible(panel, false)
    call TestAssert(not BlzFrameIsVisible(ok), "hidden")
    call BlzFrameSetParent(ok, Root())
    call TestAssert(BlzFrameIsVisible(ok), "moved out")
    call TestEqualInt(BlzFrameGetChildrenCount(panel), 0)
endfunction

function test_destroying_takes_the_children_even_in_a_loop takes nothing returns nothing
    local framehandle a = Child("A", Root())
    local framehandle b = Child("B", a)
    call BlzFrameSetParent(a, b)
    call TestAssert(BlzFrameIsVisible(a), "a loop of parents ends")
    call BlzDestroyFrame(a)
    call TestEqualString(BlzFrameGetName(b), null)
endfunction

function test_values_read_back takes nothing returns nothing
    local framehandle f = Child("Slider", Root())
    call TestEqualInt(BlzFrameGetAlpha(f), 255)
    call BlzFrameSetMinMaxValue(f, 0, 10)
    call BlzFrameSetValue(f, 50)
    call TestEqualReal(BlzFrameGetValue(f), 10, 0)
    call BlzFrameSetText(f, "a")
    call BlzFrameAddText(f, "b")
    call TestEqualString(BlzFrameGetText(f), "a\nb")
    call TestEqualInt(BlzConvertColor(1, 2, 3, 4), 0x01020304)
    call TestEqualInt(BlzFrameToPixelX(BlzPixelToFrameX(300)), 300)
endfunction

function Hear takes nothing returns nothing
    set heard = heard + BlzFrameGetName(BlzGetTriggerFrame()) + I2S(GetHandleId(BlzGetTriggerFrameEvent()))
    if BlzGetTriggerFrameEvent() == FRAMEEVENT_EDITBOX_ENTER then
        set heard = heard + BlzGetTriggerFrameText()
    elseif BlzGetTriggerFrameEvent() == FRAMEEVENT_SLIDER_VALUE_CHANGED then
        set heard = heard + "=" + R2S(BlzGetTriggerFrameValue())
    endif
    set heard = heard + " "
endfunction

function test_a_player_and_a_script_can_use_a_frame takes nothing returns nothing
    local framehandle f = Child("F", Root())
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, function Hear)
    call BlzTriggerRegisterFrameEvent(t, f, FRAMEEVENT_CONTROL_CLICK)
    call BlzTriggerRegisterFrameEvent(t, f, FRAMEEVENT_EDITBOX_ENTER)
    call BlzTriggerRegisterFrameEvent(t, f, FRAMEEVENT_SLIDER_VALUE_CHANGED)
    call BlzFrameClick(f)
    call TestTypeInFrame(Player(0), f, "hi")
    call TestSlideFrame(Player(0), f, 2)
    call TestClickFrame(Player(1), f)
    call TriggerSleepAction(0.2)
    call TestEqualString(heard, "F16hi F13=2.000 F1 F1 ")
endfunction
