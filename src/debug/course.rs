//! All that a host does to a game, written down so that it can be done again.

use std::sync::Arc;

use natives::{Disk, Ended};
use sim::Time;

use crate::{Game, Loaded, Options, UnknownPlayer};

/// A game's start, and what is then done to it. Playing it writes no file.
#[derive(Clone)]
pub struct Course {
    origin: Arc<dyn Fn() -> Game + Send + Sync>,
    pub(super) acts: Vec<Act>,
    disk: Option<Arc<dyn Disk>>,
    /// How many of the acts the host has played itself, and the files as they found them.
    pub(super) settled: usize,
    settled_disk: Option<Arc<dyn Disk>>,
}

/// One thing that is done to a game.
#[derive(Clone)]
pub enum Act {
    /// Something that takes no game time.
    Do(Arc<dyn Fn(&mut Game) + Send + Sync>),
    /// Plays, a second at a time, until `step` stops for another reason than the time.
    Play {
        /// The most time that it takes.
        time: Time,
        /// Such as [`Game::run_until`].
        step: fn(&mut Game, Time) -> Ended,
        /// Whether another second is to be played.
        goes_on: fn(&Game) -> bool,
    },
    /// Ends the course, unless this holds.
    Require(fn(&Game) -> bool),
}

impl Act {
    /// An [`Act::Do`].
    pub fn once(action: impl Fn(&mut Game) + Send + Sync + 'static) -> Self {
        Self::Do(Arc::new(action))
    }
}

impl Course {
    /// One that starts a map, as [`Loaded::start`] does.
    pub fn starting(loaded: &Loaded, options: &Options) -> Result<Self, UnknownPlayer> {
        let shared = Arc::new((loaded.clone(), options.clone(), loaded.settings(options)?));
        let own = Arc::clone(&shared);
        let course = Self::new(options, move || Game { raw: own.0.new_game(&own.2) });
        Ok(course.then(Act::once(move |game| shared.0.begin(&mut game.raw, &shared.1, &shared.2))))
    }

    /// One that goes on from a game that has these options.
    pub fn resuming(game: Game, options: &Options) -> Self {
        Self::new(options, move || game.clone())
    }

    fn new(options: &Options, origin: impl Fn() -> Game + Send + Sync + 'static) -> Self {
        let disk = options.data_dir.as_ref().map(|folder| Arc::new(folder.reader()) as _);
        Self { origin: Arc::new(origin), acts: Vec::new(), disk, settled: 0, settled_disk: None }
    }

    /// The same, with one more act.
    #[must_use]
    pub fn then(mut self, act: Act) -> Self {
        self.acts.push(act);
        self
    }

    pub(super) fn origin(&self) -> Game {
        let mut game = (self.origin)();
        game.raw.isolate();
        game
    }

    pub(super) fn disk_for(&self, act: usize) -> Option<Arc<dyn Disk>> {
        self.settled_disk.clone().filter(|_| act < self.settled).or_else(|| self.disk.clone())
    }

    pub(super) fn settle(&mut self, game: &Game) {
        self.settled = self.acts.len();
        self.settled_disk = self.disk.as_ref().and_then(|_| game.raw.files_as_found());
    }
}
