//! An item's texts, and the `Blz` natives that read and write its numbers by field id. What the item
//! does not keep for itself is read from its type's row.

use formats::{Rawcode, Value};
use jass_vm::Str;
use natives_macros::natives;
use sim::ItemId;
use sim::data::ItemFlags;

use super::fields::{MATERIALS, name};
use crate::binding::Constant;
use crate::cx::Cx;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn GetItemName(&self, item: ItemId) -> Option<Vec<u8>> {
        self.item_text(item, "Name")
    }

    #[simulated]
    fn BlzSetItemName(&mut self, item: ItemId, text: Str) {
        self.set_item_text(item, "Name", text);
    }

    #[simulated]
    fn BlzGetItemTooltip(&self, item: ItemId) -> Option<Vec<u8>> {
        self.item_text(item, "Tip")
    }

    #[simulated]
    fn BlzSetItemTooltip(&mut self, item: ItemId, text: Str) {
        self.set_item_text(item, "Tip", text);
    }

    #[approximate("leaves tags such as <AIh1,DataA1> as they are")]
    fn BlzGetItemExtendedTooltip(&self, item: ItemId) -> Option<Vec<u8>> {
        self.item_text(item, "Ubertip")
    }

    #[simulated]
    fn BlzSetItemExtendedTooltip(&mut self, item: ItemId, text: Str) {
        self.set_item_text(item, "Ubertip", text);
    }

    #[simulated]
    fn BlzGetItemDescription(&self, item: ItemId) -> Option<Vec<u8>> {
        self.item_text(item, "Description")
    }

    #[simulated]
    fn BlzSetItemDescription(&mut self, item: ItemId, text: Str) {
        self.set_item_text(item, "Description", text);
    }

    #[simulated]
    fn BlzGetItemIconPath(&self, item: ItemId) -> Option<Vec<u8>> {
        self.item_text(item, "Art")
    }

    #[simulated]
    fn BlzSetItemIconPath(&mut self, item: ItemId, text: Str) {
        self.set_item_text(item, "Art", text);
    }

    #[simulated]
    fn BlzGetItemBooleanField(&self, item: ItemId, field: Constant) -> Option<bool> {
        match flag_of(field) {
            Some(flag) => Some(self.has_item_flag(item, flag)),
            None => Some(self.item_field(item, field)?.flag()),
        }
    }

    /// It works, but reads as refused (MirrorImaged).
    #[approximate(
        "only the fields that the item keeps for itself can be set; the others are reported"
    )]
    fn BlzSetItemBooleanField(&mut self, item: ItemId, field: Constant, on: bool) -> Option<bool> {
        let Some(flag) = flag_of(field) else { return self.unsettable("BlzSetItemBooleanField") };
        self.set_item_flag(item, flag, on);
        Some(false)
    }

    #[simulated]
    fn BlzGetItemIntegerField(&self, item: ItemId, field: Constant) -> Option<i32> {
        match &name(field) {
            b"ilev" => self.GetItemLevel(item),
            b"iuse" => self.GetItemCharges(item),
            b"ihpc" => Some(self.world.item(item)?.life() as i32),
            b"ical" => Some(u8::MAX.into()),
            b"icid" => Some(self.item_field(item, field)?.rawcode()?.to_i32()),
            b"iarm" => {
                let word = self.item_field(item, field)?.word()?;
                MATERIALS.iter().find(|it| it.0.eq_ignore_ascii_case(word)).map(|it| it.1)
            }
            _ => self.item_field(item, field)?.int(),
        }
    }

    #[approximate(
        "only the fields that the item keeps for itself can be set; the others are reported"
    )]
    fn BlzSetItemIntegerField(
        &mut self,
        item: ItemId,
        field: Constant,
        value: i32,
    ) -> Option<bool> {
        match &name(field) {
            b"ilev" => self.world.item_mut(item)?.notes.level = Some(value),
            b"iuse" => self.SetItemCharges(item, value)?,
            b"ihpc" => self.sim().set_item_life(item, value as f32),
            _ => return self.unsettable("BlzSetItemIntegerField"),
        }
        Some(true)
    }

    #[simulated]
    fn BlzGetItemRealField(&self, item: ItemId, field: Constant) -> Option<f32> {
        self.item_field(item, field)?.real()
    }

    #[simulated]
    fn BlzGetItemStringField(&self, item: ItemId, field: Constant) -> Option<Vec<u8>> {
        Some(self.item_field(item, field)?.text().to_vec())
    }

    fn item_field(&self, item: ItemId, field: Constant) -> Option<Value<'_>> {
        let row = self.world.data().objects.items.get(self.GetItemTypeId(item)?)?;
        row.field(Rawcode::from_i32(field.0), 1)
    }

    /// A skin brings its own texts (MirrorImaged).
    fn item_text(&self, item: ItemId, column: &str) -> Option<Vec<u8>> {
        let of_skin =
            || self.world.data().objects.items.get(self.BlzGetItemSkin(item)?)?.text(column);
        let own = self.world.item(item)?.notes.texts.get(column).cloned();
        Some(own.unwrap_or_else(|| of_skin().unwrap_or_default().to_vec()))
    }

    fn set_item_text(&mut self, item: ItemId, column: &str, text: Str) {
        let text = self.localized(text).to_vec();
        if let Some(item) = self.world.item_mut(item) {
            item.notes.texts.insert(column.into(), text);
        }
    }
}

fn flag_of(field: Constant) -> Option<ItemFlags> {
    Some(match &name(field) {
        b"idrp" => ItemFlags::DROPS_ON_DEATH,
        b"idro" => ItemFlags::DROPPABLE,
        b"iper" => ItemFlags::PERISHABLE,
        b"ipow" => ItemFlags::POWERUP,
        b"ipaw" => ItemFlags::PAWNABLE,
        b"iusa" => ItemFlags::USABLE,
        _ => return None,
    })
}
