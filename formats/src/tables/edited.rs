//! An object that a map changed or made.
//!
//! A run reads few of a map's objects, so the changes to one are sorted out when it is first read.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::metadata::Place;
use super::stock::Stock;
use super::value::Parts;
use super::{Field, Value};
use crate::map::changes::{Change, ObjectChanges};
use crate::{Rawcode, TriggerStrings};

/// A value that a map set.
#[derive(Clone)]
pub(super) enum Edit {
    Whole(Arc<[u8]>),
    Parts(Parts),
}

impl Edit {
    pub(super) fn value(&self) -> Option<Value<'_>> {
        match self {
            Self::Whole(text) => Value::whole(text),
            Self::Parts(parts) => Value::of_parts(parts),
        }
    }
}

#[derive(Clone)]
pub(super) struct Edited {
    pub(super) base: Rawcode,
    /// Each file's changes with the texts that they name, the last to count last.
    changes: Vec<(Arc<[Change]>, TriggerStrings)>,
    edits: OnceLock<FxHashMap<String, Edit>>,
}

impl Edited {
    pub(super) fn new(base: Rawcode) -> Self {
        Self { base, changes: Vec::new(), edits: OnceLock::new() }
    }

    pub(super) fn add(&mut self, object: &ObjectChanges, strings: &TriggerStrings) {
        self.changes.push((Arc::clone(&object.changes), strings.clone()));
    }

    /// Whether any change is to the field with this name, in lower case.
    pub(super) fn touches(&self, stock: &Stock, name: &str) -> bool {
        let is_it = |it: &Change| stock.metadata.get(it.field).is_some_and(|it| it.name == name);
        self.changes.iter().any(|(changes, _)| changes.iter().any(is_it))
    }

    /// By key in lower case.
    pub(super) fn edits(&self, stock: &Stock) -> &FxHashMap<String, Edit> {
        self.edits.get_or_init(|| {
            let mut edits = FxHashMap::default();
            for (changes, strings) in &self.changes {
                for change in changes.iter() {
                    let Place { key, part } = place(stock, change);
                    let text = strings.share(&change.text());
                    let Some(part) = part else {
                        edits.insert(key, Edit::Whole(text));
                        continue;
                    };
                    let mut parts = match edits.remove(&key) {
                        Some(Edit::Parts(parts)) => parts,
                        Some(whole) => parts_of(whole.value()),
                        None => parts_of(stock.get(self.base, &key)),
                    };
                    parts.insert(part, text);
                    edits.insert(key, Edit::Parts(parts));
                }
            }
            edits
        })
    }
}

fn place(stock: &Stock, change: &Change) -> Place {
    match stock.metadata.get(change.field) {
        Some(field) => field.place(change.level),
        None => Field::data(change.data_slot)
            .unwrap_or_else(|| Field::unknown(change.field, change.level > 1))
            .place(change.level),
    }
}

fn parts_of(value: Option<Value<'_>>) -> Parts {
    value.into_iter().flat_map(Value::parts).map(|(at, part)| (at, part.into())).collect()
}
