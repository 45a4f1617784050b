// How a move passes time, and how it fails. A move calls bot_Begin, and then bot_Turn until the game
// shows that it has been made.

globals
    constant integer bot_VICTORY = 0
    constant integer bot_DEFEAT = 1

    integer bot_patience = 300
    boolean bot_skips = false
    boolean bot_narrates = false
    // What the move tries, as in "could not ...", and for how many turns it has.
    string bot_move = null
    integer bot_spent = 0
    integer bot_watched = 0
endglobals

// How long a move may take, in seconds. Cinematics do not count.
function BotSetPatience takes integer seconds returns nothing
    set bot_patience = seconds
endfunction

// Whether to press Escape during cinematics.
function BotSkipCinematics takes boolean skips returns nothing
    set bot_skips = skips
endfunction

// Whether to show each move as a text when it begins.
function BotNarrate takes boolean narrates returns nothing
    set bot_narrates = narrates
endfunction

function bot_Result takes nothing returns integer
    return GetPlayerState(BotPlayer(), PLAYER_STATE_GAME_RESULT)
endfunction

function bot_HasWon takes nothing returns boolean
    return bot_Result() == bot_VICTORY
endfunction

// Words

function bot_Point takes real x, real y returns string
    return "(" + I2S(R2I(x)) + ", " + I2S(R2I(y)) + ")"
endfunction

function bot_Place takes widget w returns string
    return bot_Point(GetWidgetX(w), GetWidgetY(w))
endfunction

function bot_Unit takes unit u returns string
    if u == null or GetUnitTypeId(u) == 0 then
        return "a unit that does not exist"
    endif
    return GetUnitName(u) + " at " + bot_Place(u)
endfunction

function bot_Kind takes integer kind returns string
    local string name = GetObjectName(kind)
    if name == null or name == "" then
        return "the type " + I2S(kind)
    endif
    return name
endfunction

function bot_Doing takes unit u returns string
    local integer order = GetUnitCurrentOrder(u)
    if not bot_Lives(u) then
        return bot_Unit(u) + ", dead"
    elseif order == 0 then
        return bot_Unit(u) + ", idle"
    elseif OrderId2String(order) == null then
        return bot_Unit(u) + ", with the order " + I2S(order)
    endif
    return bot_Unit(u) + ", with the order \"" + OrderId2String(order) + "\""
endfunction

function bot_Whereabouts takes nothing returns string
    local unit u = bot_envoy
    local string text
    if u != null then
        set text = "on the errand: " + bot_Doing(u)
    elseif bot_hasGoal and bot_foremost != null then
        set u = bot_foremost
        set text = "the army: " + I2S(bot_arrived) + " of " + I2S(bot_soldiers) + " at " + bot_Point(bot_goalX, bot_goalY) + "; the nearest is " + bot_Doing(u)
    else
        set u = bot_Leader()
        if u == null then
            return "the army: " + GetPlayerName(bot_player) + " has no units"
        endif
        set text = "the army: led by " + bot_Doing(u)
    endif
    if bot_ThreatNear(GetUnitX(u), GetUnitY(u)) != null then
        set text = text + "\n    an enemy beside it: " + bot_Unit(bot_found)
    endif
    return text
endfunction

function bot_Fail takes string cause returns nothing
    local string text = "could not " + bot_move + ": " + cause + "\n    " + bot_Whereabouts()
    if bot_quarry != null then
        set text = text + "\n    the target: at " + bot_Place(bot_quarry) + ", with " + I2S(R2I(GetWidgetLife(bot_quarry))) + " life"
    endif
    if bot_refusal != null then
        set text = text + "\n    the last order that was refused: " + bot_refusal
    endif
    call TestFail(text)
endfunction

// Turns

function bot_Begin takes string move returns nothing
    call bot_Prepare()
    set bot_move = move
    set bot_spent = 0
    set bot_watched = 0
    set bot_refusal = null
    set bot_envoy = null
    if bot_narrates then
        call DisplayTextToPlayer(bot_player, 0, 0, "bot, turn " + I2S(bot_turn) + ": " + move)
    endif
endfunction

function bot_CheckGame takes nothing returns nothing
    local string dialogText = ""
    if TestDialogCount(bot_player) > 0 then
        set dialogText = ", with the dialog \"" + TestDialogMessage(bot_player) + "\""
    endif
    if bot_HasWon() then
        call bot_Fail("the player has won" + dialogText)
    elseif bot_Result() == bot_DEFEAT then
        call bot_Fail("the player has lost" + dialogText)
    elseif TestHasGameEnded() then
        call bot_Fail("the game has ended")
    elseif dialogText != "" then
        call bot_Fail("the map waits for a click" + dialogText)
    elseif bot_spent >= bot_patience then
        call bot_Fail("gave up after " + I2S(bot_patience) + " s")
    elseif bot_watched >= 1800 and bot_watched >= bot_patience then
        call bot_Fail("user control has been off for " + I2S(bot_watched) + " s")
    endif
endfunction

// Plays for a second.
function bot_Turn takes nothing returns nothing
    call bot_CheckGame()
    call bot_NoteCinematic()
    if bot_inCinematic then
        set bot_watched = bot_watched + 1
        // The cinematic may stop the army, or put it elsewhere.
        call bot_Rouse()
        set bot_arrived = 0
        if bot_skips then
            call TestPressEscape(bot_player)
        endif
    else
        set bot_spent = bot_spent + 1
        if bot_hasGoal then
            call bot_CommandArmy()
        endif
    endif
    call TriggerSleepAction(1)
    set bot_turn = bot_turn + 1
    call bot_NoteCinematic()
endfunction

// Begins a move of one unit, which must be alive for it.
function bot_BeginErrand takes unit who, string move returns nothing
    call bot_Begin(move)
    set bot_envoy = who
    if not bot_Lives(who) then
        call bot_Fail("the unit is dead, or does not exist")
    endif
endfunction

function bot_ErrandTurn takes nothing returns nothing
    if not bot_Lives(bot_envoy) and bot_Result() != bot_DEFEAT then
        call bot_Fail("the unit has died")
    endif
    call bot_Turn()
endfunction

function bot_EndErrand takes nothing returns nothing
    call GroupRemoveUnit(bot_sent, bot_envoy)
    set bot_envoy = null
endfunction
