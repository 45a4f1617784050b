//! Making and unmaking units, and their owners, names and conditions.

mod damage;
pub(crate) mod fields;
mod gold_mines;
mod heroes;
pub(crate) mod life_mana_and_armor;
mod movement;
mod position;
mod production;
mod selection;
mod sleep_guard_and_rescue;
mod types;
mod waygates;
mod weapons;

use formats::Rawcode;
use natives_macros::natives;
use sim::geometry::{Angle, Point};
use sim::{Alarm, NewUnit, PlayerId, Source, Status, Time, UnitId};

pub(crate) use self::selection::{SELECTED, Selection};
use crate::binding::Table;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::handles::Handle;

pub(super) static ALL: Table = Table::Folder(&[
    NATIVES,
    damage::NATIVES,
    fields::NATIVES,
    gold_mines::NATIVES,
    heroes::NATIVES,
    life_mana_and_armor::NATIVES,
    movement::NATIVES,
    position::NATIVES,
    production::NATIVES,
    selection::NATIVES,
    sleep_guard_and_rescue::NATIVES,
    types::NATIVES,
    waygates::NATIVES,
    weapons::NATIVES,
]);

const LOCUST: Rawcode = Rawcode::new(b"Aloc");

#[natives]
impl Cx<'_> {
    #[simulated]
    #[type_id(kind = Unit)]
    fn CreateUnit(
        &mut self,
        owner: PlayerId,
        kind: Rawcode,
        x: f32,
        y: f32,
        facing: Angle,
    ) -> Option<UnitId> {
        self.CreateUnitAtLoc(owner, kind, Point::new(x, y), facing)
    }

    #[simulated]
    #[type_id(kind = Unit)]
    fn CreateUnitAtLoc(
        &mut self,
        owner: PlayerId,
        kind: Rawcode,
        at: Point,
        facing: Angle,
    ) -> Option<UnitId> {
        self.make_unit(NewUnit { kind, owner, at, facing }, None)
    }

    #[simulated]
    fn CreateUnitByName(
        &mut self,
        owner: PlayerId,
        name: Str,
        x: f32,
        y: f32,
        facing: Angle,
    ) -> Option<UnitId> {
        self.CreateUnitAtLocByName(owner, name, Point::new(x, y), facing)
    }

    #[simulated]
    fn CreateUnitAtLocByName(
        &mut self,
        owner: PlayerId,
        name: Str,
        at: Point,
        facing: Angle,
    ) -> Option<UnitId> {
        self.CreateUnitAtLoc(owner, self.UnitId(name)?, at, facing)
    }

    #[simulated]
    #[type_id(kind = Unit)]
    fn BlzCreateUnitWithSkin(
        &mut self,
        owner: PlayerId,
        kind: Rawcode,
        x: f32,
        y: f32,
        facing: Angle,
        skin: Rawcode,
    ) -> Option<UnitId> {
        let new = NewUnit { kind, owner, at: Point::new(x, y), facing };
        self.make_unit(new, (skin != kind).then_some(skin))
    }

    #[simulated]
    #[type_id(kind = Unit)]
    fn CreateCorpse(
        &mut self,
        owner: PlayerId,
        kind: Rawcode,
        x: f32,
        y: f32,
        facing: Angle,
    ) -> Option<UnitId> {
        self.sim().create_corpse(NewUnit { kind, owner, at: Point::new(x, y), facing })
    }

    #[simulated]
    fn KillUnit(&mut self, unit: UnitId) {
        self.sim().kill(unit, None);
    }

    #[simulated]
    fn RemoveUnit(&mut self, unit: UnitId) {
        self.sim().dismiss(unit);
    }

    #[simulated]
    #[also(UnitAlive)]
    #[desync(Quiet)]
    fn BlzUnitIsAlive(&self, unit: UnitId) -> bool {
        self.world.living(unit).is_some()
    }

    #[simulated]
    fn SetUnitExploded(&mut self, unit: UnitId, explodes: bool) -> Option<()> {
        self.world.unit_mut(unit)?.script_data.explodes = explodes;
        Some(())
    }

    #[simulated]
    fn UnitSuspendDecay(&mut self, unit: UnitId, suspend: bool) {
        self.sim().suspend_decay(unit, suspend);
    }

    /// Any buff but these is taken for the generic one (jassdoc).
    #[simulated]
    fn UnitApplyTimedLife(&mut self, unit: UnitId, buff: Rawcode, span: Time) {
        match &buff.bytes() {
            b"BUan" | b"Bapl" | b"BEfn" | b"Bhwd" | b"Brai" | b"BHwe" => {
                self.world.apply_timed_life_as(unit, buff, span)
            }
            _ => self.world.apply_timed_life(unit, span),
        }
    }

    #[simulated]
    fn UnitPauseTimedLife(&mut self, unit: UnitId, paused: bool) {
        let running = self.world.alarm_left(unit, Alarm::TimedLife).is_some();
        self.set_status(unit, Status::TIMED_LIFE_HELD, paused && running);
    }

    #[simulated]
    fn BlzUnitCancelTimedLife(&mut self, unit: UnitId) {
        if self.world.alarm_left(unit, Alarm::TimedLife).is_some() {
            self.KillUnit(unit);
        }
    }

    #[simulated]
    fn SetUnitOwner(&mut self, unit: UnitId, player: PlayerId, _recolor: bool) {
        self.sim().set_owner(unit, player);
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetOwningPlayer(&self, unit: UnitId) -> Option<PlayerId> {
        Some(self.world.unit(unit)?.owner())
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsUnitOwnedByPlayer(&self, unit: UnitId, player: PlayerId) -> bool {
        self.GetOwningPlayer(unit) == Some(player)
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsUnitAlly(&self, unit: UnitId, player: PlayerId) -> Option<bool> {
        Some(self.world.is_ally(player, self.world.unit(unit)?.owner()))
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsUnitEnemy(&self, unit: UnitId, player: PlayerId) -> Option<bool> {
        Some(!self.IsUnitAlly(unit, player)?)
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsUnit(&self, unit: Handle<UnitId>, other: Handle<UnitId>) -> bool {
        unit == other
    }

    /// Lore has it that a unit which has lost Locust can be found and selected once it is shown anew.
    #[simulated]
    fn ShowUnit(&mut self, unit: UnitId, show: bool) {
        let is_freed =
            |unit: &sim::Unit| unit.is_hidden() && unit.ability_by_code(LOCUST).is_none();
        if show && self.world.unit(unit).is_some_and(is_freed) {
            self.set_status(unit, Status::LOCUST, false);
        }
        self.set_status(unit, Status::HIDDEN, !show);
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsUnitHidden(&self, unit: UnitId) -> Option<bool> {
        Some(self.world.unit(unit)?.is_hidden())
    }

    #[simulated]
    fn PauseUnit(&mut self, unit: UnitId, paused: bool) {
        self.set_status(unit, Status::PAUSED, paused);
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsUnitPaused(&self, unit: UnitId) -> Option<bool> {
        Some(self.world.unit(unit)?.is_paused())
    }

    /// This is a stun, and the calls are counted (MirrorImaged).
    #[simulated]
    fn BlzPauseUnitEx(&mut self, unit: UnitId, paused: bool) -> Option<()> {
        let stuns = &mut self.world.unit_mut(unit)?.script_data.stuns;
        *stuns = stuns.saturating_add(if paused { 1 } else { -1 });
        let stunned = *stuns > 0;
        self.set_status(unit, Status::STUNNED, stunned);
        Some(())
    }

    #[simulated]
    fn SetUnitInvulnerable(&mut self, unit: UnitId, invulnerable: bool) {
        sim::set_invulnerable(&mut self.sim(), unit, invulnerable);
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzIsUnitInvulnerable(&self, unit: UnitId) -> Option<bool> {
        Some(self.world.unit(unit)?.is_invulnerable())
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzIsUnitSelectable(&self, unit: UnitId) -> Option<bool> {
        Some(self.world.living(unit)?.is_on_map())
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsUnitLoaded(&self, unit: UnitId) -> Option<bool> {
        Some(self.world.unit(unit)?.host().is_some())
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsUnitInTransport(&self, unit: UnitId, transport: UnitId) -> Option<bool> {
        Some(self.world.unit(unit)?.host() == Some(transport))
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsUnitIllusion(&self, unit: UnitId) -> Option<bool> {
        Some(self.world.unit(unit)?.has(Status::ILLUSION))
    }

    #[simulated]
    fn SetUnitUseFood(&mut self, unit: UnitId, uses: bool) {
        self.set_status(unit, Status::FOODLESS, !uses);
    }

    #[simulated]
    #[desync(Quiet)]
    fn SetUnitUserData(&mut self, unit: UnitId, value: i32) -> Option<()> {
        self.world.unit_mut(unit)?.script_data.user_data = value;
        Some(())
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetUnitUserData(&self, unit: UnitId) -> Option<i32> {
        Some(self.world.unit(unit)?.script_data.user_data)
    }

    #[simulated]
    #[desync(Quiet)]
    pub(super) fn BlzSetUnitName(&mut self, unit: UnitId, name: Str) -> Option<()> {
        self.world.unit_mut(unit)?.script_data.name = Some(self.localized(name).to_vec());
        Some(())
    }

    #[simulated]
    #[desync(Local(Name))]
    pub(super) fn GetUnitName(&self, unit: UnitId) -> Option<Vec<u8>> {
        let unit = self.world.unit(unit)?;
        Some(unit.script_data.name.as_ref().unwrap_or(&unit.kind().name).clone())
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzSetUnitSkin(&mut self, unit: UnitId, skin: Rawcode) -> Option<()> {
        self.world.unit_mut(unit)?.script_data.skin = Some(skin);
        Some(())
    }

    #[simulated]
    #[desync(Quiet)]
    fn BlzGetUnitSkin(&self, unit: UnitId) -> Option<Rawcode> {
        self.world.unit(unit)?.script_data.skin.or(self.GetUnitTypeId(unit))
    }

    pub(super) fn make_unit(&mut self, new: NewUnit, skin: Option<Rawcode>) -> Option<UnitId> {
        if self.context.is_too_early {
            return None;
        }
        let unit = self.sim().create_unit_with(new, |unit| unit.script_data.skin = skin)?;
        Some(self.post_guard(unit))
    }

    fn set_status(&mut self, unit: UnitId, status: Status, on: bool) {
        self.sim().set_status(unit, Source::Script, status, on);
    }
}
