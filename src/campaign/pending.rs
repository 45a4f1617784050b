//! Carries a `LoadGame` from one run to the next.
//!
//! A run that ends in `ChangeLevel` is continued by running the next map with the same data folder.
//! So that this holds for `LoadGame` too, the folder keeps the save for the next run of its map.

use std::path::{Path, PathBuf};

use natives::Destination;

use super::JourneyError;
use super::journey::{decode, read_save};
use crate::files::DataDir;
use crate::{Game, Loaded, Options};

/// A save that an earlier run has left for a map.
pub struct Pending {
    /// Where it is.
    pub path: PathBuf,
    map: String,
    folder: DataDir,
}

/// A map is known by its name alone, since each run may name another folder of maps.
fn key(map: &str) -> String {
    Path::new(map).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Pending {
    /// The game that an earlier run has loaded for this map, if there is one.
    pub fn open(loaded: &Loaded, options: &Options) -> Result<Option<(Self, Game)>, JourneyError> {
        let (Some(folder), map) = (options.data_dir.clone(), key(loaded.map_name())) else {
            return Ok(None);
        };
        let Some((path, file)) = folder.pending(&map)? else { return Ok(None) };
        let name = format!("{} (delete it to start the map anew)", path.display());
        let game = decode(&name, &file)?.restore(loaded, options);
        let game = game.map_err(|cause| JourneyError::Save { name, cause })?;
        Ok(Some((Self { path, map, folder }, game)))
    }

    /// Lets the next run of the map start anew.
    pub fn close(self) -> Result<(), JourneyError> {
        Ok(self.folder.set_pending(&self.map, None)?)
    }

    /// Keeps the save that a game has left for, if it has, and returns the name of that save's map.
    pub fn leave(game: &mut Game, options: &Options) -> Result<Option<String>, JourneyError> {
        let (Some(Destination::Save(path, _)), Some(folder)) =
            (game.raw.destination(), &options.data_dir)
        else {
            return Ok(None);
        };
        let file = read_save(game, &path)?;
        let map = decode(&path, &file)?.map().map(str::to_owned);
        map.iter().try_for_each(|map| folder.set_pending(&key(map), Some(&file)))?;
        Ok(map)
    }
}
