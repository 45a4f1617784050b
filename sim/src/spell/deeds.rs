//! What many spells do: heal, stun and summon.

use formats::Rawcode;

use super::{BuffTraits, Cast};
use crate::data::{AbilityLevel, Classes};
use crate::geometry::Point;
use crate::{Effect, NewUnit, Sim, Stat, Status, Time, Unit, UnitEvent, UnitId};

impl AbilityLevel {
    /// `HeroDur` for a hero or a unit with Resistant Skin, and `Dur` for any other.
    pub(crate) fn duration_on(&self, unit: &Unit) -> Time {
        let resists = unit.hero().is_some() || unit.has(Status::RESISTANT);
        if resists { self.hero_duration } else { self.duration }
    }

    /// The row's first buff. The oldest tables name none, and leave it to the base code.
    pub(crate) fn buff_or(&self, stock: Rawcode) -> Rawcode {
        self.buffs.first().copied().unwrap_or(stock)
    }

    /// The same for any of its buffs, counted from 0.
    pub(crate) fn nth_buff(&self, index: usize, stock: &[u8; 4]) -> Rawcode {
        self.buffs.get(index).copied().unwrap_or(Rawcode::new(stock))
    }
}

impl Sim<'_> {
    /// Gives life to a living unit as a spell does: an ethereal one gets more.
    pub fn heal(&mut self, id: UnitId, amount: f32) {
        let Some(unit) = self.living(id) else { return };
        let factor =
            if unit.has(Status::ETHEREAL) { self.data.rules.spells.ethereal_healing } else { 1.0 };
        let factor = factor * unit.stat(Stat::HealingTaken).max(0.0);
        self.set_life(id, self.life(id) + amount * factor);
    }

    /// Stuns a unit for the row's duration, under the row's buff.
    pub(crate) fn stun(&mut self, id: UnitId, cast: Cast, numbers: &AbilityLevel) {
        let Some(span) = self.unit(id).map(|unit| numbers.duration_on(unit)) else { return };
        let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BPSE")), BuffTraits::NEGATIVE);
        self.add_buff(id, buff, span, &[Effect::Status(Status::STUNNED)]);
    }

    /// Kills a unit that gives its life for its spell. It leaves no body.
    pub(crate) fn explode(&mut self, id: UnitId) {
        if let Some(unit) = self.unit_mut(id) {
            unit.notes.explodes = true;
            self.kill(id, None);
        }
    }

    /// Summons the row's `UnitID` where the cast is aimed, for `Dur`.
    pub(crate) fn plant_ward(
        &mut self,
        cast: Cast,
        numbers: &AbilityLevel,
        stock: Rawcode,
    ) -> Option<UnitId> {
        let (at, buff) = (self.center_of(cast)?, numbers.buff_or(stock));
        self.summon_unit(cast.caster.unit, numbers.unit?, at, buff, numbers.duration)
    }

    /// Makes a summoned unit for the summoner's owner, which lives for `span` under `buff`, or for
    /// good if that is zero. The summon event fires last.
    pub(crate) fn summon_unit(
        &mut self,
        summoner: UnitId,
        kind: Rawcode,
        at: Point,
        buff: Rawcode,
        span: Time,
    ) -> Option<UnitId> {
        let unit = self.unit(summoner)?;
        let new = NewUnit { kind, owner: unit.owner(), at, facing: unit.facing(self.now) };
        let summoned = self.create_unit_with(new, |unit| unit.classes |= Classes::SUMMONED)?;
        if span > Time::ZERO {
            self.apply_timed_life_as(summoned, buff, span);
        }
        self.fire_unit(summoner, UnitEvent::Summoned { summoned });
        Some(summoned)
    }
}
