// The natives of DzAPI, which a map declares itself.

native DzGetGameUI takes nothing returns integer
native DzCreateFrameByTagName takes string kind, string name, integer parent, string template, integer context returns integer
native DzFrameFindByName takes string name, integer context returns integer
native DzFrameShow takes integer which, boolean visible returns nothing
native DzFrameSetText takes integer which, string text returns nothing
native DzFrameGetText takes integer which returns string
native DzFrameSetScriptByCode takes integer which, integer eventId, code callback, boolean forAll returns nothing
native DzGetTriggerUIEventFrame takes nothing returns integer
native DzGetTriggerUIEventPlayer takes nothing returns player
native DzTriggerRegisterSyncData takes trigger which, string prefix, boolean fromServer returns nothing
native DzSyncData takes string prefix, string data returns nothing
native DzGetTriggerSyncData takes nothing returns string
native DzGetTriggerSyncPlayer takes nothing returns player

globals
    string heard = ""
endglobals

function SendLabel takes nothing returns nothing
    call TestAssert(DzGetTriggerUIEventPlayer() == Player(0), "who clicked")
    call DzSyncData("buy", DzFrameGetText(DzGetTriggerUIEventFrame()))
endfunction

function Hear takes nothing returns nothing
    set heard = heard + DzGetTriggerSyncData() + I2S(GetPlayerId(DzGetTriggerSyncPlayer()))
endfunction

function test_a_click_on_a_frame_reaches_everyone_as_sync_data takes nothing returns nothing
    local integer buy = DzCreateFrameByTagName("BUTTON", "Buy", DzGetGameUI(), "", 7)
    local trigger listener = CreateTrigger()
    call TestEqualInt(DzFrameFindByName("Buy", 7), buy)
    call DzFrameSetText(buy, "sword")
    call DzFrameSetScriptByCode(buy, 1, function SendLabel, false)
    call DzTriggerRegisterSyncData(listener, "buy", false)
    call TriggerAddAction(listener, function Hear)

    call TestClickFrame(Player(0), BlzGetFrameByName("Buy", 7))
    call DzSyncData("sell", "shield")
    call TestEqualString(heard, "")
    call TriggerSleepAction(0.5)
    call TestEqualString(heard, "sword0")

    call DzFrameShow(buy, false)
    call TestAssert(not BlzFrameIsVisible(BlzGetFrameByName("Buy", 7)), "hidden")
endfunction
