//! The stock that scripts give to shops.

use formats::Rawcode;
use natives_macros::natives;
use sim::{Stock, UnitId, Wares};

use crate::cx::Cx;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn AddItemToStock(&mut self, unit: UnitId, id: Rawcode, count: i32, most: i32) {
        self.world.add_stock(unit, Wares::Items, Stock { id, count, most });
    }

    #[simulated]
    fn AddItemToAllStock(&mut self, id: Rawcode, count: i32, most: i32) {
        for unit in self.world.unit_ids() {
            self.AddItemToStock(unit, id, count, most);
        }
    }

    #[simulated]
    fn RemoveItemFromStock(&mut self, unit: UnitId, id: Rawcode) {
        self.world.remove_stock(unit, Wares::Items, id);
    }

    #[simulated]
    fn RemoveItemFromAllStock(&mut self, id: Rawcode) {
        for unit in self.world.unit_ids() {
            self.RemoveItemFromStock(unit, id);
        }
    }

    #[simulated]
    fn SetItemTypeSlots(&mut self, unit: UnitId, slots: i32) {
        self.world.set_shelf_size(Some(unit), Wares::Items, slots);
    }

    #[simulated]
    fn SetAllItemTypeSlots(&mut self, slots: i32) {
        self.world.set_shelf_size(None, Wares::Items, slots);
    }

    #[simulated]
    fn AddUnitToStock(&mut self, unit: UnitId, id: Rawcode, count: i32, most: i32) {
        self.world.add_stock(unit, Wares::Units, Stock { id, count, most });
    }

    #[simulated]
    fn AddUnitToAllStock(&mut self, id: Rawcode, count: i32, most: i32) {
        for unit in self.world.unit_ids() {
            self.AddUnitToStock(unit, id, count, most);
        }
    }

    #[simulated]
    fn RemoveUnitFromStock(&mut self, unit: UnitId, id: Rawcode) {
        self.world.remove_stock(unit, Wares::Units, id);
    }

    #[simulated]
    fn RemoveUnitFromAllStock(&mut self, id: Rawcode) {
        for unit in self.world.unit_ids() {
            self.RemoveUnitFromStock(unit, id);
        }
    }

    #[simulated]
    fn SetUnitTypeSlots(&mut self, unit: UnitId, slots: i32) {
        self.world.set_shelf_size(Some(unit), Wares::Units, slots);
    }

    #[simulated]
    fn SetAllUnitTypeSlots(&mut self, slots: i32) {
        self.world.set_shelf_size(None, Wares::Units, slots);
    }
}
