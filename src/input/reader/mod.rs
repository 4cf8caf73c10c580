//! Reads a board, or a batch of them, from the top of a stream to its end.

mod body;
mod surroundings;

use std::io::Read;

use surroundings::Skipped;

use super::error::{Fault, Problem, ReadError};
use super::excerpt::Excerpt;
use super::lines::{Arrival, Lines};
use super::plain;
use super::rows::{Marked, count_numbers};
use super::words::{Word, words};
use crate::board::Board;
use crate::game::Spec;

pub(crate) struct Reader<R> {
    lines: Lines<R>,
    spec: &'static Spec,
    /// Titles and fences that the user has yet to be told of.
    skipped: Vec<Skipped>,
    skipped_in_all: usize,
    /// Bytes passed over since the last line of numbers.
    idle_bytes: usize,
    /// The titles above the board being read.
    titles: surroundings::Titles,
    batch: Option<Batch>,
}

struct Batch {
    count: usize,
    count_line: Excerpt,
    read: usize,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, spec: &'static Spec, arrival: Arrival) -> Self {
        Self {
            lines: Lines::new(source, arrival),
            spec,
            skipped: Vec::new(),
            skipped_in_all: 0,
            idle_bytes: 0,
            titles: surroundings::Titles::default(),
            batch: None,
        }
    }

    /// Reads a source that holds one board.
    pub fn only_board(&mut self) -> Result<Board, ReadError> {
        let mut board = Board::default();
        let mut read = || {
            self.lines.start()?;
            if !self.board(&mut board)? {
                return Err(self.titles.nothing_below());
            }
            self.end(&board)
        };
        read().map_err(|fault| ReadError::new(fault, self.spec, None))?;
        Ok(board)
    }

    /// Reads the count at the top of a batch. [`Self::next_board`] gives the boards.
    pub fn begin_batch(&mut self) -> Result<usize, ReadError> {
        self.count().map_err(|fault| ReadError::new(fault, self.spec, None))
    }

    /// Reads into `board`, reusing its memory; `false` after the last. With the last board, the rest of the
    /// source is checked too.
    pub fn next_board(&mut self, board: &mut Board) -> Result<bool, ReadError> {
        let Some(&Batch { count, read, .. }) = self.batch.as_ref().filter(|batch| batch.read < batch.count)
        else {
            return Ok(false);
        };
        let spec = self.spec;
        let found = self.board(board).map_err(|fault| ReadError::new(fault, spec, Some(read + 1)))?;
        if let Some(batch) = &mut self.batch {
            if !found {
                let fault = Problem::MissingBoards { found: read, count }.at(batch.count_line.clone());
                return Err(ReadError::new(fault, spec, None));
            }
            batch.read += 1;
        }
        if read + 1 == count {
            self.end(board).map_err(|fault| ReadError::new(fault, spec, None))?;
        }
        Ok(true)
    }

    /// What has been passed over since the last call.
    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        std::mem::take(&mut self.skipped)
    }

    fn count(&mut self) -> Result<usize, Fault> {
        self.lines.start()?;
        loop {
            if !self.advance()? {
                return Err(self.titles.nothing_below());
            } else if !self.skip_filler()? && !self.skip_title()? {
                break;
            }
        }
        let text = self.lines.text();
        let count = match (count_numbers(words(&text)), words(&text).next().map(Word::number)) {
            (Err(marked), _) => return Err(self.marked(marked)),
            (Ok(1), Some(Ok(count))) => {
                u32::try_from(count).map_err(|_| self.whole_line(Problem::CountTooLarge))?
            }
            _ => return Err(self.whole_line(Problem::MissingCount)),
        } as usize;
        self.batch = Some(Batch { count, count_line: Excerpt::whole(self.lines.number(), &text), read: 0 });
        if count == 0 {
            self.end(&Board::default())?;
        }
        Ok(count)
    }

    /// `false` if the source ends before a header.
    fn board(&mut self, board: &mut Board) -> Result<bool, Fault> {
        self.titles = surroundings::Titles::default();
        loop {
            if self.titles.are_harmless() && self.plain_board(board)? {
                return Ok(true);
            } else if !self.advance()? {
                return Ok(false);
            } else if !self.skip_filler()? && !self.skip_title()? {
                let read = self.header_and_rows(board);
                return self.titles.review(read, board).map(|()| true);
            }
        }
    }

    fn plain_board(&mut self, board: &mut Board) -> Result<bool, Problem> {
        let mut taken = plain::read_board(self.lines.window(), self.spec, board);
        if taken.is_none() && self.lines.widen()? {
            taken = plain::read_board(self.lines.window(), self.spec, board);
        }
        if let Some(bytes) = taken {
            self.lines.consume(bytes, board.rows() + 1);
            self.idle_bytes = 0;
        }
        Ok(taken.is_some())
    }

    fn advance(&mut self) -> Result<bool, Fault> {
        self.lines.advance().map_err(|problem| match problem {
            Problem::LineTooLong => self.whole_line(problem),
            _ => problem.into(),
        })
    }

    /// Whether more lines may be read only to explain a fault.
    fn may_look_ahead(&self) -> bool {
        self.lines.arrival == Arrival::Stored
    }

    fn marked(&self, (problem, mark): Marked) -> Fault {
        problem.at(Excerpt::new(self.lines.number(), &self.lines.text(), mark))
    }

    fn whole_line(&self, problem: Problem) -> Fault {
        problem.at(Excerpt::whole(self.lines.number(), &self.lines.text()))
    }
}
