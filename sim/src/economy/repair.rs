//! The work of Repair, Renew and Restore, and Human construction, which is repair.
//!
//! Mending all of a unit's life takes `REPAIR_TIME_RATIO` times its repair time and costs
//! `REPAIR_COST_RATIO` of its repair price. On a Human site the first worker builds for nothing,
//! and each other one adds `POWERBUILD_RATE` to the speed and costs `POWERBUILD_COST` of the price
//! per build time.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::{Strategy, at_least_a_step};
use crate::data::{AbilityLevel, Classes, Data, Targets};
use crate::order::activity::{Behave, Next, Task};
use crate::pathing::{MoveType, Progress};
use crate::spell::ability::Role;
use crate::{
    Caster, Order, Price, Refusal, Resource, Sim, Stat, Status, Target, Time, Unit, UnitId, World,
};

const REPAIR_COST_RATIO: Data = Data::A;
const REPAIR_TIME_RATIO: Data = Data::B;
const POWERBUILD_COST: Data = Data::C;
const POWERBUILD_RATE: Data = Data::D;
/// The extra reach to a ship.
const NAVAL_RANGE_BONUS: Data = Data::E;

/// How often life is added and paid for.
const SCAN_PERIOD: Time = Time::from_millis(120);

impl Unit {
    pub(crate) fn is_repairable(&self) -> bool {
        (self.is_structure() || self.classes.contains(Classes::MECHANICAL))
            && !self.has(Status::UNSUMMONING | Status::BEYOND_REPAIR)
    }
}

impl World {
    pub(crate) fn check_repair(&self, repairer: Caster, target: UnitId) -> Result<(), Refusal> {
        let (worker, ability) =
            self.living(repairer.unit).zip(self.ability(repairer)).ok_or(Refusal::Unable)?;
        let unit = self.living(target).filter(|unit| unit.is_on_map()).ok_or(Refusal::NoTarget)?;
        let numbers = ability.numbers();
        let is_barred = numbers.targets.contains(Targets::NONANCIENT)
            && unit.classes.contains(Classes::ANCIENT);
        if target == repairer.unit || !unit.is_repairable() || is_barred {
            return Err(Refusal::Targetrepair);
        }
        if !self.is_ally(worker.owner(), unit.owner())
            && !numbers.targets.contains(Targets::ENEMIES)
        {
            return Err(Refusal::Targetally);
        }
        if !unit.has(Status::UNFINISHED) {
            let is_damaged = self.life(target) < unit.stat(Stat::MaxLife);
            return if is_damaged { Ok(()) } else { Err(Refusal::RepairHPmaxed) };
        }
        let builds = ability.kind().roles.has(Role::PowerBuilds)
            || worker.way_of_building() == Some(Strategy::Human);
        if unit.strategy() != Some(Strategy::Human) || !builds {
            return Err(Refusal::Underconstruction);
        }
        let is_first = unit.crew().next().is_none_or(|first| first == repairer.unit);
        if is_first || numbers[POWERBUILD_RATE] > 0.0 {
            Ok(())
        } else {
            Err(Refusal::Alreadyrebuilding)
        }
    }
}

/// Walks up to a building or a machine and mends it, or builds it if it is a Human site.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Repair {
    /// The ability that it uses.
    pub ability: Rawcode,
    /// What it works on.
    pub target: UnitId,
    /// When its work was last counted, while it is at work.
    since: Option<Time>,
    /// The parts of a gold and a lumber that it has paid for and not yet used. The game charges
    /// each coin as its first part is needed (MirrorImaged).
    credit: [f32; 2],
}

impl Repair {
    pub(crate) fn new(ability: Rawcode, target: UnitId) -> Repair {
        Repair { ability, target, since: None, credit: [0.0; 2] }
    }

    /// With the worker's first ability that repairs, if it has any.
    pub(super) fn by(world: &World, worker: UnitId, target: UnitId) -> Option<Repair> {
        let mut kinds = world.unit(worker)?.abilities().iter().map(|ability| ability.kind());
        Some(Repair::new(kinds.find(|kind| kind.roles.has(Role::Repairs))?.id, target))
    }

    /// The order that sets `worker` to this work.
    pub(crate) fn order(&self, worker: &Unit) -> Option<Order> {
        let id = worker.ability(self.ability)?.kind().orders.cast()?;
        Some(Order { id, target: Target::Unit(self.target) })
    }

    /// `None` ends the work.
    fn work(&mut self, sim: &mut Sim<'_>, task: Task) -> Option<Next> {
        let repairer = Caster { unit: task.unit, ability: self.ability };
        sim.check_repair(repairer, self.target).ok()?;
        let numbers = sim.ability(repairer)?.numbers().clone();
        let is_ship = sim.unit(self.target)?.kind().move_type == MoveType::Float;
        let range = numbers.range + if is_ship { numbers[NAVAL_RANGE_BONUS] } else { 0.0 };
        let progress = sim.walk(task.unit, Target::Unit(self.target), range);
        if !sim.is_current(task) || progress == Progress::Unreachable {
            return None;
        }
        if progress != Progress::Arrived {
            self.since = None;
            sim.leave_crew(self.target, task.unit);
            return Some(sim.pace_until_glance(task.unit));
        }
        let now = sim.now();
        let seconds = (now - self.since.replace(now).unwrap_or(now)).as_secs();
        if sim.unit(self.target)?.has(Status::UNFINISHED) {
            self.build(sim, task, &numbers, seconds)
        } else {
            self.mend(sim, task, &numbers, seconds)
        }
    }

    fn build(
        &mut self,
        sim: &mut Sim<'_>,
        task: Task,
        numbers: &AbilityLevel,
        seconds: f32,
    ) -> Option<Next> {
        let site = sim.unit(self.target)?;
        let (price, time) = (site.kind().price(), at_least_a_step(site.kind().build_time));
        let seconds = if site.has(Status::PAUSED) { 0.0 } else { seconds };
        let is_first = site.crew().next().is_none_or(|first| first == task.unit);
        if !site.crew().any(|member| member == task.unit) {
            sim.join_crew(self.target, task.unit, numbers[POWERBUILD_RATE]);
        }
        if is_first {
            return Some(Next::Wait);
        }
        self.pay(sim, task.unit, price, numbers[POWERBUILD_COST] * seconds / time.as_secs())?;
        Some(Next::After(SCAN_PERIOD))
    }

    fn mend(
        &mut self,
        sim: &mut Sim<'_>,
        task: Task,
        numbers: &AbilityLevel,
        seconds: f32,
    ) -> Option<Next> {
        let unit = sim.unit(self.target)?;
        let (production, most) = (&unit.kind().production, unit.stat(Stat::MaxLife));
        let whole = at_least_a_step(Time::from_secs(
            production.repair_time.as_secs() * numbers[REPAIR_TIME_RATIO],
        ));
        let gain = (most * seconds / whole.as_secs()).min(most - sim.life(self.target));
        let price = production.repair_price;
        self.pay(sim, task.unit, price, numbers[REPAIR_COST_RATIO] * gain / most)?;
        sim.living(self.target)?;
        let life = sim.life(self.target) + gain;
        // What is left of a subtraction and an addition may be a hair short of the whole.
        let is_whole = life >= most * (1.0 - f32::EPSILON);
        sim.set_life(self.target, if is_whole { most } else { life });
        (!is_whole).then_some(Next::After(SCAN_PERIOD))
    }

    /// Takes a share of a price from the worker's owner, if it has that much.
    fn pay(&mut self, sim: &mut Sim<'_>, worker: UnitId, price: Price, share: f32) -> Option<()> {
        let [gold, lumber] = Resource::ALL.map(|resource| {
            let credit = &mut self.credit[resource as usize];
            let owed = price.of(resource) as f32 * share.max(0.0) - *credit;
            let coins = owed.ceil().max(0.0);
            *credit = coins - owed;
            coins as i32
        });
        let (owner, due) = (sim.unit(worker)?.owner(), Price::new(gold, lumber));
        sim.check_funds(owner, due).ok()?;
        sim.charge(owner, due);
        Some(())
    }
}

impl Behave for Repair {
    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        // The site must know to let go of it, whatever the events below do.
        sim.store_activity(task, *self);
        self.work(sim, task).unwrap_or_else(|| {
            if sim.is_current(task) {
                self.cancel(sim, task.unit);
            }
            Next::Done
        })
    }

    fn cancel(&self, sim: &mut Sim<'_>, unit: UnitId) {
        sim.leave_crew(self.target, unit);
    }
}
