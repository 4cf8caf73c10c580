//! The header and the parts below it. A line holds one row of a part, or all the rest of the input.

use std::io::Read;

use super::Reader;
use crate::base::text::join;
use crate::input::error::{Complaint, Problem};
use crate::input::excerpt::Excerpt;
use crate::input::plain;
use crate::input::rows::{Cells, count_numbers, split};
use crate::input::words::{Flaw, Words, words};
use crate::model::{Input, Limits, Part};

impl<R: Read> Reader<R> {
    /// Reads the input whose header is the current line.
    pub(super) fn header_and_body(&mut self, input: &mut Input) -> Result<(), Complaint> {
        let mut is_whole = self.header(input)?;
        self.idle_bytes = 0;
        let header = self.lines.text().to_owned();
        let header_line = self.lines.number();
        let at_header = |field: usize| {
            Excerpt::new(header_line, &header, words(&header).nth(field).map_or(0..0, |word| word.span()))
        };
        // For each part, the line of each row that has one to itself.
        let mut lines = vec![Vec::new(); self.spec.parts.len()];
        for (part, lines) in lines.iter_mut().enumerate().skip(1) {
            let rows = input.tables[part].rows();
            while !is_whole && lines.len() < rows {
                let row = lines.len();
                if !self.next_content()? {
                    let counter = self.spec.parts[part].length().unwrap_or(0);
                    return Err(Problem::MissingRows { part, found: row, rows }.at(at_header(counter)));
                }
                is_whole = match self.row(input, part, row) {
                    Ok(is_whole) => is_whole,
                    Err(complaint) => return Err(self.explain(complaint, at_header(0), input, part)),
                };
                self.idle_bytes = 0;
                lines.push(self.lines.number());
            }
        }
        let Some((broken, (part, row))) = self.spec.broken(input, Limits::Accepted).next() else {
            return Ok(());
        };
        let line =
            if part == 0 { header_line } else { *lines[part].get(row).unwrap_or(&self.lines.number()) };
        Err(Problem::Breach(broken.breach).at(Excerpt::whole(line, &join(input.tables[part].row(row), " "))))
    }

    /// Shapes `input` by the current line, and tells whether that held the rest too.
    fn header(&self, input: &mut Input) -> Result<bool, Complaint> {
        let (spec, fields, mut rest) = (self.spec, self.spec.header(), words(self.lines.text()));
        let found = count_numbers(rest.clone()).map_err(|marked| self.marked(marked))?;
        if found < fields.len() {
            return Err(self.whole_line(Problem::HeaderLength { found, whole: None }));
        }
        input.tables[0].reshape(1, fields.len());
        let own = Cells::apart(rest.clone().take(fields.len()), spec, 0, fields.len());
        let stored = own.store(input.tables[0].values_mut(), 0, None);
        rest.nth(fields.len() - 1);
        let header = input.header().to_vec();
        if found > fields.len() && (stored.is_err() || split(rest.clone(), spec, 1, &header).is_none()) {
            let numbers = |part| Some(spec.shape(part, &header)).map_or(0, |(rows, cols)| rows * cols);
            let whole = stored.is_ok().then(|| spec.parts.iter().map(numbers).sum());
            return Err(self.whole_line(Problem::HeaderLength { found, whole }));
        }
        stored.map_err(|marked| self.marked(marked))?;
        for (part, table) in spec.parts.iter().zip(&mut input.tables) {
            let (rows, cols) = spec.shape(part, &header);
            table.reshape(rows, cols);
        }
        Ok(found > fields.len() && self.rest(rest, input, 1)?)
    }

    /// Reads `words` as every part from `first` on, if there are just enough of them.
    fn rest(&self, words: Words<'_>, input: &mut Input, first: usize) -> Result<bool, Complaint> {
        let header = input.header().to_vec();
        let Some(parts) = split(words, self.spec, first, &header) else { return Ok(false) };
        for (cells, table) in parts.into_iter().zip(&mut input.tables[first..]) {
            cells.store(table.values_mut(), 0, Some(&header)).map_err(|marked| self.marked(marked))?;
        }
        Ok(true)
    }

    /// Reads the current line as a row, or as all the rest; tells which.
    fn row(&self, input: &mut Input, part: usize, row: usize) -> Result<bool, Complaint> {
        let (header, table) = input.tables.split_at_mut(part);
        let (header, cols) = (header[0].values(), table[0].cols());
        let values = &mut table[0].values_mut()[row * cols..][..cols];
        if plain::read_line(self.lines.bytes(), values, &self.spec.parts[part]) {
            return Ok(false);
        }
        let line = words(self.lines.text());
        count_numbers(line.clone()).map_err(|marked| self.marked(marked))?;
        let cells = Cells::new(line.clone().take(usize::MAX), self.spec, part, cols);
        let Err(marked) = cells.store(values, row, Some(header)) else { return Ok(false) };
        if row == 0 && cells.count != cols && self.rest(line, input, part)? {
            return Ok(true);
        }
        Err(self.marked(marked))
    }

    /// The current line could not be read as a row. Reading on may show the real cause.
    fn explain(
        &mut self,
        complaint: Complaint,
        header: Excerpt,
        input: &mut Input,
        part: usize,
    ) -> Complaint {
        let (rows, cols) = (input.tables[part].rows(), input.tables[part].cols());
        let is_board = matches!(self.spec.parts[part], Part::Grid { .. });
        match complaint.problem {
            Problem::Word(Flaw::NotANumber) if is_prose(self.lines.text(), cols) => {
                self.whole_line(Problem::TextAmongRows)
            }
            Problem::RowLength { row: 0, found, .. }
                if found == rows && is_board && self.may_look_ahead() =>
            {
                input.tables[part].reshape(cols, rows);
                let mut count = 0;
                while count <= cols && matches!(self.row(input, part, count.min(cols - 1)), Ok(false)) {
                    count += 1;
                    if !matches!(self.next_content(), Ok(true)) {
                        break;
                    }
                }
                if count == cols { Problem::Swapped { rows, cols }.at(header) } else { complaint }
            }
            _ => complaint,
        }
    }
}

/// Mostly words, and not a row of `cols` cells with the wrong symbols in them.
fn is_prose(line: &str, cols: usize) -> bool {
    let count = words(line).count();
    count != cols && count > 1 && 2 * words(line).filter(|word| word.number().is_ok()).count() < count
}
