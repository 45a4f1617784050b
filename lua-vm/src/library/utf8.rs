//! `utf8`. Unlike Rust, Lua takes surrogates for characters.

use super::{Arguments, CODES_STEP, Library, absolute, size};
use crate::Value;
use crate::run::{Machine, Ran};

const MAX_CODE: u32 = char::MAX as u32;

pub(super) const FUNCTIONS: Library = &[
    ("char", char),
    ("codepoint", codepoint),
    ("codes", |lua, it| {
        it.text(lua, 0)?;
        lua.give_all(&[CODES_STEP, it.get(lua, 0), size(0)])
    }),
    ("len", len),
    ("offset", offset),
];

fn length_of(code: u32) -> usize {
    1 + [0x80, 0x800, 0x1_0000].iter().filter(|&&least| code >= least).count()
}

/// Appends a code point.
pub(crate) fn encode(out: &mut Vec<u8>, code: u32) {
    let more = length_of(code) - 1;
    out.push([0, 0xc0, 0xe0, 0xf0][more] | (code >> (6 * more)) as u8);
    out.extend((0..more).rev().map(|it| 0x80 | (code >> (6 * it)) as u8 & 0x3f));
}

/// The code point at `at`, and where it ends.
fn decode(text: &[u8], at: usize) -> Option<(u32, usize)> {
    let first = *text.get(at)?;
    let length = match first.leading_ones() {
        0 => return Some((first.into(), at + 1)),
        length @ 2..=4 => length as usize,
        _ => return None,
    };
    let push = |code: u32, at| continues(text, at).then(|| code << 6 | u32::from(text[at] & 0x3f));
    let code = (at + 1..at + length).try_fold(u32::from(first & 0x7f >> length), push)?;
    (code <= MAX_CODE && length_of(code) == length).then_some((code, at + length))
}

fn continues(text: &[u8], at: usize) -> bool {
    text.get(at).is_some_and(|byte| byte & 0xc0 == 0x80)
}

fn char(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let mut text = Vec::new();
    for index in 0..it.count {
        let code = it.integer(lua, index)? as u32;
        lua.require(code <= MAX_CODE, index, "value out of range")?;
        encode(&mut text, code);
    }
    lua.give_string(&text)
}

fn codepoint(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let text = it.text(lua, 0)?;
    let first = absolute(it.integer_or(lua, 1, 1)?, text.len());
    let last = absolute(it.integer_or(lua, 2, first as i32)?, text.len());
    lua.require(first >= 1, 1, "out of range")?;
    lua.require(last <= text.len(), 2, "out of range")?;
    lua.make_room((last + 1).saturating_sub(first), "stack overflow (string slice too long)")?;
    let (mut at, mut count) = (first - 1, 0);
    while at < last {
        let (code, end) = decode(&text, at).ok_or_else(|| lua.error("invalid UTF-8 code"))?;
        (at, count) = (end, count + lua.give(size(code as usize))?);
    }
    Ok(count)
}

fn len(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let text = it.text(lua, 0)?;
    let first = absolute(it.integer_or(lua, 1, 1)?, text.len());
    let last = absolute(it.integer_or(lua, 2, -1)?, text.len());
    lua.require((1..=text.len() + 1).contains(&first), 1, "initial position out of string")?;
    lua.require(last <= text.len(), 2, "final position out of string")?;
    lua.charge(last.saturating_sub(first) / 4)?;
    let (mut at, mut count) = (first - 1, 0);
    while at < last {
        let Some((_, end)) = decode(&text, at) else {
            return lua.give_all(&[Value::NIL, size(at + 1)]);
        };
        (at, count) = (end, count + 1);
    }
    lua.give(size(count))
}

fn offset(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let (text, count) = (it.text(lua, 0)?, it.integer(lua, 1)?);
    let default = if count >= 0 { 1 } else { text.len() as i32 + 1 };
    let start = absolute(it.integer_or(lua, 2, default)?, text.len()).wrapping_sub(1);
    lua.require(start <= text.len(), 2, "position out of range")?;
    if count != 0 && continues(&text, start) {
        return Err(lua.error("initial position is a continuation byte"));
    }
    let begins = |&at: &usize| at == 0 || !continues(&text, at);
    let found = match count {
        1.. => (start..=text.len()).filter(begins).nth(count as usize - 1),
        _ => (0..=start).rev().filter(begins).nth(count.unsigned_abs() as usize),
    };
    lua.charge_bytes(found.map_or(text.len(), |at| at.abs_diff(start)))?;
    lua.give(found.map_or(Value::NIL, |at| size(at + 1)))
}

pub(super) fn codes_step(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let text = it.text(lua, 0)?;
    let after = lua.heap.integer(it.get(lua, 1)).unwrap_or(0).max(0) as usize;
    let Some(at) = (after..text.len()).find(|&at| after == 0 || !continues(&text, at)) else {
        return Ok(0);
    };
    match decode(&text, at) {
        Some((code, end)) if !continues(&text, end) => {
            lua.give_all(&[size(at + 1), size(code as usize)])
        }
        _ => Err(lua.error("invalid UTF-8 code")),
    }
}
