//! Channels that work on all in a circle for `Dur`: Starfall, Monsoon, Tranquility, Death and Decay,
//! Earthquake and Big Bad Voodoo.

use formats::Rawcode;

use crate::data::{AbilityLevel, Targets};
use crate::spell::{Blast, CHANNELLED, Rhythm, SECOND, simulated};
use crate::{
    Aim, Behaviour, BuffTraits, Cast, DamageType, Effect, Sim, Spell, Stat, Status, Support, Then,
    Time, Unit,
};

pub(super) const ALL: &[Behaviour] = &[
    simulated(b"AEsf", &STARFALL),
    simulated(b"ANmo", &MONSOON),
    simulated(b"AEtq", &TRANQUILITY),
    Behaviour::spell(
        b"AUdd",
        Support::Approximate("all decay on the same beat, where each unit has its own in the game"),
        &DEATH_AND_DECAY,
    ),
    simulated(b"AOeq", &EARTHQUAKE),
    simulated(b"AOvd", &VOODOO),
];

/// `DataA` every `DataB`, and the share `DataC` for buildings.
fn shower(numbers: &AbilityLevel, damage_type: DamageType) -> (Rhythm, Blast) {
    let [each, period, on_buildings, ..] = numbers.data;
    let rhythm = Rhythm::new(Time::from_secs(period), numbers.duration);
    (rhythm, Blast { on_buildings, ..Blast::new(each, damage_type) })
}

fn pelt(
    sim: &mut Sim<'_>,
    cast: Cast,
    numbers: &AbilityLevel,
    elapsed: Time,
    kind: DamageType,
) -> Then {
    let (rhythm, blast) = shower(numbers, kind);
    rhythm.play(elapsed, || sim.harm_all(cast, &sim.targets_around(cast, numbers.area), blast))
}

const STARFALL: Spell = Spell {
    tick: |sim, cast, numbers, elapsed| pelt(sim, cast, numbers, elapsed, DamageType::UNIVERSAL),
    ..CHANNELLED
};

const MONSOON: Spell = Spell {
    aim: |_| Aim::Point,
    tick: |sim, cast, numbers, elapsed| pelt(sim, cast, numbers, elapsed, DamageType::LIGHTNING),
    ..CHANNELLED
};

/// A shower that heals. The caster is invulnerable for the first `DataD` seconds.
const TRANQUILITY: Spell = Spell {
    effect: |sim, cast, numbers| {
        let safe_for = Time::from_secs(numbers.data[3]);
        if safe_for > Time::ZERO {
            let buff = cast.buff(numbers.buff_or(Rawcode::new(b"AEtr")), BuffTraits::MAGIC);
            sim.add_buff(cast.caster.unit, buff, safe_for, &[Effect::Status(Status::INVULNERABLE)]);
        }
        Then::Channel(Time::ZERO)
    },
    tick: |sim, cast, numbers, elapsed| {
        let (rhythm, rain) = shower(numbers, DamageType::MAGIC);
        rhythm.play(elapsed, || {
            for id in sim.targets_around(cast, numbers.area) {
                sim.heal(id, sim.unit(id).map_or(0.0, |unit| rain.share(unit, 1)));
            }
        })
    },
    ..Spell::PLAIN
};

/// Each second a unit loses the share `DataA` of its most life (projectx), and a building `DataB`
/// times that. Trees die.
const DEATH_AND_DECAY: Spell = Spell {
    aim: |_| Aim::Point,
    tick: |sim, cast, numbers, elapsed| {
        let [share, on_buildings, ..] = numbers.data;
        let decay = Blast { on_buildings, ..Blast::new(share, DamageType::UNIVERSAL) };
        let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BUdd")), BuffTraits::FATE);
        Rhythm::new(SECOND, numbers.duration).play(elapsed, || {
            if let Some(place) = sim.lasting(cast) {
                sim.wreck(place.reach(Targets::TREE), place.at, numbers.area, 0.0);
            }
            for id in sim.targets_around(cast, numbers.area) {
                let Some(unit) = sim.living(id) else { continue };
                let amount = decay.share(unit, 1) * unit.stat(Stat::MaxLife);
                sim.add_buff(id, buff, SECOND, &[]);
                sim.harm(cast, id, amount, decay.damage_type);
            }
        })
    },
    ..CHANNELLED
};

/// After `DataA` seconds, buildings take `DataB` a second and units lose the share `DataC` of their
/// speed. Its radius goes from `Area` to `DataD`.
const EARTHQUAKE: Spell = Spell {
    aim: |_| Aim::Point,
    tick: |sim, cast, numbers, elapsed| {
        let [delay, damage, slow, last, ..] = numbers.data;
        let rhythm =
            Rhythm { first: Time::from_secs(delay), period: SECOND, span: numbers.duration };
        rhythm.play(elapsed, || {
            let progress = elapsed.as_secs() / numbers.duration.as_secs();
            let radius = numbers.area + (last - numbers.area) * progress;
            if let Some(place) = sim.lasting(cast) {
                sim.wreck(place.reach(numbers.targets), place.at, radius, damage);
            }
            let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BOeq")), BuffTraits::FATE);
            for id in sim.targets_around(cast, radius) {
                if sim.unit(id).is_some_and(Unit::is_structure) {
                    sim.harm(cast, id, damage, DamageType::UNIVERSAL);
                } else {
                    sim.add_buff(id, buff, SECOND, &[Effect::Scale(Stat::Speed, -slow)]);
                }
            }
        })
    },
    ..CHANNELLED
};

/// Every half second it makes friends invulnerable for one (projectx). The caster stays exposed.
const VOODOO: Spell = Spell {
    tick: |sim, cast, numbers, elapsed| {
        let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BOvd")), BuffTraits::MAGIC);
        Rhythm::new(Time::from_millis(500), numbers.duration).play(elapsed, || {
            for id in sim.targets_around(cast, numbers.area) {
                sim.add_buff(id, buff, SECOND, &[Effect::Status(Status::INVULNERABLE)]);
            }
        })
    },
    ..CHANNELLED
};
