// Events of the game's and the players' states.
// Probes: events triggers triggers-2 triggers-3

function TakeLog takes nothing returns string
    local string text = log
    set log = ""
    return text
endfunction

function EventId takes nothing returns string
    return I2S(GetHandleId(GetTriggerEventId()))
endfunction

function NoteInteger takes nothing returns nothing
    call Note(I2S(GetIntegerGameState(ConvertIGameState(GetHandleId(GetEventGameState())))))
endfunction

function NoteEventId takes nothing returns nothing
    call Note(EventId())
endfunction

function Interventions takes limitop comparison returns string
    local trigger t = Acting(function NoteInteger)
    call TriggerRegisterGameStateEvent(t, GAME_STATE_DIVINE_INTERVENTION, comparison, 2)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 5)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 0)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 1)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 2)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 2)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 3)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 2)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 1)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 0)
    call SetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION, 4)
    call DestroyTrigger(t)
    return TakeLog()
endfunction

function test_an_integer_state_fires_when_it_changes takes nothing returns nothing
    call TestEqualInt(GetIntegerGameState(GAME_STATE_DIVINE_INTERVENTION), 0)
    call TestEqualInt(GetIntegerGameState(GAME_STATE_DISCONNECTED), 0)
    call TestEqualString(Interventions(LESS_THAN), "0 1 1 0")
    call TestEqualString(Interventions(LESS_THAN_OR_EQUAL), "0 1 2 2 1 0")
    call TestEqualString(Interventions(EQUAL), "2 2")
    call TestEqualString(Interventions(GREATER_THAN_OR_EQUAL), "5 2 3 2 4")
    call TestEqualString(Interventions(GREATER_THAN), "5 3 4")
    call TestEqualString(Interventions(NOT_EQUAL), "5 0 1 2 3 2 1 0 4")
endfunction

function test_the_id_of_an_integer_event_tells_the_comparison takes nothing returns nothing
    local trigger t = Acting(function NoteEventId)
    call TriggerRegisterGameStateEvent(t, GAME_STATE_DISCONNECTED, LESS_THAN, 0)
    call TriggerRegisterGameStateEvent(t, GAME_STATE_DISCONNECTED, LESS_THAN_OR_EQUAL, 0)
    call TriggerRegisterGameStateEvent(t, GAME_STATE_DISCONNECTED, EQUAL, 0)
    call TriggerRegisterGameStateEvent(t, GAME_STATE_DISCONNECTED, GREATER_THAN_OR_EQUAL, 0)
    call TriggerRegisterGameStateEvent(t, GAME_STATE_DISCONNECTED, GREATER_THAN, 0)
    call TriggerRegisterGameStateEvent(t, GAME_STATE_DISCONNECTED, NOT_EQUAL, 0)
    call SetIntegerGameState(GAME_STATE_DISCONNECTED, 2)
    call ExpectLog("-252 -251 -250")
    call SetIntegerGameState(GAME_STATE_DISCONNECTED, 0)
    call ExpectLog("-254 -253 -252 -250")
    call SetIntegerGameState(GAME_STATE_DISCONNECTED, -1)
    call ExpectLog("-255 -254 -250")
endfunction

function NoteGold takes nothing returns nothing
    call Note(I2S(GetPlayerState(GetTriggerPlayer(), GetEventPlayerState())))
endfunction

function Gold takes limitop comparison returns string
    local trigger t = Acting(function NoteGold)
    call TriggerRegisterPlayerStateEvent(t, Player(0), PLAYER_STATE_RESOURCE_GOLD, comparison, 2)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 5)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 2)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 2)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 3)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 2)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 4)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, -1)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 0)
    call DestroyTrigger(t)
    return TakeLog()
endfunction

function test_a_player_state_fires_when_it_changes takes nothing returns nothing
    call TestEqualString(Gold(LESS_THAN), "0 1 1 0 0")
    call TestEqualString(Gold(LESS_THAN_OR_EQUAL), "0 1 2 2 1 0 0")
    call TestEqualString(Gold(EQUAL), "2 2")
    call TestEqualString(Gold(GREATER_THAN_OR_EQUAL), "5 2 3 2 4")
    call TestEqualString(Gold(GREATER_THAN), "5 3 4")
    call TestEqualString(Gold(NOT_EQUAL), "5 0 1 3 1 0 4 0")
endfunction

function test_a_player_state_event_is_of_one_player_and_state takes nothing returns nothing
    call TriggerRegisterPlayerEvent(Acting(function A), Player(0), EVENT_PLAYER_STATE_LIMIT)
    call TriggerRegisterPlayerStateEvent(Acting(function B), Player(1), PLAYER_STATE_RESOURCE_LUMBER, GREATER_THAN, 0)
    call TriggerRegisterPlayerStateEvent(Acting(function NoteEventId), Player(0), PLAYER_STATE_RESOURCE_LUMBER, GREATER_THAN, 10.5)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 50)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 10)
    call ExpectLog("")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 11)
    call ExpectLog("11")
    call TestEqualInt(GetHandleId(GetEventPlayerState()), 0)
endfunction

function NoteHour takes nothing returns nothing
    call Note(R2SW(GetFloatGameState(GAME_STATE_TIME_OF_DAY), 0, 1))
endfunction

function Hours takes limitop comparison returns string
    local trigger t = Acting(function NoteHour)
    call SetTimeOfDay(0)
    call TriggerRegisterGameStateEvent(t, GAME_STATE_TIME_OF_DAY, comparison, 12)
    call SetTimeOfDay(20)
    call SetTimeOfDay(10)
    call SetTimeOfDay(11)
    call SetTimeOfDay(12)
    call SetTimeOfDay(12)
    call SetTimeOfDay(13)
    call SetTimeOfDay(12)
    call SetTimeOfDay(11)
    call SetTimeOfDay(10)
    call SetTimeOfDay(14)
    call SetTimeOfDay(11.5)
    call SetTimeOfDay(12.5)
    call SetTimeOfDay(11.5)
    call DestroyTrigger(t)
    return TakeLog()
endfunction

function test_setting_the_time_of_day_fires_on_crossing takes nothing returns nothing
    call SuspendTimeOfDay(true)
    call TestEqualString(Hours(LESS_THAN), "10.0 12.0 11.5 11.5")
    call TestEqualString(Hours(LESS_THAN_OR_EQUAL), "10.0 12.0 11.5 11.5")
    call TestEqualString(Hours(EQUAL), "12.0 12.0")
    call TestEqualString(Hours(GREATER_THAN_OR_EQUAL), "20.0 12.0 13.0 14.0 12.5")
    call TestEqualString(Hours(GREATER_THAN), "20.0 12.0 13.0 14.0 12.5")
    call TestEqualString(Hours(NOT_EQUAL), "")
    call TriggerRegisterGameStateEvent(Acting(function NoteEventId), GAME_STATE_TIME_OF_DAY, EQUAL, 6)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 6)
    call ExpectLog("3")
endfunction

function NoteNoon takes nothing returns nothing
    call Note(R2SW(Now(), 0, 1) + "@" + R2SW(GetTimeOfDay(), 0, 2))
endfunction

function WatchNoon takes nothing returns nothing
    call TriggerRegisterGameStateEvent(Acting(function A), GAME_STATE_TIME_OF_DAY, LESS_THAN, 12)
    call TriggerRegisterGameStateEvent(Acting(function B), GAME_STATE_TIME_OF_DAY, EQUAL, 12)
    call TriggerRegisterGameStateEvent(Acting(function C), GAME_STATE_TIME_OF_DAY, GREATER_THAN, 12)
endfunction

function test_the_day_passes_noon takes nothing returns nothing
    call SetTimeOfDay(11.9)
    call StartClock()
    call TriggerRegisterGameStateEvent(Acting(function NoteNoon), GAME_STATE_TIME_OF_DAY, GREATER_THAN_OR_EQUAL, 12)
    call TriggerSleepAction(2.5)
    call ExpectLog("2.0@12.00")
endfunction

function test_the_day_passes_noon_backward takes nothing returns nothing
    call SetTimeOfDayScale(-1)
    call SetTimeOfDay(12.1)
    call StartClock()
    call TriggerRegisterGameStateEvent(Acting(function NoteNoon), GAME_STATE_TIME_OF_DAY, LESS_THAN, 12)
    call TriggerSleepAction(2.5)
    call ExpectLog("2.0@12.00")
endfunction

function test_an_hour_that_is_set_fires_again_in_the_next_frame takes nothing returns nothing
    call SuspendTimeOfDay(true)
    call SetTimeOfDay(11.9)
    call WatchNoon()
    call SetTimeOfDay(12)
    call ExpectLog("b c")
    call TriggerSleepAction(2.5)
    call ExpectLog("a b c")
    call SetTimeOfDay(13)
    call ExpectLog("")
    call TriggerSleepAction(2.5)
    call SuspendTimeOfDay(false)
    call SetTimeOfDay(12)
    set log = ""
    call TriggerSleepAction(2.5)
    call ExpectLog("b c")
endfunction

function test_leaving_noon_fires_nothing_later takes nothing returns nothing
    call SuspendTimeOfDay(true)
    call SetTimeOfDay(12)
    call TriggerSleepAction(1)
    call WatchNoon()
    call SetTimeOfDay(13)
    set log = ""
    call TriggerSleepAction(2.5)
    call ExpectLog("")
endfunction

// Not reproduced x2 (events): the events of one hour fire in an order that changes from one crossing to the next; no rule is known.

function NoteChange takes nothing returns nothing
    if GetTriggerPlayer() == null then
        call Note("changed:" + EventId())
    endif
endfunction

function test_alliances takes nothing returns nothing
    call TriggerRegisterPlayerAllianceChange(Acting(function NoteEventId), Player(0), ALLIANCE_PASSIVE)
    call TriggerRegisterPlayerAllianceChange(Acting(function B), Player(1), ALLIANCE_PASSIVE)
    call TriggerRegisterPlayerAllianceChange(Acting(function C), Player(0), ALLIANCE_SHARED_VISION)
    call TriggerRegisterPlayerEvent(Acting(function NoteChange), Player(0), EVENT_PLAYER_ALLIANCE_CHANGED)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call ExpectLog("changed:12 12")
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call ExpectLog("")
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, false)
    call ExpectLog("changed:12 12")
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_PASSIVE, true)
    call ExpectLog("b")
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_CONTROL, true)
    call ExpectLog("c")
    call SetPlayerAlliance(Player(0), Player(0), ALLIANCE_PASSIVE, false)
    call ExpectLog("")
    call TestAssert(GetPlayerAlliance(Player(0), Player(0), ALLIANCE_PASSIVE), "at war with itself")
endfunction
