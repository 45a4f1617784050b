//! The ground: its bounds, height, water, cliffs and textures.
//!
//! All of it is the map's and shared, apart from the textures that a script has painted.

use std::collections::BTreeMap;
use std::sync::Arc;

use formats::{Corner, Map, Rawcode};
use serde::{Deserialize, Serialize};

use super::pathing::{Grid, TerrainEdits};
use crate::core::CELL;
use crate::core::geometry::{Point, Rect};

const TILE: f32 = formats::Terrain::TILE_SIZE;
/// How many tiles beyond the map's edge the ground still has a height (MirrorImaged, projectx).
const OVERHANG: f32 = 0.001;
/// The empty map reaches 8,192 from the origin.
const EMPTY_MAP_TILES: u32 = 128;

/// A map's ground, as it is before the game starts.
pub struct Terrain {
    ground: formats::Terrain,
    bounds: Rect,
    pub(crate) grid: Grid,
}

/// The texture at a corner of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Texture {
    /// Such as `'Ldrt'`.
    pub id: Rawcode,
    /// Which of its pictures.
    pub variation: u8,
}

/// A corner of a tile.
#[derive(Clone, Copy, Debug)]
pub struct TileCorner {
    /// Its column and row.
    pub index: (u32, u32),
    /// Where it is.
    pub at: Point,
}

/// The textures that scripts have painted, by column and row.
pub(crate) type PaintedTextures = Arc<BTreeMap<(u32, u32), Texture>>;

/// The ground's paint and blight at one moment. It shares them with the world, which must then copy
/// them to write, so a change shows without a look at any tile.
#[derive(Clone)]
pub struct GroundMark {
    paint: PaintedTextures,
    edits: TerrainEdits,
}

impl GroundMark {
    pub(crate) fn new(paint: &PaintedTextures, grid: &Grid) -> GroundMark {
        GroundMark { paint: Arc::clone(paint), edits: grid.terrain_edits() }
    }

    /// Whether neither has been written since.
    pub(crate) fn is_current(&self, paint: &PaintedTextures, grid: &Grid) -> bool {
        Arc::ptr_eq(paint, &self.paint) && grid.has_terrain_edits(&self.edits)
    }
}

impl Terrain {
    /// The letter of its tileset.
    pub fn tileset(&self) -> u8 {
        self.ground.tileset
    }

    pub(crate) fn new(map: Option<&Map>) -> Terrain {
        let Some(map) = map else {
            let ground = formats::Terrain::flat(EMPTY_MAP_TILES);
            let bounds = bounds(&ground);
            return Terrain { grid: Grid::flat(bounds), bounds, ground };
        };
        let flags: Vec<u8> = map.pathing.cells.iter().map(|cell| cell.bits()).collect();
        let (width, height) = (map.pathing.width as usize, map.pathing.height as usize);
        let bounds = bounds(&map.terrain);
        let grid = Grid::new(bounds.min, width, height, &flags);
        Terrain { ground: map.terrain.clone(), bounds, grid }
    }

    /// The corners of the tiles, as the map has them.
    pub fn ground(&self) -> &formats::Terrain {
        &self.ground
    }

    /// The whole map, unplayable margin included.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The nearest point that the game lets a unit or a rect's corner have: within the map, less
    /// one cell at the top and the right (MirrorImaged).
    pub fn clamp(&self, point: Point) -> Point {
        let Rect { min, max } = self.bounds();
        Rect::new(min, max - Point::new(CELL, CELL)).clamp(point)
    }

    /// The height of the ground; 0 off the map.
    pub fn height(&self, point: Point) -> f32 {
        self.blend(point, |_| 0.0)
    }

    /// The height of the water, or else of the ground.
    pub fn surface_height(&self, point: Point) -> f32 {
        self.deformed_height(point, |_| 0.0)
    }

    /// The same, with each corner of the ground raised by what `lift` gives for it.
    pub fn deformed_height(&self, point: Point, lift: impl Fn(TileCorner) -> f32) -> f32 {
        let ground = self.blend(point, lift);
        let water = self.corner(point).filter(|it| it.water && self.bounds().contains(point));
        water.map_or(ground, |corner| corner.water_height.max(ground))
    }

    /// The corners of the tiles in `rect`, and some at its edge.
    pub fn corners_in(&self, rect: Rect) -> impl Iterator<Item = TileCorner> {
        let (min, max) = (self.nearest_corner(rect.min), self.nearest_corner(rect.max));
        (min.1..=max.1).flat_map(move |y| (min.0..=max.0).map(move |x| self.tile_corner(x, y)))
    }

    /// The cliff level, which is 2 on a new map.
    pub(crate) fn cliff_level(&self, point: Point) -> u8 {
        self.corner(point).map_or(0, |corner| corner.cliff_level)
    }

    /// The cliff level of the highest corner of a tile.
    pub(crate) fn tile_level(&self, x: u32, y: u32) -> u8 {
        let level = |x, y| self.ground.corner(x, y).map_or(0, |corner| corner.cliff_level);
        level(x, y).max(level(x + 1, y)).max(level(x, y + 1)).max(level(x + 1, y + 1))
    }

    /// The texture at the nearest corner of a tile: what is painted there, or else the map's.
    pub(crate) fn texture(&self, paint: &PaintedTextures, point: Point) -> Texture {
        let painted = paint.get(&self.nearest_corner(point)).copied();
        let original = || {
            let corner = self.corner(point)?;
            let id = *self.ground.ground_tiles.get(usize::from(corner.tile))?;
            Some(Texture { id, variation: corner.variation })
        };
        painted.or_else(original).unwrap_or_default()
    }

    /// Adds a stroke of the editor's brush to `paint`.
    pub(crate) fn paint(
        &self,
        paint: &mut PaintedTextures,
        center: Point,
        texture: Texture,
        size: u32,
        round: bool,
    ) {
        let (column, row) = self.nearest_corner(center);
        let Some(reach) = size.min(formats::Terrain::MAX_TILES * 2).checked_sub(1) else { return };
        let span =
            |middle: u32, count: u32| middle.saturating_sub(reach)..count.min(middle + reach + 1);
        let paint = Arc::make_mut(paint);
        for y in span(row, self.ground.height) {
            for x in span(column, self.ground.width) {
                let squared = x.abs_diff(column).pow(2) + y.abs_diff(row).pow(2);
                if !round || squared <= reach * (reach + 1) {
                    paint.insert((x, y), texture);
                }
            }
        }
    }

    /// The column and row of the nearest corner, which may be off the map to the north or east.
    fn nearest_corner(&self, point: Point) -> (u32, u32) {
        let tiles = (self.bounds().clamp(point) - self.bounds().min) * (1.0 / TILE);
        (tiles.x.round() as u32, tiles.y.round() as u32)
    }

    fn corner(&self, point: Point) -> Option<&Corner> {
        let (x, y) = self.nearest_corner(point);
        self.ground.corner(x, y)
    }

    fn tile_corner(&self, x: u32, y: u32) -> TileCorner {
        TileCorner { index: (x, y), at: self.bounds().min + Point::new(x as f32, y as f32) * TILE }
    }

    fn blend(&self, point: Point, lift: impl Fn(TileCorner) -> f32) -> f32 {
        let tiles = (point - self.bounds().min) * (1.0 / TILE);
        let split = |place: f32, corners: u32| {
            let tile = (place as u32).min(corners.saturating_sub(2));
            let share = place - tile as f32;
            (-OVERHANG..=1.0 + OVERHANG).contains(&share).then_some((tile, share))
        };
        let (Some((x, east)), Some((y, north))) =
            (split(tiles.x, self.ground.width), split(tiles.y, self.ground.height))
        else {
            return 0.0;
        };
        let at = |x, y| {
            self.ground.corner(x, y).map_or(0.0, |it| it.height + lift(self.tile_corner(x, y)))
        };
        let mix = |a: f32, b: f32, share: f32| a + (b - a) * share;
        let row = |y| mix(at(x, y), at(x + 1, y), east);
        mix(row(y), row(y + 1), north)
    }
}

fn bounds(ground: &formats::Terrain) -> Rect {
    let min = Point::new(ground.origin[0], ground.origin[1]);
    let side = |corners: u32| corners.saturating_sub(1) as f32 * TILE;
    Rect::new(min, min + Point::new(side(ground.width), side(ground.height)))
}
