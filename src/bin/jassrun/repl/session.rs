//! The game behind the prompt.
//!
//! An entry happens whole or not at all. It runs in a clone of the game, under a clone of the
//! script, and these replace the originals only once it has reached its end.

use std::path::PathBuf;
use std::sync::{Arc, Weak};
use std::time::Duration;

use jass_parser::hir::{FunctionId, Type};
use jass_parser::{Source, Token, tokens};
use jass_vm::Reason;
use jassrun::debug::Course;
use jassrun::record::{self, Recorder};
use jassrun::{Ended, Game, Loaded, Options, Time};
use natives::{Added, Addition, Answer, Field, Progress, Script};

use super::Failed;
use super::debug_commands;
use super::debugging::{Debugging, acts_of_entry, acts_of_run};
use super::hints::declaration;
use super::news::News;
use crate::outputs::Inputs;
use crate::run::SLICE;
use crate::{interrupt, progress, summary, terminal};

/// The longest that an entry may wait, so that a loop around a wait ends.
pub(super) const MAX_WAIT: Time = Time::from_millis(24 * 3600 * 1000);
/// How often a long run is cloned, which is also the most work that Ctrl-C has to repeat.
const CHECKPOINT_PERIOD: Duration = Duration::from_millis(200);
/// How many levels of a struct's members `:inspect` shows.
const INSPECTED_DEPTH: u32 = 2;

pub(super) struct Session {
    pub(super) game: Game,
    pub(super) loaded: Loaded,
    pub(super) options: Options,
    pub(super) news: News,
    /// Why the game last stopped.
    pub(super) ended: Ended,
    /// The game as it was at the first prompt.
    pub(super) first: Game,
    /// The game that `:save` has kept in memory.
    pub(super) kept: Option<Game>,
    pub(super) last_loaded: Option<PathBuf>,
    pub(super) recorder: Option<Recorder>,
    pub(super) has_quit: bool,
    pub(super) inputs: Inputs,
    pub(super) debugging: Debugging,
    /// The script as it was before the last entry, and what that made of it.
    earlier: Option<(Arc<Script>, Weak<Script>)>,
}

impl Session {
    pub(super) fn new(
        loaded: Loaded,
        options: Options,
        game: Game,
        inputs: Inputs,
        course: Course,
    ) -> Self {
        Self {
            debugging: Debugging::new(course, &game),
            first: game.clone(),
            game,
            loaded,
            options,
            news: News::default(),
            ended: Ended::Time,
            kept: None,
            last_loaded: None,
            recorder: None,
            has_quit: false,
            inputs,
            earlier: None,
        }
    }

    /// Tells what `main` did, and plays up to the first prompt.
    pub(super) fn begin(&mut self, duration: Time) -> Result<(), Failed> {
        // Telling takes the log, so the recording has to see it first.
        record::watch(self.recorder.as_mut(), &mut self.game, |_| ());
        self.news.tell(&mut self.game, None)?;
        let result = self.play(duration);
        self.first = self.game.clone();
        result
    }

    /// Goes on with another game.
    pub(super) fn switch_to(&mut self, game: Game) {
        self.debugging.restart(Course::resuming(game.clone(), &self.options));
        (self.game, self.ended) = (game, Ended::Time);
        self.game.raw.set_trace(self.options.trace.clone());
    }

    /// Runs what was typed, and prints its value.
    pub(super) fn enter(&mut self, source: Source) -> Result<(), Failed> {
        if self.debugging.stop.is_some() {
            return debug_commands::evaluate(self, &String::from_utf8_lossy(source.bytes()), 0);
        }
        // JASS has no value for an array or a function, but a prompt should have an answer.
        let script = self.game.raw.script();
        let answer = lone_name(source.bytes()).filter(|_| !script.is_lua()).and_then(|name| {
            match script.scope().find_global(script.compiled_name(name)) {
                Some(global) => self.game.raw.describe_array(global),
                None => declaration(script, name),
            }
        });
        match answer {
            Some(answer) => Ok(terminal::result(&answer)?),
            None => self.add_debugged(Addition::Entry(source)),
        }
    }

    /// The script as it would be with an addition.
    pub(super) fn compile(&mut self, addition: Addition) -> Result<(Script, Added), Failed> {
        let (script, added) = self.compile_quietly(addition)?;
        added.warnings.render(script.scope(), true).for_each(|it| terminal::rendered(&it.1));
        Ok((script, added))
    }

    /// The same, with no word of its warnings.
    pub(super) fn compile_quietly(
        &mut self,
        addition: Addition,
    ) -> Result<(Script, Added), Failed> {
        let mut script = self.caught_up().unwrap_or_else(|| Script::clone(self.game.raw.script()));
        let added = script.amend(addition).map_err(|error| {
            terminal::rendered(&error.render(&script, true));
            Failed::Script
        })?;
        Ok((script, added))
    }

    /// A copy of the game's script, made by giving the one before it the last entry. Unlike a clone,
    /// that does not take longer with each entry.
    fn caught_up(&mut self) -> Option<Script> {
        let (earlier, later) = self.earlier.take()?;
        let present = self.game.raw.script();
        let mut script =
            Arc::into_inner(earlier).filter(|_| later.as_ptr() == Arc::as_ptr(present))?;
        let missing = present.additions().get(script.additions().len()..)?;
        missing.iter().all(|addition| script.amend(addition.clone()).is_ok()).then_some(script)
    }

    pub(super) fn add(&mut self, addition: Addition) -> Result<(), Failed> {
        let (script, Added { function, layout, .. }) = self.compile(addition)?;
        let (game, ty, cell) = self.evaluate(script, function)?;
        self.earlier =
            Some((Arc::clone(self.game.raw.script()), Arc::downgrade(game.raw.script())));
        self.game = game;
        self.debugging.note(acts_of_entry(self.game.raw.script(), function), true, &self.game);
        if let Some(answer) = self.game.raw.take_answer() {
            terminal::result(&terminal::harmless(&answer.text))?;
        } else if let Some(layout) = layout {
            let instance = self.game.raw.inspect_struct(&layout, cell, 1);
            terminal::result(&terminal::harmless(&instance.to_string()))?;
        } else if ty != Type::Nothing {
            terminal::result(&self.game.raw.describe(ty, cell))?;
        }
        let refused = function.and(self.game.raw.last_refused());
        refused.into_iter().for_each(|refused| terminal::note(&refused.text));
        Ok(())
    }

    /// Opens the value of an expression. Whatever that does to the game is undone.
    pub(super) fn inspect(
        &mut self,
        script: Script,
        function: FunctionId,
        layout: Option<&str>,
    ) -> Result<Field, Failed> {
        let recorder = self.recorder.take();
        let result = self.evaluate(script, Some(function));
        self.recorder = recorder;
        result.map(|(game, ty, cell)| match layout {
            Some(layout) => game.raw.inspect_struct(layout, cell, INSPECTED_DEPTH),
            None => game.raw.inspect(ty, cell),
        })
    }

    /// The same for an expression of Lua.
    pub(super) fn inspect_lua(&mut self, source: Source) -> Result<String, Failed> {
        let (script, _) = self.compile(Addition::Entry(source))?;
        let recorder = self.recorder.take();
        let result = self.evaluate(script, None);
        self.recorder = recorder;
        let (mut game, ..) = result?;
        Ok(match game.raw.take_answer() {
            Some(Answer { handle: Some((ty, cell)), .. }) => game.raw.inspect(ty, cell).to_string(),
            Some(answer) => answer.text,
            None => "no value".into(),
        })
    }

    /// Runs an entry in a clone of the game. Returns that, with the entry's value.
    fn evaluate(
        &mut self,
        script: Script,
        function: Option<FunctionId>,
    ) -> Result<(Game, Type, u32), Failed> {
        let ty =
            function.map_or(Type::Nothing, |id| script.scope().functions()[id.index()].returns);
        let mut trial = self.game.clone();
        let progress = self.attempt(&mut trial, script, function)?;
        // Ctrl-C may have ended other threads than the entry's.
        match (progress, interrupt::take()) {
            (Progress::Returned(cell), false) => return Ok((trial, ty, cell)),
            (_, true) => terminal::error("interrupted"),
            (Progress::Waiting, _) => terminal::error("still waiting after 24 hours of game time"),
            (Progress::Aborted(_), _) => {}
        }
        terminal::note("the entry is undone");
        Err(Failed::Script)
    }

    /// Sets an addition's globals, then plays until its function has ended.
    fn attempt(
        &mut self,
        game: &mut Game,
        script: Script,
        function: Option<FunctionId>,
    ) -> Result<Progress, Failed> {
        let deadline = game.elapsed() + MAX_WAIT;
        let progress =
            record::watch(self.recorder.as_mut(), game, |it| it.raw.amend(Arc::new(script)));
        match (self.wait(game, progress, deadline)?, function) {
            (Progress::Returned(_), Some(function)) => {
                let progress =
                    record::watch(self.recorder.as_mut(), game, |it| it.raw.start(function));
                self.wait(game, progress, deadline)
            }
            (progress, _) => Ok(progress),
        }
    }

    /// Plays until the foreground thread has ended.
    fn wait(
        &mut self,
        game: &mut Game,
        mut progress: Progress,
        deadline: Time,
    ) -> Result<Progress, Failed> {
        loop {
            let fatal = if let Progress::Aborted(reason) = progress { Some(reason) } else { None };
            self.news.tell(game, fatal)?;
            if progress != Progress::Waiting || game.elapsed() >= deadline {
                return Ok(progress);
            }
            let (recorder, until) = (self.recorder.as_mut(), game.world().now() + SLICE);
            progress = match record::advance(recorder, game, until, |game, end| {
                game.raw.await_foreground(end)
            }) {
                Ended::Time | Ended::Returned => game.raw.foreground(),
                _ => Progress::Aborted(Reason::Interrupted),
            };
        }
    }

    /// Advances the game.
    pub(super) fn play(&mut self, duration: Time) -> Result<(), Failed> {
        let start = self.game.elapsed();
        let result = self.advance(duration);
        self.debugging.note(acts_of_run(self.game.elapsed() - start), result.is_ok(), &self.game);
        result
    }

    /// Ctrl-C ends whatever threads are running, which leaves a world that no real game could reach.
    /// Games are deterministic, so the last whole slice is reached again from a recent clone.
    #[expect(clippy::disallowed_types, reason = "the clock only spaces the clones")]
    fn advance(&mut self, duration: Time) -> Result<(), Failed> {
        use std::time::Instant;

        let end = self.game.elapsed() + duration;
        let (mut checkpoint, mut cloned_at) = (self.game.clone(), Instant::now());
        let bar = progress::Progress::of_play(&self.game, duration);
        while self.game.elapsed() < end {
            bar.follow(&self.game);
            let reached = self.game.elapsed();
            let (recorder, until) =
                (self.recorder.as_mut(), self.game.end_for(end.min(reached + SLICE)));
            self.ended = record::advance(recorder, &mut self.game, until, Game::pass_time);
            self.news.tell(&mut self.game, None)?;
            if interrupt::take() {
                self.go_back(checkpoint, reached);
                terminal::error(format!("interrupted; the game is at {}", clock(&self.game)));
                return Err(Failed::Script);
            } else if self.ended == Ended::Halted {
                terminal::error(format!("the game is halted, at {}", clock(&self.game)));
                return Err(Failed::Script);
            } else if self.ended == Ended::GameOver {
                terminal::note(format!("the game is over, at {}", clock(&self.game)));
                break;
            } else if cloned_at.elapsed() > CHECKPOINT_PERIOD {
                (checkpoint, cloned_at) = (self.game.clone(), Instant::now());
            }
        }
        Ok(())
    }

    fn go_back(&mut self, checkpoint: Game, time: Time) {
        self.game = checkpoint.clone();
        self.game.raw.set_trace(None);
        self.game.pass_time(self.game.end_for(time));
        // All that has been told already.
        *self.game.raw.log_mut() = Default::default();
        if interrupt::take() {
            self.game = checkpoint;
        }
        self.game.raw.set_trace(self.options.trace.clone());
        self.ended = Ended::Interrupted;
    }
}

/// A game's time.
pub(super) fn clock(game: &Game) -> String {
    summary::clock(game.world().now().as_secs_f64())
}

/// The name that is all of an entry. It may be a member's, such as `Damage.apply`.
fn lone_name(text: &[u8]) -> Option<&str> {
    let words = tokens(text).filter(|(token, _)| !matches!(token, Token::Newline | Token::Comment));
    let spans = Vec::from_iter(words.map(|(_, span)| span.range()));
    let name = str::from_utf8(&text[spans.first()?.start..spans.last()?.end]).ok()?;
    name.chars().all(|it| it.is_ascii_alphanumeric() || "_.".contains(it)).then_some(name)
}
