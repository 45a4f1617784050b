//! Burrow Detection: Detector under another code. Every flier has it, but its Detection Type is none
//! unless a map changes that.

use super::detector::DETECTOR;
use crate::data::Data;
use crate::{Behaviour, Caster, Notice, Sim, Source, Status};

pub(super) const ALL: &[Behaviour] = &[BURROW_DETECTION];

pub(in crate::abilities) const BURROW_DETECTION: Behaviour =
    Behaviour { notice: Some(notice), ..DETECTOR.under(b"Abdt") };

const DETECTION_TYPE: Data = Data::A;

fn notice(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let detects = sim.ability(caster).is_some_and(|it| it.numbers().flag(DETECTION_TYPE));
    if detects && matches!(notice, Notice::Added | Notice::LevelChanged) {
        sim.set_status(caster.unit, Source::Ability(caster.ability), Status::DETECTOR, true);
    }
}
