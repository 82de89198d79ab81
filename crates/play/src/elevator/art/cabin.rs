//! A brass cabin with glass doors, a floor readout and its passenger.

use super::passenger;
use crate::elevator::layout::{CABIN, Layout};
use crate::geometry::{rect, within};
use crate::motion::{ease_in_out, phase};
use crate::pen::{ACCENT, light, shade};
use crate::{Font, Paint, Pen, Point, Token};
use chulu_core::elevator::Way;

/// When, as shares of the finale, the doors slide open. The passenger then belongs to the finale.
pub(super) const DOORS: (f32, f32) = (0.02, 0.14);
const AMBER: u32 = 0xffc2_4dff;
const JADE: u32 = 0x6df0_b0ff;

pub(in crate::elevator) struct Look {
    pub elevator: usize,
    pub readout: i32,
    /// At rest on a target floor.
    pub is_home: bool,
    pub is_chosen: bool,
    pub heading: Option<Way>,
    /// How far the finale has come, from 0 to 1.
    pub finale: f32,
}

pub(in crate::elevator) fn draw(pen: &mut Pen, layout: &Layout, at: Point, look: &Look) {
    let scale = layout.scale;
    pen.path("");
    for cable in [-16.0 * scale, 16.0 * scale] {
        pen.line(at.x + cable, layout.roof + 32.0 * scale, at.x + cable, at.y - (CABIN.y - 4.0) * scale);
    }
    pen.faded(0.35).stroke(Paint::Theme(Token::Text), 1.0).end().snapped(at);
    if look.finale > 0.0 {
        body(pen.at(0.0, 0.0, scale), look);
        pen.end();
    } else {
        let key = 1 + look.elevator % passenger::CHARACTERS * 2 + usize::from(look.is_home);
        pen.sprite(key, rect(-62.0 * scale, -140.0 * scale, 124.0 * scale, 152.0 * scale), &|pen| {
            body(pen.at(0.0, 0.0, scale), look);
            pen.end();
        });
    }
    pen.at(0.0, 0.0, scale);
    if look.is_chosen {
        pen.slab(-53.0, -135.0, 106.0, 140.0, 14.0).stroke(light(0xf0), 11.0).stroke(ACCENT, 7.0);
    }
    // Small cabins get a readout larger than life, since it is what the game is played by.
    let (text, zoom) = (look.readout.to_string(), within(0.4 / scale, 1.0, 1.5));
    let lamp = Paint::Color(if look.is_home { JADE } else { AMBER });
    pen.at(0.0, -92.0, zoom).slab(-33.0, -36.0, 66.0, 34.0, 7.0).color(0x1c12_0cff);
    pen.text(&text, Font::Figures, 0.0, -19.0, (100.0 / text.len() as f32).min(32.0), lamp).end();
    if let Some(way) = look.heading {
        let triangles = ["M-47-105l6-12 6 12ZM35-105l6-12 6 12Z", "M-47-117l6 12 6-12ZM35-117l6 12 6-12Z"];
        pen.path(triangles[way as usize]).color(0xfff6_d8ff);
    }
    pen.end().end();
}

fn body(pen: &mut Pen, look: &Look) {
    pen.slab(-47.0, -126.0, 99.0, 132.0, 12.0).fill(shade(0x38));
    pen.slab(-50.0, -132.0, 100.0, 132.0, 11.0)
        .themed(Token::Cabin)
        .graded(-132.0, 0xfff8_e858, 0.0, 0x4a20_0058)
        .stroke(shade(0xa0), 2.0);
    pen.slab(-42.0, -89.0, 84.0, 83.0, 5.0)
        .color(0xffe7_b0ff)
        .graded(-89.0, 0xffff_f0c0, -6.0, 0xd080_3070)
        .stroke(shade(0x90), 2.0)
        .clipped();
    pen.path("M-42-34H42").stroke(Paint::Color(0xa060_2060), 3.0);
    if look.finale < DOORS.1 {
        passenger::draw(
            pen.at(0.0, -6.0, 1.0),
            look.elevator,
            &passenger::Pose { is_happy: look.is_home, stride: 0.0, cheer: 0.0 },
        );
        pen.end();
    }
    let open = 39.0 * ease_in_out(phase(look.finale, DOORS.0, DOORS.1));
    for left in [-42.0 - open, open] {
        pen.at(left, 0.0, 1.0)
            .slab(0.0, -90.0, 42.0, 85.0, 0.0)
            .color(0xbfe6_f024)
            .stroke(Paint::Color(0x8a5a_1c30), 1.2);
        pen.path("M5-66 20-85M5-56 28-85")
            .stroke(light(0x70), 2.5)
            .slab(0.0, -17.0, 42.0, 12.0, 0.0)
            .themed(Token::Cabin)
            .stroke(shade(0x70), 1.6)
            .end();
    }
    pen.end();
    // The sill points at the floor that the cabin stands on.
    pen.path("M-60-1-52-6H52L60-1 52 4H-52Z")
        .fill(if look.is_home { Paint::Color(JADE) } else { Paint::Theme(Token::Hero) })
        .stroke(shade(0xb0), 1.6);
}
