// The Tinker's machines.

function test_a_pocket_factory_makes_goblins_on_a_leash takes nothing returns nothing
    call UseAt(Caster('ANsy'), "summonfactory", 448, 0)
    call Pass(6)
    call TestEqualInt(summons, 3)
    call TestEqualInt(GetUnitTypeId(summoned[0]), 'nfac')
    call TestEqualInt(GetUnitTypeId(summoned[2]), 'ncgb')
    call SetUnitPosition(summoned[2], 2000, 0)
    call Pass(1.1)
    call TestAssert(Lives(summoned[1]) and not Lives(summoned[2]), "the stray dies")
endfunction

function test_a_factory_of_its_own_makes_one_every_six_seconds takes nothing returns nothing
    call Caster('ANfy')
    call Pass(12.1)
    call TestEqualInt(summons, 2)
    call Lasts(summoned[0], 'BNcg', 18)
endfunction

function test_robo_goblin_is_stronger_until_it_is_undone takes nothing returns nothing
    local unit u = Empower(Make(0, 'Ntin', 0, 0), 'ANrg')
    local integer strength = GetHeroStr(u, true)
    call Use(u, "robogoblin")
    call Pass(1.6)
    call TestEqualInt(GetUnitTypeId(u), 'Nrob')
    call TestEqualInt(GetHeroStr(u, true), strength + 5)
    call Use(u, "unrobogoblin")
    call Pass(1.6)
    call TestEqualInt(GetUnitTypeId(u), 'Ntin')
    call TestEqualInt(GetHeroStr(u, true), strength)
endfunction

function test_engineering_upgrade_swaps_skills_that_are_still_learned_by_their_old_ids takes nothing returns nothing
    local unit u = Make(0, 'Ntin', 0, 0)
    call SetHeroLevel(u, 7, false)
    call SelectHeroSkill(u, 'ANcs')
    call SelectHeroSkill(u, 'ANeg')
    call Near(GetUnitMoveSpeed(u), 319, 0.1)
    call TestAssert(Has(u, 'ANc1') and not Has(u, 'ANcs'), "swapped")
    call SelectHeroSkill(u, 'ANcs')
    call SelectHeroSkill(u, 'ANeg')
    call TestEqualInt(GetUnitAbilityLevel(u, 'ANc2'), 2)
    call SelectHeroSkill(u, 'ANrg')
    call Use(u, "robogoblin")
    call Pass(2.5)
    call TestAssert(Has(u, 'ANg2') and Has(u, 'ANd2'), "the machine too")
endfunction
