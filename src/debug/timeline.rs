//! Plays a course leg by leg, and keeps copies of the game to play again from.
//!
//! A copy is made whenever playing has taken a while. The copies then grow sparser with their
//! distance from the latest, so that a short way back is quick in a game of any length.

#![expect(clippy::disallowed_types, reason = "the clock only spaces the copies")]

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use natives::Ended;
use natives::debug::{Moment, Observer, ThreadId};
use sim::Time;

use super::{Act, Course};
use crate::Game;

/// The game time of a leg. `run` and `test` play in the same steps.
const LEG: Time = Time::from_millis(1000);
/// How long it plays before it makes a copy.
const COPY_PERIOD: Duration = Duration::from_millis(40);
const MAX_COPIES: usize = 32;
/// Of a large game there are fewer, so that they take about this many bytes.
const MAX_MEMORY: usize = 1 << 30;
const MIN_COPIES: usize = 3;

/// An act, or one second of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Leg {
    act: usize,
    second: u64,
}

/// An event of a leg, counted from 1. With 0 it is the rest before the leg.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position {
    pub(super) leg: Leg,
    pub(super) event: u64,
}

/// A game that is about to play a leg.
#[derive(Clone)]
pub(super) struct Take {
    pub(super) game: Game,
    pub(super) leg: Leg,
    /// Why time has last stopped.
    pub(super) ended: Ended,
    /// The elapsed time at which the present act is over.
    end: Time,
}

/// Looks through the events of legs. Each method gets the position of the latest.
pub(super) trait Search: Send + Sync + 'static {
    /// To break is to abandon the take.
    fn look(&mut self, at: Position, moment: &mut Moment<'_, '_>) -> ControlFlow<()>;

    fn began(&mut self, _at: Position, _thread: ThreadId) {}

    fn ended(&mut self, _at: Position, _thread: ThreadId) {}
}

pub(super) struct Timeline {
    pub(super) course: Course,
    /// The first leg always has one, once anything has been played.
    copies: BTreeMap<Leg, Take>,
    /// How long has been played since the last was made or taken.
    uncopied: Duration,
}

/// Counts events for a search.
struct Counter<S> {
    at: Position,
    search: S,
    is_abandoned: bool,
}

impl Position {
    pub(super) fn before(leg: Leg) -> Self {
        Self { leg, event: 0 }
    }
}

impl Timeline {
    pub(super) fn new(course: Course) -> Self {
        Self { course, copies: BTreeMap::new(), uncopied: Duration::ZERO }
    }

    /// The leg after the last.
    pub(super) fn end(&self) -> Leg {
        Leg { act: self.course.acts.len(), second: 0 }
    }

    pub(super) fn is_over(&self, take: &Take) -> bool {
        take.leg >= self.end()
    }

    pub(super) fn has_copy(&self, leg: Leg) -> bool {
        self.copies.contains_key(&leg)
    }

    /// The latest leg before this one that has a copy.
    pub(super) fn copy_before(&self, leg: Leg) -> Option<Leg> {
        self.copies.range(..leg).next_back().map(|(&leg, _)| leg)
    }

    /// The game before a leg, of which it keeps a copy. `None` if `pause` is set on the way there.
    pub(super) fn take_at(&mut self, leg: Leg, pause: Option<&AtomicBool>) -> Option<Take> {
        if self.copies.is_empty() {
            let (game, leg) = (self.course.origin(), Leg::default());
            self.copies.insert(leg, Take { game, leg, ended: Ended::Time, end: Time::ZERO });
        }
        let mut take = self.copies.range(..=leg).next_back()?.1.clone();
        self.uncopied = Duration::ZERO;
        let is_paused = || pause.is_some_and(|it| it.load(Ordering::Relaxed));
        while take.leg < leg && !is_paused() {
            let start = Instant::now();
            let next = take.advance(&self.course);
            self.finish_leg(&mut take, next, start);
        }
        self.keep(&take);
        (take.leg >= leg).then_some(take)
    }

    /// Plays a leg under a search. Returns that, with the texts that it has not taken. A take that was
    /// abandoned is left at the end of the course, and is not to be used.
    pub(super) fn play<S: Search>(&mut self, take: &mut Take, search: S) -> (S, Vec<Vec<u8>>) {
        let start = Instant::now();
        let counter = Counter { at: Position::before(take.leg), search, is_abandoned: false };
        let attached = take.game.raw.attach(counter);
        let next = take.advance(&self.course);
        let counter = take.game.raw.release(attached);
        if counter.is_abandoned {
            take.leg = self.end();
            return (counter.search, Vec::new());
        }
        (counter.search, self.finish_leg(take, next, start))
    }

    fn finish_leg(&mut self, take: &mut Take, next: Leg, start: Instant) -> Vec<Vec<u8>> {
        let texts = take.game.take_texts();
        take.leg = next;
        self.uncopied += start.elapsed();
        if self.uncopied >= COPY_PERIOD {
            self.keep(take);
        }
        texts
    }

    pub(super) fn keep(&mut self, take: &Take) {
        self.uncopied = Duration::ZERO;
        self.copies.entry(take.leg).or_insert_with(|| take.clone());
        let most = (MAX_MEMORY / take.game.raw.memory().max(1)).clamp(MIN_COPIES, MAX_COPIES);
        while self.copies.len() > most {
            self.thin_out(take.leg);
        }
    }

    /// Drops the copy that leaves the least gap for its distance from `latest`.
    fn thin_out(&mut self, latest: Leg) {
        // Acts that take no time count for a little, so that they too are spread out.
        let place = |take: &Take| take.game.elapsed().as_secs_f64() + take.leg.act as f64;
        let (all, here) = (Vec::from_iter(self.copies.values()), place(&self.copies[&latest]));
        let loss = |at: &usize| {
            let next = all.get(at + 1).unwrap_or(&all[*at]);
            (place(next) - place(all[at - 1])) / ((place(all[*at]) - here).abs() + 1.0)
        };
        let spare = (1..all.len())
            .filter(|&at| all[at].leg != latest)
            .min_by(|a, b| loss(a).total_cmp(&loss(b)));
        let leg = all[spare.expect("there are more than the first and the latest")].leg;
        self.copies.remove(&leg);
    }

    pub(super) fn retract(&mut self) {
        self.course.acts.truncate(self.course.settled);
        let end = self.end();
        self.copies.retain(|&leg, _| leg <= end);
    }
}

impl Take {
    /// Plays its leg, and returns the one that follows.
    fn advance(&mut self, course: &Course) -> Leg {
        let (Leg { act, second }, game) = (self.leg, &mut self.game);
        game.raw.set_disk(course.disk_for(act));
        match course.acts[act] {
            Act::Do(ref action) => action(game),
            Act::Require(holds) if !holds(game) => {
                return Leg { act: course.acts.len(), second: 0 };
            }
            Act::Play { time, step, goes_on } if goes_on(game) => {
                if second == 0 {
                    self.end = game.elapsed() + time;
                }
                let until = game.end_for(self.end.min(game.elapsed() + LEG));
                self.ended = step(game, until);
                if self.ended == Ended::Time && game.elapsed() < self.end {
                    return Leg { act, second: second + 1 };
                }
            }
            Act::Require(_) | Act::Play { .. } => {}
        }
        Leg { act: act + 1, second: 0 }
    }
}

impl<S: Search> Observer for Counter<S> {
    fn observe(&mut self, moment: &mut Moment<'_, '_>) -> ControlFlow<()> {
        self.at.event += 1;
        let flow = self.search.look(self.at, moment);
        self.is_abandoned = flow.is_break();
        flow
    }

    fn began(&mut self, thread: ThreadId) {
        self.search.began(self.at, thread);
    }

    fn ended(&mut self, thread: ThreadId) {
        self.search.ended(self.at, thread);
    }
}
