//! Cutting lumber to carry. Each chop takes as much of the tree's life as it yields (MirrorImaged).

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::trees::{PATIENCE, girth};
use crate::data::Data;
use crate::order::activity::{Behave, Next, STEP, Task};
use crate::pathing::Progress;
use crate::{Caster, DestructableId, Resource, Sim, Target, Time, World};

/// What a chop takes.
const DAMAGE_TO_TREE: Data = Data::A;

/// Walks to a tree and chops until it has a load, moving on to the next when that one falls.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct HarvestLumber {
    ability: Rawcode,
    tree: DestructableId,
    /// When the axe falls, once it is at the tree.
    blow_at: Option<Time>,
    /// How many trees in a row it could not reach.
    failures: u8,
}

impl HarvestLumber {
    pub(crate) fn new(ability: Rawcode, tree: DestructableId) -> HarvestLumber {
        HarvestLumber { ability, tree, blow_at: None, failures: 0 }
    }

    fn worker(self, task: Task) -> Caster {
        Caster { unit: task.unit, ability: self.ability }
    }

    /// How much more lumber the worker can carry.
    fn room(self, world: &World, task: Task) -> f64 {
        let carried = world.unit(task.unit).map_or(0.0, |unit| unit.carried(Resource::Lumber));
        f64::from(world.capacity(self.worker(task), Resource::Lumber)) - carried
    }

    /// `None` when there is no more to be had.
    fn work(&mut self, sim: &mut Sim<'_>, task: Task) -> Option<Next> {
        let worker = self.worker(task);
        let Some(tree) = sim.standing_tree(worker, self.tree) else {
            let Target::Destructable(next) = sim.next_source(worker)? else { return None };
            return Some(self.move_on(sim, task, next));
        };
        let numbers = sim.ability(worker)?.numbers();
        let (interval, area) = (numbers.duration.max(STEP), numbers.area);
        // That `Rng` is measured to the trunk is a guess, which fits the reach of the stock axes.
        let range = (numbers.range - girth(tree)).max(0.0);
        match sim.approach(task, Target::Destructable(self.tree), range) {
            Progress::Arrived => {}
            Progress::Unreachable => {
                self.failures = Some(self.failures + 1).filter(|&count| count < PATIENCE)?;
                let at = sim.unit(task.unit)?.position();
                let next = sim.nearest_tree(worker, at, area, |id, _| id != self.tree)?;
                return Some(self.move_on(sim, task, next));
            }
            _ => {
                self.blow_at = None;
                return Some(sim.keep_approaching(task));
            }
        }
        self.failures = 0;
        match self.blow_at {
            Some(due) if sim.now() < due => return Some(Next::After(due - sim.now())),
            Some(_) => self.strike(sim, task),
            None => {}
        }
        self.blow_at = Some(sim.now() + interval);
        let stands = sim.standing_tree(worker, self.tree).is_some();
        (self.room(sim, task) > 0.0).then_some(if stands {
            Next::After(interval)
        } else {
            Next::Step
        })
    }

    fn move_on(&mut self, world: &mut World, task: Task, tree: DestructableId) -> Next {
        (self.tree, self.blow_at) = (tree, None);
        world.remember_source(task, Target::Destructable(tree));
        Next::Step
    }

    fn strike(self, sim: &mut Sim<'_>, task: Task) {
        let worker = self.worker(task);
        let (Some(unit), Some(ability), Some(tree)) =
            (sim.unit(task.unit), sim.ability(worker), sim.standing_tree(worker, self.tree))
        else {
            return;
        };
        let cut = ability.numbers()[DAMAGE_TO_TREE].min(tree.life()).max(0.0);
        let left = if tree.invulnerable { tree.life() } else { tree.life() - cut };
        let gained = f64::from(cut).min(self.room(sim, task).max(0.0));
        let load = unit.carried(Resource::Lumber) + gained;
        sim.set_load(task.unit, Some((Resource::Lumber, load)));
        sim.set_destructable_life(self.tree, left);
    }
}

impl Behave for HarvestLumber {
    fn start(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        sim.remember_source(task, Target::Destructable(self.tree));
        // Maps give this order by the thousand only to see whether it is taken, so it does no more.
        if self.room(sim, task) > 0.0 { Next::Step } else { sim.head_home(task) }
    }

    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        self.work(sim, task).unwrap_or_else(|| sim.head_home(task))
    }
}
