//! An index of small records by place, for searches whose order does not matter.
//!
//! Each record has some marks, such as a bit for its owner, and each sector knows the marks of its
//! records. So a search for marks that are not near reads no record at all. The order within a sector
//! differs after a save is loaded, and so must never decide anything.

use super::geometry::{Point, Rect};
use super::{Cell, CellRect};

/// What can be filed.
pub(crate) trait Filed: Copy {
    /// A small number that no other record has.
    fn slot(&self) -> usize;

    /// The bits that searches find it by.
    fn marks(&self) -> u64;
}

/// A sector is 2 to the power of `SHIFT` cells wide. What lies beyond the map is in the nearest.
#[derive(Clone, Debug)]
pub(crate) struct Sectors<T, const SHIFT: u32> {
    origin: Cell,
    columns: usize,
    rows: usize,
    records: Vec<Vec<T>>,
    marks: Vec<u64>,
    /// By slot: a record's sector, and its place there.
    places: Vec<Option<(u32, u32)>>,
}

impl<T: Filed, const SHIFT: u32> Sectors<T, SHIFT> {
    pub(crate) fn new(bounds: Rect) -> Self {
        let area = CellRect::touching(bounds);
        let [columns, rows] = [area.width, area.height].map(|it| usize::from(it >> SHIFT) + 1);
        let (records, marks) = (vec![Vec::new(); columns * rows], vec![0; columns * rows]);
        Sectors { origin: area.min, columns, rows, records, marks, places: Vec::new() }
    }

    #[inline]
    fn locate(&self, cell: Cell) -> (usize, usize) {
        let along = |offset: i32, count: usize| ((offset.max(0) >> SHIFT) as usize).min(count - 1);
        (along(cell.x - self.origin.x, self.columns), along(cell.y - self.origin.y, self.rows))
    }

    #[inline]
    fn sector(&self, cell: Cell) -> usize {
        let (column, row) = self.locate(cell);
        row * self.columns + column
    }

    #[inline]
    fn place(&self, slot: usize) -> Option<(usize, usize)> {
        (*self.places.get(slot)?).map(|(sector, place)| (sector as usize, place as usize))
    }

    #[inline]
    pub(crate) fn get(&self, slot: usize) -> Option<&T> {
        self.place(slot).map(|(sector, place)| &self.records[sector][place])
    }

    /// Files a record at `cell`, in place of any other with its slot.
    pub(crate) fn file(&mut self, record: T, cell: Cell) {
        let (slot, home) = (record.slot(), self.sector(cell));
        if let Some((_, place)) = self.place(slot).filter(|&(sector, _)| sector == home) {
            let old = std::mem::replace(&mut self.records[home][place], record);
            self.unmark(home, old.marks() & !record.marks());
        } else {
            self.remove(slot);
            self.places.resize(self.places.len().max(slot + 1), None);
            self.places[slot] = Some((home as u32, self.records[home].len() as u32));
            self.records[home].push(record);
        }
        self.marks[home] |= record.marks();
    }

    /// Moves the record in a slot, if there is one, from one cell to another.
    #[inline(always)]
    pub(crate) fn shift(&mut self, slot: usize, from: Cell, to: Cell) {
        let differs = |a: i32, b: i32, origin: i32| ((a - origin) ^ (b - origin)) >> SHIFT != 0;
        if (differs(from.x, to.x, self.origin.x) | differs(from.y, to.y, self.origin.y))
            && let Some(&record) = self.get(slot)
        {
            self.file(record, to);
        }
    }

    pub(crate) fn remove(&mut self, slot: usize) {
        let Some((home, place)) = self.place(slot) else { return };
        let gone = self.records[home].swap_remove(place);
        if let Some(moved) = self.records[home].get(place) {
            self.places[moved.slot()] = self.places[slot];
        }
        self.places[slot] = None;
        self.unmark(home, gone.marks());
    }

    /// Takes from a sector those of the marks that none of its records has.
    fn unmark(&mut self, sector: usize, mut marks: u64) {
        let mut records = self.records[sector].iter();
        while let Some(record) = records.next().filter(|_| marks != 0) {
            marks &= !record.marks();
        }
        self.marks[sector] &= !marks;
    }

    /// The records with any of `marks`, in the sectors within `range` of `center`.
    #[inline]
    pub(crate) fn near(&self, center: Point, range: f32, marks: u64) -> Near<'_, T> {
        let area = Rect::enclosing(center, range);
        let [(left, bottom), (right, top)] =
            [area.min, area.max].map(|it| self.locate(Cell::at(it)));
        let (first, width) = (bottom * self.columns + left, (right + 1).saturating_sub(left));
        Near {
            sectors: (&self.records, &self.marks),
            marks,
            found: [].iter(),
            row: first..first + if top < bottom { 0 } else { width },
            rows_left: top.saturating_sub(bottom),
            skip: self.columns - width,
            width,
        }
    }

    /// The sectors of the same search, each by its number and with all of its records.
    pub(crate) fn sectors_near(
        &self,
        center: Point,
        range: f32,
        marks: u64,
    ) -> impl Iterator<Item = (usize, &[T])> {
        let mut near = self.near(center, range, marks);
        std::iter::from_fn(move || near.next_sector())
            .map(|sector| (sector, &self.records[sector][..]))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &T> {
        self.records.iter().flatten()
    }
}

impl<T: Filed, const SHIFT: u32> Default for Sectors<T, SHIFT> {
    fn default() -> Self {
        Sectors::new(Rect::default())
    }
}

/// See [`Sectors::near`]. It is written out because nested adapters take several times as long.
pub(crate) struct Near<'a, T> {
    sectors: (&'a [Vec<T>], &'a [u64]),
    marks: u64,
    found: std::slice::Iter<'a, T>,
    row: std::ops::Range<usize>,
    rows_left: usize,
    skip: usize,
    width: usize,
}

impl<T> Near<'_, T> {
    #[inline]
    fn next_sector(&mut self) -> Option<usize> {
        let (_, marks) = self.sectors;
        loop {
            if let Some(sector) = self.row.find(|&sector| marks[sector] & self.marks != 0) {
                return Some(sector);
            }
            self.rows_left = self.rows_left.checked_sub(1)?;
            self.row = self.row.end + self.skip..self.row.end + self.skip + self.width;
        }
    }
}

impl<'a, T: Filed> Iterator for Near<'a, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        loop {
            if let Some(record) = self.found.find(|record| record.marks() & self.marks != 0) {
                return Some(record);
            }
            self.found = self.sectors.0[self.next_sector()?].iter();
        }
    }
}
