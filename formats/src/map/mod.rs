//! A map's files.
//!
//! What the game needs to play a map is read at once and must be sound. What only the editor needs
//! is read when asked for, because protectors delete it or fill it with rubbish.

pub(crate) mod campaign;
pub(crate) mod changes;
mod custom_text;
mod doodads;
mod info;
mod pathing;
mod regions;
mod strings;
mod terrain;
mod triggers;
mod units;

use std::sync::Arc;

pub use self::campaign::{campaign_maps, is_campaign};
use self::changes::ObjectChanges;
pub use self::custom_text::{CUSTOM_TEXT_FILE, TriggerSource, map_sources};
pub use self::doodads::{Chance, Doodad, Doodads, Drops, Placement, TerrainDoodad};
pub use self::info::*;
pub use self::pathing::{PathMap, Pathing};
pub use self::regions::Region;
pub use self::strings::TriggerStrings;
pub use self::terrain::{Corner, Terrain};
pub use self::units::{PlacedAbility, PlacedUnit, RandomChoice};
use crate::files::Budget;
use crate::{Error, Files, Kind, decode_text};

const CONSTANTS: &str = "war3mapMisc.txt";
const SCRIPTS: [&str; 2] = ["war3map.j", r"scripts\war3map.j"];
const LUA_SCRIPTS: [&str; 2] = ["war3map.lua", r"scripts\war3map.lua"];
/// The largest file of records, whose parsed form is many times its size.
const MAX_RECORDS_SIZE: usize = 64 << 20;

/// A map, as its files describe it.
#[derive(Clone)]
pub struct Map {
    /// Players, forces and options.
    pub info: MapInfo,
    /// The ground.
    pub terrain: Terrain,
    /// What the ground lets units do.
    pub pathing: PathMap,
    /// Doodads and destructables.
    pub doodads: Doodads,
    /// The texts that `TRIGSTR_` names stand for.
    pub strings: TriggerStrings,
    /// Its script, byte for byte.
    pub script: Vec<u8>,
    /// `war3map.j` or `war3map.lua`, wherever that is kept.
    pub script_name: &'static str,
    /// All of its files, imports included, over those of its campaign.
    pub files: Arc<dyn Files>,
    pub(crate) changes: Vec<ObjectChanges>,
    /// `war3mapMisc.txt`.
    pub(crate) constants: Option<Vec<u8>>,
    /// What its campaign gives it, if it is in one.
    pub(crate) campaign: campaign::Shared,
    /// What is wrong with its texts, and why `pathing` does not fit `terrain`.
    damage: Vec<Error>,
}

impl Map {
    /// Reads the map in an archive or an unpacked folder.
    pub fn load(files: Arc<dyn Files>) -> Result<Self, Error> {
        let info = Self::read_info(&*files)?;
        let (script_name, script) = Self::read_script(&*files, &info)?;
        Ok(Self { script_name, ..Self::read_rest(files, info, script)? })
    }

    /// As [`Self::load`], for a map that is to run another script. Its own may be missing.
    pub fn load_without_script(files: Arc<dyn Files>) -> Result<Self, Error> {
        let info = Self::read_info(&*files)?;
        Self::read_rest(files, info, Vec::new())
    }

    fn read_rest(files: Arc<dyn Files>, mut info: MapInfo, script: Vec<u8>) -> Result<Self, Error> {
        let strings = read_strings(&*files, strings::FILE)?;
        info.resolve(&strings);
        let terrain = Terrain::parse(&required(&*files, terrain::FILE)?)?;
        let pathing = optional(&*files, pathing::FILE, PathMap::parse)?;

        let mut budget = Budget::default();
        let changes = read_changes(&*files, "war3map", &mut budget)?;
        let campaign = campaign::Shared::read(&*files, &changes, &mut budget)?;
        let constants = files.read(CONSTANTS)?;
        budget.spend(CONSTANTS, constants.as_deref().unwrap_or_default())?;
        let damage = [
            strings.damage(strings::FILE),
            campaign.strings.damage(campaign::STRINGS),
            pathing.as_ref().and_then(|pathing| pathing.misfit(&terrain)),
        ];
        Ok(Self {
            damage: damage.into_iter().flatten().collect(),
            campaign,
            pathing: pathing.unwrap_or_else(|| PathMap::open(&terrain)),
            doodads: optional(&*files, doodads::FILE, Doodads::parse)?.unwrap_or_default(),
            constants,
            info,
            terrain,
            strings,
            script,
            script_name: SCRIPTS[0],
            changes,
            files,
        })
    }

    fn read_info(files: &dyn Files) -> Result<MapInfo, Error> {
        if is_campaign(files) {
            return Err(Error::Campaign);
        }
        MapInfo::parse(&required(files, info::FILE)?)
    }

    /// The script, with its name. The map's language decides if it has one in each.
    fn read_script(files: &dyn Files, info: &MapInfo) -> Result<(&'static str, Vec<u8>), Error> {
        let both = match info.language {
            Language::Lua => [LUA_SCRIPTS, SCRIPTS],
            _ => [SCRIPTS, LUA_SCRIPTS],
        };
        let mut places = both.iter().flat_map(|paths| paths.map(|path| (paths[0], path)));
        let found = places.find(|(_, path)| files.contains(path));
        let (name, path) = found.ok_or(Error::Missing { file: both[0][0] })?;
        Ok((name, files.read(path)?.unwrap_or_default()))
    }

    /// What is wrong with files that the game would play all the same. The editor's own files are
    /// left out, since they matter only to whoever asks for them.
    pub fn warnings(&self) -> impl Iterator<Item = &Error> {
        self.info.damage.iter().chain(&self.damage)
    }

    /// The units and items placed in the editor. The game ignores these: the script makes them.
    pub fn placed_units(&self) -> Result<Vec<PlacedUnit>, Error> {
        optional(&*self.files, units::FILE, units::parse).map(Option::unwrap_or_default)
    }

    /// The regions drawn in the editor. The script makes its own rects of them.
    pub fn regions(&self) -> Result<Vec<Region>, Error> {
        optional(&*self.files, regions::FILE, regions::parse).map(Option::unwrap_or_default)
    }
}

fn read_strings(files: &dyn Files, file: &str) -> Result<TriggerStrings, Error> {
    Ok(TriggerStrings::parse(&records(files, file)?.map(decode_text).unwrap_or_default()))
}

/// The changes to objects in the files that start with `stem`.
fn read_changes(
    files: &dyn Files,
    stem: &str,
    budget: &mut Budget,
) -> Result<Vec<ObjectChanges>, Error> {
    let mut changes = Vec::new();
    for kind in Kind::ALL {
        // Since patch 1.33 the editor keeps the fields about looks in a second file.
        for part in ["", "Skin"] {
            let file = format!("{stem}{part}.{}", kind.extension());
            let parse = |bytes: &[u8]| {
                budget.spend(&file, bytes)?;
                changes::parse(&file, kind, bytes)
            };
            changes.extend(optional(files, &file, parse)?.unwrap_or_default());
        }
    }
    Ok(changes)
}

fn records(files: &dyn Files, file: &str) -> Result<Option<Vec<u8>>, Error> {
    match files.read(file)? {
        Some(bytes) if bytes.len() > MAX_RECORDS_SIZE => {
            let limit = MAX_RECORDS_SIZE >> 20;
            Err(Error::malformed(file, format!("it is over the limit of {limit} MiB")))
        }
        found => Ok(found),
    }
}

fn required(files: &dyn Files, file: &'static str) -> Result<Vec<u8>, Error> {
    records(files, file)?.ok_or(Error::Missing { file })
}

/// An empty file counts as none.
fn optional<T>(
    files: &dyn Files,
    file: &str,
    parse: impl FnOnce(&[u8]) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    records(files, file)?.filter(|bytes| !bytes.is_empty()).map(|bytes| parse(&bytes)).transpose()
}
