//! Starts the game that another has led to.

use jass_parser::hir::FunctionId;
use natives::{Destination, DiskError, SavePath, SavedGame};
use sim::Time;

use super::Arrival;
use crate::save::{Save, SaveError};
use crate::{Chat, Game, LoadError, Loaded, Options, UnknownPlayer};

/// The most games that follow the first.
const MAX_CHANGES: usize = 1000;
/// The most of them in a row that may end in the instant in which they begin.
const MAX_INSTANT_CHANGES: usize = 20;

/// The way of one run or test through a campaign.
pub struct Journey {
    first: Loaded,
    options: Options,
    /// The map of the present game.
    map: Loaded,
    /// The same, with the scripts that the present game runs under. A save brings its own.
    running: Loaded,
    arrival: Arrival,
    /// The elapsed time of the first game when the journey began, and of the present one.
    began: Time,
    arrived: Time,
    /// The time spent in earlier games.
    earlier: Time,
    changes: usize,
    instant_changes: usize,
}

/// Why a journey cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JourneyError {
    /// The next map is not found, cannot be read, or does not compile.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The first map was not loaded as part of a campaign.
    #[error("the game leads to {0}, but no folder of maps is known")]
    NoCampaign(String),
    /// A file of the data folder cannot be used.
    #[error(transparent)]
    Disk(#[from] DiskError),
    /// The save cannot be opened.
    #[error("cannot load the save {name}: {cause}")]
    Save {
        /// What it is called.
        name: String,
        /// What is wrong with it.
        cause: SaveError,
    },
    /// The next map lacks a slot that the options name.
    #[error(transparent)]
    Player(#[from] UnknownPlayer),
    /// The function of `TestContinueWith` is not there.
    #[error(
        "TestContinueWith names `{function}`, but no script that runs on {map} has such a function \
         that takes nothing; add one with --on MAP=FILE.j"
    )]
    NoFunction {
        /// Its name.
        function: String,
        /// The map.
        map: String,
    },
    /// The script leads on and on.
    #[error(
        "the game was left more than {MAX_CHANGES} times, or more than {MAX_INSTANT_CHANGES} times \
         with no time passing"
    )]
    Endless,
}

impl Journey {
    /// Starts from a game of `first` as it stands.
    pub fn new(first: &Loaded, options: &Options, game: &Game) -> Self {
        Self {
            first: first.clone(),
            options: options.clone(),
            map: first.clone(),
            running: first.clone(),
            arrival: Arrival::Start,
            began: game.elapsed(),
            arrived: game.elapsed(),
            earlier: Time::ZERO,
            changes: 0,
            instant_changes: 0,
        }
    }

    /// The time that has been played in all its games, of which `game` is the present one.
    pub fn played(&self, game: &Game) -> Time {
        self.earlier + (game.elapsed() - self.arrived)
    }

    /// The path of the present map in the folder of maps.
    pub fn map_name(&self) -> &str {
        self.map.map_name()
    }

    /// The same in words, which the empty map has too.
    pub(crate) fn map_title(&self) -> String {
        describe(&self.map)
    }

    /// How the present game began.
    pub fn arrival(&self) -> Arrival {
        self.arrival
    }

    /// The next game, if `game` leads to one and [`Options::follow`] or `TestContinueWith` asks for
    /// it. The function that the latter names is started as a scenario.
    pub fn go_on(&mut self, game: &mut Game) -> Result<Option<Game>, JourneyError> {
        Ok(self.arrive(game, Ok)?.map(|(mut next, function)| {
            function.into_iter().for_each(|function| next.raw.spawn(function));
            next
        }))
    }

    /// As [`Self::go_on`], but leaves the function to the caller. `add_test` adds the test's file to
    /// the next map, if that has no such function without it.
    pub(crate) fn arrive(
        &mut self,
        game: &mut Game,
        add_test: impl FnOnce(Loaded) -> Result<Loaded, LoadError>,
    ) -> Result<Option<(Game, Option<FunctionId>)>, JourneyError> {
        let continuation = game.raw.continuation();
        let is_asked = self.options.follow || continuation.is_some();
        let is_sound = !game.is_halted() && !game.is_interrupted();
        let Some(destination) = game.raw.destination().filter(|_| is_asked && is_sound) else {
            return Ok(None);
        };
        self.count_change(game)?;
        let (mut map, save) = match &destination {
            Destination::Level(name) => (self.first.level(name)?, None),
            Destination::Restart => (self.map.clone(), None),
            Destination::Save(path, by) => {
                let save = decode(path, &read_save(game, path)?)?;
                let map = self.first.level(save.map().unwrap_or(self.first.map_name()))?;
                (map, Some((save, path, *by)))
            }
        };
        if let Some(name) = &continuation
            && map.script.procedure(name).is_none()
            && self.first.script.procedure(name).is_some()
        {
            map = add_test(map)?;
        }
        let (options, inheritance) = (self.options_for(&map), game.raw.bequeath());
        let (mut next, running) = match save {
            Some((save, path, by)) => (save.load(&map, &options, inheritance, by))
                .map_err(|cause| JourneyError::Save { name: path.to_string(), cause })?,
            None => {
                let settings = map.settings(&options)?;
                (map.boot(&options, &settings, |next| next.inherit(inheritance)), map.clone())
            }
        };
        let function = continuation.map(|function| {
            let found = next.raw.script().procedure(&function);
            found.ok_or_else(|| JourneyError::NoFunction { function, map: describe(&map) })
        });
        let function = function.transpose()?;
        (self.earlier, self.arrived) = (self.played(game), next.elapsed());
        (self.map, self.running, self.arrival) = (map, running, Arrival::by(&destination));
        self.pass_chat_on(&mut next);
        Ok(Some((next, function)))
    }

    /// The present map, under the scripts that its game began with.
    pub(crate) fn running(&self) -> &Loaded {
        &self.running
    }

    /// The options for a map. Slots differ from map to map, so those that it lacks are left out.
    pub(crate) fn options_for(&self, map: &Loaded) -> Options {
        let mut options = Options { chat: Vec::new(), ..self.options.clone() };
        while let Err(UnknownPlayer { player, .. }) = map.settings(&options) {
            options.seats.retain(|seat| seat.player != player);
            options.local_player.take_if(|local| *local == player);
        }
        options
    }

    /// The times of chat run on from map to map.
    fn pass_chat_on(&self, next: &mut Game) {
        let now = self.began + self.earlier;
        for Chat { time, player, text } in self.options.chat.iter().filter(|it| it.time > now) {
            next.schedule_chat(self.arrived + (*time - now), *player, text.clone());
        }
    }

    fn count_change(&mut self, game: &Game) -> Result<(), JourneyError> {
        let is_instant = game.elapsed() == self.arrived;
        self.instant_changes = if is_instant { self.instant_changes + 1 } else { 0 };
        self.changes += 1;
        let is_endless = self.changes > MAX_CHANGES || self.instant_changes > MAX_INSTANT_CHANGES;
        if is_endless { Err(JourneyError::Endless) } else { Ok(()) }
    }
}

fn describe(map: &Loaded) -> String {
    Some(map.map_name()).filter(|name| !name.is_empty()).unwrap_or("the empty map").to_owned()
}

pub(super) fn read_save(game: &mut Game, path: &SavePath) -> Result<SavedGame, JourneyError> {
    let known = game.log().disk_errors.clone();
    game.raw.read_save(path).ok_or_else(|| {
        let new = game.log().disk_errors.difference(&known).next().cloned();
        game.raw.log_mut().disk_errors = known;
        new.unwrap_or_else(|| DiskError(format!("the save {path} cannot be read any more"))).into()
    })
}

pub(super) fn decode(
    name: &impl ToString,
    file: &SavedGame,
) -> Result<Save<'static>, JourneyError> {
    Save::decode(file.bytes()).map_err(|cause| JourneyError::Save { name: name.to_string(), cause })
}
