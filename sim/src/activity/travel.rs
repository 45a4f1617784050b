//! Going somewhere, and staying put: moving, following, patrolling and holding position.

use serde::{Deserialize, Serialize};

use super::{Behave, Next, Task};
use crate::geometry::Point;
use crate::pathing::Progress;
use crate::{Sim, Target, Time, UnitId};

/// How often a follower that has caught up looks where its leader is.
const GLANCE: Time = Time::from_millis(240);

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
            Progress::Underway => Next::Step,
            _ => Next::Done,
        }
    }
}

/// Keeps near a unit until that dies or leaves the map, or until another order is waiting.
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
        match sim.walk(task.unit, Target::Unit(self.leader), range) {
            Progress::Underway => Next::Step,
            _ if sim.unit(task.unit).is_none_or(|unit| unit.waiting_orders() > 0) => Next::Done,
            Progress::Arrived => Next::After(GLANCE),
            Progress::Crowded | Progress::Unreachable => Next::Step,
        }
    }
}

/// Goes to and fro between two points for good.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Patrol {
    /// The end that it is heading for.
    pub toward: Point,
    /// The other end.
    pub back: Point,
}

impl Behave for Patrol {
    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        let progress = sim.walk(task.unit, Target::Point(self.toward), 0.0);
        if progress != Progress::Underway {
            std::mem::swap(&mut self.toward, &mut self.back);
        }
        // One that is walled in would otherwise search the map every other step.
        if progress == Progress::Unreachable { Next::After(GLANCE) } else { Next::Step }
    }
}

/// Stands until it is told otherwise.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hold;

impl Behave for Hold {
    fn step(&mut self, _: &mut Sim<'_>, _: Task) -> Next {
        Next::Wait
    }
}
