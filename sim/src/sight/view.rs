//! The cells that one eye sees, as a square of bits around it.
//!
//! The game hides a cell when either of the two cells next nearer to the eye is hidden or blocks
//! (projectx). So what a blocker hides depends only on its offset from the eye, and a view is a disc
//! less the shadows of the blockers in it, each looked up in a table.

use std::sync::LazyLock;

use super::cells::{Bits, Cell, Cells, half_width};

/// The furthest that any unit sees, in cells: the game's limit of 1,800.
pub(super) const REACH: i32 = 14;
const WIDTH: usize = 2 * REACH as usize + 1;

/// Bit `REACH + dx` of row `REACH + dy` stands for the cell at that offset from the eye.
type Square = [u32; WIDTH];

static DISCS: LazyLock<Vec<Square>> = LazyLock::new(|| {
    let row = |half: i32| (u32::MAX >> (31 - 2 * half)) << (REACH - half);
    let disc =
        |radius| std::array::from_fn(|y| half_width(radius, y as i32 - REACH).map_or(0, row));
    (0..=REACH)
        .map(|radius| if radius == 1 || radius == 2 { small(radius) } else { disc(radius) })
        .collect()
});

/// The two smallest views are a block of four cells, with the eye in the north-eastern one. The
/// larger has four more cells, two away from the eye (projectx). Nothing blocks them.
fn small(radius: i32) -> Square {
    let cells = [(0, 0), (-1, 0), (0, -1), (-1, -1), (2, 0), (-2, 0), (0, 2), (0, -2)];
    let mut square = [0; WIDTH];
    for (x, y) in cells.into_iter().take(4 * radius as usize) {
        square[(y + REACH) as usize] |= 1 << (x + REACH);
    }
    square
}

/// An eye on the ground misses a few cells at the rim, in the shape of a pinwheel: the game sweeps
/// every second eighth of the disc one cell short (projectx).
static GROUND_DISCS: LazyLock<Vec<Square>> = LazyLock::new(|| {
    let disc = |(radius, mut square): (i32, Square)| {
        for along in 3..=radius {
            let Some(aside) = half_width(radius, along).filter(|&it| it < along) else { continue };
            for (x, y) in [(along, -aside), (-aside, -along), (-along, aside), (aside, along)] {
                square[(y + REACH) as usize] &= !(1 << (x + REACH));
            }
        }
        square
    };
    (0..).zip(DISCS.iter().copied()).map(disc).collect()
});

static SHADOWS: LazyLock<Vec<Square>> = LazyLock::new(|| {
    let offset = |index: usize| index as i32 - REACH;
    (0..WIDTH * WIDTH).map(|index| shadow(offset(index % WIDTH), offset(index / WIDTH))).collect()
});

/// What a blocker at this offset hides: a wedge that widens by one cell with each step outward,
/// away from the nearer axis. The blocker itself is seen.
fn shadow(x: i32, y: i32) -> Square {
    let mut square = [0; WIDTH];
    let signs = |of: i32| [-1, 1].into_iter().filter(move |&sign| of == 0 || of.signum() == sign);
    let mut wedge = |along: i32, across: i32, swapped: bool| {
        if along == 0 || along.abs() < across.abs() {
            return;
        }
        for steps in 1..=REACH - along.abs() {
            for (side, aside) in signs(across).flat_map(|side| (0..=steps).map(move |n| (side, n)))
            {
                let (a, b) = (along + steps * along.signum(), across + aside * side);
                let (x, y) = if swapped { (b, a) } else { (a, b) };
                square[(y + REACH) as usize] |= 1 << (x + REACH);
            }
        }
    };
    wedge(x, y, false);
    wedge(y, x, true);
    square
}

/// The largest radius that nothing blocks.
pub(super) const UNBLOCKED: u8 = 2;

fn disc(radius: u8, blockers: Option<&Bits>) -> &'static Square {
    let discs = if blockers.is_some() { &GROUND_DISCS } else { &DISCS };
    &discs[usize::from(radius)]
}

/// Whether [`View::new`] would hold `cell`, which is on the map. Only a blocker between the two cells
/// can hide it.
pub(super) fn sees(
    cells: Cells,
    center: Cell,
    radius: u8,
    blockers: Option<&Bits>,
    cell: Cell,
) -> bool {
    let (x, y) = ((cell.x - center.x + REACH) as usize, (cell.y - center.y + REACH) as usize);
    let holds = |square: &Square| square[y] >> x & 1 == 1;
    if x >= WIDTH || y >= WIDTH || !holds(disc(radius, blockers)) {
        return false;
    }
    let Some(blockers) = blockers.filter(|_| radius > UNBLOCKED) else { return true };
    let (middle, shadows) = (REACH as usize, &*SHADOWS);
    let between = (u32::MAX << x.min(middle)) & (u32::MAX >> (31 - x.max(middle)));
    (y.min(middle)..y.max(middle) + 1).all(|row| {
        let from = Cell { x: center.x - REACH, y: center.y - REACH + row as i32 };
        let mut waiting = blockers.window(cells, from) & between;
        while waiting != 0 && !holds(&shadows[row * WIDTH + waiting.trailing_zeros() as usize]) {
            waiting &= waiting - 1;
        }
        waiting == 0
    })
}

/// Cells around a centre, all of them on the map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct View {
    center: Cell,
    square: Square,
}

impl View {
    /// What is seen from `center`, up to `radius` cells away and up to `blockers`. An eye in the
    /// air has none.
    pub(super) fn new(cells: Cells, center: Cell, radius: u8, blockers: Option<&Bits>) -> View {
        let mut square = *disc(radius, blockers);
        let left = center.x - REACH;
        let on_map =
            (u32::MAX << (-left).max(0)) & (u32::MAX >> (32 - (cells.columns - left).min(32)));
        for (y, row) in (center.y - REACH..).zip(&mut square) {
            *row &= if (0..cells.rows).contains(&y) { on_map } else { 0 };
        }
        if let Some(blockers) = blockers.filter(|_| radius > UNBLOCKED) {
            let shadows = &*SHADOWS;
            // Near rows first: a blocker that is already hidden hides nothing more.
            for index in (0..=REACH as usize).rev().chain(REACH as usize + 1..WIDTH) {
                if square[index] == 0 {
                    continue;
                }
                let from = Cell { x: left, y: center.y - REACH + index as i32 };
                let mut waiting = blockers.window(cells, from) & square[index];
                while waiting != 0 {
                    let shadow = &shadows[index * WIDTH + waiting.trailing_zeros() as usize];
                    square.iter_mut().zip(shadow).for_each(|(row, hidden)| *row &= !hidden);
                    waiting &= (waiting - 1) & square[index];
                }
            }
        }
        View { center, square }
    }

    /// Its cells, as windows of 32.
    pub(super) fn rows(&self) -> impl Iterator<Item = (Cell, u32)> {
        let x = self.center.x - REACH;
        let rows = (self.center.y - REACH..).zip(&self.square).filter(|&(_, &row)| row != 0);
        rows.map(move |(y, &row)| (Cell { x, y }, row))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::geometry::{Point, Rect};

    proptest! {
        #[test]
        fn asking_for_one_cell_agrees_with_the_whole_view(
            trees in prop::collection::vec((0..32, 0..32), 0..40), x in 0..32, y in 0..32, radius in 1..14u8,
        ) {
            let cells = Cells::new(Rect::around(Point::ZERO, 4096.0, 4096.0));
            let (mut blockers, center) = (Bits::new(cells), Cell { x, y });
            trees.into_iter().for_each(|(x, y)| blockers.write(cells, Cell { x, y }, 1, true));
            let [mut seen, mut wider] = [Bits::new(cells), Bits::new(cells)];
            for (bits, radius) in [(&mut seen, radius), (&mut wider, radius + 1)] {
                let view = View::new(cells, center, radius, Some(&blockers));
                view.rows().for_each(|(from, row)| bits.write(cells, from, row, true));
            }
            for cell in (0..32).flat_map(|x| (0..32).map(move |y| Cell { x, y })) {
                let [is_seen, is_in_wider] = [&seen, &wider].map(|it| it.window(cells, cell) & 1 == 1);
                prop_assert_eq!(sees(cells, center, radius, Some(&blockers), cell), is_seen);
                prop_assert!(is_in_wider || !is_seen || radius <= UNBLOCKED);
            }
        }
    }
}
