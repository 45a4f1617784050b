//! Ensnare (`Aens`) and Web (`Aweb`): a missile that pins its target to the ground.
//!
//! The row's first buff is for a flyer and its second for any other. Later tables add a stun of
//! `DataD` seconds, the shares `DataE` less attack rate and `DataF` more damage taken, and silence.

use formats::Rawcode;

use super::is_opponent;
use crate::data::AbilityLevel;
use crate::spell::{Autocast, STUN, School};
use crate::{
    Behaviour, BuffTraits, Cast, Effect, Refusal, Sim, Spell, Stat, Status, Support, Time, World,
};

pub(super) const SNARES: [Behaviour; 2] = [net(b"Aens"), net(b"Aweb")];

const THROW: Spell = Spell {
    school: |_| School::Physical,
    check,
    impact: |sim, cast, numbers| _ = entangle(sim, cast, numbers),
    ..Spell::BY_MISSILE
};

const CHOICE: Autocast = Autocast {
    wants: |world, caster, id, unit| {
        let is_prey = || unit.is_flying() && !unit.has(Status::SLEEPING);
        !unit.has(Status::SNARED)
            && (is_opponent(world, caster, id, unit)
                || is_prey() && world.is_foe(caster.unit, unit))
            && !world.is_on_its_way(caster, id)
    },
    ..Autocast::PLAIN
};

const fn net(code: &[u8; 4]) -> Behaviour {
    let support = Support::Approximate("a flyer is down at once, and melee reach is not changed");
    Behaviour { autocast: Some(&CHOICE), ..Behaviour::spell(code, support, &THROW) }
}

fn is_web(world: &World, cast: Cast) -> bool {
    world.kind_of(cast.caster).is_some_and(|kind| [*b"Aweb", *b"AIwb"].contains(&kind.code.bytes()))
}

/// The gameplay constants say, and in Reign of Chaos it is.
fn is_magic(world: &World, cast: Cast) -> bool {
    let rules = &world.data.rules.spells;
    if is_web(world, cast) { rules.web_is_magic } else { rules.ensnare_is_magic }
}

fn check(world: &World, cast: Cast, _: &AbilityLevel) -> Result<(), Refusal> {
    let target = cast.target_unit().and_then(|id| world.unit(id));
    let resists = target.is_some_and(|it| it.has(Status::MAGIC_IMMUNE)) && is_magic(world, cast);
    if resists { Err(Refusal::Immunetomagic) } else { Ok(()) }
}

fn entangle(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Option<()> {
    let id = sim.struck_by(cast)?;
    let [_, _, _, stun, rate, damage, silences, ..] = numbers.data;
    let which = usize::from(!sim.unit(id)?.is_flying());
    let stock = if is_web(sim, cast) { [b"Bwea", b"Bweb"] } else { [b"Bena", b"Beng"] };
    let named = numbers.buffs.get(which).copied();
    let buff = named.unwrap_or(numbers.buff_or(Rawcode::new(stock[which])));
    let magic = BuffTraits::BOON;
    let traits = if is_magic(sim, cast) { magic } else { BuffTraits::PHYSICAL };
    let more = [
        Effect::Bonus(Stat::AttackRate, -rate),
        Effect::Bonus(Stat::DamageTaken, damage),
        Effect::Status(if silences == 0.0 { Status::empty() } else { Status::SILENCED }),
    ];
    sim.snare(cast, numbers, id, (buff, traits), &more);
    let stun = Some(Time::from_secs(stun)).filter(|&span| span > Time::ZERO)?;
    sim.stun(cast, id, STUN, stun);
    Some(())
}
