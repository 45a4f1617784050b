//! Passives that make a blow stronger: Critical Strike, Drunken Brawler, Bash, Demolish, and the bonus
//! against a type of armour.
//!
//! The first three share their columns: `DataA` percent chance, `DataB` multiplier, `DataC` bonus,
//! `DataD` chance to evade, `DataE` never miss. The raw damage is multiplied, and of two that succeed
//! only the first multiplies (projectx).

use super::is_allowed;
use crate::combat::{Blow, Passive, Wound};
use crate::data::{AbilityLevel, DefenseType};
use crate::spell::STUN;
use crate::{Behaviour, Cast, DamageType, Hit, Sim, Support, Target, Unit, World};

pub(super) const CRITICALS: [Behaviour; 5] = [
    Behaviour::passive(b"AOcr", Support::Simulated, &CRITICAL),
    Behaviour::passive(b"ANdb", Support::Simulated, &CRITICAL),
    Behaviour::passive(b"AHbh", Support::Simulated, &BASH),
    Behaviour::passive(b"ANde", Support::Simulated, &Passive { arm: demolish, ..Passive::PLAIN }),
    Behaviour::passive(b"Aaab", Support::Simulated, &SUNDER),
];

const CRITICAL: Passive = Passive {
    arm: |world, cast, numbers, blow| {
        let succeeds = strike_hard(world, cast, numbers, blow);
        if succeeds {
            blow.extra += numbers.data[2];
        }
        succeeds
    },
    evasion: |numbers| numbers.data[3],
    ..Passive::PLAIN
};

const BASH: Passive =
    Passive { arm: strike_hard, wound: Some(bash), evasion: CRITICAL.evasion, ..Passive::PLAIN };

/// `DataA`, and `DataB` of the blow, against the type of defence in `DataC`. Later patches also use
/// a row of zeros as the icon of an upgrade.
const SUNDER: Passive = Passive {
    boost: Some(|sim, cast, numbers, hit| {
        let [flat, share, defense, ..] = numbers.data;
        let fits =
            victim(sim, cast).map(Unit::defense_type) == DefenseType::from_index(defense as i32);
        if fits && is_allowed(sim, cast, numbers) { flat + share * hit.amount } else { 0.0 }
    }),
    ..Passive::PLAIN
};

fn victim(world: &World, cast: Cast) -> Option<&Unit> {
    let Target::Unit(id) = cast.target else { return None };
    world.unit(id)
}

fn multiply(blow: &mut Blow, amount: f32, factor: f32) {
    if factor != 0.0 && blow.extra <= 0.0 {
        blow.extra = amount * (factor - 1.0);
    }
}

/// `DataF` leaves the weapon's bonus damage out. Drunken Brawler's row names no targets, and that it
/// then spares buildings, as Critical Strike's row does, is a guess.
fn strike_hard(world: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, blow: &mut Blow) -> bool {
    let [chance, factor, _, _, never_misses, excludes_bonus, ..] = numbers.data;
    let is_spared = |unit: &Unit| numbers.targets.is_empty() && unit.is_structure();
    let succeeds = victim(world, cast).is_some_and(|unit| !is_spared(unit))
        && is_allowed(world, cast, numbers)
        && world.rolls_chance(cast.caster, chance);
    if succeeds {
        let left_out = if excludes_bonus == 0.0 { 0.0 } else { blow.green };
        multiply(blow, (blow.hit.amount - left_out).max(0.0), factor);
        blow.is_sure |= never_misses != 0.0;
    }
    succeeds
}

/// That the bonus is a spell's hit of its own, and that the stun passes immunity, is common lore.
fn bash(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: Wound) {
    if !wound.is_aimed {
        return;
    }
    if numbers.data[2] != 0.0 {
        sim.damage(cast.target, Hit::spell(cast.caster.unit, numbers.data[2], DamageType::MAGIC));
    }
    // Maps give it no duration to have the damage alone.
    if let Some(span) = sim.span_on(wound.victim, numbers) {
        sim.stun(cast, wound.victim, numbers.buff_or(STUN), span);
    }
}

/// `DataA` percent of blows are multiplied: by `DataB` on buildings, `DataC` on units and `DataD` on
/// heroes.
fn demolish(world: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, blow: &mut Blow) -> bool {
    let [chance, on_buildings, on_units, on_heroes, ..] = numbers.data;
    let factor = match victim(world, cast) {
        Some(unit) if unit.is_structure() => on_buildings,
        Some(unit) if unit.hero().is_some() => on_heroes,
        Some(_) => on_units,
        None => return false,
    };
    if is_allowed(world, cast, numbers) && world.rolls_chance(cast.caster, chance) {
        multiply(blow, blow.hit.amount, factor);
    }
    false
}
