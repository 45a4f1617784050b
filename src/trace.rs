//! Following a game as it happens: its events, triggers, orders and calls of natives.
//!
//! ```
//! use jassrun::Options;
//! use jassrun::trace::{self, Kind};
//!
//! let mut options = Options::default();
//! options.trace = Some(trace::to(&[Kind::Refusals], |line| eprintln!("{}", line.text)));
//! ```

pub use natives::{Trace, TraceKind as Kind};
use sim::Time;

use crate::report::Frame;

/// One thing that happened.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Line {
    /// When.
    pub time: Time,
    /// What kind of thing. An order that is refused is of [`Kind::Refusals`].
    pub kind: Kind,
    /// What, in words.
    pub text: String,
    /// The author's line that did it, if one did.
    pub place: Option<Frame>,
}

/// A trace for [`Options::trace`](crate::Options::trace), which calls `tell` with each line.
pub fn to(kinds: &[Kind], tell: impl Fn(Line) + Send + Sync + 'static) -> Trace {
    Trace::new(kinds, move |natives::TraceLine { time, kind, text, place }| {
        let place = place.map(|(place, script)| Frame::new(&script, place));
        tell(Line { time, kind, text, place });
    })
}
