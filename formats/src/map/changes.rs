//! A map's changes to the object tables: `war3map.w3u` and its six siblings.
//!
//! Each file has two lists, of stock objects that are changed and of new ones. Version 2 gives a
//! change to a doodad a variation, where an ability or an upgrade always had a level. Version 3
//! groups an object's changes into sets, of which the editor writes one.

use std::borrow::Cow;
use std::sync::Arc;

use crate::reader::{Reader, Result};
use crate::{Kind, Rawcode};

#[derive(Clone)]
pub(crate) struct ObjectChanges {
    pub(crate) kind: Kind,
    pub(crate) id: Rawcode,
    /// The stock object that it starts from: itself, unless it is new.
    pub(crate) base: Rawcode,
    pub(crate) changes: Arc<[Change]>,
}

#[derive(Clone)]
pub(crate) struct Change {
    pub(crate) field: Rawcode,
    /// From one, or zero for a field that has no levels.
    pub(crate) level: u32,
    /// Which of an ability's `Data` columns, from one.
    pub(crate) data_slot: u32,
    value: Stored,
}

#[derive(Clone)]
enum Stored {
    Integer(i32),
    Real(f32),
    Text(Box<[u8]>),
}

impl Change {
    /// Its value as a table would spell it. A real's shortest spelling reads back as the same bits.
    pub(crate) fn text(&self) -> Cow<'_, [u8]> {
        match &self.value {
            Stored::Integer(number) => number.to_string().into_bytes().into(),
            Stored::Real(number) => number.to_string().into_bytes().into(),
            Stored::Text(text) => Cow::Borrowed(text),
        }
    }
}

pub(super) fn parse(file: &str, kind: Kind, bytes: &[u8]) -> Result<Vec<ObjectChanges>> {
    let reader = &mut Reader::new(file, bytes);
    let version = reader.u32()?;
    if !(1..=3).contains(&version) {
        return Err(reader.error(format_args!("format version {version} is unknown")));
    }
    let mut objects = reader.list(|reader| object(reader, kind, version))?;
    if reader.peek().is_some() {
        objects.extend(reader.list(|reader| object(reader, kind, version))?);
    }
    Ok(objects)
}

fn object(reader: &mut Reader<'_>, kind: Kind, version: u32) -> Result<ObjectChanges> {
    let base = reader.rawcode()?;
    let id = reader.rawcode()?.some().unwrap_or(base);
    let has_levels =
        matches!((kind, version), (Kind::Ability | Kind::Upgrade, _) | (Kind::Doodad, 2..));
    let mut changes = Vec::new();
    for _ in 0..if version >= 3 { reader.u32()? } else { 1 } {
        if version >= 3 {
            reader.skip(4)?; // the set's flags
        }
        changes.extend(reader.list(|reader| change(reader, has_levels))?);
    }
    Ok(ObjectChanges { kind, id, base, changes: changes.into() })
}

fn change(reader: &mut Reader<'_>, has_levels: bool) -> Result<Change> {
    let (field, value_type) = (reader.rawcode()?, reader.u32()?);
    let (level, data_slot) = if has_levels { (reader.u32()?, reader.u32()?) } else { (0, 0) };
    let value = match value_type {
        0 => Stored::Integer(reader.i32()?),
        1 | 2 => Stored::Real(reader.f32()?),
        3 => Stored::Text(reader.string()?.into()),
        _ => {
            return Err(
                reader.error(format_args!("field {field} has the unknown type {value_type}"))
            );
        }
    };
    reader.skip(4)?; // the object's id again, or zero
    Ok(Change { field, level, data_slot, value })
}
