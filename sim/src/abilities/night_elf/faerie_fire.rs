//! Faerie Fire: the target loses armour, and the caster's side sees it wherever it goes.

use crate::abilities::common::autocast_targets::is_fair_game;
use crate::data::Data;
use crate::spell::tactics::Tactic;
use crate::spell::{Autocast, SpellBuff};
use crate::{Behaviour, Effect, Spell, Stat, Support};

pub(super) const ALL: &[Behaviour] = &[FAERIE_FIRE];

const FAERIE_FIRE: Behaviour = Behaviour {
    autocast: Some(&Autocast {
        wants: |world, caster, id, unit| {
            is_fair_game(world, caster, id, unit, Some(ALWAYS_AUTOCAST))
        },
        ..Autocast::ON_FOES
    }),
    ..Behaviour::buffing(b"Afae", Support::Simulated, &Spell::ON_TARGET, &BUFF)
}
.orders("faeriefire +faeriefireon -faeriefireoff")
.tactics(&[Tactic::Autocast]);

const DEFENSE_REDUCTION: Data = Data::A;
const ALWAYS_AUTOCAST: Data = Data::B;

const BUFF: SpellBuff = SpellBuff {
    effects: |numbers, _| vec![Effect::Bonus(Stat::Armor, -numbers[DEFENSE_REDUCTION])],
    exposes: true,
    ..SpellBuff::debuff(b"Bfae")
};
