//! `war3map.w3r`: the rectangles drawn in the editor.

use crate::Rawcode;
use crate::reader::{Reader, Result};

pub(super) const FILE: &str = "war3map.w3r";

/// A named rectangle.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    /// The number that a placed Way Gate names it by.
    pub number: u32,
    /// Its name in the editor.
    pub name: Vec<u8>,
    /// Its left, bottom, right and top.
    pub bounds: [f32; 4],
    /// The weather effect over it.
    pub weather: Option<Rawcode>,
}

pub(super) fn parse(bytes: &[u8]) -> Result<Vec<Region>> {
    let mut reader = Reader::new(FILE, bytes);
    let version = reader.u32()?;
    reader.list(|reader| {
        let region = Region {
            bounds: reader.reals()?,
            name: reader.string()?.to_vec(),
            number: reader.u32()?,
            weather: reader.rawcode()?.some(),
        };
        reader.skip_strings(1)?; // its sound
        reader.skip(if version >= 7 { 12 } else { 4 })?; // its colour; camera and minimap options
        Ok(region)
    })
}
