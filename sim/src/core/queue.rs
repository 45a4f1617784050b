//! Things due at a time, in the order of (time, arrival).
//!
//! An entry can be cancelled, so a queue holds nothing stale, and an empty one proves that nothing
//! more will happen.
//!
//! Most entries are due within seconds, and wait in a [`Wheel`]. Only the rest pay for a tree. Where
//! an entry waits shows nowhere: not in the order, nor in a save.

use std::collections::BTreeMap;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::Time;
use super::wheel::Wheel;

/// How many entries are read ahead together, and from what length on.
const BATCH: usize = 16;
const LONG: usize = 1500;

/// A queue by due time; items due together leave in the order that they were pushed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Queue<T> {
    items: Entries<T>,
    pushed: u64,
}

/// The receipt for an entry of a [`Queue`], with which it can be cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticket {
    /// When the entry is due.
    pub due: Time,
    sequence: u64,
}

/// Saved as one map.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "BTreeMap<Ticket, T>")]
struct Entries<T> {
    wheel: Wheel<T>,
    tree: BTreeMap<Ticket, T>,
    /// The first ticket in the tree.
    tree_top: Option<Ticket>,
    /// How many more leave before the next batch.
    read_ahead: usize,
}

impl<T> Queue<T> {
    /// Adds `item`, behind all that are due at or before `due`.
    pub fn push(&mut self, due: Time, item: T) -> Ticket {
        let ticket = Ticket { due, sequence: self.pushed };
        self.pushed = self.pushed.wrapping_add(1);
        self.insert(ticket, item)
    }

    /// Adds `item` for an entry that has left. Among those due at `due`, it keeps the place that its
    /// first arrival gave it.
    pub fn repeat(&mut self, left: Ticket, due: Time, item: T) -> Ticket {
        self.insert(Ticket { due, ..left }, item)
    }

    #[inline]
    fn insert(&mut self, ticket: Ticket, item: T) -> Ticket {
        let items = &mut self.items;
        if let Err(item) = items.wheel.insert(ticket, item) {
            items.tree.insert(ticket, item);
            items.tree_top = Some(items.tree_top.map_or(ticket, |top| top.min(ticket)));
        }
        ticket
    }

    /// Takes an entry out, if it still waits.
    pub fn cancel(&mut self, ticket: Ticket) -> Option<T> {
        self.items.wheel.cancel(ticket).or_else(|| self.items.take_from_tree(ticket))
    }

    /// When the first item is due.
    #[inline]
    pub fn next_due(&self) -> Option<Time> {
        self.items.first().map(|ticket| ticket.due)
    }

    /// Takes the first item, if it is due at or before `now`.
    #[inline]
    pub fn pop_due(&mut self, now: Time) -> Option<T> {
        let items = &mut self.items;
        let first = items.first().filter(|first| first.due <= now)?;
        items.read_ahead = items.read_ahead.saturating_sub(1);
        items.wheel.turn_to(first.due);
        if items.tree_top == Some(first) {
            let (_, item) = items.tree.pop_first()?;
            items.tree_top = items.tree.first_key_value().map(|(&ticket, _)| ticket);
            return Some(item);
        }
        items.wheel.pop()
    }

    /// The items that leave next, if it is time to read ahead: once in each batch of a long queue.
    ///
    /// When what the items name no longer fits the processor's cache, running them waits for one
    /// miss after another. If the caller first reads it all in one loop, the misses overlap.
    #[inline]
    pub fn next_batch(&mut self) -> Option<impl Iterator<Item = &T> + use<'_, T>> {
        let items = &mut self.items;
        let is_time = items.read_ahead == 0 && items.len() >= LONG;
        is_time.then(|| {
            items.read_ahead = BATCH;
            items.iter().take(BATCH).map(|(_, item)| item)
        })
    }

    /// What waits, in no order, for changing it in place.
    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.wheel.items_mut().chain(self.items.tree.values_mut())
    }

    /// What waits, in the order in which it will leave.
    pub fn iter(&self) -> impl Iterator<Item = (Ticket, &T)> {
        self.items.iter()
    }
}

impl<T> Entries<T> {
    #[inline]
    fn first(&self) -> Option<Ticket> {
        match (self.wheel.first(), self.tree_top) {
            (Some(front), Some(top)) => Some(front.min(top)),
            (front, top) => front.or(top),
        }
    }

    fn len(&self) -> usize {
        self.wheel.len() + self.tree.len()
    }

    fn take_from_tree(&mut self, ticket: Ticket) -> Option<T> {
        let item = self.tree.remove(&ticket);
        if self.tree_top == Some(ticket) {
            self.tree_top = self.tree.keys().next().copied();
        }
        item
    }

    fn iter(&self) -> impl Iterator<Item = (Ticket, &T)> {
        let tree = self.tree.iter().map(|(&ticket, item)| (ticket, item));
        let (mut wheel, mut tree) = (self.wheel.iter().peekable(), tree.peekable());
        std::iter::from_fn(move || {
            let top = tree.peek().map(|entry| entry.0);
            wheel.next_if(|entry| top.is_none_or(|top| entry.0 < top)).or_else(|| tree.next())
        })
    }
}

impl<T> From<BTreeMap<Ticket, T>> for Entries<T> {
    fn from(tree: BTreeMap<Ticket, T>) -> Self {
        let tree_top = tree.keys().next().copied();
        Entries { wheel: Wheel::default(), tree, tree_top, read_ahead: 0 }
    }
}

impl<T: Serialize> Serialize for Entries<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.len()))?;
        self.iter().try_for_each(|(ticket, item)| map.serialize_entry(&ticket, item))?;
        map.end()
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Queue { items: BTreeMap::new().into(), pushed: 0 }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_acts_and_saves_as_a_sorted_map(
            moves in prop::collection::vec((0..4u8, 0..50u64), 0..600),
            scale in prop::sample::select(vec![10, 1000, 100_000]),
        ) {
            let (mut queue, mut map) = (Queue::default(), BTreeMap::new());
            let (mut now, mut tickets) = (Time::ZERO, Vec::new());
            for (item, (kind, number)) in moves.into_iter().enumerate() {
                if kind < 2 {
                    let wait = Time::from_micros(scale * if kind == 0 { 30 } else { number });
                    let ticket = queue.push(now + wait, item);
                    map.insert(ticket, item);
                    tickets.push(ticket);
                } else if kind == 2 {
                    if let Some(ticket) = tickets.iter().rev().nth(number as usize % 8) {
                        prop_assert_eq!(queue.cancel(*ticket), map.remove(ticket));
                    }
                } else if let Some((ticket, item)) = map.pop_first() {
                    now = ticket.due;
                    prop_assert_eq!(queue.pop_due(now), Some(item));
                }
                prop_assert_eq!(queue.next_due(), map.keys().next().map(|ticket| ticket.due));
            }
            let (mut ours, mut plain) = (Vec::new(), Vec::new());
            ciborium::into_writer(&queue.items, &mut ours).unwrap();
            ciborium::into_writer(&map, &mut plain).unwrap();
            prop_assert_eq!(ours, plain);
        }
    }

    #[test]
    fn order_is_time_then_arrival_and_survives_a_save() {
        let mut queue = Queue::default();
        for (millis, item) in [(5, 'c'), (1, 'a'), (5, 'd'), (1, 'b'), (9, 'z')] {
            queue.push(Time::from_millis(millis), item);
        }
        let unwanted = queue.push(Time::from_millis(2), 'x');
        let mut bytes = Vec::new();
        ciborium::into_writer(&queue, &mut bytes).unwrap();
        for mut queue in [ciborium::from_reader(&bytes[..]).unwrap(), queue] {
            queue.push(Time::from_millis(5), 'e');
            assert_eq!(queue.cancel(unwanted), Some('x'));
            let due: String = std::iter::from_fn(|| queue.pop_due(Time::from_millis(5))).collect();
            assert_eq!(due, "abcde");
            assert_eq!(queue.next_due(), Some(Time::from_millis(9)));
        }
    }
}
