//! Taking a unit over, or holding it for as long as a channel lasts: Control Magic, the two
//! Possessions and Aerial Shackles.

use formats::Rawcode;

use crate::data::AbilityLevel;
use crate::spell::Smart;
use crate::{
    Behaviour, BuffTraits, Cast, DamageType, Effect, Refusal, Sim, Spell, Stat, Status, Support,
    Then, Time, World,
};

pub(super) const MASTERY: [Behaviour; 4] = [
    Behaviour::spell(b"Acmg", Support::Simulated, &CONTROL_MAGIC),
    Behaviour::spell(b"Apos", Support::Simulated, &POSSESSION),
    Behaviour::spell(b"Aps2", Support::Simulated, &SLOW_POSSESSION),
    Behaviour {
        buff: |sim, cast, numbers, id, notice| {
            let [_, buff] = shackles(numbers);
            sim.smart(
                cast,
                id,
                notice,
                Smart::each_second(buff, numbers.data[0], DamageType::MAGIC),
            );
        },
        ..Behaviour::spell(b"Amls", Support::Simulated, &SHACKLES)
    },
];

/// `DataA` is the highest level of creep.
const POSSESSION: Spell = Spell {
    check: |world, cast, numbers| world.check_might(cast, numbers, numbers.data[0]),
    effect: |sim, cast, _| possess(sim, cast),
    ..Spell::ON_TARGET
};

/// Meanwhile the caster takes `DataB` times the damage, and the target is invulnerable with `DataC`
/// and immune to magic with `DataD`.
const SLOW_POSSESSION: Spell = Spell {
    effect: |sim, cast, numbers| {
        let [_, frailty, invulnerable, immune, ..] = numbers.data;
        let mut status = Status::STUNNED;
        status.set(Status::INVULNERABLE, invulnerable != 0.0);
        status.set(Status::MAGIC_IMMUNE, immune != 0.0);
        let frail = [Effect::Scale(Stat::DamageTaken, frailty - 1.0)];
        grip(sim, cast, trance(numbers), &frail, status)
    },
    tick: |sim, cast, numbers, since| match hold_left(sim, cast, numbers, trance(numbers), since) {
        Some(Time::ZERO) => {
            let_go(sim, cast, trance(numbers));
            possess(sim, cast)
        }
        Some(left) => Then::Channel(left.min(GLANCE)),
        None => Then::Finish,
    },
    end: |sim, cast, numbers| let_go(sim, cast, trance(numbers)),
    ..POSSESSION
};

const SHACKLES: Spell = Spell {
    effect: |sim, cast, numbers| {
        let then = grip(sim, cast, shackles(numbers), &[], Status::STUNNED);
        if let Some(id) = cast.target_unit() {
            sim.wake_buff(id, shackles(numbers)[1], Smart::FIRST);
        }
        then
    },
    tick: |sim, cast, numbers, since| match hold_left(sim, cast, numbers, shackles(numbers), since)
    {
        Some(Time::ZERO) | None => Then::Finish,
        Some(left) => Then::Channel(left.min(GLANCE)),
    },
    end: |sim, cast, numbers| let_go(sim, cast, shackles(numbers)),
    ..Spell::ON_TARGET
};

const CONTROL_MAGIC: Spell = Spell {
    check: |world, cast, numbers| {
        let unit = cast.target_unit().and_then(|id| world.unit(id)).ok_or(Refusal::Targetunit)?;
        let cost = world.ability(cast.caster).map_or(0.0, |ability| ability.cost(cast.level));
        if !unit.is_conjured() {
            Err(Refusal::Needsummoned)
        } else if unit.has(Status::RESISTANT) {
            Err(Refusal::Resistantskin)
        } else if world.mana(cast.caster.unit) < cost + toll(world, cast, numbers).unwrap_or(0.0) {
            Err(Refusal::Nomana)
        } else {
            world.check_might(cast, numbers, numbers.data[0])
        }
    },
    effect: |sim, cast, numbers| {
        let victim = cast.target_unit().filter(|&id| sim.living(id).is_some());
        if let (Some(id), Some(toll)) = (victim, toll(sim, cast, numbers)) {
            sim.set_mana(cast.caster.unit, sim.mana(cast.caster.unit) - toll);
            sim.take_over(cast.caster.unit, id);
            let mark = cast.buff(numbers.nth_buff(0, b"Bcmg"), BuffTraits::MAGIC);
            sim.add_buff(id, mark, numbers.duration, &[]);
        }
        Then::Backswing
    },
    ..Spell::ON_TARGET
};

/// How often a channel looks whether its victim is still held.
const GLANCE: Time = Time::from_millis(240);

/// The buffs of the caster and of the target.
type Bonds = [Rawcode; 2];

fn shackles(numbers: &AbilityLevel) -> Bonds {
    [numbers.nth_buff(0, b"Bmlc"), numbers.nth_buff(1, b"Bmlt")]
}

fn trance(numbers: &AbilityLevel) -> Bonds {
    [numbers.nth_buff(1, b"Bpoc"), numbers.nth_buff(0, b"Bpos")]
}

/// `DataB` mana for each point of life: what the summons has with `DataC`, and else its most.
fn toll(world: &World, cast: Cast, numbers: &AbilityLevel) -> Option<f32> {
    let id = cast.target_unit()?;
    let life =
        if numbers.data[2] == 0.0 { world.unit(id)?.stat(Stat::MaxLife) } else { world.life(id) };
    Some(life * numbers.data[1])
}

fn possess(sim: &mut Sim<'_>, cast: Cast) -> Then {
    if let Some(id) = cast.target_unit().filter(|&id| sim.living(id).is_some()) {
        sim.take_over(cast.caster.unit, id);
        sim.remove_unit(cast.caster.unit);
    }
    Then::Finish
}

/// The buffs have no end of their own: the channel takes them off, however it ends.
fn grip(
    sim: &mut Sim<'_>,
    cast: Cast,
    [own, other]: Bonds,
    effects: &[Effect],
    status: Status,
) -> Then {
    let Some(id) = cast.target_unit() else { return Then::Finish };
    sim.provoke(id, cast.caster.unit);
    sim.add_buff(cast.caster.unit, cast.buff(own, BuffTraits::MAGIC), Time::ZERO, effects);
    let held = cast.buff(other, BuffTraits::FATE);
    sim.add_buff(id, held, Time::ZERO, &[Effect::Status(status)]);
    Then::Channel(Time::ZERO)
}

/// How much longer the hold is to last, unless it has been broken.
fn hold_left(
    world: &World,
    cast: Cast,
    numbers: &AbilityLevel,
    [_, other]: Bonds,
    since: Time,
) -> Option<Time> {
    let unit = world.living(cast.target_unit()?).filter(|unit| unit.is_on_map())?;
    (unit.buff(other)?.origin == Some(cast)).then(|| numbers.duration_on(unit) - since)
}

fn let_go(sim: &mut Sim<'_>, cast: Cast, [own, other]: Bonds) {
    sim.remove_buff(cast.caster.unit, own);
    let is_ours = |&id: &_| sim.unit(id).and_then(|it| it.buff(other)?.origin) == Some(cast);
    if let Some(id) = cast.target_unit().filter(is_ours) {
        sim.remove_buff(id, other);
    }
}
