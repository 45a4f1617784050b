//! The Faerie Dragon's two channels: Phase Shift (`Apsh`) and Mana Flare (`Amfl`).

use crate::combat::Passive;
use crate::data::AbilityLevel;
use crate::spell::Enchantment;
use crate::{
    Alarm, Behaviour, BuffTraits, Cast, Caster, DamageType, Effect, Notice, Order, Pace, Sim,
    Spell, Stat, Status, Support, Target, Then, Time, UnitId,
};

pub(super) const FAERIE: [Behaviour; 2] = [
    Behaviour {
        notice: Some(|sim, caster, notice| _ = flinch(sim, caster, notice)),
        passive: Some(&SKITTISH),
        ..Behaviour::enchanting(
            b"Apsh",
            Support::Approximate("the unit is invulnerable, and can still be seen"),
            &Spell { pace: Pace::Prompt, ..TRANCE },
            &SHIFTED,
        )
    },
    Behaviour {
        notice: Some(|sim, caster, notice| {
            if let Notice::Overheard { unit, mana } = notice {
                flare(sim, caster, unit, mana);
            }
        }),
        ..Behaviour::enchanting(b"Amfl", Support::Simulated, &MANA_FLARE, &FLARING)
    },
];

/// The caster has its enchantment for as long as it channels.
const TRANCE: Spell = Spell {
    effect: |sim, cast, numbers| {
        let Some(unit) = sim.unit(cast.caster.unit).filter(|_| !cast.undoes) else {
            return Then::Finish;
        };
        let span = numbers.duration_on(unit);
        sim.enchant_for(cast, cast.caster.unit, Time::ZERO, None);
        Then::Channel(span)
    },
    end: |sim, cast, _| {
        if let Some(buff) = sim.enchantment_id(cast) {
            sim.remove_buff(cast.caster.unit, buff);
        }
    },
    ..Spell::PLAIN
};

const SHIFTED: Enchantment = Enchantment {
    traits: BuffTraits::MAGIC,
    effects: |numbers, _| {
        let mut effects = Effect::haste(-numbers.data[0], -numbers.data[1]);
        effects.push(Effect::Status(Status::INVULNERABLE));
        effects
    },
    ..Enchantment::boon(b"Bpsh")
};

/// With autocast on it shifts once a hit has been dealt in full.
const SKITTISH: Passive = Passive {
    guard: Some(|sim, cast, _, hit| {
        if hit.amount > 0.0 && sim.ability(cast.caster).is_some_and(|ability| ability.autocast) {
            sim.wake_ability(cast.caster, Time::ZERO);
        }
        hit.amount
    }),
    ..Passive::PLAIN
};

const MANA_FLARE: Spell = Spell {
    pace: Pace::OwnCastTime,
    effect: |sim, cast, numbers| {
        sim.eavesdrop(cast.caster, !cast.undoes);
        (TRANCE.effect)(sim, cast, numbers)
    },
    end: |sim, cast, numbers| {
        sim.eavesdrop(cast.caster, false);
        (TRANCE.end)(sim, cast, numbers);
    },
    ..TRANCE
};

/// The editor calls `DataE` a cooldown, but the tooltip says that it is armour.
const FLARING: Enchantment = Enchantment {
    traits: BuffTraits::MAGIC,
    effects: |numbers, _| vec![Effect::Bonus(Stat::Armor, numbers.data[4])],
    ..Enchantment::boon(b"Bmfl")
};

fn flinch(sim: &mut Sim<'_>, caster: Caster, notice: Notice) -> Option<()> {
    sim.unit(caster.unit).filter(|unit| notice == Notice::Alarm && unit.may_autocast())?;
    sim.interject(caster.unit, Order::immediate(sim.ability(caster)?.kind().orders.cast()?));
    Some(())
}

/// What a spell that cost so much deals: `DataA` a point up to `DataC`, or to a hero `DataB` up to `DataD`.
fn backlash(numbers: &AbilityLevel, is_hero: bool, mana: f32) -> f32 {
    let column = usize::from(is_hero);
    (mana * numbers.data[column]).min(numbers.data[2 + column])
}

/// Hurts one who has cast within `Area`, and those within `Rng` of it: with `DataF` only those that
/// have mana. It then rests for `Cast`.
fn flare(sim: &mut Sim<'_>, caster: Caster, id: UnitId, mana: f32) -> Option<()> {
    let (kind, level) = (sim.kind_of(caster)?, sim.ability(caster)?.level());
    let (cast, numbers) = (Cast::unordered(caster, level, Target::None), kind.level(level));
    let is_rested = sim.alarm_left(caster.unit, Alarm::Ability(caster.ability)).is_none();
    if !is_rested || !sim.spell_targets(cast, sim.center_of(cast)?, numbers.area).contains(&id) {
        return None;
    }
    sim.wake_ability(caster, numbers.cast_time);
    for other in sim.spell_targets(cast, sim.unit(id)?.position(), numbers.range) {
        let is_struck = |it: &&crate::Unit| numbers.data[5] == 0.0 || it.stat(Stat::MaxMana) > 0.0;
        if let Some(unit) = sim.living(other).filter(is_struck) {
            sim.harm(
                cast,
                other,
                backlash(numbers, unit.hero().is_some(), mana),
                DamageType::MAGIC,
            );
        }
    }
    Some(())
}
