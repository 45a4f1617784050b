//! True sight: who detects which invisible units, and the event of being detected.
//!
//! Few units are invisible and few detect, so the two are kept as lists and compared when asked.

use super::Sight;
use crate::data::Data;
use crate::geometry::Point;
use crate::spell::ability::Role;
use crate::{Ability, PlayerSet, Sim, Status, Unit, UnitEvent, UnitId, World};

const DETECTION_TYPE: Data = Data::A;
/// The bit of it that stands for invisible units. The other is for burrowed ones.
const DETECTS_INVISIBLE: u32 = 1;

impl World {
    /// The players for whom some true sight reaches the unit, whether it is invisible or not.
    pub fn detected_by(&self, id: UnitId) -> PlayerSet {
        let all = self.sight.detectors.iter().copied();
        self.unit(id).map_or(PlayerSet::default(), |unit| self.detected_among(unit, all))
    }

    fn detected_among(&self, unit: &Unit, detectors: impl Iterator<Item = UnitId>) -> PlayerSet {
        let detectors = detectors.filter_map(|id| Some((id, self.unit(id)?)));
        let posted = (self.open_revealed_areas())
            .filter(|it| it.detects && unit.distance_to_edge(it.at) <= it.radius)
            .fold(PlayerSet::default(), |all, revealed_area| {
                all | self.viewers(revealed_area.player)
            });
        detectors
            .filter(|(_, detector)| self.detects(detector, unit))
            .fold(posted, |all, (id, detector)| all | self.audience(id, detector))
    }

    /// Each detector, with its place and a range beyond which it detects nothing.
    fn posts(&self) -> Vec<(UnitId, Point, f32)> {
        let post = |&id| {
            let unit = self.unit(id)?;
            let ranges = unit.abilities().iter().map(|ability| ability.numbers().range);
            Some((id, unit.position(), ranges.fold(0.0, f32::max)))
        };
        self.sight.detectors.iter().filter_map(post).collect()
    }

    fn detects(&self, detector: &Unit, unit: &Unit) -> bool {
        let reaches = |ability: &Ability| {
            let numbers = ability.numbers();
            numbers[DETECTION_TYPE] as u32 & DETECTS_INVISIBLE != 0
                && unit.distance_to_edge(detector.position()) <= numbers.range
                && self.is_active(detector, ability)
        };
        detector.abilities().iter().filter(|it| it.kind().roles.has(Role::Detector)).any(reaches)
    }

    pub(super) fn sync_detection(&mut self, id: UnitId) {
        let unit = self.living(id).filter(|unit| !unit.is_hidden());
        let has = |status| unit.is_some_and(|unit| unit.has(status));
        let (detects, invisible) =
            (has(Status::DETECTOR) && !has(Status::UNFINISHED), has(Status::INVISIBLE));
        if detects {
            self.sight.detectors.insert(id);
        } else {
            self.sight.detectors.remove(&id);
        }
        if invisible {
            self.sight.invisible.entry(id).or_default();
        } else {
            self.sight.invisible.remove(&id);
        }
    }

    /// Whether a sweep could find that some unit's detection has changed.
    pub(super) fn is_detection_afoot(&mut self) -> bool {
        if self.sight.invisible.is_empty() {
            return false;
        } else if !self.sight.detectors.is_empty()
            || self.open_revealed_areas().any(|it| it.detects)
        {
            return true;
        }
        let Sight { field, invisible, .. } = &mut self.sight;
        field.none_detected = field.none_detected || invisible.values().all(|by| by.is_empty());
        !field.none_detected
    }
}

impl Sim<'_> {
    /// Fires an event for each player that has newly detected an invisible unit. A detector that a
    /// handler moves or makes is left to the next sweep.
    pub(super) fn sweep_detection(&mut self) {
        let posts = self.posts();
        for id in self.sight.invisible.keys().copied().collect::<Vec<_>>() {
            let Some(unit) = self.unit(id) else { continue };
            let size = unit.footprint().map_or(unit.kind().collision + 1.0, |_| f32::INFINITY);
            let near =
                posts.iter().filter(|(_, at, range)| at.is_within(range + size, unit.position()));
            let now = self.detected_among(unit, near.map(|post| post.0)) - self.audience(id, unit);
            self.sight.field.none_detected = false;
            let Some(known) = self.sight.invisible.get_mut(&id) else { continue };
            for by in (now - std::mem::replace(known, now)).iter() {
                self.fire_unit(id, UnitEvent::Detected { by });
            }
        }
    }
}
