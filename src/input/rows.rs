//! Reads the cells on one line.

use std::ops::Range;

use super::error::Problem;
use super::plain;
use super::words::{Word, Words, digit, is_digits};
use crate::game::Spec;

/// A problem, and the bytes of the line that it is in.
pub(super) type Marked = (Problem, Range<usize>);

/// Fills `row` from a line of only digits and spaces. `false` leaves the line to [`Cells`].
pub(super) fn read_plain(line: &[u8], row: &mut [u32], max_value: u32) -> bool {
    if plain::after_row(line, row, max_value).is_some_and(|rest| matches!(rest, [] | [b' '])) {
        return true;
    }
    // Columns lined up with more spaces.
    let most_digits = max_value.ilog10() + 1;
    let mut cells = row.iter_mut();
    let (mut value, mut digits) = (0_u64, 0);
    let mut store =
        |value| value <= u64::from(max_value) && cells.next().map(|cell| *cell = value as u32).is_some();
    for &byte in line {
        if byte.is_ascii_digit() && digits < most_digits {
            (value, digits) = (value * 10 + u64::from(byte - b'0'), digits + 1);
        } else if byte == b' ' && (digits == 0 || store(value)) {
            (value, digits) = (0, 0);
        } else {
            return false;
        }
    }
    (digits == 0 || store(value)) && cells.next().is_none()
}

/// The words of a line, taken as cells of a board `cols` wide. All are numbers.
pub(super) struct Cells<'a> {
    words: Words<'a>,
    cols: usize,
    max_value: u32,
    /// Written without spaces, as `00101`.
    packed: bool,
    pub count: usize,
}

impl<'a> Cells<'a> {
    pub fn new(words: Words<'a>, cols: usize, spec: &Spec) -> Result<Self, Marked> {
        let count = count_numbers(words.clone())?;
        let max_value = spec.accepted.max_value;
        let is_packed_row = |word: Word| {
            word.text.chars().count() == cols
                && word.text.chars().all(|letter| matches!(digit(letter), Some(0 | 1)))
        };
        let packed = max_value == 1
            && words.clone().all(|word| if count == 1 { is_digits(word.text) } else { is_packed_row(word) });
        let count = if packed { words.clone().map(|word| word.text.chars().count()).sum() } else { count };
        Ok(Self { words, cols, max_value, packed, count })
    }

    /// Fills `values`, which are whole rows that start at the board's row `first_row`.
    pub fn store(&self, values: &mut [u32], first_row: usize) -> Result<(), Marked> {
        if self.count != values.len() {
            return Err(self.wrong_length(first_row, 0..self.count));
        }
        self.check_row_ends(first_row)?;
        for (word, value) in self.each().zip(values) {
            // In a game of 0 and 1, `01` is more likely two cells than one.
            let runs_together = self.max_value == 1 && word.text.chars().count() > 1 && is_digits(word.text);
            match word.number() {
                Ok(number) if number <= self.max_value.into() && !runs_together => *value = number as u32,
                _ => return Err((Problem::CellTooLarge, word.span())),
            }
        }
        Ok(())
    }

    fn each(&self) -> impl Iterator<Item = Word<'a>> {
        self.words.clone().flat_map(|word| word.pieces(self.packed))
    }

    /// Where brackets or semicolons set rows apart, the right total is not enough.
    fn check_row_ends(&self, first_row: usize) -> Result<(), Marked> {
        let ends = || self.each().enumerate().skip(1).filter(|(_, word)| word.follows_row_end());
        if [0, self.count - 1].contains(&ends().count()) {
            return Ok(());
        }
        let mut start = 0;
        for end in ends().map(|(index, _)| index).chain([self.count]) {
            if end - start != self.cols {
                return Err(self.wrong_length(first_row + start / self.cols, start..end));
            }
            start = end;
        }
        Ok(())
    }

    /// Marks the cells too many, or the whole of a row that is short.
    fn wrong_length(&self, row: usize, cells: Range<usize>) -> Marked {
        let first = cells.start + if cells.len() > self.cols { self.cols } else { 0 };
        let spans = self.each().take(cells.end).skip(first).map(Word::span);
        let mark = spans.reduce(|first, last| first.start..last.end).unwrap_or_default();
        (Problem::RowLength { row, found: cells.len(), cols: self.cols }, mark)
    }
}

/// How many words there are, provided that each is a number and no cell between them is empty.
pub(super) fn count_numbers(words: Words<'_>) -> Result<usize, Marked> {
    let mut count = 0;
    for word in words {
        if count > 0 && word.follows_empty_cell() {
            return Err((Problem::EmptyCell, word.start - word.gap.len()..word.start));
        }
        word.number().map_err(|flaw| (Problem::Word(flaw), word.span()))?;
        count += 1;
    }
    Ok(count)
}
