//! Entangle Gold Mine (`Aent`): a rooted tree covers one mine in its reach with the unit that the
//! row names, and that unit dies with the tree.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::mine::HAUNTED_MINE;
use super::{Behaviour, Notice, State, Support};
use crate::order::{Answer, Plan};
use crate::{Caster, NewUnit, Order, OrderId, Refusal, Sim, Status, Target, UnitId, World};

pub(super) const ENTANGLE: Behaviour = Behaviour {
    notice: Some(notice),
    order,
    ..Behaviour::new(b"Aent", Support::Approximate("only the instant orders"))
};

const INSTANT: OrderId = OrderId::named("entangleinstant");
const AUTO_INSTANT: OrderId = OrderId::named("autoentangleinstant");

/// Enough to take in any mine whose footprint is in reach.
const SEARCH_MARGIN: f32 = 512.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Grip {
    overlay: UnitId,
}

fn order(world: &World, tree: Caster, order: Order) -> Answer {
    if ![INSTANT, AUTO_INSTANT].contains(&order.id) {
        return None;
    }
    let mine = match order.target {
        Target::Unit(mine) => Some(mine),
        Target::None if order.id == AUTO_INSTANT => nearest_mine(world, tree),
        _ => None,
    };
    Some(mine.ok_or(Refusal::Targetgoldmine).and_then(|mine| {
        check(world, tree, mine)?;
        Ok(Plan::aside(move |sim| entangle(sim, tree, mine)))
    }))
}

/// The type of the overlay, if the tree may entangle `target` now.
fn check(world: &World, tree: Caster, target: UnitId) -> Result<Rawcode, Refusal> {
    let (unit, ability) = world.living(tree.unit).zip(world.ability(tree)).ok_or(Refusal::Dead)?;
    let mine = world.living(target).filter(|mine| !mine.is_doomed());
    let mine = mine.ok_or(Refusal::Targetgoldmine)?;
    if let Some(overlay) = world.overlay_on(mine.covered_mine().unwrap_or(target)) {
        let haunted = world.unit(overlay).and_then(|unit| unit.ability_by_code(HAUNTED_MINE.code));
        return Err(haunted.map_or(Refusal::Alreadyentangled, |_| Refusal::Alreadyblightedmine));
    }
    if !mine.is_mine() {
        return Err(Refusal::Targetgoldmine);
    }
    if unit.has(Status::UPROOTED | Status::UNFINISHED) {
        return Err(Refusal::Mustroottoentangle);
    }
    if overlay(world, tree).is_some() {
        return Err(Refusal::Alreadyentangled);
    }
    if !unit.reaches(mine, ability.numbers().range) {
        return Err(Refusal::Mustbeclosertomine);
    }
    let kind = ability.numbers().unit.filter(|&kind| world.data.unit_type(kind).is_some());
    kind.ok_or(Refusal::MissingUnitData)
}

fn nearest_mine(world: &World, tree: Caster) -> Option<UnitId> {
    let unit = world.unit(tree.unit)?;
    let range = world.ability(tree)?.numbers().range;
    let at = unit.position();
    (world.units_in_range(at, range + unit.kind().collision + SEARCH_MARGIN))
        .filter(|&(id, mine)| world.is_bare_mine(id) && unit.reaches(mine, range))
        .min_by(|(_, a), (_, b)| at.distance(a.position()).total_cmp(&at.distance(b.position())))
        .map(|(id, _)| id)
}

fn entangle(sim: &mut Sim<'_>, tree: Caster, mine: UnitId) {
    let (Ok(kind), Some(unit), Some(parent)) =
        (check(sim, tree, mine), sim.unit(tree.unit), sim.unit(mine))
    else {
        return;
    };
    let (owner, at, facing) = (unit.owner(), parent.position(), parent.facing(sim.now));
    let new = NewUnit { kind, owner, at, facing };
    let Some(overlay) = sim.create_unit_with(new, |unit| unit.covers = Some(mine)) else { return };
    let standing = sim.living(tree.unit).is_some();
    match sim.ability_mut(tree).filter(|_| standing) {
        Some(ability) => ability.state = State::Entangle(Grip { overlay }),
        None => sim.kill(overlay, None),
    }
}

/// The living overlay that the tree holds.
fn overlay(world: &World, tree: Caster) -> Option<UnitId> {
    let State::Entangle(Grip { overlay }) = world.ability(tree)?.state else { return None };
    world.living(overlay).is_some_and(|unit| !unit.is_doomed()).then_some(overlay)
}

fn notice(sim: &mut Sim<'_>, tree: Caster, notice: Notice) {
    if let (Notice::Died | Notice::Removed, Some(overlay)) = (notice, overlay(sim, tree)) {
        sim.kill(overlay, None);
    }
}
