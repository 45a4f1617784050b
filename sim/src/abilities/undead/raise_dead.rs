//! Raise Dead, the Necromancer's and the item's: a corpse becomes units of up to two types, which
//! live for `Dur`. [`Sim::summon_pairs`] reads the types and their numbers.
//!
//! With no target it takes the corpse of the lowest level within `Area`, sparing the strong ones
//! for Animate Dead (OpenRealm). `UnitID` is the type whose number is limited.

use formats::Rawcode;

use crate::data::{AbilityLevel, Classes};
use crate::spell::Autocast;
use crate::spell::tactics::Tactic;
use crate::{
    AfterEffect, Behaviour, Cast, Caster, PlayerId, Sim, Spell, Stat, Support, TargetType, Time,
    Unit, UnitId, UpgradeStat, World,
};

pub(super) const ALL: &[Behaviour] = &[RAISE_DEAD, ITEM_RAISE_DEAD];

const RAISE_DEAD: Behaviour = Behaviour {
    autocast: Some(&Autocast { wants: is_enemy, aims: false, ..Autocast::ON_FOES }),
    ..Behaviour::spell(b"Arai", Support::Simulated, &SPELL)
}
.orders("raisedead instant +raisedeadon -raisedeadoff")
.tactics(&[Tactic::CastInFight]);

const ITEM_RAISE_DEAD: Behaviour = Behaviour::spell(b"AIrd", Support::Simulated, &SPELL)
    .orders("raisedead instant")
    .guessed_tactics(&[Tactic::CastInFight]);

const SPELL: Spell = Spell {
    target_type: |_| TargetType::Corpse,
    seek: |world, cast, numbers| {
        world.find_corpse(cast, numbers.area.max(numbers.range), |corpse| Some(corpse.level()))
    },
    effect,
    ..Spell::PLAIN
};

/// How many summoned units of the limited type a player keeps. No table holds it.
const LIMIT: usize = 25;

/// Autocast raises only when there is someone to fight.
fn is_enemy(world: &World, caster: Caster, id: UnitId, unit: &Unit) -> bool {
    world.unit(caster.unit).map(Unit::owner).is_some_and(|owner| {
        unit.is_alive()
            && !unit.is_invulnerable()
            && !world.is_ally(owner, unit.owner())
            && world.is_visible_to(id, owner)
    })
}

fn effect(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> AfterEffect {
    let Some((caster, (corpse, body))) = sim.unit(cast.caster.unit).zip(sim.corpse_of(cast)) else {
        return AfterEffect::Backswing;
    };
    let (owner, at) = (caster.owner(), sim.whereabouts(body));
    let mut span = numbers.duration;
    if span > Time::ZERO {
        span += Time::from_secs(caster.stat(Stat::UpgradeStat(UpgradeStat::RaisedLife)));
    }
    sim.consume_corpse(corpse);
    let buff = numbers.buff_or(Rawcode::new(b"Brai"));
    sim.summon_pairs(cast, numbers, at, (buff, span));
    if let Some(limited) = numbers.unit {
        retire_oldest(sim, owner, limited);
    }
    AfterEffect::Backswing
}

fn retire_oldest(sim: &mut Sim<'_>, owner: PlayerId, kind: Rawcode) {
    let raised = sim.units_of(owner).filter(|(_, unit)| {
        unit.kind().id == kind
            && unit.classes.contains(Classes::SUMMONED)
            && unit.is_alive()
            && !unit.is_being_removed()
    });
    let surplus: Vec<_> = raised.map(|(id, _)| id).skip(LIMIT).collect();
    for id in surplus.into_iter().rev() {
        sim.kill(id, None);
    }
}
