//! One input of any game.

use std::fmt;

use crate::base::grid::Grid;

/// A table of numbers for each part of a [`super::Spec`]. The first is the header: one line, with every size.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Input {
    pub tables: Vec<Grid<i32>>,
}

impl Clone for Input {
    fn clone(&self) -> Self {
        Self { tables: self.tables.clone() }
    }

    /// A batch copies its inputs into the same few allocations.
    fn clone_from(&mut self, source: &Self) {
        self.tables.clone_from(&source.tables);
    }
}

impl Input {
    pub fn new(header: &[i32], others: impl IntoIterator<Item = Grid<i32>>) -> Self {
        Self { tables: [Grid::line(header)].into_iter().chain(others).collect() }
    }

    pub fn header(&self) -> &[i32] {
        self.tables[0].values()
    }

    /// How many numbers follow the header.
    pub fn size(&self) -> usize {
        self.tables[1..].iter().map(|table| table.values().len()).sum()
    }
}

/// The input exactly as a judge would give it.
impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.tables.iter().flat_map(Grid::each_row) {
            for (col, value) in row.iter().enumerate() {
                write!(out, "{value}{}", if col + 1 == row.len() { '\n' } else { ' ' })?;
            }
        }
        Ok(())
    }
}
