//! The text formats, and what they share: encodings and line ends.
//!
//! Text stays bytes, as it does in the game, so a legacy code page passes through unharmed.

pub(crate) mod profile;
pub(crate) mod slk;

use std::ops::Range;

/// The byte order mark, and what is left of it once a tool has read the file as Latin-1 and saved it
/// as UTF-8. The `war3map.wts` of several stock maps starts so.
const MARKS: [&str; 2] = ["\u{feff}", "\u{ef}\u{bb}\u{bf}"];

/// Drops byte order marks, turns UTF-16 into UTF-8, and ends lines with LF if all end with CR
/// alone. Any other text comes back as it is.
pub fn decode_text(bytes: Vec<u8>) -> Vec<u8> {
    let mut text = without_utf16(bytes);
    let mut rest = &text[..];
    while let Some(after) = MARKS.iter().find_map(|mark| rest.strip_prefix(mark.as_bytes())) {
        rest = after;
    }
    text.drain(..text.len() - rest.len());
    if !text.trim_ascii_end().contains(&b'\n') {
        let body = text.trim_ascii_end().len();
        let end = if text[body..].contains(&b'\n') { body } else { text.len() };
        text[..end].iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    text
}

fn without_utf16(bytes: Vec<u8>) -> Vec<u8> {
    let utf16 = |units: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = units.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into_bytes()
    };
    match bytes.as_slice() {
        [0xFF, 0xFE, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xFE, 0xFF, units @ ..] => utf16(units, u16::from_be_bytes),
        // With no mark, the zeros of the first letters tell.
        [1..=255, 0, 1..=255, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0, 1..=255, 0, 1..=255, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => bytes,
    }
}

/// Where each line of `text` is, without its end: LF, CRLF or a lone CR. Zeros that pad the
/// file are left out.
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let text = without_padding(text);
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let line = start..start + line_length(rest);
        start = text.len() - after_break(&text[line.end..]).len();
        Some(line)
    })
}

fn without_padding(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
}

/// The length of the first line, without its end.
fn line_length(text: &[u8]) -> usize {
    memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len())
}

/// What follows the line's end with which `text` starts.
#[inline]
fn after_break(text: &[u8]) -> &[u8] {
    match text {
        [b'\r', b'\n', rest @ ..] | [_, rest @ ..] => rest,
        [] => text,
    }
}

/// The number that the leading digits of `text` spell, if there are any and it fits.
pub(crate) fn leading_number(text: &[u8]) -> Option<u32> {
    let mut digits = text.iter().map_while(|&byte| char::from(byte).to_digit(10));
    let first = digits.next()?;
    digits.try_fold(first, |number, digit| number.checked_mul(10)?.checked_add(digit))
}

/// A stretch of a file's text. Tables keep these in place of copies.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// Where `part`, a slice of `text`, lies in it.
    fn within(text: &[u8], part: &[u8]) -> Self {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        Self { start: start as u32, end: (start + part.len()) as u32 }
    }

    fn of(self, text: &[u8]) -> &[u8] {
        &text[self.start as usize..self.end as usize]
    }
}
