//! Carrying the attack group to where it cannot walk, in as many trips as that takes.

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::order::activity::Activity;
use sim::{Neutral, OrderId, PlayerId, Target, Time, Unit, UnitId, World};

use super::Army;
use super::captain::{arrives, walker};
use super::strength::{is_transport, is_transport_type, troops};
use super::turn::{Gait, Turn};

/// How far short of its goal the group is put down.
const STAND_OFF: f32 = 900.0;
/// How far from a beach those who have landed go.
const INLAND: f32 = 700.0;
/// How long a crossing may go on with nobody getting in.
const PATIENCE: Time = Time::from_millis(150_000);

const BOARD: OrderId = OrderId::named("board");
const UNLOAD_ALL: OrderId = OrderId::named("unloadall");

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Ferry {
    transports: Vec<UnitId>,
    /// Those who are still to get in.
    waiting: Vec<UnitId>,
    landing: Point,
    /// Where those who are across wait, if they would block a beach at the landing.
    #[serde(default)]
    inland: Option<Point>,
    until: Time,
}

/// How a crossing ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Across,
    Failed,
}

/// The neutral shops that sell a transport, each with its type.
pub fn transports_on_sale(world: &World) -> Vec<(UnitId, Rawcode)> {
    let carries = |&kind: &Rawcode| {
        world.data().unit_type(kind).is_some_and(|kind| is_transport_type(world, &kind))
    };
    let shops = world.units_of(world.neutral(Neutral::Passive));
    shops
        .filter_map(|(id, shop)| Some((id, shop.kind().sells.iter().copied().find(carries)?)))
        .collect()
}

impl Army {
    /// Has the next attack go by transport and land at a place, even if it could walk.
    pub fn plan_airlift(&mut self, landing: Point) {
        self.airlift = Some(landing);
    }

    /// Begins a crossing toward `goal`, if the player has transports.
    pub(super) fn call_ferry(&mut self, turn: &Turn<'_>, from: Point, goal: Point) {
        let (world, airlift) = (turn.world, self.airlift.take());
        let transports: Vec<_> = self.transports(world, turn.player).map(|(id, _)| id).collect();
        if transports.is_empty() {
            return;
        }
        let is_stranded = |unit: &Unit| {
            airlift.is_some() || !arrives(&world.grid.way(unit.body(), unit.position(), goal), goal)
        };
        let walkers =
            self.attack.units(world).filter(|(_, it)| !it.is_flying() && !is_transport(it));
        let waiting: Vec<_> = walkers.filter(|(_, it)| is_stranded(it)).map(|(id, _)| id).collect();
        let leads_on = |&place: &Point| arrives(&world.grid.way(walker(false), place, goal), goal);
        let landing = airlift.or(self.stage.filter(leads_on));
        if let Some(ferry) = Ferry::plan(world, transports, waiting, (from, goal), landing) {
            ferry.transports.iter().for_each(|&id| self.defence.dismiss(id));
            self.ferry = Some(ferry);
        }
    }

    /// The player's transports that the map has not taken, and that are on no crossing of workers.
    pub(super) fn transports<'a>(
        &'a self,
        world: &'a World,
        player: PlayerId,
    ) -> impl Iterator<Item = (UnitId, &'a Unit)> {
        troops(world, player).filter(|&(id, unit)| {
            is_transport(unit) && !self.released.contains(&id) && !self.is_in_passage(id)
        })
    }

    pub(super) fn is_ferrying(&self, id: UnitId) -> bool {
        self.ferry.as_ref().is_some_and(|ferry| ferry.uses(id))
    }

    /// Gives the orders of a crossing. Returns whether one is going on.
    pub(super) fn run_ferry(&mut self, turn: &mut Turn<'_>) -> bool {
        let Some(ferry) = &mut self.ferry else { return false };
        if let Some(outcome) = ferry.run(turn, self.attack.at) {
            // After a failure the group goes as near as it can walk.
            self.attack.bound = self.attack.bound.filter(|_| outcome == Outcome::Failed);
            self.ferry = None;
            return false;
        }
        let spread = self.attack.spread();
        for soldier in &mut self.attack.soldiers {
            if !ferry.waiting.contains(&soldier.id) && !ferry.transports.contains(&soldier.id) {
                turn.send(soldier, ferry.inland.unwrap_or(ferry.landing), spread, Gait::Fight);
            }
        }
        true
    }
}

impl Ferry {
    /// A crossing from one place toward another, which ends at `landing` if that is given.
    pub(super) fn plan(
        world: &World,
        transports: Vec<UnitId>,
        waiting: Vec<UnitId>,
        (from, goal): (Point, Point),
        landing: Option<Point>,
    ) -> Option<Ferry> {
        let flies = world.unit(*transports.first()?).filter(|_| !waiting.is_empty())?.is_flying();
        // A ship lands them at the shore, and a zeppelin on the way to that.
        let back = world.grid.way(walker(false), goal, from);
        let clear = back.iter().rev().find(|place| flies && !place.is_within(STAND_OFF, goal));
        let landing = landing.or(clear.or(back.first()).copied())?;
        let onward = world.grid.way(walker(false), landing, goal);
        let inland = onward.iter().rev().find(|place| !place.is_within(INLAND, landing));
        let inland = inland.or(onward.first()).copied().filter(|_| !flies);
        Some(Ferry { transports, waiting, landing, inland, until: world.now() + PATIENCE })
    }

    pub(super) fn uses(&self, transport: UnitId) -> bool {
        self.transports.contains(&transport)
    }

    /// Gives the next orders, or says how it has ended. Any who are then aboard get out at `refuge`.
    pub(super) fn run(&mut self, turn: &mut Turn<'_>, refuge: Point) -> Option<Outcome> {
        let (world, queue) = (turn.world, self.waiting.len());
        self.waiting.retain(|&id| turn.own(id).is_some_and(|unit| unit.host().is_none()));
        self.transports.retain(|&id| turn.own(id).is_some());
        if self.waiting.len() < queue {
            self.until = world.now() + PATIENCE;
        }
        let is_laden = |&id: &UnitId| turn.own(id).is_some_and(|it| !it.passengers().is_empty());
        let laden = Vec::from_iter(self.transports.iter().copied().filter(is_laden));
        if self.waiting.is_empty() && laden.is_empty() {
            return Some(Outcome::Across);
        } else if self.transports.is_empty() || world.now() >= self.until {
            for id in laden {
                turn.order(id, UNLOAD_ALL, Target::Point(refuge));
            }
            return Some(Outcome::Failed);
        }
        let mut uncalled = self.waiting.clone();
        uncalled.retain(|&id| turn.ready(id).is_some());
        for &transport in &self.transports {
            self.load_or_leave(turn, transport, &mut uncalled);
        }
        None
    }

    fn load_or_leave(
        &self,
        turn: &mut Turn<'_>,
        id: UnitId,
        uncalled: &mut Vec<UnitId>,
    ) -> Option<()> {
        let (world, transport) = (turn.world, turn.ready(id)?);
        let size =
            |id: &UnitId| world.unit(*id).map_or(0.0, |it| it.kind().cargo_size.max(1) as f32);
        let is_coming = |other: &&UnitId| {
            let activity = world.unit(**other).and_then(Unit::activity);
            matches!(activity, Some(Activity::Board(board)) if board.host == id)
        };
        let mut next = self.waiting.iter().find(is_coming).copied();
        let booked = transport.passengers().iter().chain(self.waiting.iter().filter(is_coming));
        let mut room = transport.cargo_capacity()? - booked.map(size).sum::<f32>();
        uncalled.retain(|other| {
            let boards = size(other) <= room && turn.order(*other, BOARD, Target::Unit(id));
            if boards {
                room -= size(other);
                next = next.or(Some(*other));
            }
            !boards
        });
        match next {
            Some(_) if matches!(transport.activity(), Some(Activity::Fetch(_))) => false,
            Some(next) => turn.order(id, OrderId::named("load"), Target::Unit(next)),
            None if transport.passengers().is_empty() => false,
            None => turn.order(id, UNLOAD_ALL, Target::Point(self.landing)),
        };
        Some(())
    }
}
