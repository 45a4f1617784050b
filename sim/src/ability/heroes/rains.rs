//! Spells that fall on a place in waves: Blizzard, Rain of Fire, Flame Strike, Cluster Rockets,
//! Healing Spray and Volcano.

use formats::Rawcode;

use crate::activity::STEP;
use crate::data::AbilityLevel;
use crate::spell::{Blast, CHANNELLED, Rhythm, Smart, simulated};
use crate::{
    Aim, Behaviour, BuffTraits, Cast, DamageType, Lasting, Pace, Sim, Spell, Support, Then, Time,
    World,
};

pub(super) const ALL: &[Behaviour] = &[
    Behaviour {
        buff: |sim, cast, numbers, id, notice| sim.smart(cast, id, notice, ICE.burn(numbers)),
        ..simulated(b"AHbz", &BLIZZARD)
    },
    Behaviour {
        buff: |sim, cast, numbers, id, notice| sim.smart(cast, id, notice, FIRE.burn(numbers)),
        ..simulated(b"ANrf", &RAIN_OF_FIRE)
    },
    simulated(b"AHfs", &FLAME_STRIKE),
    simulated(b"ANcs", &CLUSTER_ROCKETS),
    simulated(b"ANhs", &HEALING_SPRAY),
    Behaviour::spell(
        b"ANvc",
        Support::Approximate("no mountain rises, and the inner half of the area takes full damage"),
        &VOLCANO,
    ),
];

/// How long a wave of Blizzard falls (projectx).
const FALL: Time = Time::from_millis(900);

/// What a Blizzard is made of.
struct Shards {
    damage_type: DamageType,
    /// The stock buffs of its burn and of its mark.
    buffs: [Rawcode; 2],
}

const ICE: Shards =
    Shards { damage_type: DamageType::COLD, buffs: [Rawcode::new(b"BHbd"), Rawcode::new(b"BHbz")] };
const FIRE: Shards =
    Shards { damage_type: DamageType::FIRE, buffs: [Rawcode::new(b"BNrd"), Rawcode::new(b"BNrf")] };

/// `DataA` waves, `Cast` apart. That one which is already falling still lands when the channel is
/// broken is a guess.
const BLIZZARD: Spell = Spell {
    aim: |_| Aim::Point,
    pace: Pace::OwnCastTime,
    tick: |sim, cast, numbers, elapsed| {
        Rhythm::counted(numbers.cast_time, numbers.data[0])
            .play(elapsed, || sim.beat_later(cast, FALL))
    },
    beat: |sim, wave, numbers| ICE.land(sim, wave, numbers),
    ..CHANNELLED
};

const RAIN_OF_FIRE: Spell =
    Spell { beat: |sim, wave, numbers| FIRE.land(sim, wave, numbers), ..BLIZZARD };

impl Shards {
    /// `DataE` a second.
    fn burn(&self, numbers: &AbilityLevel) -> Smart {
        Smart::each_second(numbers.buff_or(self.buffs[0]), numbers.data[4], self.damage_type)
    }

    /// A wave deals `DataB`, `DataF` at most in all, and to buildings the share `DataD`. It marks a
    /// unit until the next is due, and spares one that is marked, so two do not add up (projectx).
    fn land(&self, sim: &mut Sim<'_>, wave: &Lasting, numbers: &AbilityLevel) -> Option<Time> {
        let (cast, [_, each, _, on_buildings, _, most, ..]) = (wave.cast, numbers.data);
        let blast = Blast { each, most, on_buildings, damage_type: self.damage_type };
        let mark =
            cast.buff(numbers.buffs.get(1).copied().unwrap_or(self.buffs[1]), BuffTraits::FATE);
        let marked_for = numbers.cast_time - Smart::FIRST;
        let victims = wave.reach(numbers.targets).around(sim, wave.at, numbers.area);
        for &id in &victims {
            if let Some(span) = sim.span_on(id, numbers) {
                let burn = cast.buff(self.burn(numbers).buff, BuffTraits::BANE);
                sim.add_ticking_buff(id, burn, (span, Smart::FIRST), &[]);
            }
            let fresh = sim.living(id).filter(|unit| unit.buff(mark.id).is_none());
            let Some(amount) = fresh.map(|unit| blast.share(unit, victims.len())) else { continue };
            if marked_for > Time::ZERO {
                sim.add_buff(id, mark, marked_for, &[]);
            }
            sim.harm(cast, id, amount, self.damage_type);
        }
        None
    }
}

/// It waits its `Cast` after the effect event (MirrorImaged). Then it deals `DataA` every `DataB` for
/// `HeroDur`, and `DataC` every `DataD` for the rest of `Dur`: `DataF` at most in all each time, and to
/// buildings the share `DataE`.
const FLAME_STRIKE: Spell = Spell {
    aim: |_| Aim::Point,
    pace: Pace::OwnCastTime,
    effect: |_, _, numbers| Then::Channel(numbers.cast_time),
    tick: |sim, cast, _, _| {
        sim.beat_later(cast, Time::ZERO);
        Then::Backswing
    },
    beat: |sim, fire, numbers| {
        let (age, [.., on_buildings, most, _, _, _]) = (sim.now - fire.since, numbers.data);
        let column = if age < numbers.hero_duration { 0 } else { 2 };
        let (each, period) = (numbers.data[column], Time::from_secs(numbers.data[column + 1]));
        let (reach, period) = (fire.reach(numbers.targets), period.max(STEP));
        let victims = reach.around(sim, fire.at, numbers.area);
        let buff = fire.cast.buff(numbers.buff_or(Rawcode::new(b"BHfs")), BuffTraits::FATE);
        for &id in &victims {
            sim.add_buff(id, buff, period + Smart::FIRST, &[]);
        }
        sim.wreck(reach, fire.at, numbers.area, each);
        let blast = Blast { each, most, on_buildings, damage_type: DamageType::FIRE };
        sim.harm_all(fire.cast, &victims, blast);
        (age + period < numbers.duration).then_some(period)
    },
    ..Spell::PLAIN
};

/// A salvo is `DataA` for each, `DataD` at most in all, and the share `DataE` for buildings.
fn salvo(numbers: &AbilityLevel) -> Blast {
    let [each, _, _, most, on_buildings, ..] = numbers.data;
    Blast { each, most, on_buildings, damage_type: DamageType::FORCE }
}

/// Sends a salvo to the cast's place, at the speed of the row's missile.
fn lob(world: &mut World, cast: Cast) -> Option<()> {
    let (from, salvo) = (world.unit(cast.caster.unit)?.position(), world.lasting(cast)?);
    let speed = world.kind_of(cast.caster)?.missile_speed;
    let flight = if speed > 0.0 { from.distance(salvo.at) / speed } else { 0.0 };
    world.leave(salvo, Time::from_secs(flight));
    Some(())
}

/// A salvo every `DataB` for `DataF` seconds. The first stuns.
const CLUSTER_ROCKETS: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, _| {
        lob(sim, cast);
        Then::Backswing
    },
    beat: |sim, rockets, numbers| {
        let victims = rockets.reach(numbers.targets).around(sim, rockets.at, numbers.area);
        sim.harm_all(rockets.cast, &victims, salvo(numbers));
        for id in victims.into_iter().filter(|_| rockets.beats == 0) {
            sim.stagger(rockets.cast, numbers, id, numbers.buff_or(Rawcode::new(b"BNcs")));
        }
        let period = Time::from_secs(numbers.data[1]).max(STEP);
        let salvos = (numbers.data[5] / period.as_secs()) as u32;
        (rockets.beats + 1 < salvos).then_some(period)
    },
    ..Spell::PLAIN
};

/// `DataF` salvos that heal, `DataB` apart.
const HEALING_SPRAY: Spell = Spell {
    aim: |_| Aim::Point,
    tick: |sim, cast, numbers, elapsed| {
        let rhythm = Rhythm::counted(Time::from_secs(numbers.data[1]), numbers.data[5]);
        rhythm.play(elapsed, || _ = lob(sim, cast))
    },
    beat: |sim, spray, numbers| {
        let patients = spray.reach(numbers.targets).around(sim, spray.at, numbers.area);
        for &id in &patients {
            let amount = sim.unit(id).map_or(0.0, |it| salvo(numbers).share(it, patients.len()));
            sim.heal(id, amount);
        }
        None
    },
    ..CHANNELLED
};

/// `DataB` waves, `DataC` apart, that stun and deal `DataE`: further out the share `DataF`, and to
/// buildings `DataD` times as much.
const VOLCANO: Spell = Spell {
    aim: |_| Aim::Point,
    tick: |sim, cast, numbers, elapsed| {
        let period = Time::from_secs(numbers.data[2]).max(STEP);
        let whole = Rhythm::counted(period, numbers.data[1]);
        // It is over with its last wave.
        Rhythm { span: whole.span - period + STEP, ..whole }
            .play(elapsed, || sim.beat_later(cast, Time::ZERO))
    },
    beat: |sim, wave, numbers| {
        let [_, _, _, on_buildings, each, outer_share, ..] = numbers.data;
        let blast = Blast { on_buildings, ..Blast::new(each, DamageType::FIRE) };
        let reach = wave.reach(numbers.targets);
        sim.wreck(reach, wave.at, numbers.area, each);
        for id in reach.around(sim, wave.at, numbers.area) {
            let Some(unit) = sim.living(id) else { continue };
            let is_near = unit.distance_to_edge(wave.at) <= numbers.area / 2.0;
            let amount = blast.share(unit, 1) * if is_near { 1.0 } else { outer_share };
            sim.harm(wave.cast, id, amount, blast.damage_type);
            sim.stagger(wave.cast, numbers, id, numbers.buff_or(Rawcode::new(b"BNvc")));
        }
        None
    },
    ..CHANNELLED
};
