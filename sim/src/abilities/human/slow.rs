//! Slow: the target loses a share of its movement speed and of its attack speed.

use crate::abilities::common::autocast_targets::is_fair_game;
use crate::data::Data;
use crate::spell::tactics::Tactic;
use crate::spell::{Autocast, SpellBuff};
use crate::{Behaviour, Effect, Spell, Support};

pub(super) const ALL: &[Behaviour] = &[SLOW];

pub(in crate::abilities) const SLOW: Behaviour = Behaviour {
    autocast: Some(&Autocast {
        wants: |world, caster, id, unit| {
            is_fair_game(world, caster, id, unit, Some(ALWAYS_AUTOCAST))
        },
        ..Autocast::ON_FOES
    }),
    ..Behaviour::buffing(b"Aslo", Support::Simulated, &Spell::ON_TARGET, &BUFF)
}
.orders("slow +slowon -slowoff")
.tactics(&[Tactic::Autocast]);

const MOVEMENT_SPEED_FACTOR: Data = Data::A;
const ATTACK_SPEED_FACTOR: Data = Data::B;
const ALWAYS_AUTOCAST: Data = Data::C;

const BUFF: SpellBuff = SpellBuff {
    effects: |numbers, _| {
        Effect::haste(-numbers[MOVEMENT_SPEED_FACTOR], -numbers[ATTACK_SPEED_FACTOR])
    },
    ..SpellBuff::debuff(b"Bslo")
};
