//! Going straight on: the steps of a walk at which there is nothing to decide.
//!
//! A walker that faces its next corner and has met nobody knows how many steps it has before the
//! corner or the goal can matter. Each of those is one addition, and a look at the cells that it
//! enters. A walker in a jam stands for a few steps in the same way, before it looks again.

use serde::{Deserialize, Serialize};

use super::goal::ARRIVAL_RADIUS;
use super::ground::Ground;
use super::plan::Leg;
use super::route::MAX_STRIDE;
use super::{Body, CELL, Cell, Goal, Grid, Route, Walker};
use crate::core::geometry::{Point, Rect};

/// The most steps at a stretch. Rounding takes a walker no noticeable way off its line in these.
const MOST_STEPS: f32 = 128.0;
/// The share of its distance by which a goal may move before a walker aims again.
const LEEWAY: f32 = 1.0 / 16.0;

/// How many steps a walker in a jam stands between two looks.
const HALT_STEPS: u8 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Straight {
    steps: u8,
    stride: Point,
    aim: Point,
    /// How far the goal may move meanwhile.
    leeway: f32,
    /// Whether it only stands in a jam.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_halt: bool,
    /// See [`Route::set_lull`].
    #[serde(skip)]
    lull: Rect,
}

impl Route {
    pub(super) fn begin_straight(&mut self, walker: &Walker, aim: Point, goal: Goal<'_>) {
        let (at, stride) = (walker.position, walker.stride.min(MAX_STRIDE));
        let (gap, distance) = (goal.gap(at), at.distance(aim));
        let leeway = if goal.spot().is_some() { 0.0 } else { gap * LEEWAY };
        let to_corner = distance - if self.plan.leg == Leg::Direct { 0.0 } else { ARRIVAL_RADIUS };
        // One unit of distance is kept back for rounding.
        let room = (gap - leeway).min(to_corner).min(self.plan.distance_to_change(at)) - 1.0;
        if room >= stride && stride > 0.0 && self.plan.leg != Leg::None {
            let steps = (room / stride).min(MOST_STEPS) as u8;
            self.straight = Straight {
                steps,
                stride: (aim - at) * (stride / distance),
                aim,
                leeway,
                ..Straight::default()
            };
        }
    }

    pub(super) fn begin_halt(&mut self, aim: Point) {
        self.straight =
            Straight { steps: HALT_STEPS, aim, leeway: CELL, is_halt: true, ..Straight::default() };
    }

    /// Says that around the walker there is nothing to look at, for as long as it goes straight on.
    #[inline]
    pub(crate) fn set_lull(&mut self, lull: Rect) {
        self.straight.lull = lull;
    }

    /// [`Route::step_straight`], if the step stays within the lull.
    #[inline(always)]
    pub(crate) fn step_in_lull(&mut self, grid: &Grid, from: Point) -> Option<Point> {
        let Straight { steps, stride, lull, .. } = self.straight;
        let is_plain =
            (steps > 0) & (grid.revision == self.revision) & lull.surrounds(from + stride);
        is_plain.then(|| self.count_step(from + stride))
    }

    #[inline(always)]
    fn count_step(&mut self, to: Point) -> Point {
        self.straight.steps -= 1;
        self.stall = self.stall.saturating_add_signed(if self.straight.is_halt { 2 } else { -1 });
        to
    }

    /// Makes the next step a whole [one](Route::step). Call this when the walker has been changed,
    /// turned or moved.
    #[inline]
    pub fn end_straight(&mut self) {
        self.straight.steps = 0;
    }

    /// How far the goal may have moved since the last whole step for [`Route::step_straight`] to hold.
    #[inline]
    pub fn leeway(&self) -> f32 {
        self.straight.leeway
    }

    /// Where the next step takes a walker that is at `from`, if it only goes straight on. The walk is
    /// then still under way. If not, nothing has changed, and it must take a whole [step](Route::step).
    #[inline(always)]
    pub fn step_straight(&mut self, grid: &Grid, body: Body, from: Point) -> Option<Point> {
        let Straight { steps, stride, aim, .. } = self.straight;
        if steps == 0 || grid.revision != self.revision && !self.catch_up(grid, from, aim) {
            return None;
        }
        let to = from + stride;
        let (old, new) = (Cell::at(from), Cell::at(to));
        if old != new {
            let ground = Ground::new(grid, body);
            let corner = (self.plan.leg != Leg::Direct).then_some(aim);
            if self.hindrance(ground, old, new, corner).is_some()
                || self.sees_unit_ahead(ground, to, aim)
            {
                return None;
            }
        }
        Some(self.count_step(to))
    }
}
