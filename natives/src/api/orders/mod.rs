//! Giving orders. Every native here only spells an [`Order`] for the simulation's dispatcher.

mod neutral_buildings;
mod order_events;

use natives_macros::natives;
use sim::geometry::Point;
use sim::{Order, OrderId, Refusal, Target, UnitId};

use crate::api::groups::Group;
use crate::binding::Table;
use crate::diagnostics::Attempt;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::handles::Handle;

pub(super) static ALL: Table =
    Table::Folder(&[NATIVES, neutral_buildings::NATIVES, order_events::NATIVES]);

/// Whether an order replaces the unit's orders, or follows them as with Shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Now,
    Queued,
}

#[natives]
impl Cx<'_> {
    #[simulated]
    #[desync(Quiet)]
    fn OrderId(&self, name: Str) -> Option<i32> {
        Some(self.order_named(name).filter(|_| !self.context.is_too_early)?.0 as i32)
    }

    #[simulated]
    #[desync(Quiet)]
    fn OrderId2String(&self, id: OrderId) -> Option<Vec<u8>> {
        let product = || self.UnitId2String(Order::immediate(id).product());
        id.name().map(Vec::from).or_else(product).filter(|_| !self.context.is_too_early)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetUnitCurrentOrder(&self, unit: UnitId) -> Option<i32> {
        Some(self.world.unit(unit)?.reported_order()?.0 as i32)
    }

    #[simulated]
    fn IssueImmediateOrder(&mut self, unit: UnitId, name: Str) -> Option<bool> {
        let id = self.order_for(Some(unit), name)?;
        Some(self.IssueImmediateOrderById(unit, id))
    }

    #[simulated]
    fn IssueImmediateOrderById(&mut self, unit: UnitId, id: OrderId) -> bool {
        self.issue(unit, Order::immediate(id))
    }

    #[simulated]
    fn IssuePointOrder(&mut self, unit: UnitId, name: Str, x: f32, y: f32) -> Option<bool> {
        self.IssuePointOrderLoc(unit, name, Point::new(x, y))
    }

    #[simulated]
    fn IssuePointOrderLoc(&mut self, unit: UnitId, name: Str, at: Point) -> Option<bool> {
        let id = self.order_for(Some(unit), name)?;
        Some(self.IssuePointOrderByIdLoc(unit, id, at))
    }

    #[simulated]
    fn IssuePointOrderById(&mut self, unit: UnitId, id: OrderId, x: f32, y: f32) -> bool {
        self.IssuePointOrderByIdLoc(unit, id, Point::new(x, y))
    }

    /// A build order works, but reads as refused, as does a right click that sets a rally point
    /// (MirrorImaged).
    #[simulated]
    fn IssuePointOrderByIdLoc(&mut self, unit: UnitId, id: OrderId, at: Point) -> bool {
        let order = Order { id, target: Target::Point(at) };
        let builds =
            self.world.unit(unit).is_some_and(|it| it.kind().builds.contains(&order.product()));
        let rallies = id == OrderId::SMART
            && self.world.rally(unit).is_some()
            && self.world.unit(unit).is_some_and(|it| !it.is_mobile());
        self.issue(unit, order) && !builds && !rallies
    }

    #[simulated]
    fn IssueTargetOrder(&mut self, unit: UnitId, name: Str, target: Target) -> Option<bool> {
        let id = self.order_for(Some(unit), name)?;
        Some(self.IssueTargetOrderById(unit, id, target))
    }

    #[simulated]
    fn IssueTargetOrderById(&mut self, unit: UnitId, id: OrderId, target: Target) -> bool {
        self.issue(unit, Order { id, target })
    }

    #[simulated]
    fn IssueBuildOrder(&mut self, unit: UnitId, name: Str, x: f32, y: f32) -> Option<bool> {
        let id = self.order_for(Some(unit), name)?;
        Some(self.IssueBuildOrderById(unit, id, x, y))
    }

    #[simulated]
    #[type_id(kind = Unit)]
    fn IssueBuildOrderById(&mut self, unit: UnitId, kind: OrderId, x: f32, y: f32) -> bool {
        self.issue(unit, Order { id: kind, target: Target::Point(Point::new(x, y)) })
    }

    #[simulated]
    fn GroupImmediateOrder(&mut self, group: Handle<Group>, name: Str) -> Option<bool> {
        let id = self.order_for(None, name)?;
        Some(self.GroupImmediateOrderById(group, id))
    }

    #[simulated]
    fn GroupImmediateOrderById(&mut self, group: Handle<Group>, id: OrderId) -> bool {
        self.issue_all(group, Order::immediate(id))
    }

    #[simulated]
    fn GroupPointOrder(&mut self, group: Handle<Group>, name: Str, x: f32, y: f32) -> Option<bool> {
        self.GroupPointOrderLoc(group, name, Point::new(x, y))
    }

    #[simulated]
    fn GroupPointOrderLoc(&mut self, group: Handle<Group>, name: Str, at: Point) -> Option<bool> {
        let id = self.order_for(None, name)?;
        Some(self.GroupPointOrderByIdLoc(group, id, at))
    }

    #[simulated]
    fn GroupPointOrderById(&mut self, group: Handle<Group>, id: OrderId, x: f32, y: f32) -> bool {
        self.GroupPointOrderByIdLoc(group, id, Point::new(x, y))
    }

    #[simulated]
    fn GroupPointOrderByIdLoc(&mut self, group: Handle<Group>, id: OrderId, at: Point) -> bool {
        self.issue_all(group, Order { id, target: Target::Point(at) })
    }

    #[simulated]
    fn GroupTargetOrder(
        &mut self,
        group: Handle<Group>,
        name: Str,
        target: Target,
    ) -> Option<bool> {
        let id = self.order_for(None, name)?;
        Some(self.GroupTargetOrderById(group, id, target))
    }

    #[simulated]
    fn GroupTargetOrderById(&mut self, group: Handle<Group>, id: OrderId, target: Target) -> bool {
        self.issue_all(group, Order { id, target })
    }

    #[simulated]
    fn BlzQueueImmediateOrderById(&mut self, unit: UnitId, id: OrderId) -> bool {
        self.give_order(unit, Order::immediate(id), Turn::Queued)
    }

    #[simulated]
    #[also(BlzQueueBuildOrderById)]
    fn BlzQueuePointOrderById(&mut self, unit: UnitId, id: OrderId, x: f32, y: f32) -> bool {
        self.BlzQueueTargetOrderById(unit, id, Target::Point(Point::new(x, y)))
    }

    #[simulated]
    fn BlzQueueTargetOrderById(&mut self, unit: UnitId, id: OrderId, target: Target) -> bool {
        self.give_order(unit, Order { id, target }, Turn::Queued)
    }

    #[approximate("the second target is ignored")]
    fn BlzQueueInstantPointOrderById(
        &mut self,
        unit: UnitId,
        id: OrderId,
        x: f32,
        y: f32,
        _: Option<Target>,
    ) -> bool {
        self.BlzQueuePointOrderById(unit, id, x, y)
    }

    #[approximate("the second target is ignored")]
    fn BlzQueueInstantTargetOrderById(
        &mut self,
        unit: UnitId,
        id: OrderId,
        target: Target,
        _: Option<Target>,
    ) -> bool {
        self.BlzQueueTargetOrderById(unit, id, target)
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetUnitOrderCount(&self, unit: UnitId) -> Option<i32> {
        let unit = self.world.unit(unit)?;
        Some(unit.waiting_orders() as i32 + i32::from(unit.current_order().is_some()))
    }

    #[simulated]
    fn BlzUnitClearOrders(&mut self, unit: UnitId, only_waiting: bool) -> Option<()> {
        self.world.unit_mut(unit)?.clear_waiting_orders();
        if !only_waiting {
            self.sim().drop_orders(unit);
        }
        Some(())
    }

    #[simulated]
    fn BlzUnitForceStopOrder(&mut self, unit: UnitId, clear_waiting: bool) -> Option<()> {
        if clear_waiting {
            self.world.unit_mut(unit)?.clear_waiting_orders();
        }
        self.sim().skip_order(unit);
        Some(())
    }

    #[approximate("only `dropitem` has a use for the second target")]
    fn IssueInstantTargetOrderById(
        &mut self,
        unit: UnitId,
        id: OrderId,
        target: Target,
        with: Option<Target>,
    ) -> bool {
        match with {
            Some(Target::Item(item)) if id.name() == Some("dropitem") => {
                self.UnitDropItemTarget(unit, item, target)
            }
            _ => self.give_order(unit, Order { id, target }, Turn::Now),
        }
    }

    #[approximate("only `dropitem` has a use for the second target")]
    fn IssueInstantTargetOrder(
        &mut self,
        unit: UnitId,
        name: Str,
        target: Target,
        with: Option<Target>,
    ) -> Option<bool> {
        let id = self.order_for(Some(unit), name)?;
        Some(self.IssueInstantTargetOrderById(unit, id, target, with))
    }

    #[approximate("only `dropitem` has a use for the second target")]
    fn IssueInstantPointOrderById(
        &mut self,
        unit: UnitId,
        id: OrderId,
        x: f32,
        y: f32,
        with: Option<Target>,
    ) -> bool {
        self.IssueInstantTargetOrderById(unit, id, Target::Point(Point::new(x, y)), with)
    }

    #[approximate("only `dropitem` has a use for the second target")]
    fn IssueInstantPointOrder(
        &mut self,
        unit: UnitId,
        name: Str,
        x: f32,
        y: f32,
        with: Option<Target>,
    ) -> Option<bool> {
        self.IssueInstantTargetOrder(unit, name, Target::Point(Point::new(x, y)), with)
    }

    /// The name of a unit type is the order to make one.
    pub(crate) fn order_named(&self, name: Str) -> Option<OrderId> {
        OrderId::from_name(self.text(name))
            .or_else(|| Some(OrderId(self.UnitId(name)?.to_i32() as u32)))
    }

    /// The order that a script is about to give by name. One that does not exist is refused.
    fn order_for(&mut self, unit: Option<UnitId>, name: Str) -> Option<OrderId> {
        let id = self.order_named(name);
        if id.is_none() {
            self.local.last_refusal = Some(Refusal::Unable.key().into());
            self.note_misspelling(unit, name);
        }
        id
    }

    /// Gives an order on behalf of any native, and remembers why if it is refused.
    pub(crate) fn give_order(&mut self, unit: UnitId, order: Order, turn: Turn) -> bool {
        self.is_accepted(Attempt::new(unit, order), |cx| match turn {
            Turn::Now => cx.sim().issue(unit, order),
            Turn::Queued => cx.sim().enqueue(unit, order),
        })
    }

    /// Whether the order that `give` gives is accepted. Remembers why if it is not.
    pub(crate) fn is_accepted(
        &mut self,
        attempt: Attempt,
        give: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> bool {
        let answer = self.watch_order(attempt, give);
        if let Err(refusal) = answer {
            self.local.last_refusal = Some(refusal.key().into());
        }
        answer.is_ok()
    }

    fn issue(&mut self, unit: UnitId, order: Order) -> bool {
        self.give_order(unit, order, Turn::Now)
    }

    /// Whether any unit accepts it. Only the first twelve get the order (WarRaft's JASS-doc).
    fn issue_all(&mut self, group: Handle<Group>, order: Order) -> bool {
        const ORDER_WORK: u64 = 400;
        const MOST_ORDERED: usize = 12;
        let units = self.members(group).into_iter().take(MOST_ORDERED);
        self.charge_each(units.len(), ORDER_WORK);
        units.filter(|&unit| self.issue(unit, order)).count() > 0
    }
}
