//! The entries of hashtables and game caches.

use std::collections::BTreeMap;

use jass_parser::hir::Type;
use jass_parser::{Token, string_hash, string_hash_of_letters, tokens};

use super::{Field, Inspector, describe_real};
use crate::api::hashtables::{Hashtable, Slot};
use crate::api::storage::GameCache;
use crate::diagnostics::names::{literal, quoted};
use crate::runtime::handles::Handle;

impl Inspector<'_> {
    /// A field for each parent key, and under it one for each value.
    pub(super) fn hashtable_fields(&self, table: &Hashtable) -> Vec<Field> {
        let hashed = self.hashed_strings();
        let key = |key: i32| match hashed.get(&key) {
            Some(text) => format!("[StringHash({})]", quoted(text)),
            None => format!("[{}]", literal(self.world.data(), key)),
        };
        let value = |&(_, child, slot, cell): &(i32, i32, Slot, u32)| match slot {
            Slot::Integer => self.integer_field(&key(child), cell as i32),
            Slot::Real => self.value_field(&key(child), Type::Real, cell),
            Slot::Boolean => self.value_field(&key(child), Type::Boolean, cell),
            Slot::String => self.value_field(&key(child), Type::String, cell),
            Slot::Handle => (self.handle_field(&key(child), Handle::from_id(cell)))
                .unwrap_or_else(|| Field::new(key(child), format!("<handle #{}>", cell as i32))),
        };
        let entries = table.entries();
        let rows = entries.chunk_by(|a, b| a.0 == b.0);
        rows.map(|row| self.key_field(&key(row[0].0), Some(row[0].0)).with(row.iter().map(value)))
            .collect()
    }

    /// A field for each mission key, and under it one for each value.
    pub(super) fn cache_fields(&self, cache: GameCache) -> Option<Vec<Field>> {
        let missions = self.runtime.state.caches.missions(cache)?.iter();
        let fields = missions.filter(|(_, keys)| !keys.is_empty()).map(|(mission, keys)| {
            let values = keys.iter().flat_map(|(key, stored)| {
                let key = quoted(key);
                [
                    stored.integer.map(|it| self.integer_field(&key, it)),
                    stored.real.map(|it| Field::new(&key, describe_real(it))),
                    stored.boolean.map(|it| Field::new(&key, it)),
                    stored.string.as_ref().map(|it| Field::new(&key, quoted(it))),
                    stored.unit.as_ref().map(|it| {
                        Field::new(&key, format!("<stored {}>", self.type_name(it.kind())))
                    }),
                ]
            });
            let number = str::from_utf8(mission).ok().and_then(|it| it.parse().ok());
            self.key_field(&quoted(mission), number).with(values.flatten())
        });
        Some(fields.collect())
    }

    /// A key, with the object whose id it is, if any has that.
    fn key_field(&self, name: &str, number: Option<i32>) -> Field {
        let object = number.and_then(|id| self.handle_field(name, Handle::from_id(id as u32)));
        object.unwrap_or_else(|| Field::new(name, ""))
    }

    /// The script's string literals by their `StringHash`, in old patches and in new.
    fn hashed_strings(&self) -> BTreeMap<i32, &[u8]> {
        let texts = self.script.own_files().map(|(_, source)| source.bytes());
        let literals = texts.flat_map(|text| {
            let strings = tokens(text).filter(|(token, _)| *token == Token::String);
            strings.map(move |(_, span)| &text[span.start as usize + 1..span.end as usize - 1])
        });
        let literals = literals.filter(|text| !text.is_empty());
        literals
            .flat_map(|text| [(string_hash(text), text), (string_hash_of_letters(text), text)])
            .collect()
    }
}
