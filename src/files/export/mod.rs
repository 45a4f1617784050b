//! An export: the files that jassrun reads of the user's game, in a zip that serves in its place.
//!
//! Which file wins depends on the layer that it is in, so the layers are kept apart, in folders `1`,
//! `2` and so on. The manifest lists each one's files, so that none can be lost unnoticed. A script
//! can learn nothing of a sound but its length, and the manifest has that in the place of the sound.

mod read;
mod write;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(super) use self::read::{is_export, open};
pub use self::write::Export;
use super::install::Identity;

/// The first file of every export.
pub const EXPORT_MANIFEST: &str = "jassrun-game.json";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: u32,
    layers: Vec<Contents>,
}

/// What one layer has, by names in normal form.
#[derive(Serialize, Deserialize)]
struct Contents {
    #[serde(flatten)]
    identity: Identity,
    files: BTreeSet<String>,
    /// In milliseconds, for those whose lengths could be read.
    sounds: BTreeMap<String, Option<i32>>,
}

/// Where a file of the layer at `place` is kept.
fn entry(place: usize, name: &str) -> String {
    format!("{}/{name}", place + 1)
}
