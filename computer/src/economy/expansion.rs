//! Finding the next gold mine to settle at, and settling there.
//!
//! Mines are ranked by the walk from the main town, as in the game (projectx). Those on `islands`
//! come last, and only for a player that can get a transport.

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::pathing::{Body, MoveType};
use sim::{Sim, Time, Unit, UnitId, World};

use super::foes_near;
use super::harvest::is_worker;
use super::islands::can_walk;
use crate::towns::{TOWN_RADIUS, has_gold, is_hall};
use crate::{Computer, nearest, own};

/// How near to a mine an enemy counts as guarding it.
pub(super) const GUARD_RADIUS: f32 = 1000.0;
/// How near to a mine's middle there must be ground that a worker can get to.
const MINE_REACH: f32 = 256.0;
/// The collision size of a worker.
const WORKER_SIZE: f32 = 16.0;
/// How long a ranking is kept. Felled trees open new ways.
const RANKING_LIFE: Time = Time::from_millis(600_000);
/// How many tries at one mine may come to nothing before the others are tried first.
const MOST_TRIES: u32 = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Expansions {
    /// The mines that can be walked to, nearest first.
    ranking: Vec<UnitId>,
    ranked_at: Option<Time>,
    /// The mine that was last tried, and how often.
    tried: Option<(UnitId, u32)>,
}

impl Computer {
    /// The place of the mine at which it would settle next, and the number that the town would get.
    pub fn next_expansion(&mut self, world: &World) -> Option<(Point, i32)> {
        let at = world.unit(self.next_mine(world)?)?.position();
        Some((at, self.towns.number_for(at)? as i32))
    }

    /// The enemy nearest to that mine, if any guards it.
    pub fn expansion_foe(&mut self, world: &World) -> Option<UnitId> {
        let (at, _) = self.next_expansion(world)?;
        // The army will need it to get at the guards.
        if self.next_mine(world).is_some_and(|mine| self.economy.islands.has_mine(mine)) {
            self.want_transport(world);
        }
        let foes = foes_near(world, self.player, at, GUARD_RADIUS);
        nearest(at, foes.map(|(id, unit)| (id, unit.position())))
    }

    /// The worker that would go there.
    pub fn expansion_worker(&mut self, world: &World) -> Option<UnitId> {
        let (at, _) = self.next_expansion(world)?;
        let builds = |unit: &Unit| is_worker(unit) && !unit.kind().builds.is_empty();
        (self.economy.islands.settler())
            .or_else(|| self.pick_worker(world, at, builds))
            .or_else(|| self.pick_worker(world, self.towns.main()?.spot, builds))
    }

    /// Sends a worker to build a hall at that mine, or to cover it. Returns false if a build list
    /// should wait for the money.
    pub fn expand(&mut self, sim: &mut Sim<'_>, worker: UnitId, hall: Rawcode) -> bool {
        let mover = sim.living(worker).filter(|unit| unit.owner() == self.player);
        let (Some(mover), Some(kind)) = (mover, sim.data().unit_type(hall)) else { return false };
        let mover = mover.kind().move_type;
        let mine = self.next_mine(sim).and_then(|id| Some((id, sim.unit(id)?.position())));
        let Some((mine, at)) = mine.filter(|_| !self.paused) else { return false };
        if !self.can_afford(sim, kind.price()) {
            return false;
        }
        if self.economy.islands.settler().is_some() {
            return true;
        }
        let must_cross = self.economy.islands.has_mine(mine)
            && sim.unit(worker).is_some_and(|unit| !can_walk(sim, unit, at));
        if must_cross {
            if self.send_settler(sim, worker, hall, at).is_some() {
                self.count_try(mine);
            }
            return true;
        }
        self.count_try(mine);
        if let Some(site) = self.site_at_mine(sim, &kind, mover, at) {
            self.send_builder(sim, worker, hall, site);
        }
        true
    }

    fn count_try(&mut self, mine: UnitId) {
        let Expansions { ranking, tried, .. } = &mut self.economy.expansions;
        let tries = tried.filter(|&(last, _)| last == mine).map_or(0, |(_, tries)| tries) + 1;
        *tried = Some((mine, tries)).filter(|_| tries < MOST_TRIES);
        if tried.is_none() {
            ranking.sort_by_key(|&other| other == mine);
            self.economy.islands.mines.sort_by_key(|&(other, _)| other == mine);
        }
    }

    pub(super) fn next_mine(&mut self, world: &World) -> Option<UnitId> {
        let ranked_at = self.economy.expansions.ranked_at;
        if ranked_at.is_none_or(|when| world.now() >= when + RANKING_LIFE) {
            self.rank_mines(world)?;
            self.economy.expansions.ranked_at = Some(world.now());
        }
        let is_free = |&mine: &UnitId| {
            has_gold(world, mine)
                && world.is_bare_mine(mine)
                && self.towns.iter().all(|town| town.mine != Some(mine))
                && world.unit(mine).is_some_and(|mine| !self.is_settled(world, mine.position()))
        };
        let overseas = || self.economy.islands.mines.iter().map(|&(mine, _)| mine).find(is_free);
        let on_foot = self.economy.expansions.ranking.iter().copied().find(is_free);
        on_foot.or_else(|| overseas().filter(|_| self.can_cross(world)))
    }

    /// Whether a mine is in one of its own mining towns, by an enemy's hall, or among an ally's
    /// buildings. What is left of an enemy's town only guards it.
    fn is_settled(&self, world: &World, mine: Point) -> bool {
        let is_foreign = |unit: &Unit| {
            unit.is_structure()
                && unit.is_alive()
                && unit.owner() != self.player
                && !world.is_neutral(unit.owner())
                && (is_hall(unit.kind()) || world.is_ally(self.player, unit.owner()))
        };
        self.towns.iter().any(|town| town.mine.is_some() && town.spot.is_within(TOWN_RADIUS, mine))
            || world.units_in_range(mine, TOWN_RADIUS).any(|(_, unit)| is_foreign(unit))
    }

    fn rank_mines(&mut self, world: &World) -> Option<()> {
        let home = self.towns.main()?.spot;
        let worker = own(world, self.player).find(|(_, unit)| !unit.kind().builds.is_empty());
        let mover = worker.map_or(MoveType::Foot, |(_, unit)| unit.kind().move_type);
        let walk_to = world.grid.walks_from(Body::new(mover, WORKER_SIZE), home);
        let (mut walks, mut overseas) = (Vec::new(), Vec::new());
        for (id, unit) in world.units().filter(|(_, unit)| unit.is_mine()) {
            let at = unit.position();
            match walk_to(at, MINE_REACH) {
                Some(walk) => walks.push((walk, id)),
                None => overseas.push((id, at)),
            }
        }
        walks.sort_by(|a, b| a.0.total_cmp(&b.0));
        overseas.sort_by(|a, b| a.1.distance(home).total_cmp(&b.1.distance(home)));
        self.economy.expansions.ranking = walks.into_iter().map(|(_, id)| id).collect();
        self.chart_islands(world, overseas);
        Some(())
    }
}
