//! A copy of the pathing around a place, on which a computer player can try things out.
//!
//! A body is a square of cells, named here by its south-west one.

use sim::World;
use sim::geometry::{Point, Rect};
use sim::pathing::{CELL, Cell, CellRect, Flags, MoveType};

/// The side of a worker's body, in cells.
const WORKER: i32 = 2;
/// The side of the largest body.
const LARGEST: i32 = 4;
const UNREACHED: u16 = u16::MAX;

pub(super) struct Ground {
    area: CellRect,
    /// What stops the mover.
    obstacle: Flags,
    flags: Vec<Flags>,
    /// How many cells a worker walks to each, once [`Self::flood`] has been called.
    steps: Vec<u16>,
}

impl Ground {
    pub(super) fn new(world: &World, center: Point, radius: f32, mover: MoveType) -> Self {
        let wanted = CellRect::touching(Rect::new(center, center).grown(radius));
        let area = wanted.intersection(world.grid.area());
        let width = usize::from(area.width);
        let mut flags = vec![Flags::empty(); width * usize::from(area.height)];
        for (y, row) in (0..).zip(flags.chunks_mut(width.max(1))) {
            world.grid.read_row(area.min.offset(0, y), row);
        }
        Self { area, obstacle: mover.blocked_by(), steps: vec![UNREACHED; flags.len()], flags }
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let x = usize::try_from(cell.x - self.area.min.x).ok()?;
        let y = usize::try_from(cell.y - self.area.min.y).ok()?;
        let (width, height) = (usize::from(self.area.width), usize::from(self.area.height));
        (x < width && y < height).then(|| y * width + x)
    }

    #[inline]
    pub(super) fn flags(&self, cell: Cell) -> Flags {
        self.index(cell).map_or(Flags::SOLID | Flags::UNBUILDABLE, |index| self.flags[index])
    }

    pub(super) fn stamp(&mut self, cells: impl Iterator<Item = (Cell, Flags)>) {
        for (cell, flags) in cells {
            if let Some(index) = self.index(cell) {
                self.flags[index] |= flags;
            }
        }
    }

    #[inline]
    fn has_room(&self, corner: Cell, side: i32) -> bool {
        let is_open = |x, y| !self.flags(corner.offset(x, y)).intersects(self.obstacle);
        (0..side).all(|y| (0..side).all(|x| is_open(x, y)))
    }

    /// Walks out from the open ground nearest to `from`, which may be under a building. Returns the
    /// cells that were reached, nearest first.
    pub(super) fn flood(&mut self, from: Point) -> impl Iterator<Item = Cell> + use<> {
        /// Wider than half of any stock building.
        const FURTHEST_START: i32 = 12;
        let middle = Cell::at(from);
        let mut rings = (0..=FURTHEST_START).map(|radius| {
            let edge = border(middle.offset(-radius, -radius), middle.offset(radius, radius));
            Vec::from_iter(edge.filter(|&cell| self.has_room(cell, WORKER)))
        });
        // A second ring takes in the far sides of a building that is not quite centred.
        let mut starts = rings.find(|ring| !ring.is_empty()).unwrap_or_default();
        starts.extend(rings.next().unwrap_or_default());

        let (width, mut unseen) = (usize::from(self.area.width).max(1), self.room_for_workers());
        // With one more place, to which the cells that are not taken are written.
        let (mut reached, mut count) = (vec![0; unseen.len() + 1], 0);
        for index in starts.into_iter().filter_map(|cell| self.index(cell)) {
            reached[count] = index as u32;
            count += usize::from(std::mem::take(&mut unseen[index]));
        }
        let (mut done, mut steps) = (0, 0);
        while done < count {
            let wave = std::mem::replace(&mut done, count)..count;
            for place in wave {
                let index = reached[place] as usize;
                self.steps[index] = steps;
                // The last column has no room, so a step never wraps around to another row. Whether a
                // cell is new is as good as random, so there is no branch on that.
                for next in
                    [index + 1, index + width, index.wrapping_sub(1), index.wrapping_sub(width)]
                {
                    reached[count] = next as u32;
                    count += usize::from(unseen.get_mut(next).is_some_and(std::mem::take));
                }
            }
            steps = (steps + 1).min(UNREACHED - 1);
        }
        reached.truncate(count);
        let (min, width) = (self.area.min, width as u32);
        reached
            .into_iter()
            .map(move |index| min.offset((index % width) as i32, (index / width) as i32))
    }

    /// For each cell, whether a worker has room there.
    fn room_for_workers(&self) -> Vec<bool> {
        let width = usize::from(self.area.width).max(1);
        let mut room = vec![false; self.flags.len()];
        let rows = self.flags.chunks(width);
        for ((room, low), high) in room.chunks_mut(width).zip(rows.clone()).zip(rows.skip(1)) {
            for ((room, low), high) in room.iter_mut().zip(low.windows(2)).zip(high.windows(2)) {
                *room = !(low[0] | low[1] | high[0] | high[1]).intersects(self.obstacle);
            }
        }
        room
    }

    /// How far a worker walks to get within `reach` of a place, along the axes.
    pub(super) fn walk_to(&self, at: Point, reach: f32) -> Option<f32> {
        let near = CellRect::touching(Rect::new(at, at).grown(reach)).intersection(self.area);
        let (first, width) = (self.index(near.min)?, usize::from(self.area.width));
        let rows = (0..near.height.into())
            .map(|y: usize| &self.steps[first + y * width..][..near.width.into()]);
        let steps = rows.filter_map(|row| row.iter().copied().min()).min()?;
        (steps != UNREACHED).then(|| f32::from(steps) * CELL)
    }

    /// Whether the largest body could walk all around a block.
    pub(super) fn has_lane_around(&self, block: CellRect) -> bool {
        ring(block, LARGEST).all(|cell| self.has_room(cell, LARGEST))
    }

    /// Whether filling a block would cut no way, for a body of any size. That is so if the open
    /// ground around it is in one piece, since any way through the block can then go round it.
    pub(super) fn can_spare(&self, block: CellRect) -> bool {
        (WORKER..=LARGEST).all(|side| {
            let open = Vec::from_iter(ring(block, side).map(|cell| self.has_room(cell, side)));
            let before = open.iter().cycle().skip(open.len().saturating_sub(1));
            open.iter().zip(before).filter(|&(&here, &before)| here && !before).count() <= 1
        })
    }
}

/// The places of a body that touches a block, in order around it.
fn ring(block: CellRect, side: i32) -> impl Iterator<Item = Cell> {
    border(block.min.offset(-side, -side), block.end())
}

/// The cells on the edge of a rectangle with these corners, in order around it.
fn border(min: Cell, max: Cell) -> impl Iterator<Item = Cell> {
    let south = (min.x..max.x).map(move |x| Cell::new(x, min.y));
    let east = (min.y..max.y).map(move |y| Cell::new(max.x, y));
    let north = (min.x..max.x).rev().map(move |x| Cell::new(x + 1, max.y));
    let west = (min.y..max.y).rev().map(move |y| Cell::new(min.x, y + 1));
    south.chain(east).chain(north).chain(west).chain((min == max).then_some(min))
}
