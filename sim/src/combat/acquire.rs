//! Choosing a target, and fighting on the way to somewhere else.
//!
//! The game's own choice has not been measured. Ours takes fighters before workers, and workers
//! before buildings that cannot shoot; within a rank, the nearest.

use serde::{Deserialize, Serialize};

use super::field::watch_range;
use super::weapons::Armed;
use super::{Fight, GLANCE, Round};
use crate::data::Classes;
use crate::data::Data;
use crate::geometry::Point;
use crate::order::activity::{Next, Task};
use crate::spell::ability::Role;
use crate::{Sim, Status, Target, Time, Unit, UnitEvent, UnitId, World};

/// Whether a unit takes what the `targs` of its ability that prefers targets allows before all else.
const IS_ACTIVE: Data = Data::A;

/// How much nearer another target must be for a unit to turn from the one that it is walking to.
const LOYALTY: f32 = 64.0;
/// How much further a unit will walk to another target when there is no room around its own.
const DETOUR: f32 = 256.0;
/// How near to a place that it failed to reach, and for how long, a unit chases nothing.
const SHUN_RADIUS: f32 = 256.0;
const SHUN_TIME: Time = Time::from_millis(10_000);
const MOST_SHUNNED: usize = 32;

/// Whether a unit leaves its place to fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pursuit {
    Chase,
    Stand,
}

/// Places that a unit could not get to. Without this memory, an enemy on a cliff would hold up an
/// army for good.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct IgnoredTargets {
    places: Vec<Point>,
    until: Time,
}

impl IgnoredTargets {
    fn add(&mut self, now: Time, place: Point) {
        if now >= self.until {
            self.places.clear();
        } else if self.places.len() >= MOST_SHUNNED {
            self.places.remove(0);
        }
        self.places.push(place);
        self.until = now + SHUN_TIME;
    }

    fn holds(&self, now: Time, place: Point) -> bool {
        now < self.until && self.places.iter().any(|it| it.is_within(SHUN_RADIUS, place))
    }
}

/// How urgent a target is, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Fighter,
    Civilian,
    Building,
}

impl Rank {
    pub(super) fn of(unit: &Unit) -> Rank {
        let fights = unit.abilities.attack().is_some()
            && !unit.classes.contains(Classes::PEON)
            && !unit.has(Status::UNFINISHED);
        match () {
            () if fights => Rank::Fighter,
            () if unit.is_structure() => Rank::Building,
            () => Rank::Civilian,
        }
    }
}

/// A possible target; the least is the best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Choice {
    rank: Rank,
    distance: f32,
    id: UnitId,
}

impl World {
    /// Whether a unit could go for `target` of its own accord, if it saw it.
    pub(super) fn can_take_on(&self, armed: Armed<'_>, target: UnitId, pursuit: Pursuit) -> bool {
        let (Some(enemy), aim) = (self.unit(target), Target::Unit(target)) else { return false };
        let Some(slot) = armed.weapon_for(self, aim) else { return false };
        let chases = pursuit == Pursuit::Chase
            && armed.unit.is_mobile()
            && !armed.unit.combat.ignored_targets.holds(self.now, enemy.position());
        !self.is_ally(armed.unit.owner(), enemy.owner())
            && !armed.is_too_near(self, slot, aim)
            && (chases || self.is_in_range(armed.id, aim, armed.unit.weapon_range(slot)))
    }

    /// The unit's present target, if it should keep it unless there is a better one.
    fn incumbent(&self, armed: Armed<'_>) -> Option<Choice> {
        let fight = armed.unit.combat.fight?;
        let (id, enemy) = fight.enemy().and_then(|id| Some((id, self.living(id)?)))?;
        let distance = enemy.distance_to_edge(armed.unit.position());
        let distance = match () {
            () if fight.in_range => f32::MIN,
            () if fight.crowded => distance + DETOUR,
            () => distance - LOYALTY,
        };
        Some(Choice { rank: Rank::of(enemy), distance, id })
    }

    /// The best target in a unit's acquisition range, and whether it passed over one unseen.
    fn best_target(&self, armed: Armed<'_>, pursuit: Pursuit) -> (Option<UnitId>, bool) {
        let priority = armed.unit.ability_as(Role::PrefersTargets).map(|ability| ability.numbers());
        let first = priority.filter(|numbers| numbers.flag(IS_ACTIVE)).and_then(|numbers| {
            let is_favoured = |id| self.may_target(armed.id, numbers.targets, Target::Unit(id));
            self.best_among(armed, pursuit, is_favoured).0
        });
        first.map_or_else(|| self.best_among(armed, pursuit, |_| true), |id| (Some(id), false))
    }

    fn best_among(
        &self,
        armed: Armed<'_>,
        pursuit: Pursuit,
        picks: impl Fn(UnitId) -> bool,
    ) -> (Option<UnitId>, bool) {
        let (at, owner) = (armed.unit.position(), armed.unit.owner());
        let range = watch_range(armed.unit) + armed.unit.kind().collision;
        let mut best = self.incumbent(armed).filter(|it| picks(it.id));
        let (kept, mut unseen) = (best.map(|best| best.id), false);
        if best.is_some_and(|best| (best.rank, best.distance) == (Rank::Fighter, f32::MIN)) {
            return (kept, false);
        }
        let field = &self.combat.field;
        for member in field.near(at, range, self.enemies(owner)) {
            let is_beaten = best.is_some_and(|best| {
                best.rank == Rank::Fighter
                    && !at.is_within(
                        best.distance.max(0.0) + member.radius + 1.0,
                        field.position(member),
                    )
            });
            let Some(enemy) = (!is_beaten).then(|| self.unit(member.id)).flatten() else {
                continue;
            };
            let distance = enemy.distance_to_edge(at);
            let choice = Choice { rank: Rank::of(enemy), distance, id: member.id };
            // An idle unit lets sleeping creeps lie.
            if distance > range
                || Some(member.id) == kept
                || best.is_some_and(|best| best <= choice)
                || enemy.has(Status::SLEEPING) && armed.unit.current_order().is_none()
                || !self.can_take_on(armed, member.id, pursuit)
                || !picks(member.id)
            {
                continue;
            }
            if self.is_visible_to(member.id, owner) {
                best = Some(choice);
            } else {
                unseen = true;
            }
        }
        (best.map(|best| best.id), unseen)
    }

    /// The target that a unit should have now.
    pub(super) fn seek_target(&mut self, id: UnitId, pursuit: Pursuit) -> Option<UnitId> {
        let armed = self.armed(id)?;
        let is_watching = armed.unit.combat.watching;
        let (best, unseen) = self.best_target(armed, pursuit);
        if best.is_none() && unseen && is_watching {
            self.reacquire_later(id);
        }
        best
    }

    /// Gives up a target that has made peace or gone out of sight. One that struck from the fog is
    /// followed into it.
    fn drop_lost_target(&mut self, id: UnitId) -> Option<()> {
        let unit = self.unit(id)?;
        let (fight, owner) = (unit.combat.fight?, unit.owner());
        let (target, enemy) = fight.enemy().and_then(|id| Some((id, self.living(id)?)))?;
        if self.is_ally(owner, enemy.owner()) {
            self.break_off(id);
        } else if !fight.provoked && !self.is_visible_to(target, owner) {
            self.give_up(id);
        }
        Some(())
    }

    /// The [next pace](World::next_pace) of a walker that must have a look around now and then.
    pub(crate) fn pace_until_glance(&mut self, id: UnitId) -> Next {
        let booked = self.unit(id).map(|unit| unit.combat.next_look);
        self.next_pace(id, booked.filter(|&it| it > self.now).unwrap_or(self.now + GLANCE))
    }

    /// Ends the unit's fight, and leaves its activity to carry on.
    pub(crate) fn break_off(&mut self, id: UnitId) {
        if let Some(unit) = self.unit_mut(id) {
            unit.combat.fight = None;
        }
    }

    /// Ends a fight whose target is out of reach, and keeps the unit from trying there again soon.
    fn give_up(&mut self, id: UnitId) -> Option<()> {
        let fight = self.unit_mut(id)?.combat.fight.take()?;
        let (now, place) = (self.now, self.target_position(fight.target)?);
        self.unit_mut(id)?.combat.ignored_targets.add(now, place);
        Some(())
    }

    /// Whether a friend of the unit is fighting near it, and so may be all that blocks its way.
    pub(crate) fn is_near_a_fight(&self, id: UnitId) -> bool {
        let Some(unit) = self.unit(id) else { return false };
        let friends = self.sides(|player| self.is_ally(unit.owner(), player));
        let near = self.combat.field.near(unit.position(), SHUN_RADIUS, friends);
        near.filter_map(|member| self.unit(member.id)?.combat.fight).any(|fight| fight.in_range)
    }
}

impl Sim<'_> {
    /// Takes one step of whatever fight the unit finds for itself. `None` means that there is none,
    /// and that the activity, which is then still current, should get on with its own business.
    pub(crate) fn skirmish(&mut self, task: Task, pursuit: Pursuit) -> Option<Next> {
        let (id, now) = (task.unit, self.now);
        let arms = &self.unit(id)?.combat;
        if arms.next_look <= now && arms.fight.is_none_or(|fight| !fight.is_swinging()) {
            self.reconsider(id, pursuit);
        }
        if self.is_current(task) {
            self.unit(id)?.combat.fight?;
            match self.fight(task, pursuit) {
                Round::Busy(next) | Round::Struck(next) => return Some(next),
                Round::OutOfReach if pursuit == Pursuit::Chase => _ = self.give_up(id),
                Round::OutOfReach | Round::Over => {}
            }
        }
        // Another look at the next step finds the next target, or that the fighting is over.
        if self.is_current(task) {
            let arms = &mut self.unit_mut(id)?.combat;
            (arms.fight, arms.next_look) = (None, now);
        }
        Some(Next::Step)
    }

    fn reconsider(&mut self, id: UnitId, pursuit: Pursuit) -> Option<()> {
        self.drop_lost_target(id);
        let (best, now) = (self.seek_target(id, pursuit), self.now);
        let arms = &mut self.unit_mut(id)?.combat;
        arms.next_look = now + GLANCE;
        if best != arms.fight.and_then(Fight::enemy) {
            arms.fight = None;
            self.acquire(id, best?, false);
        }
        Some(())
    }

    /// Sets a unit on a target of its own choosing, within the activity that it has.
    pub(super) fn acquire(&mut self, id: UnitId, target: UnitId, provoked: bool) {
        let Some(unit) = self.unit_mut(id) else { return };
        unit.combat.fight = Some(Fight { provoked, ..Fight::new(Target::Unit(target)) });
        self.review_walk(id);
        self.set_watching(id, false);
        self.prompt(id);
        self.fire_unit(id, UnitEvent::Acquired { target });
    }
}
