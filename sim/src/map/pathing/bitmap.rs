//! One bit for each cell, read and written eight by eight cells at a time.
//!
//! The map is cut into upright strips eight cells wide, with a byte for each row of a strip. Any
//! block of eight by eight is then two loads and a shift, wherever it lies. So a body of any size is
//! tested, or moved, with no loop and no branch.

use super::{Cell, CellRect};

/// Eight by eight cells: bit `8 * y + x` is the one `x` east and `y` north of the corner.
pub(super) type Block = u64;
/// The side of a [`Block`].
pub(super) const BLOCK: i32 = 8;
/// The westmost cell of each row.
const COLUMN: Block = Block::MAX / 0xff;

#[derive(Clone, Debug, Default)]
pub(super) struct Bitmap {
    /// The corners of all the blocks that touch the map.
    corners: CellRect,
    /// The bytes in a strip.
    strip: usize,
    bytes: Vec<u8>,
    /// What every block off the map holds.
    outside: Block,
}

impl Bitmap {
    /// A bitmap for a map of `area`, with every bit the same.
    pub(super) fn new(area: CellRect, is_set: bool) -> Self {
        let [width, height] = [area.width, area.height].map(|side| side + BLOCK as u16);
        let corners = CellRect { min: area.min.offset(-BLOCK, -BLOCK), width, height };
        let (strips, strip) = (usize::from(width) / 8 + 2, usize::from(height) + 8);
        let outside = if is_set { Block::MAX } else { 0 };
        Self { corners, strip, bytes: vec![outside as u8; strips * strip], outside }
    }

    /// One for the same map, with no bit set.
    pub(super) fn blank(&self) -> Self {
        Self { bytes: vec![0; self.bytes.len()], outside: 0, ..*self }
    }

    /// The first byte of the block at `corner`, and the first bit in it.
    #[inline]
    fn locate(&self, corner: Cell) -> Option<(usize, usize)> {
        let min = self.corners.min;
        self.corners.contains(corner).then(|| {
            let (x, y) = ((corner.x - min.x) as usize, (corner.y - min.y) as usize);
            (x / 8 * self.strip + y, x % 8)
        })
    }

    #[inline]
    fn load(&self, at: usize) -> Block {
        self.bytes[at..].first_chunk().map_or(0, |&bytes| Block::from_le_bytes(bytes))
    }

    /// The block whose south-west cell is `corner`.
    #[inline]
    pub(super) fn block(&self, corner: Cell) -> Block {
        let Some((at, shift)) = self.locate(corner) else { return self.outside };
        let west = COLUMN * (0xff >> shift);
        (self.load(at) >> shift & west) | (self.load(at + self.strip) << (8 - shift) & !west)
    }

    /// Whether no bit is set in a rectangle that is at most a block high.
    #[inline]
    pub(super) fn is_blank(&self, mut corner: Cell, mut width: i32, height: i32) -> bool {
        let column = COLUMN >> (8 * (BLOCK - height));
        while width > BLOCK {
            if self.block(corner) & (column * 0xff) != 0 {
                return false;
            }
            (corner, width) = (corner.offset(BLOCK, 0), width - BLOCK);
        }
        self.block(corner) & (column * (0xff >> (BLOCK - width))) == 0
    }

    /// Turns over the bits of `cells` in the block at `corner`. They must be on the map or beside it.
    #[inline]
    pub(super) fn flip(&mut self, corner: Cell, cells: Block) {
        let Some((at, shift)) = self.locate(corner) else { return };
        let west = COLUMN * (0xff >> shift);
        let parts = [(cells & west) << shift, (cells & !west) >> (8 - shift)];
        for (at, part) in [at, at + self.strip].into_iter().zip(parts) {
            let flipped = self.load(at) ^ part;
            self.bytes[at..at + 8].copy_from_slice(&flipped.to_le_bytes());
        }
    }
}

/// The cells of `rect` in the block at `corner`.
#[inline]
pub(super) fn cells_of(rect: CellRect, corner: Cell) -> Block {
    let clip = |at: i32, from: i32| at.saturating_sub(from).clamp(0, BLOCK) as u32;
    let below = |bits: u32| Block::MAX.unbounded_shl(bits) ^ Block::MAX;
    let (min, end) = (rect.min, rect.end());
    let columns = below(clip(end.x, corner.x)) & !below(clip(min.x, corner.x));
    let rows = below(8 * clip(end.y, corner.y)) & !below(8 * clip(min.y, corner.y));
    (COLUMN * columns) & rows
}

/// Each of `cells` in the block at `corner`.
pub(super) fn each_cell(corner: Cell, cells: Block) -> impl Iterator<Item = Cell> {
    let rest = std::iter::successors(Some(cells), |cells| Some(cells & cells.wrapping_sub(1)));
    let bits = rest.take_while(|&cells| cells != 0).map(|cells| cells.trailing_zeros() as i32);
    bits.map(move |bit| corner.offset(bit % BLOCK, bit / BLOCK))
}

/// `SIDE` by `SIDE` cells from `corner` on, as a word for each row, put together from blocks.
#[inline]
pub(super) fn rows<const SIDE: usize>(corner: Cell, block: impl Fn(Cell) -> Block) -> [u64; SIDE] {
    let mut rows = [0; SIDE];
    for (y, band) in (0..).zip(rows.as_chunks_mut::<8>().0) {
        for (x, word) in (0..).zip(&mut band[..SIDE / 8]) {
            *word = block(corner.offset(x * BLOCK, y * BLOCK));
        }
        // The words are blocks and their bytes rows. Swap ever smaller quarters to turn that round.
        let quarters = [(4, 0xffff_ffff), (2, 0xffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)];
        for (span, lower) in quarters {
            for first in (0..8).filter(|first| first & span == 0) {
                let swapped = (band[first] >> (8 * span) ^ band[first + span]) & lower;
                band[first] ^= swapped << (8 * span);
                band[first + span] ^= swapped;
            }
        }
    }
    rows
}
