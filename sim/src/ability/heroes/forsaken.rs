//! The Forsaken Paladin, whom only the latest tables have: Consecration, Righteous Fury, Sacred Aura
//! and Cleansing Fire. All that we know of them is their tooltips and their columns.

use formats::Rawcode;

use crate::activity::STEP;
use crate::combat::Passive;
use crate::data::{AbilityLevel, AttackType, Classes};
use crate::spell::{Aura, Dispel, SECOND, STUN, Sweep};
use crate::{
    Aim, Behaviour, BuffTraits, Cast, DamageType, Effect, Sim, Source, Spell, Stat, Status,
    Support, Then, Time, UnitId,
};

const BY_TOOLTIP: Support = Support::Approximate("built from its tooltip alone");

pub(super) const ALL: &[Behaviour] = &[
    Behaviour::spell(b"AHcr", BY_TOOLTIP, &CONSECRATION),
    Behaviour::spell(b"ANcp", BY_TOOLTIP, &RIGHTEOUS_FURY),
    Behaviour {
        aura: Some(&SACRED_AURA),
        ..Behaviour::passive(
            b"AHas",
            Support::Approximate("it changes no cooldown, and does nothing to enemies"),
            &MAGIC_RESISTANCE,
        )
    },
    Behaviour::spell(b"AHcl", BY_TOOLTIP, &CLEANSING_FIRE),
];

/// Each second for `Dur`, the ground where it was cast gives living friends `DataA` life. Undead
/// enemies take `DataB`, and are healed `DataC` percent less.
const CONSECRATION: Spell = Spell {
    effect: |sim, cast, _| {
        sim.beat_later(cast, Time::ZERO);
        Then::Backswing
    },
    beat: |sim, ground, numbers| {
        let (cast, [life, damage, percent, ..]) = (ground.cast, numbers.data);
        for id in ground.reach(numbers.targets).around(sim, ground.at, numbers.area) {
            let Some(unit) = sim.living(id) else { continue };
            match (sim.is_ally(ground.owner, unit.owner()), unit.classes.contains(Classes::UNDEAD))
            {
                (true, false) => sim.heal(id, life),
                (false, true) => {
                    let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BHcf")), BuffTraits::FATE);
                    let withered = [Effect::Bonus(Stat::HealingTaken, -percent / 100.0)];
                    sim.add_buff(id, buff, SECOND, &withered);
                    sim.harm(cast, id, damage, DamageType::MAGIC);
                }
                _ => {}
            }
        }
        (sim.now - ground.since + SECOND < numbers.duration).then_some(SECOND)
    },
    ..Spell::PLAIN
};

/// However slow its row makes a dash, it is over after this long.
const LONGEST_DASH: Time = Time::from_millis(10_000);
/// How far from its line the ground may put one who dashes, before that counts as a wall.
const LEEWAY: f32 = 32.0;

/// The caster dashes at the speed `DataA`, through units but not walls. Those within `Area` of its way
/// take `DataB`, and lose the shares `DataI` of speed and `DataJ` of attack rate.
const RIGHTEOUS_FURY: Spell = Spell {
    aim: |_| Aim::Point,
    effect: |sim, cast, _| {
        sim.set_status(cast.caster.unit, Source::Activity, Status::NO_COLLISION, true);
        Then::Commit(STEP)
    },
    tick: |sim, cast, numbers, elapsed| match dash(sim, cast, numbers) {
        Some(()) if elapsed < LONGEST_DASH => Then::Commit(STEP),
        _ => Then::Finish,
    },
    end: |sim, cast, _| {
        let id = cast.caster.unit;
        sim.set_status(id, Source::Activity, Status::NO_COLLISION, false);
        if let Some(at) = sim.living(id).map(|unit| unit.position()) {
            sim.teleport(id, at);
        }
    },
    ..Spell::PLAIN
};

/// Takes a step, and gives `None` if it was the last.
fn dash(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Option<()> {
    let (unit, goal) = (sim.living(cast.caster.unit)?, sim.target_position(cast.target)?);
    let next = unit.position().toward(goal, numbers.data[0].max(0.0) * STEP.as_secs());
    sim.spot_for(unit, next).is_within(LEEWAY, next).then_some(())?;
    sim.move_unit(cast.caster.unit, next);
    // No other ability has a tenth column.
    let row = sim.data.objects.abilities.get(cast.caster.ability);
    let attack_rate =
        row.and_then(|row| row.real_at("DataJ", cast.level)).filter(|it| it.is_finite());
    let slow = Effect::haste(-numbers.data[8], -attack_rate.unwrap_or(0.0));
    let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BNrs")), BuffTraits::BANE);
    for id in sim.spell_targets(cast, next, numbers.area) {
        // The buff is what keeps a unit from being hit twice.
        let fresh = sim.living(id).filter(|unit| unit.buff(buff.id) != Some(&buff));
        if let Some(span) = fresh.map(|unit| numbers.duration_on(unit).max(SECOND)) {
            sim.add_buff(id, buff, span, &slow);
            sim.harm(cast, id, numbers.data[1], DamageType::MAGIC);
        }
    }
    (next != goal).then_some(())
}

/// Friends are healed `DataB` percent more, and gain `DataG` mana a second.
const SACRED_AURA: Aura = Aura {
    buff: Rawcode::new(b"BHas"),
    effects: |numbers, _| {
        let healing = Effect::Bonus(Stat::HealingTaken, numbers.data[1] / 100.0);
        vec![healing, Effect::Bonus(Stat::ManaRegen, numbers.data[6])]
    },
    ..Aura::PLAIN
};

/// They take the share `DataA` less from spells and magic.
const MAGIC_RESISTANCE: Passive = Passive {
    guard: Some(|_, _, numbers, hit| match hit.attack_type {
        AttackType::Spells | AttackType::Magic => hit.amount * (1.0 - numbers.data[0]),
        _ => hit.amount,
    }),
    ..Passive::PLAIN
};

/// It dispels what harms friends and what helps enemies, and deals `DataG` to their summons.
const CLEANSING_FIRE: Spell = Spell {
    effect: |sim, cast, numbers| {
        for id in sim.targets_around(cast, numbers.area) {
            cleanse(sim, cast, numbers, id);
        }
        Then::Backswing
    },
    ..Spell::PLAIN
};

/// An enemy is stunned for `DataF`. A friend gains `DataA` life, and `DataD` percent of damage for
/// `DataC`; for each buff that it lost, `DataB` and `DataE` more.
fn cleanse(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, id: UnitId) -> Option<()> {
    let [life, more_life, span, percent, more_percent, stun, damage, ..] = numbers.data;
    let lost = sim.dispel(cast, id, Dispel { sweep: Sweep::Wisely, mana: 0.0, damage }) as f32;
    let unit = sim.living(id)?;
    if sim.is_foe(cast.caster.unit, unit) {
        sim.stun(cast, id, STUN, Time::from_secs(stun).max(STEP));
    } else {
        let might = Effect::might(unit, (percent + lost * more_percent) / 100.0);
        let buff = cast.buff(numbers.buff_or(Rawcode::new(b"BHcl")), BuffTraits::BOON);
        sim.add_buff(id, buff, Time::from_secs(span).max(STEP), &might);
        sim.heal(id, life + lost * more_life);
    }
    Some(())
}
