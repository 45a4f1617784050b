//! Orders that a player gives to a shop that is not its own.

use natives_macros::natives;
use sim::geometry::Point;
use sim::{Order, OrderId, PlayerId, Refusal, Target, UnitId};

use crate::diagnostics::Attempt;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;

#[natives]
impl Cx<'_> {
    #[approximate("buying fires no order event")]
    #[also(BlzQueueNeutralTargetOrderById)]
    fn IssueNeutralTargetOrderById(
        &mut self,
        player: PlayerId,
        shop: UnitId,
        id: OrderId,
        target: Target,
    ) -> bool {
        let order = Order { id, target };
        let attempt = Attempt { customer: Some(player), ..Attempt::new(shop, order) };
        self.is_accepted(attempt, |cx| match (id.name(), target) {
            (None, _) => cx.sim().buy(player, shop, order.product()),
            (Some("smart" | "neutralinteract"), Target::Unit(patron)) => {
                let is_near = cx.world.choose_patron(player, shop, patron);
                is_near.then_some(()).ok_or(Refusal::Neednearbypatron)
            }
            _ => sim::hire(&mut cx.sim(), player, shop, order).unwrap_or(Err(Refusal::Unable)),
        })
    }

    #[approximate("buying fires no order event")]
    fn IssueNeutralTargetOrder(
        &mut self,
        player: PlayerId,
        shop: UnitId,
        name: Str,
        target: Target,
    ) -> Option<bool> {
        let id = self.order_for(Some(shop), name)?;
        Some(self.IssueNeutralTargetOrderById(player, shop, id, target))
    }

    #[approximate("buying fires no order event")]
    #[also(BlzQueueNeutralImmediateOrderById)]
    pub(crate) fn IssueNeutralImmediateOrderById(
        &mut self,
        player: PlayerId,
        shop: UnitId,
        id: OrderId,
    ) -> bool {
        self.IssueNeutralTargetOrderById(player, shop, id, Target::None)
    }

    #[approximate("buying fires no order event")]
    fn IssueNeutralImmediateOrder(
        &mut self,
        player: PlayerId,
        shop: UnitId,
        name: Str,
    ) -> Option<bool> {
        self.IssueNeutralTargetOrder(player, shop, name, Target::None)
    }

    #[approximate("buying fires no order event")]
    #[also(BlzQueueNeutralPointOrderById)]
    fn IssueNeutralPointOrderById(
        &mut self,
        player: PlayerId,
        shop: UnitId,
        id: OrderId,
        x: f32,
        y: f32,
    ) -> bool {
        self.IssueNeutralTargetOrderById(player, shop, id, Target::Point(Point::new(x, y)))
    }

    #[approximate("buying fires no order event")]
    fn IssueNeutralPointOrder(
        &mut self,
        player: PlayerId,
        shop: UnitId,
        name: Str,
        x: f32,
        y: f32,
    ) -> Option<bool> {
        self.IssueNeutralTargetOrder(player, shop, name, Target::Point(Point::new(x, y)))
    }
}
