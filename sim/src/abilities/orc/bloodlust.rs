//! Bloodlust: the target gains shares of attack speed and movement speed.

use crate::abilities::common::autocast_targets::{furthest_in_range, is_worth_it};
use crate::data::Data;
use crate::spell::tactics::Tactic;
use crate::spell::{Autocast, SpellBuff};
use crate::{Behaviour, Effect, Spell, Support};

pub(super) const ALL: &[Behaviour] = &[BLOODLUST];

const BLOODLUST: Behaviour = Behaviour {
    autocast: Some(&Autocast {
        wants: |world, caster, _, unit| is_worth_it(world, caster, unit, 0.5),
        rank: furthest_in_range,
        ..Autocast::PLAIN
    }),
    ..Behaviour::buffing(b"Ablo", Support::Simulated, &Spell::ON_TARGET, &BLOODLUSTED)
}
.orders("bloodlust +bloodluston -bloodlustoff")
.guessed_tactics(&[Tactic::Autocast]);

const ATTACK_SPEED_INCREASE: Data = Data::A;
const MOVEMENT_SPEED_INCREASE: Data = Data::B;

pub(in crate::abilities) const BLOODLUSTED: SpellBuff = SpellBuff {
    effects: |numbers, _| {
        Effect::haste(numbers[MOVEMENT_SPEED_INCREASE], numbers[ATTACK_SPEED_INCREASE])
    },
    ..SpellBuff::buff(b"Bblo")
};
