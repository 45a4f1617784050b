//! Which of the World Editor's triggers a line belongs to.
//!
//! The editor writes `// Trigger: NAME` above each trigger's functions. That comment is the only
//! place with the name as its author typed it: in the functions' names, every byte that is not an
//! English letter or a digit has become `_`.

use std::sync::Arc;

use jass_parser::Source;
use jass_parser::hir::FileId;
use serde::{Deserialize, Serialize};

use super::Place;

const HEADING: &[u8] = b"// Trigger: ";
/// The functions that follow the last trigger.
const AFTER_TRIGGERS: [&[u8]; 3] = [b"InitCustomTriggers", b"main", b"config"];

/// In order, each line at which a trigger starts, or with `None` the triggers end.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct GuiTriggers(Vec<(FileId, u32, Option<Arc<str>>)>);

impl GuiTriggers {
    pub(super) fn add(&mut self, file: FileId, source: &Source) {
        if memchr::memmem::find(source.bytes(), HEADING).is_none() {
            return;
        }
        let mut is_under_rule = false;
        for (number, line) in (1..).map_while(|number| Some((number, source.line(number)?))) {
            if let Some(name) = line.strip_prefix(HEADING).filter(|_| is_under_rule) {
                let name = String::from_utf8_lossy(name.trim_ascii());
                self.0.push((file, number, Some(name.into())));
            } else if let Some(rest) = line.strip_prefix(b"function ")
                && rest
                    .split(|&byte| byte == b' ')
                    .next()
                    .is_some_and(|it| AFTER_TRIGGERS.contains(&it))
            {
                self.0.push((file, number, None));
            }
            is_under_rule = line.starts_with(b"//===");
        }
    }

    pub(super) fn at(&self, place: Place) -> Option<&str> {
        let after = self.0.partition_point(|it| (it.0, it.1) <= (place.file, place.line));
        let (file, _, name) = self.0[..after].last()?;
        name.as_deref().filter(|_| *file == place.file && place.function.is_some())
    }
}
