//! Hashtables. A pair of keys has five slots side by side, one for each kind of value.

use std::collections::BTreeMap;

use natives_macros::natives;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::runtime::cx::Cx;
use crate::runtime::engine::{Real, Str};
use crate::runtime::handles::Handle;

/// MirrorImaged measured 256 at once; jassdoc says 255.
const MAX_HASHTABLES: u32 = 256;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Sorted")]
pub(crate) struct Hashtable(FxHashMap<i32, FxHashMap<i32, Slots>>);

#[derive(Clone, Copy)]
pub(crate) enum Slot {
    Integer,
    Real,
    Boolean,
    String,
    Handle,
}

/// An empty slot holds 0, so that a load need not ask.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Slots {
    cells: [u32; 5],
    /// A bit for each slot that is in use.
    used: u8,
}

/// The saved form, whose order does not depend on the table's history.
type Sorted = BTreeMap<i32, BTreeMap<i32, Slots>>;

impl Hashtable {
    /// How many values it holds.
    pub(crate) fn count(&self) -> u32 {
        self.0.values().flat_map(FxHashMap::values).map(|slots| slots.used.count_ones()).sum()
    }

    /// Each value's parent key, child key, slot and cell, in order.
    pub(crate) fn entries(&self) -> Vec<(i32, i32, Slot, u32)> {
        const SLOTS: [Slot; 5] =
            [Slot::Integer, Slot::Real, Slot::Boolean, Slot::String, Slot::Handle];
        let mut entries = Vec::new();
        for (&parent, row) in BTreeMap::from_iter(&self.0) {
            for (&child, slots) in BTreeMap::from_iter(row) {
                let used = SLOTS.into_iter().filter(|&slot| slots.used & 1 << slot as u8 != 0);
                entries.extend(used.map(|slot| (parent, child, slot, slots.cells[slot as usize])));
            }
        }
        entries
    }

    /// The string under each pair of keys, or null, in no order.
    pub(crate) fn strings(&self) -> impl Iterator<Item = Str> {
        self.0.values().flat_map(FxHashMap::values).map(|it| Str(it.cells[Slot::String as usize]))
    }

    /// The integer and the handle under each pair of keys, in no order.
    pub(crate) fn integers_and_handles(&self) -> impl Iterator<Item = (u32, u32)> {
        let cells = self.0.values().flat_map(FxHashMap::values).map(|slots| slots.cells);
        cells.map(|cells| (cells[Slot::Integer as usize], cells[Slot::Handle as usize]))
    }
}

impl From<Sorted> for Hashtable {
    fn from(sorted: Sorted) -> Self {
        Self(sorted.into_iter().map(|(key, row)| (key, row.into_iter().collect())).collect())
    }
}

/// It is written as [`Sorted`], a row at a time, since a whole copy would treble a large table.
impl Serialize for Hashtable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = BTreeMap::from_iter(&self.0).into_iter();
        serializer.collect_map(rows.map(|(key, row)| (key, BTreeMap::from_iter(row))))
    }
}

type Table = Handle<Hashtable>;

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[simulated]
    fn InitHashtable(&mut self) -> Option<Table> {
        (self.state.hashtables < MAX_HASHTABLES).then(|| {
            self.state.hashtables += 1;
            self.create(Hashtable::default())
        })
    }

    /// This destroys the table.
    #[simulated]
    fn FlushParentHashtable(&mut self, table: Table) -> Option<()> {
        let rows = self.destroy(table)?.0;
        self.state.hashtables = self.state.hashtables.saturating_sub(1);
        rows.into_values().for_each(|row| self.release_row(row));
        Some(())
    }

    #[simulated]
    fn FlushChildHashtable(&mut self, table: Table, parent: i32) -> Option<()> {
        let row = self.get_mut(table)?.0.remove(&parent)?;
        self.release_row(row);
        Some(())
    }

    #[simulated]
    fn SaveInteger(&mut self, table: Table, parent: i32, child: i32, value: i32) {
        self.store(table, parent, child, Slot::Integer, value as u32);
    }

    #[simulated]
    fn SaveReal(&mut self, table: Table, parent: i32, child: i32, value: Real) {
        self.store(table, parent, child, Slot::Real, value.to_bits());
    }

    #[simulated]
    fn SaveBoolean(&mut self, table: Table, parent: i32, child: i32, value: bool) {
        self.store(table, parent, child, Slot::Boolean, value.into());
    }

    #[simulated]
    fn SaveStr(&mut self, table: Table, parent: i32, child: i32, value: Str) -> bool {
        self.store(table, parent, child, Slot::String, value.0).is_some()
    }

    /// Null and destroyed objects are refused, and the slot keeps what it had.
    #[simulated]
    #[rustfmt::skip]
    #[also(
        SaveAbilityHandle, SaveBooleanExprHandle, SaveButtonHandle, SaveDefeatConditionHandle,
        SaveDestructableHandle, SaveDialogHandle, SaveEffectHandle, SaveFogModifierHandle,
        SaveFogStateHandle, SaveForceHandle, SaveFrameHandle, SaveGroupHandle, SaveHashtableHandle,
        SaveImageHandle, SaveItemHandle, SaveItemPoolHandle, SaveLeaderboardHandle,
        SaveLightningHandle, SaveLocationHandle, SaveMultiboardHandle, SaveMultiboardItemHandle,
        SavePlayerHandle, SaveQuestHandle, SaveQuestItemHandle, SaveRectHandle, SaveRegionHandle,
        SaveSoundHandle, SaveTextTagHandle, SaveTimerDialogHandle, SaveTimerHandle,
        SaveTrackableHandle, SaveTriggerActionHandle, SaveTriggerConditionHandle,
        SaveTriggerEventHandle, SaveTriggerHandle, SaveUbersplatHandle, SaveUnitHandle,
        SaveUnitPoolHandle, SaveWidgetHandle,
    )]
    fn SaveAgentHandle(&mut self, table: Table, parent: i32, child: i32, value: Handle) -> bool {
        let ty = self.declaration().params[3].ty;
        if value.is_null() || self.script.is_agent(ty) && self.get(value).is_none() {
            return false;
        }
        let Some(old) = self.store(table, parent, child, Slot::Handle, value.id()) else {
            return false;
        };
        self.state.handles.retain(value);
        self.state.handles.release(<Handle>::from_id(old));
        true
    }

    #[simulated]
    fn LoadInteger(&self, table: Table, parent: i32, child: i32) -> i32 {
        self.load(table, parent, child, Slot::Integer) as i32
    }

    #[simulated]
    fn LoadReal(&self, table: Table, parent: i32, child: i32) -> Real {
        Real::from_bits(self.load(table, parent, child, Slot::Real))
    }

    #[simulated]
    fn LoadBoolean(&self, table: Table, parent: i32, child: i32) -> bool {
        self.load(table, parent, child, Slot::Boolean) != 0
    }

    #[simulated]
    fn LoadStr(&self, table: Table, parent: i32, child: i32) -> Str {
        Str(self.load(table, parent, child, Slot::String))
    }

    /// An object of another type than the native returns, or a destroyed one, loads as null. How
    /// it was saved does not matter, which is what lets scripts cast an id through a `fogstate`.
    #[simulated]
    #[rustfmt::skip]
    #[also(
        LoadAbilityHandle, LoadBooleanExprHandle, LoadButtonHandle, LoadDefeatConditionHandle,
        LoadDestructableHandle, LoadDialogHandle, LoadEffectHandle, LoadFogModifierHandle,
        LoadFogStateHandle, LoadForceHandle, LoadFrameHandle, LoadGroupHandle, LoadHashtableHandle,
        LoadImageHandle, LoadItemHandle, LoadItemPoolHandle, LoadLeaderboardHandle,
        LoadLightningHandle, LoadLocationHandle, LoadMultiboardHandle, LoadMultiboardItemHandle,
        LoadPlayerHandle, LoadQuestHandle, LoadQuestItemHandle, LoadRectHandle, LoadRegionHandle,
        LoadSoundHandle, LoadTextTagHandle, LoadTimerDialogHandle, LoadTimerHandle,
        LoadTrackableHandle, LoadTriggerActionHandle, LoadTriggerConditionHandle,
        LoadTriggerEventHandle, LoadTriggerHandle, LoadUbersplatHandle, LoadUnitPoolHandle,
        LoadWidgetHandle,
    )]
    fn LoadUnitHandle(&self, table: Table, parent: i32, child: i32) -> Option<Handle> {
        let ty = self.declaration().returns;
        let value = Handle::from_id(self.load(table, parent, child, Slot::Handle));
        let fits = self.get(value).is_some_and(|object| self.script.is_instance(object, ty));
        (fits || !self.script.is_agent(ty)).then_some(value)
    }

    #[simulated]
    fn HaveSavedInteger(&self, table: Table, parent: i32, child: i32) -> bool {
        self.has(table, parent, child, Slot::Integer)
    }

    #[simulated]
    fn HaveSavedReal(&self, table: Table, parent: i32, child: i32) -> bool {
        self.has(table, parent, child, Slot::Real)
    }

    #[simulated]
    fn HaveSavedBoolean(&self, table: Table, parent: i32, child: i32) -> bool {
        self.has(table, parent, child, Slot::Boolean)
    }

    #[simulated]
    fn HaveSavedString(&self, table: Table, parent: i32, child: i32) -> bool {
        self.has(table, parent, child, Slot::String)
    }

    #[simulated]
    fn HaveSavedHandle(&self, table: Table, parent: i32, child: i32) -> bool {
        self.has(table, parent, child, Slot::Handle)
    }

    #[simulated]
    fn RemoveSavedInteger(&mut self, table: Table, parent: i32, child: i32) {
        self.erase(table, parent, child, Slot::Integer);
    }

    #[simulated]
    fn RemoveSavedReal(&mut self, table: Table, parent: i32, child: i32) {
        self.erase(table, parent, child, Slot::Real);
    }

    #[simulated]
    fn RemoveSavedBoolean(&mut self, table: Table, parent: i32, child: i32) {
        self.erase(table, parent, child, Slot::Boolean);
    }

    #[simulated]
    fn RemoveSavedString(&mut self, table: Table, parent: i32, child: i32) {
        self.erase(table, parent, child, Slot::String);
    }

    #[simulated]
    fn RemoveSavedHandle(&mut self, table: Table, parent: i32, child: i32) {
        let old = self.erase(table, parent, child, Slot::Handle).unwrap_or(0);
        self.state.handles.release(<Handle>::from_id(old));
    }

    #[inline]
    fn slots(&self, table: Table, parent: i32, child: i32) -> Option<&Slots> {
        self.get(table)?.0.get(&parent)?.get(&child)
    }

    #[inline]
    fn load(&self, table: Table, parent: i32, child: i32, slot: Slot) -> u32 {
        self.slots(table, parent, child).map_or(0, |slots| slots.cells[slot as usize])
    }

    fn has(&self, table: Table, parent: i32, child: i32, slot: Slot) -> bool {
        self.slots(table, parent, child).is_some_and(|slots| slots.used & 1 << slot as u8 != 0)
    }

    /// Returns what the slot held.
    #[inline]
    fn store(
        &mut self,
        table: Table,
        parent: i32,
        child: i32,
        slot: Slot,
        cell: u32,
    ) -> Option<u32> {
        let slots = self.get_mut(table)?.0.entry(parent).or_default().entry(child).or_default();
        slots.used |= 1 << slot as u8;
        Some(std::mem::replace(&mut slots.cells[slot as usize], cell))
    }

    /// Returns what the slot held. Nothing empty is kept, so a table that is tidied stays small.
    fn erase(&mut self, table: Table, parent: i32, child: i32, slot: Slot) -> Option<u32> {
        let rows = &mut self.get_mut(table)?.0;
        let row = rows.get_mut(&parent)?;
        let slots = row.get_mut(&child)?;
        slots.used &= !(1 << slot as u8);
        let old = std::mem::take(&mut slots.cells[slot as usize]);
        if slots.used == 0 {
            row.remove(&child);
        }
        if row.is_empty() {
            rows.remove(&parent);
        }
        Some(old)
    }

    /// The order does not matter: ids that die in one instant are sorted before they are freed.
    fn release_row(&mut self, row: FxHashMap<i32, Slots>) {
        let held = row.into_values().map(|slots| slots.cells[Slot::Handle as usize]);
        held.for_each(|id| self.state.handles.release(<Handle>::from_id(id)));
    }
}
