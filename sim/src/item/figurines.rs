//! Figurines (`AIfs`), which summon `DataA` units of the type in `DataC` and `DataB` of that in
//! `DataD`, for the row's duration.

use formats::Rawcode;

use super::potions::AT_ONCE;
use crate::data::AbilityLevel;
use crate::{Behaviour, Cast, Sim, Spell, Support, Then};

pub(super) const FIGURINE: Behaviour =
    Behaviour::spell(b"AIfs", Support::Simulated, &Spell { effect: summon, ..AT_ONCE });

/// No row summons more of one type, whatever it says.
pub(super) const MOST_SUMMONED: u32 = 100;

fn summon(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let (id, buff) = (cast.caster.unit, numbers.buff_or(Rawcode::new(b"BFig")));
    let Some(unit) = sim.unit(id) else { return Then::Finish };
    let at = unit.position().polar(numbers.area, unit.facing(sim.now));
    for (&count, kind) in numbers.data.iter().zip(&numbers.data_ids[2..4]) {
        let Some(kind) = *kind else { continue };
        for _ in 0..(count as u32).min(MOST_SUMMONED) {
            sim.summon_unit(id, kind, at, buff, numbers.duration);
        }
    }
    Then::Finish
}
