//! Entangle Gold Mine: a rooted tree covers one mine in its reach with the unit that the row names,
//! and that unit dies with the tree, or when it uproots. A tree that takes root tries once, and so
//! does a newly built one.
//!
//! `entangle` is a spell that makes a site that rises by itself, and `entangleinstant` makes a
//! finished mine at once. The `auto` form of each needs no target. While the overlay lives the
//! ability is hidden and permanent.

use formats::{Edition, Rawcode};
use serde::{Deserialize, Serialize};

use crate::abilities::undead::blighted_gold_mine::BLIGHTED_GOLD_MINE;
use crate::economy::harvest::nearest;
use crate::order::{Answer, Plan};
use crate::spell::School;
use crate::spell::ability::State;
use crate::{
    Ability, AfterEffect, Behaviour, Cast, CastTiming, Caster, NewUnit, Notice, Order, OrderId,
    Refusal, Sim, Spell, Status, Support, Target, TargetType, Time, Unit, UnitId, World,
};

pub(super) const ALL: &[Behaviour] = &[ENTANGLE];

const SUPPORT: Support =
    Support::Approximate("has no casting time, and the instant forms fire no spell event");

const ENTANGLE: Behaviour =
    Behaviour { notice: Some(notice), order, spell: &SPELL, ..Behaviour::new(b"Aent", SUPPORT) }
        .orders("entangle entangleinstant autoentangle autoentangleinstant");

/// A mine is invulnerable, which the row's `targs` does not allow, so the cast is aimed at its
/// place.
const SPELL: Spell = Spell {
    // As in OpenRealm, the site is there at once. By projectx the game first waits for `Cast`.
    timing: CastTiming::Prompt,
    school: |_| School::Mundane,
    range: |numbers| numbers.range + SEARCH_MARGIN,
    check: |world, cast, _| check(world, cast.caster, mine_of(world, cast)?).map(drop),
    effect: |sim, cast, _| {
        if let Ok(mine) = mine_of(sim, cast) {
            entangle(sim, cast.caster, mine, false);
        }
        AfterEffect::Finish
    },
    target_type: |_| TargetType::Point,
    ..Spell::PLAIN
};

const AUTO: OrderId = OrderId::named("autoentangle");
const INSTANT: OrderId = OrderId::named("entangleinstant");
const AUTO_INSTANT: OrderId = OrderId::named("autoentangleinstant");

/// Enough to take in any mine whose footprint is in reach.
const SEARCH_MARGIN: f32 = 512.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Grip {
    overlay: UnitId,
    #[serde(default)]
    was_permanent: bool,
}

fn order(world: &World, tree: Caster, order: Order) -> Answer {
    if !world.ability(tree)?.kind().orders.uses(order.id) {
        return None;
    }
    let mine = match order.target {
        Target::Unit(mine) => Some(mine),
        Target::None if [AUTO, AUTO_INSTANT].contains(&order.id) => nearest_mine(world, tree),
        _ => None,
    };
    Some(mine.ok_or(Refusal::Targetgoldmine).and_then(|mine| {
        check(world, tree, mine)?;
        if [INSTANT, AUTO_INSTANT].contains(&order.id) {
            return Ok(Plan::aside(move |sim| entangle(sim, tree, mine, true)));
        }
        let (mine, ability) = world.unit(mine).zip(world.ability(tree)).ok_or(Refusal::Dead)?;
        world.plan_cast(Cast::unordered(tree, ability.level(), Target::Point(mine.position())))
    }))
}

fn mine_of(world: &World, cast: Cast) -> Result<UnitId, Refusal> {
    let here = world.center_of(cast).into_iter().flat_map(|at| world.units_in_range(at, 1.0));
    here.map(|(id, _)| id).find(|&id| world.is_bare_mine(id)).ok_or(Refusal::Targetgoldmine)
}

/// The type of the overlay, if the tree may entangle `target` now.
fn check(world: &World, tree: Caster, target: UnitId) -> Result<Rawcode, Refusal> {
    let (unit, ability) = world.living(tree.unit).zip(world.ability(tree)).ok_or(Refusal::Dead)?;
    let mine = world.living(target).filter(|mine| !mine.is_being_removed());
    let mine = mine.ok_or(Refusal::Targetgoldmine)?;
    if let Some(overlay) = world.overlay_on(mine.covered_mine().unwrap_or(target)) {
        let haunted =
            world.unit(overlay).and_then(|unit| unit.ability_by_code(BLIGHTED_GOLD_MINE.code));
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
    let kind = ability.numbers().unit.or_else(|| omitted_unit(world));
    kind.filter(|&kind| world.data.unit_type(kind).is_some()).ok_or(Refusal::MissingUnitData)
}

fn nearest_mine(world: &World, tree: Caster) -> Option<UnitId> {
    let unit = world.unit(tree.unit)?;
    let range = world.ability(tree)?.numbers().range;
    let at = unit.position();
    let near = world.units_in_range(at, range + unit.kind().collision + SEARCH_MARGIN);
    nearest(at, near.filter(|&(id, mine)| world.is_bare_mine(id) && unit.reaches(mine, range)))
}

/// The original Reign of Chaos tables have the Entangled Mine, but do not name it in Entangle's
/// row (OpenRealm). The expansion's get no such help.
fn omitted_unit(world: &World) -> Option<Rawcode> {
    let is_original = world.data.objects.edition() == Edition::ReignOfChaos;
    (is_original && !world.mining_rules.no_entangle_fallback).then_some(Rawcode::new(b"egol"))
}

fn entangle(sim: &mut Sim<'_>, tree: Caster, mine: UnitId, at_once: bool) {
    let (Ok(kind), Some(unit), Some(parent)) =
        (check(sim, tree, mine), sim.unit(tree.unit), sim.unit(mine))
    else {
        return;
    };
    let (owner, at, facing) = (unit.owner(), parent.position(), parent.facing(sim.now));
    let new = NewUnit { kind, owner, at, facing };
    let bind = |unit: &mut Unit| unit.covers = Some(mine);
    let made = if at_once { sim.create_unit_with(new, bind) } else { sim.start_site(new, bind) };
    // Handlers may have killed either, or had the tree entangle another mine.
    let Some(made) = made.filter(|&id| sim.living(id).is_some()) else { return };
    if sim.living(tree.unit).is_none() || overlay(sim, tree).is_some() {
        return sim.kill(made, None);
    }
    let Some(ability) = sim.ability_mut(tree) else { return sim.kill(made, None) };
    lose_grip(ability);
    ability.state = State::Entangle(Grip { overlay: made, was_permanent: ability.permanent });
    (ability.hidden, ability.permanent) = (ability.hidden.saturating_add(1), true);
}

/// The living Entangled Mine that a tree holds.
pub fn entangled_by(world: &World, tree: UnitId) -> Option<UnitId> {
    let ability = world.unit(tree)?.ability_by_code(ENTANGLE.code)?.kind().id;
    overlay(world, Caster { unit: tree, ability })
}

fn lose_grip(ability: &mut Ability) {
    if let State::Entangle(grip) = ability.state {
        (ability.hidden, ability.permanent) =
            (ability.hidden.saturating_sub(1), grip.was_permanent);
        ability.state = State::None;
    }
}

/// Gives Entangle back to the tree that held an overlay.
pub(in crate::abilities) fn free_tree_of(world: &mut World, overlay: UnitId) {
    for ability in world.units.iter_mut().flat_map(|(_, unit)| unit.abilities.iter_mut()) {
        if matches!(ability.state, State::Entangle(grip) if grip.overlay == overlay) {
            lose_grip(ability);
        }
    }
}

/// The living overlay that the tree holds.
fn overlay(world: &World, tree: Caster) -> Option<UnitId> {
    let State::Entangle(Grip { overlay, .. }) = world.ability(tree)?.state else { return None };
    world.living(overlay).is_some_and(|unit| !unit.is_being_removed()).then_some(overlay)
}

fn notice(sim: &mut Sim<'_>, tree: Caster, notice: Notice) {
    match (notice, overlay(sim, tree)) {
        (Notice::Died | Notice::Removed | Notice::Uprooted, Some(overlay)) => {
            sim.kill(overlay, None)
        }
        (Notice::Finished, None) => sim.wake_ability(tree, Time::ZERO),
        // With no mine in reach the order is refused, and the tree does not look again.
        (Notice::Rooted | Notice::Alarm, None) => {
            sim.issue(tree.unit, Order::immediate(AUTO)).unwrap_or_default()
        }
        _ => {}
    }
}
