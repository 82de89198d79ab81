//! What the page is told about a game. Their TypeScript types are generated from these.

use chulu_core::huarong::Metric;
use chulu_core::{AnyPuzzle, Language, Move, Setup};
use chulu_play::{Cue, Event, Session, Source};
use serde::Serialize;
use tsify::Tsify;

/// What stays the same throughout a game.
#[derive(Serialize, Tsify)]
pub struct About {
    /// The plain spelling. Fields that don't apply are empty.
    setup: Setup,
    /// The id of the built-in level that it is, or empty.
    level: &'static str,
    name: &'static str,
    /// The level's listed optimum.
    optimum: Option<usize>,
}

impl About {
    pub fn new(puzzle: &AnyPuzzle, called: &str, language: Language) -> Self {
        let level = puzzle.level(called);
        let metric = if let AnyPuzzle::Huarong(board) = puzzle { board.metric() } else { Metric::Move };
        Self {
            setup: puzzle.setup(),
            level: level.map_or("", |level| level.id),
            name: level.map_or("", |level| level.name(language)),
            optimum: level.and_then(|level| level.optimum(metric)),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct PartFacts {
    id: String,
    name: String,
    /// Row and column from 1, or the floor twice.
    place: [i32; 2],
    chosen: bool,
    /// Which cells of its box it covers, as rows of `#` and `.`. Empty if all.
    cells: String,
}

#[derive(Serialize, Tsify)]
pub struct Happening {
    #[tsify(
        type = r#""player" | "solver" | "redo" | "changed" | "won" | "refused" | "grab" | "choose" | "land" | "refuse" | "win""#
    )]
    kind: &'static str,
    /// The move, for the first three kinds.
    step: Option<Move>,
    /// Why a move was refused.
    message: String,
}

impl Happening {
    fn new(event: Event, language: Language) -> Self {
        let (kind, step, message) = match event {
            Event::Moved(step, Source::Player) => ("player", Some(step), String::new()),
            Event::Moved(step, Source::Solver) => ("solver", Some(step), String::new()),
            Event::Moved(step, Source::Redo) => ("redo", Some(step), String::new()),
            Event::Refused(error) => ("refused", None, error.message(language)),
            Event::Changed => ("changed", None, String::new()),
            Event::Won => ("won", None, String::new()),
            Event::Cue(cue) => (cue_name(cue), None, String::new()),
        };
        Self { kind, step, message }
    }
}

fn cue_name(cue: Cue) -> &'static str {
    match cue {
        Cue::Grab => "grab",
        Cue::Choose => "choose",
        Cue::Land => "land",
        Cue::Refuse => "refuse",
        Cue::Win => "win",
    }
}

/// The state of play, and what has happened since it was last asked for.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Facts {
    position: String,
    count: usize,
    /// Moves made and moves that redo would make.
    total: usize,
    solved: bool,
    helped: bool,
    playing: bool,
    /// Whether the right number of elevators is chosen.
    can_ride: bool,
    /// The count at which Solve began, until the player takes over.
    solution_from: Option<usize>,
    hint: Option<Move>,
    parts: Vec<PartFacts>,
    /// The point of a scrolling picture to bring into sight.
    action: Option<[f32; 2]>,
    happenings: Vec<Happening>,
}

impl Facts {
    pub fn take(session: &mut Session, puzzle: &AnyPuzzle) -> Self {
        let language = session.language;
        let happenings = session.take_events().into_iter().map(|event| Happening::new(event, language)).collect();
        let (history, parts) = (session.history(), session.parts());
        let chosen = parts.iter().filter(|part| part.is_chosen).count();
        let tell = |part: chulu_play::Part| PartFacts {
            id: part.id,
            name: part.name,
            place: part.place.into(),
            chosen: part.is_chosen,
            cells: part.cells,
        };
        Self {
            position: history.puzzle().write_position(history.position()),
            count: history.count(),
            total: history.moves().len(),
            solved: history.is_won(),
            helped: session.is_helped,
            playing: session.is_playing(),
            can_ride: matches!(puzzle, AnyPuzzle::Elevator(building) if building.together == chosen),
            solution_from: session.solution_from(),
            hint: session.hint().cloned(),
            parts: parts.into_iter().map(tell).collect(),
            action: session.action().map(|at| [at.x, at.y]),
            happenings,
        }
    }
}

/// How far a position is from the goal, and how to get nearer. Both are missing if it can't be won.
#[derive(Serialize, Tsify)]
pub struct Advice {
    pub distance: Option<usize>,
    pub best: Option<Move>,
}
