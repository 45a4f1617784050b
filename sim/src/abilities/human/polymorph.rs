//! Polymorph: the target is a critter for a while.

use formats::Rawcode;

use crate::data::Data;
use crate::spell::simulated;
use crate::spell::tactics::Tactic;
use crate::{AfterEffect, Behaviour, CastTiming, Refusal, Spell, Status, Time};

pub(super) const ALL: &[Behaviour] = &[POLYMORPH];

const POLYMORPH: Behaviour =
    simulated(b"Aply", &SPELL).orders("polymorph").guessed_tactics(&[Tactic::DisableTroop]);

const MAXIMUM_CREEP_LEVEL: Data = Data::A;

/// Its Casting Time adds to its duration (projectx). That it is no wait as well is a guess.
const SPELL: Spell = Spell {
    timing: CastTiming::OwnCastTime,
    check: |world, cast, numbers| match cast.target_unit().and_then(|id| world.unit(id)) {
        Some(unit) if unit.has(Status::ILLUSION) => Err(Refusal::Notillusion),
        _ => world.check_might(cast, numbers, numbers[MAXIMUM_CREEP_LEVEL]),
    },
    effect: |sim, cast, numbers| {
        if let Some(id) = cast.target_unit() {
            let mut numbers = numbers.clone();
            if numbers.duration > Time::ZERO {
                numbers.duration += numbers.cast_time;
            }
            sim.polymorph(cast, &numbers, id, Rawcode::new(b"Bply"));
        }
        AfterEffect::Backswing
    },
    ..Spell::ON_TARGET
};
