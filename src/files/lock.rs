//! Keeps two processes from changing one folder at once.
//!
//! A script reads its game cache when it starts and saves it much later, so nothing less than the
//! whole run can be the unit. The system releases the lock of a process that is killed.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::write::temporaries;

/// What is locked on Windows, which cannot lock a folder.
const STAND_IN: &str = ".jassrun.lock";

/// The games of one process share a lock, or one would wait for ever for another that has ended.
static HELD: Mutex<BTreeMap<PathBuf, Weak<File>>> = Mutex::new(BTreeMap::new());

/// Makes a folder, and locks it until the result is dropped. If another process has it, calls
/// `before_waiting` and waits.
pub(super) fn lock(folder: &Path, before_waiting: impl FnOnce()) -> io::Result<Arc<File>> {
    fs::create_dir_all(folder)?;
    let folder = folder.canonicalize()?;
    let mut held = HELD.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(file) = held.get(&folder).and_then(Weak::upgrade) {
        return Ok(file);
    }
    let file = if cfg!(windows) {
        File::options().read(true).append(true).create(true).open(folder.join(STAND_IN))
    } else {
        File::open(&folder)
    }?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            before_waiting();
            file.lock()?;
        }
        result => result?,
    }
    let file = Arc::new(file);
    held.insert(folder, Arc::downgrade(&file));
    Ok(file)
}

/// Removes the temporary files in and under a folder that nobody else can be writing to.
pub(super) fn sweep(folder: &Path) {
    temporaries(folder).for_each(|path| _ = fs::remove_file(path));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    folders.for_each(|entry| sweep(&entry.path()));
}
