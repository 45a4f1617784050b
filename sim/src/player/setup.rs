//! The game's set-up: what the map's `config` declares, and the lobby that then fills the slots.

use std::collections::BTreeMap;

use bitflags::bitflags;
use formats::{MapFlags, MapInfo};
use serde::{Deserialize, Serialize};

use crate::geometry::Point;
use crate::{Controller, PlayerId, PlayerState, Race, SlotState, World};

bitflags! {
    /// common.j's `racepreference`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub struct RacePreferences: u8 {
        /// Human.
        const HUMAN = 1;
        /// Orc.
        const ORC = 2;
        /// Night Elf.
        const NIGHT_ELF = 4;
        /// Undead.
        const UNDEAD = 8;
        /// Demon.
        const DEMON = 16;
        /// Any of the four melee races.
        const RANDOM = 32;
    }
}

const PREFERRED: [(RacePreferences, Race); 5] = [
    (RacePreferences::HUMAN, Race::Human),
    (RacePreferences::ORC, Race::Orc),
    (RacePreferences::NIGHT_ELF, Race::NightElf),
    (RacePreferences::UNDEAD, Race::Undead),
    (RacePreferences::DEMON, Race::Demon),
];

/// The settings of the game as a whole. The numbers are those of common.j's constants.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// How many players the map declares.
    pub players: i32,
    /// How many teams it declares.
    pub teams: i32,
    /// By number.
    pub start_locations: BTreeMap<i32, StartLocation>,
    /// The `gametype` bits that the map supports.
    pub game_types: i32,
    /// The `mapflag` bits that are set.
    pub map_flags: i32,
    /// A `placement`.
    pub placement: i32,
    /// A `gamespeed`.
    pub speed: i32,
    /// A `gamedifficulty`.
    pub difficulty: i32,
    /// A `mapdensity`.
    pub resource_density: i32,
    /// A `mapdensity`.
    pub creature_density: i32,
    /// How many types of items, and of units, a script can give to one shop.
    pub(crate) stock_slots: [i32; 2],
    /// The values of the `igamestate`s.
    pub integer_states: BTreeMap<i32, i32>,
}

impl Default for Setup {
    fn default() -> Setup {
        const NORMAL_SPEED: i32 = 2;
        const NORMAL_DIFFICULTY: i32 = 1;
        Setup {
            players: 0,
            teams: 0,
            start_locations: BTreeMap::new(),
            game_types: 0,
            map_flags: 0,
            placement: 0,
            speed: NORMAL_SPEED,
            difficulty: NORMAL_DIFFICULTY,
            resource_density: 0,
            creature_density: 0,
            stock_slots: [11; 2],
            integer_states: BTreeMap::new(),
        }
    }
}

/// Where a player may start.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StartLocation {
    /// The place.
    pub at: Point,
    /// By rank: another start location, and the `startlocprio` of giving it to an ally.
    pub priorities: BTreeMap<i32, (i32, i32)>,
}

/// How hard a computer player is, as chosen in the lobby. The order is that of `aidifficulty`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    /// Its script is expected to hold back.
    Easy,
    /// What every player has unless the lobby says otherwise.
    #[default]
    Normal,
    /// All that it gathers counts double.
    Insane,
}

impl Skill {
    /// All three.
    pub const ALL: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Insane];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Skill::Easy => "easy",
            Skill::Normal => "normal",
            Skill::Insane => "insane",
        }
    }

    pub(super) fn is_normal(&self) -> bool {
        *self == Skill::Normal
    }
}

/// What a map with Fixed Player Settings takes out of the lobby's hands (MirrorImaged).
#[derive(Default)]
pub(crate) struct FixedSettings {
    /// By slot: what a computer there is called.
    names: BTreeMap<u32, Vec<u8>>,
    map_flags: i32,
}

impl FixedSettings {
    pub(crate) fn of(map: &MapInfo) -> FixedSettings {
        /// `MAP_LOCK_ALLIANCE_CHANGES`, and a flag that common.j has no name for.
        const LOCKS: i32 = 1 << 10 | 1 << 20;
        if !map.flags.contains(MapFlags::FIXED_PLAYERS | MapFlags::CUSTOM_FORCES) {
            return FixedSettings::default();
        }
        let names = map.players.iter().map(|slot| (slot.id, slot.name.clone())).collect();
        FixedSettings { names, map_flags: LOCKS }
    }
}

/// A choice made in the lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// The slot.
    pub player: PlayerId,
    /// Its race, or `None` for a random one.
    pub race: Option<Race>,
    /// The skill of the computer that plays it, or `None` for a user.
    pub computer: Option<Skill>,
}

impl World {
    /// Does the lobby's work, between the map's `config` and its `main`.
    ///
    /// With no `seats`, every slot that the map defines is filled; with some, the other user
    /// slots stay empty. Start locations stay as `config` gave them, where the game may shuffle.
    pub fn seat_players(&mut self, seats: &[Seat]) {
        for id in self.player_ids() {
            let seat = seats.iter().rfind(|seat| seat.player == id);
            let player = self.player_mut(id);
            if let Some(seat) = seat {
                player.controller =
                    seat.computer.map_or(Controller::User, |_| Controller::Computer);
                player.skill = seat.computer.unwrap_or_default();
                let chosen = PREFERRED.iter().find(|(_, race)| Some(*race) == seat.race);
                player.race_preferences = chosen.map_or(RacePreferences::RANDOM, |pair| pair.0);
            }
            let playing = match player.controller {
                Controller::None => false,
                Controller::User => seats.is_empty() || seat.is_some(),
                _ => true,
            };
            if playing {
                player.slot = SlotState::Playing;
                player.set_state_quietly(PlayerState::Placed, 1);
            } else {
                player.team = -1;
            }
            let preferences = player.race_preferences;
            let preferred = PREFERRED.iter().find(|(flag, _)| preferences.contains(*flag));
            self.player_mut(id).race = match preferred {
                Some(&(_, race)) => race,
                None => Race::MELEE[self.random.other.below(4) as usize],
            };
            if matches!(self.player(id).controller, Controller::Neutral | Controller::Rescuable) {
                self.make_peace(id);
            }
        }
        self.setup.map_flags |= self.data.fixed_settings.map_flags;
        for id in (0..=u8::MAX).map_while(PlayerId::new) {
            if self.player(id).name.is_empty() {
                self.player_mut(id).name = self.name_from_lobby(id);
            }
        }
    }

    /// No account is known, so a user has the name of an empty slot.
    fn name_from_lobby(&self, id: PlayerId) -> Vec<u8> {
        let player = self.player(id);
        if player.controller != Controller::Computer {
            return format!("Player {}", id.0 + 1).into_bytes();
        }
        let fixed = self.data.fixed_settings.names.get(&id.0.into()).cloned();
        fixed.unwrap_or_else(|| format!("Computer ({:?})", player.skill).into_bytes())
    }

    /// The first user, or else the first player.
    pub fn first_user(&self) -> PlayerId {
        let playing = || self.player_ids().filter(|&id| self.player(id).slot != SlotState::Empty);
        let user = playing().find(|&id| self.player(id).controller == Controller::User);
        user.or_else(|| playing().next()).unwrap_or_default()
    }

    /// The users who are still in the game.
    pub fn users(&self) -> impl Iterator<Item = PlayerId> {
        self.player_ids().filter(|&id| {
            let player = self.player(id);
            player.controller == Controller::User && player.slot == SlotState::Playing
        })
    }
}
