//! Points and rectangles, in CSS pixels or in cells.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The point a share of the way to another.
    pub fn toward(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn rounded(self) -> Self {
        point((self.x + 0.5).floor(), (self.y + 0.5).floor())
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub corner: Point,
    pub size: Point,
}

pub const fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { corner: point(x, y), size: point(width, height) }
}

impl Rect {
    pub fn grown(self, by: f32) -> Self {
        Self { corner: self.corner - point(by, by), size: self.size + point(by, by) * 2.0 }
    }

    pub fn centre(self) -> Point {
        self.corner + self.size * 0.5
    }
}

/// `f32::clamp` without its panic message, which would bring float formatting into the download.
pub(crate) fn within(value: f32, least: f32, most: f32) -> f32 {
    value.min(most).max(least)
}
