//! Bash: a chance that an attack stuns and deals more.

use crate::abilities::common::critical_hits::{roll, strike_hard};
use crate::abilities::orc::critical_strike;
use crate::combat::{DamageDealt, Passive};
use crate::data::{AbilityLevel, Data};
use crate::spell::STUN;
use crate::{Behaviour, Cast, DamageType, Sim, Status, Support};

pub(super) const ALL: &[Behaviour] = &[BASH];

const BASH: Behaviour = Behaviour::passive(b"AHbh", Support::Simulated, &PASSIVE);

const DAMAGE_BONUS: Data = Data::C;

const PASSIVE: Passive = Passive {
    wind_up: Some(roll),
    arm: strike_hard,
    on_damage: Some(bash),
    evasion: critical_strike::CRITICAL.evasion,
    arms_illusions: true,
    ..Passive::PLAIN
};

/// It stuns, and then deals the bonus as a hit of its own, unless it is an illusion's (projectx).
/// That the stun passes immunity is common lore.
fn bash(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, wound: DamageDealt) {
    if !wound.is_aimed {
        return;
    }
    // Maps give it no duration to have the damage alone.
    if let Some(span) = sim.span_on(wound.victim, numbers) {
        sim.stun(cast, wound.victim, numbers.buff_or(STUN), span);
    }
    let is_illusion = sim.unit(cast.caster.unit).is_some_and(|it| it.has(Status::ILLUSION));
    if numbers[DAMAGE_BONUS] != 0.0 && !is_illusion {
        sim.deal_spell_damage(cast, wound.victim, numbers[DAMAGE_BONUS], DamageType::FORCE);
    }
}
