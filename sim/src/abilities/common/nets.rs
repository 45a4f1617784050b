//! What Ensnare and Web share: a missile that pins its target to the ground.
//!
//! The row's first buff is for a flyer and its second for any other. Only later tables have the
//! columns that are named here.

use formats::Rawcode;

use super::autocast_targets::is_opponent;
use crate::data::{AbilityLevel, Data, SpellRules};
use crate::spell::{Autocast, STUN, School};
use crate::{
    Behaviour, BuffTraits, Cast, Effect, Refusal, Sim, Spell, Stat, Status, Support, Time, World,
};

const STUN_DURATION: Data = Data::D;
const ATTACK_SPEED_REDUCTION_PERCENT: Data = Data::E;
const BONUS_DAMAGE_TAKEN_PERCENT: Data = Data::F;
const SILENCES_WHEN_ENSNARED: Data = Data::G;

/// What sets one such ability apart.
pub(in crate::abilities) trait Net {
    /// The standard buffs for a flyer and for any other.
    const BUFFS: [&'static [u8; 4]; 2];

    /// The gameplay constants say, and in Reign of Chaos it is.
    fn is_magic(rules: &SpellRules) -> bool;
}

pub(in crate::abilities) const fn net<N: Net>(code: &[u8; 4]) -> Behaviour {
    let support = Support::Approximate("a flyer is down at once, and melee reach is not changed");
    let throw = const {
        &Spell {
            school: |_| School::Physical,
            check: check::<N>,
            impact: |sim, cast, numbers| _ = entangle::<N>(sim, cast, numbers),
            ..Spell::BY_MISSILE
        }
    };
    Behaviour { autocast: Some(&CHOICE), ..Behaviour::spell(code, support, throw) }
}

const CHOICE: Autocast = Autocast {
    wants: |world, caster, id, unit| {
        let is_prey = || unit.is_flying() && !unit.has(Status::SLEEPING);
        !unit.has(Status::SNARED)
            && (is_opponent(world, caster, id, unit)
                || is_prey() && world.is_foe(caster.unit, unit))
            && !world.is_on_its_way(caster, id)
    },
    ..Autocast::ON_FOES
};

fn check<N: Net>(world: &World, cast: Cast, _: &AbilityLevel) -> Result<(), Refusal> {
    let target = cast.target_unit().and_then(|id| world.unit(id));
    let resists = target.is_some_and(|it| it.has(Status::MAGIC_IMMUNE))
        && N::is_magic(&world.data.rules.spells);
    if resists { Err(Refusal::Immunetomagic) } else { Ok(()) }
}

fn entangle<N: Net>(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Option<()> {
    let id = sim.struck_by(cast)?;
    let which = usize::from(!sim.unit(id)?.is_flying());
    let named = numbers.buffs.get(which).copied();
    let buff = named.unwrap_or(numbers.buff_or(Rawcode::new(N::BUFFS[which])));
    let magic = BuffTraits::BUFF;
    let traits = if N::is_magic(&sim.data.rules.spells) { magic } else { BuffTraits::PHYSICAL };
    let more = [
        Effect::Bonus(Stat::AttackRate, -numbers[ATTACK_SPEED_REDUCTION_PERCENT]),
        Effect::Bonus(Stat::DamageTaken, numbers[BONUS_DAMAGE_TAKEN_PERCENT]),
        Effect::Status(if numbers.flag(SILENCES_WHEN_ENSNARED) {
            Status::SILENCED
        } else {
            Status::empty()
        }),
    ];
    sim.snare(cast, numbers, id, (buff, traits), &more);
    let stun = Some(numbers.time(STUN_DURATION)).filter(|&span| span > Time::ZERO)?;
    sim.stun(cast, id, STUN, stun);
    Some(())
}
