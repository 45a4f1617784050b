//! The fine search: cell by cell, within a window of 64 by 64.
//!
//! A row of the window is one machine word, so a breadth-first wave advances 64 cells in a few
//! instructions. Flooding a whole window costs about as much as a hundred nodes of A*, and that
//! matters because searches that fail are the common kind in a battle. Every second wave also
//! spreads diagonally, which makes distances nearly round; pulling the path taut does the rest.

use std::ops::Range;

use super::bitmap::{BLOCK, cells_of};
use super::ground::Ground;
use super::line::is_clear;
use super::{CELL, Cell, CellRect, Goal};
use crate::core::geometry::{Point, Rect};

/// The side of a window.
const SIDE: usize = 64;

/// How many cells off a moving unit can be an obstacle. Those further off will have gone.
const MOVER_RADIUS: i32 = 8;

/// Of three by three cells, those that share an edge with the middle one.
const STRAIGHT: u32 = 0b010_101_010;
/// Which of them wins a tie, the least first. With this, a unit passes another on the game's side.
const RANKS: [i32; 9] = [6, 3, 7, 2, 8, 0, 5, 1, 4];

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
        let corners_near = CellRect::between(low.offset(1 - BLOCK, 1 - BLOCK), high);
        let blocked = |corner| {
            let mut units = if body.is_solid() { grid.standing.block(corner) } else { 0 };
            if corners_near.contains(corner) && body.is_solid() {
                if shuns_movers {
                    units |= grid.moving.block(corner) & cells_of(near, corner);
                }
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
        let mut unseen = self.open;
        (flood.waves[0][y], unseen[y]) = (1 << x, unseen[y] & !(1 << x));
        let (mut rows, mut met) = (y..y + 1, 1 << x & self.wanted[y]);
        // With nothing to find, the best place to wait is not far off the straight way.
        let patience = start.center().distance(toward) / CELL + 8.0;
        let last_wave = if self.winds || self.has_room() { usize::MAX } else { patience as usize };
        let (mut wave, mut front) = (0, [0; _]);
        while met == 0 && !rows.is_empty() && wave < last_wave {
            let Ok([last, next]) = flood.waves.get_disjoint_mut([wave % 4, (wave + 1) % 4]) else {
                break;
            };
            (wave, rows) = (wave + 1, (rows.start - 1).max(1)..(rows.end + 1).min(SIDE + 1));
            met = match wave % 2 {
                0 => self.spread::<true>(rows.clone(), last, next, &mut unseen, &mut front),
                _ => self.spread::<false>(rows.clone(), last, next, &mut unseen, &mut front),
            };
            // Which rows a wave reaches is as good as random, so this has no branch on that.
            for _ in 0..3 {
                rows.start += usize::from((front[rows.start] == 0) & (rows.start < rows.end));
                rows.end -= usize::from((front[rows.end - 1] == 0) & (rows.start < rows.end));
            }
        }
        flood.found = met != 0;
        let mut seen: Bits = std::array::from_fn(|y| self.open[y] & !unseen[y]);
        seen[y] |= 1 << x;
        if flood.found {
            seen.iter_mut().zip(&self.wanted).for_each(|(seen, wanted)| *seen &= wanted);
        }
        flood.end = self.nearest(&seen, toward, start);
        flood
    }

    /// Works out some rows of the wave after `last`. That may hold older waves too, since all around
    /// those has been seen. Puts it in `front`, adds it to `next`, and takes it from `unseen`. Returns
    /// the columns of the wanted cells in it.
    #[inline(never)]
    fn spread<const DIAGONAL: bool>(
        &self,
        rows: Range<usize>,
        last: &Bits,
        next: &mut Bits,
        unseen: &mut Bits,
        front: &mut Bits,
    ) -> u64 {
        // Rows in fours, so that the loop is all vector instructions.
        let low = (rows.start - 1) / 4 * 4;
        let count = (rows.end - 1 - low).div_ceil(4) * 4;
        let [below, here, above] =
            [&last[low..][..count], &last[low + 1..][..count], &last[low + 2..][..count]];
        let open = &self.open[low..][..count + 2];
        let (unseen, wanted) = (&mut unseen[low + 1..][..count], &self.wanted[low + 1..][..count]);
        let (next, front) = (&mut next[low + 1..][..count], &mut front[low + 1..][..count]);
        let (open_below, open_here, open_above) =
            (&open[..count], &open[1..][..count], &open[2..][..count]);
        let mut met = 0;
        for y in 0..count {
            let mut reached = sideways(here[y]) | below[y] | above[y];
            if DIAGONAL {
                // A diagonal step needs both of the cells beside it.
                reached |= sideways(below[y] & open_here[y]) & open_below[y];
                reached |= sideways(above[y] & open_here[y]) & open_above[y];
            }
            reached &= unseen[y];
            (front[y], next[y], unseen[y]) = (reached, next[y] | reached, unseen[y] ^ reached);
            met |= reached & wanted[y];
        }
        met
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
        let start = Cell::at(from);
        let mut wave = (0..4).find(|&wave| self.has(&flood.waves[wave], flood.end)).unwrap_or(0);
        let (mut cell, mut anchor) = (flood.end, end);
        corners.clear();
        corners.push(anchor);
        if self.is_clear(from, anchor) {
            return;
        }
        // The last cell since the anchor at which the way rounds the corner of an obstacle.
        let mut bend = None;
        while cell != start {
            let open = self.around(&self.open, cell);
            let steps = STRAIGHT | if wave % 2 == 0 { flanked(open) } else { 0 };
            wave = (wave + 3) % 4;
            let (mut steps, mut best) =
                (steps & open & self.around(&flood.waves[wave], cell), None);
            while steps != 0 {
                let bit = steps.trailing_zeros() as i32;
                let before = cell.offset(bit % 3 - 1, bit / 3 - 1);
                let way = (before.x - start.x).pow(2) + (before.y - start.y).pow(2);
                let way = (way, RANKS[bit as usize]);
                best = best.filter(|&(least, _)| least <= way).or(Some((way, before)));
                steps &= steps - 1;
            }
            let Some((_, before)) = best else { break };
            let place = if before == start { from } else { before.center() };
            if !self.is_clear(place, anchor) {
                let is_in_sight = |&bend: &Point| self.is_clear(place, bend);
                anchor = bend.take().filter(is_in_sight).unwrap_or(cell.center());
                corners.push(anchor);
                if self.is_clear(from, anchor) {
                    return;
                }
            }
            cell = before;
            if self.is_at_corner(cell) && self.is_clear(cell.center(), anchor) {
                bend = Some(cell.center());
            }
        }
    }

    /// Whether `cell` lies diagonally off the corner of an obstacle.
    fn is_at_corner(&self, cell: Cell) -> bool {
        let open = self.around(&self.open, cell);
        flanked(open) & !open != 0
    }

    fn is_clear(&self, from: Point, to: Point) -> bool {
        is_clear(from, to, |first, count| {
            self.locate(first)
                .is_some_and(|(x, y)| (self.open[y] >> x).trailing_ones() as i32 >= count)
        })
    }

    /// The three by three `cells` around one, row by row from the south-west.
    #[inline]
    fn around(&self, cells: &Bits, cell: Cell) -> u32 {
        let Some((x, y)) = self.locate(cell) else { return 0 };
        let three = |y: usize| (u128::from(cells[y]) << 1 >> x) as u32 & 7;
        three(y - 1) | three(y) << 3 | three(y + 1) << 6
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

/// Of three by three cells, the diagonal ones that have both of the cells beside them `open`.
fn flanked(open: u32) -> u32 {
    let (upright, level) = (open & 0b010_000_010, open & 0b000_101_000);
    (upright << 1 | upright >> 1) & (level << 3 | level >> 3)
}

#[inline]
fn sideways(row: u64) -> u64 {
    row << 1 | row >> 1
}
