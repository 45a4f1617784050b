//! The folder that holds game caches, preload files and the saves that scripts make.
//!
//! Scripts choose the names, so none reaches the system as it is. Each part is spelled so that it
//! is an ordinary name on every system, and no link inside the folder is followed. Names match
//! whatever their case, so files that are copied from the game are found.

mod saves;

use std::collections::BTreeSet;
use std::fmt::{Display, Write};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, io};

use encoding::{Unopened, cache};
use formats::decode_text;
use natives::{Disk, DiskError, PreloadPath, SavePath, SavedCache, SavedGame};

use super::windows_names::{FORBIDDEN, is_device};
use super::{lock, sharing, write_file};
use crate::hash::digest;

const CACHES: &str = "GameCaches";
/// As the game calls it.
const PRELOADS: &str = "CustomMapData";
const MAX_FILE_BYTES: u64 = 256 << 20;
/// The longest name that is spelled out. Most file systems take 255 bytes.
const MAX_NAME_BYTES: usize = 200;

/// A folder for what outlives a game.
#[derive(Clone, Debug)]
pub struct DataDir {
    root: PathBuf,
    /// `None` if it is only read.
    lock: Option<Arc<OnceLock<Lock>>>,
}

/// The folder is held for as long as the file is open.
type Lock = Result<Arc<File>, DiskError>;

impl Eq for DataDir {}
impl PartialEq for DataDir {
    fn eq(&self, other: &Self) -> bool {
        (&self.root, self.is_writable()) == (&other.root, other.is_writable())
    }
}

impl DataDir {
    /// Games read the folder, and each keeps what it writes to itself.
    pub fn read_only(root: PathBuf) -> Self {
        Self { root, lock: None }
    }

    /// The same folder, for games that only read it.
    pub(crate) fn reader(&self) -> Self {
        Self::read_only(self.root.clone())
    }

    /// Games write to the folder as they go. From its first use until this and its clones are
    /// dropped, any other process that would write to it waits.
    pub fn writable(root: PathBuf) -> Self {
        Self { root, lock: Some(Arc::default()) }
    }

    /// Makes a writable folder, takes it from other processes, and clears away what killed runs
    /// have left. `before_waiting` is called if another has it. Any use of the folder does this.
    #[doc(hidden)]
    pub fn take(&self, before_waiting: impl FnOnce()) -> Result<(), DiskError> {
        let Some(lock) = &self.lock else { return Ok(()) };
        let take = || {
            let file = lock::lock(&self.root, before_waiting);
            let file = file.map_err(|cause| failed("use", &self.root, cause))?;
            let folders = [CACHES, PRELOADS, saves::SAVES, saves::PENDING]
                .map(|name| entry(&self.root, name));
            let is_own = |path: &&PathBuf| Arc::strong_count(&file) == 1 && !path.is_symlink();
            folders.iter().filter(is_own).for_each(|folder| lock::sweep(folder));
            Ok(file)
        };
        lock.get_or_init(take).clone().map(drop)
    }

    fn cache_path(&self, name: &[u8]) -> Result<PathBuf, DiskError> {
        self.locate([CACHES.to_owned(), spell(name) + ".cache"])
    }

    fn preload_path(&self, path: &PreloadPath) -> Result<PathBuf, DiskError> {
        self.locate([PRELOADS.to_owned()].into_iter().chain(path.parts().map(spell)))
    }

    /// Where a file is, or would be.
    fn locate(&self, names: impl IntoIterator<Item = String>) -> Result<PathBuf, DiskError> {
        self.take(|| {})?;
        names.into_iter().try_fold(self.root.clone(), |folder, name| {
            let path = entry(&folder, &name);
            match fs::symlink_metadata(&path) {
                Ok(found) if !found.is_file() && !found.is_dir() => {
                    Err(failed("use", &path, "it is a link or a device"))
                }
                _ => Ok(path),
            }
        })
    }
}

impl Disk for DataDir {
    fn is_writable(&self) -> bool {
        self.lock.is_some()
    }

    fn read_cache(&self, name: &[u8]) -> Result<Option<SavedCache>, DiskError> {
        let path = self.cache_path(name)?;
        let cache = read(&path)?.map(|bytes| cache::decode(&bytes)).transpose();
        cache.map_err(|why| unopened(&path, why, "game cache", cache::FORMAT))
    }

    fn write_cache(&self, name: &[u8], cache: &SavedCache) -> Result<(), DiskError> {
        // What cannot be read may still be someone's campaign.
        self.read_cache(name)?;
        write(&self.cache_path(name)?, &cache::encode(cache))
    }

    fn read_preload(&self, path: &PreloadPath) -> Result<Option<Vec<u8>>, DiskError> {
        read(&self.preload_path(path)?)
    }

    fn write_preload(&self, path: &PreloadPath, text: &[u8]) -> Result<(), DiskError> {
        let path = self.preload_path(path)?;
        let is_preload = |old: Vec<u8>| {
            old.is_empty() || memchr::memmem::find(&decode_text(old), b"PreloadFiles").is_some()
        };
        if !read(&path)?.is_none_or(is_preload) {
            return Err(failed("write", &path, "it is not a preload file; it is left as it is"));
        }
        write(&path, text)
    }

    fn list_saves(&self) -> Result<BTreeSet<SavePath>, DiskError> {
        self.all_saves()
    }

    fn read_save(&self, path: &SavePath) -> Result<Option<SavedGame>, DiskError> {
        saves::read_whole(&self.save_path(path)?)
    }

    fn write_save(&self, path: &SavePath, save: Option<&SavedGame>) -> Result<(), DiskError> {
        self.replace_save(&self.save_path(path)?, save)
    }
}

/// `known` is the latest format of this kind of file.
fn unopened(path: &Path, why: Unopened, kind: &str, known: u32) -> DiskError {
    let cause = match why {
        Unopened::OtherKind => format!("it is not a jassrun {kind}"),
        Unopened::Newer(format) => {
            format!("it has format {format}, and this jassrun reads up to format {known}")
        }
        Unopened::Damaged(cause) => format!("it is damaged: {cause}"),
    };
    failed("read", path, cause + "; it is left as it is")
}

fn failed(verb: &str, path: &Path, cause: impl Display) -> DiskError {
    DiskError(format!("cannot {verb} {}: {cause}", path.display()))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, DiskError> {
    match fs::metadata(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(found) if found.len() > MAX_FILE_BYTES => {
            Err(failed("read", path, "it is larger than the limit of 256 MiB"))
        }
        _ => sharing::reading(|| fs::read(path))
            .map(Some)
            .map_err(|cause| failed("read", path, cause)),
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| write_file(path, bytes)).map_err(|cause| failed("write", path, cause))
}

/// The entry of a folder that has this name in any case, or else a new one.
fn entry(folder: &Path, name: &str) -> PathBuf {
    let exact = folder.join(name);
    if fs::symlink_metadata(&exact).is_ok() {
        return exact;
    }
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let alike = entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
    alike.map(|entry| entry.path()).min().unwrap_or(exact)
}

/// A file name for any bytes: what a system might read otherwise is written as `%xx`.
fn spell(name: &[u8]) -> String {
    let mut spelled = String::new();
    let escape = |spelled: &mut String, bytes: &[u8]| {
        bytes.iter().for_each(|byte| _ = write!(spelled, "%{byte:02x}"));
    };
    let mut at = 0;
    for chunk in name.utf8_chunks() {
        for c in chunk.valid().chars() {
            let (is_first, end) = (at == 0, at + c.len_utf8());
            let is_special = c.is_control()
                || FORBIDDEN.contains(c)
                || "%~".contains(c)
                || matches!(c, '.' | ' ') && (is_first || end == name.len())
                || is_first && is_device(name);
            if is_special {
                escape(&mut spelled, &name[at..end])
            } else {
                spelled.push(c)
            }
            at = end;
        }
        escape(&mut spelled, chunk.invalid());
        at += chunk.invalid().len();
    }
    if spelled.len() > MAX_NAME_BYTES {
        spelled.truncate(spelled.floor_char_boundary(MAX_NAME_BYTES / 2));
        spelled = format!("{spelled}~{}", digest(name));
    }
    spelled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_is_spelled_as_an_ordinary_one() {
        let cases: [(&[u8], &str); 9] = [
            (b"campaigns.w3v", "campaigns.w3v"),
            ("héros 1.txt".as_bytes(), "héros 1.txt"),
            (b"..", "%2e%2e"),
            (br"c:\a/b", "c%3a%5ca%2fb"),
            (b"nul .txt", "%6eul .txt"),
            (b"com1", "%63om1"),
            (b"common", "common"),
            (b"a\n\xff ", "a%0a%ff%20"),
            (b"%2e~1", "%252e%7e1"),
        ];
        for (name, spelled) in cases {
            assert_eq!(spell(name), spelled);
        }
        let [long, longer] = [300, 301].map(|length| spell(&vec![b'?'; length]));
        assert!(long != longer && longer.len() <= MAX_NAME_BYTES);
    }
}
