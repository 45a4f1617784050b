// What the tests of the computer's casting share, on top of the arena. Player 2 is the computer.

globals
    constant integer CPU = 2
    // The spells of watched units that have taken effect, and the last of them.
    integer casts = 0
    integer lastSpell = 0
    unit lastTarget = null
endglobals

function NoteCast takes nothing returns nothing
    set casts = casts + 1
    set lastSpell = GetSpellAbilityId()
    set lastTarget = GetSpellTargetUnit()
endfunction

// Gives a unit a spell and 1000 mana, and watches what it casts.
function Teach takes unit u, integer id returns unit
    call UnitAddAbility(u, id)
    call BlzSetUnitMaxMana(u, 1000)
    call SetUnitState(u, UNIT_STATE_MANA, 1000)
    call On(u, EVENT_UNIT_SPELL_EFFECT, function NoteCast)
    return u
endfunction

// A unit of the computer that cannot die.
function Own takes integer kind, real x, real y returns unit
    call SetPlayerController(Player(CPU), MAP_CONTROL_COMPUTER)
    return Toughen(Make(CPU, kind, x, y))
endfunction

// The computer's hero at the origin, with one spell.
function Mage takes integer id returns unit
    return Teach(Own('Hpal', 0, 0), id)
endfunction

function Wound takes unit u, real share returns unit
    call SetWidgetLife(u, share * GetUnitState(u, UNIT_STATE_MAX_LIFE))
    return u
endfunction

// An enemy that fights back and cannot die.
function Foe takes integer kind, real x, real y returns unit
    return Toughen(Make(1, kind, x, y))
endfunction

// Has an enemy from afar hit a unit.
function Prick takes unit u returns nothing
    call UnitDamageTarget(Dummy('hfoo', 3000, 3000), u, 1, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
endfunction

function AwaitCast takes integer id returns nothing
    local real until = Now() + 5
    loop
        exitwhen lastSpell == id
        call TestAssert(Now() < until, GetObjectName(id) + " is not cast")
        call Wait(0.1)
    endloop
    set lastSpell = 0
endfunction

function NoCasts takes nothing returns nothing
    local integer before = casts
    call Wait(3)
    call TestEqualInt(casts, before)
endfunction
