//! The roll for a stronger attack, of Critical Strike, Drunken Brawler and Bash, which share their
//! columns.
//!
//! `CHANCE_TO_CRITICAL_STRIKE` is in percent. The raw damage is multiplied, and of two that succeed
//! only the first multiplies (projectx).

use super::attack_target::{is_allowed, victim};
use super::buff_origin::has_buff_of;
use crate::abilities::orc::wind_walk::WIND_WALK;
use crate::combat::AttackRoll;
use crate::data::{AbilityLevel, Data};
use crate::spell::ability::State;
use crate::{Cast, Sim, Unit};

const CHANCE_TO_CRITICAL_STRIKE: Data = Data::A;
const DAMAGE_MULTIPLIER: Data = Data::B;
const NEVER_MISS: Data = Data::E;
const EXCLUDE_ITEM_DAMAGE: Data = Data::F;

pub(in crate::abilities) fn multiply(attack: &mut AttackRoll, amount: f32, factor: f32) {
    if factor != 0.0 && attack.extra <= 0.0 {
        attack.extra = amount * (factor - 1.0);
    }
}

/// Rolls the chance as a swing starts. There is no roll against a building, whatever the row
/// allows, nor during a Wind Walk (projectx).
pub(in crate::abilities) fn roll(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, (): ()) {
    // A swing that was broken off may have left its success.
    take_success(sim, cast);
    let is_stealthy = |unit: &Unit| has_buff_of(sim, unit, WIND_WALK.code);
    let succeeds = victim(sim, cast).is_some_and(|unit| !unit.is_structure())
        && !sim.unit(cast.caster.unit).is_some_and(is_stealthy)
        && is_allowed(sim, cast, numbers)
        && sim.rolls_chance(cast.caster, numbers[CHANCE_TO_CRITICAL_STRIKE]);
    if let Some(ability) = sim.ability_mut(cast.caster).filter(|_| succeeds) {
        ability.state = State::Critical;
    }
}

fn take_success(sim: &mut Sim<'_>, cast: Cast) -> bool {
    let ability = sim.ability_mut(cast.caster).filter(|it| matches!(it.state, State::Critical));
    ability.map(|it| it.state = State::Failures(0)).is_some()
}

/// Multiplies an attack whose [`roll`] succeeded. `EXCLUDE_ITEM_DAMAGE` leaves the weapon's bonus
/// damage out.
pub(in crate::abilities) fn strike_hard(
    sim: &mut Sim<'_>,
    cast: Cast,
    numbers: &AbilityLevel,
    attack: &mut AttackRoll,
) -> bool {
    let succeeds = take_success(sim, cast);
    if succeeds {
        let left_out = if numbers.flag(EXCLUDE_ITEM_DAMAGE) { attack.bonus_damage } else { 0.0 };
        multiply(attack, (attack.hit.amount - left_out).max(0.0), numbers[DAMAGE_MULTIPLIER]);
        attack.is_sure |= numbers.flag(NEVER_MISS);
    }
    succeeds
}
