//! The debugger behind `jassrun dap` and the REPL. It goes through a game in both directions.
//!
//! A game cannot be put aside in the middle of a thread, since natives and the simulation are in
//! the middle of Rust calls. But it is repeatable. So the debugger holds no running game at all: only
//! a position, which is a count of events in a leg of a [`Course`], and some copies from between
//! legs. Every move plays from a copy and searches the events as they go by. Forward, it takes the
//! first that fits. Backward, it notes the last, and plays once more to that. At the event it takes
//! a [`Scene`], and abandons the game.
//!
//! So stops work alike at any depth of natives, nothing that is looked at can change the game, and a
//! step costs one leg: a second of game time.

mod breakpoints;
mod chart;
mod course;
mod goal;
mod lookout;
mod searches;
mod timeline;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use natives::debug::Evaluator;
pub use natives::debug::{FrameId, Parts, Scene, ScriptThread, Variable};
use natives::{Ended, Script};

pub use self::breakpoints::{Breakpoint, BreakpointId, Count, Location, ScriptFile};
pub use self::course::{Act, Course};
pub use self::goal::{Direction, Motion};
use self::goal::{Follow, Goal};
use self::lookout::Lookout;
pub use self::lookout::{Reason, Said};
use self::searches::{Ahead, Arrival, Behind, Seek};
use self::timeline::{Leg, Position, Timeline};
use crate::{Game, Source};

/// The flags by which another thread, or a signal, reaches a debugger.
#[derive(Clone, Default)]
pub struct Signals {
    /// While it is set, a move ends as soon as it can.
    pub pause: Arc<AtomicBool>,
    /// While it is set, an expression that runs is ended.
    pub cancel: Arc<AtomicBool>,
}

/// How a move has ended.
#[derive(Clone, Debug)]
pub enum Stop {
    /// At an event that was looked for.
    Found(Reason),
    /// By [`Signals::pause`]. [`Debugger::go`] takes the move up again.
    Paused,
    /// No earlier breakpoint is hit, and the debugger is at the start of the course.
    Start,
    /// There is no earlier line or assignment, and the debugger is where it was.
    NothingEarlier,
    /// At the end of the course. If that grows, [`Debugger::go`] takes the move up again.
    End,
}

/// A place in a course, with breakpoints.
pub struct Debugger {
    timeline: Timeline,
    lookout: Lookout,
    evaluator: Evaluator,
    signals: Signals,
    position: Position,
    /// Whether the event there is the first line of a call.
    is_at_entry: bool,
    /// The game at the position, once that has been played to.
    scene: Option<Scene>,
    goal: Goal,
    /// Whether steps that begin in the author's code stop in Blizzard.j too.
    pub steps_into_library: bool,
}

impl Debugger {
    /// One that stands before the start of the course.
    pub fn new(course: Course, signals: Signals) -> Self {
        Self {
            timeline: Timeline::new(course),
            lookout: Lookout::new(&signals),
            evaluator: Evaluator::new(Arc::clone(&signals.cancel)),
            signals,
            position: Position::default(),
            is_at_entry: false,
            scene: None,
            goal: Goal::Ahead(None),
            steps_into_library: false,
        }
    }

    /// Goes over to another course, and keeps the breakpoints.
    pub fn restart(&mut self, course: Course) {
        self.timeline = Timeline::new(course);
        self.lookout.forget_hits_from(Leg::default());
        self.stand_at(Position::default());
    }

    /// Adds a breakpoint. It holds in every script that has its location, now or later.
    pub fn add(&mut self, breakpoint: Breakpoint) -> BreakpointId {
        self.lookout.add(breakpoint)
    }

    /// Removes the breakpoints for which `is_meant` holds.
    pub fn remove(&mut self, is_meant: impl Fn(BreakpointId, &Breakpoint) -> bool) {
        self.lookout.remove(is_meant);
    }

    /// The breakpoints, oldest first.
    pub fn breakpoints(&self) -> impl Iterator<Item = (BreakpointId, &Breakpoint)> {
        self.lookout.breakpoints()
    }

    /// Finds a location in `script`, or else in a script that has run. Gives the file and the line of
    /// one that is in a place, or says why there is no such location.
    pub fn locate(
        &mut self,
        script: &Arc<Script>,
        location: &Location,
    ) -> Result<Option<(String, u32)>, String> {
        self.lookout.locate(script, location)
    }

    /// The files with code of `script`, and of the other scripts that have run.
    pub fn sources(&mut self, script: &Arc<Script>) -> Vec<Source> {
        self.lookout.sources(script)
    }

    /// Chooses the next move. A step follows the thread and the call of `frame`.
    pub fn aim(&mut self, direction: Direction, motion: Motion, frame: FrameId) {
        let is_at_entry = self.is_at_entry && frame == FrameId::default();
        let goes_back_out = direction == Direction::Backward && is_at_entry;
        let follow =
            Follow::new(self.scene.as_ref(), frame, motion, goes_back_out, self.steps_into_library);
        let follow = follow.map(|it| it.toward(direction));
        self.goal = match direction {
            Direction::Forward => Goal::Ahead(follow),
            Direction::Backward => Goal::Behind { follow, until: self.position, only: None },
        };
    }

    /// Has the next move go back to the last assignment to a variable, past any breakpoints.
    pub fn aim_at_last_store(&mut self, variable: &str) {
        let mut only = Lookout::new(&self.signals);
        only.add(Breakpoint::at(Location::Variable(variable.into())));
        self.goal = Goal::Behind { follow: None, until: self.position, only: Some(Box::new(only)) };
    }

    /// Makes the move that was chosen. Going forward, it tells of the texts that it passes.
    pub fn go(&mut self, tell: &mut dyn FnMut(Said)) -> Stop {
        match std::mem::replace(&mut self.goal, Goal::Ahead(None)) {
            Goal::Ahead(follow) => self.go_ahead(follow, tell),
            Goal::Behind { follow, until, mut only } => {
                only.iter_mut().for_each(|only| std::mem::swap(&mut self.lookout, only));
                let (mut follow, mut until) = (follow, until);
                let stop = match self.go_back(&mut follow, &mut until) {
                    Stop::NothingEarlier if follow.is_none() && only.is_none() => {
                        self.stand_at(Position::default());
                        Stop::Start
                    }
                    stop => stop,
                };
                only.iter_mut().for_each(|only| std::mem::swap(&mut self.lookout, only));
                self.goal = Goal::Behind { follow, until, only };
                stop
            }
        }
    }

    fn go_ahead(&mut self, follow: Option<Follow>, tell: &mut dyn FnMut(Said)) -> Stop {
        let pause = Arc::clone(&self.signals.pause);
        let Some(mut take) = self.timeline.take_at(self.position.leg, Some(&pause)) else {
            self.goal = Goal::Ahead(follow);
            return Stop::Paused;
        };
        let mut search =
            Ahead::new(std::mem::take(&mut self.lookout), self.position, follow, pause);
        let stop = loop {
            if self.timeline.is_over(&take) {
                self.stand_at(Position::before(take.leg));
                self.timeline.keep(&take);
                break Stop::End;
            }
            let texts;
            (search, texts) = self.timeline.play(&mut take, search);
            search.said.drain(..).chain(texts.into_iter().map(Said::Text)).for_each(&mut *tell);
            if let Some(arrival) = search.arrival.take() {
                break self.arrive(arrival);
            } else if self.signals.pause.load(Ordering::Relaxed) && !self.timeline.is_over(&take) {
                self.stand_at(Position::before(take.leg));
                self.timeline.keep(&take);
                break Stop::Paused;
            }
        };
        (self.lookout, self.goal) = (search.lookout, Goal::Ahead(search.follow));
        stop
    }

    /// Searches one stretch between copies after another, from the latest. `until` is how far back it
    /// has looked.
    fn go_back(&mut self, follow: &mut Option<Follow>, until: &mut Position) -> Stop {
        let pause = Arc::clone(&self.signals.pause);
        loop {
            // Playing up to there leaves copies near it.
            if self.timeline.take_at(until.leg, Some(&pause)).is_none() {
                return Stop::Paused;
            }
            let start = if until.event > 0 {
                Some(until.leg)
            } else {
                self.timeline.copy_before(until.leg)
            };
            let Some(mut take) = start.and_then(|leg| self.timeline.take_at(leg, None)) else {
                return Stop::NothingEarlier;
            };
            let start = Position::before(take.leg);
            let mut search = Behind::new(std::mem::take(&mut self.lookout), *until, follow.clone());
            let mut is_paused = false;
            while Position::before(take.leg) < *until && !is_paused {
                is_paused = pause.load(Ordering::Relaxed);
                search = self.timeline.play(&mut take, search).0;
            }
            self.lookout = search.lookout;
            if is_paused {
                return Stop::Paused;
            } else if let Some((position, cause)) = search.last {
                let mut take =
                    self.timeline.take_at(position.leg, None).expect("nothing pauses it");
                let seek = Seek {
                    lookout: std::mem::take(&mut self.lookout),
                    position,
                    cause,
                    arrival: None,
                };
                let seek = self.timeline.play(&mut take, seek).0;
                self.lookout = seek.lookout;
                // Only a halt for memory can come at another event when a game is played again.
                let Some(arrival) = seek.arrival else {
                    self.stand_at(Position::before(position.leg));
                    return Stop::Found(Reason::Step);
                };
                return self.arrive(arrival);
            }
            (*follow, *until) = (search.follow, start);
        }
    }

    fn arrive(&mut self, arrival: Arrival) -> Stop {
        self.stand_at(arrival.position);
        (self.scene, self.is_at_entry) = (Some(arrival.scene), arrival.is_at_entry);
        arrival.reason.map_or(Stop::Paused, Stop::Found)
    }

    fn stand_at(&mut self, position: Position) {
        (self.position, self.scene, self.is_at_entry) = (position, None, false);
    }

    /// Whether [`Self::scene`] has nothing to play first.
    pub fn has_scene(&self) -> bool {
        self.scene.is_some() || self.timeline.has_copy(self.position.leg)
    }

    /// The game as it is here.
    pub fn scene(&mut self) -> &mut Scene {
        let (timeline, leg) = (&mut self.timeline, self.position.leg);
        self.scene.get_or_insert_with(|| {
            Scene::at_rest(timeline.take_at(leg, None).expect("nothing pauses it").game.raw)
        })
    }

    /// The value of an expression in a call, or with `None` among the map's globals.
    pub fn evaluate(&mut self, frame: Option<FrameId>, text: &str) -> Result<Variable, String> {
        self.scene();
        let scene = self.scene.as_mut().expect("it has just been made");
        scene.evaluate(&mut self.evaluator, frame, text)
    }

    /// The game at the end of the course, and why it has stopped.
    pub fn finished_game(&mut self) -> (Game, Ended) {
        let take = self.timeline.take_at(self.timeline.end(), None).expect("nothing pauses it");
        (take.game, take.ended)
    }

    /// Adds to the course.
    pub fn extend(&mut self, acts: impl IntoIterator<Item = Act>) {
        self.timeline.course.acts.extend(acts);
    }

    /// Takes note that the host has played the whole course itself, which has led to `game`, and
    /// goes there. What the host has written meanwhile is not read when that is played again.
    pub fn settle(&mut self, game: &Game) {
        self.timeline.course.settle(game);
        self.stand_at(Position::before(self.timeline.end()));
    }

    /// Takes back all that has been added since it last [settled](Self::settle).
    pub fn retract(&mut self) {
        self.timeline.retract();
        self.lookout.forget_hits_from(self.timeline.end());
        self.stand_at(Position::before(self.timeline.end()));
    }
}
