//! Tornado, and the three abilities of the unit that it summons: wrecking buildings, tossing units and
//! wandering.

use std::f32::consts::TAU;

use formats::Rawcode;

use super::summons::call;
use crate::activity::{Move, STEP};
use crate::combat::Passive;
use crate::geometry::Angle;
use crate::spell::{SECOND, simulated};
use crate::{
    Aim, Behaviour, BuffTraits, Caster, DamageType, Effect, Notice, Sim, Source, Spell, Stat,
    Status, Support, Then, Time,
};

const WATCHES: Passive = Passive { watches: true, ..Passive::PLAIN };

pub(super) const ALL: &[Behaviour] = &[
    simulated(b"ANto", &TORNADO),
    Behaviour { notice: Some(wreck), ..Behaviour::passive(b"Atdg", Support::Simulated, &WATCHES) },
    Behaviour {
        notice: Some(toss),
        ..Behaviour::passive(
            b"Atsp",
            Support::Approximate("whom it tosses, and when, is a guess"),
            &WATCHES,
        )
    },
    Behaviour {
        notice: Some(wander),
        ..Behaviour::new(b"Atwa", Support::Approximate("where it wanders is a guess"))
    },
];

/// An invulnerable `UnitID` that lasts as long as the channel.
const TORNADO: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, numbers| {
        call(sim, cast, numbers, 1.0, b"BNto");
        for id in sim.minions(cast.caster) {
            sim.set_status(id, Source::Summons, Status::INVULNERABLE | Status::NO_COLLISION, true);
        }
        Then::Channel(numbers.duration)
    },
    end: |sim, cast, _| sim.dismiss_minions(cast.caster, 0),
    ..Spell::PLAIN
};

/// Each second: `DataA` within `Area`, but `DataC` within `DataB` and `DataE` within `DataD`.
fn wreck(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((cast, numbers)) = sim.vigil(caster, notice) else { return };
    let Some(at) = sim.unit(caster.unit).map(|unit| unit.position()) else { return };
    let [outer, middle_radius, middle, inner_radius, inner, ..] = numbers.data;
    for id in sim.spell_targets(cast, at, numbers.area) {
        let Some(distance) = sim.unit(id).map(|unit| unit.distance_to_edge(at)) else { continue };
        let mut rings = [(inner_radius, inner), (middle_radius, middle)].into_iter();
        let ring = rings.find(|&(radius, _)| radius > 0.0 && distance <= radius);
        sim.wake_ability(caster, SECOND);
        sim.harm(cast, id, ring.map_or(outer, |ring| ring.1), DamageType::UNIVERSAL);
    }
}

/// Every `DataB` seconds a unit within `Area` is in the air for the row's duration. It is not tossed
/// again within `DataA`.
fn toss(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((cast, numbers)) = sim.vigil(caster, notice) else { return };
    let mark = cast.buff(numbers.nth_buff(1, b"Btsa"), BuffTraits::FATE);
    let mut fresh = sim.targets_around(cast, numbers.area);
    fresh.retain(|&id| sim.unit(id).is_some_and(|unit| unit.buff(mark.id).is_none()));
    if !fresh.is_empty()
        && let Some(id) = sim.random.pick(&fresh)
        && let Some(span) = sim.span_on(id, &numbers)
    {
        sim.wake_ability(caster, Time::from_secs(numbers.data[1]).max(STEP));
        sim.add_buff(id, mark, Time::from_secs(numbers.data[0]).max(span), &[]);
        let aloft = [Effect::Status(Status::STUNNED | Status::INVULNERABLE)];
        sim.add_buff(
            id,
            cast.buff(numbers.buff_or(Rawcode::new(b"Btsp")), BuffTraits::FATE),
            span,
            &aloft,
        );
    }
}

/// While it has no order, it drifts another way every `Dur`.
fn wander(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some((unit, ability)) = sim.living(caster.unit).zip(sim.ability(caster)) else { return };
    let period = ability.numbers().duration.max(STEP);
    let (at, stride) = (unit.position(), unit.stat(Stat::Speed) * period.as_secs());
    let is_free = unit.current_order().is_none() && unit.waiting_orders() == 0 && unit.is_mobile();
    if matches!(notice, Notice::Added | Notice::Revived | Notice::Alarm) {
        sim.wake_ability(caster, period);
    }
    if notice == Notice::Alarm && is_free {
        let heading = Angle::from_radians(sim.random.fraction() * TAU);
        sim.begin_unordered(caster.unit, Move::to(at.polar(stride, heading)));
    }
}
