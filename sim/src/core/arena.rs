//! A store of objects named by generational ids.
//!
//! An id of a removed object never names a later one, so code may hold ids across an event and
//! simply look them up again. The free list is saved too: a loaded arena hands out the same ids
//! as the one that was saved.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

/// Names one object in an [`Arena<T>`].
#[derive(Serialize, Deserialize)]
#[serde(bound = "", from = "(u32, u32)", into = "(u32, u32)")]
pub struct Id<T> {
    index: u32,
    generation: u32,
    of: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    /// The slot, for side tables. A later object may reuse it.
    pub fn index(self) -> usize {
        self.index as usize
    }
}

impl<T> From<(u32, u32)> for Id<T> {
    fn from((index, generation): (u32, u32)) -> Self {
        Id { index, generation, of: PhantomData }
    }
}

impl<T> From<Id<T>> for (u32, u32) {
    fn from(id: Id<T>) -> Self {
        (id.index, id.generation)
    }
}

// Written out because a derive would demand the same traits of `T`.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && self.generation == other.generation
    }
}

impl<T> Eq for Id<T> {}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.index, self.generation).cmp(&(other.index, other.generation))
    }
}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(u64::from(self.generation) << 32 | u64::from(self.index));
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}v{}", self.index, self.generation)
    }
}

/// Objects in reusable slots.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Unchecked<T>")]
pub struct Arena<T> {
    slots: Vec<Slot<T>>,
    /// The empty slots; the last is reused first.
    free: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(C)]
struct Slot<T> {
    generation: u32,
    value: Option<T>,
}

/// An arena as a save states it.
#[derive(Deserialize)]
struct Unchecked<T> {
    slots: Vec<Slot<T>>,
    free: Vec<u32>,
}

impl<T> TryFrom<Unchecked<T>> for Arena<T> {
    type Error = &'static str;

    fn try_from(Unchecked { slots, free }: Unchecked<T>) -> Result<Self, Self::Error> {
        let mut listed = free.clone();
        listed.sort_unstable();
        let empty = (0..).zip(&slots).filter(|(_, slot)| slot.value.is_none()).map(|(i, _)| i);
        if !empty.eq(listed) {
            return Err("an arena's free list does not match its empty slots");
        }
        Ok(Arena { slots, free })
    }
}

impl<T> Arena<T> {
    /// An empty arena.
    pub const fn new() -> Self {
        Arena { slots: Vec::new(), free: Vec::new() }
    }

    /// Stores `value` under a new id.
    pub fn insert(&mut self, value: T) -> Id<T> {
        let index = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, value: None });
            (self.slots.len() - 1) as u32
        });
        let slot = &mut self.slots[index as usize];
        slot.value = Some(value);
        (index, slot.generation).into()
    }

    /// The object, unless it was removed.
    #[inline]
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.slots.get(id.index()).filter(|slot| slot.generation == id.generation)?.value.as_ref()
    }

    /// The object, unless it was removed.
    #[inline]
    pub fn get_mut(&mut self, id: Id<T>) -> Option<&mut T> {
        let slot = self.slots.get_mut(id.index())?;
        if slot.generation == id.generation { slot.value.as_mut() } else { None }
    }

    /// Whether the object still exists.
    pub fn contains(&self, id: Id<T>) -> bool {
        self.get(id).is_some()
    }

    /// Takes the object out. Its id is dead from then on.
    pub fn remove(&mut self, id: Id<T>) -> Option<T> {
        let slot = self.slots.get_mut(id.index()).filter(|s| s.generation == id.generation)?;
        let value = slot.value.take()?;
        slot.generation = slot.generation.wrapping_add(1);
        self.free.push(id.index);
        Some(value)
    }

    /// Every object, in slot order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Id<T>, &T)> {
        self.slots.iter().enumerate().filter_map(|(index, slot)| {
            Some(((index as u32, slot.generation).into(), slot.value.as_ref()?))
        })
    }

    /// Every object, in slot order.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Id<T>, &mut T)> {
        self.slots.iter_mut().enumerate().filter_map(|(index, slot)| {
            Some(((index as u32, slot.generation).into(), slot.value.as_mut()?))
        })
    }

    /// How many objects there are.
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Arena::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reload(arena: &Arena<char>) -> Option<Arena<char>> {
        let mut bytes = Vec::new();
        ciborium::into_writer(arena, &mut bytes).unwrap();
        ciborium::from_reader(&bytes[..]).ok()
    }

    #[test]
    fn a_loaded_arena_hands_out_the_same_ids_and_old_ids_stay_dead() {
        let mut arena = Arena::new();
        let [a, b, c] = ['a', 'b', 'c'].map(|value| arena.insert(value));
        assert_eq!(
            (arena.remove(c), arena.remove(a), arena.remove(a)),
            (Some('c'), Some('a'), None)
        );
        let mut loaded = reload(&arena).unwrap();
        for value in ['d', 'e', 'f'] {
            assert_eq!(loaded.insert(value), arena.insert(value));
        }
        assert_eq!([a, b, c].map(|id| loaded.get(id)), [None, Some(&'b'), None]);
    }

    #[test]
    fn a_damaged_free_list_is_refused() {
        let mut arena = Arena::new();
        arena.insert('a');
        arena.free.push(7);
        assert!(reload(&arena).is_none());
    }
}
