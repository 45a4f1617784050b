//! Cluster Rockets: salvos that hurt and stun those at a place.

use formats::Rawcode;

use crate::abilities::common::salvos::{lob, salvo};
use crate::data::{AbilityLevel, Data};
use crate::order::activity::STEP;
use crate::spell::simulated;
use crate::spell::tactics::Tactic;
use crate::{AfterEffect, Behaviour, Spell, TargetType, Time};

pub(super) const ALL: &[Behaviour] = &[CLUSTER_ROCKETS];

const CLUSTER_ROCKETS: Behaviour =
    simulated(b"ANcs", &SPELL).orders("clusterrockets").guessed_tactics(&[Tactic::HitCrowd]);

const DAMAGE_INTERVAL: Data = Data::B;
const EFFECT_DURATION: Data = Data::F;

/// A salvo every `DAMAGE_INTERVAL` for `EFFECT_DURATION` seconds, which the caster spends
/// channelling (projectx). The first stuns. The record's amount is how many were fired, once that
/// is known.
const SPELL: Spell = Spell {
    target_type: |_| TargetType::Point,
    effect: |sim, cast, numbers| {
        lob(sim, cast);
        AfterEffect::Channel(numbers.time(EFFECT_DURATION))
    },
    end: |sim, cast, numbers| {
        let now = sim.now;
        if let Some(rockets) = sim.last_spell_effect(cast.caster).filter(|it| it.amount == 0.0) {
            let spent = (now - rockets.since).as_micros() / period(numbers).as_micros();
            rockets.amount = (spent + 1) as f32;
        }
    },
    effect_tick: |sim, rockets, numbers| {
        let victims = rockets.reach(numbers.targets).around(sim, rockets.at, numbers.area);
        sim.deal_area_damage(rockets.cast, &victims, salvo(numbers));
        for id in victims.into_iter().filter(|_| rockets.ticks == 0) {
            sim.stagger(rockets.cast, numbers, id, numbers.buff_or(Rawcode::new(b"BNcs")));
        }
        let planned = (numbers[EFFECT_DURATION] / period(numbers).as_secs()) as u32;
        let fired = if rockets.amount > 0.0 { planned.min(rockets.amount as u32) } else { planned };
        (rockets.ticks + 1 < fired).then_some(period(numbers))
    },
    ..Spell::PLAIN
};

fn period(numbers: &AbilityLevel) -> Time {
    numbers.time(DAMAGE_INTERVAL).max(STEP)
}
