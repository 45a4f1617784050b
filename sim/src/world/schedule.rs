//! The simulation's wake-ups, in the order of (time, arrival).
//!
//! Nothing in the world is polled: whatever must happen later is booked in one queue, and
//! cancelled when it no longer must.

use serde::{Deserialize, Serialize};

use crate::combat::Missile;
use crate::{Alarm, Id, Overflow, Sim, Time, UnitId, World};

/// Far more than all units and missiles together book for one instant.
const MOST_WAKES_IN_AN_INSTANT: u32 = 1_000_000;

/// What to do when a booking falls due.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Wake {
    /// The time of day reaches an hour that matters.
    Hour(f32),
    /// The day has its first frame since it was set to this hour.
    HourSet(f32),
    /// Creeps notice that day or night has come.
    CreepSleep,
    /// Sight takes a step from the radius of the day to that of the night, or back.
    Twilight,
    /// Auras and autocasting abilities look around.
    Scan,
    /// A spell's missile has flown a leg.
    SpellMissile(crate::Id<crate::spell::SpellMissile>),
    /// What a spell has left in the world has a tick.
    SpellEffect(Id<crate::SpellEffect>),
    /// Units that have come within a watched range, or been detected, are noticed.
    RangeCheck,
    /// Units that have a rescuer near are noticed.
    Rescue,
    /// The units that walk on by themselves take a step.
    Walkers,
    /// A missile ends a leg of its flight.
    Missile(Id<Missile>),
    /// One of a unit's alarms rings.
    Unit(UnitId, Alarm),
}

impl World {
    /// When the simulation next has something to do.
    pub fn next_due(&self) -> Option<Time> {
        self.schedule.next_due()
    }

    /// Whether the simulation, left alone, would never fire another event. Days that pass
    /// unwatched, wounds that heal unwatched, and enemies that stand unseen do not count.
    pub fn is_idle(&self) -> bool {
        self.pending_removal.is_empty()
            && self.schedule.iter().all(|(_, wake)| match wake {
                Wake::Hour(_) | Wake::HourSet(_) | Wake::CreepSleep | Wake::Twilight => {
                    !self.clock.is_watched()
                }
                Wake::Unit(_, Alarm::Reacquire) => true,
                Wake::Scan
                | Wake::SpellMissile(_)
                | Wake::SpellEffect(_)
                | Wake::RangeCheck
                | Wake::Rescue
                | Wake::Walkers
                | Wake::Missile(_)
                | Wake::Unit(..) => false,
            })
    }
}

impl Sim<'_> {
    /// Moves the clock to `time`, running on the way all that falls due. Time never goes back.
    ///
    /// A driver with timers of its own stops at each [`World::next_due`], so that the two
    /// interleave. The last instant is left open for it: see [`Sim::end_instant`].
    pub fn advance_to(&mut self, time: Time) {
        let mut wakes = 0;
        loop {
            let next = self.next_due().map_or(time, |due| due.min(time));
            if next > self.now && !self.pending_removal.is_empty() {
                self.end_instant();
                continue;
            }
            wakes = if next > self.now { 0 } else { wakes + 1 };
            if wakes > MOST_WAKES_IN_AN_INSTANT {
                return self.overflow(Overflow::Wakeups);
            }
            self.now = self.now.max(next);
            let Some(wake) = self.schedule.pop_due(time) else { return };
            match wake {
                Wake::Hour(hour) => self.reach_hour(hour),
                Wake::HourSet(hour) => self.leave_set_hour(hour),
                Wake::CreepSleep => self.settle_sleepers(),
                Wake::Twilight => self.step_twilight(),
                Wake::Scan => self.scan(),
                Wake::SpellMissile(flight) => self.fly_spell(flight),
                Wake::SpellEffect(id) => self.wake_spell_effect(id),
                Wake::RangeCheck => self.sweep(),
                Wake::Rescue => self.search_rescues(),
                Wake::Walkers => self.step_walkers(),
                Wake::Missile(id) => self.arrive(id),
                Wake::Unit(unit, alarm) => self.ring(unit, alarm),
            }
        }
    }
}
