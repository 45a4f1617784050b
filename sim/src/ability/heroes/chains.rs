//! Chain Lightning and Healing Wave: `DataA` for the first of `DataB` units, and the share `DataC`
//! less at each hop of up to `Area`. Lightning takes the nearest, and the wave the most wounded
//! (projectx).

use crate::data::{AbilityLevel, Targets};
use crate::spell::{Chain, simulated};
use crate::{Aim, Behaviour, DamageType, Lasting, Spell, Stat, Then, Vital};

pub(super) const ALL: &[Behaviour] =
    &[simulated(b"AOcl", &LIGHTNING), simulated(b"AOhw", &HEALING)];

const LIGHTNING: Spell = Spell {
    aim: |_| Aim::Widget,
    effect: |sim, cast, numbers| {
        sim.launch_chain(cast, numbers.data[0]);
        Then::Backswing
    },
    beat: |sim, bolt, numbers| {
        let reach = bolt.reach(numbers.targets.among(Targets::ENEMIES));
        let (id, next) = chain(numbers).hop(sim, bolt, reach)?;
        sim.harm(bolt.cast, id, spend(bolt, numbers), DamageType::LIGHTNING);
        next
    },
    ..Spell::PLAIN
};

const HEALING: Spell = Spell {
    beat: |sim, wave, numbers| {
        let reach = wave.reach(numbers.targets.among(Targets::FRIEND | Targets::SELF));
        let to_the_wounded = Chain {
            merit: |world, _, unit| {
                let wounds = unit.stat(Stat::MaxLife) - unit.vital(Vital::Life, world.now());
                (wounds > 0.0).then_some(wounds)
            },
            ..chain(numbers)
        };
        let (id, next) = to_the_wounded.hop(sim, wave, reach)?;
        sim.heal(id, spend(wave, numbers));
        next
    },
    ..LIGHTNING
};

fn chain(numbers: &AbilityLevel) -> Chain {
    Chain {
        links: numbers.data[1] as u32,
        range: numbers.area,
        merit: |_, from, unit| Some(-from.distance_squared(unit.position())),
    }
}

/// The amount of this hop.
fn spend(chain: &mut Lasting, numbers: &AbilityLevel) -> f32 {
    let next = chain.amount * (1.0 - numbers.data[2]);
    std::mem::replace(&mut chain.amount, next)
}
