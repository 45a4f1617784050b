//! The natives that jassrun adds for tests.

mod assertions;
pub(crate) mod bot;
mod campaigns;
mod each;
mod game_events;
mod input;
mod items;
mod leaks;
mod lookup;
mod orders;
mod screen;
mod strength;
mod waiting;
mod workers;

use jass_parser::{Scope, Source};

pub(crate) use self::each::Each;
pub(crate) use self::waiting::Awaited;
pub use self::waiting::moment_after;
use crate::binding::Table;

pub(super) static ALL: Table = Table::Folder(&[
    assertions::NATIVES,
    each::NATIVES,
    campaigns::NATIVES,
    game_events::NATIVES,
    input::NATIVES,
    items::NATIVES,
    leaks::NATIVES,
    lookup::NATIVES,
    orders::NATIVES,
    screen::NATIVES,
    waiting::NATIVES,
    strength::NATIVES,
    workers::NATIVES,
]);

/// The declarations of the test natives, less those with a type that `scope` lacks, as an old
/// common.j lacks frames and keys.
pub fn test_natives(scope: &Scope) -> Source {
    let is_known = |ty| ty == "nothing" || scope.find_type(ty).is_some();
    let fits = |line: &&'static str| {
        let signature = line.strip_prefix("native ").and_then(|rest| rest.split_once(" takes "));
        signature.is_some_and(|(_, types)| {
            let parts = types.split(" returns ").flat_map(|part| part.split(", "));
            parts.filter_map(|part| part.split(' ').next()).all(is_known)
        })
    };
    let lines: Vec<_> = include_str!("natives.j").lines().filter(fits).collect();
    Source::new("test-natives.j", lines.join("\n").into_bytes())
}
