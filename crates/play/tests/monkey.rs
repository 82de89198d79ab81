//! A seeded monkey sends 100,000 events to each game, in the middle of animations too.

use chulu_core::elevator::Way;
use chulu_core::huarong::{Direction, Ground};
use chulu_core::{AnyPuzzle, History, Outcome, Setup, write_moves};
use chulu_play::huarong::{Draft, Tool};
use chulu_play::{Blank, Input, Pen, Point, Session, point};
use oorandom::Rand32;

const EVENTS: usize = 100_000;

struct Monkey {
    dice: Rand32,
    size: Point,
    now: f64,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        Self { dice: Rand32::new(seed), size: point(300.0, 400.0), now: 0.0 }
    }

    fn below(&mut self, count: usize) -> usize {
        self.dice.rand_range(0..count as u32) as usize
    }

    /// Mostly on the stage, and sometimes off it.
    fn place(&mut self) -> Point {
        point(self.size.x * (1.2 * self.dice.rand_float() - 0.1), self.size.y * (1.2 * self.dice.rand_float() - 0.1))
    }

    fn act(&mut self, session: &mut Session) {
        let (pointer, part, count) = (self.below(5) as i32 / 4, self.below(12), session.history().count());
        let input = match self.below(200) {
            0..25 => Input::Press(pointer, self.place()),
            25..65 => Input::Drag(pointer, self.place()),
            65..95 => Input::Release(pointer),
            95..105 => Input::Tap(self.place()),
            105..135 => Input::Choose(part / 2),
            135..155 => Input::Arrow(part, Direction::ALL[self.below(4)]),
            155..170 => Input::Ride(Way::BOTH[self.below(2)]),
            170..178 => Input::Escape,
            178..184 => return session.seek(count.saturating_sub(1)),
            184..188 => return session.seek(count + 1),
            188 => return session.seek(self.below(200)),
            189 => return session.resume(),
            190 => return session.pause(),
            191 => return session.set_pace([0.25, 1.0, 50.0][self.below(3)], self.below(4) == 0),
            192 => return session.scroll(self.place()),
            193..196 => {
                self.size = point(self.below(900) as f32, self.below(900) as f32);
                session.resize(self.size);
                return;
            }
            196 if self.below(8) == 0 => return session.restart(),
            197 | 198 if self.below(8) == 0 => return self.ask_for_help(session),
            _ => return session.focus = Some(part),
        };
        session.input(input);
    }

    fn ask_for_help(&mut self, session: &mut Session) {
        let history = session.history();
        if let Outcome::Solved(moves) = history.puzzle().search(history.position(), 64 << 20).finish().outcome {
            match moves.first() {
                Some(first) if self.below(2) == 0 => session.suggest(first.clone()).unwrap(),
                _ => session.follow(moves).unwrap(),
            }
        }
    }
}

/// The position is what the counted moves legally lead to, and undoing them all returns to the start.
fn check(puzzle: &AnyPuzzle, history: &History) {
    let replayed = History::read(puzzle.rules(), &write_moves(&history.moves()[..history.count()])).unwrap();
    assert_eq!((replayed.position(), replayed.count()), (history.position(), history.count()));
    assert_eq!(history.position_at(0), history.puzzle().start());
}

fn run(setups: &[Setup]) {
    let (mut monkey, mut longest, mut wins) = (Monkey::new(7), 0, 0);
    // A change of attributes makes a new session.
    for setup in setups.iter().cycle().take(20) {
        let puzzle = setup.puzzle().unwrap();
        let (mut session, mut surface) = (Session::new(&puzzle), Blank::default());
        session.resize(monkey.size);
        for _ in 0..EVENTS / 20 {
            monkey.now += monkey.below(60) as f64;
            session.set_time(monkey.now);
            monkey.act(&mut session);
            if monkey.below(8) == 0 {
                session.draw(&mut Pen::new(&mut surface));
                assert_eq!((surface.depth, session.boxes().len()), (0, session.parts().len()));
            }
            if !session.take_events().is_empty() {
                check(&puzzle, session.history());
            }
            (longest, wins) = (longest.max(session.history().count()), wins + usize::from(session.history().is_won()));
        }
        session.seek(0);
        assert_eq!(*session.history().position(), puzzle.rules().start());
    }
    assert!(longest > 20 && wins > 0, "the monkey hardly played: {longest} moves, {wins} wins");
}

#[test]
fn huarong_dao() {
    let boards =
        [("横刀立马", "move"), ("ladder-6", "slide"), ("mas-puzzle", "step"), ("A.B#/.-../CC.D/.C.. A@3,3", "move")];
    run(&boards.map(|(board, metric)| Setup { board: board.into(), metric: metric.into(), ..Setup::default() }));
}

#[test]
fn elevators() {
    let levels = ["original", "low-ceiling", "car-park", "three-at-a-time", "skyscraper"];
    run(&levels.map(|level| Setup { game: "elevator".into(), level: level.into(), ..Setup::default() }));
}

#[test]
fn the_editor_always_holds_a_board_that_reads_back() {
    let tools = [
        Tool::Move,
        Tool::Place(2, 2),
        Tool::Place(1, 2),
        Tool::Paint,
        Tool::Ground(Ground::Wall),
        Tool::Ground(Ground::Gate),
        Tool::Erase,
        Tool::Goal,
    ];
    let (mut monkey, mut draft) = (Monkey::new(3), Draft::read("横刀立马", "").unwrap());
    draft.fit(monkey.size);
    for stroke in 0..4000 {
        let tool = tools[monkey.below(tools.len())];
        draft.press(tool, monkey.place());
        (0..monkey.below(3)).for_each(|_| draft.drag(tool, monkey.place()));
        draft.release();
        if stroke % 40 == 0 {
            draft.draw(&mut Pen::new(&mut Blank::default()), Default::default());
            draft.resize(1 + monkey.below(9), 1 + monkey.below(9));
        }
        let (board, _) = draft.written();
        assert_eq!(Draft::read(&board, "").unwrap().written().0, board);
    }
}
