//! Why a thread ended before its function did. The game says nothing when that happens; we keep
//! the reason and the stack.

use jass_parser::Name;
use serde::{Deserialize, Serialize};

use crate::Place;

/// The most frames of a stack that are kept, innermost first. Endless recursion has millions.
pub const MAX_FRAMES: usize = 64;

/// An aborted thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Why it ended.
    pub reason: Reason,
    /// The variable that was read, for [`Reason::UnsetVariable`].
    pub variable: Option<Name>,
    /// Where it was, innermost call first.
    pub stack: Vec<Place>,
    /// What went wrong, where the reason's own words do not say it.
    pub message: Option<String>,
}

impl Fault {
    /// One of which no more is known.
    pub fn new(reason: Reason, stack: Vec<Place>) -> Self {
        Self { reason, variable: None, stack, message: None }
    }
}

/// The reasons for which a thread is aborted. The serialised names are those of the JSON report.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    thiserror::Error,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its message")]
pub enum Reason {
    #[error("division by zero")]
    DivisionByZero,
    #[error("-2147483648 divided by -1, which crashes the game")]
    DivisionOverflow,
    #[error("a variable was read before it was set")]
    UnsetVariable,
    #[error("the op limit was reached")]
    OpLimit,
    #[error("a wait outside a trigger action")]
    IllegalWait,
    #[error("calls nest too deeply for the stack (16,777,216 values, 4,096 local arrays)")]
    StackOverflow,
    #[error("1,000 threads were started inside each other, which crashes the game")]
    NestingLimit,
    #[error("a string grew past the limit of 1,048,576 bytes")]
    StringTooLong,
    #[error("all strings together grew past the limit of 256 MiB")]
    TooMuchText,
    #[error("the limit of 8,388,608 handles was reached")]
    HandleLimit,
    #[error("more than 1,000,000 events fell due with no game time passing")]
    EventLimit,
    #[error(
        "threads and their natives took more than the limit of 2,000,000,000 operations in one \
         second of game time; --op-limit raises it"
    )]
    WorkLimit,
    #[error("more than 10,000,000 timers, waits and events fell due in one second of game time")]
    TaskLimit,
    #[error("the game took more than the limit of 1 GiB of memory")]
    MemoryLimit,
    #[error("the limit of 30,000 units was reached")]
    UnitLimit,
    #[error("more than 1,000,000 things fell due in the world with no game time passing")]
    WakeLimit,
    #[error("a timer met the op limit on 20 ticks in a row")]
    EndlessTimer,
    #[error("the thread was saved from another script")]
    ForeignThread,
    #[error("its script does not compile")]
    DoesNotCompile,
    #[error("an error in Lua")]
    LuaError,
    #[error("interrupted")]
    Interrupted,
    #[error("ended by a native")]
    Stopped,
}

impl Reason {
    /// Whether it stops the whole game, and not one thread.
    pub fn halts(self) -> bool {
        use Reason::*;
        matches!(self, WorkLimit | TaskLimit | MemoryLimit | UnitLimit | WakeLimit)
            || matches!(self, EndlessTimer | TooMuchText | HandleLimit)
    }
}
