// Natives under a common.j of an earlier patch.

globals
    eventid heard = null
endglobals

function Hear takes nothing returns nothing
    set heard = GetTriggerEventId()
endfunction

function test_natives_bind_under_their_old_names_and_signatures takes nothing returns nothing
    local group g = CreateGroup()
    call GroupAddUnit(g, CreateUnit(Player(0), 'hfoo', 0, 0, 0))
    call TestEqualInt(CountUnitsInGroup(g), 1)
    call TestEqualInt(GetUnitMaxHP(FirstOfGroup(g)), 420)
    call TestAssert(not RequestExtraBooleanData(1, Player(0), "", "", false, 0, 0, 0), "no platform")
endfunction

function test_levels_and_weapons_count_from_one takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call TestEqualInt(BlzGetUnitBaseDamage(u, 1), 11)
    call TestAssert(BlzGetAbilityManaCost('AHbn', 1) > BlzGetAbilityManaCost('AHbn', 2), "ranks")
    call TestAssert(BlzGetAbilityManaCost('AHbn', 2) > BlzGetAbilityManaCost('AHbn', 3), "ranks")
endfunction

function test_events_have_their_old_numbers takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_CHANGE_OWNER)
    call TriggerAddAction(t, function Hear)
    call SetUnitOwner(CreateUnit(Player(0), 'hfoo', 0, 0, 0), Player(1), true)
    call TestEqualInt(GetHandleId(heard), 273)
endfunction

function test_what_is_filled_in_does_not_change_the_patch takes nothing returns nothing
    call TestEqualInt(bj_MAX_PLAYERS, 12)
endfunction
