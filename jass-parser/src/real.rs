//! The game's `real`. Its compiler works out literals with the same arithmetic that scripts run.
//!
//! A real has the layout of an IEEE single, but the game computes on it with integer routines of
//! its own. They cut where IEEE rounds, divide through a table of reciprocals, read a zero exponent
//! as zero, and let the exponent wrap. Scripts can see all of it (`R2I(100 * 0.29)` is 28), so it
//! is reproduced here bit for bit, and is the same on every platform.
//!
//! Sources: projectx `softfloat.md` (1.26a) describes the routines; MirrorImaged (3.0.1) measured
//! the reciprocal table and the results that the tests use.

use std::hint::cold_path;
use std::ops::{Add, Div, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

const SIGN: u32 = 1 << 31;
const FRACTION_BITS: u32 = 23;
const FRACTION: u32 = (1 << FRACTION_BITS) - 1;
const HIDDEN_ONE: u32 = 1 << FRACTION_BITS;
const EXPONENT: u32 = !(SIGN | FRACTION);
const BIAS: u32 = 127;

/// A JASS `real`. `==` compares bits; the script's operator is [`Real::nearly_equals`].
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Real(u32);

impl Real {
    /// 0.
    pub const ZERO: Self = Self::new(0.0);
    /// 1.
    pub const ONE: Self = Self::new(1.0);

    /// The real with the bits of `value`.
    #[inline]
    pub const fn new(value: f32) -> Self {
        Self(value.to_bits())
    }

    /// The real that a cell holds.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// This real as a cell.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// This real as a float, for comparing it or for leaving the game's arithmetic.
    #[inline]
    pub const fn get(self) -> f32 {
        f32::from_bits(self.0)
    }

    /// Converts an integer, cutting it toward zero to 24 bits.
    #[inline]
    pub fn from_integer(value: i32) -> Self {
        let is_exact = value.unsigned_abs() >> (FRACTION_BITS + 1) == 0;
        if is_exact { Self::new(value as f32) } else { Self::scaled(value, BIAS) }
    }

    /// Cuts toward zero, and saturates.
    #[inline]
    pub fn to_integer(self) -> i32 {
        match (self.exponent() >= BIAS + 31, self.0 & SIGN) {
            (false, _) => self.get() as i32,
            (true, 0) => i32::MAX,
            (true, _) => i32::MIN,
        }
    }

    /// The magnitude.
    #[inline]
    pub const fn abs(self) -> Self {
        Self(self.0 & !SIGN)
    }

    /// The script's `==`, which holds below a difference of 0.001.
    #[inline]
    pub fn nearly_equals(self, other: Self) -> bool {
        (self - other).abs().get() < 0.001
    }

    /// `1 / self`, interpolated in a table of 1,024 segments.
    #[inline]
    pub fn reciprocal(self) -> Self {
        let segment = ((self.0 & FRACTION) >> 13) as usize;
        let low = self.0 & 0x1fff;
        let weight = low << 19 | low << 6 | low >> 7;
        let (from, to) = (RECIPROCALS[segment], RECIPROCALS[segment + 1]);
        let fraction = from - ((u64::from(from - to) * u64::from(weight)) >> 32) as u32;
        let exponent = (2 * BIAS - 1).wrapping_sub(self.exponent());
        let magnitude = fraction.wrapping_add(exponent << FRACTION_BITS);
        if has_underflowed(magnitude) { Self::ZERO } else { Self(self.0 & SIGN | magnitude) }
    }

    #[inline]
    const fn exponent(self) -> u32 {
        (self.0 >> FRACTION_BITS) & 0xff
    }

    #[inline]
    const fn mantissa(self) -> u32 {
        self.0 & FRACTION | HIDDEN_ONE
    }

    /// The mantissa with its sign, and one guard bit.
    #[inline]
    const fn signed_mantissa(self) -> i32 {
        let sign = self.0 as i32 >> 31;
        ((self.mantissa() << 1) as i32 ^ sign) - sign
    }

    /// `value * 2^(exponent - 127)`, cut toward zero.
    #[inline]
    fn scaled(value: i32, exponent: u32) -> Self {
        let Some(top) = value.unsigned_abs().checked_ilog2() else { return Self::ZERO };
        let mantissa = (u64::from(value.unsigned_abs()) << FRACTION_BITS >> top) as u32;
        // The mantissa's leading one adds to the exponent.
        let exponent = exponent.wrapping_add(top).wrapping_sub(1);
        Self(value as u32 & SIGN | (exponent << FRACTION_BITS).wrapping_add(mantissa))
    }
}

#[inline]
fn has_underflowed(magnitude: u32) -> bool {
    (magnitude.wrapping_sub(HIDDEN_ONE) as i32) < 0
}

/// The fractions of `2 / (1 + i / 1024)`.
static RECIPROCALS: [u32; 1025] = {
    let mut table = [HIDDEN_ONE; 1025];
    let mut i = 1;
    while i < table.len() {
        let mantissa = HIDDEN_ONE as u64 + ((i as u64) << 13);
        table[i] = ((1 << 47) / (mantissa - 1)) as u32 - HIDDEN_ONE;
        i += 1;
    }
    table
};

impl Add for Real {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let (left, right) = (self.exponent(), other.exponent());
        let (least, most) = (left.min(right), left.max(right));
        if least == 0 || most - least >= FRACTION_BITS {
            cold_path();
            return if left > right { self } else { other };
        }
        // The shifts round toward minus infinity, which is why a negative sum can land a step
        // further from zero than the exact one.
        let sum =
            (self.signed_mantissa() >> (most - left)) + (other.signed_mantissa() >> (most - right));
        Self::scaled(sum, most.wrapping_sub(FRACTION_BITS + 1))
    }
}

impl Sub for Real {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for Real {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let (left, right) = (self.0 & EXPONENT, other.0 & EXPONENT);
        // The game looks for an underflow before it adds the product's carry.
        let exponent = (left + right).wrapping_sub(BIAS << FRACTION_BITS);
        if left == 0 || right == 0 || has_underflowed(exponent) {
            cold_path();
            return Self::ZERO;
        }
        let product = u64::from(self.0 << 8 | SIGN) * u64::from(other.0 << 8 | SIGN);
        // The first is the less unless there is a carry, which the second adds to the exponent.
        let mantissa = ((product >> 39) as u32).min((product >> 40) as u32 + HIDDEN_ONE);
        Self((self.0 ^ other.0) & SIGN | (exponent - HIDDEN_ONE).wrapping_add(mantissa))
    }
}

impl Div for Real {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        if self == other { Self::ONE } else { self.mul(other.reciprocal()) }
    }
}

impl Neg for Real {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(self.0 ^ SIGN)
    }
}

impl std::fmt::Debug for Real {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.get().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const fn real(value: f32) -> Real {
        Real::new(value)
    }

    #[test]
    fn sums_have_the_measured_bits() {
        assert_eq!((real(1.0) + real(0.001)).0, 0x3f80_20c4);
        assert_eq!((real(1.0) - real(0.001)).0, 0x3f7f_be76);
        assert_eq!((real(-1.0) + real(0.001)).0, 0xbf7f_be77);
        assert_eq!((real(-1.0) - real(0.001)).0, 0xbf80_20c5);
        assert_eq!(real(7200.017) + real(0.000488), real(7200.017));
        assert_eq!(real(2.5) - real(2.5), Real::ZERO);
        assert_eq!((real(f32::MAX) + real(f32::MAX)).0, 0x7fff_ffff);
    }

    #[test]
    fn products_have_the_measured_bits() {
        assert_eq!((real(0.1) * real(0.1)).0, 0x3c23_d70a);
        assert_eq!((real(20000.75) * real(1000.0)).0, 0x4b98_97f7);
        assert_eq!((real(100.0) * real(0.29)).to_integer(), 28);
        assert_eq!(real(1e-30) * real(1e-30), Real::ZERO);
        assert_eq!((Real(0x7f00_0000) * real(4.0)).0, 0x8000_0000);
        assert_eq!(Real(0x7f00_0000) * real(8.0), Real::ZERO);
    }

    #[test]
    fn quotients_have_the_measured_bits() {
        assert_eq!((real(2.0) / real(3.0)).0, 0x3f2a_aaab);
        assert_eq!((real(1.0) / real(10.0)).0, 0x3dcc_ccce);
        assert_eq!((real(15.0) / real(10.0)).0, 0x3fc0_0001);
        assert_eq!(real(10000.0) / real(100.0), real(100.0));
        assert_eq!(real(9.0) / real(2.0), real(4.5));
        assert_eq!(real(7.0) / real(7.0), Real::ONE);
    }

    #[test]
    fn conversions_cut_and_saturate() {
        assert_eq!(Real::from_integer(16_777_219), real(16_777_218.0));
        assert_eq!(Real::from_integer(-16_777_219), real(-16_777_218.0));
        assert_eq!(Real::from_integer(i32::MIN).to_integer(), i32::MIN);
        assert_eq!(real(1e10).to_integer(), i32::MAX);
        assert_eq!(real(-1.9).to_integer(), -1);
    }

    /// The last of the 24 bits of `exact` that the game keeps is cut toward zero.
    fn cut(exact: f64) -> Real {
        real(f64::from_bits(exact.to_bits() & u64::MAX << 29) as f32)
    }

    /// Each operand is first rounded down to one bit more than the larger has.
    fn sum_by_doubles(a: Real, b: Real) -> Real {
        let step = f64::from(Real((a.exponent().max(b.exponent()) - 24) << FRACTION_BITS).get());
        cut([a, b].map(|it| (f64::from(it.get()) / step).floor() * step).iter().sum())
    }

    #[test]
    fn everyday_sums_and_products_are_the_exact_ones_cut() {
        let fractions = [0, 1, 2, 0x2a_aaab, 0x40_0000, 0x55_5554, FRACTION - 1, FRACTION];
        let of_exponent = |exponent: u32| fractions.map(|it| Real(exponent << FRACTION_BITS | it));
        let reals = Vec::from_iter((70..180).chain(326..436).flat_map(of_exponent));
        for (&a, &b) in reals.iter().flat_map(|a| reals.iter().map(move |b| (a, b))) {
            assert_eq!(a * b, cut(f64::from(a.get()) * f64::from(b.get())), "{a:?} and {b:?}");
            if a.exponent().abs_diff(b.exponent()) < FRACTION_BITS {
                assert_eq!(a + b, sum_by_doubles(a, b), "{a:?} and {b:?}");
            }
        }
    }

    proptest! {
        #[test]
        fn results_stay_within_a_few_steps_of_the_exact_ones(a in 0.01f32..1e6, b in 0.01f32..1e6) {
            let steps = |ours: Real, exact: f32| ours.0.abs_diff(exact.to_bits());
            prop_assert!(steps(real(a) + real(b), a + b) <= 2);
            prop_assert!(steps(real(a) * real(b), a * b) <= 1);
            prop_assert!(steps(real(a) / real(b), a / b) <= 8);
        }

        #[test]
        fn any_bits_can_be_multiplied_in_either_order(a: u32, b: u32) {
            let (a, b) = (Real(a), Real(b));
            let _ = (a + b, a / b, a.to_integer());
            prop_assert_eq!(a * b, b * a);
        }
    }
}
