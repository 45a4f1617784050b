//! Finds the map that a script names, such as `Maps\Campaign\Human02.w3m`, in a folder of maps
//! or a campaign archive.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::{FileError, Folder, campaign, is_map};

/// What may stand for the extension of a map: another, or none for a folder.
const MAPS: [&str; 3] = [".w3x", ".w3m", ""];
/// Those of a loose script, which may stand for a map too.
const SCRIPTS: [&str; 4] = [".j", ".lua", ".vj", ".zn"];

/// The map's path from `folder`. The script's path is from the game's own folder, so the longest end
/// of it that is found counts. Like any name from a script, it is only matched against listings.
pub(crate) fn find_level(folder: &Path, name: &str) -> Result<PathBuf, FileError> {
    if campaign::is_packed(folder) {
        return campaign::find_inside(folder, name);
    }
    let listed = Folder::open(folder)?;
    let root = folder.canonicalize().map_err(|cause| FileError::unreadable(folder, cause))?;
    let whole = name.replace('\\', "/").to_ascii_lowercase();
    let stem = [".w3x", ".w3m"].iter().find_map(|end| whole.strip_suffix(end)).unwrap_or(&whole);
    let starts = [0].into_iter().chain(stem.match_indices('/').map(|(at, _)| at + 1));
    let names = starts.flat_map(|start| {
        let others = MAPS.iter().chain(&SCRIPTS).map(move |end| stem[start..].to_owned() + end);
        [whole[start..].to_owned()].into_iter().chain(others)
    });
    let is_level = |path: &PathBuf| {
        let is_script = |end: &OsStr| SCRIPTS.iter().any(|it| end.eq_ignore_ascii_case(&it[1..]));
        is_map(path) || path.is_file() && path.extension().is_some_and(is_script)
    };
    let found = names.filter_map(|name| listed.find(&name)).find(is_level);
    (found.and_then(|path| Some(path.strip_prefix(root).ok()?.to_owned())))
        .ok_or_else(|| FileError::NoLevel { name: name.to_owned(), folder: folder.to_owned() })
}
