//! Gathering gold and lumber.
//!
//! A worker that carries goes round as it does in the game, by orders that the engine gives it:
//! `harvest` until it has a load, `resumeharvesting` until that is delivered, and `harvest` again.
//! Acolytes and wisps stay where they are, and their income is paid directly.
//!
//! Only walking takes steps. A worker at work sleeps until its next attack or its way out, and one
//! that waits sleeps until what it waits for wakes it.

mod carry;
mod chop;
mod mine;
mod shaft;
mod trees;
mod worker;

use serde::{Deserialize, Serialize};

pub(crate) use carry::Harvesting;
pub use carry::ReturnResources;
pub(crate) use carry::accepts;
pub use chop::HarvestLumber;
pub(crate) use mine::Mine;
pub use shaft::HarvestGold;
pub(crate) use trees::PATIENCE;
pub(crate) use worker::RESUME;

use crate::geometry::Point;
use crate::order::activity::{Next, Task};
use crate::order::{Answer, Plan};
use crate::pathing::Progress;
use crate::{Order, OrderId, Refusal, Sim, Source, Status, Target, Time, Unit, UnitId};

pub(crate) const GATHER: OrderId = OrderId::named("harvest");
pub(crate) const AUTO_GOLD: OrderId = OrderId::named("autoharvestgold");
pub(crate) const AUTO_LUMBER: OrderId = OrderId::named("autoharvestlumber");

/// How often a harvester on its way checks what no change of a unit tells it, such as a disabled
/// ability.
const SECOND_LOOK: Time = Time::from_millis(1500);

/// The rules of mining that are in dispute. They are part of the world, so a save keeps them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MiningRules {
    /// A Haunted Mine pays in proportion to its acolytes. Otherwise its interval is stretched by a
    /// whole number, so three of five earn as much as five.
    pub proportional_income: bool,
    /// Entangle gets no help when its Reign of Chaos row names no unit, and is refused.
    pub no_entangle_fallback: bool,
}

/// A right click that cannot harvest is left for others to answer.
pub(crate) fn answer(worker: &Unit, order: Order, plan: Result<Plan, Refusal>) -> Answer {
    let plan = if worker.has(Status::ILLUSION) { Err(Refusal::Illusionscantharvest) } else { plan };
    (order.id != OrderId::SMART || plan.is_ok()).then_some(plan)
}

/// The unit whose edge is nearest to `from`; of equals, the first.
pub(crate) fn nearest<'a>(
    from: Point,
    units: impl Iterator<Item = (UnitId, &'a Unit)>,
) -> Option<UnitId> {
    let measured = units.map(|(id, unit)| (unit.distance_to_edge(from), id));
    measured.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
}

impl Unit {
    pub(crate) fn set_animation_property(&mut self, name: &str, on: bool) {
        if on {
            self.script_data.animation_properties.insert(name.to_owned());
        } else {
            self.script_data.animation_properties.remove(name);
        }
    }
}

impl Sim<'_> {
    /// Walks as a harvester does, through other units. It has arrived only if its task still holds.
    pub(crate) fn approach(&mut self, task: Task, target: Target, range: f32) -> Progress {
        if self.unit(task.unit).is_some_and(|unit| !unit.has(Status::NO_COLLISION)) {
            self.set_status(task.unit, Source::Activity, Status::NO_COLLISION, true);
        }
        let progress = self.walk(task.unit, target, range);
        if self.is_current(task) { progress } else { Progress::Underway }
    }

    /// What a harvester on its way asks for.
    pub(crate) fn keep_approaching(&mut self, task: Task) -> Next {
        self.world.next_pace(task.unit, self.world.now + SECOND_LOOK)
    }
}
