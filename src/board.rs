//! One input of either game, and the limits that it is held to.

use std::fmt;
use std::ops::RangeInclusive;

use crate::base::grid::Grid;

/// Both games are given as `N M P` and then N rows of M numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub grid: Grid<u32>,
    /// The header's third number: the range D in castle, the number of turns K in turret.
    pub param: u32,
}

impl Board {
    pub fn new(grid: Grid<u32>, param: u32) -> Self {
        Self { grid, param }
    }

    pub fn rows(&self) -> usize {
        self.grid.rows()
    }

    pub fn cols(&self) -> usize {
        self.grid.cols()
    }

    /// How many cells hold an enemy or a live turret.
    pub fn occupied(&self) -> usize {
        self.grid.occupied()
    }

    /// A board written in this crate's source, with `/` between its lines. Never for a user's text.
    pub fn of(text: &str) -> Self {
        let numbers: Vec<u32> =
            text.replace('/', " ").split_whitespace().map(|word| word.parse().expect("a number")).collect();
        Self::new(Grid::new(numbers[0] as usize, numbers[1] as usize, numbers[3..].to_vec()), numbers[2])
    }
}

/// The board exactly as a judge would give it.
impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {} {}", self.rows(), self.cols(), self.param)?;
        for row in self.grid.each_row() {
            for (col, value) in row.iter().enumerate() {
                write!(out, "{value}{}", if col + 1 == row.len() { '\n' } else { ' ' })?;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Limits {
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
    pub param: RangeInclusive<u32>,
    pub max_value: u32,
    pub min_occupied: usize,
}

impl Limits {
    pub fn admit(&self, board: &Board) -> bool {
        self.rows.contains(&board.rows())
            && self.cols.contains(&board.cols())
            && self.param.contains(&board.param)
            && board.grid.values().iter().all(|&value| value <= self.max_value)
            && board.occupied() >= self.min_occupied
    }
}
