//! What a script can learn of the game's sounds and of its interface's texts.
//!
//! Few runs need any of it, so each file is read when it is first asked for. The game plays on
//! without these files, so one that is damaged is no error.

pub(crate) mod audio;
mod sounds;
mod texts;

use std::sync::OnceLock;

use self::sounds::{Labels, Lengths};
pub use self::sounds::{SoundLength, is_sound, sound_key};
use self::texts::Texts;
use crate::{Files, Stack};

/// The sounds and texts of one map, over those of the game.
#[derive(Default)]
pub struct Media {
    files: Stack,
    lengths: Lengths,
    labels: OnceLock<Labels>,
    texts: OnceLock<Texts>,
}

impl Media {
    /// The first layer that has a file wins.
    pub fn new(files: Stack) -> Self {
        Self { files, ..Self::default() }
    }

    /// The files that it may read, other than sounds.
    pub fn file_names() -> impl Iterator<Item = String> {
        let texts = texts::STRING_LISTS.into_iter().chain(texts::PROFILES).map(String::from);
        texts.chain(sounds::table_paths())
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.files.read(path).ok()?
    }
}
