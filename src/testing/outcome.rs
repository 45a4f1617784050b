//! What came of a test. It holds no game and no state hash, so that passing costs nothing.

use jass_parser::hir::FunctionId;
use natives::{DiskError, GapKind, Script, Written};
use sim::Time;

use super::{Coverage, Difference, Picks, Rules};
use crate::Game;
use crate::desync::Desync;
use crate::report::{Failure, Fault, Frame, Leak, Report, Unimplemented};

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
    /// A thread was aborted, or the game was halted.
    Aborted(Fault),
    /// The test was still waiting when its time was up.
    Unfinished {
        /// The time that it had.
        limit: Time,
        /// Whether the game was paused by then.
        is_paused: bool,
        /// Where it waits, innermost call first.
        stack: Vec<Frame>,
    },
    /// It was stopped from outside, at this time.
    Interrupted(Time),
    /// A warning, under strict rules.
    Warning(String),
    /// The texts shown were not those expected.
    Text(Difference),
    /// A game that was saved and loaded went otherwise. That is a fault of jassrun.
    Save {
        /// When it was saved.
        time: Time,
        /// What the loaded game does wrong.
        what: String,
    },
    /// Two players' machines parted, and the rules ask for that to be checked.
    Desync(Box<Desync>),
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

impl Problem {
    /// A misuse at the first line of a function.
    pub(super) fn misuse(script: &Script, function: FunctionId, message: String) -> Self {
        Self::Misuse { message, stack: Frame::stack(script, &[script.place_of(function)]) }
    }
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
    /// What each of its calls of `TestEach` returned.
    pub picks: Picks,
    /// What `TestLabel` has called it.
    pub label: Option<String>,
    /// The further tests that its calls of `TestEach` have made, in order.
    pub further: Vec<Picks>,
    /// The map on which it ended, if it left its first game.
    pub map: Option<String>,
    /// Why it failed, if it did.
    pub problems: Vec<Problem>,
    /// The aborted threads that the rules accept.
    pub allowed_aborts: Vec<Fault>,
    /// See [`Report::warnings`].
    pub warnings: Vec<String>,
    /// What it reached that does less than in the game.
    pub approximate: Vec<Unimplemented>,
    /// What it reached that is not implemented.
    pub gaps: Vec<Gap>,
    /// The texts shown to the local player.
    pub texts: Vec<Vec<u8>>,
    /// The lines that the test itself ran, if the options ask for coverage.
    pub coverage: Coverage,
    /// The files that it saved.
    #[doc(hidden)]
    pub written: Written,
    /// Why a file of the data folder could not be read. The test then shows nothing.
    #[doc(hidden)]
    pub disk_error: Option<DiskError>,
}

impl Outcome {
    /// Sums up a game. `found` is what is wrong beyond what its log says.
    pub(super) fn new(game: &mut Game, found: Option<Problem>, rules: &Rules) -> Self {
        let coverage = Coverage::take(game);
        let texts = game.take_texts();
        let (script, log) = (&**game.raw.script(), game.log());

        let mut aborts = Vec::from_iter(log.aborts.iter().map(|each| Fault::new(script, each)));
        if let Some(Problem::Aborted(own)) = &found {
            aborts.retain(|other| (other.kind, &other.stack) != (own.kind, &own.stack));
        }
        // The causes come before what follows from them: a failure of a later instant is left out.
        let fatal = aborts.extract_if(.., |fault| !fault.is_allowed_by(&rules.allowed_aborts));
        let mut problems = Vec::from_iter(fatal.map(Problem::Aborted));
        let first = log.failures.iter().take_while(|each| each.time == log.failures[0].time);
        problems.extend(first.map(|each| Problem::Assertion(Failure::new(script, each))));
        problems.extend(found);
        problems.extend(game.is_interrupted().then(|| Problem::Interrupted(game.world().now())));
        let mut warnings = Report::warnings(game);
        problems.extend(warnings.extract_if(.., |_| rules.strict).map(Problem::Warning));
        let gap = |(kind, name, _): (_, &str, _)| Gap {
            allowed: rules.allowed.contains(name),
            kind,
            name: name.to_owned(),
        };
        Self {
            problems,
            allowed_aborts: aborts,
            warnings,
            approximate: Unimplemented::all(log.approximations()),
            gaps: log.gaps().map(gap).collect(),
            texts,
            coverage,
            written: game.raw.written().clone(),
            disk_error: log.disk_errors.first().cloned(),
            label: log.label.as_deref().and_then(one_line),
            ..Self::default()
        }
    }

    /// Leaks count only if nothing else is wrong, since a test that stops early tidies nothing.
    pub(super) fn with_leaks(mut self, game: &Game, leaks: &[natives::Leak]) -> Self {
        if self.problems.is_empty() {
            self.problems
                .extend(leaks.iter().map(|it| Problem::Leak(Leak::new(game.raw.script(), it))));
        }
        self
    }

    /// Texts that differ come after what may have caused that, and in the place of what may follow.
    pub(super) fn with_difference(mut self, difference: Option<Difference>) -> Self {
        let is_cut_short = self.problems.iter().any(|it| matches!(it, Problem::Interrupted(_)));
        if let Some(difference) = difference.filter(|_| !is_cut_short) {
            self.problems.retain(|it| !matches!(it, Problem::Leak(_) | Problem::Save { .. }));
            let causes = self.problems.iter().take_while(|it| !matches!(it, Problem::Warning(_)));
            self.problems.insert(causes.count(), Problem::Text(difference));
        }
        self
    }

    /// Whether the real game might have gone otherwise.
    pub fn is_doubtful(&self) -> bool {
        self.disk_error.is_some() || self.gaps.iter().any(|gap| !gap.allowed)
    }

    /// A failure stands whatever was unimplemented.
    pub fn verdict(&self) -> Verdict {
        if !self.problems.is_empty() {
            Verdict::Failed
        } else if self.is_doubtful() {
            Verdict::Inconclusive
        } else {
            Verdict::Passed
        }
    }
}

/// A label that fits into a test's name, unless it is blank.
fn one_line(label: &[u8]) -> Option<String> {
    const LONGEST: usize = 100;
    let label = String::from_utf8_lossy(label);
    let line = Vec::from_iter(label.split_whitespace()).join(" ");
    (!line.is_empty()).then(|| line.chars().take(LONGEST).collect())
}

impl From<Problem> for Outcome {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem], ..Self::default() }
    }
}
