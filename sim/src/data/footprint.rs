//! The cells that a building or a destructable blocks.
//!
//! A footprint is drawn for something that faces south, and turns with it by quarters. It is
//! game data: the grid only counts what was stamped, and whoever stamped it says so again to take
//! it away.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use formats::{PathTexture, PathTextures, Row};

use super::Flags;
use crate::core::geometry::{Angle, Point, Rect};
use crate::core::{CELL, Cell, CellRect, MAX_SIDE};

/// The contents of a path texture. Cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Footprint {
    width: u16,
    height: u16,
    /// Row by row from the south.
    cells: Arc<[Flags]>,
    /// What ranges are measured to, as few blocks: the solid cells, or all if none is solid.
    /// Each is given for every number of turns, from the south-west corner of the whole.
    core: Arc<[[Rect; 4]]>,
    approximate: bool,
}

impl Footprint {
    /// The footprint whose cell in column `x` and row `y`, from the south-west, is `flags(x, y)`.
    pub fn from_fn(width: u16, height: u16, flags: impl Fn(u16, u16) -> Flags) -> Self {
        let (width, height) = (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
        let whole = CellRect { min: Cell::default(), width, height };
        let cells: Arc<[Flags]> = whole.cells().map(|c| flags(c.x as u16, c.y as u16)).collect();
        let mut core = solid_blocks(&cells, width);
        if core.is_empty() {
            core.push(whole);
        }
        let turned = |block: CellRect, turns| {
            let ends = [block.min, block.end().offset(-1, -1)];
            let [a, b] = ends.map(|cell| turn(cell, width, height, turns).center());
            Rect::new(a, b).grown(CELL / 2.0)
        };
        let core = core.into_iter().map(|block| [0, 1, 2, 3].map(|turns| turned(block, turns)));
        Self { width, height, cells, core: core.collect(), approximate: false }
    }

    /// The footprint that a table calls `path`: the texture if the map or the game has it, else the
    /// built-in one. `None` must be reported: it does not mean that nothing is blocked.
    pub fn find(textures: &PathTextures, path: &str) -> Option<Self> {
        textures.get(path).map(Self::from_texture).or_else(|| Self::built_in(path))
    }

    /// The footprint that a column names: from its texture, else built in. One that is neither is
    /// added to `missing`, and a solid square of one tile stands in for it.
    pub(super) fn read(
        row: Row<'_>,
        column: &str,
        textures: &PathTextures,
        missing: &mut Vec<String>,
    ) -> Option<Self> {
        let name = row.word(column).filter(|name| !name.eq_ignore_ascii_case("none"))?;
        Some(Self::find(textures, name).unwrap_or_else(|| {
            missing.push(name.to_owned());
            Self::from_fn(4, 4, |_, _| Flags::SOLID | Flags::UNBUILDABLE)
        }))
    }

    /// The footprint that `texture` draws.
    pub fn from_texture(texture: &PathTexture) -> Self {
        let side = |cells: u32| u16::try_from(cells).unwrap_or(MAX_SIDE);
        Self::from_fn(side(texture.width), side(texture.height), |x, y| {
            let cell = texture.cells.get(usize::from(y) * texture.width as usize + usize::from(x));
            let flags = Flags::from_bits_retain(cell.map_or(0, |cell| cell.bits()));
            if flags.contains(Flags::UNWALKABLE) { flags | Flags::SOLID } else { flags }
        })
    }

    /// This footprint, marked as a guess.
    pub(super) fn guessed(self) -> Self {
        Self { approximate: true, ..self }
    }

    /// Whether it is a built-in guess at a texture that was not found.
    pub fn is_approximate(&self) -> bool {
        self.approximate
    }

    /// The footprint of something that stands at `center` and faces `facing`.
    #[inline]
    pub fn at(&self, center: Point, facing: Angle) -> Placed<'_> {
        let turns = quarter_turns(facing);
        let (width, height) = self.size(turns);
        // The extra half cell rounds to the nearest cell boundary.
        let back = Point::new(f32::from(width) - 1.0, f32::from(height) - 1.0) * (CELL / 2.0);
        let area = CellRect { min: Cell::at(center - back), width, height };
        Placed { footprint: self, area, turns }
    }

    /// Where something with this footprint stands when it is made at `point`: toward zero to a
    /// multiple of 64, then 32 outward on an axis where half the footprint is an odd number of cells
    /// (MirrorImaged, 3.0.1).
    pub fn snap(&self, point: Point, facing: Angle) -> Point {
        let (width, height) = self.size(quarter_turns(facing));
        let snap = |coordinate: f32, cells: u16| {
            let outward = if coordinate < 0.0 { -CELL } else { CELL };
            let even = (coordinate / (2.0 * CELL)).trunc() * 2.0 * CELL;
            // Adding zero turns -0 into 0.
            even + if cells / 2 % 2 == 1 { outward } else { 0.0 }
        };
        Point::new(snap(point.x, width), snap(point.y, height))
    }

    fn size(&self, turns: u8) -> (u16, u16) {
        if turns % 2 == 1 { (self.height, self.width) } else { (self.width, self.height) }
    }
}

/// The anticlockwise quarter turns from south. A facing between the main directions turns nothing
/// (MirrorImaged, 3.0.1).
#[inline]
fn quarter_turns(facing: Angle) -> u8 {
    let quarters = facing.radians() / FRAC_PI_2;
    let nearest = (quarters + 0.5) as u8;
    if (quarters - f32::from(nearest)).abs() < 1e-4 { (nearest + 1) % 4 } else { 0 }
}

/// Where a cell of a footprint of this size lies once that is turned.
fn turn(Cell { x, y }: Cell, width: u16, height: u16, turns: u8) -> Cell {
    let (right, above) = (i32::from(width) - 1 - x, i32::from(height) - 1 - y);
    match turns {
        0 => Cell::new(x, y),
        1 => Cell::new(above, x),
        2 => Cell::new(right, above),
        _ => Cell::new(y, right),
    }
}

/// Covers the unwalkable cells with blocks, joining equal runs of neighbouring rows.
fn solid_blocks(cells: &[Flags], width: u16) -> Vec<CellRect> {
    let solid = |flags: &Flags| flags.contains(Flags::UNWALKABLE);
    let (mut done, mut growing) = (Vec::new(), Vec::<CellRect>::new());
    for (y, row) in (0..).zip(cells.chunks(width.into())) {
        let mut below = std::mem::take(&mut growing);
        let mut x = 0;
        for run in row.chunk_by(|a, b| solid(a) == solid(b)) {
            let width = run.len() as u16;
            if solid(&run[0]) {
                let same = below.iter().position(|block| (block.min.x, block.width) == (x, width));
                let new = CellRect { min: Cell::new(x, y), width, height: 0 };
                let block = same.map_or(new, |index| below.swap_remove(index));
                growing.push(CellRect { height: block.height + 1, ..block });
            }
            x += i32::from(width);
        }
        done.append(&mut below);
    }
    done.append(&mut growing);
    done
}

/// A footprint at its place on the map.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    footprint: &'a Footprint,
    area: CellRect,
    turns: u8,
}

impl Placed<'_> {
    /// The block that the whole texture covers.
    pub fn area(self) -> CellRect {
        self.area
    }

    /// Every cell that the footprint marks, with its flags.
    pub fn cells(self) -> impl Iterator<Item = (Cell, Flags)> {
        let Footprint { width, height, ref cells, .. } = *self.footprint;
        let rows = (0..).zip(cells.chunks(width.into()));
        rows.flat_map(move |(y, row)| {
            let marked = (0..).zip(row.iter().copied()).filter(|(_, flags)| !flags.is_empty());
            marked.map(move |(x, flags)| {
                let Cell { x, y } = turn(Cell::new(x, y), width, height, self.turns);
                (self.area.min.offset(x, y), flags)
            })
        })
    }

    /// Whether `cell` is one of those.
    pub(crate) fn marks(self, cell: Cell) -> bool {
        if !self.area.contains(cell) {
            return false;
        }
        let CellRect { min, width, height } = self.area;
        let back = (4 - self.turns) % 4;
        let Cell { x, y } = turn(cell.offset(-min.x, -min.y), width, height, back);
        !self.footprint.cells[(y * i32::from(self.footprint.width) + x) as usize].is_empty()
    }

    /// The solid part, as rectangles.
    pub(crate) fn blocks(self) -> impl Iterator<Item = Rect> {
        let corner = self.area.min.corner();
        let turned =
            self.footprint.core.iter().map(move |block| block[usize::from(self.turns % 4)]);
        turned.map(move |Rect { min, max }| Rect { min: corner + min, max: corner + max })
    }

    /// The point of the solid part that is nearest to `point`.
    pub fn nearest_point(self, point: Point) -> Point {
        let nearer = |a: &Point, b: &Point| {
            point.distance_squared(*a).total_cmp(&point.distance_squared(*b))
        };
        self.blocks().map(|block| block.clamp(point)).min_by(nearer).unwrap_or(point)
    }

    /// How far `point` is from the solid part; 0 inside it.
    pub fn distance(self, point: Point) -> f32 {
        self.nearest_point(point).distance(point)
    }
}
