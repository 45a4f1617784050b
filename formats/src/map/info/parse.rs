//! The layouts of `war3map.w3i`, from Reign of Chaos (18) to the editor of patch 3.0 (39).

use super::*;
use crate::reader::{Reader, Result};

const FIRST_VERSION: u32 = 18;
const LAST_VERSION: u32 = 39;
/// A mask has a bit for each player, and each force has a player.
const MAX_PLAYERS: usize = 32;
/// Builds 6117 and 6127, which saved the campaigns of patch 2.0.4, wrote version 39 without a skin
/// for each player's interface (MirrorImaged).
const FIRST_EDITOR_WITH_SKINS: u32 = 6140;

impl MapInfo {
    /// Reads the file. Its texts may still be `TRIGSTR_` names.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader::new(FILE, bytes);
        let version = reader.u32()?;
        if !(FIRST_VERSION..=LAST_VERSION).contains(&version) {
            return Err(reader.error(format_args!(
                "format version {version} is unknown; jassrun reads {FIRST_VERSION} to {LAST_VERSION}"
            )));
        }
        let mut info = Self { version, ..Self::default() };
        info.read_head(reader)?;
        info.read_options(reader)?;
        let has_skins = version >= 39 && info.editor_version >= FIRST_EDITOR_WITH_SKINS;
        info.players = reader.list(|reader| player(reader, version, has_skins))?;
        // The script repeats all that follows, and the game plays without it, so protectors cut
        // the file short anywhere from here on.
        info.damage = info.read_lists(reader).err();
        info.players.truncate(MAX_PLAYERS);
        info.forces.truncate(MAX_PLAYERS);
        Ok(info)
    }

    fn read_head(&mut self, reader: &mut Reader<'_>) -> Result<()> {
        reader.skip(4)?; // how often it was saved
        self.editor_version = reader.u32()?;
        if self.version >= 27 {
            self.game_version = Some([reader.u32()?, reader.u32()?, reader.u32()?, reader.u32()?]);
        }
        for text in [&mut self.name, &mut self.author, &mut self.description] {
            *text = reader.string()?.to_vec();
        }
        reader.skip_strings(1)?; // the suggested players
        self.camera_bounds = reader.reals()?;
        reader.skip(16)?; // the other two corners of the same rectangle
        for number in self.margins.iter_mut().chain(&mut self.playable_size) {
            *number = reader.i32()?;
        }
        self.flags = MapFlags::from_bits_retain(reader.u32()?);
        self.tileset = reader.u8()?;
        Ok(())
    }

    fn read_options(&mut self, reader: &mut Reader<'_>) -> Result<()> {
        let version = self.version;
        let since = |first: u32, size: usize| if version >= first { size } else { 0 };
        let screen_texts = 3 + since(23, 1);

        reader.skip(4 + since(39, 4))?; // the loading screen
        reader.skip_strings(screen_texts)?;
        let balance = reader.u32()?;
        reader.skip_strings(screen_texts)?; // the prologue
        if version < 25 {
            self.edition = Edition::ReignOfChaos;
        }
        if version < 23 {
            // That number was the prologue's screen.
            return Ok(());
        }
        self.balance = match balance {
            1 => Some(Balance::Custom),
            2 => Some(Balance::Melee),
            _ => None,
        };
        reader.skip(20 + since(39, 24) + since(25, 4))?; // fog, more fog, weather
        reader.skip_strings(1)?; // the sound environment
        reader.skip(5)?; // the light and the water's tint
        if version >= 28 && reader.u32()? == 1 {
            self.language = Language::Lua;
        }
        reader.skip(since(29, 4))?; // the graphics that it supports
        match if version >= 30 { reader.u32()? } else { 1 } {
            0 => self.edition = Edition::ReignOfChaos,
            1 => {}
            _ => self.is_forsaken_kingdom = true,
        }
        reader.skip(since(32, 8) + since(33, 4) + since(39, 40)) // camera zoom, water
    }

    fn read_lists(&mut self, reader: &mut Reader<'_>) -> Result<()> {
        self.forces = reader.list(|reader| {
            let flags = ForceFlags::from_bits_retain(reader.u32()?);
            Ok(Force { flags, players: mask(reader)?, name: reader.string()?.to_vec() })
        })?;
        // Optimisers end the file here on purpose, with one byte that no count would start with.
        if reader.peek() == Some(0xFF) {
            return Ok(());
        }
        self.upgrades = reader.list(upgrade)?;
        self.unavailable = reader
            .list(|reader| Ok(Unavailable { players: mask(reader)?, id: reader.rawcode()? }))?;
        self.unit_tables = reader.list(unit_table)?;
        if self.version >= 24 {
            self.item_tables = reader.list(item_table)?;
        }
        Ok(())
    }
}

fn mask(reader: &mut Reader<'_>) -> Result<PlayerMask> {
    reader.u32().map(PlayerMask)
}

fn player(reader: &mut Reader<'_>, version: u32, has_skin: bool) -> Result<PlayerInfo> {
    let id = reader.u32()?;
    let controller = match reader.u32()? {
        1 => SlotController::User,
        2 => SlotController::Computer,
        4 => SlotController::Rescuable,
        _ => SlotController::Neutral,
    };
    let race = match reader.u32()? {
        1 => SlotRace::Human,
        2 => SlotRace::Orc,
        3 => SlotRace::Undead,
        4 => SlotRace::NightElf,
        _ => SlotRace::Selectable,
    };
    reader.skip(if has_skin { 4 } else { 0 })?;
    let player = PlayerInfo {
        id,
        controller,
        race,
        fixed_start: reader.u32()? & 1 != 0,
        name: reader.string()?.to_vec(),
        start: reader.reals()?,
        low_priority: mask(reader)?,
        high_priority: mask(reader)?,
    };
    reader.skip(if version >= 31 { 8 } else { 0 })?; // the priorities of enemies
    Ok(player)
}

fn upgrade(reader: &mut Reader<'_>) -> Result<UpgradeAvailability> {
    Ok(UpgradeAvailability {
        players: mask(reader)?,
        id: reader.rawcode()?,
        level: reader.u32()?,
        availability: match reader.u32()? {
            0 => Availability::Unavailable,
            2 => Availability::Researched,
            _ => Availability::Available,
        },
    })
}

fn unit_table(reader: &mut Reader<'_>) -> Result<UnitTable> {
    let number = reader.u32()?;
    reader.skip_strings(1)?;
    // Each column says whether it is of units, buildings or items, which its ids say too.
    let columns = reader.list(Reader::u32)?;
    let groups = reader.list(|reader| {
        Ok((reader.i32()?, columns.iter().map(|_| reader.rawcode()).collect::<Result<_>>()?))
    })?;
    Ok(UnitTable { number, groups })
}

fn item_table(reader: &mut Reader<'_>) -> Result<ItemTable> {
    let number = reader.u32()?;
    reader.skip_strings(1)?;
    let item =
        |reader: &mut Reader<'_>| Ok(Chance { percent: reader.i32()?, id: reader.rawcode()? });
    Ok(ItemTable { number, sets: reader.list(|reader| reader.list(item))? })
}
