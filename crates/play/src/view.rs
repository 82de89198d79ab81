//! What each game supplies so that it can be played: its gestures, its animation and its picture.

use crate::motion::{Clock, Span};
use crate::{Pen, Point, Rect};
use chulu_core::elevator::Way;
use chulu_core::huarong::Direction;
use chulu_core::{Language, Move, Position};

/// Something that the player did. Points are in CSS pixels from the stage's corner.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// A pointer, by its id, went down.
    Press(i32, Point),
    Drag(i32, Point),
    /// It went up, or was cancelled: either way, what was dragged stays where it has got to.
    Release(i32),
    /// A click or tap on the stage, away from the parts.
    Tap(Point),
    /// A part was chosen by a click or a key.
    Choose(usize),
    /// An arrow key, with a part in focus.
    Arrow(usize, Direction),
    /// One of the elevators' two buttons.
    Ride(Way),
    /// Let go of whatever is chosen.
    Escape,
}

/// A moment for a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Grab,
    Choose,
    Land,
    Refuse,
    Win,
}

/// A piece or an elevator, as something to focus and to name.
#[derive(Clone, Debug)]
pub struct Part {
    /// The piece's symbol, or the elevator's number.
    pub id: String,
    /// The piece's name. Empty for an elevator.
    pub name: String,
    /// Its row and column counted from 1, or its floor twice.
    pub place: (i32, i32),
    pub is_chosen: bool,
    /// Which cells of its box it covers, row by row with `/` between rows. Empty if all.
    pub cells: String,
}

/// What a view makes of an input.
#[derive(Default)]
pub(crate) struct Reaction {
    pub step: Option<Move>,
    pub cue: Option<Cue>,
    /// Whether the input meant anything here.
    pub is_taken: bool,
}

impl Reaction {
    pub fn taken(step: Option<Move>, cue: Option<Cue>) -> Self {
        Self { step, cue, is_taken: true }
    }
}

/// How the position has just changed.
#[derive(Clone, Copy)]
pub(crate) enum Change<'a> {
    Made(&'a Move),
    Undone(&'a Move),
    Jumped,
}

/// The state of play that a picture shows.
pub(crate) struct Moment<'a> {
    pub position: &'a Position,
    pub hint: Option<&'a Move>,
    /// The celebration, while the position is a win.
    pub finale: Option<Span>,
    pub focus: Option<usize>,
    pub language: Language,
    pub clock: Clock,
}

pub(crate) trait View {
    /// Fits the stage, and returns the size of the whole picture, which is larger if it has to scroll.
    fn resize(&mut self, size: Point) -> Point;
    fn scroll(&mut self, _offset: Point) {}
    fn input(&mut self, input: Input, position: &Position, clock: Clock) -> Reaction;
    /// Starts to show a change, and returns when that will end.
    fn show(&mut self, position: &Position, change: Change, clock: Clock) -> f64;
    /// Shows that a move was refused.
    fn refuse(&mut self, step: &Move, clock: Clock);
    /// How long the celebration lasts, in milliseconds.
    fn finale_length(&self) -> f32;
    /// Draws a frame, and says whether anything is still moving.
    fn draw(&mut self, pen: &mut Pen, moment: &Moment) -> bool;
    fn parts(&self, position: &Position, language: Language) -> Vec<Part>;
    /// The box of each part within the whole picture.
    fn boxes(&self, position: &Position) -> Vec<Rect>;
    /// What a move touches, or else the first part, so that it can be scrolled into sight.
    fn scene_of(&self, _position: &Position, _step: Option<&Move>) -> Option<Point> {
        None
    }
}
