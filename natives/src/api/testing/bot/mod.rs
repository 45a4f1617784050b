//! The bot: moves in JASS with which a test plays a map as a player would.
//!
//! It is compiled only for a script that names one of its moves. Those start with `Bot`, and all its
//! other names with `bot_`. It needs no Blizzard.j, and its globals make no handle until it is used.

use jass_parser::{Scope, Source};
use memchr::memmem;

use crate::api::{common_j, missing_from};

/// What the names of the bot's files start with, in a call stack.
pub const BOT_FOLDER: &str = "jassrun-bot/";

/// Each sees those before it.
const FILES: [(&str, &str); 9] = [
    ("strength.j", include_str!("strength.j")),
    ("army.j", include_str!("army.j")),
    ("turns.j", include_str!("turns.j")),
    ("waiting.j", include_str!("waiting.j")),
    ("travel.j", include_str!("travel.j")),
    ("fighting.j", include_str!("fighting.j")),
    ("base.j", include_str!("base.j")),
    ("spells.j", include_str!("spells.j")),
    ("items.j", include_str!("items.j")),
];

/// Whether `source` names a move that neither it nor `scope` declares.
pub(crate) fn is_used_by(source: &Source, scope: &Scope) -> bool {
    let text = source.bytes();
    let name_at = |start: usize| {
        let mut words = text[start..].split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_');
        str::from_utf8(words.next()?).ok()
    };
    let names = memmem::find_iter(text, "Bot").filter_map(name_at);
    std::collections::BTreeSet::from_iter(names).into_iter().any(|name| {
        let head = format!("function {name} takes");
        FILES.iter().any(|(_, file)| file.contains(&head))
            && scope.find_callee(name).is_none()
            && scope.find_global(name).is_none()
            && memmem::find(text, head.as_bytes()).is_none()
    })
}

/// The bot's files, after what they need of a later common.j than that of `scope`.
pub(crate) fn sources(scope: &Scope) -> Vec<Source> {
    let words = |text: &'static str| text.split(|c: char| !c.is_alphanumeric() && c != '_');
    let used = rustc_hash::FxHashSet::from_iter(FILES.iter().flat_map(|(_, file)| words(file)));
    let is_needed = |line: &&str| {
        let mut words = line.split_ascii_whitespace().filter(|&word| word != "constant");
        words.nth(1).is_none_or(|name| used.contains(name))
    };
    let later =
        String::from_iter(missing_from(scope, common_j()).split_inclusive('\n').filter(is_needed));
    let files = [("later-natives.j", later.as_str())].into_iter().chain(FILES);
    files.map(|(name, text)| Source::new(format!("{BOT_FOLDER}{name}"), text.as_bytes())).collect()
}
