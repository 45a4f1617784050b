//! What a caster knows of the fight around it. Those near it are looked up once, and only if a rule
//! that is ready asks.

use std::cell::OnceCell;

use super::NOTICE_RANGE;
use super::rules::When;
use crate::data::Data;
use crate::data::{AbilityLevel, Classes};
use crate::{Ability, Stat, Status, Target, Unit, UnitId, Vital, World};

/// In the spells whose tactic waits for [`When::Harmful`].
const DAMAGE: Data = Data::A;

/// Of each side only so many count, the nearest, since each may be weighed against each.
const MOST_NOTICED: usize = 48;
/// So many enemies that can fight make a battle.
const BATTLE: usize = 3;
/// The share of its mana below which a unit is short of it.
const LOW_MANA: f32 = 0.3;

pub(super) type Other<'a> = (UnitId, &'a Unit);

pub(super) struct Scene<'a> {
    pub(super) world: &'a World,
    pub(super) id: UnitId,
    pub(super) unit: &'a Unit,
    company: OnceCell<Neighbours<'a>>,
}

/// Those around a caster, the nearest first.
struct Neighbours<'a> {
    /// The caster too.
    friends: Vec<Other<'a>>,
    /// Those that it sees, but for sleepers and for creeps that have been left in peace.
    foes: Vec<Other<'a>>,
    is_friend_hit: bool,
}

impl Unit {
    /// Whether it is one that is worth a spell: no building and no ward.
    pub(super) fn is_creature(&self) -> bool {
        !self.is_structure() && !self.classes.contains(Classes::WARD)
    }

    pub(super) fn bears_arms(&self) -> bool {
        self.abilities.attack().is_some() && !self.has(Status::UNFINISHED)
    }
}

impl<'a> Scene<'a> {
    pub(super) fn new(world: &'a World, id: UnitId, unit: &'a Unit) -> Scene<'a> {
        Scene { world, id, unit, company: OnceCell::new() }
    }

    fn company(&self) -> &Neighbours<'a> {
        self.company.get_or_init(|| {
            let (world, at, owner) = (self.world, self.unit.position(), self.unit.owner());
            let (mut friends, mut foes): (Vec<_>, Vec<_>) = (world
                .units_touching(at, NOTICE_RANGE))
            .filter(|(_, unit)| unit.is_alive() && !unit.is_being_removed())
            .partition(|(_, unit)| world.is_ally(owner, unit.owner()));
            friends.retain(|(_, it)| it.owner() == owner || !world.is_neutral(it.owner()));
            foes.retain(|&(id, unit)| {
                let is_bystander = unit.has(Status::SLEEPING)
                    || world.is_neutral(unit.owner()) && !self.is_engaged(unit);
                (!is_bystander || self.unit.enemy() == Some(id)) && world.is_visible_to(id, owner)
            });
            for side in [&mut friends, &mut foes] {
                let distance = |other: &Other<'_>| at.distance_squared(other.1.position());
                side.sort_by(|a, b| distance(a).total_cmp(&distance(b)).then(a.0.cmp(&b.0)));
                side.truncate(MOST_NOTICED);
            }
            let is_friend_hit = friends.iter().any(|(_, unit)| world.was_just_hit(unit));
            Neighbours { friends, foes, is_friend_hit }
        })
    }

    pub(super) fn friends(&self) -> impl Iterator<Item = Other<'a>> {
        self.company().friends.iter().copied()
    }

    pub(super) fn foes(&self) -> impl Iterator<Item = Other<'a>> {
        self.company().foes.iter().copied()
    }

    /// The share of its life that a unit has.
    pub(super) fn health(&self, unit: &Unit) -> f32 {
        unit.vital(Vital::Life, self.world.now) / unit.stat(Stat::MaxLife).max(1.0)
    }

    /// Whether a unit is attacking or being hit.
    pub(super) fn is_engaged(&self, unit: &Unit) -> bool {
        unit.enemy().is_some() || self.world.was_just_hit(unit)
    }

    /// Whether a rule that was tried may give another answer soon.
    pub(super) fn is_unsettled(&self) -> bool {
        let is_cooling =
            |it: &Ability| it.ready_at > self.world.now && it.kind().behaviour.is_used_unprovoked();
        self.is_engaged(self.unit)
            || self.company.get().is_some_and(|it| it.is_friend_hit)
            || self.unit.abilities().iter().any(is_cooling)
    }

    fn is_calm(&self) -> bool {
        !self.is_engaged(self.unit) && !self.company().is_friend_hit
    }

    /// One that is still on its way to a far enemy is not.
    fn is_fighting(&self) -> bool {
        let enemy = self.unit.enemy();
        self.foes().any(|(id, _)| self.company().is_friend_hit || Some(id) == enemy)
    }

    pub(super) fn holds(&self, when: When, numbers: &AbilityLevel) -> bool {
        let (world, unit) = (self.world, self.unit);
        let is_fighter = |(_, unit): &Other<'_>| unit.is_creature() && unit.bears_arms();
        let enemies = || self.foes().filter(is_fighter).count();
        match when {
            When::Always | When::Unprovoked => true,
            When::Fighting => self.is_fighting(),
            When::Battle => {
                self.is_fighting()
                    && (enemies() >= BATTLE || self.foes().any(|(_, it)| it.hero().is_some()))
            }
            When::Confident => {
                unit.engagement().is_some()
                    && enemies() <= self.friends().filter(is_fighter).count()
            }
            When::Harmful => numbers[DAMAGE] > 0.0 && self.is_fighting(),
            When::Hit => world.was_just_hit(unit),
            When::Shot(attack) => {
                let shoots = |(id, foe): Other<'_>| {
                    foe.enemy() == Some(self.id)
                        && (world.weapon_for(id, Target::Unit(self.id)))
                            .is_some_and(|slot| foe.weapon(slot).attack_type == attack)
                };
                world.was_just_hit(unit) && self.foes().any(shoots)
            }
            When::Hurt(share) => world.was_just_hit(unit) && self.health(unit) < share,
            When::Spent => {
                world.mana(self.id) < LOW_MANA * unit.stat(Stat::MaxMana) && self.is_fighting()
            }
            When::Safe => !world.was_just_hit(unit),
            When::Calm => self.is_calm(),
            When::Sore(share) => self.health(unit) < share && self.is_calm(),
        }
    }
}
