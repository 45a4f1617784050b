//! Submerge (`ANsu`): a change of form that needs deep water, and whose other form is invisible.

use super::{Behaviour, Notice, Support};
use crate::data::AbilityLevel;
use crate::pathing::{Cell, Flags};
use crate::spell::SHAPESHIFT;
use crate::{Cast, Caster, Refusal, Sim, Source, Spell, Status, Then, Time, World};

pub(super) const SUBMERGE: Behaviour = Behaviour {
    notice: Some(|sim, caster, notice| {
        if matches!(notice, Notice::Added | Notice::Died | Notice::Revived) {
            follow_form(sim, caster);
        }
    }),
    ..Behaviour::spell(b"ANsu", Support::Simulated, &Spell { check, tick, ..SHAPESHIFT })
};

fn check(world: &World, cast: Cast, numbers: &AbilityLevel) -> Result<(), Refusal> {
    (SHAPESHIFT.check)(world, cast, numbers)?;
    let at = world.unit(cast.caster.unit).ok_or(Refusal::Dead)?.position();
    let ground = world.grid.terrain(Cell::at(at));
    let is_deep = ground.contains(Flags::UNWALKABLE) && !ground.contains(Flags::UNFLOAT);
    if is_deep || cast.undoes { Ok(()) } else { Err(Refusal::Cantsubmergethere) }
}

fn tick(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, since: Time) -> Then {
    let then = (SHAPESHIFT.tick)(sim, cast, numbers, since);
    follow_form(sim, cast.caster);
    then
}

/// Goes by the type, so a unit that is made in the submerged form is invisible too.
fn follow_form(sim: &mut Sim<'_>, caster: Caster) {
    let Some((unit, ability)) = sim.unit(caster.unit).zip(sim.ability(caster)) else { return };
    let is_under = unit.is_alive() && ability.numbers().unit == Some(unit.kind().id);
    sim.set_status(caster.unit, Source::Ability(caster.ability), Status::INVISIBLE, is_under);
}
