//! Which one-line functions JassHelper inlines, and as what.
//!
//! Each parameter must be used once, in order, and before any call that might change something.

use std::rc::Rc;

use jass_parser::Token;

use super::{Piece, arguments, offset, split};
use crate::limits::MAX_INLINED_BYTES;

#[derive(Clone)]
pub(super) struct Template {
    /// The statement, or the value returned, without its parameters.
    pub text: Rc<[u8]>,
    pub holes: Rc<[Hole]>,
    pub shape: Shape,
    pub changes_nothing: bool,
    /// The row of the statement, and those of the statements inlined into it.
    pub rows: Vec<u32>,
}

pub(super) struct Hole {
    pub at: usize,
    pub is_real: bool,
    /// Whether it follows an `and` or an `or`.
    pub may_be_skipped: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Statement,
    /// A value that is one call, and so can be a statement too.
    Call,
    Value,
}

/// The type and the name of each parameter in a function's first line.
fn params<'a>(signature: &[Piece<'a>]) -> Vec<(&'a [u8], &'a [u8])> {
    let list = signature
        .iter()
        .skip_while(|it| it.0 != Token::Takes)
        .take_while(|it| it.0 != Token::Returns);
    let names = Vec::from_iter(list.filter(|it| it.0 == Token::Name).map(|it| it.1));
    names.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()
}

/// Whether a function returns its one argument as another type, which must stay a call to work.
pub(super) fn is_cast(signature: &[Piece], statement: &[u8]) -> bool {
    let [(ty, name)] = params(signature)[..] else { return false };
    signature.last().is_some_and(|returns| returns.1 != ty)
        && statement.trim_ascii().strip_prefix(b"return ") == Some(name)
}

impl Template {
    pub(super) fn of(
        signature: &[Piece],
        line: &[u8],
        is_harmless: impl Fn(&[u8]) -> bool,
    ) -> Option<Self> {
        let all = Vec::from_iter((line.len() <= MAX_INLINED_BYTES).then(|| split(line))?);
        let params = params(signature);
        let (pieces, shape) = match &all[..] {
            [(Token::Set, _), (_, target), ..] if params.iter().any(|it| it.1 == *target) => {
                return None;
            }
            [(Token::Set | Token::Call, _), ..] => (&all[..], Shape::Statement),
            [(Token::Return, _), value @ ..] => {
                let value = unbracketed(value);
                let is_call = value.first()?.0 == Token::Name && is_bracketed(&value[1..]);
                (value, if is_call { Shape::Call } else { Shape::Value })
            }
            _ => return None,
        };
        let (mut text, mut holes, mut written) = (Vec::new(), Vec::new(), offset(line, pieces[0]));
        // For each open parenthesis, whether JassHelper takes it for a call that changes something.
        let mut open = Vec::new();
        let (mut may_be_skipped, mut changes_nothing) = (false, shape != Shape::Statement);
        for (at, &(token, word)) in pieces.iter().enumerate() {
            match token {
                Token::Name if let Some(nth) = params.iter().position(|it| it.1 == word) => {
                    (nth == holes.len()).then_some(())?;
                    let start = offset(line, pieces[at]);
                    text.extend_from_slice(&line[written..start]);
                    written = start + word.len();
                    holes.push(Hole {
                        at: text.len(),
                        is_real: params[nth].0 == b"real",
                        may_be_skipped,
                    });
                }
                Token::And | Token::Or => may_be_skipped = true,
                Token::OpenParen => {
                    let before = at.checked_sub(1).map(|at| pieces[at]);
                    let is_call =
                        before.is_some_and(|it| it.0 == Token::Name && !is_harmless(it.1));
                    changes_nothing &= !is_call;
                    open.push(is_call || before.is_some_and(|it| it.0.is_keyword()));
                }
                Token::CloseParen if open.pop()? && holes.len() < params.len() => return None,
                _ => {}
            }
        }
        let last = *pieces.last()?;
        text.extend_from_slice(&line[written..offset(line, last) + last.1.len()]);
        let (text, is_whole) = (text.into(), holes.len() == params.len());
        is_whole.then(|| Self {
            text,
            holes: holes.into(),
            shape,
            changes_nothing,
            rows: Vec::new(),
        })
    }
}

fn is_bracketed(pieces: &[Piece]) -> bool {
    pieces.first().is_some_and(|it| it.0 == Token::OpenParen)
        && arguments(pieces).is_some_and(|(_, end)| end == pieces.len() - 1)
}

fn unbracketed<'p, 'a>(mut pieces: &'p [Piece<'a>]) -> &'p [Piece<'a>] {
    while is_bracketed(pieces) {
        pieces = &pieces[1..pieces.len() - 1];
    }
    pieces
}

/// Whether JassHelper trusts a native to change nothing.
pub(crate) fn is_pure(name: &[u8]) -> bool {
    #[rustfmt::skip]
    const NATIVES: [&str; 48] = [
        "Acos", "Asin", "Atan", "Atan2", "Cos", "Deg2Rad", "GetHandleId", "GetHeroLevel",
        "GetPlayerId", "GetStoredBoolean", "GetStoredInteger", "GetStoredReal", "GetStoredString",
        "GetUnitAbilityLevel", "GetUnitUserData", "HaveSavedBoolean", "HaveSavedHandle",
        "HaveSavedInteger", "HaveSavedReal", "HaveSavedString", "HaveStoredBoolean",
        "HaveStoredInteger", "HaveStoredReal", "HaveStoredString", "HaveStoredUnit", "I2R", "I2S",
        "LoadBoolean", "LoadInteger", "LoadReal", "LoadStr", "Player", "Pow", "R2I", "R2S", "R2SW",
        "Rad2Deg", "S2I", "S2R", "Sin", "SquareRoot", "StringCase", "StringHash", "StringLength",
        "SubString", "Tan", "TimerGetElapsed", "TimerGetRemaining",
    ];
    name.starts_with(b"Load") && name.ends_with(b"Handle")
        || NATIVES.iter().any(|native| native.as_bytes() == name)
}
