//! How many living units of each type each player has, kept up as units change.

use std::collections::{BTreeMap, BTreeSet};

use formats::Rawcode;

use crate::{PlayerId, Status, Unit, UnitId, World};

/// All that tells living units apart when they are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counted {
    /// Their type.
    pub kind: Rawcode,
    /// Whether they are buildings, rooted or not.
    pub is_building: bool,
    is_unfinished: bool,
}

/// Rebuilt from the units when a save is loaded.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tallies {
    counts: [BTreeMap<Counted, i32>; PlayerId::SLOTS],
    /// How each unit is counted, by its slot.
    entries: Vec<Option<(PlayerId, Counted)>>,
    /// The units that have had something in their queue.
    producers: BTreeSet<UnitId>,
}

impl Unit {
    fn entry(&self) -> Option<(PlayerId, Counted)> {
        let (kind, is_building) = (self.kind.id, self.kind.is_building);
        let counted = Counted { kind, is_building, is_unfinished: self.has(Status::UNFINISHED) };
        self.is_alive().then_some((self.owner, counted))
    }
}

impl World {
    /// How many of the player's living units pass `test`.
    pub fn count_units(
        &self,
        player: PlayerId,
        unfinished: bool,
        test: impl Fn(Counted) -> bool,
    ) -> i32 {
        debug_assert!(
            self.units_of(player)
                .all(|(id, it)| self.index.tallies.entries[id.index()] == it.entry()),
            "a unit has changed with no recount"
        );
        let counts = self.index.tallies.counts[player.index()].iter();
        let wanted = counts.filter(|&(&it, _)| (unfinished || !it.is_unfinished) && test(it));
        wanted.map(|(_, count)| count).sum()
    }

    /// The player's units that may have something in their queue.
    pub fn producers_of(&self, player: PlayerId) -> impl Iterator<Item = &Unit> {
        let producers = self.index.tallies.producers.iter().filter_map(|&id| self.unit(id));
        producers.filter(move |unit| unit.owner == player)
    }

    /// Follows a change of a unit's life or death, owner, type, status or queue.
    pub(crate) fn recount(&mut self, id: UnitId) {
        if let Some(unit) = self.units.get(id) {
            self.index.tallies.update(id, Some(unit));
        }
    }
}

impl Tallies {
    pub(super) fn update(&mut self, id: UnitId, unit: Option<&Unit>) {
        match unit {
            Some(unit) if unit.production.is_none() => {}
            Some(unit) if unit.queued().next().is_some() => _ = self.producers.insert(id),
            _ => _ = self.producers.remove(&id),
        }
        if self.entries.len() <= id.index() {
            self.entries.resize(id.index() + 1, None);
        }
        let new = unit.and_then(Unit::entry);
        let old = std::mem::replace(&mut self.entries[id.index()], new);
        if old != new {
            for ((player, counted), change) in old.zip(Some(-1)).into_iter().chain(new.zip(Some(1)))
            {
                *self.counts[player.index()].entry(counted).or_default() += change;
            }
        }
    }
}
