//! Cannibalize (`Acan`): the caster eats the nearest corpse within `DataB`, and gains `DataA` life a
//! second until it is whole or `Dur` is over. The corpse is gone however the meal ends.

use super::{Behaviour, Support};
use crate::activity::STEP;
use crate::data::AbilityLevel;
use crate::spell::School;
use crate::{Aim, Cast, Effect, Refusal, Sim, Source, Spell, Stat, Target, Then, Time, World};

pub(super) const CANNIBALIZE: Behaviour = Behaviour::spell(b"Acan", Support::Simulated, &SPELL);

const SPELL: Spell = Spell {
    aim: |_| Aim::Corpse,
    school: |_| School::Mundane,
    seek: |world, cast, numbers| world.find_corpse(cast, numbers.data[1], |_| Some(0)),
    check: |world, cast, _| (wounds(world, cast) > 0.0).then_some(()).ok_or(Refusal::UnitHPmaxed),
    effect,
    tick,
    end,
    ..Spell::PLAIN
};

/// How soon an eater notices that something else has healed it, or has taken its meal away.
const GLANCE: Time = Time::from_millis(240);

fn wounds(world: &World, cast: Cast) -> f32 {
    let eater = cast.caster.unit;
    world.unit(eater).map_or(0.0, |unit| unit.stat(Stat::MaxLife) - world.life(eater))
}

fn effect(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let Some((corpse, _)) = sim.corpse_of(cast) else { return Then::Finish };
    sim.reserve_corpse(corpse);
    let healing = [Effect::Bonus(Stat::LifeRegen, numbers.data[0])];
    sim.set_effects(cast.caster.unit, Source::Ability(cast.caster.ability), &healing);
    Then::Channel(next_bite(sim, cast, numbers, Time::ZERO))
}

fn tick(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, eaten: Time) -> Then {
    let reach = numbers.range + sim.data.rules.spells.range_buffer;
    let is_served = matches!(cast.target, Target::Unit(id) if sim.living(id).is_none())
        && sim.is_in_range(cast.caster.unit, sim.outside_of(cast.target), reach);
    if is_served && eaten < numbers.duration && wounds(sim, cast) > 0.0 {
        Then::Channel(next_bite(sim, cast, numbers, eaten))
    } else {
        Then::Finish
    }
}

fn next_bite(world: &World, cast: Cast, numbers: &AbilityLevel, eaten: Time) -> Time {
    let until_whole = Time::from_secs(wounds(world, cast) / numbers.data[0]);
    until_whole.clamp(STEP, GLANCE).min(numbers.duration - eaten)
}

fn end(sim: &mut Sim<'_>, cast: Cast, _: &AbilityLevel) {
    if let Target::Unit(corpse) = cast.target {
        sim.consume_corpse(corpse);
    }
    sim.set_effects(cast.caster.unit, Source::Ability(cast.caster.ability), &[]);
}
