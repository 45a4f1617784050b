//! Regions: sets of 32-unit cells, and which of their edges a move crosses.
//!
//! A region is kept as horizontal bands, each with the columns at which it switches on and off,
//! so a rectangle costs two bands whatever its size. A region knows places, not who is in it: a
//! crossing is found by testing a move's two ends, and costs nothing while no region is watched.

mod index;

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use self::index::{Index, Place, Span};
use crate::core::CellRect;
use crate::core::geometry::{Point, Rect};
use crate::core::{Arena, Cell, Id};

/// Names a region.
pub type RegionId = Id<Region>;

/// A set of cells.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Region {
    bands: Bands,
    /// It has no cell outside this, which only grows.
    #[serde(skip)]
    span: Option<Span>,
    /// Its place in the order of events, if it is watched.
    #[serde(skip)]
    rank: Option<u64>,
}

/// From each band's row up to the next one's: the sorted columns at which membership flips.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "BTreeMap<i32, Vec<i32>>", into = "BTreeMap<i32, Vec<i32>>")]
struct Bands(Vec<(i32, Vec<i32>)>);

impl Bands {
    /// How many start at or below a row. The last of those holds it.
    #[inline]
    fn up_to(&self, row: i32) -> usize {
        self.0.partition_point(|band| band.0 <= row)
    }

    /// Each band, with the row above it.
    fn with_ends(&self) -> impl Iterator<Item = (Range<i32>, &[i32])> {
        self.0.array_windows().map(|[(bottom, flips), (end, _)]| (*bottom..*end, &flips[..]))
    }

    /// Makes a band start at a row, and gives its place.
    fn split(&mut self, row: i32) -> usize {
        let next = self.up_to(row);
        match self.0[..next].last() {
            Some(band) if band.0 == row => return next - 1,
            below => self.0.insert(next, (row, below.map(|it| it.1.clone()).unwrap_or_default())),
        }
        next
    }
}

impl From<BTreeMap<i32, Vec<i32>>> for Bands {
    fn from(by_row: BTreeMap<i32, Vec<i32>>) -> Self {
        Self(by_row.into_iter().collect())
    }
}

impl From<Bands> for BTreeMap<i32, Vec<i32>> {
    fn from(bands: Bands) -> Self {
        bands.0.into_iter().collect()
    }
}

impl Region {
    /// Whether the cell that holds `point` is in the region.
    pub fn contains(&self, point: Point) -> bool {
        let (column, row) = cell(point);
        let band = self.bands.0[..self.bands.up_to(row)].last();
        band.is_some_and(|(_, flips)| flips.partition_point(|&flip| flip <= column) % 2 == 1)
    }

    /// Rectangles that together make up the region.
    pub fn blocks(&self) -> impl Iterator<Item = Rect> {
        self.bands.with_ends().flat_map(|(Range { start: bottom, end: top }, flips)| {
            let corner = |x, y| Cell::new(x, y).corner();
            let spans = flips.as_chunks().0.iter();
            spans.map(move |&[left, right]| Rect::new(corner(left, bottom), corner(right, top)))
        })
    }

    /// Cuts `calm` down to cells that are in the region just if the given one is, and says whether it is.
    fn narrow(&self, calm: &mut Calm, (column, row): Place) -> bool {
        let cut = |range: &mut Range<i32>, start: Option<&i32>, end: Option<&i32>| {
            range.start = range.start.max(*start.unwrap_or(&i32::MIN));
            range.end = range.end.min(*end.unwrap_or(&i32::MAX));
        };
        let (below, above) = self.bands.0.split_at(self.bands.up_to(row));
        cut(&mut calm.rows, below.last().map(|it| &it.0), above.first().map(|it| &it.0));
        below.last().is_some_and(|(_, flips)| {
            let (west, east) = flips.split_at(flips.partition_point(|&flip| flip <= column));
            cut(&mut calm.columns, west.last(), east.first());
            west.len() % 2 == 1
        })
    }

    fn set_rect(&mut self, rect: Rect, inside: bool) {
        let ((left, bottom), (right, top)) = (cell(rect.min), cell(rect.max));
        if left > right || bottom > top {
            return;
        }
        if inside {
            self.span = Some(Span::grown(self.span, (left, bottom), (right, top)));
        }
        let painted = self.bands.split(bottom)..self.bands.split(top + 1);
        for (_, flips) in &mut self.bands.0[painted] {
            paint(flips, left..right + 1, inside);
        }
    }

    fn least_span(&self) -> Option<Span> {
        let mut span = None;
        for (rows, flips) in self.bands.with_ends() {
            if let [left, .., end] = *flips {
                let far = (end.saturating_sub(1), rows.end - 1);
                span = Some(Span::grown(span, (left, rows.start), far));
            }
        }
        span
    }
}

#[inline]
fn cell(point: Point) -> Place {
    let Cell { x, y } = Cell::at(point);
    (x, y)
}

fn paint(flips: &mut Vec<i32>, columns: Range<i32>, inside: bool) {
    let before = flips.partition_point(|&flip| flip < columns.start);
    let after = flips.partition_point(|&flip| flip <= columns.end).max(before);
    let edges = [(before, columns.start), (after, columns.end)];
    let needed = edges.into_iter().filter(|(passed, _)| (passed % 2 == 1) != inside);
    flips.splice(before..after, needed.map(|(_, column)| column));
}

/// A block of cells that no edge of a watched region runs through.
#[derive(Clone, Debug, Default)]
pub(crate) struct Calm {
    columns: Range<i32>,
    rows: Range<i32>,
    /// The regions' count of edits at which that was so.
    edits: u32,
    /// If only wide regions hold it, a bit for each of those.
    holders: Option<u32>,
}

impl Calm {
    #[inline]
    fn contains(&self, (column, row): Place) -> bool {
        self.columns.contains(&column) & self.rows.contains(&row)
    }
}

/// All regions. Scripts seldom change one after start-up, so forks of a world share them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Regions {
    all: Arena<Region>,
    /// In the order that they were first watched, which is the order of their events.
    watched: Vec<RegionId>,
    #[serde(skip)]
    index: Index,
    /// How many ranks have been given out.
    #[serde(skip)]
    ranks: u64,
    /// How often a watched region has come, gone or changed.
    #[serde(skip)]
    edits: u32,
}

impl Regions {
    /// Works out what a save leaves out.
    pub(crate) fn attach(&mut self) {
        for (_, region) in self.all.iter_mut() {
            (region.span, region.rank) = (region.least_span(), None);
        }
        self.index = Index::default();
        std::mem::take(&mut self.watched).into_iter().for_each(|id| self.watch(id));
    }

    pub(crate) fn create(&mut self) -> RegionId {
        self.all.insert(Region::default())
    }

    pub(crate) fn remove(&mut self, id: RegionId) {
        if let Some(Region { rank: Some(rank), span, .. }) = self.all.remove(id) {
            self.edits = self.edits.wrapping_add(1);
            self.index.refile((rank, id), span, None);
            self.watched.retain(|&watched| watched != id);
        }
    }

    pub(crate) fn get(&self, id: RegionId) -> Option<&Region> {
        self.all.get(id)
    }

    /// Whether a move is sure to cross no edge. `calm` is the mover's own, and is kept around it.
    #[inline]
    pub(crate) fn is_calm(&self, calm: &mut Calm, from: Point, to: Point) -> bool {
        let (from, to) = (cell(from), cell(to));
        let holds_start = (calm.edits == self.edits) & calm.contains(from);
        self.watched.is_empty() || holds_start & calm.contains(to) || {
            let before = std::mem::replace(calm, self.calm_around(to)).holders;
            calm.contains(from) || holds_start && before.is_some() && before == calm.holders
        }
    }

    /// Whether a mover is known to cross no edge while it stays on these cells.
    #[inline]
    pub(crate) fn is_calm_on(&self, calm: &Calm, cells: CellRect) -> bool {
        let (first, end) = (cells.min, cells.end());
        self.watched.is_empty()
            || calm.edits == self.edits
                && calm.contains((first.x, first.y))
                && calm.contains((end.x - 1, end.y - 1))
    }

    /// Changes whenever a watched region comes, goes or changes.
    #[inline]
    pub(crate) fn edits(&self) -> u32 {
        self.edits
    }

    fn calm_around(&self, place: Place) -> Calm {
        let square = |at: i32| {
            at - at.rem_euclid(index::SIDE)..at - at.rem_euclid(index::SIDE) + index::SIDE
        };
        let (columns, rows) = (square(place.0), square(place.1));
        let mut calm = Calm { columns, rows, edits: self.edits, holders: Some(0) };
        let near = self.index.near(None, place).filter_map(|(_, id)| self.get(id));
        for (number, region) in (0..).zip(near) {
            if region.narrow(&mut calm, place) {
                let bit =
                    1_u32.checked_shl(number).filter(|_| region.span.is_some_and(Span::is_wide));
                calm.holders = calm.holders.zip(bit).map(|(all, bit)| all | bit);
            }
        }
        calm
    }

    /// Whether a move leaves its cell while any region is watched. Most moves do not.
    #[inline]
    pub(crate) fn may_cross(&self, from: Option<Point>, to: Point) -> bool {
        !self.watched.is_empty() && from.map(cell) != Some(cell(to))
    }

    /// The watched regions that a move enters (`true`) or leaves, in the order of their events.
    pub(crate) fn crossings(
        &self,
        from: Option<Point>,
        to: Point,
    ) -> impl Iterator<Item = (RegionId, bool)> + use<> {
        let crossed = |(rank, id)| {
            let region = self.get(id)?;
            let entered = region.contains(to);
            (entered != from.is_some_and(|from| region.contains(from)))
                .then_some((rank, id, entered))
        };
        let near = self.index.near(from.map(cell), cell(to));
        let mut crossings: Vec<_> = near.filter_map(crossed).collect();
        crossings.sort_unstable();
        crossings.dedup();
        crossings.into_iter().map(|(_, id, entered)| (id, entered))
    }

    pub(crate) fn paint(&mut self, id: RegionId, rect: Rect, inside: bool) {
        let Some(region) = self.all.get_mut(id) else { return };
        let before = region.span;
        region.set_rect(rect, inside);
        if let Some(rank) = region.rank {
            self.edits = self.edits.wrapping_add(1);
            self.index.refile((rank, id), before, region.span);
        }
    }

    pub(crate) fn watch(&mut self, id: RegionId) {
        if let Some(region) = self.all.get_mut(id).filter(|region| region.rank.is_none()) {
            (self.ranks, self.edits) = (self.ranks + 1, self.edits.wrapping_add(1));
            region.rank = Some(self.ranks);
            self.index.refile((self.ranks, id), None, region.span);
            self.watched.push(id);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::core::CELL;

    proptest! {
        #[test]
        fn a_region_agrees_with_a_plain_set_of_cells(
            strokes in prop::collection::vec((-4..4, -4..4, 0..5, 0..5, any::<bool>()), 0..12)
        ) {
            let at = |x: i32, y: i32| Point::new(x as f32 * CELL, y as f32 * CELL);
            let (mut region, mut cells) = (Region::default(), BTreeSet::new());
            for (x, y, width, height, inside) in strokes {
                region.set_rect(Rect::new(at(x, y), at(x + width, y + height)), inside);
                for cell in (x..=x + width).flat_map(|x| (y..=y + height).map(move |y| (x, y))) {
                    if inside { cells.insert(cell) } else { cells.remove(&cell) };
                }
            }
            for (x, y) in (-5..10).flat_map(|x| (-5..10).map(move |y| (x, y))) {
                prop_assert_eq!(region.contains(at(x, y)), cells.contains(&(x, y)));
                let middle = at(x, y) + Point::new(CELL / 2.0, CELL / 2.0);
                let blocks = region.blocks().filter(|block| block.contains(middle));
                prop_assert_eq!(blocks.count(), usize::from(cells.contains(&(x, y))));
            }
        }

        #[test]
        fn the_index_misses_no_region_before_or_after_a_load(
            strokes in prop::collection::vec((-99..99, -99..99, 0..200, 0..200, any::<bool>()), 1..4),
            places in prop::collection::vec((-120..320, -120..320), 50),
        ) {
            let at = |x: i32, y: i32| Point::new(x as f32 * CELL, y as f32 * CELL);
            let mut regions = Regions::default();
            let id = regions.all.insert(Region::default());
            regions.watch(id);
            for (x, y, width, height, inside) in strokes {
                regions.paint(id, Rect::new(at(x, y), at(x + width, y + height)), inside);
            }
            let mut loaded = regions.clone();
            loaded.attach();
            for regions in [regions, loaded] {
                let region = regions.all.get(id).unwrap();
                for &(x, y) in places.iter().filter(|&&(x, y)| region.contains(at(x, y))) {
                    prop_assert!(regions.index.near(None, (x, y)).count() > 0);
                    prop_assert!(regions.index.near(Some((x, y)), (9999, 0)).count() > 0);
                }
            }
        }
    }
}
