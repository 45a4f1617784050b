//! The values that the game's compiler gives to literals, overflows and all.
//!
//! The lexer has already checked the shape of each text.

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

/// A real: whole + digits / 10^n, where all three wrap at 32 bits and every step is cut toward zero
/// (MirrorImaged, pjass).
pub(crate) fn real(text: &[u8]) -> Option<Number<f32>> {
    let point = memchr::memchr(b'.', text)?;
    let (whole, fraction) = (digits(&text[..point], 10)?, digits(&text[point + 1..], 10)?);
    let places = (text.len() - point - 1) as u32;
    let (power, power_overflows) = 10_i32.overflowing_pow(places);
    let part = cut(cut(fraction.value.into()) * reciprocal(cut(power.into())));
    let power_matters = power_overflows && (fraction.value != 0 || power == 0);
    Some(Number {
        value: sum(cut(whole.value.into()), part) as f32,
        overflows: whole.overflows || fraction.overflows || power_matters,
    })
}

/// How many more bits the mantissa of an `f64` has than that of an `f32`.
const EXTRA_BITS: u32 = f64::MANTISSA_DIGITS - f32::MANTISSA_DIGITS;

/// Drops what an `f32` cannot hold.
fn cut(value: f64) -> f64 {
    f64::from_bits(value.to_bits() >> EXTRA_BITS << EXTRA_BITS)
}

/// The game's addition, which drops an operand 23 or more binary places below the other (projectx).
fn sum(a: f64, b: f64) -> f64 {
    let exponent = |value: f64| value.abs().to_bits() >> (f64::MANTISSA_DIGITS - 1);
    match exponent(a).abs_diff(exponent(b)) {
        0..23 => cut(a + b),
        _ if a.abs() > b.abs() => a,
        _ => b,
    }
}

/// The game divides by multiplying with a reciprocal, interpolated in a table of 1,024 steps
/// (projectx). The table is not public, so its entries here are a guess: one that gives the
/// literals that MirrorImaged measured, such as a `0.1` that is one step high.
fn reciprocal(value: f64) -> f64 {
    const ONE: u64 = 1 << 23;
    const STEP: u64 = ONE / 1024;
    if value == 0.0 {
        // From 32 places on the power wraps to 0, and a fraction was measured to come out huge.
        return f64::from(f32::from_bits(0x7f00_0000));
    }
    let mantissa = (value.to_bits() >> EXTRA_BITS) % ONE + ONE;
    let entry = |step: u64| (2 * ONE * ONE / (step * STEP - 1)).min(2 * ONE);
    let (high, low) = (entry(mantissa / STEP), entry(mantissa / STEP + 1));
    // The 13 bits within a step are repeated to fill 32.
    let within = mantissa % STEP;
    let weight = (within << 19) | (within << 6) | (within >> 7);
    let inverse = high - (((high - low) * weight) >> 32);
    let power_of_two = value / mantissa as f64;
    inverse as f64 / (2 * ONE * ONE) as f64 / power_of_two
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
