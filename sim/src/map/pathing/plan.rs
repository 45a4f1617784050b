//! Choosing the way: straight if possible, else in legs along the coarse route.
//!
//! Only the next leg is worked out cell by cell, since units will have moved before the rest is
//! needed. A leg is replaced shortly before its end, so the walker cuts the corner at each waypoint.

use serde::{Deserialize, Serialize};

use super::coarse::{self, Extent, Waypoint};
use super::fine::Window;
use super::ground::Ground;
use super::line::is_clear;
use super::{CELL, Cell, Goal, Portal};
use crate::core::geometry::Point;

/// How near to a waypoint counts as having passed it.
const NEAR_WAYPOINT: f32 = 8.0 * CELL;
/// How far a unit that stands in an obstacle looks for a way out.
const ESCAPE_REACH: f32 = 8.0 * CELL;
/// How far along a straight way a walker looks for standing units before it sets out.
const FORESIGHT: f32 = 24.0 * CELL;
/// A window holds a span of this many cells with room for detours.
const LONGEST_SPAN: i32 = 47;
/// Around a span this short, a window holds the whole of each region that the way passes through.
const SHORT_SPAN: i32 = 24;
/// A search that has been through this many regions turns to a [flow](super::flow).
const LONG_SEARCH: usize = 384;
/// With this few waypoints of a stage left, the next stage is planned.
const LAST_OF_STAGE: usize = 8;
/// How far a walker backs off to let others by.
const GIVE_WAY: f32 = 4.0 * CELL;

/// What the current leg leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Leg {
    /// Nothing is planned.
    #[default]
    None,
    /// Straight at the goal, wherever it is now.
    Direct,
    /// Out of the obstacle in which the walker stands.
    Escape,
    /// Out of the way of others.
    Aside,
    /// To a waypoint, with more to come.
    Onward,
    /// Into the goal, or into the next portal.
    Final,
    /// To the nearest ground to a goal that cannot be reached.
    Nearest,
    /// As near as it can get to a goal at which all the room is taken.
    Crowded,
    /// As far as units in the way allow.
    Obstructed,
}

/// The way that a walker means to take.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[repr(C)]
pub(super) struct Plan {
    pub(super) leg: Leg,
    extent: Extent,
    /// Whether a leg has been obstructed, perhaps only because its way left the window.
    takes_short_legs: bool,
    /// The turning points of the leg, the last one first.
    pub(super) corners: Vec<Point>,
    /// The coarse route from the end of the leg on, the last one first.
    waypoints: Vec<Waypoint>,
}

impl Plan {
    pub(super) fn clear(&mut self) {
        (self.leg, self.extent, self.takes_short_legs) = (Leg::None, Extent::Whole, false);
        self.corners.clear();
        self.waypoints.clear();
    }

    /// Plans the whole way. No straight line is tried if `wary`, when a unit is known to be on it.
    pub(super) fn make(&mut self, ground: Ground<'_>, from: Point, goal: Goal<'_>, wary: bool) {
        let patience = if self.extent == Extent::Stage { 0 } else { LONG_SEARCH };
        let takes_short_legs = self.takes_short_legs;
        self.clear();
        self.takes_short_legs = takes_short_legs;
        let (grid, start) = (ground.grid, Cell::at(from));
        let is_open = |cell| ground.is_open(cell);
        if !is_open(start) {
            self.corners.extend(grid.nearest(from, ESCAPE_REACH, |spot| is_open(Cell::at(spot))));
            self.leg = if self.corners.is_empty() { Leg::Nearest } else { Leg::Escape };
            return;
        }

        let entry = goal.entry_from(from);
        let by_portal =
            coarse::shortest_by_portal(grid.portals(), from, goal.shape.nearest_point(from));
        if from.distance(entry) <= by_portal {
            if !wary
                && is_clear(from, entry, |cell, count| ground.are_open(cell, count))
                && is_clear(from, from.toward(entry, FORESIGHT), |cell, count| {
                    ground.are_vacant(cell, count)
                })
            {
                self.leg = Leg::Direct;
                return;
            }
            let mut span = Span::new(ground, start);
            if span.take_in(Cell::at(entry), LONGEST_SPAN) {
                let mut window = span.window(start);
                window.want(goal);
                if window.has_room()
                    && self.follow(&window, from, goal)
                    && self.length(from) <= by_portal
                {
                    self.leg = Leg::Final;
                    return;
                }
            }
        }
        self.extent = coarse::search(ground, start, goal, patience, &mut self.waypoints);
        self.next_leg(ground, from, goal);
    }

    /// Takes a way around the moving units near `from`, if there is one, and says whether it did.
    pub(super) fn go_around(&mut self, ground: Ground<'_>, from: Point, goal: Goal<'_>) -> bool {
        let mut detour = self.clone();
        if detour.has_waypoints() {
            detour.next_leg(ground.among_movers(), from, goal);
        } else {
            detour.make(ground.among_movers(), from, goal, true);
        }
        let is_found = matches!(detour.leg, Leg::Onward | Leg::Final | Leg::Nearest)
            && detour.corners != [from];
        if is_found {
            *self = detour;
        }
        is_found
    }

    /// Plans a few steps back and to the right of the way from `from` to `aim`, if there is room.
    pub(super) fn give_way(&mut self, ground: Ground<'_>, from: Point, aim: Point) {
        let (start, ahead) = (Cell::at(from), aim - from);
        let away = Point::new(ahead.y, -ahead.x) - ahead;
        let refuge = Goal::at(from + away * (GIVE_WAY / away.distance(Point::ZERO).max(1e-3)));
        let mut window = Span::new(ground.among_movers(), start).window(start);
        window.want(refuge);
        let mut retreat = Self { leg: Leg::Aside, ..Self::default() };
        retreat.follow(&window, from, refuge);
        if retreat.corners != [from] && retreat.length(from) < 2.0 * GIVE_WAY {
            *self = retreat;
        }
    }

    /// Whether a walker at `from` is about to finish a leg that has a sequel.
    pub(super) fn wants_next_leg(&self, from: Point) -> bool {
        self.leg == Leg::Onward
            && matches!(self.corners[..], [end] if from.is_within(NEAR_WAYPOINT, end))
    }

    /// How far a walker at `from` can go before it may [want the next leg](Plan::wants_next_leg) or be
    /// in a portal.
    pub(super) fn distance_to_change(&self, from: Point) -> f32 {
        let to_end = match self.corners[..] {
            [end] if self.leg == Leg::Onward => from.distance(end) - NEAR_WAYPOINT,
            _ => f32::INFINITY,
        };
        self.next_portal().map_or(to_end, |portal| portal.entry.distance(from).min(to_end))
    }

    /// Whether its waypoints are worth going on with when obstacles have changed: they do not end
    /// short of a goal that might now be reached.
    pub(super) fn leads_to(&self, goal: Goal<'_>) -> bool {
        let arrives = |end| matches!(end, &Waypoint::Cell(it) if goal.contains(place_in(it, goal)));
        self.extent == Extent::Stage || self.waypoints.first().is_some_and(arrives)
    }

    /// Whether a walker who has come to the end of the leg, at `from`, knows what to do next.
    pub(super) fn goes_on(&self, from: Point) -> bool {
        self.leg == Leg::Onward || self.portal_at(from).is_some()
    }

    /// Whether the leg is part of a coarse route.
    pub(super) fn has_waypoints(&self) -> bool {
        !self.waypoints.is_empty()
    }

    /// Works out the way to the farthest waypoint that one window can hold, and says whether it
    /// gets there.
    pub(super) fn next_leg(&mut self, ground: Ground<'_>, from: Point, goal: Goal<'_>) -> bool {
        if self.extent == Extent::Stage && self.waypoints.len() <= LAST_OF_STAGE {
            self.make(ground, from, goal, true);
            return true;
        }
        let start = Cell::at(from);
        let mut span = Span::new(ground, start);
        let (mut target, mut taken) = (None, 0);
        while let Some(&Waypoint::Cell(cell)) = self.waypoints.last() {
            // The first may be the one at which the walker stands.
            let is_short = self.takes_short_legs && taken >= 2;
            if !span.take_in(cell, if is_short { SHORT_SPAN } else { LONGEST_SPAN }) {
                break;
            }
            (target, taken) = (Some(cell), taken + 1);
            self.waypoints.pop();
        }
        self.corners.clear();
        let Some(target) = target else {
            self.leg = Leg::None;
            return false;
        };
        let beyond = self.waypoints.last().copied();
        self.waypoints.push(Waypoint::Cell(target));

        let at_target = Goal::at(target.center());
        let (goal, leg) = match beyond {
            Some(Waypoint::Cell(_)) => (at_target, Leg::Onward),
            Some(Waypoint::Portal(portal)) => (Goal::inside(portal.entry), Leg::Final),
            None if self.extent == Extent::Stage => (at_target, Leg::Onward),
            None if goal.contains(place_in(target, goal)) => (goal, Leg::Final),
            None => (at_target, Leg::Nearest),
        };
        let is_free = |cell, count| ground.are_open(cell, count) && ground.are_vacant(cell, count);
        if leg == Leg::Onward && !ground.shuns_movers && is_clear(from, target.center(), is_free) {
            self.corners.push(target.center());
            self.leg = leg;
            return true;
        }
        let mut window = span.window(start);
        window.want(goal);
        if leg == Leg::Final && !window.has_room() {
            window.want(at_target);
        }
        window.winds = !window.has_room()
            && !is_clear(from, target.center(), |cell, count| ground.are_open(cell, count));
        let found = self.follow(&window, from, goal);
        self.leg = match leg {
            _ if found => leg,
            Leg::Onward if self.corners[0].is_within(NEAR_WAYPOINT, target.center()) => leg,
            Leg::Nearest if !window.has_room() => leg,
            Leg::Final if !window.has_room() && beyond.is_none() => Leg::Crowded,
            _ => Leg::Obstructed,
        };
        self.takes_short_legs |= self.leg == Leg::Obstructed;
        found
    }

    /// Takes the portal that comes next off the plan, if a walker at `from` is in its entry.
    pub(super) fn take_portal(&mut self, from: Point) -> Option<Portal> {
        let portal = self.portal_at(from)?;
        self.waypoints.truncate(self.waypoints.len() - 2);
        Some(portal)
    }

    fn portal_at(&self, from: Point) -> Option<Portal> {
        self.next_portal().filter(|portal| portal.entry.contains(from))
    }

    fn next_portal(&self) -> Option<Portal> {
        let [.., Waypoint::Portal(portal), Waypoint::Cell(_)] = self.waypoints[..] else {
            return None;
        };
        Some(portal)
    }

    /// Sets the corners to the best way through `window`, and says whether that reaches `goal`.
    fn follow(&mut self, window: &Window, from: Point, goal: Goal<'_>) -> bool {
        let flood = window.flood(Cell::at(from), goal.shape.nearest_point(from));
        let end = match flood.end {
            cell if flood.found => place_in(cell, goal),
            cell if cell == Cell::at(from) => from,
            cell => cell.center(),
        };
        window.trace(&flood, from, end, &mut self.corners);
        flood.found
    }

    fn length(&self, from: Point) -> f32 {
        let step = |(length, at): (f32, Point), &corner| (length + at.distance(corner), corner);
        self.corners.iter().rfold((0.0, from), step).0
    }
}

/// The middle of `cell` if that meets a goal that is no spot, else the nearest point of the goal's
/// shape if that is in the cell.
fn place_in(cell: Cell, goal: Goal<'_>) -> Point {
    let nearest = goal.shape.nearest_point(cell.center());
    let is_finer = goal.spot().is_some() || !goal.contains(cell.center());
    if is_finer && Cell::at(nearest) == cell { nearest } else { cell.center() }
}

/// The cells that a leg passes through.
struct Span<'a> {
    ground: Ground<'a>,
    min: Cell,
    max: Cell,
}

impl<'a> Span<'a> {
    fn new(ground: Ground<'a>, start: Cell) -> Self {
        Self { ground, min: start, max: start }
    }

    /// Grows to hold `cell`, if it is then no more than `longest` across.
    fn take_in(&mut self, cell: Cell, longest: i32) -> bool {
        let min = Cell::new(self.min.x.min(cell.x), self.min.y.min(cell.y));
        let max = Cell::new(self.max.x.max(cell.x), self.max.y.max(cell.y));
        let fits = (max.x - min.x).max(max.y - min.y) <= longest;
        if fits {
            (self.min, self.max) = (min, max);
        }
        fits
    }

    /// The window that has the span in its middle.
    fn window(&self, start: Cell) -> Window {
        let middle = Cell::new(self.min.x.midpoint(self.max.x), self.min.y.midpoint(self.max.y));
        Window::new(self.ground, middle, start)
    }
}
