//! Fighting: a target that was ordered, whatever is met on the way, and what comes uninvited.

use serde::{Deserialize, Serialize};

use super::{Behave, Next, Task};
use crate::combat::{Fight, GLANCE, Pursuit, Round};
use crate::geometry::Point;
use crate::pathing::Progress;
use crate::{Sim, Target, Time, Unit};

/// Attacks one thing until it is dead or out of reach, or shells a point for good.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Attack {
    target: Target,
    /// Whether one attack ends it.
    once: bool,
    /// The unit's fight with this target so far, so that repeating an order breaks no swing.
    #[serde(default)]
    resumed: Option<Fight>,
    /// Whether the target was an enemy, so that its ceasing to be one ends the attack (a guess).
    #[serde(default)]
    hostile: bool,
}

impl Attack {
    pub(crate) fn new(unit: &Unit, target: Target, once: bool) -> Attack {
        let resumed = unit.combat.fight.filter(|fight| fight.target == target);
        Attack { target, once, resumed, hostile: false }
    }

    fn is_on_a_friend(self, sim: &Sim<'_>, task: Task) -> bool {
        let Target::Unit(victim) = self.target else { return false };
        let pair = sim.unit(task.unit).zip(sim.unit(victim));
        pair.is_some_and(|(unit, victim)| sim.is_ally(unit.owner(), victim.owner()))
    }
}

impl Behave for Attack {
    fn start(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        self.hostile = !self.is_on_a_friend(sim, task);
        match (self.resumed.take(), sim.unit_mut(task.unit)) {
            (Some(fight), Some(unit)) => unit.combat.fight = Some(fight),
            _ => sim.start_fight(task.unit, self.target),
        }
        Next::Step
    }

    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        if self.hostile && self.is_on_a_friend(sim, task) {
            return Next::Done;
        }
        match sim.fight(task, Pursuit::Chase) {
            Round::Struck(_) if self.once => Next::Done,
            Round::Busy(next) | Round::Struck(next) => next,
            Round::OutOfReach if sim.is_near_a_fight(task.unit) => Next::After(GLANCE),
            Round::OutOfReach | Round::Over => Next::Done,
        }
    }
}

/// Goes to a point, and fights every enemy on the way.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct AttackMove {
    /// Where to.
    pub goal: Point,
}

impl Behave for AttackMove {
    fn start(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        // Even at its goal it stays for a step, to look around.
        self.step(sim, task);
        Next::Step
    }

    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        if let Some(next) = sim.skirmish(task, Pursuit::Chase) {
            return next;
        }
        match sim.walk(task.unit, Target::Point(self.goal), 0.0) {
            Progress::Underway => sim.pace_until_glance(task.unit),
            Progress::Arrived => Next::Done,
            _ if sim.is_near_a_fight(task.unit) => Next::After(GLANCE),
            Progress::Crowded | Progress::Unreachable => Next::Done,
        }
    }
}

/// What an idle unit does about enemies: it fights until none is near. A creep then goes back to
/// its post, or sooner if it is drawn too far.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Guard {
    /// Whether it is on its way back, and looks for no target.
    pub returning: bool,
}

impl Behave for Guard {
    fn start(&mut self, _: &mut Sim<'_>, _: Task) -> Next {
        Next::Step
    }

    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        let fights = !self.returning && !sim.has_strayed(task.unit);
        if let Some(next) = fights.then(|| sim.skirmish(task, Pursuit::Chase)).flatten() {
            return next;
        }
        let Some(unit) = sim.unit_mut(task.unit) else { return Next::Done };
        (self.returning, unit.combat.fight) = (true, None);
        let Some(post) = unit.combat.post else { return Next::Done };
        if sim.walk(task.unit, Target::Point(post), 0.0) == Progress::Underway {
            return sim.next_pace(task.unit, Time::MAX);
        }
        if sim.is_current(task)
            && let Some(unit) = sim.unit_mut(task.unit)
        {
            unit.combat.post = None;
        }
        Next::Done
    }
}
