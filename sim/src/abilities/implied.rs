//! The abilities that no row lists, since they follow from what a unit type is or makes.
//!
//! Which a type gets, and their order, are as MirrorImaged listed them for 58 types.

use formats::{Edition, Objects, Rawcode, Row};

use super::common::alarm::ALARM;
use super::common::burrow_detection::BURROW_DETECTION;
use super::common::hero::HERO;
use super::common::inventory::INVENTORY;
use super::common::rally::RALLY;
use super::common::revive_hero::REVIVE_HERO;
use super::common::{build, marks, on_fire, shops};
use super::neutral::creep_sleep::SLEEP;
use crate::Race;
use crate::data::{ATTACK, Classes, MOVE, MoveType, Regeneration, UnitType};

/// What a unit type is made with: those that its row lists, then those that follow from the row.
pub(crate) fn of_unit_type(kind: &UnitType, row: Row<'_>, objects: &Objects) -> Vec<Rawcode> {
    let lists = |name| row.rawcodes(name).next().is_some();
    let revives = row.flag("Revive");
    let build = match kind.race {
        Race::Human => build::HUMAN,
        Race::Orc => build::ORC,
        Race::Undead => build::UNDEAD,
        Race::NightElf => build::NIGHT_ELF,
        Race::Naga => build::NAGA,
        _ => build::NEUTRAL,
    };
    let flames = match kind.race {
        Race::Orc => on_fire::ON_FIRE_ORC,
        Race::Undead => on_fire::ON_FIRE_UNDEAD,
        Race::NightElf => on_fire::ON_FIRE_NIGHT_ELF,
        _ => on_fire::ON_FIRE_HUMAN,
    };
    let implied = [
        (lists("Builds"), build.code),
        (lists("Trains") || revives, RALLY.code),
        (revives, REVIVE_HERO.code),
        (kind.weapons.iter().any(|weapon| weapon.enabled), ATTACK),
        (kind.speed > 0.0, MOVE),
        (kind.is_building || kind.classes.contains(Classes::MECHANICAL), flames.code),
        (kind.move_type == MoveType::Fly, BURROW_DETECTION.code),
        (kind.is_building, ALARM.code),
        (kind.can_sleep, SLEEP.code),
        (lists("Upgrade"), marks::UPGRADE.code),
        (lists("Trains") || lists("Researches") || revives, marks::QUEUE.code),
        (kind.regeneration == Regeneration::Blight, marks::BLIGHT_REGEN.code),
        (lists("Makeitems"), marks::MAKE_ITEMS.code),
        (lists("Sellitems"), marks::SELL_LISTED_ITEMS.code),
        (lists("Sellunits"), marks::SELL_LISTED_UNITS.code),
    ];
    let mut abilities = Vec::new();
    let implied = implied.into_iter().filter_map(|(has, ability)| has.then_some(ability));
    let listed = row.rawcodes("abilList").flat_map(|id| {
        let has_button = objects.abilities.get(id).is_some_and(shops::shows_select_button);
        has_button.then_some(marks::SELECT_USER.code).into_iter().chain([id])
    });
    for id in listed.chain(implied) {
        if !abilities.contains(&id) {
            abilities.push(id);
        }
    }
    // Before the expansion an inventory was part of being a hero, so maps do not list it.
    let (inventory, edition) = (INVENTORY.code, objects.edition());
    if kind.hero.is_some() && edition == Edition::ReignOfChaos && !abilities.contains(&inventory) {
        abilities.insert(0, inventory);
    }
    if kind.hero.is_some() && !abilities.contains(&HERO.code) {
        abilities.insert(0, HERO.code);
    }
    abilities
}
