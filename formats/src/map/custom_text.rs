//! `war3map.wct`: the map's custom script, and each trigger that was converted to custom text.

use super::{optional, triggers};
use crate::reader::Reader;
use crate::{Error, Files};

/// The name of the file.
pub const CUSTOM_TEXT_FILE: &str = "war3map.wct";

/// Editors from patch 1.31 on write this before the version, and no count of triggers.
const UNCOUNTED: u32 = 0x8000_0004;

/// A script that a map's author typed, before the editor compiled it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TriggerSource {
    /// Its place in the editor's list, from 1. The custom script of the whole map has 0.
    pub number: usize,
    /// The name of its trigger, unless it is the map's or `war3map.wtg` cannot be read.
    pub trigger: Option<String>,
    /// Whether the editor puts it in the map's script, as far as is known.
    pub is_enabled: bool,
    /// What was typed.
    pub text: Vec<u8>,
}

/// The map's custom script and its text triggers, in order, apart from those that are blank.
pub fn map_sources(files: &dyn Files) -> Result<Vec<TriggerSource>, Error> {
    let texts = optional(files, CUSTOM_TEXT_FILE, parse)?.unwrap_or_default();
    let listed = optional(files, triggers::FILE, triggers::parse).ok().flatten();
    let listed = listed.filter(|listed| listed.len() + 1 == texts.len()).unwrap_or_default();
    let source = |(number, text): (usize, Vec<u8>)| {
        let listed = number.checked_sub(1).and_then(|index| listed.get(index));
        let is_enabled = listed.is_none_or(|it| it.is_enabled);
        TriggerSource { number, trigger: listed.map(|it| it.name.clone()), is_enabled, text }
    };
    let written = texts.into_iter().enumerate().filter(|(_, text)| !text.trim_ascii().is_empty());
    Ok(written.map(source).collect())
}

/// The map's custom script, and then a text for each trigger. That of a GUI trigger is empty.
fn parse(bytes: &[u8]) -> Result<Vec<Vec<u8>>, Error> {
    let mut reader = Reader::new(CUSTOM_TEXT_FILE, bytes);
    let first = reader.u32()?;
    let mut texts = match if first == UNCOUNTED { reader.u32()? } else { first } {
        0 => vec![Vec::new()],
        1 => vec![reader.string().and_then(|_comment| text(&mut reader))?],
        version => return Err(reader.error(format_args!("version {version} is unknown"))),
    };
    if first != UNCOUNTED {
        texts.extend(reader.list(text)?);
    }
    while first == UNCOUNTED && reader.peek().is_some() {
        texts.push(text(&mut reader)?);
    }
    Ok(texts)
}

fn text(reader: &mut Reader<'_>) -> Result<Vec<u8>, Error> {
    let length = reader.u32()?;
    let text = reader.take(length as usize)?;
    Ok(text.strip_suffix(b"\0").unwrap_or(text).to_vec())
}
