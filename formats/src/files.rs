//! Where bytes come from: one trait over archives and folders, and the order of the layers.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{Error, Source};

/// The largest file that is read, unpacked.
pub const MAX_FILE_SIZE: u64 = 256 << 20;

/// The most bytes of a set of tables, and of a map's changes to them. The game's own have 9 MiB.
pub const MAX_TABLES_SIZE: usize = 64 << 20;

/// Counts files against [`MAX_TABLES_SIZE`], since their parsed form is many times their size.
#[derive(Default)]
pub(crate) struct Budget(usize);

impl Budget {
    pub(crate) fn spend(&mut self, file: &str, bytes: &[u8]) -> Result<(), Error> {
        self.0 += bytes.len();
        if self.0 <= MAX_TABLES_SIZE {
            return Ok(());
        }
        let limit = MAX_TABLES_SIZE >> 20;
        Err(Error::malformed(file, format!("the tables are over the limit of {limit} MiB in all")))
    }
}

/// Files by the names that the game uses, such as `Units\UnitData.slk`.
pub trait Files: Send + Sync {
    /// The bytes of a file, or `None` if there is no such file. Letter case does not matter, and
    /// either slash separates folders.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error>;

    /// Whether there is such a file, readable or not.
    fn contains(&self, path: &str) -> bool {
        !matches!(self.read(path), Ok(None))
    }

    /// A file to read in parts and later, if that is cheaper than [`Files::read`].
    fn open(&self, _path: &str) -> Option<Arc<dyn Source>> {
        None
    }

    /// The names of its files, as far as it lists them.
    fn names(&self) -> Vec<String> {
        Vec::new()
    }

    /// How many milliseconds a sound plays, if that can be read.
    fn sound_millis(&self, path: &str) -> Option<i32> {
        crate::media::audio::millis(&self.read(path).ok()??)
    }
}

/// The one spelling of `path` among those that name the same file: lower case, with `/`.
pub fn normal_path(path: &str) -> String {
    path.to_ascii_lowercase().replace('\\', "/")
}

/// Files held in memory.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles(BTreeMap<String, Vec<u8>>);

impl MemoryFiles {
    /// Adds or replaces a file.
    #[must_use]
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(normal_path(path), bytes.into());
        self
    }
}

impl Files for MemoryFiles {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        Ok(self.0.get(&normal_path(path)).cloned())
    }

    fn names(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}

/// Several sources that make one whole, as the archives of an install do. The first wins.
#[derive(Default)]
pub struct Stack(pub Vec<Box<dyn Files>>);

impl Files for Stack {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        self.0.iter().find_map(|files| files.read(path).transpose()).transpose()
    }

    fn contains(&self, path: &str) -> bool {
        self.0.iter().any(|files| files.contains(path))
    }

    fn names(&self) -> Vec<String> {
        self.0.iter().flat_map(|files| files.names()).collect()
    }

    fn sound_millis(&self, path: &str) -> Option<i32> {
        self.0.iter().find(|files| files.contains(path))?.sound_millis(path)
    }
}

/// The places that game data comes from, in the order in which they win.
#[derive(Clone, Copy, Default)]
pub struct Layers<'a> {
    /// The map's own files.
    pub map: Option<&'a dyn Files>,
    /// The user's game folders and archives.
    pub game: &'a [Box<dyn Files>],
    /// The stock pack.
    pub pack: Option<&'a dyn Files>,
}

impl<'a> Layers<'a> {
    /// Each in turn.
    pub fn iter(self) -> impl Iterator<Item = &'a dyn Files> {
        self.map.into_iter().chain(self.game.iter().map(Box::as_ref)).chain(self.pack)
    }
}
