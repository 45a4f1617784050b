//! `Asin` and `Acos`, which the game interpolates in two tables of the arccosine.
//!
//! projectx `softfloat.md` describes the method but not the tables, which are fitted to what
//! MirrorImaged measured.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::runtime::engine::Real;

/// Past this the curve is too steep for even segments.
const STEEP: f32 = f32::from_bits(0x3f7e_8000);
/// The first table counts in 2^-29ths of a radian.
const UNIT: Real = Real::new(1.0 / (1 << 29) as f32);
const RIGHT_ANGLE: i32 = 0x3243_f6a8;
const STRAIGHT_ANGLE: i32 = 0x6487_ed51;

/// Of a number from -1 to 1.
pub(crate) fn arcsine(y: Real) -> Real {
    if y.abs().get() <= STEEP {
        Real::from_integer(from_even_table(-y) - RIGHT_ANGLE) * UNIT
    } else if y.get() < 0.0 {
        from_steep_table(y) - Real::new(FRAC_PI_2)
    } else {
        Real::new(FRAC_PI_2) - from_steep_table(y)
    }
}

/// Of a number from -1 to 1.
pub(crate) fn arccosine(x: Real) -> Real {
    if x.abs().get() <= STEEP {
        Real::from_integer(from_even_table(x)) * UNIT
    } else if x.get() < 0.0 {
        Real::new(PI) - from_steep_table(x)
    } else {
        from_steep_table(x)
    }
}

/// The arccosine in [`UNIT`]s, from 1,024 segments, which are mirrored below 0.
fn from_even_table(x: Real) -> i32 {
    let entry = |i: i32| (libm::acos(f64::from(i) / 1024.0) / f64::from(UNIT.get())) as i32;
    let place = (x * Real::new((1 << 30) as f32)).to_integer();
    let (segment, within) = (place >> 20, place as u32 & 0xf_ffff);
    let weight = within << 12 | within >> 8;
    if segment >= 0 {
        entry(segment) - share(entry(segment) - entry(segment + 1), weight)
    } else {
        let (from, to) = (entry(-segment), entry(-segment - 1));
        STRAIGHT_ANGLE - from - share(to - from, weight)
    }
}

/// The arccosine of a magnitude near 1, from eight segments for each halving of the distance.
fn from_steep_table(x: Real) -> Real {
    const FINE_UNIT: Real = Real::new(1.0 / (1_u64 << 34) as f32);
    let steps = Real::ONE.to_bits() - x.abs().to_bits();
    if steps < 4 {
        return Real::ZERO;
    }
    let place = !steps << (steps.leading_zeros() + 1);
    let segment_length = f64::from(1 << steps.ilog2()) / f64::from(8 << 24);
    let entry = |i: u32| {
        let angle = libm::acos(1.0 - f64::from(16 - i) * segment_length);
        (angle as f32 / FINE_UNIT.get()) as i32
    };
    let (from, to) = (entry(place >> 29), entry((place >> 29) + 1));
    Real::from_integer(from - share(from - to, place << 3)) * FINE_UNIT
}

/// `weight` 2^32nds of `whole`.
fn share(whole: i32, weight: u32) -> i32 {
    ((i64::from(whole) * i64::from(weight)) >> 32) as i32
}
