//! What every fuzz target does with a puzzle that it could read.

use chulu_core::{History, Outcome, Setup, write_moves};
use chulu_play::{Blank, Pen, Session, point};

/// Loads a puzzle, draws it, searches a little, and checks that it and its moves read back the same once saved.
pub fn exercise(setup: &Setup) {
    let puzzle = match setup.puzzle() {
        Ok(puzzle) => puzzle,
        Err(error) => return assert!(error.to_string().len() < 1000),
    };
    let plain = puzzle.setup();
    assert_eq!(plain.puzzle().map(|again| again.setup()), Ok(plain.clone()));

    let (rules, mut session) = (puzzle.rules(), Session::new(&puzzle));
    session.resize(point(360.0, 420.0));
    if let Some(Outcome::Solved(moves)) =
        rules.search(&rules.start(), 1 << 20).advance(3000).map(|answer| answer.outcome)
    {
        let saved = write_moves(&moves);
        assert!(History::read(plain.puzzle().unwrap().rules(), &saved).unwrap().is_won());
        session.restore(&saved, moves.len() / 2, false).unwrap();
    }
    session.draw(&mut Pen::new(&mut Blank::default()));
}
