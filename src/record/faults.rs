//! What went wrong, as entries of the log: each fault with its lines of the script, and the problems
//! for which a test has failed.

use natives::{Game, Script};
use serde::Serialize;
use sim::Time;

use super::film::millis;
use super::journal::{Entry, Journal, Kind, LONGEST_TEXT};
use super::legend::text;
use crate::report::Frame;
use crate::testing::{Outcome, Problem};

/// The lines that are quoted before a fault's own, and after it.
const CONTEXT: u32 = 2;
/// The bytes of a line of the script, and of a fault's detail, that are kept.
const LONGEST_LINE: usize = 200;
const LONGEST_DETAIL: usize = 4000;
/// The most problems of a test that make its verdict.
const MOST_PROBLEMS: usize = 100;

/// What an entry has only if it is a fault.
#[derive(Clone, Serialize)]
pub(super) struct Account {
    title: String,
    detail: Option<String>,
    excerpt: Option<Excerpt>,
    /// Its place among the test's problems, if it is one.
    rank: Option<usize>,
}

/// The author's line, among its neighbours.
#[derive(Clone, Serialize)]
struct Excerpt {
    file: String,
    line: u32,
    trigger: Option<String>,
    /// Each with its number.
    lines: Vec<(u32, String)>,
}

impl Journal {
    /// Marks the faults for which a test has failed, and adds those that the game has not logged.
    pub(super) fn add_verdict(&mut self, game: &Game, outcome: &Outcome) {
        for (rank, problem) in outcome.problems.iter().take(MOST_PROBLEMS).enumerate() {
            let new = self.entry_for(game, problem, outcome);
            let is_same = |old: &Entry| {
                old.fault.as_ref().is_some_and(|it| it.rank.is_none())
                    && (old.time, &old.text, &old.stack) == (new.time, &new.text, &new.stack)
            };
            let at = self.entries.iter().position(is_same).unwrap_or_else(|| {
                let at = self.entries.partition_point(|entry| entry.time <= new.time);
                self.entries.insert(at, new);
                at
            });
            if let Some(account) = &mut self.entries[at].fault {
                account.rank = Some(rank);
            }
        }
    }

    /// A wrong text has the moment, the line and the unit with which it was shown.
    fn entry_for(&self, game: &Game, problem: &Problem, outcome: &Outcome) -> Entry {
        let mut entry = Entry::of(game, problem);
        if let Problem::Text(difference) = problem
            && let Some(shown) = self.text_before(difference.texts_after(&outcome.texts))
            && let Some(account) = &mut entry.fault
        {
            account.excerpt = Excerpt::of(game.script(), &shown.stack);
            (entry.time, entry.stack) = (shown.time, shown.stack.clone());
            entry.unit = shown.unit.clone();
        }
        entry
    }
}

impl Entry {
    /// A problem that has no moment of its own is at the game's present.
    pub(super) fn of(game: &Game, problem: &Problem) -> Self {
        let (mut time, mut unit, mut detail) = (game.world().now(), None, None);
        let seconds = |time: f64| Time::from_micros((time * 1e6).round() as u64);
        let (title, message, stack): (String, String, &[Frame]) = match problem {
            Problem::Assertion(failure) => {
                time = seconds(failure.time);
                let refused = failure.refused.as_ref();
                detail = refused.map(|it| format!("The last order refused: {}", it.message));
                ("An assertion failed".into(), failure.message.clone(), &failure.stack)
            }
            Problem::Aborted(fault) => {
                time = seconds(fault.time);
                let title = match fault.count {
                    _ if fault.kind.halts() => "The game was halted".into(),
                    1 => "A thread was aborted".into(),
                    count => format!("{count} threads were aborted"),
                };
                (title, fault.message.clone(), &fault.stack)
            }
            Problem::Unfinished { limit, is_paused, stack } => {
                unit = game.foreground_unit();
                let paused = if *is_paused { ", and the game is paused" } else { "" };
                let message = format!("it still waits after {}s{paused}", limit.as_secs_f64());
                ("The test ran out of time".into(), message, stack)
            }
            Problem::Leak(leak) => {
                (time, unit) = (leak.first, leak.unit);
                let message = format!("{} × {}: {}", leak.count, leak.ty, leak.cause);
                ("The test leaks".into(), message, std::slice::from_ref(&leak.place))
            }
            Problem::Text(difference) => {
                detail = Some(difference.to_string());
                ("The texts are not as expected".into(), difference.first_in_words(), &[])
            }
            Problem::Save { time: saved, what } => {
                time = *saved;
                ("A bug in jassrun".into(), format!("the game that was saved here {what}"), &[])
            }
            Problem::Desync(desync) => {
                time = seconds(desync.time);
                let ([first, second], call) = (desync.players, desync.calls.first());
                let message = format!("the machines of players {first} and {second} part");
                ("The game desyncs".into(), message, call.map_or(&[], |call| &call.stack))
            }
            Problem::Warning(it) => ("A warning, which --strict forbids".into(), it.clone(), &[]),
            Problem::Interrupted(_) => ("The test did not end".into(), "interrupted".into(), &[]),
            Problem::Misuse { message, stack } => {
                ("The test cannot be run".into(), message.clone(), stack)
            }
        };
        let detail = detail.map(|it| text(it.as_bytes(), LONGEST_DETAIL));
        let excerpt = Excerpt::of(game.script(), stack);
        Self {
            kind: Kind::Fault,
            time: millis(time),
            text: text(message.as_bytes(), LONGEST_TEXT),
            unit: unit.map(Into::into),
            stack: stack.to_vec(),
            fault: Some(Account { title, detail, excerpt, rank: None }),
            ..Self::default()
        }
    }
}

impl Excerpt {
    /// A line that is not in the map's script, such as an AI script's, comes alone.
    fn of(script: &Script, stack: &[Frame]) -> Option<Self> {
        let Frame { file, line, trigger, source: quote, .. } = Frame::authors(stack)?.clone();
        let around = |source: &jass_parser::Source| {
            let numbers = line.saturating_sub(CONTEXT).max(1)..=line.saturating_add(CONTEXT);
            let lines = numbers.filter_map(|it| Some((it, text(source.line(it)?, LONGEST_LINE))));
            Vec::from_iter(lines)
        };
        let has_line = |source: &&jass_parser::Source| {
            let own = source.line(line).filter(|_| source.name() == file);
            own.is_some_and(|own| String::from_utf8_lossy(own).contains(&quote))
        };
        let lines = script.scope().sources().iter().rfind(has_line).map(around);
        let lines = lines.unwrap_or_else(|| vec![(line, quote)]);
        Some(Self { file, line, trigger, lines })
    }
}
