//! From a sighting to a test that has been seen to fail.
//!
//! The search takes one short cut, which is to read every player's screen from the local one. So a
//! fault counts only once the test runner has met it, in the very text that the user is given.

use std::collections::BTreeSet;

use jass_parser::Source;
use jass_vm::Reason;

use super::Explorer;
use super::sighting::{Identity, Sighting, culprit};
use super::trail::{SECOND, Trail, next_multiple};
use super::writing::{Checks, is_test_file, statements, test_source};
use crate::report::{Fault, Frame};
use crate::testing::{Outcome, Problem, Rules};

/// The most of a function's name that goes into a test's.
const MAX_NAME: usize = 60;

/// A fault, with a test that fails because of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The fault, as the test meets it.
    pub problem: Problem,
    /// As in `division_by_zero_in_Split`. Two findings can have one name.
    pub name: String,
    /// The file of the test, in the map's language.
    pub test: Source,
    /// The test's statements.
    pub steps: Vec<String>,
    /// The functions of other aborts on its way. With these allowed, it passes once this is mended.
    pub other_aborts: BTreeSet<String>,
    /// What it reaches that is not implemented, by name.
    pub unimplemented: BTreeSet<String>,
}

impl Explorer {
    /// Shrinks the way to a fault for as long as it `has_time`, writes its test, and runs that.
    /// `None` if the test does not meet the fault, or is [interrupted](crate::Options::interrupt).
    pub fn reproduce(&self, sighting: &Sighting, has_time: &dyn Fn() -> bool) -> Option<Finding> {
        let short = self.shrink(sighting, has_time);
        // A test that goes on for a moment still meets the fault after an edit that delays it.
        let longer = Trail { end: next_multiple(short.trail.end, SECOND), ..short.trail.clone() };
        let mut trails = vec![&longer, &short.trail, &sighting.trail];
        trails.dedup();
        trails.into_iter().find_map(|trail| self.confirm(&short.problem, trail))
    }

    /// The rules under which the tests are run.
    pub fn rules(&self) -> Rules {
        let limit = next_multiple(self.aims.length + SECOND, Rules::default().limit);
        Rules { limit, allowed_aborts: self.aims.allowed_aborts.clone(), ..Rules::default() }
    }

    fn confirm(&self, problem: &Problem, trail: &Trail) -> Option<Finding> {
        let (loaded, name) = (self.stage.loaded(), name_of(problem));
        let checks = match problem {
            Problem::Leak(leak) => Checks::NoLeaks { function: &leak.place.function, ty: leak.ty },
            _ => Checks::Nothing,
        };
        let function = format!("test_{name}");
        let test = test_source(loaded, &function, &headline(problem), trail, &checks);
        let file = self.stage.compile(test.clone()).ok()?;
        let mut rules =
            Rules { check_desyncs: matches!(problem, Problem::Desync(_)), ..self.rules() };
        let mut outcome = file.run(file.test(&function)?, &rules);
        let other_aborts = other_aborts(&outcome, problem);
        // Machines are compared only in a test that has no other fault.
        if rules.check_desyncs && !other_aborts.is_empty() {
            rules.allowed_aborts.extend(other_aborts.iter().cloned());
            outcome = file.run(file.test(&function)?, &rules);
        }
        let problem = outcome.problems.iter().find_map(|met| match (problem, met) {
            (Problem::Leak(_), Problem::Assertion(it)) if it.message.starts_with("leaked ") => {
                Some(problem)
            }
            // With more machines than the search had, two others may part first.
            (Problem::Desync(_), Problem::Desync(_)) => Some(met),
            _ => (Identity::of(met) == Identity::of(problem)).then_some(met),
        });
        let steps = statements(loaded, trail, &checks);
        Some(Finding {
            problem: without_test(problem?.clone()),
            name,
            test,
            steps: steps.iter().map(|line| String::from_utf8_lossy(line).into_owned()).collect(),
            other_aborts,
            unimplemented: outcome.gaps.into_iter().map(|gap| gap.name).collect(),
        })
    }
}

impl Finding {
    /// Whether the two are one fault.
    pub fn is_same_as(&self, other: &Self) -> bool {
        Identity::of(&self.problem) == Identity::of(&other.problem)
    }
}

/// For each other abort, a name that allows it and not the one that is wanted, if there is one.
fn other_aborts(outcome: &Outcome, wanted: &Problem) -> BTreeSet<String> {
    let spares = |name: &&String| match wanted {
        Problem::Aborted(fault) => !fault.is_allowed_by(&[(*name).clone()].into()),
        _ => true,
    };
    let name = |problem: &Problem| {
        let Problem::Aborted(fault) = problem else { return None };
        let is_broken = fault.kind == Reason::DoesNotCompile;
        let frames =
            culprit(problem).into_iter().chain(&fault.stack).filter(|_| !fault.kind.halts());
        let mut names = frames.map(|at| if is_broken { &at.file } else { &at.function });
        names.find(spares).cloned()
    };
    let others = outcome.problems.iter().filter(|it| Identity::of(it) != Identity::of(wanted));
    others.filter_map(name).collect()
}

/// The file that a test was tried in is not one that the user has.
fn without_test(mut problem: Problem) -> Problem {
    let stacks: Vec<&mut Vec<Frame>> = match &mut problem {
        Problem::Aborted(fault) => vec![&mut fault.stack],
        Problem::Assertion(failure) => vec![&mut failure.stack],
        Problem::Desync(desync) => {
            let causes = desync.cause.iter_mut().map(|cause| &mut cause.stack);
            desync.calls.iter_mut().map(|call| &mut call.stack).chain(causes).collect()
        }
        _ => Vec::new(),
    };
    stacks.into_iter().for_each(|stack| stack.retain(|at| !is_test_file(&at.file)));
    problem
}

fn name_of(problem: &Problem) -> String {
    let kind = match problem {
        Problem::Aborted(Fault { kind, .. }) => serde_json::to_value(kind)
            .ok()
            .and_then(|it| it.as_str().map(String::from))
            .unwrap_or_default(),
        Problem::Desync(_) => "desync".into(),
        Problem::Leak(leak) => format!("{} leak", leak.ty),
        _ => "failure".into(),
    };
    let function = culprit(problem).map(|at| String::from_iter(at.function.chars().take(MAX_NAME)));
    let name = function.map_or(kind.clone(), |function| format!("{kind} in {function}"));
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("_")
}

/// What a test's comment says of its fault.
fn headline(problem: &Problem) -> String {
    let what = match problem {
        Problem::Aborted(fault) if fault.kind.halts() => {
            format!("The game is halted: {}", fault.message)
        }
        Problem::Aborted(fault) => format!("A thread is aborted: {}", fault.message),
        Problem::Assertion(failure) => format!("An assertion fails: {}", failure.message),
        Problem::Leak(leak) => format!("A leak of type {}: {}", leak.ty, leak.cause),
        _ => "The players' machines desync".into(),
    };
    let place = culprit(problem).map(|at| format!("\n    at {at}\n    | {}", at.source));
    what + &place.unwrap_or_default()
}
