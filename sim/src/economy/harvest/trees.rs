//! Which destructables a worker may harvest, and finding the next one.

use crate::data::Targets;
use crate::geometry::{Point, Rect};
use crate::pathing::{CELL, Cell};
use crate::{Caster, Destructable, DestructableId, Unit, World};

/// A search begins this wide, and doubles until it finds a tree.
const FIRST_RADIUS: f32 = 256.0;

/// How many trees in a row a worker fails to reach before it gives up.
pub(crate) const PATIENCE: u8 = 4;

/// Half the side of what a tree blocks.
pub(super) fn girth(tree: &Destructable) -> f32 {
    tree.footprint().map_or(0.0, |footprint| footprint.area().rect().width() / 2.0)
}

impl World {
    /// Whether the worker's row lets it be sent to this destructable. The standard rows admit dead
    /// trees, and maps rely on that to tell trees from the rest.
    pub(crate) fn is_tree(&self, worker: Caster, id: DestructableId) -> bool {
        let Some((ability, tree)) = self.ability(worker).zip(self.destructable(id)) else {
            return false;
        };
        let targets = ability.numbers().targets;
        targets.intersects(tree.kind().targeted_as)
            && (tree.is_alive() || targets.contains(Targets::DEAD))
            && (!tree.invulnerable || targets.contains(Targets::INVULNERABLE))
    }

    /// The tree, if the worker can get lumber from it.
    pub(crate) fn standing_tree(
        &self,
        worker: Caster,
        id: DestructableId,
    ) -> Option<&Destructable> {
        self.destructable(id).filter(|tree| tree.is_alive() && self.is_tree(worker, id))
    }

    /// The nearest tree within `range` of `from` that `suits`, and has open ground beside it.
    pub(crate) fn nearest_tree(
        &self,
        worker: Caster,
        from: Point,
        range: f32,
        suits: impl Fn(DestructableId, &Destructable) -> bool,
    ) -> Option<DestructableId> {
        let (unit, bounds) = (self.unit(worker.unit)?, self.data.terrain.bounds());
        let range = range.min(bounds.width() + bounds.height());
        let mut radius = FIRST_RADIUS.min(range);
        loop {
            let mut trees: Vec<_> = (self.destructables_near(Rect::enclosing(from, radius)))
                .filter(|&(id, it)| self.standing_tree(worker, id).is_some() && suits(id, it))
                .map(|(id, tree)| (from.distance(tree.position()), id, tree))
                .filter(|&(distance, ..)| distance <= radius)
                .collect();
            trees.sort_by(|a, b| a.0.total_cmp(&b.0));
            let found = trees.into_iter().find(|(.., tree)| self.is_exposed(tree, unit));
            if found.is_some() || radius >= range {
                return found.map(|(_, id, _)| id);
            }
            radius = (2.0 * radius).min(range);
        }
    }

    fn is_exposed(&self, tree: &Destructable, worker: &Unit) -> bool {
        let body = worker.body();
        let reach = girth(tree) + f32::from(body.side() + 1) * CELL;
        let is_open = self.grid.passability(body);
        self.grid.nearest(tree.position(), reach, |spot| is_open(Cell::at(spot))).is_some()
    }
}
