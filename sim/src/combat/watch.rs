//! How an idle unit learns of an enemy without ever looking for one.
//!
//! The work falls on whoever changes. A unit that moves, appears or is altered is *alerted*: once,
//! at the next glance, it tells the watching enemies that have it in their range, and each of those
//! looks around. Where nothing changes, nothing runs.

use super::{GLANCE, Pursuit};
use crate::data::Classes;
use crate::order::activity::{Activity, Guard, until_step};
use crate::{Alarm, PlayerId, Sim, Status, Time, UnitId, World};

/// How often a unit looks again while an enemy that it cannot see is in its range.
const REACQUIRE_PERIOD: Time = Time::from_millis(480);

impl World {
    /// Notes that a unit may now concern others, or be concerned by them.
    pub(crate) fn alert_unit(&mut self, id: UnitId) {
        if self.alarm_left(id, Alarm::AlertWatchers).is_none()
            && self.combat.field.member(id).is_some()
        {
            let period = GLANCE.as_micros();
            let wait = Time::from_micros(period - self.now.as_micros() % period);
            self.set_alarm(id, Alarm::AlertWatchers, wait);
        }
    }

    /// Tells those whom an alerted unit concerns.
    pub(crate) fn alert_watchers(&mut self, id: UnitId) {
        let Some(member) = self.combat.field.member(id) else { return };
        let mut concerned = self.combat.field.watchers_of(member, self.attackers(member.owner));
        let Some(unit) = self.unit(id) else { return };
        if unit.is_invulnerable() {
            concerned.clear();
        }
        if member.watch.is_some()
            || !unit.is_walking_on() && unit.is_idle() && unit.abilities.attack().is_some()
        {
            self.set_watching(id, true);
            concerned.push(id);
        }
        for watcher in concerned {
            self.book_look(watcher, Time::ZERO);
        }
    }

    /// Has a player's watching units look around, as when it has new enemies.
    pub(crate) fn alert_player(&mut self, player: PlayerId) {
        let watching = self.units_of(player).filter(|(_, unit)| unit.combat.watching);
        for id in watching.map(|(id, _)| id).collect::<Vec<_>>() {
            self.book_look(id, until_step(self.now));
        }
    }

    /// Has a unit look around soon, and watch from now on.
    pub(crate) fn start_watch(&mut self, id: UnitId) {
        self.set_watching(id, true);
        self.book_look(id, until_step(self.now));
    }

    pub(crate) fn set_watching(&mut self, id: UnitId, watching: bool) {
        if let Some(unit) = self.units.get_mut(id).filter(|unit| unit.combat.watching != watching) {
            unit.combat.watching = watching;
            self.combat.field.file(id, unit);
        }
    }

    fn book_look(&mut self, id: UnitId, after: Time) {
        if self.alarm_left(id, Alarm::Acquire).is_none() {
            self.set_alarm(id, Alarm::Acquire, after);
        }
    }

    /// Sight has no events, so this is the one case in which an idle unit looks unprompted.
    pub(super) fn reacquire_later(&mut self, id: UnitId) {
        self.set_alarm(id, Alarm::Reacquire, REACQUIRE_PERIOD);
    }
}

impl Sim<'_> {
    /// A watching unit looks for a target. One that has become busy stops watching instead.
    pub(crate) fn look_around(&mut self, id: UnitId) {
        let now = self.now;
        let Some(unit) = self.unit_mut(id).filter(|unit| unit.combat.watching) else { return };
        if matches!(unit.activity(), Some(Activity::Hold(_))) {
            unit.combat.next_look = now;
            return self.nudge(id);
        }
        if !unit.is_idle() || !unit.is_alive() || unit.is_held() {
            return self.set_watching(id, false);
        }
        let is_away = unit.combat.post.is_some();
        // Workers start no fight while they stand idle, nor does one who would be seen for it.
        let is_alert =
            !unit.classes.contains(Classes::PEON) && !unit.has(Status::SLEEPING | Status::LURKING);
        if is_away {
            self.begin_unordered(id, Guard::default());
        } else if is_alert && let Some(target) = self.seek_target(id, Pursuit::Chase) {
            self.rouse(id, target, false);
            if self.living(id).is_some_and(|unit| self.is_creep(unit)) {
                self.call_for_help(id, target);
            }
        }
    }
}
