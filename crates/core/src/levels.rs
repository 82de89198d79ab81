//! The built-in levels. Their optima are only for display: tests check them, and solving never reads them.

use crate::{Cause, InputError, Language, Setup, text};

/// The id of 横刀立马, the default board.
pub const CLASSIC: &str = "hengdao-lima";
/// The id of the default building.
pub const ORIGINAL: &str = "original";

/// One row of a level table.
#[derive(Clone, Copy, Debug)]
pub struct Level {
    /// A name in ASCII that never changes.
    pub id: &'static str,
    row: &'static str,
    game: &'static str,
}

fn table(rows: &'static str, game: &'static str) -> Vec<Level> {
    text::split(rows.trim_ascii_end(), "\n")[1..].iter().map(|row| Level { id: column(row, 0), row, game }).collect()
}

#[inline(never)]
fn column(row: &'static str, index: usize) -> &'static str {
    text::split(row, "\t").get(index).copied().unwrap_or_default()
}

/// The Huarong Dao levels, in the gallery's order.
pub fn huarong() -> Vec<Level> {
    table(include_str!("huarong/levels.tsv"), "huarong")
}

/// The elevator levels, in the gallery's order.
pub fn elevator() -> Vec<Level> {
    table(include_str!("elevator/levels.tsv"), "elevator")
}

impl Level {
    /// The shelf of the gallery that it stands on.
    pub fn group(&self) -> &'static str {
        column(self.row, 1)
    }

    /// Its name. An English one may be two names joined by ` / `.
    pub fn name(&self, language: Language) -> &'static str {
        column(self.row, 2 + language as usize)
    }

    /// The fewest moves that solve it, if any do. `metric` matters to Huarong Dao only.
    pub fn optimum(&self, metric: crate::huarong::Metric) -> Option<usize> {
        let counts = text::split(column(self.row, 5), " ");
        counts.get(metric as usize).unwrap_or(&counts[0]).parse().ok()
    }

    /// Who made it, where that is known.
    pub fn maker(&self) -> &'static str {
        column(self.row, 6)
    }

    /// The puzzle in its plain spelling, with no metric.
    pub fn setup(&self) -> Setup {
        let fields: &[&str] = match self.game {
            "elevator" => &["start", "floors", "target", "up", "down", "together"],
            _ => &["board", "goal"],
        };
        Setup::from_fields(&|name| match fields.iter().position(|field| *field == name) {
            Some(index) => column(self.row, 7 + index).into(),
            None if name == "game" => self.game.into(),
            None => String::new(),
        })
    }

    fn is_called(&self, folded: &str) -> bool {
        let cells = text::split(self.row, "\t");
        let is_name = |name: &&str| fold(name) == folded;
        [cells[0], cells[2], cells[3], cells[4]].iter().any(is_name) || text::split(cells[2], "/").iter().any(is_name)
    }
}

/// Drops what people vary in a name: case, spaces, punctuation, and how I and II are written.
fn fold(name: &str) -> String {
    let mut folded = String::new();
    for c in name.chars() {
        match c {
            ' ' | '\t' | '\n' | '-' | '_' | '\'' | ',' | '/' | '[' | ']' | '《' | '》' | '之' => {}
            'Â' | 'â' => folded.push('a'),
            'Ⅰ' | '一' | 'I' | 'i' if folded.ends_with('1') => {
                folded.pop();
                folded.push('2');
            }
            'Ⅰ' | '一' | 'I' | 'i' => folded.push('1'),
            'Ⅱ' | '二' => folded.push('2'),
            _ => folded.push(c.to_ascii_lowercase()),
        }
    }
    folded
}

/// The level with this normalised name or id, in any language.
pub(crate) fn find(levels: Vec<Level>, name: &str) -> Option<Level> {
    let folded = fold(name);
    levels.into_iter().find(|level| level.is_called(&folded))
}

/// The level that a `level` field names, or the default when the field is empty.
pub(crate) fn named(levels: Vec<Level>, name: &str, default: &str) -> Result<Level, InputError> {
    let name = text::clean(name)?;
    let name = Some(text::trim(&name)).filter(|name| !name.is_empty()).unwrap_or(default);
    find(levels, name).ok_or_else(|| Cause::UnknownLevel.with(&[&name]))
}

pub(crate) fn matching(plain: &Setup, preferred: &str) -> Option<Level> {
    let plain = Setup { metric: String::new(), ..plain.clone() };
    let mut levels = if plain.game == "elevator" { elevator() } else { huarong() };
    levels.retain(|level| level.setup() == plain);
    let first = levels.first().copied();
    find(levels, &text::normalize(preferred)).or(first)
}
