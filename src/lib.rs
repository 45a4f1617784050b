//! Runs Warcraft III map scripts without the game.
//!
//! This is the library behind the `jassrun` command, and the only crate that a program needs.
//!
//! # From a map to a result
//!
//! 1. [`GameFiles`] says where the game's scripts and tables are: the user's own game, the
//!    [`stock`] pack, or only the built-in defaults, which serve for loose scripts.
//! 2. A [`Loader`] compiles a [`Target`], which is a map or loose scripts, against those files. Keep
//!    one loader for all maps: it reads the tables and compiles Blizzard.j once.
//! 3. [`Loaded::start`] runs `config` and `main` under some [`Options`], and gives a [`Game`].
//! 4. [`Game::run_until`] plays as fast as it can. The game's [`Log`] gathers the texts that are
//!    shown, and its [`World`] can be read at any moment.
//! 5. A [`Report`] sums the game up, and serialises to the JSON of `--report`.
//!
//! ```
//! use jassrun::{GameFiles, Loader, Options, Report, Source, Target, Time};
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
//!
//! `examples/run_map.rs` does the same for a real map, with two computer players.
//!
//! # Errors and faults
//!
//! Input that cannot be read and scripts that do not compile are a [`LoadError`]. What goes wrong
//! in a running script is no `Err`, since the game plays on: look at [`Report::faults`] for aborted
//! threads, [`Report::failures`] for assertions, and [`Report::unimplemented`] before you trust a
//! result. A script that runs away ends its game as [`Ended::Halted`]; the limit on memory holds only
//! in a program that makes [`Metered`] its global allocator.
//!
//! # Many games
//!
//! The same target and options give the same game, which [`state_hash`] shows. Cloning a [`Game`]
//! forks it. A [`Loader`] and a [`Loaded`] can be shared between threads, each playing its own
//! games.
//!
//! # Beyond one run
//!
//! | To | Use |
//! |-|-|
//! | Act in a game, or read a script's variables | A script with a function `scenario`, given to [`Loader::load`] |
//! | Run tests that are written in JASS | [`testing`] |
//! | Compile vJASS in debug mode, or import from further folders | [`Loader::with_vjass`] |
//! | Save a game, and go on with it later | [`save`] |
//! | Watch a game in a browser | [`record`] |
//! | Find leaks, desyncs and hot spots | [`Options::leaks`], [`desync`], [`profile`] |
//! | Have a map played as its users might, with a test for each fault | [`explore`] |
//! | Follow `ChangeLevel` and `LoadGame` from map to map | [`campaign`] |
//! | Follow events, triggers and orders as they happen | [`trace`] |
//! | Keep game caches between games | [`Options::data_dir`] |

pub mod campaign;
#[doc(hidden)]
pub mod debug;
pub mod desync;
pub mod explore;
pub mod files;
pub mod profile;
pub mod record;
pub mod report;
pub mod save;
pub mod stock;
pub mod testing;
pub mod trace;

mod compiled;
mod game;
mod hash;
mod library;
mod load;
mod options;
mod source_maps;
mod target;
mod world;

pub use files::GameFiles;
pub use formats::Rawcode;
pub use game::Game;
pub use hash::state_hash;
pub use jass_parser::Source;
pub use jass_vm::Reason;
#[doc(hidden)]
pub use library::{Library, split_library};
pub use load::{LoadError, Loaded, Loader, ScriptFailure};
pub use natives::{Ended, GapKind, Log, Metered};
pub use options::{Chat, Difficulty, Interrupt, Options, UnknownPlayer, VjassOptions};
pub use report::Report;
pub use sim::geometry::Point;
pub use sim::{FogState, MiningRules, PlayerId, Race, Seat, Skill, Time};
pub use target::{Target, read_script};
pub use world::{Unit, UnitId, World};
