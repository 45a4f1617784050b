//! Laying and clearing Blight. The field itself is a flag of the pathing grid; this adds what
//! follows from a change, which is that undead units start or stop healing, and that trees
//! wither for good.

use crate::data::Regeneration;
use crate::geometry::{Point, Rect};
use crate::pathing::{CellRect, Flags, Grid};
use crate::{Area, Destructable, Sim, World};

/// The furthest that a change shows beyond its area: blight is kept by whole tiles.
const TILE: f32 = 128.0;
/// The [effort](crate::Hooks::effort) of changing one tile.
const TILE_EFFORT: f32 = 160.0;

impl World {
    /// Whether this is a tree that blight has reached, now or ever.
    pub fn is_withered(&self, tree: &Destructable) -> bool {
        (tree.withered || self.grid.is_blighted(tree.position())) && tree.is_tree()
    }

    /// A tree needs a mark only once the ground under it may no longer tell.
    fn remember_withered(&mut self, area: Rect) {
        let trees = self.destructables_near(area);
        let unmarked = trees.filter(|(_, tree)| !tree.withered && self.is_withered(tree));
        for id in unmarked.map(|(id, _)| id).collect::<Vec<_>>() {
            if let Some(tree) = self.destructable_mut(id) {
                tree.withered = true;
            }
        }
    }
}

impl Sim<'_> {
    /// Lays blight on some ground, or clears it.
    pub fn set_blight(&mut self, area: Area, lay: bool) {
        self.change_blight(area.bounds(), lay, |grid| match area {
            Area::Point(point) => grid.set_blight_point(point, lay),
            Area::Circle(center, radius) => grid.set_blight_circle(center, radius, lay),
            Area::Rect(rect) => grid.set_blight_rect(rect, lay),
        });
    }

    /// The same for a circle that an ability spreads, which blights only ground that can be built on.
    pub(crate) fn spread_blight(&mut self, center: Point, radius: f32, lay: bool) {
        let area = Area::Circle(center, radius);
        if lay {
            self.change_blight(area.bounds(), lay, |grid| grid.grow_blight(center, radius));
        } else {
            self.set_blight(area, lay);
        }
    }

    fn change_blight(&mut self, bounds: Rect, lay: bool, change: impl FnOnce(&mut Grid)) {
        let [min, max] = [bounds.min, bounds.max].map(|corner| self.grid.clamp(corner));
        self.effort(((max.x - min.x) / TILE * (max.y - min.y) / TILE * TILE_EFFORT) as u64);
        if !lay {
            // Every new building of three races dispels blight, and nearly always there is none.
            let ground = CellRect::touching(Rect { min, max }.grown(TILE));
            if !self.grid.has_terrain(ground, Flags::BLIGHT) {
                return;
            }
            self.remember_withered(bounds.grown(TILE));
        }
        change(&mut self.grid);
        let near = self.units_near(bounds.grown(TILE));
        let affected = near.filter(|(_, unit)| unit.kind().regeneration == Regeneration::Blight);
        for id in affected.map(|(id, _)| id).collect::<Vec<_>>() {
            self.update_vitals(id);
        }
    }
}
