//! `war3map.wpm`: what the bare ground lets units do, in cells of 32 by 32.

use super::Terrain;
use crate::Error;
use crate::reader::{Reader, Result};

pub(super) const FILE: &str = "war3map.wpm";

bitflags::bitflags! {
    /// What is true of one cell. The bits are those of the file.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Pathing: u8 {
        /// Ground units cannot enter.
        const NO_WALK = 0x02;
        /// Flying units cannot enter.
        const NO_FLY = 0x04;
        /// Nothing can be built.
        const NO_BUILD = 0x08;
        /// Harvesting workers cannot enter.
        const NO_HARVEST = 0x10;
        /// Blighted.
        const BLIGHT = 0x20;
        /// Ships cannot enter: there is no water.
        const NO_FLOAT = 0x40;
        /// Amphibious units cannot enter.
        const NO_AMPHIBIOUS = 0x80;
    }
}

/// The pathing grid. Its bottom left is the terrain's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathMap {
    /// Cells from west to east.
    pub width: u32,
    /// Cells from south to north.
    pub height: u32,
    /// Row by row from the south-west.
    pub cells: Vec<Pathing>,
}

impl PathMap {
    const CELLS_PER_TILE: u32 = 4;

    /// Reads the file.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::new(FILE, bytes);
        reader.magic(b"MP3W")?;
        reader.skip(4)?; // the version
        let (width, height) = (reader.u32()?, reader.u32()?);
        let limit = Terrain::MAX_TILES * Self::CELLS_PER_TILE;
        if width > limit || height > limit {
            return Err(reader.error(format_args!(
                "{width} by {height} cells is over the limit of {limit} a side"
            )));
        }
        let cells = reader.take((width * height) as usize)?;
        Ok(Self {
            width,
            height,
            cells: cells.iter().copied().map(Pathing::from_bits_retain).collect(),
        })
    }

    /// Dry, open ground under all of `terrain`.
    pub fn open(terrain: &Terrain) -> Self {
        let [width, height] = Self::size_under(terrain);
        Self { width, height, cells: vec![Pathing::NO_FLOAT; width as usize * height as usize] }
    }

    fn size_under(terrain: &Terrain) -> [u32; 2] {
        [terrain.width, terrain.height].map(|side| side.saturating_sub(1) * Self::CELLS_PER_TILE)
    }

    /// What to say if it was made for a terrain of another size.
    pub(super) fn misfit(&self, terrain: &Terrain) -> Option<Error> {
        let ([width, height], own) = (Self::size_under(terrain), [self.width, self.height]);
        (own != [width, height]).then(|| {
            let [across, up] = own;
            let problem = format!(
                "it has {across} by {up} cells, and the terrain {width} by {height}; \
                 save the map in the editor again"
            );
            Error::malformed(FILE, problem)
        })
    }

    /// The cell in column `x` and row `y`.
    pub fn cell(&self, x: u32, y: u32) -> Option<Pathing> {
        (x < self.width && y < self.height).then(|| self.cells[(y * self.width + x) as usize])
    }
}
