//! Tomes and treasure: what gives something for good, the moment that it is used.

use super::bonuses::ATTRIBUTES;
use super::potions::AT_ONCE;
use crate::data::AbilityLevel;
use crate::{
    Behaviour, Cast, Keep, Resource, Sim, Spell, Stat, Support, Then, WeaponSlot, WeaponStat,
};

/// A behaviour that acts on the unit that uses it, with the row's `DataA`.
macro_rules! gift {
    ($code:literal, |$sim:ident, $unit:ident, $amount:ident| $act:expr) => {
        Behaviour::spell(
            $code,
            Support::Simulated,
            &Spell {
                effect: |$sim, cast, numbers| {
                    let ($unit, $amount) = (cast.caster.unit, numbers.data[0]);
                    $act;
                    Then::Finish
                },
                ..AT_ONCE
            },
        )
    };
}

const STUDY: &Spell = &Spell { effect: raise_attributes, ..AT_ONCE };

pub(super) const TOMES: [Behaviour; 10] = [
    Behaviour::spell(b"AIam", Support::Simulated, STUDY),
    Behaviour::spell(b"AIim", Support::Simulated, STUDY),
    Behaviour::spell(b"AIsm", Support::Simulated, STUDY),
    Behaviour::spell(b"AIxm", Support::Simulated, STUDY),
    gift!(b"AImi", |sim, id, life| sim.add_base_stat(
        id,
        Stat::MaxLife,
        life.into(),
        Keep::Missing
    )),
    gift!(b"AIaa", |sim, id, damage| sharpen(sim, id, damage)),
    gift!(b"AIem", |sim, id, experience| sim.add_experience(id, experience as i32)),
    gift!(b"AIlm", |sim, id, levels| {
        let level = sim.unit(id).map_or(0, |unit| unit.level());
        sim.raise_level(id, level.saturating_add(levels as i32))
    }),
    gift!(b"AIgo", |sim, id, gold| enrich(sim, id, Resource::Gold, gold)),
    gift!(b"AIlu", |sim, id, lumber| enrich(sim, id, Resource::Lumber, lumber)),
];

/// Life keeps its share here, but what is missing under a Manual of Health (MirrorImaged).
fn raise_attributes(sim: &mut Sim<'_>, cast: Cast, numbers: &AbilityLevel) -> Then {
    for (stat, amount) in ATTRIBUTES.into_iter().zip(numbers.data).filter(|it| it.1 != 0.0) {
        sim.add_base_stat(cast.caster.unit, stat, amount.into(), Keep::Share);
    }
    Then::Finish
}

fn sharpen(sim: &mut Sim<'_>, id: crate::UnitId, damage: f32) {
    for slot in [WeaponSlot::First, WeaponSlot::Second] {
        sim.add_base_stat(id, Stat::Weapon(slot, WeaponStat::Damage), damage.into(), Keep::Amount);
    }
}

fn enrich(sim: &mut Sim<'_>, id: crate::UnitId, resource: Resource, amount: f32) {
    if let Some(owner) = sim.unit(id).map(|unit| unit.owner()) {
        sim.add_player_state(owner, resource.state(), amount as i32);
    }
}
