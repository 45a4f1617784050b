//! Spells that are on while their caster has a buff: a shield that can be dropped, a form that wears
//! off.

use formats::Rawcode;

use super::{AfterEffect, BuffNotice, BuffTraits, Cast, SHAPESHIFT};
use crate::data::AbilityLevel;
use crate::{Refusal, Sim, Time, World};

impl World {
    /// The `check` of a spell with an order that switches it on and one that switches it off.
    pub(crate) fn check_switch(&self, cast: Cast, buff: Rawcode) -> Result<(), Refusal> {
        let is_on = self.unit(cast.caster.unit).ok_or(Refusal::Dead)?.buff(buff).is_some();
        if is_on == cast.undoes { Ok(()) } else { Err(Refusal::Unable) }
    }

    /// The same for one that can be cast anew while it is on.
    pub(crate) fn check_renewal(&self, cast: Cast, buff: Rawcode) -> Result<(), Refusal> {
        if cast.undoes { self.check_switch(cast, buff) } else { Ok(()) }
    }
}

impl Sim<'_> {
    /// The `tick` of a [`SHAPESHIFT`] that wears off after `HeroDur`, or never if that is zero. The
    /// buff stands for the form, so its hook must call [`Sim::wear_off`].
    pub(crate) fn take_timed_form(
        &mut self,
        cast: Cast,
        numbers: &AbilityLevel,
        buff: Rawcode,
        span: Time,
    ) -> AfterEffect {
        let then = (SHAPESHIFT.tick)(self, cast, numbers, Time::ZERO);
        let buff = cast.buff(numbers.buff_or(buff), BuffTraits::empty());
        self.add_buff(cast.caster.unit, buff, span, &[]);
        then
    }

    /// Gives the caster its normal form back when the buff ends, as it does at death.
    pub(crate) fn wear_off(&mut self, cast: Cast, numbers: &AbilityLevel, notice: BuffNotice) {
        let stays = self.unit(cast.caster.unit).is_some_and(|unit| !unit.is_being_removed());
        if stays && notice != BuffNotice::Alarm {
            (SHAPESHIFT.tick)(self, Cast { undoes: true, ..cast }, numbers, Time::ZERO);
        }
    }
}
