//! The three languages, and how a message template is filled in.

use std::fmt::Display;

/// A language that names and messages come in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `zh-Hans`
    Simplified,
    /// `zh-Hant`
    Traditional,
}

impl Language {
    /// The language for `en`, `zh-Hans` or `zh-Hant`. Any other tag gives English.
    pub fn from_tag(tag: &str) -> Self {
        match tag {
            "zh-Hans" => Self::Simplified,
            "zh-Hant" => Self::Traditional,
            _ => Self::English,
        }
    }

    /// This language's entry among English, Simplified and Traditional.
    pub fn pick<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self as usize]
    }
}

/// Turns values into the details of a message. Users' text is cut short and kept to one line.
pub(crate) fn details(values: &[&dyn Display]) -> Vec<String> {
    const LONGEST: usize = 32;
    let mut details = Vec::new();
    for value in values {
        let mut detail = String::new();
        for (count, c) in value.to_string().chars().enumerate().take(LONGEST + 1) {
            detail.push(match c {
                _ if count == LONGEST => '…',
                _ if c.is_control() => ' ',
                _ => c,
            });
        }
        details.push(detail);
    }
    details
}

/// Replaces `$0`, `$1`… in a template. It makes one pass, so a detail is never read as a template.
pub(crate) fn fill(template: &str, details: &[String]) -> String {
    let mut text = String::new();
    let mut chars = template.chars();
    while let Some(c) = chars.next() {
        if c != '$' {
            text.push(c);
        } else if let Some(detail) = chars.next().and_then(|digit| details.get(digit as usize - '0' as usize)) {
            text.push_str(detail);
        }
    }
    text
}

/// Declares an enum whose variants each have a template in the three languages.
macro_rules! phrases {
    ($(#[$doc:meta])* $name:ident { $($variant:ident => $en:literal, $hans:literal, $hant:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name { $(#[doc = $en] $variant,)* }

        impl $name {
            fn template(self, language: $crate::Language) -> &'static str {
                // One string per language compresses better than a table of pointers.
                let all = language.pick([concat!($($en, "|"),*), concat!($($hans, "|"),*), concat!($($hant, "|"),*)]);
                $crate::text::split(all, "|")[self as usize]
            }
        }
    };
}
pub(crate) use phrases;
