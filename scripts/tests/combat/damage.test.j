// One hit: the table, immunities, its events, and what a kill is worth.

function test_the_table_scales_by_attack_and_defence takes nothing returns nothing
    local unit a = Make(0, 'hfoo', 0, 0)
    local unit b = Dummy('hfoo', 2000, 0)
    call TestEqualReal(Loss(a, b, ATTACK_TYPE_MAGIC, DAMAGE_TYPE_UNIVERSAL), 200, 0.01)
    call TestEqualReal(Loss(a, b, ATTACK_TYPE_MELEE, DAMAGE_TYPE_NORMAL), 89.29, 0.01)
    call BlzSetUnitIntegerField(b, UNIT_IF_DEFENSE_TYPE, 6)
    call TestEqualReal(Loss(a, b, ATTACK_TYPE_MELEE, DAMAGE_TYPE_NORMAL), 4.46, 0.01)
    call TestEqualReal(Loss(a, Dummy('hhou', 3008, 0), ATTACK_TYPE_SIEGE, DAMAGE_TYPE_UNIVERSAL), 150, 0.01)
endfunction

function test_immunity_stops_magic_between_the_two_events takes nothing returns nothing
    local unit a = Make(0, 'hfoo', 0, 0)
    local unit b = Dummy('hfoo', 2000, 0)
    call UnitAddAbility(b, 'ACmi')
    call On(b, EVENT_UNIT_DAMAGED, function Hear)
    call TestEqualReal(Loss(a, b, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_FIRE), 0, 0)
    call TestEqualReal(Loss(a, b, ATTACK_TYPE_MAGIC, DAMAGE_TYPE_NORMAL), 0, 0)
    call TestEqualInt(Hits(b), 2)
    call TestEqualString(heard, "")
    call TestEqualReal(Loss(a, b, ATTACK_TYPE_MELEE, DAMAGE_TYPE_UNIVERSAL), 100, 0.01)
    call TestAssert(not IssueTargetOrder(Make(0, 'hsor', 0, 300), "attack", b), "a magic attack")
endfunction

function test_the_ethereal_take_only_magic_and_more_of_it takes nothing returns nothing
    local unit a = Make(0, 'hfoo', 0, 0)
    local unit b = Dummy('hfoo', 2000, 0)
    call UnitAddAbility(b, 'Aetl')
    call TestEqualReal(Loss(a, b, ATTACK_TYPE_MELEE, DAMAGE_TYPE_NORMAL), 0, 0)
    call TestEqualReal(Loss(a, b, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_MAGIC), 166, 0.01)
    call TestAssert(IssueTargetOrder(a, "attack", b), "the order is accepted")
    call Wait(10)
    call TestAssert(GetUnitX(a) > 1500 and GetUnitCurrentOrder(a) != 0, "it follows")
endfunction

function MakeUniversal takes nothing returns nothing
    call BlzSetEventDamageType(DAMAGE_TYPE_UNIVERSAL)
endfunction

function test_a_type_set_before_armour_decides_it takes nothing returns nothing
    local unit b = Dummy('hfoo', 2000, 0)
    call On(b, EVENT_UNIT_DAMAGING, function MakeUniversal)
    call TestEqualReal(Loss(Make(0, 'hfoo', 0, 0), b, ATTACK_TYPE_MELEE, DAMAGE_TYPE_NORMAL), 100, 0.01)
endfunction

function HitAgainThenHalve takes nothing returns nothing
    if GetEventDamage() == 100 then
        call UnitDamageTarget(GetEventDamageSource(), GetTriggerUnit(), 7, false, false, null, null, null)
        call TestEqualReal(GetWidgetLife(GetTriggerUnit()), 49993, 0.01)
        call BlzSetEventDamage(GetEventDamage() / 2)
    endif
endfunction

function test_a_hit_inside_a_hit_finishes_first_and_leaves_the_outer_one_alone takes nothing returns nothing
    local unit b = Dummy('hfoo', 2000, 0)
    call On(b, EVENT_UNIT_DAMAGED, function HitAgainThenHalve)
    call TestEqualReal(Loss(Make(0, 'hfoo', 0, 0), b, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL), 57, 0.01)
endfunction

function test_a_blast_comes_after_its_delay_and_spares_nobody_in_its_radius takes nothing returns nothing
    local unit a = Make(0, 'hpea', 0, 0)
    local unit near = Dummy('hfoo', 150, 0)
    local unit far = Dummy('hfoo', 400, 0)
    call UnitDamagePoint(a, 2, 200, 0, 0, 30, false, false, ATTACK_TYPE_NORMAL, DAMAGE_TYPE_UNIVERSAL, null)
    call Wait(3)
    call TestEqualReal(firstHitAt[GetUnitUserData(near)], 2, 0.01)
    call TestEqualInt(Hits(a), 1)
    call TestEqualInt(Hits(far), 0)
endfunction

function test_a_destructable_takes_damage_whole_unless_invulnerable takes nothing returns nothing
    local destructable tree = CreateDestructable('LTlt', 512, 0, 0, 1, 0)
    local unit a = Make(0, 'hfoo', 0, 0)
    call UnitDamageTarget(a, tree, 20, true, false, ATTACK_TYPE_PIERCE, DAMAGE_TYPE_NORMAL, null)
    call SetDestructableInvulnerable(tree, true)
    call UnitDamageTarget(a, tree, 20, true, false, ATTACK_TYPE_PIERCE, DAMAGE_TYPE_NORMAL, null)
    call TestEqualReal(GetWidgetLife(tree), 30, 0)
endfunction

function test_bounty_is_paid_only_by_an_owner_that_gives_it takes nothing returns nothing
    local unit a = Make(0, 'hfoo', 0, 0)
    local integer gold
    call Slay(a, Dummy('hfoo', 2000, 0))
    call TestEqualInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD), 0)
    call Slay(a, Creep('ngno', 3000, 0))
    set gold = GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
    call TestAssert(gold >= 4 and gold <= 6, "a gnoll pays 3 and a die of 3, not " + I2S(gold))
endfunction

function test_near_heroes_share_experience_and_far_ones_get_it_only_when_none_is_near takes nothing returns nothing
    local unit a = Make(0, 'Hpal', 0, 0)
    local unit b = Make(0, 'Hpal', 200, 0)
    local unit far = Make(0, 'Hpal', 5000, 0)
    call Slay(a, Dummy('hfoo', 900, 0))
    call TestEqualInt(GetHeroXP(a), 20)
    call TestEqualInt(GetHeroXP(b), 20)
    call TestEqualInt(GetHeroXP(far), 0)
    call Slay(a, Dummy('hkni', -5000, 0))
    call TestEqualInt(GetHeroXP(far), 85 / 3)
endfunction

function test_creeps_summons_heroes_allies_and_buildings_have_their_own_worth takes nothing returns nothing
    local unit a = Make(0, 'Hpal', 0, 0)
    local unit summoned = Dummy('hfoo', 900, 0)
    call Slay(a, Creep('ngno', 900, 300))
    call TestEqualInt(GetHeroXP(a), 20)
    call UnitApplyTimedLife(summoned, 'BTLF', 60)
    call Slay(a, summoned)
    call TestEqualInt(GetHeroXP(a), 40)
    call Slay(a, Make(0, 'hfoo', 300, 0))
    call Slay(a, Dummy('hhou', 896, 640))
    call Slay(Make(0, 'hgtw', 0, 640), Dummy('hfoo', 900, -300))
    call TestEqualInt(GetHeroXP(a), 40)
    call On(a, EVENT_UNIT_HERO_LEVEL, function Hear)
    call Slay(a, Dummy('Hpal', 900, -600))
    call Slay(a, Dummy('Hpal', 900, -900))
    call TestEqualInt(GetHeroXP(a), 240)
    call TestEqualString(heard, "78 ")
    call SetHeroLevel(a, 5, false)
    call Slay(a, Creep('ngno', 900, 300))
    call TestEqualInt(GetHeroXP(a), 1400)
endfunction
