//! How long a sound is.
//!
//! The game goes by the file alone. Here the audio is often not at hand, so after the file come the
//! built-in lengths of the game's own sounds, then what the script has said, and then a guess.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use formats::{SoundLength, sound_key};

use super::Text;
use crate::runtime::cx::Cx;

/// The length of a sound of which nothing is known. It is a guess: a short spoken line.
const UNKNOWN_MILLIS: i32 = 2000;
/// The folder of `sound_lengths.txt` that holds labels.
const LABELS: &[u8] = b"labels:";

/// The length in milliseconds that the script has given for each file.
pub(super) type Lengths = BTreeMap<Text, i32>;

static BUILT_IN: LazyLock<BTreeMap<Vec<u8>, Vec<i32>>> = LazyLock::new(|| {
    let lines = include_str!("sound_lengths.txt").lines().filter(|line| !line.starts_with('#'));
    let (mut lengths, mut folder) = (BTreeMap::new(), "");
    for word in lines.flat_map(str::split_whitespace) {
        if let Some((name, millis)) = word.split_once('=') {
            let millis = millis.split(',').map(|it| it.parse().expect("a length is a number"));
            lengths.insert(sound_key([folder, name].concat().as_bytes()), millis.collect());
        } else {
            folder = word;
        }
    }
    lengths
});

/// What a sound plays, by its [`sound_key`].
#[derive(Clone, Copy)]
pub(super) enum Audio<'a> {
    File(&'a Text),
    /// With a number that chooses among the label's files.
    Label(&'a Text, usize),
}

impl Audio<'_> {
    fn built_in_length(self) -> Option<i32> {
        match self {
            Audio::File(path) => BUILT_IN.get(&path.0)?.first().copied(),
            Audio::Label(label, choice) => {
                one_of(BUILT_IN.get(&[LABELS, &label.0].concat())?, choice).copied()
            }
        }
    }
}

fn one_of<T>(all: &[T], choice: usize) -> Option<&T> {
    all.get(choice.checked_rem(all.len())?)
}

impl Cx<'_> {
    /// In milliseconds. `given` is the length that the script has set for this very sound.
    pub(super) fn audio_length(&self, audio: Audio<'_>, given: Option<i32>) -> i32 {
        let media = self.map_script().media();
        let (key, found) = match audio {
            Audio::File(path) => (path, media.sound_length(&path.0)),
            Audio::Label(label, choice) => {
                let found = match media.label_files(&label.0).map(|files| one_of(files, choice)) {
                    Some(Some(file)) => media.sound_length(file),
                    None if media.knows_labels() || label.0.is_empty() => SoundLength::Missing,
                    _ => SoundLength::Unknown,
                };
                (label, found)
            }
        };
        let last_resort = match found {
            SoundLength::Millis(millis) => return millis,
            SoundLength::Unknown => UNKNOWN_MILLIS,
            SoundLength::Missing => 0,
        };
        let given = || given.or_else(|| self.local.sound_lengths.get(key).copied());
        audio.built_in_length().or_else(given).unwrap_or(last_resort)
    }

    /// Whether a file is taken to be the game's, with a length that the script has not fixed.
    pub(crate) fn is_games_own_sound(&self, file: &[u8]) -> bool {
        let file = Text(sound_key(file));
        !file.0.starts_with(b"war3mapimported") && !self.local.sound_lengths.contains_key(&file)
    }
}
