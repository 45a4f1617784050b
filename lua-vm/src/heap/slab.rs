//! Objects of one kind, by index.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A free place holds the default.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Slab<T> {
    items: Vec<T>,
    free: Vec<u32>,
}

impl<T: Default> Slab<T> {
    #[inline]
    pub(crate) fn add(&mut self, item: T) -> u32 {
        if let Some(id) = self.free.pop() {
            self[id] = item;
            return id;
        }
        self.items.push(item);
        self.items.len() as u32 - 1
    }

    pub(crate) fn remove(&mut self, id: u32) -> T {
        self.free.push(id);
        std::mem::take(&mut self[id])
    }

    #[inline]
    pub(crate) fn get(&self, id: u32) -> Option<&T> {
        self.items.get(id as usize)
    }

    /// With the free places.
    pub(crate) fn items(&self) -> &[T] {
        &self.items
    }

    pub(crate) fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    /// Frees what is not marked, and adds up the sizes of the rest. Low indexes are reused first.
    pub(super) fn sweep(&mut self, marks: &[bool], bytes: impl Fn(&T) -> usize) -> usize {
        self.items.truncate(marks.iter().rposition(|&it| it).map_or(0, |last| last + 1));
        self.free.clear();
        let mut total = 0;
        for (id, (item, &is_marked)) in self.items.iter_mut().zip(marks).enumerate().rev() {
            if is_marked {
                total += bytes(item);
            } else {
                *item = T::default();
                self.free.push(id as u32);
            }
        }
        total
    }
}

impl<T> Index<u32> for Slab<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: u32) -> &T {
        &self.items[id as usize]
    }
}

impl<T> IndexMut<u32> for Slab<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: u32) -> &mut T {
        &mut self.items[id as usize]
    }
}
