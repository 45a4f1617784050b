//! Destructable types, as read from their rows.

use formats::{PathTextures, Rawcode, Row};

use super::kind::impl_type;
use super::{Footprint, Targets, finite};
use crate::core::geometry::Angle;

/// What all destructables of one type share.
#[derive(Clone, Debug, Default)]
pub struct DestructableType {
    /// Its id.
    pub id: Rawcode,
    /// Its most life.
    pub life: f32,
    /// Whether it is a tree, a wall, debris or the like.
    pub targeted_as: Targets,
    /// How high it blocks sight.
    pub occluder_height: f32,
    /// The one way that it can face, if it has one.
    pub fixed_facing: Option<Angle>,
    /// Whether units walk on top of it.
    pub walkable: bool,
    /// How many cliff levels it lifts them by.
    pub(crate) cliff_height: u8,
    /// What it blocks while it stands.
    pub footprint: Option<Footprint>,
    /// What it blocks once dead, as the posts of an open gate do.
    pub dead_footprint: Option<Footprint>,
    /// The path textures that it names and that could not be found.
    pub missing_textures: Vec<String>,
}

impl_type!(DestructableType);

impl DestructableType {
    pub(crate) fn read(row: Row<'_>, textures: &PathTextures) -> DestructableType {
        let mut missing_textures = Vec::new();
        let facing = row.real_or("fixedRot", -1.0);
        DestructableType {
            id: row.id(),
            life: finite(row.real("HP")),
            targeted_as: Targets::from_words(row.list("targType")),
            occluder_height: finite(row.real("occH")),
            fixed_facing: (facing >= 0.0).then(|| Angle::from_degrees(facing)),
            walkable: row.flag("walkable"),
            cliff_height: row.int("cliffHeight").unwrap_or(0).clamp(0, u8::MAX.into()) as u8,
            footprint: Footprint::read(row, "pathTex", textures, &mut missing_textures),
            dead_footprint: Footprint::read(row, "pathTexDeath", textures, &mut missing_textures),
            missing_textures,
        }
    }
}
