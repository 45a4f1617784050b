//! Auras that change a stat. What each column does is as projectx read it; that a share of
//! regeneration is of the most life or mana is its reading of the fountains, and a guess elsewhere.

use formats::Rawcode;

use super::{Behaviour, Support};
use crate::data::AbilityLevel;
use crate::spell::Aura;
use crate::{Effect, Stat, Unit, WeaponSlot, WeaponStat};

/// An aura with its stock buff.
macro_rules! aura {
    ($code:literal, $buff:literal, $aura:expr) => {
        Behaviour::aura($code, Support::Simulated, &Aura { buff: Rawcode::new($buff), ..$aura })
    };
}

pub(super) const AURAS: [Behaviour; 11] = [
    aura!(b"AHad", b"BHad", DEVOTION),
    aura!(b"AHab", b"BHab", MANA),
    aura!(b"Aarm", b"Barm", MANA),
    aura!(b"Aoar", b"Boar", LIFE),
    aura!(b"Aabr", b"Babr", LIFE),
    aura!(b"AOae", b"BOae", ENDURANCE),
    aura!(b"Aasl", b"Basl", Aura { negative: true, ..ENDURANCE }),
    aura!(b"AUau", b"BUau", UNHOLY),
    aura!(b"AEar", b"BEar", COMMAND),
    aura!(b"AOac", b"BOac", COMMAND),
    aura!(b"Aakb", b"Bakb", COMMAND),
];

/// `DataA` armour, or with `DataB` that share of the armour of the unit's type.
const DEVOTION: Aura = Aura {
    effects: |numbers, unit| {
        vec![Effect::Bonus(Stat::Armor, amount(numbers, 0, unit.kind().armor))]
    },
    ..Aura::PLAIN
};

/// `DataA` mana a second, or with `DataB` that share of the most.
const MANA: Aura = Aura {
    effects: |numbers, unit| {
        vec![Effect::Bonus(Stat::ManaRegen, amount(numbers, 0, unit.stat(Stat::MaxMana)))]
    },
    spares: |_, unit| unit.stat(Stat::MaxMana) <= 0.0,
    ..Aura::PLAIN
};

/// The same for life.
const LIFE: Aura = Aura { effects: |numbers, unit| vec![healing(numbers, 0, unit)], ..Aura::PLAIN };

/// The shares `DataA` of speed and `DataB` of attack rate.
const ENDURANCE: Aura = Aura {
    effects: |numbers, _| {
        let [speed, rate, ..] = numbers.data;
        vec![Effect::Scale(Stat::Speed, speed), Effect::Bonus(Stat::AttackRate, rate)]
    },
    ..Aura::PLAIN
};

/// The share `DataA` of speed, and `DataB` life a second, or with `DataC` that share of the most.
const UNHOLY: Aura = Aura {
    effects: |numbers, unit| {
        vec![Effect::Scale(Stat::Speed, numbers.data[0]), healing(numbers, 1, unit)]
    },
    ..Aura::PLAIN
};

/// The share `DataA` of a weapon's mean base damage, in whole points, or with `DataD` that amount:
/// for melee weapons with `DataB`, and for ranged ones with `DataC`.
const COMMAND: Aura = Aura {
    effects: |numbers, unit| {
        let bonus = |slot| {
            let of = if numbers.data[3] == 0.0 { unit.mean_damage(slot) } else { 1.0 };
            Effect::Bonus(Stat::Weapon(slot, WeaponStat::Damage), (numbers.data[0] * of).round())
        };
        commanded(numbers, unit).map(bonus).collect()
    },
    spares: |numbers, unit| commanded(numbers, unit).next().is_none(),
    ..Aura::PLAIN
};

/// The number in a column, which is a share of `whole` if the next column says so.
fn amount(numbers: &AbilityLevel, column: usize, whole: f32) -> f32 {
    numbers.data[column] * if numbers.data[column + 1] == 0.0 { 1.0 } else { whole }
}

fn healing(numbers: &AbilityLevel, column: usize, unit: &Unit) -> Effect {
    Effect::Bonus(Stat::LifeRegen, amount(numbers, column, unit.stat(Stat::MaxLife)))
}

fn commanded(numbers: &AbilityLevel, unit: &Unit) -> impl Iterator<Item = WeaponSlot> {
    [WeaponSlot::First, WeaponSlot::Second].into_iter().filter(|&slot| {
        let weapon = unit.weapon(slot);
        !weapon.targets.is_empty() && numbers.data[1 + usize::from(weapon.ranged)] != 0.0
    })
}
