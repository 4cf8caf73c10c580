//! Splits a line into words, and reads a word as a number.

use std::ops::Range;

/// What stands between two separators.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    /// In bytes from the start of the line.
    pub start: usize,
    /// The separators before it.
    pub gap: &'a str,
}

/// Why a word is not a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NotANumber,
    Fraction,
    /// `1.000` is one or a thousand, and a spreadsheet's `1.23E+08` has lost digits.
    Unclear,
}

impl<'a> Word<'a> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Numbers too long for any limit saturate.
    pub fn number(self) -> Result<i64, Flaw> {
        self.text.strip_prefix(['-', '−']).map_or_else(|| unsigned(self.text), |rest| Ok(-unsigned(rest)?))
    }

    pub fn follows_empty_cell(self) -> bool {
        self.gap.matches(DELIMITERS).count() > 1 && !self.gap.contains(BRACKETS)
    }

    /// Whether the gap could be the end of a row, where a line holds several.
    pub fn follows_row_end(self) -> bool {
        self.gap.contains([']', '}', ';', '\u{85}', '\u{2028}', '\u{2029}'])
    }

    /// The word whole, or each of its characters as a word.
    pub fn pieces(self, apart: bool) -> impl Iterator<Item = Word<'a>> + Clone {
        self.text.split_inclusive(move |_| apart).scan((self.start, self.gap), |(start, gap), text| {
            let piece = Word { text, start: *start, gap };
            (*start, *gap) = (piece.span().end, "");
            Some(piece)
        })
    }
}

const DELIMITERS: [char; 3] = [',', ';', '，'];
const BRACKETS: [char; 4] = ['[', ']', '{', '}'];
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Zero-width spaces, direction marks, a stray BOM, and the Ctrl+Z that ends old Windows files.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}')
}

fn is_separator(letter: char) -> bool {
    !letter.is_ascii_digit()
        && (letter.is_whitespace()
            || is_invisible(letter)
            || DELIMITERS.contains(&letter)
            || BRACKETS.contains(&letter)
            || QUOTES.contains(&letter))
}

#[derive(Clone)]
pub(super) struct Words<'a> {
    line: &'a str,
    at: usize,
    thousands: Thousands,
}

/// Where `1,000` is one number. A comma can be inside a number only if something else sets numbers apart.
#[derive(Clone, Copy)]
enum Thousands {
    Nowhere,
    InQuotes,
    Anywhere,
}

/// The part of a line that is left without the marks of a comment around it, a comment after it, or a rule.
fn uncommented(line: &str) -> Range<usize> {
    let body = line.trim_matches(|letter: char| letter.is_whitespace() || is_invisible(letter));
    if body.chars().all(|letter| "/*#".contains(letter))
        || (body.len() > 2 && body.chars().all(|letter| "-=_".contains(letter)))
    {
        return 0..0;
    }
    let opened = ["/**", "/*", "///", "//", "# ", "* "].iter().find(|mark| body.starts_with(**mark));
    let start = opened.and_then(|mark| Some(line.find(mark)? + mark.len())).unwrap_or(0);
    let closed = ["//", "/*", "*/", " # "].iter().filter_map(|mark| line[start..].find(mark)).min();
    start..closed.map_or(line.len(), |end| start + end)
}

pub(super) fn words(line: &str) -> Words<'_> {
    let content = uncommented(line);
    let line = &line[..content.end];
    let split = Words { line, at: content.start, thousands: Thousands::Nowhere };
    let gaps = || split.clone().skip(1).map(|word| word.gap);
    let thousands = if !line.contains(',') || line.contains(BRACKETS) {
        Thousands::Nowhere
    } else if gaps().any(|gap| !gap.contains(',')) {
        Thousands::Anywhere
    } else if gaps().any(|gap| gap.contains('"')) {
        Thousands::InQuotes
    } else {
        Thousands::Nowhere
    };
    Words { thousands, ..split }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let rest = &self.line[self.at..];
        let (gap, rest) = rest.split_at(rest.find(|letter| !is_separator(letter))?);
        let until = |ends: fn(char) -> bool| &rest[..rest.find(ends).unwrap_or(rest.len())];
        let may_group = match self.thousands {
            Thousands::Nowhere => false,
            Thousands::InQuotes => gap.ends_with('"'),
            Thousands::Anywhere => gap.is_empty() || !gap.trim_matches(',').is_empty(),
        };
        let grouped = may_group
            .then(|| until(|letter| letter != ',' && is_separator(letter)).trim_end_matches(','))
            .filter(|text| has_thousands(text));
        let text = grouped.unwrap_or_else(|| until(is_separator));
        let word = Word { text, start: self.at + gap.len(), gap };
        self.at = word.span().end;
        Some(word)
    }
}

fn has_thousands(text: &str) -> bool {
    let whole = text.split_once('.').map_or(text, |(whole, _)| whole);
    let Some((first, groups)) = whole.split_once(',') else { return false };
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && is_digits(first)
        && groups.split(',').all(|group| group.len() == 3 && is_digits(group))
}

pub(super) fn digit(letter: char) -> Option<i64> {
    match letter {
        '0'..='9' => Some(letter as i64 - '0' as i64),
        '０'..='９' => Some(letter as i64 - '０' as i64),
        _ => None,
    }
}

pub(super) fn is_digits(text: &str) -> bool {
    text.chars().all(|letter| digit(letter).is_some())
}

fn value(digits: impl Iterator<Item = char>) -> i64 {
    digits.filter_map(digit).fold(0, |value, digit| value.saturating_mul(10).saturating_add(digit))
}

/// Also takes the whole numbers that spreadsheets and NumPy write as `12.0`, `12.` and `1.20e+01`.
fn unsigned(text: &str) -> Result<i64, Flaw> {
    if !text.is_empty() && is_digits(text) {
        return Ok(value(text.chars()));
    }
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(exponent.parse::<i32>().or(Err(Flaw::NotANumber))?)),
        None => (text, None),
    };
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if !(is_digits(whole) || has_thousands(whole))
        || !is_digits(decimals)
        || whole.len() + decimals.len() == 0
    {
        return Err(Flaw::NotANumber);
    }
    let shift = usize::try_from(exponent.unwrap_or(0)).or(Err(Flaw::Fraction))?;
    let number = value(whole.chars().chain(decimals.chars().take(shift)));
    let could_be_thousands = exponent.is_none() && decimals.len() == 3 && (1..1000).contains(&number);
    if could_be_thousands || decimals.chars().count() < shift {
        Err(Flaw::Unclear)
    } else if value(decimals.chars().skip(shift)) > 0 {
        Err(Flaw::Fraction)
    } else {
        Ok(number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(line: &str) -> Result<Vec<i64>, Flaw> {
        words(line).map(Word::number).collect()
    }

    #[test]
    fn a_comma_groups_thousands_only_beside_another_separator() {
        assert_eq!(numbers("1,234,567"), Ok(vec![1, 234, 567]));
        assert_eq!(numbers("[1,234] [5,678]"), Ok(vec![1, 234, 5, 678]));
        assert_eq!(numbers("1,234\t5\t4,000.00"), Ok(vec![1234, 5, 4000]));
        assert_eq!(numbers("7,\"1,234\",5,100,,"), Ok(vec![7, 1234, 5, 100]));
        assert_eq!(numbers("\"1,234\",5,100"), Ok(vec![1234, 5, 100]));
    }

    #[test]
    fn comments_and_rules_hold_no_words() {
        for line in ["1 2 // N M 3", "// 1 2", "# 1 2 # 3", "/* 1 2 */", " * 1 2", "1 2 /* 3 */"] {
            assert_eq!(numbers(line), Ok(vec![1, 2]), "{line}");
        }
        assert!(["/*", " */", "#", "-----", "==="].iter().all(|line| numbers(line) == Ok(vec![])));
        assert!(["#1 2", "- - -", "1 / 2"].iter().all(|line| numbers(line).is_err()));
    }

    #[test]
    fn a_point_or_an_exponent_is_taken_only_where_the_value_is_certain() {
        assert_eq!(numbers("12.0 3. 1.20e+01 0.000 ４２ -1"), Ok(vec![12, 3, 12, 0, 42, -1]));
        for (word, flaw) in [
            ("1.5", Flaw::Fraction),
            (".5", Flaw::Fraction),
            ("1e-1", Flaw::Fraction),
            ("1.000", Flaw::Unclear),
            ("1.200", Flaw::Unclear),
            ("1.23E+08", Flaw::Unclear),
            ("-", Flaw::NotANumber),
            (".", Flaw::NotANumber),
            ("e5", Flaw::NotANumber),
            ("NaN", Flaw::NotANumber),
        ] {
            assert_eq!(numbers(word), Err(flaw), "{word}");
        }
    }
}
