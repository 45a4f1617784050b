//! Spells by which one hero becomes several: Mirror Image, and Storm, Earth and Fire.

use std::f32::consts::TAU;

use formats::Rawcode;

use super::fallen;
use crate::data::AbilityLevel;
use crate::geometry::{Angle, Point};
use crate::spell::{Illusion, Minion, simulated};
use crate::{
    Behaviour, BuffNotice, BuffTraits, Cast, Effect, Sim, Source, Spell, Status, Support, Then,
    Time, UnitId, World,
};

pub(super) const ALL: &[Behaviour] = &[
    Behaviour::spell(
        b"AOmi",
        Support::Approximate("the images have the bonuses of the hero's items, but not the items"),
        &MIRROR_IMAGE,
    ),
    Behaviour { buff: rejoin, ..simulated(b"ANef", &ELEMENTAL_FURY) },
];

/// However many the row asks for (projectx).
const MOST_IMAGES: u32 = 9;

/// The corners of a polygon around a unit.
fn ring(world: &World, id: UnitId, radius: f32, corners: u32) -> Vec<Point> {
    let Some(unit) = world.living(id) else { return Vec::new() };
    let turn =
        |corner| unit.facing(world.now).radians() + TAU * (0.25 - corner as f32 / corners as f32);
    (0..corners).map(|it| unit.position().polar(radius, Angle::from_radians(turn(it)))).collect()
}

/// The caster shakes off magic and is gone for `DataD` seconds. Then it and `DataA` images, which deal
/// the share `DataB` and take `DataC` times the damage, stand `Rng` from its place, in any order
/// (projectx).
const MIRROR_IMAGE: Spell = Spell {
    effect: |sim, cast, numbers| {
        sim.dismiss_minions(cast.caster, 0);
        sim.remove_buffs(cast.caster.unit, |traits| traits.contains(BuffTraits::BOON));
        sim.set_status(cast.caster.unit, Source::Activity, Status::HIDDEN, true);
        Then::Commit(Time::from_secs(numbers.data[3]))
    },
    tick: |sim, cast, numbers, _| {
        let (id, [images, deals, takes, ..]) = (cast.caster.unit, numbers.data);
        let mut places = ring(sim, id, numbers.range, (images as u32).min(MOST_IMAGES) + 1);
        if !places.is_empty() {
            let own = places.remove(sim.random.below(places.len() as u32) as usize);
            sim.set_status(id, Source::Activity, Status::HIDDEN, false);
            sim.teleport(id, own);
        }
        let (buff, span) = (numbers.buff_or(Rawcode::new(b"BOmi")), numbers.duration);
        for at in places {
            sim.create_illusion(cast, id, at, Illusion { buff, span, deals, takes });
        }
        Then::Finish
    },
    end: |sim, cast, _| sim.set_status(cast.caster.unit, Source::Activity, Status::HIDDEN, false),
    ..Spell::PLAIN
};

const SPLIT: Rawcode = Rawcode::new(b"BNef");

/// For `Dur` the caster is gone, and the units of `DataA` stand `Area` from its place.
const ELEMENTAL_FURY: Spell = Spell {
    effect: |sim, cast, numbers| {
        let (id, buff, span) = (cast.caster.unit, numbers.buff_or(SPLIT), numbers.duration);
        let kinds = &numbers.data_lists[0];
        let places = ring(sim, id, numbers.area, kinds.len() as u32);
        // Its own time is booked first, so that it runs out while the others still stand.
        let gone = [Effect::Status(Status::INSIDE)];
        sim.add_buff(id, cast.buff(buff, BuffTraits::empty()), span, &gone);
        for (&kind, at) in kinds.iter().zip(places) {
            sim.summon_minion(cast, Minion { kind, at, buff, span });
        }
        if sim.minions(cast.caster).is_empty() {
            sim.remove_buff(id, buff);
        }
        Then::Finish
    },
    ..Spell::PLAIN
};

/// The caster comes back where the first of those that live stands, or dies with the last.
fn rejoin(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let (hero, survivors) = (cast.caster.unit, sim.minions(cast.caster));
    if id == hero {
        let at = survivors.last().and_then(|&first| sim.unit(first)).map(|unit| unit.position());
        for id in survivors {
            sim.remove_unit(id);
        }
        if let Some(at) = at {
            sim.teleport(hero, at);
        }
    } else if survivors.is_empty()
        && sim.remove_buff(hero, numbers.buff_or(SPLIT))
        && let Some(at) = fallen(sim, id, notice).map(|unit| unit.position())
    {
        sim.teleport(hero, at);
        sim.kill(hero, None);
    }
}
