//! One hit, from its raw amount to the life that it takes.
//!
//! The order is the game's (MirrorImaged): the damaging event, the reductions, the damaged event,
//! the loss of life, and the death. Handlers may change the hit and deal others, so hits in
//! progress are kept on a stack, whose top is the one that the running handler was told of.

use serde::{Deserialize, Serialize};

use crate::data::{AttackType, DefenseType};
use crate::{
    DestructableId, Effect, Sim, Source, Stat, Status, Target, Unit, UnitEvent, UnitId, World,
};

/// Armour below this adds no more damage.
const LEAST_ARMOR: f32 = -20.0;

/// What a hit is made of, numbered as common.j's `damagetype`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DamageType(pub i32);

impl DamageType {
    /// That of the empty hit with which some spells begin or end.
    pub const UNKNOWN: DamageType = DamageType(0);
    /// A weapon's, and the only one that armour reduces.
    pub const NORMAL: DamageType = DamageType(4);
    /// A cleave's: physical, but armour does not reduce it.
    pub const ENHANCED: DamageType = DamageType(5);
    /// Immolation's.
    pub const FIRE: DamageType = DamageType(8);
    /// Frost's.
    pub const COLD: DamageType = DamageType(9);
    /// Lightning's.
    pub const LIGHTNING: DamageType = DamageType(10);
    /// A clap's, a stomp's and a wave's.
    pub const SONIC: DamageType = DamageType(15);
    /// Acid's, which is physical.
    pub const ACID: DamageType = DamageType(16);
    /// An Inferno's.
    pub const FORCE: DamageType = DamageType(17);
    /// Death Coil's.
    pub const DEATH: DamageType = DamageType(18);
    /// Entangling Roots'.
    pub const PLANT: DamageType = DamageType(20);
    /// Shadow Strike's.
    pub const SHADOW_STRIKE: DamageType = DamageType(25);
    /// A poisoned weapon's.
    pub const SLOW_POISON: DamageType = DamageType(23);
    /// A Disease Cloud's, which provokes nobody.
    pub const DISEASE: DamageType = DamageType(12);
    /// A spell's, when it is of no element.
    pub const MAGIC: DamageType = DamageType(14);
    /// Neither physical nor magical.
    pub const UNIVERSAL: DamageType = DamageType(26);
    /// What thorns and barricades deal back.
    pub const DEFENSIVE: DamageType = DamageType(21);

    /// Normal, enhanced, poison, disease, acid, demolition and slow poison.
    fn is_physical(self) -> bool {
        matches!(self.0, 4 | 5 | 11 | 12 | 16 | 22 | 23)
    }

    fn is_magical(self) -> bool {
        (8..DamageType::UNIVERSAL.0).contains(&self.0) && !self.is_physical()
    }
}

/// Damage on its way to one target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hit {
    /// Who deals it, and is the killer if it kills. It may be dead or gone.
    pub source: Option<UnitId>,
    /// How much. Less than nothing heals.
    pub amount: f32,
    /// Its row of the damage table.
    pub attack_type: AttackType,
    /// What it is made of.
    pub damage_type: DamageType,
    /// Its sound, as a `weapontype`.
    pub sound: i32,
    /// Whether it counts as a weapon's attack.
    pub is_attack: bool,
    /// Whether it counts as dealt from afar.
    pub is_ranged: bool,
    /// Whether a script deals it, so that no [`Strength`](crate::Strength) changes it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_scripted: bool,
}

impl Hit {
    /// The damage of a spell.
    pub fn spell(source: UnitId, amount: f32, damage_type: DamageType) -> Hit {
        Hit { source: Some(source), amount, damage_type, ..Hit::default() }
    }
}

impl Unit {
    /// Its column of the damage table.
    pub fn defense_type(&self) -> DefenseType {
        let set = self.effects().rev().find_map(|effect| match effect {
            Effect::Defense(defense) => Some(defense),
            _ => None,
        });
        set.unwrap_or(self.kind().defense_type)
    }
}

impl World {
    /// The innermost hit whose events are running, for their handlers to read and change.
    pub fn hit_in_progress(&mut self) -> Option<&mut Hit> {
        self.combat.hits.last_mut()
    }

    /// Whether such a hit passes through a unit that is immune to spells, or ethereal.
    pub(crate) fn is_immune(&self, unit: &Unit, attack: AttackType, damage: DamageType) -> bool {
        let rules = &self.data.rules.combat;
        let is_magic_attack = attack == AttackType::Magic;
        (unit.has(Status::MAGIC_IMMUNE)
            && (damage.is_magical() || is_magic_attack && rules.immunes_resist_attacks))
            || (unit.has(Status::ETHEREAL)
                && (rules.ethereal_factor(attack) == 0.0
                    || damage.is_physical() && !is_magic_attack))
    }

    /// What is left of a hit after the unit's defences; `None` if it passes through.
    fn reduce(&self, unit: &Unit, hit: Hit) -> Option<f32> {
        if unit.is_invulnerable() {
            return Some(0.0);
        }
        if self.is_immune(unit, hit.attack_type, hit.damage_type) {
            return None;
        }
        let rules = &self.data.rules.combat;
        let mut amount = hit.amount * rules.factor(hit.attack_type, unit.defense_type());
        if unit.has(Status::ETHEREAL) {
            let source = hit.source.and_then(|source| self.unit(source));
            let from_ally = source.is_some_and(|it| self.is_ally(it.owner(), unit.owner()));
            if rules.ethereal_bonus_for_allies || !from_ally {
                amount *= rules.ethereal_factor(hit.attack_type);
            }
        }
        amount *= unit.stat(Stat::DamageTaken);
        if hit.damage_type == DamageType::NORMAL {
            amount *= armor_factor(unit.stat(Stat::Armor), rules.armor);
        }
        Some(if amount.is_nan() { 0.0 } else { amount.clamp(f32::MIN, f32::MAX) })
    }
}

/// Armour below zero counts in whole points (MirrorImaged).
fn armor_factor(armor: f32, per_point: f32) -> f32 {
    if armor >= 0.0 {
        1.0 / (1.0 + per_point * armor)
    } else {
        2.0 - libm::powf(1.0 - per_point, -armor.max(LEAST_ARMOR).trunc())
    }
}

impl Sim<'_> {
    /// Deals a hit to a living unit or a standing destructable, with all its events.
    pub fn damage(&mut self, target: Target, hit: Hit) {
        match target {
            Target::Unit(id) => _ = self.damage_unit(id, hit),
            Target::Destructable(id) => self.damage_destructable(id, hit),
            Target::Item(id) => self.damage_item(id, hit.amount),
            _ => {}
        }
    }

    /// Gives the damage that was dealt, unless the hit passed through or found an invulnerable unit.
    pub(super) fn damage_unit(&mut self, id: UnitId, hit: Hit) -> Option<f32> {
        self.living(id)?;
        let raw = self.offer(id, hit, UnitEvent::Damaging);
        // A handler that takes a hit down to nothing or less silences the second event (jassdoc).
        let is_blocked = raw.amount <= 0.0 && raw.amount != hit.amount;
        let guarded = self.guard(id, raw);
        let amount = self.reduce(self.living(id)?, guarded)?;
        let amount = if raw.damage_type.is_magical() { self.absorb(id, amount) } else { amount };
        let hit = Hit { amount: self.with_strength(id, Hit { amount, ..raw }), ..raw };
        let hit = if is_blocked { hit } else { self.offer(id, hit, UnitEvent::Damaged) };
        let is_exposed = !self.living(id)?.is_invulnerable();
        let retaliators = self.retaliators(id, raw);
        self.report_fighting_abilities(id);
        if hit.amount > 0.0 {
            self.end_buffs_on_damage(id);
        }
        if hit.amount != 0.0 {
            self.take_life(id, hit.amount, hit.source);
        }
        // Scripts heal, and probe for armour, with hits of nothing or less.
        if hit.amount > 0.0 && hit.damage_type != DamageType::DISEASE || hit.is_attack {
            self.respond_to_hit(id, hit);
        }
        self.react(id, |it| it.was_hit, raw);
        is_exposed.then(|| {
            self.retaliate(retaliators, raw);
            hit.amount
        })
    }

    /// What a unit's [`Effect::Shell`] leaves of some magic damage.
    fn absorb(&mut self, id: UnitId, amount: f32) -> f32 {
        let shell = self.unit(id).filter(|_| amount > 0.0).and_then(|unit| {
            unit.buffs().iter().find_map(|buff| {
                match unit.effects_of(Source::Buff(buff.id)).next()? {
                    Effect::Shell(strength) => Some((buff.id, strength)),
                    _ => None,
                }
            })
        });
        let Some((buff, strength)) = shell else { return amount };
        if strength > amount {
            self.set_effects(id, Source::Buff(buff), &[Effect::Shell(strength - amount)]);
        } else {
            self.remove_buff(id, buff);
        }
        (amount - strength).max(0.0)
    }

    /// Fires one of a hit's events, and returns the hit as its handlers left it.
    fn offer(&mut self, id: UnitId, hit: Hit, event: fn(Hit) -> UnitEvent) -> Hit {
        self.combat.hits.push(hit);
        self.fire_unit(id, event(hit));
        self.combat.hits.pop().unwrap_or(hit)
    }

    /// A destructable has no armour and no damage events.
    fn damage_destructable(&mut self, id: DestructableId, hit: Hit) {
        let amount = hit.amount * self.strength_behind(hit).map_or(1.0, |it| it.dealt);
        if let Some(thing) = self.destructable(id).filter(|it| it.is_alive() && !it.invulnerable) {
            self.set_destructable_life(id, thing.life() - amount);
        }
    }
}
