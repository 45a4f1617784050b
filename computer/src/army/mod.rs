//! The military half of a computer player.
//!
//! Each of its troops has one duty: it is the attack captain's (`assault`) or the defence captain's
//! (`defence`), it guards a post (`posts`), it raids on its own (`raiders`), or the map has released
//! it. A script's natives only change duties and missions. The orders follow at the next `turn`.

mod assault;
mod captain;
mod defence;
mod ferry;
mod passage;
mod portal;
mod posts;
mod raiders;
mod recruit;
mod strength;
mod tactics;
mod targets;
mod turn;
mod wounded;

use std::collections::{BTreeMap, BTreeSet};

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::{ItemId, Sim, Time, Unit, UnitEvent, UnitId, World};

pub use self::assault::{Mission, Quarry};
use self::captain::Captain;
pub(crate) use self::captain::{arrives, walker};
pub use self::ferry::transports_on_sale;
pub use self::posts::RECALL_PERIOD;
use self::strength::is_hall;
pub use self::targets::{Scout, creeps, is_towered};
use self::turn::Turn;
use crate::{Home, News};

/// How far from its main building, toward the middle of the map, an army gathers.
const PARADE: f32 = 600.0;

/// The captains, their units and the guard posts.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Army {
    started: bool,
    /// The building that the captains' homes go by, and the place that follows from it.
    base: Option<UnitId>,
    parade: Point,

    attack: Captain,
    progress: assault::Progress,
    /// The most of each type that the attack group has been asked to have.
    asked: BTreeMap<Rawcode, usize>,
    /// Whether it lacks any of that.
    short: bool,
    stage: Option<Point>,
    airlift: Option<Point>,
    ferry: Option<ferry::Ferry>,
    passage: Option<passage::Passage>,
    /// The hero that is opening a Town Portal.
    portal: Option<UnitId>,
    /// The target that allied computers have agreed on.
    pub alliance_target: Option<UnitId>,
    /// What the last search for an enemy base found.
    pub enemy_base: Option<UnitId>,
    /// Targets that could not be got at, and items that a hero has gone for, each until when.
    shunned: BTreeMap<UnitId, Time>,
    coveted: BTreeMap<ItemId, Time>,

    defence: Captain,
    /// Those of the defence captain's that the script has named.
    defenders: BTreeSet<UnitId>,
    /// Since when each of the injured has been at home.
    resting: BTreeMap<UnitId, Time>,
    threat: Option<defence::Threat>,
    attacked_until: Time,
    /// The buildings that have called workers to arms, each with the order that ends that.
    called: BTreeMap<UnitId, sim::OrderId>,

    posts: Vec<posts::Post>,
    /// Whether the guards are to go back to them.
    recall: bool,
    raiders: BTreeMap<UnitId, raiders::Raider>,
    released: BTreeSet<UnitId>,
    /// Units that are to get no post when the script starts.
    recycled: BTreeSet<UnitId>,
}

impl Army {
    /// Takes stock, just before a script starts.
    pub(crate) fn start(&mut self, world: &World, home: Home<'_>) {
        if !std::mem::replace(&mut self.started, true) {
            // The posts that it kept without a script move to where their guards now stand.
            self.posts.clear();
            let recycled = std::mem::take(&mut self.recycled);
            for (id, _) in world.units_of(home.player).rev() {
                if !recycled.contains(&id) && !self.released.contains(&id) {
                    self.post(world, id);
                }
            }
        }
        self.create_captains(world, home);
    }

    pub(crate) fn think(&mut self, sim: &mut Sim<'_>, home: Home<'_>) {
        if home.paused {
            return;
        }
        let world: &World = sim;
        let mut turn =
            Turn { world, player: home.player, options: home.options, orders: Vec::new() };
        if !self.base.and_then(|id| turn.own(id)).is_some_and(is_hall) {
            self.choose_base(world, home);
        }
        self.shunned.retain(|_, &mut until| world.now() < until);
        self.enrol(&turn);
        if home.options.ignore_injured {
            self.tend_wounded(&mut turn);
        }
        self.reinforce(&turn);
        if home.options.heroes_take_items {
            self.take_items(&mut turn);
        }
        self.lead_assault(&mut turn);
        self.lead_defence(&mut turn);
        self.keep_posts(&mut turn);
        self.lead_raiders(&mut turn);
        self.run_passage(&mut turn);
        let orders = turn.orders;
        turn::give(sim, home.player, orders);
    }

    pub(crate) fn hear(&mut self, world: &World, home: Home<'_>, news: News) {
        match news {
            News::Unit(victim, UnitEvent::Attacked { attacker }) => {
                self.notice_attack(world, home, victim, attacker);
            }
            News::Unit(id, UnitEvent::OwnerChanged { previous }) if previous == home.player => {
                self.discharge(id);
            }
            News::Unit(id, UnitEvent::OwnerChanged { .. }) if !home.options.melee => {
                self.post(world, id);
            }
            News::Placed(id) => self.post(world, id),
            News::ReleaseGuard(id) => self.release(world, id),
            News::RecycleGuard(id) => self.recycle(world, id),
            News::ReleaseAllGuards => self.release_all(world, home.player),
            _ => {}
        }
    }

    /// Whether the army has this unit, or the map has taken it away, so that it must be given no
    /// work. The army may take any unit: a ghoul that cuts wood is simply counted no more.
    pub fn holds(&self, id: UnitId) -> bool {
        self.attack.has(id)
            || self.defence.has(id)
            || self.released.contains(&id)
            || self.raiders.contains_key(&id)
            || self.is_guard(id)
            || self.is_ferrying(id)
            || self.is_in_passage(id)
    }

    /// Makes both captains anew, with no soldiers, at the town.
    pub fn create_captains(&mut self, world: &World, home: Home<'_>) {
        (self.attack, self.defence, self.progress) = Default::default();
        (self.defenders, self.asked, self.short, self.ferry) = Default::default();
        self.reset_homes(world, home);
    }

    /// Makes the town, as it is now, the home of both captains.
    pub fn reset_homes(&mut self, world: &World, home: Home<'_>) {
        (self.attack.home, self.defence.home, self.base) = (None, None, None);
        self.choose_base(world, home);
        self.attack.place(self.parade);
    }

    /// Moves the home of the attack captain, or else of the defence captain.
    pub fn set_home(&mut self, attack: bool, place: Point) {
        let captain = if attack { &mut self.attack } else { &mut self.defence };
        captain.home = Some(place);
    }

    /// Has every attack go by a place.
    pub fn set_stage(&mut self, place: Point) {
        self.stage = Some(place);
    }

    /// Puts the attack captain somewhere. Its soldiers have to get there by themselves.
    pub fn teleport_captain(&mut self, place: Point) {
        self.attack.place(place);
        self.ferry = None;
    }

    fn attack_home(&self) -> Point {
        self.attack.home.unwrap_or(self.parade)
    }

    fn defence_home(&self) -> Point {
        self.defence.home.unwrap_or(self.parade)
    }

    /// Takes the hall that is nearest to the main town, or failing that any building.
    fn choose_base(&mut self, world: &World, home: Home<'_>) {
        let Some(spot) = home.towns.main().map(|town| town.spot) else { return };
        let rank = |unit: &Unit| (!is_hall(unit), unit.position().distance(spot).to_bits());
        let own = world.units_of(home.player).filter(|(_, it)| it.is_alive() && it.is_structure());
        match own.min_by_key(|(_, unit)| rank(unit)) {
            Some((id, _)) if self.base == Some(id) => {}
            Some((id, unit)) => {
                let (at, middle) = (unit.position(), world.grid.area().rect().center());
                let way = world.grid.way(walker(false), at, middle);
                let ahead = way.iter().rev().find(|place| !place.is_within(PARADE, at));
                let place = ahead.map_or(at, |&ahead| at.toward(ahead, PARADE));
                // The straight line may end in a wood or over a cliff.
                let reached = world.grid.way(walker(false), at, place).first().copied();
                (self.base, self.parade) = (Some(id), reached.unwrap_or(at));
            }
            None if self.base.is_none() => self.parade = spot,
            None => {}
        }
    }
}
