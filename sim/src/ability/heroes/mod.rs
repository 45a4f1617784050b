//! The abilities of heroes, and the creeps' copies of them, a family to a file. What a column means
//! is what the editor calls it. Where no source is named, a rule is read off the ability's tooltip
//! or is common lore, and a type of damage is a guess.

mod arrows;
mod blasts;
mod chains;
mod curses;
mod drain;
mod forms;
mod forsaken;
mod locusts;
mod necromancy;
mod phoenix;
mod rains;
mod splitting;
mod stances;
mod storms;
mod strikes;
mod summons;
mod tinker;
mod tornado;
mod travel;
mod waves;

use formats::Rawcode;

use super::summoning::MOST_AT_ONCE;
use super::{Behaviour, Support};
use crate::data::AbilityLevel;
use crate::spell::Minion;
use crate::{
    Alarm, Buff, BuffNotice, BuffTraits, Cast, Caster, Effect, Hit, Notice, Refusal, Sim, Spell,
    Status, Target, Time, Unit, UnitId, World,
};

pub(super) const HEROES: &[&[Behaviour]] = &[
    arrows::ALL,
    blasts::ALL,
    chains::ALL,
    curses::ALL,
    drain::ALL,
    forms::ALL,
    forsaken::ALL,
    locusts::ALL,
    necromancy::ALL,
    phoenix::ALL,
    rains::ALL,
    splitting::ALL,
    stances::ALL,
    storms::ALL,
    strikes::ALL,
    summons::ALL,
    tinker::ALL,
    tornado::ALL,
    travel::ALL,
    waves::ALL,
];

const SECOND: Time = Time::from_millis(1000);
/// Helpful magic that a dispel removes.
const BOON: BuffTraits = BuffTraits::MAGIC.union(BuffTraits::DISPELLABLE);
/// Harmful magic that a dispel removes.
const BANE: BuffTraits = BOON.union(BuffTraits::NEGATIVE);
/// Harmful magic that none does.
const FATE: BuffTraits = BuffTraits::MAGIC.union(BuffTraits::NEGATIVE);
const STUN: Rawcode = Rawcode::new(b"BPSE");

const fn spell(code: &[u8; 4], spell: &'static Spell) -> Behaviour {
    Behaviour::spell(code, Support::Simulated, spell)
}

/// A column as a number of things to make.
fn count(column: f32) -> u32 {
    (column as u32).min(MOST_AT_ONCE)
}

/// The living unit that a cast is aimed at.
fn target(world: &World, cast: Cast) -> Result<(UnitId, &Unit), Refusal> {
    let id = cast.target_unit().ok_or(Refusal::Targetunit)?;
    Ok((id, world.living(id).ok_or(Refusal::NoTarget)?))
}

/// The row's duration on a living unit, unless that is nothing.
fn span_on(world: &World, id: UnitId, numbers: &AbilityLevel) -> Option<Time> {
    Some(numbers.duration_on(world.living(id)?)).filter(|&span| span > Time::ZERO)
}

/// Stuns for the row's duration, if there is any. A building is not stunned (projectx).
fn daze(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, buff: Rawcode) {
    let is_exposed = sim.unit(id).is_some_and(|it| !it.is_structure() && !it.is_invulnerable());
    if let Some(span) = span_on(sim, id, numbers).filter(|_| is_exposed) {
        let stun = [Effect::Status(Status::STUNNED)];
        sim.add_buff(id, cast.buff(buff, BuffTraits::NEGATIVE), span, &stun);
    }
}

/// Slows for the row's duration, by the gameplay constants of frost (projectx).
fn chill(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, buff: Rawcode) {
    let rules = &sim.data.rules.spells;
    let effects = Effect::haste(-rules.frost_speed, -rules.frost_attack_rate);
    if let Some(span) = span_on(sim, id, numbers) {
        // It names no cast, so that it lends its bearer no Frost Armor.
        sim.add_buff(id, Buff { origin: None, ..cast.buff(buff, BANE) }, span, &effects);
    }
}

/// The dead unit, if this notice of a buff on it is for its death.
fn fallen(world: &World, id: UnitId, notice: BuffNotice) -> Option<&Unit> {
    let has_died = |unit: &&Unit| !unit.is_alive() && !unit.is_doomed();
    world.unit(id).filter(has_died).filter(|_| notice == BuffNotice::Removed)
}

/// For a passive that watches: its cast, if this notice is its time to act. It then sets its own
/// alarm, or else rests until something stirs.
fn vigil(world: &World, caster: Caster, notice: Notice) -> Option<(Cast, AbilityLevel)> {
    let is_resting = || world.alarm_left(caster.unit, Alarm::Ability(caster.ability)).is_none();
    let (unit, ability) = world.living(caster.unit).zip(world.ability(caster))?;
    let acts = (notice == Notice::Alarm || notice == Notice::Stirred && is_resting())
        && !unit.is_hidden()
        && !unit.has(Status::ILLUSION)
        && world.is_in_force(unit, ability);
    acts.then(|| {
        (Cast::unordered(caster, ability.level(), Target::None), ability.numbers().clone())
    })
}

/// Whether a hit would get through to a unit.
fn would_hurt(world: &World, id: UnitId, hit: Hit) -> bool {
    world.living(id).is_some_and(|unit| {
        !unit.is_invulnerable() && !world.is_immune(unit, hit.attack_type, hit.damage_type)
    })
}

/// If this notice is for the death of the cast's target, its body becomes `DataB` units of type `UnitID`
/// that live for `DataC`, under `buff`.
fn spawn_from(
    sim: &mut Sim<'_>,
    cast: Cast,
    numbers: &AbilityLevel,
    (id, notice): (UnitId, BuffNotice),
    buff: Rawcode,
) -> Option<()> {
    let is_victim = |unit: &&Unit| cast.target == Target::Unit(id) && !unit.has(Status::ILLUSION);
    let at = fallen(sim, id, notice).filter(is_victim)?.position();
    let minion = Minion { kind: numbers.unit?, at, buff, span: Time::from_secs(numbers.data[2]) };
    for _ in 0..count(numbers.data[1]) {
        sim.summon_minion(cast, minion);
    }
    sim.unit_mut(id).filter(|unit| unit.is_usable_corpse())?.notes.explodes = true;
    Some(())
}
