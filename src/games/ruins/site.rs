//! The 5 × 5 board, small enough to copy for each option.

use crate::base::grid::{Cell, Grid};

pub(super) const SIDE: usize = 5;

/// For each cell of a 3 × 3 block, in reading order, the cell that its piece comes from.
pub(super) type Shuffle = [u8; 9];

/// In reading order; 0 is a hole.
#[derive(Clone, Copy)]
pub(super) struct Site([u8; SIDE * SIDE]);

/// A set of cells. Each has four bits, as it has for its piece in [`Site::relics`], and uses the lowest.
#[derive(Clone, Copy)]
pub(super) struct Cells(u128);

impl Cells {
    const ALL: u128 = 0x11111_11111_11111_11111_11111;
    const BUT_LAST_COLUMN: u128 = 0x01111_01111_01111_01111_01111;

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> (4 * index(cell)) & 1 == 1
    }

    /// In the order of refilling: columns from the left, each from the bottom up.
    pub fn each(self) -> impl Iterator<Item = Cell> {
        let all = (0..SIDE * SIDE).map(|place| Cell::new(SIDE - 1 - place % SIDE, place / SIDE));
        all.filter(move |&cell| self.contains(cell))
    }
}

fn index(cell: Cell) -> usize {
    cell.row * SIDE + cell.col
}

impl Site {
    pub fn of(grid: &Grid<i32>) -> Self {
        Self(std::array::from_fn(|place| grid.values()[place] as u8))
    }

    pub fn grid(&self) -> Grid<i64> {
        Grid::new(SIDE, SIDE, self.0.map(i64::from).into())
    }

    /// Past the end of `wall`, holes are left.
    pub fn refill(&mut self, holes: Cells, wall: &[u8]) {
        for (next, cell) in holes.each().enumerate() {
            self.0[index(cell)] = wall.get(next).copied().unwrap_or(0);
        }
    }

    pub fn rotated(&self, centre: Cell, shuffle: &Shuffle) -> Self {
        let (mut site, corner) = (*self, index(centre) - SIDE - 1);
        let at = |place: usize| corner + [0, 1, 2, 5, 6, 7, 10, 11, 12][place];
        (0..9).for_each(|place| site.0[at(place)] = self.0[at(shuffle[place].into())]);
        site
    }

    /// A group has three pieces or more just when one of them has two equal neighbours, and then every other is
    /// such a piece or is next to one. So all cells are judged at once, with no search.
    pub fn relics(&self) -> Cells {
        const ACROSS: usize = 4;
        const DOWN: usize = 4 * SIDE;
        let pieces = self.0.iter().rev().fold(0, |all, &piece| all << 4 | u128::from(piece));
        let equals = |shift: usize| {
            let difference = pieces ^ pieces >> shift;
            !(difference | difference >> 1 | difference >> 2)
        };
        let (right, down) = (equals(ACROSS) & Cells::BUT_LAST_COLUMN, equals(DOWN) & Cells::ALL >> DOWN);
        let (left, up) = (right << ACROSS, down << DOWN);
        let hubs = (left & right) | (up & down) | ((left | right) & (up | down));
        let beside = (hubs & right) << ACROSS | (hubs & left) >> ACROSS;
        Cells(hubs | beside | (hubs & down) << DOWN | (hubs & up) >> DOWN)
    }
}
