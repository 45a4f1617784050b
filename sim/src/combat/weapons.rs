//! Which of its two weapons a unit may use, and on what.
//!
//! To switch weapons, give the unit an [`Effect::Weapons`]; to change one for good, use
//! [`Unit::weapon_mut`].

use crate::data::{Data, Spread, Weapon};
use crate::spell::ability::Role;
use crate::{
    DamageType, Effect, Stat, Status, Target, Unit, UnitId, UpgradeStat, WeaponSlot, WeaponStat,
    World,
};

/// The weapons of a rooted and of an uprooted Ancient, as bits.
const ROOTED_WEAPONS: Data = Data::A;
const UPROOTED_WEAPONS: Data = Data::B;
/// No weapon is faster, in seconds. The game has such a floor; its value is our guess.
const LEAST_COOLDOWN: f32 = 0.02;

impl Unit {
    /// One of its weapons, whether or not it may use it. Modifiers come on top: see
    /// [`Stat::Weapon`].
    #[inline]
    pub fn weapon(&self, slot: WeaponSlot) -> &Weapon {
        &self.combat.own_weapons.as_deref().unwrap_or(&self.kind().weapons)[slot as usize]
    }

    /// One of its weapons, to change until the unit changes its type. Only for use inside
    /// [`Sim::modify`](crate::Sim::modify).
    pub fn weapon_mut(&mut self, slot: WeaponSlot) -> &mut Weapon {
        let kind = self.kind().clone();
        &mut self.combat.own_weapons.get_or_insert_with(|| kind.weapons.clone().into())
            [slot as usize]
    }

    /// Whether a weapon is switched on.
    pub fn is_weapon_on(&self, slot: WeaponSlot) -> bool {
        let switched = self.effects().rev().find_map(|effect| match effect {
            Effect::Weapons(on) => Some(on[slot as usize]),
            _ => None,
        });
        let by_root = || {
            let column = if self.is_structure() { ROOTED_WEAPONS } else { UPROOTED_WEAPONS };
            let bits = self.ability_as(Role::PicksWeapons)?.numbers()[column];
            Some(bits as u32 & 1 << slot as u32 != 0)
        };
        switched.or_else(by_root).unwrap_or(self.weapon(slot).enabled)
            || self.effects().any(|effect| effect == Effect::Unlocks(slot))
    }

    /// How many shoot its weapon.
    fn gunners(&self) -> usize {
        if self.ability_as(Role::Bunker).is_some() { self.passengers().len() } else { 1 }
    }

    /// The seconds from the start of a swing to its attack, and to the start of the next. That a
    /// Burrow's cooldown is divided among its crew is our guess.
    pub(super) fn timing(&self, slot: WeaponSlot) -> (f32, f32) {
        let rate = self.stat(Stat::AttackRate);
        let cooldown = self.stat(Stat::Weapon(slot, WeaponStat::Cooldown)) / rate;
        let cooldown = (cooldown / self.gunners().max(1) as f32).max(LEAST_COOLDOWN);
        ((self.weapon(slot).damage_point / rate).min(cooldown), cooldown)
    }

    /// What a weapon does beyond its target, with the unit's upgrades.
    pub(super) fn spread(&self, slot: WeaponSlot) -> Spread {
        let (plain, upgrade_stat) =
            (self.weapon(slot).spread, |upgrade_stat| self.stat(Stat::UpgradeStat(upgrade_stat)));
        Spread {
            count: plain.count.saturating_add_signed(upgrade_stat(UpgradeStat::Bounces) as i32),
            loss: plain.loss + upgrade_stat(UpgradeStat::DamageLoss),
            length: plain.length + upgrade_stat(UpgradeStat::SpillLength),
            width: plain.width + upgrade_stat(UpgradeStat::SpillWidth),
            ..plain
        }
    }

    /// How far a weapon reaches.
    pub fn weapon_range(&self, slot: WeaponSlot) -> f32 {
        self.stat(Stat::Weapon(slot, WeaponStat::Range))
    }
}

/// The weapons that a unit can use now.
#[derive(Clone, Copy)]
pub(super) struct Armed<'a> {
    pub(super) id: UnitId,
    pub(super) unit: &'a Unit,
    slots: [Option<WeaponSlot>; 2],
}

impl Armed<'_> {
    /// The first weapon that can hit `target`. Only artillery can hit a point.
    pub(super) fn weapon_for(self, world: &World, target: Target) -> Option<WeaponSlot> {
        self.slots.into_iter().flatten().find(|&slot| {
            let weapon = self.unit.weapon(slot);
            let admitted =
                || world.admits(weapon.targets, (self.unit.owner(), Some(self.id)), target);
            let immune = |it| world.is_immune(it, weapon.attack_type, DamageType::NORMAL);
            match target {
                Target::Point(_) => weapon.delivery.is_artillery(),
                Target::Unit(id) => {
                    id != self.id && admitted() && !world.unit(id).is_some_and(immune)
                }
                _ => admitted(),
            }
        })
    }

    /// Whether `target` is inside the weapon's minimum range.
    pub(super) fn is_too_near(self, world: &World, slot: WeaponSlot, target: Target) -> bool {
        let least = self.unit.weapon(slot).min_range;
        least > 0.0 && world.is_in_range(self.id, target, least)
    }
}

impl World {
    /// The unit with its weapons, if it is in a state to use any.
    pub(super) fn armed(&self, id: UnitId) -> Option<Armed<'_>> {
        let unit = self.living(id).filter(|unit| {
            !unit
                .has(Status::UNFINISHED | Status::ETHEREAL | Status::POLYMORPHED | Status::DISARMED)
                && !unit.is_hidden()
                && unit.abilities.attack().is_some_and(|it| self.is_usable(unit, it))
                && unit.gunners() > 0
        })?;
        let usable = |&slot: &_| !unit.weapon(slot).targets.is_empty() && unit.is_weapon_on(slot);
        let slots = [WeaponSlot::First, WeaponSlot::Second].map(|slot| Some(slot).filter(usable));
        (slots != [None; 2]).then_some(Armed { id, unit, slots })
    }

    /// The weapon with which a unit would attack `target` now, however far away that is.
    pub fn weapon_for(&self, id: UnitId, target: Target) -> Option<WeaponSlot> {
        self.armed(id)?.weapon_for(self, target)
    }
}
