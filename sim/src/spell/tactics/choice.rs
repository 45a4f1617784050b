//! Finding what a rule asks for, and making an order of it.
//!
//! A choice only ranks its candidates. Whether a spell may be cast on one is left to the order's own
//! checks, so a map's changes to its targets, range and cost hold without more ado.

use std::cmp::Reverse;

use super::NOTICE_RANGE;
use super::rules::{Choice, Preference, Rule};
use super::scene::{Other, Scene};
use crate::data::{AbilityLevel, Targets};
use crate::geometry::Point;
use crate::order::Plan;
use crate::order::activity::Activity;
use crate::spell::DispelFilter;
use crate::{
    Ability, Cast, Caster, Order, OrderId, Status, Target, TargetType, Unit, UnitId, Vital,
};

/// How far beyond a spell's range a caster goes for a target, and how far it goes at least.
const LUNGE: f32 = 150.0;
const LEAST_REACH: f32 = 350.0;
/// The least radius in which a crowd is counted around a target, and half the least width of a line.
const LEAST_AREA: f32 = 200.0;
const LEAST_LANE: f32 = 125.0;
/// The radius in which patients count for a spell whose row has no area, such as a ward.
const WARD_AREA: f32 = 500.0;
/// The share of its life below which a friend is one of several patients, or badly hurt.
const WOUNDED: f32 = 0.6;
const BADLY_HURT: f32 = 0.4;
/// An enemy with less mana than this is not worth a spell against casters.
const LITTLE_MANA: f32 = 25.0;

/// An ability, with the order that uses it: its own, or its item's.
#[derive(Clone, Copy)]
pub(super) struct Means<'a> {
    pub(super) ability: &'a Ability,
    pub(super) order: Option<OrderId>,
}

impl Means<'_> {
    /// An ability of the unit itself. A spell on a corpse is left to find one.
    pub(super) fn own(ability: &Ability) -> Means<'_> {
        let kind = ability.kind();
        let seeks = (kind.behaviour.spell.target_type)(ability.numbers()) == TargetType::Corpse;
        Means { ability, order: if seeks { kind.orders.instant() } else { kind.orders.cast() } }
    }
}

/// One spell, being weighed in a scene.
struct Evaluation<'s, 'a> {
    scene: &'s Scene<'a>,
    cast: Cast,
    numbers: &'a AbilityLevel,
    target_type: TargetType,
    range: f32,
}

impl<'a> Scene<'a> {
    /// The order that a rule comes to, if its occasion has come.
    pub(super) fn apply(&self, &Rule(when, choice): &Rule, means: Means<'a>) -> Option<Order> {
        let (world, ability) = (self.world, means.ability);
        let (kind, numbers) = (ability.kind(), ability.numbers());
        let is_ready = matches!(choice, Choice::Off | Choice::Autocast)
            || ability.ready_at <= world.now
                && world.mana(self.id) >= ability.cost(ability.level());
        (is_ready && world.is_active(self.unit, ability) && self.holds(when, numbers))
            .then_some(())?;
        let (caster, spell) = (Caster { unit: self.id, ability: kind.id }, kind.behaviour.spell);
        let switch = |id: Option<OrderId>| id.map(Order::immediate).filter(|&it| self.may_give(it));
        match choice {
            Choice::Off => switch(kind.orders.undo()),
            Choice::Autocast if ability.autocast => None,
            Choice::Autocast if !self.unit.abilities().iter().any(|it| it.autocast) => {
                switch(kind.orders.autocast_on())
            }
            Choice::Autocast => world.autocast_order(caster)?.ok(),
            _ => {
                let (id, cast) =
                    (means.order?, Cast::unordered(caster, ability.level(), Target::None));
                let (target_type, range) = ((spell.target_type)(numbers), (spell.range)(numbers));
                let weighing = Evaluation { scene: self, cast, numbers, target_type, range };
                let targets = weighing.targets(choice).into_iter();
                (targets.filter(|&target| weighing.reaches(target)))
                    .map(|target| Order { id, target })
                    .find(|&order| self.may_give(order))
            }
        }
    }

    /// What takes no time can be done on any errand.
    fn may_give(&self, order: Order) -> bool {
        match self.world.plan(self.id, order) {
            Ok(Plan::Aside(_)) => true,
            Ok(Plan::Begin(_)) => self.unit.is_at_liberty(),
            Err(_) => false,
        }
    }
}

impl<'a> Evaluation<'_, 'a> {
    /// What the choice finds, the best first.
    fn targets(&self, choice: Choice) -> Vec<Target> {
        let (scene, numbers) = (self.scene, self.numbers);
        let (world, me) = (scene.world, (scene.id, scene.unit));
        let at = scene.unit.position();
        let me_if = |holds: bool| self.aimed(holds.then_some(me).into_iter());
        let nearest_foe = || scene.foes().next().map(|(_, foe)| foe.position());
        let friends = || scene.friends().filter(|&it| it.1.is_creature() && self.is_fresh(it));
        let is_hero = |unit: &Unit| unit.hero().is_some();
        match choice {
            Choice::Caster => me_if(!self.is_borne_by(scene.unit)),
            Choice::Unattended => me_if(world.summons(self.cast.caster).is_empty()),
            Choice::Corpses(least) => me_if(world.best_corpses(self.cast, numbers).len() >= least),
            Choice::Foe(taste) => self.ranked(scene.foes(), |foe| self.rank(taste, foe)),
            Choice::Near => me_if(
                self.victims()
                    .iter()
                    .any(|&(_, foe)| is_within(foe, numbers.area, at) && !self.is_borne_by(foe)),
            ),
            Choice::Crowd | Choice::ClearCrowd | Choice::Line => self.crowds(choice),
            Choice::Ahead => {
                Vec::from_iter(nearest_foe().map(|foe| {
                    Target::Point(at.toward(foe, self.range.min(at.distance(foe) / 2.0)))
                }))
            }
            Choice::Away => Vec::from_iter(nearest_foe().map(|foe| {
                Target::Point(at.polar(self.range.min(NOTICE_RANGE), foe.angle_to(at)))
            })),
            Choice::Patient(share) => self.ranked(friends(), |(_, unit)| {
                let health = scene.health(unit);
                (health < share && !unit.has(Status::ILLUSION))
                    .then(|| (!is_hero(unit), (100.0 * health) as i32))
            }),
            Choice::Patients(least) => self.patients(least),
            Choice::Champion => self.ranked(friends(), |(_, unit)| {
                (scene.is_engaged(unit) && scene.health(unit) > BADLY_HURT)
                    .then(|| (!is_hero(unit), Reverse(unit.level())))
            }),
            Choice::Fugitive => self.aimed(friends().filter(|(_, unit)| {
                let runs = matches!(unit.activity(), Some(Activity::Move(_)));
                runs && is_hero(unit) && scene.health(unit) < WOUNDED
            })),
            Choice::Servant => self.ranked(friends(), |(_, unit)| {
                (unit.is_conjured() && !unit.has(Status::ILLUSION)).then(|| unit.level())
            }),
            Choice::Donor => self.ranked(friends(), |(id, unit)| {
                let gives = !is_hero(unit) && unit.ability(self.cast.caster.ability).is_none();
                (gives && world.mana(id) >= LITTLE_MANA).then(|| Reverse(world.mana(id) as i32))
            }),
            Choice::Bewitched => {
                let is_bewitched = |unit: &Unit, is_enemy| {
                    unit.buffs()
                        .iter()
                        .any(|buff| DispelFilter::Wisely.takes(buff.traits, is_enemy))
                };
                let foes =
                    scene.foes().filter(|(_, it)| it.is_conjured() || is_bewitched(it, true));
                let foes = foes.filter(|&foe| self.is_fresh(foe) && self.affects(foe.0));
                self.aimed(foes.chain(friends().filter(|(_, it)| is_bewitched(it, false))))
            }
            Choice::Stranger => {
                let near = world.units_touching(at, self.range).filter(|&(id, unit)| {
                    unit.is_alive() && unit.owner() != me.1.owner() && self.is_fresh((id, unit))
                });
                self.ranked(near, |(id, unit)| Some((at.distance(unit.position()) as i32, id)))
            }
            Choice::Tree => {
                let radius = (self.range + LUNGE).min(NOTICE_RANGE);
                let trees = world.reach(self.cast, Targets::TREE);
                let tree = trees.and_then(|it| it.scenery(world, at, radius).first().copied());
                let tree = tree.map(Target::Destructable);
                let place = tree.and_then(|tree| world.target_position(tree));
                tree.into_iter().chain(place.map(Target::Point)).collect()
            }
            Choice::Autocast | Choice::Off => Vec::new(),
        }
    }

    /// The targets that the spell takes for these units.
    fn aimed(&self, units: impl Iterator<Item = Other<'a>>) -> Vec<Target> {
        let mut targets = Vec::from_iter(units.map(|(id, unit)| match self.target_type {
            TargetType::None | TargetType::Corpse => Target::None,
            TargetType::Point => Target::Point(unit.position()),
            TargetType::Widget | TargetType::WidgetOrPoint => Target::Unit(id),
        }));
        targets.dedup();
        targets
    }

    /// The same for those that have a rank, the lowest first.
    fn ranked<K: Ord>(
        &self,
        units: impl Iterator<Item = Other<'a>>,
        rank: impl Fn(Other<'a>) -> Option<K>,
    ) -> Vec<Target> {
        let mut ranked = Vec::from_iter(units.filter_map(|other| Some((rank(other)?, other))));
        ranked.sort_by(|a, b| a.0.cmp(&b.0));
        self.aimed(ranked.into_iter().map(|(_, other)| other))
    }

    fn reaches(&self, target: Target) -> bool {
        let Scene { world, id, unit, .. } = *self.scene;
        let stands = matches!(unit.activity(), Some(Activity::Hold(_)));
        let reach = if stands { self.range } else { (self.range + LUNGE).max(LEAST_REACH) };
        target == Target::None || world.is_in_range(id, target, reach)
    }

    fn is_borne_by(&self, unit: &Unit) -> bool {
        self.numbers.buffs.iter().any(|&buff| unit.buff(buff).is_some())
    }

    /// Whether a unit neither bears the spell nor is about to, from a missile or from a friend.
    fn is_fresh(&self, (id, unit): Other<'a>) -> bool {
        let is_at_it = |(_, friend): Other<'a>| {
            matches!(friend.activity(), Some(Activity::Casting(it))
                if it.cast.caster.ability == self.cast.caster.ability
                    && it.cast.target == Target::Unit(id))
        };
        !self.is_borne_by(unit)
            && !self.scene.friends().any(is_at_it)
            && !self.scene.world.is_on_its_way(self.cast.caster, id)
    }

    /// Whether the spell can touch an enemy. The order does not ask that of one aimed at the ground.
    fn affects(&self, foe: UnitId) -> bool {
        let world = self.scene.world;
        world.reach(self.cast, self.numbers.foes()).is_some_and(|reach| reach.admits(world, foe))
    }

    fn victims(&self) -> Vec<Other<'a>> {
        self.scene.foes().filter(|&(id, foe)| foe.is_creature() && self.affects(id)).collect()
    }

    fn rank(&self, taste: Preference, (id, foe): Other<'a>) -> Option<(bool, i32)> {
        let (is_hero, now) = (foe.hero().is_some(), self.scene.world.now);
        let (life, mana) = (foe.vital(Vital::Life, now), foe.vital(Vital::Mana, now));
        let can_fight = foe.bears_arms() && !foe.is_held();
        let might = foe.level().saturating_neg();
        let (suits, rank) = match taste {
            Preference::Heroes => (true, (!is_hero, life as i32)),
            Preference::OnlyHeroes => (is_hero, (false, life as i32)),
            Preference::Wounded => (self.scene.health(foe) < 1.0, (!is_hero, life as i32)),
            Preference::Troops => (can_fight, (is_hero, might)),
            Preference::Summons => (can_fight, (!foe.is_conjured(), might)),
            Preference::Mana => (mana >= LITTLE_MANA, (false, -mana as i32)),
            Preference::Towers => (can_fight, (false, 0)),
            Preference::Buildings => (true, (!can_fight, 0)),
        };
        let is_its_sort = match taste {
            Preference::Towers | Preference::Buildings => foe.is_structure(),
            _ => foe.is_creature(),
        };
        (suits && is_its_sort && self.affects(id) && self.is_fresh((id, foe))).then_some(rank)
    }

    /// The list has "2 to 3" enemies. That creeps are the ones that wait for three is a guess.
    fn crowds(&self, choice: Choice) -> Vec<Target> {
        let Scene { world, id, unit, .. } = *self.scene;
        let least = if world.is_neutral(unit.owner()) { 3 } else { 2 };
        let (at, area, victims) = (unit.position(), self.numbers.area, self.victims());
        let catches = |center: Point, other: &Unit| match (choice, self.target_type) {
            (Choice::Line, _) => {
                let ahead = at.distance(other.position()).min(self.range + LUNGE);
                is_within(other, area.max(LEAST_LANE), at.polar(ahead, at.angle_to(center)))
            }
            (_, TargetType::None) => is_within(other, area, center),
            _ => is_within(other, area.max(LEAST_AREA), center),
        };
        let size = |(_, middle): Other<'a>| {
            let is_caught = |other: &Other<'a>| catches(middle.position(), other.1);
            let caught = victims.iter().copied().filter(is_caught).count();
            let is_clear = || self.scene.friends().filter(is_caught).count() < caught;
            (caught >= least && (choice != Choice::ClearCrowd || is_clear()))
                .then_some(Reverse(caught))
        };
        if self.target_type == TargetType::None {
            self.ranked([(id, unit)].into_iter(), size)
        } else {
            self.ranked(victims.iter().copied().filter(|&foe| self.is_fresh(foe)), size)
        }
    }

    /// While a friend bears the spell's buff, as a ward does, the last cast is still at work.
    fn patients(&self, least: usize) -> Vec<Target> {
        let scene = self.scene;
        if scene.friends().any(|(_, unit)| self.is_borne_by(unit)) {
            return Vec::new();
        }
        let area = if self.numbers.area > 0.0 { self.numbers.area } else { WARD_AREA };
        let wounded =
            || scene.friends().filter(|(_, it)| it.is_creature() && scene.health(it) < WOUNDED);
        let size = |(_, middle): Other<'a>| {
            let near = wounded().filter(|(_, it)| is_within(it, area, middle.position())).count();
            (near >= least).then_some(Reverse(near))
        };
        if self.target_type == TargetType::None {
            self.ranked([(scene.id, scene.unit)].into_iter(), size)
        } else {
            self.ranked(wounded(), size)
        }
    }
}

/// As a spell's area counts it.
fn is_within(unit: &Unit, radius: f32, center: Point) -> bool {
    center.is_within(radius + unit.kind().collision, unit.position())
}
