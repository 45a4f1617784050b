//! Where passive abilities take part in a fight.
//!
//! A [`Passive`] is a table of hooks, listed in the order that an attack meets them. The attacker's
//! are picked as the attack leaves and ride with it, so a missile still poisons after its archer
//! has died. An aura's passive serves whoever bears its buff. A unit with none pays for one look at
//! its lists.

use formats::Rawcode;

use super::Missile;
use crate::data::{AbilityLevel, Spread};
use crate::geometry::Point;
use crate::spell::ability::State;
use crate::{
    Ability, Behaviour, Cast, Caster, Hit, Sim, Status, Support, Target, Unit, UnitId, World,
};

/// What each failure adds to a chance of 0, 5, 10 ... 100 percent, in ten-thousandths (projectx).
const CHANCE_STEPS: [u16; 21] = [
    0, 38, 147, 320, 547, 819, 1126, 1461, 1815, 2184, 2562, 2953, 3333, 3781, 4203, 4607, 5000,
    5799, 6666, 7706, 10000,
];

type Hook<With, Gives = ()> = Option<fn(&mut Sim<'_>, Cast, &AbilityLevel, With) -> Gives>;

/// What an ability does in a fight. Each hook's [`Cast`] has the unit or the place that is hit as
/// its target.
#[derive(Debug)]
pub(crate) struct Passive {
    /// Acts as its unit's swing starts.
    pub(crate) wind_up: Hook<()>,
    /// Changes an attack as it leaves its weapon, and says whether to ride with it.
    pub(crate) arm: fn(&mut Sim<'_>, Cast, &AbilityLevel, &mut AttackRoll) -> bool,
    /// Its unit's chance to evade an attack. Only the best counts (projectx).
    pub(crate) evasion: fn(&AbilityLevel) -> f32,
    /// Gives what to add to the attack that is about to hurt its target.
    pub(crate) boost: Hook<Hit, f32>,
    /// Gives what is left of a hit on its unit, before armour.
    pub(crate) guard: Hook<Hit, f32>,
    /// Answers a melee attack that its unit has taken. The amount is that before any reduction.
    pub(crate) answer: Hook<Hit>,
    /// Acts on each unit that the attack has hurt.
    pub(crate) on_damage: Hook<DamageDealt>,
    /// Acts once where the attack has landed.
    pub(crate) burst: Hook<(Hit, Point)>,
    /// Whether it gets [`Notice::Alerted`](crate::Notice::Stirred).
    pub(crate) watches: bool,
    /// How far it watches.
    pub(crate) reach: fn(&AbilityLevel) -> f32,
    /// Whether it serves whoever bears the ability's buff, and not the unit that has the ability.
    pub(crate) is_lent: bool,
    /// Whether it is an orb's. An attack carries only one: that of the item in the first slot, or
    /// else the unit's newest.
    pub(crate) is_orb: bool,
    /// Whether it takes part in an illusion's attacks.
    pub(crate) arms_illusions: bool,
}

impl Passive {
    /// One that does nothing, to be filled in with `..`.
    pub(crate) const PLAIN: Passive = Passive {
        wind_up: None,
        arm: |_, _, _, _| true,
        evasion: |_| 0.0,
        boost: None,
        guard: None,
        answer: None,
        on_damage: None,
        burst: None,
        watches: false,
        reach: |numbers| numbers.area,
        is_lent: false,
        is_orb: false,
        arms_illusions: false,
    };

    fn acts_on_landing(&self) -> bool {
        self.boost.is_some() || self.on_damage.is_some() || self.burst.is_some()
    }
}

/// An attack as it leaves its weapon.
pub(crate) struct AttackRoll {
    /// The hit as it was rolled.
    pub(crate) hit: Hit,
    /// How much of that is the weapon's bonus damage.
    pub(crate) bonus_damage: f32,
    /// What a critical attack adds.
    pub(crate) extra: f32,
    /// Whether it cannot miss.
    pub(crate) is_sure: bool,
    pub(crate) spread: Spread,
    /// Others at whom a plain copy of it flies.
    pub(crate) volley: Vec<UnitId>,
}

/// What an attack has done to one unit.
#[derive(Clone, Copy)]
pub(crate) struct DamageDealt {
    pub(crate) victim: UnitId,
    pub(crate) hit: Hit,
    /// The life that it took.
    pub(crate) dealt: f32,
    /// Whether the attack was aimed at this unit.
    pub(crate) is_aimed: bool,
}

impl Behaviour {
    /// A behaviour that is only a passive.
    pub(crate) const fn passive(
        code: &[u8; 4],
        support: Support,
        passive: &'static Passive,
    ) -> Behaviour {
        Behaviour { passive: Some(passive), ..Behaviour::new(code, support) }
    }

    fn lends_passive(&self) -> bool {
        self.passive.is_some_and(|passive| passive.is_lent || self.aura.is_some())
    }
}

impl World {
    /// Whether a passive works. Unlike a spell, one that its owner may not use still does.
    pub(crate) fn is_in_force(&self, unit: &Unit, ability: &Ability) -> bool {
        ability.disabled <= 0 && self.meets(unit.owner(), &ability.kind().requirements)
    }

    /// The passives that serve a unit, its own first.
    fn passives(&self, id: UnitId, target: Target) -> Vec<Cast> {
        let Some(unit) = self.unit(id) else { return Vec::new() };
        let mut found = Vec::new();
        for ability in unit.abilities.in_a_fight() {
            let behaviour = ability.kind().behaviour;
            if behaviour.passive.is_some()
                && !behaviour.lends_passive()
                && self.is_in_force(unit, ability)
            {
                let caster = Caster { unit: id, ability: ability.kind().id };
                found.push(Cast::unordered(caster, ability.level(), target));
            }
        }
        let lent = unit.buffs().iter().filter_map(|buff| buff.origin).filter(|cast| {
            let kind = self.data.ability_type(cast.caster.ability);
            kind.is_some_and(|it| it.behaviour.lends_passive())
        });
        found.extend(lent.map(|cast| Cast { target, ..cast }));
        found
    }

    fn foremost_orb(&self, id: UnitId) -> Option<Rawcode> {
        let unit = self.unit(id)?;
        let is_orb = |it: &&Ability| {
            it.kind().behaviour.passive.is_some_and(|passive| passive.is_orb)
                && self.is_in_force(unit, it)
        };
        let slot = |&orb: &Rawcode| {
            let mut items = unit.items();
            items
                .find(|&(_, item)| self.lent_abilities(item).any(|it| it.ability == orb))
                .map_or(usize::MAX, |(slot, _)| slot)
        };
        unit.abilities().iter().rev().filter(is_orb).map(|it| it.kind().id).min_by_key(slot)
    }

    /// Rolls an ability's chance as the game does: it starts low and grows with each failure, so
    /// streaks are rare (projectx).
    pub(crate) fn rolls_chance(&mut self, caster: Caster, percent: f32) -> bool {
        let Some(ability) = self.ability(caster) else { return false };
        let mut failures = if let State::Failures(count) = ability.state { count } else { 0 };
        let succeeds = self.rolls_after(&mut failures, percent);
        if let Some(ability) = self.ability_mut(caster).filter(|_| succeeds || failures > 0) {
            ability.state = State::Failures(failures);
        }
        succeeds
    }

    /// The same for an ability that keeps its own count of `failures`.
    pub(crate) fn rolls_after(&mut self, failures: &mut u32, percent: f32) -> bool {
        let step = CHANCE_STEPS[((percent / 5.0 + 0.5) as usize).min(CHANCE_STEPS.len() - 1)];
        if step == 0 {
            return false;
        }
        let draw = self.random.attacks.below(10_000);
        let tries = failures.saturating_add(1);
        let succeeds = draw < tries.saturating_mul(step.into());
        *failures = if succeeds { 0 } else { tries };
        succeeds
    }
}

impl Sim<'_> {
    fn with_passive<T>(
        &mut self,
        cast: Cast,
        run: impl FnOnce(&mut Self, &Passive, &AbilityLevel) -> Option<T>,
    ) -> Option<T> {
        let kind = self.kind_of(cast.caster)?;
        run(self, kind.behaviour.passive?, kind.level(cast.level))
    }

    fn call<With, Gives>(
        &mut self,
        cast: Cast,
        hook: fn(&Passive) -> Hook<With, Gives>,
        with: With,
    ) -> Option<Gives> {
        self.with_passive(cast, |sim, it, numbers| Some(hook(it)?(sim, cast, numbers, with)))
    }

    pub(super) fn wind_up_passives(&mut self, id: UnitId, target: Target) {
        for cast in self.passives(id, target) {
            self.call(cast, |it| it.wind_up, ());
        }
    }

    /// Lets an attacker's passives change its attack, and gives those that ride with it.
    pub(super) fn roll_attack(
        &mut self,
        id: UnitId,
        target: Target,
        attack: &mut AttackRoll,
    ) -> Vec<Cast> {
        let is_illusion = self.unit(id).is_some_and(|unit| unit.has(Status::ILLUSION));
        let mut attack_effects = self.passives(id, target);
        let orb = if attack_effects.is_empty() { None } else { self.foremost_orb(id) };
        attack_effects.retain(|&cast| {
            let rides = self.with_passive(cast, |sim, passive, numbers| {
                let counts = (!passive.is_orb || orb == Some(cast.caster.ability))
                    && (!is_illusion || passive.arms_illusions);
                Some(
                    counts
                        && (passive.arm)(sim, cast, numbers, attack)
                        && passive.acts_on_landing(),
                )
            });
            rides == Some(true)
        });
        attack_effects
    }

    pub(super) fn evades(&mut self, target: Target) -> bool {
        let Target::Unit(id) = target else { return false };
        let chances = self.passives(id, target).into_iter().filter_map(|cast| {
            self.with_passive(cast, |_, passive, numbers| Some((passive.evasion)(numbers)))
        });
        let best = chances.fold(0.0, f32::max);
        best > 0.0 && self.random.attacks.fraction() < best
    }

    /// Deals a share of an attack to one of its victims, with all that rides on it.
    pub(super) fn hurt(&mut self, missile: &Missile, target: Target, share: f32) {
        let mut hit = Hit { amount: missile.hit.amount * share, ..missile.hit };
        let Target::Unit(victim) = target else { return self.damage(target, hit) };
        // A unit that has left the map since the shot escapes it.
        if !self.living(victim).is_some_and(Unit::is_on_map) {
            return;
        }
        let is_aimed = target == missile.target;
        let attack_effects = missile.attack_effects.iter().map(|&cast| Cast { target, ..cast });
        for cast in attack_effects.clone().filter(|_| is_aimed) {
            hit.amount += self.call(cast, |it| it.boost, hit).unwrap_or(0.0);
        }
        let Some(dealt) = self.damage_unit(victim, hit) else { return };
        for cast in attack_effects {
            self.call(cast, |it| it.on_damage, DamageDealt { victim, hit, dealt, is_aimed });
        }
    }

    pub(super) fn burst(&mut self, missile: &Missile) {
        for &cast in &missile.attack_effects {
            self.call(cast, |it| it.burst, (missile.hit, missile.at));
        }
    }

    /// What a unit's passives leave of a hit.
    pub(super) fn guard(&mut self, id: UnitId, mut hit: Hit) -> Hit {
        for cast in self.passives(id, Target::Unit(id)) {
            hit.amount = self.call(cast, |it| it.guard, hit).unwrap_or(hit.amount);
        }
        hit
    }

    /// The passives that will answer a hit. They are listed before it can kill, and take the buffs.
    pub(super) fn retaliators(&self, id: UnitId, hit: Hit) -> Vec<Cast> {
        let is_melee = hit.is_attack && !hit.is_ranged;
        if is_melee { self.passives(id, Target::Unit(id)) } else { Vec::new() }
    }

    pub(super) fn retaliate(&mut self, retaliators: Vec<Cast>, hit: Hit) {
        for cast in retaliators {
            self.call(cast, |it| it.answer, hit);
        }
    }
}
