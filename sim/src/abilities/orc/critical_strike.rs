//! Critical Strike: a chance to multiply an attack.

use crate::abilities::common::critical_hits::{roll, strike_hard};
use crate::combat::Passive;
use crate::data::Data;
use crate::{Behaviour, Support};

pub(super) const ALL: &[Behaviour] = &[CRITICAL_STRIKE];

pub(in crate::abilities) const CRITICAL_STRIKE: Behaviour =
    Behaviour::passive(b"AOcr", Support::Simulated, &CRITICAL);

const DAMAGE_BONUS: Data = Data::C;
const CHANCE_TO_EVADE: Data = Data::D;

pub(in crate::abilities) const CRITICAL: Passive = Passive {
    wind_up: Some(roll),
    arm: |world, cast, numbers, attack| {
        let succeeds = strike_hard(world, cast, numbers, attack);
        if succeeds {
            attack.extra += numbers[DAMAGE_BONUS];
        }
        succeeds
    },
    evasion: |numbers| numbers[CHANCE_TO_EVADE],
    ..Passive::PLAIN
};
