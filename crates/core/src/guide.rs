//! Hints and reviews as look-ups.

use crate::huarong::Distances;
use crate::{AnyPuzzle, Move, Outcome, Position, Puzzle};
use std::rc::Rc;

/// A board with more positions than fit in this is searched afresh for each hint instead.
const TABLE_MEMORY: usize = 12 << 20;
/// A search this short, a millisecond or so, is as good as a look-up.
const QUICK_WORK: usize = 20_000;

/// How far a position is from the goal, and how to get nearer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The fewest moves that win from here, or `None` if none do.
    pub distance: Option<usize>,
    /// The first move of a shortest solution.
    pub best: Option<Move>,
}

/// Remembers what is known about the distances in one puzzle.
pub struct Guide {
    rules: Rc<dyn Puzzle>,
    table: Option<Distances>,
    /// The last solution found by a search. Whoever follows hints stays on it.
    line: Option<(Position, Vec<Move>)>,
}

impl Guide {
    /// A guide that knows nothing yet.
    pub fn new(puzzle: &AnyPuzzle) -> Self {
        let table = match puzzle {
            AnyPuzzle::Huarong(board) if !board.is_roomy() => Some(Distances::new(board, true, TABLE_MEMORY)),
            _ => None,
        };
        Self { rules: puzzle.rules(), table, line: None }
    }

    /// Works on the table of distances, and says whether there is no more to do.
    pub fn prepare(&mut self, work: usize) -> bool {
        match self.table.as_mut().map(|table| table.advance(work)) {
            Some(Some(false)) => self.table = None,
            Some(None) => return false,
            _ => {}
        }
        true
    }

    /// Keeps a shortest solution that a search found.
    pub fn learn(&mut self, from: Position, moves: Vec<Move>) {
        self.line = Some((from, moves));
    }

    /// What is known about a position. With `None`, it takes a search to find out.
    pub fn advise(&mut self, position: &Position) -> Option<Advice> {
        if self.rules.is_won(position) {
            return Some(Advice { distance: Some(0), best: None });
        }
        if let Some(advice) = self.table.as_mut().and_then(|table| table.advise(position)) {
            return Some(advice);
        }
        self.along_line(position).or_else(|| {
            match self.rules.search(position, TABLE_MEMORY).advance(QUICK_WORK)?.outcome {
                Outcome::Solved(moves) => {
                    self.learn(position.clone(), moves);
                    self.along_line(position)
                }
                Outcome::Unsolvable(_) => Some(Advice { distance: None, best: None }),
                Outcome::Limit { .. } => None,
            }
        })
    }

    /// Advice for a position and for those that legal moves lead to in turn: up to `most`, and as far as is known.
    pub fn advise_along(&mut self, mut position: Position, moves: &[Move], most: usize) -> Vec<Advice> {
        let (mut found, mut moves) = (Vec::new(), moves.iter());
        while let Some(advice) = self.advise(&position) {
            found.push(advice);
            if found.len() >= most || moves.next().is_none_or(|step| self.rules.apply(&mut position, step).is_err()) {
                break;
            }
        }
        found
    }

    fn along_line(&self, position: &Position) -> Option<Advice> {
        let (from, moves) = self.line.as_ref()?;
        let mut along = from.clone();
        for (made, step) in moves.iter().enumerate() {
            if along == *position {
                return Some(Advice { distance: Some(moves.len() - made), best: Some(step.clone()) });
            }
            self.rules.apply(&mut along, step).ok()?;
        }
        None
    }
}
