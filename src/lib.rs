//! Runs Warcraft III map scripts without the game.
//!
//! A [`Loader`] compiles a [`Target`] against the game's files. Each [`Game`] started from the
//! result is independent, and a [`Report`] sums one up.
//!
//! ```
//! use jassrun::files::GameFiles;
//! use jassrun::{Loader, Options, Report, Source, Target, Time};
//!
//! let script = r#"
//! function main takes nothing returns nothing
//!     call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 500)
//!     call TriggerSleepAction(2)
//!     call BJDebugMsg("two seconds later")
//! endfunction
//! "#;
//! let loader = Loader::new(GameFiles::new(&[], None)?);
//! let target = Target::Scripts(vec![Source::new("example.j", script.as_bytes())]);
//! let mut game = loader.load(&target, &[])?.start(&Options::default())?;
//! let ended = game.run_until(Time::from_secs(60.0));
//!
//! assert_eq!(game.log().texts, [b"two seconds later"]);
//! assert_eq!(Report::new(&game, ended).players[0].gold, 500);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod desync;
pub mod files;
pub mod profile;
pub mod record;
pub mod report;
pub mod save;
pub mod stock;
pub mod testing;

mod envelope;
mod hash;
mod library;
mod load;
mod options;
mod target;

pub use hash::state_hash;
pub use jass_parser::Source;
pub use library::Library;
pub use load::{LoadError, Loaded, Loader, ScriptFailure};
pub use natives::{Ended, Game};
pub use options::{Chat, Difficulty, Options, UnknownPlayer};
pub use report::Report;
pub use sim::{MiningRules, PlayerId, Race, Seat, Time};
pub use target::{Target, read_script};
