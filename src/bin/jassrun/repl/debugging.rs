//! The [debugger](jassrun::debug) behind the prompt.
//!
//! It only looks. Each request that changes the game is noted in its course, so it can go back through
//! the whole session. While there are breakpoints, it goes through a request first, and the request is
//! carried out when it has reached the end. So files, the recording and the undoing of entries know
//! nothing of it.

use std::sync::Arc;

use jass_parser::hir::FunctionId;
use jassrun::debug::{
    Act, Course, Debugger, Direction, FrameId, Location, Motion, Reason, Said, Signals, Stop,
};
use jassrun::{Ended, Game, Time};
use natives::{Addition, Progress, Script};

use super::Failed;
use super::session::{MAX_WAIT, Session, clock};
use crate::run::SLICE;
use crate::{interrupt, terminal};

/// How far one command plays into the future to find its line.
const MAX_SEARCH: Time = Time::from_millis(600_000);

pub(super) struct Debugging {
    pub(super) debugger: Debugger,
    /// What the debugger is going through, and has not yet been carried out.
    pending: Option<Pending>,
    /// Where it stands, unless that is the session's own game.
    pub(super) stop: Option<Standing>,
}

pub(super) struct Standing {
    pub(super) game: Game,
    /// The call in which expressions are evaluated.
    pub(super) frame: Option<FrameId>,
}

enum Pending {
    Entry(Addition),
    Run(Time),
    /// A second that is played only to find a line.
    Search,
}

impl Debugging {
    pub(super) fn new(course: Course, game: &Game) -> Self {
        let flag = interrupt::flag().0;
        let mut debugger =
            Debugger::new(course, Signals { pause: Arc::clone(&flag), cancel: flag });
        debugger.settle(game);
        Self { debugger, pending: None, stop: None }
    }

    /// Has the past begin with `game`.
    pub(super) fn restart(&mut self, course: Course) {
        self.debugger.restart(course);
        (self.pending, self.stop) = (None, None);
    }

    /// Notes what has been done to come to `game`. `is_whole` if that was all of the request.
    pub(super) fn note(&mut self, acts: Vec<Act>, is_whole: bool, game: &Game) {
        if self.pending.take().is_none() || !is_whole {
            self.debugger.retract();
            self.debugger.extend(acts);
        }
        self.debugger.settle(game);
    }

    /// The selected call, if the debugger stands in one.
    pub(super) fn frame(&self) -> Option<FrameId> {
        self.stop.as_ref()?.frame
    }

    fn plan(&mut self, pending: Pending, acts: Vec<Act>) {
        self.debugger.extend(acts);
        self.pending = Some(pending);
    }

    fn has_breakpoints(&self) -> bool {
        self.debugger.breakpoints().next().is_some()
    }
}

/// What `:run` does.
pub(super) fn acts_of_run(time: Time) -> Vec<Act> {
    let play = Act::Play { time, step: Game::pass_time, goes_on: |_| true };
    Vec::from_iter((time > Time::ZERO).then_some(play))
}

/// What the last addition of a script does.
pub(super) fn acts_of_entry(script: &Script, function: Option<FunctionId>) -> Vec<Act> {
    let addition = script.additions().last().expect("it has been amended").clone();
    let amend = Act::once(move |game| {
        let mut script = Script::clone(game.raw.script());
        script.amend(addition.clone()).expect("it has compiled in the same script");
        game.raw.amend(Arc::new(script));
    });
    let start = Act::once(move |game| {
        if let (Progress::Returned(_), Some(function)) = (game.raw.foreground(), function) {
            game.raw.start(function);
        }
    });
    let wait = Act::Play {
        time: MAX_WAIT,
        step: |game, end| game.raw.await_foreground(end),
        goes_on: |game| game.raw.foreground() == Progress::Waiting,
    };
    vec![amend, wait.clone(), start, wait]
}

impl Session {
    /// The game that is looked at: where the debugger stands, or else the session's own.
    pub(super) fn viewed(&self) -> &Game {
        self.debugging.stop.as_ref().map_or(&self.game, |it| &it.game)
    }

    /// Fails while the debugger stands somewhere.
    pub(super) fn require_rest(&self) -> Result<(), Failed> {
        match self.debugging.stop {
            Some(_) => Err(super::commands::usage(
                "the debugger has stopped the game; :continue comes first",
            )),
            None => Ok(()),
        }
    }

    /// As [`Self::play`], by way of the debugger if there are breakpoints.
    pub(super) fn play_debugged(&mut self, time: Time) -> Result<(), Failed> {
        self.require_rest()?;
        if !self.debugging.has_breakpoints() {
            return self.play(time);
        }
        self.debugging.plan(Pending::Run(time), acts_of_run(time));
        self.step(Direction::Forward, Motion::Continue)
    }

    /// As [`Self::add`], by way of the debugger if there are breakpoints.
    pub(super) fn add_debugged(&mut self, addition: Addition) -> Result<(), Failed> {
        self.require_rest()?;
        if !self.debugging.has_breakpoints() {
            return self.add(addition);
        }
        let (script, added) = self.compile_quietly(addition)?;
        let addition = script.additions().last().expect("it has been amended").clone();
        self.debugging.plan(Pending::Entry(addition), acts_of_entry(&script, added.function));
        self.step(Direction::Forward, Motion::Continue)
    }

    pub(super) fn step(&mut self, direction: Direction, motion: Motion) -> Result<(), Failed> {
        let no_call = FrameId { thread: usize::MAX - 1, call: 0 };
        let frame = self.debugging.frame().unwrap_or(no_call);
        self.debugging.debugger.aim(direction, motion, frame);
        self.follow(motion != Motion::Continue)
    }

    /// Makes the move that the debugger is aimed at. One that passes the present plays on.
    pub(super) fn follow(&mut self, is_step: bool) -> Result<(), Failed> {
        let deadline = self.game.elapsed() + MAX_SEARCH;
        loop {
            let stop = self.debugging.debugger.go(&mut |said| match said {
                Said::Text(text) => _ = terminal::texts([text]),
                Said::Message(text) => _ = terminal::result(&terminal::harmless(&text)),
            });
            let is_interrupted = interrupt::take();
            match stop {
                Stop::Found(reason) => return self.stand(&heading(&reason)),
                Stop::Start => return self.stand("back at the start"),
                Stop::NothingEarlier => {
                    terminal::note("there is none before this");
                    return Ok(());
                }
                Stop::Paused if self.debugging.debugger.has_scene() => {
                    return self.stand("interrupted");
                }
                Stop::Paused => {
                    self.debugging.stop = None;
                    self.debugging.note(Vec::new(), false, &self.game);
                    terminal::error("interrupted");
                    return Err(Failed::Script);
                }
                Stop::End => {}
            }
            let was_stopped = self.debugging.stop.take().is_some();
            let seeks_breakpoint = self.debugging.has_breakpoints();
            let goes_on = match &self.debugging.pending {
                Some(Pending::Entry(_)) => false,
                Some(Pending::Run(_)) => is_step,
                Some(Pending::Search) => is_step || seeks_breakpoint,
                None => is_step || seeks_breakpoint && !was_stopped,
            };
            let was_asked_for =
                matches!(self.debugging.pending, Some(Pending::Entry(_) | Pending::Run(_)));
            self.carry_out()?;
            if !goes_on
                || is_interrupted
                || self.ended == Ended::GameOver
                || self.game.elapsed() >= deadline
            {
                if goes_on {
                    terminal::note(format!("nothing was found up to {}", clock(&self.game)));
                } else if !was_asked_for {
                    terminal::note(format!("the game is at {}", clock(&self.game)));
                }
                return Ok(());
            }
            self.debugging.plan(Pending::Search, acts_of_run(SLICE));
        }
    }

    /// Does what the debugger has gone through. That has shown the texts already.
    fn carry_out(&mut self) -> Result<(), Failed> {
        self.news.skips_texts = true;
        let result = match &self.debugging.pending {
            Some(Pending::Entry(addition)) => self.add(addition.clone()),
            &Some(Pending::Run(time)) => self.play(time),
            Some(Pending::Search) => self.play(SLICE),
            None => Ok(()),
        };
        self.news.skips_texts = false;
        // An entry that is undone has left no note.
        self.debugging.note(Vec::new(), false, &self.game);
        result
    }

    fn stand(&mut self, heading: &str) -> Result<(), Failed> {
        let scene = self.debugging.debugger.scene();
        let is_running = scene.threads().first().is_some_and(|it| it.wakes_at.is_none());
        let game = Game { raw: scene.game().clone() };
        let heading = format!("[{}] {heading}", clock(&game));
        self.debugging.stop = Some(Standing { game, frame: is_running.then(FrameId::default) });
        self.show_frame(heading.trim_end())
    }

    /// Prints a heading, and the line of the selected call.
    pub(super) fn show_frame(&mut self, heading: &str) -> Result<(), Failed> {
        let line = self.debugging.frame().and_then(|frame| {
            let thread = &self.debugging.debugger.scene().threads()[frame.thread];
            let at = thread.script.resolve(thread.stack().nth(frame.call)?);
            let joint =
                if heading.ends_with(']') || heading.starts_with('#') { "" } else { ", in" };
            Some(format!("{joint} {} ({at})\n{:>6} | {}", at.function, at.line, at.quote()))
        });
        Ok(terminal::result(&terminal::harmless(
            &(heading.to_owned() + &line.unwrap_or_default()),
        ))?)
    }
}

fn heading(reason: &Reason) -> String {
    match reason {
        Reason::Step => String::new(),
        Reason::Hit { location: Location::Aborts, news: Some(news), .. } => {
            format!("aborted: {news}")
        }
        Reason::Hit { location: Location::Failures, news: Some(news), .. } => {
            format!("failed: {news}")
        }
        Reason::Hit { news: Some(news), .. } => news.clone(),
        Reason::Hit { id, .. } => format!("breakpoint {}", id.0),
    }
}
