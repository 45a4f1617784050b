//! Where a unit is and where it looks.
//!
//! Every change of position keeps the indexes, the pathing grid, sight, blight regeneration and region
//! events in step with it. Nearly all of those go by cells, so a move within one costs next to nothing.

use serde::{Deserialize, Serialize};

use super::turn::Turn;
use crate::data::Regeneration;
use crate::geometry::{Angle, Point, Rect};
use crate::map::Calm;
use crate::pathing::{Body, Cell, Claim, MoveType, Placed, Stance};
use crate::{Order, Sim, Status, Time, Unit, UnitId, World};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Place {
    pub(super) at: Point,
    /// The cells that it fills.
    claim: Option<Claim>,
    /// Ground around it on which it crosses the edge of no watched region.
    #[serde(skip)]
    calm: Calm,
    stance: Stance,
    facing: Angle,
    /// Orders the units of one square of the index.
    pub(super) arrival: u64,
    #[serde(default)]
    turn: Option<Turn>,
    /// Where its footprint is stamped. `SetUnitX` leaves that behind, as in the game.
    pub(super) stamp: Option<Point>,
}

impl Place {
    pub(super) fn new(facing: Angle) -> Place {
        let stance = Stance::Standing;
        Place {
            at: Point::ZERO,
            arrival: 0,
            facing,
            turn: None,
            stance,
            claim: None,
            stamp: None,
            calm: Calm::default(),
        }
    }
}

impl Unit {
    /// Where it is.
    #[inline]
    pub fn position(&self) -> Point {
        self.place.at
    }

    /// Where it looks at the world's time `now`.
    pub fn facing(&self, now: Time) -> Angle {
        self.place.turn.map_or(self.place.facing, |turn| turn.at(now, self.place.facing).0)
    }

    /// Makes it look another way at once.
    pub fn set_facing(&mut self, facing: Angle) {
        (self.place.facing, self.place.turn) = (facing, None);
        self.walk.route.end_straight();
    }

    /// Starts it turning, the short way round and no faster than `radians_per_second`, without any
    /// order.
    pub fn start_turn(&mut self, now: Time, goal: Angle, radians_per_second: f32) {
        let Place { facing, turn, .. } = self.place;
        let (facing, speed) = turn.map_or((facing, 0.0), |turn| turn.at(now, facing));
        let interpolation = self.kind.orientation_interpolation;
        let turn = Turn { goal, since: now, radians_per_second, interpolation, speed };
        (self.place.facing, self.place.turn) = (facing, Some(turn));
        self.walk.route.end_straight();
    }

    /// What it needs of the ground, as things stand.
    pub fn body(&self) -> Body {
        if self.has(Status::NO_PATHING) {
            return Body::new(MoveType::None, 0.0);
        }
        let body = Body::new(self.kind.move_type, self.kind.collision);
        if self.has(Status::NO_COLLISION | Status::LOCUST) { body.ghost() } else { body }
    }

    /// The cells that it fills.
    pub fn claim(&self) -> Option<Claim> {
        self.place.claim
    }

    pub(super) fn stance(&self) -> Stance {
        self.place.stance
    }

    /// Its footprint, if it stands on one. That does not turn with the unit.
    pub fn footprint(&self) -> Option<Placed<'_>> {
        let footprint = self.kind.footprint.as_ref().filter(|_| !self.has(Status::UPROOTED))?;
        Some(footprint.at(self.place.at, Angle::SOUTH))
    }

    /// How far `point` is from its edge: its footprint if it has one, else its collision circle.
    pub fn distance_to_edge(&self, point: Point) -> f32 {
        match self.footprint() {
            Some(footprint) => footprint.distance(point),
            None => self.place.at.distance(point) - self.kind.collision,
        }
    }

    /// Whether its collision circle touches the circle of `radius` around `center`.
    #[inline]
    pub(crate) fn touches(&self, center: Point, radius: f32) -> bool {
        center.is_within(radius + self.kind.collision, self.position())
    }

    /// Whether `range`, measured from its own collision circle, gets to the edge of `target`.
    pub fn reaches(&self, target: &Unit, range: f32) -> bool {
        target.distance_to_edge(self.place.at) <= range + self.kind.collision
    }

    pub(super) fn takes_room(&self) -> bool {
        self.is_alive()
            && !self.pending_removal
            && !self.is_hidden()
            && !self.has(Status::NO_PATHING)
    }

    fn wanted_claim(&self) -> Option<Claim> {
        let solid = self.takes_room() && self.footprint().is_none();
        Claim::new(self.body(), self.place.at, self.place.stance).filter(|_| solid)
    }
}

impl World {
    /// Says whether a unit is on the move, which decides whether others plan around it.
    pub(crate) fn set_stance(&mut self, id: UnitId, stance: Stance) {
        if let Some(unit) = self.units.get_mut(id).filter(|unit| unit.place.stance != stance) {
            unit.place.stance = stance;
            unit.walk.route.end_straight();
            let claim = unit.place.claim.map(|claim| claim.with_stance(stance));
            self.grid.reclaim(&mut unit.place.claim, claim);
            if !unit.walk.walking_on.is_listed {
                self.alert_unit(id);
            }
        }
    }

    /// Sets the position, with no event. Returns the old one if that is in another cell.
    #[inline]
    fn shift(&mut self, id: UnitId, to: Point) -> Option<Point> {
        let unit = self.units.get_mut(id)?;
        let from = std::mem::replace(&mut unit.place.at, to);
        if self.index.file(id, unit) {
            unit.place.arrival = self.stamps.take();
        }
        let [old, new] = [from, to].map(Cell::at);
        self.combat.note_move(id, to, [old, new]);
        if old == new {
            return None;
        }
        self.grid.move_claim(&mut unit.place.claim, new);
        self.move_eye(id, old, new);
        if !self.gates.is_empty() && self.gates.contains(&id) {
            super::sync_portals(self);
        }
        Some(from)
    }

    /// The ground around a walker on which a step meets nothing, and changes only its position. That
    /// is a cell, or a tile for one that fills no cells, less what lies in another square of the index.
    #[inline]
    pub(super) fn lull_around(&self, id: UnitId, unit: &Unit, body: Body) -> Rect {
        /// More than rounding can shift an edge by.
        const MARGIN: Point = Point::new(1.0 / 32.0, 1.0 / 32.0);
        let cell = Cell::at(unit.place.at);
        let tile = self.tile_around(cell);
        let is_free = !body.is_solid()
            && unit.place.claim.is_none()
            && unit.kind.regeneration != Regeneration::Blight
            && !self.gates.contains(&id)
            && self.regions.is_calm_on(&unit.place.calm, tile)
            && self.grid.is_tile_passable(body, tile.min);
        let (min, end) = if is_free { (tile.min, tile.end()) } else { (cell, cell.offset(1, 1)) };
        let (min, max, square) = (min.corner(), end.corner(), self.index.square_of(unit));
        let pick = |is_first: bool, first: f32, second: f32| if is_first { first } else { second };
        let (later, sooner) = (|a, b| pick(a > b, a, b), |a, b| pick(a < b, a, b));
        Rect {
            min: Point::new(later(min.x, square.min.x), later(min.y, square.min.y)) + MARGIN,
            max: Point::new(sooner(max.x, square.max.x), sooner(max.y, square.max.y)) - MARGIN,
        }
    }

    /// Sets the position of a new unit, with no event.
    pub(super) fn put(&mut self, id: UnitId, at: Point) {
        self.shift(id, at);
        self.sync_ground(id);
        self.alert_spells_at([at]);
    }

    /// Has those whom a unit's move may concern look at it.
    fn alert_of_move(&mut self, id: UnitId, places: [Point; 2]) {
        self.alert_spells_at(places);
        self.alert_unit(id);
        self.alert();
    }

    /// Makes the grid hold just the cells and the footprint that the unit should have now.
    pub(super) fn sync_ground(&mut self, id: UnitId) {
        if self.gates.contains(&id) {
            super::sync_portals(self);
        }
        self.review_walk(id);
        self.sync_field(id);
        let Some(unit) = self.units.get_mut(id) else { return };
        let claim = unit.wanted_claim();
        self.grid.reclaim(&mut unit.place.claim, claim);
        match unit.footprint().filter(|_| unit.takes_room()) {
            Some(footprint) if unit.place.stamp.is_none() => {
                self.grid.stamp(footprint);
                unit.place.stamp = Some(unit.place.at);
            }
            None if unit.place.stamp.is_some() => self.lift_footprint(id),
            _ => {}
        }
    }

    pub(super) fn lift_footprint(&mut self, id: UnitId) {
        if let Some(unit) = self.units.get_mut(id)
            && let Some(at) = unit.place.stamp.take()
            && let Some(footprint) = &unit.kind.footprint
        {
            self.grid.unstamp(footprint.at(at, Angle::SOUTH));
        }
    }
}

impl Sim<'_> {
    /// Puts a unit exactly at `to`, checking nothing and keeping its orders, as `SetUnitX` does.
    pub fn move_unit(&mut self, id: UnitId, to: Point) {
        let Some(unit) = self.unit_mut(id).filter(|_| to.is_finite()) else { return };
        unit.walk.route.end_straight();
        let (from, has_footprint) = (unit.place.at, unit.kind.footprint.is_some());
        self.alert_of_move(id, [from, to]);
        self.shift(id, to);
        if has_footprint {
            self.sync_ground(id);
        }
        self.cross_ground(id, from, to);
    }

    /// Moves a unit by a step of its walk.
    pub(super) fn step_to(&mut self, id: UnitId, to: Point) {
        if let Some(unit) = self.unit(id).filter(|unit| !unit.walk.walking_on.is_listed) {
            let from = unit.place.at;
            self.alert_of_move(id, [from, to]);
        }
        self.shift_and_cross(id, to);
    }

    /// The same, but nobody is alerted.
    #[inline]
    pub(super) fn shift_and_cross(&mut self, id: UnitId, to: Point) {
        if let Some(from) = self.shift(id, to) {
            self.cross_ground(id, from, to);
        }
    }

    /// Follows a move onto or off blight, and into or out of regions.
    #[inline]
    fn cross_ground(&mut self, id: UnitId, from: Point, to: Point) {
        let World { units, grid, regions, entering, .. } = &mut *self.world;
        let Some(unit) = units.get_mut(id) else { return };
        let is_calm = regions.is_calm(&mut unit.place.calm, from, to) && entering.is_none();
        if unit.kind.regeneration == Regeneration::Blight
            && grid.is_blighted(from) != grid.is_blighted(to)
        {
            self.update_vitals(id);
        }
        if !is_calm {
            self.cross_regions(id, Some(from), to);
        }
    }

    /// Puts a unit on a free spot at or near `wanted`, with its footprint, keeping its orders.
    pub(crate) fn teleport(&mut self, id: UnitId, wanted: Point) {
        self.lift_footprint(id);
        let mut effort = 0;
        if let Some(spot) = self.unit(id).map(|unit| self.search_spot(unit, wanted, &mut effort)) {
            self.effort(effort);
            self.move_unit(id, spot);
        }
    }

    /// Teleports a unit and stops it, as `SetUnitPosition` does.
    pub fn reposition(&mut self, id: UnitId, wanted: Point) {
        self.teleport(id, wanted);
        // The dead, and those inside something, have nothing to stop.
        let _ = self.issue(id, Order::STOP);
    }
}
