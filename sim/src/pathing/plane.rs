//! One number for each cell, cheap to clone and small to save.
//!
//! Cells are kept in chunks of 16 by 16 behind two levels of `Arc`, so a clone is one reference
//! count and a write copies one chunk. A chunk that was never written takes no memory. The saved
//! form is run-length coded from the values alone, so equal planes hash alike whatever their past.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The side of a chunk, in cells.
pub(super) const CHUNK_SIDE: usize = 16;
/// The cells in a chunk.
pub(super) const CHUNK_CELLS: usize = CHUNK_SIDE * CHUNK_SIDE;
/// The side of the largest grid, in cells: twice that of the largest map the editor makes.
pub(super) const MAX_SIDE: u16 = 4096;

/// Where a cell is kept: its chunk's number times [`CHUNK_CELLS`], plus its place in the chunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot(pub(super) usize);

impl Slot {
    pub(super) fn chunk(self) -> usize {
        self.0 / CHUNK_CELLS
    }

    pub(super) fn within(self) -> usize {
        self.0 % CHUNK_CELLS
    }
}

type Chunk = [u16; CHUNK_CELLS];

/// A value for every slot, 0 until it is written.
#[derive(Clone, Debug, Default)]
pub(super) struct Plane(Arc<Vec<Option<Arc<Chunk>>>>);

impl Plane {
    #[inline]
    pub(super) fn get(&self, slot: Slot) -> u16 {
        match self.0.get(slot.chunk()) {
            Some(Some(chunk)) => chunk[slot.within()],
            _ => 0,
        }
    }

    /// The chunk with this number, made private to this plane.
    pub(super) fn chunk_mut(&mut self, number: usize) -> &mut Chunk {
        let chunks = Arc::make_mut(&mut self.0);
        if chunks.len() <= number {
            chunks.resize(number + 1, None);
        }
        Arc::make_mut(chunks[number].get_or_insert_with(|| Arc::new([0; CHUNK_CELLS])))
    }

    pub(super) fn get_mut(&mut self, slot: Slot) -> &mut u16 {
        &mut self.chunk_mut(slot.chunk())[slot.within()]
    }
}

/// Saved as pairs of LEB128 numbers, a length and a value, without the last run of zeros.
impl Serialize for Plane {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut bytes = Vec::new();
        let (mut length, mut current) = (0, 0);
        let mut extend = |count: usize, value: u16| {
            if value != current {
                write_number(&mut bytes, length);
                write_number(&mut bytes, current.into());
                (length, current) = (0, value);
            }
            length += count;
        };
        for chunk in self.0.iter() {
            match chunk {
                Some(chunk) => chunk.iter().for_each(|&value| extend(1, value)),
                None => extend(CHUNK_CELLS, 0),
            }
        }
        extend(0, 0);
        serializer.serialize_bytes(&bytes)
    }
}

impl<'de> Deserialize<'de> for Plane {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = serde_bytes::ByteBuf::deserialize(deserializer)?;
        decode(&bytes).ok_or_else(|| D::Error::custom("a damaged layer of the pathing grid"))
    }
}

fn decode(mut bytes: &[u8]) -> Option<Plane> {
    let mut plane = Plane::default();
    let mut start = 0;
    while !bytes.is_empty() {
        let end = start + read_number(&mut bytes)?;
        let value = u16::try_from(read_number(&mut bytes)?).ok()?;
        if end > usize::from(MAX_SIDE).pow(2) {
            return None;
        }
        if value != 0 {
            (start..end).for_each(|slot| *plane.get_mut(Slot(slot)) = value);
        }
        start = end;
    }
    Some(plane)
}

fn write_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_number(bytes: &mut &[u8]) -> Option<usize> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = *bytes.split_off_first()?;
        number |= usize::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
