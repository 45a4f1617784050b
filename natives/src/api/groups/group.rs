//! The units of a group, sorted by id.
//!
//! They are kept in short runs, so that adding or removing one moves few of the others, and the
//! unit at an index is still quick to find. Nearly every group is a single run.

use serde::{Deserialize, Serialize, Serializer};
use sim::UnitId;

/// A run is halved when it grows past this.
const LONGEST_RUN: usize = 256;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Vec<UnitId>")]
pub(crate) struct Group {
    /// None is empty, unless it is the only one.
    runs: Vec<Vec<UnitId>>,
}

impl From<Vec<UnitId>> for Group {
    fn from(mut units: Vec<UnitId>) -> Group {
        units.sort_unstable();
        match units.len() {
            0 => Group::default(),
            1..=LONGEST_RUN => Group { runs: vec![units] },
            _ => Group { runs: units.chunks(LONGEST_RUN).map(Vec::from).collect() },
        }
    }
}

impl Serialize for Group {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.runs.concat().serialize(serializer)
    }
}

impl Group {
    /// Its units, holes included.
    pub(crate) fn units(&self) -> impl Iterator<Item = UnitId> {
        self.runs.iter().flatten().copied()
    }

    pub(crate) fn len(&self) -> usize {
        self.runs.iter().map(Vec::len).sum()
    }

    pub(super) fn at(&self, mut index: usize) -> Option<UnitId> {
        self.runs.iter().find_map(|run| {
            let found = run.get(index).copied();
            index = index.saturating_sub(run.len());
            found
        })
    }

    pub(super) fn contains(&self, unit: UnitId) -> bool {
        self.runs.get(self.run_for(unit)).is_some_and(|run| run.binary_search(&unit).is_ok())
    }

    /// Returns whether it is new.
    pub(super) fn add(&mut self, unit: UnitId) -> bool {
        if self.runs.is_empty() {
            self.runs = vec![Vec::new()];
        }
        let number = self.run_for(unit);
        let run = &mut self.runs[number];
        let Err(place) = run.binary_search(&unit) else { return false };
        run.insert(place, unit);
        if run.len() > LONGEST_RUN {
            let half = run.split_off(LONGEST_RUN / 2);
            self.runs.insert(number + 1, half);
        }
        true
    }

    pub(super) fn remove(&mut self, unit: UnitId) -> Option<UnitId> {
        let number = self.run_for(unit);
        let run = self.runs.get_mut(number)?;
        // Scripts mostly take units from the front.
        let place = if run.first() == Some(&unit) { 0 } else { run.binary_search(&unit).ok()? };
        run.remove(place);
        if run.is_empty() && self.runs.len() > 1 {
            self.runs.remove(number);
        }
        Some(unit)
    }

    pub(super) fn clear(&mut self) {
        self.runs.truncate(1);
        self.runs.iter_mut().for_each(Vec::clear);
    }

    /// The last run that starts at `unit` or before, or else the first.
    fn run_for(&self, unit: UnitId) -> usize {
        self.runs.get(1..).map_or(0, |later| later.partition_point(|run| run[0] <= unit))
    }
}
