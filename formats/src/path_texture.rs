//! Footprints: the small TGA pictures that say which cells a building or a tree blocks.
//!
//! A pixel is one pathing cell. Red blocks walking, green flying and blue building.

use rustc_hash::FxHashMap;

use crate::reader::Reader;
use crate::{Error, Kind, Layers, Objects, Pathing, normal_path};

/// No footprint needs to be wider than the largest map.
const MAX_SIDE: u16 = 2048;
/// The most cells in all of a map's footprints.
const MAX_TOTAL_CELLS: usize = 1 << 26;
const TRUE_COLOR: u8 = 2;
const TRUE_COLOR_IN_RUNS: u8 = 10;
const RIGHT_TO_LEFT: u8 = 0x10;
const TOP_TO_BOTTOM: u8 = 0x20;

/// One footprint, unrotated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathTexture {
    /// Cells from left to right.
    pub width: u32,
    /// Cells from bottom to top.
    pub height: u32,
    /// Row by row from the picture's bottom left.
    pub cells: Vec<Pathing>,
}

impl PathTexture {
    /// Reads a true-colour TGA, plain or run-length encoded. `file` names it in errors.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = Reader::new(file, bytes);
        let (id_length, has_palette, kind) = (reader.u8()?, reader.u8()?, reader.u8()?);
        reader.skip(9)?;
        let (width, height, depth, order) =
            (reader.u16()?, reader.u16()?, reader.u8()?, reader.u8()?);
        if has_palette != 0 || !matches!((kind, depth), (TRUE_COLOR | TRUE_COLOR_IN_RUNS, 24 | 32))
        {
            return Err(Error::malformed(file, "not a 24-bit or 32-bit TGA picture"));
        }
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            let problem = format!("{width} by {height} cells; a side must be 1 to {MAX_SIDE}");
            return Err(Error::malformed(file, problem));
        }
        reader.skip(id_length.into())?;

        let count = usize::from(width) * usize::from(height);
        let pixel_size = usize::from(depth / 8);
        let mut cells = Vec::new();
        while cells.len() < count {
            let packet = if kind == TRUE_COLOR_IN_RUNS { reader.u8()? } else { 0 };
            let length = usize::from(packet & 0x7F) + 1;
            if packet & 0x80 != 0 {
                cells.extend(std::iter::repeat_n(cell(reader.take(pixel_size)?), length));
            } else {
                cells.extend(reader.take(pixel_size * length)?.chunks(pixel_size).map(cell));
            }
        }
        cells.truncate(count);
        if order & TOP_TO_BOTTOM != 0 {
            cells.reverse();
        }
        if (order & TOP_TO_BOTTOM != 0) != (order & RIGHT_TO_LEFT != 0) {
            cells.chunks_mut(width.into()).for_each(<[_]>::reverse);
        }
        Ok(Self { width: width.into(), height: height.into(), cells })
    }
}

/// A pixel is blue, green, red and perhaps alpha.
fn cell(pixel: &[u8]) -> Pathing {
    let channels = pixel.iter().zip([Pathing::NO_BUILD, Pathing::NO_FLY, Pathing::NO_WALK]);
    channels.filter(|&(&level, _)| level >= 0x80).map(|(_, flag)| flag).collect()
}

/// The footprints that a map's objects name, as far as the layers have them.
#[derive(Clone, Debug, Default)]
pub struct PathTextures {
    textures: FxHashMap<String, Option<PathTexture>>,
    /// Why some that are there could not be used. The map may never place them, so it still loads.
    pub warnings: Vec<Error>,
}

impl PathTextures {
    /// Reads every `pathTex` and `pathTexDeath` of `objects`.
    pub fn load(layers: Layers<'_>, objects: &Objects) -> Self {
        let (mut loaded, mut cells) = (Self::default(), 0);
        // The stock pack has none, and its tables need not be parsed to learn that.
        if layers.map.is_none() && layers.game.is_empty() {
            return loaded;
        }
        for path in Self::named_by(objects) {
            let read = || {
                if cells > MAX_TOTAL_CELLS {
                    let problem =
                        format!("footprints are over the limit of {MAX_TOTAL_CELLS} cells");
                    return Err(Error::malformed(path, problem));
                }
                let bytes = objects.data_set().read(layers, path)?;
                bytes.map(|bytes| PathTexture::parse(path, &bytes)).transpose()
            };
            if let std::collections::hash_map::Entry::Vacant(entry) =
                loaded.textures.entry(normal_path(path))
            {
                let texture = read().map_err(|error| loaded.warnings.push(error)).ok().flatten();
                cells += texture.as_ref().map_or(0, |texture| texture.cells.len());
                entry.insert(texture);
            }
        }
        loaded
    }

    /// The path of each footprint that `objects` name, as often as they do. Those of doodads
    /// are not needed, since the editor has drawn them into the map's pathing.
    pub fn named_by(objects: &Objects) -> impl Iterator<Item = &str> {
        let named = |kind, keys: &'static [&str]| {
            let rows = objects.table(kind).rows();
            rows.flat_map(move |row| keys.iter().filter_map(move |key| row.sole_word(key)))
        };
        let units = named(Kind::Unit, &["pathTex"]);
        let destructables = named(Kind::Destructable, &["pathTex", "pathTexDeath"]);
        units.chain(destructables)
    }

    /// The footprint of this name, as a table spells it: `PathTextures\4x4Default.tga`.
    pub fn get(&self, path: &str) -> Option<&PathTexture> {
        self.textures.get(&normal_path(path))?.as_ref()
    }
}
