//! `string.pack`, `unpack` and `packsize`, with the native sizes of 64-bit Windows.

use super::{Arguments, absolute, size};
use crate::run::{Machine, Ran};
use crate::{Real, Value};

const MAX_INTEGER_BYTES: usize = 16;
const NATIVE_ALIGNMENT: usize = 8;
const MAX_SIZE: usize = i32::MAX as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Integer {
        is_signed: bool,
    },
    Real,
    Fixed,
    /// A string after its length.
    Counted,
    Terminated,
    Padding,
    Alignment,
    Nothing,
}

/// An option of a format, with its size and the padding before it.
struct Item {
    kind: Kind,
    size: usize,
    padding: usize,
}

struct Format<'a> {
    rest: &'a [u8],
    is_big_endian: bool,
    alignment: usize,
}

impl<'a> Format<'a> {
    fn new(lua: &mut Machine, text: &'a [u8]) -> Ran<Self> {
        lua.charge(text.len())?;
        let rest = text.split(|&it| it == 0).next().unwrap_or_default();
        Ok(Self { rest, is_big_endian: false, alignment: 1 })
    }

    fn number(&mut self) -> Option<usize> {
        let mut number = None;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.rest
            && number.unwrap_or(0) <= (MAX_SIZE - 9) / 10
        {
            (number, self.rest) =
                (Some(number.unwrap_or(0) * 10 + usize::from(digit - b'0')), rest);
        }
        number
    }

    fn integer_size(&mut self, lua: &mut Machine, default: usize) -> Ran<usize> {
        match self.number().unwrap_or(default) {
            size @ 1..=MAX_INTEGER_BYTES => Ok(size),
            size => Err(lua.error(&format!("integral size ({size}) out of limits [1,16]"))),
        }
    }

    fn option(&mut self, lua: &mut Machine) -> Ran<Option<(Kind, usize)>> {
        let Some(&letter) = self.rest.split_off_first() else { return Ok(None) };
        let integer = Kind::Integer { is_signed: letter.is_ascii_lowercase() };
        Ok(Some(match letter {
            b'b' | b'B' => (integer, 1),
            b'h' | b'H' => (integer, 2),
            b'l' | b'L' | b'j' | b'J' => (integer, 4),
            b'T' => (integer, 8),
            b'i' | b'I' => (integer, self.integer_size(lua, 4)?),
            b'f' | b'n' => (Kind::Real, 4),
            b'd' => (Kind::Real, 8),
            b's' => (Kind::Counted, self.integer_size(lua, 8)?),
            b'c' => (
                Kind::Fixed,
                self.number().ok_or_else(|| lua.error("missing size for format option 'c'"))?,
            ),
            b'z' => (Kind::Terminated, 0),
            b'x' => (Kind::Padding, 1),
            b'X' => (Kind::Alignment, 0),
            _ => {
                match letter {
                    b' ' => {}
                    b'<' | b'=' | b'>' => self.is_big_endian = letter == b'>',
                    b'!' => self.alignment = self.integer_size(lua, NATIVE_ALIGNMENT)?,
                    _ => {
                        return Err(
                            lua.error(&format!("invalid format option '{}'", char::from(letter)))
                        );
                    }
                }
                (Kind::Nothing, 0)
            }
        }))
    }

    /// The next item, which comes after `offset` bytes.
    fn next(&mut self, lua: &mut Machine, offset: usize) -> Ran<Option<Item>> {
        let Some((kind, size)) = self.option(lua)? else { return Ok(None) };
        let alignment = match kind {
            Kind::Alignment => match self.option(lua)? {
                Some((next, size @ 1..)) if next != Kind::Fixed => size,
                _ => return Err(lua.bad_argument(0, "invalid next option for option 'X'")),
            },
            Kind::Fixed => 1,
            _ => size,
        };
        let alignment = alignment.clamp(1, self.alignment);
        lua.require(alignment.is_power_of_two(), 0, "format asks for alignment not power of 2")?;
        Ok(Some(Item { kind, size, padding: offset.next_multiple_of(alignment) - offset }))
    }

    fn write(&self, out: &mut Vec<u8>, value: i128, size: usize) {
        let start = out.len();
        out.extend(&value.to_le_bytes()[..size]);
        if self.is_big_endian {
            out[start..].reverse();
        }
    }

    fn read(&self, bytes: &[u8]) -> u128 {
        let push = |sum: u128, &byte| sum << 8 | u128::from(byte);
        if self.is_big_endian {
            bytes.iter().fold(0, push)
        } else {
            bytes.iter().rev().fold(0, push)
        }
    }

    fn read_integer(&self, lua: &mut Machine, bytes: &[u8], is_signed: bool) -> Ran<i32> {
        let (raw, spare) = (self.read(bytes), 128 - 8 * bytes.len());
        let integer = match is_signed {
            true => i32::try_from((raw << spare) as i128 >> spare).ok(),
            false => u32::try_from(raw).ok().map(u32::cast_signed),
        };
        integer.ok_or_else(|| {
            lua.error(&format!("{}-byte integer does not fit into Lua Integer", bytes.len()))
        })
    }
}

pub(super) fn pack(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let text = it.text(lua, 0)?;
    let (mut format, mut out, mut index) = (Format::new(lua, &text)?, Vec::new(), 0);
    while let Some(Item { kind, size, padding }) = format.next(lua, out.len())? {
        let before = out.len();
        lua.check_length(before + size)?;
        out.resize(before + padding, 0);
        index += usize::from(!matches!(kind, Kind::Padding | Kind::Alignment | Kind::Nothing));
        let fits = |value: i128| size >= 8 || (0..1 << (8 * size)).contains(&value);
        match kind {
            Kind::Integer { is_signed: true } => {
                let value = it.integer(lua, index)?.into();
                lua.require(
                    size >= 4 || fits(value + (1 << (8 * size - 1))),
                    index,
                    "integer overflow",
                )?;
                format.write(&mut out, value, size);
            }
            Kind::Integer { is_signed: false } => {
                let value = (it.integer(lua, index)? as u32).into();
                lua.require(fits(value), index, "unsigned overflow")?;
                format.write(&mut out, value, size);
            }
            Kind::Real => {
                let real = it.real(lua, index)?;
                let bits =
                    if size == 4 { real.to_bits().into() } else { f64::from(real.get()).to_bits() };
                format.write(&mut out, bits.into(), size);
            }
            Kind::Fixed => {
                let text = it.text(lua, index)?;
                lua.require(text.len() <= size, index, "string longer than given size")?;
                out.extend_from_slice(&text);
                out.resize(out.len() + size - text.len(), 0);
            }
            Kind::Counted => {
                let text = it.text(lua, index)?;
                lua.require(
                    fits(text.len() as i128),
                    index,
                    "string length does not fit in given size",
                )?;
                format.write(&mut out, text.len() as i128, size);
                out.extend_from_slice(&text);
            }
            Kind::Terminated => {
                let text = it.text(lua, index)?;
                lua.require(!text.contains(&0), index, "string contains zeros")?;
                out.extend(text.iter().chain(&[0]));
            }
            Kind::Padding => out.push(0),
            Kind::Alignment | Kind::Nothing => {}
        }
        lua.appended(&out, before)?;
    }
    lua.give_string(&out)
}

pub(super) fn packsize(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let text = it.text(lua, 0)?;
    let (mut format, mut total) = (Format::new(lua, &text)?, 0);
    while let Some(item) = format.next(lua, total)? {
        total += item.padding + item.size;
        lua.require(total <= MAX_SIZE, 0, "format result too large")?;
        lua.require(
            !matches!(item.kind, Kind::Counted | Kind::Terminated),
            0,
            "variable-length format",
        )?;
    }
    lua.give(size(total))
}

pub(super) fn unpack(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let (text, data) = (it.text(lua, 0)?, it.text(lua, 1)?);
    let mut at = absolute(it.integer_or(lua, 2, 1)?, data.len()).wrapping_sub(1);
    lua.require(at <= data.len(), 2, "initial position out of string")?;
    let (mut format, first) = (Format::new(lua, &text)?, lua.stack.top);
    let take = |lua: &mut Machine, at: &mut usize, size: usize| {
        let bytes =
            data[*at..].get(..size).ok_or_else(|| lua.bad_argument(1, "data string too short"));
        bytes.inspect(|_| *at += size)
    };
    while let Some(item) = format.next(lua, at)? {
        let bytes = &take(lua, &mut at, item.padding + item.size)?[item.padding..];
        let value = match item.kind {
            Kind::Integer { is_signed } => {
                Value::integer(format.read_integer(lua, bytes, is_signed)?)
            }
            Kind::Real if item.size == 4 => Value::real(Real::from_bits(format.read(bytes) as u32)),
            Kind::Real => Value::real(Real::new(f64::from_bits(format.read(bytes) as u64) as f32)),
            Kind::Fixed => lua.string(bytes)?,
            Kind::Counted => {
                let length = format.read_integer(lua, bytes, false)? as u32;
                take(lua, &mut at, length as usize).and_then(|text| lua.string(text))?
            }
            Kind::Terminated => {
                let length = memchr::memchr(0, &data[at..]);
                let length = length
                    .ok_or_else(|| lua.bad_argument(1, "unfinished string for format 'z'"))?;
                take(lua, &mut at, length + 1).and_then(|text| lua.string(&text[..length]))?
            }
            Kind::Padding | Kind::Alignment | Kind::Nothing => continue,
        };
        lua.push(value)?;
    }
    lua.push(size(at + 1))?;
    Ok(lua.stack.top - first)
}
