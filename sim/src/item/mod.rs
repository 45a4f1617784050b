//! Items, on the ground or carried. The order of their events is MirrorImaged's measurement.
//!
//! An item does nothing itself: it lends its abilities to its carrier, where they act as any other
//! does. Items are mostly still, so they have no alarms. Unlike a unit, a
//! removed item is gone at once.

mod edits;
mod equipment;
mod index;
mod inventory;
mod orders;
mod shop;
mod stacking;
mod stored;
mod using;

use std::collections::BTreeMap;

use formats::Rawcode;
use serde::{Deserialize, Serialize};

pub use equipment::Stowage;
pub(crate) use equipment::notice as equipment_notice;
pub(crate) use index::ItemIndex;
pub(crate) use inventory::{Inventory, ItemGrant, notice as inventory_notice};
pub(crate) use orders::order as inventory_order;
pub use orders::{HandOver, PickUp};
pub(crate) use shop::{Shop, command};
pub use stored::StoredUnit;

use crate::data::{ItemFlags, ItemType, Kind};
use crate::geometry::{Point, Rect};
use crate::pathing::{Cell, Flags};
use crate::{
    AttachError, DEATH_THRESHOLD, Event, GameData, Id, Neutral, PlayerId, Sim, Time, UnitId, World,
};

/// How far an item is shifted to find ground that can be walked on; a guess.
const FURTHEST_SHIFT: f32 = 1024.0;

/// Names an item.
pub type ItemId = Id<Item>;

/// One item. A dead one, as a used powerup is, stays until a script removes it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    kind: Kind<ItemType>,
    born: u64,
    /// Where it lies, or last lay.
    at: Point,
    life: f32,
    charges: i32,
    #[serde(default)]
    carrier: Option<UnitId>,
    /// Whether its carrier has its abilities.
    #[serde(default)]
    pub(crate) lends: bool,
    /// When the cooldown that its last carrier had for it ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ready_at: Option<Time>,
    /// Its drop event is running.
    #[serde(skip)]
    leaving: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edits: Option<Box<edits::Edits>>,
    /// Its switches.
    pub flags: ItemFlags,
    /// Whom scripts say that it belongs to. Picking it up does not change this.
    pub owner: PlayerId,
    /// What scripts keep on it.
    #[serde(default)]
    pub script_data: ItemScriptData,
}

/// What scripts set on an item, mostly to read it back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ItemScriptData {
    /// Its custom value.
    pub user_data: i32,
    /// A level in place of its type's.
    pub level: Option<i32>,
    /// The type that it looks like.
    pub skin: Option<Rawcode>,
    /// The type of the unit that dropped it, which a Rune of Rebirth brings back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dropped_by: Option<Rawcode>,
    /// Texts in place of its type's, by column, as a script's bytes.
    pub texts: BTreeMap<String, Vec<u8>>,
}

impl Item {
    /// Its type.
    pub fn kind(&self) -> &Kind<ItemType> {
        &self.kind
    }

    /// Its life.
    pub fn life(&self) -> f32 {
        self.life
    }

    /// Whether it has been neither destroyed nor, as a powerup, used.
    pub fn is_alive(&self) -> bool {
        self.life >= DEATH_THRESHOLD
    }

    /// The uses that it has left; 0 for one that does not count them.
    pub fn charges(&self) -> i32 {
        self.charges
    }

    /// Sets those, to no less than 0.
    pub fn set_charges(&mut self, charges: i32) {
        self.charges = charges.max(0);
    }

    /// The unit that has it.
    pub fn carrier(&self) -> Option<UnitId> {
        self.carrier
    }

    /// Whether it lies on the ground for all to see.
    pub fn is_on_map(&self) -> bool {
        self.carrier.is_none() && !self.flags.contains(ItemFlags::HIDDEN)
    }

    pub(crate) fn attach(&mut self, data: &GameData) -> Result<(), AttachError> {
        self.kind.attach("item", |id| data.item_type(id))?;
        self.redo_edits(data);
        Ok(())
    }
}

impl World {
    /// The item, unless it is gone. It may be dead.
    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.items.get(id)
    }

    /// The item, to change its public fields.
    pub fn item_mut(&mut self, id: ItemId) -> Option<&mut Item> {
        self.items.get_mut(id)
    }

    /// Where an item lies, or where its carrier stands.
    pub fn item_position(&self, id: ItemId) -> Option<Point> {
        let item = self.item(id)?;
        Some(item.carrier.and_then(|id| self.unit(id)).map_or(item.at, |unit| unit.position()))
    }

    /// Every item, in no order that scripts know.
    pub fn items(&self) -> impl Iterator<Item = (ItemId, &Item)> {
        self.items.iter()
    }

    /// The items that lie in `rect`, newest first. Hidden and dead ones count.
    pub fn items_in_rect(&self, rect: Rect) -> Vec<ItemId> {
        let near =
            self.item_index.near(rect).into_iter().filter_map(|id| Some((id, self.item(id)?)));
        let lying = near.filter(|(_, it)| it.carrier.is_none() && rect.contains(it.at));
        let mut found: Vec<_> = lying.map(|(id, item)| (item.born, id)).collect();
        found.sort_unstable();
        found.into_iter().rev().map(|(_, id)| id).collect()
    }

    /// Puts a new item on the ground, unless there is no such type.
    pub fn create_item(&mut self, kind: Rawcode, at: Point) -> Option<ItemId> {
        let kind = self.data.item_type(kind)?;
        let item = Item {
            born: self.stamp(),
            at: self.resting_place(at),
            life: kind.life,
            charges: kind.charges,
            carrier: None,
            lends: false,
            ready_at: None,
            leaving: false,
            edits: None,
            flags: kind.flags,
            owner: self.neutral(Neutral::Passive),
            script_data: ItemScriptData::default(),
            kind,
        };
        let (at, id) = (item.at, self.items.insert(item));
        self.item_index.insert(id, at);
        Some(id)
    }

    fn move_item(&mut self, id: ItemId, at: Point) {
        if let Some(item) = self.items.get_mut(id) {
            self.item_index.remove(id, std::mem::replace(&mut item.at, at));
            self.item_index.insert(id, at);
        }
    }

    pub(crate) fn attach_items(&mut self, data: &GameData) -> Result<(), AttachError> {
        self.item_index = ItemIndex::default();
        self.items.iter().for_each(|(id, item)| self.item_index.insert(id, item.at));
        self.items.iter_mut().try_for_each(|(_, item)| item.attach(data))
    }

    /// Maps rely on the shift: they move an item and read its place to learn what can be walked on.
    fn resting_place(&self, wanted: Point) -> Point {
        let wanted = self.data.terrain.clamp(wanted);
        let is_open = |at| !self.grid.flags(Cell::at(at)).contains(Flags::UNWALKABLE);
        self.grid.nearest(wanted, FURTHEST_SHIFT, is_open).unwrap_or(wanted)
    }
}

impl Sim<'_> {
    /// Lays an item near a point, in plain sight. A carrier drops it first.
    pub fn place_item(&mut self, id: ItemId, at: Point) {
        self.release_item(id);
        let at = self.resting_place(at);
        if let Some(item) = self.item_mut(id).filter(|item| item.carrier.is_none()) {
            item.flags -= ItemFlags::HIDDEN;
            self.move_item(id, at);
        }
    }

    /// Takes an item out of the game. A carrier drops it first.
    pub fn remove_item(&mut self, id: ItemId) {
        self.release_item(id);
        // The drop event may have handed it to another, who cannot keep it.
        self.detach_item(id);
        if let Some(item) = self.items.remove(id) {
            self.item_index.remove(id, item.at);
            self.fire(Event::ItemGone(id));
        }
    }

    /// Sets an item's life, within its maximum. Too little kills it.
    pub fn set_item_life(&mut self, id: ItemId, life: f32) {
        let Some(item) = self.item_mut(id).filter(|_| !life.is_nan()) else { return };
        let was_alive = item.is_alive();
        item.life = if life < DEATH_THRESHOLD { 0.0 } else { life.min(item.kind.life) };
        if was_alive && !item.is_alive() {
            self.fire(Event::ItemDied(id));
        }
    }

    pub(crate) fn damage_item(&mut self, id: ItemId, amount: f32) {
        let exposed = |it: &&Item| it.is_on_map() && !it.flags.contains(ItemFlags::INVULNERABLE);
        if let Some(item) = self.item(id).filter(exposed).filter(|item| item.is_alive()) {
            self.set_item_life(id, item.life - amount);
        }
    }
}
