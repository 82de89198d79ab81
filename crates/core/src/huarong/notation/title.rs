//! Tells the lines above a board (a title, a comment, a spreadsheet's header) from its rows.
//!
//! A mistyped first row must never pass for a title, so a line is dropped only on positive evidence.

use crate::text;

/// Titles and headers are short. Past this many lines, the text is all board.
const MOST_TITLE_LINES: usize = 8;
/// The last rows show what the board looks like, even while more title lines stand above it.
const SAMPLE_ROWS: usize = 4;

/// The lines of normalised text that hold the board, without empty ones.
pub(super) fn strip(text: &str) -> Vec<&str> {
    let mut lines = text::split(text, "\n");
    for _ in 0..MOST_TITLE_LINES {
        let filled: Vec<usize> = (0..lines.len()).filter(|&at| !text::trim(lines[at]).is_empty()).collect();
        match filled[..] {
            [] => return Vec::new(),
            // A one-line board has no use for the blank cells around it.
            [only] => return vec![lines[only]],
            [first, second, ..] => {
                let last = filled[filled.len() - 1];
                let stands_apart = second > first + 1 && last - second == filled.len() - 2;
                let sample = &filled[filled.len().saturating_sub(SAMPLE_ROWS).max(1)..];
                let sample: Vec<&str> = sample.iter().map(|&at| text::trim(lines[at])).collect();
                if !is_title(text::trim(lines[first]), text::trim(lines[second]), &sample, stands_apart) {
                    break;
                }
                // A blank row under a spreadsheet's title goes with it, unless it is needed to make five.
                let has_spacer =
                    second > first + 1 && lines[first + 1..].iter().filter(|line| !line.is_empty()).count() != 5;
                lines.drain(..=first + usize::from(has_spacer));
            }
        }
    }
    lines.retain(|line| line.bytes().any(|byte| byte != b' '));
    lines
}

/// What a line is written with.
#[derive(Default)]
struct Script {
    lower_case: usize,
    chinese: usize,
    spaces: usize,
    separators: usize,
    longest_word: usize,
    length: usize,
}

fn script(lines: &[&str]) -> Script {
    let mut script = Script::default();
    for line in lines {
        let mut word = 0;
        script.length = 0;
        for c in line.chars() {
            word = if text::is_separator(c) { 0 } else { word + 1 };
            script.lower_case += usize::from(c.is_ascii_lowercase());
            script.chinese += usize::from(('\u{3400}'..='\u{9fff}').contains(&c) && !text::is_among(c, "卒兵空"));
            script.spaces += usize::from(c == ' ');
            script.separators += usize::from(word == 0);
            (script.longest_word, script.length) = (script.longest_word.max(word), script.length + 1);
        }
    }
    script
}

fn is_title(line: &str, next: &str, sample: &[&str], stands_apart: bool) -> bool {
    if line.ends_with(':') || line.starts_with("sep=") || super::level_called(line).is_some() {
        return true;
    }
    let (title, board, last) = (script(&[line]), script(sample), sample[sample.len() - 1]);
    let shares_nothing =
        !line.chars().any(|c| text::is_among(c, ".#-") || text::is_among(c, next) && !text::is_separator(c));
    // In a row of separated cells, empty cells make the lengths differ anyway.
    let is_another_length = title.length != board.length && board.separators == 0;
    let is_another_script = title.lower_case > 1 && board.lower_case == 0 || title.chinese > 1 && board.chinese == 0;
    let is_one_cell = title.separators == title.spaces;
    let is_header = text::words(line).iter().all(|word| word.len() > 2);
    let has_words_over_cells =
        title.longest_word > 3 && board.separators > 0 && board.longest_word < 3 && (is_one_cell || is_header);
    let is_prose = title.spaces > 0
        && board.spaces == 0
        && title.length > board.length + 1
        && (is_one_cell || board.separators == 0);
    let is_over_whole_board = text::is_among('/', last)
        && !text::is_among('/', line)
        && (shares_nothing
            || is_one_cell && board.separators > board.spaces
            || title.length != text::length(text::trim(text::split(last, "/")[0])))
        || sample.len() == 1
            && is_another_length
            && last.len() > 6
            && super::unbroken(last).is_ok()
            && !text::is_among('.', last);
    is_another_script && (shares_nothing || is_another_length)
        || has_words_over_cells
        || is_prose
        || is_over_whole_board
        || stands_apart && (shares_nothing && title.separators == 0 || is_another_length && title.length > board.length)
}
