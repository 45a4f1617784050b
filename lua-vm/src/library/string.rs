//! `string`. Patterns, `format` and `pack` have files of their own.

use std::ops::Range;

use super::{Arguments, Library, absolute, format, matching, pack, size};
use crate::Value;
use crate::limits::MAX_STRING_BYTES;
use crate::run::{Machine, Ran};

pub(super) const FUNCTIONS: Library = &[
    ("byte", byte),
    ("char", char),
    ("find", |lua, it| matching::find(lua, it, true)),
    ("format", format::format),
    ("gmatch", matching::gmatch),
    ("gsub", matching::gsub),
    ("len", |lua, it| it.text(lua, 0).and_then(|text| lua.give(size(text.len())))),
    ("lower", |lua, it| changed(lua, it, <[u8]>::make_ascii_lowercase)),
    ("match", |lua, it| matching::find(lua, it, false)),
    ("pack", pack::pack),
    ("packsize", pack::packsize),
    ("rep", rep),
    ("reverse", |lua, it| changed(lua, it, <[u8]>::reverse)),
    ("sub", sub),
    ("unpack", pack::unpack),
    ("upper", |lua, it| changed(lua, it, <[u8]>::make_ascii_uppercase)),
];

/// The bytes from `first` to `last`, as far as there are any.
#[inline]
fn range(first: i32, last: i32, length: usize) -> Range<usize> {
    let end = absolute(last, length).min(length);
    absolute(first, length).saturating_sub(1).min(end)..end
}

fn changed(lua: &mut Machine, it: Arguments, change: fn(&mut [u8])) -> Ran<usize> {
    let mut text = it.text(lua, 0)?.to_vec();
    change(&mut text);
    lua.give_string(&text)
}

fn sub(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let string = it.string(lua, 0)?;
    let (first, last) = (it.integer(lua, 1)?, it.integer_or(lua, 2, -1)?);
    let text = lua.heap.strings.bytes(string);
    match &text[range(first, last, text.len())] {
        &[byte] => lua.give_string(&[byte]),
        _ => {
            let text = text.clone();
            lua.give_string(&text[range(first, last, text.len())])
        }
    }
}

fn byte(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let (text, first) = (it.text(lua, 0)?, it.integer_or(lua, 1, 1)?);
    let bytes = &text[range(first, it.integer_or(lua, 2, first)?, text.len())];
    lua.make_room(bytes.len(), "stack overflow (string slice too long)")?;
    bytes.iter().try_for_each(|&byte| lua.push(Value::integer(byte.into())))?;
    Ok(bytes.len())
}

fn char(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let bytes = (0..it.count).map(|index| {
        u8::try_from(it.integer(lua, index)?)
            .map_err(|_| lua.bad_argument(index, "value out of range"))
    });
    bytes.collect::<Ran<Vec<u8>>>().and_then(|text| lua.give_string(&text))
}

fn rep(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let (text, count) = (it.text(lua, 0)?, it.integer(lua, 1)?.max(0) as usize);
    let separator = it.text_or(lua, 2, b"")?;
    let length =
        (text.len() + separator.len()).saturating_mul(count).saturating_sub(separator.len());
    if length > MAX_STRING_BYTES {
        return Err(lua.error("resulting string too large"));
    } else if length == 0 {
        return lua.give_string(b"");
    }
    lua.give_string(&[&*text, &separator].concat().repeat(count)[..length])
}
