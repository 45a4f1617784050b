//! The lengths of sounds, by their paths and by their labels in the game's tables.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::Media;
use crate::Files;
use crate::text::slk::Sheet;

/// The game finds a file under any of these, and under none (MirrorImaged).
const EXTENSIONS: [&str; 4] = [".wav", ".mp3", ".ogg", ".flac"];
/// Game data that has this sound is taken to have them all.
const TELLTALE: &[u8] = br"sound\interface\mouseclick1";
/// A script can name any number of files that do not exist.
const MOST_REMEMBERED: usize = 20_000;
const LONGEST_PATH: usize = 1024;
/// In `UI\SoundInfo`. No patch has them all.
#[rustfmt::skip]
const TABLES: [&str; 17] = [
    "UISounds", "AmbienceSounds", "AmbientMusic", "MIDISounds", "Music", "AbilitySounds",
    "AnimSounds", "UnitAckSounds", "UnitCombatSounds", "DialogSounds", "DialogueCreepsBase",
    "DialogueDemonBase", "DialogueHumanBase", "DialogueNagaBase", "DialogueNightElfBase",
    "DialogueOrcBase", "DialogueUndeadBase",
];

pub(super) type Lengths = Mutex<BTreeMap<Vec<u8>, SoundLength>>;
/// The keys of each label's files.
pub(super) type Labels = BTreeMap<Vec<u8>, Vec<Vec<u8>>>;

/// What the files say of a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundLength {
    /// It plays for this many milliseconds.
    Millis(i32),
    /// It may exist, but its length cannot be read.
    Unknown,
    /// The game's sounds are at hand, and it is not among them.
    Missing,
}

/// The one spelling of a sound's path or label: lower case, with `\`, and with no extension.
pub fn sound_key(path: &[u8]) -> Vec<u8> {
    let path = path.to_ascii_lowercase();
    let stem = EXTENSIONS.iter().find_map(|it| path.strip_suffix(it.as_bytes())).unwrap_or(&path);
    stem.iter().map(|&byte| if byte == b'/' { b'\\' } else { byte }).collect()
}

/// Whether a file is a sound, by its extension.
pub fn is_sound(path: &str) -> bool {
    sound_key(path.as_bytes()).len() < path.len()
}

impl Media {
    /// The length of the file with this [key](sound_key).
    pub fn sound_length(&self, key: &[u8]) -> SoundLength {
        if key.is_empty() || key.len() > LONGEST_PATH {
            return SoundLength::Missing;
        }
        let mut known = self.lengths.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&length) = known.get(key) {
            return length;
        }
        let file = self.find_sound(key);
        let length = match &file {
            Some(path) => {
                self.files.sound_millis(path).map_or(SoundLength::Unknown, SoundLength::Millis)
            }
            None if self.find_sound(TELLTALE).is_some() => SoundLength::Missing,
            None => SoundLength::Unknown,
        };
        if file.is_some() || known.len() < MOST_REMEMBERED {
            known.insert(key.to_vec(), length);
        }
        length
    }

    /// The keys of the files of the label with this [key](sound_key), if the tables have it.
    pub fn label_files(&self, label: &[u8]) -> Option<&[Vec<u8>]> {
        self.labels().get(label).map(Vec::as_slice)
    }

    /// Whether the game's tables of labels are at hand.
    pub fn knows_labels(&self) -> bool {
        !self.labels().is_empty()
    }

    /// The paths that the sounds of the tables may have, for files that do not list their names.
    pub fn sound_paths(&self) -> impl Iterator<Item = String> {
        let keys = self.labels().values().flatten().map(Vec::as_slice).chain([TELLTALE]);
        keys.flat_map(|key| EXTENSIONS.map(|it| String::from_utf8_lossy(key).into_owned() + it))
    }

    /// A map's file wins over the game's, whatever their extensions.
    fn find_sound(&self, key: &[u8]) -> Option<String> {
        let stem = String::from_utf8_lossy(key);
        let paths = Vec::from_iter(EXTENSIONS.iter().chain(&[""]).map(|it| format!("{stem}{it}")));
        let in_layer = |files: &dyn Files| paths.iter().find(|path| files.contains(path)).cloned();
        self.files.0.iter().find_map(|files| in_layer(&**files))
    }

    fn labels(&self) -> &Labels {
        self.labels.get_or_init(|| {
            let sheets = table_paths()
                .filter_map(|path| Sheet::parse(&path, self.read(&path)?, |column| column).ok());
            let mut labels = Labels::new();
            for sheet in sheets {
                for (label, [folder, names]) in sheet.records(["directorybase", "filenames"]) {
                    labels.entry(sound_key(label)).or_insert_with(|| files_in(folder, names));
                }
            }
            labels
        })
    }
}

pub(super) fn table_paths() -> impl Iterator<Item = String> {
    TABLES.iter().map(|name| format!(r"UI\SoundInfo\{name}.slk"))
}

/// Later patches have whole paths and no folder.
fn files_in(folder: &[u8], names: &[u8]) -> Vec<Vec<u8>> {
    let is_given = |text: &&[u8]| !matches!(text, [] | [b'_' | b'-']);
    let folder = Some(folder.strip_suffix(b"\\").unwrap_or(folder)).filter(is_given);
    let names = names.split(|&byte| byte == b',').map(<[u8]>::trim_ascii).filter(is_given);
    let path = |name| Vec::from_iter(folder.into_iter().chain([name])).join(&b'\\');
    names.map(|name| sound_key(&path(name))).collect()
}
