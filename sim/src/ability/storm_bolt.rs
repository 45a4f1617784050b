//! Storm Bolt (`AHtb`), and Hurl Boulder (`ACtb`) and Firebolt (`ANfb`), which work alike: a missile
//! that deals `DataA` and stuns.
//!
//! The game deals a hit of nothing before the damage, and another when the stun ends (MirrorImaged).

use super::{Behaviour, Support};
use crate::data::AbilityLevel;
use crate::{Aim, BuffNotice, Cast, DamageType, Hit, Sim, Spell, Target, Then};

pub(super) const STORM_BOLT: Behaviour = bolt(b"AHtb");
pub(super) const HURL_BOULDER: Behaviour = bolt(b"ACtb");
pub(super) const FIREBOLT: Behaviour = bolt(b"ANfb");

const SPELL: Spell = Spell {
    aim: |_| Aim::Widget,
    effect: |sim, cast, _| {
        sim.launch_spell(cast);
        Then::Backswing
    },
    impact,
    ..Spell::PLAIN
};

const fn bolt(code: &[u8; 4]) -> Behaviour {
    Behaviour {
        buff: |sim, cast, _, _, notice| {
            if notice == BuffNotice::Expired {
                hit(sim, cast, 0.0);
            }
        },
        ..Behaviour::spell(code, Support::Simulated, &SPELL)
    }
}

fn impact(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) {
    let Target::Unit(id) = cast.target else { return hit(sim, cast, numbers.data[0]) };
    let exposed = sim.living(id).is_some_and(|unit| unit.is_on_map() && !unit.is_invulnerable());
    if exposed && !sim.resists(cast, id) {
        hit(sim, cast, 0.0);
        hit(sim, cast, numbers.data[0]);
        sim.stun(id, cast, numbers);
    }
}

fn hit(sim: &mut Sim<'_>, cast: Cast, amount: f32) {
    sim.damage(cast.target, Hit::spell(cast.caster.unit, amount, DamageType::MAGIC));
}
