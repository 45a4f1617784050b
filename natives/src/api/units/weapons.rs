//! A unit's weapons: damage, cooldown, acquisition range, and their fields by id. A field's id names
//! the first weapon, whichever is meant.

use natives_macros::natives;
use sim::data::{ATTACK, AttackType, Targets, Weapon};
use sim::order::activity::Activity;
use sim::{Effect, Keep, Setting, Source, Stat, Unit, UnitId, WeaponSlot, WeaponStat};

use super::fields::{id, name};
use crate::api::ui::Text;
use crate::binding::Constant;
use crate::runtime::cx::Cx;

const ENABLED: [u8; 4] = *b"uaen";
const HOMING: [u8; 4] = *b"umh1";

/// Setting one of these fields sets those after it too: the three areas or the two damage factors,
/// and then the cooldown.
const RUNS_ON: [&[[u8; 4]]; 2] =
    [&[*b"ua1f", *b"ua1h", *b"ua1q", *b"ua1c"], &[*b"uhd1", *b"uqd1", *b"ua1c"]];

/// The game ignores a range up to this (MirrorImaged).
const LEAST_ACQUIRE_RANGE: f32 = 50.0;

#[natives]
impl Cx<'_> {
    #[simulated]
    #[desync(Quiet)]
    fn BlzGetUnitWeaponRealField(
        &self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
    ) -> Option<f32> {
        let of = self.world.unit(unit)?;
        let value = stat_of(field, slot).map(|stat| of.base_stat(stat));
        (value.or_else(|| real_of(&mut of.weapon(slot).clone(), field).copied()))
            .or_else(|| self.recorded_field(unit, id(of_slot(field, slot))).map(Setting::real))
            .or_else(|| self.type_field(unit, of_slot(field, slot))?.real())
    }

    /// The backswing and the arc are only for the eye. The quirks are jassdoc's.
    #[simulated]
    fn BlzSetUnitWeaponRealField(
        &mut self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
        value: f32,
    ) -> Option<bool> {
        match &name(field) {
            b"udl1" | b"usd1" | b"usr1" => return Some(true),
            b"ua1r" => return self.shift_range(unit, slot, value),
            _ => {}
        }
        let onward = |run: &[[u8; 4]]| run.iter().position(|&it| it == name(field));
        if let Some(run) = RUNS_ON.iter().find_map(|run| Some(&run[onward(run)?..])) {
            for &next in run {
                self.set_weapon_real(unit, Constant(i32::from_be_bytes(next)), slot, value);
            }
            return Some(true);
        }
        self.set_weapon_real(unit, field, slot, value)
            .or_else(|| Some(self.record_weapon(unit, field, slot, Setting::Real(value))))
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetUnitWeaponIntegerField(
        &self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
    ) -> Option<i32> {
        let unit = self.world.unit(unit)?;
        let weapon = unit.weapon(slot);
        Some(match &name(field) {
            b"utc1" => weapon.spread.count as i32,
            b"ua1t" => weapon.attack_type as i32,
            b"ucs1" => weapon.sound,
            b"ua1p" => weapon.spread.targets.for_script(),
            b"ua1g" => weapon.targets.for_script(),
            _ => unit.base_stat(stat_of(field, slot)?) as i32,
        })
    }

    #[simulated]
    fn BlzSetUnitWeaponIntegerField(
        &mut self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
        value: i32,
    ) -> Option<bool> {
        let change = |weapon: &mut Weapon| {
            match &name(field) {
                // The game ignores a new number of targets (jassdoc).
                b"utc1" => {}
                b"ua1t" => weapon.attack_type = AttackType::from_index(value)?,
                b"ucs1" => weapon.sound = value,
                b"ua1p" => weapon.spread.targets = Targets::from_script(value),
                b"ua1g" => weapon.targets = Targets::from_script(value),
                _ => return None,
            }
            Some(())
        };
        (self.set_weapon_stat(unit, field, slot, value as f32))
            .or_else(|| self.change_weapon(unit, slot, change))
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetUnitWeaponBooleanField(
        &self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
    ) -> Option<bool> {
        if name(field) != ENABLED {
            let field = of_slot(field, slot);
            let own = self.recorded_field(unit, id(field)).map(|own| own.integer() != 0);
            return own.or_else(|| Some(self.type_field(unit, field)?.flag()));
        }
        Some(self.world.unit(unit)?.is_weapon_on(slot))
    }

    /// The game ignores a change to whether missiles follow their target (jassdoc).
    #[simulated]
    fn BlzSetUnitWeaponBooleanField(
        &mut self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
        value: bool,
    ) -> Option<bool> {
        if name(field) == HOMING {
            return Some(true);
        } else if name(field) != ENABLED {
            return Some(self.record_weapon(unit, field, slot, Setting::Integer(value.into())));
        }
        self.sim().modify(unit, Keep::Amount, |unit| {
            let on = |it| if it == slot { value } else { unit.is_weapon_on(it) };
            let weapons = [WeaponSlot::First, WeaponSlot::Second].map(on);
            unit.choose(Source::Script, Effect::Weapons(weapons));
        });
        Some(true)
    }

    /// Its one field is the missile's art.
    #[simulated]
    #[desync(Quiet)]
    fn BlzGetUnitWeaponStringField(
        &self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
    ) -> Option<Vec<u8>> {
        let field = of_slot(field, slot);
        (self.recorded_text(unit, id(field)))
            .or_else(|| Some(self.type_field(unit, field)?.whole_text()))
    }

    #[simulated]
    fn BlzSetUnitWeaponStringField(
        &mut self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
        text: Text,
    ) -> bool {
        self.record_weapon(unit, field, slot, Setting::Text(text.0))
    }

    /// It ends an order to attack, too (MirrorImaged).
    #[simulated]
    fn BlzUnitInterruptAttack(&mut self, unit: UnitId) {
        self.world.interrupt_attack(unit, false);
        if matches!(self.world.unit(unit).and_then(Unit::activity), Some(Activity::Attack(_))) {
            self.sim().skip_order(unit);
        }
    }

    #[approximate("a unit has one cooldown, and it ends whichever weapon is named")]
    fn BlzResetUnitAttack(&mut self, unit: UnitId, _slot: WeaponSlot) {
        self.world.interrupt_attack(unit, true);
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetUnitAcquireRange(&self, unit: UnitId) -> Option<f32> {
        self.stat(unit, Stat::AcquireRange)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetUnitDefaultAcquireRange(&self, unit: UnitId) -> Option<f32> {
        Some(self.world.unit(unit)?.kind().default_acquire_range)
    }

    #[simulated]
    pub(super) fn SetUnitAcquireRange(&mut self, unit: UnitId, range: f32) {
        let acquires = self.world.unit(unit).is_some_and(|unit| unit.kind().acquire_range > 0.0);
        if range > LEAST_ACQUIRE_RANGE && acquires {
            self.set_base(unit, Stat::AcquireRange, range);
        }
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetUnitBaseDamage(&self, unit: UnitId, weapon: WeaponSlot) -> Option<i32> {
        Some(self.world.unit(unit)?.base_stat(Stat::Weapon(weapon, WeaponStat::Damage)) as i32)
    }

    #[simulated]
    fn BlzSetUnitBaseDamage(&mut self, unit: UnitId, value: i32, weapon: WeaponSlot) {
        self.set_base(unit, Stat::Weapon(weapon, WeaponStat::Damage), value as f32);
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetUnitDiceNumber(&self, unit: UnitId, weapon: WeaponSlot) -> Option<i32> {
        Some(self.world.unit(unit)?.base_stat(Stat::Weapon(weapon, WeaponStat::Dice)) as i32)
    }

    #[simulated]
    fn BlzSetUnitDiceNumber(&mut self, unit: UnitId, value: i32, weapon: WeaponSlot) {
        self.set_base(unit, Stat::Weapon(weapon, WeaponStat::Dice), value as f32);
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetUnitDiceSides(&self, unit: UnitId, weapon: WeaponSlot) -> Option<i32> {
        Some(self.world.unit(unit)?.base_stat(Stat::Weapon(weapon, WeaponStat::Sides)) as i32)
    }

    #[simulated]
    fn BlzSetUnitDiceSides(&mut self, unit: UnitId, value: i32, weapon: WeaponSlot) {
        self.set_base(unit, Stat::Weapon(weapon, WeaponStat::Sides), value as f32);
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetUnitAttackCooldown(&self, unit: UnitId, weapon: WeaponSlot) -> Option<f32> {
        self.stat(unit, Stat::Weapon(weapon, WeaponStat::Cooldown))
    }

    #[simulated]
    fn BlzSetUnitAttackCooldown(&mut self, unit: UnitId, seconds: f32, weapon: WeaponSlot) {
        self.set_base(unit, Stat::Weapon(weapon, WeaponStat::Cooldown), seconds);
    }

    pub(super) fn has_attack(&self, unit: UnitId) -> bool {
        self.world.unit(unit).is_some_and(|unit| unit.ability_by_code(ATTACK).is_some())
    }

    fn record_weapon(
        &mut self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
        value: Setting,
    ) -> bool {
        self.record_field(unit, id(of_slot(field, slot)), value);
        true
    }

    fn set_weapon_real(
        &mut self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
        value: f32,
    ) -> Option<bool> {
        self.set_weapon_stat(unit, field, slot, value).or_else(|| {
            self.change_weapon(unit, slot, |it| real_of(it, field).map(|it| *it = value))
        })
    }

    /// The game works out the change for the weapon that is named, and makes it to the one before.
    fn shift_range(&mut self, unit: UnitId, slot: WeaponSlot, value: f32) -> Option<bool> {
        let ranges = [WeaponSlot::First, WeaponSlot::Second];
        let ranges = ranges.map(|slot| Stat::Weapon(slot, WeaponStat::Range));
        let of = self.world.unit(unit)?;
        let [first, second] = ranges.map(|range| of.base_stat(range));
        if slot == WeaponSlot::Second {
            self.set_base(unit, ranges[0], first + value - second);
        }
        Some(true)
    }

    fn set_weapon_stat(
        &mut self,
        unit: UnitId,
        field: Constant,
        slot: WeaponSlot,
        value: f32,
    ) -> Option<bool> {
        self.sim().set_base_stat(unit, stat_of(field, slot)?, value, Keep::Amount);
        Some(true)
    }

    fn change_weapon(
        &mut self,
        unit: UnitId,
        slot: WeaponSlot,
        change: impl FnOnce(&mut Weapon) -> Option<()>,
    ) -> Option<bool> {
        let mut changed = None;
        self.sim().modify(unit, Keep::Amount, |unit| changed = change(unit.weapon_mut(slot)));
        changed.map(|()| true)
    }
}

/// The id of a field in the tables, which for the second weapon has a 2.
fn of_slot(field: Constant, slot: WeaponSlot) -> Constant {
    let numbered =
        name(field).map(|letter| if letter == b'1' { letter + slot as u8 } else { letter });
    Constant(i32::from_be_bytes(numbered))
}

fn stat_of(field: Constant, slot: WeaponSlot) -> Option<Stat> {
    let number = match &name(field) {
        b"ua1b" => WeaponStat::Damage,
        b"ua1d" => WeaponStat::Dice,
        b"ua1s" => WeaponStat::Sides,
        b"ua1c" => WeaponStat::Cooldown,
        b"ua1r" => WeaponStat::Range,
        _ => return None,
    };
    Some(Stat::Weapon(slot, number))
}

fn real_of(weapon: &mut Weapon, field: Constant) -> Option<&mut f32> {
    let spread = &mut weapon.spread;
    Some(match &name(field) {
        b"udp1" => &mut weapon.damage_point,
        b"ua1z" => &mut weapon.missile_speed,
        b"udl1" => &mut spread.loss,
        b"usd1" => &mut spread.length,
        b"usr1" => &mut spread.width,
        b"ua1f" => &mut spread.rings[0].0,
        b"ua1h" => &mut spread.rings[1].0,
        b"ua1q" => &mut spread.rings[2].0,
        b"uhd1" => &mut spread.rings[1].1,
        b"uqd1" => &mut spread.rings[2].1,
        _ => return None,
    })
}
