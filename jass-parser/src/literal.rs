//! The values that the game's compiler gives to literals, overflows and all.
//!
//! The lexer has already checked the shape of each text.

use crate::Real;

/// A number's value, and whether 32 bits were too few for it.
pub(crate) struct Number<T> {
    pub value: T,
    pub overflows: bool,
}

fn digits(text: &[u8], radix: u32) -> Option<Number<i32>> {
    let (mut value, mut overflows) = (0_i32, false);
    for &byte in text {
        let next =
            i64::from(value) * i64::from(radix) + i64::from(char::from(byte).to_digit(radix)?);
        overflows |= next > i64::from(i32::MAX);
        value = next as i32;
    }
    Some(Number { value, overflows })
}

/// An integer, which wraps (MirrorImaged). `None` for an octal one that holds 8 or 9.
pub(crate) fn integer(text: &[u8]) -> Option<Number<i32>> {
    match text {
        [b'$', rest @ ..] | [b'0', b'x' | b'X', rest @ ..] => digits(rest, 16),
        [b'0', rest @ ..] => digits(rest, 8),
        _ => digits(text, 10),
    }
}

/// The value of a [`Token::Integer`](crate::Token::Integer), if it has one.
pub fn integer_literal(text: &[u8]) -> Option<i32> {
    integer(text).map(|number| number.value)
}

/// A real: whole + digits / 10^n, where all three wrap at 32 bits and every step is cut toward zero
/// (MirrorImaged, pjass).
pub(crate) fn real(text: &[u8]) -> Option<Number<f32>> {
    let point = memchr::memchr(b'.', text)?;
    let (whole, fraction) = (digits(&text[..point], 10)?, digits(&text[point + 1..], 10)?);
    let places = (text.len() - point - 1) as u32;
    let (power, power_overflows) = 10_i32.overflowing_pow(places);
    let part = Real::from_integer(fraction.value) * Real::from_integer(power).reciprocal();
    let power_matters = power_overflows && (fraction.value != 0 || power == 0);
    Some(Number {
        value: (Real::from_integer(whole.value) + part).get(),
        overflows: whole.overflows || fraction.overflows || power_matters,
    })
}

/// What a backslash and `byte` stand for. pjass refuses `\'`, which the game reads (projectx).
pub(crate) fn escape(byte: u8) -> Option<u8> {
    Some(match byte {
        b'b' => 0x08,
        b't' => b'\t',
        b'n' => b'\n',
        b'f' => 0x0c,
        b'r' => b'\r',
        b'"' | b'\'' | b'\\' => byte,
        _ => return None,
    })
}

/// The bytes of a rawcode, high first. Each counts as signed (MirrorImaged).
pub(crate) fn rawcode(bytes: &[u8]) -> i32 {
    bytes.iter().fold(0, |code, &byte| (code << 8).wrapping_add((byte as i8).into()))
}
