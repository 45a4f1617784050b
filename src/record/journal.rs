//! The recording's log: texts, deaths and faults. Each kind has its own allowance, so that a flood
//! of one does not crowd out the others.

use natives::{Death, Game, Log};
use serde::Serialize;
use sim::Time;

use super::film::millis;
use super::legend::{text, unit_name};
use super::sample::identity;
use crate::report::{Failure, Fault, Frame};

/// The most entries of one kind.
const MOST_ENTRIES: usize = 5000;
/// The bytes of a text that are kept.
const LONGEST_TEXT: usize = 600;
/// The calls of a stack that are kept.
const DEEPEST_STACK: usize = 6;

/// All that has been logged.
#[derive(Default, Serialize)]
pub(super) struct Journal {
    text: Column,
    death: Column,
    fault: Column,
}

/// The entries of one kind.
#[derive(Default, Serialize)]
struct Column {
    entries: Vec<Entry>,
    /// How many came after it was full.
    dropped: usize,
}

#[derive(Serialize)]
struct Entry {
    /// In milliseconds.
    time: u64,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<Fallen>,
}

#[derive(Serialize)]
struct Fallen {
    slot: usize,
    id: i32,
    owner: usize,
    x: i32,
    y: i32,
    killer: Option<String>,
}

/// How much of a game's log is old. Its host may empty the log between steps, so this is taken anew
/// before each.
#[derive(Default)]
pub(super) struct Bookmark {
    texts: usize,
    failures: usize,
    /// The count of each kind of abort.
    aborts: Vec<u64>,
}

impl Bookmark {
    pub(super) fn at_end(log: &Log) -> Self {
        let aborts = log.aborts.iter().map(|abort| abort.count).collect();
        Self { texts: log.texts.len(), failures: log.failures.len(), aborts }
    }
}

impl Journal {
    /// Takes down what is in the game's log after the bookmark.
    pub(super) fn read(&mut self, game: &Game, from: &Bookmark) {
        let (log, script, now) = (game.log(), game.script(), game.world().now());
        // Blizzard.j shows a blank text before each message of a quest.
        for shown in log.texts.iter().skip(from.texts).filter(|it| !it.trim_ascii().is_empty()) {
            self.text.add(now, || (text(shown, LONGEST_TEXT), None));
        }
        for death in log.deaths.iter().flatten() {
            self.death.add(death.time, || (unit_name(&death.unit), Some(Fallen::new(game, death))));
        }
        for (index, abort) in log.aborts.iter().enumerate() {
            // A periodic timer can go wrong at every tick, so repeats are told ever more seldom.
            let before = from.aborts.get(index).copied().unwrap_or(0);
            if abort.count.checked_ilog10() > before.checked_ilog10() {
                self.fault.add(if before == 0 { abort.time } else { now }, || {
                    let Fault { message, stack, count, .. } = Fault::new(script, abort);
                    match count {
                        1 => fault("A thread was aborted", &message, &stack),
                        _ => fault(&format!("{count} threads were aborted"), &message, &stack),
                    }
                });
            }
        }
        for failure in log.failures.iter().skip(from.failures) {
            self.fault.add(failure.time, || {
                let Failure { message, stack, .. } = Failure::new(script, failure);
                fault("An assertion failed", &message, &stack)
            });
        }
    }

    /// Drops what came after `time`.
    pub(super) fn cut(&mut self, time: Time) {
        for column in [&mut self.text, &mut self.death, &mut self.fault] {
            column.entries.retain(|entry| entry.time <= millis(time));
            if column.entries.len() < MOST_ENTRIES {
                column.dropped = 0;
            }
        }
    }
}

impl Column {
    fn add(&mut self, time: Time, describe: impl FnOnce() -> (String, Option<Fallen>)) {
        if self.entries.len() < MOST_ENTRIES {
            let (text, unit) = describe();
            self.entries.push(Entry { time: millis(time), text, unit });
        } else {
            self.dropped += 1;
        }
    }
}

impl Fallen {
    fn new(game: &Game, Death { id, unit, killer, .. }: &Death) -> Self {
        Self {
            slot: id.index(),
            id: identity(*id),
            owner: unit.owner().index(),
            x: unit.position().x as i32,
            y: unit.position().y as i32,
            killer: killer.and_then(|killer| game.world().unit(killer)).map(unit_name),
        }
    }
}

fn fault(what: &str, message: &str, stack: &[Frame]) -> (String, Option<Fallen>) {
    let calls = stack.iter().take(DEEPEST_STACK).map(|frame| format!("\nat {frame}"));
    let message = text(message.as_bytes(), LONGEST_TEXT);
    (format!("{what}: {message}{}", String::from_iter(calls)), None)
}
