//! The spells that take magic off: which buffs each takes, and what it gains or does besides.
//! Their columns, and Purge's slow, are as projectx read them.

use formats::Rawcode;

use crate::activity::STEP;
use crate::data::{AbilityLevel, Classes};
use crate::spell::{Autocast, Dispel, Enchantment, School, Smart, Sweep};
use crate::{
    Aim, Alarm, Behaviour, BuffNotice, BuffTraits, Cast, Effect, Sim, Source, Spell, Stat, Status,
    Support, Then, Time, Unit, UnitId,
};

pub(super) const DISPELS: [Behaviour; 8] = [
    Behaviour::spell(b"Adis", Support::Simulated, &DISPEL_MAGIC),
    Behaviour::spell(b"Adch", Support::Simulated, &DISPEL_MAGIC),
    Behaviour::spell(b"Adtn", Support::Simulated, &DETONATE),
    Behaviour::spell(b"Advm", Support::Simulated, &Spell { effect: devour, ..DISPEL_MAGIC }),
    Behaviour::spell(
        b"AIdc",
        Support::Approximate("it reaches all its units at once"),
        &Spell { effect: neutralize, ..Spell::ON_TARGET },
    ),
    Behaviour { autocast: Some(&TIDY), ..Behaviour::spell(b"Aadm", Support::Simulated, &ABOLISH) },
    Behaviour {
        buff: recover,
        ..Behaviour::enchanting(b"Aprg", Support::Simulated, &PURGE, &PURGED)
    },
    Behaviour::spell(
        b"Aams",
        Support::Approximate("`DataB` reduces no damage"),
        &Spell { effect: shell, ..Spell::ON_TARGET },
    ),
];

/// `DataA` is the mana lost, and `DataB` the damage to summons.
fn plain(numbers: &AbilityLevel) -> Dispel {
    Dispel::all(numbers.data[0], numbers.data[1])
}

/// The editor's triggers aim it at a unit, and a player at the ground.
const DISPEL_MAGIC: Spell = Spell {
    aim: |_| Aim::WidgetOrPoint,
    effect: |sim, cast, numbers| {
        if let Some(at) = sim.center_of(cast) {
            sim.dispel_area(cast, at, numbers.area, plain(numbers));
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// The circle is around the caster, who dies.
const DETONATE: Spell = Spell {
    aim: |_| Aim::WidgetOrPoint,
    school: |_| School::Mundane,
    effect: |sim, cast, numbers| {
        if let Some(at) = sim.unit(cast.caster.unit).map(Unit::position) {
            sim.dispel_area(cast, at, numbers.area, plain(numbers));
            sim.explode(cast.caster.unit);
        }
        Then::Finish
    },
    ..Spell::PLAIN
};

/// With `DataC` it takes only what its side would be rid of.
const ABOLISH: Spell = Spell {
    effect: |sim, cast, numbers| {
        let is_wise = match sim.data.rules.spells.abolishes_wisely {
            true => numbers.data[2] != 0.0,
            false => sim.ability(cast.caster).is_some_and(|ability| ability.autocast),
        };
        let sweep = if is_wise { Sweep::Wisely } else { Sweep::All };
        dispel_target(sim, cast, Dispel { sweep, ..plain(numbers) });
        Then::Backswing
    },
    ..Spell::ON_TARGET
};

const TIDY: Autocast = Autocast {
    wants: |world, caster, _, unit| {
        let is_enemy = || world.is_foe(caster.unit, unit);
        unit.buffs().iter().any(|buff| Sweep::Wisely.takes(buff.traits, is_enemy()))
            && !unit.classes.contains(Classes::WARD)
            && !unit.has(Status::ILLUSION)
    },
    ..Autocast::PLAIN
};

/// `DataC` is the damage and `DataF` the mana. Only an enemy is slowed.
const PURGE: Spell = Spell {
    effect: |sim, cast, numbers| {
        let id = dispel_target(sim, cast, Dispel::all(numbers.data[5], numbers.data[2]));
        if id.and_then(|id| sim.living(id)).is_some_and(|it| sim.is_foe(cast.caster.unit, it)) {
            sim.enchant_target(cast, numbers);
        }
        Then::Backswing
    },
    ..Spell::ON_TARGET
};

const PURGED: Enchantment = Enchantment {
    effects: |numbers, unit| numbness(numbers, unit, Time::ZERO).0,
    first_alarm: Some(Smart::FIRST),
    ..Enchantment::bane(b"Bprg")
};

/// Returns the unit, if the cast is aimed at one and not at an owl's tree.
fn dispel_target(sim: &mut Sim<'_>, cast: Cast, dispel: Dispel) -> Option<UnitId> {
    let Some(id) = cast.target_unit() else {
        let at = sim.center_of(cast)?;
        sim.scare_owls(at, 0.0);
        return None;
    };
    sim.dispel(cast, id, dispel);
    Some(id)
}

/// What Purge does after so long, and how long until that changes. Speed comes back from nothing in
/// `DataA` steps and attack rate in `DataB`; the unit cannot move for `DataD`, or a hero for `DataE`.
fn numbness(numbers: &AbilityLevel, unit: &Unit, since: Time) -> (Vec<Effect>, Time) {
    let whole = numbers.duration_on(unit);
    let mut wait = Time::MAX;
    let [speed, rate] = [0, 1].map(|column| {
        let steps = numbers.data[column] as u64;
        let Some(pace) = whole.as_micros().checked_div(steps).filter(|&pace| pace > 0) else {
            return 0.0;
        };
        wait = wait.min(Time::from_micros(pace - since.as_micros() % pace));
        ((since.as_micros() / pace) as f32 / steps as f32 - 1.0).min(0.0)
    });
    let mut effects = Effect::haste(speed, rate);
    let pause = Time::from_secs(numbers.data[3 + usize::from(unit.hero().is_some())]);
    if since < pause {
        effects.push(Effect::Scale(Stat::PropWindow, -1.0));
        wait = wait.min(pause - since);
    }
    (effects, wait.max(STEP).min(whole))
}

fn recover(sim: &mut Sim<'_>, _: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let buff = numbers.buff_or(PURGED.buff);
    let left = sim.alarm_left(id, Alarm::Buff(buff)).filter(|_| notice == BuffNotice::Alarm);
    if let Some((unit, left)) = sim.unit(id).zip(left) {
        let (effects, wait) = numbness(numbers, unit, numbers.duration_on(unit) - left);
        sim.wake_buff(id, buff, wait.max(STEP));
        sim.set_effects(id, Source::Buff(buff), &effects);
    }
}

/// The caster gains `DataA` life and `DataB` mana for each unit that loses anything or is a summons,
/// and `DataC` and `DataD` for each buff. `DataE` is the damage, and `DataF` spares friends' boons.
fn devour(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let [unit_life, unit_mana, buff_life, buff_mana, damage, spares, ..] = numbers.data;
    let sweep = if spares == 0.0 { Sweep::All } else { Sweep::SparingFriends };
    let (Some(at), eater) = (sim.center_of(cast), cast.caster.unit) else { return Then::Backswing };
    let (mut units, mut buffs) = (0.0, 0.0);
    for id in sim.spell_targets(cast, at, numbers.area) {
        let is_prey = sim.unit(id).is_some_and(|it| it.is_conjured() && sim.is_foe(eater, it));
        let taken = sim.dispel(cast, id, Dispel { sweep, mana: 0.0, damage });
        units += f32::from(is_prey || taken > 0);
        buffs += taken as f32;
    }
    sim.heal(eater, units * unit_life + buffs * buff_life);
    sim.set_mana(eater, sim.mana(eater) + units * unit_mana + buffs * buff_mana);
    Then::Backswing
}

/// Leaps on to `DataC` units in all, each within `Area` of the last.
fn neutralize(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let has_magic = |unit: &Unit| {
        unit.is_conjured() || unit.buffs().iter().any(|buff| Sweep::All.takes(buff.traits, true))
    };
    for id in sim.string_of(cast, numbers.area, numbers.data[2], has_magic) {
        sim.dispel(cast, id, plain(numbers));
    }
    Then::Backswing
}

/// With `DataC` the row's second buff absorbs that much magic. Without, the first dispels and makes
/// immune. `DataA` is the damage and `DataD` the mana.
fn shell(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let [damage, _, strength, mana, ..] = numbers.data;
    let (buff, effect) = if strength == 0.0 {
        dispel_target(sim, cast, Dispel::all(mana, damage));
        (numbers.buff_or(Rawcode::new(b"Bams")), Effect::Status(Status::MAGIC_IMMUNE))
    } else {
        let second = numbers.nth_buff(1, b"Bam2");
        (second, Effect::Shell(strength))
    };
    if let Some((id, unit)) = cast.target_unit().and_then(|id| Some((id, sim.unit(id)?))) {
        let buff = cast.buff(buff, BuffTraits::BOON);
        sim.add_buff(id, buff, numbers.duration_on(unit), &[effect]);
    }
    Then::Backswing
}
