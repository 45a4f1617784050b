//! An index of things by place, in the game's own 256-unit squares.
//!
//! Scripts see the order of the game's index, so ours copies it (MirrorImaged): rows from the
//! south, west to east, and within a square the latest arrival first. Each square is a linked
//! list through one array, so a move allocates nothing and a clone is two copies of memory.

use super::geometry::{Point, Rect};
use super::{CELL, Id};

const SIDE: f32 = 256.0;

/// What lies beyond the map is filed under the nearest square.
#[derive(Debug)]
pub(crate) struct Squares<T> {
    origin: Point,
    columns: usize,
    rows: usize,
    /// The latest arrival in each square.
    heads: Vec<Option<Id<T>>>,
    /// By the slot of the thing's id.
    links: Vec<Option<Link<T>>>,
}

#[derive(Debug)]
struct Link<T> {
    square: usize,
    newer: Option<Id<T>>,
    older: Option<Id<T>>,
}

impl<T> Squares<T> {
    pub(crate) fn new(bounds: Rect) -> Self {
        let origin =
            Point::new((bounds.min.x / SIDE).floor() * SIDE, (bounds.min.y / SIDE).floor() * SIDE);
        let count = |length: f32| ((length / SIDE).ceil() as usize).max(1);
        let (columns, rows) = (count(bounds.max.x - origin.x), count(bounds.max.y - origin.y));
        Squares { origin, columns, rows, heads: vec![None; columns * rows], links: Vec::new() }
    }

    #[inline]
    fn locate(&self, point: Point) -> (usize, usize) {
        let along = |offset: f32, count: usize| usize::from((offset / SIDE) as u16).min(count - 1);
        (along(point.x - self.origin.x, self.columns), along(point.y - self.origin.y, self.rows))
    }

    /// The square in which `point` is filed.
    #[inline]
    pub(crate) fn square(&self, point: Point) -> Rect {
        let (column, row) = self.locate(point);
        let min = self.origin + Point::new(f32::from(column as u16), f32::from(row as u16)) * SIDE;
        Rect { min, max: min + Point::new(SIDE, SIDE) }
    }

    fn link_mut(&mut self, id: Option<Id<T>>) -> Option<&mut Link<T>> {
        self.links.get_mut(id?.index())?.as_mut()
    }

    /// Files `id` at `point`. Returns whether that is a new square for it.
    #[inline(always)]
    pub(crate) fn place(&mut self, id: Id<T>, point: Point) -> bool {
        let (column, row) = self.locate(point);
        let square = row * self.columns + column;
        if self.link_mut(Some(id)).is_some_and(|link| link.square == square) {
            return false;
        }
        self.link(id, square);
        true
    }

    #[inline(never)]
    fn link(&mut self, id: Id<T>, square: usize) {
        self.remove(id);
        let older = self.heads[square].replace(id);
        if let Some(link) = self.link_mut(older) {
            link.newer = Some(id);
        }
        if self.links.len() <= id.index() {
            self.links.resize(id.index() + 1, None);
        }
        self.links[id.index()] = Some(Link { square, newer: None, older });
    }

    pub(crate) fn remove(&mut self, id: Id<T>) {
        let Some(gone) = self.links.get_mut(id.index()).and_then(Option::take) else { return };
        match self.link_mut(gone.newer) {
            Some(newer) => newer.older = gone.older,
            None => self.heads[gone.square] = gone.older,
        }
        if let Some(older) = self.link_mut(gone.older) {
            older.newer = gone.newer;
        }
    }

    /// All that is filed in the squares that `area` touches, in the game's order.
    #[inline]
    pub(crate) fn near(&self, area: Rect) -> impl Iterator<Item = Id<T>> + use<'_, T> {
        let ((left, bottom), (right, top)) = (self.locate(area.min), self.locate(area.max));
        let (mut column, mut row, mut next) = (left, bottom, None::<Id<T>>);
        // Written out, because nested adapters take several times as long.
        std::iter::from_fn(move || {
            while next.is_none() {
                if row > top || left > right {
                    return None;
                }
                next = self.heads[row * self.columns + column];
                (column, row) = if column == right { (left, row + 1) } else { (column + 1, row) };
            }
            let id = next?;
            next = self.links[id.index()]?.older;
            Some(id)
        })
    }
}

impl<T> Default for Squares<T> {
    fn default() -> Self {
        Squares::new(Rect::default())
    }
}

// Written out because a derive would demand the same traits of `T`.
impl<T> Clone for Squares<T> {
    fn clone(&self) -> Self {
        Squares { heads: self.heads.clone(), links: self.links.clone(), ..*self }
    }
}

impl<T> Clone for Link<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Link<T> {}

/// Whether enumerating `rect` finds something at a point. The game looks at the 32-unit cell that
/// holds it, and misses the rect's lowest row and column of cells (MirrorImaged).
pub(crate) fn rect_finds(rect: Rect) -> impl Fn(Point) -> bool + Copy {
    let [left, bottom, right, top] =
        [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(|it| (it / CELL).floor() * CELL);
    move |at| (left + CELL..right).contains(&at.x) & (bottom + CELL..top).contains(&at.y)
}
