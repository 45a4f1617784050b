//! Players: the slots of a game and what each owns and knows.
//!
//! Plain settings are public fields. What fires an event (states, alliances, results) changes
//! only through [`Sim`](crate::Sim). First values are those that MirrorImaged measured.

mod alliance;
mod score;
mod set;
mod setup;
mod state;
mod strength;
mod tech;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use alliance::Alliances;
pub(crate) use alliance::Sides;
pub use score::{Score, Scores};
pub use set::PlayerSet;
pub(crate) use setup::FixedSettings;
pub use setup::{RacePreferences, Seat, Setup, Skill, StartLocation};
pub use state::{Outcome, PlayerState};
pub use strength::Strength;

use crate::{PatchRules, Race, World};

/// A slot, as in `Player(n)`. Every id is below [`PlayerId::SLOTS`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u8")]
pub struct PlayerId(u8);

impl PlayerId {
    /// The most slots that any map has: 24 players and 4 neutral ones.
    pub const SLOTS: usize = 28;

    /// The slot with this number, if any map can have it. See also [`World::player_id`].
    pub const fn new(index: u8) -> Option<PlayerId> {
        if (index as usize) < Self::SLOTS { Some(PlayerId(index)) } else { None }
    }

    /// The slot's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u8> for PlayerId {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        PlayerId::new(index).ok_or("no such player")
    }
}

/// The four slots after the players'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neutral {
    /// The creeps.
    Hostile,
    /// Attacked by all, attacks none.
    Victim,
    /// Spare.
    Extra,
    /// Shops, mines and critters.
    Passive,
}

/// Who plays a slot, in the order of common.j's `mapcontrol`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Controller {
    User,
    Computer,
    Rescuable,
    Neutral,
    Creep,
    None,
}

/// Whether a slot is in the game, in the order of common.j's `playerslotstate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum SlotState {
    Empty,
    Playing,
    Left,
}

/// Factors on a player's units; 1 is normal.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Handicap {
    /// On their most life. Set it with [`Sim::set_life_handicap`](crate::Sim::set_life_handicap).
    pub life: f32,
    /// On the experience that its heroes earn.
    pub experience: f32,
    /// On the time that its heroes take to revive.
    pub revive_time: f32,
    /// On the damage that they deal.
    pub damage: f32,
}

/// One slot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    /// As a script's bytes.
    #[serde(with = "serde_bytes")]
    pub name: Vec<u8>,
    /// The race that it plays.
    pub race: Race,
    /// The races that the map suggests for it.
    pub race_preferences: RacePreferences,
    /// Whether the lobby may choose another.
    pub race_selectable: bool,
    /// Who plays it.
    pub controller: Controller,
    /// Whether anyone does.
    pub slot: SlotState,
    /// How hard it is as a computer.
    #[serde(default, skip_serializing_if = "Skill::is_normal")]
    pub skill: Skill,
    /// Its team, or -1. A team alone makes no alliance.
    pub team: i32,
    /// A `playercolor`.
    pub color: i32,
    /// The number of its start location, or -1.
    pub start_location: i32,
    /// Factors on its units.
    pub handicap: Handicap,
    /// The help that a test gives it in fights.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
    /// The percentage of gathered gold or lumber that it hands to another player.
    #[serde(default)]
    pub taxes: BTreeMap<(PlayerId, PlayerState), i32>,
    /// Whether its workers carry only one gold or lumber a trip, as a campaign's computers do.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub token_loads: bool,
    /// What the score screen would show.
    #[serde(default)]
    pub scores: Scores,
    states: BTreeMap<PlayerState, i32>,
    /// What it grants to each slot.
    alliances: [Alliances; PlayerId::SLOTS],
    #[serde(default)]
    tech: tech::Tech,
}

impl Player {
    /// Every slot as it is before the map's `config` runs.
    pub(crate) fn all(patch_rules: &PatchRules) -> Box<[Player; PlayerId::SLOTS]> {
        Box::new(std::array::from_fn(|index| Player::new(PlayerId(index as u8), patch_rules)))
    }

    fn new(id: PlayerId, patch_rules: &PatchRules) -> Player {
        let neutral = id.0 >= patch_rules.players;
        Player {
            name: Vec::new(),
            race: Race::None,
            race_preferences: RacePreferences::RANDOM,
            race_selectable: true,
            controller: if neutral { Controller::Creep } else { Controller::None },
            slot: if neutral { SlotState::Playing } else { SlotState::Empty },
            skill: Skill::Normal,
            team: 0,
            color: id.0.into(),
            start_location: -1,
            handicap: Handicap { life: 1.0, experience: 1.0, revive_time: 1.0, damage: 1.0 },
            strength: None,
            taxes: BTreeMap::new(),
            token_loads: false,
            scores: Scores::default(),
            states: state::first_states(neutral, patch_rules),
            alliances: alliance::first_alliances(id, patch_rules),
            tech: tech::Tech::default(),
        }
    }
}

impl PatchRules {
    /// The slot of a neutral player.
    pub fn neutral(&self, which: Neutral) -> PlayerId {
        PlayerId(self.players + which as u8)
    }
}

impl World {
    /// The slot with this number, if this map has it.
    pub fn player_id(&self, index: i32) -> Option<PlayerId> {
        let id = PlayerId::new(u8::try_from(index).ok()?)?;
        (id <= self.neutral(Neutral::Passive)).then_some(id)
    }

    /// The slots that people and computers can take, ascending.
    pub fn player_ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.data.patch_rules.players).map(PlayerId)
    }

    /// Every slot, the neutral ones too, ascending.
    pub fn slot_ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..=self.neutral(Neutral::Passive).0).map(PlayerId)
    }

    /// The slot of a neutral player.
    pub fn neutral(&self, which: Neutral) -> PlayerId {
        self.data.patch_rules.neutral(which)
    }

    /// Whether this is one of the four neutral slots.
    pub fn is_neutral(&self, id: PlayerId) -> bool {
        id.0 >= self.data.patch_rules.players
    }

    /// A player.
    pub fn player(&self, id: PlayerId) -> &Player {
        &self.players[id.index()]
    }

    /// A player, to change its plain settings.
    pub fn player_mut(&mut self, id: PlayerId) -> &mut Player {
        &mut self.players[id.index()]
    }
}
