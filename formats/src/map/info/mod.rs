//! `war3map.w3i`: a map's players, forces and options.
//!
//! What is only for show, such as loading screens and fog, is passed over.

mod parse;

use super::{Chance, TriggerStrings};
use crate::{Balance, DataSet, Edition, Rawcode};

pub(super) const FILE: &str = "war3map.w3i";

/// A map's players, forces and options. In a [`Map`](super::Map), its texts are resolved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapInfo {
    /// The file's format: 18 for Reign of Chaos, 25 for The Frozen Throne, more since 1.31.
    pub version: u32,
    /// The build of the editor that saved it. From 6060, patch 1.29, there are 24 players.
    pub editor_version: u32,
    /// The patch that saved it, such as `[1, 32, 10, 18820]`. Recorded since 1.31.
    pub game_version: Option<[u32; 4]>,
    /// Its name.
    pub name: Vec<u8>,
    /// Its author.
    pub author: Vec<u8>,
    /// Its description.
    pub description: Vec<u8>,
    /// The left, bottom, right and top of where the camera may go.
    pub camera_bounds: [f32; 4],
    /// The unplayable tiles at the left, right, bottom and top.
    pub margins: [i32; 4],
    /// The playable width and height in tiles.
    pub playable_size: [i32; 2],
    /// Its options.
    pub flags: MapFlags,
    /// The tileset's letter.
    pub tileset: u8,
    /// The edition that it was made for.
    pub edition: Edition,
    /// Whether it was made for Forsaken Kingdom, and so has the objects that came with patch 3.0.
    pub is_forsaken_kingdom: bool,
    /// The tables that it asks for, if it does not leave that to its melee flag.
    pub balance: Option<Balance>,
    /// The language of its script.
    pub language: Language,
    /// The slots that it defines.
    pub players: Vec<PlayerInfo>,
    /// Its teams.
    pub forces: Vec<Force>,
    /// The upgrades that start researched or unavailable.
    pub upgrades: Vec<UpgradeAvailability>,
    /// The units, items and abilities that are unavailable.
    pub unavailable: Vec<Unavailable>,
    /// The tables of random units.
    pub unit_tables: Vec<UnitTable>,
    /// The tables of random items.
    pub item_tables: Vec<ItemTable>,
    /// Why the lists from `forces` on could not be read to their end.
    pub(super) damage: Option<crate::Error>,
}

impl MapInfo {
    /// The tables that the map plays with. By default a melee map has the melee tables and any
    /// other the custom ones (MirrorImaged).
    pub fn data_set(&self) -> DataSet {
        let default =
            if self.flags.contains(MapFlags::MELEE) { Balance::Melee } else { Balance::Custom };
        DataSet { edition: self.edition, balance: self.balance.unwrap_or(default) }
    }

    pub(super) fn resolve(&mut self, strings: &TriggerStrings) {
        let players = self.players.iter_mut().map(|player| &mut player.name);
        let forces = self.forces.iter_mut().map(|force| &mut force.name);
        let own = [&mut self.name, &mut self.author, &mut self.description];
        for text in players.chain(forces).chain(own) {
            *text = strings.resolve(text).to_vec();
        }
    }
}

bitflags::bitflags! {
    /// A map's options.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct MapFlags: u32 {
        /// The lobby hides the minimap.
        const HIDE_MINIMAP = 0x1;
        /// Start locations have priorities of the author's.
        const ALLY_PRIORITIES = 0x2;
        /// A melee map.
        const MELEE = 0x4;
        /// Unexplored ground shows dimly.
        const MASK_PARTLY_VISIBLE = 0x10;
        /// The lobby cannot change races, teams or colours.
        const FIXED_PLAYERS = 0x20;
        /// The teams are the map's forces.
        const CUSTOM_FORCES = 0x40;
        /// Some units or items are unavailable.
        const CUSTOM_TECH_TREE = 0x80;
        /// Some abilities are unavailable.
        const CUSTOM_ABILITIES = 0x100;
        /// Some upgrades are researched or unavailable.
        const CUSTOM_UPGRADES = 0x200;
    }

    /// What the players of a force share.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ForceFlags: u32 {
        /// They are allies.
        const ALLIED = 0x1;
        /// They win together.
        const ALLIED_VICTORY = 0x2;
        /// They share vision.
        const SHARED_VISION = 0x8;
        /// They control each other's units.
        const SHARED_CONTROL = 0x10;
        /// They spend each other's resources.
        const SHARED_ADVANCED_CONTROL = 0x20;
    }
}

/// The language of a map's script.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// JASS.
    #[default]
    Jass,
    /// Lua, since patch 1.31.
    Lua,
}

/// Who plays a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotController {
    /// A person.
    User,
    /// The computer.
    Computer,
    /// Nobody: its units stand by.
    Neutral,
    /// Nobody, until a player comes near its units.
    Rescuable,
}

/// The race of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum SlotRace {
    Selectable,
    Human,
    Orc,
    Undead,
    NightElf,
}

/// A set of players, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerMask(pub u32);

impl PlayerMask {
    /// Whether `Player(id)` is in it. The bits of slots that the map lacks are often set too.
    pub fn contains(self, id: u32) -> bool {
        self.0.checked_shr(id).is_some_and(|bits| bits & 1 != 0)
    }
}

/// A slot that the map defines.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerInfo {
    /// As in `Player(id)`. The file may hold any number here.
    pub id: u32,
    /// Who plays it.
    pub controller: SlotController,
    /// Its race.
    pub race: SlotRace,
    /// Whether it always starts at its own start location.
    pub fixed_start: bool,
    /// Its name.
    pub name: Vec<u8>,
    /// Its start location.
    pub start: [f32; 2],
    /// The start locations that its allies get with low priority.
    pub low_priority: PlayerMask,
    /// The start locations that its allies get with high priority.
    pub high_priority: PlayerMask,
}

/// A team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Force {
    /// What its players share.
    pub flags: ForceFlags,
    /// Its players.
    pub players: PlayerMask,
    /// Its name.
    pub name: Vec<u8>,
}

/// How a level of an upgrade starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Availability {
    Unavailable,
    Available,
    Researched,
}

/// How one level of an upgrade starts for some players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpgradeAvailability {
    /// For whom.
    pub players: PlayerMask,
    /// The upgrade.
    pub id: Rawcode,
    /// The level, from zero.
    pub level: u32,
    /// How it starts.
    pub availability: Availability,
}

/// A unit, item or ability that some players cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable {
    /// For whom.
    pub players: PlayerMask,
    /// What.
    pub id: Rawcode,
}

/// Groups of units, of which one is picked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnitTable {
    /// The number that placed units name it by.
    pub number: u32,
    /// Each group's chance in percent, and its id for each column.
    pub groups: Vec<(i32, Vec<Rawcode>)>,
}

/// Sets of items, of which each drops one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ItemTable {
    /// The number that [`Drops`](super::Drops) name it by.
    pub number: u32,
    /// The sets.
    pub sets: Vec<Vec<Chance>>,
}
