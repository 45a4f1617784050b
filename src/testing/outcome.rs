//! What came of a test. It holds no game and no state hash, so that passing costs nothing.

use natives::{DiskError, Game, GapKind, Written};
use sim::Time;

use super::{Coverage, Difference, Rules};
use crate::report::{Failure, Fault, Frame, Leak, Report};

/// What a test shows. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Nothing was wrong.
    Passed,
    /// Nothing was wrong, but the real game might have gone otherwise.
    Inconclusive,
    /// It has a [`Problem`].
    Failed,
}

/// A reason for a test to fail.
#[derive(Clone, Debug)]
pub enum Problem {
    /// An assertion failed, in any thread.
    Assertion(Failure),
    /// The test's thread was aborted, or under strict rules any other; or the game was halted.
    Aborted(Fault),
    /// The test was still waiting when its time was up.
    Unfinished {
        /// The time that it had.
        limit: Time,
        /// Where it waits, innermost call first.
        stack: Vec<Frame>,
    },
    /// The texts shown were not those expected.
    Text(Difference),
    /// A game that was saved and loaded went otherwise. That is a fault of jassrun.
    Save {
        /// When it was saved.
        time: Time,
        /// What the loaded game does wrong.
        what: String,
    },
    /// It leaked, and the options ask for leaks.
    Leak(Leak),
    /// The test cannot be run as it is written.
    Misuse {
        /// Why.
        message: String,
        /// Where.
        stack: Vec<Frame>,
    },
}

/// Something unimplemented that a test reached, or its map before it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Gap {
    /// Whether the rules accept it.
    pub allowed: bool,
    /// What kind of thing.
    pub kind: GapKind,
    /// The name by which it can be allowed.
    pub name: String,
}

/// All that there is to tell of one test, the boot of its map included.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Outcome {
    /// Why it failed, if it did.
    pub problems: Vec<Problem>,
    /// The aborted threads that do not fail it.
    pub warnings: Vec<Fault>,
    /// The game data that it needed, and had to guess or do without.
    pub data_warnings: Vec<String>,
    /// What it reached that is not implemented.
    pub gaps: Vec<Gap>,
    /// The texts shown to the local player.
    pub texts: Vec<Vec<u8>>,
    /// The lines that the test itself ran, if the options ask for coverage.
    pub coverage: Coverage,
    /// The game caches and preload files that it saved.
    pub written: Written,
    /// Why a file of the data folder could not be read. The test then shows nothing.
    pub disk_error: Option<DiskError>,
}

impl Outcome {
    /// Sums up a game. `found` is what is wrong beyond what its log says.
    pub(super) fn new(game: &mut Game, found: Option<Problem>, rules: &Rules) -> Self {
        let coverage = Coverage::take(game);
        let texts = std::mem::take(&mut game.log_mut().texts);
        let (script, log) = (&**game.script(), game.log());

        let mut warnings = Vec::from_iter(log.aborts.iter().map(|each| Fault::new(script, each)));
        if let Some(Problem::Aborted(own)) = &found {
            warnings.retain(|other| (other.kind, &other.stack) != (own.kind, &own.stack));
        }
        // Those of a later instant most likely follow from the first.
        let first = log.failures.iter().take_while(|each| each.time == log.failures[0].time);
        let failures = first.map(|each| Problem::Assertion(Failure::new(script, each)));
        let mut problems = Vec::from_iter(failures.chain(found));
        let fatal = warnings.extract_if(.., |fault| rules.strict || fault.kind.halts());
        problems.extend(fatal.map(Problem::Aborted));
        let gap = |(kind, name, _): (_, &str, _)| Gap {
            allowed: rules.allowed.contains(name),
            kind,
            name: name.to_owned(),
        };
        let (gaps, data_warnings) = (log.gaps().map(gap).collect(), Report::warnings(game));
        let (written, disk_error) = (game.written().clone(), log.disk_errors.first().cloned());
        Self { problems, warnings, data_warnings, gaps, texts, coverage, written, disk_error }
    }

    /// Leaks count only if nothing else is wrong, since a test that stops early tidies nothing.
    pub(super) fn with_leaks(mut self, game: &Game, leaks: &[natives::Leak]) -> Self {
        if self.problems.is_empty() {
            self.problems
                .extend(leaks.iter().map(|it| Problem::Leak(Leak::new(game.script(), it))));
        }
        self
    }

    /// A failure stands whatever was unimplemented.
    pub fn verdict(&self) -> Verdict {
        if !self.problems.is_empty() {
            Verdict::Failed
        } else if self.disk_error.is_some() || self.gaps.iter().any(|gap| !gap.allowed) {
            Verdict::Inconclusive
        } else {
            Verdict::Passed
        }
    }
}

impl From<Problem> for Outcome {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }
}
