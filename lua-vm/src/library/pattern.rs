//! Matches Lua's patterns, by backtracking. Each try costs fuel, so none goes on for ever.

use crate::limits::MAX_DEPTH;
use crate::numeral::is_space;

const MAX_CAPTURES: usize = 32;

/// Why a match was given up.
pub(super) enum Failure {
    Error(&'static str),
    /// `%1` to `%9` or `%0` names no finished capture.
    CaptureIndex(u8),
    OutOfFuel,
}

type Matched<T = Option<usize>> = Result<T, Failure>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Capture {
    Open(u32),
    Position(u32),
    Text(u32, u32),
}

pub(super) struct Matcher<'a> {
    pub(super) subject: &'a [u8],
    pattern: &'a [u8],
    captures: [Capture; MAX_CAPTURES],
    count: usize,
    /// How many more bytes it may look at.
    pub(super) fuel: i64,
}

#[inline]
fn is_in_class(byte: u8, class: u8) -> bool {
    let is_in = match class.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => is_space(byte),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return class == byte,
    };
    is_in != class.is_ascii_uppercase()
}

/// `set` is what stands between the brackets.
fn is_in_set(byte: u8, set: &[u8]) -> bool {
    let (mut rest, wanted) = set.strip_prefix(b"^").map_or((set, true), |rest| (rest, false));
    loop {
        let is_in;
        (is_in, rest) = match rest {
            [] => return !wanted,
            [b'%', class, rest @ ..] => (is_in_class(byte, *class), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [only, rest @ ..] => (*only == byte, rest),
        };
        if is_in {
            return wanted;
        }
    }
}

/// Whether a byte fits an item that stands for one byte.
#[inline]
fn fits(byte: u8, item: &[u8]) -> bool {
    match item {
        [b'.'] => true,
        [b'%', class] => is_in_class(byte, *class),
        [b'[', set @ .., _] => is_in_set(byte, set),
        _ => item == [byte],
    }
}

/// Splits off the item that a pattern begins with, without its quantifier.
#[inline]
fn split_item(pattern: &[u8]) -> Matched<(&[u8], &[u8])> {
    let length = match pattern {
        [b'%'] => return Err(Failure::Error("malformed pattern (ends with '%')")),
        [b'%', ..] => 2,
        [b'[', rest @ ..] => {
            let mut at = 1 + usize::from(rest.starts_with(b"^"));
            loop {
                let byte =
                    pattern.get(at).ok_or(Failure::Error("malformed pattern (missing ']')"))?;
                at += 1 + usize::from(*byte == b'%');
                if pattern.get(at) == Some(&b']') {
                    break at + 1;
                }
            }
        }
        _ => 1,
    };
    Ok(pattern.split_at(length))
}

impl<'a> Matcher<'a> {
    pub(super) fn new(subject: &'a [u8], pattern: &'a [u8]) -> Self {
        Self { subject, pattern, captures: [Capture::Open(0); MAX_CAPTURES], count: 0, fuel: 0 }
    }

    /// Those of the last match.
    pub(super) fn captures(&self) -> &[Capture] {
        &self.captures[..self.count]
    }

    /// The first match from `start` on, or only at `start`, that does not end at `avoid`.
    pub(super) fn search(
        &mut self,
        start: usize,
        is_anchored: bool,
        avoid: Option<usize>,
    ) -> Matched<Option<(usize, usize)>> {
        for at in start..=if is_anchored { start } else { self.subject.len() } {
            self.count = 0;
            if let Some(end) = self.rest(at, self.pattern, 0)?.filter(|&end| Some(end) != avoid) {
                return Ok(Some((at, end)));
            }
        }
        Ok(None)
    }

    #[inline]
    fn burn(&mut self, bytes: usize) -> Matched<()> {
        self.fuel -= bytes as i64;
        if self.fuel < 0 { Err(Failure::OutOfFuel) } else { Ok(()) }
    }

    #[inline]
    fn fits_at(&mut self, at: usize, item: &[u8]) -> Matched<bool> {
        self.burn(item.len())?;
        Ok(self.subject.get(at).is_some_and(|&byte| fits(byte, item)))
    }

    /// Where a match of `pattern` at `at` ends.
    fn rest(&mut self, mut at: usize, mut pattern: &[u8], depth: u32) -> Matched {
        if depth >= MAX_DEPTH {
            return Err(Failure::Error("pattern too complex"));
        }
        self.burn(1)?;
        loop {
            let next;
            (next, pattern) = match pattern {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.subject.len()).then_some(at)),
                [b'(', b')', rest @ ..] => return self.open(Capture::Position, at, rest, depth),
                [b'(', rest @ ..] => return self.open(Capture::Open, at, rest, depth),
                [b')', rest @ ..] => return self.close(at, rest, depth),
                [b'%', b'b', open, close, rest @ ..] => (self.balanced(at, *open, *close)?, rest),
                [b'%', b'b', ..] => {
                    return Err(Failure::Error("malformed pattern (missing arguments to '%b')"));
                }
                [b'%', b'f', rest @ ..] => self.frontier(at, rest)?,
                [b'%', digit @ b'0'..=b'9', rest @ ..] => (self.repeated(at, digit - b'0')?, rest),
                _ => {
                    let (item, rest) = split_item(pattern)?;
                    match (self.fits_at(at, item)?, rest) {
                        (false, [b'*' | b'?' | b'-', rest @ ..]) => (Some(at), rest),
                        (false, _) => return Ok(None),
                        (true, [b'?', rest @ ..]) => match self.rest(at + 1, rest, depth + 1)? {
                            None => (Some(at), rest),
                            end => return Ok(end),
                        },
                        (true, [b'+', rest @ ..]) => {
                            return self.longest(at + 1, item, rest, depth);
                        }
                        (true, [b'*', rest @ ..]) => return self.longest(at, item, rest, depth),
                        (true, [b'-', rest @ ..]) => return self.shortest(at, item, rest, depth),
                        (true, _) => (Some(at + 1), rest),
                    }
                }
            };
            let Some(next) = next else { return Ok(None) };
            at = next;
        }
    }

    fn longest(&mut self, first: usize, item: &[u8], rest: &[u8], depth: u32) -> Matched {
        let mut last = first;
        while self.fits_at(last, item)? {
            last += 1;
        }
        (first..=last).rev().find_map(|at| self.rest(at, rest, depth + 1).transpose()).transpose()
    }

    fn shortest(&mut self, mut at: usize, item: &[u8], rest: &[u8], depth: u32) -> Matched {
        loop {
            let end = self.rest(at, rest, depth + 1)?;
            if end.is_some() || !self.fits_at(at, item)? {
                return Ok(end);
            }
            at += 1;
        }
    }

    fn open(&mut self, kind: fn(u32) -> Capture, at: usize, rest: &[u8], depth: u32) -> Matched {
        *self.captures.get_mut(self.count).ok_or(Failure::Error("too many captures"))? =
            kind(at as u32);
        self.count += 1;
        let end = self.rest(at, rest, depth + 1)?;
        self.count -= usize::from(end.is_none());
        Ok(end)
    }

    fn close(&mut self, at: usize, rest: &[u8], depth: u32) -> Matched {
        let open = self.captures().iter().enumerate().rev().find_map(|(index, it)| match it {
            Capture::Open(start) => Some((index, *start)),
            _ => None,
        });
        let (index, start) = open.ok_or(Failure::Error("invalid pattern capture"))?;
        self.captures[index] = Capture::Text(start, at as u32);
        let end = self.rest(at, rest, depth + 1)?;
        if end.is_none() {
            self.captures[index] = Capture::Open(start);
        }
        Ok(end)
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Matched {
        self.burn(1)?;
        let Some(rest) = self.subject[at..].strip_prefix(&[open]) else { return Ok(None) };
        let mut level = 1;
        let length = rest.iter().position(|&byte| {
            level += if byte == close { -1 } else { i32::from(byte == open) };
            level == 0
        });
        self.burn(length.unwrap_or(rest.len()))?;
        Ok(length.map(|length| at + length + 2))
    }

    fn frontier<'p>(&mut self, at: usize, pattern: &'p [u8]) -> Matched<(Option<usize>, &'p [u8])> {
        if !pattern.starts_with(b"[") {
            return Err(Failure::Error("missing '[' after '%f' in pattern"));
        }
        let (set, rest) = split_item(pattern)?;
        self.burn(set.len())?;
        let is_in = |at: usize| fits(self.subject.get(at).copied().unwrap_or(0), set);
        Ok(((!is_in(at.wrapping_sub(1)) && is_in(at)).then_some(at), rest))
    }

    /// Matches the text of a capture again.
    fn repeated(&mut self, at: usize, number: u8) -> Matched {
        let text = match self.captures().get(usize::from(number).wrapping_sub(1)) {
            Some(&Capture::Text(start, end)) => &self.subject[start as usize..end as usize],
            Some(Capture::Position(_)) => return Ok(None),
            _ => return Err(Failure::CaptureIndex(number)),
        };
        self.burn(1 + text.len() / 8)?;
        Ok(self.subject[at..].starts_with(text).then_some(at + text.len()))
    }
}
