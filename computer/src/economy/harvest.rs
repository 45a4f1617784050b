//! Sharing workers out between mines and trees.
//!
//! A script lists its wishes in order of priority, over and over. They are filled in that
//! order, and a worker keeps its job for as long as some wish has room for it, so nobody is given an
//! order twice.
//!
//! A melee player with no mine left to work would never have the gold for its next hall, so its
//! miners walk to a far one. This rule is our own.

use std::collections::BTreeMap;

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use sim::geometry::{Point, Rect};
use sim::pathing::MoveType;
use sim::{
    DestructableId, Order, OrderId, Resource, Sim, Status, Target, Time, Unit, UnitId, World,
};

use super::expansion::GUARD_RADIUS;
use super::foes_near;
use super::ground::Ground;
use super::islands::can_walk;
use super::workers::{command, is_gathering};
use crate::{Computer, Town, own};

const HARVEST: OrderId = OrderId::named("harvest");
const ENTANGLE: OrderId = OrderId::named("entangle");

/// The abilities that gather: a carrier's, a ghoul's, a wisp's and an acolyte's.
const CARRIES_BOTH: Rawcode = Rawcode::new(b"Ahar");
const CARRIES_LUMBER: Rawcode = Rawcode::new(b"Ahrl");
const PERCHES: Rawcode = Rawcode::new(b"Awha");
const HAUNTS: Rawcode = Rawcode::new(b"Aaha");
const ENTANGLED_MINE: Rawcode = Rawcode::new(b"Aegm");

/// How many times the miners that were asked for go to a far mine, since most are on the road.
const FAR_MINERS: i32 = 2;
/// A script that never clears its wishes would add to them for ever.
const MOST_WISHES: usize = 64;
/// How far from a town trees are looked for: at first, and each time that those are gone. The
/// last takes in any map.
const GROVE_RADII: [f32; 4] = [1400.0, 4500.0, 9000.0, 65536.0];
/// How near to a tree's middle there must be ground that a worker can get to.
const AXE_REACH: f32 = 112.0;
/// No tree this near to an enemy is chosen.
const DANGER: f32 = 600.0;
/// How long the choice of a town's tree is kept, or the finding that it has none.
const GROVE_LIFE: Time = Time::from_millis(30_000);
/// How long a sharing out is kept, while the wishes are the same and all are at their work.
const SHARES_LIFE: Time = Time::from_millis(5000);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Harvest {
    /// Each job with how many should do it, most important first.
    wishes: Vec<(Job, i32)>,
    jobs: BTreeMap<UnitId, Job>,
    /// The tree at which each town's woodcutters start, and when it was chosen.
    groves: BTreeMap<i32, (Option<DestructableId>, Time)>,
    shares: Option<Shares>,
}

/// What the last sharing out went by.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Shares {
    until: Time,
    wishes: Vec<(Job, i32)>,
    /// How many workers it left with nothing to do.
    idle: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Job {
    town: i32,
    resource: Resource,
}

impl Job {
    /// Mining where the player has no finished hall.
    const FAR: Job = Job { town: -1, resource: Resource::Gold };
}

impl Harvest {
    pub(super) fn resource_of(&self, worker: UnitId) -> Option<Resource> {
        self.jobs.get(&worker).map(|job| job.resource)
    }
}

pub(super) fn is_worker(unit: &Unit) -> bool {
    let codes = [CARRIES_BOTH, CARRIES_LUMBER, PERCHES, HAUNTS];
    codes.into_iter().any(|code| unit.ability_by_code(code).is_some())
}

/// The abilities with which a job can be done now.
fn tools(world: &World, town: &Town, resource: Resource) -> &'static [Rawcode] {
    let cover = town.mine.and_then(|mine| world.unit(world.overlay_on(mine)?));
    match (resource, cover) {
        (Resource::Lumber, _) => &[CARRIES_BOTH, CARRIES_LUMBER, PERCHES],
        _ if !town.is_mining(world) => &[],
        (_, None) => &[CARRIES_BOTH],
        (_, Some(cover)) if cover.ability_by_code(ENTANGLED_MINE).is_some() => &[PERCHES],
        _ => &[HAUNTS],
    }
}

impl Computer {
    /// Forgets the script's wishes. The workers carry on until the next think.
    pub fn clear_harvest(&mut self) {
        self.economy.harvest.wishes.clear();
    }

    /// Wishes for this many more workers on a resource in a town, after all earlier wishes.
    pub fn harvest(&mut self, town: i32, resource: Resource, workers: i32) {
        let wishes = &mut self.economy.harvest.wishes;
        if workers > 0 && wishes.len() < MOST_WISHES {
            wishes.push((Job { town, resource }, workers));
        }
    }

    /// Stops all who gather, and forgets the script's wishes.
    pub fn stop_gathering(&mut self, sim: &mut Sim<'_>) {
        self.economy.harvest = Harvest::default();
        let workers = self.spare_units(sim, |unit| is_gathering(sim, unit));
        for worker in Vec::from_iter(workers.map(|(id, _)| id)) {
            command(sim, worker, Order::STOP);
        }
    }

    pub(super) fn assign_workers(&mut self, sim: &mut Sim<'_>) {
        if !self.are_shares_fresh(sim) {
            self.reassign_workers(sim);
            let (until, wishes) = (sim.now() + SHARES_LIFE, self.economy.harvest.wishes.clone());
            self.economy.harvest.shares =
                Some(Shares { until, wishes, idle: self.idle_workers(sim) });
        }
    }

    fn are_shares_fresh(&self, world: &World) -> bool {
        let Harvest { wishes, jobs, shares, .. } = &self.economy.harvest;
        let is_at_work = |&id| {
            world.living(id).is_some_and(|it| it.owner() == self.player && is_gathering(world, it))
        };
        shares.as_ref().is_some_and(|shares| {
            world.now() < shares.until
                && shares.wishes == *wishes
                && jobs.keys().all(is_at_work)
                && shares.idle == self.idle_workers(world)
        })
    }

    fn idle_workers(&self, world: &World) -> usize {
        own(world, self.player)
            .filter(|(_, unit)| unit.is_idle() && !unit.is_structure() && is_worker(unit))
            .count()
    }

    fn reassign_workers(&mut self, sim: &mut Sim<'_>) {
        let far_mine = self.far_mine(sim);
        let jobs = self.share_out(sim, far_mine.is_some());
        let old = std::mem::replace(&mut self.economy.harvest.jobs, jobs.clone());
        let are_fewer = old.keys().any(|worker| !jobs.contains_key(worker));
        let mut stranded = Vec::new();
        for (&worker, &job) in &jobs {
            let Some(unit) = sim.living(worker).filter(|it| it.owner() == self.player) else {
                continue;
            };
            let is_at_it = unit.current_order().is_some() || is_gathering(sim, unit);
            if is_at_it && old.get(&worker) == Some(&job) || self.army.is_in_passage(worker) {
                continue;
            }
            if let Some(town) = self.town_out_of_reach(sim, unit, job) {
                stranded.push((worker, town));
                // At its old work it would pass for one that is at the new.
                if is_at_it {
                    command(sim, worker, Order::STOP);
                }
                continue;
            }
            let source =
                if job == Job::FAR { far_mine.map(Target::Unit) } else { self.source(sim, job) };
            let order = source.map(|target| Order { id: HARVEST, target });
            if !order.is_some_and(|order| command(sim, worker, order)) {
                self.economy.harvest.jobs.remove(&worker);
            }
        }
        if let Some(&(_, goal)) = stranded.first() {
            let party = stranded.iter().filter(|it| it.1 == goal).map(|it| it.0);
            self.ship_workers(sim, party.collect(), goal);
        }
        if !are_fewer {
            return;
        }
        let surplus = self.spare_units(sim, |unit| is_gathering(sim, unit)).map(|(id, _)| id);
        let surplus = surplus.filter(|id| old.contains_key(id) && !jobs.contains_key(id));
        for worker in Vec::from_iter(surplus) {
            command(sim, worker, Order::STOP);
        }
    }

    /// The place of a job's town, if the worker must be carried there.
    fn town_out_of_reach(&self, world: &World, worker: &Unit, job: Job) -> Option<Point> {
        let spot = self.towns.get(job.town)?.spot;
        let is_apart = self.island_at(spot) != self.island_at(world.whereabouts(worker));
        (is_apart && !can_walk(world, worker, spot)).then_some(spot)
    }

    /// The unguarded mine that a melee player carries gold home from, if it can work none.
    fn far_mine(&mut self, world: &World) -> Option<UnitId> {
        let is_finished = |hall| world.living(hall).is_some_and(|it| !it.has(Status::UNFINISHED));
        let has_home = self.towns.iter().any(|town| town.hall.is_some_and(is_finished));
        if !self.options.melee || !has_home || self.towns.first_mining(world).is_some() {
            return None;
        }
        let own = self.towns.iter().find_map(|town| town.mine);
        let mine = own.or_else(|| self.next_mine(world));
        let mine = mine.filter(|&mine| !self.economy.islands.has_mine(mine))?;
        let mut guards = foes_near(world, self.player, world.unit(mine)?.position(), GUARD_RADIUS);
        guards.next().is_none().then_some(mine)
    }

    fn share_out(&self, world: &World, mines_far: bool) -> BTreeMap<UnitId, Job> {
        let Harvest { wishes, jobs: old, .. } = &self.economy.harvest;
        let (mut wishes, mut jobs) = (wishes.clone(), BTreeMap::new());
        if wishes.is_empty() {
            return jobs;
        }
        if mines_far {
            for wish in wishes.iter_mut().filter(|(job, _)| job.resource == Resource::Gold) {
                *wish = (Job::FAR, wish.1.saturating_mul(FAR_MINERS));
            }
        }
        // Those on their way across keep their jobs, or others would be sent after them.
        let crossing =
            (self.army.has_passage().then(|| own(world, self.player)).into_iter().flatten())
                .filter(|(id, _)| self.army.is_in_passage(*id) && old.contains_key(id))
                .filter(|&(id, _)| self.economy.islands.settler() != Some(id));
        let workers = self.spare_units(world, is_worker).chain(crossing);
        let stays_put = !self.economy.islands.mines.is_empty() && !self.can_cross(world);
        let mut pool = Vec::from_iter(workers.map(|(id, unit)| (id, unit, old.get(&id).copied())));
        // A campaign's towns may be far apart or cut off, so each first uses its own workers.
        for local in [true, false].into_iter().skip(usize::from(self.options.melee)) {
            for (job, wanted) in wishes.iter_mut().filter(|(_, wanted)| *wanted > 0) {
                let is_far = mines_far && *job == Job::FAR;
                let Some(town) = self.towns.get(if is_far { 0 } else { job.town }) else {
                    continue;
                };
                let tools = if is_far { &[CARRIES_BOTH] } else { tools(world, town, job.resource) };
                let cost = |&(_, unit, old): &(UnitId, &Unit, Option<Job>)| {
                    let at = world.whereabouts(unit);
                    let home = || old.map(|job| job.town).or_else(|| self.towns.number_at(at));
                    let is_able = tools.iter().any(|&code| unit.ability_by_code(code).is_some());
                    let is_able =
                        is_able && !(stays_put && self.island_at(at) != self.island_at(town.spot));
                    let upheaval = old.map_or(1, |old| if old == *job { 0 } else { 2 });
                    // Those who have the job are taken by age, so that the choice does not waver.
                    let walk = if upheaval == 0 { 0 } else { at.distance(town.spot) as u32 };
                    (is_able && (!local || home() == Some(job.town))).then_some((upheaval, walk))
                };
                let able = pool.iter().filter_map(|worker| Some((cost(worker)?, worker.0)));
                let mut able = Vec::from_iter(able);
                able.sort_by_key(|&(cost, _)| cost);
                able.truncate(*wanted as usize);
                *wanted -= able.len() as i32;
                pool.retain(|&(id, ..)| able.iter().all(|&(_, taken)| taken != id));
                jobs.extend(able.into_iter().map(|(_, id)| (id, *job)));
            }
        }
        jobs
    }

    fn source(&mut self, world: &World, job: Job) -> Option<Target> {
        let town = self.towns.get(job.town)?;
        if job.resource == Resource::Gold {
            return town.mine.map(Target::Unit);
        }
        let stands = |tree| world.destructable(tree).is_some_and(|tree| tree.is_alive());
        let known = self.economy.harvest.groves.get(&job.town).copied();
        let is_fresh = |&(tree, when): &(Option<_>, Time)| {
            world.now() < when + GROVE_LIFE && tree.is_none_or(stands)
        };
        let grove = known.filter(is_fresh).unwrap_or_else(|| {
            let nearest = |radius| self.nearest_grove(world, town.spot, radius);
            (GROVE_RADII.into_iter().find_map(nearest).map(|(tree, _)| tree), world.now())
        });
        self.economy.harvest.groves.insert(job.town, grove);
        grove.0.map(Target::Destructable)
    }

    /// The safe tree that is the shortest walk from a place.
    pub(super) fn nearest_grove(
        &self,
        world: &World,
        from: Point,
        radius: f32,
    ) -> Option<(DestructableId, Point)> {
        let near = world.destructables_near(Rect::new(from, from).grown(radius));
        let is_tree =
            |it: &sim::Destructable| it.kind().targeted_as.contains(sim::data::Targets::TREE);
        let mut trees =
            near.filter(|(_, it)| it.is_alive() && !it.invulnerable && is_tree(it)).peekable();
        trees.peek()?;
        let mut ground = Ground::new(world, from, radius, MoveType::Foot);
        _ = ground.flood(from);
        let mut walks = Vec::from_iter(trees.filter_map(|(id, tree)| {
            let at = tree.position();
            Some((ground.walk_to(at, AXE_REACH)? + at.distance(from), id, at))
        }));
        walks.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        let is_safe = |at| foes_near(world, self.player, at, DANGER).next().is_none();
        walks.into_iter().find(|&(.., at)| is_safe(at)).map(|(_, id, at)| (id, at))
    }

    /// A tree tries to entangle only once by itself, so one that has lost its mine is told to.
    pub(super) fn entangle_mines(&mut self, sim: &mut Sim<'_>) {
        for town in self.towns.iter() {
            let Some((hall, mine)) = town.hall.zip(town.mine) else { continue };
            let can = sim.living(hall).is_some_and(|unit| {
                !unit.has(Status::UNFINISHED)
                    && unit.abilities().iter().any(|it| it.kind().orders.uses(ENTANGLE))
            });
            if can && sim.is_bare_mine(mine) {
                sim.issue(hall, Order { id: ENTANGLE, target: Target::Unit(mine) }).ok();
            }
        }
    }
}
