//! How many units of each type each player has, and which of them are making something. Both are
//! kept up as units change, so that no question of the kind takes a pass over a player's units.

use bitflags::bitflags;
use formats::Rawcode;

use crate::order::activity::Activity;
use crate::{PlayerId, Status, Unit, UnitId, World};

/// All that tells units apart when they are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counted {
    /// Their type.
    pub kind: Rawcode,
    /// Whether they are buildings, rooted or not.
    pub is_building: bool,
    marks: Marks,
}

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    struct Marks: u8 {
        const UNFINISHED = 1 << 0;
        const UPGRADING = 1 << 1;
        const ILLUSION = 1 << 2;
        const REMOVED = 1 << 3;
        /// Of the dead, only heroes are counted.
        const DEAD = 1 << 4;
    }
}

impl Counted {
    /// Whether they are alive, are no illusions, and have not just been removed.
    #[inline]
    pub fn is_real(self) -> bool {
        !self.marks.intersects(Marks::DEAD | Marks::ILLUSION | Marks::REMOVED)
    }

    /// Whether they are neither being built nor upgraded.
    #[inline]
    pub fn is_done(self) -> bool {
        !self.marks.intersects(Marks::UNFINISHED | Marks::UPGRADING)
    }

    pub(crate) fn is_illusion(self) -> bool {
        self.marks.contains(Marks::ILLUSION)
    }
}

/// Rebuilt from the units when a save is loaded.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tallies {
    players: [Tally; PlayerId::SLOTS],
    /// By a unit's slot.
    entries: Vec<Entry>,
}

/// Both lists are sorted.
#[derive(Clone, Debug, Default)]
struct Tally {
    counts: Vec<(Counted, i32)>,
    at_work: Vec<UnitId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Entry {
    owner: PlayerId,
    counted: Option<Counted>,
    is_at_work: bool,
}

impl Unit {
    fn entry(&self) -> Entry {
        let mut marks = Marks::empty();
        marks.set(Marks::UNFINISHED, self.has(Status::UNFINISHED));
        marks.set(Marks::UPGRADING, self.has(Status::UPGRADING));
        marks.set(Marks::ILLUSION, self.has(Status::ILLUSION));
        marks.set(Marks::REMOVED, self.pending_removal);
        marks.set(Marks::DEAD, !self.is_alive());
        let counted = Counted { kind: self.kind.id, is_building: self.kind.is_building, marks };
        Entry {
            owner: self.owner,
            counted: (self.is_alive() || self.hero.is_some()).then_some(counted),
            is_at_work: self.has(Status::UNFINISHED)
                || self.queued().next().is_some()
                || matches!(self.activity(), Some(Activity::Build(_))),
        }
    }
}

impl World {
    /// How many the player has of each sort of living unit, and of dead hero.
    pub fn tally(&self, player: PlayerId) -> impl Iterator<Item = (Counted, i32)> {
        let tallies = &self.index.tallies;
        debug_assert!(
            self.units_of(player).all(|(id, unit)| {
                let (kept, due) = (tallies.entries[id.index()], unit.entry());
                kept == Entry { is_at_work: kept.is_at_work || due.is_at_work, ..due }
            }),
            "a unit has changed with no recount"
        );
        tallies.players[player.index()].counts.iter().copied()
    }

    /// How many of the player's living units pass `test`.
    pub fn count_units(
        &self,
        player: PlayerId,
        unfinished: bool,
        test: impl Fn(Counted) -> bool,
    ) -> i32 {
        let left_out = if unfinished { Marks::DEAD } else { Marks::DEAD | Marks::UNFINISHED };
        let wanted =
            self.tally(player).filter(|&(it, _)| !it.marks.intersects(left_out) && test(it));
        wanted.map(|(_, count)| count).sum()
    }

    /// The player's units that are unfinished, have something in their queue, or have an order to
    /// build, and some that lately did.
    pub fn units_at_work(&self, player: PlayerId) -> impl Iterator<Item = &Unit> {
        self.index.tallies.players[player.index()].at_work.iter().filter_map(|&id| self.unit(id))
    }

    /// Follows a change to what [`World::tally`] or [`World::units_at_work`] says of a unit.
    pub(crate) fn recount(&mut self, id: UnitId) {
        if let Some(unit) = self.units.get(id) {
            self.index.tallies.update(id, Some(unit));
        }
    }
}

impl Tallies {
    pub(super) fn update(&mut self, id: UnitId, unit: Option<&Unit>) {
        if self.entries.len() <= id.index() {
            self.entries.resize(id.index() + 1, Entry::default());
        }
        let new = unit.map(Unit::entry).unwrap_or_default();
        let old = std::mem::replace(&mut self.entries[id.index()], new);
        if old != new {
            self.players[old.owner.index()].add(id, old, -1);
            self.players[new.owner.index()].add(id, new, 1);
        }
    }
}

impl Tally {
    fn add(&mut self, id: UnitId, entry: Entry, change: i32) {
        if let Some(counted) = entry.counted {
            match self.counts.binary_search_by_key(&counted, |it| it.0) {
                Ok(place) if self.counts[place].1 == -change => _ = self.counts.remove(place),
                Ok(place) => self.counts[place].1 += change,
                Err(place) => self.counts.insert(place, (counted, change)),
            }
        }
        if entry.is_at_work {
            match self.at_work.binary_search(&id) {
                Ok(place) => _ = self.at_work.remove(place),
                Err(place) => self.at_work.insert(place, id),
            }
        }
    }
}
