// The base tables of patch 3.0, which a map with Forsaken Kingdom's data reads.
// Probes: data-sets-fk data-sets-melee data-sets-tft

function test_life takes nothing returns nothing
    call TestEqualInt(BlzGetUnitMaxHP(Make('oshm')), 350)
    call TestEqualInt(BlzGetUnitMaxHP(Make('ebsh')), 1000)
    call TestEqualInt(BlzGetUnitMaxHP(Make('fapo')), 400)
endfunction

function test_names takes nothing returns nothing
    call TestEqualString(GetObjectName('phea'), "Potion of Healing")
    call TestEqualString(GetObjectName('ckdk'), "|cffffff00Dungeon Key|r")
    call TestEqualString(GetObjectName('AHhb'), "Holy Light")
    call TestEqualString(GetObjectName('AA12'), "Item Hero Stat Bonus")
    call TestEqualString(GetObjectName('fapo'), "Apothecary")
    call TestEqualString(BlzGetAbilityTooltip('hfoo', 0), "Train Footman")
    call TestEqualInt(StringLength(BlzGetAbilityTooltip('Rhme', 0)), 29)
    call TestEqualString(BlzGetAbilityActivatedTooltip('AHds', 0), "Deactivate Divine Shield")
endfunction

function test_the_newest_objects_exist takes nothing returns nothing
    call TestEqualString(GetItemName(CreateItem('ckdk', 0, 0)), "|cffffff00Dungeon Key|r")
    call TestEqualInt(GetUnitAbilityLevel(With('AA12'), 'AA12'), 1)
endfunction

function test_pierce_against_heavy_armour takes nothing returns nothing
    local unit u = Make('hfoo')
    call UnitDamageTarget(Make('hfoo'), u, 100, false, false, ATTACK_TYPE_PIERCE, DAMAGE_TYPE_NORMAL, WEAPON_TYPE_WHOKNOWS)
    call TestEqualReal(420 - GetWidgetLife(u), 80.36, 0.005)
endfunction
