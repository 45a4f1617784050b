//! One value of a table, and its conversions.
//!
//! Tables are typed by their reader, not by their files: the same cell may be `1`, `"1"` or `1.0`.
//! Numbers are read as C reads them, up to the first byte that does not fit.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Rawcode;

/// A value that is there: never blank, `-` or `_`.
///
/// A profile's value can have several parts between commas, one for each level or weapon. The
/// conversions to one thing take the first part.
#[derive(Clone, Copy, Debug)]
pub struct Value<'a>(Form<'a>);

#[derive(Clone, Copy, Debug)]
enum Form<'a> {
    /// A table's cell, or a map's value: commas and quotes are its own.
    Whole(&'a [u8]),
    /// A profile's value: commas part it, unless they are in quotes.
    Line(&'a [u8]),
    /// A profile's value of which a map replaced some parts.
    Parts(&'a Parts),
}

/// Parts by index, from zero.
pub(super) type Parts = BTreeMap<u32, Arc<[u8]>>;

fn is_blank(text: &[u8]) -> bool {
    matches!(text.trim_ascii(), b"" | b"-" | b"_")
}

impl<'a> Value<'a> {
    pub(super) fn whole(text: &'a [u8]) -> Option<Self> {
        (!is_blank(text)).then_some(Self(Form::Whole(text)))
    }

    pub(crate) fn line(text: &'a [u8]) -> Option<Self> {
        (!split_line(text).all(is_blank)).then_some(Self(Form::Line(text)))
    }

    pub(super) fn of_parts(parts: &'a Parts) -> Option<Self> {
        (!parts.values().all(|part| is_blank(part))).then_some(Self(Form::Parts(parts)))
    }

    /// Each part with its index, blank ones included.
    pub(super) fn parts(self) -> impl Iterator<Item = (u32, &'a [u8])> {
        let (whole, line, parts) = match self.0 {
            Form::Whole(text) => (Some(text), None, None),
            Form::Line(text) => (None, Some(split_line(text)), None),
            Form::Parts(parts) => (None, None, Some(parts.iter().map(|(&at, part)| (at, &**part)))),
        };
        (0..)
            .zip(whole.into_iter().chain(line.into_iter().flatten()))
            .chain(parts.into_iter().flatten())
    }

    /// The part at `index`, from zero. Past the end it is the last, so that a unit with one
    /// `Missilespeed` has it for both weapons.
    pub fn part(self, index: u32) -> Option<Self> {
        Self::whole(self.parts().take_while(|&(at, _)| at <= index).last()?.1)
    }

    /// As text to show, in the map's own encoding.
    pub fn text(self) -> &'a [u8] {
        self.parts().next().filter(|&(at, _)| at == 0).map_or(b"", |(_, text)| text)
    }

    /// As text, with all of its parts between commas.
    pub fn whole_text(self) -> Vec<u8> {
        self.parts().map(|(_, part)| part).collect::<Vec<_>>().join(&b',')
    }

    /// As a keyword or a file name, trimmed. `None` if it is not UTF-8.
    pub fn word(self) -> Option<&'a str> {
        str::from_utf8(self.text().trim_ascii()).ok()
    }

    /// As an integer: a fraction is dropped, and a number too large becomes the largest.
    pub fn int(self) -> Option<i32> {
        number(self.text())?.parse::<f64>().ok().map(|number| number as i32)
    }

    /// As a real, which is always finite.
    pub fn real(self) -> Option<f32> {
        real(self.text())
    }

    /// Whether it is a number other than zero, or `TRUE`.
    pub fn flag(self) -> bool {
        self.real()
            .map_or_else(|| self.text().trim_ascii().eq_ignore_ascii_case(b"true"), |n| n != 0.0)
    }

    /// As the id of an object: the first, if it lists several.
    pub fn rawcode(self) -> Option<Rawcode> {
        self.rawcodes().next()
    }

    /// Everything between commas, trimmed, without the blanks.
    pub fn texts(self) -> impl Iterator<Item = &'a [u8]> {
        let items = self.parts().flat_map(|(_, part)| part.split(|&byte| byte == b','));
        items.map(<[u8]>::trim_ascii).filter(|item| !is_blank(item))
    }

    /// As a list of keywords.
    pub fn list(self) -> impl Iterator<Item = &'a str> {
        self.texts().filter_map(|item| str::from_utf8(item).ok())
    }

    /// As a list of ids. What is not four bytes long is left out.
    pub fn rawcodes(self) -> impl Iterator<Item = Rawcode> {
        self.texts().filter_map(Rawcode::parse)
    }

    /// As a list of reals. What is not a number reads as zero, so that the rest keep their places.
    pub fn reals(self) -> impl Iterator<Item = f32> {
        self.texts().map(|item| real(item).unwrap_or(0.0))
    }

    /// As a list of integers, by the rules of [`Value::reals`].
    pub fn ints(self) -> impl Iterator<Item = i32> {
        self.texts().map(|item| Self(Form::Whole(item)).int().unwrap_or(0))
    }
}

/// The parts of a profile's value, without their quotes.
fn split_line(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let (part, tail) = match text.trim_ascii_start() {
            [b'"', inner @ ..] => {
                inner.split_at(memchr::memchr(b'"', inner).unwrap_or(inner.len()))
            }
            _ => text.split_at(memchr::memchr(b',', text).unwrap_or(text.len())),
        };
        rest = memchr::memchr(b',', tail).map(|comma| &tail[comma + 1..]);
        Some(part)
    })
}

fn real(text: &[u8]) -> Option<f32> {
    number(text)?.parse::<f32>().ok().map(|real| real.clamp(f32::MIN, f32::MAX))
}

/// The longest start of `text` that has the shape of a decimal number.
fn number(text: &[u8]) -> Option<&str> {
    let text = text.trim_ascii_start();
    let one_of =
        |at: usize, set: &[u8]| at + usize::from(text.get(at).is_some_and(|b| set.contains(b)));
    let digits =
        |at: usize| at + text[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let mantissa = digits(one_of(digits(one_of(0, b"+-")), b"."));
    let marker = one_of(mantissa, b"eE");
    let sign = one_of(marker, b"+-");
    let end = if marker > mantissa && digits(sign) > sign { digits(sign) } else { mantissa };
    str::from_utf8(&text[..end]).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(text: &str) -> Value<'_> {
        Value::line(text.as_bytes()).unwrap()
    }

    #[test]
    fn numbers_are_read_as_far_as_they_go() {
        for (text, real) in
            [(" 1.5x", 1.5), (".5", 0.5), ("-2.", -2.0), ("1E-2", 0.01), ("3e", 3.0)]
        {
            assert_eq!(line(text).real(), Some(real), "{text}");
        }
        assert_eq!(line("1e99").real(), Some(f32::MAX));
        assert_eq!(line("nan").real(), None);
        assert_eq!(line("16777217.9").int(), Some(16_777_217));
        assert_eq!(line("-99999999999").int(), Some(i32::MIN));
        assert!(line("TRUE").flag() && line("2").flag() && !line("FALSE").flag());
    }

    #[test]
    fn commas_part_a_line_outside_quotes() {
        let value = line(r#""one, two",,three"#);
        assert_eq!(value.text(), b"one, two");
        assert!(value.part(1).is_none());
        assert_eq!(value.part(9).unwrap().text(), b"three");
        assert_eq!(value.list().collect::<Vec<_>>(), ["one", "two", "three"]);
        assert!(Value::line(br#""_", - "#).is_none());
    }
}
