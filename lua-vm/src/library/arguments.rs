//! Reads the arguments of a builtin, with Lua's errors. An index counts from 0.

use crate::heap::{Str, Text};
use crate::run::{Machine, Ran, Unwind};
use crate::{Real, Value};

/// Where they are on the stack.
#[derive(Clone, Copy)]
pub(crate) struct Arguments {
    pub(crate) first: usize,
    pub(crate) count: usize,
}

impl Arguments {
    /// Nil if it is missing.
    #[inline]
    pub(super) fn get(self, lua: &Machine, index: usize) -> Value {
        if index < self.count { lua.stack.values[self.first + index] } else { Value::NIL }
    }

    #[cold]
    pub(super) fn expected(self, lua: &mut Machine, index: usize, what: &str) -> Unwind {
        let got =
            if index < self.count { lua.type_of(self.get(lua, index)) } else { "no value".into() };
        lua.bad_argument(index, &format!("{what} expected, got {got}"))
    }

    #[inline]
    pub(super) fn any(self, lua: &mut Machine, index: usize) -> Ran<Value> {
        lua.require(index < self.count, index, "value expected")?;
        Ok(self.get(lua, index))
    }

    #[inline]
    pub(super) fn table(self, lua: &mut Machine, index: usize) -> Ran<u32> {
        self.get(lua, index).as_table().ok_or_else(|| self.expected(lua, index, "table"))
    }

    pub(super) fn function(self, lua: &mut Machine, index: usize) -> Ran<Value> {
        let function = Some(self.get(lua, index)).filter(|it| it.is_function());
        function.ok_or_else(|| self.expected(lua, index, "function"))
    }

    /// A number, or the one that a numeral stands for.
    #[inline]
    pub(super) fn number(self, lua: &mut Machine, index: usize) -> Ran<Value> {
        let value = self.get(lua, index);
        if let Some(string) = value.as_string() {
            lua.charge_bytes(lua.heap.strings.bytes(string).len())?;
        }
        lua.heap.number(value).ok_or_else(|| self.expected(lua, index, "number"))
    }

    #[inline]
    pub(super) fn real(self, lua: &mut Machine, index: usize) -> Ran<Real> {
        self.number(lua, index).map(|it| crate::number::real(it).unwrap_or_default())
    }

    #[inline]
    pub(super) fn integer(self, lua: &mut Machine, index: usize) -> Ran<i32> {
        self.get(lua, index).as_integer().map_or_else(|| self.converted_integer(lua, index), Ok)
    }

    fn converted_integer(self, lua: &mut Machine, index: usize) -> Ran<i32> {
        let integer = crate::number::integer(self.number(lua, index)?);
        integer.ok_or_else(|| lua.bad_argument(index, "number has no integer representation"))
    }

    #[inline]
    pub(super) fn integer_or(self, lua: &mut Machine, index: usize, default: i32) -> Ran<i32> {
        if self.get(lua, index).is_nil() { Ok(default) } else { self.integer(lua, index) }
    }

    /// A string, or a number, which becomes a string where it is.
    #[inline]
    pub(super) fn string(self, lua: &mut Machine, index: usize) -> Ran<Str> {
        self.get(lua, index).as_string().map_or_else(|| self.converted_string(lua, index), Ok)
    }

    fn converted_string(self, lua: &mut Machine, index: usize) -> Ran<Str> {
        let value = self.get(lua, index);
        let string = lua.heap.text(value).ok_or_else(|| self.expected(lua, index, "string"))?;
        lua.stack.values[self.first + index] = Value::string(string);
        Ok(string)
    }

    /// The bytes of [`Self::string`].
    #[inline(always)]
    pub(super) fn text(self, lua: &mut Machine, index: usize) -> Ran<Text> {
        self.string(lua, index).map(|string| lua.heap.strings.bytes(string).clone())
    }

    pub(super) fn text_or(self, lua: &mut Machine, index: usize, default: &[u8]) -> Ran<Text> {
        if self.get(lua, index).is_nil() { Ok(default.into()) } else { self.text(lua, index) }
    }
}

impl Machine<'_> {
    /// Raises `bad argument` unless something holds.
    #[inline]
    pub(super) fn require(&mut self, holds: bool, index: usize, problem: &str) -> Ran {
        if holds { Ok(()) } else { Err(self.bad_argument(index, problem)) }
    }
}
