//! Creeps sleep at night. The delays are MirrorImaged's measurements.

use crate::schedule::Wake;
use crate::{Alarm, Neutral, Sim, Source, Status, Time, Unit, UnitId, World};

/// How long after dusk or dawn creeps notice.
const BEDTIME_DELAY: Time = Time::from_millis(200);
/// How long a woken creep stays awake with nothing to do.
const WAKEFULNESS: Time = Time::from_millis(2030);

impl Unit {
    /// Whether it would sleep at night if it were a creep.
    pub fn can_sleep(&self) -> bool {
        self.kind.can_sleep && !self.has(Status::SLEEPLESS)
    }
}

impl World {
    pub(crate) fn schedule_bedtime(&mut self) {
        self.schedule.push(self.now + BEDTIME_DELAY, Wake::Bedtime);
    }
}

impl Sim<'_> {
    /// Wakes a creep for a while.
    pub fn wake_up(&mut self, id: UnitId) {
        if self.unit(id).is_some_and(|unit| unit.is_modified_by(Source::Night)) {
            self.set_effects(id, Source::Night, &[]);
            self.set_alarm(id, Alarm::Doze, WAKEFULNESS);
        }
    }

    /// Lets a creep sleep at night, or keeps it awake.
    pub fn allow_sleep(&mut self, id: UnitId, allowed: bool) {
        self.set_status(id, Source::Script, Status::SLEEPLESS, !allowed);
        self.settle_sleeper(id);
    }

    /// Lets a creep sleep at any hour, whatever its type, or ends that.
    pub fn sleep_always(&mut self, id: UnitId, always: bool) {
        if let Some(unit) = self.unit_mut(id) {
            unit.notes.always_sleepy = always;
            self.settle_sleeper(id);
        }
    }

    pub(crate) fn settle_sleepers(&mut self) {
        let creeps = self.units_of(self.neutral(Neutral::Hostile));
        for id in creeps.map(|(id, _)| id).collect::<Vec<_>>() {
            self.settle_sleeper(id);
        }
    }

    /// Puts a unit to sleep or wakes it, as the hour demands. A busy creep tries again later.
    pub(crate) fn settle_sleeper(&mut self, id: UnitId) {
        let Some(unit) = self.living(id).filter(|unit| !unit.has(Status::PAUSED)) else { return };
        let sleepy = (self.is_night() && unit.can_sleep() || unit.notes.always_sleepy)
            && unit.owner == self.neutral(Neutral::Hostile);
        if sleepy && !unit.is_idle() {
            self.set_alarm(id, Alarm::Doze, WAKEFULNESS);
        } else if sleepy != unit.is_modified_by(Source::Night) {
            self.set_status(id, Source::Night, Status::SLEEPING, sleepy);
        }
    }
}
