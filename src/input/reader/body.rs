//! The header and the rows. After a fault, reading on may show its real cause.

use std::io::Read;

use super::Reader;
use crate::board::Board;
use crate::game::Spec;
use crate::games;
use crate::input::error::{Fault, Problem};
use crate::input::excerpt::Excerpt;
use crate::input::limits::Field;
use crate::input::rows::{self, Cells, count_numbers};
use crate::input::words::{Flaw, words};

impl<R: Read> Reader<R> {
    /// Reads the board whose header is the current line.
    pub(super) fn header_and_rows(&mut self, board: &mut Board) -> Result<(), Fault> {
        let (header, whole) = match self.header(self.spec, board) {
            Ok(read) => read,
            Err(fault) => return Err(self.explain_header(fault, board)),
        };
        self.idle_bytes = 0;
        if whole {
            return Ok(());
        }
        let mut row = 0;
        match self.rows(self.spec, board, &mut row) {
            Ok(true) => Ok(()),
            Ok(false) => Err(Problem::MissingRows { found: row, rows: board.rows() }.at(header)),
            Err(fault) => Err(self.explain_row(fault, header, board, row)),
        }
    }

    /// Sizes `board` by the current line. Gives that line with N marked, and whether it held the cells too.
    fn header(&self, spec: &Spec, board: &mut Board) -> Result<(Excerpt, bool), Fault> {
        let text = self.lines.text();
        let found = count_numbers(words(&text)).map_err(|marked| self.marked(marked))?;
        let mut rest = words(&text);
        let (Some(n), Some(m), Some(param)) = (rest.next(), rest.next(), rest.next()) else {
            return Err(self.whole_line(Problem::HeaderLength { found, whole: None }));
        };
        let header = [n, m, param].map(|word| word.number().unwrap_or(u64::MAX));
        let [rows, cols, _] = header.map(|number| usize::try_from(number).unwrap_or(usize::MAX));
        let cells = Cells::new(rest, cols, spec).map_err(|marked| self.marked(marked))?;
        let outside = Field::outside(header, &spec.accepted);
        if found > 3 && cells.count != rows.saturating_mul(cols) {
            let whole = outside.is_none().then(|| 3 + header[0] * header[1]);
            return Err(self.whole_line(Problem::HeaderLength { found, whole }));
        }
        if let Some(field) = outside {
            return Err(self.marked((Problem::PastLimit(field), [n, m, param][field as usize].span())));
        }
        board.grid.reshape(rows, cols);
        board.param = header[2] as u32;
        if found > 3 {
            cells.store(board.grid.values_mut(), 0).map_err(|marked| self.marked(marked))?;
        }
        Ok((Excerpt::new(self.lines.number(), &text, n.span()), found > 3))
    }

    /// Reads the rows from `row` on, counting them there. `false` if the source ends first.
    fn rows(&mut self, spec: &Spec, board: &mut Board, row: &mut usize) -> Result<bool, Fault> {
        while *row < board.rows() {
            if !self.next_content()? {
                return Ok(false);
            }
            *row += self.row(spec, board, *row)?;
            self.idle_bytes = 0;
        }
        Ok(true)
    }

    /// Reads the current line, and tells how many rows it held: one, or all of them.
    fn row(&self, spec: &Spec, board: &mut Board, row: usize) -> Result<usize, Fault> {
        let (rows, cols) = (board.rows(), board.cols());
        let values = &mut board.grid.values_mut()[row * cols..];
        if rows::read_plain(self.lines.bytes(), &mut values[..cols], spec.accepted.max_value) {
            return Ok(1);
        }
        let text = self.lines.text();
        let cells = Cells::new(words(&text), cols, spec).map_err(|marked| self.marked(marked))?;
        let held = if row == 0 && cells.count == rows * cols { rows } else { 1 };
        cells.store(&mut values[..held * cols], row).map_err(|marked| self.marked(marked))?;
        Ok(held)
    }

    fn explain_header(&mut self, mut fault: Fault, board: &mut Board) -> Fault {
        if matches!(fault.problem, Problem::HeaderLength { found: 1, .. }) && self.batch.is_none() {
            if !self.may_look_ahead() || self.header_follows(board) {
                fault.problem = Problem::UnexpectedCount;
            }
        } else if self.may_look_ahead()
            && let Some((other, whole)) =
                self.other_games().find_map(|other| Some((other, self.header(other, board).ok()?.1)))
            && (whole || matches!(self.rows(other, board, &mut 0), Ok(true)))
        {
            fault.fits = Some(other);
        }
        fault
    }

    fn header_follows(&mut self, board: &mut Board) -> bool {
        matches!(self.next_content(), Ok(true)) && self.header(self.spec, board).is_ok()
    }

    /// The current line could not be read as the board's row `row`.
    fn explain_row(&mut self, mut fault: Fault, header: Excerpt, board: &mut Board, row: usize) -> Fault {
        let (rows, cols) = (board.rows(), board.cols());
        match fault.problem {
            Problem::Word(Flaw::NotANumber) if is_prose(&self.lines.text(), cols) => {
                return self.whole_line(Problem::TextAmongRows);
            }
            _ if !self.may_look_ahead() => {}
            Problem::RowLength { row: 0, found, .. } if found == rows => {
                board.grid.reshape(cols, rows);
                if self.reads_on(self.spec, board, 0) && !self.row_follows(board) {
                    return Problem::Swapped { rows, cols }.at(header);
                }
            }
            Problem::RowLength { .. } | Problem::CellTooLarge => {
                let header = [rows as u64, cols as u64, board.param.into()];
                let so_far = &board.grid.values()[..row * cols];
                let other = self.other_games().find(|other| {
                    Field::outside(header, &other.accepted).is_none()
                        && so_far.iter().all(|&value| value <= other.accepted.max_value)
                });
                fault.fits = other.filter(|other| self.reads_on(other, board, row));
            }
            _ => {}
        }
        fault
    }

    /// Whether the current line and those after it are the rows from `row` on.
    fn reads_on(&mut self, spec: &Spec, board: &mut Board, row: usize) -> bool {
        self.row(spec, board, row)
            .is_ok_and(|held| matches!(self.rows(spec, board, &mut (row + held)), Ok(true)))
    }

    fn row_follows(&mut self, board: &mut Board) -> bool {
        matches!(self.next_content(), Ok(true)) && self.row(self.spec, board, 0).is_ok()
    }

    fn other_games(&self) -> impl Iterator<Item = &'static Spec> + use<R> {
        let id = self.spec.id;
        games::ALL.into_iter().map(|game| game.spec()).filter(move |other| other.id != id)
    }
}

/// Mostly words, and not a row of `cols` cells with the wrong symbols in them.
fn is_prose(line: &str, cols: usize) -> bool {
    let count = words(line).count();
    count != cols && count > 1 && 2 * words(line).filter(|word| word.number().is_ok()).count() < count
}
