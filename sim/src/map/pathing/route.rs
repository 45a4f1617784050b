//! Walking a plan one step at a time, and what to do when something is in the way.
//!
//! No unit is ever walked through or pushed. Obstacles and standing units are walked around. Moving
//! units are not planned for, since they will be gone: a walker sidesteps them or waits. One that
//! stays jammed looks for a way around them, then backs off to let them by, and at last gives up.

use std::f32::consts::FRAC_1_SQRT_2;

use serde::{Deserialize, Serialize};

use super::goal::ARRIVAL_RADIUS;
use super::grid::Revision;
use super::ground::Ground;
use super::line::is_clear;
use super::plan::{Leg, Plan};
use super::straight::Straight;
use super::{Body, CELL, Cell, CellRect, Claim, Goal, Grid, Stance};
use crate::core::geometry::{Angle, Point, Rect};

/// The longest step. It must not skip a cell.
pub(super) const MAX_STRIDE: f32 = CELL - 1.0;
/// A step lost to moving units adds two to a walker's stall and a free one takes one off. At this
/// stall, about a third of a second of standing, it is jammed.
const STALL_LIMIT: u8 = 24;
/// Jams count as being in a row while they are this near to the first.
const JAM_RADIUS: f32 = 6.0 * CELL;
/// After this many jams in a row a walker may give way, or stop if it is near its goal.
const BRIEF_JAM: u8 = 3;
/// After this many it gives way whatever its heading.
const LONG_JAM: u8 = 12;
/// After this many it gives up.
const HOPELESS_JAM: u8 = 60;
/// How many steps it waits where it has backed off to.
const YIELD_STEPS: u8 = 30;
/// How near to the goal a jammed walker counts as having come as near as it can.
const QUEUE_DISTANCE: f32 = 4.0 * CELL;
/// How far ahead a walker on a straight way notices a standing unit.
const LOOKAHEAD: f32 = 12.0 * CELL;
/// A change of obstacles this near to a way may concern it, or be the fall of the tree at its end.
const VERGE: f32 = 6.0 * CELL;
/// How many steps a walker waits after each failure to get past standing units. When the list runs
/// out, so does its patience.
const WAITS: [u8; 5] = [8, 16, 32, 48, 48];

/// A mover, with its abilities for one step.
#[derive(Clone, Copy, Debug)]
pub struct Walker {
    /// What it needs of the ground. Its claim on the grid, if any, must be a moving one.
    pub body: Body,
    /// Where it is. A step changes this.
    pub position: Point,
    /// Where it looks. A step changes this.
    pub facing: Angle,
    /// How far it goes in a step.
    pub stride: f32,
    /// How far it turns in a step, in radians.
    pub turn: f32,
    /// It moves only while it faces within this many radians of its way.
    pub window: f32,
}

/// How a walk stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    /// Not there yet.
    #[default]
    Underway,
    /// Within reach of the goal.
    Arrived,
    /// As near as it can get while other units take all the room there. It may keep trying.
    Crowded,
    /// As near as it will ever get.
    Unreachable,
}

/// The state of one walk. The default has nothing planned. The goal may move between steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[repr(C)]
pub struct Route {
    pub(super) straight: Straight,
    /// The grid as it was last looked at.
    pub(super) revision: Revision,
    pub(super) stall: u8,
    /// Whether obstacles have changed since the plan was made.
    stale: bool,
    /// The steps left before the next try, during which the last verdict stands.
    wait: u8,
    pub(super) plan: Plan,
    /// Where the goal was when the plan was made.
    planned_for: Point,
    /// Whether to plan around standing units from the start.
    wary: bool,
    /// How many times in a row it has been jammed, and where that began.
    jams: u8,
    jammed_at: Point,
    verdict: Progress,
    failures: u8,
    /// How far off the goal was when the count of failures began.
    gap_at_failure: f32,
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hindrance {
    Obstacle,
    Unit(Stance),
}

impl Route {
    /// Turns and moves `walker` by one step toward `goal`, or takes it through a portal.
    pub fn step(&mut self, grid: &Grid, walker: &mut Walker, goal: Goal<'_>) -> Progress {
        self.end_straight();
        if goal.contains(walker.position) {
            self.plan.leg = Leg::None;
            return Progress::Arrived;
        }
        let ground = Ground::new(grid, walker.body);
        let was_waiting = self.wait > 0;
        self.notice_changes(ground, walker.position, goal);
        if was_waiting {
            self.wait = self.wait.saturating_sub(1);
            return self.verdict;
        }
        self.verdict = self.take_step(ground, walker, goal);
        self.verdict
    }

    /// Whether the next step will only repeat that the walker can get no nearer. Until then it may
    /// count as standing.
    pub fn is_resting(&self) -> bool {
        self.wait > 0 && self.verdict != Progress::Underway
    }

    /// Whether its next step will only wait.
    pub fn is_waiting(&self) -> bool {
        self.wait > 0
    }

    /// Takes up to `most` steps off its wait, for a walker that will leave them out. Returns how many.
    pub fn skip_wait(&mut self, most: u8) -> u8 {
        let skipped = self.wait.min(most);
        self.wait -= skipped;
        skipped
    }

    /// Forgets everything, keeping the memory for the next walk.
    pub fn clear(&mut self) {
        self.plan.clear();
        *self = Self { plan: std::mem::take(&mut self.plan), ..Self::default() };
    }

    fn take_step(&mut self, ground: Ground<'_>, walker: &mut Walker, goal: Goal<'_>) -> Progress {
        self.keep_planned(ground, walker.position, goal);
        if let Some(portal) = self.plan.take_portal(walker.position) {
            walker.position = ground.grid.nearest_free(walker.body, portal.exit, None);
            self.plan.next_leg(ground, walker.position, goal);
            return Progress::Underway;
        }

        let aim = self.aim(walker.position, goal);
        let mut goes_straight = false;
        if aim != walker.position {
            let heading = walker.position.angle_to(aim);
            walker.facing = walker.facing.toward(heading, walker.turn);
            goes_straight = walker.facing.turn_to(heading).abs() < walker.window
                && self.advance(ground, walker, aim, goal)
                && walker.facing == heading;
        }
        if goal.contains(walker.position) {
            self.plan.leg = Leg::None;
            return Progress::Arrived;
        }
        if self.stall >= STALL_LIMIT {
            return self.end_stall(ground, walker.position, aim, goal);
        }
        let is_last_stretch = self.plan.leg == Leg::Nearest && self.plan.corners.len() == 1;
        let slack = if is_last_stretch && goal.spot().is_some() { ARRIVAL_RADIUS } else { 0.0 };
        if walker.position.is_within(slack, aim) && self.plan.leg != Leg::Direct {
            self.plan.corners.pop();
            if self.plan.corners.is_empty() {
                return self.end_leg(ground, walker.position, goal);
            }
        } else if goes_straight {
            self.begin_straight(walker, aim, goal);
        }
        Progress::Underway
    }

    /// Drops the plan if the goal, the portals or the ground right ahead have changed.
    fn notice_changes(&mut self, ground: Ground<'_>, from: Point, goal: Goal<'_>) {
        let (now, place) = (ground.grid.revision, goal.shape.bounds().center());
        let has_moved = place != self.planned_for
            && !place.is_within((from.distance(place) / 4.0).max(2.0 * CELL), self.planned_for);
        if has_moved || now.portals != self.revision.portals {
            (self.plan.leg, self.planned_for) = (Leg::None, place);
            (self.wait, self.failures, self.wary) = (0, 0, false);
            self.verdict = Progress::Underway;
        } else if now.obstacles != self.revision.obstacles && self.plan.leg != Leg::None {
            let aim = self.aim(from, goal);
            if !self.catch_up(ground.grid, from, aim)
                && !is_clear(from, aim, |cell, count| ground.are_open(cell, count))
            {
                self.plan.leg = Leg::None;
            }
        }
        self.revision = now;
    }

    /// Takes note that the grid has changed, and says whether that was all well off the way from
    /// `from` to `aim`.
    pub(super) fn catch_up(&mut self, grid: &Grid, from: Point, aim: Point) -> bool {
        let way = CellRect::touching(Rect::new(from, aim).grown(VERGE));
        let is_elsewhere =
            grid.revision.portals == self.revision.portals && !grid.has_changed(way, self.revision);
        self.stale = true;
        if is_elsewhere {
            self.revision = grid.revision;
        }
        is_elsewhere
    }

    fn keep_planned(&mut self, ground: Ground<'_>, from: Point, goal: Goal<'_>) {
        if self.plan.wants_next_leg(from) {
            self.plan_next_leg(ground, from, goal);
        }
        if self.plan.leg == Leg::None {
            self.plan.make(ground, from, goal, self.wary);
            (self.planned_for, self.stale) = (goal.shape.bounds().center(), false);
        }
    }

    /// Goes on with the waypoints. After a change of obstacles they serve only while the way to the
    /// next is open, so one new tower does not make every creep of a maze search again.
    fn plan_next_leg(&mut self, ground: Ground<'_>, from: Point, goal: Goal<'_>) {
        if self.plan.has_waypoints() && (!self.stale || self.plan.leads_to(goal)) {
            let is_found = self.plan.next_leg(ground, from, goal);
            if is_found || !self.stale {
                return;
            }
        }
        self.plan.leg = Leg::None;
    }

    fn aim(&self, from: Point, goal: Goal<'_>) -> Point {
        match self.plan.leg {
            Leg::Direct => goal.entry_from(from),
            _ => self.plan.corners.last().copied().unwrap_or(from),
        }
    }

    /// Returns whether nothing was in the way.
    fn advance(
        &mut self,
        ground: Ground<'_>,
        walker: &mut Walker,
        aim: Point,
        goal: Goal<'_>,
    ) -> bool {
        let from = walker.position;
        let to = from.toward(aim, walker.stride.min(MAX_STRIDE));
        let old = Cell::at(from);
        let corner = self.plan.corners.last().copied();
        match self.hindrance(ground, old, Cell::at(to), corner) {
            None => {
                (walker.position, self.stall) = (to, self.stall.saturating_sub(1));
                if Cell::at(to) != old && self.sees_unit_ahead(ground, to, aim) {
                    self.plan.leg = Leg::None;
                }
                return true;
            }
            Some(Hindrance::Unit(Stance::Moving)) => {
                self.stall = self.stall.saturating_add(2);
                // In a jam, sidesteps would fill the room that the others need to get clear.
                if self.is_jammed(from) {
                    if self.stall < STALL_LIMIT {
                        self.begin_halt(aim);
                    }
                    return false;
                }
                // Everybody tries the right first, so two who meet head on pass each other.
                let ahead = to - from;
                let right = Point::new(ahead.y, -ahead.x);
                let sidesteps =
                    [(ahead + right) * FRAC_1_SQRT_2, (ahead - right) * FRAC_1_SQRT_2, right];
                let mut places = sidesteps.into_iter().map(|offset| from + offset);
                let free =
                    places.find(|&to| self.hindrance(ground, old, Cell::at(to), corner).is_none());
                walker.position = free.unwrap_or(from);
            }
            Some(hindrance) => {
                self.stall = self.stall.saturating_add(2);
                self.wary |= hindrance != Hindrance::Obstacle;
                self.plan_next_leg(ground, from, goal);
            }
        }
        false
    }

    /// Whether a walker on a straight way notices a standing unit on it.
    #[inline]
    pub(super) fn sees_unit_ahead(&self, ground: Ground<'_>, at: Point, aim: Point) -> bool {
        self.plan.leg == Leg::Direct
            && ground.body.is_solid()
            && ground.is_taken(Cell::at(at.toward(aim, LOOKAHEAD)))
    }

    /// What stops a step from `old` to `new`, which is the same cell or one beside it, on the way to
    /// the next `corner`.
    #[inline]
    pub(super) fn hindrance(
        &self,
        ground: Ground<'_>,
        old: Cell,
        new: Cell,
        corner: Option<Point>,
    ) -> Option<Hindrance> {
        if old == new || self.plan.leg == Leg::Escape {
            return None;
        }
        let Ground { grid, body, obstacles, .. } = ground;
        let (dx, dy) = ((new.x - old.x).clamp(-1, 1), (new.y - old.y).clamp(-1, 1));
        let (block, cells) = (body.square(old).min.offset(-1, -1), body.cells());
        let moved = |dx: i32, dy: i32| cells << (8 * (dy + 1) + dx + 1);
        let blocked = obstacles.block(block);
        let is_blocked = |dx, dy| blocked & moved(dx, dy) != 0;
        if is_blocked(dx, dy) | (is_blocked(dx, 0) & is_blocked(0, dy)) {
            return Some(Hindrance::Obstacle);
        }
        let entered = moved(dx, dy) & !moved(0, 0);
        let is_busy = |corner| self.is_corner_busy(ground, old, new, Cell::at(corner));
        match () {
            () if !body.is_solid() => None,
            () if grid.standing.block(block) & entered != 0 => {
                Some(Hindrance::Unit(Stance::Standing))
            }
            () if grid.moving.block(block) & entered != 0 || corner.is_some_and(is_busy) => {
                Some(Hindrance::Unit(Stance::Moving))
            }
            () => None,
        }
    }

    /// Whether a step onto `new` would begin to cover the next corner while another is rounding it.
    /// Corners are taken one at a time, or two walkers would wedge each other in the mouth of a gap.
    #[inline]
    fn is_corner_busy(&self, ground: Ground<'_>, old: Cell, new: Cell, corner: Cell) -> bool {
        let (Ground { grid, body, .. }, side) = (ground, i32::from(ground.body.side()));
        let covers = |cell: Cell| (cell.x - corner.x).abs().max((cell.y - corner.y).abs()) < side;
        let own = || Claim::new(body, old.center(), Stance::Moving);
        covers(new)
            && !covers(old)
            && self.plan.leg != Leg::Aside
            && grid.is_crowded(body, corner, Stance::Moving, own())
    }

    fn is_jammed(&self, at: Point) -> bool {
        self.jams > 0 && at.is_within(JAM_RADIUS, self.jammed_at)
    }

    fn end_stall(&mut self, ground: Ground<'_>, at: Point, aim: Point, goal: Goal<'_>) -> Progress {
        if !self.is_jammed(at) {
            (self.jams, self.jammed_at) = (0, at);
        }
        (self.stall, self.jams) = (0, self.jams.saturating_add(1));
        let is_queueing = match (self.plan.leg, self.plan.corners.first()) {
            (Leg::Crowded, Some(&end)) => at.is_within(QUEUE_DISTANCE, end),
            _ => goal.is_closer_than(QUEUE_DISTANCE, at),
        };
        if is_queueing && self.jams >= BRIEF_JAM || self.jams >= HOPELESS_JAM {
            self.jams = 0;
            self.fail(at, goal);
            return if is_queueing { Progress::Crowded } else { Progress::Unreachable };
        }
        if self.plan.leg == Leg::Aside {
            self.plan.leg = Leg::None;
        } else if !ground.is_hemmed_in(Cell::at(at)) && !self.plan.go_around(ground, at, goal) {
            // Of two that meet head on, just one must give way: the one that heads south-west.
            let yields_first = (aim.x - at.x) + (aim.y - at.y) / 2.0 < 0.0;
            if self.jams >= if yields_first { BRIEF_JAM } else { LONG_JAM } {
                self.plan.give_way(ground, at, aim);
            }
        }
        Progress::Underway
    }

    fn end_leg(&mut self, ground: Ground<'_>, at: Point, goal: Goal<'_>) -> Progress {
        let is_vacant = |spot| ground.is_open(spot) && !ground.is_taken(spot);
        let leg = self.plan.leg;
        match leg {
            Leg::Nearest if !self.stale => {
                self.fail(at, goal);
                Progress::Unreachable
            }
            Leg::Aside => {
                (self.plan.leg, self.wait) = (Leg::None, YIELD_STEPS);
                Progress::Underway
            }
            // Whoever stood on the spot may have left since the leg was planned.
            Leg::Crowded if !goal.spot().map(Cell::at).is_some_and(is_vacant) => {
                self.fail(at, goal);
                Progress::Crowded
            }
            Leg::Obstructed if self.fail(at, goal) => Progress::Unreachable,
            _ if self.plan.goes_on(at) => {
                self.plan.corners.push(at);
                Progress::Underway
            }
            _ => {
                self.plan.leg = Leg::None;
                Progress::Underway
            }
        }
    }

    /// Starts a wait that is longer with each failure, and says whether patience has run out.
    fn fail(&mut self, at: Point, goal: Goal<'_>) -> bool {
        let gap = goal.gap(at);
        if self.failures == 0 || gap < self.gap_at_failure - 4.0 * CELL {
            (self.failures, self.gap_at_failure) = (0, gap);
        }
        let wait = WAITS.get(usize::from(self.failures));
        self.wait = *wait.unwrap_or(&WAITS[WAITS.len() - 1]);
        self.failures = self.failures.saturating_add(1);
        (self.plan.leg, self.wary) = (Leg::None, true);
        wait.is_none()
    }
}
