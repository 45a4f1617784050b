//! Holy Light (`AHhb`) and Heal (`Ahea`, `Anhe`), which give `DataA` life to a wounded friend.
//! Holy Light is not for the undead, and deals half as much to an undead enemy.

use formats::Rawcode;

use super::{Behaviour, Support};
use crate::data::{AbilityLevel, Classes};
use crate::spell::Autocast;
use crate::{Aim, Cast, DamageType, Hit, Refusal, Sim, Spell, Stat, Then, Unit, Vital, World};

pub(super) const HOLY_LIGHT: Behaviour = Behaviour::spell(
    b"AHhb",
    Support::Simulated,
    &Spell { aim: |_| Aim::Widget, check: check_light, effect: light, ..Spell::PLAIN },
);

pub(super) const HEAL: Behaviour = Behaviour {
    autocast: Some(&Autocast {
        wants: |world, healer, _, unit| {
            let owner = world.unit(healer.unit).map(Unit::owner);
            let friend = |owner| owner == unit.owner() || !world.is_neutral(unit.owner());
            is_wounded(world, unit) && owner.is_some_and(friend)
        },
        ..Autocast::PLAIN
    }),
    ..Behaviour::spell(
        b"Ahea",
        Support::Simulated,
        &Spell { aim: |_| Aim::Widget, check: check_wounded, effect: heal, ..Spell::PLAIN },
    )
};

pub(super) const CREEP_HEAL: Behaviour = Behaviour { code: Rawcode::new(b"Anhe"), ..HEAL };

/// `DAMAGE_TYPE_DIVINE`.
const DIVINE: DamageType = DamageType(13);

fn is_wounded(world: &World, unit: &Unit) -> bool {
    unit.vital(Vital::Life, world.now) < unit.stat(Stat::MaxLife)
}

fn check_wounded(world: &World, cast: Cast, _: &AbilityLevel) -> Result<(), Refusal> {
    match world.aimed_unit(cast)?.1 {
        unit if is_wounded(world, unit) => Ok(()),
        unit if unit.hero().is_some() => Err(Refusal::HPmaxed),
        _ => Err(Refusal::UnitHPmaxed),
    }
}

fn heal(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    if let Ok((id, _)) = sim.aimed_unit(cast) {
        sim.heal(id, numbers.data[0]);
    }
    Then::Backswing
}

fn check_light(world: &World, cast: Cast, numbers: &AbilityLevel) -> Result<(), Refusal> {
    let (_, unit) = world.aimed_unit(cast)?;
    let owner = world.unit(cast.caster.unit).ok_or(Refusal::Dead)?.owner();
    match (world.is_ally(owner, unit.owner()), unit.classes.contains(Classes::UNDEAD)) {
        (true, false) => check_wounded(world, cast, numbers),
        (false, true) if unit.is_invulnerable() => Err(Refusal::Notinvulnerable),
        (false, true) => Ok(()),
        _ => Err(Refusal::Holybolttarget),
    }
}

fn light(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    if !sim.aimed_unit(cast).is_ok_and(|(_, unit)| unit.classes.contains(Classes::UNDEAD)) {
        return heal(sim, cast, numbers);
    }
    sim.damage(cast.target, Hit::spell(cast.caster.unit, numbers.data[0] / 2.0, DIVINE));
    Then::Backswing
}
