//! One object, read by column name.
//!
//! A row is a view, and each read is a few hash look-ups and a conversion. Code that reads a value
//! often keeps it in a typed record of its own.

use super::edited::{Edit, Edited};
use super::metadata::{Place, is_requirement, levelled_key};
use super::stock::Stock;
use super::{Field, Value};
use crate::Rawcode;

/// No table has columns for more levels than this.
const MAX_STOCK_LEVEL: u32 = 10;

/// An object's table columns, profile keys and the map's changes to them, as one record.
///
/// Names are those of the expansion's tables, in any letter case. The `name` column of
/// `UnitUI.slk` is called `scriptname`, as it is for items, so `Name` is always the one shown.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub(super) id: Rawcode,
    pub(super) stock: &'a Stock,
    pub(super) edited: Option<&'a Edited>,
}

impl<'a> Row<'a> {
    /// The object's id.
    pub fn id(self) -> Rawcode {
        self.id
    }

    /// The stock object that this one copies, or its own id. A copy starts from the stock values,
    /// not from the map's changes to them (MirrorImaged).
    pub fn base(self) -> Rawcode {
        self.edited.map_or(self.id, |edited| edited.base)
    }

    /// Whether the map's object data sets `name`, or its first level.
    pub fn is_edited(self, name: &str) -> bool {
        let name = name.to_ascii_lowercase();
        let keys = [levelled_key(&name, 1), name];
        keys.iter().any(|key| self.edit(key).is_some())
    }

    /// The value called `name`, unless it is missing, blank, `-` or `_`.
    pub fn get(self, name: &str) -> Option<Value<'a>> {
        self.lookup(&name.to_ascii_lowercase())
    }

    /// The value of `name` at a level, counted from one, however the tables keep it: in columns
    /// (`DataA1`, `DataA2`), in keys (`Requires`, `Requires1`), or in the parts of one key (`Tip`).
    ///
    /// A level past the table's columns that the map does not set has the stock value of the last
    /// column. The editor shows it so, and leaves such values out of the map.
    pub fn at(self, name: &str, level: u32) -> Option<Value<'a>> {
        let (name, level) = (name.to_ascii_lowercase(), level.max(1));
        let key = levelled_key(&name, level);
        if is_requirement(&name) || self.edit(&key).is_some() {
            return self.lookup(&key);
        }
        let mut columns =
            (1..=level.min(MAX_STOCK_LEVEL)).rev().map(|level| levelled_key(&name, level));
        match columns.find(|column| self.stock.has_column(self.base(), column)) {
            Some(column) => self.stock.get(self.base(), &column),
            None => self.lookup(&key).or_else(|| self.lookup(&name)?.part(level - 1)),
        }
    }

    /// The value of a field id such as `'uhpm'`. A field that has no levels ignores `level`.
    pub fn field(self, id: Rawcode, level: u32) -> Option<Value<'a>> {
        let Some(field) = self.stock.metadata.get(id) else {
            return self.lookup(&Field::unknown(id, level > 1).place(level).key);
        };
        match field.place(level) {
            Place { key, part: Some(part) } => self.lookup(&key)?.part(part),
            Place { .. } if field.levelled => self.at(&field.name, level),
            Place { key, .. } => self.lookup(&key),
        }
    }

    /// [`Row::word`] for a pass over a whole table, which leaves the map's other changes unread.
    pub(crate) fn sole_word(self, name: &str) -> Option<&'a str> {
        let name = name.to_ascii_lowercase();
        let edited = self.edited.filter(|edited| edited.touches(self.stock, &name));
        Self { id: self.base(), edited, ..self }.lookup(&name)?.word()
    }

    fn edit(self, key: &str) -> Option<&'a Edit> {
        self.edited?.edits(self.stock).get(key)
    }

    fn lookup(self, key: &str) -> Option<Value<'a>> {
        let value = match self.edit(key) {
            Some(edit) => edit.value(),
            None => self.stock.get(self.base(), key),
        };
        value.map(|value| self.stock.editor_strings.resolve(value))
    }

    /// [`Value::text`] of [`Row::get`].
    pub fn text(self, name: &str) -> Option<&'a [u8]> {
        self.get(name).map(Value::text)
    }

    /// [`Value::word`] of [`Row::get`].
    pub fn word(self, name: &str) -> Option<&'a str> {
        self.get(name)?.word()
    }

    /// [`Value::int`] of [`Row::get`].
    pub fn int(self, name: &str) -> Option<i32> {
        self.get(name)?.int()
    }

    /// [`Value::real`] of [`Row::get`].
    pub fn real(self, name: &str) -> Option<f32> {
        self.get(name)?.real()
    }

    /// A number of a column that some tables lack, where it is `absent`. In a table that has the
    /// column, a cell that is blank or left out is 0, as optimisers rely on.
    pub fn real_or(self, name: &str, absent: f32) -> f32 {
        let is_blank = || self.stock.speaks_of(self.base(), &name.to_ascii_lowercase());
        self.real(name).unwrap_or_else(|| if is_blank() { 0.0 } else { absent })
    }

    /// Whether the table in use has a column. A map's own may be older than the column.
    pub fn has_column(self, name: &str) -> bool {
        self.stock.has_column(self.base(), &name.to_ascii_lowercase())
    }

    /// [`Row::real_or`] without its fraction.
    pub fn int_or(self, name: &str, absent: i32) -> i32 {
        self.real_or(name, absent as f32) as i32
    }

    /// [`Value::flag`] of [`Row::get`].
    pub fn flag(self, name: &str) -> bool {
        self.get(name).is_some_and(Value::flag)
    }

    /// [`Value::rawcode`] of [`Row::get`].
    pub fn rawcode(self, name: &str) -> Option<Rawcode> {
        self.get(name)?.rawcode()
    }

    /// [`Value::list`] of [`Row::get`].
    pub fn list(self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.get(name).into_iter().flat_map(Value::list)
    }

    /// [`Value::rawcodes`] of [`Row::get`].
    pub fn rawcodes(self, name: &str) -> impl Iterator<Item = Rawcode> + use<'a> {
        self.get(name).into_iter().flat_map(Value::rawcodes)
    }

    /// [`Value::ints`] of [`Row::get`].
    pub fn ints(self, name: &str) -> impl Iterator<Item = i32> + use<'a> {
        self.get(name).into_iter().flat_map(Value::ints)
    }

    /// [`Value::text`] of [`Row::at`].
    pub fn text_at(self, name: &str, level: u32) -> Option<&'a [u8]> {
        self.at(name, level).map(Value::text)
    }

    /// [`Value::word`] of [`Row::at`].
    pub fn word_at(self, name: &str, level: u32) -> Option<&'a str> {
        self.at(name, level)?.word()
    }

    /// [`Value::int`] of [`Row::at`].
    pub fn int_at(self, name: &str, level: u32) -> Option<i32> {
        self.at(name, level)?.int()
    }

    /// [`Value::real`] of [`Row::at`].
    pub fn real_at(self, name: &str, level: u32) -> Option<f32> {
        self.at(name, level)?.real()
    }

    /// [`Value::list`] of [`Row::at`].
    pub fn list_at(self, name: &str, level: u32) -> impl Iterator<Item = &'a str> + use<'a> {
        self.at(name, level).into_iter().flat_map(Value::list)
    }

    /// [`Value::rawcodes`] of [`Row::at`].
    pub fn rawcodes_at(self, name: &str, level: u32) -> impl Iterator<Item = Rawcode> + use<'a> {
        self.at(name, level).into_iter().flat_map(Value::rawcodes)
    }
}

impl std::fmt::Debug for Row<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Row").field("id", &self.id).field("base", &self.base()).finish()
    }
}
