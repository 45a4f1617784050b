//! `*` and `?` in the files of a command, since the shells of Windows pass them on as they are.
//!
//! It is the same on every system, so that one command serves on a PC and in CI. Only the list of
//! files is expanded: the `*` of `--allow-abort *` is no pattern. Brackets are plain characters,
//! because maps have names such as `[BK] Gem TD.w3x`.

use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, glob_with};

use super::exit::Error;

/// Puts in the place of each pattern what it matches, in the order of their names.
pub(super) fn expand(paths: &mut Vec<PathBuf>) -> Result<(), Error> {
    for path in std::mem::take(paths) {
        match path.to_str().filter(|_| has_wildcard(&path) && !path.exists()) {
            Some(pattern) => paths.extend(matches(pattern)?),
            None => paths.push(path),
        }
    }
    Ok(())
}

/// The `?` of a `\\?\C:` is none.
fn has_wildcard(path: &Path) -> bool {
    names(path).any(|name| name.contains(&b'*') || name.contains(&b'?'))
}

fn matches(pattern: &str) -> Result<Vec<PathBuf>, Error> {
    let options = MatchOptions { case_sensitive: !cfg!(windows), ..MatchOptions::new() };
    let found = glob_with(&pattern.replace('[', "[[]"), options)
        .map_err(|cause| Error::Usage(format!("{pattern} is not a pattern: {}", cause.msg)))?;
    let found = found.collect::<Result<Vec<_>, _>>().map_err(|cause| {
        Error::Usage(format!("cannot read {}: {}", cause.path().display(), cause.error()))
    })?;
    // The library's own option for this panics at a name that is not Unicode.
    let is_meant =
        |name: &[u8]| !name.starts_with(b".") || names(pattern.as_ref()).any(|own| own == name);
    let found = Vec::from_iter(found.into_iter().filter(|path| names(path).all(is_meant)));
    if found.is_empty() {
        Err(Error::Usage(format!("no file matches {pattern}")))
    } else {
        Ok(found)
    }
}

fn names(path: &Path) -> impl Iterator<Item = &[u8]> {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    names.map(|name| name.as_os_str().as_encoded_bytes())
}
