//! What outlives a game: game caches, preload files and saves.
//!
//! This crate opens no file. The host may lend a [`Disk`], and a game reads through it. What a game
//! writes goes to the disk only if that is writable. Otherwise it stays with the game, as
//! [`Written`], and hides the disk's version: so forks of a game can share one disk, and a game
//! with none still reads back what it wrote.

mod game_caches;
mod preload_path;
mod preloads;
mod saved_games;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

pub use self::game_caches::SavedCache;
pub(crate) use self::game_caches::{Caches, GameCache, SyncedValue};
pub use self::preload_path::PreloadPath;
pub(crate) use self::preloads::Preloads;
pub(crate) use self::saved_games::Checkpoints;
pub use self::saved_games::{SavePath, SaveWriter, SavedGame};
use crate::Game;
use crate::binding::Table;
use crate::runtime::cx::Cx;

pub(super) static ALL: Table = Table::Folder(&[
    game_caches::NATIVES,
    preloads::NATIVES,
    preloads::UNOBSERVABLE,
    saved_games::NATIVES,
]);

/// The most files of one kind that a game may write, so that no script fills the disk.
const MAX_FILES: usize = 4096;

/// The player's files, as the host keeps them. A cache's name is any bytes, in lower case.
#[expect(missing_docs, reason = "a read gives `None` if there is no such file")]
pub trait Disk: Debug + Send + Sync {
    /// Whether a running game writes to it.
    fn is_writable(&self) -> bool;
    fn read_cache(&self, name: &[u8]) -> Result<Option<SavedCache>, DiskError>;
    fn write_cache(&self, name: &[u8], cache: &SavedCache) -> Result<(), DiskError>;
    fn read_preload(&self, path: &PreloadPath) -> Result<Option<Vec<u8>>, DiskError>;
    fn write_preload(&self, path: &PreloadPath, text: &[u8]) -> Result<(), DiskError>;
    fn list_saves(&self) -> Result<BTreeSet<SavePath>, DiskError>;
    fn read_save(&self, path: &SavePath) -> Result<Option<SavedGame>, DiskError>;
    /// `None` removes it.
    fn write_save(&self, path: &SavePath, save: Option<&SavedGame>) -> Result<(), DiskError>;
}

/// Why a file could not be read or written, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{0}")]
pub struct DiskError(pub String);

/// The files that a game has written and that no disk has taken.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Written {
    caches: BTreeMap<ByteBuf, SavedCache>,
    preloads: BTreeMap<PreloadPath, ByteBuf>,
    /// With `None` for one that was removed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    saves: BTreeMap<SavePath, Option<SavedGame>>,
    /// Those that are taken when the instant ends.
    #[serde(skip)]
    due_saves: BTreeSet<SavePath>,
    /// The one that was made or loaded last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) last_save: Option<SavePath>,
}

impl Written {
    /// Puts them all on a disk, writable or not.
    pub fn write_to(&self, disk: &dyn Disk) -> Result<(), DiskError> {
        self.caches.iter().try_for_each(|(name, cache)| disk.write_cache(name, cache))?;
        self.preloads.iter().try_for_each(|(path, text)| disk.write_preload(path, text))?;
        // A save that was moved is removed only once its copy is there.
        let (kept, gone): (Vec<_>, Vec<_>) = self.saves.iter().partition(|it| it.1.is_some());
        kept.into_iter().chain(gone).try_for_each(|(path, it)| disk.write_save(path, it.as_ref()))
    }
}

impl Game {
    /// Reads from now on through another disk.
    pub fn set_disk(&mut self, disk: Option<Arc<dyn Disk>>) {
        self.runtime.disk = disk;
    }

    /// A disk that has each file as this game first found it, unless its past is not known.
    pub fn files_as_found(&self) -> Option<Arc<dyn Disk>> {
        self.runtime.screens.journal().map(|journal| journal as _)
    }

    /// The files that have stayed with this game.
    pub fn written(&self) -> &Written {
        &self.runtime.local.written
    }
}

impl Cx<'_> {
    fn writable_disk(&self) -> Option<Arc<dyn Disk>> {
        self.disk.clone().filter(|disk| disk.is_writable())
    }

    /// The script sees only that there is no file, or that nothing was saved. The host is told why.
    fn tell_host<T>(&mut self, result: Result<T, DiskError>) -> Option<T> {
        result.map_err(|error| self.log.disk_error(error)).ok()
    }

    fn read_cache(&mut self, name: &ByteBuf) -> Option<SavedCache> {
        if let Some(cache) = self.local.written.caches.get(name) {
            return Some(cache.clone());
        }
        let read = self.disk.as_ref()?.read_cache(name);
        let found = self.tell_host(read).flatten();
        self.screens.note_cache(name, &found);
        found
    }

    fn write_cache(&mut self, name: ByteBuf, cache: SavedCache) -> bool {
        let Some(disk) = self.writable_disk() else {
            self.local.written.caches.insert(name, cache);
            return true;
        };
        self.local.written.caches.remove(&name);
        self.tell_host(disk.write_cache(&name, &cache)).is_some()
    }

    fn read_preload(&mut self, path: &PreloadPath) -> Option<Vec<u8>> {
        if let Some(text) = self.local.written.preloads.get(path) {
            return Some(text.to_vec());
        }
        let read = self.disk.as_ref()?.read_preload(path);
        let found = self.tell_host(read).flatten();
        self.screens.note_preload(path, &found);
        found
    }

    fn write_preload(&mut self, path: PreloadPath, text: Vec<u8>) {
        let Some(disk) = self.writable_disk() else {
            self.local.written.preloads.insert(path, text.into());
            return;
        };
        self.local.written.preloads.remove(&path);
        self.tell_host(disk.write_preload(&path, &text));
    }
}
