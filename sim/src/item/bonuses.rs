//! Abilities that add to a stat for as long as a unit has them. Each copy counts.

use crate::{Attribute, Behaviour, Caster, Effect, Keep, Notice, Sim, Source, Stat, Support};

/// The attributes in `DataA`, `DataB` and `DataC`, here and in tomes.
pub(super) const ATTRIBUTES: [Stat; 3] = [
    Stat::Attribute(Attribute::Agility),
    Stat::Attribute(Attribute::Intelligence),
    Stat::Attribute(Attribute::Strength),
];

/// A behaviour whose effects follow from the row's `Data` columns.
macro_rules! bonus {
    ($code:literal, $effects:expr) => {
        Behaviour {
            notice: Some(|sim, caster, notice| apply(sim, caster, notice, $effects)),
            ..Behaviour::new($code, Support::Simulated)
        }
    };
}

pub(super) const BONUSES: [Behaviour; 11] = [
    bonus!(b"AIab", attributes),
    bonus!(b"Aamk", attributes),
    bonus!(b"AIas", |data| vec![Effect::Bonus(Stat::AttackRate, data[0])]),
    bonus!(b"AIat", |data| Effect::harder(data[0]).to_vec()),
    bonus!(b"AIde", |data| vec![Effect::Bonus(Stat::Armor, data[0])]),
    LIFE,
    MANA,
    bonus!(b"AIrm", |data| vec![Effect::Scale(Stat::ManaRegen, data[0])]),
    bonus!(b"AIsi", |data| {
        vec![Effect::Bonus(Stat::DaySight, data[0]), Effect::Bonus(Stat::NightSight, data[0])]
    }),
    bonus!(b"Arel", |data| vec![Effect::Bonus(Stat::LifeRegen, data[0])]),
    BOOTS,
];

const LIFE: Behaviour = Behaviour {
    notice: Some(|sim, caster, notice| enlarge(sim, caster, notice, Stat::MaxLife)),
    ..Behaviour::new(b"AIml", Support::Simulated)
};

const MANA: Behaviour = Behaviour {
    notice: Some(|sim, caster, notice| enlarge(sim, caster, notice, Stat::MaxMana)),
    ..Behaviour::new(b"AImm", Support::Simulated)
};

const BOOTS: Behaviour =
    Behaviour { notice: Some(quicken), ..Behaviour::new(b"AIms", Support::Simulated) };

fn attributes(data: [f32; 9]) -> Vec<Effect> {
    ATTRIBUTES.into_iter().zip(data).map(|(stat, amount)| Effect::Bonus(stat, amount)).collect()
}

fn apply(sim: &mut Sim<'_>, caster: Caster, notice: Notice, of: fn([f32; 9]) -> Vec<Effect>) {
    if let (Notice::Added | Notice::LevelChanged, Some(ability)) = (notice, sim.ability(caster)) {
        let effects = of(ability.numbers().data.map(|amount| amount * ability.copies() as f32));
        sim.set_effects(caster.unit, Source::Ability(caster.ability), &effects);
    }
}

/// The game gives the first level's amount whatever the level, and takes back that of the present
/// one. Maps from before `BlzSetUnitMaxHP` change a maximum for good that way.
fn enlarge(sim: &mut Sim<'_>, caster: Caster, notice: Notice, most: Stat) {
    let Some(ability) = sim.ability(caster) else { return };
    let (given, taken) = (ability.kind().level(1).data[0], ability.numbers().data[0]);
    match notice {
        Notice::Added | Notice::LevelChanged => {
            let bonus = Effect::Bonus(most, given * ability.copies() as f32);
            sim.set_effects(caster.unit, Source::Ability(caster.ability), &[bonus]);
        }
        Notice::Removed if given != taken => {
            sim.add_base_stat(caster.unit, most, f64::from(given) - f64::from(taken), Keep::Share);
        }
        _ => {}
    }
}

/// Unless the constants say otherwise, only the best pair of boots counts. So all are filed as one
/// source, and worked out again after any of them comes or goes.
fn quicken(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some(unit) = sim.unit(caster.unit) else { return };
    let leaving = match notice {
        Notice::Added | Notice::LevelChanged => None,
        Notice::Removed => Some(caster.ability),
        _ => return,
    };
    let boots = unit.abilities().iter().filter(|it| it.kind().code == BOOTS.code);
    let boots = boots.filter(|it| Some(it.kind().id) != leaving);
    let speed = if sim.data.rules.items.speed_bonuses_stack {
        boots.map(|it| it.numbers().data[0] * it.copies() as f32).reduce(|a, b| a + b)
    } else {
        boots.map(|it| it.numbers().data[0]).reduce(f32::max)
    };
    let effect = speed.map(|speed| Effect::Bonus(Stat::Speed, speed));
    sim.set_effects(caster.unit, Source::Items, effect.as_slice());
}
