//! Spells that reach across the map: Blink, Mass Teleport and Far Sight.

use crate::spell::{Party, simulated};
use crate::{Aim, Behaviour, FogState, Refusal, Spell, Then, Time};

pub(super) const ALL: &[Behaviour] = &[
    simulated(b"AEbl", &BLINK),
    simulated(b"AHmt", &MASS_TELEPORT),
    simulated(b"AOfs", &FAR_SIGHT),
];

/// The share of its range that a Blink covers when it is aimed further (projectx).
const OVERREACH: f32 = 0.8;

/// From `DataB` to `DataA` far, toward explored ground.
const BLINK: Spell = Spell {
    aim: |_| Aim::Point,
    check: |world, cast, numbers| {
        let unit = world.unit(cast.caster.unit).ok_or(Refusal::Dead)?;
        let goal = world.target_position(cast.target).ok_or(Refusal::NoTarget)?;
        if unit.position().distance(goal) < numbers.data[1] {
            return Err(Refusal::UnderRange);
        }
        let landing = unit.position().toward(goal, numbers.data[0]);
        if world.fog_at(landing, unit.owner()) == FogState::Masked {
            Err(Refusal::Cantsee)
        } else {
            Ok(())
        }
    },
    effect: |sim, cast, numbers| {
        let (id, range) = (cast.caster.unit, numbers.data[0]);
        if let Some((unit, goal)) = sim.living(id).zip(sim.target_position(cast.target)) {
            let from = unit.position();
            let to = if from.is_within(range, goal) {
                goal
            } else {
                from.toward(goal, range * OVERREACH)
            };
            sim.teleport(id, to);
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// After `DataB` seconds, `DataA` units within `Area`, the caster included, go to the target if it still
/// lives. They huddle if both `DataC` and the constant say so (projectx).
const MASS_TELEPORT: Spell = Spell {
    aim: |_| Aim::Widget,
    effect: |_, _, numbers| Then::Channel(Time::from_secs(numbers.data[1])),
    tick: |sim, cast, numbers, _| {
        let clusters = numbers.data[2] != 0.0 && sim.data.rules.spells.mass_teleport_clusters;
        let party = Party { radius: numbers.area, most: numbers.data[0] as usize, clusters };
        if let Ok(to) = sim.aimed_unit(cast).map(|(_, unit)| unit.position()) {
            sim.teleport_party(cast.caster.unit, to, party);
        }
        Then::Finish
    },
    ..Spell::PLAIN
};

/// It shows `Area` for `Dur`.
const FAR_SIGHT: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, numbers| {
        if let Some(lookout) = sim.own_lookout(cast, numbers) {
            sim.post_lookout(lookout);
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};
