// A tiny map script: a player types -buy to get a potion, and earns gold every ten seconds.
// It has a bug that its tests miss. docs/testing.md walks through finding it.

globals
    constant integer PRICE = 100
    constant integer INCOME = 25
    integer array potions
endglobals

function Gold takes player who returns integer
    return GetPlayerState(who, PLAYER_STATE_RESOURCE_GOLD)
endfunction

function SetGold takes player who, integer gold returns nothing
    call SetPlayerState(who, PLAYER_STATE_RESOURCE_GOLD, gold)
endfunction

function Buy takes nothing returns nothing
    local player buyer = GetTriggerPlayer()
    if Gold(buyer) > PRICE then
        call SetGold(buyer, Gold(buyer) - PRICE)
        set potions[GetPlayerId(buyer)] = potions[GetPlayerId(buyer)] + 1
        call DisplayTextToPlayer(buyer, 0, 0, "You bought a potion.")
    else
        call DisplayTextToPlayer(buyer, 0, 0, "Not enough gold.")
    endif
endfunction

function PayIncome takes nothing returns nothing
    call SetGold(Player(0), Gold(Player(0)) + INCOME)
endfunction

function main takes nothing returns nothing
    local trigger buying = CreateTrigger()
    call TriggerRegisterPlayerChatEvent(buying, Player(0), "-buy", true)
    call TriggerAddAction(buying, function Buy)
    call TimerStart(CreateTimer(), 10, true, function PayIncome)
    call SetGold(Player(0), 150)
endfunction
