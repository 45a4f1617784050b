//! A fault as the search has met it, and what makes two of them the same.

use jass_vm::Reason;
use sim::Time;

use super::trail::Trail;
use super::writing::is_test_file;
use crate::report::{Fault, Frame};
use crate::testing::Problem;

/// A fault, with the shortest way to it that the search has happened on.
#[derive(Clone, Debug)]
pub struct Sighting {
    /// An abort or a halt, a failed assertion of a scenario, a desync or a leak.
    pub problem: Problem,
    pub(super) trail: Trail,
    /// The game time that may be played to make the trail shorter.
    pub(super) effort: Time,
}

impl Sighting {
    pub(super) fn new(problem: Problem, trail: Trail) -> Self {
        Self { problem, trail, effort: Time::ZERO }
    }

    pub(super) fn is_leak(&self) -> bool {
        matches!(self.problem, Problem::Leak(_))
    }
}

/// What all the occurrences of one fault share. They are reported in this order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Identity {
    Abort(Option<Line>, Reason),
    Assertion(Option<Line>),
    Desync(Option<Line>),
    Leak(Option<Line>, &'static str),
    Other,
}

/// A file, a line or else 0, and a function.
type Line = (String, u32, String);

impl Identity {
    pub(super) fn of(problem: &Problem) -> Self {
        let line = culprit(problem).map(|at| (at.file.clone(), at.line, at.function.clone()));
        match problem {
            Problem::Aborted(fault) if runs_away(fault) => {
                Self::Abort(line.map(|(file, _, function)| (file, 0, function)), fault.kind)
            }
            Problem::Aborted(fault) => Self::Abort(line, fault.kind),
            Problem::Assertion(_) => Self::Assertion(line),
            Problem::Desync(_) => Self::Desync(line),
            Problem::Leak(leak) => Self::Leak(line, leak.ty),
            _ => Self::Other,
        }
    }
}

/// The line that has to be mended.
pub(super) fn culprit(problem: &Problem) -> Option<&Frame> {
    let (stack, is_of_thread) = match problem {
        // Many threads can wait through one function, which is not what is wrong.
        Problem::Aborted(it) => (&it.stack[..], it.kind == Reason::IllegalWait || runs_away(it)),
        Problem::Assertion(failure) => (&failure.stack[..], false),
        Problem::Desync(desync) => (&desync.calls.first()?.stack[..], false),
        Problem::Leak(leak) => return Some(&leak.place),
        _ => return None,
    };
    let stack = &stack[..stack.iter().take_while(|at| !is_test_file(&at.file)).count()];
    let outermost = stack.iter().rfind(|at| at.is_own).filter(|_| is_of_thread);
    outermost.or_else(|| Frame::authors(stack))
}

/// Whether it is a matter of chance on which line the thread was stopped.
fn runs_away(fault: &Fault) -> bool {
    matches!(fault.kind, Reason::OpLimit | Reason::StackOverflow | Reason::NestingLimit)
        || fault.kind.halts()
}
