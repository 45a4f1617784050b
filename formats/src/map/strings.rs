//! `war3map.wts`: the texts that scripts and other files name as `TRIGSTR_007`.
//!
//! An entry is `STRING 7`, perhaps a comment, and its text between a line that starts with `{` and
//! one that starts with `}`. The game skips whatever else it finds, so parsing never fails; but
//! the first sign that a text was lost is noted.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Error;
use crate::text::{leading_number, lines};

pub(super) const FILE: &str = "war3map.wts";
/// As long as a script's string may be. A text is copied for each name that stands for it.
const MAX_TEXT_BYTES: usize = 1 << 20;

/// A map's texts by number, as bytes. Lines within a text end in `\n`. A clone shares them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TriggerStrings {
    texts: Arc<BTreeMap<u32, Arc<[u8]>>>,
    /// What is wrong with the file.
    damage: Option<String>,
}

impl TriggerStrings {
    /// Reads the file's text. Of two entries with one number, the first counts.
    pub fn parse(text: &[u8]) -> Self {
        let mut strings = Self::default();
        let mut lines = lines(text).map(|line| &text[line]).zip(1_usize..).peekable();
        // The number that waits for its text, with its line; and the first line of no entry.
        let (mut open, mut stray) = (None, None);
        while let Some((line, at)) = lines.next() {
            let line = line.trim_ascii();
            if let Some(rest) = line.strip_prefix(b"STRING") {
                let number = leading_number(rest.trim_ascii_start());
                if let Some((_, at)) = std::mem::replace(&mut open, number.zip(Some(at))) {
                    strings.note(at, "has a STRING with no text");
                }
            } else if line.starts_with(b"{") {
                let mut body = Vec::new();
                while let Some((line, _)) = lines.next_if(|next| !next.0.starts_with(b"}")) {
                    body.extend_from_slice(line);
                    body.push(b'\n');
                }
                body.pop();
                if lines.next().is_none() {
                    strings.note(at, "starts a text that no line \"}\" ends");
                }
                match open.take() {
                    Some(_) if body.len() > MAX_TEXT_BYTES => {
                        strings.note(at, "starts a text that is over the limit of 1 MiB");
                    }
                    Some((number, _)) => {
                        Arc::make_mut(&mut strings.texts)
                            .entry(number)
                            .or_insert_with(|| body.into());
                    }
                    None => strings.note(at, "starts a text that has no STRING number"),
                }
            } else if !line.is_empty() && !line.starts_with(b"//") {
                stray.get_or_insert(at);
            }
        }
        if let Some((_, at)) = open {
            strings.note(at, "has a STRING with no text");
        } else if let Some(at) = stray.filter(|_| strings.texts.is_empty()) {
            strings.note(at, "is not part of any STRING, and the file has none");
        }
        strings
    }

    fn note(&mut self, line: usize, problem: &str) {
        self.damage.get_or_insert_with(|| format!("line {line} {problem}"));
    }

    /// The first sign that a text was lost. `file` is where they were read from.
    pub(super) fn damage(&self, file: &str) -> Option<Error> {
        self.damage.as_ref().map(|problem| Error::malformed(file, problem))
    }

    /// The text with this number.
    pub fn get(&self, number: u32) -> Option<&[u8]> {
        self.texts.get(&number).map(Arc::as_ref)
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
        self.texts.get(&leading_number(text.strip_prefix(b"TRIGSTR_")?)?)
    }
}
