//! Where a building may be put.
//!
//! The ground is judged by the type's own `preventPlace` and `requirePlace` and by nothing else,
//! which is all that lets the Naga build in shallow water.

use crate::data::UnitType;
use crate::economy::harvest::accepts;
use crate::geometry::{Angle, Point, Rect};
use crate::pathing::{Body, CELL, Cell, CellRect, Flags, Stance};
use crate::spell::ability::Role;
use crate::{PlayerId, Refusal, Resource, Sim, Unit, UnitId, World};

/// How far the middle of a building that takes gold must be from a mine. The number is OpenRealm's;
/// that it is measured to the mine's edge, which fits the stock start locations, is a guess.
const MINE_CLEARANCE: f32 = 512.0;

/// Enough to take in any stock mine whose edge is in a searched area.
const MINE_RADIUS: f32 = 256.0;

/// Water is looked for no further, whatever a type asks.
const FURTHEST_WATER: f32 = 2048.0;

/// A place where a building may be put.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    /// The middle, on the building grid.
    pub center: Point,
    /// The building that it goes on top of.
    pub base: Option<UnitId>,
}

/// The cells that a unit of this type would take, and what it would make of each.
fn cells_under(kind: &UnitType, center: Point) -> Vec<(Cell, Flags)> {
    match &kind.footprint {
        Some(footprint) => {
            let placed = footprint.at(center, Angle::SOUTH);
            let mut cells = Vec::with_capacity(
                usize::from(placed.area().width) * usize::from(placed.area().height),
            );
            placed.cells().for_each(|cell| cells.push(cell));
            cells
        }
        None => {
            let body = Body::new(kind.move_type, kind.collision);
            let flags = if body.is_solid() { Flags::SOLID } else { Flags::empty() };
            body.square(Cell::at(center)).cells().map(|cell| (cell, flags)).collect()
        }
    }
}

impl World {
    /// Where a building that the player wants at `wanted` would stand, if it may. The player's own
    /// units are not in its way, since they step aside.
    pub fn find_plot(
        &self,
        player: PlayerId,
        kind: &UnitType,
        wanted: Point,
    ) -> Result<Plot, Refusal> {
        if !self.data.terrain.bounds().contains(wanted) {
            return Err(Refusal::Outofbounds);
        }
        if kind.production.needs_base {
            return self.plot_on_base(wanted);
        }
        let center = kind.footprint.as_ref().map_or(wanted, |it| it.snap(wanted, Angle::SOUTH));
        let cells = cells_under(kind, center);
        self.check_ground(kind, &cells)?;
        let stays = |unit: &Unit| {
            let standing = unit.claim().is_some_and(|claim| claim.stance() == Stance::Standing);
            standing && (unit.owner() != player || !unit.is_mobile())
        };
        if self.units_on(&cells).any(|(_, unit)| stays(unit)) {
            return Err(Refusal::Cantplace);
        }
        if self.takes_gold(kind) && self.is_near_mine(center) {
            return Err(Refusal::Tooclosetomine);
        }
        if kind.production.water_radius > 0.0
            && !self.is_near_water(center, kind.production.water_radius)
        {
            return Err(Refusal::Notonshoreline);
        }
        Ok(Plot { center, base: None })
    }

    fn check_ground(&self, kind: &UnitType, cells: &[(Cell, Flags)]) -> Result<(), Refusal> {
        let mut lacking = Flags::empty();
        for &(cell, _) in cells {
            let flags = self.grid.flags(cell);
            if !self.grid.area().contains(cell) {
                return Err(Refusal::Outofbounds);
            } else if flags.intersects(kind.production.prevented) {
                return Err(Refusal::Cantplace);
            }
            lacking |= kind.production.required - flags;
        }
        match lacking {
            Flags::BLIGHT => Err(Refusal::Offblight),
            lacking if lacking.is_empty() => Ok(()),
            _ => Err(Refusal::Cantplace),
        }
    }

    fn plot_on_base(&self, wanted: Point) -> Result<Plot, Refusal> {
        let is_under = |unit: &Unit| match unit.footprint() {
            Some(footprint) => footprint.area().rect().contains(wanted),
            None => unit.distance_to_edge(wanted) <= CELL,
        };
        let near = self.units_near(Rect::enclosing(wanted, 2.0 * MINE_RADIUS));
        let (id, base) = near
            .filter(|(_, unit)| {
                unit.kind().production.is_base && unit.is_alive() && !unit.is_being_removed()
            })
            .find(|(_, unit)| is_under(unit))
            .ok_or(Refusal::Targetgoldmine)?;
        if let Some(overlay) = self.overlay_on(id).and_then(|overlay| self.unit(overlay)) {
            let is_built = overlay.kind().production.needs_base;
            return Err(if is_built {
                Refusal::Alreadyblightedmine
            } else {
                Refusal::Alreadyentangled
            });
        }
        let center = base.position();
        let mut others = self.units_in_range(center, CELL);
        if others.any(|(_, unit)| unit.is_alive() && unit.kind().production.needs_base) {
            return Err(Refusal::Cantplace);
        }
        Ok(Plot { center, base: Some(id) })
    }

    /// The units that fill any of these cells that is to be solid.
    fn units_on(&self, cells: &[(Cell, Flags)]) -> impl Iterator<Item = (UnitId, &Unit)> {
        let solid = || cells.iter().filter(|(_, flags)| flags.contains(Flags::UNWALKABLE));
        let spots = solid().map(|(cell, _)| Rect::new(cell.center(), cell.center()));
        let bounds = spots.reduce(|all, one| {
            let (min, max) = (Rect::new(all.min, one.min).min, Rect::new(all.max, one.max).max);
            Rect { min, max }
        });
        let near = bounds.into_iter().flat_map(|bounds| self.units_near(bounds.grown(3.0 * CELL)));
        near.filter(move |(_, unit)| {
            let square = unit.body().square(Cell::at(unit.position()));
            unit.is_alive()
                && unit.is_on_map()
                && unit.footprint().is_none()
                && unit.body().move_type().is_on_surface()
                && solid().any(|&(cell, _)| square.contains(cell))
        })
    }

    fn takes_gold(&self, kind: &UnitType) -> bool {
        let mut abilities = kind.abilities.iter().filter_map(|&id| self.data.ability_type(id));
        abilities.any(|ability| {
            ability.roles.has(Role::DropOff) && accepts(ability.level(1), Resource::Gold)
        })
    }

    fn is_near_mine(&self, center: Point) -> bool {
        let area = Rect::enclosing(center, MINE_CLEARANCE + MINE_RADIUS);
        self.units_near(area).any(|(_, unit)| {
            let stands = unit.is_mine() && unit.is_alive() && !unit.is_being_removed();
            stands && unit.distance_to_edge(center) < MINE_CLEARANCE
        })
    }

    fn is_near_water(&self, center: Point, radius: f32) -> bool {
        let radius = radius.min(FURTHEST_WATER);
        CellRect::touching(Rect::enclosing(center, radius)).cells().any(|cell| {
            center.is_within(radius, cell.center())
                && !self.grid.terrain(cell).contains(Flags::UNFLOAT)
        })
    }
}

impl Sim<'_> {
    /// Moves the units that stand where a building now does to free ground nearby. They keep
    /// their orders.
    pub(crate) fn clear_ground(&mut self, building: UnitId) {
        let Some(unit) = self.unit(building) else { return };
        let cells = cells_under(unit.kind(), unit.position());
        let in_the_way: Vec<_> = self.units_on(&cells).map(|(id, _)| id).collect();
        for id in in_the_way.into_iter().filter(|&id| id != building) {
            if let Some(at) = self.unit(id).map(Unit::position) {
                self.teleport(id, at);
            }
        }
    }
}
