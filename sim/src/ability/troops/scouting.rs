//! Seeing far: Flare, Reveal, Sentinel and Ultravision.

use crate::ability::State;
use crate::data::AbilityLevel;
use crate::sight::{Lookout, Owl};
use crate::spell::School;
use crate::{
    Aim, Behaviour, Cast, Caster, Effect, Notice, Refusal, Sim, Source, Spell, Stat, Support,
    Target, Then, Time, World,
};

pub(super) const SCOUTING: [Behaviour; 4] = [
    Behaviour::spell(b"AIta", Support::Simulated, &REVEAL),
    Behaviour::spell(b"Afla", Support::Simulated, &FLARE),
    Behaviour::spell(b"Aesn", Support::Approximate("the owl sees nothing on its way"), &SENTINEL),
    Behaviour { notice: Some(see_by_night), ..Behaviour::new(b"Ault", Support::Simulated) },
];

const REVEAL: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, numbers| {
        reveal(sim, cast, numbers, Time::ZERO);
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// It lights up after `DataB` seconds. `DataC` is how many the unit has, if it has a limit.
const FLARE: Spell = Spell {
    school: |_| School::Universal,
    check: |world, cast, numbers| check_stock(world, cast, numbers.data[2]),
    effect: |sim, cast, numbers| {
        count_use(sim, cast);
        reveal(sim, cast, numbers, Time::from_secs(numbers.data[1]));
        Then::Backswing
    },
    ..REVEAL
};

/// The owl sees `DataB` far for `DataE` seconds. Owls that stay for good are limited to `DataD`.
const SENTINEL: Spell = Spell {
    check: |world, cast, numbers| {
        check_stock(world, cast, if numbers.data[4] > 0.0 { 0.0 } else { numbers.data[3] })
    },
    effect: |sim, cast, _| {
        count_use(sim, cast);
        sim.launch_spell(cast);
        Then::Backswing
    },
    impact: |sim, cast, numbers| _ = perch(sim, cast, numbers),
    ..Spell::ON_TARGET
};

fn reveal(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, delay: Time) -> Option<()> {
    let plain = sim.own_lookout(cast, numbers)?;
    sim.post_lookout(Lookout { since: plain.since + delay, until: plain.until + delay, ..plain });
    Some(())
}

fn perch(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Option<()> {
    let Target::Destructable(tree) = cast.target else { return None };
    let life = sim.destructable(tree).filter(|tree| tree.is_alive())?.life();
    let [_, radius, _, _, stay, ..] = numbers.data;
    let until = if stay > 0.0 { sim.now + Time::from_secs(stay) } else { Time::MAX };
    let plain = sim.own_lookout(cast, numbers)?;
    sim.post_lookout(Lookout {
        radius,
        until,
        detects: true,
        owl: Some(Owl { tree, life }),
        ..plain
    });
    Some(())
}

fn uses(world: &World, cast: Cast) -> u32 {
    match world.ability(cast.caster).map(|ability| &ability.state) {
        Some(&State::Uses(count)) => count,
        _ => 0,
    }
}

fn count_use(world: &mut World, cast: Cast) {
    let count = uses(world, cast).saturating_add(1);
    if let Some(ability) = world.ability_mut(cast.caster) {
        ability.state = State::Uses(count);
    }
}

fn check_stock(world: &World, cast: Cast, most: f32) -> Result<(), Refusal> {
    if most >= 1.0 && uses(world, cast) >= most as u32 { Err(Refusal::Unable) } else { Ok(()) }
}

/// Makes up what the unit's sight loses at night, if its owner's research has not.
fn see_by_night(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    if let (Notice::Added | Notice::TechChanged, Some((unit, ability))) =
        (notice, sim.unit(caster.unit).zip(sim.ability(caster)))
    {
        let loss = unit.base_stat(Stat::DaySight) - unit.base_stat(Stat::NightSight);
        let gain = (loss > 0.0 && sim.is_in_force(unit, ability)).then_some(loss);
        let effect = gain.map(|gain| Effect::Bonus(Stat::NightSight, gain));
        sim.set_effects(caster.unit, Source::Ability(caster.ability), effect.as_slice());
    }
}
