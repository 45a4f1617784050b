//! The units that walk on by themselves, while their activities have nothing to decide.
//!
//! Most steps in a game are these. They share one wake-up, and most only go straight on, which reads
//! no stat and books nothing. Most of those stay within a *lull*, and only add to a position. An
//! activity is asked again as [`Next::Walk`] says. What must learn of a move, such as idle enemies and
//! auras, learns of all these units at each glance.
//!
//! [`Next::Walk`]: crate::order::activity::Next::Walk

use serde::{Deserialize, Serialize};

use crate::combat::GLANCE;
use crate::geometry::Point;
use crate::order::activity::{STEP, until_step};
use crate::pathing::Progress;
use crate::world::schedule::Wake;
use crate::{Sim, Target, Time, Unit, UnitId, World};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct WalkingOn {
    /// When its activity is next asked, if it is walking on.
    until: Option<Time>,
    /// Whether it is among the world's walkers. It leaves them at their next step.
    pub(super) is_listed: bool,
    /// Counts the changes to this unit, for those that head for it.
    changes: u8,
    /// That count of the unit that it heads for, as its activity last saw it.
    target_changes: u8,
    /// What the regions' count of edits was when its lull was found.
    #[serde(skip)]
    region_edits: u32,
    /// How its walk has just ended, until its activity has asked.
    #[serde(skip)]
    pub(super) outcome: Option<Progress>,
}

/// What a walker's turn takes.
enum Turn {
    Nothing,
    Straight(Point),
    /// With the place of the unit that it heads for.
    WholeStep(Option<Point>),
    Activity,
}

impl Unit {
    #[inline]
    pub(crate) fn stop_walking_on(&mut self) {
        self.walk.walking_on.until = None;
    }

    #[inline]
    pub(crate) fn is_walking_on(&self) -> bool {
        self.walk.walking_on.until.is_some()
    }

    fn walk_target(&self) -> Option<UnitId> {
        let Target::Unit(id) = self.walk.errand?.target else { return None };
        Some(id)
    }
}

impl World {
    /// Has a unit go on with its last walk. See [`Next::Walk`](crate::order::activity::Next::Walk).
    pub(crate) fn walk_on(&mut self, id: UnitId, until: Time) {
        let target = self.unit(id).and_then(|unit| self.unit(unit.walk_target()?));
        let target_changes = target.map_or(0, |target| target.walk.walking_on.changes);
        let Some(state) = self.unit_mut(id).map(|unit| &mut unit.walk.walking_on) else { return };
        (state.until, state.target_changes) = (Some(until), target_changes);
        if !std::mem::replace(&mut state.is_listed, true) {
            if self.walkers.is_empty() {
                self.schedule.push(self.now + until_step(self.now), Wake::Walkers);
            }
            self.walkers.push(id);
        }
    }

    /// Says that a unit has changed. If it is walking on, and for any that walks on toward it, the
    /// activity is asked at the next step.
    pub(crate) fn review_walk(&mut self, id: UnitId) {
        let Some(walk) = self.unit_mut(id).map(|unit| &mut unit.walk) else { return };
        walk.route.end_straight();
        let state = &mut walk.walking_on;
        (state.until, state.changes) =
            (state.until.map(|_| Time::ZERO), state.changes.wrapping_add(1));
    }

    #[inline]
    fn turn_of(&mut self, id: UnitId) -> Option<Turn> {
        let (now, unit) = (self.now, self.unit(id)?);
        let state = &unit.walk.walking_on;
        if state.until? <= now || unit.walk.due != now {
            return Some(if unit.walk.due > now { Turn::Nothing } else { Turn::Activity });
        }
        let mut target_at = None;
        if let Some(target) = unit.walk_target() {
            let is_same = |it: &&Unit| it.walk.walking_on.changes == state.target_changes;
            let Some(target) = self.unit(target).filter(is_same) else {
                return Some(Turn::Activity);
            };
            target_at = Some(target.position());
        }
        let Unit { walk, place, .. } = self.units.get_mut(id)?;
        if walk.keeps_aim(target_at) {
            if walk.walking_on.region_edits == self.regions.edits()
                && let Some(to) = walk.route.step_in_lull(&self.grid, walk.left_at)
            {
                (walk.due, walk.left_at, place.at) = (now + STEP, to, to);
                self.combat.note_position(id, to);
                return Some(Turn::Nothing);
            } else if let Some(to) = walk.step_straight(&self.grid) {
                walk.due = now + STEP;
                return Some(Turn::Straight(to));
            }
        }
        // Nothing tells of a change to a tree or an item, but a tree that falls changes the grid.
        let is_plain =
            walk.errand.is_some_and(|it| matches!(it.target, Target::Point(_) | Target::Unit(_)))
                && !walk.route.is_waiting()
                && place.at == walk.left_at;
        Some(if is_plain { Turn::WholeStep(target_at) } else { Turn::Activity })
    }

    #[inline]
    fn renew_lull(&mut self, id: UnitId) -> Option<()> {
        let unit = self.unit(id)?;
        let lull = self.lull_around(id, unit, unit.walk.errand?.body);
        let walk = &mut self.units.get_mut(id)?.walk;
        walk.route.set_lull(lull);
        walk.walking_on.region_edits = self.regions.edits();
        Some(())
    }
}

impl Sim<'_> {
    pub(crate) fn step_walkers(&mut self) {
        let mut have_stopped = false;
        // Handlers may add more, whose first steps are yet to come.
        for index in 0..self.walkers.len() {
            let id = self.walkers[index];
            match self.turn_of(id) {
                Some(Turn::Straight(to)) => {
                    self.shift_and_cross(id, to);
                    self.renew_lull(id);
                }
                Some(Turn::WholeStep(target_at)) => _ = self.walk_further(id, target_at),
                Some(Turn::Activity) => self.step_activity(id),
                Some(Turn::Nothing) => {}
                None => have_stopped = true,
            }
        }
        if self.now.as_micros().is_multiple_of(GLANCE.as_micros()) {
            for index in 0..self.walkers.len() {
                let id = self.walkers[index];
                self.alert_spells(id);
                self.alert_watchers(id);
            }
        }
        if have_stopped {
            self.strike_off_walkers();
        }
        self.alert();
        if !self.walkers.is_empty() {
            let due = self.now + until_step(self.now);
            self.schedule.push(due, Wake::Walkers);
        }
    }

    fn walk_further(&mut self, id: UnitId, target_at: Option<Point>) -> Option<()> {
        let task = self.unit(id)?.task(id);
        let progress = self.take_whole_step(id, None, target_at);
        if progress != Progress::Underway && self.is_current(task) {
            self.unit_mut(id)?.walk.walking_on.outcome = Some(progress);
            self.step_activity(id);
            self.unit_mut(id)?.walk.walking_on.outcome = None;
        }
        Some(())
    }

    fn strike_off_walkers(&mut self) {
        let mut walkers = std::mem::take(&mut self.walkers);
        walkers.retain(|&id| {
            let Some(unit) = self.unit_mut(id) else { return false };
            let state = &mut unit.walk.walking_on;
            state.is_listed = state.until.is_some();
            let stays = state.is_listed;
            if !stays {
                self.alert_spells(id);
                self.alert_unit(id);
            }
            stays
        });
        self.walkers = walkers;
    }
}
