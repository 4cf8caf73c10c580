//! Words for people, in Korean and English. Every form here takes both, so a missing translation does not
//! compile.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use crate::base::grid::Cell;

/// `tr!(lang, "row {row}", "{row}행")` formats the English or the Korean sentence.
macro_rules! tr {
    ($lang:expr, $en:literal, $ko:literal $(, $($argument:tt)*)?) => {
        match $lang {
            $crate::base::text::Lang::En => format!($en $(, $($argument)*)?),
            $crate::base::text::Lang::Ko => format!($ko $(, $($argument)*)?),
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lang {
    En,
    Ko,
}

impl Lang {
    pub const fn pick(self, en: &'static str, ko: &'static str) -> &'static str {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}

/// A fixed text in both languages, for tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    en: &'static str,
    ko: &'static str,
}

impl Text {
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en, ko }
    }

    pub const fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.en, self.ko)
    }
}

/// How to address a person: their language, and the number that their rows and columns start from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Voice {
    pub lang: Lang,
    pub origin: usize,
}

impl Voice {
    /// The number that the person knows a row or column by.
    pub const fn number(self, index: usize) -> usize {
        index + self.origin
    }

    pub fn cell(self, cell: Cell) -> String {
        format!("({},{})", self.number(cell.row), self.number(cell.col))
    }
}

pub(crate) fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// "1 board", "2 boards".
pub(crate) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A Korean particle whose form follows the last sound of the word before it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Particle {
    /// 이/가
    Subject,
    /// 은/는
    Topic,
    /// 을/를
    Object,
    /// 과/와
    And,
    /// 으로/로
    Toward,
}

impl Particle {
    /// `word` with the particle on it. Digits count as they are read aloud, so `(2,3)` takes 이, not 가.
    pub fn after(self, word: impl Display) -> String {
        const RIEUL: u32 = 8;
        let word = word.to_string();
        let spoken = match word.chars().rev().find(|letter| letter.is_alphanumeric()) {
            Some(digit @ '0'..='9') => "영일이삼사오육칠팔구".chars().nth(digit as usize - '0' as usize),
            Some('L' | 'l' | 'R' | 'r') => Some('엘'),
            Some('M' | 'm' | 'N' | 'n') => Some('엠'),
            other => other,
        };
        let final_consonant = match spoken {
            Some(syllable @ '가'..='힣') => (syllable as u32 - '가' as u32) % 28,
            _ => 0,
        };
        let (after_consonant, after_vowel) = match self {
            Self::Subject => ("이", "가"),
            Self::Topic => ("은", "는"),
            Self::Object => ("을", "를"),
            Self::And => ("과", "와"),
            Self::Toward if final_consonant == RIEUL => ("로", "로"),
            Self::Toward => ("으로", "로"),
        };
        word + if final_consonant == 0 { after_vowel } else { after_consonant }
    }
}

/// Somebody else's text, made unable to move the cursor, recolour the terminal or reorder a line.
/// Line breaks and tabs stay.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (letter.is_control() && !matches!(letter, '\n' | '\t')) || reorders {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// As [`printable`], for names that must stay on one line.
pub(crate) fn printable_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// The first `letters` of `text`, with an ellipsis if there were more.
pub(crate) fn clipped(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// `text` followed by the spaces that fill `width` terminal cells; Hangul takes two a letter.
pub(crate) fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn particles_follow_how_a_number_is_read() {
        assert_eq!(Particle::Subject.after("(2,3)"), "(2,3)이");
        assert_eq!(Particle::Subject.after("(3,2)"), "(3,2)가");
        assert_eq!(Particle::Object.after(10), "10을");
        assert_eq!(Particle::Toward.after(7), "7로");
        assert_eq!(Particle::Toward.after(6), "6으로");
        assert_eq!(Particle::Topic.after("궁수"), "궁수는");
    }

    #[test]
    fn escape_sequences_are_shown_and_not_obeyed() {
        assert_eq!(printable("a\x1b[2J\r\nb\u{202e}"), "a\\u{1b}[2J\nb\\u{202e}");
        assert_eq!(printable_line("a\nb"), "a\\nb");
    }

    #[test]
    fn hangul_is_two_cells_wide() {
        assert_eq!(pad("적", 4), "적  ");
    }
}
