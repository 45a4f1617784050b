//! `find`, `match`, `gmatch` and `gsub`.

use super::pattern::{Capture, Failure, Matcher};
use super::{Arguments, GMATCH_STEP, absolute, size};
use crate::Value;
use crate::heap::{Str, Upvalue};
use crate::run::{Machine, Ran};

/// The fuel of a matcher that is one step of work, and what a search is first given.
const FUEL_PER_STEP: usize = 2;
const FIRST_FUEL: i64 = 1 << 22;

/// The start and end of a match.
type Span = (usize, usize);

/// [`Matcher::search`]. One that runs out of fuel starts again with more, so that the work limit
/// and an interrupt are seen in between.
fn search(
    lua: &mut Machine,
    matcher: &mut Matcher,
    start: usize,
    is_anchored: bool,
    avoid: Option<usize>,
) -> Ran<Option<Span>> {
    let mut fuel = FIRST_FUEL;
    loop {
        matcher.fuel = fuel;
        let found = matcher.search(start, is_anchored, avoid);
        lua.charge((fuel - matcher.fuel) as usize / FUEL_PER_STEP)?;
        return match found {
            Ok(found) => Ok(found),
            Err(Failure::Error(message)) => Err(lua.error(message)),
            Err(Failure::CaptureIndex(number)) => {
                Err(lua.error(&format!("invalid capture index %{number}")))
            }
            Err(Failure::OutOfFuel) => {
                let left = lua.work.left(lua.limits.work).unwrap_or(0).min(1 << 48) as i64;
                fuel = (4 * fuel).min((left + 1) * FUEL_PER_STEP as i64);
                continue;
            }
        };
    }
}

/// A capture, of which the first is the whole match if there are none.
fn capture(lua: &mut Machine, matcher: &Matcher, index: usize, (start, end): Span) -> Ran<Value> {
    match matcher.captures().get(index) {
        Some(&Capture::Text(start, end)) => {
            lua.string(&matcher.subject[start as usize..end as usize])
        }
        Some(&Capture::Position(at)) => Ok(size(at as usize + 1)),
        Some(Capture::Open(_)) => Err(lua.error("unfinished capture")),
        None if index == 0 => lua.string(&matcher.subject[start..end]),
        None => Err(lua.error(&format!("invalid capture index %{}", index + 1))),
    }
}

/// Pushes the captures, but at least `least` values.
fn give_captures(lua: &mut Machine, matcher: &Matcher, span: Span, least: usize) -> Ran<usize> {
    let count = matcher.captures().len().max(least);
    (0..count)
        .try_for_each(|index| capture(lua, matcher, index, span).and_then(|it| lua.push(it)))?;
    Ok(count)
}

fn unanchored(pattern: &[u8]) -> (&[u8], bool) {
    pattern.strip_prefix(b"^").map_or((pattern, false), |rest| (rest, true))
}

/// `find`, or without `gives_span`, `match`.
pub(super) fn find(lua: &mut Machine, it: Arguments, gives_span: bool) -> Ran<usize> {
    let (subject, pattern) = (it.text(lua, 0)?, it.text(lua, 1)?);
    let start = absolute(it.integer_or(lua, 2, 1)?, subject.len()).saturating_sub(1);
    let Some(rest) = subject.get(start..) else { return lua.give(Value::NIL) };
    let is_special = |byte: &u8| b"^$*+?.([%-".contains(byte);
    if gives_span && (it.get(lua, 3).is_true() || !pattern.iter().any(is_special)) {
        let found = memchr::memmem::find(rest, &pattern);
        lua.charge_bytes(found.unwrap_or(rest.len()) + pattern.len())?;
        return match found {
            Some(at) => lua.give_all(&[size(start + at + 1), size(start + at + pattern.len())]),
            None => lua.give(Value::NIL),
        };
    }
    let (pattern, is_anchored) = unanchored(&pattern);
    let mut matcher = Matcher::new(&subject, pattern);
    match search(lua, &mut matcher, start, is_anchored, None)? {
        Some(span) if gives_span => Ok(lua.give_all(&[size(span.0 + 1), size(span.1)])?
            + give_captures(lua, &matcher, span, 0)?),
        Some(span) => give_captures(lua, &matcher, span, 1),
        None => lua.give(Value::NIL),
    }
}

pub(super) fn gmatch(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let (subject, pattern) = (it.string(lua, 0)?, it.string(lua, 1)?);
    lua.give_bound(GMATCH_STEP, &[Value::string(subject), Value::string(pattern), Value::NIL])
}

/// Its own values are the subject, the pattern, and the end of the last match.
pub(super) fn gmatch_step(lua: &mut Machine, _: Arguments) -> Ran<usize> {
    let [subject, pattern, last] = [0, 1, 2].map(|index| lua.upvalue(lua.bound(index)));
    let [subject, pattern] =
        [subject, pattern].map(|it| lua.heap.strings.bytes(Str(it.payload())).clone());
    let last = last.as_integer().map(|it| it as usize);
    let mut matcher = Matcher::new(&subject, &pattern);
    let Some(span) = search(lua, &mut matcher, last.unwrap_or(0), false, last)? else {
        return Ok(0);
    };
    let upvalue = lua.bound(2);
    lua.heap.upvalues[upvalue] = Upvalue::Closed(size(span.1));
    give_captures(lua, &matcher, span, 1)
}

pub(super) fn gsub(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let (subject, pattern, with) = (it.text(lua, 0)?, it.text(lua, 1)?, it.get(lua, 2));
    let most = it.integer_or(lua, 3, i32::MAX)?;
    let is_valid = with.is_text() || with.is_function() || with.as_table().is_some();
    lua.require(is_valid, 2, "string/function/table expected")?;
    let template = if with.is_text() { Some(it.text(lua, 2)?) } else { None };
    let (pattern, is_anchored) = unanchored(&pattern);
    let most = if is_anchored { most.min(1) } else { most };
    let mut matcher = Matcher::new(&subject, pattern);
    let (mut text, mut count, mut last) = (Vec::new(), 0, None);
    while count < most
        && let Some(span) = search(lua, &mut matcher, last.unwrap_or(0), is_anchored, last)?
    {
        let before = text.len();
        text.extend_from_slice(&subject[last.unwrap_or(0)..span.0]);
        match &template {
            Some(template) => expand(lua, &matcher, span, template, &mut text)?,
            None => look_up(lua, &matcher, span, with, &mut text)?,
        }
        lua.appended(&text, before)?;
        (count, last) = (count + 1, Some(span.1));
    }
    text.extend_from_slice(&subject[last.unwrap_or(0)..]);
    Ok(lua.give_string(&text)? + lua.give(Value::integer(count))?)
}

/// Appends a replacement that is a string.
fn expand(
    lua: &mut Machine,
    matcher: &Matcher,
    span: Span,
    mut template: &[u8],
    text: &mut Vec<u8>,
) -> Ran {
    while let Some(at) = template.iter().position(|&it| it == b'%') {
        text.extend_from_slice(&template[..at]);
        match template.get(at + 1) {
            Some(b'%') => text.push(b'%'),
            Some(b'0') => text.extend_from_slice(&matcher.subject[span.0..span.1]),
            Some(digit @ b'1'..=b'9') => {
                let capture = capture(lua, matcher, usize::from(digit - b'1'), span)?;
                lua.heap.write(text, capture);
            }
            _ => return Err(lua.error("invalid use of '%' in replacement string")),
        }
        lua.charge(1)?;
        lua.check_length(text.len())?;
        template = &template[at + 2..];
    }
    text.extend_from_slice(template);
    Ok(())
}

/// Appends the replacement that a function or a table gives.
fn look_up(
    lua: &mut Machine,
    matcher: &Matcher,
    span: Span,
    with: Value,
    text: &mut Vec<u8>,
) -> Ran {
    let value = if with.is_function() {
        let slot = lua.stack.top;
        lua.push(with)?;
        give_captures(lua, matcher, span, 1)?;
        lua.call_pushed(slot)?
    } else {
        capture(lua, matcher, 0, span).and_then(|key| lua.get(with, key))?
    };
    if value.is_text() {
        lua.heap.write(text, value);
    } else if value.is_true() {
        return Err(lua.error(&format!("invalid replacement value (a {})", value.type_name())));
    } else {
        text.extend_from_slice(&matcher.subject[span.0..span.1]);
    }
    Ok(())
}
