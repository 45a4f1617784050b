//! Spells that sweep the ground ahead of the caster: Shockwave, Carrion Swarm, the Breaths of Fire and
//! Frost, Impale, Forked Lightning and Stampede.

use std::f32::consts::FRAC_PI_2;

use formats::Rawcode;

use crate::data::{AbilityLevel, Targets};
use crate::geometry::Angle;
use crate::spell::{Blast, CHANNELLED, Rhythm, Smart, Wave, simulated};
use crate::{
    Aim, Behaviour, BuffNotice, BuffTraits, Cast, DamageType, Effect, Lasting, Sim, Source, Spell,
    Status, Support, Then, Time, UnitId, World,
};

pub(super) const ALL: &[Behaviour] = &[
    simulated(b"AOsh", &SHOCKWAVE),
    simulated(b"AUcs", &SHOCKWAVE),
    Behaviour {
        buff: |sim, cast, numbers, id, notice| {
            sim.smart(cast, id, notice, after_breath(numbers, DamageType::FIRE));
        },
        ..simulated(b"ANbf", &BREATH_OF_FIRE)
    },
    Behaviour {
        buff: |sim, cast, numbers, id, notice| {
            sim.smart(cast, id, notice, after_breath(numbers, DamageType::COLD));
        },
        ..simulated(b"ACbf", &BREATH_OF_FROST)
    },
    Behaviour { buff: land, ..simulated(b"AUim", &IMPALE) },
    simulated(b"ANfl", &FORKED_LIGHTNING),
    Behaviour::spell(
        b"ANst",
        Support::Approximate("where the beasts start and how far they run is a guess"),
        &STAMPEDE,
    ),
];

/// It starts `Area` ahead with that radius, and after `DataC` has the radius `DataD`. It deals `DataA`
/// to each enemy, until they have lost `DataB` between them (projectx).
const SHOCKWAVE: Spell = Spell {
    aim: |_| Aim::WidgetOrPoint,
    effect: |sim, cast, numbers| {
        sim.launch_wave(cast, numbers.area, numbers.data[1]);
        Then::Backswing
    },
    beat: |sim, wave, numbers| sweep(sim, wave, numbers, DamageType::SONIC, |_, _| false),
    ..Spell::PLAIN
};

/// It sets those in a Drunken Haze on fire.
const BREATH_OF_FIRE: Spell = Spell {
    beat: |sim, wave, numbers| sweep(sim, wave, numbers, DamageType::FIRE, is_drunk),
    ..SHOCKWAVE
};

/// All that it touches go on freezing.
const BREATH_OF_FROST: Spell = Spell {
    beat: |sim, wave, numbers| sweep(sim, wave, numbers, DamageType::COLD, |_, _| true),
    ..SHOCKWAVE
};

fn is_drunk(world: &World, id: UnitId) -> bool {
    let buffs = world.unit(id).into_iter().flat_map(|unit| unit.buffs());
    let mut sources = buffs.filter_map(|buff| world.kind_of(buff.origin?.caster));
    sources.any(|kind| kind.code == Rawcode::new(b"ANdh"))
}

/// `DataE` a second.
fn after_breath(numbers: &AbilityLevel, damage_type: DamageType) -> Smart {
    Smart::each_second(numbers.buff_or(Rawcode::new(b"BNbf")), numbers.data[4], damage_type)
}

fn sweep(
    sim: &mut Sim<'_>,
    wave: &mut Lasting,
    numbers: &AbilityLevel,
    damage_type: DamageType,
    catches: fn(&World, UnitId) -> bool,
) -> Option<Time> {
    let (cast, [each, _, length, last, ..]) = (wave.cast, numbers.data);
    let speed = sim.kind_of(cast.caster)?.missile_speed;
    let reach = wave.reach(numbers.targets.among(Targets::ENEMIES));
    let (_, met, next) = Wave { length, speed, radii: (numbers.area, last) }.roll(sim, wave, reach);
    let each = each.min(wave.amount / met.len().max(1) as f32);
    for id in met {
        let before = sim.life(id);
        sim.harm(cast, id, each, damage_type);
        wave.amount -= before - sim.life(id);
        if let Some(span) = sim.span_on(id, numbers).filter(|_| catches(sim, id)) {
            let buff = cast.buff(after_breath(numbers, damage_type).buff, BuffTraits::BANE);
            sim.add_ticking_buff(id, buff, (span, Smart::FIRST), &[]);
        }
    }
    next.filter(|_| wave.amount > 0.01)
}

/// Spikes run `DataA` in `DataB` seconds. A unit is in the air for `DataD`, safe unless `DataF` says
/// otherwise, and then takes `DataC` and is stunned.
const IMPALE: Spell = Spell {
    aim: |_| Aim::WidgetOrPoint,
    effect: |sim, cast, _| {
        sim.launch_wave(cast, 0.0, 0.0);
        Then::Backswing
    },
    beat: |sim, spikes, numbers| {
        let [length, seconds, _, air_time, _, is_vulnerable, ..] = numbers.data;
        let speed = if seconds > 0.0 { length / seconds } else { 0.0 };
        let wave = Wave { length, speed, radii: (numbers.area, numbers.area) };
        let (_, met, next) = wave.roll(sim, spikes, spikes.reach(numbers.targets));
        let buff = spikes.cast.buff(numbers.buff_or(IMPALED), BuffTraits::NEGATIVE);
        let air_time = Time::from_secs(air_time);
        let mut status = Status::STUNNED;
        status.set(Status::INVULNERABLE, is_vulnerable == 0.0);
        for id in met {
            let Some(stun) = sim.living(id).map(|unit| numbers.duration_on(unit)) else { continue };
            // The buff must outlast the landing, even if there is no stun.
            let span = air_time + stun.max(Smart::FIRST);
            sim.add_ticking_buff(id, buff, (span, air_time), &[Effect::Status(status)]);
        }
        next
    },
    ..Spell::PLAIN
};

const IMPALED: Rawcode = Rawcode::new(b"BUim");

fn land(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    if notice == BuffNotice::Alarm {
        sim.set_status(id, Source::Buff(numbers.buff_or(IMPALED)), Status::INVULNERABLE, false);
        sim.harm(cast, id, numbers.data[2], DamageType::MAGIC);
    }
}

/// `DataA` to its target and to the nearest others, `DataB` in all, in a cone that is `DataC` long and
/// widens from `Area` to `DataD`.
const FORKED_LIGHTNING: Spell = Spell {
    aim: |_| Aim::Widget,
    effect: |sim, cast, numbers| {
        let victims = fork(sim, cast, numbers).unwrap_or_default();
        sim.harm_all(cast, &victims, Blast::new(numbers.data[0], DamageType::LIGHTNING));
        Then::Backswing
    },
    ..Spell::PLAIN
};

fn fork(world: &World, cast: Cast, numbers: &AbilityLevel) -> Option<Vec<UnitId>> {
    let [_, forks, length, last, ..] = numbers.data;
    let (first, mut cone) = (world.aimed_unit(cast).ok()?.0, world.lasting(cast)?);
    let from = world.unit(cast.caster.unit)?.position();
    (cone.at, cone.struck) = (from.polar(numbers.area, cone.heading), vec![first]);
    let wave = Wave { length, speed: 0.0, radii: (numbers.area, last) };
    let reach = cone.reach(numbers.targets.among(Targets::ENEMIES));
    while wave.roll(world, &mut cone, reach).2.is_some() {
        cone.beats += 1;
    }
    let mut victims = cone.struck;
    victims.retain(|&id| id == first || world.is_visible_to(id, cone.owner));
    victims.truncate((forks as usize).max(1));
    Some(victims)
}

/// `DataA` beasts a second run past the caster, on a front as wide as `Area`. One that comes within
/// `DataB` of a target bursts after `DataE`, for `DataC` within `DataD`.
const STAMPEDE: Spell = Spell {
    aim: |_| Aim::Point,
    tick: |sim, cast, numbers, elapsed| {
        Rhythm::new(Time::from_secs(1.0 / numbers.data[0]), numbers.duration).play(elapsed, || {
            if let Some((beast, unit)) = sim.lasting(cast).zip(sim.unit(cast.caster.unit)) {
                let behind = unit.position().polar(-numbers.area / 2.0, beast.heading);
                let across = Angle::from_radians(beast.heading.radians() + FRAC_PI_2);
                let at = behind.polar((sim.random.fraction() - 0.5) * numbers.area, across);
                sim.beat(Lasting { at, ..beast });
            }
        })
    },
    beat: |sim, beast, numbers| {
        let [_, girth, damage, radius, delay, ..] = numbers.data;
        let reach = beast.reach(numbers.targets);
        if !beast.struck.is_empty() {
            sim.wreck(reach, beast.at, radius, damage);
            let victims = reach.around(sim, beast.at, radius);
            sim.harm_all(beast.cast, &victims, Blast::new(damage, DamageType::ENHANCED));
            return None;
        }
        let speed = sim.kind_of(beast.cast.caster)?.missile_speed;
        let run = Wave { length: 2.0 * numbers.area, speed, radii: (girth, girth) };
        let (at, met, next) = run.roll(sim, beast, reach);
        if met.is_empty() {
            return next;
        }
        beast.at = at;
        Some(Time::from_secs(delay))
    },
    ..CHANNELLED
};
