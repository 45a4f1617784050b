//! On whom autocast spends a buff.
//!
//! That a harmful one waits for a fight, unless the row says to cast always, is common lore. Who
//! gets a helpful one is as projectx read it.

use crate::data::{AbilityLevel, Data};
use crate::{Cast, Caster, Stat, Status, Target, Unit, UnitId, Vital, World};

/// Autocast spends nothing on a unit with less than this share of its life.
const DYING: f32 = 0.1;

/// Whether autocast could spend a spell's buff on this unit: it is real, and does not bear it.
fn lacks_spell_buff(world: &World, caster: Caster, unit: &Unit) -> bool {
    let level = world.ability(caster).map_or(1, |ability| ability.level());
    let buff = world.spell_buff_id(Cast::unordered(caster, level, Target::None));
    unit.is_alive() && !unit.has(Status::ILLUSION) && buff.is_some_and(|it| unit.buff(it).is_none())
}

/// Whether this is an enemy that is fighting, or that the caster is fighting. Autocast starts no
/// fight.
pub(super) fn is_opponent(world: &World, caster: Caster, id: UnitId, unit: &Unit) -> bool {
    let is_chosen = |user: &Unit| user.combat.fight.is_some_and(|it| it.target == Target::Unit(id));
    (unit.combat.fight.is_some() || world.unit(caster.unit).is_some_and(is_chosen))
        && world.is_foe(caster.unit, unit)
}

/// `always` is the column that says not to wait for a fight.
pub(in crate::abilities) fn is_fair_game(
    world: &World,
    caster: Caster,
    id: UnitId,
    unit: &Unit,
    always: Option<Data>,
) -> bool {
    let is_eager = || {
        let numbers = world.ability(caster).map(|ability| ability.numbers());
        numbers.zip(always).is_some_and(|(numbers, column)| numbers.flag(column))
            && world.is_foe(caster.unit, unit)
            && !unit.has(Status::SLEEPING)
    };
    (is_opponent(world, caster, id, unit) || is_eager()) && lacks_spell_buff(world, caster, unit)
}

/// Whether this is a fighting friend with the share `hale` of its life, or less if mana is to
/// spare.
pub(in crate::abilities) fn is_worth_it(
    world: &World,
    caster: Caster,
    unit: &Unit,
    hale: f32,
) -> bool {
    let is_full = |user: &Unit| user.vital(Vital::Mana, world.now) >= user.stat(Stat::MaxMana);
    let is_worthy = || {
        let share = unit.vital(Vital::Life, world.now) / unit.stat(Stat::MaxLife);
        share > DYING && (share >= hale || world.unit(caster.unit).is_some_and(is_full))
    };
    let enemy = unit.combat.fight.and_then(|fight| world.unit(fight.enemy()?));
    enemy.is_some_and(|enemy| !world.is_ally(unit.owner(), enemy.owner()))
        && !world.is_foe(caster.unit, unit)
        && lacks_spell_buff(world, caster, unit)
        && is_worthy()
}

/// The rank that takes the furthest of those in range, or else the nearest.
pub(in crate::abilities) fn furthest_in_range(
    _: &World,
    user: &Unit,
    numbers: &AbilityLevel,
    other: &Unit,
) -> f32 {
    let distance = user.position().distance_squared(other.position());
    if user.reaches(other, numbers.range) { -distance } else { distance }
}
