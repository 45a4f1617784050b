//! The one step of walking and of turning that every activity uses.
//!
//! An activity says where it wants to be each time that it runs, until it is there:
//!
//! ```text
//! match sim.walk(task.unit, target, range) {
//!     Progress::Underway | Progress::Crowded => sim.next_pace(task.unit, until),
//!     Progress::Arrived => /* act */,
//!     Progress::Unreachable => Next::Done,
//! }
//! ```
//!
//! With [`World::next_pace`] the unit [walks on by itself](super::walkers) in between. An activity
//! that has something to check at every step returns [`Next::Step`] instead.
//!
//! The route stays on the unit, so activities hold no state for it and are cheap to copy. It lasts
//! for as long as the same thing is asked at every step, even by a new order. A unit moves at most
//! once per [`STEP`](crate::order::activity::STEP) however often it is asked, and never inside the order
//! that sets it off.

use serde::{Deserialize, Serialize};

use super::walkers::WalkingOn;
use crate::combat::GLANCE;
use crate::geometry::Point;
use crate::order::activity::{Next, STEP, until_step};
use crate::pathing::{
    ARRIVAL_RADIUS, Body, CELL, Goal, Grid, Placed, Progress, Route, Shape, Stance, Walker,
};
use crate::{Sim, Stat, Status, Target, Time, Unit, UnitId, World};

/// No unit turns more slowly, whatever a script sets.
const LEAST_TURN_RATE: f32 = 0.001;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[repr(C)]
pub(super) struct Walk {
    pub(super) walking_on: WalkingOn,
    /// The instant of its next step.
    pub(super) due: Time,
    /// Where its last step left it.
    pub(super) left_at: Point,
    /// Where the unit that it heads for was at its last whole step.
    target_at: Point,
    pub(super) errand: Option<Errand>,
    pub(super) route: Route,
}

impl Walk {
    /// Whether the unit that it heads for, if it does, is near enough to where it was to go straight on.
    #[inline(always)]
    pub(super) fn keeps_aim(&self, target: Option<Point>) -> bool {
        target.is_none_or(|at| at.is_within(self.route.leeway(), self.target_at))
    }

    /// Where the next step goes, if it only goes straight on. The step is then taken, but for the
    /// move itself.
    #[inline(always)]
    pub(super) fn step_straight(&mut self, grid: &Grid) -> Option<Point> {
        self.left_at = self.route.step_straight(grid, self.errand?.body, self.left_at)?;
        Some(self.left_at)
    }
}

/// What a route was made for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Errand {
    pub(super) target: Target,
    pub(super) reach: f32,
    pub(super) body: Body,
}

impl Unit {
    /// Whether it can take an order to move. It may still be held in place for now.
    pub fn is_mobile(&self) -> bool {
        self.kind.speed > 0.0 && self.footprint().is_none() && self.abilities.can_move()
    }

    /// The places from which `range` gets to the solid part of `footprint`.
    pub fn goal_near<'a>(&self, footprint: Placed<'a>, range: f32) -> Goal<'a> {
        // However short the range, standing as near as the cells allow is near enough.
        let touching = f32::from(self.body().side() / 2) * CELL + 0.75 * CELL;
        Goal {
            shape: Shape::Footprint(footprint),
            reach: (range + self.kind.collision).max(touching),
        }
    }

    fn turn_per_step(&self) -> f32 {
        self.hot_stat(Stat::TurnRate).max(LEAST_TURN_RATE)
    }

    /// Whether it may take a step now. If so it has taken it, and either way the next is booked.
    fn take_turn(&mut self, now: Time) -> bool {
        std::mem::replace(&mut self.walk.due, now + until_step(now)) == now && now > Time::ZERO
    }
}

impl World {
    /// The places from which `unit` has `target` within `range`. That is measured from its centre to
    /// a point, and from edge to edge to anything else.
    pub fn goal(&self, unit: &Unit, target: Target, range: f32) -> Option<Goal<'_>> {
        let around = |point, reach| Goal { shape: Shape::Point(point), reach };
        Some(match target {
            Target::Unit(id) => {
                let other = self.unit(id)?;
                other.footprint().map_or_else(
                    || {
                        let cells = (unit.body().side() + other.body().side()).div_ceil(2);
                        let touching = f32::from(cells) * CELL + 0.75 * CELL;
                        let reach = range + unit.kind.collision + other.kind.collision;
                        around(other.position(), reach.max(touching))
                    },
                    |footprint| unit.goal_near(footprint, range),
                )
            }
            Target::Destructable(id) => {
                let thing = self.destructable(id)?;
                let bare = || around(thing.position(), range + unit.kind.collision);
                thing.footprint().map_or_else(bare, |footprint| unit.goal_near(footprint, range))
            }
            Target::Item(id) => around(self.item_position(id)?, range + unit.kind.collision),
            _ => around(self.grid.clamp(self.target_position(target)?), range.max(ARRIVAL_RADIUS)),
        })
    }

    /// Whether [`Sim::walk`] would say that the unit has arrived.
    pub fn is_in_range(&self, id: UnitId, target: Target, range: f32) -> bool {
        let within = |unit| Some(self.goal(unit, target, range)?.contains(Unit::position(unit)));
        self.unit(id).and_then(within).unwrap_or(false)
    }

    /// What an activity whose unit has just walked asks for, if it has nothing else to do before
    /// `until`. One that is waiting for room sleeps through some of the wait, so a crowd behind a
    /// fight costs little.
    pub(crate) fn next_pace(&mut self, id: UnitId, until: Time) -> Next {
        const MOST_SKIPPED: u8 = (GLANCE.as_micros() / STEP.as_micros()) as u8 - 1;
        let now = self.now;
        let Some(walk) = self.unit_mut(id).map(|unit| &mut unit.walk) else { return Next::Step };
        if !walk.route.is_waiting() {
            return Next::Walk(until);
        }
        let skipped = walk.route.skip_wait(MOST_SKIPPED);
        walk.due = now + until_step(now) + Time::from_micros(STEP.as_micros() * u64::from(skipped));
        Next::After(walk.due - now)
    }

    /// Turns a unit one step toward `point`, and says whether it now looks within `tolerance`
    /// radians of it. A building has no need to turn.
    pub fn face(&mut self, id: UnitId, point: Point, tolerance: f32) -> bool {
        let now = self.now;
        let Some(unit) = self.unit_mut(id) else { return false };
        if unit.is_structure() || unit.position() == point {
            return true;
        }
        let heading = unit.position().angle_to(point);
        if unit.take_turn(now) {
            unit.set_facing(unit.facing(now).toward(heading, unit.turn_per_step()));
        }
        unit.facing(now).turn_to(heading).abs() <= tolerance
    }
}

impl Sim<'_> {
    /// Takes a unit one step toward having `target` within `range` (see [`World::goal`]), through
    /// Way Gates if that is shorter. A target that is gone is unreachable.
    ///
    /// A step can fire region events, so check the task before acting on an arrival.
    pub fn walk(&mut self, id: UnitId, target: Target, range: f32) -> Progress {
        self.walk_with(id, target, None, range)
    }

    /// Like [`Sim::walk`], toward a goal that stays where it is, such as a building site.
    pub fn walk_to(&mut self, id: UnitId, goal: Goal<'_>) -> Progress {
        self.walk_with(id, Target::Point(goal.shape.bounds().center()), Some(goal), goal.reach)
    }

    fn walk_with(
        &mut self,
        id: UnitId,
        target: Target,
        fixed: Option<Goal<'_>>,
        range: f32,
    ) -> Progress {
        let Some(unit) = self.living(id) else { return Progress::Unreachable };
        let goal = fixed.or_else(|| self.goal(unit, target, range));
        let (from, body, now) = (unit.position(), unit.body(), self.now);
        let settled = match goal {
            Some(goal) if goal.contains(from) => Progress::Arrived,
            Some(_) if unit.is_mobile() => Progress::Underway,
            _ => Progress::Unreachable,
        };
        let target_at =
            if let Target::Unit(_) = target { self.target_position(target) } else { None };
        let World { units, grid, .. } = &mut *self.world;
        let (Progress::Underway, Some(unit)) = (settled, units.get_mut(id)) else {
            self.set_stance(id, Stance::Standing);
            return settled;
        };

        let (walk, errand) = (&mut unit.walk, Some(Errand { target, reach: range, body }));
        if walk.errand != errand || walk.due < now || !from.is_within(CELL, walk.left_at) {
            (walk.errand, walk.left_at) = (errand, from);
            walk.route.clear();
        } else if let Some(outcome) = walk.walking_on.outcome.take() {
            return outcome;
        }
        if !unit.take_turn(now) {
            return Progress::Underway;
        }
        if unit.walk.keeps_aim(target_at)
            && let Some(to) = unit.walk.step_straight(grid)
        {
            self.step_to(id, to);
            return Progress::Underway;
        }
        self.take_whole_step(id, fixed, target_at)
    }

    /// Takes the step that is due on the unit's errand, with all that there may be to decide.
    pub(super) fn take_whole_step(
        &mut self,
        id: UnitId,
        fixed: Option<Goal<'_>>,
        target_at: Option<Point>,
    ) -> Progress {
        let now = self.now;
        let Some(unit) = self.unit_mut(id) else { return Progress::Unreachable };
        let Some(Errand { target, reach, body }) = unit.walk.errand else {
            return Progress::Unreachable;
        };
        let from = unit.position();
        let mut route = std::mem::take(&mut unit.walk.route);
        let mut walker = Walker {
            body,
            position: from,
            facing: unit.facing(now),
            stride: unit.hot_stat(Stat::Speed).max(0.0) * STEP.as_secs(),
            turn: unit.turn_per_step(),
            window: if unit.has(Status::SNARED) { 0.0 } else { unit.hot_stat(Stat::PropWindow) },
        };
        if !route.is_resting() {
            self.set_stance(id, Stance::Moving);
        }
        let goal = fixed.or_else(|| self.goal(self.unit(id)?, target, reach));
        let step = |goal| route.step(&self.grid, &mut walker, goal);
        let progress = goal.map_or(Progress::Unreachable, step);

        if let Some(unit) = self.unit_mut(id) {
            unit.set_facing(walker.facing);
            (unit.walk.route, unit.walk.left_at) = (route, walker.position);
            unit.walk.target_at = target_at.unwrap_or_default();
            // One whose goal has come to it may still turn in this step.
            if progress != Progress::Arrived || walker.position != from {
                unit.walk.due = now + until_step(now);
            }
        }
        if progress != Progress::Underway {
            self.set_stance(id, Stance::Standing);
        }
        if walker.position != from && walker.position.is_finite() {
            self.step_to(id, walker.position);
        }
        progress
    }
}
