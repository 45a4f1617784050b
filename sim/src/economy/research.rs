//! What researched upgrades do.
//!
//! An upgrade's effects are modifiers on each unit whose type lists it, so reading a stat never
//! looks at the owner. They are renewed when the level, the type or the owner changes.

use formats::Rawcode;

use crate::data::{DefenseType, UpgradeEffect, UpgradeType};
use crate::{
    Caster, Effect, Gap, Keep, Notice, PlayerId, Sim, Source, Stat, Status, Unit, UnitId,
    UpgradeStat, WeaponSlot, WeaponStat, World,
};

const ABILITY_LEVEL: Rawcode = Rawcode::new(b"rlev");
const AVAILABILITY: Rawcode = Rawcode::new(b"rtma");

/// The modifiers of one effect at a level, or `None` if it is of a kind that is not built.
fn modifiers(unit: &Unit, effect: UpgradeEffect, level: i32) -> Option<Vec<Effect>> {
    const SLOTS: [WeaponSlot; 2] = [WeaponSlot::First, WeaponSlot::Second];
    let (kind, amount) = (unit.kind(), effect.amount.at(level));
    let base = |stat, amount: f32| Effect::Base(stat, amount.into());
    let add = |stat| vec![base(stat, amount)];
    let to_weapons = |stat| SLOTS.map(|slot| base(Stat::Weapon(slot, stat), amount)).to_vec();
    let damage = |slot, amount| Effect::Bonus(Stat::Weapon(slot, WeaponStat::Damage), amount);
    Some(match &effect.code.bytes() {
        b"rarm" => vec![base(Stat::Armor, kind.production.armor_step * level as f32)],
        // The one stock upgrade of this kind holds 1, and fortifies. Other values are a guess.
        b"rart" if amount == 1.0 => vec![Effect::Defense(DefenseType::Fort)],
        b"rart" => vec![Effect::Defense(DefenseType::from_index(amount as i32)?)],
        b"ratt" => {
            let step = |slot| kind.production.damage_steps[slot as usize];
            SLOTS.map(|slot| damage(slot, step(slot) * level as f32)).to_vec()
        }
        b"ratx" => SLOTS.map(|slot| damage(slot, amount)).to_vec(),
        b"ratd" => to_weapons(WeaponStat::Dice),
        b"ratr" => to_weapons(WeaponStat::Range),
        b"rats" => vec![Effect::Bonus(Stat::AttackRate, amount)],
        b"renw" => vec![Effect::Weapons([1, 2].map(|bit| amount as i32 & bit != 0))],
        b"ratc" => add(Stat::UpgradeStat(UpgradeStat::Bounces)),
        b"radl" => add(Stat::UpgradeStat(UpgradeStat::DamageLoss)),
        b"rasd" => add(Stat::UpgradeStat(UpgradeStat::SpillLength)),
        b"rasr" => add(Stat::UpgradeStat(UpgradeStat::SpillWidth)),
        b"rhpo" => vec![Effect::Scale(Stat::MaxLife, amount)],
        b"rhpx" => add(Stat::MaxLife),
        b"rhpr" => add(Stat::LifeRegen),
        b"rman" => vec![Effect::Scale(Stat::MaxMana, amount)],
        b"rmnx" => add(Stat::MaxMana),
        b"rmnr" => add(Stat::ManaRegen),
        b"rmov" => vec![base(Stat::Speed, kind.speed * amount)],
        b"rmvx" => add(Stat::Speed),
        b"rsig" => vec![base(Stat::DaySight, amount), base(Stat::NightSight, amount)],
        b"rauv" => vec![base(Stat::NightSight, (kind.day_sight - kind.night_sight).max(0.0))],
        b"rmim" => vec![Effect::Status(Status::MAGIC_IMMUNE)],
        b"rlum" => add(Stat::UpgradeStat(UpgradeStat::LumberLoad)),
        b"rmin" => add(Stat::UpgradeStat(UpgradeStat::GoldLoad)),
        b"rrai" => add(Stat::UpgradeStat(UpgradeStat::RaisedLife)),
        b"rspi" => add(Stat::UpgradeStat(UpgradeStat::Spikes)),
        b"rspp" => add(Stat::UpgradeStat(UpgradeStat::SpikeShare)),
        b"raud" => add(Stat::UpgradeStat(UpgradeStat::Aura(effect.subject.unwrap_or_default()))),
        _ if [ABILITY_LEVEL, AVAILABILITY].contains(&effect.code) => Vec::new(),
        _ => return None,
    })
}

impl Unit {
    fn gets(&self, upgrade: &UpgradeType) -> bool {
        upgrade.global || self.kind().production.upgrades.contains(&upgrade.id)
    }

    /// Replaces the effects of an upgrade. Only for use inside [`Sim::modify`], or on a new unit.
    fn take_upgrade(&mut self, upgrade: &UpgradeType, level: i32) {
        let level = if self.gets(upgrade) { level } else { 0 };
        let effects = upgrade.effects.iter().filter(|_| level > 0);
        let all: Vec<_> = effects.filter_map(|&it| modifiers(self, it, level)).flatten().collect();
        self.set_effects(Source::Upgrade(upgrade.id), &all);
        for effect in upgrade.effects.iter().filter(|effect| effect.code == ABILITY_LEVEL) {
            let raised = if level > 0 { effect.amount.at(level) as u32 } else { 0 };
            let mut abilities = self.abilities.iter_mut();
            if let Some(ability) = abilities.find(|it| Some(it.kind().id) == effect.subject) {
                ability.follow_upgrade(upgrade.id, raised);
            }
        }
    }
}

impl World {
    /// Gives a unit that is being made the effects of all that its owner has researched.
    pub(crate) fn equip(&self, unit: &mut Unit) {
        for (id, level) in self.player(unit.owner()).research() {
            if let Some(upgrade) = self.data.upgrade_type(id).filter(|it| unit.gets(it)) {
                unit.take_upgrade(&upgrade, level);
            }
        }
    }
}

impl Sim<'_> {
    /// Acts on an upgrade that has a new level.
    pub(crate) fn follow_research(&mut self, player: PlayerId, id: Rawcode) {
        let Some(upgrade) = self.data.upgrade_type(id) else { return };
        let level = self.player(player).researched(id);
        // The type at 1 is withdrawn by the research, and the one at -1 comes in its place.
        for effect in upgrade.effects.iter().filter(|effect| effect.code == AVAILABILITY) {
            let is_available = (effect.amount.at(1) < 0.0) == (level > 0);
            if let Some(kind) = effect.subject {
                self.player_mut(player).set_tech_limit(kind, if is_available { -1 } else { 0 });
            }
        }
        for unit in self.units_of(player).map(|(id, _)| id).collect::<Vec<_>>() {
            // A handler may have given the unit away, or changed the level again.
            if self.unit(unit).is_some_and(|unit| unit.owner() == player && unit.gets(&upgrade)) {
                self.renew_upgrade(unit, &upgrade);
            }
            self.notify_all(unit, Notice::TechChanged);
        }
    }

    /// Brings a unit's upgrades into line with its type and its owner. Those that stay with a unit
    /// are not taken away for its owner's lack of them.
    pub(crate) fn renew_upgrades(&mut self, id: UnitId) {
        let Some(unit) = self.unit(id) else { return };
        let owner = self.player(unit.owner());
        let mut ids: Vec<_> = owner.research().map(|(id, _)| id).chain(unit.upgrades()).collect();
        ids.sort_unstable();
        ids.dedup();
        let is_due =
            |upgrade: &UpgradeType| match (unit.gets(upgrade), owner.researched(upgrade.id)) {
                (true, 0) => !upgrade.stays_with_unit,
                (true, _) => true,
                (false, _) => unit.is_modified_by(Source::Upgrade(upgrade.id)),
            };
        let upgrades = ids.into_iter().filter_map(|id| self.data.upgrade_type(id));
        for upgrade in upgrades.filter(|upgrade| is_due(upgrade)).collect::<Vec<_>>() {
            self.renew_upgrade(id, &upgrade);
        }
    }

    /// Gives a new ability the levels that its unit's upgrades add to it.
    pub(crate) fn raise_by_research(&mut self, caster: Caster) {
        let Some(unit) = self.unit(caster.unit) else { return };
        let raises =
            |it: &UpgradeEffect| it.code == ABILITY_LEVEL && it.subject == Some(caster.ability);
        let research = self.player(unit.owner()).research();
        let upgrades = research.filter_map(|(id, _)| self.data.upgrade_type(id));
        let due = upgrades.filter(|it| it.effects.iter().any(raises) && unit.gets(it));
        for upgrade in due.collect::<Vec<_>>() {
            self.renew_upgrade(caster.unit, &upgrade);
        }
    }

    fn renew_upgrade(&mut self, id: UnitId, upgrade: &UpgradeType) {
        let Some(unit) = self.unit(id) else { return };
        let level = self.player(unit.owner()).researched(upgrade.id);
        let unimplemented =
            upgrade.effects.iter().filter(|&&it| modifiers(unit, it, level).is_none());
        for code in unimplemented.map(|effect| effect.code).collect::<Vec<_>>() {
            self.report(Gap::Ability(code));
        }
        self.modify(id, Keep::Share, |unit| unit.take_upgrade(upgrade, level));
        for effect in upgrade.effects.iter().filter(|effect| effect.code == ABILITY_LEVEL) {
            if let Some(ability) = effect.subject {
                self.notify(Caster { unit: id, ability }, Notice::LevelChanged);
            }
        }
    }

    /// Tells the abilities of a player's units that it has this new building.
    pub(super) fn announce_tech(&mut self, building: UnitId) {
        let Some(owner) = self.unit(building).map(Unit::owner) else { return };
        for unit in self.units_of(owner).map(|(id, _)| id).collect::<Vec<_>>() {
            self.notify_all(unit, Notice::TechChanged);
        }
    }
}
