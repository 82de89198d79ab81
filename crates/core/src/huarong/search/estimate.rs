//! A lower bound on the counts still needed.
//!
//! Each piece of the goal needs at least what it would need alone on the board, and each other piece that lies on a
//! cell which every one of its routes crosses must move at least once. One move lowers the sum by one at most, so
//! the bound is consistent.

use super::bits::Bits;
use crate::huarong::spots::{NOWHERE, Walker};
use crate::huarong::{Huarong, Metric};

/// For spots of pieces outside the goal.
const NOT_NAMED: u32 = u32::MAX;

pub(super) struct Estimate<const WORDS: usize> {
    /// By spot: counts to the goal on an empty board.
    alone: Vec<u32>,
    /// By spot: the cells that every route to the goal covers.
    crossed: Vec<Bits<WORDS>>,
}

/// Counts to the goal for each spot of a goal's piece, and the spots in order of steps from the goal.
fn distances_alone(puzzle: &Huarong) -> (Vec<u32>, Vec<u32>) {
    let spots = &puzzle.spots;
    let (mut alone, mut order) = (vec![NOT_NAMED; spots.all.len()], Vec::new());
    let metric = if puzzle.metric() == Metric::Slide { Metric::Slide } else { Metric::Step };
    let most = if puzzle.metric() == Metric::Move { 1 } else { u32::MAX };
    for goal in spots.kinds.iter().filter_map(|kind| kind.goal) {
        let tree = Walker::new(spots).tree(spots, goal, metric, &|spot| spot != NOWHERE);
        alone[goal as usize] = 0;
        for &(spot, before) in &tree[1..] {
            alone[spot as usize] = (alone[tree[before].0 as usize] + 1).min(most);
            order.push(spot);
        }
    }
    (alone, order)
}

impl<const WORDS: usize> Estimate<WORDS> {
    pub fn new(puzzle: &Huarong, footprints: &[Bits<WORDS>]) -> Self {
        let (alone, order) = distances_alone(puzzle);
        let mut crossed = footprints.to_vec();
        order.iter().for_each(|&spot| crossed[spot as usize] = Bits::ALL);
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for spot in order.iter().map(|&spot| spot as usize) {
                let onward =
                    puzzle.spots.all[spot].next.iter().fold(Bits::ALL, |all, &next| all & crossed[next as usize]);
                let cells = onward | footprints[spot];
                changed |= std::mem::replace(&mut crossed[spot], cells) != cells;
            }
        }
        Self { alone, crossed }
    }

    pub fn is_named(&self, spot: u32) -> bool {
        self.alone[spot as usize] != NOT_NAMED
    }

    /// The bound for pieces on these spots, and the cells that the goal's pieces must cross.
    pub fn of(&self, spots: &[u32], footprints: &[Bits<WORDS>]) -> (usize, Bits<WORDS>) {
        let (mut bound, mut crossed) = (0, Bits::NONE);
        for &spot in spots.iter().filter(|&&spot| self.is_named(spot)) {
            bound += self.alone[spot as usize] as usize;
            crossed = crossed | self.crossed[spot as usize];
        }
        let is_in_the_way = |&&spot: &&u32| !self.is_named(spot) && footprints[spot as usize].meets(&crossed);
        (bound + spots.iter().filter(is_in_the_way).count(), crossed)
    }
}
