//! Parasite: a poison whose host leaves summoned units when it dies.

use crate::abilities::common::autocast_targets::is_fair_game;
use crate::data::{AbilityLevel, Data};
use crate::spell::tactics::Tactic;
use crate::spell::{Autocast, DamageOverTime, SpellBuff, Summon, headcount};
use crate::{Behaviour, BuffNotice, Cast, CastTiming, Effect, Sim, Spell, Support, Unit, UnitId};

pub(super) const ALL: &[Behaviour] = &[PARASITE];

const PARASITE: Behaviour = Behaviour {
    autocast: Some(&Autocast {
        wants: |world, caster, id, unit| is_fair_game(world, caster, id, unit, None),
        ..Autocast::ON_FOES
    }),
    buff: gnaw,
    ..Behaviour::buffing(
        b"ANpa",
        Support::Approximate("the parasites of several casters do not add up"),
        &Spell { timing: CastTiming::OwnCastTime, ..Spell::BY_MISSILE },
        &BUFF,
    )
}
.orders("parasite +parasiteon -parasiteoff")
.tactics(&[Tactic::Autocast]);

const DAMAGE_PER_SECOND: Data = Data::A;
const MOVEMENT_SPEED_FACTOR: Data = Data::B;
const ATTACK_SPEED_FACTOR: Data = Data::C;
const STACKING_TYPE: Data = Data::D;
const SUMMONED_UNIT_COUNT: Data = Data::E;

/// A host that dies leaves `SUMMONED_UNIT_COUNT` of `UnitID`, which live for `Cast`.
const BUFF: SpellBuff = SpellBuff {
    effects: |numbers, _| {
        Effect::haste(-numbers[MOVEMENT_SPEED_FACTOR], -numbers[ATTACK_SPEED_FACTOR])
    },
    first_alarm: Some(DamageOverTime::FIRST),
    ..SpellBuff::debuff(b"BNpa")
};

fn gnaw(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let corpse = sim.unit(id).filter(|unit| !unit.is_alive() && !unit.is_being_removed());
    let nest = corpse.filter(|unit| !unit.is_conjured()).map(Unit::position);
    if notice == BuffNotice::Alarm {
        let damage_over_time = DamageOverTime::poison(
            numbers.buff_or(BUFF.buff),
            numbers[DAMAGE_PER_SECOND],
            numbers[STACKING_TYPE],
            sim.life(id),
        );
        sim.damage_over_time(cast, id, notice, damage_over_time);
    } else if let Some((at, kind)) = nest.zip(numbers.unit) {
        let buff = numbers.nth_buff(1, b"BNpm");
        for _ in 0..headcount(numbers[SUMMONED_UNIT_COUNT]) {
            sim.summon_unit(cast, Summon { kind, at, buff, span: numbers.cast_time });
        }
    }
}
