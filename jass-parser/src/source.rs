//! A script's bytes and places in them.
//!
//! Scripts are bytes, not text: many maps are in a legacy code page. A line ends at LF, at CRLF or
//! at a lone CR.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::limits::MAX_SOURCE_BYTES;

/// A range of bytes in a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    /// The offset of the first byte.
    pub start: u32,
    /// The offset after the last byte.
    pub end: u32,
}

impl Span {
    pub(crate) fn new(start: u32, end: u32) -> Self {
        Self { start, end }
    }

    pub(crate) fn of(range: Range<usize>) -> Self {
        Self::new(range.start as u32, range.end as u32)
    }

    /// The span as an index into the source's bytes.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// One script file. Clones share its bytes.
#[derive(Clone)]
pub struct Source {
    name: Arc<str>,
    bytes: Arc<[u8]>,
    line_starts: Arc<OnceLock<Vec<u32>>>,
}

impl Source {
    /// A file with the name that messages should call it by.
    pub fn new(name: impl Into<String>, bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { name: name.into().into(), bytes: bytes.into(), line_starts: Arc::default() }
    }

    fn line_starts(&self) -> &[u32] {
        let readable = &self.bytes[..self.bytes.len().min(MAX_SOURCE_BYTES)];
        self.line_starts.get_or_init(|| line_starts(readable))
    }

    /// The file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Line `n`, counted from 1, without its line break.
    pub fn line(&self, n: u32) -> Option<&[u8]> {
        Some(&self.bytes[self.line_span(n)?.range()])
    }

    /// Where line `n` is, without its line break.
    pub fn line_span(&self, n: u32) -> Option<Span> {
        let start = *self.line_starts().get((n as usize).checked_sub(1)?)? as usize;
        let next = self.line_starts().get(n as usize).map_or(self.bytes.len(), |&at| at as usize);
        let text = &self.bytes[start..next.min(MAX_SOURCE_BYTES)];
        let length = text.iter().rposition(|byte| !b"\r\n".contains(byte)).map_or(0, |at| at + 1);
        Some(Span::of(start..start + length))
    }

    /// The line that holds `offset`.
    pub fn line_at(&self, offset: u32) -> u32 {
        self.line_starts().partition_point(|&start| start <= offset) as u32
    }

    /// The line that holds `offset`, given that it is not before `line`. Quick when it is near.
    pub(crate) fn line_after(&self, mut line: u32, offset: u32) -> u32 {
        while self.line_starts().get(line as usize).is_some_and(|&start| start <= offset) {
            line += 1;
        }
        line
    }

    /// How far into `line` the byte at `offset` is.
    pub(crate) fn indent(&self, line: u32, offset: u32) -> u32 {
        offset - self.line_starts()[line as usize - 1]
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Source({:?}, {} bytes)", self.name, self.bytes.len())
    }
}

fn line_starts(bytes: &[u8]) -> Vec<u32> {
    let mut starts = vec![0];
    // Converting line ends twice leaves CR CR LF. Like pjass, count that as one break.
    let mut carriage_returns = 0;
    for at in memchr::memchr2_iter(b'\n', b'\r', bytes) {
        if at == 0 || bytes[at - 1] != b'\r' {
            carriage_returns = 0;
        }
        if bytes[at] == b'\r' {
            carriage_returns += 1;
        } else {
            starts.truncate(starts.len() - carriage_returns);
        }
        starts.push(at as u32 + 1);
    }
    starts
}
