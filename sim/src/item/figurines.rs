//! Figurines (`AIfs`), which summon `DataA` units of the type in `DataC` and `DataB` of that in
//! `DataD`, for the row's duration.

use formats::Rawcode;

use super::potions::AT_ONCE;
use crate::data::AbilityLevel;
use crate::{Behaviour, Cast, Sim, Spell, Support, Then};

pub(super) const FIGURINE: Behaviour =
    Behaviour::spell(b"AIfs", Support::Simulated, &Spell { effect: summon, ..AT_ONCE });

fn summon(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let (id, buff) = (cast.caster.unit, numbers.buff_or(Rawcode::new(b"BFig")));
    let Some(unit) = sim.unit(id) else { return Then::Finish };
    let at = unit.position().polar(numbers.area, unit.facing(sim.now));
    sim.summon_pairs(cast, numbers, at, (buff, numbers.duration));
    Then::Finish
}
