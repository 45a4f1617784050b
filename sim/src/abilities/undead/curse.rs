//! Curse: the target's attacks may miss.

use crate::abilities::common::autocast_targets::is_fair_game;
use crate::data::Data;
use crate::spell::tactics::Tactic;
use crate::spell::{Autocast, SpellBuff};
use crate::{Behaviour, Effect, Spell, Stat, Support};

pub(super) const ALL: &[Behaviour] = &[CURSE];

const CURSE: Behaviour = Behaviour {
    autocast: Some(&Autocast {
        wants: |world, caster, id, unit| {
            is_fair_game(world, caster, id, unit, None) && unit.abilities.attack().is_some()
        },
        ..Autocast::ON_FOES
    }),
    ..Behaviour::buffing(b"Acrs", Support::Simulated, &Spell::ON_TARGET, &BUFF)
}
.orders("curse +curseon -curseoff")
.tactics(&[Tactic::Autocast]);

const CHANCE_TO_MISS: Data = Data::A;

const BUFF: SpellBuff = SpellBuff {
    effects: |numbers, _| vec![Effect::Bonus(Stat::MissChance, numbers[CHANCE_TO_MISS])],
    ..SpellBuff::debuff(b"Bcrs")
};
