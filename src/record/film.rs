//! Tables of integers through time, kept as what changes from frame to frame.
//!
//! Every cell starts at 0. All numbers are LEB128, and `viewer/film.js` reads them:
//!
//! ```text
//! frame  = milliseconds since the last frame, then for each table: change* 0
//! change = rows since the last change (the first counts from row -1), a bit for each column
//!          that differs, then those differences in zigzag form
//! ```
//!
//! There are no key frames, as the viewer makes its own when it loads. A film that outgrows its
//! limit drops every other frame and goes on at half the rate, so any game fits.

use sim::Time;

/// A film, and the tables as its last frame has them.
#[derive(Clone)]
pub(super) struct Film {
    bytes: Vec<u8>,
    tables: Vec<Table>,
    frames: usize,
    /// The time of the last frame, in milliseconds.
    last: u64,
    /// In milliseconds.
    period: u64,
    limit: usize,
}

#[derive(Clone, Debug, PartialEq)]
struct Table {
    width: usize,
    cells: Vec<i32>,
}

impl Table {
    fn row_mut(&mut self, slot: usize) -> &mut [i32] {
        let end = (slot + 1) * self.width;
        if self.cells.len() < end {
            self.cells.resize(end, 0);
        }
        &mut self.cells[end - self.width..end]
    }

    fn slots(&self) -> usize {
        self.cells.len() / self.width
    }
}

impl Film {
    /// An empty film of tables with these numbers of columns, each at most 64.
    pub(super) fn new(widths: &[usize], period: Time, limit: usize) -> Self {
        let tables = widths.iter().map(|&width| Table { width, cells: Vec::new() }).collect();
        Self { bytes: Vec::new(), tables, frames: 0, last: 0, period: millis(period), limit }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The rows that each table needs.
    pub(super) fn slots(&self) -> Vec<usize> {
        self.tables.iter().map(Table::slots).collect()
    }

    pub(super) fn next_due(&self) -> Time {
        Time::from_micros(((self.last / self.period + 1) * self.period).saturating_mul(1000))
    }

    /// Adds a frame, whose `fill` must say something of each table, in order.
    pub(super) fn shoot(&mut self, time: Time, fill: impl FnOnce(&mut Frame<'_>)) {
        fill(&mut self.frame(millis(time)));
        // One frame alone can be over the limit, and then thinning would never be done.
        if self.bytes.len() > self.limit && self.frames > 4 {
            self.period *= 2;
            let last = self.frames - 1;
            self.retain(|index, _| index % 2 == 0 || index == last);
        }
    }

    /// Drops the frames from `time` on.
    pub(super) fn cut(&mut self, time: Time) {
        self.retain(|_, at| at < millis(time));
    }

    fn frame(&mut self, time: u64) -> Frame<'_> {
        write(&mut self.bytes, time - std::mem::replace(&mut self.last, time));
        self.frames += 1;
        Frame { bytes: &mut self.bytes, tables: self.tables.iter_mut() }
    }

    /// Makes the film anew from the frames that `keeps` picks by number and time.
    fn retain(&mut self, keeps: impl Fn(usize, u64) -> bool) {
        let old = std::mem::take(&mut self.bytes);
        self.tables.iter_mut().for_each(|table| table.cells.clear());
        let mut reader = Reader::new(&old, self.tables.clone());
        let frames = std::mem::take(&mut self.frames);
        self.last = 0;
        let mut written = vec![Vec::new(); self.tables.len()];
        for index in 0..frames {
            reader.read_frame(|table, slot| written[table].push(slot));
            if keeps(index, reader.time) {
                let mut frame = self.frame(reader.time);
                for (table, slots) in reader.tables.iter().zip(&mut written) {
                    slots.sort_unstable();
                    slots.dedup();
                    let row = |slot| (slot, &table.cells[slot * table.width..][..table.width]);
                    frame.update(slots.drain(..).map(row));
                }
            }
        }
    }
}

/// A frame that is being written, one table after another. Rows come in the order of their slots.
pub(super) struct Frame<'a> {
    bytes: &'a mut Vec<u8>,
    tables: std::slice::IterMut<'a, Table>,
}

impl Frame<'_> {
    /// The next table has these rows, and all others are zeros.
    pub(super) fn replace<R: AsRef<[i32]>>(&mut self, rows: impl Iterator<Item = (usize, R)>) {
        let mut changes = self.changes();
        let mut next = 0;
        for (slot, row) in rows {
            changes.clear(next..slot);
            changes.set(slot, row.as_ref());
            next = slot + 1;
        }
        changes.clear(next..changes.table.slots());
        changes.end();
    }

    /// The next table is as it was.
    pub(super) fn keep(&mut self) {
        self.changes().end();
    }

    /// The next table has these rows, and all others are as they were.
    fn update<'r>(&mut self, rows: impl Iterator<Item = (usize, &'r [i32])>) {
        let mut changes = self.changes();
        rows.for_each(|(slot, row)| changes.set(slot, row));
        changes.end();
    }

    fn changes(&mut self) -> Changes<'_> {
        let table = self.tables.next().expect("a frame has each table once");
        Changes { bytes: self.bytes, table, next: 0 }
    }
}

/// One table's share of a frame.
struct Changes<'a> {
    bytes: &'a mut Vec<u8>,
    table: &'a mut Table,
    /// The slot after the last that changed.
    next: usize,
}

impl Changes<'_> {
    fn set(&mut self, slot: usize, new: &[i32]) {
        let old = self.table.row_mut(slot);
        if old == new {
            return;
        }
        let differences = || old.iter().zip(new).map(|(old, new)| new.wrapping_sub(*old));
        write(self.bytes, (slot + 1 - self.next) as u64);
        write(self.bytes, differences().rev().fold(0, |bits, by| bits << 1 | u64::from(by != 0)));
        for by in differences().filter(|&by| by != 0) {
            write(self.bytes, ((by << 1) ^ (by >> 31)).cast_unsigned().into());
        }
        old.copy_from_slice(new);
        self.next = slot + 1;
    }

    fn clear(&mut self, slots: std::ops::Range<usize>) {
        const ZEROS: &[i32] = &[0; 64];
        slots.for_each(|slot| self.set(slot, &ZEROS[..self.table.width]));
    }

    fn end(self) {
        self.bytes.push(0);
    }
}

/// Plays back a film that was written here.
struct Reader<'a> {
    bytes: std::slice::Iter<'a, u8>,
    tables: Vec<Table>,
    time: u64,
}

impl<'a> Reader<'a> {
    fn new(bytes: &'a [u8], tables: Vec<Table>) -> Self {
        Self { bytes: bytes.iter(), tables, time: 0 }
    }

    /// Goes to the next frame, and tells of each table and slot that it changes.
    fn read_frame(&mut self, mut changed: impl FnMut(usize, usize)) {
        self.time += read(&mut self.bytes);
        for (index, table) in self.tables.iter_mut().enumerate() {
            let mut next = 0;
            while let gap @ 1.. = read(&mut self.bytes) {
                next += gap as usize;
                let columns = read(&mut self.bytes);
                for (column, cell) in table.row_mut(next - 1).iter_mut().enumerate() {
                    if columns >> column & 1 != 0 {
                        let zigzag = read(&mut self.bytes) as u32;
                        *cell = cell.wrapping_add((zigzag >> 1) as i32 ^ -((zigzag & 1) as i32));
                    }
                }
                changed(index, next - 1);
            }
        }
    }
}

/// A time as the viewer has it. It is rounded up, so that nothing seems to come before a frame that
/// does not show it.
pub(super) fn millis(time: Time) -> u64 {
    time.as_micros().div_ceil(1000)
}

fn write(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read(bytes: &mut std::slice::Iter<'_, u8>) -> u64 {
    let mut number = 0;
    for (place, byte) in bytes.enumerate() {
        number |= u64::from(byte & 0x7F) << (7 * place);
        if byte & 0x80 == 0 {
            break;
        }
    }
    number
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::collection::{btree_map, vec};
    use proptest::prelude::*;

    use super::*;

    type Rows = BTreeMap<usize, [i32; 2]>;

    fn shoot(film: &mut Film, time: Time, rows: &Rows) {
        film.shoot(time, |frame| frame.replace(rows.iter().map(|(&slot, row)| (slot, row))));
    }

    /// Each frame's time, and its rows that are not zeros.
    fn play(film: &Film) -> Vec<(u64, Rows)> {
        let mut reader = Reader::new(&film.bytes, vec![Table { width: 2, cells: Vec::new() }]);
        let frames = Vec::from_iter((0..film.frames).map(|_| {
            reader.read_frame(|_, _| ());
            let rows = reader.tables[0].cells.as_chunks().0.iter().copied().enumerate();
            (reader.time, rows.filter(|(_, row)| *row != [0, 0]).collect())
        }));
        assert_eq!(reader.bytes.len(), 0);
        frames
    }

    proptest! {
        #[test]
        fn every_frame_that_is_kept_reads_back(
            frames in vec(btree_map(0..200_usize, [1..=2, i32::MIN..=i32::MAX], 0..6), 1..40),
            limit in 50..2000_usize,
        ) {
            let mut film = Film::new(&[2], Time::from_millis(10), limit);
            for (time, rows) in (0..).zip(&frames) {
                shoot(&mut film, Time::from_millis(time), rows);
            }
            let played = play(&film);
            prop_assert_eq!(played[0].0, 0);
            prop_assert_eq!(played[played.len() - 1].0 as usize, frames.len() - 1);
            for (time, rows) in &played {
                prop_assert_eq!(rows, &frames[*time as usize]);
            }
            film.cut(Time::from_millis(7));
            prop_assert_eq!(play(&film), Vec::from_iter(played.into_iter().filter(|f| f.0 < 7)));
        }
    }

    #[test]
    fn a_long_film_stays_within_its_limit_and_evenly_spaced() {
        let mut film = Film::new(&[2], Time::from_millis(10), 4000);
        let mut now = Time::ZERO;
        while now < Time::from_millis(3_600_000) {
            shoot(&mut film, now, &(0..5).map(|slot| (slot, [1, millis(now) as i32])).collect());
            assert!(film.bytes.len() <= 4000);
            now = film.next_due();
        }
        let played = play(&film);
        assert!(played.len() > 60, "{}", played.len());
        assert!(played.windows(2).all(|pair| pair[1].0 - pair[0].0 <= 2 * film.period));
    }
}
