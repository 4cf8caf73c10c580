//! Finds the runs of rows of numbers among the chatter of a log.

use std::borrow::Cow;
use std::ops::RangeInclusive;

/// Rows of one width and one style, printed one after another.
#[derive(Clone, Debug)]
pub(super) struct Run {
    /// The log's line for each row, counted from 1.
    pub lines: Vec<usize>,
    pub width: usize,
    pub values: Vec<i64>,
    /// The chatter above it and the style of its rows, without digits. One print statement gives one heading.
    pub heading: String,
    /// The turn that the chatter above it names.
    pub label: Option<i64>,
}

#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub rows: usize,
    pub cols: usize,
    /// Whether cells are single digits, which may be printed without spaces.
    pub may_be_packed: bool,
    /// Whether a blank line may stand between two rows of one board.
    pub double_spaced: bool,
}

impl Wanted {
    /// Arrays often have a spare column on either side.
    fn widths(self) -> RangeInclusive<usize> {
        self.cols..=self.cols + 2
    }
}

pub(super) fn runs(log: &str, wanted: Wanted) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let (mut chatter, mut label, mut open_style) = (String::new(), None, None);
    for (number, line) in logical_lines(log) {
        let Some(Rows { prefix, width, values }) = rows_in(&line, wanted) else {
            if !line.trim().is_empty() {
                (chatter, label, open_style) = (skeleton(&line), turn_named(&line).or(label), None);
            } else if !wanted.double_spaced {
                open_style = None;
            }
            continue;
        };
        let rows = values.len() / width;
        let style = (rows == 1).then(|| (skeleton(prefix), width));
        if style.is_none() || style != open_style {
            let heading = std::mem::take(&mut chatter) + &skeleton(prefix);
            let label = turn_named(prefix).or(label.take());
            runs.push(Run { lines: Vec::new(), width, values: Vec::new(), heading, label });
        }
        if let Some(run) = runs.last_mut() {
            run.lines.extend(std::iter::repeat_n(number, rows));
            run.values.extend(values);
        }
        open_style = style;
    }
    // Turns named below the last board may be named below every board.
    if label.is_some() {
        runs.iter_mut().for_each(|run| run.label = None);
    }
    runs
}

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

/// The lines and their numbers, with a list that NumPy, pprint or Node spread over several joined again.
fn logical_lines(log: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let depth = |line: &str| line.matches('[').count() as i64 - line.matches(']').count() as i64;
    let continues_list =
        |line: &str| line.split(']').next().is_some_and(|start| numbers(&start.replace('[', " ")).is_some());
    let lines = log.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut lines = (1..).zip(lines).peekable();
    std::iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let (mut joined, mut open) = (Cow::Borrowed(first), depth(first));
        while open > 0
            && first.contains("[[") | first.trim_end().ends_with('[')
            && let Some((_, next)) = lines.next_if(|(_, next)| continues_list(next))
        {
            joined.to_mut().extend([" ", next]);
            open += depth(next);
        }
        Some((number, joined))
    })
}

struct Rows<'a> {
    /// What stands before the first number, with its bracket.
    prefix: &'a str,
    width: usize,
    values: Vec<i64>,
}

fn rows_in(line: &str, wanted: Wanted) -> Option<Rows<'_>> {
    let is_wanted = |count| wanted.widths().contains(&count) || count == wanted.rows * wanted.cols;
    let mut lists = line.match_indices(OPENERS).filter_map(|(at, _)| {
        let rest = &line[at + 1..];
        let end = rest.find(|letter| OPENERS.contains(&letter) || CLOSERS.contains(&letter))?;
        let values = numbers(&rest[..end]).filter(|values| is_wanted(values.len()))?;
        rest[end..].starts_with(CLOSERS).then_some((at + 1, values))
    });
    let (start, mut values) = lists.next().or_else(|| bare_row(line, wanted))?;
    let first = values.len();
    values.extend(lists.filter(|(_, list)| list.len() == first).flat_map(|(_, list)| list));
    let width = if wanted.widths().contains(&first) { first } else { wanted.cols };
    is_wanted(first).then(|| Rows { prefix: &line[..start], width, values })
}

/// The numbers that end the line, and where they start.
fn bare_row(line: &str, wanted: Wanted) -> Option<(usize, Vec<i64>)> {
    let (mut start, mut values) = (line.len(), Vec::new());
    for word in line.rsplit(is_separator).filter(|word| !word.is_empty()) {
        let Some(value) = number(word) else { break };
        start = line[..start].rfind(word)?;
        values.push(value);
    }
    values.reverse();
    let digits = line[start..].trim_end();
    if wanted.may_be_packed && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        values = digits.bytes().map(|byte| i64::from(byte - b'0')).collect();
    }
    (!values.is_empty()).then_some((start, values))
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '|' | '\'' | '"')
}

fn numbers(text: &str) -> Option<Vec<i64>> {
    text.split(is_separator).filter(|word| !word.is_empty()).map(number).collect()
}

/// Python's `/` leaves floats behind, so `12.0` counts; a packed row may overflow, so that saturates.
fn number(word: &str) -> Option<i64> {
    let whole = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
    let is_digits = !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit());
    whole.parse().ok().or(is_digits.then_some(i64::MAX))
}

fn skeleton(text: &str) -> String {
    text.chars().filter(|&letter| !letter.is_ascii_digit() && !is_separator(letter)).take(40).collect()
}

/// The 3 of `turn 3`, `t=3`, `3턴` or `3번째 턴`.
fn turn_named(line: &str) -> Option<i64> {
    const BEFORE: [&str; 6] = ["turn", "round", "t", "k", "턴", "라운드"];
    const AFTER: [&str; 4] = ["턴", "번째턴", "라운드", "turn"];
    let line = line.to_lowercase();
    let start = line.find(|letter: char| letter.is_ascii_digit())?;
    let (before, rest) = line.split_at(start);
    let (digits, after) =
        rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(rest.len()));
    let last_word = before.rsplit(|letter: char| !letter.is_alphabetic()).find(|word| !word.is_empty());
    let after = after.replace(' ', "");
    let is_named = last_word.is_some_and(|word| BEFORE.contains(&word))
        || AFTER.iter().any(|word| after.starts_with(word));
    digits.parse::<u32>().ok().filter(|_| is_named).map(i64::from)
}
