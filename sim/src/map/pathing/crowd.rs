//! The room that ground units take up, and finding a free spot among them.
//!
//! The grid counts units, it does not name them: each unit keeps a [`Claim`] that says what it
//! added. Standing and moving units are counted apart, because a walker goes round the first kind
//! and waits for the second.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::bitmap::{Bitmap, Block, cells_of, each_cell};
use super::body::square_cells;
use super::{Body, CELL, Cell, CellRect, Grid};
use crate::core::geometry::Point;

/// How far a search for a free spot goes, in cells.
const SEARCH_RADIUS: i32 = 128;

/// Whether a unit can be expected to get out of the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stance {
    /// It stays where it is.
    Standing,
    /// It is on its way somewhere.
    Moving,
}

/// The cells that one unit has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    square: CellRect,
    stance: Stance,
}

impl Claim {
    /// What `body` takes up at `point`; nothing if it is not solid.
    pub fn new(body: Body, point: Point, stance: Stance) -> Option<Self> {
        body.is_solid().then(|| Self { square: body.square(Cell::at(point)), stance })
    }

    /// The same cells, for a unit that has stopped or set off.
    pub fn with_stance(self, stance: Stance) -> Self {
        Self { stance, ..self }
    }

    /// Whether its unit stands or moves.
    pub fn stance(self) -> Stance {
        self.stance
    }
}

/// The cells that the units in one stance have taken.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    taken: Bitmap,
    /// How many more units than one are on a cell. Few overlap.
    others: FxHashMap<Cell, u32>,
    /// The cells that have any, from when the first did.
    shared: Option<Bitmap>,
}

impl Crowd {
    pub(super) fn new(area: CellRect) -> Self {
        Self { taken: Bitmap::new(area, false), others: FxHashMap::default(), shared: None }
    }

    #[inline]
    pub(super) fn cells(&self) -> &Bitmap {
        &self.taken
    }

    /// The cells of a block that more than one unit is on.
    #[inline]
    fn shared(&self, corner: Cell) -> Block {
        self.shared.as_ref().filter(|_| !self.others.is_empty()).map_or(0, |it| it.block(corner))
    }

    #[inline]
    pub(super) fn block(&self, corner: Cell) -> Block {
        self.taken.block(corner)
    }

    /// Counts a unit off the cells `left` of the block at `corner`, and onto the cells `entered`.
    #[inline]
    fn change(&mut self, corner: Cell, left: Block, entered: Block) {
        let (joined, kept) = (entered & self.taken.block(corner), left & self.shared(corner));
        if joined | kept != 0 {
            self.change_others(corner, kept, joined);
        }
        self.taken.flip(corner, (left | entered) & !(joined | kept));
    }

    /// The same for cells that another unit is on too.
    fn change_others(&mut self, corner: Cell, left: Block, entered: Block) {
        let shared = self.shared.get_or_insert_with(|| self.taken.blank());
        for (cells, change) in [(left, -1), (entered, 1)] {
            for cell in each_cell(corner, cells) {
                let before = self.others.remove(&cell).unwrap_or(0);
                let after = before.saturating_add_signed(change);
                self.others.extend((after > 0).then_some((cell, after)));
                shared.flip(cell, Block::from(before == 0 || after == 0));
            }
        }
    }
}

impl Grid {
    /// Replaces the claim that a unit holds. This is all that placing, moving, hiding or removing
    /// a unit takes.
    pub fn reclaim(&mut self, held: &mut Option<Claim>, new: Option<Claim>) {
        if *held == new {
            return;
        }
        let area = self.area();
        let cells = |it: Claim| square_cells(it.square.width) & cells_of(area, it.square.min);
        if let Some(old) = std::mem::replace(held, new) {
            self.crowd_mut(old.stance).change(old.square.min, cells(old), 0);
        }
        if let Some(new) = new {
            self.crowd_mut(new.stance).change(new.square.min, 0, cells(new));
        }
    }

    /// Moves a claim to where its unit's centre is in `cell`.
    #[inline]
    pub fn move_claim(&mut self, held: &mut Option<Claim>, cell: Cell) {
        let Some(claim) = held else { return };
        let (Claim { square, stance }, back) = (*claim, -i32::from(claim.square.width / 2));
        let min = cell.offset(back, back);
        let (corner, area) = (square.min.offset(-1, -1), self.area());
        let (dx, dy) = (min.x.wrapping_sub(corner.x) as u32, min.y.wrapping_sub(corner.y) as u32);
        if dx > 2 || dy > 2 || !area.contains(corner) || !area.contains(corner.offset(5, 5)) {
            return self.reclaim(held, Some(Claim { square: CellRect { min, ..square }, stance }));
        }
        claim.square.min = min;
        let (old, new) =
            (square_cells(square.width) << 9, square_cells(square.width) << (8 * dy + dx));
        self.crowd_mut(stance).change(corner, old & !new, new & !old);
    }

    #[inline]
    fn crowd_mut(&mut self, stance: Stance) -> &mut Crowd {
        match stance {
            Stance::Standing => &mut self.standing,
            Stance::Moving => &mut self.moving,
        }
    }

    /// Whether `body` on `cell` would meet a unit in `stance`, apart from the holder of `own`.
    pub(super) fn is_crowded(
        &self,
        body: Body,
        cell: Cell,
        stance: Stance,
        own: Option<Claim>,
    ) -> bool {
        let crowd = if stance == Stance::Standing { &self.standing } else { &self.moving };
        let corner = body.square(cell).min;
        let met = crowd.block(corner) & body.cells();
        let own =
            own.filter(|own| own.stance == stance).map_or(0, |it| cells_of(it.square, corner));
        met & !own != 0 || met & crowd.shared(corner) != 0
    }

    /// Whether `body` has room at `point`, among terrain, footprints and every unit but the holder
    /// of `own`.
    pub fn fits(&self, body: Body, point: Point, own: Option<Claim>) -> bool {
        let cell = Cell::at(point);
        let crowded = |stance| self.is_crowded(body, cell, stance, own);
        !(body.is_solid() && (crowded(Stance::Standing) || crowded(Stance::Moving)))
            && self.is_passable(body, cell)
    }

    /// `point` if `body` fits there, else the middle of the nearest cell where it does. With no room
    /// within 4,096 units, that is `point`, kept on the map.
    pub fn nearest_free(&self, body: Body, point: Point, own: Option<Claim>) -> Point {
        let (point, fits) = (self.clamp(point), |spot| self.fits(body, spot, own));
        self.nearest(point, SEARCH_RADIUS as f32 * CELL, fits).unwrap_or(point)
    }

    /// `point` if `accepts` takes it, else the nearest middle of a cell within `reach` that it takes.
    pub fn nearest(
        &self,
        point: Point,
        reach: f32,
        mut accepts: impl FnMut(Point) -> bool,
    ) -> Option<Point> {
        if accepts(point) {
            return Some(point);
        }
        let (mut best, mut best_distance) = (None, reach);
        for radius in 0..=self.area().width.max(self.area().height).into() {
            // No middle of a cell on this ring or beyond is nearer than this.
            if (radius as f32 - 0.5) * CELL >= best_distance {
                break;
            }
            for cell in Cell::at(point).ring(radius).filter(|&cell| self.area().contains(cell)) {
                let distance = point.distance(cell.center());
                if distance < best_distance && accepts(cell.center()) {
                    (best, best_distance) = (Some(cell.center()), distance);
                }
            }
        }
        best
    }
}
