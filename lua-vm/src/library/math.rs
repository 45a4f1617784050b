//! `math`, without `random` and `randomseed`, which the game builds on natives.

use super::{Arguments, Library};
use crate::number::{self, whole};
use crate::run::{Machine, Ran};
use crate::{Kind, Math, Real, Value};

const PI: Real = Real::new(std::f32::consts::PI);
const HALF_TURN: Real = Real::new(180.0);

pub(super) const FUNCTIONS: Library = &[
    ("abs", |lua, it| match it.get(lua, 0).as_integer() {
        Some(integer) => lua.give(Value::integer(integer.wrapping_abs())),
        None => map(lua, it, Real::abs),
    }),
    ("acos", |lua, it| shared(lua, it, Math::Acos, Real::ZERO)),
    ("asin", |lua, it| shared(lua, it, Math::Asin, Real::ZERO)),
    ("atan", |lua, it| {
        let x = if it.get(lua, 1).is_nil() { Real::ONE } else { it.real(lua, 1)? };
        shared(lua, it, Math::Atan2, x)
    }),
    ("ceil", |lua, it| round(lua, it, ceil)),
    ("cos", |lua, it| shared(lua, it, Math::Cos, Real::ZERO)),
    ("deg", |lua, it| map(lua, it, |x| x * Real::new(HALF_TURN.get() / PI.get()))),
    ("exp", |lua, it| shared(lua, it, Math::Exp, Real::ZERO)),
    ("floor", |lua, it| round(lua, it, number::floor)),
    ("fmod", fmod),
    ("log", log),
    ("max", |lua, it| extreme(lua, it, true)),
    ("min", |lua, it| extreme(lua, it, false)),
    ("modf", modf),
    ("rad", |lua, it| map(lua, it, |x| x * Real::new(PI.get() / HALF_TURN.get()))),
    ("sin", |lua, it| shared(lua, it, Math::Sin, Real::ZERO)),
    ("sqrt", |lua, it| shared(lua, it, Math::Sqrt, Real::ZERO)),
    ("tan", |lua, it| shared(lua, it, Math::Tan, Real::ZERO)),
    ("tointeger", |lua, it| {
        let value = it.any(lua, 0)?;
        lua.give(lua.heap.integer(value).map_or(Value::NIL, Value::integer))
    }),
    ("type", |lua, it| match it.any(lua, 0)?.kind() {
        Kind::Integer(_) => lua.give_string(b"integer"),
        Kind::Real(_) => lua.give_string(b"float"),
        _ => lua.give(Value::NIL),
    }),
    ("ult", |lua, it| {
        let is_less = (it.integer(lua, 0)? as u32) < it.integer(lua, 1)? as u32;
        lua.give(Value::boolean(is_less))
    }),
];

fn map(lua: &mut Machine, it: Arguments, function: impl Fn(Real) -> Real) -> Ran<usize> {
    let x = it.real(lua, 0)?;
    lua.give(Value::real(function(x)))
}

/// A function that the host computes.
fn shared(lua: &mut Machine, it: Arguments, function: Math, y: Real) -> Ran<usize> {
    let x = it.real(lua, 0)?;
    let result = lua.with_host(|host| host.math(function, x, y));
    lua.give(Value::real(result))
}

/// The game takes zero for a fraction, so its ceiling is 1 (MirrorImaged, 3.0.1).
fn ceil(x: Real) -> Real {
    if x.get() == 0.0 { Real::ONE } else { Real::new(libm::ceilf(x.get())) }
}

fn narrowed(x: Real) -> Value {
    whole(x).map_or(Value::real(x), Value::integer)
}

fn round(lua: &mut Machine, it: Arguments, function: impl Fn(Real) -> Real) -> Ran<usize> {
    let value = it.get(lua, 0);
    let rounded =
        if value.as_integer().is_some() { value } else { narrowed(function(it.real(lua, 0)?)) };
    lua.give(rounded)
}

fn fmod(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    if let (Some(x), Some(y)) = (it.get(lua, 0).as_integer(), it.get(lua, 1).as_integer()) {
        lua.require(y != 0, 1, "zero")?;
        return lua.give(Value::integer(x.wrapping_rem(y)));
    }
    let rest = number::remainder(it.real(lua, 0)?, it.real(lua, 1)?);
    lua.give(Value::real(rest))
}

fn modf(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    let value = it.get(lua, 0);
    if value.as_integer().is_some() {
        return lua.give_all(&[value, Value::real(Real::ZERO)]);
    }
    let x = it.real(lua, 0)?;
    let integral = Real::new(libm::truncf(x.get()));
    let fraction = if integral.get() == x.get() { Real::ZERO } else { x - integral };
    lua.give_all(&[narrowed(integral), Value::real(fraction)])
}

/// With a base it is a quotient, even for 2 and 10: `math.log(8, 2)` is 3.00000024 in the game.
fn log(lua: &mut Machine, it: Arguments) -> Ran<usize> {
    if it.get(lua, 1).is_nil() {
        return shared(lua, it, Math::Log, Real::ZERO);
    }
    let pair = [it.real(lua, 0)?, it.real(lua, 1)?];
    let [x, base] = lua.with_host(|host| pair.map(|x| host.math(Math::Log, x, Real::ZERO)));
    lua.give(Value::real(x / base))
}

fn extreme(lua: &mut Machine, it: Arguments, is_max: bool) -> Ran<usize> {
    let mut best = it.any(lua, 0)?;
    for index in 1..it.count {
        let value = it.get(lua, index);
        if if is_max { lua.is_less(best, value)? } else { lua.is_less(value, best)? } {
            best = value;
        }
    }
    lua.give(best)
}
