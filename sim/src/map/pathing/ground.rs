//! The obstacles that each type of movement meets, and the ground as one body finds it.
//!
//! A type's bitmap is made when it is first asked for, and mended when an obstacle changes. It is a
//! pure function of the grid, so it is not saved, and clones of a grid share it until they differ.

use std::sync::{Arc, OnceLock};

use super::bitmap::{BLOCK, Bitmap, Block, cells_of, rows};
use super::{Body, Cell, CellRect, Flags, Grid, MoveType};

/// One of each set of movement types that the same cells stop.
pub(super) const MOVE_TYPES: [MoveType; 5] =
    [MoveType::Foot, MoveType::Float, MoveType::Amphibious, MoveType::Fly, MoveType::None];

/// The place in [`MOVE_TYPES`] of the type that moves as this one does.
#[inline]
pub(super) fn move_class(move_type: MoveType) -> usize {
    match move_type {
        MoveType::Foot | MoveType::Horse | MoveType::Hover => 0,
        MoveType::Float => 1,
        MoveType::Amphibious => 2,
        MoveType::Fly => 3,
        MoveType::None => 4,
    }
}

/// The cells that stop each of the [`MOVE_TYPES`].
#[derive(Clone, Debug, Default)]
pub(super) struct Obstacles(Arc<[OnceLock<Bitmap>; MOVE_TYPES.len()]>);

impl Grid {
    /// [`Grid::is_passable`] for many cells, once units are walking.
    pub(crate) fn passability(&self, body: Body) -> impl Fn(Cell) -> bool {
        let ground = Ground::new(self, body);
        move |cell| ground.is_open(cell)
    }

    /// Whether every cell of a tile is passable.
    #[inline]
    pub(crate) fn is_tile_passable(&self, body: Body, first: Cell) -> bool {
        let side = i32::from(body.side()) + 3;
        Ground::new(self, body).obstacles.is_blank(body.square(first).min, side, side)
    }

    /// Brings the bitmaps into line with the flags of the `changed` cells.
    pub(super) fn mend_obstacles(&mut self, changed: CellRect) {
        let Obstacles(mut obstacles) = std::mem::take(&mut self.obstacles);
        for (bitmap, move_type) in Arc::make_mut(&mut obstacles).iter_mut().zip(MOVE_TYPES) {
            if let Some(bitmap) = bitmap.get_mut() {
                self.draw_obstacles(bitmap, move_type, changed);
            }
        }
        self.obstacles = Obstacles(obstacles);
    }

    fn draw_obstacles(&self, bitmap: &mut Bitmap, move_type: MoveType, cells: CellRect) {
        /// Multiplying by this gathers the lowest bit of each byte in the highest byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;

        let (cells, blocked_by) = (cells.intersection(self.area()), move_type.blocked_by());
        let width = usize::from(cells.width).next_multiple_of(8);
        let mut band = vec![Flags::empty(); 8 * width];
        for y in (cells.min.y..cells.end().y).step_by(8).filter(|_| width > 0) {
            for (y, row) in (y..cells.end().y).zip(band.chunks_mut(width)) {
                self.read_row(Cell::new(cells.min.x, y), &mut row[..cells.width.into()]);
            }
            for x in (0..width).step_by(8) {
                let row = |y: usize| {
                    let run = &band[y * width + x..][..8];
                    let stops = std::array::from_fn(|x| u8::from(run[x].intersects(blocked_by)));
                    (u64::from_le_bytes(stops).wrapping_mul(GATHER) >> 56) as u8
                };
                let blocked = Block::from_le_bytes(std::array::from_fn(row));
                let corner = Cell::new(cells.min.x + x as i32, y);
                bitmap.flip(corner, (bitmap.block(corner) ^ blocked) & cells_of(cells, corner));
            }
        }
    }
}

/// The grid as one body finds it.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub(super) grid: &'a Grid,
    pub(super) body: Body,
    pub(super) obstacles: &'a Bitmap,
    /// Whether the fine search also goes around the moving units near its start.
    pub(super) shuns_movers: bool,
}

impl<'a> Ground<'a> {
    #[inline]
    pub(super) fn new(grid: &'a Grid, body: Body) -> Self {
        let obstacles = grid.obstacles.0[move_class(body.move_type())].get_or_init(|| {
            let mut bitmap = Bitmap::new(grid.area(), true);
            grid.draw_obstacles(&mut bitmap, body.move_type(), grid.area());
            bitmap
        });
        Self { grid, body, obstacles, shuns_movers: false }
    }

    /// This ground for a walker that is held up by moving units.
    pub(super) fn among_movers(self) -> Self {
        Self { shuns_movers: true, ..self }
    }

    /// The same answer as [`Grid::is_passable`], in constant time.
    #[inline]
    pub(super) fn is_open(self, cell: Cell) -> bool {
        self.obstacles.block(self.body.square(cell).min) & self.body.cells() == 0
    }

    /// Whether `count` cells from `first` eastward are all [open](Ground::is_open).
    #[inline]
    pub(super) fn are_open(self, first: Cell, count: i32) -> bool {
        let side = i32::from(self.body.side());
        self.obstacles.is_blank(self.body.square(first).min, count + side - 1, side)
    }

    /// Whether none of them is [taken](Ground::is_taken).
    #[inline]
    pub(super) fn are_vacant(self, first: Cell, count: i32) -> bool {
        let (side, standing) = (i32::from(self.body.side()), self.grid.standing.cells());
        !self.body.is_solid()
            || standing.is_blank(self.body.square(first).min, count + side - 1, side)
    }

    /// Whether obstacles and units leave a walker on `cell` no step to take.
    pub(super) fn is_hemmed_in(self, cell: Cell) -> bool {
        let (corner, cells) = (self.body.square(cell).min.offset(-1, -1), self.body.cells());
        let units =
            (self.grid.standing.block(corner) | self.grid.moving.block(corner)) & !(cells << 9);
        let blocked = self.obstacles.block(corner) | if self.body.is_solid() { units } else { 0 };
        [1, 8, 10, 17].iter().all(|moved| blocked & cells << moved != 0)
    }

    /// Whether a walker on `cell` would be on top of a standing unit.
    #[inline]
    pub(super) fn is_taken(self, cell: Cell) -> bool {
        let standing = self.grid.standing.block(self.body.square(cell).min);
        self.body.is_solid() && standing & self.body.cells() != 0
    }

    /// Where the body's centre can be among `blocked` cells, as a word for each row from `corner` on.
    /// The last rows and columns, where its square would reach further than was read, are closed.
    #[inline]
    pub(super) fn open_rows<const SIDE: usize>(
        self,
        corner: Cell,
        blocked: impl Fn(Cell) -> Block,
    ) -> [u64; SIDE] {
        const { assert!(SIDE.is_multiple_of(BLOCK as usize)) };
        let mut open = rows::<SIDE>(self.body.square(corner).min, blocked).map(|row| !row);
        for _ in 1..self.body.side() {
            for y in 0..SIDE {
                let both = open[y] & open.get(y + 1).unwrap_or(&0);
                open[y] = both & both >> 1;
            }
        }
        open
    }
}
