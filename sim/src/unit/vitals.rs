//! Life and mana.
//!
//! Each is a value at a moment and a rate, so regeneration takes no work. A unit wakes only when
//! the rate is about to carry it over a watched limit, or to its death.

use serde::{Deserialize, Serialize};

use crate::data::Regeneration;
use crate::order::activity::until_step;
use crate::{
    Alarm, Comparison, DEATH_THRESHOLD, Keep, Limit, Sim, Stat, Status, Time, Unit, UnitEvent,
    UnitId, World,
};

/// Life or mana.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Vital {
    Life,
    Mana,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Vitals {
    life: Pool,
    mana: Pool,
    #[serde(default)]
    watches: Vec<Watch>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Pool {
    /// At `since`.
    amount: f32,
    since: Time,
    /// A second.
    rate: f32,
    most: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Watch {
    vital: Vital,
    limit: Limit,
    /// Whether the limit held when last looked at.
    holds: bool,
}

impl Pool {
    fn at(&self, now: Time) -> f32 {
        self.within(self.amount + self.rate * (now - self.since).as_secs())
    }

    fn within(&self, amount: f32) -> f32 {
        amount.max(0.0).min(self.most.max(0.0))
    }

    fn set(&mut self, now: Time, amount: f32) {
        (self.amount, self.since) = (self.within(amount), now);
    }

    fn set_rate(&mut self, now: Time, rate: f32) {
        // Left alone when nothing changes, so that a slow rate is not lost to rounding.
        if rate != self.rate && rate.is_finite() {
            self.set(now, self.at(now));
            self.rate = rate;
        }
    }

    fn resize(&mut self, now: Time, most: f32, keep: Keep) {
        if most == self.most {
            return;
        }
        let (amount, old) = (self.at(now), std::mem::replace(&mut self.most, most));
        let amount = match keep {
            Keep::Amount => amount,
            Keep::Share if old > 0.0 => amount / old * most,
            Keep::RoundedShare if old > 0.0 => (amount / old * most).round(),
            Keep::Missing | Keep::Share | Keep::RoundedShare => amount + (most - old),
        };
        self.set(now, amount);
    }

    /// How long until `limit` no longer gives `holds`, if the rate ever gets there.
    fn until_flip(&self, now: Time, limit: Limit, holds: bool) -> Option<Time> {
        let end = if self.rate > 0.0 { self.most } else { 0.0 };
        (self.rate != 0.0 && limit.admits(end) != holds)
            .then(|| Time::from_secs((limit.value - self.at(now)) / self.rate))
    }
}

impl Vitals {
    fn pool(&self, vital: Vital) -> &Pool {
        match vital {
            Vital::Life => &self.life,
            Vital::Mana => &self.mana,
        }
    }

    pub(super) fn set(&mut self, vital: Vital, now: Time, amount: f32) {
        match vital {
            Vital::Life => self.life.set(now, amount),
            Vital::Mana => self.mana.set(now, amount),
        }
    }
}

impl Unit {
    /// Its life or mana at the world's time `now`.
    #[inline]
    pub fn vital(&self, vital: Vital, now: Time) -> f32 {
        self.vitals.pool(vital).at(now)
    }

    /// Follows a change of the maxima. Only a maximum of nothing can kill.
    pub(crate) fn resize_vitals(&mut self, now: Time, keep: Keep) {
        let (life, mana) = (self.stat(Stat::MaxLife), self.stat(Stat::MaxMana));
        let keep = if self.is_alive() { keep } else { Keep::Amount };
        let before = self.vitals.life.at(now);
        self.vitals.life.resize(now, life, keep);
        self.vitals.mana.resize(now, mana, keep);
        if self.vitals.life.at(now) < DEATH_THRESHOLD && before >= DEATH_THRESHOLD {
            self.vitals.life.set(now, 1.0);
        }
    }

    /// Gives a new unit full life, unless it is unfinished, and its first mana.
    pub(super) fn fill_vitals(&mut self, now: Time) {
        self.resize_vitals(now, Keep::Amount);
        let share = if self.has(Status::UNFINISHED) { crate::economy::FIRST_LIFE } else { 1.0 };
        self.vitals.life.set(now, (self.vitals.life.most * share).max(1.0));
        self.vitals.mana.set(now, self.initial_mana());
    }

    /// The type's starting mana, plus all that a hero's intelligence adds.
    fn initial_mana(&self) -> f32 {
        self.kind.initial_mana + (self.stat(Stat::MaxMana) - self.kind.mana)
    }
}

impl World {
    /// A unit's life; 0 if it is gone.
    pub fn life(&self, id: UnitId) -> f32 {
        self.unit(id).map_or(0.0, |unit| unit.vital(Vital::Life, self.now))
    }

    /// A unit's mana; 0 if it is gone.
    pub fn mana(&self, id: UnitId) -> f32 {
        self.unit(id).map_or(0.0, |unit| unit.vital(Vital::Mana, self.now))
    }

    /// Asks for [`UnitEvent::Threshold`] each time that the comparison turns true. The game never
    /// fires for `EQUAL` and `NOT_EQUAL` (MirrorImaged).
    pub fn watch_vital(&mut self, id: UnitId, vital: Vital, limit: Limit) {
        let now = self.now;
        let Some(unit) = self.unit_mut(id) else { return };
        let holds = limit.admits(unit.vital(vital, now));
        let watches = &mut unit.vitals.watches;
        if !matches!(limit.comparison, Comparison::Equal | Comparison::NotEqual)
            && !watches.iter().any(|watch| watch.vital == vital && watch.limit == limit)
        {
            watches.push(Watch { vital, limit, holds });
            self.plan_vitals(id);
        }
    }

    /// Life and mana a second, as things stand.
    fn rates(&self, unit: &Unit) -> (f32, f32) {
        if !unit.is_alive() || unit.has(Status::PAUSED) {
            return (0.0, 0.0);
        }
        let unfinished = unit.has(Status::UNFINISHED);
        let heals = match unit.kind.regeneration {
            Regeneration::Never => false,
            Regeneration::Always => true,
            Regeneration::Blight => self.grid.is_blighted(unit.position()),
            Regeneration::Day => !self.is_night(),
            Regeneration::Night => self.is_night(),
        };
        let own_rate = || unit.kind.life_regen + unit.added_to_base(Stat::LifeRegen) as f32;
        let own_life = if heals && !unfinished { 0.0 } else { own_rate() };
        let is_dry = unfinished || unit.has(Status::NIGHT_MANA) && !self.is_night();
        let own_flow = || unit.kind.mana_regen + unit.added_to_base(Stat::ManaRegen) as f32;
        let own_mana = if is_dry { own_flow() } else { 0.0 };
        (
            unit.stat(Stat::LifeRegen) - own_life + unit.growth(),
            unit.stat(Stat::ManaRegen) - own_mana,
        )
    }

    /// Sets the alarm for the next moment at which regeneration matters.
    fn plan_vitals(&mut self, id: UnitId) {
        let Some(unit) = self.unit(id) else { return };
        let limit = Limit { comparison: Comparison::Less, value: DEATH_THRESHOLD };
        let death = Watch { vital: Vital::Life, limit, holds: false };
        let flips = unit.vitals.watches.iter().chain([&death]).filter_map(|watch| {
            unit.vitals.pool(watch.vital).until_flip(self.now, watch.limit, watch.holds)
        });
        match flips.min() {
            Some(wait) => self.set_alarm(id, Alarm::Vitals, wait + until_step(self.now + wait)),
            None => self.clear_alarm(id, Alarm::Vitals),
        }
    }
}

impl Sim<'_> {
    /// Sets life, within its maximum. Too little kills; the dead stay dead whatever they are given.
    pub fn set_life(&mut self, id: UnitId, life: f32) {
        self.set_vital(id, Vital::Life, life);
    }

    /// Sets mana, within its maximum.
    pub fn set_mana(&mut self, id: UnitId, mana: f32) {
        self.set_vital(id, Vital::Mana, mana);
        self.react(id, |it| it.mana_was_set, ());
    }

    /// Takes life away, and credits `killer` if that kills. This is the last step of a hit: no
    /// armour counts and no damage event fires.
    pub(crate) fn take_life(&mut self, id: UnitId, amount: f32, killer: Option<UnitId>) {
        let left = self.life(id) - amount;
        if left < DEATH_THRESHOLD { self.kill(id, killer) } else { self.set_life(id, left) }
    }

    fn set_vital(&mut self, id: UnitId, vital: Vital, amount: f32) {
        let now = self.now;
        let Some(unit) = self.unit_mut(id) else { return };
        if !amount.is_nan() {
            unit.vitals.set(vital, now, amount);
            self.update_vitals(id);
        }
    }

    /// Takes new rates, then acts on the amounts: death, watched limits and the next alarm.
    pub(crate) fn update_vitals(&mut self, id: UnitId) {
        let now = self.now;
        let Some((life, mana)) = self.unit(id).map(|unit| self.rates(unit)) else { return };
        let Some(unit) = self.unit_mut(id) else { return };
        unit.vitals.life.set_rate(now, life);
        unit.vitals.mana.set_rate(now, mana);
        let (life, mana) = (unit.vitals.life.at(now), unit.vitals.mana.at(now));
        if unit.is_alive() && life < DEATH_THRESHOLD {
            return self.kill(id, None);
        }
        let mut entered = Vec::new();
        for watch in &mut unit.vitals.watches {
            let holds = watch.limit.admits(if watch.vital == Vital::Life { life } else { mana });
            if !std::mem::replace(&mut watch.holds, holds) && holds {
                entered.push(UnitEvent::Threshold(watch.vital, watch.limit));
            }
        }
        self.alert_spells(id);
        self.plan_vitals(id);
        for event in entered {
            self.fire_unit(id, event);
        }
    }
}
