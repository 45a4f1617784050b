//! Death, decay, timed life and removal, with the timings that MirrorImaged measured.
//!
//! A removed unit lasts until the end of the instant, so an id stays good for as long as the
//! script that removed it runs.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use crate::data::Classes;
use crate::{
    Alarm, Buff, BuffTraits, Event, Log, NewUnit, Notice, Sim, Source, Status, Time, Unit,
    UnitEvent, UnitId, Vital, World,
};

/// The handlers of one removal can cause the next for ever. After this many in an instant, units go
/// without those events.
const MOST_KNOCK_ON_REMOVALS: usize = 10_000;
/// No unit falls faster, so that a handler that kills on each decay cannot stop time.
const SHORTEST_FALL: Time = Time::from_millis(1);
/// A unit whose timed life runs out under this buff, the Water Elemental's, leaves no corpse.
const DISSOLVING: Rawcode = Rawcode::new(b"BHwe");

/// How far a unit is on its way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Alive.
    Alive,
    /// Dead, and still falling.
    Dying,
    /// A corpse, a ruin, or a hero that waits to be revived.
    Remains,
}

impl Unit {
    /// How far it is on its way out.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether it is alive. A unit removed in this instant still is.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.phase == Phase::Alive
    }

    /// Whether it was removed in this instant.
    pub fn is_being_removed(&self) -> bool {
        self.pending_removal
    }
}

impl World {
    /// Takes a unit out of the game at the end of the instant. It is out of the way at once.
    pub fn remove_unit(&mut self, id: UnitId) {
        if let Some(unit) = self.unit_mut(id).filter(|unit| !unit.pending_removal) {
            unit.pending_removal = true;
            self.pending_removal.push(id);
            self.recount(id);
            self.sync_ground(id);
        }
    }

    /// Makes a living unit a summoned one that dies after `span`. Of two timed lives the sooner
    /// wins, and one of no length never kills.
    pub fn apply_timed_life(&mut self, id: UnitId, span: Time) {
        self.apply_timed_life_as(id, Rawcode::new(b"BTLF"), span);
    }

    /// The same, under a buff other than the generic one.
    pub fn apply_timed_life_as(&mut self, id: UnitId, buff: Rawcode, span: Time) {
        let Some(unit) = self.unit_mut(id).filter(|unit| unit.is_alive()) else { return };
        unit.wear(Buff { id: buff, traits: BuffTraits::TIMED_LIFE, origin: None, tally: 0.0 });
        unit.classes |= Classes::SUMMONED;
        let sooner = self.alarm_left(id, Alarm::TimedLife).is_none_or(|left| span < left);
        if span > Time::ZERO && sooner {
            self.set_alarm(id, Alarm::TimedLife, span);
        }
    }
}

impl Sim<'_> {
    /// Kills a living unit. One that was removed in this instant dies instead, and stays.
    pub fn kill(&mut self, id: UnitId, killer: Option<UnitId>) {
        let Some(unit) = self.unit_mut(id).filter(|unit| unit.is_alive()) else { return };
        unit.pending_removal = false;
        let falling = unit.kind.death_time.max(SHORTEST_FALL);
        self.recount(id);
        if self.is_reprieved(id) {
            return;
        }
        self.set_alarm(id, Alarm::Decay, falling);
        self.end_life(id, Phase::Dying);
        self.reward_kill(id, killer);
        self.fire_unit(id, UnitEvent::Died { killer });
        if self.unit(id).is_some_and(|unit| unit.script_data.explodes && !unit.is_alive()) {
            self.remove_unit(id);
        }
    }

    /// A unit's time is up. One that has been removed in this instant is left to go.
    pub(super) fn end_timed_life(&mut self, id: UnitId) {
        if let Some(unit) = self.unit_mut(id).filter(|unit| !unit.pending_removal) {
            unit.script_data.dissolves = unit.buff(DISSOLVING).is_some();
            self.kill(id, None);
        }
    }

    /// Makes a body that is already decaying, if the type leaves one. No death event fires.
    pub fn create_corpse(&mut self, new: NewUnit) -> Option<UnitId> {
        self.data.unit_type(new.kind).filter(|kind| kind.decays)?;
        // It is made alive, and uses food for that moment.
        let id = self.create_unit(new)?;
        let lies = self.data.rules.corpse_time;
        self.set_alarm(id, Alarm::Decay, lies);
        self.end_life(id, Phase::Remains);
        Some(id)
    }

    /// Stops a body's decay, once that has begun, or lets it go on. It is then bones, which lie for
    /// their whole time.
    pub fn suspend_decay(&mut self, id: UnitId, suspend: bool) {
        let Some(unit) = self.unit(id) else { return };
        let (is_remains, bones) = (unit.phase == Phase::Remains, self.data.rules.bone_time);
        let is_freed = !suspend && is_remains && unit.hero.is_none() && !unit.kind.is_building;
        self.set_status(id, Source::Script, Status::DECAY_HELD, suspend && is_remains);
        if is_freed && self.alarm_left(id, Alarm::Decay).is_some() {
            self.set_alarm(id, Alarm::Decay, bones);
        }
    }

    /// Brings a dead unit back where it lies, with this much life and mana.
    pub fn resurrect(&mut self, id: UnitId, life: f32, mana: f32) {
        self.cancel_revival(id);
        let now = self.now;
        let Some(unit) = self.unit_mut(id).filter(|unit| !unit.is_alive()) else { return };
        unit.phase = Phase::Alive;
        unit.vitals.set(Vital::Life, now, life.max(1.0));
        unit.vitals.set(Vital::Mana, now, mana);
        self.recount(id);
        self.clear_alarm(id, Alarm::Decay);
        self.sync_sight(id);
        self.sync_ground(id);
        self.update_vitals(id);
        self.sync_food(id);
        self.notify_all(id, Notice::Revived);
    }

    /// The same for a unit that is reincarnated, and must find room to stand.
    pub(crate) fn stand_up(&mut self, id: UnitId, life: f32, mana: f32) {
        if let Some(unit) =
            self.unit(id).filter(|unit| !unit.is_alive() && !unit.is_being_removed())
        {
            self.teleport(id, unit.position());
            self.resurrect(id, life, mana);
        }
    }

    /// Ends the instant: the units removed in it go for good.
    pub fn end_instant(&mut self) {
        let mut patience = self.pending_removal.len() + MOST_KNOCK_ON_REMOVALS;
        while !self.pending_removal.is_empty() {
            for id in std::mem::take(&mut self.pending_removal) {
                if !self.unit(id).is_some_and(Unit::is_being_removed) {
                    continue;
                }
                match patience.checked_sub(1) {
                    Some(left) => {
                        patience = left;
                        self.destroy(id);
                    }
                    None => Sim::new(self.world, &mut Log::default()).destroy(id),
                }
                self.fire(Event::UnitGone(id));
            }
        }
    }

    /// All that a unit gives up with its life, whether it dies or is removed. A pause ends too.
    pub(crate) fn end_life(&mut self, id: UnitId, phase: Phase) {
        let now = self.now;
        let Some(unit) = self.unit_mut(id).filter(|unit| unit.is_alive()) else { return };
        unit.phase = phase;
        unit.vitals.set(Vital::Life, now, 0.0);
        let removed = unit.pending_removal;
        if unit.has(Status::PAUSED) {
            unit.set_status(Source::Script, Status::PAUSED, false);
            unit.status = unit.granted_status();
            self.sync_alarms(id);
        }
        self.recount(id);
        self.forget_hold(id);
        self.clear_alarm(id, Alarm::TimedLife);
        self.sync_ground(id);
        self.sync_sight(id);
        self.drop_orders(id);
        self.sync_food(id);
        if !removed {
            self.update_vitals(id);
        }
        if let Some(host) =
            self.unit(id).filter(|_| !removed).and_then(|unit| self.unit(unit.host()?))
        {
            self.disembark(id, host.position());
        }
        self.wind_up(id);
        self.spill_cargo(id);
        self.remove_buffs(id, |_| true);
        self.notify_all(id, Notice::Died);
    }

    fn destroy(&mut self, id: UnitId) {
        self.cancel_revival(id);
        self.end_life(id, Phase::Remains);
        self.notify_all(id, Notice::Removed);
        self.spill_cargo(id);
        self.leave_host(id);
        // A handler may have revived it meanwhile, but cannot keep it.
        if let Some(unit) = self.unit_mut(id) {
            (unit.phase, unit.pending_removal) = (Phase::Remains, true);
        }
        self.recount(id);
        self.discard_items(id);
        self.sync_food(id);
        self.sync_ground(id);
        self.clear_alarms(id);
        self.alert_spells(id);
        if let Some(unit) = self.units.remove(id) {
            self.index.forget(id, &unit);
            self.sync_sight(id);
        }
    }

    pub(super) fn decay(&mut self, id: UnitId) {
        let world = &mut *self.world;
        let Some(unit) = world.units.get_mut(id).filter(|unit| !unit.is_alive()) else { return };
        let fallen = std::mem::replace(&mut unit.phase, Phase::Remains) == Phase::Dying;
        world.sync_sight(id);
        world.alert_spells(id);
        let Some(unit) = world.units.get(id) else { return };
        let illusion = unit.has(Status::ILLUSION);
        let is_hero = unit.hero.is_some() && !illusion;
        if is_hero && fallen {
            world.set_alarm(id, Alarm::Decay, world.data.rules.economy.dissipate_time);
        } else if is_hero {
            self.fire_unit(id, UnitEvent::Revivable);
        } else if !fallen || !unit.kind.decays || illusion || unit.script_data.dissolves {
            world.remove_unit(id);
        } else if unit.kind.is_building {
            world.set_alarm(id, Alarm::Decay, world.data.rules.structure_decay_time);
        } else {
            world.set_alarm(id, Alarm::Decay, world.data.rules.corpse_time);
            self.fire_unit(id, UnitEvent::Decayed);
        }
    }
}
