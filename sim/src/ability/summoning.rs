//! Summon Water Elemental (`AHwe`): `DataA` units of type `UnitID`, `Area` ahead of the caster, that
//! live for `Dur`.

use formats::Rawcode;

use super::{Behaviour, Support};
use crate::data::AbilityLevel;
use crate::{Cast, Sim, Spell, Then};

pub(super) const WATER_ELEMENTAL: Behaviour =
    Behaviour::spell(b"AHwe", Support::Simulated, &Spell { effect, ..Spell::PLAIN });

/// However many a row asks for.
pub(super) const MOST_AT_ONCE: u32 = 1000;

fn effect(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    if let (Some(unit), Some(kind)) = (sim.unit(cast.caster.unit), numbers.unit) {
        let at = unit.position().polar(numbers.area, unit.facing(sim.now));
        let buff = numbers.buff_or(Rawcode::new(b"BHwe"));
        for _ in 0..(numbers.data[0] as u32).min(MOST_AT_ONCE) {
            sim.summon_unit(cast.caster.unit, kind, at, buff, numbers.duration);
        }
    }
    Then::Backswing
}
