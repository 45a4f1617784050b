//! Operations on numbers: 32-bit integers that wrap, and the game's reals.

use serde::{Deserialize, Serialize};

use crate::heap::Word;
use crate::value::tag;
use crate::{Real, Value};

/// An operator on numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    FloorDiv,
    Pow,
    Negate,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Not,
}

impl Operator {
    #[inline(always)]
    pub(crate) fn is_bitwise(self) -> bool {
        self as u8 >= Self::And as u8
    }

    pub(crate) fn event(self) -> Word {
        match self {
            Self::Add => Word::Add,
            Self::Sub => Word::Sub,
            Self::Mul => Word::Mul,
            Self::Div => Word::Div,
            Self::Mod => Word::Mod,
            Self::FloorDiv => Word::FloorDiv,
            Self::Pow => Word::Pow,
            Self::Negate => Word::Negate,
            Self::And => Word::And,
            Self::Or => Word::Or,
            Self::Xor => Word::Xor,
            Self::ShiftLeft => Word::ShiftLeft,
            Self::ShiftRight => Word::ShiftRight,
            Self::Not => Word::Not,
        }
    }

    /// The result for two numbers, unless it is an error, or `^`, or needs a conversion to integers.
    #[inline(always)]
    pub(crate) fn apply(self, left: Value, right: Value) -> Option<Value> {
        if let (Some(x), Some(y)) = (left.as_integer(), right.as_integer())
            && self != Self::Div
        {
            return self.on_integers(x, y).map(Value::integer);
        }
        let (x, y) = match (left.as_real(), right.as_real()) {
            (Some(x), Some(y)) => (x, y),
            _ => (real(left)?, real(right)?),
        };
        self.on_reals(x, y).map(Value::real)
    }

    #[inline(always)]
    pub(crate) fn on_integers(self, x: i32, y: i32) -> Option<i32> {
        Some(match self {
            Self::Add => x.wrapping_add(y),
            Self::Sub => x.wrapping_sub(y),
            Self::Mul => x.wrapping_mul(y),
            Self::Mod if y > 0 => x.rem_euclid(y),
            Self::Mod if y < 0 => Some(x.wrapping_rem(y)).map(|m| if m > 0 { m + y } else { m })?,
            Self::FloorDiv if y > 0 => x.div_euclid(y),
            Self::FloorDiv if y < 0 => x.wrapping_div(y) - i32::from(x.wrapping_rem(y) > 0),
            Self::Negate => x.wrapping_neg(),
            Self::And => x & y,
            Self::Or => x | y,
            Self::Xor => x ^ y,
            Self::ShiftLeft => shift_left(x, y),
            Self::ShiftRight => shift_left(x, y.wrapping_neg()),
            Self::Not => !x,
            Self::Mod | Self::FloorDiv | Self::Div | Self::Pow => return None,
        })
    }

    #[inline(always)]
    pub(crate) fn on_reals(self, x: Real, y: Real) -> Option<Real> {
        Some(match self {
            Self::Add => x + y,
            Self::Sub => x - y,
            Self::Mul => x * y,
            Self::Div => x / y,
            Self::Mod => modulo(x, y),
            Self::FloorDiv => floor_quotient(x, y),
            Self::Negate => -x,
            _ => return None,
        })
    }
}

#[inline]
fn shift_left(x: i32, by: i32) -> i32 {
    let shift = if by < 0 { u32::checked_shr } else { u32::checked_shl };
    shift(x as u32, by.unsigned_abs()).unwrap_or(0) as i32
}

#[inline]
pub(crate) fn floor(x: Real) -> Real {
    Real::new(libm::floorf(x.get()))
}

#[inline(never)]
fn floor_quotient(x: Real, y: Real) -> Real {
    floor(x / y)
}

/// C's `fmod` as the game computes it, so that `7.2 % 0.1` is 0 (MirrorImaged, 3.0.1).
pub(crate) fn remainder(x: Real, y: Real) -> Real {
    x - Real::new(libm::truncf((x / y).get())) * y
}

#[inline(never)]
fn modulo(x: Real, y: Real) -> Real {
    let rest = remainder(x, y);
    let (m, by) = (rest.get(), y.get());
    if (m > 0.0 && by < 0.0) || (m < 0.0 && by > 0.0) { rest + y } else { rest }
}

/// A number as a real. Unlike in JASS, an integer rounds to the nearest.
#[inline(always)]
pub(crate) fn real(value: Value) -> Option<Real> {
    value.as_real().or_else(|| value.as_integer().map(|it| Real::new(it as f32)))
}

/// A number without loss, for comparing.
#[inline(always)]
pub(crate) fn exact(value: Value) -> Option<f64> {
    match value.as_real() {
        Some(real) => Some(real.get().into()),
        None => value.as_integer().map(f64::from),
    }
}

/// The integer that equals a real.
#[inline]
pub(crate) fn whole(real: Real) -> Option<i32> {
    let integer = real.get() as i32;
    (f64::from(integer) == f64::from(real.get())).then_some(integer)
}

/// The integer that equals a number.
#[inline]
pub(crate) fn integer(value: Value) -> Option<i32> {
    value.as_integer().or_else(|| whole(value.as_real()?))
}

/// `rawequal`.
#[inline(always)]
pub(crate) fn raw_equal(left: Value, right: Value) -> bool {
    if left.tag() == tag::REAL || right.tag() == tag::REAL {
        exact(left) == exact(right)
    } else {
        left == right
    }
}

/// `<` or `<=` of two numbers.
#[inline(always)]
pub(crate) fn less(left: Value, right: Value, or_equal: bool) -> Option<bool> {
    if let (Some(x), Some(y)) = (left.as_integer(), right.as_integer()) {
        return Some(if or_equal { x <= y } else { x < y });
    }
    let (x, y) = (exact(left)?, exact(right)?);
    Some(if or_equal { x <= y } else { x < y })
}
