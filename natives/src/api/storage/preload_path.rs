//! The name of a preload file or a save. One that could lead out of its folder cannot be made.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// The longest text that the preload natives take (jassdoc).
pub(super) const MAX_PATH: usize = 259;

/// A relative path that only goes down. Paths that differ in case or in their slashes are equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "ByteBuf")]
pub struct PreloadPath(ByteBuf);

impl PreloadPath {
    /// `None` for what the game refuses too: `..`, a drive, a root or a share (jassdoc).
    pub fn new(name: &[u8]) -> Option<Self> {
        let is_slash = |byte: &u8| matches!(byte, b'/' | b'\\');
        let parts = name.split(is_slash).filter(|part| !matches!(part, [] | [b'.']));
        let parts: Vec<_> = parts.collect();
        let is_inside = !is_slash(name.first()?)
            && !name.contains(&b':')
            && !parts.iter().any(|part| part == b"..");
        (is_inside && !parts.is_empty() && name.len() <= MAX_PATH)
            .then(|| Self(parts.join(&b'\\').to_ascii_lowercase().into()))
    }

    /// Its folders and then its file, in lower case. None is empty, `.` or `..`.
    pub fn parts(&self) -> impl Iterator<Item = &[u8]> {
        self.0.split(|&byte| byte == b'\\')
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Whether it is anywhere under a folder.
    pub(super) fn is_in(&self, folder: &Self) -> bool {
        self.0.strip_prefix(folder.as_bytes()).is_some_and(|rest| rest.starts_with(b"\\"))
    }

    /// What it is called once a folder that it is in has another name.
    pub(super) fn moved(&self, from: &Self, to: &Self) -> Option<Self> {
        Self::new(&[to.as_bytes(), self.0.strip_prefix(from.as_bytes())?].concat())
    }

    pub(super) fn is_txt_or_pld(&self) -> bool {
        self.0.ends_with(b".txt") || self.0.ends_with(b".pld")
    }

    pub(super) fn has_extension(&self) -> bool {
        self.parts().last().is_some_and(|file| file.contains(&b'.'))
    }
}

impl TryFrom<ByteBuf> for PreloadPath {
    type Error = &'static str;

    fn try_from(name: ByteBuf) -> Result<Self, Self::Error> {
        Self::new(&name).ok_or("the name of a file leads out of its folder")
    }
}

impl std::fmt::Display for PreloadPath {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}
