//! Roots, powers and trigonometry by the game's own approximations, whose errors scripts can see:
//! `SquareRoot(10000)` is 100.002.
//!
//! The methods and coefficients are those that projectx `softfloat.md` describes. The results in
//! the tests were measured by MirrorImaged.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_6, LN_2, LOG2_E, PI};
use std::sync::LazyLock;

use crate::runtime::engine::Real;

const ONE: Real = Real::ONE;
const FRACTION: u32 = (1 << 23) - 1;

const fn bits(bits: u32) -> Real {
    Real::from_bits(bits)
}

/// The unbiased exponent.
fn exponent(x: Real) -> i32 {
    (x.abs().to_bits() >> 23) as i32 - 127
}

/// Cuts toward zero, keeping the low bits of what is too large. Even the shift wraps.
fn wrapped(x: Real) -> i32 {
    let Ok(shift @ 1..) = u32::try_from(exponent(x) - 23) else { return x.to_integer() };
    let size = ((x.to_bits() & FRACTION | 1 << 23) as i32).wrapping_shl(shift);
    if x.to_bits() == x.abs().to_bits() { size } else { size.wrapping_neg() }
}

/// The root of a positive number, from a 16-bit integer root of its mantissa.
pub(crate) fn square_root(x: Real) -> Real {
    let fraction = x.to_bits() & FRACTION;
    // A double's root of a 32-bit number is never rounded up to a whole one.
    let root = f64::from(1 << 31 | fraction << 8 | fraction >> 15).sqrt() as u32;
    let of_mantissa = bits(ONE.to_bits() | ((root - 0xb504) * 0xb505) >> 8);
    let root_of_two = if exponent(x) & 1 == 1 { 0x35_04f3 } else { 0 };
    of_mantissa * bits((((exponent(x) >> 1) + 127) as u32) << 23 | root_of_two)
}

/// The sine of an angle that is turned on by some right angles, from a table of a quarter wave.
pub(crate) fn sine(radians: Real, right_angles: i32) -> Real {
    static TABLE: LazyLock<[i32; 1025]> = LazyLock::new(|| {
        let step = std::f64::consts::PI / 2048.0;
        std::array::from_fn(|i| (libm::sin(i as f64 * step) * f64::from(1_u32 << 31)) as i32)
    });
    // In 2^18ths of a right angle, wrapping.
    let angle = wrapped(radians * bits(0x4822_f983));
    let quadrant = (angle >> 18) + right_angles;
    let index = (angle >> 8 & 1023) as usize;
    let weight = i64::from(angle & 255) * 0x0101_0101;
    let between = |low: usize| ((i64::from(TABLE[low + 1] - TABLE[low]) * weight) >> 32) as i32;
    let size = match quadrant & 1 {
        0 => TABLE[index] + between(index),
        _ => TABLE[1024 - index] - between(1023 - index),
    };
    Real::from_integer(if quadrant & 2 == 0 { size } else { -size }) * bits((127 - 31) << 23)
}

pub(super) fn arctangent(x: Real) -> Real {
    const TAN_30: Real = bits(0x3f13_cd3a);
    const TAN_15: Real = bits(0x3e89_30a3);
    let steep = x.abs().get() > 1.0;
    let mut v = if steep { ONE / x.abs() } else { x.abs() };
    let turned = v.get() > TAN_15.get();
    if turned {
        v = (v - TAN_30) / (ONE + v * TAN_30);
    }
    let square = v * v;
    let numerator = v * (bits(0x3f7f_fff0) + bits(0x3e84_15a6) * square);
    let mut angle = numerator / (ONE + bits(0x3f17_592e) * square);
    if turned {
        angle = angle + Real::new(FRAC_PI_6);
    }
    if steep {
        angle = Real::new(FRAC_PI_2) - angle;
    }
    if x.get() < 0.0 { -angle } else { angle }
}

/// `atan2`.
pub(crate) fn direction(y: Real, x: Real) -> Real {
    let angle = if x.get() == 0.0 { Real::new(FRAC_PI_2) } else { arctangent((y / x).abs()) };
    let angle = if x.get() < 0.0 { Real::new(PI) - angle } else { angle };
    if y.get() < 0.0 { -angle } else { angle }
}

/// A whole exponent that is not negative multiplies. Any other drops the sign of the base.
pub(crate) fn power(base: Real, exponent: Real) -> Real {
    let whole = exponent.to_integer();
    if whole >= 0 && Real::from_integer(whole).get() == exponent.get() {
        whole_power(base, whole as u32)
    } else if base.get() == 0.0 {
        Real::ZERO
    } else {
        exponential(exponent * logarithm(base))
    }
}

pub(crate) fn whole_power(mut base: Real, mut exponent: u32) -> Real {
    let mut result = ONE;
    while exponent != 0 {
        if exponent & 1 == 1 {
            result = result * base;
        }
        (base, exponent) = (base * base, exponent >> 1);
    }
    result
}

pub(crate) fn logarithm(x: Real) -> Real {
    let mantissa = bits(ONE.to_bits() | x.to_bits() & FRACTION);
    let q = (mantissa - ONE) / (mantissa + ONE);
    let square = q * q;
    let numerator = q * (ONE + bits(0xbe88_d424) * square) * Real::new(2.0);
    let of_mantissa = numerator / (ONE + bits(0xbf19_bf59) * square);
    (Real::from_integer(exponent(x)) + of_mantissa * Real::new(LOG2_E)) * Real::new(LN_2)
}

pub(crate) fn exponential(x: Real) -> Real {
    const FOURTH_ROOT_OF_E: Real = bits(0x3fa4_5af2);
    const SERIES: [Real; 6] =
        [bits(0x3c1a_534c), bits(0x3d29_6ec9), bits(0x3e2a_b479), bits(0x3eff_ffbd), ONE, ONE];
    let quarters = x.abs() * Real::new(4.0);
    let whole = quarters.to_integer();
    let rest = (quarters - Real::from_integer(whole)) * Real::new(0.25);
    let of_rest = SERIES.into_iter().fold(Real::ZERO, |sum, term| sum * rest + term);
    let result = of_rest * whole_power(FOURTH_ROOT_OF_E, whole as u32);
    if x.get() < 0.0 { result.reciprocal() } else { result }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(function: impl Fn(Real) -> Real, cases: &[(f32, u32)]) {
        let ours = cases.iter().map(|&(x, _)| (x, function(Real::new(x)).to_bits()));
        assert_eq!(format!("{:x?}", Vec::from_iter(ours)), format!("{cases:x?}"));
    }

    #[test]
    fn roots_have_the_measured_bits() {
        let cases =
            [(25.0, 0x40a0_008c), (2.0, 0x3fb5_04f3), (3.0, 0x3fdd_b3f5), (1e6, 0x447a_00f6)];
        check(square_root, &cases);
        check(square_root, &[(0.001, 0x3d01_8707), (16.0, 4_f32.to_bits())]);
    }

    #[test]
    fn sines_have_the_measured_bits() {
        let sines = [(1.0, 0.841_473_64), (-1.0, -0.841_470_36), (100.0, -0.506_368_1)];
        check(|x| sine(x, 0), &sines.map(|(x, y)| (x, f32::to_bits(y))));
        let cosines = [(0.0, 0.999_999_94), (1.0, 0.540_297_9), (PI, -0.999_999_94)];
        check(|x| sine(x, 1), &cosines.map(|(x, y)| (x, f32::to_bits(y))));
    }

    #[test]
    fn arctangents_have_the_measured_bits() {
        check(arctangent, &[(1.0, 0x3f49_0fdc), (0.5, 0x3eed_6339), (100.0, 0x3fc7_c82f)]);
        check(|y| direction(y, Real::new(-1.0)), &[(-1.0, 0xc016_cbe4), (0.0, 0x4049_0fdb)]);
    }

    #[test]
    fn powers_have_the_measured_bits() {
        let cases =
            [(4.0, 0x3fff_fffd), (100.0, 0x411f_fff4), (0.25, 0x3f00_0002), (3.0, 0x3fdd_b3d1)];
        check(|x| power(x, Real::new(0.5)), &cases);
    }
}
