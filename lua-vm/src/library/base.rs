//! The functions that are globals.

use std::sync::Arc;

use super::{Arguments, IPAIRS_STEP, Library, NEXT, size};
use crate::heap::{Str, Word};
use crate::run::{Machine, Ran, Unwind};
use crate::state::Origin;
use crate::value::tag;
use crate::{Kind, Value, compile, number, numeral};

/// The longest name of a chunk in a message.
const NAME_BYTES: usize = 59;

pub(super) const FUNCTIONS: Library = &[
    ("assert", assert),
    ("error", error),
    ("getmetatable", getmetatable),
    ("ipairs", |lua, it| {
        let table = it.any(lua, 0)?;
        lua.give_all(&[IPAIRS_STEP, table, Value::integer(0)])
    }),
    ("load", load),
    ("pairs", pairs),
    ("rawequal", |lua, it| {
        let is_equal = number::raw_equal(it.any(lua, 0)?, it.any(lua, 1)?);
        lua.give(Value::boolean(is_equal))
    }),
    ("rawget", |lua, it| {
        let (table, key) = (it.table(lua, 0)?, it.any(lua, 1)?);
        lua.give(lua.heap.get(table, key))
    }),
    ("rawlen", rawlen),
    ("rawset", |lua, it| {
        let (table, key, value) = (it.table(lua, 0)?, it.any(lua, 1)?, it.any(lua, 2)?);
        lua.heap.set(table, key, value).map_err(|problem| lua.plain_error(problem))?;
        lua.give(Value::table(table))
    }),
    ("select", select),
    ("setmetatable", setmetatable),
    ("tonumber", tonumber),
    ("type", |lua, it| {
        let word = it.any(lua, 0)?.type_word();
        lua.give(Value::string(word.into()))
    }),
];

/// Checks the arguments, and gives the count of the values that are the call to be made.
pub(super) fn pcall(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    it.any(lua, 0).map(|_| it.count)
}

/// Like [`pcall`], and leaves the handler below the call.
pub(super) fn xpcall(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    it.function(lua, 1)?;
    lua.stack.values.swap(it.first, it.first + 1);
    Ok(it.count - 1)
}

fn assert(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    match (it.any(lua, 0)?.is_true(), it.count) {
        (true, count) => Ok(count),
        (false, 1) => Err(lua.error("assertion failed!")),
        (false, _) => Err(Unwind::Error(it.get(lua, 1))),
    }
}

fn error(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let level = it.integer_or(lua, 1, 1)?;
    Err(Unwind::Error(lua.with_place(it.get(lua, 0), level)?))
}

fn getmetatable(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let value = it.any(lua, 0)?;
    // The game protects the metatables of handles.
    let none = if value.tag() == tag::USERDATA { Value::FALSE } else { Value::NIL };
    let metatable = lua.metatable(value).map_or(none, Value::table);
    lua.give(lua.metamethod(value, Word::Metatable).unwrap_or(metatable))
}

fn setmetatable(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let (table, metatable) = (it.table(lua, 0)?, it.get(lua, 1));
    let is_valid = it.count > 1 && (metatable.is_nil() || metatable.as_table().is_some());
    lua.require(is_valid, 1, "nil or table expected")?;
    if !lua.heap.event(table, Word::Metatable).is_nil() {
        return Err(lua.error("cannot change a protected metatable"));
    }
    lua.heap.tables[table].metatable = metatable.as_table();
    if !lua.heap.event(table, Word::Gc).is_nil()
        && !std::mem::replace(&mut lua.heap.tables[table].has_finaliser, true)
    {
        lua.finalisable.push(table);
    }
    lua.give(Value::table(table))
}

fn rawlen(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let value = it.get(lua, 0);
    lua.give(match (value.as_table(), value.as_string()) {
        (Some(table), _) => Value::integer(lua.heap.tables[table].border()),
        (_, Some(string)) => size(lua.heap.strings.bytes(string).len()),
        _ => return Err(lua.bad_argument(0, "table or string expected")),
    })
}

pub(super) fn next(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let id = it.table(lua, 0)?;
    let (table, key) = (&lua.heap.tables[id], it.get(lua, 1));
    let Some(position) = table.position_after(key, lua.heap.hasher()) else {
        return Err(lua.plain_error("invalid key to 'next'"));
    };
    let (entry, skipped) = table.entry_from(position);
    lua.charge(skipped / 16)?;
    match entry {
        Some((key, value)) => lua.give_all(&[key, value]),
        None => lua.give(Value::NIL),
    }
}

fn pairs(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let value = it.any(lua, 0)?;
    match lua.metamethod(value, Word::Pairs) {
        Some(handler) => lua.call_for(handler, &[value], 3).map(|()| 3),
        None => lua.give_all(&[NEXT, value, Value::NIL]),
    }
}

pub(super) fn ipairs_step(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let index = Value::integer(it.integer(lua, 1)?.wrapping_add(1));
    match lua.get(it.get(lua, 0), index)? {
        Value::NIL => lua.give(Value::NIL),
        value => lua.give_all(&[index, value]),
    }
}

fn select(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let first = it.get(lua, 0).as_string();
    if first.is_some_and(|text| lua.heap.strings.bytes(text).starts_with(b"#")) {
        return lua.give(size(it.count - 1));
    }
    let (index, count) = (it.integer(lua, 0)?, it.count as i32);
    let index = if index < 0 { count + index } else { index.min(count) };
    lua.require(index >= 1, 0, "index out of range")?;
    Ok((count - index) as usize)
}

fn tonumber(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let text = it.get(lua, 0).as_string();
    lua.charge_bytes(text.map_or(0, |text| lua.heap.strings.bytes(text).len()))?;
    if it.get(lua, 1).is_nil() {
        let value = it.any(lua, 0)?;
        return lua.give(lua.heap.number(value).unwrap_or_default());
    }
    let base = it.integer(lua, 1)?;
    let text = text.ok_or_else(|| it.expected(lua, 0, "string"))?;
    lua.require((2..=36).contains(&base), 1, "base out of range")?;
    let (digits, is_negative) = numeral::unsigned(lua.heap.strings.bytes(text));
    let signed = |it: i32| Value::integer(if is_negative { it.wrapping_neg() } else { it });
    lua.give(numeral::digits(digits, base as u32).map_or(Value::NIL, signed))
}

pub(super) fn tostring(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let value = it.any(lua, 0)?;
    lua.shown(value).and_then(|text| lua.give(Value::string(text)))
}

impl Machine<'_> {
    /// `tostring(value)`.
    pub(super) fn shown(&mut self, value: Value) -> Ran<Str> {
        if let Some(handler) = self.metamethod(value, Word::ToString) {
            let text = self.call(handler, &[value])?;
            return self
                .heap
                .text(text)
                .ok_or_else(|| self.error("'__tostring' must return a string"));
        }
        if let Some(text) = self.heap.text(value) {
            return Ok(text);
        }
        let text = match value.kind() {
            Kind::Nil => "nil".into(),
            Kind::Boolean(value) => value.to_string(),
            _ => {
                let address = match self.heap.handle(value) {
                    Some(handle) => handle.id.into(),
                    None => u64::from(value.tag()) << 36 | u64::from(value.payload()) << 4,
                };
                let address = address + (u64::from(self.heap.salt) << 40);
                format!("{}: {address:016X}", self.type_of(value))
            }
        };
        self.string(text.as_bytes()).map(|it| Str(it.payload()))
    }

    /// An error, and in front of it, if it is a string, the place of the call `level` out.
    pub(super) fn with_place(&mut self, error: Value, level: i32) -> Ran<Value> {
        let (Some(_), 1..) = (error.as_string(), level) else { return Ok(error) };
        let mut text = self.place(level as usize).into_bytes();
        self.heap.write(&mut text, error);
        self.string(&text)
    }
}

/// The name of a chunk as messages show it.
fn shown_name(name: &[u8]) -> String {
    let shown = match name {
        [b'=', rest @ ..] => rest[..rest.len().min(NAME_BYTES)].to_vec(),
        [b'@', rest @ ..] if rest.len() <= NAME_BYTES => rest.to_vec(),
        [b'@', rest @ ..] => [b"...", &rest[rest.len() - (NAME_BYTES - 3)..]].concat(),
        _ => {
            let room = NAME_BYTES - "[string \"...\"]".len();
            let length = name.iter().take(room).take_while(|&&it| it != b'\n' && it != 0).count();
            let end: &[u8] = if length == name.len() && length < room { b"\"]" } else { b"...\"]" };
            [b"[string \"", &name[..length], end].concat()
        }
    };
    String::from_utf8_lossy(&shown).into_owned()
}

/// All that a reader function gives, or its error.
fn read(lua: &mut Machine, reader: Value) -> Ran<Result<Vec<u8>, Value>> {
    let mut source = Vec::new();
    loop {
        let before = source.len();
        match lua.try_call(reader, &[])? {
            Ok(Value::NIL) => {}
            Ok(piece) if piece.is_text() => lua.heap.write(&mut source, piece),
            Ok(_) => {
                let message = lua.place(1) + "reader function must return a string";
                return lua.string(message.as_bytes()).map(Err);
            }
            Err(error) => return Ok(Err(error)),
        }
        if source.len() == before {
            return Ok(Ok(source));
        }
        lua.check_length(source.len())?;
    }
}

fn load(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let mode = it.text_or(lua, 2, b"bt")?;
    let (name, source) = if it.get(lua, 0).is_text() {
        let source = it.text(lua, 0)?;
        (it.text_or(lua, 1, &source)?, source.to_vec())
    } else {
        let (name, reader) = (it.text_or(lua, 1, b"=(load)")?, it.function(lua, 0)?);
        match read(lua, reader)? {
            Ok(source) => (name, source),
            Err(error) => return lua.give_all(&[Value::NIL, error]),
        }
    };
    lua.charge(64 + source.len())?;
    let (name, shown_mode) = (shown_name(&name), String::from_utf8_lossy(&mode));
    let problem = if source.starts_with(b"\x1b") {
        let mode = if mode.contains(&b'b') { "t" } else { &shown_mode };
        format!("attempt to load a binary chunk (mode is '{mode}')")
    } else if !mode.contains(&b't') {
        format!("attempt to load a text chunk (mode is '{shown_mode}')")
    } else {
        match compile(&name, &source) {
            Ok(chunk) => {
                let globals = if it.count > 3 { it.get(lua, 3) } else { Value::table(lua.globals) };
                let origin = Origin::Script(Arc::new((name, source.into())));
                let function = lua.load(&chunk, origin, globals);
                return lua.give(function);
            }
            Err(error) => format!("{name}:{}: {error}", error.line),
        }
    };
    lua.push(Value::NIL)?;
    lua.give_string(problem.as_bytes()).map(|_| 2)
}
