//! Natives over the simulation, and its events as triggers see them.

use crate::binding::Native;
use crate::cx::Cx;

pub(crate) static ALL: &[&[Native]] = &[];

impl Cx<'_> {
    pub(crate) fn on_world_event(&mut self, event: sim::Event) {
        match event {
            sim::Event::UnitGone(unit) => self.forget(unit),
            sim::Event::DestructableGone(destructable) => self.forget(destructable),
            _ => {}
        }
    }
}
