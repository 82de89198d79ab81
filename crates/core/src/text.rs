//! Text as people type it: full-width forms, Chinese punctuation, numbers, ranges and sizes.

use crate::{Cause, InputError};
use std::fmt::{Display, Write};

/// The most bytes of text in one puzzle.
pub const MAX_TEXT: usize = 64 << 10;
const LARGEST_NUMBER: i32 = 1_000_000;

/// Refuses text past the limit or already damaged, and normalises the rest.
pub(crate) fn clean(text: &str) -> Result<String, InputError> {
    if text.len() > MAX_TEXT {
        return Err(Cause::TooLong.with(&[&(MAX_TEXT >> 10)]));
    }
    if text.contains(['\u{fffd}', '\0']) {
        return Err(Cause::Undecodable.with(&[]));
    }
    Ok(normalize(text))
}

/// Maps look-alike characters to ASCII and every line end to `\n`, and drops quotes and invisible characters.
pub(crate) fn normalize(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut previous = ' ';
    for typed in text.chars() {
        let after_return = std::mem::replace(&mut previous, typed) == '\r';
        let c = match typed {
            '！'..='～' => char::from((typed as u32 - 0xfee0) as u8),
            other => other,
        };
        let c = match c {
            '\n' if after_return => continue,
            '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '「' | '」' => continue,
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{fe0f}' | '\u{1a}' => {
                continue;
            }
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            '、' => ',',
            '。' | '·' | '・' => '.',
            '‐'..='―' | '−' => '-',
            '〜' => '~',
            '【' | '{' | '(' => '[',
            '】' | '}' | ')' => ']',
            // Phones and word processors turn three dots into one character.
            '…' => {
                plain.push_str("..");
                '.'
            }
            other => other,
        };
        plain.push(c);
    }
    plain
}

/// Whether a character only stands between values.
pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | ',' | ';' | '|' | '[' | ']')
}

/// Trims what only stands between values.
pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_separator)
}

/// Values with a separator between them.
pub fn join<T: Display>(values: &[T], separator: &str) -> String {
    let mut line = String::new();
    for (index, value) in values.iter().enumerate() {
        let _ = write!(line, "{}{value}", if index == 0 { "" } else { separator });
    }
    line
}

/// A whole number, as in `8`, `+8`, `8.0` or `8层`. The field's name is for the message.
pub(crate) fn number(text: &str, field: &str) -> Result<i32, InputError> {
    let text = trim(text);
    let bare = text.trim_end_matches(['层', '層', '楼', '樓', 'F', 'f']);
    let whole = match bare.split_once('.') {
        // `1.000` is one to some people and a thousand to others.
        Some((whole, "" | "0" | "00")) => whole,
        _ => bare,
    };
    let value = whole.parse().ok().filter(|value| (-LARGEST_NUMBER..=LARGEST_NUMBER).contains(value));
    value.ok_or_else(|| Cause::NotANumber.with(&[&text, &field]))
}

/// A range with both ends, as in `21-25`, `21~25`, `21 to 25`, `[21, 25]`, `-5--1` or just `21`.
pub(crate) fn range(text: &str, field: &str) -> Result<(i32, i32), InputError> {
    let text = trim(text);
    let is_joint = |c: char| is_separator(c) || matches!(c, '~' | ':' | '至' | '到' | 't' | 'o');
    let bytes = text.as_bytes();
    let joint = text.char_indices().skip(1).find(|&(at, c)| is_joint(c) || c == '-' || bytes[at..].starts_with(b".."));
    let Some((at, _)) = joint else { return number(text, field).map(|only| (only, only)) };
    let low = number(&text[..at], field)?;
    let rest = text[at..].trim_ascii_start();
    let high = match rest.strip_prefix('-') {
        // Chinese writes a dash twice, and a range that starts above zero can't end below it.
        Some(high) if low > 0 => high.trim_start_matches('-'),
        Some(high) => high,
        None => rest.trim_start_matches(|c| is_joint(c) || c == '.'),
    };
    match number(high, field) {
        Ok(high) if low <= high => Ok((low, high)),
        _ => Err(Cause::BadRange.with(&[&text, &field])),
    }
}

/// Reads a memory size in bytes. `K`, `M` and `G` are powers of 1024, with or without `B` or `iB`.
///
/// ```
/// assert_eq!(chulu_core::text::size("1.5 GiB"), Ok(3 << 29));
/// ```
pub fn size(text: &str) -> Result<usize, InputError> {
    let plain = clean(text)?.to_ascii_lowercase();
    let amount = plain.trim_ascii().trim_end_matches('b').trim_end_matches('i');
    let shift = match amount.bytes().last() {
        Some(b'k') => 10,
        Some(b'm') => 20,
        Some(b'g') => 30,
        _ => 0,
    };
    let digits = amount[..amount.len() - usize::from(shift > 0)].trim_ascii();
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let scaled = [whole, fraction].concat().parse::<u64>().ok().filter(|&value| value > 0 && fraction.len() <= 3);
    let scaled = scaled.ok_or_else(|| Cause::BadSize.with(&[&text]))?;
    let bytes = scaled.saturating_mul(1 << shift) / 10u64.pow(fraction.len() as u32);
    Ok(usize::try_from(bytes).unwrap_or(usize::MAX))
}
