//! What the fuzz targets share.
//!
//! A target puts its input in the place of each file of its kind in turn, in a small map that is
//! sound otherwise. So any real file is a seed as it is.

#[cfg(feature = "game")]
pub mod game;
pub mod lua;
#[allow(unused, reason = "the tests of `formats` use the rest")]
#[path = "../../formats/tests/it/samples.rs"]
mod samples;

use jassrun_formats::{Defaults, Layers, Objects, Tables};

use crate::samples::{changes, game_files, load, map_files, read_everything, with_all};

/// Reads all of a map that has `bytes` under `name`, but for its tables.
pub fn read_map(name: &str, bytes: &[u8]) {
    let Ok(map) = load(map_files().with(name, bytes)) else { return };
    assert_eq!(map.terrain.corners.len() as u32, map.terrain.width * map.terrain.height);
    assert_eq!(map.pathing.cells.len() as u32, map.pathing.width * map.pathing.height);
    let _ = (map.regions(), map.placed_units());
}

/// Reads the objects of a map that has `bytes` under `name`.
pub fn read_objects(name: &str, bytes: &[u8]) {
    let files = with_all(map_files(), [changes(), game_files()].concat());
    let Ok(map) = load(files.with(name, bytes)) else { return };
    let layers = Layers { map: Some(&*map.files), ..Layers::default() };
    if let Ok(tables) = Tables::load(layers, map.info.data_set(), &Defaults::default()) {
        read_everything(&Objects::new(&tables, Some(&map)));
    }
}
