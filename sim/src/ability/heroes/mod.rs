//! The abilities of heroes, and the creeps' copies of them, a family to a file. What a column means
//! is what the editor calls it. Where no source is named, a rule is read off the ability's tooltip
//! or is common lore, and a type of damage is a guess.

mod arrows;
mod blasts;
mod chains;
mod curses;
mod drain;
mod forms;
mod forsaken;
mod locusts;
mod necromancy;
mod phoenix;
mod rains;
mod splitting;
mod stances;
mod storms;
mod strikes;
mod summons;
mod tinker;
mod tornado;
mod travel;
mod waves;

use formats::Rawcode;

use super::Behaviour;
use crate::data::AbilityLevel;
use crate::spell::{Minion, headcount};
use crate::{BuffNotice, Cast, Hit, Sim, Status, Target, Time, Unit, UnitId, World};

pub(super) const HEROES: &[&[Behaviour]] = &[
    arrows::ALL,
    blasts::ALL,
    chains::ALL,
    curses::ALL,
    drain::ALL,
    forms::ALL,
    forsaken::ALL,
    locusts::ALL,
    necromancy::ALL,
    phoenix::ALL,
    rains::ALL,
    splitting::ALL,
    stances::ALL,
    storms::ALL,
    strikes::ALL,
    summons::ALL,
    tinker::ALL,
    tornado::ALL,
    travel::ALL,
    waves::ALL,
];

/// The dead unit, if this notice of a buff on it is for its death.
fn fallen(world: &World, id: UnitId, notice: BuffNotice) -> Option<&Unit> {
    let has_died = |unit: &&Unit| !unit.is_alive() && !unit.is_doomed();
    world.unit(id).filter(has_died).filter(|_| notice == BuffNotice::Removed)
}

/// Whether a hit would get through to a unit.
fn would_hurt(world: &World, id: UnitId, hit: Hit) -> bool {
    world.living(id).is_some_and(|unit| {
        !unit.is_invulnerable() && !world.is_immune(unit, hit.attack_type, hit.damage_type)
    })
}

/// If this notice is for the death of the cast's target, its body becomes `DataB` units of type `UnitID`
/// that live for `DataC`, under `buff`.
fn spawn_from(
    sim: &mut Sim<'_>,
    cast: Cast,
    numbers: &AbilityLevel,
    (id, notice): (UnitId, BuffNotice),
    buff: Rawcode,
) -> Option<()> {
    let is_victim = |unit: &&Unit| cast.target == Target::Unit(id) && !unit.has(Status::ILLUSION);
    let at = fallen(sim, id, notice).filter(is_victim)?.position();
    let minion = Minion { kind: numbers.unit?, at, buff, span: Time::from_secs(numbers.data[2]) };
    for _ in 0..headcount(numbers.data[1]) {
        sim.summon_minion(cast, minion);
    }
    sim.unit_mut(id).filter(|unit| unit.is_usable_corpse())?.notes.explodes = true;
    Some(())
}
