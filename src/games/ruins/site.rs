//! The 5 × 5 board, as one number.

use std::iter::successors;

use crate::base::grid::{Cell, Grid};

pub(super) const SIDE: usize = 5;

/// For each cell of a 3 × 3 block, in reading order, the cell that its piece comes from.
pub(super) type Shuffle = [u8; 9];

/// Four bits for each piece, 0 for a hole, in the order of refilling: columns from the left, each from the bottom.
#[derive(Clone, Copy)]
pub(super) struct Site(u128);

/// A set of cells, each as the lowest of its four bits.
#[derive(Clone, Copy)]
pub(super) struct Cells(u128);

const ALL: u128 = 0x11111_11111_11111_11111_11111;
const BELOW_TOP: u128 = 0x01111_01111_01111_01111_01111;
/// In bits, to the next cell.
const UP: usize = 4;
const RIGHT: usize = 4 * SIDE;

fn shift(cell: Cell) -> usize {
    cell.col * RIGHT + (SIDE - 1 - cell.row) * UP
}

impl Cells {
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    fn shifts(self) -> impl Iterator<Item = usize> {
        let rests = successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    pub fn each(self) -> impl Iterator<Item = Cell> {
        self.shifts().map(|shift| Cell::new(SIDE - 1 - shift % RIGHT / UP, shift / RIGHT))
    }
}

impl Site {
    pub fn of(grid: &Grid<i32>) -> Self {
        Self(grid.cells().map(|cell| (grid[cell] as u128) << shift(cell)).sum())
    }

    pub fn grid(self) -> Grid<i64> {
        Grid::from_fn(SIDE, SIDE, |cell| (self.0 >> shift(cell) & 7) as i64)
    }

    /// Past the end of `wall`, holes are left.
    pub fn refill(&mut self, holes: Cells, wall: &[u8]) {
        self.0 &= !(holes.0 * 7);
        holes.shifts().zip(wall).for_each(|(shift, &piece)| self.0 |= u128::from(piece) << shift);
    }

    pub fn rotated(self, centre: Cell, shuffle: &Shuffle) -> Self {
        /// Of a block's cells, from its bottom left.
        const SHIFTS: [u8; 9] = [8, 28, 48, 4, 24, 44, 0, 20, 40];
        let corner = shift(centre) - UP - RIGHT;
        let piece = |from: u8| (self.0 >> corner) as u64 >> SHIFTS[usize::from(from)] & 7;
        let block: u64 = shuffle.iter().zip(SHIFTS).map(|(&from, to)| piece(from) << to).sum();
        Self(self.0 & !(0x00777_00777_00777 << corner) | u128::from(block) << corner)
    }

    /// A group has three pieces or more just when one of them has two equal neighbours, and then every other is
    /// such a piece or is next to one. So all cells are judged at once, with no search.
    pub fn relics(self) -> Cells {
        let equal = |difference: u128| !(difference | difference >> 1 | difference >> 2);
        let up = equal(self.0 ^ self.0 >> UP) & BELOW_TOP;
        let right = equal(self.0 ^ self.0 >> RIGHT) & ALL >> RIGHT;
        let (down, left) = (up << UP, right << RIGHT);
        let hubs = (left & right) | (up & down) | ((left | right) & (up | down));
        let beside = (hubs & right) << RIGHT | (hubs & left) >> RIGHT;
        Cells(hubs | beside | (hubs & up) << UP | (hubs & down) >> UP)
    }
}
