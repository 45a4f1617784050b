//! What a map has changed of an object, whether by object data or by tables of its own.

use std::collections::BTreeMap;

use super::{Row, Value};
use crate::Rawcode;

/// A field whose value is the map's.
#[derive(Clone, Copy, Debug)]
pub struct ChangedField<'a> {
    /// Its column or key, in lower case.
    pub name: &'a str,
    /// The map's value.
    pub value: Option<Value<'a>>,
    /// The game's value, for the object's [origin](Row::origin).
    pub was: Option<Value<'a>>,
}

impl<'a> Row<'a> {
    /// The standard object that this one was made from, as far as the map tells. An optimiser turns
    /// each copy into a row of its own, where only an ability keeps a sign of it: its `code`.
    pub fn origin(self) -> Rawcode {
        let hidden = &self.stock.replaced;
        let is_new = hidden.sheets().any(|it| !it.ids().is_empty()) && !hidden.had_row(self.base());
        self.rawcode("code").filter(|_| is_new).unwrap_or(self.base())
    }

    /// The fields that the map's object data sets, and the cells in which its own tables differ from
    /// the game's, by name. An optimiser drops cells that do not matter, so a blank one is no change.
    pub fn changes(self) -> Vec<ChangedField<'a>> {
        let (mut changes, origin) = (BTreeMap::new(), self.origin());
        for sheet in self.stock.replaced.sheets().filter(|sheet| sheet.has_row(origin)) {
            for name in sheet.column_names() {
                let was = sheet.column(name).and_then(|it| Value::whole(sheet.cell(origin, it)?));
                let is_id = |it: Value<'_>| it.text() == self.id.bytes();
                let value = self.get(name).filter(|&it| !is_id(it) && !is_same(it, was));
                changes.extend(value.map(|_| (name, ChangedField { name, value, was })));
            }
        }
        let base = Self { id: self.base(), edited: None, ..self };
        let edited = self.edited.into_iter().flat_map(|edited| edited.edits(self.stock).keys());
        changes.extend(
            edited.map(String::as_str).map(|name| {
                (name, ChangedField { name, value: self.get(name), was: base.get(name) })
            }),
        );
        changes.into_values().collect()
    }
}

/// Whether two cells read the same, however their numbers are written.
fn is_same(value: Value<'_>, other: Option<Value<'_>>) -> bool {
    let number = |it: Value<'_>| it.word()?.parse::<f32>().ok();
    match (number(value), other) {
        (Some(own), _) => Some(own) == other.map_or(Some(0.0), number),
        (None, other) => other.is_some_and(|it| it.text().eq_ignore_ascii_case(value.text())),
    }
}
