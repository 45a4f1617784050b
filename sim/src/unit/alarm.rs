//! A unit's own wake-ups: at most one of each kind, cancelled when the unit goes.
//!
//! Some stand still while the unit is paused. Such an alarm leaves the schedule and keeps only the
//! time that it had left.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use crate::world::schedule::Wake;
use crate::{BuffNotice, Caster, Notice, Sim, Status, Ticket, Time, UnitId, World};

/// A reason for a unit to wake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alarm {
    /// Its activity takes a step.
    Activity,
    /// It takes up its orders again.
    Resume,
    /// Its life or mana reaches a value that matters.
    Vitals,
    /// Its body passes to the next phase.
    Decay,
    /// An Ankh brings it back to life.
    Rebirth,
    /// Its timed life runs out.
    TimedLife,
    /// It may fall asleep again.
    Sleep,
    /// It looks for a rescuer.
    Rescue,
    /// Its construction ends, or the head of its queue is done or may have food.
    Production,
    /// Those who watch for enemies learn that it has moved or changed.
    AlertWatchers,
    /// It looks for a target.
    Acquire,
    /// It looks again for an enemy that it could not see.
    Reacquire,
    /// As a computer's, it looks for a spell to cast.
    Tactics,
    /// One of its abilities gets [`Notice::Alarm`].
    Ability(Rawcode),
    /// One of its abilities looks for something to cast itself on.
    Autocast(Rawcode),
    /// One of its buffs runs out.
    Buff(Rawcode),
    /// One of its buffs gets [`BuffNotice::Alarm`].
    BuffTick(Rawcode),
    /// It takes an empty hit from the unit whose stun has run out.
    EmptyHit(UnitId),
}

impl Alarm {
    /// The statuses under which it stands still.
    fn frozen_by(self) -> Status {
        match self {
            Alarm::TimedLife => Status::PAUSED | Status::TIMED_LIFE_HELD,
            Alarm::Production => Status::PAUSED | Status::UPROOTED | Status::UNSUMMONING,
            Alarm::Ability(_) | Alarm::Autocast(_) | Alarm::Buff(_) | Alarm::BuffTick(_) => {
                Status::PAUSED
            }
            Alarm::Tactics => Status::PAUSED | Status::STUNNED,
            Alarm::Decay => Status::DECAY_HELD | Status::INSIDE,
            _ => Status::empty(),
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Pending {
    Booked(Ticket),
    Frozen(Time),
}

impl Pending {
    fn left(self, now: Time) -> Time {
        match self {
            Pending::Booked(ticket) => ticket.due - now,
            Pending::Frozen(left) => left,
        }
    }
}

impl World {
    /// Sets an alarm to ring `after` from now, in place of any earlier setting.
    pub(crate) fn set_alarm(&mut self, id: UnitId, alarm: Alarm, after: Time) {
        self.clear_alarm(id, alarm);
        let Some(unit) = self.units.get_mut(id) else { return };
        let pending = if unit.has(alarm.frozen_by()) {
            Pending::Frozen(after)
        } else {
            Pending::Booked(self.schedule.push(self.now + after, Wake::Unit(id, alarm)))
        };
        unit.alarms.push((alarm, pending));
    }

    /// Cancels an alarm, if it is set.
    pub(crate) fn clear_alarm(&mut self, id: UnitId, alarm: Alarm) {
        if let Some(Pending::Booked(ticket)) = self.take_alarm(id, alarm) {
            self.schedule.cancel(ticket);
        }
    }

    /// How long until an alarm rings, if it is set.
    pub fn alarm_left(&self, id: UnitId, alarm: Alarm) -> Option<Time> {
        let (_, pending) = self.unit(id)?.alarms.iter().find(|(set, _)| *set == alarm)?;
        Some(pending.left(self.now))
    }

    fn take_alarm(&mut self, id: UnitId, alarm: Alarm) -> Option<Pending> {
        let alarms = &mut self.units.get_mut(id)?.alarms;
        // The one that rings at every step is nearly always the last.
        if let Some((_, pending)) = alarms.pop_if(|(set, _)| *set == alarm) {
            return Some(pending);
        }
        let index = alarms.iter().position(|(set, _)| *set == alarm)?;
        Some(alarms.remove(index).1)
    }

    /// Freezes and thaws alarms to suit the unit's status.
    pub(super) fn sync_alarms(&mut self, id: UnitId) {
        let Some(unit) = self.unit(id) else { return };
        let wrong = |(alarm, pending): &(Alarm, Pending)| {
            unit.has(alarm.frozen_by()) != matches!(pending, Pending::Frozen(_))
        };
        for (alarm, pending) in unit.alarms.iter().copied().filter(wrong).collect::<Vec<_>>() {
            self.set_alarm(id, alarm, pending.left(self.now));
        }
    }

    pub(super) fn clear_alarms(&mut self, id: UnitId) {
        while let Some(&(alarm, _)) = self.unit(id).and_then(|unit| unit.alarms.first()) {
            self.clear_alarm(id, alarm);
        }
    }
}

impl Sim<'_> {
    pub(crate) fn ring(&mut self, unit: UnitId, alarm: Alarm) {
        if self.take_alarm(unit, alarm).is_none() {
            return;
        }
        match alarm {
            Alarm::Activity => self.step_activity(unit),
            Alarm::Resume => self.resume_orders(unit),
            Alarm::Vitals => self.update_vitals(unit),
            Alarm::Decay => self.decay(unit),
            Alarm::Rebirth => _ = self.ring_rebirth(unit),
            Alarm::TimedLife => self.end_timed_life(unit),
            Alarm::Production => self.ring_production(unit),
            Alarm::Rescue => self.look_for_rescuer(unit),
            Alarm::Sleep => self.settle_sleeper(unit),
            Alarm::AlertWatchers => {
                self.alert_watchers(unit);
                self.drift(unit);
            }
            Alarm::Acquire | Alarm::Reacquire => self.look_around(unit),
            Alarm::Tactics => self.consider_tactics(unit),
            Alarm::Autocast(ability) => self.autocast(Caster { unit, ability }),
            Alarm::Buff(buff) => _ = self.end_buff(unit, buff, BuffNotice::Expired),
            Alarm::BuffTick(buff) => self.tick_buff(unit, buff),
            Alarm::EmptyHit(source) => self.deal_empty_hit(source, unit),
            Alarm::Ability(ability) => self.notify(Caster { unit, ability }, Notice::Alarm),
        }
    }
}
