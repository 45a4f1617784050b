// A map with the same objects and strings as that of the probes. Its war3map.j lists them.
// Probes: data data-objects

function test_names takes nothing returns nothing
    call TestEqualString(GetObjectName('hfoo'), "Probe Footman")
    call TestEqualString(GetObjectName('hkni'), "Skin Knight")
    call TestEqualString(GetObjectName('h000'), "Footman")
endfunction

function test_the_levels_of_upgrades takes nothing returns nothing
    call TestEqualInt(GetPlayerTechMaxAllowed(Player(0), 'Rhme'), 5)
    call TestEqualInt(GetPlayerTechMaxAllowed(Player(0), 'R000'), 3)
    call TestEqualInt(GetPlayerTechMaxAllowed(Player(0), 'Rhar'), 3)
    call AddPlayerTechResearched(Player(0), 'Rhme', 9)
    call AddPlayerTechResearched(Player(0), 'R000', 9)
    call AddPlayerTechResearched(Player(0), 'Rhar', 9)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'Rhme', true), 5)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'R000', true), 3)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'Rhar', true), 3)
endfunction

function test_trigger_strings takes nothing returns nothing
    call TestEqualString(GetLocalizedString("TRIGSTR_001"), "Probe Alpha")
    call TestEqualString(GetLocalizedString("TRIGSTR_1"), "Probe Alpha")
    call TestEqualString(GetLocalizedString("TRIGSTR_0001"), "Probe Alpha")
    call TestEqualString(GetLocalizedString("TRIGSTR_001 "), "Probe Alpha")
    call TestEqualString(GetLocalizedString("TRIGSTR_004"), "Fourth string")
    call SetPlayerName(Player(5), "TRIGSTR_002")
    call TestEqualString(GetPlayerName(Player(5)), "The Horde")
    call TestEqualInt(StringLength("TRIGSTR_001"), 11)
    call TestEqualString(StringCase("TRIGSTR_001", false), "probe alpha")
endfunction

function test_pierce_against_heavy_armour takes nothing returns nothing
    local unit u = Make('hfoo')
    call UnitDamageTarget(Make('hfoo'), u, 100, false, false, ATTACK_TYPE_PIERCE, DAMAGE_TYPE_NORMAL, WEAPON_TYPE_WHOKNOWS)
    call TestEqualReal(420 - GetWidgetLife(u), 89.29, 0.005)
endfunction
