//! Where the building, its shafts and its floors are on a stage, in CSS pixels.

use crate::geometry::{rect, within};
use crate::{Point, Rect, point};
use chulu_core::elevator::Building;

/// Up to these, everything is fitted on the stage. Beyond, it keeps its size and scrolls.
const MOST_FITTED_SHAFTS: usize = 12;
const MOST_FITTED_FLOORS: f32 = 200.0;
const WIDEST_SHAFT: f32 = 92.0;
const SCROLLING_SHAFT: f32 = 44.0;
/// A cabin in the artwork's units. Its origin is the middle of its floor.
pub(super) const CABIN: Point = point(100.0, 132.0);

#[derive(Default)]
pub(super) struct Layout {
    pub stage: Point,
    /// The whole picture.
    pub extent: Point,
    /// The walls, from the eaves to the street.
    pub walls: Rect,
    /// The strip inside the left wall where the floors are numbered.
    pub gutter: f32,
    pub shaft: f32,
    /// Pixels per unit of a cabin's artwork.
    pub scale: f32,
    /// The height of one floor.
    pub pitch: f32,
    pub roof: f32,
    /// The height of the lowest floor's line, and its number.
    base: f32,
    bottom: i32,
}

impl Layout {
    pub fn new(building: &Building, stage: Point) -> Self {
        let (count, (bottom, top)) = (building.start.len() as f32, building.floors);
        let digits = bottom.to_string().len().max(top.to_string().len()) as f32;
        let (gutter, garden) = (12.0 + 6.5 * digits, within(stage.x * 0.05, 6.0, 40.0));
        let sides = gutter + 8.0 + 2.0 * garden;
        let fitted = within((stage.x - sides) / count, 4.0, WIDEST_SHAFT);
        let shaft = if building.start.len() > MOST_FITTED_SHAFTS { fitted.max(SCROLLING_SHAFT) } else { fitted };
        let scale = (shaft * if shaft < 36.0 { 0.92 } else { 0.8 } / CABIN.x).min(stage.y * 0.15 / CABIN.y);
        let (roof, street) = (within(stage.y * 0.085, 14.0, 54.0), within(stage.y * 0.07, 12.0, 34.0));
        let headroom = roof + (CABIN.y + 12.0) * scale + 4.0;
        let gaps = ((top - bottom) as f32).max(1.0);
        let pitch = (stage.y - headroom - street).max(8.0) / gaps.min(MOST_FITTED_FLOORS);
        let width = shaft * count + gutter + 8.0;
        let extent = point(stage.x.max(width + 2.0 * garden), stage.y.max(headroom + pitch * gaps + street)).rounded();
        let base = extent.y - street;
        let walls = rect(((extent.x - width) / 2.0).floor(), roof, width, base - roof + 4.0);
        Self { stage, extent, walls, gutter, shaft, scale, pitch, roof, base, bottom }
    }

    /// The height of the line that a cabin on this floor stands on.
    pub fn height(&self, floor: f32) -> f32 {
        self.base - (floor - self.bottom as f32) * self.pitch
    }

    /// The middle of a shaft.
    pub fn middle(&self, elevator: usize) -> f32 {
        self.walls.corner.x + self.gutter + (elevator as f32 + 0.5) * self.shaft
    }

    pub fn shaft_box(&self, elevator: usize) -> Rect {
        rect(self.middle(elevator) - self.shaft / 2.0, self.roof, self.shaft, self.extent.y - self.roof)
    }

    pub fn scrolls(&self) -> bool {
        self.extent.x > self.stage.x + 1.0 || self.extent.y > self.stage.y + 1.0
    }
}
