//! Files that another program has open.
//!
//! On Windows a program can keep all others from a file. The World Editor does so while it saves a
//! map, and virus scanners with any file that is new. That passes, so we wait a little. Other
//! systems have no such state, and nothing here ever waits on them.

use std::fs::File;
use std::io;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(100);
/// Five seconds in all.
const PAUSES: u32 = 50;

const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const LOCK_VIOLATION: i32 = 33;

/// Whether another program is keeping others from reading a file.
pub fn is_busy(path: &Path) -> bool {
    cfg!(windows) && File::open(path).is_err_and(|cause| is_refusal(&cause, &[SHARING_VIOLATION]))
}

/// Opens and reads a file, once it is free.
pub(super) fn reading<T>(read: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let why = "another program has it open; try again when that has closed it";
    patiently(&[SHARING_VIOLATION, LOCK_VIOLATION], why, read)
}

/// Renames one file over another, once both are free.
pub(super) fn replacing(from: &Path, to: &Path) -> io::Result<()> {
    let why = "another program has it open, or you may not replace it";
    patiently(&[SHARING_VIOLATION, ACCESS_DENIED], why, || std::fs::rename(from, to))
}

fn patiently<T>(codes: &[i32], why: &str, mut act: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 0..PAUSES {
        match act() {
            Err(cause) if is_refusal(&cause, codes) => sleep(PAUSE),
            result => return result,
        }
    }
    Err(io::Error::new(io::ErrorKind::ResourceBusy, why))
}

fn is_refusal(error: &io::Error, codes: &[i32]) -> bool {
    cfg!(windows) && error.raw_os_error().is_some_and(|code| codes.contains(&code))
}
