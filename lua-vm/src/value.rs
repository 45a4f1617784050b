//! A value is one machine word: a tag in its upper half, and a number or an index in its lower.

use serde::{Deserialize, Serialize};

use crate::Real;
use crate::heap::Str;

/// The upper half of a value.
pub(crate) mod tag {
    /// Nil, false and true, in that order, so that truth is one comparison.
    pub(crate) const PLAIN: u32 = 0;
    pub(crate) const INTEGER: u32 = 1;
    pub(crate) const REAL: u32 = 2;
    pub(crate) const STRING: u32 = 3;
    pub(crate) const TABLE: u32 = 4;
    pub(crate) const USERDATA: u32 = 5;
    pub(crate) const THREAD: u32 = 6;
    pub(crate) const CLOSURE: u32 = 7;
    /// A function of the library with values of its own, such as `gmatch` returns.
    pub(crate) const BOUND: u32 = 8;
    pub(crate) const BUILTIN: u32 = 9;
    pub(crate) const HOST: u32 = 10;
}

/// A Lua value. `==` is identity, and equal strings are identical.
///
/// An object lasts until the next collection, unless it is rooted or a script can reach it.
/// Collection happens only while a thread runs, and in [`collect`](crate::collect).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Value(u64);

/// What a [`Value`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `nil`.
    Nil,
    /// `true` or `false`.
    Boolean(bool),
    /// An integer.
    Integer(i32),
    /// A float.
    Real(Real),
    /// A string, which [`Vm::bytes`](crate::Vm::bytes) reads.
    String,
    /// A table.
    Table,
    /// A function of a script or of the library.
    Function,
    /// A function of the host, with its number.
    HostFunction(u32),
    /// A userdata, which [`Vm::handle`](crate::Vm::handle) reads.
    Userdata,
    /// A coroutine, or a thread that the host started.
    Thread,
}

impl Value {
    /// `nil`.
    pub const NIL: Self = Self(0);
    pub(crate) const FALSE: Self = Self::boolean(false);
    pub(crate) const TRUE: Self = Self::boolean(true);

    #[inline(always)]
    pub(crate) const fn new(tag: u32, payload: u32) -> Self {
        Self((tag as u64) << 32 | payload as u64)
    }

    /// `true` or `false`.
    #[inline(always)]
    pub const fn boolean(value: bool) -> Self {
        Self(1 + value as u64)
    }

    /// An integer.
    #[inline(always)]
    pub const fn integer(value: i32) -> Self {
        Self::new(tag::INTEGER, value as u32)
    }

    /// A float.
    #[inline(always)]
    pub const fn real(value: Real) -> Self {
        Self::new(tag::REAL, value.to_bits())
    }

    /// The function that [`Host::call`](crate::Host::call) runs for `number`.
    #[inline]
    pub const fn host_function(number: u32) -> Self {
        Self::new(tag::HOST, number)
    }

    #[inline(always)]
    pub(crate) const fn string(string: Str) -> Self {
        Self::new(tag::STRING, string.0)
    }

    #[inline(always)]
    pub(crate) const fn table(id: u32) -> Self {
        Self::new(tag::TABLE, id)
    }

    #[inline(always)]
    pub(crate) const fn tag(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    pub(crate) const fn payload(self) -> u32 {
        self.0 as u32
    }

    /// The payload, if this is the tag.
    #[inline(always)]
    pub(crate) fn of(self, tag: u32) -> Option<u32> {
        (self.tag() == tag).then_some(self.payload())
    }

    #[inline(always)]
    pub(crate) fn as_integer(self) -> Option<i32> {
        self.of(tag::INTEGER).map(u32::cast_signed)
    }

    #[inline(always)]
    pub(crate) fn as_real(self) -> Option<Real> {
        self.of(tag::REAL).map(Real::from_bits)
    }

    #[inline(always)]
    pub(crate) fn as_string(self) -> Option<Str> {
        self.of(tag::STRING).map(Str)
    }

    #[inline(always)]
    pub(crate) fn as_table(self) -> Option<u32> {
        self.of(tag::TABLE)
    }

    #[inline(always)]
    pub(crate) fn is_number(self) -> bool {
        matches!(self.tag(), tag::INTEGER | tag::REAL)
    }

    /// Whether `..` takes it.
    #[inline(always)]
    pub(crate) fn is_text(self) -> bool {
        matches!(self.tag(), tag::INTEGER | tag::REAL | tag::STRING)
    }

    /// Whether it is `nil`.
    #[inline(always)]
    pub const fn is_nil(self) -> bool {
        self.0 == 0
    }

    /// Whether it is neither `nil` nor `false`.
    #[inline(always)]
    pub const fn is_true(self) -> bool {
        self.0 > 1
    }

    /// Whether it is a function of any kind.
    #[inline]
    pub const fn is_function(self) -> bool {
        self.tag() >= tag::CLOSURE
    }

    /// What it is.
    #[inline]
    pub fn kind(self) -> Kind {
        match self.tag() {
            tag::PLAIN if self.is_nil() => Kind::Nil,
            tag::PLAIN => Kind::Boolean(self.is_true()),
            tag::INTEGER => Kind::Integer(self.payload() as i32),
            tag::REAL => Kind::Real(Real::from_bits(self.payload())),
            tag::STRING => Kind::String,
            tag::TABLE => Kind::Table,
            tag::USERDATA => Kind::Userdata,
            tag::THREAD => Kind::Thread,
            tag::HOST => Kind::HostFunction(self.payload()),
            _ => Kind::Function,
        }
    }

    /// What `type` says of it.
    pub fn type_name(self) -> &'static str {
        self.type_word().text()
    }

    #[inline]
    pub(crate) fn type_word(self) -> crate::heap::Word {
        use crate::heap::Word;
        match self.kind() {
            Kind::Nil => Word::Nil,
            Kind::Boolean(_) => Word::Boolean,
            Kind::Integer(_) | Kind::Real(_) => Word::Number,
            Kind::String => Word::String,
            Kind::Table => Word::Table,
            Kind::Function | Kind::HostFunction(_) => Word::Function,
            Kind::Userdata => Word::Userdata,
            Kind::Thread => Word::Thread,
        }
    }
}
