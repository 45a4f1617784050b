//! What a run has to tell its host. None of it is part of the game's state.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use formats::Rawcode;
use jass_parser::Name;
use serde::{Deserialize, Serialize};
use sim::Time;

use crate::diagnostics::{Chronicle, Happened};
use crate::runtime::engine::{Fault, Place, Reason};
use crate::{DiskError, Refused, Script};

/// The most different aborts that are told apart. Recursion can make a new stack every time.
const MAX_KINDS_OF_ABORT: usize = 1000;
/// The most warnings, and errors of the disk, that are kept. Scripts choose the names in them.
const MAX_MESSAGES: usize = 100;
/// The most failed assertions that are kept. A periodic timer can fail thousands a second.
const MAX_FAILURES: usize = 1000;

/// The texts, warnings and gaps of a game so far. The hidden fields name places in compiled code, and
/// are for the host to put into a report.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Each text shown to the local player, until the host takes it.
    pub texts: Vec<Vec<u8>>,
    /// Aborted threads, in the order in which each kind first happened.
    #[doc(hidden)]
    pub aborts: Vec<AbortedThreads>,
    /// Assertions that failed.
    #[doc(hidden)]
    pub failures: Vec<Failure>,
    /// Game data that was needed and not found, and calls that cannot do what was meant.
    pub warnings: BTreeSet<String>,
    /// Why caches or preload files could not be read or written.
    #[doc(hidden)]
    pub disk_errors: BTreeSet<DiskError>,
    /// What `TestLabel` was last given, without its colour codes.
    #[doc(hidden)]
    pub label: Option<Vec<u8>>,
    pub(crate) caveats: Caveats,
    pub(crate) chronicle: Option<Chronicle>,
    unknown_types: BTreeSet<Rawcode>,
}

/// Why a game may have gone otherwise than the real one would. A save keeps these, since they are
/// as true of the game that goes on from it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Caveats {
    gaps: Tally,
    approximations: Tally,
}

/// How often each named thing was reached.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Tally(BTreeMap<GapKind, BTreeMap<String, u64>>);

impl Tally {
    fn add(&mut self, kind: GapKind, name: &str) {
        let names = self.0.entry(kind).or_default();
        match names.get_mut(name) {
            Some(count) => *count += 1,
            None => _ = names.insert(name.to_owned(), 1),
        }
    }

    fn iter(&self) -> impl Iterator<Item = (GapKind, &str, u64)> {
        self.0.iter().flat_map(|(&kind, names)| {
            names.iter().map(move |(name, &count)| (kind, name.as_str(), count))
        })
    }
}

/// Threads that were aborted for one reason, with one stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AbortedThreads {
    /// Why.
    pub reason: Reason,
    /// The variable that was read unset, if that is why.
    pub variable: Option<Name>,
    /// The words of the first one's error, if it is Lua's.
    pub message: Option<String>,
    /// Where, innermost call first.
    pub stack: Vec<Place>,
    /// The script that the stack is in, unless that is the map's.
    pub ai: Option<AiScript>,
    /// When the first was aborted.
    pub time: Time,
    /// How many.
    pub count: u64,
    /// Whether one of them was starting the game: setting globals, or in `config`, `main` or a
    /// `scenario`.
    pub is_start: bool,
}

/// A script that is not the map's: a computer player's, or a preload file.
#[derive(Clone)]
pub struct AiScript(pub Arc<Script>);

impl Eq for AiScript {}
impl PartialEq for AiScript {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl std::fmt::Debug for AiScript {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.0.scope().sources().last().map_or("", |source| source.name()))
    }
}

/// A failed assertion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// What was wrong, as the script's bytes.
    pub message: Vec<u8>,
    /// Where, innermost call first.
    pub stack: Vec<Place>,
    /// The script that the stack is in, unless that is the map's.
    pub ai: Option<AiScript>,
    /// When.
    pub time: Time,
    /// The last of the test's own orders that was refused, which is often the cause.
    pub refused: Option<Refused>,
}

/// The kinds of thing that can be unimplemented.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GapKind {
    /// A native, by its name.
    Native,
    /// An ability, by its base code.
    Ability,
    /// An order, by its name.
    Order,
    /// A computer player's script, by its path.
    AiScript,
}

impl Log {
    /// Everything unimplemented that was reached, with its name and how often.
    pub fn gaps(&self) -> impl Iterator<Item = (GapKind, &str, u64)> {
        self.caveats.gaps.iter()
    }

    /// Everything approximate that was reached, with its name and how often.
    pub fn approximations(&self) -> impl Iterator<Item = (GapKind, &str, u64)> {
        self.caveats.approximations.iter()
    }

    pub(crate) fn reach(&mut self, kind: GapKind, name: &str) {
        self.caveats.gaps.add(kind, name);
    }

    pub(crate) fn approximate(&mut self, kind: GapKind, name: &str) {
        self.caveats.approximations.add(kind, name);
    }

    /// Whether an id that does not exist needs no further warning.
    pub(crate) fn has_warned_of(&self, id: Rawcode) -> bool {
        self.warnings.len() >= MAX_MESSAGES || self.unknown_types.contains(&id)
    }

    pub(crate) fn note_unknown_type(&mut self, id: Rawcode) {
        self.unknown_types.insert(id);
    }

    pub(crate) fn fail(&mut self, failure: Failure) {
        if self.failures.len() < MAX_FAILURES {
            if let Some(chronicle) = &mut self.chronicle {
                chronicle.add(failure.time, Happened::Failure(failure.clone()));
            }
            self.failures.push(failure);
        }
    }

    pub(crate) fn warn(&mut self, warning: String) {
        if self.warnings.len() < MAX_MESSAGES {
            self.warnings.insert(warning);
        }
    }

    pub(crate) fn disk_error(&mut self, error: DiskError) {
        if self.disk_errors.len() < MAX_MESSAGES {
            self.disk_errors.insert(error);
        }
    }

    /// Returns the entry that counts it.
    pub(crate) fn abort(
        &mut self,
        fault: Fault,
        ai: Option<AiScript>,
        time: Time,
    ) -> &mut AbortedThreads {
        let Fault { reason, variable, stack, message } = fault;
        let full = self.aborts.len() >= MAX_KINDS_OF_ABORT;
        let same = |known: &AbortedThreads| {
            known.reason == reason
                && (full || (&known.stack, known.variable, &known.ai) == (&stack, variable, &ai))
        };
        let place = self.aborts.iter().rposition(same).unwrap_or_else(|| {
            let (count, is_start) = (0, false);
            let new =
                AbortedThreads { reason, variable, message, stack, ai, time, count, is_start };
            self.aborts.push(new);
            self.aborts.len() - 1
        });
        let abort = &mut self.aborts[place];
        abort.count += 1;
        // A periodic timer can go wrong at every tick, so repeats are told ever more seldom.
        if let Some(chronicle) = &mut self.chronicle
            && abort.count == 10_u64.pow(abort.count.ilog10())
        {
            chronicle.add(time, Happened::Abort(abort.clone()));
        }
        abort
    }
}

impl std::fmt::Display for GapKind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            GapKind::Native => "native",
            GapKind::Ability => "ability",
            GapKind::Order => "order",
            GapKind::AiScript => "AI script",
        })
    }
}
