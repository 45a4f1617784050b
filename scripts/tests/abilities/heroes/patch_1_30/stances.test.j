// Spells that make the caster or a friend stronger.

function test_avatar_adds_life_armour_and_immunity takes nothing returns nothing
    local unit u = Caster('AHav')
    local real armor = BlzGetUnitArmor(u)
    call SetWidgetLife(u, 100)
    call Use(u, "avatar")
    call Near(GetWidgetLife(u), 600, 0.1)
    call Near(BlzGetUnitArmor(u), armor + 5, 0.01)
    call TestAssert(IsUnitType(u, UNIT_TYPE_MAGIC_IMMUNE), "immune")
    call Lasts(u, 'BHav', 60)
    call TestEqualInt(BlzGetUnitMaxHP(u), 650)
endfunction

function test_divine_shield_shakes_off_magic_and_cannot_be_dropped takes nothing returns nothing
    local unit u = Caster('AHds')
    local unit witch = Foe('hsor', 400, 0)
    call UseOn(witch, "slow", u)
    call Pass(1.5)
    call TestAssert(Has(u, 'Bslo'), "slowed")
    call Use(u, "divineshield")
    call TestAssert(BlzIsUnitInvulnerable(u) and not Has(u, 'Bslo'), "safe")
    call Refused(IssueImmediateOrder(u, "undivineshield"), "Unable")
    call Lasts(u, 'BHds', 16.5)
endfunction

function test_bladestorm_deals_its_damage_in_fifths_of_a_second takes nothing returns nothing
    local unit a = Immune(Dummy('hfoo', 150, 0))
    local unit u = Use(Caster('AOww'), "whirlwind")
    call TestAssert(IsUnitType(u, UNIT_TYPE_MAGIC_IMMUNE), "immune")
    call Lasts(u, 'BOww', 7)
    call Took(a, 35, 22)
endfunction

function test_immolation_burns_until_the_mana_is_gone_and_leaves_orders_alone takes nothing returns nothing
    local unit a = Dummy('hfoo', 150, 0)
    local unit u = Caster('AEim')
    call SetUnitState(u, UNIT_STATE_MANA, 30)
    call Refused(IssueImmediateOrder(u, "immolation"), "Nomana")
    call SetUnitState(u, UNIT_STATE_MANA, 42)
    call Use(u, "holdposition")
    call Use(u, "immolation")
    call Lasts(u, 'BEim', 2.65)
    call Took(a, 2, 10)
endfunction

function test_immolation_can_be_switched_off takes nothing returns nothing
    local unit u = Use(Caster('AEim'), "immolation")
    call Refused(IssueImmediateOrder(u, "immolation"), "Unable")
    call Use(u, "unimmolation")
    call TestAssert(not Has(u, 'BEim'), "off")
endfunction

function test_mana_shield_takes_two_damage_for_a_point_of_mana takes nothing returns nothing
    local unit u = Use(Caster('ANms'), "manashieldon")
    local unit a = Dummy('hfoo', 300, 0)
    call SetUnitState(u, UNIT_STATE_MANA, 70)
    call Near(Loss(a, u, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_FIRE), 0, 0)
    call Near(Mana(u), 20, 0.01)
    call Near(Loss(a, u, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_FIRE), 60, 0.01)
    call TestAssert(not Has(u, 'BNms'), "broken")
endfunction

function test_wind_walk_fades_and_ends_in_a_backstab takes nothing returns nothing
    local unit u = Use(Fighter('hfoo', 'AOwk'), "windwalk")
    local unit a = Dummy('hfoo', 100, 0)
    call Near(GetUnitMoveSpeed(u), 297, 0.1)
    call Pass(0.5)
    call TestAssert(not IsUnitInvisible(u, Player(1)), "still seen")
    call Pass(0.2)
    call TestAssert(IsUnitInvisible(u, Player(1)), "unseen")
    call UseOn(u, "attack", a)
    call AwaitHit(a)
    call Took(a, 1, 140)
    call TestAssert(not Has(u, 'BOwk'), "over")
    call AwaitHit(a)
    call Took(a, 2, 100)
endfunction

function test_frost_armor_chills_a_melee_attacker takes nothing returns nothing
    local unit own = Patient('hfoo', 300, 0)
    local unit a = Make(1, 'hkni', 400, 0)
    call UseOn(Caster('AUfa'), "frostarmor", own)
    call Near(BlzGetUnitArmor(own), 5, 0.01)
    call UseOn(a, "attack", own)
    call AwaitHit(own)
    call Near(GetUnitMoveSpeed(a), 175, 0.1)
endfunction

function test_frost_armor_casts_itself_on_one_who_is_attacked takes nothing returns nothing
    local unit own = Patient('hfoo', 300, 0)
    local unit u = Use(Caster('AUfu'), "frostarmoron")
    call Pass(2)
    call TestAssert(not Has(own, 'BUfa'), "not at peace")
    call UseOn(Make(1, 'hkni', 400, 0), "attack", own)
    call Pass(3)
    call TestAssert(Has(own, 'BUfa'), "in a fight")
endfunction

function test_metamorphosis_wears_off takes nothing returns nothing
    local unit u = Empower(Make(0, 'Edem', 0, 0), 'AEme')
    local integer life = BlzGetUnitMaxHP(u)
    call Use(u, "metamorphosis")
    call Pass(1.6)
    call TestEqualInt(GetUnitTypeId(u), 'Edmm')
    call TestEqualInt(BlzGetUnitMaxHP(u), life + 500)
    call Lasts(u, 'BEme', 46.5)
    call TestEqualInt(GetUnitTypeId(u), 'Edem')
    call TestEqualInt(BlzGetUnitMaxHP(u), life)
endfunction

function test_chemical_rage_ends_at_death takes nothing returns nothing
    local unit u = Use(Empower(Make(0, 'Nalc', 0, 0), 'ANcr'), "chemicalrage")
    call Pass(0.5)
    call Near(GetUnitMoveSpeed(u), 400, 5)
    call KillUnit(u)
    call TestEqualInt(GetUnitTypeId(u), 'Nalc')
    call TestAssert(ReviveHero(u, 0, 0, false), "revived")
    call Near(GetUnitMoveSpeed(u), 290, 20)
endfunction
