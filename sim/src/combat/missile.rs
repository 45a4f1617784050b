//! An attack on its way: at once, or as a missile.
//!
//! A missile is not stepped with the units. One aimed at a place is booked once, for its landing.
//! One that follows a unit flies in a few straight legs, and takes new aim before each.

use serde::{Deserialize, Serialize};

use super::{AttackRoll, roll};
use crate::data::{Delivery, Spread};
use crate::geometry::Point;
use crate::world::schedule::Wake;
use crate::{
    Cast, DamageType, Hit, Id, PlayerId, Sim, Stat, Target, Time, Unit, UnitId, WeaponSlot,
    WeaponStat, World,
};

/// The longest that a missile flies without taking new aim.
const LEG: Time = Time::from_millis(120);
/// At the end of its last leg, it hits a target that has moved no further than it flies in this.
const TOUCH: Time = Time::from_millis(5);
/// A flight of less than this takes no time (MirrorImaged).
const POINT_BLANK: f32 = 90.0;
/// A delayed blast is never in the instant of its cause, so a chain of them lets time pass.
const LEAST_DELAY: Time = Time::from_millis(1);

/// An attack that has left its weapon. It carries all that it needs, since it may outlive its
/// source.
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
    /// Where its target was last seen.
    aim: Point,
    speed: f32,
    /// The targets that a bounce has had.
    #[serde(default)]
    pub(super) struck: Vec<UnitId>,
    /// The passives that act where it lands.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) attack_effects: Vec<Cast>,
    /// Whether it can no longer miss.
    #[serde(default)]
    pub(super) is_sure: bool,
}

impl Missile {
    /// The unit that it follows.
    fn quarry(&self) -> Option<UnitId> {
        let Target::Unit(id) = self.target else { return None };
        (!self.delivery.is_artillery()).then_some(id)
    }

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
            aim: at,
            speed: 0.0,
            struck: Vec::new(),
            attack_effects: Vec::new(),
            is_sure: true,
        };
        self.book(missile, after.max(LEAST_DELAY));
    }

    fn book(&mut self, missile: Missile, after: Time) {
        let id = self.combat.missiles.insert(missile);
        self.schedule.push(self.now + after, Wake::Missile(id));
    }

    /// Sends a missile on its next leg toward `aim`.
    pub(super) fn fly_on(&mut self, missile: Missile, aim: Point) {
        self.fly_ahead(missile, aim, Point::ZERO);
    }

    /// The same, but a leg that is not the last heads for `lead` beyond `aim`.
    fn fly_ahead(&mut self, missile: Missile, aim: Point, lead: Point) {
        let flight = missile.flight(missile.at.distance(aim));
        if flight > LEG && missile.quarry().is_some() {
            // However slow it is, it must get somewhere.
            let stride = (missile.speed * LEG.as_secs()).max(1.0);
            let (at, leg) = (missile.at.toward(aim + lead, stride), missile.flight(stride));
            self.book(Missile { at, aim, ..missile }, leg);
        } else {
            self.book(Missile { at: aim, aim, ..missile }, flight);
        }
    }

    fn roll_damage(&mut self, id: UnitId, slot: WeaponSlot) -> Option<f32> {
        let unit = self.unit(id)?;
        let [base, dice, sides] = [WeaponStat::Damage, WeaponStat::Dice, WeaponStat::Sides]
            .map(|number| unit.stat(Stat::Weapon(slot, number)));
        let handicap = self.player(unit.owner()).handicap.damage;
        let factor = handicap * unit.stat(Stat::DamageDealt);
        Some(((base + roll(&mut self.random.attacks, dice as u32, sides as u32)) * factor).max(0.0))
    }

    /// A miss is no hit at all, except that a splash still does part of its harm. Says if it does.
    pub(super) fn grazes(&self, missile: &mut Missile) -> bool {
        missile.hit.amount *= 1.0 - self.data.rules.combat.miss_reduction;
        missile.attack_effects.clear();
        missile.is_sure = true;
        missile.delivery == Delivery::Splash
    }

    fn is_uphill(&self, shooter: &Unit, target: Target) -> bool {
        let level = |unit: &Unit| self.cliff_level(unit.position());
        let Target::Unit(target) = target else { return false };
        self.unit(target).is_some_and(|target| {
            !shooter.is_flying() && !target.is_flying() && level(target) > level(shooter)
        })
    }
}

impl Sim<'_> {
    /// The attack of a swing falls, or its missile leaves.
    pub(super) fn strike(&mut self, id: UnitId, slot: WeaponSlot, target: Target) -> Option<()> {
        let amount = self.roll_damage(id, slot)?;
        let (unit, aim) = (self.unit(id)?, self.target_position(target)?);
        let (weapon, from, owner) = (unit.weapon(slot), unit.position(), unit.owner());
        let (delivery, speed) = (weapon.delivery, weapon.missile_speed);
        let at = from.toward(aim, weapon.launch_offset);
        let flies = !matches!(delivery, Delivery::Melee | Delivery::Instant);
        let is_uphill = weapon.ranged && self.is_uphill(unit, target);
        let damage = Stat::Weapon(slot, WeaponStat::Damage);
        let mut attack = AttackRoll {
            hit: Hit {
                is_scripted: false,
                source: Some(id),
                amount,
                attack_type: weapon.attack_type,
                damage_type: DamageType::NORMAL,
                sound: weapon.sound,
                is_attack: true,
                is_ranged: weapon.ranged,
            },
            bonus_damage: unit.stat(damage) - unit.base_stat(damage),
            extra: 0.0,
            is_sure: delivery.is_artillery(),
            spread: unit.spread(slot),
            volley: Vec::new(),
        };
        let attack_effects = self.roll_attack(id, target, &mut attack);
        // Only now, since the buff that hid the attacker may add to the attack.
        self.break_stealth(id);
        let AttackRoll { hit, extra, is_sure, spread, volley, .. } = attack;
        let (hit, struck) = (Hit { amount: hit.amount + extra, ..hit }, Vec::new());
        let mut missile = Missile {
            hit,
            owner,
            delivery,
            spread,
            target,
            from,
            at,
            aim,
            speed,
            struck,
            attack_effects,
            is_sure,
        };
        let uphill_miss = is_uphill.then_some(self.data.rules.combat.uphill_miss);
        let own_miss = self.unit(id).map(|unit| unit.stat(Stat::MissChance)).filter(|&it| it > 0.0);
        if !is_sure
            && uphill_miss.into_iter().chain(own_miss).any(|it| self.random.attacks.fraction() < it)
        {
            self.grazes(&mut missile).then_some(())?;
        }
        let copies = volley.into_iter().map(Target::Unit).filter_map(|target| {
            let aim = self.target_position(target)?;
            Some(Missile { target, aim, attack_effects: Vec::new(), ..missile.clone() })
        });
        let copies: Vec<_> = copies.collect();
        for missile in [missile].into_iter().chain(copies) {
            self.loose(missile, flies);
        }
        Some(())
    }

    fn loose(&mut self, missile: Missile, flies: bool) {
        let aim = missile.aim;
        if flies && missile.at.distance(aim) >= POINT_BLANK {
            self.fly_on(missile, aim);
        } else {
            self.impact(Missile { at: aim, ..missile });
        }
    }

    /// A missile has got to the end of a leg.
    pub(crate) fn arrive(&mut self, id: Id<Missile>) {
        let Some(missile) = self.combat.missiles.remove(id) else { return };
        let quarry = missile.quarry().and_then(|id| self.living(id)).filter(|it| it.is_on_map());
        let aim = quarry.map_or(missile.aim, Unit::position);
        if missile.at == missile.aim && missile.flight(missile.at.distance(aim)) <= TOUCH {
            self.impact(Missile { at: aim, ..missile });
        } else {
            // The game's missile turns all the time, so a leg heads for where a walker will be
            // half way through it.
            let moved = aim - missile.aim;
            let walks = aim.is_within(missile.speed * LEG.as_secs(), missile.aim);
            self.fly_ahead(missile, aim, if walks { moved * 0.5 } else { Point::ZERO });
        }
    }
}
