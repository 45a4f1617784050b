//! `war3map.w3e`: the ground, as a grid of the corners of its 128 by 128 tiles.

use crate::Rawcode;
use crate::reader::{Reader, Result};

pub(super) const FILE: &str = "war3map.w3e";

/// The stored height of level ground. Heights are stored in quarters of a world unit.
const ZERO_HEIGHT: f32 = 8192.0;

/// The ground at one corner of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corner {
    /// The ground's height in world units, cliffs included.
    pub height: f32,
    /// The height of the water's surface in world units. It matters only where `water` is set.
    pub water_height: f32,
    /// The cliff level, which is 2 on a new map.
    pub cliff_level: u8,
    /// The index of the ground's texture in [`Terrain::ground_tiles`].
    pub tile: u8,
    /// Which variation of the texture.
    pub variation: u8,
    /// The index of the cliff's texture in [`Terrain::cliff_tiles`].
    pub cliff_tile: u8,
    /// Part of a ramp between cliff levels.
    pub ramp: bool,
    /// Blighted from the start.
    pub blight: bool,
    /// Under water, if the water is higher than the ground.
    pub water: bool,
    /// Painted as boundary: black, and closed to all.
    pub boundary: bool,
    /// In the unplayable margin of the map.
    pub edge: bool,
}

/// The ground of a map.
#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    /// The tileset's letter: `L` for Lordaeron Summer.
    pub tileset: u8,
    /// The ground textures in use.
    pub ground_tiles: Vec<Rawcode>,
    /// The cliff textures in use.
    pub cliff_tiles: Vec<Rawcode>,
    /// Corners from west to east: one more than tiles.
    pub width: u32,
    /// Corners from south to north.
    pub height: u32,
    /// Where the south-west corner is in the world.
    pub origin: [f32; 2],
    /// Row by row from the south-west.
    pub corners: Vec<Corner>,
}

impl Terrain {
    /// The side of a tile in world units, and the height of a cliff.
    pub const TILE_SIZE: f32 = 128.0;
    /// The most tiles on a side. The editor allows 480.
    pub const MAX_TILES: u32 = 1024;
    /// How far water lies below its stored height. This is the `height` of `Water.slk` for most
    /// tilesets, taken for all of them.
    const WATER_OFFSET: f32 = 0.7 * Self::TILE_SIZE;

    /// Reads the file.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader::new(FILE, bytes);
        reader.magic(b"W3E!")?;
        let (version, tileset) = (reader.u32()?, reader.u8()?);
        reader.skip(4)?; // whether the tileset is a custom one
        let (ground_tiles, cliff_tiles) =
            (reader.list(Reader::rawcode)?, reader.list(Reader::rawcode)?);
        let (width, height) = (reader.u32()?, reader.u32()?);
        if ![width, height].iter().all(|side| (2..=Self::MAX_TILES + 1).contains(side)) {
            let limit = Self::MAX_TILES;
            return Err(reader.error(format_args!(
                "{width} by {height} corners; a side must have 1 to {limit} tiles"
            )));
        }
        let origin = reader.reals()?;
        let size = if version == 12 { 8 } else { 7 };
        let records = reader.take((width * height) as usize * size)?;
        let corners = records.chunks_exact(size).map(corner).collect();
        Ok(Self { tileset, ground_tiles, cliff_tiles, width, height, origin, corners })
    }

    /// A level square of dirt, `tiles` on a side, around the world's origin.
    pub fn flat(tiles: u32) -> Self {
        let side = tiles.clamp(1, Self::MAX_TILES) + 1;
        Self {
            tileset: b'L',
            ground_tiles: vec![Rawcode::new(b"Ldrt")],
            cliff_tiles: Vec::new(),
            width: side,
            height: side,
            origin: [(side - 1) as f32 * Self::TILE_SIZE / -2.0; 2],
            corners: vec![Corner { cliff_level: 2, ..Corner::default() }; (side * side) as usize],
        }
    }

    /// The corner in column `x` and row `y`.
    pub fn corner(&self, x: u32, y: u32) -> Option<&Corner> {
        (x < self.width && y < self.height).then(|| &self.corners[(y * self.width + x) as usize])
    }
}

fn corner(record: &[u8]) -> Corner {
    let word = |at: usize| u16::from_le_bytes([record[at], record[at + 1]]);
    let (ground, water) = (word(0) as i16, word(2));
    // Version 12 has a byte more, and widens the texture's index from four bits to six.
    let (bits, index_bits) = if record.len() == 8 { (word(4), 6) } else { (record[4].into(), 4) };
    let flag = |bit: u16| bits >> (index_bits + bit) & 1 != 0;
    let [variation, cliff] = word(record.len() - 2).to_le_bytes();
    let cliff_level = cliff & 0x0F;
    Corner {
        height: (f32::from(ground) - ZERO_HEIGHT) / 4.0
            + (f32::from(cliff_level) - 2.0) * Terrain::TILE_SIZE,
        water_height: (f32::from(water & 0x3FFF) - ZERO_HEIGHT) / 4.0 - Terrain::WATER_OFFSET,
        cliff_level,
        tile: (bits & ((1 << index_bits) - 1)) as u8,
        variation: variation & 0x1F,
        cliff_tile: cliff >> 4,
        ramp: flag(0),
        blight: flag(1),
        water: flag(2),
        boundary: flag(3),
        edge: water & 0x4000 != 0,
    }
}
