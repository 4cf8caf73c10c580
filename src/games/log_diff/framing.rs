//! Cuts runs of rows into grids of the board's size.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::scan::Run;
use crate::base::grid::Grid;

/// A grid of the board's size that the program printed. It may or may not be the board.
#[derive(Clone, Debug)]
pub(super) struct Printed {
    /// With 0 for every negative number.
    pub grid: Grid<u64>,
    pub fingerprint: u64,
    /// The grid as it was printed, if it holds a negative number.
    pub signed: Option<Grid<i64>>,
    pub line: usize,
    /// Equal for grids under the same words.
    pub heading: u64,
    pub label: Option<i64>,
}

impl Printed {
    pub fn is_blank(&self) -> bool {
        self.grid.values().iter().all(|&value| value == 0)
    }
}

pub(super) fn fingerprint(of: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    hasher.finish()
}

/// What is printed around the board: a border, the archers' row, or a line of other numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Framing {
    pub above: usize,
    pub below: usize,
    pub left: usize,
    pub right: usize,
    /// The program moves enemies by dropping the last row, so each board is shorter than the one before.
    pub shrinks: bool,
}

impl Framing {
    /// The plainest first.
    pub(super) fn all(may_shrink: bool) -> impl Iterator<Item = Self> {
        const SPARE_ROWS: [(usize, usize); 6] = [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (0, 2)];
        const SPARE_COLS: [(usize, usize); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];
        let framed = SPARE_COLS.into_iter().flat_map(|(left, right)| {
            SPARE_ROWS.map(|(above, below)| Self { above, below, left, right, shrinks: false })
        });
        framed.chain(may_shrink.then_some(Self { shrinks: true, ..Self::default() }))
    }

    pub(super) fn cut(self, runs: &[Run], rows: usize, cols: usize) -> Vec<Printed> {
        let (mut printed, mut last_length) = (Vec::new(), rows);
        for (index, run) in
            runs.iter().enumerate().filter(|(_, run)| run.width == self.left + cols + self.right)
        {
            let length = run.lines.len();
            if self.shrinks && length < rows {
                if length + 1 == rows || length + 1 == last_length || length == last_length {
                    printed.push(self.grid_at(run, 0, length, rows, cols));
                    last_length = length;
                }
                continue;
            }
            let Some(first) = self.first_row(length, rows, index + 1 == runs.len()) else { continue };
            let starts = (first..=length - rows).step_by(self.above + rows + self.below);
            printed.extend(starts.map(|start| self.grid_at(run, start, rows, rows, cols)));
        }
        printed
    }

    /// Where the first board starts in a run of `length` rows, if the run is whole boards.
    fn first_row(self, length: usize, rows: usize, ends_log: bool) -> Option<usize> {
        let period = self.above + rows + self.below;
        if length < rows {
            None
        } else if length.is_multiple_of(period) {
            Some(self.above)
        } else if length % period == rows % period {
            // A starting board, printed without the other line.
            Some(0)
        } else {
            // The log may have been cut short.
            (ends_log && length > 2 * period).then_some(self.above)
        }
    }

    /// The `present` rows from `start` on, as the bottom of a board.
    fn grid_at(self, run: &Run, start: usize, present: usize, rows: usize, cols: usize) -> Printed {
        let signed = Grid::from_fn(rows, cols, |cell| match (cell.row + present).checked_sub(rows) {
            Some(row) => run.values[(start + row) * run.width + self.left + cell.col],
            None => 0,
        });
        let grid = signed.map(|value| value.max(0).unsigned_abs());
        let is_first = start <= self.above;
        Printed {
            fingerprint: fingerprint(&grid),
            grid,
            signed: signed.values().iter().any(|&value| value < 0).then_some(signed),
            line: run.lines[start],
            heading: fingerprint(&if is_first { run.heading.as_str() } else { "" }),
            label: run.label.filter(|_| is_first),
        }
    }
}
