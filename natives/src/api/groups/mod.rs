//! Unit groups, and filling them by searches of the world.
//!
//! A group's order belongs to its units, however they were added: oldest first, except that a new
//! unit may take the place of one that is gone. The game seems to sort by address, and here it is by
//! id. A unit that is gone leaves a hole, which is counted, reads as null and is skipped, until the
//! group is cleared. The `Counted` searches ignore their count. All this is from MirrorImaged.

mod group;

use natives_macros::natives;
use sim::geometry::{Point, Rect};
use sim::{PlayerId, Unit, UnitId};

pub(crate) use self::group::Group;
use crate::api::triggers::BoolExpr;
use crate::binding::Code;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::handles::Handle;
use crate::runtime::limits::FIND_WORK;

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[simulated]
    fn CreateGroup(&mut self) -> Handle<Group> {
        self.create(Group::default())
    }

    #[simulated]
    fn DestroyGroup(&mut self, group: Handle<Group>) {
        self.state.handles.destroy(group);
    }

    #[simulated]
    fn GroupAddUnit(&mut self, group: Handle<Group>, unit: UnitId) -> Option<bool> {
        Some(self.get_mut(group)?.add(unit))
    }

    #[simulated]
    fn GroupRemoveUnit(&mut self, group: Handle<Group>, unit: UnitId) -> Option<bool> {
        self.get_mut(group)?.remove(unit).map(|_| true)
    }

    /// The first group's units go into the second, whatever common.j calls them (MirrorImaged).
    #[simulated]
    fn BlzGroupAddGroupFast(&mut self, from: Handle<Group>, to: Handle<Group>) -> i32 {
        let units = self.members(from).into_iter();
        units.filter(|&unit| self.GroupAddUnit(to, unit) == Some(true)).count() as i32
    }

    #[simulated]
    fn BlzGroupRemoveGroupFast(&mut self, those: Handle<Group>, from: Handle<Group>) -> i32 {
        let units = self.members(those).into_iter();
        units.filter_map(|unit| self.GroupRemoveUnit(from, unit)).count() as i32
    }

    #[simulated]
    fn GroupClear(&mut self, group: Handle<Group>) -> Option<()> {
        self.get_mut(group).map(Group::clear)
    }

    #[simulated]
    fn BlzGroupGetSize(&self, group: Handle<Group>) -> Option<i32> {
        Some(self.get(group)?.len() as i32)
    }

    #[simulated]
    fn BlzGroupUnitAt(&self, group: Handle<Group>, index: i32) -> Option<UnitId> {
        self.get(group)?.at(usize::try_from(index).ok()?)
    }

    #[simulated]
    fn FirstOfGroup(&self, group: Handle<Group>) -> Option<UnitId> {
        self.BlzGroupUnitAt(group, 0)
    }

    #[simulated]
    fn IsUnitInGroup(&self, unit: UnitId, group: Handle<Group>) -> Option<bool> {
        Some(self.get(group)?.contains(unit))
    }

    #[simulated]
    fn ForGroup(&mut self, group: Handle<Group>, callback: Code) {
        for unit in self.members(group) {
            self.with(|c| &mut c.enum_unit, Some(unit), |cx| cx.call(callback));
        }
    }

    #[simulated]
    fn GetEnumUnit(&self) -> Option<UnitId> {
        self.context.enum_unit
    }

    #[simulated]
    fn GetFilterUnit(&self) -> Option<UnitId> {
        self.context.filter_unit
    }

    #[simulated]
    fn GroupEnumUnitsOfPlayer(
        &mut self,
        group: Handle<Group>,
        player: PlayerId,
        filter: Handle<BoolExpr>,
    ) {
        self.fill_group(group, ids(self.world.units_of(player)), filter);
    }

    /// A name that no type has leaves the group as it is (MirrorImaged).
    #[simulated]
    fn GroupEnumUnitsOfType(&mut self, group: Handle<Group>, name: Str, filter: Handle<BoolExpr>) {
        let Some(kind) = self.UnitId(name) else { return };
        let mut found = self.world.unit_ids();
        found.retain(|&unit| self.GetUnitTypeId(unit) == Some(kind));
        self.fill_group(group, found, filter);
    }

    #[simulated]
    fn GroupEnumUnitsOfTypeCounted(
        &mut self,
        group: Handle<Group>,
        name: Str,
        filter: Handle<BoolExpr>,
        _count: i32,
    ) {
        self.GroupEnumUnitsOfType(group, name, filter);
    }

    #[simulated]
    fn GroupEnumUnitsInRect(&mut self, group: Handle<Group>, rect: Rect, filter: Handle<BoolExpr>) {
        self.fill_group(group, ids(self.world.units_in_rect(rect)), filter);
    }

    #[simulated]
    fn GroupEnumUnitsInRectCounted(
        &mut self,
        group: Handle<Group>,
        rect: Rect,
        filter: Handle<BoolExpr>,
        _count: i32,
    ) {
        self.GroupEnumUnitsInRect(group, rect, filter);
    }

    #[simulated]
    fn GroupEnumUnitsInRangeOfLoc(
        &mut self,
        group: Handle<Group>,
        at: Point,
        range: f32,
        filter: Handle<BoolExpr>,
    ) {
        self.fill_group(group, ids(self.world.units_in_range(at, range)), filter);
    }

    #[simulated]
    fn GroupEnumUnitsInRangeOfLocCounted(
        &mut self,
        group: Handle<Group>,
        at: Point,
        range: f32,
        filter: Handle<BoolExpr>,
        _count: i32,
    ) {
        self.GroupEnumUnitsInRangeOfLoc(group, at, range, filter);
    }

    #[simulated]
    fn GroupEnumUnitsInRange(
        &mut self,
        group: Handle<Group>,
        x: f32,
        y: f32,
        range: f32,
        filter: Handle<BoolExpr>,
    ) {
        self.GroupEnumUnitsInRangeOfLoc(group, Point::new(x, y), range, filter);
    }

    #[simulated]
    fn GroupEnumUnitsInRangeCounted(
        &mut self,
        group: Handle<Group>,
        x: f32,
        y: f32,
        range: f32,
        filter: Handle<BoolExpr>,
        _count: i32,
    ) {
        self.GroupEnumUnitsInRange(group, x, y, range, filter);
    }

    /// The units that a group holds now, without its holes.
    pub(crate) fn members(&self, group: Handle<Group>) -> Vec<UnitId> {
        let all = self.get(group).into_iter().flat_map(Group::units);
        all.filter(|&unit| self.world.unit(unit).is_some()).collect()
    }

    /// Whether a filter lets a unit through.
    pub(crate) fn unit_passes(&mut self, unit: UnitId, filter: Handle<BoolExpr>) -> bool {
        self.with(|c| &mut c.filter_unit, Some(unit), |cx| cx.passes(filter))
    }

    /// Empties a group, and adds those of `found` that pass the filter, each after its own test.
    pub(crate) fn fill_group(
        &mut self,
        group: Handle<Group>,
        found: Vec<UnitId>,
        filter: Handle<BoolExpr>,
    ) -> Option<()> {
        self.GroupClear(group)?;
        self.charge_each(found.len(), FIND_WORK);
        if filter.is_null() {
            *self.get_mut(group)? = found.into();
            return Some(());
        }
        for unit in found {
            if self.unit_passes(unit, filter) {
                self.GroupAddUnit(group, unit)?;
            }
        }
        Some(())
    }
}

fn ids<'a>(found: impl Iterator<Item = (UnitId, &'a Unit)>) -> Vec<UnitId> {
    found.map(|(id, _)| id).collect()
}
