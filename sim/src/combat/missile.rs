//! A blow on its way: at once, or as a missile.
//!
//! A missile is not stepped. It is booked for the moment at which it gets to where its target was;
//! if the target has moved on by then, it is booked again for the rest. So a shot at a standing
//! target costs one wake-up.

use serde::{Deserialize, Serialize};

use super::roll;
use crate::activity::STEP;
use crate::data::{Delivery, Spread};
use crate::geometry::Point;
use crate::schedule::Wake;
use crate::{
    DamageType, Hit, Id, PlayerId, Sim, Stat, Status, Target, Time, Unit, UnitId, WeaponSlot,
    WeaponStat, World,
};

/// A shot over less than this takes no time (MirrorImaged).
const POINT_BLANK: f32 = 90.0;
/// A delayed blast is never in the instant of its cause, so a chain of them lets time pass.
const LEAST_DELAY: Time = Time::from_millis(1);

/// A blow that has left its weapon. It carries all that it needs, since it may outlive its source.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub(super) hit: Hit,
    pub(super) owner: PlayerId,
    pub(super) delivery: Delivery,
    pub(super) spread: Spread,
    pub(super) target: Target,
    /// Where it set out.
    pub(super) from: Point,
    /// Where it is when it next wakes.
    pub(super) at: Point,
    speed: f32,
    /// The targets that a bounce has had.
    #[serde(default)]
    pub(super) struck: Vec<UnitId>,
}

impl Missile {
    /// A missile with no speed gets there at once.
    fn flight(&self, distance: f32) -> Time {
        if self.speed > 0.0 { Time::from_secs(distance / self.speed) } else { Time::ZERO }
    }
}

impl World {
    /// Deals `hit` to every unit within `radius` of a point, its source too, after a while.
    pub fn blast(&mut self, hit: Hit, owner: PlayerId, at: Point, radius: f32, after: Time) {
        let rings = [(radius, 1.0), (0.0, 0.0), (0.0, 0.0)];
        let missile = Missile {
            hit,
            owner,
            delivery: Delivery::Artillery,
            spread: Spread { rings, ..Spread::default() },
            target: Target::Point(at),
            from: at,
            at,
            speed: 0.0,
            struck: Vec::new(),
        };
        self.book(missile, after.max(LEAST_DELAY));
    }

    fn book(&mut self, missile: Missile, after: Time) {
        let id = self.battle.missiles.insert(missile);
        self.schedule.push(self.now + after, Wake::Missile(id));
    }

    /// Sends a missile on from where it is to `to`.
    pub(super) fn fly_on(&mut self, missile: Missile, to: Point) {
        let flight = missile.flight(missile.at.distance(to));
        self.book(Missile { at: to, ..missile }, flight);
    }

    /// An illusion's blows do nothing.
    fn roll_damage(&mut self, id: UnitId, slot: WeaponSlot) -> Option<f32> {
        let unit = self.unit(id)?;
        let [base, dice, sides] = [WeaponStat::Damage, WeaponStat::Dice, WeaponStat::Sides]
            .map(|number| unit.stat(Stat::Weapon(slot, number)));
        let handicap = self.player(unit.owner()).handicap.damage;
        let factor = if unit.has(Status::ILLUSION) { 0.0 } else { handicap };
        Some(((base + roll(&mut self.random, dice as u32, sides as u32)) * factor).max(0.0))
    }

    fn is_uphill(&self, shooter: &Unit, target: Target) -> bool {
        let level = |unit: &Unit| self.data.terrain.cliff_level(unit.position());
        let Target::Unit(target) = target else { return false };
        self.unit(target).is_some_and(|target| {
            !shooter.is_flying() && !target.is_flying() && level(target) > level(shooter)
        })
    }
}

impl Sim<'_> {
    /// The blow of a swing falls, or its missile leaves.
    pub(super) fn strike(&mut self, id: UnitId, slot: WeaponSlot, target: Target) -> Option<()> {
        let amount = self.roll_damage(id, slot)?;
        let (unit, at) = (self.unit(id)?, self.target_position(target)?);
        let (weapon, from) = (unit.weapon(slot), unit.position());
        let delivery = weapon.delivery;
        let flies = !matches!(delivery, Delivery::Melee | Delivery::Instant);
        let mut missile = Missile {
            hit: Hit {
                source: Some(id),
                amount,
                attack_type: weapon.attack_type,
                damage_type: DamageType::NORMAL,
                sound: weapon.sound,
                is_attack: true,
                is_ranged: weapon.ranged,
            },
            owner: unit.owner(),
            delivery,
            spread: weapon.spread,
            target,
            from,
            at,
            speed: weapon.missile_speed,
            struck: Vec::new(),
        };
        let distance = from.distance(at);
        let flight = missile.flight(distance - weapon.launch_offset);
        let may_miss = weapon.ranged && !delivery.is_artillery() && self.is_uphill(unit, target);
        if may_miss && self.random.fraction() < self.data.rules.combat.uphill_miss {
            // A miss is no hit at all, except that a splash still does part of its harm.
            (delivery == Delivery::Splash).then_some(())?;
            missile.hit.amount *= 1.0 - self.data.rules.combat.miss_reduction;
        }
        if flies && distance >= POINT_BLANK {
            self.book(missile, flight);
        } else {
            self.impact(missile);
        }
        Some(())
    }

    /// A missile has got to where it was aimed.
    pub(crate) fn arrive(&mut self, id: Id<Missile>) {
        let Some(mut missile) = self.battle.missiles.remove(id) else { return };
        if let Target::Unit(target) = missile.target
            && !missile.delivery.is_artillery()
            && let Some(place) = self.living(target).filter(|it| it.is_on_map()).map(Unit::position)
        {
            if missile.flight(missile.at.distance(place)) > STEP {
                return self.fly_on(missile, place);
            }
            missile.at = place;
        }
        self.impact(missile);
    }
}
