//! `war3map.wts`: the texts that scripts and other files name as `TRIGSTR_007`.
//!
//! An entry is `STRING 7`, perhaps a comment, and its text between a line that starts with `{` and
//! one that starts with `}`. The game skips whatever else it finds, so parsing never fails.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::text::{leading_number, lines};

pub(super) const FILE: &str = "war3map.wts";

/// A map's texts by number, as bytes. Lines within a text end in `\n`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TriggerStrings(BTreeMap<u32, Arc<[u8]>>);

impl TriggerStrings {
    /// Reads the file's text. Of two entries with one number, the first counts.
    pub fn parse(text: &[u8]) -> Self {
        let mut strings = BTreeMap::new();
        let mut lines = lines(text).map(|line| &text[line]);
        let mut number = None;
        while let Some(line) = lines.next() {
            let line = line.trim_ascii();
            if let Some(rest) = line.strip_prefix(b"STRING") {
                number = leading_number(rest.trim_ascii_start());
            } else if line.starts_with(b"{") {
                let body: Vec<_> =
                    lines.by_ref().take_while(|line| !line.starts_with(b"}")).collect();
                if let Some(number) = number.take() {
                    strings.entry(number).or_insert_with(|| body.join(&b'\n').into());
                }
            }
        }
        Self(strings)
    }

    /// The text with this number.
    pub fn get(&self, number: u32) -> Option<&[u8]> {
        self.0.get(&number).map(Arc::as_ref)
    }

    /// The text that `text` names, or else `text` itself. What follows the number is ignored.
    pub fn resolve<'a>(&'a self, text: &'a [u8]) -> &'a [u8] {
        self.named_by(text).map_or(text, Arc::as_ref)
    }

    /// As [`TriggerStrings::resolve`], but a text that is named many times is held only once.
    pub(crate) fn share(&self, text: &[u8]) -> Arc<[u8]> {
        self.named_by(text).cloned().unwrap_or_else(|| text.into())
    }

    fn named_by(&self, text: &[u8]) -> Option<&Arc<[u8]>> {
        self.0.get(&leading_number(text.strip_prefix(b"TRIGSTR_")?)?)
    }
}
