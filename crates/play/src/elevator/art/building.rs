//! Everything that stands still: the sky, the town, and the tower with its floors and shafts.

use crate::elevator::layout::Layout;
use crate::motion::scatter;
use crate::pen::{GOLD, light, shade};
use crate::{Font, Paint, Pen, Rect, Segment, Token, point};
use chulu_core::elevator::Building;

const CLOUD: &str = "M-30 6a8 8 0 0 1 6-13a13 13 0 0 1 24-5a10 10 0 0 1 16 6a6 6 0 0 1 12 12Z";
const TREE: &str = "M0-40c9 0 13 7 12 12c8 4 7 17-4 17H-8c-11 0-12-13-4-17c-1-5 3-12 12-12Z";
const TEXT: Paint = Paint::Theme(Token::Text);

/// Draws what lies within `sight`, so that a vast building costs no more than a small one.
pub(in crate::elevator) fn draw(pen: &mut Pen, layout: &Layout, building: &Building, sight: Rect) {
    pen.rect(sight, 14.0).clipped();
    town(pen, layout, sight);
    let walls = layout.walls;
    pen.rect(walls.grown(3.0), 0.0).themed(Token::Frame).rect(walls, 0.0).themed(Token::Building);
    let (left, right) = (walls.corner.x, walls.corner.x + walls.size.x);
    let (low, high) = building.target;
    let (band_top, band_bottom) = (layout.height(high as f32) - 2.0, layout.height(low as f32) + 2.0);
    pen.faded(0.42).slab(left, band_top, walls.size.x, band_bottom - band_top, 0.0).themed(Token::Target).end();
    floors(pen, layout, building, sight);
    for elevator in 0..building.start.len() {
        if (layout.middle(elevator) - sight.centre().x).abs() < sight.size.x {
            shaft(pen, layout, elevator);
        }
    }
    // The target floors jut out as a terrace.
    for (height, thickness) in [(band_top, 1.5), (band_bottom, 3.0)] {
        pen.path("").line(left - 8.0, height, right + 8.0, height).stroke(Paint::Theme(Token::Target), thickness);
    }
    for floor in [high, low] {
        // Where the two would touch, the upper tag moves up.
        let height = layout.height(floor as f32).min(band_bottom - if floor > low { 16.0 } else { 0.0 });
        pen.slab(left - 5.0, height - 7.0, layout.gutter + 2.0, 14.0, 5.0).color(0x1f7a_55ff);
        pen.text(&floor.to_string(), Font::Figures, left + layout.gutter / 2.0 - 4.0, height, 10.5, light(0xff));
    }
    roof(pen, layout);
    pen.end();
}

fn town(pen: &mut Pen, layout: &Layout, sight: Rect) {
    let (extent, street) = (layout.extent, layout.walls.corner.y + layout.walls.size.y);
    pen.rect(sight, 0.0).themed(Token::Sky).graded(0.0, 0xffc8_8c00, street, 0xffb8_7858);
    let sun = point(layout.walls.corner.x * 0.5 + 8.0, layout.roof * 0.9);
    pen.glow(sun.x, sun.y, layout.roof * 1.8, 0xfff0_c060).disc(sun.x, sun.y, layout.roof * 0.42).color(0xfff3_d0ff);
    for cloud in 0..6 {
        let x = if cloud % 2 == 0 {
            extent.x - layout.walls.corner.x * scatter(cloud)
        } else {
            layout.walls.corner.x * scatter(cloud)
        };
        pen.at(x, street * (0.06 + 0.11 * cloud as f32), 0.7 + 0.6 * scatter(cloud + 9))
            .path(CLOUD)
            .fill(light(0x48))
            .end();
    }
    for (row, tallest) in [(0, 0.34), (1, 0.2)] {
        for block in (sight.corner.x / 34.0) as usize..=((sight.corner.x + sight.size.x) / 34.0) as usize + 1 {
            let height = layout.stage.y * tallest * (0.35 + 0.65 * scatter(2 * block + row + 40));
            let x = block as f32 * 34.0 - 17.0 * row as f32;
            pen.slab(x, street - height, 30.0, height, 0.0).color(0x3a2c_4a24).path("");
            for window in
                (0..(height / 9.0) as usize * 3).filter(|window| row == 1 && scatter(block * 99 + window) < 0.3)
            {
                let (x, y) = (x + 7.0 + 8.0 * (window % 3) as f32, street - height + 6.0 + 9.0 * (window / 3) as f32);
                pen.line(x, y, x, y + 1.5);
            }
            pen.stroke(Paint::Color(0xffe2_9aa0), 2.4);
        }
    }
    for side in [layout.walls.corner.x - 20.0, layout.walls.corner.x + layout.walls.size.x + 22.0] {
        pen.at(side, street, layout.roof / 46.0).path("M0 0V-14").stroke(Paint::Theme(Token::Frame), 3.0);
        pen.path(TREE).themed(Token::Target).graded(-40.0, 0x0000_0000, -10.0, 0x0000_0060).end();
    }
    pen.slab(sight.corner.x, street, sight.size.x, extent.y - street, 0.0).themed(Token::Frame).graded(
        street,
        0x0000_0010,
        extent.y,
        0x0000_0060,
    );
    pen.path("").line(sight.corner.x, street, sight.corner.x + sight.size.x, street).stroke(GOLD, 1.0);
}

fn floors(pen: &mut Pen, layout: &Layout, building: &Building, sight: Rect) {
    let (left, right) = (layout.walls.corner.x, layout.walls.corner.x + layout.walls.size.x);
    let every = |pixels: f32| {
        [1, 2, 5, 10, 20, 50].into_iter().find(|&step| step as f32 * layout.pitch >= pixels).unwrap_or(100)
    };
    let (line_step, label_step) = (every(3.5), every(19.0));
    let (low, high) = building.target;
    for floor in building.floors.0..=building.floors.1 {
        let height = layout.height(floor as f32);
        if (height - sight.centre().y).abs() > sight.size.y {
            continue;
        }
        let is_clear_of = |other: i32| (floor - other).abs() as f32 * layout.pitch >= 13.0;
        let is_end = floor == building.floors.0 || floor == building.floors.1;
        let is_round = floor % label_step == 0 && is_clear_of(building.floors.0) && is_clear_of(building.floors.1);
        let is_labelled = (is_end || is_round) && is_clear_of(low) && is_clear_of(high);
        if floor % line_step == 0 || is_labelled {
            pen.faded(if is_labelled { 0.34 } else { 0.11 })
                .path("")
                .line(left + layout.gutter - 4.0, height, right, height)
                .stroke(TEXT, 1.0)
                .end();
        }
        if is_labelled {
            pen.faded(0.75)
                .text(&floor.to_string(), Font::Figures, left + layout.gutter / 2.0 - 1.5, height - 1.0, 9.5, TEXT)
                .end();
        }
    }
}

fn shaft(pen: &mut Pen, layout: &Layout, elevator: usize) {
    let (middle, half) = (layout.middle(elevator), 53.0 * layout.scale);
    let (top, street) = (layout.roof, layout.walls.corner.y + layout.walls.size.y);
    let across = Paint::Linear(point(middle - half, 0.0), 0x4a24_0858, point(middle + half * 0.4, 0.0), 0x8a50_1828);
    pen.slab(middle - half, top, 2.0 * half, street - top, 0.0).fill(across);
    pen.path("")
        .line(middle - half, top, middle - half, street)
        .line(middle + half, top, middle + half, street)
        .stroke(shade(0x60), 1.0);
    pen.at(middle, top, layout.scale)
        .path("M-14 0 0 30 14 0")
        .stroke(shade(0xb0), 5.0)
        .disc(0.0, 30.0, 17.0)
        .themed(Token::Cabin)
        .stroke(shade(0x90), 2.5);
    pen.path("M-11 30H11M-6 20 6 40M6 20-6 40").stroke(shade(0x90), 2.5).end();
    let (plaque, radius) =
        ((street + layout.extent.y) / 2.0, ((layout.extent.y - street) * 0.36).min(layout.shaft * 0.45));
    pen.disc(middle, plaque, radius).fill(GOLD).text(
        &(elevator + 1).to_string(),
        Font::Figures,
        middle,
        plaque,
        radius * 1.25,
        shade(0xff),
    );
}

/// Glazed tiles, with eaves that turn up at the ends.
fn roof(pen: &mut Pen, layout: &Layout) {
    let (middle, half, height) = (layout.walls.centre().x, layout.walls.size.x / 2.0, layout.roof);
    let (eave, ridge, overhang) = (half + height * 0.45, (half - height * 0.7).max(half * 0.4), height * 0.36);
    pen.slab(middle - half - 3.0, height - 2.0, 2.0 * half + 6.0, 5.0, 0.0).themed(Token::Hero);
    pen.slab(middle - half, height + 3.0, 2.0 * half, 10.0, 0.0).graded(
        height,
        0x1a0c_0450,
        height + 13.0,
        0x1a0c_0400,
    );
    let slope = |pen: &mut Pen, side: f32| {
        let at = |x: f32, y: f32| point(middle + side * x, y);
        pen.trace(Segment::Move(at(0.0, overhang))).trace(Segment::Line(at(ridge, overhang)));
        pen.trace(Segment::Curve(
            at(ridge + height * 0.3, height * 0.66),
            at(half, height * 0.8),
            at(eave, height * 0.55),
        ));
        pen.trace(Segment::Curve(at(eave - height * 0.1, height * 0.9), at(half, height), at(ridge, height)));
        pen.trace(Segment::Line(at(0.0, height)));
    };
    pen.path("");
    slope(pen, 1.0);
    slope(pen, -1.0);
    pen.color(0x2f4f_4cff).graded(overhang, 0xffff_ff28, height, 0x0000_0040).stroke(GOLD, 1.2).clipped().path("");
    let ribs = (eave / 8.0) as i32;
    for rib in (-ribs..=ribs).map(|rib| rib as f32 * 8.0) {
        pen.line(middle + rib * ridge / half, overhang, middle + rib, height);
    }
    pen.stroke(shade(0x58), 1.6).end();
    pen.path("").line(middle - ridge, overhang, middle + ridge, overhang).stroke(GOLD, 3.0);
    for side in [-1.0, 1.0] {
        pen.stretched(point(middle + side * ridge, overhang), point(side, 1.0) * (height / 46.0));
        pen.path("M-4 0C4 0 8-3 7-9C4-12 0-9 2-6").stroke(GOLD, 2.6).end();
    }
    pen.disc(middle, overhang - height * 0.1, height * 0.1).fill(GOLD);
}
