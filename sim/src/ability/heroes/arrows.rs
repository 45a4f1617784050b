//! Searing, Cold, Poison and Black Arrows, and Incinerate. Each adds `DataA` to an attack.

use formats::Rawcode;

use super::{fallen, spawn_from};
use crate::combat::{Passive, Wound};
use crate::data::AbilityLevel;
use crate::spell::{ARROW, Smart, loose_arrow};
use crate::{
    Behaviour, BuffNotice, BuffTraits, Cast, DamageType, Effect, Hit, Lasting, Sim, Spell, Status,
    Support, Time, UnitId,
};

const UNSTACKED: Support = Support::Approximate("the arrows of several archers do not add up");

pub(super) const ALL: &[Behaviour] = &[
    Behaviour::arrow(b"AHfa", Support::Simulated, &ARROW),
    Behaviour::arrow(b"AHca", UNSTACKED, &Passive { wound: Some(freeze), ..ARROW }),
    Behaviour {
        buff: fester,
        ..Behaviour::arrow(b"AEpa", UNSTACKED, &Passive { wound: Some(poison), ..ARROW })
    },
    Behaviour {
        buff: rise,
        ..Behaviour::arrow(b"ANba", Support::Simulated, &Passive { boost: Some(blacken), ..ARROW })
    },
    Behaviour {
        buff: flare,
        spell: &Spell { beat: explode, ..*INCINERATING_ARROW.spell },
        ..INCINERATING_ARROW
    },
    Behaviour {
        buff: flare,
        spell: &Spell { beat: explode, ..Spell::PLAIN },
        ..Behaviour::passive(b"ANic", Support::Simulated, &INCINERATE)
    },
];

/// It takes the shares `DataB` off speed and `DataC` off attack rate.
fn freeze(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) {
    let id = sim.struck_by(cast).filter(|_| wound.is_aimed);
    if let Some((id, span)) = id.zip(sim.span_on(wound.victim, numbers)) {
        let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BHca")), BuffTraits::BANE);
        sim.add_buff(id, buff, span, &Effect::haste(-numbers.data[1], -numbers.data[2]));
    }
}

const POISONED: Rawcode = Rawcode::new(b"Bpoi");

/// It deals `DataB` a second, and takes the shares `DataC` off speed and `DataD` off attack rate.
fn poison(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) {
    if let Some(span) = sim.span_on(wound.victim, numbers).filter(|_| wound.is_aimed) {
        let buff = cast.buff(numbers.buff_or(POISONED), BuffTraits::AILMENT);
        let mut effects = Effect::haste(-numbers.data[2], -numbers.data[3]);
        effects.push(Effect::Status(Status::POISONED));
        sim.add_ticking_buff(wound.victim, buff, (span, Smart::FIRST), &effects);
    }
}

fn fester(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let [_, rate, _, _, flags, ..] = numbers.data;
    let smart = Smart::poison(numbers.buff_or(POISONED), rate, flags, sim.life(id));
    sim.smart(cast, id, notice, smart);
}

/// The mark comes before the damage, so that it counts for the arrow that kills.
fn blacken(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, _: Hit) -> f32 {
    if let Some(id) = sim.struck_by(cast)
        && let Some(span) = sim.span_on(id, numbers)
    {
        sim.add_buff(
            id,
            cast.buff(numbers.buff_or(Rawcode::new(b"BNba")), BuffTraits::FATE),
            span,
            &[],
        );
    }
    0.0
}

/// A marked unit that dies becomes `DataB` units of type `UnitID`, which live for `DataC`.
fn rise(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let buff = numbers.nth_buff(1, b"BNdm");
    spawn_from(sim, cast, numbers, (id, notice), buff);
}

const INCINERATE: Passive = Passive {
    arm: |sim, cast, numbers, _| sim.may_target(cast.caster.unit, numbers.targets, cast.target),
    boost: Some(kindle),
    ..Passive::PLAIN
};

const INCINERATING_ARROW: Behaviour = Behaviour::arrow(
    b"ANia",
    Support::Simulated,
    &Passive { arm: |sim, cast, numbers, _| loose_arrow(sim, cast, numbers), ..INCINERATE },
);

/// Each blow adds `DataA` more than the last, while the buff lasts.
fn kindle(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, _: Hit) -> f32 {
    let Some(id) = sim.struck_by(cast) else { return 0.0 };
    let Some((unit, span)) = sim.unit(id).zip(sim.span_on(id, numbers)) else { return 0.0 };
    let mut buff = cast.buff(numbers.buff_or(Rawcode::new(b"BNic")), BuffTraits::FATE);
    buff.tally = unit.buff(buff.id).map_or(0.0, |old| old.tally) + numbers.data[0];
    sim.add_buff(id, buff, span, &[]);
    buff.tally
}

/// A kindled unit that dies explodes after `DataF` seconds.
fn flare(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    if fallen(sim, id, notice).is_some() {
        sim.beat_later(cast, Time::from_secs(numbers.data[5]));
    }
}

/// It deals `DataB` within `DataC`, and `DataD` within `DataE`.
fn explode(sim: &mut Sim<'_>, body: &mut Lasting, numbers: &AbilityLevel) -> Option<Time> {
    let [_, full, inner, half, outer, ..] = numbers.data;
    let reach = body.reach(numbers.targets);
    let near = reach.around(sim, body.at, inner);
    for id in reach.around(sim, body.at, outer.max(inner)) {
        sim.harm(body.cast, id, if near.contains(&id) { full } else { half }, DamageType::FIRE);
    }
    None
}
