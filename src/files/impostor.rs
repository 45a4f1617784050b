//! Recognises the files that people give in the place of a map by mistake.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::FileError;

/// What the file at `path` is, and what to do, if it is one of those. A pipe is left unread.
pub(crate) fn unmask(path: &Path) -> Option<FileError> {
    let mut start = Vec::new();
    path.is_file().then(|| File::open(path).ok())??.take(64).read_to_end(&mut start).ok()?;
    let what = match &start[..] {
        [] => "empty; copy or download it again",
        [b'H', b'M', b'3', b'W', ..] => "cut short after its title; copy or download it again",
        [b'P', b'K', 3, 4, ..] | [b'R', b'a', b'r', b'!', ..] | [b'7', b'z', 0xBC, 0xAF, ..] => {
            "a zip, RAR or 7z archive; unpack it, and give the map that is in it"
        }
        [b'<', ..] => "a web page; download the map that it links to",
        text if text.starts_with(b"version https://git-lfs") => {
            "a Git LFS pointer; run `git lfs pull` to get the file"
        }
        _ => return None,
    };
    Some(FileError::Impostor { path: path.to_owned(), what })
}
