//! The room that ground units take up, and finding a free spot among them.
//!
//! The grid counts units, it does not name them: each unit keeps a [`Claim`] that says what it
//! added. Standing and moving units are counted apart, because a walker goes round the first kind
//! and waits for the second.

use serde::{Deserialize, Serialize};

use super::plane::Plane;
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

    /// Whether its unit stands or moves.
    pub fn stance(self) -> Stance {
        self.stance
    }
}

impl Grid {
    /// Replaces the claim that a unit holds. This is all that placing, moving, hiding or removing
    /// a unit takes, and costs nothing while the unit stays in its cell.
    #[inline]
    pub fn reclaim(&mut self, held: &mut Option<Claim>, new: Option<Claim>) {
        if *held != new {
            for (claim, change) in [(*held, -1), (new, 1)] {
                if let Some(claim) = claim {
                    self.count_claim(claim, change);
                }
            }
            *held = new;
        }
    }

    fn count_claim(&mut self, claim: Claim, change: i16) {
        let area = self.area();
        let plane = match claim.stance {
            Stance::Standing => &mut self.standing,
            Stance::Moving => &mut self.moving,
        };
        plane.add(area, claim.square, change);
    }

    /// The count of units in `stance`, for each cell.
    fn crowd(&self, stance: Stance) -> &Plane {
        match stance {
            Stance::Standing => &self.standing,
            Stance::Moving => &self.moving,
        }
    }

    /// Whether a unit in `stance` is on any cell of `area`, apart from the holder of `own`.
    pub fn is_crowded(&self, area: CellRect, stance: Stance, own: Option<Claim>) -> bool {
        let plane = self.crowd(stance);
        let Some(own) = own.filter(|claim| claim.stance == stance) else {
            return plane.is_marked(self.area(), area);
        };
        area.cells().any(|cell| {
            let mine = own.square.contains(cell);
            self.slot(cell).is_some_and(|slot| plane.get(slot) > u16::from(mine))
        })
    }

    /// Whether `body` has room at `point`, among terrain, footprints and every unit but the holder
    /// of `own`.
    pub fn fits(&self, body: Body, point: Point, own: Option<Claim>) -> bool {
        let cell = Cell::at(point);
        let crowded = |stance| self.is_crowded(body.square(cell), stance, own);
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
