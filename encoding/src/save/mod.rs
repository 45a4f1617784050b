//! The file of a saved game.
//!
//! The names of the state's fields and variants are in the file. A field may be added with
//! `#[serde(default)]`. Any other change takes a new format: a module beside `format_2.rs`, named in
//! the list of migrations below, and a fixture.

mod format_2;

use natives::{ScriptDigests, Snapshot};
use serde::{Deserialize, Serialize};
use sim::data::Digests;
use sim::geometry::Rect;

use crate::envelope::{Envelope, Unopened};

const ENVELOPE: Envelope = Envelope { kind: "save", migrations: &[format_2::migrate] };

/// The format that this release writes.
pub const FORMAT: u32 = ENVELOPE.format();

/// A game, and what tells whether it is loaded against the scripts and data that it was made with.
#[derive(Serialize, Deserialize)]
pub struct Content<'a> {
    /// The scripts that it depends on, in order.
    pub scripts: ScriptDigests,
    /// What was typed or loaded at a prompt, which no file need hold any longer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub additions: Vec<Addition>,
    /// Where it is from, if a script made it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
    /// The tables and the map's data files.
    #[serde(default)]
    pub data: Digests,
    /// The terrain's.
    pub bounds: Rect,
    /// The game itself.
    pub game: Snapshot<'a>,
}

/// What a save needs in order to be loaded by a game of another map, or with other tests.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    /// Its map's path in the folder of maps.
    pub map: String,
    /// The scripts that ran with the map's.
    pub with: Vec<Addition>,
}

/// A script that was added to the map's.
#[derive(Serialize, Deserialize)]
pub struct Addition {
    /// Its file's name, with no folder.
    pub name: String,
    /// All of it.
    #[serde(with = "serde_bytes")]
    pub text: Vec<u8>,
    /// Whether it was loaded, and not typed.
    pub is_file: bool,
    /// The files of vJASS that came before it in one translation.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub before: Vec<ScriptFile>,
    /// If it was translated from vJASS, what each import gave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub imported: Option<Vec<ScriptFile>>,
}

/// A file that an [`Addition`] needs.
#[derive(Default, Serialize, Deserialize)]
pub struct ScriptFile {
    /// Its name, with no folder.
    pub name: String,
    /// All of it.
    #[serde(with = "serde_bytes")]
    pub text: Vec<u8>,
}

/// The bytes of a save's file. The same game gives the same bytes.
pub fn encode(content: &Content<'_>) -> Vec<u8> {
    ENVELOPE.seal(content)
}

/// Reads the bytes of a file, of this format or an earlier one.
pub fn decode(bytes: &[u8]) -> Result<Content<'static>, Unopened> {
    ENVELOPE.open(bytes)
}

/// Fails for a file that is no save, is damaged or is too new. It is much quicker than [`decode`].
pub fn check(bytes: &[u8]) -> Result<(), Unopened> {
    ENVELOPE.unpack(bytes).map(drop)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use ciborium::Value;
    use flate2::read::GzDecoder;

    use super::*;

    fn tree(file: &[u8]) -> Value {
        let packed = file.splitn(2, |&byte| byte == b'\n').nth(1).unwrap();
        ciborium::from_reader(GzDecoder::new(packed)).unwrap()
    }

    /// The path to the first value of `old` that `new` does not have.
    fn first_lost(old: &Value, new: &Value) -> Option<String> {
        match (old, new) {
            (Value::Map(old), Value::Map(new)) => old.iter().find_map(|(key, inner)| {
                let kept = new.iter().find(|(other, _)| other == key);
                let lost = kept.map_or(Some(String::new()), |kept| first_lost(inner, &kept.1))?;
                Some(format!(".{}{lost}", key.as_text().unwrap_or("*")))
            }),
            (Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
                .iter()
                .zip(new)
                .find_map(|(old, new)| Some(format!(".*{}", first_lost(old, new)?))),
            _ => (old != new).then(String::new),
        }
    }

    /// A field that is renamed with no migration would be skipped, and get its default.
    #[test]
    fn no_value_of_any_fixture_is_lost() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures");
        for format in 1..=FORMAT {
            let file = std::fs::read(folder.join(format!("format_{format}_battle.save"))).unwrap();
            let mut migrated = tree(&file);
            ENVELOPE.migrations[format as usize - 1..].iter().for_each(|step| step(&mut migrated));
            let saved_again = tree(&encode(&decode(&file).unwrap()));
            assert_eq!(first_lost(&migrated, &saved_again), None, "format {format}");
        }
    }
}
