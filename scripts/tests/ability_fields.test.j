// Ability handles, and the fields of one unit's ability.

globals
    ability cast = null
endglobals

function With takes integer id returns unit
    local unit u = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call UnitAddAbility(u, id)
    return u
endfunction

function NoteCast takes nothing returns nothing
    set cast = GetSpellAbility()
endfunction

function test_a_handle_lasts_as_long_as_its_ability takes nothing returns nothing
    local unit u = With('AHtb')
    local ability a = BlzGetUnitAbility(u, 'AHtb')
    call TestEqualInt(BlzGetAbilityId(a), 'AHtb')
    call TestAssert(a == BlzGetUnitAbilityByIndex(u, 0), "the newest is first")
    call TestAssert(BlzGetUnitAbilityByIndex(u, 99) == null, "past the end")
    call TestAssert(BlzGetUnitAbility(u, 'AHbz') == null, "one that it lacks")
    call BlzSetAbilityRealLevelField(a, ABILITY_RLF_CAST_RANGE, 0, 5)
    call UnitRemoveAbility(u, 'AHtb')
    call UnitAddAbility(u, 'AHtb')
    call TestEqualInt(BlzGetAbilityId(a), 0)
    set a = BlzGetUnitAbility(u, 'AHtb')
    call TestAssert(BlzGetAbilityRealLevelField(a, ABILITY_RLF_CAST_RANGE, 0) == 600, "afresh")
    call RemoveUnit(u)
    call TriggerSleepAction(0.5)
    call TestEqualInt(BlzGetAbilityId(a), 0)
endfunction

function test_fields_are_read_from_the_row_until_they_are_set takes nothing returns nothing
    local unit u = With('AHtb')
    local ability a = BlzGetUnitAbility(u, 'AHtb')
    local ability other = BlzGetUnitAbility(With('AHtb'), 'AHtb')
    call TestEqualInt(BlzGetAbilityIntegerField(a, ABILITY_IF_LEVELS), 3)
    call TestAssert(BlzGetAbilityBooleanField(a, ABILITY_BF_HERO_ABILITY), "hero")
    call TestEqualString(BlzGetAbilityStringLevelField(a, ConvertAbilityStringLevelField('abuf'), 0), "BPSE")
    call BlzSetAbilityIntegerLevelField(a, ABILITY_ILF_MANA_COST, 1, 7)
    call TestEqualInt(BlzGetUnitAbilityManaCost(u, 'AHtb', 1), 7)
    call BlzSetAbilityStringLevelField(a, ABILITY_SLF_TOOLTIP_NORMAL, 0, "Zap")
    call TestEqualString(BlzGetAbilityStringLevelField(a, ABILITY_SLF_TOOLTIP_NORMAL, 0), "Zap")
    call BlzSetAbilityRealLevelField(a, ABILITY_RLF_DAMAGE_HTB1, 0, 1)
    call TestAssert(BlzGetAbilityRealLevelField(other, ABILITY_RLF_DAMAGE_HTB1, 0) == 100, "another's")
    call TestAssert(not BlzSetAbilityRealLevelField(a, ABILITY_RLF_DAMAGE_HTB1, 3, 1), "too high")
    call TestAssert(not BlzSetAbilityRealLevelField(a, ABILITY_RLF_DAMAGE_HTB1, -1, 1), "too low")
endfunction

function test_a_spell_uses_its_changed_fields takes nothing returns nothing
    local unit u = With('AHtb')
    local unit victim = CreateUnit(Player(1), 'hfoo', 400, 0, 0)
    local ability a = BlzGetUnitAbility(u, 'AHtb')
    local trigger t = CreateTrigger()
    call PauseUnit(victim, true)
    call BlzSetUnitRealField(victim, UNIT_RF_HIT_POINTS_REGENERATION_RATE, 0)
    call UnitRemoveAbility(u, 'Aatk')
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_SPELL_EFFECT)
    call TriggerAddAction(t, function NoteCast)
    call BlzSetAbilityRealLevelField(a, ABILITY_RLF_DAMAGE_HTB1, 0, 300)
    call TriggerSleepAction(0.5)
    call TestAssert(IssueTargetOrder(u, "thunderbolt", victim), "ordered")
    call TriggerSleepAction(2)
    call TestAssert(cast == a, "the spell's ability")
    call TestEqualInt(R2I(GetWidgetLife(victim) + 0.5), 120)
endfunction

function test_a_bonus_follows_its_field takes nothing returns nothing
    local unit u = With('AId1')
    local real before = BlzGetUnitArmor(u)
    call BlzSetAbilityIntegerLevelField(BlzGetUnitAbility(u, 'AId1'), ABILITY_ILF_DEFENSE_BONUS_IDEF, 0, 11)
    call TestEqualInt(R2I(BlzGetUnitArmor(u) - before + 0.5), 10)
endfunction

function test_a_skills_levels_can_be_changed takes nothing returns nothing
    local unit u = With(0)
    local ability a
    call SelectHeroSkill(u, 'AHhb')
    set a = BlzGetUnitAbility(u, 'AHhb')
    call BlzSetAbilityIntegerField(a, ABILITY_IF_LEVELS, 5)
    call SetHeroLevel(u, 3, false)
    call SelectHeroSkill(u, 'AHhb')
    call TestEqualInt(GetUnitAbilityLevel(u, 'AHhb'), 2)
    call TestEqualInt(SetUnitAbilityLevel(u, 'AHhb', 9), 5)
    call TriggerSleepAction(1)
    call TestEqualInt(GetUnitAbilityLevel(u, 'AHhb'), 5)
    call BlzSetAbilityIntegerField(a, ABILITY_IF_LEVELS, 2)
    call TestEqualInt(SetUnitAbilityLevel(u, 'AHhb', 9), 2)
endfunction

function test_channel_takes_a_new_base_order takes nothing returns nothing
    local unit u = With('ANcl')
    call BlzSetAbilityStringLevelField(BlzGetUnitAbility(u, 'ANcl'), ABILITY_SLF_BASE_ORDER_ID_NCL6, 0, "roar")
    call TriggerSleepAction(1)
    call TestAssert(not IssueImmediateOrder(u, "channel") and IssueImmediateOrder(u, "roar"), "renamed")
endfunction

function test_a_spell_can_be_freed_of_its_research takes nothing returns nothing
    local unit u = With('Aens')
    local unit victim = CreateUnit(Player(1), 'hfoo', 300, 0, 0)
    call TestAssert(not IssueTargetOrder(u, "ensnare", victim), "not researched")
    call BlzSetAbilityBooleanField(BlzGetUnitAbility(u, 'Aens'), ABILITY_BF_CHECK_DEPENDENCIES, false)
    call TestAssert(IssueTargetOrder(u, "ensnare", victim), "free")
endfunction
