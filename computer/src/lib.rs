//! The engine behind computer players: what an AI script asks for, this carries out.
//!
//! It knows the world and no script. It reads the world through the sim's public interface and acts
//! by giving orders, as a player does. An order fires the map's triggers, which may kill, remove or
//! give away anything, so only ids are held across one.
//!
//! A [`Computer`] is one player's engine. Its script calls it, it is told the [`News`], and once a
//! [`THINK_PERIOD`] it thinks.

pub mod army;

mod economy;
mod options;
mod towns;

use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::{PlayerId, Sim, Status, Time, Unit, UnitEvent, UnitId, World};

pub use self::army::Army;
use self::economy::Economy;
pub use self::economy::{Census, Count, Pupil};
pub use self::options::Options;
pub use self::towns::{Town, Towns};

/// How often a computer player with a script thinks.
pub const THINK_PERIOD: Time = Time::from_millis(1000);

/// All that the engine remembers for one player.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Computer {
    player: PlayerId,
    /// What its script has switched on.
    pub options: Options,
    paused: bool,
    towns: Towns,
    economy: Economy,
    army: Army,
}

/// What the army may know of the rest of its player's engine.
#[derive(Clone, Copy, Debug)]
pub struct Home<'a> {
    /// Whose it is.
    pub player: PlayerId,
    /// What the script has switched on.
    pub options: &'a Options,
    /// Where it lives.
    pub towns: &'a Towns,
    /// Whether the map has paused it.
    pub paused: bool,
}

/// Something that a computer player is told. News that comes while it is giving an order reaches it
/// afterwards, so a unit in it may be gone.
#[derive(Clone, Copy, Debug)]
pub enum News {
    /// One of its units or an ally's was attacked, or a unit that is or was its own has a new owner.
    Unit(UnitId, UnitEvent),
    /// The map's script has made a unit for it.
    Placed(UnitId),
    /// `PauseCompAI`.
    Pause(bool),
    /// `RemoveGuardPosition`. This and the next two can come before its script starts.
    ReleaseGuard(UnitId),
    /// `RecycleGuardPosition`.
    RecycleGuard(UnitId),
    /// `RemoveAllGuardPositions`.
    ReleaseAllGuards,
}

impl News {
    /// Whether this is one of the events of [`News::Unit`].
    #[inline]
    pub fn is_told_of(event: UnitEvent) -> bool {
        matches!(event, UnitEvent::Attacked { .. } | UnitEvent::OwnerChanged { .. })
    }
}

impl Computer {
    /// The engine of a player whose script has not started.
    pub fn new(player: PlayerId) -> Self {
        Self { player, ..Self::default() }
    }

    /// Takes stock, just before a script starts.
    pub fn start(&mut self, world: &World) {
        self.towns.survey(world, self.player);
        let (army, home) = self.army();
        army.start(world, home);
    }

    /// Does what needs no word from the script.
    pub fn think(&mut self, sim: &mut Sim<'_>) {
        self.towns.survey(sim, self.player);
        let (army, home) = self.army();
        army.think(sim, home);
        self.run_economy(sim);
    }

    /// Takes note of something. It gives no order, since the world is in the middle of an event.
    pub fn hear(&mut self, world: &World, news: News) {
        if let News::Pause(paused) = news {
            self.paused = paused;
        }
        let (army, home) = self.army();
        army.hear(world, home, news);
    }

    /// Where it lives.
    pub fn towns(&self) -> &Towns {
        &self.towns
    }

    /// The army, with what it may know of the rest.
    pub fn army(&mut self) -> (&mut Army, Home<'_>) {
        let Self { player, options, towns, paused, army, .. } = self;
        (army, Home { player: *player, options, towns, paused: *paused })
    }
}

/// A player's real and living units, newest first.
fn own(world: &World, player: PlayerId) -> impl DoubleEndedIterator<Item = (UnitId, &Unit)> {
    world.units_of(player).filter(|(_, unit)| is_real(unit))
}

/// Those of them that are unfinished or making something, and some that lately were, in no order.
fn at_work(world: &World, player: PlayerId) -> impl Iterator<Item = &Unit> {
    world.units_at_work(player).filter(|unit| is_real(unit))
}

/// The heroes among a player's real and living units.
fn heroes(world: &World, player: PlayerId) -> impl Iterator<Item = (UnitId, &Unit)> {
    world.living_heroes().filter(move |(_, unit)| unit.owner() == player && is_real(unit))
}

#[inline]
fn is_real(unit: &Unit) -> bool {
    unit.is_alive() && !unit.is_being_removed() && !unit.has(Status::ILLUSION)
}

/// Of some things with their places, the nearest to `from`; of equals, the first.
fn nearest<T>(from: Point, things: impl Iterator<Item = (T, Point)>) -> Option<T> {
    let measured = things.map(|(thing, at)| (thing, from.distance_squared(at)));
    measured.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(thing, _)| thing)
}
