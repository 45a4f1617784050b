//! The choices that make one game of a target differ from another.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sim::{MiningRules, PlayerId, Seat, Time};

use crate::files::DataDir;
use crate::trace::Trace;

/// How a game is set up. The same options give the same game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The seed of all randomness.
    pub seed: u64,
    /// Who plays. With none, every slot that the map defines is filled, and users stand idle.
    pub seats: Vec<Seat>,
    /// Whose screen this is; by default the first user's, else the first player's.
    pub local_player: Option<PlayerId>,
    /// The operations that a thread may run between waits, 0 for any number; by default the game's.
    pub op_limit: Option<u64>,
    /// What players will type.
    pub chat: Vec<Chat>,
    /// What `GetGameDifficulty` answers, by which campaign maps and their AI scripts choose foes.
    pub difficulty: Difficulty,
    /// The rules of mining that are in dispute.
    pub mining: MiningRules,
    /// Whether to count how often each line runs, which is slower.
    pub coverage: bool,
    /// Whether to note where objects are made, so that the report lists leaks.
    pub leaks: bool,
    /// Whether to count where operations are spent, for a [`Profile`](crate::profile::Profile).
    pub profile: bool,
    /// Whether to note what the map does as it starts, for a [`Recorder`](crate::record::Recorder).
    /// Without it, the recording's first texts and faults lack their order, lines and units.
    pub record: bool,
    /// What to tell as it happens; see [`trace`](crate::trace).
    pub trace: Option<Trace>,
    /// Where game caches, preload files and saves are kept; with none, they last as long as the game.
    pub data_dir: Option<DataDir>,
    /// Whether a [`Journey`](crate::campaign::Journey) goes wherever the script leads. Results
    /// then do not end a game, and the player clicks Continue after a victory.
    pub follow: bool,
    /// Whether a save opens although the tables or the map's data are not those that it was made with.
    pub allow_changed_data: bool,
    /// What stops the game from outside.
    pub interrupt: Interrupt,
}

/// How vJASS and Zinc are compiled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct VjassOptions {
    /// JassHelper's debug mode: `debug` statements run, structs check their use, and nothing is
    /// inlined.
    pub debug_mode: bool,
    /// Whether plain JASS is compiled as vJASS too, as in debug mode. Its one-line functions are then
    /// inlined as JassHelper would, which can change what it does. A map's own script never is.
    pub translates_jass: bool,
    /// The folders below which `//! import` may read, besides those of the scripts themselves.
    pub import_dirs: Vec<PathBuf>,
}

/// A flag that ends a game's threads and stops its time while it is set, as on Ctrl-C. It is no
/// part of what makes a game the same.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(pub Arc<AtomicBool>);

impl Eq for Interrupt {}
impl PartialEq for Interrupt {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A level of the campaign screen. Each has the number of its `gamedifficulty`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// The game offers it only after a defeat.
    Easy = 0,
    /// What a campaign starts on.
    #[default]
    Normal = 1,
    /// More and stronger enemies.
    Hard = 2,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// As the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

/// A chat message to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chat {
    /// When.
    pub time: Time,
    /// Who types it.
    pub player: PlayerId,
    /// What.
    pub text: Vec<u8>,
}

/// An option names a slot that the map does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the map has no player {}; its slots are {slots:?}", player.index())]
pub struct UnknownPlayer {
    /// The slot that was named.
    pub player: PlayerId,
    /// Those that there are.
    pub slots: Vec<u32>,
}
