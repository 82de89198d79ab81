//! A board that is known to be well formed: its ground, and connected pieces standing on it.

use crate::{Cause, InputError, Position};
use std::sync::Arc;

/// The most rows or columns.
pub const MAX_SIDE: usize = 24;
/// The most pieces.
pub const MAX_PIECES: usize = 128;

/// What a cell is under any piece on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Open to every piece.
    Floor,
    /// Open to none.
    Wall,
    /// Open to the pieces that the goal names.
    Gate,
}

/// The cells of a piece, relative to the top-left corner of its bounding box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Column and row of each cell, row by row.
    pub cells: Vec<(usize, usize)>,
    /// Of the bounding box.
    pub width: usize,
    /// Of the bounding box.
    pub height: usize,
}

impl Shape {
    /// Whether it is a full rectangle of this size.
    pub fn is(&self, width: usize, height: usize) -> bool {
        (self.width, self.height, self.cells.len()) == (width, height, width * height)
    }
}

/// A piece and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// As the user gave it. Several 卒 are numbered: 卒1, 卒2.
    pub symbol: Arc<str>,
    /// Its cells.
    pub shape: Shape,
    /// The cell of its bounding box's top-left corner, counted row by row.
    pub corner: usize,
}

impl Piece {
    /// The piece on some cells, given in rising order, of a board so many columns wide.
    pub fn covering(symbol: &str, own: &[usize], columns: usize) -> Self {
        let mut cells: Vec<_> = own.iter().map(|cell| (cell % columns, cell / columns)).collect();
        let (left, top) = (cells.iter().map(|cell| cell.0).min().unwrap_or(0), cells[0].1);
        let (mut width, mut height) = (0, 0);
        for (x, y) in &mut cells {
            (*x, *y) = (*x - left, *y - top);
            (width, height) = (width.max(*x + 1), *y + 1);
        }
        Self { symbol: symbol.into(), shape: Shape { cells, width, height }, corner: top * columns + left }
    }
}

/// Ground and pieces, without a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// One per cell, row by row.
    pub ground: Vec<Ground>,
    /// In the order of their first cells.
    pub pieces: Vec<Piece>,
}

impl Board {
    /// Builds a board from one symbol per cell, row by row: `.` is empty, `#` a wall and `-` a gate.
    pub fn from_cells(width: usize, cells: &[&str]) -> Result<Self, InputError> {
        let height = cells.len() / width.max(1);
        if width > MAX_SIDE || height > MAX_SIDE {
            return Err(Cause::BoardTooLarge.with(&[&width, &height]));
        }
        let mut board = Self { width, height, ground: vec![Ground::Floor; cells.len()], pieces: Vec::new() };
        let mut taken = vec![false; cells.len()];
        for (cell, &symbol) in cells.iter().enumerate() {
            match symbol {
                "." => {}
                "#" => board.ground[cell] = Ground::Wall,
                "-" => board.ground[cell] = Ground::Gate,
                _ if taken[cell] => {}
                _ if board.pieces.len() == MAX_PIECES => return Err(Cause::TooManyPieces.with(&[])),
                "卒" | "兵" => board.add(&board.soldier_symbol(cells, symbol), &[cell]),
                _ if board.piece(symbol).is_some() => {
                    return Err(Cause::SplitPiece.with(&[&symbol, &(cell / width + 1), &(cell % width + 1)]));
                }
                _ => {
                    board.flood(cells, cell, &mut taken);
                    let own: Vec<usize> = (cell..cells.len()).filter(|&at| taken[at] && cells[at] == symbol).collect();
                    board.add(symbol, &own);
                }
            }
        }
        Ok(board)
    }

    fn soldier_symbol(&self, cells: &[&str], symbol: &str) -> String {
        if cells.iter().filter(|&&other| other == symbol).count() == 1 {
            return symbol.into();
        }
        let mut numbered = (1usize..).map(|number| format!("{symbol}{number}"));
        numbered.find(|name| self.piece(name).is_none() && !cells.contains(&name.as_str())).unwrap_or_default()
    }

    fn flood(&self, cells: &[&str], cell: usize, taken: &mut [bool]) {
        taken[cell] = true;
        let (x, y) = (cell % self.width, cell / self.width);
        for (x, y) in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
            if let Some(next) = self.cell(x, y).filter(|&next| !taken[next] && cells[next] == cells[cell]) {
                self.flood(cells, next, taken);
            }
        }
    }

    fn add(&mut self, symbol: &str, own: &[usize]) {
        self.pieces.push(Piece::covering(symbol, own, self.width));
    }

    /// The number of the cell at a column and row, if that is on the board.
    pub fn cell(&self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// The index of the piece with this symbol.
    pub fn piece(&self, symbol: &str) -> Option<usize> {
        self.pieces.iter().position(|piece| *piece.symbol == *symbol)
    }

    /// The cells that a piece covers with its corner on `corner`.
    pub fn covered(&self, piece: usize, corner: usize) -> impl Iterator<Item = usize> {
        self.pieces[piece].shape.cells.iter().map(move |(x, y)| corner + y * self.width + x)
    }

    /// Whether a piece's corner could be at this column and row if no other piece were there.
    pub fn admits(&self, piece: usize, x: usize, y: usize, through_gates: bool) -> bool {
        let shape = &self.pieces[piece].shape;
        let is_open = |cell| self.ground[cell] == Ground::Floor || through_gates && self.ground[cell] == Ground::Gate;
        x <= self.width - shape.width
            && y <= self.height - shape.height
            && self.covered(piece, y * self.width + x).all(is_open)
    }

    /// Where the pieces start.
    pub fn start(&self) -> Position {
        self.pieces.iter().map(|piece| piece.corner as i32).collect()
    }

    /// Which piece stands on each cell.
    pub fn owners(&self, position: &Position) -> Vec<Option<u8>> {
        let mut owners = vec![None; self.ground.len()];
        for (piece, &corner) in position.iter().enumerate() {
            self.covered(piece, corner as usize).for_each(|cell| owners[cell] = Some(piece as u8));
        }
        owners
    }

    pub(super) fn unknown_piece(&self, symbol: &str) -> InputError {
        let symbols: Vec<&str> = self.pieces.iter().map(|piece| &*piece.symbol).collect();
        Cause::UnknownPiece.with(&[&symbol, &crate::text::join(&symbols, " ")])
    }
}
