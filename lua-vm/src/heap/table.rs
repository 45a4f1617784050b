//! Tables, laid out as C Lua 5.3 does it, because scripts see the layout in `pairs` and `#`.
//!
//! A table has an array for the keys from 1 up, and a power of two of nodes for the rest. A key
//! belongs in its main position, which its hash gives. Keys that collide there are chained through
//! free nodes, taken from the end, and a key that sits in another's main position makes way for it.
//! Sizes change only when no node is free: the array then becomes the largest power of two that
//! would be more than half full.
//!
//! A removed entry keeps its key, so that `next` can go on from it. Such a key may have been
//! collected, and is only ever compared.

use serde::{Deserialize, Serialize};

use super::{Str, Strings};
use crate::value::tag;
use crate::{Value, number};

/// The end of a chain, which is past the end of any nodes.
const END: u32 = u32::MAX;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Node {
    pub(super) key: Value,
    pub(super) value: Value,
    next: u32,
}

const EMPTY: Node = Node { key: Value::NIL, value: Value::NIL, next: END };

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) array: Box<[Value]>,
    pub(super) nodes: Box<[Node]>,
    /// No node from here up is free.
    free: u32,
    pub(crate) metatable: Option<u32>,
    /// Whether its `__gc` is still to be called.
    pub(crate) has_finaliser: bool,
}

/// What the hash of a key depends on.
#[derive(Clone, Copy)]
pub(crate) struct Hasher<'a> {
    pub(crate) strings: &'a Strings,
    pub(crate) salt: u32,
}

/// A whole real is the same key as its integer.
#[inline(always)]
fn normal(key: Value) -> Value {
    key.as_real().and_then(number::whole).map_or(key, Value::integer)
}

/// The place in an array that is long enough.
#[inline(always)]
fn array_index(key: i32) -> usize {
    (key as isize).wrapping_sub(1) as usize
}

/// A border between a key that has a value, or 0, and one that has none.
#[inline(always)]
fn bisect(mut low: u32, mut high: u32, item: impl Fn(u32) -> Value) -> i32 {
    while high - low > 1 {
        let middle = (low + high) / 2;
        if item(middle).is_nil() {
            high = middle;
        } else {
            low = middle;
        }
    }
    low as i32
}

fn real_hash(real: f32) -> u32 {
    if !real.is_finite() {
        return 0;
    }
    let (fraction, exponent) = libm::frexpf(real);
    let hash = exponent.wrapping_add((fraction * 2_147_483_648.0) as i32);
    (if hash < 0 { !hash } else { hash }) as u32
}

impl Table {
    #[inline]
    pub(super) fn new(array: usize, nodes: usize) -> Self {
        let array = vec![Value::NIL; array].into();
        Self { array, nodes: vec![EMPTY; nodes].into(), free: nodes as u32, ..Self::default() }
    }

    #[inline]
    pub(super) fn bytes(&self) -> usize {
        48 + 8 * self.array.len() + 24 * self.nodes.len()
    }

    #[inline(always)]
    fn masked(&self, hash: u32) -> usize {
        hash as usize & self.nodes.len().wrapping_sub(1)
    }

    #[inline]
    fn main_position(&self, key: Value, hasher: Hasher) -> usize {
        let payload = key.payload();
        self.masked(match key.tag() {
            tag::INTEGER => payload,
            tag::STRING => hasher.strings.hash(Str(payload)),
            tag::PLAIN => key.is_true().into(),
            tag::REAL => {
                real_hash(f32::from_bits(payload)) % ((self.nodes.len() as u32).wrapping_sub(1) | 1)
            }
            tag => {
                let address = u64::from(payload) | u64::from(tag ^ hasher.salt << 4) << 32;
                let mixed = address.wrapping_mul(0x9e37_79b9_7f4a_7c15);
                ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
            }
        })
    }

    /// The node of `key` in the chain from `at`.
    #[inline(always)]
    fn search(&self, key: Value, mut at: usize) -> Option<usize> {
        loop {
            let node = self.nodes.get(at)?;
            if node.key == key {
                return Some(at);
            }
            at = node.next as usize;
        }
    }

    #[inline(always)]
    fn value(&self, key: Value, at: usize) -> Value {
        self.search(key, at).map_or(Value::NIL, |at| self.nodes[at].value)
    }

    #[inline(always)]
    pub(crate) fn field(&self, key: Str, hash: u32) -> Value {
        self.value(Value::string(key), self.masked(hash))
    }

    #[inline(always)]
    pub(crate) fn node_of(&self, key: Str, hash: u32) -> Option<usize> {
        self.search(Value::string(key), self.masked(hash))
    }

    #[inline(always)]
    pub(crate) fn field_mut(&mut self, key: Str, hash: u32) -> Option<&mut Value> {
        self.node_of(key, hash).map(|node| self.value_at(node))
    }

    #[inline(always)]
    pub(crate) fn has_key_at(&self, key: Str, node: usize) -> bool {
        self.nodes.get(node).is_some_and(|it| it.key == Value::string(key))
    }

    #[inline(always)]
    pub(crate) fn value_at(&mut self, node: usize) -> &mut Value {
        &mut self.nodes[node].value
    }

    #[inline(always)]
    pub(crate) fn item(&self, key: i32) -> Value {
        match self.array.get(array_index(key)) {
            Some(&value) => value,
            None => self.value(Value::integer(key), self.masked(key as u32)),
        }
    }

    #[inline(always)]
    pub(crate) fn item_mut(&mut self, key: i32) -> Option<&mut Value> {
        if array_index(key) < self.array.len() {
            return Some(&mut self.array[array_index(key)]);
        }
        let at = self.search(Value::integer(key), self.masked(key as u32))?;
        Some(&mut self.nodes[at].value)
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: Value, hasher: Hasher) -> Value {
        match key.as_integer() {
            Some(key) => self.item(key),
            None => self.get_other(key, hasher),
        }
    }

    fn get_other(&self, key: Value, hasher: Hasher) -> Value {
        if let Some(key) = key.as_string() {
            return self.field(key, hasher.strings.hash(key));
        }
        match normal(key).as_integer() {
            Some(key) => self.item(key),
            None => self.value(key, self.main_position(key, hasher)),
        }
    }

    /// `key` must be neither nil nor NaN. As in C Lua, a new key takes a node even for a nil value.
    pub(crate) fn set(&mut self, key: Value, value: Value, hasher: Hasher) {
        let key = normal(key);
        if let Some(slot) = key.as_integer().and_then(|it| self.array.get_mut(array_index(it))) {
            *slot = value;
            return;
        }
        let main = self.main_position(key, hasher);
        match self.search(key, main) {
            Some(at) => self.nodes[at].value = value,
            None => self.insert(key, value, main, hasher),
        }
    }

    fn insert(&mut self, key: Value, value: Value, main: usize, hasher: Hasher) {
        if let Some(node) = self.nodes.get_mut(main).filter(|it| it.value.is_nil()) {
            (node.key, node.value) = (key, value);
            return;
        }
        let Some(free) = self.nodes[..self.free as usize].iter().rposition(|it| it.key.is_nil())
        else {
            self.rehash(key, hasher);
            return self.set(key, value, hasher);
        };
        self.free = free as u32;
        let occupant = self.nodes[main];
        let mut previous = self.main_position(occupant.key, hasher);
        if previous == main {
            self.nodes[free] = Node { key, value, next: occupant.next };
            self.nodes[main].next = free as u32;
            return;
        }
        while self.nodes[previous].next as usize != main {
            previous = self.nodes[previous].next as usize;
        }
        self.nodes[previous].next = free as u32;
        self.nodes[free] = occupant;
        self.nodes[main] = Node { key, value, next: END };
    }

    /// Chooses sizes for the entries that there are and one more.
    #[inline(never)]
    fn rehash(&mut self, new_key: Value, hasher: Hasher) {
        // At each index, the integer keys up to that power of two and above the one before.
        let mut counts = [0; 32];
        let (mut start, mut bits, mut total) = (0, 0, 0);
        while start < self.array.len() {
            let end = self.array.len().min(1 << bits);
            counts[bits] = self.array[start..end].iter().filter(|it| !it.is_nil()).count();
            (start, total, bits) = (end, total + counts[bits], bits + 1);
        }
        let mut integers = total;
        let keys = self.nodes.iter().filter(|it| !it.value.is_nil()).map(|it| it.key);
        for key in keys.chain([new_key]) {
            total += 1;
            if let Some(key @ 1..) = key.as_integer() {
                counts[(key as u32).next_power_of_two().ilog2() as usize] += 1;
                integers += 1;
            }
        }
        let (mut below, mut array, mut in_array) = (0, 0, 0);
        for bits in (0..32).take_while(|bits| integers > (1 << bits) / 2) {
            below += counts[bits];
            if below > (1 << bits) / 2 {
                (array, in_array) = (1 << bits, below);
            }
        }
        self.resize(array, total - in_array, hasher);
    }

    fn resize(&mut self, array: usize, nodes: usize, hasher: Hasher) {
        let nodes = if nodes == 0 { 0 } else { nodes.next_power_of_two() };
        let old = std::mem::replace(&mut self.nodes, vec![EMPTY; nodes].into());
        self.free = nodes as u32;
        if array != self.array.len() {
            let mut items = std::mem::take(&mut self.array).into_vec();
            let cut = items.split_off(array.min(items.len()));
            items.reserve_exact(array - items.len());
            items.resize(array, Value::NIL);
            self.array = items.into();
            for (key, value) in (array as i32 + 1..).zip(cut).filter(|it| !it.1.is_nil()) {
                self.set(Value::integer(key), value, hasher);
            }
        }
        for node in old.iter().rev().filter(|it| !it.value.is_nil()) {
            self.set(node.key, node.value, hasher);
        }
    }

    /// Stores the items of a constructor, after `stored` others.
    pub(crate) fn set_list(&mut self, stored: usize, items: &[Value], hasher: Hasher) {
        if stored + items.len() > self.array.len() {
            self.resize(stored + items.len(), self.nodes.len(), hasher);
        }
        self.array[stored..][..items.len()].copy_from_slice(items);
    }

    /// `#`: an index that has a value, or 0, after which there is none.
    pub(crate) fn border(&self) -> i32 {
        if self.array.last().is_some_and(|it| it.is_nil()) {
            return bisect(0, self.array.len() as u32, |key| self.array[key as usize - 1]);
        }
        let (mut low, mut high) = (self.array.len() as i32, self.array.len() as i32 + 1);
        while !self.item(high).is_nil() {
            let Some(double) = high.checked_mul(2) else {
                return (1..).take_while(|&key| !self.item(key).is_nil()).count() as i32;
            };
            (low, high) = (high, double);
        }
        bisect(low as u32, high as u32, |key| self.item(key as i32))
    }

    /// The position after that of `key`, counting the array and then the nodes, if it is a key.
    #[inline]
    pub(crate) fn position_after(&self, key: Value, hasher: Hasher) -> Option<usize> {
        match key.as_integer().map(array_index) {
            _ if key.is_nil() => Some(0),
            Some(index) if index < self.array.len() => Some(index + 1),
            _ => Some(self.array.len() + self.search(key, self.main_position(key, hasher))? + 1),
        }
    }

    /// The first entry from a position on, and how many empty places come before it.
    #[inline]
    pub(crate) fn entry_from(&self, position: usize) -> (Option<(Value, Value)>, usize) {
        let items = self.array.get(position..).unwrap_or_default();
        if let Some(at) = items.iter().position(|it| !it.is_nil()) {
            return (Some((Value::integer((position + at + 1) as i32), items[at])), at);
        }
        let nodes = &self.nodes[position.saturating_sub(self.array.len())..];
        let at = nodes.iter().position(|it| !it.value.is_nil()).unwrap_or(nodes.len());
        (nodes.get(at).map(|it| (it.key, it.value)), items.len() + at)
    }

    /// In the order of `pairs`.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Value, Value)> {
        let items = (1..).map(Value::integer).zip(self.array.iter().copied());
        items.chain(self.nodes.iter().map(|it| (it.key, it.value))).filter(|it| !it.1.is_nil())
    }
}
