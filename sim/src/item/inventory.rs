//! Inventories (`AInv`): slots, and the abilities that the items in them lend.
//!
//! A unit has one ability of each id, so several items that lend the same one share it, and a
//! [`ItemGrant`] counts them. Both the pickup and the drop event see the item in its slot, with its
//! bonus.

use std::collections::BTreeMap;

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::ItemId;
use crate::data::{Data, ItemFlags};
use crate::geometry::Point;
use crate::spell::ability::Role;
use crate::{Ability, Caster, Notice, Refusal, Sim, Status, Time, Unit, UnitEvent, UnitId, World};

const ITEM_CAPACITY: Data = Data::A;
const DROP_ITEMS_ON_DEATH: Data = Data::B;
const CAN_USE_ITEMS: Data = Data::C;
const CAN_GET_ITEMS: Data = Data::D;
const CAN_DROP_ITEMS: Data = Data::E;

/// No inventory has more.
const SLOTS: usize = 6;
/// Where an item that is taken out of a slot lands, from its carrier.
const AT_FEET: Point = Point::new(0.0, -24.0);

/// What a unit carries.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Inventory {
    pub(super) slots: [Option<ItemId>; SLOTS],
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) stowed: super::equipment::Stowed,
    /// What the order `dropitem` is about, since an order has only one target.
    pub(super) in_hand: Option<ItemId>,
    /// When each group of items can be used again.
    pub(super) cooldowns: BTreeMap<Rawcode, Time>,
    /// The ability that is about to bring the dead unit back.
    pub(crate) rebirth: Option<Rawcode>,
}

/// What an ability owes to items.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct ItemGrant {
    items: u32,
    /// Whether the unit has it without them too.
    own: bool,
}

/// What the row of a unit's inventory allows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pack {
    pub(super) size: usize,
    spills: bool,
    pub(super) uses: bool,
    pub(super) takes: bool,
    pub(super) drops: bool,
}

impl Ability {
    /// Whether the unit has it only from items. It then takes no orders of its own.
    pub fn is_borrowed(&self) -> bool {
        self.item_grant.is_some_and(|item_grant| !item_grant.own)
    }

    /// How many times over the unit has it.
    pub fn copies(&self) -> u32 {
        self.item_grant
            .map_or(1, |item_grant| item_grant.items.saturating_add(item_grant.own.into()))
    }
}

impl Unit {
    /// What it carries, each with its slot.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = (usize, ItemId)> {
        let slots = self.inventory.as_ref().map_or(&[][..], |inventory| &inventory.slots);
        slots.iter().enumerate().filter_map(|(slot, &item)| Some((slot, item?)))
    }

    /// The item in a slot, counted from 0.
    pub fn item_in(&self, slot: usize) -> Option<ItemId> {
        *self.inventory.as_ref()?.slots.get(slot)?
    }

    /// The slot that an item is in.
    pub fn slot_of(&self, item: ItemId) -> Option<usize> {
        self.items().find(|&(_, other)| other == item).map(|(slot, _)| slot)
    }

    /// Makes all its items ready for use.
    pub fn reset_item_cooldowns(&mut self) {
        self.inventory.iter_mut().for_each(|inventory| inventory.cooldowns.clear());
    }

    pub(crate) fn inventory_mut(&mut self) -> &mut Inventory {
        self.inventory.get_or_insert_default()
    }
}

impl World {
    /// How many slots a unit has. A backpack has none before its research.
    pub fn inventory_size(&self, id: UnitId) -> usize {
        self.pack(id).map_or(0, |pack| pack.size)
    }

    pub(super) fn pack(&self, id: UnitId) -> Option<Pack> {
        let unit = self.unit(id)?;
        let ability = unit.abilities().iter().find(|it| {
            it.kind().roles.has(Role::Inventory)
                && self.meets(unit.owner(), &it.kind().requirements)
        })?;
        let numbers = ability.numbers();
        // Tables from before the expansion give it no numbers: it was always a hero's.
        if !Data::ALL.into_iter().any(|column| numbers.flag(column)) {
            return Some(Pack { size: SLOTS, spills: false, uses: true, takes: true, drops: true });
        }
        Some(Pack {
            size: (numbers[ITEM_CAPACITY] as usize).min(SLOTS),
            spills: numbers.flag(DROP_ITEMS_ON_DEATH),
            uses: numbers.flag(CAN_USE_ITEMS),
            takes: numbers.flag(CAN_GET_ITEMS),
            drops: numbers.flag(CAN_DROP_ITEMS),
        })
    }

    /// The slot that an item with these switches would take, which is `wanted` if that is given.
    /// A powerup takes none; that one who cannot use it carries it instead is a guess.
    pub(super) fn room_for(
        &self,
        id: UnitId,
        flags: ItemFlags,
        wanted: Option<usize>,
    ) -> Result<Option<usize>, Refusal> {
        let unit = self.living(id).filter(|unit| !unit.is_being_removed()).ok_or(Refusal::Dead)?;
        let pack = self.pack(id).ok_or(Refusal::NeedInventory)?;
        if unit.has(Status::ILLUSION) {
            return Err(Refusal::Canttakeitem);
        }
        if flags.contains(ItemFlags::POWERUP) && pack.uses {
            return Ok(None);
        }
        let fits =
            |&slot: &usize| unit.item_in(slot).is_none() && wanted.is_none_or(|it| it == slot);
        (0..pack.size).find(fits).map(Some).ok_or(Refusal::Inventoryfull)
    }

    /// Puts a carried item in another slot, and what was there in its old one.
    pub(super) fn move_to_slot(&mut self, id: UnitId, item: ItemId, slot: usize) {
        if let Some(unit) = self.unit_mut(id).filter(|_| slot < SLOTS)
            && let Some(old) = unit.slot_of(item)
        {
            unit.inventory_mut().slots.swap(old, slot);
        }
    }
}

impl Sim<'_> {
    /// Gives a unit an item, wherever that is, in `slot` or else the first that is free. Returns
    /// whether it took it; its events may since have taken it away.
    pub fn give_item(&mut self, id: UnitId, item: ItemId, slot: Option<usize>) -> bool {
        let room = |world: &World| {
            world.room_for(id, world.item(item).filter(|it| it.is_alive())?.flags, slot).ok()
        };
        if self.item(item).is_some_and(|it| it.carrier == Some(id)) {
            return true;
        }
        if slot.is_none() && (self.stack(id, item) || self.bag(id, item)) {
            return true;
        }
        if room(self).is_none() {
            return false;
        }
        self.release_item(item);
        let (Some(slot), Some(pack)) = (room(self), self.pack(id)) else { return false };
        let Some(taken) = self.item_mut(item).filter(|it| it.carrier.is_none()) else {
            return false;
        };
        (taken.carrier, taken.lends) = (Some(id), pack.uses);
        let lent = if pack.uses { taken.kind.abilities.clone() } else { Vec::new() };
        let cooling = taken.kind.cooldown_group.zip(taken.ready_at.take());
        if let (Some(slot), Some(inventory)) = (slot, self.unit_mut(id).map(Unit::inventory_mut)) {
            inventory.slots[slot] = Some(item);
            if let Some((group, ready_at)) = cooling {
                let own = inventory.cooldowns.entry(group).or_default();
                *own = ready_at.max(*own);
            }
        }
        self.change_item_grants(id, &lent, true);
        match slot {
            Some(_) => self.fire_unit(id, UnitEvent::PickedUp(item)),
            None => self.consume_powerup(id, item),
        }
        true
    }

    /// Makes an item's carrier, if it has one, put it down where it stands.
    pub fn release_item(&mut self, id: ItemId) {
        let Some(item) = self.item_mut(id) else { return };
        let Some(carrier) = item.carrier else { return };
        // A handler that moves or removes the item must not set the event off again.
        if !std::mem::replace(&mut item.leaving, true) {
            self.fire_unit(carrier, UnitEvent::Dropped(id));
        }
        if self.item(id).is_some_and(|item| item.leaving) {
            self.detach_item(id);
        }
    }

    /// The same with no event. The item takes its cooldown along (projectx).
    pub(super) fn detach_item(&mut self, id: ItemId) {
        let Some(carrier) = self.item(id).and_then(|item| item.carrier) else { return };
        let Some(at) = self.item_position(id).map(|at| self.resting_place(at + AT_FEET)) else {
            return;
        };
        let (group, mut ready_at) = (self.item(id).and_then(|item| item.kind.cooldown_group), None);
        if let Some(inventory) = self.unit_mut(carrier).and_then(|it| it.inventory.as_mut()) {
            ready_at = group.and_then(|group| inventory.cooldowns.get(&group).copied());
            inventory.slots.iter_mut().for_each(|slot| _ = slot.take_if(|item| *item == id));
            inventory.stowed.retain(|_, item| *item != id);
        }
        self.move_item(id, at);
        let Some(item) = self.item_mut(id) else { return };
        (item.carrier, item.leaving, item.ready_at) = (None, false, ready_at);
        item.flags -= ItemFlags::HIDDEN;
        if std::mem::take(&mut item.lends) {
            let lent = item.kind.abilities.clone();
            self.change_item_grants(carrier, &lent, false);
        }
    }

    /// Takes a unit's items out of the game with it. That no drop event fires is a guess.
    pub(crate) fn discard_items(&mut self, id: UnitId) {
        for item in self.carried(id) {
            self.detach_item(item);
            self.remove_item(item);
        }
    }

    fn carried(&self, id: UnitId) -> Vec<ItemId> {
        let Some(unit) = self.unit(id) else { return Vec::new() };
        unit.items().map(|it| it.1).chain(unit.stowed().map(|it| it.1)).collect()
    }

    /// Lends each ability once more, or once less. All counts are right before any ability acts,
    /// since that can fire an event whose handler moves the item again.
    pub(super) fn change_item_grants(&mut self, id: UnitId, abilities: &[Rawcode], lend: bool) {
        let mut changed = Vec::new();
        for &ability in abilities {
            let (caster, kind) = (Caster { unit: id, ability }, self.data.ability_type(ability));
            match (self.ability_mut(caster), kind) {
                (Some(known), _) if lend || known.item_grant.is_some() => {
                    let item_grant =
                        known.item_grant.get_or_insert(ItemGrant { items: 0, own: true });
                    item_grant.items =
                        item_grant.items.saturating_add_signed(if lend { 1 } else { -1 });
                    changed.push((caster, Notice::LevelChanged));
                }
                (None, Some(kind)) if lend => {
                    let mut new = Ability::new(kind);
                    new.item_grant = Some(ItemGrant { items: 1, own: false });
                    self.unit_mut(id)
                        .into_iter()
                        .for_each(|unit| unit.abilities.insert(0, new.clone()));
                    changed.push((caster, Notice::Added));
                }
                _ => {}
            }
        }
        for (caster, notice) in changed {
            if self.ability(caster).is_some_and(|ability| ability.copies() == 0) {
                self.remove_ability(caster);
            } else {
                self.notify(caster, notice);
            }
        }
    }
}

/// Items fall when the inventory is taken away, and at death if it or they say so.
pub(crate) fn notice(sim: &mut Sim<'_>, caster: Caster, notice: Notice) {
    let Some(unit) = sim.unit(caster.unit).filter(|unit| !unit.is_being_removed()) else { return };
    let is_reborn = unit.inventory.as_ref().is_some_and(|it| it.rebirth.is_some());
    let packs = unit.abilities().iter().filter(|it| it.kind().roles.has(Role::Inventory));
    let all = match notice {
        Notice::Removed if packs.count() == 1 => true,
        Notice::Died if !is_reborn => sim.pack(caster.unit).is_some_and(|pack| pack.spills),
        _ => return,
    };
    for id in sim.carried(caster.unit) {
        let item = sim.item(id).filter(|item| item.carrier == Some(caster.unit));
        if item.is_some_and(|item| all || item.flags.contains(ItemFlags::DROPS_ON_DEATH)) {
            sim.release_item(id);
        }
    }
}
