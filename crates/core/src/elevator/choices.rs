//! The move generator: every way to choose the elevators of a move.

use super::{Building, Way};

/// Walks through the legal moves from one position, one at a time, since there can be astronomically many.
pub struct Choices {
    way: Way,
    /// The elevators that have room to ride that way.
    able: Vec<usize>,
    /// Indices into `able`, ascending. Empty before the first choice.
    chosen: Vec<usize>,
    skips_twins: bool,
}

impl Choices {
    /// With `skips_twins`, the floors must be sorted, and moves that differ only by which of several elevators on one
    /// floor they take come once.
    pub fn new(building: &Building, floors: &[i32], skips_twins: bool) -> Self {
        Self::going(Way::Up, building, floors, skips_twins)
    }

    fn going(way: Way, building: &Building, floors: &[i32], skips_twins: bool) -> Self {
        let able = (0..floors.len()).filter(|&elevator| building.allows(floors[elevator], way)).collect();
        Self { way, able, chosen: Vec::new(), skips_twins }
    }

    /// The next move's direction and elevators, counted from 0. Pass what was passed to `new`.
    pub fn next(
        &mut self,
        building: &Building,
        floors: &[i32],
    ) -> Option<(Way, impl Iterator<Item = usize> + use<'_>)> {
        while !self.advance(building.together, floors) {
            if self.way == Way::Down {
                return None;
            }
            *self = Self::going(Way::Down, building, floors, self.skips_twins);
        }
        Some((self.way, self.chosen.iter().map(|&index| self.able[index])))
    }

    fn advance(&mut self, together: usize, floors: &[i32]) -> bool {
        let mut from = 0;
        if !self.chosen.is_empty() {
            loop {
                let Some(last) = self.chosen.pop() else { return false };
                let is_twin = |index: usize| self.skips_twins && floors[self.able[index]] == floors[self.able[last]];
                from = (last + 1..self.able.len()).find(|&index| !is_twin(index)).unwrap_or(self.able.len());
                if from + together - self.chosen.len() <= self.able.len() {
                    break;
                }
            }
        }
        self.chosen.extend(from..from + together - self.chosen.len());
        together <= self.able.len()
    }
}
