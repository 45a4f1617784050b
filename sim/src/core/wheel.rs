//! The entries of a [`Queue`](super::Queue) that are due within the next seconds.
//!
//! Time is cut into slots, and each slot that is in use has a sorted line. Lines are short, or their
//! entries are due together and so arrive in order. An entry that would be dear to place is refused.

use std::collections::VecDeque;

use super::{Ticket, Time};

/// A slot lasts 2 to the power of this in microseconds, which is about 16 ms.
const SLOT_BITS: u32 = 14;
const SLOTS: u64 = 256;
/// An entry is put ahead of no more than this many.
const MOST_OVERTAKEN: usize = 32;
/// An empty line keeps room for no more than this many.
const MOST_ROOM_KEPT: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Wheel<T> {
    /// The slot of the last entry that left the queue. The wheel holds [`SLOTS`] from there on.
    start: u64,
    /// By a slot's number modulo [`SLOTS`]: whether it is in use, and which line it then has.
    used: [u64; SLOTS as usize / 64],
    places: [u8; SLOTS as usize],
    lines: Vec<Line<T>>,
    /// The lines that no slot has.
    spare: Vec<u8>,
    first: Option<Ticket>,
    len: usize,
}

/// A cancelled entry leaves a hole, but never at the front, and never more holes than entries.
#[derive(Clone, Debug)]
struct Line<T> {
    entries: VecDeque<(Ticket, Option<T>)>,
    holes: usize,
}

#[inline]
fn slot_of(time: Time) -> u64 {
    time.as_micros() >> SLOT_BITS
}

/// The word and the bit of a slot in [`Wheel::used`].
#[inline]
fn bit_of(slot: u64) -> (usize, u64) {
    ((slot % SLOTS / 64) as usize, 1 << (slot % 64))
}

impl<T> Wheel<T> {
    #[inline]
    pub(super) fn first(&self) -> Option<Ticket> {
        self.first
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Says that no entry is due before `time`.
    #[inline]
    pub(super) fn turn_to(&mut self, time: Time) {
        self.start = self.start.max(slot_of(time));
    }

    /// Gives the item back if it is not taken.
    #[inline]
    pub(super) fn insert(&mut self, ticket: Ticket, item: T) -> Result<(), T> {
        let slot = slot_of(ticket.due);
        if slot.wrapping_sub(self.start) >= SLOTS {
            return Err(item);
        }
        let line = self.line_of(slot).unwrap_or_else(|| self.open(slot));
        let entries = &mut self.lines[line].entries;
        if entries.back().is_none_or(|last| last.0 < ticket) {
            entries.push_back((ticket, Some(item)));
        } else {
            let mut later = entries.iter().rev().take(MOST_OVERTAKEN + 1);
            let overtaken = later.position(|entry| entry.0 < ticket).unwrap_or(entries.len());
            if overtaken > MOST_OVERTAKEN {
                return Err(item);
            }
            entries.insert(entries.len() - overtaken, (ticket, Some(item)));
        }
        (self.first, self.len) =
            (Some(self.first.map_or(ticket, |it| it.min(ticket))), self.len + 1);
        Ok(())
    }

    /// Takes the first entry.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<T> {
        let slot = slot_of(self.first?.due);
        let line = self.line_of(slot)?;
        let (_, item) = self.lines[line].entries.pop_front()?;
        self.close_gap(slot, line);
        item
    }

    pub(super) fn cancel(&mut self, ticket: Ticket) -> Option<T> {
        let slot = slot_of(ticket.due);
        let line = self.line_of(slot)?;
        let Line { entries, holes } = &mut self.lines[line];
        let place = entries.partition_point(|entry| entry.0 < ticket);
        let item = entries.get_mut(place).filter(|entry| entry.0 == ticket)?.1.take()?;
        *holes += 1;
        self.close_gap(slot, line);
        Some(item)
    }

    /// In order.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Ticket, &T)> {
        let first = self.first.map(|ticket| slot_of(ticket.due));
        let slots = std::iter::successors(first, |&slot| self.next_used(slot + 1));
        let entries =
            slots.filter_map(|slot| self.line_of(slot)).flat_map(|it| &self.lines[it].entries);
        entries.filter_map(|(ticket, item)| Some((*ticket, item.as_ref()?)))
    }

    /// In no order.
    pub(super) fn items_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.lines
            .iter_mut()
            .flat_map(|line| &mut line.entries)
            .filter_map(|entry| entry.1.as_mut())
    }

    #[inline]
    fn line_of(&self, slot: u64) -> Option<usize> {
        let (word, bit) = bit_of(slot);
        (self.used[word] & bit != 0).then(|| self.places[(slot % SLOTS) as usize].into())
    }

    fn open(&mut self, slot: u64) -> usize {
        let line = self.spare.pop().unwrap_or_else(|| {
            self.lines.push(Line { entries: VecDeque::new(), holes: 0 });
            (self.lines.len() - 1) as u8
        });
        let (word, bit) = bit_of(slot);
        self.used[word] |= bit;
        self.places[(slot % SLOTS) as usize] = line;
        line.into()
    }

    /// Puts things in order after an entry has left a slot's line.
    #[inline]
    fn close_gap(&mut self, slot: u64, line: usize) {
        self.len -= 1;
        let Line { entries, holes } = &mut self.lines[line];
        while *holes > 0 && entries.pop_front_if(|entry| entry.1.is_none()).is_some() {
            *holes -= 1;
        }
        if *holes > entries.len() / 2 {
            entries.retain(|entry| entry.1.is_some());
            *holes = 0;
        }
        let mut front = entries.front().map(|entry| entry.0);
        if front.is_none() {
            entries.shrink_to(MOST_ROOM_KEPT);
            let (word, bit) = bit_of(slot);
            self.used[word] &= !bit;
            self.spare.push(line as u8);
        }
        if self.first.is_some_and(|first| slot_of(first.due) == slot) {
            if front.is_none() {
                let next = self.next_used(slot).and_then(|slot| self.line_of(slot));
                front = next.map(|line| self.lines[line].entries[0].0);
            }
            self.first = front;
        }
    }

    /// The first slot in use from `slot` on.
    #[inline]
    fn next_used(&self, mut slot: u64) -> Option<u64> {
        let end = self.start + SLOTS;
        while slot < end {
            match self.used[bit_of(slot).0] >> (slot % 64) {
                0 => slot = (slot | 63) + 1,
                bits => {
                    return Some(slot + u64::from(bits.trailing_zeros())).filter(|&it| it < end);
                }
            }
        }
        None
    }
}

impl<T> Default for Wheel<T> {
    fn default() -> Self {
        let (lines, spare) = Default::default();
        Wheel { start: 0, used: [0; _], places: [0; _], lines, spare, first: None, len: 0 }
    }
}
