//! Finding units, by owner and by place, in the orders that scripts see in the game.

use std::collections::VecDeque;

use super::tally::Tallies;
use crate::core::{Squares, rect_finds};
use crate::geometry::{Point, Rect};
use crate::{Arena, PlayerId, Status, Unit, UnitId, World};

/// Rebuilt from the units when a save is loaded.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    squares: Squares<Unit>,
    /// The largest collision size filed so far.
    widest: f32,
    /// Each player's units with their ages, oldest first.
    rosters: [VecDeque<(u64, UnitId)>; PlayerId::SLOTS],
    pub(super) tallies: Tallies,
}

impl Index {
    pub(crate) fn new(bounds: Rect) -> Index {
        Index { squares: Squares::new(bounds), ..Index::default() }
    }

    pub(crate) fn rebuild(bounds: Rect, units: &Arena<Unit>) -> Index {
        let mut index = Index::new(bounds);
        let mut by_arrival: Vec<_> = units.iter().collect();
        by_arrival.sort_by_key(|(_, unit)| unit.place.arrival);
        for (id, unit) in by_arrival {
            index.file(id, unit);
            index.enrol(id, unit);
        }
        index
    }

    /// Returns whether the unit is in a new square. The game files a unit under its place less its
    /// collision size (MirrorImaged).
    #[inline]
    pub(super) fn file(&mut self, id: UnitId, unit: &Unit) -> bool {
        let size = unit.kind.collision;
        if size > self.widest {
            self.widest = size;
        }
        self.squares.place(id, unit.position() - Point::new(size, size))
    }

    /// Where a unit can go and stay filed as it is, but for rounding.
    #[inline]
    pub(super) fn square_of(&self, unit: &Unit) -> Rect {
        let size = Point::new(unit.kind.collision, unit.kind.collision);
        let Rect { min, max } = self.squares.square(unit.position() - size);
        Rect { min: min + size, max: max + size }
    }

    pub(super) fn enrol(&mut self, id: UnitId, unit: &Unit) {
        let roster = &mut self.rosters[unit.owner.index()];
        roster.insert(roster.partition_point(|&(born, _)| born < unit.born), (unit.born, id));
        self.tallies.update(id, Some(unit));
    }

    pub(super) fn strike_off(&mut self, id: UnitId, unit: &Unit) {
        let roster = &mut self.rosters[unit.owner.index()];
        if let Ok(index) = roster.binary_search(&(unit.born, id)) {
            roster.remove(index);
        }
    }

    pub(super) fn forget(&mut self, id: UnitId, unit: &Unit) {
        self.strike_off(id, unit);
        self.squares.remove(id);
        self.tallies.update(id, None);
    }
}

impl Unit {
    /// Whether a search by place finds it. The dead are found.
    pub fn is_on_map(&self) -> bool {
        !self.pending_removal && !self.has(Status::HIDDEN | Status::INSIDE | Status::LOCUST)
    }
}

impl World {
    /// Every unit, in no order that scripts know.
    pub fn units(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units.iter()
    }

    /// Every unit, newest first.
    pub fn unit_ids(&self) -> Vec<UnitId> {
        let mut all = Vec::from_iter(self.index.rosters.iter().flatten().copied());
        all.sort_unstable();
        all.into_iter().rev().map(|(_, id)| id).collect()
    }

    /// A player's units, the dead and hidden too, newest first.
    pub fn units_of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = (UnitId, &Unit)> {
        let roster = self.index.rosters[player.index()].iter().rev();
        roster.filter_map(|&(_, id)| Some((id, self.unit(id)?)))
    }

    /// Every unit whose collision circle may touch `area`, and some more, hidden ones too. The
    /// other searches by place are filters on this, and keep its order.
    pub fn units_near(&self, area: Rect) -> impl Iterator<Item = (UnitId, &Unit)> {
        // A circle reaches two collision sizes to the north-east of where it is filed.
        let reach = 2.0 * self.index.widest;
        let area = Rect { min: area.min - Point::new(reach, reach), max: area.max };
        self.index.squares.near(area).filter_map(|id| Some((id, self.unit(id)?)))
    }

    /// The units on the map whose centres are within `range` of `center`.
    pub fn units_in_range(
        &self,
        center: Point,
        range: f32,
    ) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units_near(Rect::enclosing(center, range)).filter(move |(_, unit)| {
            unit.is_on_map() && range >= 0.0 && center.is_within(range, unit.position())
        })
    }

    /// The units on the map whose collision circles are within `range` of `center`, as the area
    /// of a spell counts them.
    pub fn units_touching(
        &self,
        center: Point,
        range: f32,
    ) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units_near(Rect::enclosing(center, range))
            .filter(move |(_, unit)| unit.is_on_map() && unit.touches(center, range))
    }

    /// The units on the map that `GroupEnumUnitsInRect` finds.
    pub fn units_in_rect(&self, rect: Rect) -> impl Iterator<Item = (UnitId, &Unit)> {
        let finds = rect_finds(rect);
        self.units_near(rect).filter(move |(_, unit)| unit.is_on_map() && finds(unit.position()))
    }

    pub(super) fn enrol(&mut self, id: UnitId) {
        if let Some(unit) = self.units.get(id) {
            self.index.enrol(id, unit);
        }
    }
}
