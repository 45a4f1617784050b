//! Metamorphosis and Chemical Rage: the caster is a `UnitID` for `HeroDur`. What it gains is that
//! type's, and for Metamorphosis `DataE` life.

use formats::Rawcode;

use crate::spell::SHAPESHIFT;
use crate::{Behaviour, Effect, Spell, Stat, Support};

pub(super) const ALL: &[Behaviour] =
    &[form(b"AEme", &METAMORPHOSIS), form(b"ANcr", &CHEMICAL_RAGE)];

const fn form(code: &[u8; 4], spell: &'static Spell) -> Behaviour {
    let support = Support::Approximate("it changes type at the end of the morph, and back at once");
    Behaviour {
        buff: |sim, cast, numbers, _, notice| sim.wear_off(cast, numbers, notice),
        ..Behaviour::spell(code, support, spell)
    }
}

const METAMORPHOSIS: Spell = Spell {
    tick: |sim, cast, numbers, _| {
        let life = [Effect::Bonus(Stat::MaxLife, numbers.data[4])];
        sim.take_timed_form(cast, numbers, Rawcode::new(b"BEme"), &life)
    },
    ..SHAPESHIFT
};

const CHEMICAL_RAGE: Spell = Spell {
    tick: |sim, cast, numbers, _| sim.take_timed_form(cast, numbers, Rawcode::new(b"BNcr"), &[]),
    ..SHAPESHIFT
};
