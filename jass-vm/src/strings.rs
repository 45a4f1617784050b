//! The run-time string table.
//!
//! Strings are bytes, interned, and never freed, as in the game, so a cell holds an index and
//! equality is one comparison. All text lives in one buffer: a new string is built at its end, and
//! taken back if it turns out to be known. Cloning the table is three block copies.

use std::hash::Hasher;
use std::ops::Range;

use hashbrown::HashTable;
use rustc_hash::FxHasher;
use serde::{Deserialize, Serialize};

use crate::Reason;

/// The longest string that a script can build. The game's own end near 4,096 bytes.
pub const MAX_STRING_BYTES: usize = 1 << 20;
/// The most text that all strings together can hold.
const MAX_TOTAL_BYTES: usize = 256 << 20;

/// A JASS `string`: null, or an entry of [`Strings`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Str(pub u32);

impl Str {
    /// `null`, which is not the empty string.
    pub const NULL: Self = Self(0);
}

/// Every string that a game has made.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Strings {
    #[serde(with = "serde_bytes")]
    text: Vec<u8>,
    /// String `n` ends at `ends[n]`, and starts where the one before it ends.
    ends: Vec<u32>,
    #[serde(skip)]
    index: HashTable<Str>,
    /// Scripts read text by cutting it into single bytes, so those skip the hash.
    #[serde(skip)]
    singles: Box<[Str; 256]>,
}

impl Default for Strings {
    fn default() -> Self {
        let singles = Box::new([Str::NULL; 256]);
        Self { text: Vec::new(), ends: vec![0], index: HashTable::new(), singles }
    }
}

impl Strings {
    /// The text of a string; `None` for null, or for a number that was cast to a string.
    #[inline]
    pub fn get(&self, string: Str) -> Option<&[u8]> {
        span(&self.ends, string).map(|span| &self.text[span])
    }

    /// The text of a string, with null as empty.
    #[inline]
    pub fn text(&self, string: Str) -> &[u8] {
        self.get(string).unwrap_or_default()
    }

    /// The string with this text.
    pub fn intern(&mut self, text: &[u8]) -> Result<Str, Reason> {
        let start = self.text.len();
        self.text.extend_from_slice(text);
        self.finish(start)
    }

    /// `left + right`. Null joins as nothing.
    pub fn concat(&mut self, left: Str, right: Str) -> Result<Str, Reason> {
        match (span(&self.ends, left), span(&self.ends, right)) {
            (None, None) => Ok(Str::NULL),
            (Some(_), None) => Ok(left),
            (None, Some(_)) => Ok(right),
            (Some(left), Some(right)) if left.len() + right.len() > MAX_STRING_BYTES => {
                Err(Reason::StringTooLong)
            }
            (Some(left), Some(right)) => {
                let start = self.text.len();
                self.text.extend_from_within(left);
                self.text.extend_from_within(right);
                self.finish(start)
            }
        }
    }

    /// The part of a string that lies in `range`.
    #[inline]
    pub fn slice(&mut self, string: Str, range: Range<usize>) -> Result<Str, Reason> {
        let Some(whole) = span(&self.ends, string) else { return Ok(Str::NULL) };
        let end = whole.start + range.end.min(whole.len());
        let part = whole.start.saturating_add(range.start).min(end)..end;
        if let [byte] = self.text[part.clone()]
            && self.singles[usize::from(byte)] != Str::NULL
        {
            return Ok(self.singles[usize::from(byte)]);
        }
        let start = self.text.len();
        self.text.extend_from_within(part);
        self.finish(start)
    }

    /// About how much memory it takes.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.text.len() + self.ends.len() * 2 * size_of::<Str>()
    }

    /// Forgets the strings that were made after `last`. It is for a host that runs no JASS here.
    pub fn keep_up_to(&mut self, last: Str) {
        let Some(&end) = self.ends.get(last.0 as usize) else { return };
        self.text.truncate(end as usize);
        self.ends.truncate(last.0 as usize + 1);
        self.index.retain(|string| *string <= last);
        self.singles.iter_mut().filter(|string| **string > last).for_each(|it| *it = Str::NULL);
    }

    /// Interns the text that was just written from `start` on.
    fn finish(&mut self, start: usize) -> Result<Str, Reason> {
        let new = &self.text[start..];
        let outcome = match self.index.find(hash(new), |&known| self.text(known) == new) {
            Some(&known) => Ok(known),
            None if new.len() > MAX_STRING_BYTES => Err(Reason::StringTooLong),
            None if self.text.len() > MAX_TOTAL_BYTES => Err(Reason::TooMuchText),
            None => {
                let string = Str(self.ends.len() as u32);
                self.ends.push(self.text.len() as u32);
                self.enter(string);
                return Ok(string);
            }
        };
        self.text.truncate(start);
        outcome
    }

    fn enter(&mut self, string: Str) {
        let text = |string| &self.text[span(&self.ends, string).unwrap_or_default()];
        if let [byte] = *text(string) {
            self.singles[usize::from(byte)] = string;
        }
        self.index.insert_unique(hash(text(string)), string, |&known| hash(text(known)));
    }
}

#[inline]
fn span(ends: &[u32], string: Str) -> Option<Range<usize>> {
    let index = string.0 as usize;
    let end = *ends.get(index)?;
    Some(*ends.get(index.checked_sub(1)?)? as usize..end as usize)
}

#[inline]
fn hash(text: &[u8]) -> u64 {
    let mut hasher = FxHasher::default();
    hasher.write(text);
    hasher.finish()
}

#[derive(Deserialize)]
struct Stored {
    #[serde(with = "serde_bytes")]
    text: Vec<u8>,
    ends: Vec<u32>,
}

impl TryFrom<Stored> for Strings {
    type Error = &'static str;

    fn try_from(Stored { text, ends }: Stored) -> Result<Self, Self::Error> {
        let whole = ends.last().is_some_and(|&end| end as usize == text.len());
        if !whole || ends[0] != 0 || !ends.is_sorted() {
            return Err("the string table is damaged");
        }
        let mut strings = Self { text, ends, ..Self::default() };
        for index in 1..strings.ends.len() {
            strings.enter(Str(index as u32));
        }
        Ok(strings)
    }
}
