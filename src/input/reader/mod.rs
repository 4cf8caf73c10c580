//! Reads an input, or a batch of them, from the top of a stream to its end.

mod body;
mod ending;
mod surroundings;

use std::io::Read;

pub(crate) use ending::PastedAnswer;
use surroundings::Skipped;

use super::error::{Complaint, Problem, ReadError};
use super::excerpt::Excerpt;
use super::lines::{Arrival, Lines};
use super::plain;
use super::rows::{Marked, count_numbers};
use super::words::{Word, words};
use crate::model::{Input, Spec};

pub(crate) struct Reader<R> {
    lines: Lines<R>,
    spec: &'static Spec,
    /// Titles and fences that the user has yet to be told of.
    skipped: Vec<Skipped>,
    skipped_in_all: usize,
    /// Bytes passed over since the last line of numbers.
    idle_bytes: usize,
    /// The titles above the input being read.
    titles: surroundings::Titles,
    batch: Option<Batch>,
    /// What stood under the one input.
    pub pasted_answer: Option<PastedAnswer>,
}

struct Batch {
    count: usize,
    count_line: Excerpt,
    read: usize,
}

/// Whether `bytes` are one input of this game, or a batch of them.
pub(crate) fn reads_as(bytes: &[u8], spec: &'static Spec, is_batch: bool) -> bool {
    let (mut reader, mut input) = (Reader::new(bytes, spec, Arrival::Stored), Input::default());
    if !is_batch {
        return reader.alone(&mut input).is_ok();
    }
    reader.count().is_ok_and(|count| count > 0 && (0..count).all(|_| reader.next_input(&mut input).is_ok()))
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, spec: &'static Spec, arrival: Arrival) -> Self {
        let (skipped, skipped_in_all, idle_bytes, titles, batch, pasted_answer) = Default::default();
        let lines = Lines::new(source, arrival);
        Self { lines, spec, skipped, skipped_in_all, idle_bytes, titles, batch, pasted_answer }
    }

    /// Reads a source that holds one input.
    pub fn only_input(&mut self) -> Result<Input, ReadError> {
        let mut input = Input::default();
        match self.alone(&mut input) {
            Ok(()) => Ok(input),
            Err(complaint) => Err(ReadError::new(self.perhaps_a_batch(complaint), self.spec, None)),
        }
    }

    /// Reads the count at the top of a batch. [`Self::next_input`] gives the inputs.
    pub fn begin_batch(&mut self) -> Result<usize, ReadError> {
        self.count().map_err(|complaint| ReadError::new(complaint, self.spec, None))
    }

    /// Reads into `input`, reusing its memory; `false` after the last. With the last input, the rest of the
    /// source is checked too.
    pub fn next_input(&mut self, input: &mut Input) -> Result<bool, ReadError> {
        let Some(&Batch { count, read, .. }) = self.batch.as_ref().filter(|batch| batch.read < batch.count)
        else {
            return Ok(false);
        };
        let spec = self.spec;
        let found = self.input(input).map_err(|complaint| ReadError::new(complaint, spec, Some(read + 1)))?;
        if let Some(batch) = &mut self.batch {
            if !found {
                let complaint = Problem::MissingInputs { found: read, count }.at(batch.count_line.clone());
                return Err(ReadError::new(complaint, spec, None));
            }
            batch.read += 1;
        }
        if read + 1 == count {
            self.end(Some(input)).map_err(|complaint| ReadError::new(complaint, spec, None))?;
        }
        Ok(true)
    }

    /// What has been passed over since the last call.
    pub fn take_skipped(&mut self) -> Vec<Skipped> {
        std::mem::take(&mut self.skipped)
    }

    /// After an error, the whole source if it is short.
    pub fn short_source(&mut self) -> Option<&[u8]> {
        self.lines.whole()
    }

    fn alone(&mut self, input: &mut Input) -> Result<(), Complaint> {
        if !self.input(input)? {
            return Err(self.titles.nothing_below());
        }
        self.end(Some(input))
    }

    fn perhaps_a_batch(&mut self, mut complaint: Complaint) -> Complaint {
        let (spec, is_lone_number) =
            (self.spec, matches!(complaint.problem, Problem::HeaderLength { found: 1, .. }));
        let Some(bytes) = self.lines.whole() else {
            complaint.problem = if is_lone_number { Problem::UnexpectedCount } else { complaint.problem };
            return complaint;
        };
        let mut again = Reader::new(bytes, spec, Arrival::Stored);
        match again.count().ok().and(again.batch) {
            Some(batch) if reads_as(bytes, spec, true) => Problem::UnexpectedCount.at(batch.count_line),
            _ => complaint,
        }
    }

    fn count(&mut self) -> Result<usize, Complaint> {
        loop {
            if !self.advance()? {
                return Err(self.titles.nothing_below());
            } else if !self.skip_filler()? && !self.skip_title()? {
                break;
            }
        }
        let text = self.lines.text();
        let count = match (count_numbers(words(text)), words(text).next().map(Word::number)) {
            (Err(marked), _) => return Err(self.marked(marked)),
            (Ok(1), Some(Ok(count @ 0..))) => {
                u32::try_from(count).map_err(|_| self.whole_line(Problem::CountTooLarge))?
            }
            _ => return Err(self.whole_line(Problem::MissingCount)),
        } as usize;
        self.batch = Some(Batch { count, count_line: Excerpt::whole(self.lines.number(), text), read: 0 });
        if count == 0 {
            self.end(None)?;
        }
        Ok(count)
    }

    /// `false` if the source ends before a header.
    fn input(&mut self, input: &mut Input) -> Result<bool, Complaint> {
        self.titles = surroundings::Titles::default();
        input.tables.resize_with(self.spec.parts.len(), Default::default);
        loop {
            if self.titles.are_harmless() && self.plain_input(input)? {
                return Ok(true);
            } else if !self.advance()? {
                return Ok(false);
            } else if !self.skip_filler()? && !self.skip_title()? {
                let read = self.header_and_body(input);
                return self.titles.review(read, input, self.spec).map(|()| true);
            }
        }
    }

    fn plain_input(&mut self, input: &mut Input) -> Result<bool, Problem> {
        let mut taken = plain::read_input(self.lines.window(), self.spec, input);
        if taken.is_none() && self.lines.widen()? {
            taken = plain::read_input(self.lines.window(), self.spec, input);
        }
        if let Some(bytes) = taken {
            self.lines.consume(bytes, input.tables.iter().map(|table| table.rows()).sum());
            self.idle_bytes = 0;
        }
        Ok(taken.is_some())
    }

    fn advance(&mut self) -> Result<bool, Complaint> {
        self.lines.advance().map_err(|problem| match problem {
            Problem::LineTooLong => self.whole_line(problem),
            _ => problem.into(),
        })
    }

    /// Whether more lines may be read than the input needs.
    fn may_look_ahead(&self) -> bool {
        self.lines.arrival == Arrival::Stored
    }

    fn marked(&self, (problem, mark): Marked) -> Complaint {
        problem.at(Excerpt::new(self.lines.number(), self.lines.text(), mark))
    }

    fn whole_line(&self, problem: Problem) -> Complaint {
        problem.at(Excerpt::whole(self.lines.number(), self.lines.text()))
    }
}
