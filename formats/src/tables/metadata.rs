//! The `*MetaData.slk` tables, which say where the value of each field id is kept.
//!
//! A map's changes and the `Blz*Field` natives name fields by ids such as `'uhpm'`; the tables
//! name them by column.

use rustc_hash::FxHashMap;

use super::Value;
use crate::Rawcode;
use crate::text::slk::Sheet;

/// Where the value of a field id is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The column or profile key, in lower case and without a level: `hp`, `dataa`.
    pub name: String,
    /// The editor's type for it: `int`, `unreal`, `bool`, `abilityList` and so on.
    pub value_type: String,
    /// Whether it has a value for each level.
    pub levelled: bool,
    /// Which part of a profile's value it is, at the first level.
    part: Option<u32>,
}

/// A column or profile key in lower case, and which part of its value.
pub(super) struct Place {
    pub(super) key: String,
    pub(super) part: Option<u32>,
}

impl Field {
    /// One of an ability's `Data` columns, counted from one.
    pub(super) fn data(slot: u32) -> Option<Self> {
        let letter = ('a'..='z').nth(slot.checked_sub(1)? as usize)?;
        Some(Self {
            name: format!("data{letter}"),
            value_type: String::new(),
            levelled: true,
            part: None,
        })
    }

    /// A field that no metadata describes. Its id stands in for its name.
    pub(super) fn unknown(id: Rawcode, levelled: bool) -> Self {
        Self {
            name: format!("{:#x}/", id.to_i32()),
            value_type: String::new(),
            levelled,
            part: None,
        }
    }

    /// Levels count from one; zero stands for the first too.
    pub(super) fn place(&self, level: u32) -> Place {
        let (key, part) = match self.part {
            part if !self.levelled => (self.name.clone(), part),
            Some(part) => (self.name.clone(), Some(part.saturating_add(level.max(1) - 1))),
            None => (levelled_key(&self.name, level), None),
        };
        Place { key, part }
    }
}

/// The column of `name`, in lower case, at a level: `cool1`, `cool2`. Requirements count from
/// nothing instead: `requires`, `requires1`.
pub(super) fn levelled_key(name: &str, level: u32) -> String {
    match (is_requirement(name), level.max(1)) {
        (true, 1) => name.to_owned(),
        (true, level) => format!("{name}{}", level - 1),
        (false, level) => format!("{name}{level}"),
    }
}

pub(super) fn is_requirement(name: &str) -> bool {
    matches!(name, "requires" | "requiresamount")
}

#[derive(Default)]
pub(super) struct Metadata(FxHashMap<Rawcode, Field>);

impl Metadata {
    /// Adds the fields that are not known yet.
    pub(super) fn add(&mut self, sheet: &Sheet) {
        let [name, home, index, repeat, data, value_type] =
            ["field", "slk", "index", "repeat", "data", "type"].map(|name| sheet.column(name));
        for &id in sheet.ids() {
            let cell = |column| Value::whole(sheet.cell(id, Option::as_ref(&column).copied()?)?);
            let word = |column| cell(column).and_then(Value::word).unwrap_or_default();
            let number = |column| u32::try_from(cell(column)?.int()?).ok();
            self.0.entry(id).or_insert_with(|| Field {
                name: number(data)
                    .and_then(Field::data)
                    .map_or_else(|| word(name).to_ascii_lowercase(), |data| data.name),
                value_type: word(value_type).to_owned(),
                levelled: number(repeat).is_some_and(|levels| levels > 0),
                part: number(index).filter(|_| word(home).eq_ignore_ascii_case("profile")),
            });
        }
    }

    pub(super) fn get(&self, id: Rawcode) -> Option<&Field> {
        self.0.get(&id)
    }
}
