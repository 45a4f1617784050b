//! Writes output so that a failure loses nothing.
//!
//! The bytes go to a temporary file beside their place, which is then renamed. Its writer holds a
//! lock on it, so one that nobody holds was left by a run that was killed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{sharing, windows_names};

const TEMPORARY: &str = ".jassrun-";
/// How many random characters follow that.
const RANDOM: usize = 6;

/// Writes a whole file, or leaves what was there. A device or pipe, such as `/dev/stdout` or
/// `NUL`, is written directly.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Some(path) = replaced(path)? else {
        // Windows opens its console only for plain writing.
        return File::options().write(true).append(!cfg!(windows)).open(path)?.write_all(bytes);
    };
    let mut file = temporary_beside(&path)?;
    file.write_all(bytes)?;
    if let Ok(existing) = fs::metadata(&path) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file().sync_all()?;
    sharing::replacing(file.path(), &path)?;
    file.disable_cleanup(true);
    Ok(())
}

/// Fails where [`write_file`] would, and clears away what killed runs have left beside `path`.
/// Returns the file that would be replaced or made, without links; `None` for a device or a pipe.
pub fn prepare_to_write(path: &Path) -> io::Result<Option<PathBuf>> {
    let Some(path) = replaced(path)? else { return Ok(None) };
    // An empty one may be so new that its writer has yet to lock it.
    let is_left =
        |file: &File| file.metadata().is_ok_and(|it| it.len() > 0) && file.try_lock().is_ok();
    for temporary in temporaries(path.parent().unwrap_or(&path)) {
        if File::open(&temporary).is_ok_and(|file| is_left(&file)) {
            fs::remove_file(temporary).ok();
        }
    }
    temporary_beside(&path).map(|_| Some(path))
}

/// The temporary files in a folder.
pub(super) fn temporaries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_ours = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let random = name.to_str().and_then(|name| name.strip_prefix(TEMPORARY));
        random.is_some_and(|it| it.len() == RANDOM && it.bytes().all(|b| b.is_ascii_alphanumeric()))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    entries.filter(is_ours).map(|entry| entry.path())
}

/// Whether a path is in the system's own space of devices.
pub fn is_device(path: &Path) -> bool {
    if cfg!(windows) {
        let is_bare = |name: &[u8]| windows_names::is_device(name) && !name.contains(&b'.');
        path.starts_with(r"\\.\pipe") || is_bare(path.as_os_str().as_encoded_bytes())
    } else {
        path.starts_with("/dev") && !fs::symlink_metadata(path).is_ok_and(|found| found.is_file())
    }
}

/// Through a link, it is the file that is replaced.
fn replaced(path: &Path) -> io::Result<Option<PathBuf>> {
    let is_stream = is_device(path);
    if cfg!(windows) {
        if is_stream {
            return Ok(None);
        }
        // `nul.json` would be thrown away, and `12:30.json` hidden in a file called `12`.
        if path.file_name().is_some_and(|name| !windows_names::is_ordinary(&name.to_string_lossy()))
        {
            return Err(io::Error::other("Windows allows no file of that name"));
        }
    }
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(found) if is_stream || !found.is_file() => Ok(None),
        Ok(found) if found.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => path.canonicalize().map(Some),
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
        Err(cause) => {
            let path = std::path::absolute(path)?;
            let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            let parts = path.parent().zip(path.file_name()).filter(|_| !names_folder);
            let (folder, name) = parts.ok_or(cause)?;
            Ok(Some(folder.canonicalize()?.join(name)))
        }
    }
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    let builder = builder.prefix(TEMPORARY).rand_bytes(RANDOM);
    let file = builder.make_in(path.parent().unwrap_or(path), |path| File::create_new(path))?;
    // A file system that has no locks can still be written to.
    file.as_file().lock().ok();
    Ok(file)
}
