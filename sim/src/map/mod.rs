//! The ground and what stands still on it: terrain, pathing, blight, regions and destructables.
//!
//! This is state, and operations on that state alone. Nothing here knows a unit, a player or a
//! world, or fires an event: `world` adds what follows from a change. It imports only `core` and
//! `data`.

mod blight;
mod destructable;
pub mod pathing;
mod region;
mod terrain;

pub use blight::Area;
pub(crate) use destructable::{Destructable, Destructables};
pub(crate) use region::{Calm, Regions};
pub use region::{Region, RegionId};
pub(crate) use terrain::PaintedTextures;
pub use terrain::{GroundMark, Terrain, Texture, TileCorner};
