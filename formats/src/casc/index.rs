//! An `.idx` file: where the files of one sixteenth of the keys are stored.
//!
//! It has a sorted table, and after that a journal of what has been stored since the table was last
//! written. A key can have several entries, of which some are placeholders or out of date. So an
//! entry is only a hint, and `store` checks what it leads to against the key. That also makes the
//! index's own checksums needless.

use super::Key;
use crate::reader::{Reader, Result};

const VERSION: u16 = 7;
/// The bytes of an entry's size, of its place and of its key.
const WIDTHS: [u8; 3] = [4, 5, 9];
const ENTRY_SIZE: usize = 18;
/// Of a place's 40 bits, how many are the offset. The others number the data file.
const OFFSET_BITS: u8 = 30;
const JOURNAL_PAGE: usize = 512;
/// A checksum, whose top bit is set; an entry; its status; a spare byte.
const JOURNAL_ENTRY: usize = 24;
/// The other statuses are for what is deleted or partly downloaded.
const WHOLE: u8 = 0;
/// Each file follows a header of this size. An entry for the header alone is a placeholder.
pub(super) const FILE_HEADER: usize = 30;

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) data_file: u16,
    pub(super) offset: u64,
    pub(super) size: u64,
}

/// Entries by key; those of one key from the newest.
pub(super) struct Index(Vec<(Key, Place)>);

impl Index {
    pub(super) const COUNT: usize = 16;

    /// The number of the index that has `key`.
    pub(super) fn number_for(key: Key) -> usize {
        let folded = key.0.iter().fold(0, |sum, byte| sum ^ byte);
        usize::from(folded & 0xF ^ folded >> 4)
    }

    pub(super) fn parse(file: &str, bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader::new(file, bytes);
        reader.skip(8)?; // the header's size and checksum
        let version = reader.u16()?;
        reader.skip(2)?; // its number
        if (version, reader.array()?, reader.u8()?) != (VERSION, WIDTHS, OFFSET_BITS) {
            return Err(reader.error(format_args!("it is not an index of version {VERSION}")));
        }
        reader.skip(16)?; // the limit on a data file's size, and padding
        let (size, _checksum) = (reader.u32()? as usize, reader.u32()?);
        let table = reader.take(size)?.as_chunks::<ENTRY_SIZE>().0;
        let journal = bytes.get(reader.position().next_multiple_of(JOURNAL_PAGE)..);
        let pages = journal.unwrap_or_default().chunks(JOURNAL_PAGE);
        let later = pages.flat_map(|page| page.as_chunks::<JOURNAL_ENTRY>().0);
        let later = later.filter_map(|entry| match entry {
            [_, _, _, 0x80..=0xFF, entry @ .., WHOLE, _] => Some(entry),
            _ => None,
        });
        let all = later.rev().chain(table).map(entry);
        let mut entries = Vec::from_iter(all.filter(|it| it.1.size > FILE_HEADER as u64));
        entries.sort_by_key(|it| it.0);
        Ok(Self(entries))
    }

    pub(super) fn places(&self, key: Key) -> impl Iterator<Item = Place> {
        let from = self.0.partition_point(|it| it.0 < key);
        self.0[from..].iter().take_while(move |it| it.0 == key).map(|it| it.1)
    }
}

fn entry(&[key @ .., a, b, c, d, e, s0, s1, s2, s3]: &[u8; ENTRY_SIZE]) -> (Key, Place) {
    let place = u64::from_be_bytes([0, 0, 0, a, b, c, d, e]);
    let (data_file, offset) = ((place >> OFFSET_BITS) as u16, place % (1 << OFFSET_BITS));
    (Key(key), Place { data_file, offset, size: u32::from_le_bytes([s0, s1, s2, s3]).into() })
}
