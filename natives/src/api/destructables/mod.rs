//! Destructables. Their height, scale, variation and skin are only for the eye, and are not kept.

mod skins;

use formats::Rawcode;
use natives_macros::natives;
use sim::DestructableId;
use sim::geometry::{Angle, Point, Rect};

use crate::api::triggers::BoolExpr;
use crate::binding::{Code, Table};
use crate::runtime::cx::Cx;
use crate::runtime::handles::Handle;
use crate::runtime::limits::FIND_WORK;

pub(super) static ALL: Table = Table::Folder(&[NATIVES, skins::NATIVES]);

/// What blocks sight is worked out anew about this far around a new destructable, at this work for
/// each other one.
const NEIGHBOURHOOD: f32 = 512.0;
const NEIGHBOUR_WORK: u64 = 50;

/// The facing that path textures are drawn for. The game does not bring a facing into one turn
/// before it looks for a quarter, so -180 and 360 leave a footprint like this (MirrorImaged).
const UNTURNED: f32 = 270.0;

#[natives]
impl Cx<'_> {
    #[simulated]
    #[type_id(kind = Destructable)]
    fn CreateDestructable(
        &mut self,
        kind: Rawcode,
        x: f32,
        y: f32,
        facing: f32,
        _scale: f32,
        _variation: i32,
    ) -> Option<DestructableId> {
        self.create_destructable(kind, Point::new(x, y), facing, true)
    }

    #[simulated]
    #[type_id(kind = Destructable)]
    fn CreateDestructableZ(
        &mut self,
        kind: Rawcode,
        x: f32,
        y: f32,
        _z: f32,
        facing: f32,
        _scale: f32,
        _variation: i32,
    ) -> Option<DestructableId> {
        self.create_destructable(kind, Point::new(x, y), facing, true)
    }

    #[simulated]
    #[type_id(kind = Destructable)]
    fn CreateDeadDestructable(
        &mut self,
        kind: Rawcode,
        x: f32,
        y: f32,
        facing: f32,
        _scale: f32,
        _variation: i32,
    ) -> Option<DestructableId> {
        self.create_destructable(kind, Point::new(x, y), facing, false)
    }

    #[simulated]
    #[type_id(kind = Destructable)]
    fn CreateDeadDestructableZ(
        &mut self,
        kind: Rawcode,
        x: f32,
        y: f32,
        _z: f32,
        facing: f32,
        _scale: f32,
        _variation: i32,
    ) -> Option<DestructableId> {
        self.create_destructable(kind, Point::new(x, y), facing, false)
    }

    #[simulated]
    fn RemoveDestructable(&mut self, id: DestructableId) {
        self.sim().remove_destructable(id);
    }

    #[simulated]
    fn KillDestructable(&mut self, id: DestructableId) {
        self.SetDestructableLife(id, 0.0);
    }

    #[simulated]
    fn DestructableRestoreLife(&mut self, id: DestructableId, life: f32, _birth: bool) {
        self.world.restore_destructable(id, life);
    }

    #[simulated]
    pub(super) fn SetDestructableLife(&mut self, id: DestructableId, life: f32) {
        self.sim().set_destructable_life(id, life);
    }

    #[simulated]
    #[desync(Quiet)]
    pub(super) fn GetDestructableLife(&self, id: DestructableId) -> Option<f32> {
        Some(self.world.destructable(id)?.life())
    }

    #[simulated]
    fn SetDestructableMaxLife(&mut self, id: DestructableId, most: f32) {
        self.world.set_destructable_max_life(id, most);
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetDestructableMaxLife(&self, id: DestructableId) -> Option<f32> {
        Some(self.world.destructable(id)?.max_life())
    }

    #[simulated]
    fn SetDestructableInvulnerable(
        &mut self,
        id: DestructableId,
        invulnerable: bool,
    ) -> Option<()> {
        self.world.destructable_mut(id)?.invulnerable = invulnerable;
        Some(())
    }

    #[approximate("a hidden one cannot be attacked, but still blocks movement and sight")]
    fn ShowDestructable(&mut self, id: DestructableId, show: bool) -> Option<()> {
        self.world.destructable_mut(id)?.hidden = !show;
        Some(())
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsDestructableInvulnerable(&self, id: DestructableId) -> Option<bool> {
        Some(self.world.destructable(id)?.invulnerable)
    }

    #[simulated]
    fn SetDestructableOccluderHeight(&mut self, id: DestructableId, height: f32) {
        self.world.set_occluder_height(id, height);
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetDestructableOccluderHeight(&self, id: DestructableId) -> Option<f32> {
        Some(self.world.destructable(id)?.occluder_height())
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetDestructableTypeId(&self, id: DestructableId) -> Option<Rawcode> {
        Some(self.world.destructable(id)?.kind().id)
    }

    #[simulated]
    #[desync(Local(Name))]
    fn GetDestructableName(&self, id: DestructableId) -> Option<Vec<u8>> {
        Some(self.world.data().destructable_name(self.world.destructable(id)?.kind().id).to_vec())
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetDestructableX(&self, id: DestructableId) -> Option<f32> {
        Some(self.world.destructable(id)?.position().x)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetDestructableY(&self, id: DestructableId) -> Option<f32> {
        Some(self.world.destructable(id)?.position().y)
    }

    /// The callback sees the destructable as the filtered one too (MirrorImaged).
    #[simulated]
    #[desync(Quiet)]
    fn EnumDestructablesInRect(&mut self, rect: Rect, filter: Handle<BoolExpr>, callback: Code) {
        let found: Vec<_> = self.world.destructables_in_rect(rect).collect();
        self.charge_each(found.len(), FIND_WORK);
        for id in found {
            self.with(
                |c| &mut c.filter_destructable,
                Some(id),
                |cx| {
                    if cx.world.destructable(id).is_some() && cx.passes(filter) {
                        cx.with(|c| &mut c.enum_destructable, Some(id), |cx| cx.call(callback));
                    }
                },
            );
        }
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetEnumDestructable(&self) -> Option<DestructableId> {
        self.context.enum_destructable
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetFilterDestructable(&self) -> Option<DestructableId> {
        self.context.filter_destructable
    }

    pub(super) fn create_destructable(
        &mut self,
        kind: Rawcode,
        at: Point,
        facing: f32,
        alive: bool,
    ) -> Option<DestructableId> {
        let degrees = if (0.0..360.0).contains(&facing) { facing } else { UNTURNED };
        let id = self.world.create_destructable(kind, at, Angle::from_degrees(degrees), alive)?;
        let new = self.world.destructable(id)?;
        if new.occluder_height() > 0.0 {
            let near =
                self.world.destructables_near(Rect::enclosing(new.position(), NEIGHBOURHOOD));
            self.charge_each(near.count(), NEIGHBOUR_WORK);
        }
        Some(id)
    }
}
