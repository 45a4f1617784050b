// Player(1) is the computer. A test sets the stage, and the function of the same name in one of the
// scripts under game/Scripts plays the computer's part and asserts what it sees.

globals
    player AI = Player(1)
endglobals

function Make takes integer kind, real x, real y returns unit
    return CreateUnit(AI, kind, x, y, 270)
endfunction

function MakeSome takes integer count, integer kind, real x, real y returns nothing
    loop
        exitwhen count == 0
        call Make(kind, x, y)
        set count = count - 1
    endloop
endfunction

function Mine takes real x, real y, integer gold returns unit
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', x, y, 270)
    call SetResourceAmount(mine, gold)
    return mine
endfunction

// A line of trees, from a place on in steps of 128.
function Trees takes integer count, real x, real y, integer east, integer north returns nothing
    loop
        exitwhen count == 0
        set count = count - 1
        call CreateDestructable('LTlt', x + 128 * east * count, y + 128 * north * count, 270, 1, 0)
    endloop
endfunction

function Give takes integer gold, integer lumber returns nothing
    call SetPlayerState(AI, PLAYER_STATE_RESOURCE_GOLD, gold)
    call SetPlayerState(AI, PLAYER_STATE_RESOURCE_LUMBER, lumber)
endfunction

// A hall at the origin with five workers, a mine to the north and trees to the east.
function Base takes integer hall, integer worker returns unit
    call Mine(0, 768, 10000)
    call Trees(8, 960, -448, 0, 1)
    call MakeSome(5, worker, 0, 320)
    return Make(hall, 0, 0)
endfunction

function First takes integer kind returns unit
    return FirstOfGroup(GetUnitsOfPlayerAndTypeId(AI, kind))
endfunction

function Count takes integer kind returns integer
    return CountLivingPlayerUnitsOfTypeId(kind, AI)
endfunction

// The script learns its part from its player's name, and changes that when it has played it.
function Begin takes string script, string part returns nothing
    call SetPlayerName(AI, part)
    call StartCampaignAI(AI, script)
endfunction

function AwaitEnd takes nothing returns nothing
    loop
        exitwhen GetPlayerName(AI) == "done"
        call TriggerSleepAction(0.5)
    endloop
endfunction

function Play takes string part returns nothing
    call Begin("economy.ai", part)
    call AwaitEnd()
endfunction
