//! Order ids and their names.
//!
//! No game table lists them: they are numbers inside the game's executable. `orders.txt` holds the
//! 373 that have a name in 3.0.1 (as MirrorImaged's `orders-table` probe read them back). Each line
//! is an id, then the names of that id and the ones after it.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

const TABLE: &str = include_str!("orders.txt");

/// The number of an order. An order to train, build or research is the rawcode of its product.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OrderId(pub u32);

impl OrderId {
    /// What a unit without an order reports.
    pub const NONE: Self = Self(0);
    /// What a new unit does at its rally point. It has no name.
    pub const RALLIED: Self = Self(851_970);
    /// What the engine issues on a pause or a stun. It has no name.
    pub const STUNNED: Self = Self(851_973);
    /// Cancels construction, training or research. It has no name.
    pub const CANCEL: Self = Self(851_976);
    /// A right click.
    pub const SMART: Self = Self::named("smart");
    /// Ends the current order.
    pub const STOP: Self = Self::named("stop");
    /// Attacks a target, or moves while attacking what it meets.
    pub const ATTACK: Self = Self::named("attack");
    /// Goes to a point, or follows a unit.
    pub const MOVE: Self = Self::named("move");
    /// Goes to and fro.
    pub const PATROL: Self = Self::named("patrol");
    /// Stands without chasing.
    pub const HOLD_POSITION: Self = Self::named("holdposition");

    /// The order with exactly this name, for constants: `const HEAL: OrderId =
    /// OrderId::named("heal")`. A name that is not in the table stops the build.
    pub const fn named(name: &str) -> Self {
        let mut words = Words { rest: TABLE.as_bytes(), id: 0 };
        while let Some((id, word)) = words.next_name() {
            if word.eq_ignore_ascii_case(name.as_bytes()) {
                return id;
            }
        }
        panic!("no order has this name");
    }

    /// The order that a script or a table calls `name`, in any letter case.
    pub fn from_name(name: impl AsRef<[u8]>) -> Option<Self> {
        static BY_NAME: LazyLock<Vec<(OrderId, &str)>> = LazyLock::new(|| {
            let mut orders = BY_ID.clone();
            orders.sort_by_key(|(_, name)| name.to_ascii_lowercase());
            orders
        });
        let wanted = name.as_ref().iter().map(u8::to_ascii_lowercase);
        let found = BY_NAME.binary_search_by(|(_, known)| {
            known.bytes().map(|byte| byte.to_ascii_lowercase()).cmp(wanted.clone())
        });
        found.ok().map(|index| BY_NAME[index].0)
    }

    /// The order's name, if it has one.
    pub fn name(self) -> Option<&'static str> {
        BY_ID.binary_search_by_key(&self, |&(id, _)| id).ok().map(|index| BY_ID[index].1)
    }

    /// The name of every order that has one.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BY_ID.iter().map(|&(_, name)| name)
    }

    /// The inventory slot, from 0, if this is an order to move an item there.
    pub fn moves_to_slot(self) -> Option<usize> {
        self.slot_from(MOVE_TO_FIRST_SLOT)
    }

    /// The inventory slot, from 0, if this is an order to use the item there.
    pub fn uses_slot(self) -> Option<usize> {
        self.slot_from(USE_FIRST_SLOT)
    }

    /// The order to move an item to a slot, counted from 0.
    pub fn move_to_slot(slot: usize) -> Option<OrderId> {
        (slot < 6).then(|| OrderId(MOVE_TO_FIRST_SLOT + slot as u32))
    }

    /// The order to use the item in a slot, counted from 0.
    pub fn use_slot(slot: usize) -> Option<OrderId> {
        (slot < 6).then(|| OrderId(USE_FIRST_SLOT + slot as u32))
    }

    fn slot_from(self, first: u32) -> Option<usize> {
        self.0.checked_sub(first).filter(|&slot| slot < 6).map(|slot| slot as usize)
    }
}

const MOVE_TO_FIRST_SLOT: u32 = 852_002;
const USE_FIRST_SLOT: u32 = 852_008;

/// The name, else the rawcode, else the number.
impl fmt::Display for OrderId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self.0.to_be_bytes();
        let rawcode =
            str::from_utf8(&bytes).ok().filter(|_| bytes.iter().all(u8::is_ascii_graphic));
        match self.name().or(rawcode) {
            Some(name) => f.pad(name),
            None => self.0.fmt(f),
        }
    }
}

impl fmt::Debug for OrderId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "OrderId({self})")
    }
}

static BY_ID: LazyLock<Vec<(OrderId, &str)>> = LazyLock::new(|| {
    let mut words = Words { rest: TABLE.as_bytes(), id: 0 };
    let names = std::iter::from_fn(|| words.next_name());
    names.filter_map(|(id, name)| Some((id, str::from_utf8(name).ok()?))).collect()
});

/// Reads the table, at compile time too.
struct Words {
    rest: &'static [u8],
    id: u32,
}

impl Words {
    const fn next_name(&mut self) -> Option<(OrderId, &'static [u8])> {
        while !self.rest.is_empty() {
            let mut length = 0;
            while length < self.rest.len() && !self.rest[length].is_ascii_whitespace() {
                length += 1;
            }
            let (mut word, rest) = self.rest.split_at(length);
            self.rest = rest.trim_ascii_start();
            if !word[0].is_ascii_digit() {
                self.id += 1;
                return Some((OrderId(self.id - 1), word));
            }
            self.id = 0;
            while let [digit, others @ ..] = word {
                self.id = self.id * 10 + (*digit - b'0') as u32;
                word = others;
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_leads_back_to_its_id() {
        assert_eq!(BY_ID.len(), 373);
        for &(id, name) in BY_ID.iter() {
            assert_eq!(OrderId::from_name(name.to_uppercase()), Some(id));
            assert_eq!(id.name(), Some(name));
        }
    }

    #[test]
    fn known_numbers() {
        assert_eq!([OrderId::SMART.0, OrderId::MOVE.0], [851_971, 851_986]);
        assert_eq!(OrderId::from_name("channel"), Some(OrderId(852_600)));
        assert_eq!(OrderId::from_name("saunter"), None);
        assert_eq!(OrderId::STUNNED.to_string(), "851973");
        assert_eq!(OrderId(u32::from_be_bytes(*b"hfoo")).to_string(), "hfoo");
    }
}
