//! Plays a map as its users might, to find what goes wrong in it.
//!
//! This is a fuzzer whose input is a [`Trail`](trail::Trail): calls of the test natives that act as
//! a player, each at a time. The search makes those very calls, so any game of it can be written
//! down as a test.
//!
//! | Step | Modules |
//! |-|-|
//! | See what a player could do now, and with which words | `offers`, `words` |
//! | Play one game on from a fork, with a taste for what has seldom been tried | `player`, `moves`, `run` |
//! | Follow the trail of another game, with a few steps changed | `variations` |
//! | Keep the games that ran new code or opened new choices, and plan the next | `search`, `forks` |
//! | Keep the richest game at each time, and play it on in earnest | `leaders`, `wealth` |
//! | Play the best of them again on several machines | `desyncs` |
//! | Tell faults apart, and make the trail to each short | `sighting`, `shrink` |
//! | Write it as a test, and see that fail under the test runner | `writing`, `finding` |
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use jassrun::explore::{Aims, Explorer};
//! use jassrun::{GameFiles, Loader, Options, Source, Target};
//!
//! let script = r#"function Split takes nothing returns nothing
//!     call I2S(100 / S2I(SubString(GetEventPlayerChatString(), 7, 9)))
//! endfunction
//! function main takes nothing returns nothing
//!     local trigger chat = CreateTrigger()
//!     call TriggerRegisterPlayerChatEvent(chat, Player(0), "-split", false)
//!     call TriggerAddAction(chat, function Split)
//! endfunction
//! "#;
//! let target = Target::Scripts(vec![Source::new("split.j", script.as_bytes())]);
//! let loaded = Loader::new(GameFiles::new(&[], None)?).load(&target, &[])?;
//! let mut aims = Aims::default();
//! aims.games = Some(20);
//!
//! let explorer = Explorer::new(loaded, Options::default(), aims)?;
//! let survey = explorer.search(|_| ControlFlow::Continue(()));
//! let finding = explorer.reproduce(&survey.sightings[0], &|| true).unwrap();
//! assert!(finding.steps[1].starts_with(r#"call TestChat(Player(0), "-split"#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod desyncs;
mod dice;
mod finding;
mod forks;
mod leaders;
mod literals;
mod moves;
mod offers;
mod player;
mod run;
mod search;
mod shrink;
mod sighting;
mod trail;
mod triggers;
mod variations;
mod wealth;
mod words;
mod writing;

use std::collections::BTreeSet;

use sim::Time;

pub use self::finding::Finding;
pub use self::search::{Standing, Survey};
pub use self::sighting::Sighting;
pub use self::triggers::Trigger;
use crate::testing::Stage;
use crate::{Loaded, Options, UnknownPlayer};

/// What to look for, and for how long.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Aims {
    /// How many games to play; with `None`, until the host says to stop.
    pub games: Option<u64>,
    /// The game time that no game goes beyond.
    pub length: Time,
    /// Whether objects that leak are faults.
    pub leaks: bool,
    /// Whether handle ids that leak are too.
    pub handle_ids: bool,
    /// Whether to look for desyncs, if there are several users.
    pub desyncs: bool,
    /// The aborts that are none; see [`Fault::is_allowed_by`](crate::report::Fault::is_allowed_by).
    pub allowed_aborts: BTreeSet<String>,
}

impl Default for Aims {
    fn default() -> Self {
        Self {
            games: None,
            length: Time::from_millis(600_000),
            leaks: true,
            handle_ids: false,
            desyncs: true,
            allowed_aborts: BTreeSet::new(),
        }
    }
}

/// A target that is ready to be explored. [`Options::seed`] chooses what its players do too.
pub struct Explorer {
    /// Where the tests of what it finds are run.
    stage: Stage,
    aims: Aims,
}

impl Explorer {
    /// The options' leaks and coverage are not read.
    pub fn new(loaded: Loaded, options: Options, aims: Aims) -> Result<Self, UnknownPlayer> {
        let options = Options { leaks: false, coverage: false, ..options };
        Ok(Self { stage: Stage::new(loaded, options)?, aims })
    }
}
