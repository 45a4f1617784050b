//! Writes output so that a failure loses nothing.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Writes a whole file, or leaves what was there: the bytes go to a temporary file beside it, which
/// is then renamed. A device or pipe, such as `/dev/stdout`, is written directly.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let is_stream =
        path.starts_with("/dev") && fs::symlink_metadata(path).is_ok_and(|m| !m.is_file());
    if is_stream || existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return fs::OpenOptions::new().append(true).open(path)?.write_all(bytes);
    }
    // Through a link, it is the file that is replaced.
    let path = if existing.is_some() { path.canonicalize()? } else { std::path::absolute(path)? };
    let create = |temporary: &Path| fs::File::create_new(temporary);
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new().prefix(".jassrun-").make_in(folder, create)?;
    file.write_all(bytes)?;
    if let Some(existing) = existing {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|error| error.error)
}
