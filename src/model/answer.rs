//! What a submission prints.

use std::fmt;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::Input;
use crate::base::text::join;

/// The form of a game's answer.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Output {
    Number,
    /// This many lines, which hold that many numbers in all.
    Lines(usize, fn(&Input) -> RangeInclusive<usize>),
}

impl Output {
    pub fn lines(self) -> usize {
        if let Self::Lines(lines, _) = self { lines } else { 1 }
    }

    pub fn numbers(self, input: &Input) -> RangeInclusive<usize> {
        if let Self::Lines(_, numbers) = self { numbers(input) } else { 1..=1 }
    }

    /// The answer in `text`, if it holds only numbers as a judge would write them: `017` and `+17` are not.
    pub fn read(self, text: &str) -> Option<Answer> {
        let number = |word: &str| word.parse().ok().filter(|number: &i128| number.to_string() == word);
        let line = |line: &str| line.split_whitespace().map(|word| number(word)?.try_into().ok()).collect();
        match self {
            Self::Number => number(text).map(Answer::Number),
            Self::Lines(..) if text.is_empty() => None,
            Self::Lines(..) => text.lines().map(line).collect::<Option<_>>().map(Answer::Lines),
        }
    }
}

/// A larger number is a better score, in a game with plans.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Answer {
    /// Wide enough for whatever a wrong program's `long long` or `u64` holds.
    Number(i128),
    Lines(Vec<Vec<i64>>),
}

impl Answer {
    pub fn of(number: impl Into<i128>) -> Self {
        Self::Number(number.into())
    }

    pub fn number(&self) -> Option<i128> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn numbers(&self) -> Vec<i128> {
        match self {
            Self::Number(number) => vec![*number],
            Self::Lines(lines) => lines.iter().flatten().map(|&number| number.into()).collect(),
        }
    }

    /// A number, or else the list of them.
    pub fn json(&self) -> Value {
        match self {
            Self::Number(number) => json!(number),
            Self::Lines(lines) => json!(lines.concat()),
        }
    }

    /// As a judge wants it, with the final line break: in a batch, after its input's `number`.
    pub fn printed(&self, number: Option<usize>) -> String {
        number.map_or_else(|| format!("{self}\n"), |number| format!("#{number} {self}\n"))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Lines(lines) => out.write_str(&join(lines.iter().map(|line| join(line, " ")), "\n")),
        }
    }
}
