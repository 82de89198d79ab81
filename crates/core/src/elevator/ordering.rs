//! Puts counted rides in an order that keeps everyone inside the building. It is greedy, and can fail.

use super::counting::Rides;
use super::{Building, Way};
use crate::Position;
use oorandom::Rand32;
use std::collections::BinaryHeap;

/// A move, with its elevators counted from 0.
pub(super) type Ride = (Way, Vec<usize>);

pub(super) enum Order {
    Unfinished,
    Stuck,
    Done(Vec<Ride>),
}

pub(super) struct Ordering {
    floors: Position,
    rides: Vec<Rides>,
    moves: Rides,
    order: Vec<Ride>,
    /// Shakes up the choices, so that another attempt goes another way.
    dice: Option<Rand32>,
}

impl Ordering {
    pub fn new(floors: Position, moves: Rides, rides: Vec<Rides>, dice: Option<Rand32>) -> Self {
        Self { floors, rides, moves, order: Vec::new(), dice }
    }

    /// Orders one more move.
    pub fn step(&mut self, building: &Building) -> Order {
        if self.moves == [0, 0] {
            return Order::Done(std::mem::take(&mut self.order));
        }
        let (up, down) = (self.company(building, Way::Up), self.company(building, Way::Down));
        let (way, (_, elevators)) = match (up, down) {
            (Some(up), Some(down)) if down.0 > up.0 => (Way::Down, down),
            (Some(up), _) => (Way::Up, up),
            (None, Some(down)) => (Way::Down, down),
            (None, None) => return Order::Stuck,
        };
        for &elevator in &elevators {
            self.floors[elevator] += building.shift(way);
            self.rides[elevator][way as usize] -= 1;
        }
        self.moves[way as usize] -= 1;
        self.order.push((way, elevators));
        Order::Unfinished
    }

    /// Who should ride that way next, and how pressing it is. Those with the most rides left go first, since
    /// someone with as many rides as there are moves left can't sit one out.
    fn company(&mut self, building: &Building, way: Way) -> Option<(i64, Vec<usize>)> {
        let (this, other) = (way as usize, 1 - way as usize);
        let mut able = Vec::new();
        for (elevator, (rides, &floor)) in self.rides.iter().zip(&self.floors).enumerate() {
            let must = rides[this] == self.moves[this];
            if rides[this] > 0 && building.allows(floor, way) {
                // Someone who can't go the other way until this ride is made holds that way up too.
                let waiting = if building.allows(floor, Way::BOTH[other]) { 0 } else { rides[other] };
                let noise = self.dice.as_mut().map_or(0, |dice| dice.rand_range(0..12));
                let urgency = 4 * (rides[this] + waiting) + i64::from(noise);
                able.push(i64::from(must) << 60 | urgency << 8 | (255 - elevator as i64));
            } else if must {
                return None;
            }
        }
        let mut able = BinaryHeap::from(able);
        let (mut urgency, mut elevators) = (0, Vec::new());
        for _ in 0..building.together {
            let best = able.pop()?;
            urgency += (best & !(1 << 60)) >> 8;
            elevators.push(255 - (best & 255) as usize);
        }
        Some((urgency, elevators))
    }
}
