//! A campaign: the list of its maps in `war3campaign.w3f`, and the data that they share.
//!
//! A map is an archive among the campaign's files. While it plays, those lie below its own.

use std::collections::BTreeSet;

use super::changes::ObjectChanges;
use super::{TriggerStrings, info, read_changes, read_strings, required};
use crate::files::Budget;
use crate::reader::Reader;
use crate::{Error, Files};

const INFO: &str = "war3campaign.w3f";
pub(crate) const STRINGS: &str = "war3campaign.wts";
const CONSTANTS: &str = "war3campaignMisc.txt";

/// Whether these are the files of a campaign, and not of one of its maps.
pub fn is_campaign(files: &dyn Files) -> bool {
    files.contains(INFO) && !files.contains(info::FILE)
}

/// The names of a campaign's maps: those on its screen in that order, and then the others.
pub fn campaign_maps(files: &dyn Files) -> Result<Vec<String>, Error> {
    let bytes = required(files, INFO)?;
    let reader = &mut Reader::new(INFO, &bytes);
    let version = reader.u32()?;
    if !(1..=3).contains(&version) {
        return Err(reader.error(format_args!("format version {version} is unknown")));
    }
    // Its counts of saves and its editor, and its texts; its flags and background; its sound.
    for (size, strings) in [(8, 4), (8, 2), (4, 1)] {
        reader.skip(size)?;
        reader.skip_strings(strings)?;
    }
    // Its fog and its cursor. Version 2 adds the background's art, and version 3 more of the fog.
    reader.skip([24, 28, 52][version as usize - 1])?;
    let mut names = reader.list(|button| {
        button.skip(4)?;
        button.skip_strings(2)?;
        button.string()
    })?;
    names.extend(reader.list(|map| map.skip_strings(1).and_then(|()| map.string()))?);
    // A button may play a film, or lead nowhere.
    let mut seen = BTreeSet::new();
    names.retain(|name| {
        let name = name.to_ascii_lowercase();
        (name.ends_with(b".w3x") || name.ends_with(b".w3m")) && seen.insert(name)
    });
    Ok(names.into_iter().map(|name| String::from_utf8_lossy(name).into_owned()).collect())
}

/// What a campaign gives each of its maps.
#[derive(Clone, Default)]
pub(crate) struct Shared {
    pub(crate) changes: Vec<ObjectChanges>,
    /// The texts that `changes` name. Their numbers have nothing to do with the map's.
    pub(crate) strings: TriggerStrings,
    pub(crate) constants: Option<Vec<u8>>,
}

impl Shared {
    /// `files` are those of a map over its campaign's, and `own` are that map's changes.
    pub(super) fn read(
        files: &dyn Files,
        own: &[ObjectChanges],
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        if !files.contains(INFO) {
            return Ok(Self::default());
        }
        let mut changes = read_changes(files, "war3campaign", budget)?;
        // A map that was made before it joined the campaign may use an id for something else.
        let made = own.iter().filter(|it| it.base != it.id);
        let made = rustc_hash::FxHashMap::from_iter(made.map(|it| ((it.kind, it.id), it.base)));
        changes.retain(|it| made.get(&(it.kind, it.id)).is_none_or(|&base| base == it.base));
        let constants = files.read(CONSTANTS)?;
        budget.spend(CONSTANTS, constants.as_deref().unwrap_or_default())?;
        Ok(Self { changes, strings: read_strings(files, STRINGS)?, constants })
    }
}
