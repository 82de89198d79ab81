//! Splits text into rows and cells, however they are separated.

use super::codes;
use crate::huarong::{Board, MAX_SIDE};
use crate::{Cause, InputError, text};

const EMPTY_MARKS: [&str; 7] = [".", "0", "_", "@", "空", "□", "null"];

/// One cell per character.
pub(super) fn characters(row: &str) -> Vec<&str> {
    row.split_inclusive(|_| true).collect()
}

fn words(row: &str) -> Vec<&str> {
    row.split(text::is_separator).filter(|word| !word.is_empty()).collect()
}

/// Reads normalised lines as a grid.
pub(super) fn read(lines: &[&str]) -> Result<Board, InputError> {
    let mut rows = Vec::new();
    for line in lines {
        let has_breaks = line.contains(['/', '[', ']']);
        for row in line.split(['/', ']']) {
            // What comes before an opening bracket is the comma between two rows, or a variable's name.
            let row = row.rsplit('[').next().unwrap_or(row);
            if !(has_breaks && text::trim(row).is_empty() && (line.contains(['[', ']']) || row.trim_ascii().len() < 2))
            {
                rows.push(row);
            }
        }
    }
    if let [line] = rows[..]
        && !lines[0].contains('/')
    {
        let line = line.trim_ascii();
        let tokens = words(line);
        let length = |token: &str| token.chars().count();
        if line.contains([';', '|']) && line.contains([',', ' ']) && tokens.iter().any(|token| length(token) == 1) {
            rows = line.split([';', '|']).filter(|row| !text::trim(row).is_empty()).collect();
        } else if let cells = split_rows(&[line]).remove(0)
            && cells.len() == 20
        {
            return twenty(cells);
        } else if tokens.len() > 2 && tokens.iter().all(|token| length(token) > 2) {
            rows = tokens;
        } else if !tokens.iter().any(|token| EMPTY_MARKS.contains(token)) {
            return Err(Cause::NotABoard.with(&[&line]));
        }
    }
    let grid = split_rows(&rows);
    let width = common_width(&grid)?;
    trim_margins(width, &grid)
}

fn split_rows<'a>(rows: &[&'a str]) -> Vec<Vec<&'a str>> {
    let filled = rows.iter().filter(|row| !text::trim(row).is_empty()).count();
    let most_have = |test: &dyn Fn(&str) -> bool| rows.iter().filter(|row| test(row)).count() * 2 > filled;
    // A mark that only ever ends a row of several characters is punctuation, not a separator.
    let separates = |mark: char| {
        let is_word_list =
            |row: &str| row.trim_ascii().ends_with(mark) && row.chars().any(|c| matches!(c, '卒' | '兵'));
        let is_sparse = |row: &str| row.matches(mark).count() > 1 && text::trim(row).chars().count() < 3;
        most_have(&|row| {
            text::trim(row).contains(mark)
                || is_sparse(row)
                || is_word_list(row) && words(row).len() == 1 && row.len() < 8
        })
    };
    let mark = ['\t', ';', ',', '|'].into_iter().find(|&mark| separates(mark));
    let is_spaced = most_have(&|row| text::trim(row).contains(' '));
    let split = |row: &'a str| match mark {
        Some('|') => row.trim_ascii().trim_matches('|').split('|').map(str::trim_ascii).collect(),
        Some(mark) => row.split(mark).map(str::trim_ascii).collect(),
        None if is_spaced => words(row),
        None => characters(text::trim(row)),
    };
    rows.iter().filter(|row| mark.is_some() || !text::trim(row).is_empty()).map(|row| split(row)).collect()
}

/// The width that most rows have, which all must have.
fn common_width(grid: &[Vec<&str>]) -> Result<usize, InputError> {
    let sample = &grid[..grid.len().min(2 * MAX_SIDE)];
    let popularity = |row: &&Vec<&str>| sample.iter().filter(|other| other.len() == row.len()).count();
    let width = sample.iter().rev().max_by_key(popularity).map_or(0, Vec::len);
    for (index, row) in grid.iter().enumerate() {
        if row.len() != width {
            return Err(Cause::RaggedRow.with(&[&(index + 1), &row.len(), &width]));
        }
    }
    Ok(width)
}

/// A spreadsheet's blank edge may be empty floor, or only cells that were once touched.
fn trim_margins(width: usize, grid: &[Vec<&str>]) -> Result<Board, InputError> {
    let span = |count: usize, is_filled: &dyn Fn(usize) -> bool| {
        (0..count).find(|&at| is_filled(at)).unwrap_or(0)..(0..count).rfind(|&at| is_filled(at)).map_or(0, |at| at + 1)
    };
    let rows = span(grid.len(), &|y| grid[y].iter().any(|cell| !cell.is_empty()));
    let columns = span(width, &|x| grid.iter().any(|row| !row[x].is_empty()));
    let (whole, inner) = ((width, grid.len()), (columns.len(), rows.len()));
    // Whoever marks empty cells doesn't mean blank ones as floor.
    if grid.iter().flatten().any(|cell| EMPTY_MARKS.contains(cell)) && whole != (4, 5) {
        return board(inner.0, grid[rows].iter().flat_map(|row| &row[columns.clone()]).copied().collect());
    }
    if inner == (4, 5) && whole != inner {
        let first_blank = |span: std::ops::Range<usize>| if span.start > 0 { 1 } else { span.end + 1 };
        return Err(match whole.1 {
            5 => Cause::BlankColumn.with(&[&first_blank(columns)]),
            _ => Cause::BlankRow.with(&[&first_blank(rows)]),
        });
    }
    board(width, grid.concat())
}

/// Twenty cells are a 4×5 board: digits by type if they can be, and otherwise symbols.
pub(super) fn twenty(cells: Vec<&str>) -> Result<Board, InputError> {
    if !cells.iter().all(|cell| matches!(cell.as_bytes(), [b'0'..=b'5'])) {
        return board(4, cells);
    }
    codes::read_type_digits(cells.concat().as_bytes()).or_else(|fault| board(4, cells).map_err(|_| fault))
}

/// Makes a board of cells as they were typed.
pub(super) fn board(width: usize, mut cells: Vec<&str>) -> Result<Board, InputError> {
    for (index, cell) in cells.iter_mut().enumerate() {
        if cell.is_empty() || *cell == " " || EMPTY_MARKS.contains(cell) {
            *cell = ".";
        } else if cell.contains(|c: char| c.is_control() || matches!(c, ',' | ';' | '|' | '@' | ':')) {
            // These would not survive being written in a board, a goal or a move.
            return Err(Cause::BadSymbol.with(&[cell, &(index / width + 1)]));
        }
    }
    Board::from_cells(width, &cells)
}
