//! Regions, by the names that their author knows.
//!
//! What the editor calls a region is a rect. A GUI trigger makes a nameless region of its own from
//! that, so the rect is found again by its shape.

use jass_parser::hir::GlobalId;
use sim::geometry::{Point, Rect};
use sim::pathing::CELL;
use sim::{Region, RegionId};

use super::Inspector;
use crate::runtime::entity::Entity;
use crate::runtime::handles::Handle;

impl Inspector<'_> {
    /// As in `region gg_rct_Gate`, or with no variable `region #1048600`.
    pub(super) fn region_name(&self, id: RegionId) -> String {
        let handle = self.runtime.exposed.handle(Entity::Region(id));
        let name = self.holder(handle).or_else(|| self.rect_global(self.world.region(id)?));
        name.map_or_else(|| format!("region #{}", handle.id()), |name| format!("region {name}"))
    }

    /// The global that holds a rect of a region's shape. One of the editor's comes first.
    fn rect_global(&self, region: &Region) -> Option<&str> {
        let scope = self.script.scope();
        let ty = scope.find_type("rect")?;
        let rects = (0..).map(GlobalId).zip(scope.globals()).filter(|(_, global)| global.ty == ty);
        let alike = rects.filter(|&(id, _)| {
            let handle = self.runtime.engine.global(self.script, id).map(Handle::<Rect>::from_id);
            let rect = handle.and_then(|it| self.runtime.state.handles.get(it));
            rect.is_some_and(|&rect| fills(region, rect))
        });
        alike.map(|(_, global)| scope.name(global.name)).min_by_key(|it| !it.starts_with("gg_rct_"))
    }
}

/// Whether a region has a rect's opposite corners, and ends there.
fn fills(region: &Region, Rect { min, max }: Rect) -> bool {
    let steps = [Point::new(CELL, 0.0), Point::new(0.0, CELL)];
    let mut beyond = steps.into_iter().flat_map(|step| [min - step, max + step]);
    region.contains(min) && region.contains(max) && !beyond.any(|at| region.contains(at))
}
