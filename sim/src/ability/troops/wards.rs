//! Wards and traps: Healing Ward, Sentry Ward, Stasis Trap and the goblins' mine.
//!
//! A trap looks around only when something has happened near it, as an aura does. A Stasis Trap has
//! no ability for that in its row, so it is given a hidden copy of the one that planted it.

use formats::Rawcode;

use crate::ability::State;
use crate::combat::Passive;
use crate::data::{AbilityLevel, Targets};
use crate::spell::Minion;
use crate::{
    Aim, Alarm, Behaviour, BuffTraits, Cast, Caster, Effect, Notice, Sim, Source, Spell, Status,
    Support, Target, Then, Time, UnitId, World,
};

pub(super) const WARDS: [Behaviour; 4] = [
    Behaviour::spell(b"Ahwd", Support::Simulated, &HEALING_WARD),
    Behaviour::spell(b"Aeye", Support::Simulated, &Spell { effect: post_sentry, ..HEALING_WARD }),
    Behaviour {
        notice: Some(|sim, trap, notice| _ = tend_trap(sim, trap, notice)),
        passive: Some(&Passive {
            watches: true,
            reach: |numbers| numbers.data[1],
            ..Passive::PLAIN
        }),
        ..Behaviour::spell(b"Asta", Support::Simulated, &SET_TRAP)
    },
    Behaviour {
        notice: Some(|sim, mine, notice| _ = tend_mine(sim, mine, notice)),
        ..Behaviour::passive(
            b"Amin",
            Support::Simulated,
            &Passive { watches: true, reach: |numbers| numbers.range, ..Passive::PLAIN },
        )
    },
];

const HEALING_WARD: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, numbers| {
        plant(sim, cast, numbers, numbers.nth_buff(0, b"Bhwd"));
        Then::Backswing
    },
    ..Spell::PLAIN
};

const SET_TRAP: Spell = Spell {
    effect: |sim, cast, numbers| {
        set_trap(sim, cast, numbers);
        Then::Backswing
    },
    ..HEALING_WARD
};

/// Summons the row's `UnitID` where the cast is aimed, for `Dur`.
fn plant(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, buff: Rawcode) -> Option<UnitId> {
    let (kind, at) = (numbers.unit?, sim.center_of(cast)?);
    sim.summon_minion(cast, Minion { kind, at, buff, span: numbers.duration })
}

fn post_sentry(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    if let Some(ward) = plant(sim, cast, numbers, numbers.nth_buff(0, b"Beye")) {
        sim.set_status(ward, Source::Ability(cast.caster.ability), Status::INVISIBLE, true);
    }
    Then::Backswing
}

/// The trap is armed, and vanishes, after `DataA` seconds.
fn set_trap(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Option<()> {
    let mut copy = crate::Ability::new(sim.kind_of(cast.caster)?);
    copy.set_level(cast.level);
    (copy.hidden, copy.disabled) = (1, 1);
    // The timed life must not share the id of the stun, which is the row's buff.
    let unit = plant(sim, cast, numbers, Rawcode::new(b"BTLF"))?;
    sim.grant(unit, copy);
    sim.wake_ability(Caster { unit, ..cast.caster }, Time::from_secs(numbers.data[0]));
    Some(())
}

fn is_armed(world: &World, trap: Caster) -> bool {
    world.ability(trap).is_some_and(|ability| matches!(ability.state, State::On))
}

fn arm(sim: &mut Sim<'_>, trap: Caster) -> Option<()> {
    sim.ability_mut(trap)?.state = State::On;
    sim.stir_spells(trap.unit);
    Some(())
}

fn vanish(sim: &mut Sim<'_>, trap: Caster) {
    sim.set_status(trap.unit, Source::Ability(trap.ability), Status::INVISIBLE, true);
}

/// Whether an enemy that `allowed` admits is within `range`.
fn is_tripped(world: &World, trap: UnitId, allowed: Targets, range: f32) -> bool {
    world.living(trap).filter(|unit| !unit.is_hidden()).is_some_and(|unit| {
        world.units_touching(unit.position(), range).any(|(id, other)| {
            world.is_foe(trap, other) && world.may_target(trap, allowed, Target::Unit(id))
        })
    })
}

/// An enemy within `DataB` sets it off, `DataE` seconds later.
fn tend_trap(sim: &mut Sim<'_>, trap: Caster, notice: Notice) -> Option<()> {
    let numbers = sim.ability(trap)?.numbers();
    match (notice, is_armed(sim, trap)) {
        (Notice::Alarm, false) => {
            vanish(sim, trap);
            arm(sim, trap)
        }
        (Notice::Alarm, true) => spring(sim, trap),
        (Notice::Stirred, true) => {
            let is_set_off = sim.alarm_left(trap.unit, Alarm::Ability(trap.ability)).is_none()
                && is_tripped(sim, trap.unit, numbers.targets, numbers.data[1]);
            let delay = Time::from_secs(numbers.data[4]);
            is_set_off.then(|| sim.wake_ability(trap, delay))
        }
        _ => None,
    }
}

/// Stuns those within `DataC` for `DataD`, or heroes for `HeroDur`, and uses up the traps there.
fn spring(sim: &mut Sim<'_>, trap: Caster) -> Option<()> {
    let (unit, ability) = sim.living(trap.unit).zip(sim.ability(trap))?;
    let cast = Cast::unordered(trap, ability.level(), Target::None);
    let [_, _, radius, stun, ..] = ability.numbers().data;
    let numbers = AbilityLevel { duration: Time::from_secs(stun), ..ability.numbers().clone() };
    let (at, kind) = (unit.position(), unit.kind().id);
    let spent = sim.units_in_range(at, radius).filter(|(_, other)| other.kind().id == kind);
    let spent: Vec<_> = spent.map(|(id, _)| id).collect();
    let traits = BuffTraits::FATE;
    let buff = cast.buff(numbers.buff_or(Rawcode::new(b"Bsta")), traits);
    for id in sim.spell_targets(cast, at, radius) {
        let span = sim.unit(id).map(|unit| numbers.duration_on(unit));
        if let Some(span) = span.filter(|&span| span > Time::ZERO) {
            sim.add_buff(id, buff, span, &[Effect::Status(Status::STUNNED)]);
        }
    }
    spent.into_iter().chain([trap.unit]).for_each(|id| sim.kill(id, None));
    Some(())
}

/// A mine is unseen after `DataB` seconds and armed after `DataA`. Then an enemy on the ground within
/// `Rng` kills it, and what that does is another ability's business.
fn tend_mine(sim: &mut Sim<'_>, mine: Caster, notice: Notice) -> Option<()> {
    let numbers = sim.ability(mine)?.numbers();
    let [arming, fading] = [0, 1].map(|column| Time::from_secs(numbers.data[column]));
    let is_unseen = sim.unit(mine.unit)?.is_modified_by(Source::Ability(mine.ability));
    let is_live = is_armed(sim, mine);
    match notice {
        Notice::Added => sim.wake_ability(mine, arming.min(fading)),
        Notice::Alarm if !is_live && !is_unseen => {
            if fading < arming {
                vanish(sim, mine);
            } else {
                arm(sim, mine);
            }
            sim.wake_ability(mine, arming.max(fading) - arming.min(fading));
        }
        Notice::Alarm => {
            vanish(sim, mine);
            arm(sim, mine);
        }
        Notice::Stirred
            if is_live && is_tripped(sim, mine.unit, Targets::GROUND, numbers.range) =>
        {
            sim.kill(mine.unit, None);
        }
        _ => {}
    }
    Some(())
}
