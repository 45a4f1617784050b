//! When auras and autocasting abilities look around.
//!
//! The game polls them. Here whatever happens to a unit marks its part of the map, and at the next
//! pulse only the abilities that reach a marked part look. Where nothing happens, nothing is done.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::aura::{Bathing, Strengths};
use crate::data::AbilityLevel;
use crate::geometry::Point;
use crate::order::activity::until_step;
use crate::world::schedule::Wake;
use crate::{Ability, Alarm, Cast, Caster, Notice, Sim, Status, Target, Time, UnitId, World};

/// How often an aura looks for units in the game (projectx).
const PERIOD: Time = Time::from_millis(500);
/// The map is marked in this many parts each way.
const PARTS: usize = 32;
/// Allows for the size of a unit whose edge is in range and whose middle is not.
const MARGIN: f32 = 256.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Scan {
    /// The abilities that look around, each with the units that its aura holds.
    pub(super) lookers: BTreeMap<Caster, Vec<UnitId>>,
    /// A bit for each marked part, by row. A pulse is booked exactly when there is one.
    marks: Option<[u32; PARTS]>,
}

impl Ability {
    fn looks_around(&self) -> bool {
        let behaviour = self.kind().behaviour;
        behaviour.aura.is_some()
            || behaviour.watches()
            || behaviour.is_used_unprovoked()
            || self.autocast && behaviour.autocast.is_some()
    }
}

impl World {
    /// Says that something has happened to a unit that an aura or an autocast could care about.
    pub fn alert_spells(&mut self, id: UnitId) {
        if let Some(unit) = self.unit(id) {
            self.alert_spells_at([unit.position()]);
        }
    }

    /// The same for what has happened at some places.
    #[inline]
    pub(crate) fn alert_spells_at<const N: usize>(&mut self, places: [Point; N]) {
        if self.spells.scan.lookers.is_empty() {
            return;
        }
        let parts = places.map(|place| self.part(place));
        if self.spells.scan.marks.is_none() {
            let wait = PERIOD.as_micros() - self.now.as_micros() % PERIOD.as_micros();
            self.schedule.push(self.now + Time::from_micros(wait), Wake::Scan);
        }
        let marks = self.spells.scan.marks.get_or_insert_default();
        parts.into_iter().for_each(|(column, row)| marks[row] |= 1 << column);
    }

    /// The same for a change, such as an alliance, that has no place.
    pub(crate) fn alert_all_spells(&mut self) {
        for caster in self.spells.scan.lookers.keys().copied().collect::<Vec<_>>() {
            self.alert_spells(caster.unit);
        }
    }

    /// For a passive that watches: its cast, if this notice is its time to act. It then sets its own
    /// alarm, or else rests until something stirs.
    pub(crate) fn vigil(&self, caster: Caster, notice: Notice) -> Option<(Cast, AbilityLevel)> {
        let is_resting = || self.alarm_left(caster.unit, Alarm::Ability(caster.ability)).is_none();
        let (unit, ability) = self.living(caster.unit).zip(self.ability(caster))?;
        let acts = (notice == Notice::Alarm || notice == Notice::Alerted && is_resting())
            && !unit.is_hidden()
            && !unit.has(Status::ILLUSION)
            && self.is_in_force(unit, ability);
        let cast = Cast::unordered(caster, ability.level(), Target::None);
        acts.then(|| (cast, ability.numbers().clone()))
    }

    #[inline]
    fn part(&self, point: Point) -> (usize, usize) {
        let bounds = self.data.terrain.bounds();
        let along = |share: f32| usize::from((share * PARTS as f32) as u8).min(PARTS - 1);
        let offset = point - bounds.min;
        (along(offset.x / bounds.width()), along(offset.y / bounds.height()))
    }

    /// Whether an ability reaches a marked part. One that is gone must let go of what it held.
    fn is_alerted(&self, caster: Caster, marks: &[u32; PARTS]) -> bool {
        let (Some(unit), Some(ability)) = (self.unit(caster.unit), self.ability(caster)) else {
            return true;
        };
        let numbers = ability.numbers();
        let behaviour = ability.kind().behaviour;
        let plain = if behaviour.is_used_unprovoked() { numbers.range } else { numbers.area };
        let watched = behaviour.passive.map_or(plain, |passive| (passive.reach)(numbers));
        let reach = behaviour.autocast.map_or(watched, |autocast| (autocast.reach)(unit, numbers));
        let reach = Point::new(1.0, 1.0) * (reach.max(0.0) + MARGIN);
        let (left, bottom) = self.part(unit.position() - reach);
        let (right, top) = self.part(unit.position() + reach);
        let columns = (u32::MAX << left) & (u32::MAX >> (PARTS - 1 - right));
        (bottom..=top).any(|row| marks[row] & columns != 0)
    }
}

impl Sim<'_> {
    /// Keeps an aura or an autocasting ability on the list, and has it look when it has reason to.
    pub(crate) fn heed(&mut self, caster: Caster, notice: Notice) {
        let Some(ability) = self.ability(caster) else { return };
        let is_aura = ability.kind().behaviour.aura.is_some();
        let autocasts = ability.kind().behaviour.autocast.is_some();
        if !ability.looks_around() {
            return;
        }
        // These come all the time, and only a switch of autocast can have gone untold before them.
        if ability.autocast || !matches!(notice, Notice::Busy | Notice::Idle | Notice::Acted) {
            self.spells.scan.lookers.entry(caster).or_default();
        }
        match notice {
            Notice::Added | Notice::LevelChanged if is_aura => {
                self.radiate(caster, Bathing::NoNewcomers)
            }
            Notice::Idle if autocasts => {
                let step = until_step(self.now);
                self.set_alarm(caster.unit, Alarm::Autocast(caster.ability), step);
            }
            _ => self.alert_spells(caster.unit),
        }
    }

    pub(crate) fn scan(&mut self) {
        let Some(marks) = self.spells.scan.marks.take() else { return };
        let (lookers, mut known) = (self.spells.scan.lookers.keys().copied(), Strengths::default());
        for caster in lookers.filter(|&it| self.is_alerted(it, &marks)).collect::<Vec<_>>() {
            self.radiate(caster, Bathing::All(&mut known));
            self.autocast(caster);
            let behaviour = self.ability(caster).map(|ability| ability.kind().behaviour);
            if behaviour.is_some_and(|it| it.is_used_unprovoked()) {
                self.prompt(caster.unit);
            }
            if let Some(hook) = behaviour.filter(|it| it.watches()).and_then(|it| it.notice) {
                hook(self, caster, Notice::Alerted);
            }
            if !self.ability(caster).is_some_and(Ability::looks_around) {
                self.spells.scan.lookers.remove(&caster);
            }
        }
    }
}
