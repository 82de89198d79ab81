//! Tells the lines above a board (a title, a comment, a spreadsheet's header) from its rows.
//!
//! A mistyped first row must never pass for a title, so a line is dropped only on positive evidence.

use crate::text;

/// Titles and headers are short. Past this many lines, the text is all board.
const MOST_TITLE_LINES: usize = 8;

/// The lines of normalised text that hold the board, without empty ones.
pub(super) fn strip(text: &str) -> Vec<&str> {
    let is_empty = |line: &str| line.bytes().all(|byte| byte == b' ');
    let all: Vec<&str> = text.split('\n').collect();
    let mut lines = &all[..];
    for _ in 0..MOST_TITLE_LINES {
        let Some(first) = lines.iter().position(|line| !text::trim(line).is_empty()) else { return Vec::new() };
        let below = &lines[first + 1..];
        let gap = below.iter().take_while(|line| text::trim(line).is_empty()).count();
        if gap == below.len() {
            // A one-line board has no use for the blank cells around it.
            return vec![lines[first]];
        }
        if !is_title(lines[first], &below[gap..], gap > 0) {
            break;
        }
        lines = below;
    }
    lines.iter().copied().filter(|line| !is_empty(line)).collect()
}

fn is_title(line: &str, below: &[&str], has_gap: bool) -> bool {
    let title = text::trim(line);
    if title.ends_with(':') || title.starts_with("sep=") || super::level_called(title).is_some() {
        return true;
    }
    let rows: Vec<&str> = below.iter().map(|row| text::trim(row)).filter(|row| !row.is_empty()).collect();
    let last = rows[rows.len() - 1];
    let is_whole_board =
        |line: &str| line.contains('/') || super::unbroken(line).is_ok() && !line.contains('.') && line.len() > 6;
    if is_whole_board(last) {
        return !is_whole_board(title)
            && title.chars().count() != last.split('/').next().unwrap_or(last).chars().count()
            || !title.is_ascii() && last.is_ascii();
    }
    // Later titles don't count as evidence of what the board looks like.
    let body = &rows[rows.len().saturating_sub(4)..];
    let body_has = |test: &dyn Fn(char) -> bool| body.iter().any(|row| row.chars().any(test));
    let is_new_here = |test: &dyn Fn(char) -> bool| title.chars().filter(|&c| test(c)).count() >= 2 && !body_has(test);
    let is_chinese = |c: char| ('\u{3400}'..='\u{9fff}').contains(&c);
    let is_foreign = is_new_here(&is_chinese) && !title.contains(['卒', '兵', '空', '曹', '.', '#'])
        || is_new_here(&|c| c.is_ascii_lowercase()) && title.chars().count() != last.chars().count();
    let is_a_row_wide = if body_has(&text::is_separator) {
        let cells = |row: &str| row.split(text::is_separator).filter(|cell| !cell.is_empty()).count();
        let longest = |row: &str| row.split(text::is_separator).map(|cell| cell.chars().count()).max();
        // Words among single letters are a title or a header, however many there are.
        let has_words = longest(title) > Some(3) && body.iter().all(|row| longest(row) <= Some(2));
        !has_words && (cells(title) > 1 || line.trim_ascii().contains(text::is_separator) && !is_foreign)
    } else {
        title.chars().count() == last.chars().count() && !is_foreign
    };
    let is_unrelated =
        !title.chars().any(|c| matches!(c, '.' | '#' | '-') || rows[0].contains(c) && !text::is_separator(c));
    let is_single_spaced = below.iter().take(rows.len()).all(|row| !text::trim(row).is_empty());
    let is_prose = title.contains(' ') && !body_has(&|c| c == ' ') && title.chars().count() > last.chars().count();
    let stands_apart =
        has_gap && is_single_spaced && (!is_a_row_wide || is_unrelated && !title.contains(text::is_separator));
    stands_apart || !is_a_row_wide && (is_foreign || is_prose || is_unrelated && body_has(&text::is_separator))
}
