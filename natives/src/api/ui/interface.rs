//! The game's own interface: its switches, the minimap, filters over the screen, and the window.

use std::collections::BTreeSet;

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::UnitId;
use sim::geometry::Point;

use super::id_pool::Pool;
use crate::binding::{Constant, Native, Table};
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;

/// The window that is reported, in pixels.
const WINDOW: (i32, i32) = (1920, 1080);
/// Frames are placed on a 0.8 by 0.6 rect, as high as the window and in its middle, with y upward.
const FRAME_SPACE: Point = Point::new(0.8, 0.6);
const PIXELS_PER_FRAME_UNIT: f32 = WINDOW.1 as f32 / FRAME_SPACE.y;

#[rustfmt::skip]
pub(super) static UNOBSERVABLE: Table = Table::Natives(&[
    Native::unobservable(&[
        "BlzEnableCursor", "BlzEndRecording", "BlzLockHUDScale", "BlzStartRecording",
        "BlzUnlockHUDScale", "DisableRestartMission", "DisplayLoadDialog", "DoNotSaveReplay",
        "EnableDragSelect", "EnableMinimapFilterButtons", "EnablePreSelect", "EnableUserUI",
        "PingMinimap", "PingMinimapEx", "SetAltMinimapIcon", "SetMinimapIconOrphanDestroy",
        "SetMinimapIconVisible", "SetReservedLocalHeroButtons", "ShowInterface",
    ]),
    // Cinematics.
    Native::unobservable(&[
        "BlzHideCinematicPanels", "BlzSetCinematicEnabledDE", "PlayCinematic", "PlayModelCinematic",
        "SetCineFilterBlendMode", "SetCineFilterDuration", "SetCineFilterEndColor",
        "SetCineFilterEndUV", "SetCineFilterStartColor", "SetCineFilterStartUV",
        "SetCineFilterTexMapFlags", "SetCineFilterTexture", "SetIntroShotModel", "SetIntroShotText",
    ]),
    // The score screen, and the skin of the console.
    Native::unobservable(&["CachePlayerHeroData", "SetPlayerOnScoreScreen", "SetPlayerRaceSkin"]),
    // The campaign's menus.
    Native::unobservable(&[
        "ForceCampaignSelectScreen", "SetCampaignAvailable", "SetCampaignMenuRace",
        "SetCampaignMenuRaceEx", "SetEdCinematicAvailable", "SetMissionAvailable",
        "SetOpCinematicAvailable", "SetTutorialCleared",
    ]),
]);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Interface {
    /// Whether the mouse and keyboard work. Escape always does.
    pub(crate) has_control: bool,
    pub(crate) can_select: bool,
    selection_circles: bool,
    target_indicator: bool,
    filter_shown: bool,
    ally_colors: i32,
    creep_camps: bool,
    hud_percent: i32,
    shadow_lights: i32,
    mouse: (i32, i32),
    pub(crate) default_difficulty: Option<Constant>,
    campaign_buttons: BTreeSet<i32>,
    minimap_icons: Pool<(), 1>,
    button_effects: Pool<(), 1>,
}

impl Default for Interface {
    fn default() -> Self {
        Self {
            has_control: true,
            can_select: true,
            selection_circles: true,
            target_indicator: true,
            filter_shown: false,
            ally_colors: 0,
            creep_camps: true,
            hud_percent: 100,
            shadow_lights: 0,
            mouse: (WINDOW.0 / 2, WINDOW.1 / 2),
            default_difficulty: None,
            campaign_buttons: BTreeSet::new(),
            minimap_icons: Pool::default(),
            button_effects: Pool::default(),
        }
    }
}

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[recorded]
    fn EnableUserControl(&mut self, on: bool) {
        self.local.interface.has_control = on;
    }

    #[recorded]
    #[also(EnableSelect)]
    fn BlzEnableSelections(&mut self, on: bool, circles: bool) {
        let interface = &mut self.local.interface;
        (interface.can_select, interface.selection_circles) = (on, circles);
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzIsSelectionEnabled(&self) -> bool {
        self.local.interface.can_select
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzIsSelectionCircleEnabled(&self) -> bool {
        self.local.interface.selection_circles
    }

    #[recorded]
    fn BlzEnableTargetIndicator(&mut self, on: bool) {
        self.local.interface.target_indicator = on;
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzIsTargetIndicatorEnabled(&self) -> bool {
        self.local.interface.target_indicator
    }

    #[recorded]
    fn DisplayCineFilter(&mut self, shown: bool) {
        self.local.interface.filter_shown = shown;
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn IsCineFilterDisplayed(&self) -> bool {
        self.local.interface.filter_shown
    }

    #[recorded]
    fn SetAllyColorFilterState(&mut self, mode: i32) {
        self.local.interface.ally_colors = mode;
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn GetAllyColorFilterState(&self) -> i32 {
        self.local.interface.ally_colors
    }

    #[recorded]
    fn SetCreepCampFilterState(&mut self, shown: bool) {
        self.local.interface.creep_camps = shown;
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn GetCreepCampFilterState(&self) -> bool {
        self.local.interface.creep_camps
    }

    #[recorded]
    fn BlzSetHUDScale(&mut self, percent: i32) {
        self.local.interface.hud_percent = percent;
    }

    /// That it reads back as a fraction is a guess, from its type.
    #[recorded]
    #[desync(Local(Natural))]
    fn BlzGetHUDScale(&self) -> f32 {
        self.local.interface.hud_percent as f32 / 100.0
    }

    #[recorded]
    fn BlzSetMinShadowCastingPointLightCount(&mut self, count: i32) {
        self.local.interface.shadow_lights = count;
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzGetMinShadowCastingPointLightCount(&self) -> i32 {
        self.local.interface.shadow_lights
    }

    #[recorded]
    fn SetDefaultDifficulty(&mut self, difficulty: Constant) {
        self.local.interface.default_difficulty = Some(difficulty);
    }

    /// What the campaign's menu is set to, which is what this game was started with.
    #[recorded]
    fn GetDefaultDifficulty(&self) -> Constant {
        self.local.interface.default_difficulty.unwrap_or(Constant(self.world.setup.difficulty))
    }

    #[recorded]
    fn SetCustomCampaignButtonVisible(&mut self, button: i32, visible: bool) {
        let buttons = &mut self.local.interface.campaign_buttons;
        _ = if visible { buttons.insert(button) } else { buttons.remove(&button) };
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn GetCustomCampaignButtonVisible(&self, button: i32) -> bool {
        self.local.interface.campaign_buttons.contains(&button)
    }

    #[recorded]
    #[rustfmt::skip]
    fn CreateMinimapIcon(
        &mut self, _: f32, _: f32, _: i32, _: i32, _: i32, _model: Str, _: Constant,
    ) -> Constant {
        self.local.interface.minimap_icons.insert(())
    }

    #[recorded]
    #[rustfmt::skip]
    fn CreateMinimapIconAtLoc(
        &mut self, _: Point, _: i32, _: i32, _: i32, _model: Str, _: Constant,
    ) -> Constant {
        self.local.interface.minimap_icons.insert(())
    }

    #[recorded]
    #[rustfmt::skip]
    fn CreateMinimapIconOnUnit(
        &mut self, _: UnitId, _: i32, _: i32, _: i32, _model: Str, _: Constant,
    ) -> Constant {
        self.local.interface.minimap_icons.insert(())
    }

    #[recorded]
    fn DestroyMinimapIcon(&mut self, icon: Constant) {
        self.local.interface.minimap_icons.remove(icon);
    }

    #[recorded]
    fn BlzChangeMinimapTerrainTex(&self, _file: Str) -> bool {
        true
    }

    #[recorded]
    fn CreateCommandButtonEffect(&mut self, _ability: i32, _order: Str) -> Constant {
        self.local.interface.button_effects.insert(())
    }

    #[recorded]
    #[also(CreateLearnCommandButtonEffect)]
    fn CreateUpgradeCommandButtonEffect(&mut self, _: i32) -> Constant {
        self.local.interface.button_effects.insert(())
    }

    #[recorded]
    fn DestroyCommandButtonEffect(&mut self, effect: Constant) {
        self.local.interface.button_effects.remove(effect);
    }

    #[recorded]
    #[desync(Local(Screen))]
    fn BlzGetLocalClientWidth(&self) -> i32 {
        WINDOW.0
    }

    #[recorded]
    #[desync(Local(Screen))]
    fn BlzGetLocalClientHeight(&self) -> i32 {
        WINDOW.1
    }

    #[recorded]
    #[desync(Local(Switch))]
    fn BlzIsLocalClientActive(&self) -> bool {
        true
    }

    #[recorded]
    fn BlzSetMousePos(&mut self, x: i32, y: i32) {
        self.local.interface.mouse = (x, y);
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzGetMouseScreenPosX(&self) -> i32 {
        self.local.interface.mouse.0
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn BlzGetMouseScreenPosY(&self) -> i32 {
        self.local.interface.mouse.1
    }

    /// The pointer is never over a unit.
    #[recorded]
    fn BlzGetMouseFocusUnit(&self) -> Option<UnitId> {
        None
    }

    #[recorded]
    fn BlzPixelToFrameX(&self, x: i32) -> f32 {
        (x as f32 - WINDOW.0 as f32 / 2.0) / PIXELS_PER_FRAME_UNIT + FRAME_SPACE.x / 2.0
    }

    #[recorded]
    fn BlzPixelToFrameY(&self, y: i32) -> f32 {
        FRAME_SPACE.y - y as f32 / PIXELS_PER_FRAME_UNIT
    }

    #[recorded]
    fn BlzFrameToPixelX(&self, x: f32) -> i32 {
        ((x - FRAME_SPACE.x / 2.0) * PIXELS_PER_FRAME_UNIT + WINDOW.0 as f32 / 2.0).round() as i32
    }

    #[recorded]
    fn BlzFrameToPixelY(&self, y: f32) -> i32 {
        ((FRAME_SPACE.y - y) * PIXELS_PER_FRAME_UNIT).round() as i32
    }
}
