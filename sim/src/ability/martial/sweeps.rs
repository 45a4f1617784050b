//! Passives that spread a blow: Cleaving Attack, Pulverize, Flak Cannons and Fragmentation Shards, and
//! the filter on a glaive's bounces.
//!
//! A unit takes the amount of the smallest ring that it is in, and its armour does not count
//! (projectx, of Pulverize; for the others that is a guess).

use super::is_allowed;
use crate::combat::Passive;
use crate::data::{AbilityLevel, DefenseType};
use crate::geometry::Point;
use crate::{Behaviour, Cast, DamageType, Hit, Sim, Support, Target, Unit, UnitId};

pub(super) const SWEEPS: [Behaviour; 5] = [
    Behaviour::passive(b"ANca", Support::Approximate("its circle is around the target"), &CLEAVE),
    Behaviour::passive(b"Awar", Support::Simulated, &PULVERIZE),
    Behaviour::passive(
        b"Aflk",
        Support::Approximate("that it spares the target is a guess"),
        &FLAK,
    ),
    Behaviour::passive(
        b"Afsh",
        Support::Approximate("that it hurts the target too is a guess"),
        &SHARDS,
    ),
    Behaviour::passive(
        b"Amgi",
        Support::Approximate("that it bars its targets is a guess"),
        &FILTER,
    ),
];

/// Others within `Area` take the share `DataA` of a melee blow.
const CLEAVE: Passive = Passive {
    arm: |_, cast, _, blow| !blow.hit.is_ranged && matches!(cast.target, Target::Unit(_)),
    burst: Some(|sim, cast, numbers, (hit, at)| {
        let rings = [(numbers.area, numbers.data[0] * hit.amount)];
        sweep(sim, cast, numbers, (hit, at), &rings, |id, _| Target::Unit(id) != cast.target);
    }),
    ..Passive::PLAIN
};

/// `DataA` percent of blows deal `DataB` within `DataC` of the attacker, and half within `DataD`.
const PULVERIZE: Passive = Passive {
    arm: |world, cast, numbers, _| {
        is_allowed(world, cast, numbers) && world.rolls_chance(cast.caster, numbers.data[0])
    },
    burst: Some(|sim, cast, numbers, _| {
        let [_, amount, near, far, ..] = numbers.data;
        let Some(at) = sim.unit(cast.caster.unit).map(Unit::position) else { return };
        let hit = Hit::spell(cast.caster.unit, amount, DamageType::ENHANCED);
        sweep(sim, cast, numbers, (hit, at), &[(near, amount), (far, amount / 2.0)], |_, _| true);
    }),
    ..Passive::PLAIN
};

const FLAK: Passive = Passive {
    arm: |world, cast, numbers, _| is_allowed(world, cast, numbers),
    burst: Some(|sim, cast, numbers, landing| {
        let is_other = |id, _: &Unit| Target::Unit(id) != cast.target;
        sweep(sim, cast, numbers, landing, &shrapnel(numbers), is_other);
    }),
    ..Passive::PLAIN
};

/// They hurt only the unarmoured and medium armour, as the game's tooltip says.
const SHARDS: Passive = Passive {
    burst: Some(|sim, cast, numbers, landing| {
        let is_soft =
            |_, unit: &Unit| matches!(unit.defense_type(), DefenseType::None | DefenseType::Medium);
        sweep(sim, cast, numbers, landing, &shrapnel(numbers), is_soft);
    }),
    ..Passive::PLAIN
};

const FILTER: Passive = Passive {
    arm: |_, _, numbers, blow| {
        blow.spread.targets -= numbers.targets;
        false
    },
    ..Passive::PLAIN
};

/// `DataC` within `Area`, `DataD` within `DataA`, and `DataE` within `DataB`.
fn shrapnel(numbers: &AbilityLevel) -> [(f32, f32); 3] {
    let [medium, wide, full, less, least, ..] = numbers.data;
    [(numbers.area, full), (medium, less), (wide, least)]
}

/// Deals each ring's amount, as `hit`'s type of attack, to those in it that the row and `picks` allow.
fn sweep(
    sim: &mut Sim<'_>,
    cast: Cast,
    numbers: &AbilityLevel,
    (hit, at): (Hit, Point),
    rings: &[(f32, f32)],
    picks: impl Fn(UnitId, &Unit) -> bool,
) {
    let widest = rings.iter().fold(0.0, |widest, ring| ring.0.max(widest));
    let near = sim.units_touching(at, widest).filter(|&(id, unit)| picks(id, unit));
    let victims = near.filter_map(|(id, unit)| {
        let (gap, target) = (unit.distance_to_edge(at), Target::Unit(id));
        let &(_, amount) = rings.iter().find(|ring| gap <= ring.0)?;
        (amount > 0.0 && sim.may_target(cast.caster.unit, numbers.targets, target))
            .then_some((target, amount))
    });
    for (target, amount) in victims.collect::<Vec<_>>() {
        let damage_type = DamageType::ENHANCED;
        sim.damage(target, Hit { amount, damage_type, is_attack: false, ..hit });
    }
}
