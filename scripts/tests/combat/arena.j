// What the tests of fighting share. Player 0 fights player 1, at noon for good.

globals
    timer clock = null
    string heard = ""
    // By a watched unit's custom value: its hits so far.
    integer watched = 0
    integer array hits
    real array firstHitAt
    real array lastHitAt
    real array lastRaw
    unit array lastSource
endglobals

function Now takes nothing returns real
    return TimerGetElapsed(clock)
endfunction

function Wait takes real seconds returns nothing
    call TriggerSleepAction(seconds)
endfunction

function On takes unit u, unitevent what, code action returns nothing
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, action)
    call TriggerRegisterUnitEvent(t, u, what)
endfunction

function Hear takes nothing returns nothing
    set heard = heard + I2S(GetHandleId(GetTriggerEventId())) + " "
endfunction

function CountHit takes nothing returns nothing
    local integer n = GetUnitUserData(GetTriggerUnit())
    if hits[n] == 0 then
        set firstHitAt[n] = Now()
    endif
    set hits[n] = hits[n] + 1
    set lastHitAt[n] = Now()
    set lastRaw[n] = GetEventDamage()
    set lastSource[n] = GetEventDamageSource()
endfunction

function Hits takes unit u returns integer
    return hits[GetUnitUserData(u)]
endfunction

function LastRaw takes unit u returns real
    return lastRaw[GetUnitUserData(u)]
endfunction

// A unit whose hits are counted.
function Make takes integer owner, integer kind, real x, real y returns unit
    local unit u
    if clock == null then
        set clock = CreateTimer()
        call TimerStart(clock, 1000, false, null)
        call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
        call SuspendTimeOfDay(true)
    endif
    set u = CreateUnit(Player(owner), kind, x, y, 0)
    set watched = watched + 1
    call SetUnitUserData(u, watched)
    call On(u, EVENT_UNIT_DAMAGING, function CountHit)
    return u
endfunction

function Toughen takes unit u returns unit
    call BlzSetUnitMaxHP(u, 50000)
    call SetWidgetLife(u, 50000)
    return u
endfunction

// An enemy that stands exactly there, and cannot fight back, run or die.
function Dummy takes integer kind, real x, real y returns unit
    local unit u = Toughen(Make(1, kind, x, y))
    call UnitRemoveAbility(u, 'Aatk')
    call UnitRemoveAbility(u, 'Amov')
    call SetUnitX(u, x)
    call SetUnitY(u, y)
    return u
endfunction

function Creep takes integer kind, real x, real y returns unit
    return Toughen(Make(PLAYER_NEUTRAL_AGGRESSIVE, kind, x, y))
endfunction

// Makes the first weapon's blows exactly 100.
function Steady takes unit u returns unit
    call BlzSetUnitBaseDamage(u, 99, 0)
    call BlzSetUnitDiceNumber(u, 1, 0)
    call BlzSetUnitDiceSides(u, 1, 0)
    return u
endfunction

// Deals 100 of a kind, and returns the life lost.
function Loss takes unit source, unit target, attacktype attack, damagetype damage returns real
    local real before = GetWidgetLife(target)
    call UnitDamageTarget(source, target, 100, false, false, attack, damage, null)
    return before - GetWidgetLife(target)
endfunction

function Slay takes unit source, unit target returns nothing
    call UnitDamageTarget(source, target, 1000000, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
endfunction

function Away takes unit u, real x, real y returns real
    return SquareRoot(Pow(GetUnitX(u) - x, 2) + Pow(GetUnitY(u) - y, 2))
endfunction

function AssertOrder takes unit u, string order returns nothing
    call TestEqualInt(GetUnitCurrentOrder(u), OrderId(order))
endfunction
