//! The gameplay constants of spells.

use formats::{Constants, Rawcode};

use super::finite;
use crate::geometry::Angle;

/// The gameplay constants of spells.
#[derive(Clone, Copy, Debug)]
pub struct SpellRules {
    /// How far beyond a spell's range its target may get once the cast has begun.
    pub range_buffer: f32,
    /// What healing of an ethereal unit is multiplied by.
    pub ethereal_healing: f32,
    /// Whether immunity to magic holds against a hero's ultimate.
    pub immunes_resist_ultimates: bool,
    /// Whether an illusion's aura reaches others.
    pub illusions_bestow_auras: bool,
    /// Whether an invisible unit's aura reaches others.
    pub invisible_bestow_auras: bool,
    /// The way that an Ancient faces once it has taken root.
    pub root_angle: Angle,
    /// What a sacrificed acolyte becomes.
    pub sacrifice_unit: Option<Rawcode>,
}

impl SpellRules {
    pub(super) fn new(constants: &Constants) -> SpellRules {
        let real = |key| finite(constants.real(key));
        SpellRules {
            range_buffer: real("SpellCastRangeBuffer"),
            ethereal_healing: real("EtherealHealBonus"),
            immunes_resist_ultimates: real("MagicImmunesResistUltimates") != 0.0,
            illusions_bestow_auras: real("IllusionsBestowAuras") != 0.0,
            invisible_bestow_auras: real("InvisibleUnitsBestowAuras") != 0.0,
            root_angle: Angle::from_degrees(real("RootAngle")),
            sacrifice_unit: constants.get("SacrificeUnit").and_then(|it| it.rawcodes().next()),
        }
    }
}
