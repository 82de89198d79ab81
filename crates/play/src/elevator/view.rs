//! The elevator puzzle's gestures, and the animation of its cabins.

use super::art::{building, cabin, finale, marks};
use super::layout::{CABIN, Layout};
use crate::geometry::rect;
use crate::motion::{Clock, Span, ease_in_out, shake};
use crate::view::{Change, Moment, Reaction, View};
use crate::{Cue, Input, Part, Pen, Point, Rect, point};
use chulu_core::elevator::{Building, Way};
use chulu_core::huarong::Direction;
use chulu_core::{Language, Move, Position};

#[derive(Clone, Copy, Default)]
struct Car {
    from: f32,
    to: f32,
    span: Span,
    is_chosen: bool,
}

impl Car {
    fn floor(&self, clock: Clock) -> f32 {
        self.from + (self.to - self.from) * ease_in_out(self.span.share(clock))
    }
}

pub(crate) struct BuildingView {
    building: Building,
    layout: Layout,
    scroll: Point,
    cars: Vec<Car>,
    /// The way that was refused, until the choice changes, and the shake that goes with it.
    refusal: Option<(Way, Span)>,
}

impl BuildingView {
    pub fn new(building: &Building) -> Self {
        let cars = vec![Car::default(); building.start.len()];
        Self { building: building.clone(), layout: Layout::default(), scroll: Point::default(), cars, refusal: None }
    }

    fn ride(&self, direction: Way) -> Reaction {
        let elevators = (1..=self.cars.len()).filter(|number| self.cars[number - 1].is_chosen).collect();
        Reaction::taken(Some(Move::Ride { elevators, direction }), None)
    }

    fn draw_car(&self, pen: &mut Pen, elevator: usize, moment: &Moment) {
        let (car, layout, floor) = (&self.cars[elevator], &self.layout, moment.position[elevator]);
        let refusal = self.refusal.filter(|&(way, _)| car.is_chosen && !self.building.allows(floor, way));
        let is_travelling = !car.span.is_over(moment.clock);
        let passing = car.floor(moment.clock);
        let shaking = refusal.map_or(0.0, |(_, span)| 3.0 * shake(span.share(moment.clock)));
        let at = point(layout.middle(elevator) + shaking, layout.height(passing));
        let hint = match moment.hint {
            Some(Move::Ride { elevators, direction }) if elevators.contains(&(elevator + 1)) => Some(*direction),
            _ => None,
        };
        if car.is_chosen || hint.is_some() || moment.focus == Some(elevator) && moment.finale.is_none() {
            marks::shaft(pen, layout, elevator, car.is_chosen);
        }
        let readout = (passing + 0.5).floor() as i32;
        let look = cabin::Look {
            elevator,
            readout,
            is_home: self.building.is_target(readout) && !is_travelling,
            is_chosen: car.is_chosen,
            heading: is_travelling.then_some(if car.to > car.from { Way::Up } else { Way::Down }),
            finale: moment.finale.map_or(0.0, |finale| finale.share(moment.clock)),
        };
        cabin::draw(pen, layout, at, &look);
        for way in Way::BOTH.into_iter().filter(|_| car.is_chosen) {
            marks::stop(pen, layout, &self.building, elevator, floor, way);
        }
        if let Some(way) = hint {
            marks::hint(pen, layout, at, way);
        }
    }
}

impl View for BuildingView {
    fn resize(&mut self, size: Point) -> Point {
        self.layout = Layout::new(&self.building, size);
        self.layout.extent
    }

    fn scroll(&mut self, offset: Point) {
        self.scroll = offset;
    }

    fn input(&mut self, input: Input, _position: &Position, _clock: Clock) -> Reaction {
        match input {
            Input::Choose(elevator) if elevator < self.cars.len() => {
                (self.cars[elevator].is_chosen, self.refusal) = (!self.cars[elevator].is_chosen, None);
                Reaction::taken(None, Some(Cue::Choose))
            }
            Input::Ride(way) => self.ride(way),
            Input::Arrow(_, Direction::Up) => self.ride(Way::Up),
            Input::Arrow(_, Direction::Down) => self.ride(Way::Down),
            Input::Escape if self.cars.iter().any(|car| car.is_chosen) => {
                self.cars.iter_mut().for_each(|car| car.is_chosen = false);
                Reaction::taken(None, None)
            }
            _ => Reaction::default(),
        }
    }

    fn show(&mut self, position: &Position, change: Change, clock: Clock) -> f64 {
        let mut end = clock.now;
        for (car, &floor) in self.cars.iter_mut().zip(position) {
            let (from, to) = (car.floor(clock), floor as f32);
            if matches!(change, Change::Jumped) {
                *car = Car { from: to, to, ..Car::default() };
            } else if car.to != to {
                *car = Car { from, to, span: clock.span((260.0 + 48.0 * (to - from).abs()).min(1100.0)), ..*car };
            }
            (car.is_chosen, end) = (false, end.max(car.span.end()));
        }
        self.refusal = None;
        end
    }

    fn refuse(&mut self, step: &Move, clock: Clock) {
        if let Move::Ride { direction, .. } = step {
            self.refusal = Some((*direction, clock.span(380.0)));
        }
    }

    fn finale_length(&self) -> f32 {
        6000.0
    }

    fn draw(&mut self, pen: &mut Pen, moment: &Moment) -> bool {
        let (layout, clock) = (&self.layout, moment.clock);
        let sight = Rect { corner: self.scroll, size: layout.stage };
        if layout.scrolls() {
            building::draw(pen.snapped(self.scroll * -1.0), layout, &self.building, sight);
        } else {
            let stage = rect(0.0, 0.0, layout.stage.x, layout.stage.y);
            pen.snapped(Point::default()).sprite(0, stage, &|pen| building::draw(pen, layout, &self.building, stage));
        }
        let is_in_sight =
            |&elevator: &usize| (layout.middle(elevator) - sight.centre().x).abs() < sight.size.x / 2.0 + layout.shaft;
        for elevator in (0..self.cars.len()).filter(is_in_sight) {
            self.draw_car(pen, elevator, moment);
        }
        if let Some(finale) = moment.finale {
            let visible: Vec<usize> = (0..self.cars.len()).filter(is_in_sight).collect();
            finale::draw(pen, layout, moment.position, &visible, sight, finale.share(clock));
        }
        pen.end();
        self.cars.iter().any(|car| !car.span.is_over(clock))
            || self.refusal.is_some_and(|(_, span)| !span.is_over(clock))
    }

    fn parts(&self, position: &Position, _language: Language) -> Vec<Part> {
        let part = |elevator: usize| Part {
            id: (elevator + 1).to_string(),
            name: String::new(),
            place: (position[elevator], position[elevator]),
            is_chosen: self.cars[elevator].is_chosen,
            cells: String::new(),
        };
        (0..position.len()).map(part).collect()
    }

    fn boxes(&self, position: &Position) -> Vec<Rect> {
        (0..position.len()).map(|elevator| self.layout.shaft_box(elevator)).collect()
    }

    fn scene_of(&self, position: &Position, step: Option<&Move>) -> Option<Point> {
        let first = if let Some(Move::Ride { elevators, .. }) = step { elevators.first()? - 1 } else { 0 };
        let layout = &self.layout;
        let height = layout.height(position[first] as f32) - CABIN.y * layout.scale / 2.0;
        layout.scrolls().then_some(point(layout.middle(first), height))
    }
}
