//! Spells that put the caster or a friend in a stronger state: Avatar, Divine Shield, Bladestorm,
//! Immolation, Mana Shield, Wind Walk and Frost Armor.

use formats::Rawcode;

use super::would_hurt;
use crate::activity::STEP;
use crate::combat::Passive;
use crate::data::AbilityLevel;
use crate::spell::{Autocast, Blast, simulated};
use crate::{
    Aim, Alarm, Behaviour, BuffNotice, BuffTraits, Cast, Caster, DamageType, Effect, Notice, Pace,
    Refusal, Sim, Spell, Stat, Status, Target, Then, Time, UnitId,
};

pub(super) const ALL: &[Behaviour] = &[
    simulated(b"AHav", &AVATAR),
    simulated(b"AHds", &DIVINE_SHIELD),
    Behaviour { buff: whirl, ..simulated(b"AOww", &BLADESTORM) },
    Behaviour { buff: blaze, notice: Some(go_out), ..simulated(b"AEim", &IMMOLATION) },
    Behaviour { passive: Some(&ABSORB), notice: Some(go_out), ..simulated(b"ANms", &MANA_SHIELD) },
    Behaviour { passive: Some(&BACKSTAB), buff: fade, ..simulated(b"AOwk", &WIND_WALK) },
    FROST_ARMOR,
    Behaviour { code: Rawcode::new(b"AUfu"), autocast: Some(&ARMOR_THE_ATTACKED), ..FROST_ARMOR },
];

/// One who becomes immune to magic loses all magic that is on it, good and bad (projectx).
fn shake_off_magic(sim: &mut Sim<'_>, id: UnitId) {
    sim.remove_buffs(id, |traits| traits.contains(BuffTraits::BOON));
}

const EXALTED: Rawcode = Rawcode::new(b"BHav");

/// For `Dur`: immunity to magic, `DataA` armour, `DataB` life and `DataC` damage (projectx).
const AVATAR: Spell = Spell {
    check: |world, cast, numbers| world.check_renewal(cast, numbers.buff_or(EXALTED)),
    effect: |sim, cast, numbers| {
        if cast.undoes {
            sim.remove_buff(cast.caster.unit, numbers.buff_or(EXALTED));
            return Then::Finish;
        }
        let (id, [armor, life, damage, ..]) = (cast.caster.unit, numbers.data);
        let [first, second] = Effect::harder(damage.trunc());
        let effects = [
            Effect::Status(Status::MAGIC_IMMUNE),
            Effect::Bonus(Stat::Armor, armor),
            Effect::Bonus(Stat::MaxLife, life),
            first,
            second,
        ];
        shake_off_magic(sim, id);
        let buff = cast.buff(numbers.buff_or(EXALTED), BuffTraits::empty());
        let before = sim.life(id);
        sim.add_buff(id, buff, numbers.duration, &effects);
        if sim.living(id).is_some() && life > 0.0 {
            sim.set_life(id, before + life);
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

const SHIELDED: Rawcode = Rawcode::new(b"BHds");

/// Invulnerable and immune to magic. It can be ended if both `DataA` and the constant say so (projectx).
const DIVINE_SHIELD: Spell = Spell {
    check: |world, cast, numbers| {
        if cast.undoes && numbers.data[0] == 0.0 {
            return Err(Refusal::Unable);
        }
        world.check_renewal(cast, numbers.buff_or(SHIELDED))
    },
    effect: |sim, cast, numbers| {
        let (id, buff) = (cast.caster.unit, numbers.buff_or(SHIELDED));
        if cast.undoes {
            sim.remove_buff(id, buff);
        } else if let Some(span) = sim.unit(id).map(|unit| numbers.duration_on(unit)) {
            shake_off_magic(sim, id);
            let safe = [Effect::Status(Status::INVULNERABLE | Status::MAGIC_IMMUNE)];
            sim.add_buff(id, cast.buff(buff, BuffTraits::empty()), span, &safe);
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

const WHIRLING: Rawcode = Rawcode::new(b"BOww");
const WHIRL: Time = Time::from_millis(200);

/// For `Dur` the caster is immune to magic and does not attack, and deals `DataA` a second in fifths
/// (projectx).
const BLADESTORM: Spell = Spell {
    effect: |sim, cast, numbers| {
        let (id, buff) =
            (cast.caster.unit, cast.buff(numbers.buff_or(WHIRLING), BuffTraits::empty()));
        shake_off_magic(sim, id);
        let effects = [Effect::Status(Status::MAGIC_IMMUNE | Status::DISARMED)];
        sim.add_ticking_buff(id, buff, (numbers.duration.max(WHIRL), WHIRL), &effects);
        Then::Finish
    },
    ..Spell::PLAIN
};

/// The last whirl is as the buff runs out.
fn whirl(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    if notice != BuffNotice::Removed {
        sim.wake_buff(id, numbers.buff_or(WHIRLING), WHIRL);
        lash(
            sim,
            cast,
            numbers,
            Blast::new(numbers.data[0] * WHIRL.as_secs(), DamageType::ENHANCED),
        );
    }
}

/// Hurts all within `Area` of the caster, unless it is off the map.
fn lash(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, blast: Blast) {
    let is_about = sim.living(cast.caster.unit).is_some_and(|unit| !unit.is_hidden());
    if let Some(place) = sim.lasting(cast).filter(|_| is_about) {
        let reach = place.reach(numbers.targets);
        sim.wreck(reach, place.at, numbers.area, blast.each);
        sim.harm_all(cast, &reach.around(sim, place.at, numbers.area), blast);
    }
}

const ABLAZE: Rawcode = Rawcode::new(b"BEim");

/// It deals `DataA` every `Dur` and drains `DataB` mana a second, until none is left (projectx). It
/// needs `DataC` mana beyond its cost.
const IMMOLATION: Spell = Spell {
    pace: Pace::Instant,
    check: |world, cast, numbers| {
        world.check_switch(cast, numbers.buff_or(ABLAZE))?;
        let cost = world.ability(cast.caster).map_or(0.0, |ability| ability.cost(cast.level));
        let has_enough = cast.undoes || world.mana(cast.caster.unit) >= cost + numbers.data[2];
        if has_enough { Ok(()) } else { Err(Refusal::Nomana) }
    },
    effect: |sim, cast, numbers| {
        let buff = numbers.buff_or(ABLAZE);
        switch(sim, cast, buff, &[Effect::Bonus(Stat::ManaRegen, -numbers.data[1])]);
        sim.wake_buff(cast.caster.unit, buff, numbers.duration.max(STEP));
        Then::Finish
    },
    ..Spell::PLAIN
};

fn switch(sim: &mut Sim<'_>, cast: Cast, buff: Rawcode, effects: &[Effect]) {
    if cast.undoes {
        sim.remove_buff(cast.caster.unit, buff);
    } else {
        sim.add_buff(cast.caster.unit, cast.buff(buff, BuffTraits::empty()), Time::ZERO, effects);
    }
}

/// What has no end of its own must not outlast the ability that could switch it off.
fn go_out(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let buffs = sim.unit(caster.unit).filter(|_| notice == Notice::Removed).map(|it| it.buffs());
    let own =
        buffs.into_iter().flatten().find(|it| it.origin.is_some_and(|by| by.caster == caster));
    if let Some(buff) = own.map(|buff| buff.id) {
        sim.remove_buff(caster.unit, buff);
    }
}

fn blaze(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let buff = numbers.buff_or(ABLAZE);
    if notice != BuffNotice::Alarm {
        return;
    }
    if numbers.data[1] > 0.0 && sim.mana(id) < 1.0 {
        sim.remove_buff(id, buff);
    } else {
        sim.wake_buff(id, buff, numbers.duration.max(STEP));
        lash(sim, cast, numbers, Blast::new(numbers.data[0], DamageType::FIRE));
    }
}

const BUBBLE: Rawcode = Rawcode::new(b"BNms");

const MANA_SHIELD: Spell = Spell {
    pace: Pace::Instant,
    check: |world, cast, numbers| world.check_switch(cast, numbers.buff_or(BUBBLE)),
    effect: |sim, cast, numbers| {
        switch(sim, cast, numbers.buff_or(BUBBLE), &[]);
        Then::Finish
    },
    ..Spell::PLAIN
};

/// It takes the share `DataB` of a hit, before armour, at `DataA` damage for a point of mana.
const ABSORB: Passive = Passive {
    is_lent: true,
    guard: Some(|sim, cast, numbers, hit| {
        // The shield is as strong as the skill is now, not as it was when it went up.
        let now = sim.ability(cast.caster).map_or(numbers, |ability| ability.numbers());
        let (id, [per_point, share, ..]) = (cast.caster.unit, now.data);
        if hit.amount <= 0.0 || !would_hurt(sim, id, hit) {
            return hit.amount;
        }
        let (wanted, mana) = (hit.amount * share, sim.mana(id));
        let cost = if per_point > 0.0 { wanted / per_point } else { 0.0 };
        sim.set_mana(id, mana - cost);
        if cost <= mana {
            return hit.amount - wanted;
        }
        sim.remove_buff(id, numbers.buff_or(BUBBLE));
        hit.amount - mana * per_point
    }),
    ..Passive::PLAIN
};

const WINDBORNE: Rawcode = Rawcode::new(b"BOwk");

/// The caster gains the share `DataB` of speed and walks through units, and after `DataA` seconds is
/// invisible. With `DataE` the cooldown starts anew when that ends.
const WIND_WALK: Spell = Spell {
    pace: Pace::Instant,
    check: |world, cast, numbers| world.check_renewal(cast, numbers.buff_or(WINDBORNE)),
    effect: |sim, cast, numbers| {
        let (id, buff) =
            (cast.caster.unit, cast.buff(numbers.buff_or(WINDBORNE), BuffTraits::empty()));
        if cast.undoes {
            sim.remove_buff(id, buff.id);
        } else if let Some(span) = sim.unit(id).map(|unit| numbers.duration_on(unit)) {
            let times = (span, Time::from_secs(numbers.data[0]));
            sim.add_ticking_buff(id, buff, times, &windborne(numbers, Status::empty()));
        }
        Then::Finish
    },
    ..Spell::PLAIN
};

fn windborne(numbers: &AbilityLevel, status: Status) -> [Effect; 2] {
    [Effect::Scale(Stat::Speed, numbers.data[1]), Effect::Status(Status::NO_COLLISION | status)]
}

/// Only once it has faded does an attack or a spell end it.
fn fade(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId, notice: BuffNotice) {
    let (buff, now) = (cast.buff(numbers.buff_or(WINDBORNE), BuffTraits::FRAGILE), sim.now);
    if notice == BuffNotice::Alarm {
        let left = sim.alarm_left(id, Alarm::Buff(buff.id));
        let span = left.map_or(Time::ZERO, |left| left.max(STEP));
        sim.add_buff(id, buff, span, &windborne(numbers, Status::INVISIBLE | Status::LURKING));
    } else if let Some(ability) = sim.ability_mut(cast.caster).filter(|_| numbers.data[4] != 0.0) {
        ability.ready_at = now + ability.cooldown(cast.level);
    }
}

/// With `DataD`, the blow that ends it gains `DataC` in place of any critical strike, and cannot miss
/// (projectx).
const BACKSTAB: Passive = Passive {
    is_lent: true,
    arm: |sim, cast, numbers, blow| {
        let buff = sim.unit(cast.caster.unit).and_then(|it| it.buff(numbers.buff_or(WINDBORNE)));
        let is_unseen = buff.is_some_and(|buff| buff.traits.contains(BuffTraits::FRAGILE));
        let is_allowed = sim.may_target(cast.caster.unit, numbers.targets, cast.target);
        if is_unseen && is_allowed && numbers.data[2] > 0.0 && numbers.data[3] != 0.0 {
            (blow.extra, blow.is_sure) = (numbers.data[2], true);
        }
        false
    },
    ..Passive::PLAIN
};

const FROZEN_OVER: Rawcode = Rawcode::new(b"BUfa");

/// `DataB` armour for `DataA` seconds. It chills a melee attacker for the row's duration.
const FROST_ARMOR: Behaviour = Behaviour {
    passive: Some(&Passive {
        is_lent: true,
        answer: Some(|sim, cast, numbers, hit| {
            let is_exposed =
                |&id: &UnitId| sim.struck_by(Cast { target: Target::Unit(id), ..cast }).is_some();
            if let Some(attacker) = hit.source.filter(is_exposed) {
                sim.chill(numbers, attacker, Rawcode::new(b"Bfro"));
            }
        }),
        ..Passive::PLAIN
    }),
    ..simulated(
        b"AUfa",
        &Spell {
            aim: |_| Aim::Widget,
            effect: |sim, cast, numbers| {
                if let Ok((id, _)) = sim.aimed_unit(cast) {
                    let buff = cast.buff(numbers.buff_or(FROZEN_OVER), BuffTraits::BOON);
                    let armor = [Effect::Bonus(Stat::Armor, numbers.data[1])];
                    sim.add_buff(id, buff, Time::from_secs(numbers.data[0]), &armor);
                }
                Then::Backswing
            },
            ..Spell::PLAIN
        },
    )
};

const ARMOR_THE_ATTACKED: Autocast = Autocast {
    wants: |world, caster, _, unit| {
        let buff = world.ability(caster).map(|ability| ability.numbers().buff_or(FROZEN_OVER));
        buff.is_some_and(|buff| unit.buff(buff).is_none()) && world.is_under_attack(unit)
    },
    ..Autocast::PLAIN
};
