//! The recording's log: texts, deaths, results and faults, in the order in which they happened. Each
//! kind has its own allowance, so that a flood of one does not crowd out the others.

use std::collections::BTreeMap;

use natives::{Game, Happened, Happening};
use serde::Serialize;
use sim::{Time, UnitId};

use super::film::millis;
use super::legend::{text, unit_name};
use super::sample::{Sampler, identity};
use crate::report::{Failure, Fault, Frame};
use crate::testing::Problem;

/// The most entries of one kind.
const MOST_ENTRIES: usize = 5000;
/// The bytes of a text that are kept.
pub(super) const LONGEST_TEXT: usize = 600;

/// All that has been logged.
#[derive(Clone, Default)]
pub(super) struct Journal {
    pub(super) entries: Vec<Entry>,
    /// How many of each kind there have been, kept or not.
    counts: BTreeMap<Kind, usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    #[default]
    Text,
    Death,
    Result,
    Fault,
}

/// One line of the log. `viewer/format.js` describes its fields.
#[derive(Clone, Default, Serialize)]
pub(super) struct Entry {
    pub(super) kind: Kind,
    /// In milliseconds.
    pub(super) time: u64,
    pub(super) text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) unit: Option<Subject>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) killer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) player: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "in_words")]
    pub(super) stack: Vec<Frame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fault: Option<super::faults::Account>,
}

/// The unit that an entry concerns.
#[derive(Clone, Serialize)]
pub(super) struct Subject {
    slot: usize,
    id: i32,
    /// Its row of the film at that very moment, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<i32>>,
}

impl From<UnitId> for Subject {
    fn from(id: UnitId) -> Self {
        Self { slot: id.index(), id: identity(id), cells: None }
    }
}

impl Journal {
    /// What a game with no chronicle has logged so far stands in for one.
    pub(super) fn open(game: &Game, sampler: &mut Sampler) -> Self {
        let mut journal = Self::default();
        if !game.has_chronicle() {
            let (log, now) = (game.log(), game.world().now());
            let texts = log.texts.iter().map(|it| (now, Happened::Text(it.clone())));
            let aborts = log.aborts.iter().map(|it| (it.time, Happened::Abort(it.clone())));
            let failures = log.failures.iter().map(|it| (it.time, Happened::Failure(it.clone())));
            for (time, what) in texts.chain(aborts).chain(failures) {
                journal.add(game, sampler, &Happening { time, what, place: None, unit: None });
            }
            journal.entries.sort_by_key(|entry| entry.time);
        }
        journal
    }

    /// Takes down what is in the game's chronicle.
    pub(super) fn read(&mut self, game: &Game, sampler: &mut Sampler) {
        game.happenings().iter().for_each(|happening| self.add(game, sampler, happening));
    }

    /// Drops what came after `time`.
    pub(super) fn cut(&mut self, time: Time) {
        self.entries.retain(|entry| entry.time <= millis(time));
        for (&kind, count) in &mut self.counts {
            let kept = self.entries.iter().filter(|entry| entry.kind == kind).count();
            if kept < MOST_ENTRIES {
                *count = kept;
            }
        }
    }

    /// The text after which `later` more were shown, if it was kept.
    pub(super) fn text_before(&self, later: usize) -> Option<&Entry> {
        let number = self.counts.get(&Kind::Text)?.checked_sub(later + 1)?;
        self.entries.iter().filter(|entry| entry.kind == Kind::Text).nth(number)
    }

    /// As the page has it.
    pub(super) fn to_json(&self) -> serde_json::Value {
        // Blizzard.j shows a blank text before each message of a quest.
        let is_blank = |entry: &&Entry| entry.kind == Kind::Text && entry.text.trim().is_empty();
        let entries = Vec::from_iter(self.entries.iter().filter(|entry| !is_blank(entry)));
        let over = |(&kind, count): (_, &usize)| (kind, count.saturating_sub(MOST_ENTRIES));
        let dropped: BTreeMap<Kind, usize> = self.counts.iter().map(over).collect();
        serde_json::json!({ "entries": entries, "dropped": dropped })
    }

    fn add(&mut self, game: &Game, sampler: &mut Sampler, happening: &Happening) {
        let &Happening { time, ref what, place, ref unit } = happening;
        let kind = match what {
            Happened::Text(_) => Kind::Text,
            Happened::Death { .. } => Kind::Death,
            Happened::Result(_) => Kind::Result,
            Happened::Abort(_) | Happened::Failure(_) => Kind::Fault,
        };
        let count = self.counts.entry(kind).or_default();
        *count += 1;
        if *count > MOST_ENTRIES {
            return;
        }
        let (world, script) = (game.world(), game.script());
        let plain = Entry { stack: Frame::stack(script, place.as_slice()), ..Entry::default() };
        let entry = match what {
            Happened::Text(shown) => Entry { text: text(shown, LONGEST_TEXT), ..plain },
            Happened::Death { killer } => Entry {
                text: unit.as_ref().map_or("A unit".into(), |(_, unit)| unit_name(unit)),
                killer: killer.and_then(|killer| world.unit(killer)).map(unit_name),
                ..plain
            },
            Happened::Result(player) => Entry { player: Some(player.index()), ..plain },
            Happened::Abort(it) => Entry::of(game, &Problem::Aborted(Fault::new(script, it))),
            Happened::Failure(it) => Entry::of(game, &Problem::Assertion(Failure::new(script, it))),
        };
        let unit = unit.as_ref().map(|&(id, ref unit)| Subject {
            cells: Some(sampler.cells_of(world, id, unit, time)),
            ..id.into()
        });
        self.entries.push(Entry { kind, time: millis(time), unit, ..entry });
    }
}

fn in_words<S: serde::Serializer>(stack: &[Frame], serializer: S) -> Result<S::Ok, S::Error> {
    /// The calls of a stack that are shown.
    const DEEPEST: usize = 8;
    serializer.collect_seq(stack.iter().take(DEEPEST).map(ToString::to_string))
}
