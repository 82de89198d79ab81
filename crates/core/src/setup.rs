//! A puzzle as named pieces of text. Attributes, link parameters, JavaScript options and flags all come through here.

use crate::elevator::Building;
use crate::huarong::{Huarong, Metric};
use crate::{Answer, InputError, Language, Outcome, Position, Puzzle, Report, levels, text};
use serde::Serialize;
use std::rc::Rc;

/// The text that describes a puzzle. An empty field takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Setup {
    /// `elevator`, or anything else for Huarong Dao.
    pub game: String,
    /// A built-in level's name or id. The other fields override what it sets.
    pub level: String,
    /// The board, in any spelling.
    pub board: String,
    /// As in `A@1,3`.
    pub goal: String,
    /// `move`, `slide` or `step`.
    pub metric: String,
    /// The elevators' first floors.
    pub start: String,
    /// The lowest and the highest floor.
    pub floors: String,
    /// The floors that win.
    pub target: String,
    /// Floors per ride up.
    pub up: String,
    /// Floors per ride down.
    pub down: String,
    /// Elevators per move.
    pub together: String,
}

/// A puzzle of either game.
#[derive(Clone)]
pub enum AnyPuzzle {
    /// Sliding blocks.
    Huarong(Huarong),
    /// Elevators.
    Elevator(Building),
}

impl Setup {
    /// Fills each field from a look-up by its name.
    pub fn from_fields(field: &dyn Fn(&str) -> String) -> Self {
        Self {
            game: field("game"),
            level: field("level"),
            board: field("board"),
            goal: field("goal"),
            metric: field("metric"),
            start: field("start"),
            floors: field("floors"),
            target: field("target"),
            up: field("up"),
            down: field("down"),
            together: field("together"),
        }
    }

    /// Checks the text and makes the puzzle.
    pub fn puzzle(&self) -> Result<AnyPuzzle, InputError> {
        if self.game == "elevator" {
            return Building::parse(self).map(AnyPuzzle::Elevator);
        }
        let board = if text::trim(&text::clean(&self.board)?).is_empty() {
            levels::named(levels::huarong(), &self.level, levels::CLASSIC)?.id
        } else {
            &self.board
        };
        Huarong::parse(board, &self.goal, Metric::parse(&self.metric)?).map(AnyPuzzle::Huarong)
    }
}

impl AnyPuzzle {
    /// The rules, whichever game they are of.
    pub fn rules(&self) -> Rc<dyn Puzzle> {
        match self.clone() {
            Self::Huarong(puzzle) => Rc::new(puzzle),
            Self::Elevator(building) => Rc::new(building),
        }
    }

    /// The plain spelling of the puzzle, with every field that applies filled in.
    pub fn setup(&self) -> Setup {
        match self {
            Self::Huarong(puzzle) => puzzle.setup(),
            Self::Elevator(building) => building.setup(),
        }
    }

    /// The built-in level that this puzzle is, if any. Two layouts go by two names each: `preferred` picks between them.
    pub fn level(&self, preferred: &str) -> Option<levels::Level> {
        levels::matching(&self.setup(), preferred)
    }

    /// The answer of a search that began at `from`, as programs read it.
    pub fn report(&self, from: &Position, answer: Answer, language: Language) -> Report {
        let passengers = match (self, &answer.outcome) {
            (Self::Elevator(building), Outcome::Solved(moves)) => building.passengers(from, moves),
            _ => Vec::new(),
        };
        Report::new(answer, passengers, language)
    }
}
