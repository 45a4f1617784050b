// Whom the bot plays, and the one help that it can have. Nothing else in the bot does what a player
// cannot.

globals
    constant real bot_DEALT = 20
    constant real bot_TAKEN = 0.01
    // Gold and lumber are added in these steps, and no further than the limit.
    constant integer bot_ALLOWANCE = 25
    constant integer bot_MOST_ALLOWED = 20000

    player bot_player = null
    // The players who are strong, or null if none has been.
    force bot_strong = null
    boolean bot_inCinematic = false
endglobals

// The player whom the bot plays: the first user, unless BotPlayAs has named another.
function BotPlayer takes nothing returns player
    local integer slot = 0
    loop
        exitwhen bot_player != null
        if slot > PLAYER_NEUTRAL_PASSIVE then
            set bot_player = Player(0)
        elseif GetPlayerController(Player(slot)) == MAP_CONTROL_USER and GetPlayerSlotState(Player(slot)) == PLAYER_SLOT_STATE_PLAYING then
            set bot_player = Player(slot)
        endif
        set slot = slot + 1
    endloop
    return bot_player
endfunction

function bot_IsStrong takes nothing returns boolean
    return bot_strong != null and IsPlayerInForce(BotPlayer(), bot_strong)
endfunction

// A cinematic's fights go as they were staged, except that the bot may have left a hero where no
// player would dare to.
function bot_Strengthen takes nothing returns nothing
    if bot_inCinematic then
        call TestSetStrength(GetEnumPlayer(), 1, 1, bot_TAKEN)
    else
        call TestSetStrength(GetEnumPlayer(), bot_DEALT, bot_TAKEN, bot_TAKEN)
    endif
endfunction

function bot_NoteCinematic takes nothing returns nothing
    if bot_inCinematic == TestHasControl() then
        set bot_inCinematic = not bot_inCinematic
        if bot_strong != null then
            call ForForce(bot_strong, function bot_Strengthen)
        endif
    endif
endfunction

// Makes another player strong, or ordinary again: an ally who must be kept alive.
function BotSetAllyStrong takes player ally, boolean isStrong returns nothing
    if bot_strong == null then
        set bot_strong = CreateForce()
    endif
    if isStrong then
        call TestAssert(ally == BotPlayer() or IsPlayerAlly(ally, BotPlayer()), GetPlayerName(ally) + " is no ally of " + GetPlayerName(BotPlayer()))
        call ForceAddPlayer(bot_strong, ally)
        set bot_inCinematic = not TestHasControl()
        call ForForce(bot_strong, function bot_Strengthen)
    else
        call ForceRemovePlayer(bot_strong, ally)
        call TestSetStrength(ally, 1, 1, 1)
    endif
endfunction

function BotSetStrong takes boolean isStrong returns nothing
    call BotSetAllyStrong(BotPlayer(), isStrong)
endfunction

// For a quick defeat: the player's units take as much more damage as a strong player's deal.
function BotWeaken takes nothing returns nothing
    call BotSetStrong(false)
    call TestSetStrength(bot_player, 1, bot_DEALT, bot_DEALT)
endfunction

function bot_Raise takes playerstate resource, integer amount returns nothing
    if GetPlayerState(bot_player, resource) < amount then
        call SetPlayerState(bot_player, resource, amount)
    endif
endfunction

// Raises a strong player's gold and lumber to these amounts, for a price that a trigger asks.
function BotTopUp takes integer gold, integer lumber returns nothing
    call TestAssert(bot_IsStrong(), "only a strong player is topped up: call BotSetStrong(true)")
    call bot_Raise(PLAYER_STATE_RESOURCE_GOLD, gold)
    call bot_Raise(PLAYER_STATE_RESOURCE_LUMBER, lumber)
endfunction

// Whether an order that was just refused is worth giving again, because a strong player has been
// given some of what it lacked. No more is given, so a quest to gather a sum is still to be played.
function bot_Pays takes nothing returns boolean
    local playerstate lacking = PLAYER_STATE_RESOURCE_GOLD
    if TestLastRefusal() == "Nolumber" then
        set lacking = PLAYER_STATE_RESOURCE_LUMBER
    elseif TestLastRefusal() != "Nogold" then
        return false
    endif
    if not bot_IsStrong() or GetPlayerState(bot_player, lacking) >= bot_MOST_ALLOWED then
        return false
    endif
    call bot_Raise(lacking, GetPlayerState(bot_player, lacking) + bot_ALLOWANCE)
    return true
endfunction
