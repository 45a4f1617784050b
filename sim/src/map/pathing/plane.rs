//! One number for each cell, cheap to clone and small to save.
//!
//! Cells are kept in chunks of 16 by 16 behind two levels of `Arc`, so a clone is one reference
//! count and a write copies one chunk. A chunk that was never written takes no memory. The saved
//! form is run-length coded from the values alone, so equal planes hash alike whatever their past.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::core::{Cell, CellRect, MAX_SIDE};

/// The side of a chunk, in cells.
pub(super) const CHUNK_SIDE: usize = 16;
/// The cells in a chunk.
pub(super) const CHUNK_CELLS: usize = CHUNK_SIDE * CHUNK_SIDE;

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

/// Lays the cells of a grid out in chunks.
impl CellRect {
    #[inline]
    pub(super) fn slot(self, cell: Cell) -> Option<Slot> {
        self.contains(cell).then(|| {
            let (x, y) = ((cell.x - self.min.x) as usize, (cell.y - self.min.y) as usize);
            let chunk = y / CHUNK_SIDE * self.chunks().width as usize + x / CHUNK_SIDE;
            Slot(chunk * CHUNK_CELLS + y % CHUNK_SIDE * CHUNK_SIDE + x % CHUNK_SIDE)
        })
    }

    /// The block of chunks, numbered from (0, 0).
    #[inline]
    pub(super) fn chunks(self) -> Self {
        let count = |cells: u16| cells.div_ceil(CHUNK_SIDE as u16);
        Self { min: Cell::default(), width: count(self.width), height: count(self.height) }
    }

    /// The column and row of the chunk that holds `cell`, which may lie off the grid.
    #[inline]
    pub(super) fn chunk_at(self, cell: Cell) -> Cell {
        let index = |at: i32, min: i32| at.wrapping_sub(min).div_euclid(CHUNK_SIDE as i32);
        Cell::new(index(cell.x, self.min.x), index(cell.y, self.min.y))
    }

    /// The cells of the chunk in this column and row.
    #[inline]
    pub(super) fn chunk_area(self, chunk: Cell) -> Self {
        let side = CHUNK_SIDE as u16;
        let min = self.min.offset(chunk.x * i32::from(side), chunk.y * i32::from(side));
        Self { min, width: side, height: side }
    }

    /// The number of the chunk in this column and row.
    #[inline]
    pub(super) fn chunk_number(self, chunk: Cell) -> Option<usize> {
        let chunks = self.chunks();
        chunks.contains(chunk).then(|| (chunk.y * i32::from(chunks.width) + chunk.x) as usize)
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

    /// Whether one is a clone of the other, and neither has been written since.
    pub(super) fn is_shared_with(&self, other: &Plane) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// The row of its chunk that `slot` is in, unless all the chunk's values are 0.
    #[inline]
    pub(super) fn row(&self, slot: Slot) -> Option<&[u16; CHUNK_SIDE]> {
        let chunk = self.0.get(slot.chunk())?.as_ref()?;
        Some(&chunk.as_chunks().0[slot.within() / CHUNK_SIDE])
    }

    /// Replaces each slot's value with `change(value)`.
    pub(super) fn update(
        &mut self,
        slots: impl IntoIterator<Item = Slot>,
        change: impl Fn(u16) -> u16,
    ) {
        let mut slots = slots.into_iter();
        let mut next = slots.next();
        while let Some(number) = next.map(Slot::chunk) {
            let chunks = Arc::make_mut(&mut self.0);
            if chunks.len() <= number {
                chunks.resize(number + 1, None);
            }
            let chunk = Arc::make_mut(chunks[number].get_or_insert_with(|| Arc::new([0; _])));
            while let Some(slot) = next.filter(|slot| slot.chunk() == number) {
                chunk[slot.within()] = change(chunk[slot.within()]);
                next = slots.next();
            }
        }
    }
}

impl Serialize for Plane {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.encode())
    }
}

impl Plane {
    /// Pairs of LEB128 numbers, a length and a value, without the last run of zeros.
    fn encode(&self) -> Vec<u8> {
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
                Some(chunk) => chunk.chunk_by(u16::eq).for_each(|run| extend(run.len(), run[0])),
                None => extend(CHUNK_CELLS, 0),
            }
        }
        extend(0, 0);
        bytes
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
            plane.update((start..end).map(Slot), |_| value);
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
