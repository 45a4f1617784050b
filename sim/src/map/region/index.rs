//! Which watched regions a move can concern. Maps have hundreds, and nearly all are far away.

use rustc_hash::FxHashMap;

use super::RegionId;

/// The side of a square, in cells.
pub(super) const SIDE: i32 = 16;
/// A region over more squares than this is tried at every move instead.
const MOST_SQUARES: i64 = 64;

/// A column and a row.
pub(super) type Place = (i32, i32);
/// A region, behind its place in the order of events.
pub(super) type Entry = (u64, RegionId);

/// A block of squares, by its lowest and highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span(Place, Place);

impl Span {
    /// The squares that hold the cells from `min` to `max`, and those of `span`.
    pub(super) fn grown(span: Option<Span>, min: Place, max: Place) -> Span {
        let (min, max) = (square(min), square(max));
        let Span(low, high) = span.unwrap_or(Span(min, max));
        Span((low.0.min(min.0), low.1.min(min.1)), (high.0.max(max.0), high.1.max(max.1)))
    }

    /// Whether a region of this span is tried at every move.
    pub(super) fn is_wide(self) -> bool {
        let Span((left, bottom), (right, top)) = self;
        i64::from(right - left + 1) * i64::from(top - bottom + 1) > MOST_SQUARES
    }

    /// The lists that a region of this span is on. `None` is that of the wide ones.
    fn keys(self) -> Vec<Option<Place>> {
        let Span((left, bottom), (right, top)) = self;
        if self.is_wide() {
            return vec![None];
        }
        (left..=right).flat_map(|x| (bottom..=top).map(move |y| Some((x, y)))).collect()
    }
}

fn square((column, row): Place) -> Place {
    (column.div_euclid(SIDE), row.div_euclid(SIDE))
}

#[derive(Clone, Debug, Default)]
pub(super) struct Index(FxHashMap<Option<Place>, Vec<Entry>>);

impl Index {
    /// Moves a region from the squares that it was filed under to others.
    pub(super) fn refile(&mut self, entry: Entry, old: Option<Span>, new: Option<Span>) {
        if old == new {
            return;
        }
        for key in old.into_iter().flat_map(Span::keys) {
            let list = self.0.entry(key).or_default();
            list.retain(|&other| other != entry);
            if list.is_empty() {
                self.0.remove(&key);
            }
        }
        for key in new.into_iter().flat_map(Span::keys) {
            self.0.entry(key).or_default().push(entry);
        }
    }

    /// The regions that may hold either cell, some of them twice. The wide ones come first.
    pub(super) fn near(&self, from: Option<Place>, to: Place) -> impl Iterator<Item = Entry> {
        let (from, to) = (from.map(square), Some(square(to)));
        let keys = [None, to].into_iter().chain((from.is_some() && from != to).then_some(from));
        keys.filter_map(|key| self.0.get(&key)).flatten().copied()
    }
}
