//! Scout: it calls up an owl ahead of the caster for a while.

use crate::abilities::common::summon_ahead::summon;
use crate::spell::simulated;
use crate::spell::tactics::Tactic;
use crate::{Behaviour, Spell};

pub(super) const ALL: &[Behaviour] = &[SCOUT];

const SCOUT: Behaviour =
    simulated(b"AEst", &SPELL).orders("scout").guessed_tactics(&[Tactic::SummonOne]);

const SPELL: Spell =
    Spell { effect: |sim, cast, numbers| summon(sim, cast, numbers, b"BEst"), ..Spell::PLAIN };
