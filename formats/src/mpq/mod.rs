//! MPQ archives, read as forgivingly as the game reads them.
//!
//! Map protectors fill in whatever the game does not look at, to trip other tools. So this reader
//! ignores the same things: the header's sizes and version, a file's packed size, the flags of
//! later games, the listfile and the attributes. Offsets wrap at 32 bits, and a table may claim
//! more entries than the file holds. These quirks are the ones that StormLib documents.
//!
//! Only the two tables are held in memory, so opening an install's large archives costs little.

mod crypt;
mod explode;
mod sectors;

use std::collections::BTreeSet;
use std::io;

use self::crypt::Use;
use self::sectors::Stored;
use crate::{Error, Files};

const MAGIC: &[u8; 4] = b"MPQ\x1A";
const HEADER_SIZE: u32 = 32;
/// A header stands at a multiple of this.
const HEADER_STEP: usize = 512;
/// How much is read at a time in the search for a header.
const SEARCH_CHUNK: usize = 32 * HEADER_STEP;
/// The most entries read of a table. StormLib writes at most 2^19.
const MAX_ENTRIES: u32 = 1 << 22;
/// The game ignores the top four bits of a count or an index of entries.
const INDEX_MASK: u32 = 0x0FFF_FFFF;
const NEVER_USED: u32 = u32::MAX;
const EXISTS: u32 = 0x8000_0000;

/// The bytes of an archive or another file that is read in parts, wherever they are kept.
pub trait Source: Send + Sync {
    /// How many bytes there are.
    fn size(&self) -> u64;

    /// Fills `buffer` from `offset`. The range lies within [`Source::size`].
    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()>;

    /// The bytes in a range that lies within [`Source::size`].
    fn read_range(&self, range: std::ops::Range<u64>) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; (range.end - range.start) as usize];
        self.read_at(range.start, &mut bytes).map(|()| bytes)
    }
}

impl Source for Vec<u8> {
    fn size(&self) -> u64 {
        self.len() as u64
    }

    fn read_at(&self, offset: u64, buffer: &mut [u8]) -> io::Result<()> {
        io::Read::read_exact(&mut self.get(offset as usize..).unwrap_or_default(), buffer)
    }
}

/// An entry of the hash table.
struct Slot {
    name: [u32; 2],
    locale: u16,
    platform: u8,
    block: u32,
}

/// An entry of the block table.
#[derive(Clone, Copy)]
struct Block {
    offset: u32,
    size: u32,
    flags: u32,
}

/// An open MPQ archive: a map, or one of the game's data files.
pub struct Archive {
    source: Box<dyn Source>,
    /// Where the header is. Every offset counts from here.
    origin: u32,
    sector_size: u32,
    /// How many slots the header claims, which decides where a name's search starts.
    slot_count: u32,
    slots: Vec<Slot>,
    /// How many blocks the header claims.
    block_count: u32,
    blocks: Vec<Block>,
    /// Whether a file that has no neutral entry is taken in any language.
    translated: bool,
}

impl Archive {
    /// Finds the archive in `source` and reads its tables.
    pub fn open(source: impl Source + 'static) -> Result<Self, Error> {
        let (origin, [_, _, _, format, slots_at, blocks_at, slot_count, block_count]) =
            find_header(&source)?;
        let mut archive = Self {
            source: Box::new(source),
            origin,
            // A processor takes five bits of a shift, and no file is larger than the cap allows.
            sector_size: 512 << ((format >> 16) & 0x1F).min(22),
            slot_count: slot_count & INDEX_MASK,
            slots: Vec::new(),
            block_count: block_count & INDEX_MASK,
            blocks: Vec::new(),
            translated: false,
        };
        archive.slots =
            archive.table("(hash table)", slots_at, slot_count, |[a, b, locale, block]| Slot {
                name: [a, b],
                locale: locale as u16,
                platform: (locale >> 16) as u8,
                block,
            })?;
        archive.blocks = archive.table(
            "(block table)",
            blocks_at,
            block_count,
            |[offset, _, size, flags]| Block { offset, size, flags },
        )?;
        Ok(archive)
    }

    /// The archive as part of an install, whose texts may be there in its own language alone. In a
    /// map, such an entry is a decoy or a translation.
    #[must_use]
    pub fn in_any_language(self) -> Self {
        Self { translated: true, ..self }
    }

    /// How many files it has besides those with these names. A protector's decoys may be among them.
    pub fn count_others(&self, names: &[String]) -> usize {
        let named =
            BTreeSet::from_iter(names.iter().flat_map(|it| self.slots_of(it)).map(|it| it.name));
        let exists = |slot: &&Slot| {
            let block = self.blocks.get((slot.block & INDEX_MASK) as usize);
            block.is_some_and(|it| {
                it.flags & EXISTS != 0 && u64::from(it.offset) < self.source.size()
            })
        };
        let others = self.slots.iter().filter(|it| it.locale == 0 && !named.contains(&it.name));
        BTreeSet::from_iter(others.filter(exists).map(|slot| slot.name)).len()
    }

    /// Up to `length` bytes from `offset`; fewer if the archive ends first.
    fn bytes(&self, offset: u32, length: u64) -> io::Result<Vec<u8>> {
        let start = u64::from(self.origin.wrapping_add(offset)).min(self.source.size());
        let mut bytes = vec![0; length.min(self.source.size() - start) as usize];
        self.source.read_at(start, &mut bytes)?;
        Ok(bytes)
    }

    fn table<T>(
        &self,
        name: &str,
        offset: u32,
        count: u32,
        entry: impl Fn([u32; 4]) -> T,
    ) -> Result<Vec<T>, Error> {
        let length = u64::from((count & INDEX_MASK).min(MAX_ENTRIES)) * 16;
        let mut bytes = self.bytes(offset, length).map_err(unreadable)?;
        crypt::decrypt(&mut bytes, crypt::hash(name, Use::Key));
        let words: Vec<u32> = words(&bytes).collect();
        Ok(words.as_chunks().0.iter().copied().map(entry).collect())
    }

    /// The entries of the hash table that have this name, but for those of another platform.
    fn slots_of(&self, name: &str) -> impl Iterator<Item = &Slot> {
        let check = [crypt::hash(name, Use::CheckA), crypt::hash(name, Use::CheckB)];
        let mask = self.slot_count.saturating_sub(1);
        let start = crypt::hash(name, Use::Slot) & mask;
        // Each step is masked too. Unless the count is a power of two, the search therefore circles
        // in a part of the table.
        let circle = (1 << mask.trailing_ones()) - 1;
        let [first, start, end] = [start & !circle, start, (start | circle) + 1]
            .map(|index| self.slots.len().min(index as usize));
        let searched = self.slots[start..end].iter().chain(&self.slots[first..start]);
        searched
            .take_while(|slot| slot.block != NEVER_USED)
            .filter(move |slot| slot.name == check && slot.platform == 0)
    }

    /// Whether the archive ends before the block of this name. The block table comes last, so a
    /// download that lacks only its end would else pass for a map without some of its files. A count
    /// of more blocks than there are slots is a protector's, and so is an entry among them.
    fn has_lost(&self, name: &str) -> bool {
        let lost = self.blocks.len() as u32..self.block_count;
        !lost.is_empty()
            && self.block_count <= self.slot_count
            && self.slots_of(name).any(|slot| slot.locale == 0 && lost.contains(&slot.block))
    }

    /// Of several entries for one name the game takes the last that has no locale, even if its file
    /// is deleted. A protector puts decoys around it.
    fn find(&self, name: &str) -> Option<Block> {
        let mut found = None;
        for slot in self.slots_of(name) {
            if let Some(block) = self.blocks.get((slot.block & INDEX_MASK) as usize)
                && (slot.locale == 0 || self.translated && found.is_none())
            {
                found = Some(*block);
            }
        }
        found.filter(|block| block.flags & EXISTS != 0)
    }
}

impl Files for Archive {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        match self.find(name) {
            Some(block) => Stored { archive: self, name, block }.read().map(Some),
            None if self.has_lost(name) => Err(Error::TruncatedArchive),
            None => Ok(None),
        }
    }

    fn contains(&self, name: &str) -> bool {
        self.find(name).is_some() || self.has_lost(name)
    }

    fn names(&self) -> Vec<String> {
        let list = self.read("(listfile)").ok().flatten().unwrap_or_default();
        let list = String::from_utf8_lossy(&list);
        let names = list.split(['\r', '\n', ';']).filter(|name| !name.is_empty());
        names.map(str::to_owned).collect()
    }
}

/// The place and the words of the first header whose tables lie within the file.
fn find_header(source: &impl Source) -> Result<(u32, [u32; 8]), Error> {
    let size = source.size().min(u32::MAX.into()) as u32;
    let mut failure = Error::NotAnArchive;
    let mut buffer = [0; SEARCH_CHUNK];
    for start in (0..size).step_by(SEARCH_CHUNK) {
        let chunk = &mut buffer[..SEARCH_CHUNK.min((size - start) as usize)];
        source.read_at(start.into(), chunk).map_err(unreadable)?;
        for (index, page) in chunk.chunks(HEADER_STEP).enumerate() {
            if !page.starts_with(MAGIC) {
                continue;
            }
            failure = Error::TruncatedArchive;
            let origin = start + (index * HEADER_STEP) as u32;
            let mut header = [0; 8];
            header.iter_mut().zip(words(page)).for_each(|(field, word)| *field = word);
            let [_, header_size, _, _, slots_at, blocks_at, slot_count, _] = header;
            let inside = |offset| origin.wrapping_add(offset) < size;
            if header_size >= HEADER_SIZE && slot_count > 0 && inside(slots_at) && inside(blocks_at)
            {
                return Ok((origin, header));
            }
        }
    }
    Err(failure)
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes)
}

fn unreadable(cause: io::Error) -> Error {
    Error::unreadable("the archive", &cause)
}
