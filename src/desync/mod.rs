//! Finds desyncs: plays one game for each user, in lockstep, until two of them part.
//!
//! The machines exchange what the real ones send over the network (`lockstep`). When two disagree,
//! those two are played again, to find the call at which they parted and the local value that led
//! there (`blame`), and the difference is put into words (`changes`).
//!
//! ```
//! use jassrun::desync::Search;
//! use jassrun::files::GameFiles;
//! use jassrun::{Loader, Options, PlayerId, Seat, Source, Target, Time};
//!
//! let script = "function main takes nothing returns nothing
//!     if GetLocalPlayer() == Player(0) then
//!         call GetRandomInt(1, 6)
//!     endif
//! endfunction
//! ";
//! let target = Target::Scripts(vec![Source::new("dice.j", script.as_bytes())]);
//! let loaded = Loader::new(GameFiles::new(&[], None)?).load(&target, &[])?;
//! let mut options = Options::default();
//! let seat = |player| Seat { player, race: None, computer: None };
//! options.seats = [0, 1].into_iter().filter_map(PlayerId::new).map(seat).collect();
//!
//! let desync = Search::new(&loaded, &options)?.run(Time::from_secs(10.0)).desync.unwrap();
//! assert_eq!((desync.calls[0].stack[0].line, desync.cause.unwrap().stack[0].line), (3, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod blame;
mod changes;
mod lockstep;

use natives::{Ended, Link, Settings};
use serde::Serialize;
use sim::{PlayerId, Time};

use crate::report::Frame;
use crate::{Game, Loaded, Options, UnknownPlayer};

/// The machines of one game, ready to be run.
pub struct Search<'a> {
    /// Whether the camera, the ground's height, the screen and the game's language differ between
    /// the machines, as they can between real ones. They do by default.
    pub varies: bool,
    start: Start<'a>,
    /// The first is the local player of the options.
    players: Vec<PlayerId>,
    then: Option<Beginning<'a>>,
}

/// What is done to each machine once it has started.
type Beginning<'a> = &'a (dyn Fn(&mut natives::Game) + Sync);

enum Start<'a> {
    Boot(&'a Loaded, &'a Options, Settings),
    Copy(Box<Game>),
}

/// What came of a [`Search`].
#[non_exhaustive]
pub struct Outcome {
    /// Whose machines were run.
    pub players: Vec<PlayerId>,
    /// The first desync, if there was one.
    pub desync: Option<Desync>,
    /// The first machine that was still in the game, where it stopped.
    pub game: Game,
    /// Why it stopped.
    pub ended: Ended,
}

/// The moment at which two machines parted.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Desync {
    /// In seconds.
    pub time: f64,
    /// Whose machines.
    pub players: [usize; 2],
    /// The call that only one of them made, or the two calls that had different effects. There is
    /// none if the machines parted with no script at fault, which is a bug in jassrun.
    pub calls: Vec<Call>,
    /// The read of a local value that led there.
    pub cause: Option<Cause>,
    /// What the second machine's state would have to do to become the first's, a moment later.
    pub differences: Vec<String>,
}

/// A call that changed the shared state of one machine.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Call {
    /// Whose machine.
    pub player: usize,
    /// The native.
    pub native: String,
    /// What it did, as in "draws a random number".
    pub effects: Vec<String>,
    /// Innermost call first.
    pub stack: Vec<Frame>,
    /// The text of the map's own line.
    pub source: Option<String>,
}

/// A read that gave two machines different values. With the same value, they would not have parted.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Cause {
    /// The native, such as `GetLocalPlayer`. Or what in Lua itself differs, with no stack.
    pub native: String,
    /// Why it can differ between real machines, if it was made to here.
    pub varied: Option<&'static str>,
    /// Innermost call first.
    pub stack: Vec<Frame>,
    /// The text of the map's own line.
    pub source: Option<String>,
}

impl<'a> Search<'a> {
    /// A search from the map's start.
    pub fn new(loaded: &'a Loaded, options: &'a Options) -> Result<Self, UnknownPlayer> {
        Self::among(loaded, options, players(&loaded.start(options)?))
    }

    /// As [`Self::new`], with just the machines of these players.
    pub(crate) fn among(
        loaded: &'a Loaded,
        options: &'a Options,
        players: Vec<PlayerId>,
    ) -> Result<Self, UnknownPlayer> {
        let start = Start::Boot(loaded, options, loaded.settings(options)?);
        Ok(Self { varies: true, start, players, then: None })
    }

    /// Has something done to each machine before it is played, such as starting a test.
    pub(crate) fn then(self, begin: Beginning<'a>) -> Self {
        Self { then: Some(begin), ..self }
    }

    /// A search from a game in progress, as from a save.
    pub fn from_game(game: Game) -> Self {
        Self {
            varies: true,
            players: players(&game),
            start: Start::Copy(Box::new(game)),
            then: None,
        }
    }

    /// Plays for `duration`, or until the game is over or two machines have parted.
    pub fn run(&self, duration: Time) -> Outcome {
        self.run_watched(duration, |_| {})
    }

    /// As [`Self::run`], and shows `watch` the first machine between turns.
    pub fn run_watched(&self, duration: Time, mut watch: impl FnMut(&Game)) -> Outcome {
        lockstep::run(self, duration, &mut watch)
    }

    /// Starts the machine at this place among the players. `prepare` sets up its link.
    fn start(&self, machine: usize, prepare: impl FnOnce(&mut Link)) -> Game {
        let player = self.players[machine];
        let mut link = Link::new(if self.varies { machine as u8 } else { 0 });
        prepare(&mut link);
        let mut game = match &self.start {
            Start::Boot(loaded, options, settings) => {
                let settings = Settings { local_player: Some(player), ..settings.clone() };
                loaded.boot(options, &settings, |game| game.set_link(player, link))
            }
            Start::Copy(game) => {
                let mut game = Game::clone(game);
                game.raw.set_link(player, link);
                game
            }
        };
        self.then.iter().for_each(|begin| begin(&mut game.raw));
        game
    }
}

/// The local player, and then the other users.
pub(crate) fn players(game: &Game) -> Vec<PlayerId> {
    let (world, local) = (game.raw.world(), game.raw.local_player());
    std::iter::once(local).chain(world.users().filter(|&id| id != local)).collect()
}
