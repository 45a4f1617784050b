//! Dealing damage, and the event responses of fighting.
//!
//! Inside a damage event the responses read and change the hit itself. A thread that has waited
//! since reads the hit as its event began, and changes nothing.

use natives_macros::natives;
use sim::data::AttackType;
use sim::geometry::Point;
use sim::{DamageType, Hit, Target, Time, UnitEvent, UnitId};

use crate::binding::Constant;
use crate::runtime::cx::Cx;

#[natives]
impl Cx<'_> {
    /// It is true even for a dead target (MirrorImaged).
    #[simulated]
    #[expect(clippy::too_many_arguments, reason = "the signature is the game's")]
    fn UnitDamageTarget(
        &mut self,
        source: UnitId,
        target: Target,
        amount: f32,
        is_attack: bool,
        is_ranged: bool,
        attack_type: Constant,
        damage_type: Constant,
        sound: Constant,
    ) -> bool {
        let hit = hit_of(source, amount, [attack_type, damage_type, sound]);
        self.sim().damage(target, Hit { is_attack, is_ranged, ..hit });
        true
    }

    #[simulated]
    #[expect(clippy::too_many_arguments, reason = "the signature is the game's")]
    fn UnitDamagePoint(
        &mut self,
        source: UnitId,
        delay: Time,
        radius: f32,
        x: f32,
        y: f32,
        amount: f32,
        is_attack: bool,
        is_ranged: bool,
        attack_type: Constant,
        damage_type: Constant,
        sound: Constant,
    ) -> Option<bool> {
        let hit = hit_of(source, amount, [attack_type, damage_type, sound]);
        let (hit, owner) = (Hit { is_attack, is_ranged, ..hit }, self.world.unit(source)?.owner());
        self.world.blast(hit, owner, Point::new(x, y), radius, delay);
        Some(true)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetEventDamage(&mut self) -> Option<f32> {
        Some(self.event_hit()?.amount)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetEventDamageSource(&mut self) -> Option<UnitId> {
        self.event_hit()?.source
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetEventDamageTarget(&mut self) -> Option<UnitId> {
        self.event_hit().and(self.GetTriggerUnit())
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetEventAttackType(&mut self) -> Option<Constant> {
        Some(Constant(self.event_hit()?.attack_type as i32))
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetEventDamageType(&mut self) -> Option<Constant> {
        Some(Constant(self.event_hit()?.damage_type.0))
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetEventWeaponType(&mut self) -> Option<Constant> {
        Some(Constant(self.event_hit()?.sound))
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetEventIsAttack(&mut self) -> Option<bool> {
        Some(self.event_hit()?.is_attack)
    }

    #[simulated]
    fn BlzSetEventDamage(&mut self, amount: f32) {
        self.change_hit(|hit| hit.amount = amount);
    }

    #[simulated]
    fn BlzSetEventAttackType(&mut self, attack_type: Constant) -> bool {
        AttackType::from_index(attack_type.0)
            .is_some_and(|attack_type| self.change_hit(|hit| hit.attack_type = attack_type))
    }

    #[simulated]
    fn BlzSetEventDamageType(&mut self, damage_type: Constant) -> bool {
        self.change_hit(|hit| hit.damage_type = DamageType(damage_type.0))
    }

    #[simulated]
    fn BlzSetEventWeaponType(&mut self, sound: Constant) -> bool {
        self.change_hit(|hit| hit.sound = sound.0)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetAttacker(&self) -> Option<UnitId> {
        let UnitEvent::Attacked { attacker } = self.unit_event()? else { return None };
        Some(attacker)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetEventTargetUnit(&self) -> Option<UnitId> {
        match self.unit_event()? {
            UnitEvent::Acquired { target } | UnitEvent::TargetInRange { target } => Some(target),
            _ => None,
        }
    }

    fn event_hit(&mut self) -> Option<Hit> {
        let (UnitEvent::Damaging(hit) | UnitEvent::Damaged(hit)) = self.unit_event()? else {
            return None;
        };
        Some(self.world.hit_in_progress().map_or(hit, |current| *current))
    }

    /// Returns whether there was a hit to change.
    fn change_hit(&mut self, change: impl FnOnce(&mut Hit)) -> bool {
        self.event_hit().and(self.world.hit_in_progress()).map(change).is_some()
    }
}

fn hit_of(source: UnitId, amount: f32, [attack_type, damage_type, sound]: [Constant; 3]) -> Hit {
    Hit {
        attack_type: AttackType::from_index(attack_type.0).unwrap_or_default(),
        sound: sound.0,
        is_scripted: true,
        ..Hit::spell(source, amount, DamageType(damage_type.0))
    }
}
