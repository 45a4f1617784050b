//! Arithmetic natives. Outside their domain they give 0, never NaN.

pub(crate) mod arcs;
mod random;
pub(crate) mod transcendental;

use std::f32::consts::PI;

use natives_macros::natives;

use crate::binding::Table;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Real;

pub(super) static ALL: Table = Table::Folder(&[NATIVES, random::NATIVES]);

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[simulated]
    fn I2R(&self, value: i32) -> Real {
        Real::from_integer(value)
    }

    #[simulated]
    fn R2I(&self, value: Real) -> i32 {
        value.to_integer()
    }

    /// Halves go away from zero, and the result wraps.
    #[simulated]
    fn MathRound(&self, value: f32) -> i32 {
        libm::roundf(value) as i64 as i32
    }

    #[simulated]
    fn Deg2Rad(&self, degrees: Real) -> Real {
        degrees * Real::new(PI / 180.0)
    }

    #[simulated]
    fn Rad2Deg(&self, radians: Real) -> Real {
        radians * Real::from_bits(0x4265_2ee1)
    }

    #[simulated]
    fn Sin(&self, radians: Real) -> Real {
        transcendental::sine(radians, 0)
    }

    #[simulated]
    fn Cos(&self, radians: Real) -> Real {
        transcendental::sine(radians, 1)
    }

    #[simulated]
    fn Tan(&self, radians: Real) -> Real {
        self.Sin(radians) / self.Cos(radians)
    }

    #[simulated]
    fn Asin(&self, y: Real) -> Option<Real> {
        (y.abs().get() <= 1.0).then(|| arcs::arcsine(y))
    }

    #[simulated]
    fn Acos(&self, x: Real) -> Option<Real> {
        (x.abs().get() <= 1.0).then(|| arcs::arccosine(x))
    }

    #[simulated]
    fn Atan(&self, x: Real) -> Real {
        transcendental::arctangent(x)
    }

    #[simulated]
    fn Atan2(&self, y: Real, x: Real) -> Option<Real> {
        (y.get() != 0.0 || x.get() != 0.0).then(|| transcendental::direction(y, x))
    }

    #[simulated]
    fn SquareRoot(&self, x: Real) -> Option<Real> {
        (x.get() >= 0.001).then(|| transcendental::square_root(x))
    }

    #[simulated]
    fn Pow(&self, base: Real, exponent: Real) -> Real {
        transcendental::power(base, exponent)
    }

    #[simulated]
    fn BlzBitAnd(&self, x: i32, y: i32) -> i32 {
        x & y
    }

    #[simulated]
    fn BlzBitOr(&self, x: i32, y: i32) -> i32 {
        x | y
    }

    #[simulated]
    fn BlzBitXor(&self, x: i32, y: i32) -> i32 {
        x ^ y
    }
}
