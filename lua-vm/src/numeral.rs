//! Numbers to and from text.

use std::io::Write;

use crate::{Kind, Real, Value};

/// C's `isspace`.
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// A numeral without the space around it and its sign, and whether that is a minus.
pub(crate) fn unsigned(text: &[u8]) -> (&[u8], bool) {
    let start = text.iter().take_while(|&&it| is_space(it)).count();
    let spaces = text[start..].iter().rev().take_while(|&&it| is_space(it)).count();
    match &text[start..text.len() - spaces] {
        [b'-', rest @ ..] => (rest, true),
        [b'+', rest @ ..] | rest => (rest, false),
    }
}

/// The value of digits in a base, which wraps.
pub(crate) fn digits(text: &[u8], base: u32) -> Option<i32> {
    let push = |sum: u32, &digit| {
        Some(sum.wrapping_mul(base).wrapping_add(char::from(digit).to_digit(base)?))
    };
    text.first().and(text.iter().try_fold(0, push)).map(u32::cast_signed)
}

/// The number that a numeral stands for.
pub(crate) fn parse(text: &[u8]) -> Option<Value> {
    let (text, negative) = unsigned(text);
    let integer = |it: i32| Value::integer(if negative { it.wrapping_neg() } else { it });
    let real = |it: f32| Value::real(Real::new(if negative { -it } else { it }));
    if let [b'0', b'x' | b'X', hex @ ..] = text {
        return digits(hex, 16).map(integer).or_else(|| hexadecimal_real(hex).map(real));
    }
    if !matches!(text.first()?, b'0'..=b'9' | b'.') {
        return None;
    }
    let text = str::from_utf8(text).ok()?;
    match text.parse::<u32>() {
        Ok(it) if it <= i32::MAX as u32 + u32::from(negative) => Some(integer(it as i32)),
        _ => text.parse().ok().map(real),
    }
}

fn hexadecimal_real(text: &[u8]) -> Option<f32> {
    let (mantissa, mut exponent) = match text.iter().position(|it| matches!(it, b'p' | b'P')) {
        Some(at) => (&text[..at], str::from_utf8(&text[at + 1..]).ok()?.parse::<i32>().ok()?),
        None => (text, 0),
    };
    let (mut sum, mut has_point, mut has_digit) = (0u64, false, false);
    for &byte in mantissa {
        if byte == b'.' && !has_point {
            has_point = true;
            continue;
        }
        let digit = char::from(byte).to_digit(16)?;
        has_digit = true;
        // The game drops digits that a real cannot hold: 0x1.0000011p0 is 1.
        let fits = sum < 1 << 24;
        if fits {
            sum = sum << 4 | u64::from(digit);
        }
        exponent = exponent.saturating_add(4 * (i32::from(!fits) - i32::from(has_point)));
    }
    has_digit.then(|| libm::ldexp(sum as f64, exponent) as f32)
}

/// Appends a number as `tostring` writes it.
pub(crate) fn write(out: &mut Vec<u8>, number: Value) {
    match number.kind() {
        Kind::Integer(integer) => {
            let _ = write!(out, "{integer}");
        }
        Kind::Real(real) => {
            let text = magnitude(real.get(), b'g', 7, false);
            out.extend(real.get().is_sign_negative().then_some(b'-'));
            out.extend(text.bytes());
            if text.bytes().all(|it| it.is_ascii_digit()) {
                out.extend(b".0");
            }
        }
        _ => {}
    }
}

/// A real without its sign, as C's `%a`, `%e`, `%f` or `%g` writes it. `alternate` is the flag `#`.
pub(crate) fn magnitude(real: f32, style: u8, precision: usize, alternate: bool) -> String {
    let real = f64::from(real.abs());
    if !real.is_finite() {
        return if real.is_nan() { "nan" } else { "inf" }.into();
    }
    let scientific = |precision: usize| {
        let mut text = format!("{real:.precision$e}");
        let at = text.find('e').unwrap_or_default();
        let exponent = text[at + 1..].parse::<i32>().unwrap_or_default();
        text.truncate(at);
        (text, Some(exponent))
    };
    let (mut text, exponent) = match style {
        b'a' => return hexadecimal(real),
        b'e' => scientific(precision),
        b'f' => (format!("{real:.precision$}"), None),
        _ => match scientific(precision.max(1) - 1) {
            (_, Some(exponent)) if (-4..precision.max(1) as i32).contains(&exponent) => {
                let decimals = (precision.max(1) as i32 - 1 - exponent) as usize;
                (format!("{real:.decimals$}"), None)
            }
            other => other,
        },
    };
    match (alternate, text.contains('.')) {
        (true, false) => text.push('.'),
        (false, true) if style == b'g' => {
            text.truncate(text.trim_end_matches('0').trim_end_matches('.').len());
        }
        _ => {}
    }
    if let Some(exponent) = exponent {
        text += &format!("e{exponent:+03}");
    }
    text
}

/// The game fills the first digit: 1 is `0x8p-3` (MirrorImaged, 3.0.1).
fn hexadecimal(real: f64) -> String {
    if real == 0.0 {
        return "0x0p+0".into();
    }
    let (fraction, exponent) = libm::frexp(real);
    let digits = format!("{:x}", (fraction * f64::from(1 << 24)) as u32);
    let (first, rest) = digits.trim_end_matches('0').split_at(1);
    let point = if rest.is_empty() { "" } else { "." };
    format!("0x{first}{point}{rest}p{:+}", exponent - 4)
}
