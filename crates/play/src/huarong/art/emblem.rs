//! Each general's emblem, inlaid in an enamel roundel, and Cao Cao's crown. They are drawn within 30 units of their centre.

use crate::pen::{GOLD, light, shade};
use crate::{Paint, Pen, Point};

/// The enamel's colour, then what is filled and what is stroked, in the order of the cast's generals.
const EMBLEMS: [(u32, &str, &str); 6] = [
    // Guan Yu's crescent blade.
    (
        0x1f6b_4aff,
        "M-3 1C-2-8 3-11 2-16L6-14C9-17 13-20 19-20C21-6 12 3 2 6ZM-8 5c-5-2-9 0-13-3c1 7 7 8 11 6Z",
        "M0 3-15 19M-6 1l8 8",
    ),
    // Zhang Fei's serpent spear.
    (
        0x2b2f_3fff,
        "M-6 6c-4 1-8-1-12 2c3 3 7 3 10 1c-2 4-1 8 1 11c3-4 2-8 4-12ZM13-15l8-6-5 9Z",
        "M-3 3-17 17M-7-1l8 8M-3 3C5 3 0-6 6-6S9-14 15-14",
    ),
    // Zhao Yun's cloud.
    (
        0x2f63_96ff,
        "",
        "M-5-2c-1-4 5-6 7-2c2 6-6 10-11 5c-5-6 0-14 8-14c6 0 10 4 10 8c7-2 12 3 11 8c-1 7-11 7-11 1M-11-3c-7-1-11 4-9 9c2 4 7 4 11 4H3c6 0 6 7 0 7H-8",
    ),
    // Ma Chao's horse.
    (
        0x6b3f_78ff,
        "M-9 20C-9 11-1 8 0 1C-3 4-8 4-11 7C-14 10-20 6-19 2C-15-3-12-9-7-13L-7-21-2-15 1-21 3-14C15-11 19 4 15 20ZM-8-6a1.8 1.8 0 1 0 0-.1Z",
        "",
    ),
    // Huang Zhong's bow.
    (
        0xa864_14ff,
        "M22 0 13-5V5ZM-13 0l-5-4h-4l3 4-3 4h4Z",
        "M-6-21C-6-15 7-14 6 0C7 14-6 15-6 21M-6-19-13 0-6 19M-13 0H14",
    ),
    // An officer's banner.
    (0x5a5a_52ff, "M-9-17C0-18 6-10 19-10C10-5 4 3-9 4Z", "M-10-20V20"),
];
/// The flat-topped crown of a ruler, and its strings of beads.
const CROWN: [&str; 2] = [
    "M-36-15-30-22H30L36-15ZM-13-12H13L16 6C8 3-8 3-16 6ZM-17 10C-8 6 8 6 17 10V16C8 12-8 12-17 16Z",
    "M-33-9h0m0 6h0m0 6h0m0 6h0m0 6h0M-25-9h0m0 6h0m0 6h0m0 6h0M33-9h0m0 6h0m0 6h0m0 6h0m0 6h0M25-9h0m0 6h0m0 6h0m0 6h0",
];
const IVORY: Paint = Paint::Color(0xfbf0_d5ff);

pub(super) fn general(pen: &mut Pen, rank: usize, at: Point) {
    let (enamel, filled, stroked) = EMBLEMS[rank];
    pen.at(at.x, at.y, 0.86).disc(0.0, 1.2, 30.0).fill(light(0xa0));
    pen.disc(0.0, 0.0, 29.0)
        .color(enamel)
        .graded(-29.0, 0x0000_0050, 29.0, 0xffff_ff20)
        .stroke(shade(0x70), 2.4)
        .stroke(GOLD, 1.4);
    pen.at(0.0, 0.0, 0.92).path(filled).fill(IVORY).path(stroked).stroke(IVORY, 2.6).end().end();
}

pub(super) fn crown(pen: &mut Pen, at: Point) {
    for (drop, paint) in [(1.4, shade(0x90)), (0.0, GOLD)] {
        pen.at(at.x, at.y + drop, 1.15).path(CROWN[0]).fill(paint).path(CROWN[1]).stroke(paint, 4.0).end();
    }
}
