//! What a user asks to stop at.

use std::fmt;
use std::num::NonZeroUsize;
use std::path::Path;
use std::str::FromStr;

use jass_parser::Source;

/// A location, and when it counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Breakpoint {
    /// Where.
    pub location: Location,
    /// An expression that must hold there.
    pub condition: Option<String>,
    /// Which of the hits at which it holds.
    pub count: Option<Count>,
    /// What to say in the place of stopping, with expressions in braces.
    pub message: Option<String>,
}

/// The number of a breakpoint, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BreakpointId(pub u32);

/// Some events of a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    /// The first line with code from this one on.
    Line(ScriptFile, u32),
    /// Each call of a function or a native.
    Function(String),
    /// Each assignment to a global; see [`Watch`](natives::debug::Watch).
    Variable(String),
    /// Each aborted thread, and a halt.
    Aborts,
    /// Each failed assertion.
    Failures,
}

/// Tells which of a script's files is meant.
#[derive(Clone, Debug)]
pub enum ScriptFile {
    /// The one whose name ends so.
    Named(String),
    /// The one that has the text of this, wherever it was read from. So a file that has been edited
    /// since, and whose lines may have moved, is none.
    Like(Source),
}

/// A choice among the hits of a breakpoint, which count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// `5` or `== 5`.
    Exactly(usize),
    /// `>= 5` or `> 4`.
    From(usize),
    /// `% 5`.
    Every(NonZeroUsize),
}

impl Breakpoint {
    /// One that always stops.
    pub fn at(location: Location) -> Self {
        Self { location, condition: None, count: None, message: None }
    }
}

impl ScriptFile {
    /// The name that it was given by.
    pub fn name(&self) -> &str {
        match self {
            Self::Named(name) => name,
            Self::Like(source) => source.name(),
        }
    }

    pub(super) fn is(&self, source: &Source) -> bool {
        match self {
            Self::Named(name) => Path::new(source.name()).ends_with(name),
            Self::Like(like) => like.bytes() == source.bytes(),
        }
    }
}

impl PartialEq for ScriptFile {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name() && !matches!(other, Self::Like(source) if !self.is(source))
    }
}

impl Count {
    pub(super) fn has(self, hit: usize) -> bool {
        match self {
            Self::Exactly(count) => hit == count,
            Self::From(count) => hit >= count,
            Self::Every(count) => hit % count == 0,
        }
    }
}

impl FromStr for Count {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = text.trim_start_matches(['=', '>', '%', ' ']);
        let count = number.trim().parse::<usize>().ok();
        let count = count.and_then(|count| match text[..text.len() - number.len()].trim() {
            "" | "=" | "==" => Some(Self::Exactly(NonZeroUsize::new(count)?.get())),
            ">=" => Some(Self::From(count)),
            ">" => Some(Self::From(count.checked_add(1)?)),
            "%" => Some(Self::Every(NonZeroUsize::new(count)?)),
            _ => None,
        });
        count.ok_or_else(|| format!("expected a count such as 5, >= 5 or % 5, and not `{text}`"))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(file, line) => write!(f, "{}:{line}", file.name()),
            Self::Function(name) => write!(f, "calls of {name}"),
            Self::Variable(name) => write!(f, "assignments to {name}"),
            Self::Aborts => f.write_str("aborted threads"),
            Self::Failures => f.write_str("failed assertions"),
        }
    }
}
