//! The board as a search sees it: a bit per live turret, on two rings.

use crate::base::grid::Cell;
use crate::games::board::Board;

/// Which turrets are live. A row takes a power of two of words, so that a word's index splits with a shift.
pub(super) struct Terrain {
    pub rows: usize,
    pub cols: usize,
    pub live: Vec<u64>,
    row_shift: u32,
}

impl Terrain {
    pub fn new(board: &Board) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        let row_shift = cols.div_ceil(64).next_power_of_two().ilog2();
        let mut live = vec![0; rows << row_shift];
        for (words, powers) in live.chunks_mut(1 << row_shift).zip(board.grid.each_row()) {
            for (word, powers) in words.iter_mut().zip(powers.chunks(64)) {
                *word = powers.iter().rev().fold(0, |word, &power| word << 1 | u64::from(power > 0));
            }
        }
        Self { rows, cols, live, row_shift }
    }

    pub fn block(&mut self, cell: Cell) {
        let (index, bit) = self.locate(cell);
        self.live[index] &= !bit;
    }

    /// The index of the cell's word, and its bit there.
    pub fn locate(&self, cell: Cell) -> (usize, u64) {
        (self.index(cell.row, cell.col / 64), 1 << (cell.col % 64))
    }

    pub fn index(&self, row: usize, word: usize) -> usize {
        (row << self.row_shift) + word
    }

    pub fn row_and_word(&self, index: usize) -> (usize, usize) {
        (index >> self.row_shift, index & ((1 << self.row_shift) - 1))
    }

    /// The bit of the last column in a row's `word`.
    pub fn last_bit(&self, word: usize) -> u64 {
        1 << ((self.cols - 1).min(word * 64 + 63) % 64)
    }

    /// One word's bits of the `count` columns from `first` on, around the ring. `first` may be a lap ahead.
    pub fn span(&self, word: usize, first: usize, count: usize) -> u64 {
        let first = if first < self.cols { first } else { first - self.cols };
        let before = |col: usize| !u64::MAX.unbounded_shl(col.saturating_sub(word * 64) as u32);
        let end = first + count;
        before(end.min(self.cols)) & !before(first) | before(end.saturating_sub(self.cols))
    }

    /// The steps between two cells if nothing is in the way.
    pub fn distance(&self, a: Cell, b: Cell) -> usize {
        apart(a.row, b.row, self.rows) + apart(a.col, b.col, self.cols)
    }
}

/// The distance between two places on a ring of `len`.
pub(super) fn apart(a: usize, b: usize, len: usize) -> usize {
    a.abs_diff(b).min(len - a.abs_diff(b))
}

/// `seeds`, and the runs of `enterable` cells to their right. An addition's carry does the running.
pub(super) fn run_right(seeds: u64, enterable: u64) -> u64 {
    let path = seeds | enterable;
    seeds | (path.wrapping_add(seeds) ^ path) & enterable
}

/// `seeds`, and the runs of `enterable` cells to their left, in strides that double.
pub(super) fn run_left(mut seeds: u64, mut enterable: u64) -> u64 {
    for stride in [1, 2, 4, 8, 16, 32] {
        seeds |= enterable & seeds >> stride;
        enterable &= enterable >> stride;
    }
    seeds
}
