//! The items that units carry, and the responses of the events about them.

use formats::Rawcode;
use natives_macros::natives;
use sim::data::ItemFlags;
use sim::geometry::Point;
use sim::{ItemId, Order, OrderId, Target, UnitEvent, UnitId};

use crate::api::orders::Turn;
use crate::diagnostics::Attempt;
use crate::runtime::cx::Cx;

#[natives]
impl Cx<'_> {
    #[simulated]
    #[desync(Quiet)]
    fn UnitInventorySize(&self, unit: UnitId) -> i32 {
        self.world.inventory_size(unit) as i32
    }

    #[simulated]
    #[desync(Quiet)]
    fn UnitItemInSlot(&self, unit: UnitId, slot: i32) -> Option<ItemId> {
        self.world.unit(unit)?.item_in(slot.try_into().ok()?)
    }

    #[simulated]
    fn UnitHasItem(&self, unit: UnitId, item: ItemId) -> bool {
        self.slot_of(unit, item).is_some()
    }

    #[simulated]
    fn UnitAddItem(&mut self, unit: UnitId, item: ItemId) -> bool {
        self.sim().give_item(unit, item, None)
    }

    /// With no room it gives null, and the item lies on the ground (jassdoc).
    #[simulated]
    #[type_id(kind = Item)]
    fn UnitAddItemById(&mut self, unit: UnitId, kind: Rawcode) -> Option<ItemId> {
        self.add_new_item(unit, kind, None)
    }

    #[simulated]
    #[type_id(kind = Item)]
    fn UnitAddItemToSlotById(&mut self, unit: UnitId, kind: Rawcode, slot: i32) -> bool {
        self.add_new_item(unit, kind, Some(slot.try_into().unwrap_or(usize::MAX))).is_some()
    }

    #[simulated]
    fn UnitRemoveItem(&mut self, unit: UnitId, item: ItemId) {
        if self.UnitHasItem(unit, item) {
            self.sim().release_item(item);
        }
    }

    #[simulated]
    fn UnitRemoveItemFromSlot(&mut self, unit: UnitId, slot: i32) -> Option<ItemId> {
        let item = self.UnitItemInSlot(unit, slot)?;
        self.sim().release_item(item);
        Some(item)
    }

    #[simulated]
    fn UnitDropItemPoint(&mut self, unit: UnitId, item: ItemId, x: f32, y: f32) -> bool {
        self.UnitDropItemTarget(unit, item, Target::Point(Point::new(x, y)))
    }

    /// A paused unit refuses (jassdoc).
    #[simulated]
    pub(crate) fn UnitDropItemTarget(
        &mut self,
        unit: UnitId,
        item: ItemId,
        target: Target,
    ) -> bool {
        if self.world.unit(unit).is_none_or(|unit| unit.is_paused()) {
            return false;
        }
        const DROP: OrderId = OrderId::named("dropitem");
        let attempt = Attempt::new(unit, Order { id: DROP, target });
        self.is_accepted(attempt, |cx| cx.sim().order_delivery(unit, item, target))
    }

    #[simulated]
    fn UnitDropItemSlot(&mut self, unit: UnitId, item: ItemId, slot: i32) -> Option<bool> {
        let id = OrderId::move_to_slot(slot.try_into().ok()?)?;
        Some(self.give_order(unit, Order { id, target: Target::Item(item) }, Turn::Now))
    }

    #[simulated]
    fn UnitUseItem(&mut self, unit: UnitId, item: ItemId) -> Option<bool> {
        self.UnitUseItemTarget(unit, item, Target::None)
    }

    /// It works, but reads as refused (jassdoc).
    #[simulated]
    fn UnitUseItemPoint(&mut self, unit: UnitId, item: ItemId, x: f32, y: f32) -> bool {
        self.UnitUseItemTarget(unit, item, Target::Point(Point::new(x, y)));
        false
    }

    #[simulated]
    fn UnitUseItemTarget(&mut self, unit: UnitId, item: ItemId, target: Target) -> Option<bool> {
        let id = OrderId::use_slot(self.slot_of(unit, item)?)?;
        Some(self.give_order(unit, Order { id, target }, Turn::Now))
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetManipulatedItem(&self) -> Option<ItemId> {
        match self.unit_event()? {
            UnitEvent::Absorbed { item, .. }
            | UnitEvent::PickedUp(item)
            | UnitEvent::Dropped(item)
            | UnitEvent::Used(item) => Some(item),
            _ => None,
        }
    }

    /// A powerup that is used up counts too.
    #[simulated]
    #[desync(Quiet)]
    fn BlzGetManipulatedItemWasAbsorbed(&self) -> Option<bool> {
        Some(match self.unit_event()? {
            UnitEvent::PickedUp(item) => {
                self.has_item_flag(item, ItemFlags::POWERUP)
                    && !self.UnitHasItem(self.GetTriggerUnit()?, item)
            }
            event => matches!(event, UnitEvent::Absorbed { .. }),
        })
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetAbsorbingItem(&self) -> Option<ItemId> {
        let UnitEvent::Absorbed { by, .. } = self.unit_event()? else { return None };
        Some(by)
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetStackingItemSource(&self) -> Option<ItemId> {
        let UnitEvent::Stacked { source, .. } = self.unit_event()? else { return None };
        Some(source)
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetStackingItemTarget(&self) -> Option<ItemId> {
        let UnitEvent::Stacked { target, .. } = self.unit_event()? else { return None };
        Some(target)
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetStackingItemTargetPreviousCharges(&self) -> Option<i32> {
        let UnitEvent::Stacked { previous, .. } = self.unit_event()? else { return None };
        Some(previous)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetManipulatingUnit(&self) -> Option<UnitId> {
        self.GetManipulatedItem().and(self.GetTriggerUnit())
    }

    pub(crate) fn slot_of(&self, unit: UnitId, item: ItemId) -> Option<usize> {
        self.world.unit(unit)?.slot_of(item)
    }

    fn add_new_item(&mut self, unit: UnitId, kind: Rawcode, slot: Option<usize>) -> Option<ItemId> {
        let item = self.world.create_item(kind, self.world.unit(unit)?.position())?;
        self.sim().give_item(unit, item, slot).then_some(item)
    }
}
