//! What units are good for, and how strong they are. All measures here are our own.

use formats::Rawcode;
use sim::data::{ATTACK, AttackType, Classes, Data, Targets, UnitType};
use sim::geometry::Point;
use sim::{Alarm, PlayerId, Stat, Status, Unit, UnitId, Vital, WeaponSlot, World};

/// The hold of a zeppelin or a ship.
const CARGO_HOLD: Rawcode = Rawcode::new(b"Acar");
const ROOT: Rawcode = Rawcode::new(b"Aroo");
/// In the abilities that change a unit's form.
const NORMAL_FORM_UNIT: Data = Data::A;
/// What a hero's level is worth, for the spells and attributes that its weapon does not show.
const HERO_LEVEL: f32 = 0.15;
const HERO_DAMAGE: f32 = 20.0;

pub(super) fn is_armed(unit: &Unit) -> bool {
    unit.ability_by_code(ATTACK).is_some() && !unit.has(Status::UNFINISHED)
}

pub(super) fn is_hall(unit: &Unit) -> bool {
    crate::towns::is_hall(unit.kind())
}

pub(super) fn is_worker(unit: &Unit) -> bool {
    unit.classes.contains(Classes::PEON)
}

/// Whether it can gather, as a worker and a Ghoul can.
pub(super) fn is_labourer(unit: &Unit) -> bool {
    let gathers = |code: &[u8; 4]| unit.ability_by_code(Rawcode::new(code)).is_some();
    is_worker(unit) || gathers(b"Ahar") || gathers(b"Ahrl")
}

/// Whether it is of the kind that an army is made of.
pub(super) fn is_troop(unit: &Unit) -> bool {
    !unit.kind().is_building
        && unit.kind().speed > 0.0
        && !is_worker(unit)
        && !unit.has(Status::LOCUST)
}

/// Whether it is a building that can get up and walk.
pub(super) fn is_grown_ancient(unit: &Unit) -> bool {
    unit.ability_by_code(ROOT).is_some() && !unit.has(Status::UNFINISHED)
}

pub(super) fn is_summoned(world: &World, id: UnitId, unit: &Unit) -> bool {
    unit.classes.contains(Classes::SUMMONED) || world.alarm_left(id, Alarm::TimedLife).is_some()
}

/// Whether its main weapon is for knocking down buildings from afar, or can hit nothing else.
pub(super) fn is_siege(unit: &Unit) -> bool {
    let weapon = unit.weapon(WeaponSlot::First);
    let hits_units = weapon.targets.contains(Targets::GROUND);
    weapon.attack_type == AttackType::Siege
        && !unit.is_flying()
        && (weapon.delivery.is_artillery() || !hits_units)
}

pub(super) fn is_transport(unit: &Unit) -> bool {
    unit.ability_by_code(CARGO_HOLD).is_some() && unit.is_mobile()
}

pub(super) fn is_transport_type(world: &World, kind: &UnitType) -> bool {
    let mut abilities = kind.abilities.iter().filter_map(|&id| world.data().ability_type(id));
    abilities.any(|ability| ability.code == CARGO_HOLD)
}

/// Whether it is of a type, or has changed from or into that type by an ability of its own.
pub(super) fn counts_as(unit: &Unit, kind: Rawcode) -> bool {
    let own = unit.kind().id;
    own == kind
        || unit.abilities().iter().any(|ability| {
            let numbers = ability.numbers();
            let changes = |from, into| {
                numbers.unit == Some(into) && numbers.id(NORMAL_FORM_UNIT) == Some(from)
            };
            changes(kind, own) || changes(own, kind)
        })
}

/// The share of its life that it has.
pub(super) fn health(world: &World, unit: &Unit) -> f32 {
    unit.vital(Vital::Life, world.now()) / unit.stat(Stat::MaxLife).max(1.0)
}

/// The root of life times damage a second. Summed over two sides, the larger tends to win.
pub(super) fn power(world: &World, unit: &Unit) -> f32 {
    if !is_armed(unit) || is_worker(unit) {
        return 0.0;
    }
    let level = unit.hero().map(|hero| hero.level() as f32);
    let rate = |slot| {
        let weapon = unit.weapon(slot);
        let blow = weapon.damage + weapon.dice * (weapon.sides + 1.0) / 2.0;
        (blow + level.map_or(0.0, |_| HERO_DAMAGE)) / weapon.cooldown.max(0.1)
    };
    let slots = [WeaponSlot::First, WeaponSlot::Second].into_iter();
    let rate = slots.filter(|&slot| unit.is_weapon_on(slot)).map(rate).fold(0.0, f32::max);
    let life = unit.vital(Vital::Life, world.now()).max(0.0);
    (life * rate).sqrt() * (1.0 + HERO_LEVEL * level.unwrap_or(0.0))
}

/// The power of a player's side around a place, and that of its enemies.
pub(super) fn balance(world: &World, player: PlayerId, place: Point, range: f32) -> (f32, f32) {
    let (mut friends, mut enemies) = (0.0, 0.0);
    for (_, unit) in world.units_in_range(place, range).filter(|(_, unit)| unit.is_alive()) {
        if !world.is_ally(player, unit.owner()) {
            enemies += power(world, unit);
        } else if unit.owner() == player || !world.is_neutral(unit.owner()) {
            friends += power(world, unit);
        }
    }
    (friends, enemies)
}

/// A player's living troops.
pub(super) fn troops(world: &World, player: PlayerId) -> impl Iterator<Item = (UnitId, &Unit)> {
    world.units_of(player).filter(|(_, unit)| unit.is_alive() && is_troop(unit))
}
