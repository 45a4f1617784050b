//! Who stands where, for the two questions that fighting asks all the time: which enemies are near
//! this unit, and which idle units does this one concern?
//!
//! The world's own index keeps the game's order and the dead, and walking it reads every unit. This
//! one holds only the living, with the few numbers that the questions need, and each sector knows
//! whose units it has. So an army among friends looks at no unit at all.

use std::collections::BTreeSet;

use crate::core::{Cell, Filed, Sectors};
use crate::geometry::{Point, Rect};
use crate::{Arena, PlayerId, PlayerSet, Stat, Unit, UnitId, WeaponSlot, World};

/// Where the owners of watching units start among the marks of a sector.
const WATCHERS: u32 = 32;
/// The few units that watch further than this are listed apart, so that they widen no search.
const FAR: f32 = 1600.0;

/// What is filed of one unit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub(super) id: UnitId,
    /// No part of it is further from its position.
    pub(super) radius: f32,
    /// How far from its position it notices enemies, if it is watching for them.
    pub(super) watch: Option<f32>,
    pub(super) owner: PlayerId,
}

impl Member {
    fn new(id: UnitId, unit: &Unit) -> Option<Member> {
        let (at, collision) = (unit.position(), unit.kind().collision);
        let radius = unit.footprint().map_or(collision, |footprint| {
            let Rect { min, max } = footprint.area().rect();
            (min.distance(max) / 2.0 + at.distance((min + max) * 0.5)).max(collision)
        });
        let watch = unit.combat.watching.then(|| watch_range(unit) + collision);
        let is_present = unit.is_alive() && !unit.is_being_removed() && !unit.is_hidden();
        is_present.then_some(Member { id, radius, watch, owner: unit.owner() })
    }
}

/// How far from its edge a unit takes on enemies. One that cannot move ignores those that its weapons
/// do not reach.
pub(super) fn watch_range(unit: &Unit) -> f32 {
    /// However short a range, it gets this far where cells keep two bodies apart.
    const TOUCHING: f32 = 160.0;
    let stands = unit.kind().speed <= 0.0 || unit.footprint().is_some();
    let ranges =
        [WeaponSlot::First, WeaponSlot::Second].into_iter().map(|it| unit.weapon_range(it));
    let reach = if stands { ranges.fold(TOUCHING, f32::max) } else { f32::INFINITY };
    unit.stat(Stat::AcquireRange).min(reach)
}

impl Filed for Member {
    #[inline]
    fn slot(&self) -> usize {
        self.id.index()
    }

    #[inline]
    fn marks(&self) -> u64 {
        (1 | u64::from(self.watch.is_some()) << WATCHERS) << self.owner.index()
    }
}

/// Rebuilt from the units when a save is loaded.
#[derive(Clone, Debug, Default)]
pub(super) struct Field {
    sectors: Sectors<Member, 4>,
    /// By the slot of a unit's id. They are apart from the members, since every step changes one.
    positions: Vec<Point>,
    /// The largest radius filed so far, and the largest watch that is not [`FAR`].
    widest: f32,
    farthest: f32,
    /// The units whose watch is.
    far_sighted: BTreeSet<UnitId>,
    /// Every player that has had a unit filed.
    pub(super) players: PlayerSet,
    heroes: BTreeSet<UnitId>,
}

impl World {
    pub(crate) fn rebuild_field(&mut self) {
        self.combat.field = Field::new(self.data.terrain.bounds(), &self.units);
    }

    /// The heroes that are alive, in the order of their ids.
    pub fn living_heroes(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.combat.field.heroes().filter_map(|id| Some((id, self.unit(id)?)))
    }

    /// Whether a living enemy of a unit may touch a circle around it.
    pub(crate) fn has_enemy_near(&self, unit: &Unit, range: f32) -> bool {
        self.combat.field.near(unit.position(), range, self.enemies(unit.owner())).next().is_some()
    }

    /// The numbered sectors around a circle, with the living units of `sides` in each, and whether
    /// each of those may touch the circle. They are in no order, and some are hidden from searches.
    #[inline]
    pub(crate) fn sectors_around(
        &self,
        center: Point,
        range: f32,
        sides: PlayerSet,
    ) -> impl Iterator<Item = (usize, impl Iterator<Item = (UnitId, bool)>)> {
        let field = &self.combat.field;
        field.sectors.sectors_near(center, range + field.widest, sides.bits()).map(
            move |(number, all)| {
                let may_touch =
                    move |it: &Member| center.is_within(range + it.radius, field.position(it));
                (
                    number,
                    all.iter()
                        .filter(move |it| sides.contains(it.owner))
                        .map(move |it| (it.id, may_touch(it))),
                )
            },
        )
    }

    /// Brings the field into line after any change to a unit, and alerts the unit.
    pub(crate) fn sync_field(&mut self, id: UnitId) {
        if let Some(unit) = self.units.get(id) {
            self.combat.field.file(id, unit);
            self.alert_unit(id);
        }
    }
}

impl super::Combat {
    /// Notes where a unit is, after a move within a tile.
    #[inline]
    pub(crate) fn note_position(&mut self, id: UnitId, to: Point) {
        if let Some(position) = self.field.positions.get_mut(id.index()) {
            *position = to;
        }
    }

    /// Notes where a unit is, and from which cell to which it went.
    #[inline]
    pub(crate) fn note_move(&mut self, id: UnitId, to: Point, [old, new]: [Cell; 2]) {
        self.note_position(id, to);
        self.field.sectors.shift(id.index(), old, new);
    }
}

impl Field {
    fn new(bounds: Rect, units: &Arena<Unit>) -> Field {
        let mut field = Field { sectors: Sectors::new(bounds), ..Field::default() };
        units.iter().for_each(|(id, unit)| field.file(id, unit));
        field
    }

    /// Brings the record of a unit up to date.
    pub(super) fn file(&mut self, id: UnitId, unit: &Unit) {
        if unit.hero().is_some() && unit.is_alive() {
            self.heroes.insert(id);
        } else if unit.hero().is_some() {
            self.heroes.remove(&id);
        }
        let new = Member::new(id, unit);
        match new.and_then(|new| new.watch).unwrap_or(0.0) {
            FAR.. => _ = self.far_sighted.insert(id),
            watch => {
                self.far_sighted.remove(&id);
                self.farthest = self.farthest.max(watch);
            }
        }
        let Some(new) = new else { return self.sectors.remove(id.index()) };
        self.positions.resize(self.positions.len().max(id.index() + 1), Point::ZERO);
        self.positions[id.index()] = unit.position();
        self.players.set(new.owner, true);
        self.widest = self.widest.max(new.radius);
        self.sectors.file(new, Cell::at(unit.position()));
    }

    #[inline]
    pub(super) fn member(&self, id: UnitId) -> Option<Member> {
        self.sectors.get(id.index()).copied().filter(|member| member.id == id)
    }

    #[inline]
    pub(super) fn position(&self, member: &Member) -> Point {
        self.positions[member.id.index()]
    }

    /// The units of `sides` that may have a part within `range` of `center`.
    #[inline]
    pub(super) fn near(
        &self,
        center: Point,
        range: f32,
        sides: PlayerSet,
    ) -> impl Iterator<Item = &Member> {
        let members = self.sectors.near(center, range + self.widest, sides.bits());
        members.filter(move |it| center.is_within(range + it.radius, self.position(it)))
    }

    /// The watching units of `sides` that may notice `subject`, in the order of their ids.
    pub(super) fn watchers_of(&self, subject: Member, sides: PlayerSet) -> Vec<UnitId> {
        let at = self.position(&subject);
        let near = self.sectors.near(at, self.farthest + subject.radius, sides.bits() << WATCHERS);
        let far = self.far_sighted.iter().filter_map(|id| self.sectors.get(id.index()));
        let notices = |it: &&Member| {
            it.watch.is_some_and(|watch| at.is_within(watch + subject.radius, self.position(it)))
        };
        let mut found = Vec::new();
        near.filter(notices).for_each(|it| found.push(it.id));
        far.filter(|it| sides.contains(it.owner)).filter(notices).for_each(|it| found.push(it.id));
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The watching units of `sides` within `range` of `center`, in the order of their ids.
    pub(super) fn watchers_near(&self, center: Point, range: f32, sides: PlayerSet) -> Vec<UnitId> {
        let near = self.sectors.near(center, range, sides.bits() << WATCHERS);
        let mut found = Vec::from_iter(
            near.filter(|it| center.is_within(range, self.position(it))).map(|it| it.id),
        );
        found.sort_unstable();
        found
    }

    /// The living heroes, in the order of their ids.
    pub(super) fn heroes(&self) -> impl Iterator<Item = UnitId> {
        self.heroes.iter().copied()
    }
}
