//! Working a plain gold mine: `MINING_CAPACITY` workers are inside for `MINING_DURATION` each, and
//! the others wait at the door in the order in which they came.
//!
//! A worker is hidden by its own activity, so whatever ends that brings it out. The gold leaves the
//! mine only as the worker does, so an interrupted visit moves none.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use crate::data::Data;
use crate::order::activity::{Activity, Behave, Next, STEP, Task};
use crate::pathing::Progress;
use crate::spell::ability::Role;
use crate::{Caster, Resource, Sim, Source, Status, Target, Time, Unit, UnitId, World};

const MINING_DURATION: Data = Data::B;
const MINING_CAPACITY: Data = Data::C;

/// The workers at one mine.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Shaft {
    inside: Vec<UnitId>,
    waiting: Vec<UnitId>,
}

impl Unit {
    /// The plain mine that it is inside.
    pub fn mine_entered(&self) -> Option<UnitId> {
        match self.activity()? {
            Activity::HarvestGold(dig) => dig.out_at.map(|_| dig.mine),
            _ => None,
        }
    }
}

impl World {
    /// Whether workers can go into this mine.
    pub fn is_open_mine(&self, id: UnitId) -> bool {
        self.is_bare_mine(id) && self.unit(id).is_some_and(|unit| !unit.is_hidden())
    }

    /// Changes who is at a mine, and wakes those whose turn has come.
    fn change_shaft<T>(&mut self, id: UnitId, change: impl FnOnce(&mut Shaft) -> T) -> Option<T> {
        let places = self.places_in(id);
        let shaft = &mut self.mine_mut(id)?.shaft;
        let was_worked = !shaft.inside.is_empty();
        let result = change(shaft);
        let is_worked = !shaft.inside.is_empty();
        let next = shaft.waiting.first().copied().filter(|_| shaft.inside.len() < places);
        if is_worked != was_worked {
            self.unit_mut(id)?.set_animation_property("work", is_worked);
        }
        if let Some(worker) = next {
            self.nudge(worker);
        }
        Some(result)
    }

    fn places_in(&self, mine: UnitId) -> usize {
        let ability = self.unit(mine).and_then(|unit| unit.ability_as(Role::GoldMine));
        ability.map_or(0, |ability| ability.numbers()[MINING_CAPACITY] as usize)
    }

    fn leave_shaft(&mut self, mine: UnitId, worker: UnitId) {
        self.change_shaft(mine, |shaft| {
            shaft.inside.retain(|&id| id != worker);
            shaft.waiting.retain(|&id| id != worker);
        });
    }
}

impl Sim<'_> {
    /// Turns everyone out of a mine that is closing, with empty hands.
    pub(crate) fn clear_shaft(&mut self, mine: UnitId) {
        let Some(shaft) = self.change_shaft(mine, std::mem::take) else { return };
        shaft.waiting.into_iter().for_each(|worker| self.nudge(worker));
        for worker in shaft.inside {
            if self.unit(worker).and_then(Unit::mine_entered) == Some(mine) {
                self.step_activity(worker);
            }
        }
    }
}

/// Walks to a plain mine, waits for its turn, and comes out with a load.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct HarvestGold {
    ability: Rawcode,
    mine: UnitId,
    /// Whether it has joined the queue.
    waits: bool,
    /// When it comes out, if it is inside.
    out_at: Option<Time>,
}

impl HarvestGold {
    pub(crate) fn new(ability: Rawcode, mine: UnitId) -> HarvestGold {
        HarvestGold { ability, mine, waits: false, out_at: None }
    }

    fn knock(&mut self, sim: &mut Sim<'_>, task: Task) -> Option<Next> {
        let (worker, places) = (task.unit, sim.places_in(self.mine));
        let numbers = sim.unit(self.mine)?.ability_as(Role::GoldMine)?.numbers();
        let stay = numbers.time(MINING_DURATION).max(STEP);
        let is_let_in = sim.change_shaft(self.mine, |shaft| {
            if !shaft.waiting.contains(&worker) {
                shaft.waiting.push(worker);
            }
            let has_turn = shaft.inside.len() < places && shaft.waiting[0] == worker;
            if has_turn {
                shaft.inside.push(shaft.waiting.remove(0));
            }
            has_turn
        })?;
        self.waits = !is_let_in;
        if self.waits {
            return Some(Next::Wait);
        }
        self.out_at = Some(sim.now() + stay);
        sim.store_activity(task, *self);
        sim.set_status(worker, Source::Activity, Status::INSIDE, true);
        Some(Next::After(stay))
    }

    fn come_out(&mut self, sim: &mut Sim<'_>, task: Task, out_at: Time) -> Next {
        let mine = sim.unit(self.mine).filter(|unit| !unit.is_being_removed()).and_then(Unit::mine);
        let is_inside = mine.is_some_and(|mine| mine.shaft.inside.contains(&task.unit));
        if is_inside && sim.now() < out_at {
            return Next::After(out_at - sim.now());
        }
        self.out_at = None;
        sim.store_activity(task, *self);
        sim.leave_shaft(self.mine, task.unit);
        let room = sim.capacity(Caster { unit: task.unit, ability: self.ability }, Resource::Gold);
        if is_inside {
            let gold = sim.draw_gold(self.mine, room);
            sim.set_load(task.unit, Some((Resource::Gold, gold.into())));
        }
        sim.set_status(task.unit, Source::Activity, Status::INSIDE, false);
        if !is_inside {
            return if sim.is_overruled(task) { Next::Done } else { Next::Step };
        }
        sim.collapse_if_spent(self.mine);
        sim.head_home(task)
    }

    fn stop_waiting(&mut self, world: &mut World, worker: UnitId) {
        if std::mem::take(&mut self.waits) {
            world.leave_shaft(self.mine, worker);
        }
    }
}

impl Behave for HarvestGold {
    fn start(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        sim.remember_source(task, Target::Unit(self.mine));
        if sim.unit(task.unit).is_some_and(|unit| unit.carried(Resource::Gold) > 0.0) {
            return sim.head_home(task);
        }
        // It never goes in inside the order, so that the next order can still call it off.
        sim.approach(task, Target::Unit(self.mine), 0.0);
        Next::Step
    }

    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        if let Some(out_at) = self.out_at {
            return self.come_out(sim, task, out_at);
        }
        let worker = Caster { unit: task.unit, ability: self.ability };
        if !sim.is_open_mine(self.mine) || sim.ability(worker).is_none() {
            self.stop_waiting(sim, task.unit);
            let Some(other @ Target::Unit(mine)) = sim.next_source(worker) else {
                return Next::Done;
            };
            sim.remember_source(task, other);
            self.mine = mine;
        }
        let progress = sim.approach(task, Target::Unit(self.mine), 0.0);
        if progress == Progress::Arrived && sim.is_open_mine(self.mine) {
            return self.knock(sim, task).unwrap_or(Next::Done);
        }
        if sim.is_current(task) {
            self.stop_waiting(sim, task.unit);
        }
        match progress {
            Progress::Underway => sim.keep_approaching(task),
            Progress::Unreachable => Next::Done,
            Progress::Arrived | Progress::Crowded => Next::Step,
        }
    }

    fn cancel(&self, sim: &mut Sim<'_>, unit: UnitId) {
        sim.leave_shaft(self.mine, unit);
    }

    fn makes_orders_wait(&self) -> bool {
        self.out_at.is_some()
    }
}
