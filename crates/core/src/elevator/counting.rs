//! The counting method: how many rides each elevator takes, before asking in what order.
//!
//! Rides one way can be grouped `together` at a time into `m` moves exactly when they total `m × together` and no
//! elevator has more than `m`. The fewest moves for which such counts exist is a lower bound on a solution, and is
//! the optimum whenever the rides can be ordered so that no one leaves the building.

use super::Building;
use crate::key_set::KeySet;
use crate::{Proof, Reason};
use oorandom::Rand32;

/// Rides or moves: up, then down.
pub type Rides = [i64; 2];

/// The cheapest counts that can be grouped into moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    /// Moves up and moves down. Their sum is a lower bound.
    pub moves: Rides,
    /// Each elevator's rides. `None` if the work allowed ran out before any were found.
    pub rides: Option<Vec<Rides>>,
}

/// What the counting method knows about a building.
pub struct Counter {
    building: Building,
    /// By floor: the fewest rides that take an elevator to a target floor, if it can get there inside the building.
    fewest: Vec<Option<Rides>>,
    /// The greatest common divisor of the two step sizes.
    pub stride: i64,
}

fn floor_div(a: i64, b: i64) -> i64 {
    a.div_euclid(b)
}

fn ceil_div(a: i64, b: i64) -> i64 {
    -(-a).div_euclid(b)
}

impl Counter {
    /// Works out each floor's fewest rides.
    pub fn new(building: &Building) -> Self {
        let (mut stride, mut rest) = (building.up, building.down);
        while rest != 0 {
            (stride, rest) = (rest, stride % rest);
        }
        // If two counts both end on target floors, so do the lesser ups with the lesser downs. So the shortest way
        // has the fewest ups and also the fewest downs, and one search back from the targets finds it.
        let bottom = building.floors.0;
        let mut fewest = vec![None; (building.floors.1 - bottom + 1) as usize];
        let mut queue: Vec<(i32, Rides)> =
            (building.target.0..=building.target.1).map(|floor| (floor, [0, 0])).collect();
        let mut visiting = 0;
        while let Some(&(floor, [ups, downs])) = queue.get(visiting) {
            if let Some(entry @ None) = fewest.get_mut((floor - bottom) as usize) {
                *entry = Some([ups, downs]);
                queue.extend([(floor - building.up, [ups + 1, downs]), (floor + building.down, [ups, downs + 1])]);
            }
            visiting += 1;
        }
        Self { building: building.clone(), fewest, stride: stride.into() }
    }

    /// The fewest rides that take one elevator from this floor to a target floor.
    pub fn fewest(&self, floor: i32) -> Option<Rides> {
        self.fewest[(floor - self.building.floors.0) as usize]
    }

    /// Where some rides take an elevator.
    pub fn ending(&self, floor: i32, [ups, downs]: Rides) -> i64 {
        i64::from(floor) + ups * i64::from(self.building.up) - downs * i64::from(self.building.down)
    }

    /// The lowest and highest target floors that are a multiple of the stride away from a floor.
    fn endings(&self, floor: i32) -> (i64, i64) {
        let (low, high) = self.building.target;
        let gap = |from: i32, to: i32| i64::from(to - from).rem_euclid(self.stride);
        (i64::from(low) + gap(low, floor), i64::from(high) - gap(floor, high))
    }

    /// The least and the greatest change in the sum of the floors that puts everyone on a target floor.
    fn change(&self, floors: &[i32]) -> (i64, i64) {
        floors.iter().fold((0, 0), |(least, most), &floor| {
            let (low, high) = self.endings(floor);
            (least + low - i64::from(floor), most + high - i64::from(floor))
        })
    }

    /// A reason that no counts exist. Without one, some do, unless every move takes all the elevators.
    pub fn obstacle(&self, floors: &[i32]) -> Option<Reason> {
        if let Some(index) = floors.iter().position(|&floor| self.endings(floor).0 > self.endings(floor).1) {
            return Some(Proof::Bezout.with(&[&self.stride, &(index + 1), &floors[index]]));
        }
        let ((least, most), unit) = (self.change(floors), self.stride * self.building.together as i64);
        if ceil_div(least, unit) > floor_div(most, unit) {
            return Some(Proof::Parity.with(&[&unit]));
        }
        let index = floors.iter().position(|&floor| self.fewest(floor).is_none())?;
        Some(Proof::Stranded.with(&[&(index + 1), &floors[index]]))
    }

    /// A quick lower bound on the moves each way, from everyone's fewest rides. `None` if someone is stranded.
    pub fn least_moves(&self, floors: &[i32]) -> Option<Rides> {
        let (mut total, mut most) = ([0, 0], [0, 0]);
        for &floor in floors {
            let rides = self.fewest(floor)?;
            (total, most) = ([0, 1].map(|way| total[way] + rides[way]), [0, 1].map(|way| most[way].max(rides[way])));
        }
        Some([0, 1].map(|way| ceil_div(total[way], self.building.together as i64).max(most[way])))
    }

    /// The cheapest counts from a position with no [`obstacle`](Self::obstacle), trying at most `work` choices.
    /// Without `dice`, spare rides go to the first elevators that can take them; with it, they are spread at random.
    pub fn cheapest(&self, floors: &[i32], work: &mut usize, mut dice: Option<&mut Rand32>) -> Count {
        let least = self.least_moves(floors).unwrap_or_default();
        let (change, together) = (self.change(floors), self.building.together as i64);
        let (down, both) = (i64::from(self.building.down), i64::from(self.building.up + self.building.down));
        let mut total = least[0] + least[1];
        loop {
            // Every move changes the sum of the floors by a known amount, which leaves few ways to split the total.
            let fewest_ups = ceil_div(ceil_div(change.0, together) + total * down, both).max(least[0]);
            let most_ups = floor_div(floor_div(change.1, together) + total * down, both).min(total - least[1]);
            let ways = (most_ups - fewest_ups + 1).max(0);
            let first = dice.as_mut().map_or(0, |dice| i64::from(dice.rand_u32()));
            for ups in (0..ways).map(|turn| fewest_ups + (first + turn) % ways) {
                let moves = [ups, total - ups];
                let rides = Sharing::new(self, floors, moves, work, dice.as_deref_mut()).share();
                if rides.is_some() || *work == 0 {
                    return Count { moves, rides };
                }
            }
            total += 1;
        }
    }

    /// Every set of counts that makes exactly these moves each way, up to `most` of them.
    pub fn all(&self, floors: &[i32], moves: Rides, most: usize) -> Vec<Vec<Rides>> {
        let (mut found, mut work) = (Vec::new(), 1 << 20);
        let mut sharing = Sharing::new(self, floors, moves, &mut work, None);
        sharing.visit(0, moves.map(|count| count * self.building.together as i64), &mut |rides| {
            found.push(rides.to_vec());
            found.len() >= most
        });
        found
    }
}

/// What the elevators from one on can take between them.
#[derive(Clone, Copy, Default)]
struct Room {
    fewest: Rides,
    most: Rides,
    change: (i64, i64),
}

/// Shares out the rides of a fixed number of moves, by depth-first search with its dead ends remembered.
struct Sharing<'a> {
    counter: &'a Counter,
    floors: &'a [i32],
    moves: Rides,
    order: Vec<usize>,
    /// By place in `order`, with one more at the end for no one.
    room: Vec<Room>,
    rides: Vec<Rides>,
    dead_ends: Option<KeySet>,
    found: usize,
    work: &'a mut usize,
    dice: Option<&'a mut Rand32>,
}

impl<'a> Sharing<'a> {
    fn new(
        counter: &'a Counter,
        floors: &'a [i32],
        moves: Rides,
        work: &'a mut usize,
        mut dice: Option<&'a mut Rand32>,
    ) -> Self {
        let mut order: Vec<usize> = (0..floors.len()).collect();
        if let Some(dice) = &mut dice {
            (1..order.len()).for_each(|at| order.swap(at, dice.rand_range(0..at as u32 + 1) as usize));
        }
        let (up, down) = (i64::from(counter.building.up), i64::from(counter.building.down));
        let mut room = vec![Room::default(); floors.len() + 1];
        for (place, &elevator) in order.iter().enumerate().rev() {
            let (floor, rest) = (i64::from(floors[elevator]), room[place + 1]);
            let (low, high) = counter.endings(floors[elevator]);
            let fewest = counter.fewest(floors[elevator]).unwrap_or_default();
            let most = [floor_div(high - floor + moves[1] * down, up), floor_div(floor + moves[0] * up - low, down)];
            room[place] = Room {
                fewest: [0, 1].map(|way| rest.fewest[way] + fewest[way]),
                most: [0, 1].map(|way| rest.most[way] + most[way].min(moves[way])),
                change: (rest.change.0 + low - floor, rest.change.1 + high - floor),
            };
        }
        *work = work.saturating_sub(floors.len());
        Self {
            counter,
            floors,
            moves,
            order,
            room,
            rides: vec![[0, 0]; floors.len()],
            dead_ends: None,
            found: 0,
            work,
            dice,
        }
    }

    fn share(mut self) -> Option<Vec<Rides>> {
        let rides = self.moves.map(|count| count * self.counter.building.together as i64);
        self.visit(0, rides, &mut |_| true);
        (self.found > 0).then_some(self.rides)
    }

    /// Gives `left` to the elevators from `place` on. Returns true to stop: `report` said so, or work ran out.
    fn visit(&mut self, place: usize, left: Rides, report: &mut dyn FnMut(&[Rides]) -> bool) -> bool {
        let Some(&elevator) = self.order.get(place) else {
            self.found += 1;
            return report(&self.rides);
        };
        let key = [(left[0] as u64) << 8 | place as u64, left[1] as u64];
        if self.dead_ends.as_ref().is_some_and(|ends| ends.find(&key).is_some()) {
            return false;
        }
        let (building, found, rest) = (&self.counter.building, self.found, self.room[place + 1]);
        let (up, down, floor) = (i64::from(building.up), i64::from(building.down), self.floors[elevator]);
        let fewest = self.counter.fewest(floor).unwrap_or_default();
        let [ups, downs] = [0, 1].map(|way| {
            (fewest[way].max(left[way] - rest.most[way]), self.moves[way].min(left[way] - rest.fewest[way]))
        });
        // Its own change of floor must end on a target, and leave the rest a change that they can make.
        let (change, (low, high)) = (left[0] * up - left[1] * down, self.counter.endings(floor));
        let low = (low - i64::from(floor)).max(change - rest.change.1);
        let high = (high - i64::from(floor)).min(change - rest.change.0);
        let ups = (ups.0.max(ceil_div(low + downs.0 * down, up)), ups.1.min(floor_div(high + downs.1 * down, up)));
        let choices = ups.1 - ups.0 + 1;
        let fair = fewest[0] + (left[0] - self.room[place].fewest[0]) / (self.order.len() - place) as i64;
        let skip = self.dice.as_mut().map_or(0, |dice| (ups.1 - fair - i64::from(dice.rand_range(0..2)) * down).max(0));
        for ups in (0..choices).map(|turn| ups.1 - (skip + turn) % choices) {
            *self.work = self.work.saturating_sub(1);
            for downs in downs.0.max(ceil_div(ups * up - high, down))..=downs.1.min(floor_div(ups * up - low, down)) {
                *self.work = self.work.saturating_sub(4);
                self.rides[elevator] = [ups, downs];
                if *self.work == 0 || self.visit(place + 1, [left[0] - ups, left[1] - downs], report) {
                    return true;
                }
            }
        }
        if self.found == found {
            let ends = self.dead_ends.get_or_insert_with(|| KeySet::new(2));
            ends.reserve(1, usize::MAX);
            ends.insert(&key);
        }
        *self.work == 0
    }
}
