//! Points, rectangles and angles on the map.
//!
//! All are plain `f32`, as in scripts, and use only libm and exactly rounded operations, so every
//! platform gets the same bits. Scripts can pass NaN and infinities: nothing here panics on them.

use std::f32::consts::{PI, TAU};
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place on the map, or the offset between two places. `y` grows northward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// Eastward.
    pub x: f32,
    /// Northward.
    pub y: f32,
}

impl Point {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Whether it is neither infinitely far off nor NaN.
    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }

    /// The squared distance, for comparisons that need no root.
    pub fn distance_squared(self, other: Self) -> f32 {
        let Self { x, y } = other - self;
        x * x + y * y
    }

    /// The distance to `other`.
    pub fn distance(self, other: Self) -> f32 {
        self.distance_squared(other).sqrt()
    }

    /// Whether `other` is at most `range` away.
    pub fn is_within(self, range: f32, other: Self) -> bool {
        range >= 0.0 && self.distance_squared(other) <= range * range
    }

    /// The direction in which `other` lies; east if it is the same point.
    pub fn angle_to(self, other: Self) -> Angle {
        Angle::from_radians(libm::atan2f(other.y - self.y, other.x - self.x))
    }

    /// The point `distance` away in the direction `angle`.
    pub fn polar(self, distance: f32, angle: Angle) -> Self {
        self + angle.direction() * distance
    }

    /// The point `distance` nearer to `goal`, or `goal` itself if it is nearer than that.
    pub fn toward(self, goal: Self, distance: f32) -> Self {
        let gap = self.distance(goal);
        if gap <= distance.max(0.0) { goal } else { self + (goal - self) * (distance / gap) }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle along the axes. Its edges belong to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The south-west corner.
    pub min: Point,
    /// The north-east corner.
    pub max: Point,
}

impl Rect {
    /// The rectangle with these opposite corners, in either order.
    pub fn new(a: Point, b: Point) -> Self {
        Self {
            min: Point::new(a.x.min(b.x), a.y.min(b.y)),
            max: Point::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    /// The rectangle of this whole width and height around `center`.
    pub fn around(center: Point, width: f32, height: f32) -> Self {
        let half = Point::new(width, height) * 0.5;
        Self::new(center - half, center + half)
    }

    /// The square that holds a circle.
    pub fn enclosing(center: Point, radius: f32) -> Self {
        Self::new(center, center).grown(radius)
    }

    /// The extent from west to east.
    pub fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    /// The extent from south to north.
    pub fn height(self) -> f32 {
        self.max.y - self.min.y
    }

    /// The middle.
    pub fn center(self) -> Point {
        (self.min + self.max) * 0.5
    }

    /// Whether `point` is inside or on an edge.
    pub fn contains(self, point: Point) -> bool {
        (self.min.x..=self.max.x).contains(&point.x) && (self.min.y..=self.max.y).contains(&point.y)
    }

    /// Whether `point` is inside, and on no edge.
    #[inline]
    pub(crate) fn surrounds(self, point: Point) -> bool {
        (self.min.x < point.x)
            & (self.min.y < point.y)
            & (point.x < self.max.x)
            & (point.y < self.max.y)
    }

    /// The point of the rectangle nearest to `point`. A NaN coordinate goes to the lower edge.
    pub fn clamp(self, point: Point) -> Point {
        Point::new(point.x.max(self.min.x).min(self.max.x), point.y.max(self.min.y).min(self.max.y))
    }

    /// How far `point` is from the rectangle; 0 inside.
    pub fn distance(self, point: Point) -> f32 {
        self.clamp(point).distance(point)
    }

    /// The rectangle with every edge moved outward by `margin`.
    pub fn grown(self, margin: f32) -> Self {
        let margin = Point::new(margin, margin);
        Self::new(self.min - margin, self.max + margin)
    }
}

/// A direction, anticlockwise from east, always in `0..2π`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Angle(f32);

impl Angle {
    /// The way buildings face, 270°.
    pub const SOUTH: Self = Self(1.5 * PI);

    /// Wraps any number of radians; NaN and infinities give east.
    pub fn from_radians(radians: f32) -> Self {
        let near = if radians.abs() < TAU { radians } else { libm::fmodf(radians, TAU) };
        let wrapped = if near < 0.0 { near + TAU } else { near };
        Self(if wrapped > 0.0 && wrapped < TAU { wrapped } else { 0.0 })
    }

    /// Wraps any number of degrees; NaN and infinities give east.
    pub fn from_degrees(degrees: f32) -> Self {
        // Wrapping before converting keeps 400° and 40° the same bits.
        let near = libm::fmodf(degrees, 360.0);
        Self::from_radians(
            f64::from(if near < 0.0 { near + 360.0 } else { near }).to_radians() as f32
        )
    }

    /// In `0..2π`.
    pub fn radians(self) -> f32 {
        self.0
    }

    /// In `0..360`.
    pub fn degrees(self) -> f32 {
        f64::from(self.0).to_degrees() as f32
    }

    /// The offset of length 1 in this direction.
    pub fn direction(self) -> Point {
        let (y, x) = libm::sincosf(self.0);
        Point::new(x, y)
    }

    /// The shorter turn to `goal` in radians, `-π..=π`, positive anticlockwise.
    pub fn turn_to(self, goal: Self) -> f32 {
        match goal.0 - self.0 {
            turn if turn > PI => turn - TAU,
            turn if turn < -PI => turn + TAU,
            turn => turn,
        }
    }

    /// This direction turned toward `goal` by at most `radians`.
    pub fn toward(self, goal: Self, radians: f32) -> Self {
        let turn = self.turn_to(goal);
        if turn.abs() <= radians {
            goal
        } else {
            Self::from_radians(self.0 + radians.copysign(turn))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_wrap() {
        assert_eq!(Angle::from_degrees(400.0), Angle::from_degrees(40.0));
        assert_eq!(Angle::from_degrees(-90.0).degrees(), 270.0);
        for odd in [f32::NAN, f32::INFINITY, -1e-20, TAU] {
            assert_eq!(Angle::from_radians(odd).radians(), 0.0);
        }
    }

    #[test]
    fn turning_takes_the_shorter_way_and_stops_at_the_goal() {
        let (from, goal) = (Angle::from_degrees(10.0), Angle::from_degrees(300.0));
        assert!((from.toward(goal, 20f32.to_radians()).degrees() - 350.0).abs() < 1e-3);
        assert_eq!(from.toward(goal, PI), goal);
    }

    #[test]
    fn clamping_tames_nan() {
        let rect = Rect::around(Point::ZERO, 4.0, 2.0);
        assert_eq!(rect.clamp(Point::new(f32::NAN, 9.0)), Point::new(-2.0, 1.0));
        assert_eq!(rect.distance(Point::new(5.0, 5.0)), 5.0);
    }
}
