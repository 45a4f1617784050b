// The fields of a weapon that a script cannot simply set.
// Probes: jassdoc

globals
    unit armed = null
endglobals

function Real takes unitweaponrealfield field returns real
    return BlzGetUnitWeaponRealField(armed, field, 0)
endfunction

// By how much setting a field changes it.
function Change takes unitweaponrealfield field returns real
    local real before = Real(field)
    call BlzSetUnitWeaponRealField(armed, field, 0, before + 7)
    return Real(field) - before
endfunction

function Mark takes unitweaponrealfield field returns string
    if Real(field) == 7 then
        return "7"
    endif
    return "-"
endfunction

// Which of a new mortar team's three areas, two factors and cooldown are 7, once one is set to that.
function Sevens takes unitweaponrealfield field returns string
    local string areas
    set armed = Make('hmtm', 0, 0)
    call BlzSetUnitWeaponRealField(armed, field, 0, 7)
    set areas = Mark(UNIT_WEAPON_RF_ATTACK_AREA_OF_EFFECT_FULL_DAMAGE) + Mark(UNIT_WEAPON_RF_ATTACK_AREA_OF_EFFECT_MEDIUM_DAMAGE) + Mark(UNIT_WEAPON_RF_ATTACK_AREA_OF_EFFECT_SMALL_DAMAGE)
    return areas + " " + Mark(UNIT_WEAPON_RF_ATTACK_DAMAGE_FACTOR_MEDIUM) + Mark(UNIT_WEAPON_RF_ATTACK_DAMAGE_FACTOR_SMALL) + " " + Mark(UNIT_WEAPON_RF_ATTACK_BASE_COOLDOWN)
endfunction

function test_some_changes_are_ignored takes nothing returns nothing
    local boolean homing
    set armed = Make('esen', 0, 0)
    set homing = BlzGetUnitWeaponBooleanField(armed, UNIT_WEAPON_BF_ATTACK_PROJECTILE_HOMING_ENABLED, 0)
    call TestEqualReal(Change(UNIT_WEAPON_RF_ATTACK_DAMAGE_LOSS_FACTOR), 0, 0)
    call TestEqualReal(Change(UNIT_WEAPON_RF_ATTACK_DAMAGE_SPILL_DISTANCE), 0, 0)
    call TestEqualReal(Change(UNIT_WEAPON_RF_ATTACK_DAMAGE_SPILL_RADIUS), 0, 0)
    call BlzSetUnitWeaponIntegerField(armed, UNIT_WEAPON_IF_ATTACK_MAXIMUM_NUMBER_OF_TARGETS, 0, 7)
    call TestEqualInt(BlzGetUnitWeaponIntegerField(armed, UNIT_WEAPON_IF_ATTACK_MAXIMUM_NUMBER_OF_TARGETS, 0), 2)
    call BlzSetUnitWeaponBooleanField(armed, UNIT_WEAPON_BF_ATTACK_PROJECTILE_HOMING_ENABLED, 0, not homing)
    call TestAssert(BlzGetUnitWeaponBooleanField(armed, UNIT_WEAPON_BF_ATTACK_PROJECTILE_HOMING_ENABLED, 0) == homing, "homing changed")
endfunction

function test_a_splash_field_sets_the_smaller_ones_and_the_cooldown takes nothing returns nothing
    call TestEqualString(Sevens(UNIT_WEAPON_RF_ATTACK_AREA_OF_EFFECT_FULL_DAMAGE), "777 -- 7")
    call TestEqualString(Sevens(UNIT_WEAPON_RF_ATTACK_AREA_OF_EFFECT_MEDIUM_DAMAGE), "-77 -- 7")
    call TestEqualString(Sevens(UNIT_WEAPON_RF_ATTACK_AREA_OF_EFFECT_SMALL_DAMAGE), "--7 -- 7")
    call TestEqualString(Sevens(UNIT_WEAPON_RF_ATTACK_DAMAGE_FACTOR_MEDIUM), "--- 77 7")
    call TestEqualString(Sevens(UNIT_WEAPON_RF_ATTACK_DAMAGE_FACTOR_SMALL), "--- -7 7")
endfunction

function test_a_range_is_added_to_the_weapon_before takes nothing returns nothing
    set armed = Make('hrif', 0, 0)
    call TestEqualReal(Change(UNIT_WEAPON_RF_ATTACK_RANGE), 0, 0)
    call BlzSetUnitWeaponRealField(armed, UNIT_WEAPON_RF_ATTACK_RANGE, 1, BlzGetUnitWeaponRealField(armed, UNIT_WEAPON_RF_ATTACK_RANGE, 1) + 150)
    call TestEqualReal(Real(UNIT_WEAPON_RF_ATTACK_RANGE), 550, 0)
endfunction
