//! The objects. Each kind has a slab of its own, and a value holds an index into it.
//!
//! `bytes` estimates their size from their contents alone, never from what an allocator did, so a
//! game that was restored collects at the same moments as the one that was saved.

mod collector;
mod slab;
mod strings;
mod table;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub(crate) use self::slab::Slab;
pub(crate) use self::strings::{Str, Strings, Text, Word};
pub(crate) use self::table::{Hasher, Table};
use crate::thread::Thread;
use crate::value::tag;
use crate::{Handle, Real, Value, number, numeral};

/// What a userdata or an upvalue counts for. The game's userdata is a header and a pointer.
const USERDATA_BYTES: usize = 48;
const UPVALUE_BYTES: usize = 16;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Heap {
    pub(crate) strings: Strings,
    pub(crate) tables: Slab<Table>,
    pub(crate) closures: Slab<Closure>,
    pub(crate) upvalues: Slab<Upvalue>,
    pub(crate) threads: Slab<Thread>,
    pub(crate) userdata: Slab<Option<Handle>>,
    #[serde(skip)]
    pub(crate) userdata_ids: FxHashMap<Handle, u32>,
    pub(crate) bytes: usize,
    /// The size at which the next collection is due.
    pub(crate) threshold: usize,
    /// Stands for the addresses of objects, which differ between the players' machines.
    pub(crate) salt: u32,
}

/// A function with upvalues. It repeats what a call needs to know of its code.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Closure {
    /// For a function of the library there is no unit, and `function` is the builtin.
    pub(crate) unit: u32,
    pub(crate) function: u32,
    pub(crate) entry: u32,
    pub(crate) parameters: u8,
    pub(crate) registers: u8,
    pub(crate) has_varargs: bool,
    pub(crate) upvalues: Box<[u32]>,
}

impl Closure {
    fn bytes(&self) -> usize {
        40 + 4 * self.upvalues.len()
    }
}

/// A variable that a closure has captured.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Upvalue {
    Closed(Value),
    /// It is still on a stack.
    Open {
        thread: u32,
        slot: u32,
    },
}

impl Default for Upvalue {
    fn default() -> Self {
        Self::Closed(Value::NIL)
    }
}

/// Why a value cannot be a key.
pub(crate) type BadKey = &'static str;

impl Heap {
    #[inline(always)]
    pub(crate) fn is_due(&self) -> bool {
        self.bytes >= self.threshold
    }

    #[inline(always)]
    pub(crate) fn hasher(&self) -> Hasher<'_> {
        Hasher { strings: &self.strings, salt: self.salt }
    }

    #[inline]
    pub(crate) fn string(&mut self, bytes: &[u8]) -> Value {
        Value::string(self.strings.intern(bytes, &mut self.bytes))
    }

    pub(crate) fn new_table(&mut self, array: usize, nodes: usize) -> u32 {
        let table = Table::new(array, nodes);
        self.bytes += table.bytes();
        self.tables.add(table)
    }

    pub(crate) fn new_closure(&mut self, closure: Closure) -> u32 {
        self.bytes += closure.bytes();
        self.closures.add(closure)
    }

    pub(crate) fn new_upvalue(&mut self, upvalue: Upvalue) -> u32 {
        self.bytes += UPVALUE_BYTES;
        self.upvalues.add(upvalue)
    }

    pub(crate) fn userdata(&mut self, handle: Handle) -> Value {
        let id = self.userdata_ids.entry(handle).or_insert_with(|| {
            self.bytes += USERDATA_BYTES;
            self.userdata.add(Some(handle))
        });
        Value::new(tag::USERDATA, *id)
    }

    #[inline]
    pub(crate) fn handle(&self, value: Value) -> Option<Handle> {
        *self.userdata.get(value.of(tag::USERDATA)?)?
    }

    /// `rawget` of a string.
    #[inline(always)]
    pub(crate) fn field(&self, table: u32, key: Str) -> Value {
        self.tables[table].field(key, self.strings.hash(key))
    }

    /// `rawget`.
    #[inline(always)]
    pub(crate) fn get(&self, table: u32, key: Value) -> Value {
        self.tables[table].get(key, self.hasher())
    }

    /// `rawset`.
    pub(crate) fn set(&mut self, table: u32, key: Value, value: Value) -> Result<(), BadKey> {
        if key.is_nil() {
            return Err("table index is nil");
        } else if key.as_real().is_some_and(|it| it.get().is_nan()) {
            return Err("table index is NaN");
        }
        self.change(table, |table, hasher| table.set(key, value, hasher));
        Ok(())
    }

    /// Changes a table in a way that may change its size.
    #[inline]
    pub(crate) fn change(&mut self, table: u32, change: impl FnOnce(&mut Table, Hasher)) {
        let table = &mut self.tables[table];
        let before = table.bytes();
        change(table, Hasher { strings: &self.strings, salt: self.salt });
        self.bytes = (self.bytes + table.bytes()).saturating_sub(before);
    }

    /// `rawset` of a name.
    pub(crate) fn define(&mut self, table: u32, name: &[u8], value: Value) {
        let key = self.string(name);
        self.change(table, |table, hasher| table.set(key, value, hasher));
    }

    /// A field of a table's metatable, or nil.
    #[inline(always)]
    pub(crate) fn event(&self, table: u32, event: Word) -> Value {
        self.tables[table].metatable.map_or(Value::NIL, |it| self.field(it, event.into()))
    }

    /// A number, or the one that a numeral stands for.
    #[inline]
    pub(crate) fn number(&self, value: Value) -> Option<Value> {
        if value.is_number() {
            return Some(value);
        }
        numeral::parse(self.strings.bytes(value.as_string()?))
    }

    #[inline]
    pub(crate) fn real(&self, value: Value) -> Option<Real> {
        number::real(self.number(value)?)
    }

    #[inline]
    pub(crate) fn integer(&self, value: Value) -> Option<i32> {
        number::integer(self.number(value)?)
    }

    /// A string, or a number as one.
    #[inline]
    pub(crate) fn text(&mut self, value: Value) -> Option<Str> {
        if value.is_number() {
            let mut text = Vec::with_capacity(16);
            numeral::write(&mut text, value);
            return self.string(&text).as_string();
        }
        value.as_string()
    }

    /// Appends a string or a number.
    #[inline]
    pub(crate) fn write(&self, out: &mut Vec<u8>, value: Value) {
        match value.as_string() {
            Some(string) => out.extend_from_slice(self.strings.bytes(string)),
            None => numeral::write(out, value),
        }
    }
}
