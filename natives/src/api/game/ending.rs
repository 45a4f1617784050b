//! Leaving a game: for good, for another map, or for a save.
//!
//! A `Game` is one visit to one map. Whatever would start another ends it and names a
//! [`Destination`], and the host may then start that with the [`Inheritance`].

use std::collections::{BTreeMap, BTreeSet};

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::{PlayerId, SlotState};

use crate::api::storage::{SavePath, SavedGame, Written};
use crate::api::ui::Text;
use crate::binding::Constant;
use crate::runtime::cx::Cx;
use crate::runtime::events::{Detail, Occurrence, Subject};
use crate::runtime::steps::Step;
use crate::{Game, Progress};

const EVENT_PLAYER_LEAVE: i32 = 15;
const EVENT_GAME_LOADED: i32 = 256;
const MAP_RELOADED: i32 = 8192 * 64;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ending {
    /// The map that `ChangeLevel` named.
    pub(crate) next_level: Option<Text>,
    /// The save that is to be loaded.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_save: Option<(SavePath, LoadedBy)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    restarts: bool,
    /// The paths of the saves that the script has written, which are limited in number.
    pub(crate) saves: BTreeSet<Text>,
}

/// Who loads a save, which a script can tell by the flag `MAP_RELOADED`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LoadedBy {
    /// `LoadGame`, which sets the flag.
    Script,
    /// The game's menu.
    Player,
}

/// Where a game that has ended leads.
#[derive(Clone, Debug)]
pub enum Destination {
    /// The start of the map with this path.
    Level(String),
    /// The start of the same map.
    Restart,
    /// A save, of any map.
    Save(SavePath, LoadedBy),
}

/// What a test has asked to take along.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Luggage {
    /// The function that goes on in the next map.
    pub(crate) continuation: Option<Text>,
    pub(crate) notes: BTreeMap<Text, Text>,
}

impl Luggage {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// What one game leaves to the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Inheritance {
    written: Written,
    notes: BTreeMap<Text, Text>,
    /// That of a map that starts. A save has its own.
    difficulty: Option<i32>,
    default_difficulty: Option<Constant>,
}

impl Game {
    /// Where the script has asked to go, if it has.
    pub fn destination(&self) -> Option<Destination> {
        let Ending { next_level, next_save, restarts, .. } = &self.runtime.state.flow.ending;
        let level = next_level.as_ref().map(|map| String::from_utf8_lossy(&map.0).into_owned());
        (level.map(Destination::Level))
            .or_else(|| next_save.clone().map(|(path, by)| Destination::Save(path, by)))
            .or(restarts.then_some(Destination::Restart))
    }

    /// Whether the script has ended it.
    pub fn has_ended(&self) -> bool {
        self.runtime.state.ended
    }

    /// The name of the function with which a test or a scenario has asked to go on.
    pub fn continuation(&self) -> Option<String> {
        let name = self.runtime.local.luggage.continuation.as_ref()?;
        Some(String::from_utf8_lossy(&name.0).into_owned())
    }

    /// A save as this game sees it. If the disk fails, the log says why.
    pub fn read_save(&mut self, path: &SavePath) -> Option<SavedGame> {
        self.enter(|cx| cx.read_save(path))
    }

    /// What the next game is to start with.
    pub fn bequeath(&self) -> Inheritance {
        let local = &self.runtime.local;
        Inheritance {
            written: local.written.clone(),
            notes: local.luggage.notes.clone(),
            difficulty: Some(self.world.setup.difficulty),
            default_difficulty: local.interface.default_difficulty,
        }
    }

    /// Takes over from another game, before [`Self::boot`].
    pub fn inherit(&mut self, inheritance: Inheritance) {
        self.perform(Step::Inherit(Box::new(inheritance)));
    }

    /// Goes on from a save that a script has made: takes over from another game, and fires
    /// `EVENT_GAME_LOADED`. A test that was waiting in the save does not go on.
    pub fn wake_from_save(&mut self, inheritance: Inheritance, by: LoadedBy) {
        self.inherit(Inheritance { difficulty: None, ..inheritance });
        self.perform(Step::Loaded(by));
    }
}

#[natives]
impl Cx<'_> {
    #[simulated]
    fn EndGame(&mut self, _show_scores: bool) {
        self.state.ended = true;
    }

    #[simulated]
    fn ChangeLevel(&mut self, map: Text, _show_scores: bool) {
        self.depart().next_level = Some(map);
    }

    #[simulated]
    fn RestartGame(&mut self, _show_scores: bool) {
        self.depart().restarts = true;
    }

    #[approximate("as a guess, loads the save that was last made or loaded, or else restarts")]
    fn ReloadGame(&mut self) {
        let last = self.local.written.last_save.clone();
        if last.is_none_or(|path| !self.leave_for_save(path, LoadedBy::Player)) {
            self.RestartGame(false);
        }
    }

    #[simulated]
    fn LoadGame(&mut self, path: Text, _show_scores: bool) {
        if let Some(path) = SavePath::new(&path.0) {
            self.leave_for_save(path, LoadedBy::Script);
        }
    }

    /// Leaves for a save, if there is one of that name.
    pub(crate) fn leave_for_save(&mut self, path: SavePath, by: LoadedBy) -> bool {
        let exists = self.saves().contains(&path);
        if exists {
            self.local.written.last_save = Some(path.clone());
            self.depart().next_save = Some((path, by));
        }
        exists
    }

    /// Ends the game with no destination. Of several that are named in one instant, the last counts.
    fn depart(&mut self) -> &mut Ending {
        self.state.ended = true;
        // It would otherwise find its map half taken apart, if it woke in this instant.
        if self.test_goes_on() {
            self.end_foreground();
        }
        let ending = &mut self.state.flow.ending;
        (ending.next_level, ending.next_save, ending.restarts) = (None, None, false);
        ending
    }

    pub(crate) fn inherit(&mut self, inheritance: Inheritance) {
        let Inheritance { written, notes, difficulty, default_difficulty } = inheritance;
        self.local.written = written;
        self.local.luggage = Luggage { continuation: None, notes };
        self.local.interface.default_difficulty = default_difficulty;
        self.world.setup.difficulty = difficulty.unwrap_or(self.world.setup.difficulty);
    }

    /// The save may be from the very instant in which its game was left.
    pub(crate) fn wake_from_save(&mut self, by: LoadedBy) {
        self.depart();
        (self.state.ended, self.state.each) = (false, None);
        self.end_foreground();
        self.announce_load(by);
    }

    pub(crate) fn announce_load(&mut self, by: LoadedBy) {
        let flags = &mut self.world.setup.map_flags;
        *flags =
            if by == LoadedBy::Script { *flags | MAP_RELOADED } else { *flags & !MAP_RELOADED };
        self.fire(Subject::Game, Occurrence { id: EVENT_GAME_LOADED, ..Occurrence::default() });
    }

    /// Whether a test has named a function for the next map, and so has not ended with its thread.
    pub(crate) fn test_goes_on(&self) -> bool {
        self.local.luggage.continuation.is_some()
            && !matches!(self.foreground, Progress::Aborted(_))
    }

    /// Whether the host goes where the game leads, so that a victory is not the end.
    pub(crate) fn is_followed(&self) -> bool {
        self.follows || self.local.luggage.continuation.is_some()
    }

    /// Has the player click Continue in Blizzard.j's dialog of victory, once.
    #[cold]
    pub(crate) fn continue_after_victory(&mut self) -> bool {
        let (player, label) = (self.local.player, self.continue_label());
        let button = self.open_buttons(player).find(|(_, it)| it.text.reads_as(&label));
        let button = button.map(|found| found.0).filter(|_| !self.local.has_continued);
        if let Some(button) = button {
            self.local.has_continued = true;
            self.bring_waits_nearer();
            self.click_button(player, button);
        }
        button.is_some()
    }

    /// A user leaves. The game goes on while another is left to play it.
    pub(crate) fn leave_game(&mut self, player: PlayerId) {
        self.world.player_mut(player).slot = SlotState::Left;
        if self.world.users().next().is_none() {
            return self.EndGame(false);
        }
        let left =
            Occurrence { id: EVENT_PLAYER_LEAVE, player: Some(player), detail: Detail::None };
        self.fire(Subject::Entity(player.into()), left);
    }
}
