//! The ending: the passengers walk out and let sky lanterns go, and someone from the other puzzle hitches a ride.

use super::cabin::DOORS;
use super::passenger::{self, Pose};
use crate::elevator::layout::Layout;
use crate::motion::{ease_in_out, phase, scatter, wave};
use crate::pen::{GOLD, shade};
use crate::{Font, Pen, Point, Rect, Token, point};
use chulu_core::Position;

const LANTERN: &str = "M-11 0C-14-12-21-24-19-36C-16-48 16-48 19-36C21-24 14-12 11 0Z";

pub(in crate::elevator) fn draw(
    pen: &mut Pen,
    layout: &Layout,
    floors: &Position,
    elevators: &[usize],
    sight: Rect,
    share: f32,
) {
    if share < DOORS.1 {
        return;
    }
    let scale = layout.scale;
    for &elevator in elevators {
        let delay = 0.06 * scatter(elevator);
        let (walk, rise) = (phase(share - delay, DOORS.1, 0.36), phase(share - delay, 0.42, 0.92));
        let feet = point(layout.middle(elevator), layout.height(floors[elevator] as f32))
            + point(44.0 * walk, 30.0 * walk - 6.0) * scale;
        let pose = Pose { is_happy: true, stride: 3.0 * walk, cheer: ease_in_out(phase(share - delay, 0.36, 0.42)) };
        passenger::draw(pen.at(feet.x, feet.y, scale * (1.0 + 0.2 * walk)), elevator, &pose);
        pen.end();
        let (held, top) = (
            feet.y - 100.0 * scale,
            sight.corner.y + layout.roof + sight.size.y * 0.2 * scatter(elevator + 50) + 20.0 * scale,
        );
        let at = point(
            feet.x + 14.0 * wave(rise + scatter(elevator)) * rise,
            held + (top.min(held) - held) * ease_in_out(rise),
        );
        lantern(pen.faded(pose.cheer), at, scale);
        pen.end();
    }
    let flight = ease_in_out(phase(share, 0.5, 1.0));
    if flight > 0.0 {
        let size = (sight.size.y / 420.0).min(1.3);
        let from = sight.corner + point(sight.size.x * 0.15, sight.size.y + 100.0 * size);
        let at = from.toward(sight.corner + point(sight.size.x * 0.84, 100.0 * size), flight)
            + point(20.0 * wave(flight), 0.0);
        pen.at(at.x, at.y, size).path("M-18 0-14 20M18 0 14 20").stroke(shade(0xc0), 1.2);
        pen.slab(-18.0, 18.0, 36.0, 36.0, 5.0)
            .themed(Token::Hero)
            .stroke(GOLD, 1.5)
            .text("曹", Font::Brush, 0.0, 36.0, 28.0, GOLD)
            .end();
        lantern(pen, at, 1.7 * size);
    }
}

fn lantern(pen: &mut Pen, at: Point, scale: f32) {
    pen.at(at.x, at.y, scale).glow(0.0, -18.0, 54.0, 0xffc0_5090);
    pen.path(LANTERN).graded(-46.0, 0xe855_30ff, 0.0, 0xffe9_a0ff).stroke(shade(0x40), 1.0);
    pen.path("M-4 0C-6-16-9-30-7-44M4 0C6-16 9-30 7-44")
        .stroke(shade(0x28), 1.0)
        .glow(0.0, -4.0, 12.0, 0xffff_ffe0)
        .end();
}
