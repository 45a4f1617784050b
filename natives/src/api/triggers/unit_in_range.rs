//! The event of a unit coming within range of another.

use natives_macros::natives;
use sim::{Comparison, Event, Limit, UnitEvent, UnitId};

use crate::api::triggers::world_events::{entity, occurrence};
use crate::api::triggers::{BoolExpr, Trigger};
use crate::runtime::cx::Cx;
use crate::runtime::events::{Registration, Test};
use crate::runtime::handles::Handle;

/// The id under which registrations on a range are kept; common.j has none for them.
const RANGE_WATCH: i32 = -2;
/// The id that their triggers read, `EVENT_UNIT_TARGET_IN_RANGE` (a guess).
const IN_RANGE: i32 = 61;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TriggerRegisterUnitInRange(
        &mut self,
        trigger: Handle<Trigger>,
        center: UnitId,
        range: f32,
        filter: Handle<BoolExpr>,
    ) -> Option<Handle<Registration>> {
        let event = self.register(trigger, (entity(center), RANGE_WATCH), within(range), filter)?;
        self.world.watch_range(center, range);
        Some(event)
    }

    /// Runs the triggers that watch this range. If none is left, the world stops watching it.
    pub(super) fn on_coming_near(&mut self, unit: UnitId, center: UnitId, range: f32) {
        let event = Event::Unit { unit, kind: UnitEvent::CameNear { center, range } };
        let mut listeners = self.listeners(entity(center), RANGE_WATCH);
        listeners.retain(|&listener| self.get(listener).is_some_and(|it| it.test == within(range)));
        if listeners.is_empty() {
            self.world.unwatch_range(center, range);
        }
        for listener in listeners {
            let Some(&Registration { filter, .. }) = self.get(listener) else { continue };
            if self.unit_passes(unit, filter) {
                self.run_registration(listener, occurrence(IN_RANGE, None, event));
            } else {
                self.trace_passed_over(listener, occurrence(IN_RANGE, None, event));
            }
        }
    }
}

fn within(range: f32) -> Test {
    Test::Limit(Limit { comparison: Comparison::LessOrEqual, value: range })
}
