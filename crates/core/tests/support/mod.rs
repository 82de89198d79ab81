#![allow(dead_code, reason = "each test file uses some of these")]

use chulu_core::{Move, Outcome, Puzzle, Search, Setup};
use proptest::test_runner::{Config, RngSeed};

pub const MEMORY: usize = 256 << 20;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// The length of what a search finds, after checking that its moves are legal, count one each, and win.
pub fn checked(puzzle: &dyn Puzzle, mut search: Box<dyn Search>) -> Option<usize> {
    let moves = match search.finish().outcome {
        Outcome::Solved(moves) => moves,
        Outcome::Unsolvable(_) => return None,
        limit => panic!("{limit:?}"),
    };
    let mut position = puzzle.start();
    for step in &moves {
        puzzle.apply(&mut position, step).unwrap();
        assert_eq!(puzzle.split(step.clone()).len(), 1, "{step}");
    }
    assert!(puzzle.is_won(&position));
    Some(moves.len())
}

pub fn optimum(puzzle: &dyn Puzzle) -> Option<usize> {
    checked(puzzle, puzzle.search(&puzzle.start(), MEMORY))
}

pub fn slide(piece: &str, path: &str) -> Move {
    Move::Slide { piece: piece.into(), path: path.into() }
}

/// An elevator setup from `start floors target up down together`, as far as they are given, with `|` between them.
pub fn building(fields: &str) -> Setup {
    let names = ["start", "floors", "target", "up", "down", "together"];
    let field =
        |name: &str| names.iter().zip(fields.split('|')).find(|(own, _)| **own == name).map(|(_, value)| value.into());
    Setup { game: "elevator".into(), ..Setup::from_fields(&|name| field(name).unwrap_or_default()) }
}
