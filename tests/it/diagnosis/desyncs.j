// Each `desync_NAME` has a fault: `// call NAME: WORDS` marks the line that parts the machines, and
// `// cause NAME` the read that leads there. Each `clean_NAME` must raise no alarm. A chat message
// names the one to run.
globals
    unit array hero
    boolean isHost = false
    gamecache cache = null
    hashtable table = InitHashtable()
    trigger spare = CreateTrigger()
    sound voice = null
    integer heard = 0
endglobals

function Pay takes integer gold returns nothing
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, gold) // call branches: `states.Gold` of player 0
endfunction

function Nothing takes nothing returns nothing
endfunction

function desync_fog takes nothing returns nothing
    local player viewer = GetLocalPlayer() // cause fog
    local fogmodifier lamp = CreateFogModifierRadius(viewer, FOG_OF_WAR_MASKED, 0, 0, 500, true, false)
    call FogModifierStart(lamp) // call fog: fog
endfunction

function desync_handle takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then // cause handle
        call SetPlayerName(Player(0), "harmless")
        call CreateTrigger() // call handle: makes a handle (trigger)
    endif
endfunction

function desync_army takes nothing returns nothing
    if GetLocalPlayer() == Player(2) then // cause army
        call CreateUnit(Player(0), 'hfoo', 0, 0, 0) // call army: makes a unit (hfoo)
    endif
endfunction

function desync_dice takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then // cause dice
        call GetRandomInt(1, 6) // call dice: draws a random number
    endif
    call GetRandomInt(1, 6)
endfunction

function desync_point takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then // cause point
        call RemoveLocation(Location(0, 0)) // call point: makes a handle (location)
    endif
endfunction

function desync_life takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then // cause life
        call SetPlayerTeam(Player(0), GetPlayerTeam(Player(0)))
        call SetWidgetLife(hero[0], 50) // call life: `vitals.life.amount` of a unit (hfoo)
    endif
endfunction

function desync_wait takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then // cause wait
        call TriggerSleepAction(1) // call wait: starts a wait
    endif
endfunction

function desync_timer takes nothing returns nothing
    local timer t = CreateTimer()
    if GetLocalPlayer() == Player(0) then // cause timer
        call TimerStart(t, 30, false, function Nothing) // call timer: starts a timer that ends at 31s
    endif
endfunction

function desync_switch takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then // cause switch
        call DisableTrigger(spare) // call switch: disables a trigger
    endif
endfunction

function desync_branches takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then // cause branches
        call Pay(1)
    else
        call Pay(2)
    endif
endfunction

// The cause is long past, goes through a table, and harmless reads come after it.
function desync_late takes nothing returns nothing
    set isHost = GetLocalPlayer() == Player(0) // cause late
    call SaveBoolean(table, 0, 0, isHost)
    call TriggerSleepAction(3)
    call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, "one")
    call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, "two")
    if not LoadBoolean(table, 0, 0) then
        call KillUnit(hero[0]) // call late: a unit (hfoo)
    endif
endfunction

function desync_camera takes nothing returns nothing
    local real x = GetCameraTargetPositionX() // cause camera
    call SetUnitX(hero[0], x) // call camera: `place.at
endfunction

function desync_ground takes nothing returns nothing
    local real z = GetLocationZ(Location(0, 0)) // cause ground
    call SetWidgetLife(hero[0], 100 + z) // call ground: `vitals.life.amount`
endfunction

function desync_language takes nothing returns nothing
    if GetLocalizedString("GAMEOVER_OK") == "OK" then // cause language
        call RemoveUnit(hero[0]) // call language: removes a unit
    endif
endfunction

function desync_selection takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then
        call SelectUnit(hero[0], true)
    endif
    if IsUnitSelected(hero[0], Player(0)) then // cause selection
        call CreateGroup() // call selection: makes a handle (group)
    endif
endfunction

function desync_unsent takes nothing returns nothing
    call StoreInteger(cache, "m", "k", GetPlayerId(GetLocalPlayer())) // cause unsent
    call TriggerSyncReady()
    call SetUnitMoveSpeed(hero[0], 200 + GetStoredInteger(cache, "m", "k")) // call unsent: a unit (hfoo)
endfunction

function desync_order takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then // cause order
        call IssuePointOrder(hero[1], "move", 0, 0) // call order: the orders of a unit (hfoo)
    endif
endfunction

// More harmless calls come first than are looked into at once.
function desync_buried takes nothing returns nothing
    local integer i = 0
    if GetLocalPlayer() == Player(1) then // cause buried
        loop
            exitwhen i == 40
            call SetPlayerTeam(Player(0), GetPlayerTeam(Player(0)))
            set i = i + 1
        endloop
        call KillUnit(hero[0]) // call buried: a unit (hfoo)
    endif
endfunction

function desync_name takes nothing returns nothing
    if GetUnitName(hero[0]) == "Footman" then // cause name
        call RemoveUnit(hero[0]) // call name: removes a unit
    endif
endfunction

function desync_speech takes nothing returns nothing
    local real length = GetSoundDuration(voice) * 0.001 // cause speech
    call TriggerSleepAction(length) // call speech: starts a wait
endfunction

function desync_window takes nothing returns nothing
    if BlzIsLocalClientActive() then // cause window
        call PauseUnit(hero[0], true) // call window: a unit (hfoo)
    endif
endfunction

// What the map itself has set is the same in every language.
function clean_own_names takes nothing returns nothing
    call BlzSetUnitName(hero[0], "Guard")
    call SetSoundDuration(voice, 1500)
    call Pay(StringLength(GetUnitName(hero[0])) + GetSoundDuration(voice))
    call SaveInteger(table, StringHash(GetUnitName(hero[1])), 0, 7)
    call Pay(LoadInteger(table, StringHash(GetObjectName('hfoo')), 0))
endfunction

// A scenario acts on every machine alike, whatever each has on its screen.
function clean_scenario takes nothing returns nothing
    local dialog menu = DialogCreate()
    call DialogAddButton(menu, GetLocalizedString("GAMEOVER_OK"), 0)
    call DialogDisplay(Player(1), menu, true)
    call TestAssert(TestClickDialogButton(Player(1), "OK"), "clicked")
    if GetLocalPlayer() == Player(0) then
        call DisplayTextToPlayer(Player(0), 0, 0, "only here")
    else
        call EnableUserControl(false)
    endif
    call TestAssert(TestWasShown(Player(0), "only here"), "shown")
    call TestAssert(TestPointOrder(Player(1), hero[1], "move", 0, 0), "accepted")
endfunction

function clean_presentation takes nothing returns nothing
    local string model = ""
    local integer alpha = 0
    local texttag tag = null
    if GetLocalPlayer() == Player(1) then
        set model = "Abilities\\" + I2S(GetHandleId(Player(7))) + ".mdl"
        set alpha = 255
        set tag = CreateTextTag()
        call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, "for " + GetPlayerName(Player(1)))
        call PanCameraTo(GetCameraTargetPositionX() + 100, 0)
        call StartSound(voice)
        call SetPlayerName(Player(0), "enemy")
        call SetPlayerColor(Player(0), PLAYER_COLOR_GREEN)
        call BlzSetUnitName(hero[0], "yours")
        call SetUnitUserData(hero[0], 7)
        call SaveStr(table, 1, 1, model)
    endif
    call DestroyEffect(AddSpecialEffect(model, 0, 0))
    call CreateTrackable(model, 0, 0, 0)
    call SetUnitVertexColor(hero[0], 255, 255, 255, alpha)
    call SetUnitFlyHeight(hero[0], 300 - GetLocationZ(Location(0, 0)), 0)
    call CreateTimer()
endfunction

function clean_same_either_way takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then
        call SetWidgetLife(hero[0], 50)
        call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 9)
    else
        call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 9)
        call SetWidgetLife(hero[0], 50)
    endif
endfunction

function Receive takes nothing returns nothing
    set heard = heard + S2I(BlzGetTriggerSyncData())
    call Pay(heard)
endfunction

function clean_sync_data takes nothing returns nothing
    call BlzTriggerRegisterPlayerSyncEvent(spare, Player(1), "n", false)
    call BlzTriggerRegisterPlayerSyncEvent(spare, Player(2), "n", false)
    call TriggerAddAction(spare, function Receive)
    call BlzSendSyncData("n", I2S(10 * GetPlayerId(GetLocalPlayer())))
    call TriggerSleepAction(1)
    call TestEqualInt(heard, 30)
endfunction

function clean_sync_cache takes nothing returns nothing
    call StoreInteger(cache, "m", "k", GetPlayerId(GetLocalPlayer()))
    call TriggerSyncStart()
    if GetLocalPlayer() == Player(2) then
        call SyncStoredInteger(cache, "m", "k")
    endif
    call TriggerSyncReady()
    call Pay(GetStoredInteger(cache, "m", "k"))
    call TestEqualInt(GetStoredInteger(cache, "m", "k"), 2)
endfunction

function Selected takes nothing returns nothing
    call SetWidgetLife(GetTriggerUnit(), 99)
endfunction

function clean_selection takes nothing returns nothing
    local group g = CreateGroup()
    call TriggerRegisterPlayerUnitEvent(spare, Player(1), EVENT_PLAYER_UNIT_SELECTED, null)
    call TriggerAddAction(spare, function Selected)
    if GetLocalPlayer() == Player(1) then
        call SelectUnit(hero[1], true)
    endif
    call GroupEnumUnitsSelected(g, Player(1), null)
    call KillUnit(FirstOfGroup(g))
    call TriggerSleepAction(0.5)
    call GroupEnumUnitsSelected(g, Player(1), null)
    call TestAssert(FirstOfGroup(g) == hero[1] and GetWidgetLife(hero[1]) < 100, "all have heard")
endfunction

function clean_sound takes nothing returns nothing
    if GetLocalPlayer() == Player(1) then
        call StartSound(voice)
    endif
    call TriggerSleepAction(0.5)
    call TriggerWaitForSound(voice, 0)
    call Pay(5)
endfunction

function clean_leaving takes nothing returns nothing
    if GetLocalPlayer() == Player(0) then
        call EndGame(true)
    endif
    call TriggerSleepAction(1)
    call Pay(5)
endfunction

function Choose takes nothing returns nothing
    call ExecuteFunc(GetEventPlayerChatString())
endfunction

function main takes nothing returns nothing
    local trigger chat = CreateTrigger()
    call TriggerRegisterPlayerChatEvent(chat, Player(0), "", false)
    call TriggerAddAction(chat, function Choose)
    set hero[0] = CreateUnit(Player(0), 'hfoo', -3000, 0, 0)
    set hero[1] = CreateUnit(Player(1), 'hfoo', 3000, 0, 0)
    set cache = InitGameCache("sync")
    set voice = CreateSound("voice.wav", false, false, false, 0, 0, "")
endfunction
