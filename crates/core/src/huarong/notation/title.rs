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
    /// Words with one space and nothing else before the next.
    spaced_words: usize,
    separators: usize,
    longest_word: usize,
    length: usize,
}

fn script(lines: &[&str]) -> Script {
    let mut script = Script::default();
    for line in lines {
        let (mut word, mut is_after_spaced_word) = (0, false);
        script.length = 0;
        for c in line.chars() {
            script.spaced_words += usize::from(is_after_spaced_word && !text::is_separator(c));
            is_after_spaced_word = word > 0 && c == ' ';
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

/// A line that may be a title, and what is known of the board under it.
struct Candidate<'a> {
    line: &'a str,
    own: Script,
    board: Script,
    /// It has no floor or wall, and no piece that goes on in the next row.
    shares_nothing: bool,
}

impl Candidate<'_> {
    /// In a row of separated cells, empty cells make the lengths differ anyway.
    fn is_another_length(&self) -> bool {
        self.own.length != self.board.length && self.board.separators == 0
    }

    fn is_one_cell(&self) -> bool {
        self.own.separators == self.own.spaces
    }

    /// As in `Hard` or `我的棋局` over capitals. `abcd` could be four pieces, and is taken as that.
    fn is_in_another_script(&self) -> bool {
        let (own, board) = (&self.own, &self.board);
        let is_word =
            if board.separators > 0 { own.longest_word > 2 } else { !self.line.as_bytes()[0].is_ascii_lowercase() };
        let is_chinese = own.chinese > 1 && board.chinese == 0;
        let is_phrase = self.is_one_cell() || own.spaced_words > 0 || board.separators == board.spaces;
        let reads_as_name = self.shares_nothing && is_phrase && (is_word || is_chinese);
        (is_chinese || own.lower_case > 1 && board.lower_case == 0) && (reads_as_name || self.is_another_length())
    }

    /// As in `MY BOARD,,,` or `left,middle,right` over short cells.
    fn is_words_over_cells(&self) -> bool {
        let is_header = text::words(self.line).iter().all(|word| word.len() > 2);
        self.own.longest_word > 3
            && self.board.separators > 0
            && self.board.longest_word < 3
            && (self.is_one_cell() || is_header)
    }

    fn is_prose(&self) -> bool {
        let (own, board) = (&self.own, &self.board);
        let has_words = own.spaces > 0 && own.longest_word > 1 && own.length > board.length + 1;
        has_words && board.spaces == 0 && (self.is_one_cell() || board.separators == 0)
    }

    /// Whether it is over rows joined by `/` and is not like the first of them.
    fn is_over_joined_rows(&self, last: &str) -> bool {
        let rows = text::split(last, "/");
        let lacks_cells = self.is_one_cell() && self.board.separators > self.board.spaces;
        let is_unlike = lacks_cells || self.own.length != text::length(text::trim(rows[0]));
        rows.len() > 1 && !text::is_among('/', self.line) && is_unlike
    }

    fn is_over_code(&self, last: &str) -> bool {
        self.is_another_length() && last.len() > 6 && !text::is_among('.', last) && super::unbroken(last).is_ok()
    }
}

fn is_title(line: &str, next: &str, sample: &[&str], stands_apart: bool) -> bool {
    let is_board_mark = |c: char| text::is_among(c, ".#-") || text::is_among(c, next) && !text::is_separator(c);
    let it = Candidate {
        line,
        own: script(&[line]),
        board: script(sample),
        shares_nothing: !line.chars().any(is_board_mark),
    };
    let last = sample[sample.len() - 1];
    line.ends_with(':')
        || line.starts_with("sep=")
        || super::level_called(line).is_some()
        || it.is_in_another_script()
        || it.is_words_over_cells()
        || it.is_prose()
        || it.is_over_joined_rows(last)
        || sample.len() == 1 && it.is_over_code(last)
        || stands_apart && it.shares_nothing && it.own.separators == 0
        || stands_apart && it.is_another_length() && it.own.length > it.board.length
}
