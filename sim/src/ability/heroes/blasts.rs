//! Spells that hit all in a circle once: Thunder Clap, Slam, War Stomp, Frost Nova, Fan of Knives,
//! Inferno and Rain of Chaos. The first four hit foes whatever sides the row names (projectx).

use std::f32::consts::TAU;

use formats::Rawcode;

use crate::activity::STEP;
use crate::data::{AbilityLevel, Targets};
use crate::geometry::Angle;
use crate::spell::{Blast, Minion, STUN, headcount, simulated};
use crate::{
    Aim, Behaviour, BuffTraits, Cast, Caster, DamageType, Effect, Lasting, Sim, Spell, Target,
    Then, Time, UnitId,
};

pub(super) const ALL: &[Behaviour] = &[
    simulated(b"AHtc", &THUNDER_CLAP),
    simulated(b"ACtc", &THUNDER_CLAP),
    simulated(b"AOws", &WAR_STOMP),
    simulated(b"AUfn", &FROST_NOVA),
    simulated(b"AEfk", &FAN_OF_KNIVES),
    simulated(b"AUin", &INFERNO),
    simulated(b"ANin", &INFERNO),
    simulated(b"ANrc", &RAIN_OF_CHAOS),
];

/// Deals `DataA` to the foes within `Area` of the target or the caster, and `DataE` at most to all.
/// Gives those that it hit.
fn burst(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, kind: DamageType) -> Vec<UnitId> {
    let Some(place) = sim.lasting(cast) else { return Vec::new() };
    let victims = place.reach(numbers.foes()).around(sim, place.at, numbers.area);
    sim.harm_all(
        cast,
        &victims,
        Blast { most: numbers.data[4], ..Blast::new(numbers.data[0], kind) },
    );
    victims
}

/// It takes the shares `DataC` off speed and `DataD` off attack rate.
const THUNDER_CLAP: Spell = Spell {
    effect: |sim, cast, numbers| {
        let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BHtc")), BuffTraits::BANE);
        for id in burst(sim, cast, numbers, DamageType::SONIC) {
            let walks = sim.unit(id).is_some_and(|unit| !unit.is_structure());
            if let Some(span) = sim.span_on(id, numbers).filter(|_| walks) {
                sim.add_buff(id, buff, span, &Effect::haste(-numbers.data[2], -numbers.data[3]));
            }
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

const WAR_STOMP: Spell = Spell {
    effect: |sim, cast, numbers| {
        for id in burst(sim, cast, numbers, DamageType::SONIC) {
            sim.stagger(cast, numbers, id, numbers.buff_or(STUN));
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// Its target takes `DataB` after its share of the burst (projectx).
const FROST_NOVA: Spell = Spell {
    aim: |_| Aim::Widget,
    effect: |sim, cast, numbers| {
        for id in burst(sim, cast, numbers, DamageType::COLD) {
            sim.chill(numbers, id, numbers.buff_or(Rawcode::new(b"Bfro")));
        }
        if let Some(id) = sim.struck_by(cast) {
            sim.harm(cast, id, numbers.data[1], DamageType::COLD);
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// A knife of `DataA` for each unit within `Area`, or for the nearest `DataC`, and `DataB` in all.
const FAN_OF_KNIVES: Spell = Spell {
    effect: |sim, cast, numbers| {
        throw_knives(sim, cast, numbers);
        Then::Backswing
    },
    beat: |sim, knife, _| {
        let id = sim.struck_by(knife.cast)?;
        sim.harm(knife.cast, id, knife.amount, DamageType::MAGIC);
        None
    },
    ..Spell::PLAIN
};

fn throw_knives(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Option<()> {
    let (from, speed) =
        (sim.unit(cast.caster.unit)?.position(), sim.kind_of(cast.caster)?.missile_speed);
    let [each, most, knives, ..] = numbers.data;
    let mut victims = sim.spell_targets(cast, from, numbers.area);
    if knives >= 1.0 {
        sim.sort_by_distance(&mut victims, from);
        victims.truncate(knives as usize);
    }
    let blast = Blast { most, ..Blast::new(each, DamageType::MAGIC) };
    for &id in &victims {
        let knife = sim.lasting(Cast { target: Target::Unit(id), ..cast })?;
        let amount = blast.share(sim.unit(id)?, victims.len());
        let flight = if speed > 0.0 { from.distance(knife.at) / speed } else { 0.0 };
        sim.leave(Lasting { amount, ..knife }, Time::from_secs(flight));
    }
    Some(())
}

/// After `DataC` seconds it deals `DataA`, stuns, and leaves a `UnitID` that lives for `DataB`.
const INFERNO: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, numbers| {
        sim.beat_later(cast, Time::from_secs(numbers.data[2]));
        Then::Backswing
    },
    beat: |sim, rock, numbers| {
        let (cast, at, [damage, life, ..]) = (rock.cast, rock.at, numbers.data);
        let reach = rock.reach(numbers.targets | Targets::TREE);
        sim.wreck(reach, at, numbers.area, damage);
        for id in rock.reach(numbers.targets).around(sim, at, numbers.area) {
            sim.harm(cast, id, damage, DamageType::FORCE);
            sim.stagger(cast, numbers, id, STUN);
        }
        let (buff, span) = (numbers.buff_or(Rawcode::new(b"BNin")), Time::from_secs(life));
        sim.summon_minion(cast, Minion { kind: numbers.unit?, at, buff, span });
        None
    },
    ..Spell::PLAIN
};

/// The Inferno `DataA` falls `DataB` times, `Dur` apart, anywhere within `Area`.
const RAIN_OF_CHAOS: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, _| {
        sim.beat_later(cast, Time::ZERO);
        Then::Backswing
    },
    beat: |sim, rain, numbers| {
        let caster = Caster { ability: numbers.data_ids[0]?, ..rain.cast.caster };
        let inferno = sim.kind_of(caster).filter(|_| rain.beats < headcount(numbers.data[1]))?;
        // Any other spell could be this one again.
        [b"AUin", b"ANin"].contains(&&inferno.code.bytes()).then_some(())?;
        let angle = Angle::from_radians(sim.random.fraction() * TAU);
        let at = rain.at.polar(sim.random.fraction().sqrt() * numbers.area, angle);
        let cast = Cast::unordered(caster, rain.cast.level, Target::Point(at));
        (INFERNO.effect)(sim, cast, inferno.level(cast.level));
        Some(numbers.duration.max(STEP))
    },
    ..Spell::PLAIN
};
