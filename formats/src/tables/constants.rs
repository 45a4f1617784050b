//! The gameplay constants: a map's over its campaign's, the game's Misc files and the defaults.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{DataSet, Tables, Value};
use crate::Map;
use crate::text::profile::{Profile, Text};

/// Values by section and key, both in lower case.
type Entries = FxHashMap<(Vec<u8>, Vec<u8>), Vec<u8>>;

/// The gameplay constants as one map sees them. Names ignore letter case.
#[derive(Clone, Debug, Default)]
pub struct Constants {
    stock: Arc<Entries>,
    map: Entries,
}

impl Constants {
    /// Lays the constants of `map`, if there is one, over those of `tables`.
    pub fn new(tables: &Tables, map: Option<&Map>) -> Self {
        let files = map.into_iter().flat_map(|map| [&map.constants, &map.campaign.constants]);
        let files = files.flatten().cloned().map(Text::from).collect();
        Self { stock: tables.constants.stock.clone(), map: entries(files, tables.set) }
    }

    pub(super) fn stock(files: Vec<Text>, set: DataSet) -> Self {
        Self { stock: Arc::new(entries(files, set)), map: Entries::default() }
    }

    /// A constant of the section `[Misc]`, which has all that bear on play.
    pub fn get(&self, key: &str) -> Option<Value<'_>> {
        self.get_in("Misc", key)
    }

    /// A constant of any section, such as `[CameraMargins]`.
    pub fn get_in(&self, section: &str, key: &str) -> Option<Value<'_>> {
        let name = (section.as_bytes().to_ascii_lowercase(), key.as_bytes().to_ascii_lowercase());
        Value::line(self.map.get(&name).or_else(|| self.stock.get(&name))?)
    }

    /// [`Value::int`] of [`Constants::get`].
    pub fn int(&self, key: &str) -> Option<i32> {
        self.get(key)?.int()
    }

    /// [`Value::real`] of [`Constants::get`].
    pub fn real(&self, key: &str) -> Option<f32> {
        self.get(key)?.real()
    }

    /// [`Value::flag`] of [`Constants::get`].
    pub fn flag(&self, key: &str) -> bool {
        self.get(key).is_some_and(Value::flag)
    }

    /// [`Value::list`] of [`Constants::get`].
    pub fn list(&self, key: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.get(key).into_iter().flat_map(Value::list)
    }

    /// [`Value::ints`] of [`Constants::get`].
    pub fn ints(&self, key: &str) -> impl Iterator<Item = i32> + use<'_> {
        self.get(key).into_iter().flat_map(Value::ints)
    }

    /// [`Value::reals`] of [`Constants::get`].
    pub fn reals(&self, key: &str) -> impl Iterator<Item = f32> + use<'_> {
        self.get(key).into_iter().flat_map(Value::reals)
    }
}

fn entries(files: Vec<Text>, set: DataSet) -> Entries {
    let mut entries = Entries::default();
    for (name, section) in Profile::new(files, set).sections() {
        for (key, value) in section.entries() {
            let name = (name.to_ascii_lowercase(), key.to_ascii_lowercase());
            entries.entry(name).or_insert_with(|| value.to_vec());
        }
    }
    entries
}
