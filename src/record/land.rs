//! The shape of the land, which no game changes. Textures and blight do change, and are in the film.

use formats::{Corner, Terrain};
use serde::Serialize;
use sim::World;
use sim::geometry::Point;
use sim::pathing::{Cell, CellRect, Flags};

/// Lists with an entry for each corner of a tile, row by row from the south-west.
#[derive(Clone, Serialize)]
pub(super) struct Land {
    columns: u32,
    rows: u32,
    origin: [f32; 2],
    tileset: char,
    /// The height of the ground without its cliffs.
    relief: Vec<i16>,
    level: Vec<u8>,
    /// How far the ground is under water, which on the shore is negative.
    depth: Vec<i16>,
    ramp: Vec<u8>,
    outside: Vec<u8>,
    /// A bit for each of the 16 cells to the north-east, set if nothing can walk or float there.
    blocked: Vec<u16>,
}

/// The depth of dry land.
const DRY: f32 = -48.0;

impl Land {
    pub(super) fn of(world: &World) -> Self {
        fn each<T>(ground: &Terrain, value: impl Fn(&Corner) -> T) -> Vec<T> {
            ground.corners.iter().map(value).collect()
        }
        let ground = world.data().terrain.ground();
        let blocked = |corner: Point| {
            let cells = CellRect { min: Cell::at(corner), width: 4, height: 4 }.cells();
            let is_shut = |cell| world.grid.terrain(cell).contains(Flags::UNAMPH);
            cells.enumerate().map(|(bit, cell)| u16::from(is_shut(cell)) << bit).sum()
        };
        Self {
            columns: ground.width,
            rows: ground.height,
            origin: ground.origin,
            tileset: ground.tileset.into(),
            relief: each(ground, |it| {
                (it.height - (f32::from(it.cliff_level) - 2.0) * Terrain::TILE_SIZE) as i16
            }),
            level: each(ground, |it| it.cliff_level),
            depth: each(ground, |it| {
                (if it.water { (it.water_height - it.height).max(DRY) } else { DRY }) as i16
            }),
            ramp: each(ground, |it| it.ramp.into()),
            outside: outside(ground),
            blocked: corners(world).map(blocked).collect(),
        }
    }
}

/// 1 for each corner beyond the playable map. A corner's flags are those of the tile to its
/// north-east, so the last row and column take their neighbours'.
fn outside(ground: &Terrain) -> Vec<u8> {
    let within = |at: u32, corners: u32| at.min(corners.saturating_sub(2));
    let flagged = move |column, row| {
        let corner = ground.corner(within(column, ground.width), within(row, ground.height));
        corner.is_some_and(|it| it.boundary || it.edge).into()
    };
    (0..ground.height)
        .flat_map(|row| (0..ground.width).map(move |column| flagged(column, row)))
        .collect()
}

/// Where each corner is.
pub(super) fn corners(world: &World) -> impl Iterator<Item = Point> {
    let &Terrain { width, height, origin: [x, y], .. } = world.data().terrain.ground();
    let at = move |column, row| {
        Point::new(x, y) + Point::new(column as f32, row as f32) * Terrain::TILE_SIZE
    };
    (0..height).flat_map(move |row| (0..width).map(move |column| at(column, row)))
}
