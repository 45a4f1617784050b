//! The attack cycle: get in range, face the target, wait out the cooldown, swing, strike.
//!
//! Blows are booked at their exact times and not on the unit step, since the game's are exactly a
//! cooldown apart (MirrorImaged). The cooldown is spent only when the attack falls, so a swing that
//! is interrupted costs nothing.

use serde::{Deserialize, Serialize};

use super::{GLANCE, Pursuit};
use crate::geometry::Point;
use crate::order::activity::{Next, STEP, Task};
use crate::pathing::Progress;
use crate::{Sim, Target, Time, Unit, UnitEvent, UnitId, WeaponSlot, World};

/// How far beyond its minimum range artillery backs off.
const RETREAT_MARGIN: f32 = 96.0;

/// A unit's dealings with one target.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Fight {
    pub(crate) target: Target,
    #[serde(default)]
    pub(super) swing: Option<Swing>,
    /// Whether the target was in range at the last step.
    #[serde(default)]
    pub(super) in_range: bool,
    /// Whether others took all the room around it.
    #[serde(default)]
    pub(super) crowded: bool,
    /// Whether the target struck first, and has not been reached since.
    #[serde(default)]
    pub(super) provoked: bool,
    /// Where artillery is backing off to.
    #[serde(default)]
    pub(super) retreat: Option<Point>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Swing {
    lands_at: Time,
    /// When the next may start, if this one lands.
    ready_at: Time,
}

/// What came of one step of a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Round {
    Busy(Next),
    /// An attack was struck or a missile launched, and the target is still there.
    Struck(Next),
    /// The unit cannot get within range.
    OutOfReach,
    /// There is nothing left that the unit can hit.
    Over,
}

impl crate::Unit {
    /// The unit that it is fighting, by order or of its own accord.
    pub fn enemy(&self) -> Option<UnitId> {
        self.combat.fight?.enemy()
    }

    /// When an enemy last hit it, or drew it from where it stood idle.
    pub fn roused_at(&self) -> Time {
        self.combat.roused_at
    }
}

impl Fight {
    pub(crate) fn new(target: Target) -> Fight {
        Fight {
            target,
            swing: None,
            in_range: false,
            crowded: false,
            provoked: false,
            retreat: None,
        }
    }

    pub(crate) fn enemy(self) -> Option<UnitId> {
        let Target::Unit(id) = self.target else { return None };
        Some(id)
    }

    pub(super) fn is_swinging(self) -> bool {
        self.swing.is_some()
    }
}

impl Unit {
    /// What it has in range of its weapon, and when its cooldown ends, which each attack moves on.
    pub fn engagement(&self) -> Option<(Target, Time)> {
        let fight = self.combat.fight.filter(|fight| fight.in_range)?;
        Some((fight.target, self.combat.ready_at))
    }
}

impl World {
    /// Sets a unit on the target of an order. Its first swing is a step late, and up to
    /// `ReactionDelay` more (MirrorImaged).
    pub(crate) fn start_fight(&mut self, id: UnitId, target: Target) {
        let delay =
            Time::from_secs(self.random.reactions.fraction() * self.data.rules.combat.reaction);
        let earliest = self.now + STEP + delay;
        if let Some(unit) = self.unit_mut(id) {
            unit.combat.fight = Some(Fight::new(target));
            unit.combat.ready_at = unit.combat.ready_at.max(earliest);
        }
        self.prompt(id);
    }

    /// Breaks off the swing that a unit is making, and with `refresh` ends its cooldown too. It
    /// keeps its target, and swings again a step later at the soonest.
    pub fn interrupt_attack(&mut self, id: UnitId, refresh: bool) {
        let earliest = self.now + STEP;
        let Some(arms) = self.unit_mut(id).map(|unit| &mut unit.combat) else { return };
        arms.ready_at = if refresh { earliest } else { arms.ready_at.max(earliest) };
        if let Some(fight) = &mut arms.fight {
            fight.swing = None;
            self.nudge(id);
        }
    }

    /// The task's fight, unless a handler has ended it or set the unit on another target.
    fn fight_mut(&mut self, task: Task, target: Target) -> Option<&mut Fight> {
        self.is_current(task).then_some(())?;
        self.unit_mut(task.unit)?.combat.fight.as_mut().filter(|fight| fight.target == target)
    }

    /// Until `time`, but never so long that a target could slip far away unnoticed.
    fn wait_until(&self, time: Time) -> Next {
        Next::After((time - self.now).min(GLANCE))
    }
}

impl Sim<'_> {
    /// Takes one step of the unit's fight.
    pub(crate) fn fight(&mut self, task: Task, pursuit: Pursuit) -> Round {
        let Some(armed) = self.armed(task.unit) else { return Round::Over };
        let Some(fight) = armed.unit.combat.fight else { return Round::Over };
        let slot = armed.weapon_for(self, fight.target);
        let Some(slot) = slot.filter(|_| !self.is_concealed(armed.unit.owner(), fight.target))
        else {
            return Round::Over;
        };
        let round = match fight.swing {
            Some(swing) if self.now < swing.lands_at => {
                Some(Round::Busy(Next::After(swing.lands_at - self.now)))
            }
            Some(swing) => self.land(task, slot, fight.target, swing),
            None if fight.retreat.is_some() || armed.is_too_near(self, slot, fight.target) => {
                self.back_off(task, slot, fight)
            }
            None => self.close_in(task, slot, fight.target, pursuit),
        };
        // `None` is a handler's interference, and the next step sees what is left.
        round.unwrap_or(Round::Busy(Next::Step))
    }

    fn close_in(
        &mut self,
        task: Task,
        slot: WeaponSlot,
        target: Target,
        pursuit: Pursuit,
    ) -> Option<Round> {
        let id = task.unit;
        let range = self.unit(id)?.weapon_range(slot);
        let progress = match pursuit {
            Pursuit::Chase => self.walk(id, target, range),
            Pursuit::Stand if self.is_in_range(id, target, range) => Progress::Arrived,
            Pursuit::Stand => Progress::Unreachable,
        };
        let fight = self.fight_mut(task, target)?;
        fight.crowded = progress == Progress::Crowded;
        let was_in_range = std::mem::replace(&mut fight.in_range, progress == Progress::Arrived);
        match progress {
            Progress::Underway | Progress::Crowded => {
                return Some(Round::Busy(self.pace_until_glance(id)));
            }
            Progress::Unreachable => return Some(Round::OutOfReach),
            Progress::Arrived => fight.provoked = false,
        }
        if let Some(enemy) = fight.enemy().filter(|_| !was_in_range) {
            self.fire_unit(id, UnitEvent::TargetInRange { target: enemy });
            self.fight_mut(task, target)?;
            self.weapon_for(id, target)?;
        }
        let (place, tolerance) = (self.target_position(target)?, self.data.rules.combat.half_angle);
        // What cannot move often has no turn rate to speak of.
        if self.unit(id)?.is_mobile() && !self.face(id, place, tolerance) {
            return Some(Round::Busy(Next::Step));
        }
        let ready_at = self.unit(id)?.combat.ready_at;
        if self.now < ready_at {
            return Some(Round::Busy(self.wait_until(ready_at)));
        }
        self.start_swing(task, slot, target)
    }

    fn start_swing(&mut self, task: Task, slot: WeaponSlot, target: Target) -> Option<Round> {
        let (to_blow, cooldown) = self.unit(task.unit)?.timing(slot);
        let (now, to_blow) = (self.now, Time::from_secs(to_blow));
        let swing = Swing { lands_at: now + to_blow, ready_at: now + Time::from_secs(cooldown) };
        self.fight_mut(task, target)?.swing = Some(swing);
        self.report_fighting_abilities(task.unit);
        self.prompt(task.unit);
        if let Target::Unit(victim) = target {
            self.fire_unit(victim, UnitEvent::Attacked { attacker: task.unit });
        }
        self.wind_up_passives(task.unit, target);
        Some(Round::Busy(Next::After(to_blow)))
    }

    fn land(
        &mut self,
        task: Task,
        slot: WeaponSlot,
        target: Target,
        swing: Swing,
    ) -> Option<Round> {
        let id = task.unit;
        self.fight_mut(task, target)?.swing = None;
        let unit = self.unit(id)?;
        let reach = unit.weapon_range(slot) + unit.weapon(slot).range_buffer.max(0.0);
        if !self.is_in_range(id, target, reach) {
            return Some(Round::Busy(Next::Step));
        }
        self.unit_mut(id)?.combat.ready_at = swing.ready_at;
        self.strike(id, slot, target);
        self.fight_mut(task, target)?;
        Some(match self.weapon_for(id, target) {
            Some(_) => Round::Struck(self.wait_until(self.unit(id)?.combat.ready_at)),
            None => Round::Over,
        })
    }

    /// Artillery walks out of its minimum range only for a target that it was ordered to hit.
    fn back_off(&mut self, task: Task, slot: WeaponSlot, fight: Fight) -> Option<Round> {
        let unit = self.unit(task.unit)?;
        if !unit.is_mobile() || unit.current_order().is_none_or(|it| it.target != fight.target) {
            return Some(Round::Over);
        }
        let (at, least) = (unit.position(), unit.weapon(slot).min_range);
        let goal = self.goal(unit, fight.target, least)?;
        let away = goal.shape.bounds().center().angle_to(at);
        let missing = goal.reach - goal.shape.distance(at) + RETREAT_MARGIN;
        let retreat = fight.retreat.unwrap_or(at.polar(missing, away));
        let progress = self.walk(task.unit, Target::Point(retreat), 0.0);
        let is_underway = progress == Progress::Underway;
        self.fight_mut(task, fight.target)?.retreat = is_underway.then_some(retreat);
        if is_underway {
            return Some(Round::Busy(Next::Step));
        }
        let is_cornered = progress != Progress::Arrived
            && self.armed(task.unit)?.is_too_near(self, slot, fight.target);
        Some(if is_cornered { Round::OutOfReach } else { Round::Busy(Next::Step) })
    }
}
