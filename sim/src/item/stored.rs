//! A unit as a game cache keeps it: plain data with no id of any world, so it can outlive the game.
//!
//! What is kept and what is lost is MirrorImaged's measurement. That the name that a hero was made
//! with and the life from a Manual of Health are kept is how the campaigns play.

use std::collections::BTreeSet;

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use crate::data::ItemFlags;
use crate::geometry::{Angle, Point};
use crate::{Attribute, Effect, Keep, NewUnit, PlayerId, Sim, Source, Stat, Unit, UnitId, World};

/// The order in which attributes are kept.
const ATTRIBUTES: [Stat; 3] = [
    Stat::Attribute(Attribute::Agility),
    Stat::Attribute(Attribute::Intelligence),
    Stat::Attribute(Attribute::Strength),
];

/// What `StoreUnit` keeps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredUnit {
    kind: Rawcode,
    hero: Option<StoredHero>,
    items: Vec<StoredItem>,
    /// What research has added to its armour. It comes back without the research, which can then
    /// add it again (jassdoc).
    armor: f64,
}

impl StoredUnit {
    /// Its type.
    pub fn kind(&self) -> Rawcode {
        self.kind
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredHero {
    level: i32,
    experience: i32,
    skill_points: i32,
    #[serde(with = "serde_bytes", skip_serializing_if = "Vec::is_empty")]
    proper_name: Vec<u8>,
    name_number: Option<u32>,
    /// Each with its rank.
    skills: Vec<(Rawcode, u32)>,
    /// What tomes and scripts have added for good.
    gains: Vec<(Stat, f64)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StoredItem {
    kind: Rawcode,
    slot: usize,
    charges: i32,
    flags: ItemFlags,
}

impl World {
    /// What a cache would keep of a unit, living or dead.
    pub fn store_unit(&self, id: UnitId) -> Option<StoredUnit> {
        let unit = self.unit(id)?;
        let skills = unit.skills().iter().map(|&skill| (skill, unit.ability_level(skill)));
        let stats = ATTRIBUTES.into_iter().chain([Stat::MaxLife, Stat::MaxMana]);
        let gains = stats.map(|stat| (stat, unit.added_for_good(stat)));
        let hero = unit.hero().map(|hero| StoredHero {
            level: hero.level(),
            experience: hero.experience(),
            skill_points: hero.skill_points(),
            proper_name: match (&unit.kind().hero, hero.name_number) {
                (Some(kind), Some(number)) => kind.proper_name(number),
                _ => hero.proper_name.clone(),
            },
            name_number: hero.name_number,
            skills: skills.filter(|&(_, rank)| rank > 0).collect(),
            gains: gains.filter(|&(_, amount)| amount != 0.0).collect(),
        });
        let items = unit.items().filter_map(|(slot, item)| {
            let item = self.item(item)?;
            Some(StoredItem { kind: item.kind.id, slot, charges: item.charges, flags: item.flags })
        });
        let armor = researched_armor(unit);
        Some(StoredUnit { kind: unit.kind().id, hero, items: items.collect(), armor })
    }
}

fn researched_armor(unit: &Unit) -> f64 {
    let upgrades: BTreeSet<_> = unit.upgrades().collect();
    let effects = upgrades.into_iter().flat_map(|id| unit.effects_of(Source::Upgrade(id)));
    effects.fold(0.0, |sum, effect| match effect {
        Effect::Base(Stat::Armor, amount) => sum + amount,
        _ => sum,
    })
}

impl Sim<'_> {
    /// Makes a new unit from a stored one, at full life and mana. Its level and pickup events fire.
    /// A skill or an item that this map lacks is left out.
    pub fn restore_unit(
        &mut self,
        stored: &StoredUnit,
        owner: PlayerId,
        at: Point,
        facing: Angle,
    ) -> Option<UnitId> {
        let id = self.create_unit(NewUnit { kind: stored.kind, owner, at, facing })?;
        if stored.armor != 0.0 {
            self.add_base_stat(id, Stat::Armor, stored.armor, Keep::Amount);
        }
        if let Some(hero) = &stored.hero {
            if let Some(made) = self.unit_mut(id).and_then(Unit::hero_mut)
                && !hero.proper_name.is_empty()
            {
                made.proper_name.clone_from(&hero.proper_name);
                made.name_number = hero.name_number;
            }
            for &(stat, amount) in &hero.gains {
                self.add_base_stat(id, stat, amount, Keep::Missing);
            }
            let experience = hero.experience.max(self.data.rules.hero.experience_for(hero.level));
            self.retrain(id, experience, &hero.skills, hero.skill_points);
        }
        for kept in &stored.items {
            let Some(item) = self.create_item(kept.kind, at) else { continue };
            if let Some(made) = self.item_mut(item) {
                made.set_charges(kept.charges);
                made.flags = kept.flags - ItemFlags::HIDDEN;
            }
            // A pickup handler may have filled the slot.
            _ = self.give_item(id, item, Some(kept.slot)) || self.give_item(id, item, None);
        }
        if self.living(id).is_some() {
            self.set_life(id, f32::MAX);
            self.set_mana(id, f32::MAX);
        }
        Some(id)
    }
}
