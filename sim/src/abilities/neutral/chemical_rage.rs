//! Chemical Rage: the caster is of a faster unit type for a while.

use formats::Rawcode;

use crate::abilities::common::timed_form::timed_form;
use crate::spell::SHAPESHIFT;
use crate::spell::tactics::Tactic;
use crate::{Behaviour, Spell};

pub(super) const ALL: &[Behaviour] = &[CHEMICAL_RAGE];

const CHEMICAL_RAGE: Behaviour =
    timed_form(b"ANcr", &SPELL).orders("chemicalrage").guessed_tactics(&[Tactic::CastInFight]);

const SPELL: Spell = Spell {
    tick: |sim, cast, numbers, _| {
        sim.take_timed_form(cast, numbers, Rawcode::new(b"BNcr"), numbers.hero_duration)
    },
    ..SHAPESHIFT
};
