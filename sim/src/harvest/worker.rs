//! The abilities of workers that carry: Harvest (`Ahar`), and the lumber-only kind (`Ahrl`).
//!
//! `DataA` is what a chop takes, `DataB` the load of lumber and `DataC` that of gold. `Dur` is the
//! time between chops, and `Area` how far a worker looks when its tree or its mine is gone.

use formats::Rawcode;

use super::{AUTO_GOLD, AUTO_LUMBER, Chop, Deliver, Dig, GATHER, HAUNTED_MINE, answer, nearest};
use crate::activity::{Next, Task};
use crate::order::{Answer, Plan};
use crate::{
    Behaviour, Caster, Notice, Order, OrderId, Perk, Refusal, Resource, Sim, Stat, Support, Target,
    Unit, World,
};

pub(crate) const HARVEST: Behaviour =
    Behaviour { notice: Some(notice), order, ..Behaviour::new(b"Ahar", Support::Simulated) };
pub(crate) const LUMBER_HARVEST: Behaviour = Behaviour { code: Rawcode::new(b"Ahrl"), ..HARVEST };

const RETURN: OrderId = OrderId::named("returnresources");
pub(crate) const RESUME: OrderId = OrderId::named("resumeharvesting");

fn order(world: &World, worker: Caster, order: Order) -> Answer {
    let (unit, ability) = (world.unit(worker.unit)?, worker.ability);
    let begin = |source| gather(world, worker, source);
    let deliver = |to| Plan::begin(Deliver::new(ability, to));
    let plan = match (order.id, order.target) {
        (OrderId::SMART | RESUME | RETURN, Target::Unit(to)) if world.takes_load(to, unit) => {
            Ok(deliver(to))
        }
        (OrderId::SMART | GATHER, source) => begin(source),
        (RESUME, Target::None) if unit.load().is_none() => {
            world.next_source(worker).ok_or(Refusal::Targgetresources).and_then(begin)
        }
        (RESUME | RETURN, Target::None) => {
            world.nearest_drop_off(unit).map(deliver).ok_or(Refusal::NoDropOff)
        }
        (RESUME | RETURN, _) => Err(Refusal::NoDropOff),
        (AUTO_GOLD, Target::None) if world.capacity(worker, Resource::Gold) > 0 => {
            let mines = world.units().filter(|&(id, _)| world.is_open_mine(id));
            let mine = nearest(unit.position(), mines).ok_or(Refusal::Targgetmine);
            mine.map(Target::Unit).and_then(begin)
        }
        (AUTO_LUMBER, Target::None) => {
            let tree = world.nearest_tree(worker, unit.position(), f32::INFINITY, |_, _| true);
            tree.ok_or(Refusal::Targettree).map(Target::Destructable).and_then(begin)
        }
        (AUTO_GOLD | AUTO_LUMBER, _) if world.ability(worker)?.kind().orders.uses(order.id) => {
            Err(Refusal::Unable)
        }
        _ => return None,
    };
    answer(unit, order, plan)
}

fn gather(world: &World, worker: Caster, source: Target) -> Result<Plan, Refusal> {
    let carries = |resource| world.capacity(worker, resource) > 0;
    match source {
        Target::Destructable(tree) if carries(Resource::Lumber) && world.is_tree(worker, tree) => {
            Ok(Plan::begin(Chop::new(worker.ability, tree)))
        }
        _ if !carries(Resource::Gold) => Err(Refusal::Targettree),
        Target::Unit(mine) if world.is_open_mine(mine) => {
            Ok(Plan::begin(Dig::new(worker.ability, mine)))
        }
        Target::Unit(mine) => Err(match world.living(mine).filter(|unit| unit.is_overlay()) {
            Some(unit) if unit.ability_by_code(HAUNTED_MINE.code).is_some() => {
                Refusal::Notblightedmine
            }
            Some(_) => Refusal::Notentangledmine,
            None => Refusal::Targgetresources,
        }),
        _ => Err(Refusal::Targgetresources),
    }
}

fn notice(sim: &mut Sim<'_>, worker: Caster, notice: Notice) {
    match notice {
        // Its order to stop would wait, and it would come out with gold for its new owner.
        Notice::OwnerChanged if sim.unit(worker.unit).and_then(Unit::mine_entered).is_some() => {
            sim.drop_orders(worker.unit);
        }
        Notice::Died => sim.set_load(worker.unit, None),
        _ => {}
    }
}

impl World {
    /// How much of a resource the worker carries at most; 0 if it cannot gather it.
    pub(super) fn capacity(&self, worker: Caster, resource: Resource) -> i32 {
        let Some((unit, ability)) = self.unit(worker.unit).zip(self.ability(worker)) else {
            return 0;
        };
        let (own, perk) = match resource {
            Resource::Gold if ability.kind().code != HARVEST.code => return 0,
            Resource::Gold => (ability.numbers().data[2], Perk::GoldLoad),
            Resource::Lumber => (ability.numbers().data[1], Perk::LumberLoad),
        };
        let load = if own > 0.0 { (own + unit.stat(Stat::Perk(perk))).max(0.0) as i32 } else { 0 };
        if self.player(unit.owner()).token_loads { load.min(1) } else { load }
    }

    /// The mine or the tree at which the worker last was or, if that is gone, the nearest one to it.
    pub(super) fn next_source(&self, worker: Caster) -> Option<Target> {
        let (last, at) = self.unit(worker.unit)?.haul.as_ref()?.source?;
        let area = self.ability(worker)?.numbers().area;
        match last {
            Target::Unit(mine) if self.is_open_mine(mine) => Some(last),
            Target::Unit(_) => {
                let mines = self.units_in_range(at, area).filter(|&(id, _)| self.is_open_mine(id));
                nearest(at, mines).map(Target::Unit)
            }
            Target::Destructable(tree) if self.standing_tree(worker, tree).is_some() => Some(last),
            _ => self.nearest_tree(worker, at, area, |_, _| true).map(Target::Destructable),
        }
    }

    /// Notes where the worker is to come back to.
    pub(super) fn remember_source(&mut self, task: Task, source: Target) {
        if let (Some(at), Some(unit)) = (self.target_position(source), self.unit_mut(task.unit)) {
            unit.haul.get_or_insert_default().source = Some((source, at));
        }
    }

    /// Ends a worker's gathering, and has it take home what it has. That the order has no target
    /// is a guess.
    pub(super) fn head_home(&mut self, task: Task) -> Next {
        if self.unit(task.unit).is_some_and(|unit| unit.load().is_some()) {
            self.follow_with(task, Order::immediate(RESUME));
        }
        Next::Done
    }
}
