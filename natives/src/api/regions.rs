//! Regions, and the events of entering and leaving them.

use std::collections::btree_map::Entry;

use natives_macros::natives;
use sim::geometry::{Point, Rect};
use sim::{Event, RegionId, UnitEvent, UnitId};

use crate::api::triggers::world_events::{entity, occurrence};
use crate::api::triggers::{BoolExpr, Trigger};
use crate::runtime::cx::Cx;
use crate::runtime::events::{Occurrence, Registration, Test};
use crate::runtime::handles::Handle;

const ENTER: i32 = 5;
const LEAVE: i32 = 6;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn CreateRegion(&mut self) -> RegionId {
        self.world.create_region()
    }

    #[simulated]
    fn RemoveRegion(&mut self, region: RegionId) {
        self.world.remove_region(region);
        self.forget(region);
    }

    #[simulated]
    fn RegionAddRect(&mut self, region: RegionId, rect: Rect) {
        self.world.paint_region(region, rect, true);
    }

    #[simulated]
    fn RegionAddCell(&mut self, region: RegionId, x: f32, y: f32) {
        self.RegionAddCellAtLoc(region, Point::new(x, y));
    }

    #[simulated]
    fn RegionAddCellAtLoc(&mut self, region: RegionId, at: Point) {
        self.world.paint_region(region, Rect::new(at, at), true);
    }

    #[simulated]
    fn RegionClearRect(&mut self, region: RegionId, rect: Rect) {
        self.world.paint_region(region, rect, false);
    }

    #[simulated]
    fn RegionClearCell(&mut self, region: RegionId, x: f32, y: f32) {
        self.RegionClearCellAtLoc(region, Point::new(x, y));
    }

    #[simulated]
    fn RegionClearCellAtLoc(&mut self, region: RegionId, at: Point) {
        self.world.paint_region(region, Rect::new(at, at), false);
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsLocationInRegion(&self, region: RegionId, at: Point) -> Option<bool> {
        Some(self.world.region(region)?.contains(at))
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsPointInRegion(&self, region: RegionId, x: f32, y: f32) -> Option<bool> {
        self.IsLocationInRegion(region, Point::new(x, y))
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsUnitInRegion(&self, region: RegionId, unit: UnitId) -> Option<bool> {
        self.IsLocationInRegion(region, self.world.unit(unit)?.position())
    }

    #[simulated]
    fn TriggerRegisterEnterRegion(
        &mut self,
        trigger: Handle<Trigger>,
        region: RegionId,
        filter: Handle<BoolExpr>,
    ) -> Option<Handle<Registration>> {
        self.world.watch_region(region);
        self.register(trigger, (entity(region), ENTER), Test::Always, filter)
    }

    #[simulated]
    fn TriggerRegisterLeaveRegion(
        &mut self,
        trigger: Handle<Trigger>,
        region: RegionId,
        filter: Handle<BoolExpr>,
    ) -> Option<Handle<Registration>> {
        self.world.watch_region(region);
        self.register(trigger, (entity(region), LEAVE), Test::Always, filter)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetTriggeringRegion(&self) -> Option<RegionId> {
        let Event::Region { region, .. } = self.world_event()? else { return None };
        Some(region)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetEnteringUnit(&self) -> Option<UnitId> {
        let near = matches!(self.unit_event(), Some(UnitEvent::CameNear { .. }));
        self.GetTriggerUnit().filter(|_| near || self.context.event.id == ENTER)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetLeavingUnit(&self) -> Option<UnitId> {
        self.GetTriggerUnit().filter(|_| self.context.event.id == LEAVE)
    }

    /// Filters run inside the move, outside any event; triggers run later in the instant (jassdoc),
    /// each registration for all its crossings in a row (MirrorImaged).
    pub(super) fn on_crossing(&mut self, region: RegionId, unit: UnitId, entered: bool) {
        let id = if entered { ENTER } else { LEAVE };
        for listener in self.listeners(entity(region), id) {
            let Some(&Registration { filter, .. }) = self.get(listener) else { continue };
            let crossing = occurrence(id, None, Event::Region { region, unit, entered });
            if self.with(|c| &mut c.event, Occurrence::default(), |cx| cx.unit_passes(unit, filter))
            {
                match self.state.crossings.entry(listener) {
                    Entry::Occupied(later) => later.into_mut().push(crossing),
                    Entry::Vacant(first) => {
                        first.insert(Vec::new());
                        self.defer(listener, crossing);
                    }
                }
            } else {
                self.trace_passed_over(listener, crossing);
            }
        }
    }
}
