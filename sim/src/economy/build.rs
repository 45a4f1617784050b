//! A worker's way from a build order to the site.
//!
//! The order is checked for everything but the price, which is taken on arrival. So a player with
//! no gold has the order accepted (jassdoc), and a worker that is stopped on the way costs nothing.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::{Plot, Repair, Strategy};
use crate::data::{Kind, UnitType};
use crate::geometry::{Angle, Point};
use crate::order::activity::{Behave, Next, Task};
use crate::pathing::Progress;
use crate::spell::ability::Role;
use crate::{NewUnit, Refusal, Sim, Target, Time, Unit, UnitId, World};

/// How each kind of worker builds. Of several roles on one worker the first here counts.
const STYLES: [(Role, Strategy); 6] = [
    (Role::BuildsAsNaga, Strategy::Naga),
    (Role::BuildsAsHuman, Strategy::Human),
    (Role::BuildsAsOrc, Strategy::Orc),
    (Role::BuildsAsUndead, Strategy::Undead),
    (Role::BuildsAsNightElf, Strategy::NightElf),
    (Role::BuildsAsNeutral, Strategy::Undead),
];

/// How near the middle of the site a worker comes (MirrorImaged's `units-build-reach` probe,
/// 3.0.1: both peasants stood 99 from it).
const REACH: f32 = 100.0;

/// How near the edge of the site is near enough, when the middle cannot be reached.
const EDGE_REACH: f32 = 96.0;

/// How long an acolyte stays at what it has summoned (Warsmash).
const SUMMONING: Time = Time::from_millis(2267);

impl Unit {
    /// How it builds, if it does.
    pub(crate) fn way_of_building(&self) -> Option<Strategy> {
        STYLES.iter().find_map(|&(role, strategy)| self.ability_as(role).map(|_| strategy))
    }
}

impl World {
    /// All that a build order depends on, apart from the price and the food.
    pub(crate) fn check_building(
        &self,
        worker: UnitId,
        kind: Rawcode,
        wanted: Point,
    ) -> Result<(Kind<UnitType>, Plot), Refusal> {
        let owner = self.living(worker).ok_or(Refusal::Dead)?.owner();
        let kind = self.data.unit_type(kind).ok_or(Refusal::MissingUnitData)?;
        self.check_unit_allowed(owner, &kind)?;
        let plot = self.find_plot(owner, &kind, wanted)?;
        Ok((kind, plot))
    }
}

/// Walks to a plot, begins a building there, and stays for as long as the strategy asks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Build {
    /// The type of the building.
    pub kind: Rawcode,
    /// The middle of the plot.
    pub at: Point,
    /// The building, once it is begun.
    pub site: Option<UnitId>,
}

impl Build {
    fn is_at_edge(self, world: &World, worker: UnitId) -> Option<bool> {
        let (from, kind) = (world.unit(worker)?.position(), world.data.unit_type(self.kind)?);
        let edge = kind.footprint.as_ref().map_or(from.distance(self.at) - kind.collision, |it| {
            it.at(self.at, Angle::SOUTH).distance(from)
        });
        Some(edge <= EDGE_REACH)
    }

    fn begin(&mut self, sim: &mut Sim<'_>, task: Task) -> Option<Next> {
        let worker = sim.unit(task.unit).filter(|unit| !unit.is_being_removed())?;
        let (owner, strategy) = (worker.owner(), worker.way_of_building()?);
        let (kind, plot) = sim.check_building(task.unit, self.kind, self.at).ok()?;
        sim.check_funds(owner, kind.price()).and(sim.check_food(owner, kind.food_used)).ok()?;

        let mine = plot.base.filter(|&base| sim.is_bare_mine(base));
        let new = NewUnit { kind: self.kind, owner, at: plot.center, facing: Angle::SOUTH };
        let site = sim.lay_site(new, strategy, kind.price(), |unit| {
            unit.covers = mine.filter(|_| unit.is_overlay());
        })?;
        self.site = Some(site);
        sim.store_activity(task, *self);
        if sim.is_current(task) {
            sim.commit_worker(site, task.unit);
        }
        sim.charge(owner, kind.price());
        sim.announce_site(site);
        match sim.unit(site)?.strategy().filter(|_| sim.is_current(task))? {
            Strategy::Human => {
                let mut repair = Repair::by(sim, task.unit, site)?;
                let next = repair.step(sim, task);
                sim.store_activity(task, repair);
                Some(next)
            }
            Strategy::Undead => Some(Next::After(SUMMONING)),
            _ => Some(Next::Wait),
        }
    }
}

impl Behave for Build {
    fn start(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        // Nothing is begun inside the order, so that its handlers can still call it off.
        sim.walk(task.unit, Target::Point(self.at), REACH);
        Next::Step
    }

    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        if self.site.is_some() {
            let is_inside = sim.unit(task.unit).is_some_and(|unit| unit.has(crate::Status::INSIDE));
            return if is_inside { Next::Wait } else { Next::Done };
        }
        // A mine stands on the middle of its plot, so there the edge is as near as anyone gets.
        let on_base = sim.data.unit_type(self.kind).is_some_and(|kind| kind.production.needs_base);
        let progress = sim.walk(task.unit, Target::Point(self.at), REACH);
        let settles = on_base || progress != Progress::Underway;
        let is_there = progress == Progress::Arrived
            || settles && self.is_at_edge(sim, task.unit) == Some(true);
        match progress {
            _ if is_there && sim.is_current(task) => self.begin(sim, task).unwrap_or(Next::Done),
            Progress::Underway if !on_base => sim.next_pace(task.unit, Time::MAX),
            Progress::Underway | Progress::Crowded => Next::Step,
            Progress::Arrived | Progress::Unreachable => Next::Done,
        }
    }
}
