//! What the game's files say of one kind of object: its sheets, then its profiles, then the
//! built-in defaults. Every key here is in lower case.

use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::corrections::Corrected;
use super::loader::Unread;
use super::metadata::Metadata;
use super::replaced::Replaced;
use super::{DataSet, Lazy, Value};
use crate::Rawcode;
use crate::text::profile::Profile;
use crate::text::slk::Sheet;

pub(super) struct Stock {
    pub(super) sheets: Vec<Lazy<Sheet>>,
    pub(super) profiles: Arc<Profiles>,
    pub(super) corrected: Corrected,
    pub(super) replaced: Replaced,
    pub(super) defaults: Profile,
    pub(super) completions: Profile,
    pub(super) metadata: Arc<Lazy<Metadata>>,
    pub(super) editor_strings: Arc<EditorStrings>,
}

impl Stock {
    /// The Reign of Chaos sets have the expansion's units in `UnitData.slk` but in no other sheet.
    fn is_listed(&self, id: Rawcode) -> bool {
        !self.sheets.is_empty() && self.sheets.iter().take(2).all(|sheet| sheet.has_row(id))
    }

    pub(super) fn contains(&self, id: Rawcode) -> bool {
        self.is_listed(id)
            || self.defaults.section(&id.bytes()).is_some() && !self.replaced.had_row(id)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = Rawcode> {
        let listed = self.sheets.first().map(|sheet| sheet.ids()).unwrap_or_default();
        let defaults = self.defaults.names().filter_map(Rawcode::parse);
        listed
            .iter()
            .copied()
            .filter(|&id| self.is_listed(id))
            .chain(defaults.filter(|&id| !self.is_listed(id) && self.contains(id)))
    }

    /// Whether the object has a place for `key`, even a blank one.
    pub(super) fn has_column(&self, id: Rawcode, key: &str) -> bool {
        if self.is_listed(id) {
            self.sheets.iter().any(|sheet| sheet.column(key).is_some())
        } else {
            self.default(id, key).is_some()
        }
    }

    /// Whether the tables leave `key` blank or out for the object, if they give it no value.
    pub(super) fn speaks_of(&self, id: Rawcode, key: &str) -> bool {
        self.is_listed(id) && (self.has_column(id, key) || self.replaced.had_column(key))
    }

    /// An ability or buff whose profile lacks a key has that of its `code`: the item's Devotion
    /// Aura has no name of its own. Not so for requirements, as a creep's Bloodlust needs no
    /// research. The rule is inferred from the stock files.
    pub(super) fn get(&self, id: Rawcode, key: &str) -> Option<Value<'_>> {
        if let Some(value) = self.corrected.get(&self.sheets, id, key) {
            return value;
        }
        if let Some(cell) = self.cell(id, key) {
            return Value::whole(cell);
        }
        let inherited = || {
            let code = Rawcode::parse(self.cell(id, "code")?)?;
            self.line(code, key).filter(|_| !key.starts_with("requires"))
        };
        Value::line(self.line(id, key).or_else(inherited)?)
    }

    fn cell(&self, id: Rawcode, key: &str) -> Option<&[u8]> {
        self.sheets.iter().find_map(|sheet| sheet.cell(id, sheet.column(key)?))
    }

    fn line(&self, id: Rawcode, key: &str) -> Option<&[u8]> {
        let (Profiles { func, text, .. }, name) = (&*self.profiles, id.bytes());
        let in_func =
            || self.replaced.had_rules(id) || func.describes(&name) && self.profiles.func_uses(key);
        let spoken_for = || self.speaks_of(id, key) || self.is_listed(id) && in_func();
        (func.get(&name, key).or_else(|| text.get(&name, key)))
            .or_else(|| self.default(id, key).filter(|_| !spoken_for()))
    }

    fn default(&self, id: Rawcode, key: &str) -> Option<&[u8]> {
        [&self.defaults, &self.completions]
            .iter()
            .find_map(|all| all.section(&id.bytes())?.get(key))
    }
}

/// The profiles that several kinds share.
pub(super) struct Profiles {
    func: Lazy<Profile>,
    text: Lazy<Profile>,
    func_keys: OnceLock<FxHashSet<Vec<u8>>>,
}

impl Profiles {
    pub(super) fn new(func: Lazy<Profile>, text: Lazy<Profile>) -> Self {
        Self { func, text, func_keys: OnceLock::new() }
    }

    fn func_uses(&self, key: &str) -> bool {
        let keys = self.func_keys.get_or_init(|| {
            let entries = self.func.sections().flat_map(|(_, section)| section.entries());
            entries.map(|(key, _)| key.to_ascii_lowercase()).collect()
        });
        keys.contains(key.as_bytes())
    }
}

/// The texts behind names such as `WESTRING_DEST_SUMMER_TREE_WALL`. They are half a megabyte
/// that few runs need, so they are read when the first is asked for.
pub(super) struct EditorStrings {
    files: Vec<Unread>,
    texts: OnceLock<FxHashMap<Vec<u8>, Vec<u8>>>,
}

impl EditorStrings {
    pub(super) fn new(files: Vec<Unread>) -> Self {
        Self { files, texts: OnceLock::new() }
    }

    /// The text that `value` names, or else `value`.
    pub(super) fn resolve<'a>(&'a self, value: Value<'a>) -> Value<'a> {
        let name = value.text().trim_ascii();
        if !name.starts_with(b"WESTRING_") {
            return value;
        }
        let text = self.texts.get_or_init(|| self.parse()).get(&name.to_ascii_uppercase());
        text.and_then(|text| Value::whole(text)).unwrap_or(value)
    }

    fn parse(&self) -> FxHashMap<Vec<u8>, Vec<u8>> {
        let profile = Profile::new(self.files.iter().map(Unread::bytes), DataSet::default());
        let mut texts = FxHashMap::default();
        for (name, text) in profile.sections().flat_map(|(_, section)| section.entries()) {
            let text = match text.trim_ascii() {
                [b'"', inner @ .., b'"'] => inner,
                bare => bare,
            };
            texts.entry(name.to_ascii_uppercase()).or_insert_with(|| text.to_vec());
        }
        texts
    }
}
