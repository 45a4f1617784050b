//! `string.format`.

use std::io::Write;

use super::Arguments;
use crate::run::{Machine, Ran};
use crate::{Kind, numeral};

const FLAGS: &[u8] = b"-+ #0";

/// What stands between a `%` and its letter.
struct Spec<'a> {
    flags: &'a [u8],
    width: usize,
    precision: Option<usize>,
}

/// Takes up to two digits.
fn take_number(text: &mut &[u8]) -> usize {
    let digits;
    (digits, *text) =
        text.split_at(text.iter().take(2).take_while(|it| it.is_ascii_digit()).count());
    numeral::digits(digits, 10).unwrap_or(0) as usize
}

impl<'a> Spec<'a> {
    fn take(text: &mut &'a [u8]) -> Result<Self, &'static str> {
        let flags;
        (flags, *text) = text.split_at(text.iter().take_while(|it| FLAGS.contains(it)).count());
        if flags.len() > FLAGS.len() {
            return Err("invalid format (repeated flags)");
        }
        let width = take_number(text);
        let precision = text.strip_prefix(b".").map(|rest| {
            *text = rest;
            take_number(text)
        });
        if text.first().is_some_and(u8::is_ascii_digit) {
            return Err("invalid format (width or precision too long)");
        }
        Ok(Self { flags, width, precision })
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn is_empty(&self) -> bool {
        self.flags.is_empty() && self.width == 0 && self.precision.is_none()
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        let signs = [(is_negative, "-"), (self.has(b'+'), "+"), (self.has(b' '), " ")];
        signs.into_iter().find(|it| it.0).map_or("", |it| it.1)
    }

    /// Appends a prefix and a body, filled to the width.
    fn pad(&self, out: &mut Vec<u8>, prefix: &str, body: &[u8], allows_zeros: bool) {
        let fill = self.width.saturating_sub(prefix.len() + body.len());
        let (before, zeros, after) = match (self.has(b'-'), allows_zeros && self.has(b'0')) {
            (true, _) => (0, 0, fill),
            (false, true) => (0, fill, 0),
            (false, false) => (fill, 0, 0),
        };
        out.resize(out.len() + before, b' ');
        out.extend_from_slice(prefix.as_bytes());
        out.resize(out.len() + zeros, b'0');
        out.extend_from_slice(body);
        out.resize(out.len() + after, b' ');
    }

    fn integer(&self, out: &mut Vec<u8>, letter: u8, value: i32) {
        let (least, is_marked) = (self.precision.unwrap_or(1), self.has(b'#') && value != 0);
        let (prefix, mut digits) = match letter {
            b'o' => ("", format!("{value:0least$o}")),
            b'u' => ("", format!("{:0least$}", value as u32)),
            b'x' => (if is_marked { "0x" } else { "" }, format!("{value:0least$x}")),
            b'X' => (if is_marked { "0X" } else { "" }, format!("{value:0least$X}")),
            _ => (self.sign(value < 0), format!("{:0least$}", value.unsigned_abs())),
        };
        if least == 0 && value == 0 {
            digits.clear();
        }
        if letter == b'o' && self.has(b'#') && !digits.starts_with('0') {
            digits.insert(0, '0');
        }
        self.pad(out, prefix, digits.as_bytes(), self.precision.is_none());
    }

    fn real(&self, out: &mut Vec<u8>, letter: u8, value: f32) {
        let (style, precision) = (letter.to_ascii_lowercase(), self.precision.unwrap_or(6));
        let mut text = numeral::magnitude(value, style, precision, self.has(b'#'));
        if letter.is_ascii_uppercase() {
            text.make_ascii_uppercase();
        }
        self.pad(out, self.sign(value.is_sign_negative()), text.as_bytes(), value.is_finite());
    }
}

pub(super) fn format(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let template = it.text(lua, 0)?;
    let (mut rest, mut out, mut index) = (&*template, Vec::with_capacity(64), 0);
    while let Some(at) = rest.iter().position(|&byte| byte == b'%') {
        let before = out.len();
        out.extend_from_slice(&rest[..at]);
        rest = &rest[at + 1..];
        if rest.starts_with(b"%") {
            out.push(b'%');
        } else {
            index += 1;
            lua.require(index < it.count, index, "no value")?;
            let spec = Spec::take(&mut rest).map_err(|problem| lua.error(problem))?;
            convert(lua, it, index, &spec, rest.first().copied().unwrap_or(0), &mut out)?;
            lua.charge(4)?;
        }
        rest = &rest[1..];
        lua.appended(&out, before)?;
    }
    out.extend_from_slice(rest);
    lua.give_string(&out)
}

fn convert(
    lua: &mut Machine,
    it: Arguments,
    index: usize,
    spec: &Spec,
    letter: u8,
    out: &mut Vec<u8>,
) -> Ran {
    match letter {
        b'c' => spec.pad(out, "", &[it.integer(lua, index)? as u8], false),
        b'd' | b'i' | b'o' | b'u' | b'x' | b'X' => {
            spec.integer(out, letter, it.integer(lua, index)?)
        }
        b'a' | b'A' if !spec.is_empty() => {
            return Err(lua.error("modifiers for format '%a'/'%A' not implemented"));
        }
        b'a' | b'A' | b'e' | b'E' | b'f' | b'g' | b'G' => {
            spec.real(out, letter, it.real(lua, index)?.get())
        }
        b'q' => literal(lua, it, index, out)?,
        b's' => {
            let text = lua.shown(it.get(lua, index))?;
            let text = lua.heap.strings.bytes(text).clone();
            lua.require(spec.is_empty() || !text.contains(&0), index, "string contains zeros")?;
            spec.pad(out, "", &text[..text.len().min(spec.precision.unwrap_or(usize::MAX))], false);
        }
        b' '..=b'~' => {
            return Err(lua.error(&format!("invalid option '%{}' to 'format'", char::from(letter))));
        }
        _ => return Err(lua.error(&format!("invalid option '%<\\{letter}>' to 'format'"))),
    }
    Ok(())
}

/// `%q`.
fn literal(lua: &mut Machine, it: Arguments, index: usize, out: &mut Vec<u8>) -> Ran {
    let value = it.get(lua, index);
    match value.kind() {
        Kind::String => quote(out, &it.text(lua, index)?),
        Kind::Integer(i32::MIN) => out.extend(b"0x80000000"),
        Kind::Integer(_) => numeral::write(out, value),
        Kind::Real(real) => {
            Spec { flags: b"", width: 0, precision: None }.real(out, b'a', real.get())
        }
        Kind::Nil => out.extend(b"nil"),
        Kind::Boolean(value) => out.extend(value.to_string().bytes()),
        _ => return Err(lua.bad_argument(index, "value has no literal form")),
    }
    Ok(())
}

fn quote(out: &mut Vec<u8>, text: &[u8]) {
    out.push(b'"');
    for (at, &byte) in text.iter().enumerate() {
        if matches!(byte, b'"' | b'\\' | b'\n') {
            out.extend([b'\\', byte]);
        } else if byte.is_ascii_control() {
            let width = if text.get(at + 1).is_some_and(u8::is_ascii_digit) { 3 } else { 1 };
            let _ = write!(out, "\\{byte:0width$}");
        } else {
            out.push(byte);
        }
    }
    out.push(b'"');
}
