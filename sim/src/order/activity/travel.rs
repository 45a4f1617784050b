//! Going somewhere, and staying put: moving, following, patrolling and holding position.

use serde::{Deserialize, Serialize};

use super::{Behave, Next, Task};
use crate::combat::{GLANCE, Pursuit};
use crate::geometry::Point;
use crate::pathing::Progress;
use crate::{Order, OrderId, Sim, Target, Time, Unit, UnitId};

/// How far a leader may get before its follower breaks off a fight. This is our guess.
const TETHER: f32 = 1000.0;

/// Goes to a point, or up to a thing that stands still, and ends as near as it can get.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Move {
    /// Where to.
    pub target: Target,
    /// How near is near enough.
    pub range: f32,
}

impl Move {
    /// Goes right to `point`.
    pub fn to(point: Point) -> Move {
        Move { target: Target::Point(point), range: 0.0 }
    }
}

impl Behave for Move {
    fn start(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        // Even a move that is over at once is the current order until the next step.
        self.step(sim, task);
        Next::Step
    }

    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        match sim.walk(task.unit, self.target, self.range) {
            Progress::Underway => sim.next_pace(task.unit, Time::MAX),
            _ => Next::Done,
        }
    }
}

/// Keeps near a unit until that dies or leaves the map, or until another order is waiting.
/// While it is near, it fights what comes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Follow {
    /// Whom it follows.
    pub leader: UnitId,
}

impl Behave for Follow {
    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        if sim.living(self.leader).is_none_or(|leader| leader.is_hidden()) {
            return Next::Done;
        }
        let range = sim.data.rules.follow_range;
        let leader = Target::Unit(self.leader);
        let is_fighting = sim.unit(task.unit).is_some_and(|unit| unit.combat.fight.is_some());
        if !sim.is_in_range(task.unit, leader, if is_fighting { TETHER } else { range }) {
            sim.break_off(task.unit);
        } else if let Some(next) = sim.skirmish(task, Pursuit::Chase) {
            return next;
        }
        match sim.walk(task.unit, leader, range) {
            Progress::Underway => sim.pace_until_glance(task.unit),
            _ if sim.unit(task.unit).is_none_or(|unit| unit.waiting_orders() > 0) => Next::Done,
            Progress::Arrived => Next::After(GLANCE),
            Progress::Crowded | Progress::Unreachable => Next::Step,
        }
    }
}

/// Goes round its points, and fights what it meets. At each it takes up an order that is waiting:
/// a patrol adds its point to the round, and any other ends that (a guess).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Patrol {
    /// The point that it is heading for.
    toward: Point,
    /// Those that follow, up to `back`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    between: Vec<Point>,
    /// The point that it came from.
    back: Point,
}

impl Patrol {
    pub(crate) fn new(from: Point, toward: Point) -> Patrol {
        Patrol { toward, between: Vec::new(), back: from }
    }

    /// Heads for the next point of the round, or for a new one.
    fn turn(&mut self, added: Option<Point>) {
        self.between.push(std::mem::replace(&mut self.back, self.toward));
        self.toward = added.unwrap_or_else(|| self.between.remove(0));
    }
}

impl Behave for Patrol {
    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        if let Some(next) = sim.skirmish(task, Pursuit::Chase) {
            return next;
        }
        let progress = sim.walk(task.unit, Target::Point(self.toward), 0.0);
        if progress != Progress::Underway {
            match sim.unit(task.unit).and_then(Unit::next_order) {
                None => self.turn(None),
                Some(next @ Order { id: OrderId::PATROL, target: Target::Point(added) }) => {
                    self.turn(Some(added));
                    sim.pass_round_on(task, next, self.clone());
                    return Next::Done;
                }
                Some(_) => return Next::Done,
            }
        }
        match progress {
            Progress::Underway => sim.pace_until_glance(task.unit),
            // One that is walled in would otherwise search the map every other step.
            Progress::Unreachable => Next::After(GLANCE),
            Progress::Arrived | Progress::Crowded => Next::Step,
        }
    }
}

/// Stands and fights what comes within range, until another order is given or is waiting.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hold;

impl Behave for Hold {
    fn start(&mut self, _: &mut Sim<'_>, _: Task) -> Next {
        Next::Step
    }

    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        if sim.unit(task.unit).is_some_and(|unit| unit.waiting_orders() > 0) {
            return Next::Done;
        }
        sim.set_watching(task.unit, true);
        sim.skirmish(task, Pursuit::Stand).unwrap_or(Next::Wait)
    }
}
