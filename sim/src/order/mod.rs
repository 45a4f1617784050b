//! Orders. All of them, from scripts, players and the engine, go through [`Sim::issue`].
//!
//! [`Sim::issue`]: crate::Sim::issue

pub mod activity;

mod dispatch;
mod queue;
mod refusal;

use formats::Rawcode;
use serde::{Deserialize, Serialize};

pub use dispatch::{Answer, Plan};
pub(crate) use queue::Orders;
pub use refusal::Refusal;

use crate::geometry::Point;
use crate::{Destructable, DestructableId, ItemId, OrderId, Unit, UnitId, World};

/// What to do, and to what.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    /// What to do.
    pub id: OrderId,
    /// To what.
    pub target: Target,
}

/// What an order is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Target {
    None,
    Point(Point),
    Unit(UnitId),
    Destructable(DestructableId),
    Item(ItemId),
}

impl Order {
    /// Ends what the unit is doing.
    pub const STOP: Order = Order::immediate(OrderId::STOP);

    /// An order with no target.
    pub const fn immediate(id: OrderId) -> Order {
        Order { id, target: Target::None }
    }

    /// Whether its id has four letters, as no order of the game's own does.
    pub(crate) fn is_product(self) -> bool {
        self.id.0 >> 24 != 0
    }

    /// The order's id as the rawcode of something to train, build, research or learn.
    pub fn product(self) -> Rawcode {
        Rawcode::from_i32(self.id.0 as i32)
    }
}

impl World {
    /// Where a target is, if it has a place and still exists.
    pub fn target_position(&self, target: Target) -> Option<Point> {
        match target {
            Target::None => None,
            Target::Point(point) => (point.x.is_finite() && point.y.is_finite()).then_some(point),
            Target::Unit(id) => self.unit(id).map(Unit::position),
            Target::Item(id) => self.item_position(id),
            Target::Destructable(id) => self.destructable(id).map(Destructable::position),
        }
    }
}
