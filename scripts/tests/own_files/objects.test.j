// What needs a map's own objects.

function test_a_life_bonus_that_goes_at_another_level_changes_the_maximum takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    local ability bonus
    call UnitAddAbility(u, 'A000')
    set bonus = BlzGetUnitAbility(u, 'A000')
    call BlzSetAbilityIntegerLevelField(bonus, ABILITY_ILF_MAX_LIFE_GAINED, 0, 0)
    call BlzSetAbilityIntegerLevelField(bonus, ABILITY_ILF_MAX_LIFE_GAINED, 1, -1000)
    call SetUnitAbilityLevel(u, 'A000', 2)
    call TestEqualInt(BlzGetUnitMaxHP(u), 420)
    call UnitRemoveAbility(u, 'A000')
    call TestEqualInt(BlzGetUnitMaxHP(u), 1420)
    call TestEqualReal(GetWidgetLife(u), 1420, 0.01)
endfunction
