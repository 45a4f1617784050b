// Works puppet.ai for Player(1), whose hall is at (-3000, 0). Player(0) is its enemy.

globals
    player AI = Player(1)
    player FOE = Player(0)
    player CREEPS = Player(PLAYER_NEUTRAL_AGGRESSIVE)
    unit hall = null
    unit array troop
    integer troops = 0
    integer named = 0
    integer orders = 0
endglobals

// A unit's custom value is the name by which the two scripts speak of it.
function Make takes player owner, integer kind, real x, real y returns unit
    local unit u = CreateUnit(owner, kind, x, y, 0)
    set named = named + 1
    call SetUnitUserData(u, named)
    return u
endfunction

function Name takes unit u returns integer
    return GetUnitUserData(u)
endfunction

// Makes troops that the captains may have.
function Raise takes integer count, integer kind returns nothing
    loop
        exitwhen count == 0
        set troop[troops] = Make(AI, kind, -2400, 0)
        call RecycleGuardPosition(troop[troops])
        set troops = troops + 1
        set count = count - 1
    endloop
endfunction

function AskOf takes player who, integer verb, integer a, integer b returns integer
    call CommandAI(who, a, b)
    call CommandAI(who, verb, 0)
    call TriggerSleepAction(0.1)
    return GetPlayerState(who, PLAYER_STATE_RESOURCE_LUMBER)
endfunction

function Ask takes integer verb, integer a, integer b returns integer
    return AskOf(AI, verb, a, b)
endfunction

function Is takes integer verb returns boolean
    return Ask(verb, 1, 0) == 1
endfunction

function Tell takes integer verb returns nothing
    call Ask(verb, 0, 0)
endfunction

function Await takes integer verb, integer seconds, string what returns nothing
    loop
        exitwhen Is(verb)
        call TestAssert(seconds > 0, what)
        call TriggerSleepAction(0.9)
        set seconds = seconds - 1
    endloop
endfunction

function AwaitDeath takes unit u, integer seconds returns nothing
    loop
        exitwhen IsUnitType(u, UNIT_TYPE_DEAD)
        call TestAssert(seconds > 0, GetUnitName(u) + " dies")
        call TriggerSleepAction(1)
        set seconds = seconds - 1
    endloop
endfunction

// Makes a building that falls at the first blow.
function Hut takes real x, real y returns unit
    local unit u = Make(FOE, 'hhou', x, y)
    call SetWidgetLife(u, 1)
    return u
endfunction

function Near takes unit u, real x, real y, real range returns boolean
    return IsUnitInRangeXY(u, x, y, range)
endfunction

// Cuts the map in two from north to south.
function Chasm takes real x returns nothing
    local real y = -8176
    loop
        exitwhen y > 8192
        call SetTerrainPathable(x, y, PATHING_TYPE_WALKABILITY, false)
        set y = y + 32
    endloop
endfunction

// Floods the map from north to south.
function Strait takes real west, real east returns nothing
    local real y
    loop
        exitwhen west > east
        call Chasm(west)
        set y = -8176
        loop
            exitwhen y > 8192
            call SetTerrainPathable(west, y, PATHING_TYPE_FLOATABILITY, true)
            set y = y + 32
        endloop
        // A rest keeps the thread under the op limit.
        call TriggerSleepAction(0)
        set west = west + 32
    endloop
endfunction

function CountOrder takes nothing returns nothing
    set orders = orders + 1
endfunction

function OnOrder takes code action returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, AI, EVENT_PLAYER_UNIT_ISSUED_POINT_ORDER, null)
    call TriggerAddAction(t, action)
endfunction

function Start takes nothing returns nothing
    set hall = Make(AI, 'htow', -3000, 0)
    call StartCampaignAI(AI, "puppet.ai")
    call TriggerSleepAction(0.1)
endfunction

// Starts with an attack group.
function StartWith takes integer count, integer kind returns nothing
    call Raise(count, kind)
    call Start()
    call TestEqualInt(Ask('adda', count, kind), 1)
endfunction
