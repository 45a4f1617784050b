//! The encoding table, which gives the keys of a file's packed forms for the digest of its content.
//!
//! Its entries are sorted and cut into pages, after a list of each page's first digest. So it is
//! searched as it lies, and one page is parsed for each file.

use std::ops::Range;

use super::{Digest, Key};
use crate::reader::{Reader, Result};

pub(super) const NAME: &str = "the encoding table";
/// A page's first digest and its checksum.
const HEADING: usize = 32;

pub(super) struct Encoding {
    bytes: Vec<u8>,
    headings: Range<usize>,
    page_size: usize,
}

impl Encoding {
    pub(super) fn parse(bytes: Vec<u8>) -> Result<Self> {
        let mut reader = Reader::new(NAME, &bytes);
        // Its version, and the sizes of the two kinds of digest.
        if reader.array()? != *b"EN\x01\x10\x10" {
            return Err(reader.error("its format is unknown"));
        }
        // A second set of pages, which tells how each file was packed, is of no use here.
        let (page_size, _, page_count) = (reader.big(2)? << 10, reader.big(2)?, reader.big(4)?);
        reader.skip(5)?;
        let recipes = reader.big(4)?;
        reader.skip(recipes)?;
        let start = reader.position();
        reader.skip(page_count.saturating_mul(HEADING))?;
        let headings = start..reader.position();
        reader.skip(page_count.saturating_mul(page_size))?;
        Ok(Self { bytes, headings, page_size })
    }

    /// None if the table lacks that content.
    pub(super) fn keys(&self, content: Digest) -> Result<Vec<Key>> {
        let headings = self.bytes[self.headings.clone()].as_chunks::<HEADING>().0;
        let after = headings.partition_point(|heading| heading[..content.len()] <= content[..]);
        let Some(page) = after.checked_sub(1) else { return Ok(Vec::new()) };
        let start = self.headings.end + page * self.page_size;
        let mut reader = Reader::new(NAME, &self.bytes[..start + self.page_size]);
        reader.skip(start)?;
        while let Some(count @ 1..) = reader.peek() {
            reader.skip(6)?; // the count, and the file's size
            let (own, keys): (Digest, _) = (reader.array()?, reader.take(16 * usize::from(count))?);
            if own == content {
                return Ok(keys.as_chunks().0.iter().copied().map(Key::of).collect());
            }
        }
        Ok(Vec::new())
    }
}
