//! Potions, scrolls and runes: what restores or strengthens its user, or all within the row's `Area`.

use formats::Rawcode;

use crate::data::AbilityLevel;
use crate::spell::{Enchantment, School};
use crate::{
    Aim, Behaviour, BuffTraits, Cast, Effect, Pace, Refusal, Sim, Spell, Stat, Status, Support,
    Then, UnitId, World,
};

/// Using these takes no time, and immunity to magic does not keep them off.
pub(super) const AT_ONCE: Spell =
    Spell { pace: Pace::Instant, school: |_| School::Mundane, ..Spell::PLAIN };

/// A behaviour that gives the life and the mana that `$amounts` picks from the `Data` columns.
macro_rules! restoring {
    ($code:literal, $amounts:expr) => {
        Behaviour::spell(
            $code,
            Support::Simulated,
            &Spell {
                check: |world, cast, numbers| check_need(world, cast, numbers, $amounts),
                effect: |sim, cast, numbers| restore(sim, cast, numbers, $amounts),
                ..AT_ONCE
            },
        )
    };
}

pub(super) const POTIONS: [Behaviour; 11] = [
    restoring!(b"AIhe", LIFE),
    restoring!(b"AIha", LIFE),
    restoring!(b"AIma", MANA),
    restoring!(b"AImr", MANA),
    restoring!(b"AIre", BOTH),
    restoring!(b"AIra", BOTH),
    Behaviour::enchanting(b"AIda", Support::Simulated, &PROTECT, &PROTECTION),
    Behaviour::enchanting(b"AIsa", Support::Simulated, &STRENGTHEN, &SPEED),
    Behaviour::enchanting(b"AIsp", Support::Simulated, &STRENGTHEN, &SPEED),
    Behaviour::enchanting(b"AIvu", Support::Simulated, &STRENGTHEN, &INVULNERABILITY),
    REGENERATION,
];

const STRENGTHEN: Spell = Spell {
    effect: |sim, cast, numbers| {
        for id in recipients(sim, cast, numbers) {
            sim.enchant(cast, numbers, id);
        }
        Then::Finish
    },
    ..AT_ONCE
};

/// It also gives `DataB` life and `DataC` mana.
const PROTECT: Spell = Spell {
    effect: |sim, cast, numbers| {
        restore(sim, cast, numbers, |numbers| (numbers.data[1], numbers.data[2]));
        (STRENGTHEN.effect)(sim, cast, numbers)
    },
    ..AT_ONCE
};

/// `DataA` armour. That a dispel removes this, and speed, is common lore.
const PROTECTION: Enchantment = Enchantment {
    effects: |numbers, _| vec![Effect::Bonus(Stat::Armor, numbers.data[0])],
    ..Enchantment::boon(b"Bdef")
};

/// The shares `DataA` of speed and `DataB` of attack rate (projectx).
const SPEED: Enchantment = Enchantment {
    effects: |numbers, _| Effect::haste(numbers.data[0], numbers.data[1]),
    ..Enchantment::boon(b"Bspe")
};

/// With `DataA`, immunity to magic too.
const INVULNERABILITY: Enchantment = Enchantment {
    traits: BuffTraits::MAGIC,
    effects: |numbers, _| {
        let mut status = Status::INVULNERABLE;
        status.set(Status::MAGIC_IMMUNE, numbers.data[0] != 0.0);
        vec![Effect::Status(status)]
    },
    ..Enchantment::boon(b"Bvul")
};

/// `DataA` life and `DataB` mana over the duration. With `DataD` it takes no target, and with `DataE`
/// damage ends it.
const REGENERATION: Behaviour = Behaviour::spell(
    b"AIrg",
    Support::Simulated,
    &Spell {
        aim: |numbers| if numbers.data[3] == 0.0 { Aim::Widget } else { Aim::None },
        pace: Pace::Prompt,
        check: |world, cast, numbers| check_need(world, cast, numbers, BOTH),
        effect: regenerate,
        ..AT_ONCE
    },
);

type Amounts = fn(&AbilityLevel) -> (f32, f32);

const LIFE: Amounts = |numbers| (numbers.data[0], 0.0);
const MANA: Amounts = |numbers| (0.0, numbers.data[0]);
const BOTH: Amounts = |numbers| (numbers.data[0], numbers.data[1]);

fn recipients(world: &World, cast: Cast, numbers: &AbilityLevel) -> Vec<UnitId> {
    let center = cast.target_unit().unwrap_or(cast.caster.unit);
    match world.unit(center) {
        Some(unit) if numbers.area > 0.0 => {
            world.spell_targets(cast, unit.position(), numbers.area)
        }
        _ => vec![center],
    }
}

/// A potion is refused to one that it would do no good (MirrorImaged); a scroll never is, by guess.
fn check_need(
    world: &World,
    cast: Cast,
    numbers: &AbilityLevel,
    amounts: Amounts,
) -> Result<(), Refusal> {
    let id = cast.target_unit().unwrap_or(cast.caster.unit);
    let (unit, (life, mana)) = (world.unit(id).ok_or(Refusal::NoTarget)?, amounts(numbers));
    let wants_life = life > 0.0 && world.life(id) < unit.stat(Stat::MaxLife);
    let wants_mana = mana > 0.0 && world.mana(id) < unit.stat(Stat::MaxMana);
    match (life > 0.0, mana > 0.0) {
        _ if numbers.area > 0.0 || wants_life || wants_mana => Ok(()),
        (false, false) => Ok(()),
        (true, false) => Err(Refusal::HPmaxed),
        (false, true) => Err(Refusal::Manamaxed),
        (true, true) => Err(Refusal::HPmanamaxed),
    }
}

fn restore(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel, amounts: Amounts) -> Then {
    let (life, mana) = amounts(numbers);
    for id in recipients(sim, cast, numbers) {
        sim.set_mana(id, sim.mana(id) + mana);
        sim.restore_life(id, life);
    }
    Then::Finish
}

fn regenerate(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    let (life, mana) = BOTH(numbers);
    // The row lists a buff for both, one for life alone, and one for mana alone.
    let which = usize::from(mana == 0.0) + 2 * usize::from(life == 0.0);
    let buff = numbers.buffs.get(which).copied().unwrap_or(numbers.buff_or(Rawcode::new(b"BIrg")));
    for id in recipients(sim, cast, numbers) {
        let span = sim.unit(id).map(|unit| numbers.duration_on(unit));
        let Some(span) = span.filter(|span| span.as_secs() > 0.0) else { continue };
        let rates = [(Stat::LifeRegen, life), (Stat::ManaRegen, mana)];
        let effects = rates.map(|(stat, whole)| Effect::Bonus(stat, whole / span.as_secs()));
        sim.add_buff(id, cast.buff(buff, BuffTraits::MAGIC), span, &effects);
    }
    Then::Finish
}

impl Sim<'_> {
    /// Ends the salves and potions that do not outlast a wound.
    pub(crate) fn interrupt_regeneration(&mut self, id: UnitId) {
        let is_delicate = |cast: Cast| {
            let kind = self.kind_of(cast.caster);
            kind.is_some_and(|it| {
                it.code == REGENERATION.code && it.level(cast.level).data[4] != 0.0
            })
        };
        let buffs = self.unit(id).into_iter().flat_map(|unit| unit.buffs());
        let ended = buffs.filter(|buff| buff.origin.is_some_and(is_delicate)).map(|buff| buff.id);
        for buff in ended.collect::<Vec<_>>() {
            self.remove_buff(id, buff);
        }
    }
}
