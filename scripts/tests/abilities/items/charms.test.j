// What acts on or around its user.

function test_the_cloak_of_flames_burns_for_ten_a_second takes nothing returns nothing
    local unit foe = Dummy('hfoo', 150, 0)
    local unit far = Dummy('hfoo', 300, 0)
    call Carrier('clfm')
    call Pass(1.7)
    call Took(foe, 2, 10)
    call TestEqualInt(Hits(far), 0)
endfunction

function test_invisibility_ends_with_an_attack takes nothing returns nothing
    local unit foe = Dummy('hfoo', 100, 0)
    local unit u = Apply(Wielder('pinv'))
    call TestAssert(Has(u, 'Binv') and not IsUnitVisible(u, Player(1)), "unseen")
    call Strike(u, foe)
    call TestAssert(IsUnitVisible(u, Player(1)), "seen")
endfunction

function test_anti_magic_lasts_fifteen_seconds takes nothing returns nothing
    local unit u = Apply(Carrier('pams'))
    call TestAssert(IsUnitType(u, UNIT_TYPE_MAGIC_IMMUNE), "immune")
    call Lasts(u, 'Bams', 15)
endfunction

function test_vampirism_adds_twelve_and_steals_three_quarters takes nothing returns nothing
    local unit u = Apply(Wielder('vamp'))
    call SetWidgetLife(u, 100)
    call Took(Strike(u, Dummy('hfoo', 100, 0)), 1, 112)
    call Near(GetWidgetLife(u), 175, 3)
    call Lasts(u, 'BIpv', 20)
endfunction

function test_dust_shows_the_invisible_for_twenty_seconds takes nothing returns nothing
    local unit near = Foe('ushd', 900, 0)
    local unit far = Foe('ushd', 1200, 0)
    call Apply(Carrier('dust'))
    call TestAssert(IsUnitVisible(near, Player(0)) and not Has(far, 'Bdet'), "within 1000")
    call Lasts(near, 'Bdet', 20)
    call TestAssert(not IsUnitVisible(near, Player(0)), "unseen again")
endfunction

function test_omniscience_shows_the_whole_map_for_five_seconds takes nothing returns nothing
    local unit shade = Foe('ushd', 2800, 2800)
    call Apply(Carrier('pomn'))
    call Pass(4.9)
    call TestAssert(IsUnitVisible(shade, Player(0)), "seen")
    call Pass(0.2)
    call TestAssert(not IsVisibleToPlayer(2800, 2800, Player(0)), "fogged again")
endfunction

function test_the_moonstone_makes_it_midnight_for_thirty_seconds takes nothing returns nothing
    local unit u = Carrier('moon')
    call SuspendTimeOfDay(false)
    call Apply(u)
    call Pass(29.9)
    call Near(GetTimeOfDay(), 0, 0)
    call Pass(0.2)
    call Near(GetTimeOfDay(), 12, 0.02)
endfunction

function test_a_glyph_researches_its_upgrade takes nothing returns nothing
    call Carrier('gfor')
    call TestEqualInt(GetPlayerTechCount(Player(0), 'Rgfo', true), 1)
endfunction

function test_the_tome_of_attack_adds_three_for_good takes nothing returns nothing
    local unit u = Caster('AIaa')
    local integer before = BlzGetUnitBaseDamage(u, 0)
    call TestAssert(IssueImmediateOrderById(u, 852259), "used")
    call UnitRemoveAbility(u, 'AIaa')
    call TestEqualInt(BlzGetUnitBaseDamage(u, 0), before + 3)
endfunction

function test_retraining_gives_the_points_back takes nothing returns nothing
    local unit u = Carrier('tret')
    call SetHeroLevel(u, 4, false)
    call Refused(UnitUseItem(u, UnitItemInSlot(u, 0)), "Needretrainablehero")
    call SelectHeroSkill(u, 'AHhb')
    call SelectHeroSkill(u, 'AHhb')
    call SelectHeroSkill(u, 'AHds')
    call Use(u, "divineshield")
    call Refused(UnitUseItem(u, UnitItemInSlot(u, 0)), "Needretrainablehero")
    call UnitResetCooldown(u)
    call Apply(u)
    call TestAssert(not Has(u, 'AHhb') and not Has(u, 'AHds'), "unlearned")
    call TestEqualInt(GetHeroSkillPoints(u), 4)
endfunction
