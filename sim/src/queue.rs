//! Things due at a time, in the order of (time, arrival).
//!
//! A binary heap, saved as a sorted list without the arrival numbers, so that two queues with the
//! same future have the same saved form whatever their history.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Time;

/// A queue by due time; items due together leave in the order that they were pushed.
#[derive(Clone, Debug)]
pub struct Queue<T> {
    heap: BinaryHeap<Entry<T>>,
    pushed: u64,
}

#[derive(Clone, Debug)]
struct Entry<T> {
    due: Time,
    sequence: u64,
    item: T,
}

impl<T> Queue<T> {
    /// An empty queue.
    pub fn new() -> Self {
        Queue { heap: BinaryHeap::new(), pushed: 0 }
    }

    /// Adds `item`, behind all that are due at or before `due`.
    pub fn push(&mut self, due: Time, item: T) {
        self.heap.push(Entry { due, sequence: self.pushed, item });
        self.pushed += 1;
    }

    /// When the first item is due.
    pub fn next_due(&self) -> Option<Time> {
        self.heap.peek().map(|entry| entry.due)
    }

    /// The first item and its time.
    pub fn peek(&self) -> Option<(Time, &T)> {
        self.heap.peek().map(|entry| (entry.due, &entry.item))
    }

    /// Takes the first item, if it is due at or before `now`.
    pub fn pop_due(&mut self, now: Time) -> Option<T> {
        if self.next_due()? > now {
            return None;
        }
        self.heap.pop().map(|entry| entry.item)
    }

    /// Drops the items that `keep` refuses. It sees them in no particular order.
    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        self.heap.retain(|entry| keep(&entry.item));
    }

    /// Whether any item passes `test`.
    pub fn any(&self, mut test: impl FnMut(Time, &T) -> bool) -> bool {
        self.heap.iter().any(|entry| test(entry.due, &entry.item))
    }

    /// How many items wait.
    pub fn len(&self) -> usize {
        self.heap.len()
    }

    /// Whether nothing waits.
    pub fn is_empty(&self) -> bool {
        self.heap.is_empty()
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Queue::new()
    }
}

impl<T> Ord for Entry<T> {
    /// Reversed, since the heap yields its greatest entry first.
    fn cmp(&self, other: &Self) -> Ordering {
        (other.due, other.sequence).cmp(&(self.due, self.sequence))
    }
}

impl<T> PartialOrd for Entry<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Entry<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T> Eq for Entry<T> {}

impl<T: Serialize> Serialize for Queue<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut entries: Vec<_> = self.heap.iter().collect();
        entries.sort_unstable_by(|a, b| b.cmp(a));
        serializer.collect_seq(entries.iter().map(|entry| (entry.due, &entry.item)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Queue<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut queue = Queue::new();
        for (due, item) in Vec::<(Time, T)>::deserialize(deserializer)? {
            queue.push(due, item);
        }
        Ok(queue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_is_time_then_arrival_and_survives_a_save() {
        let mut queue = Queue::new();
        for (millis, item) in [(5, 'c'), (1, 'a'), (5, 'd'), (1, 'b'), (9, 'z')] {
            queue.push(Time::from_millis(millis), item);
        }
        let mut bytes = Vec::new();
        ciborium::into_writer(&queue, &mut bytes).unwrap();
        for mut queue in [ciborium::from_reader(&bytes[..]).unwrap(), queue] {
            queue.push(Time::from_millis(5), 'e');
            let due: String = std::iter::from_fn(|| queue.pop_due(Time::from_millis(5))).collect();
            assert_eq!(due, "abcde");
            assert_eq!(queue.next_due(), Some(Time::from_millis(9)));
        }
    }
}
