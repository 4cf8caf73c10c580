//! Reads the cells on one line.

use std::iter::Take;
use std::ops::Range;

use super::error::Problem;
use super::words::{Word, Words, digit, is_digits};
use crate::model::{Limits, Part, Spec};

/// A problem, and the bytes of the line that it is in.
pub(super) type Marked = (Problem, Range<usize>);

/// Words that are all numbers, taken as cells of a part that is `cols` wide.
pub(super) struct Cells<'a> {
    words: Take<Words<'a>>,
    spec: &'a Spec,
    part: usize,
    cols: usize,
    /// Written without spaces, as `00101`.
    packed: bool,
    pub count: usize,
}

/// Whether every cell of the part is one digit, so that a row needs no spaces.
fn may_be_packed(part: &Part) -> bool {
    part.cell().is_some_and(|cell| cell.highest() < 10)
}

impl<'a> Cells<'a> {
    pub fn apart(words: Take<Words<'a>>, spec: &'a Spec, part: usize, cols: usize) -> Self {
        Self { count: words.clone().count(), words, spec, part, cols, packed: false }
    }

    pub fn new(words: Take<Words<'a>>, spec: &'a Spec, part: usize, cols: usize) -> Self {
        let cells = Self::apart(words.clone(), spec, part, cols);
        let is_packed =
            |word: Word| is_digits(word.text) && (cells.count == 1 || word.text.chars().count() == cols);
        if !may_be_packed(&spec.parts[part]) || !words.clone().all(is_packed) {
            return cells;
        }
        Self { packed: true, count: words.map(|word| word.text.chars().count()).sum(), ..cells }
    }

    /// Whether somebody could have meant them as a row, if perhaps a wrong one.
    pub fn could_be_a_row(&self) -> bool {
        let highest = self.spec.parts[self.part].field(0).highest();
        let is_cell = |word: Word| word.text.chars().all(|letter| digit(letter) <= Some(highest.into()));
        let has_leading_zero =
            self.packed && self.count > 1 && self.each().take(1).any(|word| word.text == "0");
        has_leading_zero || (self.count == self.cols && (!self.packed || self.each().all(is_cell)))
    }

    /// Fills `values`, which are whole rows that start at `first_row`. With no `header`, they are the header.
    pub fn store(&self, values: &mut [i32], first_row: usize, header: Option<&[i32]>) -> Result<(), Marked> {
        if self.count != values.len() {
            return Err(self.wrong_length(first_row, 0..self.count));
        }
        self.check_row_ends(first_row)?;
        let part = &self.spec.parts[self.part];
        for (index, word) in self.each().enumerate() {
            let (col, number) =
                (index % self.cols, word.number().ok().and_then(|number| number.try_into().ok()));
            // Among single digits, `01` is more likely two cells than one.
            let runs_together = may_be_packed(part) && word.text.chars().count() > 1 && is_digits(word.text);
            let allowed =
                |&number: &i32| part.field(col).allows(number, Limits::Accepted, header.unwrap_or(values));
            values[index] = number
                .filter(|number| allowed(number) && !runs_together)
                .ok_or((Problem::Value { part: self.part, col }, word.span()))?;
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
        (Problem::RowLength { part: self.part, row, found: cells.len(), cols: self.cols }, mark)
    }
}

/// The cells of each part from `first` on, if `words` are exactly as many as those take.
pub(super) fn split<'a>(
    mut words: Words<'a>,
    spec: &'a Spec,
    first: usize,
    header: &[i32],
) -> Option<Vec<Cells<'a>>> {
    let mut parts = Vec::new();
    for part in first..spec.parts.len() {
        let (rows, cols) = spec.shape(&spec.parts[part], header);
        // A word for the whole board, for each row, or for each cell: the last would swallow the next part's words.
        let mut ways = [1, rows, rows * cols].into_iter().map(|taken| (taken, words.clone().take(taken)));
        let (taken, cells) = ways.find_map(|(taken, own)| {
            let cells = Cells::new(own.clone(), spec, part, cols);
            (cells.count == rows * cols).then(|| (own.count().min(taken), cells))
        })?;
        words.nth(taken - 1);
        parts.push(cells);
    }
    words.next().is_none().then_some(parts)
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
