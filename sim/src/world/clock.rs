//! The time of day.
//!
//! The hour is worked out from the last moment that it was set, so the clock needs a wake-up only
//! at the hours that matter: dawn, dusk, midnight and those that a script watches. The rules for
//! when a watch fires are MirrorImaged's measurements.

use serde::{Deserialize, Serialize};

use super::schedule::Wake;
use crate::{Comparison, Event, Limit, Notice, Sim, Ticket, Time, World};

/// However fast a script makes the day, the clock wakes no more often than this.
const SHORTEST_WAIT: Time = Time::from_millis(1);
/// How soon the day goes on from an hour that was set. It is a guess.
const FRAME: Time = Time::from_millis(5);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Clock {
    /// The hour at `since`.
    hour: f32,
    since: Time,
    scale: f32,
    suspended: bool,
    /// Changes at the wake-up, so that all that depends on it changes in the same instant.
    night: bool,
    watches: Vec<Limit>,
    next: Option<Ticket>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    false_time: Option<FalseTime>,
    /// The first frame since the hour was set, until it has come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_frame: Option<Ticket>,
    /// The hour that it was set to and has stood at, whose watches are spent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stood_at: Option<f32>,
}

/// A false hour, at which the clock stands still.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct FalseTime {
    /// The hour that the day goes on from.
    true_hour: f32,
    until: Time,
}

impl Clock {
    /// Maps start at midnight.
    pub(crate) fn new() -> Clock {
        Clock {
            hour: 0.0,
            since: Time::ZERO,
            scale: 1.0,
            suspended: false,
            night: true,
            watches: Vec::new(),
            next: None,
            false_time: None,
            first_frame: None,
            stood_at: None,
        }
    }

    pub(crate) fn is_watched(&self) -> bool {
        !self.watches.is_empty()
    }
}

impl World {
    /// The hour, from 0 up to the length of the day.
    pub fn time_of_day(&self) -> f32 {
        let passed = (self.now - self.clock.since).as_secs_f64() * self.hours_per_second();
        self.wrap_hour((f64::from(self.clock.hour) + passed).max(0.0) as f32)
    }

    /// Whether it is between dusk and dawn.
    pub fn is_night(&self) -> bool {
        self.clock.night
    }

    /// How fast the day runs; 1 is normal.
    pub fn time_of_day_scale(&self) -> f32 {
        self.clock.scale
    }

    /// Speeds up, slows down or reverses the day. One that runs backward stops at midnight
    /// (jassdoc).
    pub fn set_time_of_day_scale(&mut self, scale: f32) {
        self.change_clock(|clock| clock.scale = if scale.is_finite() { scale } else { 0.0 });
    }

    /// Stops or restarts the day.
    pub fn suspend_time_of_day(&mut self, suspended: bool) {
        self.change_clock(|clock| clock.suspended = suspended);
    }

    /// Asks for [`Event::TimeOfDay`] whenever the hour enters `limit`.
    pub fn watch_time_of_day(&mut self, limit: Limit) {
        if limit.value.is_finite() && !self.clock.watches.contains(&limit) {
            self.change_clock(|clock| clock.watches.push(limit));
        }
    }

    fn hours_per_second(&self) -> f64 {
        let day = &self.data.rules.day;
        let stands = self.clock.suspended || self.clock.false_time.is_some();
        let scale = if stands { 0.0 } else { self.clock.scale };
        f64::from(scale) * f64::from(day.hours) / f64::from(day.length)
    }

    fn wrap_hour(&self, hour: f32) -> f32 {
        let hours = self.data.rules.day.hours;
        let wrapped = hour.rem_euclid(hours);
        if wrapped < hours { wrapped } else { 0.0 }
    }

    fn change_clock(&mut self, change: impl FnOnce(&mut Clock)) {
        let hour = self.time_of_day();
        change(&mut self.clock);
        self.restart_clock(hour);
    }

    /// Runs the clock on from `hour`, with a wake-up at the next hour that matters.
    pub(crate) fn restart_clock(&mut self, hour: f32) {
        (self.clock.hour, self.clock.since) = (hour, self.now);
        if let Some(ticket) = self.clock.next.take() {
            self.schedule.cancel(ticket);
        }
        let rate = self.hours_per_second();
        if rate == 0.0 || rate < 0.0 && hour == 0.0 {
            return;
        }
        let day = &self.data.rules.day;
        let hours = f64::from(day.hours);
        let ahead = |mark: f32| {
            let gap = ((f64::from(mark) - f64::from(hour)) * rate.signum()).rem_euclid(hours);
            if gap > 0.0 { gap } else { hours }
        };
        let mark = (self.clock.watches.iter().map(|limit| limit.value))
            .chain([day.dawn, day.dusk])
            .filter(|mark| (0.0..day.hours).contains(mark))
            .fold(0.0, |best, mark| if ahead(mark) < ahead(best) { mark } else { best });
        let wait = Time::from_micros((ahead(mark) / rate.abs() * 1e6).round() as u64);
        let due = self.now + wait.max(SHORTEST_WAIT);
        self.clock.next = Some(self.schedule.push(due, Wake::Hour(mark)));
    }
}

impl Sim<'_> {
    /// Jumps to an hour. Watches that the jump enters fire inside the call, and those of just that
    /// hour fire in the next frame.
    pub fn set_time_of_day(&mut self, hour: f32) {
        self.jump_to_hour(hour, None);
    }

    /// Holds the clock at a false hour. Call [`Sim::end_false_time`] when `span` is over.
    pub(crate) fn false_time(&mut self, hour: f32, span: Time) {
        let true_hour = self.clock.false_time.map_or(self.time_of_day(), |old| old.true_hour);
        self.jump_to_hour(hour, Some(FalseTime { true_hour, until: self.now + span }));
    }

    /// Goes back to the true hour, unless a later eclipse or a script has set another.
    pub(crate) fn end_false_time(&mut self) {
        if let Some(over) = self.clock.false_time.filter(|it| it.until <= self.now) {
            self.set_time_of_day(over.true_hour);
        }
    }

    fn jump_to_hour(&mut self, hour: f32, false_time: Option<FalseTime>) {
        let (old, new) = (self.time_of_day(), self.wrap_hour(hour));
        self.clock.false_time = false_time;
        let spent = self.clock.stood_at.filter(|&hour| hour == old);
        if new != old {
            let due = self.now + FRAME;
            let frame = self.schedule.push(due, Wake::HourSet(new));
            if let Some(earlier) = self.clock.first_frame.replace(frame) {
                self.schedule.cancel(earlier);
            }
            self.clock.stood_at = None;
        }
        self.restart_clock(new);
        self.update_night(new);
        self.settle_sleepers();
        self.fire_watches(|limit| Some(limit.value) != spent && jump_enters(limit, old, new));
    }

    /// A day that runs passes the hour that it was set to. One that stands passes it both ways.
    pub(crate) fn leave_set_hour(&mut self, hour: f32) {
        let rate = self.hours_per_second();
        (self.clock.first_frame, self.clock.stood_at) = (None, (rate == 0.0).then_some(hour));
        let sides = [(rate >= 0.0, hour.next_down()), (rate <= 0.0, hour.next_up())];
        self.fire_watches(|limit| {
            let passes = |&(is_behind, from): &_| is_behind && jump_enters(limit, from, hour);
            limit.value == hour && sides.iter().any(passes)
        });
    }

    pub(crate) fn reach_hour(&mut self, hour: f32) {
        self.restart_clock(hour);
        let forward = self.clock.scale > 0.0;
        let hours = self.data.rules.day.hours;
        let beyond = if forward { hour } else { hour.next_down().max(0.0) };
        if self.update_night(beyond) {
            self.schedule_creep_sleep();
        }
        // Going forward, midnight is a jump from one end of the day to the other; any other hour is
        // reached from just beside it.
        let from = match (hour == 0.0, forward) {
            (true, true) => hours,
            (false, true) => hour.next_down(),
            (_, false) => hour.next_up(),
        };
        self.fire_watches(|limit| {
            (hour == 0.0 || limit.value == hour) && jump_enters(limit, from, hour)
        });
    }

    /// Returns whether day and night changed places.
    fn update_night(&mut self, hour: f32) -> bool {
        let day = &self.data.rules.day;
        let night = !(day.dawn..day.dusk).contains(&hour);
        let changed = std::mem::replace(&mut self.clock.night, night) != night;
        if changed {
            self.begin_twilight();
            for unit in self.unit_ids() {
                self.sync_sight(unit);
                self.update_vitals(unit);
                self.notify_all(unit, Notice::DayChanged);
            }
        }
        changed
    }

    fn fire_watches(&mut self, fires: impl Fn(Limit) -> bool) {
        for limit in self.clock.watches.clone() {
            if fires(limit) {
                self.fire(Event::TimeOfDay(limit));
            }
        }
    }
}

/// The game treats the strict comparisons as the inclusive ones, and never fires `NOT_EQUAL`.
fn jump_enters(limit: Limit, old: f32, new: f32) -> bool {
    let at = limit.value;
    match limit.comparison {
        Comparison::Less | Comparison::LessOrEqual => old > at && new <= at,
        Comparison::Greater | Comparison::GreaterOrEqual => old <= at && new >= at && old != new,
        Comparison::Equal => new == at && old != new,
        Comparison::NotEqual => false,
    }
}
