//! Metamorphosis: the caster is a demon for a while, with `ALTERNATE_FORM_HIT_POINT_BONUS` more
//! life.

use formats::Rawcode;

use crate::abilities::common::buff_bonuses::add_max_life;
use crate::abilities::common::timed_form::timed_form;
use crate::data::Data;
use crate::spell::SHAPESHIFT;
use crate::spell::tactics::Tactic;
use crate::{Behaviour, Source, Spell, Time};

pub(super) const ALL: &[Behaviour] = &[METAMORPHOSIS];

const METAMORPHOSIS: Behaviour = timed_form(b"AEme", &SPELL)
    .orders("metamorphosis")
    .guessed_tactics(&[Tactic::TransformInBattle]);

const ALTERNATE_FORM_HIT_POINT_BONUS: Data = Data::E;

/// How much longer it lasts than its row says (projectx).
const OVERTIME: Time = Time::from_millis(10);

const SPELL: Spell = Spell {
    tick: |sim, cast, numbers, _| {
        let (id, buff) = (cast.caster.unit, numbers.buff_or(Rawcode::new(b"BEme")));
        let span = numbers.hero_duration;
        let span = if span == Time::ZERO { span } else { span + OVERTIME };
        let then = sim.take_timed_form(cast, numbers, buff, span);
        add_max_life(sim, id, numbers[ALTERNATE_FORM_HIT_POINT_BONUS], |sim, life| {
            sim.set_effects(id, Source::Buff(buff), &[life])
        });
        then
    },
    ..SHAPESHIFT
};
