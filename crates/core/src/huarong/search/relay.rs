//! The pocket search buys its speed with memory. Where that runs out, a leaner search starts again in its place.

use super::pocket::Pocket;
use super::{Strategy, general};
use crate::huarong::Huarong;
use crate::{Answer, Outcome, Position, Progress, Search};

pub(super) struct Relay {
    runner: Box<dyn Search>,
    /// What the leaner search needs, until it has begun.
    spare: Option<(Huarong, Position, usize)>,
    /// The lower bound that the pocket search proved, and the positions that it took.
    proved: usize,
    explored: usize,
}

impl Relay {
    pub fn new(puzzle: &Huarong, from: &Position, memory: usize) -> Option<Self> {
        let runner = Box::new(Pocket::new(puzzle, from, memory)?);
        Some(Self { runner, spare: Some((puzzle.clone(), from.clone(), memory)), proved: 0, explored: 0 })
    }
}

impl Search for Relay {
    fn advance(&mut self, work: usize) -> Option<Answer> {
        let mut answer = self.runner.advance(work)?;
        answer.explored += self.explored;
        if let Outcome::Limit { at_least } = &mut answer.outcome {
            *at_least = self.proved.max(*at_least);
            if let Some((puzzle, from, memory)) = self.spare.take() {
                (self.proved, self.explored) = (*at_least, answer.explored);
                self.runner = general(&puzzle, Strategy::Automatic, &from, memory);
                return None;
            }
        }
        Some(answer)
    }

    fn progress(&self) -> Progress {
        let Progress { depth, positions, memory } = self.runner.progress();
        Progress { depth: depth.max(self.proved), positions: positions + self.explored, memory }
    }
}
