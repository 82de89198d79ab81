//! What is drawn for a chosen or hinted elevator.

use crate::elevator::layout::{CABIN, Layout};
use crate::geometry::within;
use crate::pen::{ACCENT, light};
use crate::{Font, Paint, Pen, Point, Token, point};
use chulu_core::elevator::{Building, Way};

pub(in crate::elevator) fn shaft(pen: &mut Pen, layout: &Layout, elevator: usize, is_chosen: bool) {
    let (middle, half) = (layout.middle(elevator), (56.0 * layout.scale).min(layout.shaft / 2.0));
    pen.slab(middle - half, layout.roof + 4.0, 2.0 * half, layout.walls.size.y - 5.0, 1.0);
    pen.faded(if is_chosen { 0.2 } else { 0.08 }).fill(ACCENT).end().stroke(ACCENT, 1.5);
}

/// A tag where a chosen cabin would stop: jade on a target floor, and red at the end of the shaft if it can't.
pub(in crate::elevator) fn stop(
    pen: &mut Pen,
    layout: &Layout,
    building: &Building,
    elevator: usize,
    from: i32,
    way: Way,
) {
    let floor = from + building.shift(way);
    let (middle, size) = (layout.middle(elevator), within(layout.shaft * 0.24, 8.0, 13.0));
    let (paint, label) = match building.allows(from, way) {
        true if building.is_target(floor) => (Paint::Color(0x1f7a_55ff), floor.to_string()),
        true => (Paint::Color(0x3a2c_24ff), floor.to_string()),
        false => (Paint::Theme(Token::Hero), "×".into()),
    };
    // It is kept clear of the cabin, which is taller than a few floors.
    let (here, there) = (layout.height(from as f32), layout.height(floor as f32));
    let height =
        if way == Way::Up { there.min(here - CABIN.y * layout.scale - size) } else { there.max(here + size * 1.2) };
    let height = within(height, layout.roof - size * 0.4, layout.walls.corner.y + layout.walls.size.y + size * 0.6);
    let half = size * (0.5 + 0.32 * label.chars().count() as f32);
    pen.slab(middle - half, height - size * 0.7, 2.0 * half, size * 1.4, size * 0.6)
        .fill(paint)
        .stroke(light(0xd0), 1.0);
    pen.text(&label, Font::Figures, middle, height, size, light(0xff));
}

/// An arrow from a cabin that stands at `at`.
pub(in crate::elevator) fn hint(pen: &mut Pen, layout: &Layout, at: Point, way: Way) {
    let (edge, sign) = if way == Way::Up { (at.y - CABIN.y * layout.scale, -1.0) } else { (at.y, 1.0) };
    let width = within(layout.shaft * 0.09, 3.0, 6.0);
    let beside = at.x + layout.shaft * 0.28;
    pen.arrow(&[point(beside, edge + sign * 6.0), point(beside, edge + sign * (8.0 + 5.0 * width))], width);
}
