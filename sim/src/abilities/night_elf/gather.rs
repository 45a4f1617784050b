//! The Wisp's Gather: lumber every `Dur` seconds from a tree that it has to itself and does not
//! harm, or a seat in an Entangled Mine. `Rng` is how far it looks for a free tree.

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::entangled_gold_mine::ENTANGLED_GOLD_MINE;
use crate::data::Data;
use crate::economy::harvest::answer;
use crate::economy::harvest::{AUTO_GOLD, AUTO_LUMBER, GATHER, PATIENCE, nearest};
use crate::geometry::Point;
use crate::order::activity::{Behave, Board, Next, STEP, Task};
use crate::order::{Answer, Plan};
use crate::pathing::Progress;
use crate::{
    Behaviour, Caster, Destructable, DestructableId, Order, OrderId, Refusal, Resource, Sim,
    Support, Target, Time, UnitId, World,
};

pub(super) const ALL: &[Behaviour] = &[WISP_GATHER];

const WISP_GATHER: Behaviour = Behaviour { order, ..Behaviour::new(b"Awha", Support::Simulated) }
    .orders("harvest autoharvestgold autoharvestlumber");

const LUMBER_PER_INTERVAL: Data = Data::A;

fn order(world: &World, wisp: Caster, order: Order) -> Answer {
    let unit = world.unit(wisp.unit)?;
    let board = |host| Plan::begin(Board { host });
    let perch = |tree| {
        let near = world.destructable(tree).map_or(unit.position(), |tree| tree.position());
        Plan::begin(WispGather { ability: wisp.ability, tree, near, pay_at: None, failures: 0 })
    };
    let plan = match (order.id, order.target) {
        (OrderId::SMART | GATHER, Target::Destructable(tree)) if world.is_tree(wisp, tree) => {
            Ok(perch(tree))
        }
        (GATHER, Target::Unit(mine)) => check_mine(world, wisp.unit, mine).map(|()| board(mine)),
        (GATHER, _) => Err(Refusal::Targetwispresources),
        (AUTO_GOLD, Target::None) => {
            let own = world.units_of(unit.owner());
            let mines = own.filter(|&(mine, _)| check_mine(world, wisp.unit, mine).is_ok());
            nearest(unit.position(), mines).map(board).ok_or(Refusal::Entangleminefirst)
        }
        (AUTO_LUMBER, Target::None) => {
            let is_free = |_, tree: &Destructable| tree.wisp.is_none_or(|it| it == wisp.unit);
            let tree = world.nearest_tree(wisp, unit.position(), f32::INFINITY, is_free);
            tree.map(perch).ok_or(Refusal::Targettree)
        }
        (AUTO_GOLD | AUTO_LUMBER, _) => Err(Refusal::Unable),
        _ => return None,
    };
    answer(unit, order, plan)
}

fn check_mine(world: &World, wisp: UnitId, id: UnitId) -> Result<(), Refusal> {
    let mine = world.living(id).filter(|mine| !mine.is_being_removed());
    let (unit, mine) = world.unit(wisp).zip(mine).ok_or(Refusal::Targetwispresources)?;
    if mine.ability_by_code(ENTANGLED_GOLD_MINE.code).is_none() {
        let is_bare = world.is_bare_mine(id);
        return Err(if is_bare {
            Refusal::Entangleminefirst
        } else {
            Refusal::Targetwispresources
        });
    }
    if mine.owner() != unit.owner() {
        return Err(Refusal::Nototherplayersmine);
    }
    world.check_boarding(wisp, id).map_err(|refusal| match refusal {
        Refusal::Noroom => Refusal::Entangledminefull,
        other => other,
    })
}

/// Goes to a tree, or to the nearest free one, and draws lumber from it for good.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct WispGather {
    ability: Rawcode,
    tree: DestructableId,
    /// Where to look for another, if this one will not do.
    near: Point,
    /// When the next lumber comes, once the tree is its own.
    pay_at: Option<Time>,
    /// How many trees in a row it could not reach.
    failures: u8,
}

impl WispGather {
    fn work(&mut self, sim: &mut Sim<'_>, task: Task) -> Option<Next> {
        let wisp = Caster { unit: task.unit, ability: self.ability };
        let is_free = |world: &World, tree| {
            let tree = world.standing_tree(wisp, tree);
            tree.is_some_and(|tree| tree.wisp.is_none_or(|other| other == task.unit))
        };
        let progress = is_free(sim, self.tree)
            .then(|| sim.approach(task, Target::Destructable(self.tree), 0.0));
        if !sim.is_current(task) {
            return Some(Next::Done);
        }
        let numbers = sim.ability(wisp)?.numbers();
        let (lumber, interval, range) =
            (numbers[LUMBER_PER_INTERVAL], numbers.duration.max(STEP), numbers.range);
        if progress == Some(Progress::Arrived) && is_free(sim, self.tree) {
            return self.draw(sim, task, lumber as i32, interval);
        }
        self.let_go(sim, task.unit);
        match progress {
            Some(Progress::Unreachable) => {
                self.failures = Some(self.failures + 1).filter(|&count| count < PATIENCE)?;
                self.near = sim.unit(task.unit)?.position();
            }
            Some(_) => return Some(sim.keep_approaching(task)),
            None => {}
        }
        let suits = |id, tree: &Destructable| id != self.tree && tree.wisp.is_none();
        self.tree = sim.nearest_tree(wisp, self.near, range, suits)?;
        Some(Next::Step)
    }

    fn draw(&mut self, sim: &mut Sim<'_>, task: Task, lumber: i32, interval: Time) -> Option<Next> {
        let (now, owner) = (sim.now(), sim.unit(task.unit)?.owner());
        match self.pay_at {
            Some(due) if now < due => return Some(Next::After(due - now)),
            Some(_) => drop(sim.credit_income(owner, Resource::Lumber, lumber)),
            None => {
                let tree = sim.destructable_mut(self.tree)?;
                tree.wisp = Some(task.unit);
                (self.near, self.failures) = (tree.position(), 0);
            }
        }
        self.pay_at = Some(now + interval);
        Some(Next::After(interval))
    }

    fn let_go(&mut self, world: &mut World, wisp: UnitId) {
        if self.pay_at.take().is_some()
            && let Some(tree) = world.destructable_mut(self.tree)
        {
            tree.wisp.take_if(|holder| *holder == wisp);
        }
    }
}

impl Behave for WispGather {
    fn start(&mut self, _: &mut Sim<'_>, _: Task) -> Next {
        Next::Step
    }

    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        self.work(sim, task).unwrap_or_else(|| {
            self.let_go(sim, task.unit);
            Next::Done
        })
    }

    fn cancel(&self, sim: &mut Sim<'_>, unit: UnitId) {
        { *self }.let_go(sim, unit);
    }
}
