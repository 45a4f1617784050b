//! Spells that do their work on one unit at a stroke: Death Coil, Mana Burn, Finger of Death, Death
//! Pact, Dark Ritual, Charm and Transmute.

use crate::data::{AbilityLevel, Classes};
use crate::spell::simulated;
use crate::{
    Aim, Behaviour, Cast, DamageType, Hit, PlayerState, Refusal, Sim, Spell, Stat, Status, Then,
    Time, Vital,
};

pub(super) const ALL: &[Behaviour] = &[
    simulated(b"AUdc", &DEATH_COIL),
    simulated(b"AEmb", &MANA_BURN),
    simulated(b"ANfd", &FINGER_OF_DEATH),
    simulated(b"AUdp", &PACT),
    simulated(b"AUdr", &PACT),
    simulated(b"ANch", &CHARM),
    simulated(b"ANtm", &TRANSMUTE),
];

/// It gives an undead friend `DataA` life, and deals half as much to a living enemy (projectx).
const DEATH_COIL: Spell = Spell {
    check: |world, cast, _| {
        let (id, unit) = world.aimed_unit(cast)?;
        let owner = world.unit(cast.caster.unit).ok_or(Refusal::Dead)?.owner();
        match (world.is_ally(owner, unit.owner()), unit.classes.contains(Classes::UNDEAD)) {
            (true, true) if world.life(id) < unit.stat(Stat::MaxLife) => Ok(()),
            (true, true) if unit.hero().is_some() => Err(Refusal::HPmaxed),
            (true, true) => Err(Refusal::UnitHPmaxed),
            (false, false) if unit.is_invulnerable() => Err(Refusal::Notinvulnerable),
            (false, false) => Ok(()),
            _ => Err(Refusal::Deathcoiltarget),
        }
    },
    impact: |sim, cast, numbers| match sim.aimed_unit(cast) {
        Ok((id, unit)) if unit.classes.contains(Classes::UNDEAD) => sim.heal(id, numbers.data[0]),
        _ => {
            if let Some(id) = sim.struck_by(cast) {
                sim.harm(cast, id, numbers.data[0] / 2.0, DamageType::DEATH);
            }
        }
    },
    ..Spell::BY_MISSILE
};

/// After `DataB` seconds it burns up to `DataA` mana, and deals as much.
const MANA_BURN: Spell = Spell {
    aim: |_| Aim::Widget,
    check: |world, cast, _| {
        let has_mana = world.aimed_unit(cast)?.1.stat(Stat::MaxMana) > 0.0;
        if has_mana { Ok(()) } else { Err(Refusal::Cantmanaburn) }
    },
    effect: |sim, cast, numbers| {
        sim.beat_later(cast, Time::from_secs(numbers.data[1]));
        Then::Backswing
    },
    beat: |sim, bolt, numbers| {
        let id = sim.struck_by(bolt.cast)?;
        let burnt = numbers.data[0].min(sim.mana(id));
        sim.set_mana(id, sim.mana(id) - burnt);
        sim.harm(bolt.cast, id, burnt, DamageType::MAGIC);
        None
    },
    ..Spell::PLAIN
};

/// After `DataA` seconds it deals `DataC`, and what it kills leaves no body.
const FINGER_OF_DEATH: Spell = Spell {
    aim: |_| Aim::Widget,
    effect: |sim, cast, numbers| {
        sim.beat_later(cast, Time::from_secs(numbers.data[0]));
        Then::Backswing
    },
    beat: |sim, bolt, numbers| {
        let hit = Hit::spell(bolt.cast.caster.unit, numbers.data[2], DamageType::UNIVERSAL);
        let Some(id) = sim.struck_by(bolt.cast) else {
            if bolt.cast.target_unit().is_none() {
                sim.damage(bolt.cast.target, hit);
            }
            return None;
        };
        sim.damage(bolt.cast.target, hit);
        if sim.unit(id).is_some_and(|unit| unit.is_usable_corpse()) {
            sim.remove_unit(id);
        }
        None
    },
    ..Spell::PLAIN
};

/// The target dies, and the caster gains the shares `DataA` of its life as mana and `DataB` as life;
/// with `DataC` and `DataD` those are amounts. With `DataE` it only loses what is gained. An illusion
/// gives nothing (projectx).
const PACT: Spell = Spell {
    aim: |_| Aim::Widget,
    effect: |sim, cast, numbers| {
        let Ok((id, unit)) = sim.aimed_unit(cast) else { return Then::Backswing };
        let (caster, life) = (cast.caster.unit, unit.vital(Vital::Life, sim.now));
        let worth = if unit.has(Status::ILLUSION) { 0.0 } else { 1.0 };
        let [to_mana, to_life] = [0, 1].map(|column| {
            worth * numbers.data[column] * if numbers.data[column + 2] == 0.0 { life } else { 1.0 }
        });
        let taken = if numbers.data[4] == 0.0 { life } else { to_mana + to_life };
        sim.take_life(id, taken, Some(caster));
        if sim.living(caster).is_some() {
            sim.set_mana(caster, sim.mana(caster) + to_mana);
            sim.set_life(caster, sim.life(caster) + to_life);
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// It takes a unit for good: a creep only up to the level `DataA`.
const CHARM: Spell = Spell {
    aim: |_| Aim::Widget,
    check: |world, cast, numbers| world.check_might(cast, numbers, numbers.data[0]),
    effect: |sim, cast, _| {
        if let Some(id) = sim.struck_by(cast) {
            sim.take_over(cast.caster.unit, id);
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// It turns a unit into `DataA` times its price in gold and `DataB` times that in lumber: a creep only
/// up to the level `DataC`. With `DataD` the kill is the caster's, and pays its bounty too.
const TRANSMUTE: Spell = Spell {
    check: |world, cast, numbers| world.check_might(cast, numbers, numbers.data[2]),
    impact: |sim, cast, numbers| _ = transmute(sim, cast, numbers),
    ..Spell::BY_MISSILE
};

fn transmute(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Option<()> {
    let (id, owner) = (sim.struck_by(cast)?, sim.unit(cast.caster.unit)?.owner());
    let unit = sim.unit_mut(id)?;
    let is_real = !unit.has(Status::ILLUSION);
    let (gold, lumber) = (unit.kind().gold_cost as f32, unit.kind().lumber_cost as f32);
    unit.notes.explodes |= unit.hero().is_none();
    sim.kill(id, Some(cast.caster.unit).filter(|_| numbers.data[3] != 0.0));
    if is_real {
        sim.add_player_state(owner, PlayerState::Gold, (gold * numbers.data[0]) as i32);
        sim.add_player_state(owner, PlayerState::Lumber, (lumber * numbers.data[1]) as i32);
    }
    Some(())
}
