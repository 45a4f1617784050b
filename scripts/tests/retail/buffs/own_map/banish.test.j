// Banish: its buff, and what gets through to an ethereal unit.
// Probes: abilities-banish
// Not reproduced (abilities-banish): when a Storm Bolt's stun and a Banish run out at nearly the same time, only Banish's empty hit comes; here both do, as the rule that drops one is not known.

globals
    real endedAt = 0.0
endglobals

function Look takes nothing returns nothing
    if endedAt == 0 and effectAt > 0 and GetUnitAbilityLevel(target, 'BHbn') == 0 then
        set endedAt = Now()
    endif
endfunction

function Ready takes unit who returns nothing
    set caster = NewCaster('Hamg', 'AHbn', 0, 0)
    set target = who
    call Watch()
    call Every(0.01, function Look)
endfunction

function Banish takes unit who returns nothing
    call Ready(who)
    call IssueTargetOrder(caster, "banish", who)
    call Until(0.5)
endfunction

// What 100 damage takes from the target.
function Loss takes integer damage, boolean isAttack, integer attack returns real
    call SetWidgetLife(target, 400)
    call UnitDamageTarget(caster, target, 100, isAttack, false, ConvertAttackType(attack), ConvertDamageType(damage), null)
    return 400 - GetWidgetLife(target)
endfunction

function test_a_foe_is_slow_and_ethereal_for_a_while takes nothing returns nothing
    call Ready(Unarmed(1, 'hfoo', 300, 0))
    call SetUnitMoveSpeed(target, 270)
    call TestAssert(IssueTargetOrder(caster, "banish", target), "accepted")
    call Until(1)
    call TestEqualReal(manaBefore - manaAtEffect, 75, 0.5)
    call ExpectAmount(GetUnitMoveSpeed(target), 150)
    call TestAssert(IsUnitType(target, UNIT_TYPE_ETHEREAL), "ethereal")
    call Until(13)
    call TestEqualReal(endedAt - effectAt, 12, 0.05)
    call ExpectAmount(GetUnitMoveSpeed(target), 270)
    call TestAssert(not IsUnitType(target, UNIT_TYPE_ETHEREAL), "solid again")
endfunction

function test_a_hero_is_slow_and_ethereal_for_a_while takes nothing returns nothing
    call Ready(Unarmed(1, 'Hpal', 300, 0))
    call SetUnitMoveSpeed(target, 270)
    call TestAssert(IssueTargetOrder(caster, "banish", target), "accepted")
    call Until(1)
    call TestEqualReal(manaBefore - manaAtEffect, 75, 0.5)
    call ExpectAmount(GetUnitMoveSpeed(target), 150)
    call TestAssert(IsUnitType(target, UNIT_TYPE_ETHEREAL), "ethereal")
    call Until(13)
    call TestEqualReal(endedAt - effectAt, 4, 0.05)
    call ExpectAmount(GetUnitMoveSpeed(target), 270)
    call TestAssert(not IsUnitType(target, UNIT_TYPE_ETHEREAL), "solid again")
endfunction

function test_a_friend_is_slow_and_ethereal_for_a_while takes nothing returns nothing
    call Ready(Unarmed(0, 'hfoo', 300, 0))
    call SetUnitMoveSpeed(target, 400)
    call TestAssert(IssueTargetOrder(caster, "banish", target), "accepted")
    call Until(1)
    call TestEqualReal(manaBefore - manaAtEffect, 75, 0.5)
    call ExpectAmount(GetUnitMoveSpeed(target), 200)
    call TestAssert(IsUnitType(target, UNIT_TYPE_ETHEREAL), "ethereal")
    call Until(13)
    call TestEqualReal(endedAt - effectAt, 12, 0.05)
    call ExpectAmount(GetUnitMoveSpeed(target), 400)
    call TestAssert(not IsUnitType(target, UNIT_TYPE_ETHEREAL), "solid again")
endfunction

function test_it_begins_and_ends_with_an_empty_hit takes nothing returns nothing
    set caster = NewCaster('Hamg', 'AHbn', 0, 0)
    set target = WatchHits(Dummy('hfoo', 300, 0))
    call Watch()
    call IssueTargetOrder(caster, "banish", target)
    call Until(13)
    call TestEqualInt(hits, 2)
    call TestAssert(hitBy[0] == caster, "the source")
    call ExpectAmount(hitFor[0], 0)
    call TestEqualInt(hitAttackType[0], 0)
    call TestEqualInt(hitDamageType[0], 0)
    call TestAssert(hitBy[1] == caster, "the source")
    call ExpectAmount(hitFor[1], 0)
    call TestEqualInt(hitAttackType[1], 0)
    call TestEqualInt(hitDamageType[1], 0)
endfunction

function test_a_sword_cannot_touch_it takes nothing returns nothing
    local unit footman
    call Banish(WatchHits(Dummy('hfoo', 300, 0)))
    set footman = Fighter(0, 'hfoo', 400, 0)
    call TestAssert(IssueTargetOrder(footman, "attack", target), "the order is accepted")
    call Until(4)
    call TestEqualInt(hits, 1)
endfunction

function test_a_magic_attack_hurts_it_more takes nothing returns nothing
    local unit priest
    call Banish(WatchHits(Dummy('hfoo', 300, 0)))
    set priest = Fighter(0, 'hmpr', 300, -300)
    call TestAssert(IssueTargetOrder(priest, "attack", target), "accepted")
    call Until(4)
    call TestAssert(hitBy[1] == priest, "the source")
    call ExpectAmount(hitFor[1], 148.2)
    call TestEqualInt(hitAttackType[1], 4)
    call TestEqualInt(hitDamageType[1], 4)
endfunction

function test_a_magic_attack_on_one_that_is_not_banished takes nothing returns nothing
    set caster = Fighter(0, 'hmpr', 0, 0)
    call Watch()
    call TestAssert(IssueTargetOrder(caster, "attack", WatchHits(Dummy('hfoo', 300, 0))), "accepted")
    call Until(4)
    call TestAssert(hitBy[0] == caster, "the source")
    call ExpectAmount(hitFor[0], 89.3)
    call TestEqualInt(hitAttackType[0], 4)
    call TestEqualInt(hitDamageType[0], 4)
endfunction

function test_storm_bolt_hurts_it_more takes nothing returns nothing
    local unit king = NewCaster('Hmkg', 'AHtb', 300, 400)
    call Banish(WatchHits(Dummy('hfoo', 300, 0)))
    call TestAssert(IssueTargetOrder(king, "thunderbolt", target), "accepted")
    call Until(4)
    call TestAssert(hitBy[1] == king, "the source")
    call ExpectAmount(hitFor[1], 0)
    call TestEqualInt(hitAttackType[1], 0)
    call TestEqualInt(hitDamageType[1], 0)
    call TestAssert(hitBy[2] == king, "the source")
    call ExpectAmount(hitFor[2], 166)
    call TestEqualInt(hitAttackType[2], 0)
    call TestEqualInt(hitDamageType[2], 15)
endfunction

function test_a_banished_attacker_gives_up takes nothing returns nothing
    local unit victim = WatchHits(Dummy('hfoo', 400, 0))
    local integer before
    call SetUnitOwner(victim, Player(0), false)
    call PauseUnit(victim, true)
    call Ready(CreateUnit(Player(1), 'hfoo', 300, 0, 0))
    call IssueTargetOrder(target, "attack", victim)
    call Until(4.5)
    call TestAssert(hits > 0, "it attacks")
    call IssueTargetOrder(caster, "banish", target)
    call Until(5.8)
    set before = hits
    call Until(6.8)
    call TestEqualInt(GetUnitCurrentOrder(target), 0)
    call Until(16.5)
    call TestEqualInt(hits, before)
    call Until(17.2)
    call IssueTargetOrder(target, "attack", victim)
    call Until(24)
    call TestAssert(hits > before, "it attacks again")
endfunction

function test_only_spells_and_magic_get_through takes nothing returns nothing
    call Banish(Unarmed(1, 'hfoo', 300, 0))
    call ExpectAmount(Loss(4, false, 0), 0)
    call ExpectAmount(Loss(4, false, 1), 0)
    call ExpectAmount(Loss(4, false, 2), 0)
    call ExpectAmount(Loss(4, false, 3), 0)
    call ExpectAmount(Loss(4, false, 4), 296.4)
    call ExpectAmount(Loss(4, false, 5), 0)
    call ExpectAmount(Loss(4, false, 6), 0)
    call ExpectAmount(Loss(8, false, 0), 166)
    call ExpectAmount(Loss(8, false, 1), 0)
    call ExpectAmount(Loss(8, false, 2), 0)
    call ExpectAmount(Loss(8, false, 3), 0)
    call ExpectAmount(Loss(8, false, 4), 332)
    call ExpectAmount(Loss(8, false, 5), 0)
    call ExpectAmount(Loss(8, false, 6), 0)
    call ExpectAmount(Loss(14, false, 0), 166)
    call ExpectAmount(Loss(14, false, 1), 0)
    call ExpectAmount(Loss(14, false, 2), 0)
    call ExpectAmount(Loss(14, false, 3), 0)
    call ExpectAmount(Loss(14, false, 4), 332)
    call ExpectAmount(Loss(14, false, 5), 0)
    call ExpectAmount(Loss(14, false, 6), 0)
    call ExpectAmount(Loss(26, false, 0), 166)
    call ExpectAmount(Loss(26, false, 1), 0)
    call ExpectAmount(Loss(26, false, 2), 0)
    call ExpectAmount(Loss(26, false, 3), 0)
    call ExpectAmount(Loss(26, false, 4), 332)
    call ExpectAmount(Loss(26, false, 5), 0)
    call ExpectAmount(Loss(26, false, 6), 0)
    call ExpectAmount(Loss(4, true, 0), 0)
    call ExpectAmount(Loss(4, true, 1), 0)
    call ExpectAmount(Loss(4, true, 2), 0)
    call ExpectAmount(Loss(4, true, 3), 0)
    call ExpectAmount(Loss(4, true, 4), 296.4)
    call ExpectAmount(Loss(4, true, 5), 0)
    call ExpectAmount(Loss(4, true, 6), 0)
endfunction

function test_all_gets_through_to_a_footman_that_is_not_banished takes nothing returns nothing
    call Ready(Unarmed(1, 'hfoo', 300, 0))
    call ExpectAmount(Loss(4, false, 0), 89.3)
    call ExpectAmount(Loss(4, false, 1), 89.3)
    call ExpectAmount(Loss(4, false, 2), 89.3)
    call ExpectAmount(Loss(4, false, 3), 89.3)
    call ExpectAmount(Loss(4, false, 4), 178.6)
    call ExpectAmount(Loss(4, false, 5), 89.3)
    call ExpectAmount(Loss(4, false, 6), 89.3)
    call ExpectAmount(Loss(8, false, 0), 100)
    call ExpectAmount(Loss(8, false, 1), 100)
    call ExpectAmount(Loss(8, false, 2), 100)
    call ExpectAmount(Loss(8, false, 3), 100)
    call ExpectAmount(Loss(8, false, 4), 200)
    call ExpectAmount(Loss(8, false, 5), 100)
    call ExpectAmount(Loss(8, false, 6), 100)
    call ExpectAmount(Loss(14, false, 0), 100)
    call ExpectAmount(Loss(14, false, 1), 100)
    call ExpectAmount(Loss(14, false, 2), 100)
    call ExpectAmount(Loss(14, false, 3), 100)
    call ExpectAmount(Loss(14, false, 4), 200)
    call ExpectAmount(Loss(14, false, 5), 100)
    call ExpectAmount(Loss(14, false, 6), 100)
    call ExpectAmount(Loss(26, false, 0), 100)
    call ExpectAmount(Loss(26, false, 1), 100)
    call ExpectAmount(Loss(26, false, 2), 100)
    call ExpectAmount(Loss(26, false, 3), 100)
    call ExpectAmount(Loss(26, false, 4), 200)
    call ExpectAmount(Loss(26, false, 5), 100)
    call ExpectAmount(Loss(26, false, 6), 100)
    call ExpectAmount(Loss(4, true, 0), 89.3)
    call ExpectAmount(Loss(4, true, 1), 89.3)
    call ExpectAmount(Loss(4, true, 2), 89.3)
    call ExpectAmount(Loss(4, true, 3), 89.3)
    call ExpectAmount(Loss(4, true, 4), 178.6)
    call ExpectAmount(Loss(4, true, 5), 89.3)
    call ExpectAmount(Loss(4, true, 6), 89.3)
endfunction

function test_all_gets_through_to_a_hero_once_it_is_over takes nothing returns nothing
    call Banish(Unarmed(1, 'Hpal', 300, 0))
    call Until(6)
    call BlzSetUnitArmor(target, 3.9)
    call ExpectAmount(Loss(4, false, 1), 81.0)
    call ExpectAmount(Loss(4, false, 2), 40.5)
    call ExpectAmount(Loss(4, false, 3), 40.5)
    call ExpectAmount(Loss(4, false, 4), 40.5)
    call ExpectAmount(Loss(4, false, 5), 81.0)
    call ExpectAmount(Loss(4, false, 6), 81.0)
    call ExpectAmount(Loss(8, false, 1), 100)
    call ExpectAmount(Loss(8, false, 2), 50)
    call ExpectAmount(Loss(8, false, 3), 50)
    call ExpectAmount(Loss(8, false, 4), 50)
    call ExpectAmount(Loss(8, false, 5), 100)
    call ExpectAmount(Loss(8, false, 6), 100)
    call ExpectAmount(Loss(14, false, 1), 100)
    call ExpectAmount(Loss(14, false, 2), 50)
    call ExpectAmount(Loss(14, false, 3), 50)
    call ExpectAmount(Loss(14, false, 4), 50)
    call ExpectAmount(Loss(14, false, 5), 100)
    call ExpectAmount(Loss(14, false, 6), 100)
    call ExpectAmount(Loss(26, false, 1), 100)
    call ExpectAmount(Loss(26, false, 2), 50)
    call ExpectAmount(Loss(26, false, 3), 50)
    call ExpectAmount(Loss(26, false, 4), 50)
    call ExpectAmount(Loss(26, false, 5), 100)
    call ExpectAmount(Loss(26, false, 6), 100)
    call ExpectAmount(Loss(4, true, 1), 81.0)
    call ExpectAmount(Loss(4, true, 2), 40.5)
    call ExpectAmount(Loss(4, true, 3), 40.5)
    call ExpectAmount(Loss(4, true, 4), 40.5)
    call ExpectAmount(Loss(4, true, 5), 81.0)
    call ExpectAmount(Loss(4, true, 6), 81.0)
    // A hero takes 75% of a spell in the measured tables, and 70% in the melee ones.
    call ExpectAmount(Loss(4, false, 0) * 75 / Loss(8, false, 0), 60.8)
    call ExpectAmount(Loss(14, false, 0) * 75 / Loss(8, false, 0), 75)
    call ExpectAmount(Loss(26, false, 0) * 75 / Loss(8, false, 0), 75)
    call ExpectAmount(Loss(4, true, 0) * 75 / Loss(8, false, 0), 60.8)
endfunction
