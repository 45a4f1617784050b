//! The pathing grid: terrain, and the footprints stamped on it.
//!
//! The map's own flags are shared and never saved; edits are kept as their difference from them.
//! Footprints are counted, so that overlapping ones can come and go in any order.
//!
//! A bridge needs no special case. The editor clears the terrain under it when it writes
//! `war3map.wpm`, and one that a script makes does the same. So a standing bridge only stamps its
//! railings, and a fallen one blocks the deck.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::crowd::Crowd;
use super::ground::Obstacles;
use super::plane::{CHUNK_SIDE, Plane, Slot};
use super::survey::Survey;
use super::{Body, Cell, CellRect, Flags, Placed};
use crate::core::MAX_SIDE;
use crate::core::geometry::{Point, Rect};

/// What lies beyond the map's edge.
const OUTSIDE: Flags = Flags::SOLID.union(Flags::UNFLYABLE).union(Flags::UNBUILDABLE);

/// How many changes of obstacles a route can catch up with.
const REMEMBERED: usize = 8;

/// The state of every pathing cell. A clone shares all but the two bitmaps of units.
///
/// After deserialising one, call [`Grid::restore_terrain`], and have each unit
/// [claim](Grid::reclaim) its cells again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grid {
    area: CellRect,
    /// The map's flags, row by row. Empty for plain dry land.
    #[serde(skip)]
    map: Arc<[u8]>,
    /// The terrain flags that differ from the map's.
    edits: Plane,
    /// How many footprints stop walkers on each cell.
    unwalkable: Plane,
    unflyable: Plane,
    unbuildable: Plane,
    /// The units that stand still.
    #[serde(skip)]
    pub(super) standing: Crowd,
    /// The units on the move.
    #[serde(skip)]
    pub(super) moving: Crowd,
    #[serde(default)]
    portals: Arc<[Portal]>,
    #[serde(default)]
    pub(super) revision: Revision,
    /// Where the last changes of obstacles were, each under its revision.
    #[serde(default)]
    pub(super) changes: Option<[CellRect; REMEMBERED]>,
    #[serde(skip)]
    pub(super) obstacles: Obstacles,
    #[serde(skip)]
    pub(super) survey: Survey,
}

/// A one-way shortcut: whoever is in `entry` can be at `exit` at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Portal {
    /// Where a unit's centre must be.
    pub entry: Rect,
    /// Where it comes out.
    pub exit: Point,
}

/// A share in a grid's terrain edits as they once were.
#[derive(Clone)]
pub(crate) struct TerrainEdits(Plane);

/// Counts changes, so that a route can tell that it may be out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Revision {
    pub(super) obstacles: u32,
    pub(super) portals: u32,
}

impl Grid {
    /// A grid with its south-west corner at `origin` and the flags of a `war3map.wpm`, row by row
    /// from the south. Cells that `flags` does not reach are dry land, and a side is cut off at
    /// 4,096 cells.
    pub fn new(origin: Point, width: usize, height: usize, flags: &[u8]) -> Self {
        let side = |cells: usize| u16::try_from(cells).map_or(MAX_SIDE, |n| n.min(MAX_SIDE));
        let area = CellRect { min: Cell::at(origin), width: side(width), height: side(height) };
        let mut map = Vec::new();
        for row in flags.chunks(width.max(1)).take(area.height.into()) {
            let row = row.iter().take(area.width.into());
            map.extend(row.map(|&bits| Flags::from_bits_retain(bits).with_compound().bits()));
        }
        Self {
            area,
            map: map.into(),
            edits: Plane::default(),
            unwalkable: Plane::default(),
            unflyable: Plane::default(),
            unbuildable: Plane::default(),
            standing: Crowd::new(area),
            moving: Crowd::new(area),
            portals: Arc::default(),
            revision: Revision::default(),
            changes: None,
            obstacles: Obstacles::default(),
            survey: Survey::default(),
        }
    }

    /// Walkable, buildable dry land over `bounds`.
    pub fn flat(bounds: Rect) -> Self {
        let cells = |extent: f32| (extent / super::CELL).ceil() as usize;
        Self::new(bounds.min, cells(bounds.width()), cells(bounds.height()), &[])
    }

    /// Gives a deserialised grid back the terrain that saves leave out, from a grid of the same map.
    pub fn restore_terrain(&mut self, same_map: &Self) {
        self.area = same_map.area;
        self.map = Arc::clone(&same_map.map);
        (self.standing, self.moving) = (Crowd::new(self.area), Crowd::new(self.area));
    }

    /// The cells that the grid covers.
    #[inline]
    pub fn area(&self) -> CellRect {
        self.area
    }

    /// The point nearest to `point` that lies in a cell of the grid.
    pub fn clamp(&self, point: Point) -> Point {
        let Rect { min, max } = self.area.rect();
        Rect { min, max: max - Point::new(1.0, 1.0) }.clamp(point)
    }

    /// The terrain's flags without any footprint, which is what `IsTerrainPathable` reads.
    pub fn terrain(&self, cell: Cell) -> Flags {
        let Some(slot) = self.slot(cell) else { return OUTSIDE };
        let (x, y) = self.local(cell);
        let map = self.map.get(y * usize::from(self.area.width) + x);
        let map = map.copied().unwrap_or(Flags::UNFLOAT.bits());
        Flags::from_bits_retain(map ^ self.edits.get(slot) as u8)
    }

    /// Whether the terrain of any of these cells has a flag that dry land lacks.
    pub(crate) fn has_terrain(&self, cells: CellRect, flag: Flags) -> bool {
        let cells = cells.intersection(self.area);
        let (first, last) = (cells.min, cells.end().offset(-1, -1));
        CellRect::between(self.area.chunk_at(first), self.area.chunk_at(last)).cells().any(
            |chunk| {
                let part = self.area.chunk_area(chunk).intersection(cells);
                let Some(slot) = self.slot(part.min) else { return false };
                let ((x, y), width) = (self.local(part.min), usize::from(part.width));
                (0..usize::from(part.height)).any(|row| {
                    let map =
                        self.map.get((y + row) * usize::from(self.area.width) + x..).unwrap_or(&[]);
                    let map = &map[..width.min(map.len())];
                    let all = match self.edits.row(Slot(slot.0 + row * CHUNK_SIDE)) {
                        None => map.iter().fold(0, |all, bits| all | bits),
                        Some(edits) => {
                            let pairs = edits[x % CHUNK_SIDE..][..width]
                                .iter()
                                .zip(map.iter().chain(std::iter::repeat(&0)));
                            pairs.fold(0, |all, (&edits, bits)| all | bits ^ edits as u8)
                        }
                    };
                    all & flag.bits() != 0
                })
            },
        )
    }

    /// Sets or clears terrain flags. `UNAMPH` follows any change of its two parts.
    pub fn set_terrain(&mut self, cell: Cell, flags: Flags, set: bool) {
        let Some(slot) = self.slot(cell) else { return };
        let old = self.terrain(cell);
        let mut new = if set { old | flags } else { old - flags };
        if flags.intersects(Flags::UNWALKABLE | Flags::UNFLOAT) && !flags.contains(Flags::UNAMPH) {
            new = new.with_compound();
        }
        if new != old {
            self.edits.update([slot], |edits| edits ^ u16::from((new ^ old).bits()));
        }
        if (new ^ old).intersects(Flags::SOLID | Flags::UNFLYABLE) {
            self.obstacles_changed(CellRect { min: cell, width: 1, height: 1 });
        }
    }

    pub(crate) fn terrain_edits(&self) -> TerrainEdits {
        TerrainEdits(self.edits.clone())
    }

    pub(crate) fn has_terrain_edits(&self, edits: &TerrainEdits) -> bool {
        self.edits.is_shared_with(&edits.0)
    }

    /// The flags of the terrain and of every footprint on the cell.
    pub fn flags(&self, cell: Cell) -> Flags {
        let Some(slot) = self.slot(cell) else { return OUTSIDE };
        let stamped = self.footprint_planes().into_iter().filter(|(plane, _)| plane.get(slot) > 0);
        stamped.fold(self.terrain(cell), |all, (_, flags)| all | flags)
    }

    /// Fills `row` with the [`Grid::flags`] of `from` and the cells east of it.
    pub fn read_row(&self, mut from: Cell, mut row: &mut [Flags]) {
        while !row.is_empty() {
            let length = self.read_run(from, row);
            (from, row) = (from.offset(length as i32, 0), &mut row[length..]);
        }
    }

    /// Does so up to the end of a chunk, and says for how many cells.
    fn read_run(&self, from: Cell, row: &mut [Flags]) -> usize {
        let Some(slot) = self.slot(from) else {
            row[0] = OUTSIDE;
            return 1;
        };
        let ((x, y), width) = (self.local(from), usize::from(self.area.width));
        let length = row.len().min(CHUNK_SIDE - x % CHUNK_SIDE).min(width - x);
        // A chunk's whole row takes a few vector instructions, and less time than a part of it.
        let mut run = [Flags::UNFLOAT.bits(); CHUNK_SIDE];
        let map = self.map.get(y * width + x - x % CHUNK_SIDE..).unwrap_or(&[]);
        match map.first_chunk() {
            Some(&whole) => run = whole,
            None => run[..map.len()].copy_from_slice(map),
        }
        if let Some(edits) = self.edits.row(slot) {
            run = std::array::from_fn(|x| run[x] ^ edits[x] as u8);
        }
        for (plane, stamped) in self.footprint_planes() {
            if let Some(counts) = plane.row(slot) {
                run = std::array::from_fn(|x| run[x] | (u8::from(counts[x] > 0) * stamped.bits()));
            }
        }
        let run = run.map(Flags::from_bits_retain);
        match row.first_chunk_mut().filter(|_| length == CHUNK_SIDE) {
            Some(whole) => *whole = run,
            None => row[..length].copy_from_slice(&run[x % CHUNK_SIDE..][..length]),
        }
        length
    }

    fn footprint_planes(&self) -> [(&Plane, Flags); 3] {
        [
            (&self.unwalkable, Flags::SOLID),
            (&self.unflyable, Flags::UNFLYABLE),
            (&self.unbuildable, Flags::UNBUILDABLE),
        ]
    }

    /// Adds a footprint.
    pub fn stamp(&mut self, footprint: Placed<'_>) {
        self.count(footprint, 1);
    }

    /// Takes away a footprint that was stamped in just this place.
    pub fn unstamp(&mut self, footprint: Placed<'_>) {
        self.count(footprint, -1);
    }

    fn count(&mut self, footprint: Placed<'_>, change: i16) {
        let cells = footprint.cells().filter_map(|(cell, flags)| Some((self.slot(cell)?, flags)));
        let mut slots = Vec::with_capacity(usize::from(footprint.area().width).pow(2).min(256));
        cells.for_each(|cell| slots.push(cell));
        for (flag, plane) in [
            (Flags::UNWALKABLE, &mut self.unwalkable),
            (Flags::UNFLYABLE, &mut self.unflyable),
            (Flags::UNBUILDABLE, &mut self.unbuildable),
        ] {
            let slots = slots.iter().filter(|(_, flags)| flags.contains(flag)).map(|it| it.0);
            plane.update(slots, |count| count.wrapping_add_signed(change));
        }
        self.obstacles_changed(footprint.area());
    }

    /// Whether terrain and footprints leave room for `body` on `cell`. Units are ignored.
    pub fn is_passable(&self, body: Body, cell: Cell) -> bool {
        let blocked_by = body.move_type().blocked_by();
        self.area.contains(cell)
            && body.square(cell).cells().all(|cell| !self.flags(cell).intersects(blocked_by))
    }

    /// The Way Gates that routes may use.
    pub fn portals(&self) -> &[Portal] {
        &self.portals
    }

    /// Replaces the portals. If that changes anything, every route is planned again.
    pub fn set_portals(&mut self, portals: &[Portal]) {
        if *self.portals != *portals {
            self.portals = portals.into();
            self.revision.portals = self.revision.portals.wrapping_add(1);
        }
    }

    /// Whether obstacles may have changed in `area` since a revision.
    pub(super) fn has_changed(&self, area: CellRect, since: Revision) -> bool {
        let count = self.revision.obstacles.wrapping_sub(since.obstacles) as usize;
        let Some(changes) = self.changes.as_ref().filter(|_| count <= REMEMBERED) else {
            return true;
        };
        (1..=count).any(|step| {
            let shared = changes[(since.obstacles as usize + step) % REMEMBERED].intersection(area);
            shared.width > 0 && shared.height > 0
        })
    }

    fn obstacles_changed(&mut self, cells: CellRect) {
        self.revision.obstacles = self.revision.obstacles.wrapping_add(1);
        let changes = self.changes.get_or_insert([self.area; REMEMBERED]);
        changes[self.revision.obstacles as usize % REMEMBERED] = cells;
        self.mend_obstacles(cells);
        self.survey.note_change(self.area, cells);
    }

    #[inline]
    pub(super) fn slot(&self, cell: Cell) -> Option<Slot> {
        self.area.slot(cell)
    }

    /// The column and row of a cell of the grid, counted from the grid's corner.
    fn local(&self, cell: Cell) -> (usize, usize) {
        ((cell.x - self.area.min.x) as usize, (cell.y - self.area.min.y) as usize)
    }
}
