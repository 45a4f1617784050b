//! Storm Bolt (`AHtb`), and Hurl Boulder (`ACtb`) and Firebolt (`ANfb`), which work alike: a missile
//! that deals `DataA` and stuns.
//!
//! The game deals a hit of nothing before the damage, and another when the stun ends (MirrorImaged).

use super::{Behaviour, Support};
use crate::data::AbilityLevel;
use crate::spell::STUN;
use crate::{BuffNotice, Cast, DamageType, Hit, Sim, Spell, Target};

pub(super) const STORM_BOLT: Behaviour = bolt(b"AHtb");
pub(super) const HURL_BOULDER: Behaviour = bolt(b"ACtb");
pub(super) const FIREBOLT: Behaviour = bolt(b"ANfb");

const SPELL: Spell = Spell { impact, ..Spell::BY_MISSILE };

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
    if let Some(span) =
        sim.struck_by(cast).and_then(|id| sim.unit(id)).map(|it| numbers.duration_on(it))
    {
        hit(sim, cast, 0.0);
        hit(sim, cast, numbers.data[0]);
        sim.stun(cast, id, numbers.buff_or(STUN), span);
    }
}

fn hit(sim: &mut Sim<'_>, cast: Cast, amount: f32) {
    sim.damage(cast.target, Hit::spell(cast.caster.unit, amount, DamageType::MAGIC));
}
