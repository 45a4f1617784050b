//! Inner Fire: the target gains damage, armour and regeneration.

use crate::abilities::common::autocast_targets::{furthest_in_range, is_worth_it};
use crate::abilities::common::buff_bonuses::embolden;
use crate::data::Data;
use crate::spell::tactics::Tactic;
use crate::spell::{Autocast, SpellBuff};
use crate::{Behaviour, Spell, Support};

pub(super) const ALL: &[Behaviour] = &[INNER_FIRE];

const INNER_FIRE: Behaviour = Behaviour {
    autocast: Some(&Autocast {
        reach: |_, numbers| numbers[AUTOCAST_RANGE],
        wants: |world, caster, _, unit| is_worth_it(world, caster, unit, 0.3),
        rank: furthest_in_range,
        ..Autocast::PLAIN
    }),
    ..Behaviour::buffing(b"Ainf", Support::Simulated, &Spell::ON_TARGET, &BUFF)
}
.orders("innerfire +innerfireon -innerfireoff")
.tactics(&[Tactic::Autocast]);

const DAMAGE_INCREASE: Data = Data::A;
const DEFENSE_INCREASE: Data = Data::B;
const AUTOCAST_RANGE: Data = Data::C;
const LIFE_REGEN_RATE: Data = Data::D;
/// The editor has no name for it.
const MANA_REGEN_RATE: Data = Data::E;

const BUFF: SpellBuff = SpellBuff {
    effects: |numbers, unit| {
        let columns = [DAMAGE_INCREASE, DEFENSE_INCREASE, LIFE_REGEN_RATE, MANA_REGEN_RATE];
        embolden(unit, columns.map(|column| numbers[column]))
    },
    ..SpellBuff::buff(b"Binf")
};
