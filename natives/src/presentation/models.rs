//! How units, items and destructables are drawn: animations, colours and sizes.
//!
//! No model is read, so nothing that only a model knows, such as the length of an animation, is here.

use natives_macros::natives;
use sim::UnitId;

use crate::binding::{Constant, Native};
use crate::cx::Cx;

#[rustfmt::skip]
pub(super) static UNOBSERVABLE: &[Native] = &[Native::unobservable(&[
    "AddIndicator", "BlzSetItemColor", "BlzShowUnitTeamGlow", "QueueDestructableAnimation",
    "QueueUnitAnimation", "ResetUnitLookAt", "SetDestructableAnimation",
    "SetDestructableAnimationSpeed", "SetDestructableColor", "SetDestructableVertexColor",
    "SetItemColor", "SetUnitAnimation", "SetUnitAnimationByIndex", "SetUnitAnimationWithRarity",
    "SetUnitBlendTime", "SetUnitColor", "SetUnitLookAt", "SetUnitScale", "SetUnitTimeScale",
    "SetUnitVertexColor", "UnitAddIndicator", "UnitSetUsesAltIcon",
])];

/// By `animtype`.
#[rustfmt::skip]
const ANIMATIONS: [&str; 11] = [
    "birth", "death", "decay", "dissipate", "stand", "walk", "attack", "morph", "sleep", "spell",
    "portrait",
];

#[natives]
impl Cx<'_> {
    #[recorded]
    fn BlzGetAnimName(&self, animation: Constant) -> Option<&'static str> {
        ANIMATIONS.get(usize::try_from(animation.0).ok()?).copied()
    }

    #[recorded]
    fn AllowHeroGlowOnUnit(&mut self, unit: UnitId) {
        self.local.without_glow.remove(&unit);
    }

    #[recorded]
    fn DisallowHeroGlowOnUnit(&mut self, unit: UnitId) {
        let mut units = std::mem::take(&mut self.local.without_glow);
        units.retain(|&other| self.world.unit(other).is_some());
        units.insert(unit);
        self.local.without_glow = units;
    }

    #[recorded]
    fn HeroGlowIsAllowedOnUnit(&self, unit: UnitId) -> bool {
        !self.local.without_glow.contains(&unit)
    }
}
