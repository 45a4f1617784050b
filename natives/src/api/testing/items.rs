//! Using an item, and parting with it, as a player does, within the limits of any other order.

use natives_macros::natives;
use sim::geometry::Point;
use sim::{ItemId, Order, OrderId, Target};

use super::orders::{Accepted, Limit, Which, Who};
use crate::api::orders::Turn;
use crate::diagnostics::Attempt;
use crate::runtime::cx::Cx;

const DROP_ITEM: OrderId = OrderId::named("dropitem");

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestUseItem(&mut self, who: Who, unit: Which, item: Option<ItemId>) -> Accepted {
        self.TestUseItemTarget(who, unit, item, Some(Target::None))
    }

    #[simulated]
    fn TestUseItemPoint(
        &mut self,
        who: Who,
        unit: Which,
        item: Option<ItemId>,
        x: f32,
        y: f32,
    ) -> Accepted {
        self.TestUseItemTarget(who, unit, item, Some(Target::Point(Point::new(x, y))))
    }

    #[simulated]
    fn TestUseItemTarget(
        &mut self,
        who: Who,
        unit: Which,
        item: Option<ItemId>,
        target: Option<Target>,
    ) -> Accepted {
        let slot = unit.zip(item).and_then(|(unit, item)| self.slot_of(unit, item));
        let limit = match (slot.and_then(OrderId::use_slot), target) {
            (Some(id), Some(target)) => {
                return self.command(who, unit, Order { id, target }, Turn::Now);
            }
            (None, _) => Limit::NotCarried,
            (_, None) => Limit::TargetNotSelectable,
        };
        let order = Order::immediate(slot.and_then(OrderId::use_slot).unwrap_or(OrderId::NONE));
        Ok(self.deny(Attempt { unit, order, customer: None }, limit.key()))
    }

    #[simulated]
    fn TestDropItem(
        &mut self,
        who: Who,
        unit: Which,
        item: Option<ItemId>,
        x: f32,
        y: f32,
    ) -> Accepted {
        self.part_with(who, unit, item, Some(Target::Point(Point::new(x, y))))
    }

    /// A shop that buys items pays for it.
    #[simulated]
    fn TestGiveItem(&mut self, who: Who, unit: Which, item: Option<ItemId>, to: Which) -> Accepted {
        self.part_with(who, unit, item, to.map(Target::Unit))
    }

    fn part_with(
        &mut self,
        who: Who,
        unit: Which,
        item: Option<ItemId>,
        target: Option<Target>,
    ) -> Accepted {
        let player = self.actor(who)?;
        let order = Order { id: DROP_ITEM, target: target.unwrap_or(Target::None) };
        let attempt = Attempt { unit, order, customer: None };
        let carried = unit.zip(item).filter(|&(unit, item)| self.slot_of(unit, item).is_some());
        Ok(match (carried, target) {
            (Some((unit, item)), Some(target)) => {
                self.is_within_limits(player, attempt, |cx| cx.limit_on(player, unit, order))
                    && self.UnitDropItemTarget(unit, item, target)
            }
            (None, _) => self.deny(attempt, Limit::NotCarried.key()),
            (_, None) => self.deny(attempt, Limit::TargetNotSelectable.key()),
        })
    }
}
