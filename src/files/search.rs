//! The paths of a command line, and the maps or tests under them.

use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::{FileError, campaign};

/// Each of `paths` that is a file or is `wanted`, and all that is wanted under the other folders,
/// in the order of their names. Hidden folders are skipped, and nothing is listed twice, even
/// through links.
pub fn find_files(
    paths: &[PathBuf],
    wanted: &dyn Fn(&Path) -> bool,
) -> Result<Vec<PathBuf>, FileError> {
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    let mut to_visit: Vec<_> = paths.iter().rev().cloned().collect();
    while let Some(path) = to_visit.pop() {
        let unreadable = |cause| FileError::unreadable(&path, cause);
        if !seen.insert(canonical(&path).map_err(unreadable)?) {
            continue;
        }
        if !path.is_dir() || wanted(&path) {
            found.push(path);
            continue;
        }
        let entries = path.read_dir().map_err(unreadable)?.map(|entry| Ok(entry?.path()));
        let entries = entries.collect::<Result<BTreeSet<_>, _>>().map_err(unreadable)?;
        let hidden =
            |path: &Path| path.file_name().is_some_and(|n| n.as_encoded_bytes()[0] == b'.');
        let worth_it = |path: &PathBuf| !hidden(path) && (path.is_dir() || wanted(path));
        to_visit.extend(entries.into_iter().rev().filter(worth_it));
    }
    Ok(found)
}

/// A path may lead into a campaign archive.
fn canonical(path: &Path) -> std::io::Result<PathBuf> {
    match campaign::inside(path) {
        Some((archive, map)) => Ok(archive.canonicalize()?.join(map)),
        None => path.canonicalize(),
    }
}

/// The one spelling of a path: without links or `..`, and from the working folder if it is inside.
pub fn tidy(path: &Path) -> PathBuf {
    let Ok(whole) = canonical(path) else { return path.to_owned() };
    match Path::new(".").canonicalize().ok().and_then(|here| whole.strip_prefix(here).ok()) {
        Some(inside) if inside.as_os_str().is_empty() => ".".into(),
        Some(inside) => inside.to_owned(),
        None => dunce::simplified(&whole).to_owned(),
    }
}

/// A path as results spell it, with `/` on every system. A Lua script can read its own name in an
/// error, and must play the same game on all.
pub fn with_slashes(path: &Path) -> String {
    let text = dunce::simplified(path).display().to_string();
    // What keeps this prefix of Windows takes no other slash.
    if text.starts_with(r"\\?\") { text } else { text.replace(MAIN_SEPARATOR, "/") }
}
