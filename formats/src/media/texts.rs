//! The texts and hotkeys of the game's interface.
//!
//! The texts are in frame definitions, as `StringList { KEY "text", ... }`. What a map changes under
//! Game Interface in the editor is in its `war3mapSkin.txt`, and a campaign has such a file too.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Media;
use crate::map::campaign;
use crate::text::profile::{Profile, Text};
use crate::{DataSet, TriggerStrings, Value, decode_text};

pub(super) const STRING_LISTS: [&str; 3] = [
    r"UI\FrameDef\GlobalStrings.fdf",
    r"UI\FrameDef\InfoPanelStrings.fdf",
    r"UI\FrameDef\NetworkStrings.fdf",
];
const OF_CAMPAIGN: &str = "war3campaignSkin.txt";
pub(super) const PROFILES: [&str; 3] = ["war3mapSkin.txt", OF_CAMPAIGN, r"UI\MiscUI.txt"];

#[derive(Default)]
pub(super) struct Texts {
    by_key: BTreeMap<Vec<u8>, Arc<[u8]>>,
    profile: Profile,
}

impl Media {
    /// The text with this key, whose letter case matters. It may be a `TRIGSTR_` name.
    pub fn text(&self, key: &[u8]) -> Option<&[u8]> {
        self.texts().by_key.get(key).map(Arc::as_ref)
    }

    /// The hotkey with this key, in any letter case, as it is written.
    pub fn hotkey(&self, key: &str) -> Option<Value<'_>> {
        let mut all = self.texts().profile.section(b"Hotkeys")?.entries();
        Value::line(all.find(|(name, _)| name.eq_ignore_ascii_case(key.as_bytes()))?.1)
    }

    fn texts(&self) -> &Texts {
        self.texts.get_or_init(|| {
            let (mut texts, mut files) = (Texts::default(), Vec::new());
            for path in PROFILES {
                let Some(file) = self.read(path).map(Text::from) else { continue };
                let own = Profile::new([file.clone()], DataSet::default());
                files.push(file);
                // The caller knows only the map's `TRIGSTR_` names.
                let strings = (path == OF_CAMPAIGN).then(|| self.read(campaign::STRINGS)).flatten();
                let strings = TriggerStrings::parse(&decode_text(strings.unwrap_or_default()));
                for (key, text) in own.section(b"FrameDef").into_iter().flat_map(|it| it.entries())
                {
                    texts.by_key.entry(key.to_vec()).or_insert_with(|| strings.share(text));
                }
            }
            texts.profile = Profile::new(files, DataSet::default());
            let lists = STRING_LISTS.iter().filter_map(|path| self.read(path));
            let lists = Vec::from_iter(lists.map(decode_text));
            for (key, text) in lists.iter().flat_map(|list| entries(list)) {
                texts.by_key.entry(key.to_vec()).or_insert_with(|| text.into());
            }
            texts
        })
    }
}

/// Each quoted text, with the word before it.
fn entries(mut rest: &[u8]) -> Vec<(&[u8], &[u8])> {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let (mut found, mut key) = (Vec::new(), None);
    loop {
        rest = match rest {
            [] => return found,
            [b'/', b'/', comment @ ..] => until(comment, b"\n").1,
            [b'/', b'*', comment @ ..] => until(comment, b"*/").1,
            [b'"', quoted @ ..] => {
                let (text, after) = until(quoted, b"\"");
                found.extend(key.take().map(|key| (key, text)));
                after
            }
            [first, ..] if is_letter(first) => {
                let (word, after) =
                    rest.split_at(rest.iter().take_while(|it| is_letter(it)).count());
                key = Some(word);
                after
            }
            [_, after @ ..] => after,
        };
    }
}

/// What comes before `end`, and what after.
fn until<'a>(text: &'a [u8], end: &[u8]) -> (&'a [u8], &'a [u8]) {
    memchr::memmem::find(text, end).map_or((text, &[]), |at| (&text[..at], &text[at + end.len()..]))
}
