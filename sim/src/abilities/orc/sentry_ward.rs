//! Sentry Ward: plants an invisible ward that keeps watch.

use crate::abilities::common::wards::plant;
use crate::data::AbilityLevel;
use crate::spell::simulated;
use crate::spell::tactics::Tactic;
use crate::{AfterEffect, Behaviour, Cast, Sim, Source, Spell, Status, TargetType};

pub(super) const ALL: &[Behaviour] = &[SENTRY_WARD];

const SENTRY_WARD: Behaviour = simulated(
    b"Aeye",
    &Spell { target_type: |_| TargetType::Point, effect: post_sentry, ..Spell::PLAIN },
)
.orders("evileye")
.guessed_tactics(&[Tactic::SummonOne]);

fn post_sentry(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> AfterEffect {
    if let Some(ward) = plant(sim, cast, numbers, numbers.nth_buff(0, b"Beye")) {
        sim.set_status(ward, Source::Ability(cast.caster.ability), Status::INVISIBLE, true);
    }
    AfterEffect::Backswing
}
