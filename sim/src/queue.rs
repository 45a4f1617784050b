//! Things due at a time, in the order of (time, arrival).
//!
//! An entry can be cancelled, so a queue holds nothing stale, and an empty one proves that nothing
//! more will happen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Time;

/// A queue by due time; items due together leave in the order that they were pushed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Queue<T> {
    items: BTreeMap<Ticket, T>,
    pushed: u64,
}

/// The receipt for an entry of a [`Queue`], with which it can be cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticket {
    /// When the entry is due.
    pub due: Time,
    sequence: u64,
}

impl<T> Queue<T> {
    /// Adds `item`, behind all that are due at or before `due`.
    pub fn push(&mut self, due: Time, item: T) -> Ticket {
        let ticket = Ticket { due, sequence: self.pushed };
        self.pushed = self.pushed.wrapping_add(1);
        self.items.insert(ticket, item);
        ticket
    }

    /// Takes an entry out, if it still waits.
    pub fn cancel(&mut self, ticket: Ticket) -> Option<T> {
        self.items.remove(&ticket)
    }

    /// When the first item is due.
    pub fn next_due(&self) -> Option<Time> {
        self.items.first_key_value().map(|(ticket, _)| ticket.due)
    }

    /// Takes the first item, if it is due at or before `now`.
    pub fn pop_due(&mut self, now: Time) -> Option<T> {
        Some(self.items.first_entry().filter(|first| first.key().due <= now)?.remove())
    }

    /// What waits, for changing it in place.
    pub fn items_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.values_mut()
    }

    /// What waits, in the order in which it will leave.
    pub fn iter(&self) -> impl Iterator<Item = (Ticket, &T)> {
        self.items.iter().map(|(&ticket, item)| (ticket, item))
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Queue { items: BTreeMap::new(), pushed: 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
