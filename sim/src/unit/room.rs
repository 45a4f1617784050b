//! The search for room when a unit is made or put somewhere.
//!
//! The game tries the cells on ever larger squares around the wanted point. It goes round each
//! anticlockwise, from the cell after the south-west corner (MirrorImaged's `units-bounds` and
//! `units-path-spacing` probes, 3.0.1).

use crate::data::Footprint;
use crate::geometry::{Angle, Point};
use crate::pathing::{Body, CELL, Cell, Flags, MoveType, Placed};
use crate::{Status, Unit, World};

/// The furthest that a unit is shifted, in cells.
const UNIT_SHIFT: i32 = 128;
/// The same for a building; more than the side of any stock footprint.
const BUILDING_SHIFT: i32 = 24;
/// The [effort](crate::Hooks::effort) of trying one spot, or of comparing it with one building.
const TRY_EFFORT: u64 = 7;

/// The cells within `reach` of `middle`, in the order of the search.
fn around(middle: Cell, reach: i32) -> impl Iterator<Item = Cell> {
    let ring = |radius: i32| {
        let along = move || 1 - radius..=radius;
        let south = along().map(move |step| (step, -radius));
        let east = along().map(move |step| (radius, step));
        let north = along().map(move |step| (-step, radius));
        let west = along().map(move |step| (-radius, -step));
        south.chain(east).chain(north).chain(west)
    };
    (1..=reach).flat_map(ring).map(move |(x, y)| middle.offset(x, y))
}

fn rooted_footprint(unit: &Unit) -> Option<&Footprint> {
    unit.kind.footprint.as_ref().filter(|_| !unit.has(Status::UPROOTED))
}

impl World {
    /// Where `unit` would stand if it were put at `wanted`.
    pub(crate) fn spot_for(&self, unit: &Unit, wanted: Point) -> Point {
        self.search_spot(unit, wanted, &mut 0)
    }

    /// As [`World::search_spot`] for a new unit. A new building snaps to the grid before the search
    /// too, so it can end up elsewhere than one that is moved to the same point.
    pub(super) fn first_spot(&self, unit: &Unit, wanted: Point, effort: &mut u64) -> Point {
        let wanted = self.data.terrain.clamp(wanted);
        let snapped = rooted_footprint(unit).map(|it| it.snap(wanted, Angle::SOUTH));
        self.search_spot(unit, snapped.unwrap_or(wanted), effort)
    }

    /// As [`World::spot_for`], adding to `effort` what the search took, which grows with the crowd.
    pub(super) fn search_spot(&self, unit: &Unit, wanted: Point, effort: &mut u64) -> Point {
        let wanted = self.grid.clamp(self.data.terrain.clamp(wanted));
        if let Some(footprint) = rooted_footprint(unit) {
            let site = self.search_site(unit, footprint, wanted, effort);
            return footprint.snap(site.unwrap_or(wanted), Angle::SOUTH);
        }
        let (body, own, area) = (unit.body(), unit.claim(), self.grid.area());
        let others = around(Cell::at(wanted), UNIT_SHIFT).filter(|&cell| area.contains(cell));
        let mut spots = std::iter::once(wanted).chain(others.map(Cell::center));
        let fits = |&spot: &Point| {
            *effort += TRY_EFFORT;
            self.grid.fits(body, spot, own)
        };
        spots.find(fits).unwrap_or(wanted)
    }

    /// A building keeps the square of its collision size on the map, and is shifted off other
    /// buildings. What else shifts one in the game is unmeasured, so it may stand on trees, cliffs
    /// and units.
    fn search_site(
        &self,
        unit: &Unit,
        footprint: &Footprint,
        wanted: Point,
        effort: &mut u64,
    ) -> Option<Point> {
        let stays = unit.has(Status::UNFINISHED) || unit.is_overlay() || unit.covers.is_some();
        if stays || !unit.takes_room() {
            return None;
        }
        let (body, area) = (Body::new(MoveType::Foot, unit.kind.collision), self.grid.area());
        let others = around(Cell::at(wanted), BUILDING_SHIFT).map(Cell::corner);
        std::iter::once(wanted).chain(others).find(|&spot| {
            let placed = footprint.at(footprint.snap(spot, Angle::SOUTH), Angle::SOUTH);
            body.square(Cell::at(spot)).cells().all(|cell| area.contains(cell))
                && !self.overlaps_building(placed, effort)
        })
    }

    /// Whether the solid part of `footprint` meets that of a building that stands.
    fn overlaps_building(&self, footprint: Placed<'_>, effort: &mut u64) -> bool {
        let solid = |flags: Flags| flags.contains(Flags::UNWALKABLE);
        let mut taken = footprint
            .cells()
            .filter(|&(cell, flags)| solid(flags) && solid(self.grid.flags(cell)))
            .peekable();
        if taken.peek().is_none() {
            return false;
        }
        let near = self.units_near(footprint.area().rect().grown(BUILDING_SHIFT as f32 * CELL));
        let standing = near.filter(|(_, other)| other.place.stamp.is_some());
        let others: Vec<_> = standing.filter_map(|(_, other)| other.footprint()).collect();
        *effort += TRY_EFFORT * others.len() as u64;
        taken.any(|(cell, _)| others.iter().any(|other| other.distance(cell.center()) == 0.0))
    }
}
