//! `war3map.wct`: the map's custom script, and each trigger that was converted to custom text.

use crate::Error;
use crate::reader::Reader;

/// The name of the file.
pub const CUSTOM_TEXT_FILE: &str = "war3map.wct";

/// Editors from patch 1.31 on write this before the version, and no count of triggers.
const UNCOUNTED: u32 = 0x8000_0004;

/// The scripts that a map's author typed, before the editor compiled them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CustomText {
    /// The custom script of the whole map.
    pub header: Vec<u8>,
    /// One for each trigger, in the editor's order. That of a GUI trigger is empty.
    pub triggers: Vec<Vec<u8>>,
}

impl CustomText {
    /// Reads the file.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = Reader::new(CUSTOM_TEXT_FILE, bytes);
        let first = reader.u32()?;
        let version = if first == UNCOUNTED { reader.u32()? } else { first };
        let mut found = Self::default();
        match version {
            0 => {}
            1 => found.header = reader.string().and_then(|_comment| text(&mut reader))?,
            _ => return Err(reader.error(format_args!("version {version} is unknown"))),
        }
        if first != UNCOUNTED {
            found.triggers = reader.list(text)?;
        }
        while first == UNCOUNTED && reader.peek().is_some() {
            found.triggers.push(text(&mut reader)?);
        }
        Ok(found)
    }
}

fn text(reader: &mut Reader<'_>) -> Result<Vec<u8>, Error> {
    let length = reader.u32()?;
    let text = reader.take(length as usize)?;
    Ok(text.strip_suffix(b"\0").unwrap_or(text).to_vec())
}
