//! The fine search: cell by cell, within a window of 64 by 64.
//!
//! A row of the window is one machine word, so a breadth-first wave advances 64 cells in a few
//! instructions. Flooding a whole window costs about as much as a hundred nodes of A*, and that
//! matters because searches that fail are the common kind in a battle. Every second wave also
//! spreads diagonally, which makes distances nearly round; pulling the path taut does the rest.

use std::ops::Range;

use super::bitmap::cells_of;
use super::ground::Ground;
use super::line::is_clear;
use super::{CELL, Cell, CellRect, Goal};
use crate::core::geometry::{Point, Rect};

/// The side of a window.
const SIDE: usize = 64;

/// How many cells off a moving unit can be an obstacle. Those further off will have gone.
const MOVER_RADIUS: i32 = 8;

/// One bit for each cell of a window, with an empty row below and above.
type Bits = [u64; SIDE + 2];

/// The cells that a search may use, and those at which it may end.
pub(super) struct Window {
    area: CellRect,
    open: Bits,
    wanted: Bits,
    /// Whether obstacles bar the straight way, so that the best place may be far round them.
    pub(super) winds: bool,
}

/// Where a search ended.
#[derive(Clone, Copy)]
pub(super) struct Flood {
    /// The wanted cell that it reached, or else the cell nearest to what it was after.
    pub(super) end: Cell,
    pub(super) found: bool,
    /// The cells of each wave, by the wave's number modulo 4: enough to find the way back, since
    /// the numbers of neighbours differ by two at most.
    waves: [Bits; 4],
}

impl Window {
    /// The window around `middle`, for a body that is now on `start`.
    pub(super) fn new(ground: Ground<'_>, middle: Cell, start: Cell) -> Self {
        let Ground { grid, body, obstacles, shuns_movers } = ground;
        let (back, side) = (1 - SIDE as i32 / 2, SIDE as u16);
        let area = CellRect { min: middle.offset(back, back), width: side, height: side };
        let [low, high] = [-MOVER_RADIUS, MOVER_RADIUS].map(|by| start.offset(by, by));
        let near = CellRect::between(low, high);
        let blocked = |corner| {
            let mut units = if body.is_solid() { grid.standing.block(corner) } else { 0 };
            if shuns_movers && body.is_solid() {
                units |= grid.moving.block(corner) & cells_of(near, corner);
            }
            if units != 0 {
                // The cells that it fills already do not hold it, so it can walk off another unit.
                units &= !cells_of(body.square(start), corner);
            }
            obstacles.block(corner) | units
        };
        let mut window = Self { area, open: [0; _], wanted: [0; _], winds: false };
        window.open[1..=SIDE].copy_from_slice(&ground.open_rows::<SIDE>(area.min, blocked));
        window
    }

    /// Lets the search end on every cell from which `goal` can be met.
    pub(super) fn want(&mut self, goal: Goal<'_>) {
        goal.shape.for_each_block(|block| {
            self.want_cells(CellRect::touching(block));
            let reach = goal.reach.max(0.0);
            let rows = CellRect::touching(block.grown(reach)).intersection(self.area);
            for y in rows.min.y..rows.end().y {
                let middle = Cell::new(rows.min.x, y).center();
                let rise = block.clamp(middle).y - middle.y;
                if rise.abs() < reach {
                    // The cells whose middles lie within `run` of the block.
                    let run = (reach * reach - rise * rise).sqrt();
                    let min = Point::new(block.min.x - run + CELL / 2.0, middle.y);
                    let max = Point::new(block.max.x + run - CELL / 2.0, middle.y);
                    self.want_cells(CellRect::touching(Rect { min, max }));
                }
            }
        });
    }

    fn want_cells(&mut self, cells: CellRect) {
        let (rows, columns) = self.bits_of(cells);
        self.wanted[rows].iter_mut().for_each(|row| *row |= columns);
    }

    /// The rows of the part of `cells` that is in the window, and its bits in each of them.
    fn bits_of(&self, cells: CellRect) -> (Range<usize>, u64) {
        let cells = cells.intersection(self.area);
        match self.locate(cells.min).filter(|_| cells.width > 0) {
            Some((x, y)) => (y..y + usize::from(cells.height), u64::MAX >> (64 - cells.width) << x),
            None => (0..0, 0),
        }
    }

    /// Whether any wanted cell has room.
    pub(super) fn has_room(&self) -> bool {
        self.wanted.iter().zip(&self.open).any(|(wanted, open)| wanted & open != 0)
    }

    /// Spreads from `start` until it meets a wanted cell. `toward` settles ties, and says which
    /// cell is best if no wanted one is met.
    pub(super) fn flood(&self, start: Cell, toward: Point) -> Flood {
        let mut flood = Flood { end: start, found: false, waves: [[0; _]; 4] };
        let Some((x, y)) = self.locate(start) else { return flood };
        let (mut front, mut seen): (Bits, Bits) = ([0; _], [0; _]);
        (front[y], seen[y], flood.waves[0][y]) = (1 << x, 1 << x, 1 << x);
        let (mut rows, mut met) = (1_u64 << (y - 1), front[y] & self.wanted[y]);
        // With nothing to find, the best place to wait is not far off the straight way.
        let patience = start.center().distance(toward) / CELL + 8.0;
        let last_wave = if self.winds || self.has_room() { usize::MAX } else { patience as usize };

        let mut wave = 0;
        while met == 0 && rows != 0 && wave < last_wave {
            wave += 1;
            let cells = &mut flood.waves[wave % 4];
            (rows, met) = if wave % 2 == 0 {
                self.spread::<true>(rows, &mut front, &mut seen, cells)
            } else {
                self.spread::<false>(rows, &mut front, &mut seen, cells)
            };
        }

        flood.found = met != 0;
        if flood.found {
            seen.iter_mut().zip(&self.wanted).for_each(|(seen, wanted)| *seen &= wanted);
        }
        flood.end = self.nearest(&seen, toward, start);
        flood
    }

    /// Moves `front` on by one wave, and adds it to `seen` and `cells`. `rows` has a bit for each
    /// row of the front. Returns the same for the new one, and the columns of the wanted cells in it.
    ///
    /// Which rows a wave reaches is as good as random, so the loop has no branch on that.
    #[inline]
    fn spread<const DIAGONAL: bool>(
        &self,
        rows: u64,
        front: &mut Bits,
        seen: &mut Bits,
        cells: &mut Bits,
    ) -> (u64, u64) {
        let near = sideways(rows) | rows;
        let (low, end) = (near.trailing_zeros() as usize, SIDE - near.leading_zeros() as usize);
        let (mut below, mut rows, mut met) = (0, 0, 0);
        for y in low + 1..end + 1 {
            let (here, above) = (front[y], front[y + 1]);
            let mut reached = sideways(here) | below | above;
            if DIAGONAL {
                // A diagonal step needs both of the cells beside it.
                reached |= sideways(below & self.open[y]) & self.open[y - 1];
                reached |= sideways(above & self.open[y]) & self.open[y + 1];
            }
            reached &= self.open[y] & !seen[y];
            (below, front[y]) = (here, reached);
            seen[y] |= reached;
            cells[y] |= reached;
            met |= reached & self.wanted[y];
            rows |= u64::from(reached != 0) << (y - 1);
        }
        (rows, met)
    }

    /// The set cell that is nearest to `point`, or `start` if none is nearer.
    fn nearest(&self, cells: &Bits, point: Point, start: Cell) -> Cell {
        let column = (Cell::at(point).x - self.area.min.x).clamp(0, 63) as u32;
        let mut best = (f32::INFINITY, start);
        if self.has(cells, start) {
            best.0 = start.center().distance_squared(point);
        }
        for (y, &row) in (-1..).zip(cells).filter(|(_, row)| **row != 0) {
            let east = column + (row >> column).trailing_zeros();
            let west = column.wrapping_sub((row << (63 - column)).leading_zeros());
            for x in [west, east].into_iter().filter(|&x| x < 64) {
                let cell = self.area.min.offset(x as i32, y);
                let distance = cell.center().distance_squared(point);
                if distance < best.0 {
                    best = (distance, cell);
                }
            }
        }
        best.1
    }

    /// Replaces `corners` with the turning points of the way from `from` to `end`, which is in the
    /// flood's last cell, the last one first.
    pub(super) fn trace(&self, flood: &Flood, from: Point, end: Point, corners: &mut Vec<Point>) {
        let is_open = |cell| self.has(&self.open, cell);
        let start = Cell::at(from);
        let mut wave = (0..4).find(|&wave| self.has(&flood.waves[wave], flood.end)).unwrap_or(0);
        let (mut cell, mut anchor) = (flood.end, end);
        corners.clear();
        corners.push(anchor);
        if is_clear(from, anchor, is_open) {
            return;
        }
        // The last cell since the anchor at which the way rounds the corner of an obstacle.
        let mut bend = None;
        while cell != start {
            let diagonal = wave % 2 == 0;
            wave = (wave + 3) % 4;
            let steps = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
            let before = steps[..if diagonal { 8 } else { 4 }]
                .iter()
                .filter(|&&(dx, dy)| self.has(&flood.waves[wave], cell.offset(dx, dy)))
                .filter(|&&(dx, dy)| is_open(cell.offset(dx, 0)) && is_open(cell.offset(0, dy)))
                .map(|&(dx, dy)| cell.offset(dx, dy))
                .min_by_key(|before| (before.x - start.x).pow(2) + (before.y - start.y).pow(2));
            let Some(before) = before else { break };
            let place = if before == start { from } else { before.center() };
            if !is_clear(place, anchor, is_open) {
                let is_in_sight = |&bend: &Point| is_clear(place, bend, is_open);
                anchor = bend.take().filter(is_in_sight).unwrap_or(cell.center());
                corners.push(anchor);
                if is_clear(from, anchor, is_open) {
                    return;
                }
            }
            cell = before;
            if self.is_at_corner(cell) && is_clear(cell.center(), anchor, is_open) {
                bend = Some(cell.center());
            }
        }
    }

    /// Whether `cell` lies diagonally off the corner of an obstacle.
    fn is_at_corner(&self, cell: Cell) -> bool {
        let is_open = |dx, dy| self.has(&self.open, cell.offset(dx, dy));
        let diagonals = [(1, 1), (-1, 1), (-1, -1), (1, -1)];
        diagonals.into_iter().any(|(dx, dy)| !is_open(dx, dy) && is_open(dx, 0) && is_open(0, dy))
    }

    /// The bit and the row of a cell.
    #[inline]
    fn locate(&self, cell: Cell) -> Option<(usize, usize)> {
        let min = self.area.min;
        self.area.contains(cell).then(|| ((cell.x - min.x) as usize, (cell.y - min.y) as usize + 1))
    }

    #[inline]
    fn has(&self, cells: &Bits, cell: Cell) -> bool {
        self.locate(cell).is_some_and(|(x, y)| cells[y] >> x & 1 != 0)
    }
}

fn sideways(row: u64) -> u64 {
    row << 1 | row >> 1
}
