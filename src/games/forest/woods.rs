//! The forest, and the golems that stand in it.

use crate::base::direction::Direction;
use crate::base::grid::{Cell, Grid};

/// The rows above the forest, in which a golem starts. Every [`Cell`] here counts them.
pub(super) const ABOVE: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Golem {
    pub centre: Cell,
    pub exit: Direction,
    /// The row that its own spirit came to.
    pub reached: usize,
    /// The index of the last golem whose spirit was here.
    pub visitor: usize,
}

impl Golem {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Direction::ALL.map(|way| self.centre.moved(way.delta())).into_iter().chain([self.centre])
    }

    pub fn exit_cell(&self) -> Cell {
        self.centre.moved(self.exit.delta())
    }
}

pub(super) struct Woods {
    /// In the order of the input, those still to come included.
    pub golems: Vec<Golem>,
    /// The number, from 1, of the golem that has settled on each cell.
    pub owners: Grid<u16>,
    /// For each column, a bit for each row in which a centre does not fit.
    barred: Vec<u128>,
    to_visit: Vec<usize>,
}

impl Woods {
    pub fn new(rows: usize, cols: usize, golems: Vec<Golem>) -> Self {
        let owners = Grid::filled(ABOVE + rows, cols, 0);
        let mut woods = Self { golems, owners, barred: vec![u128::MAX; cols], to_visit: Vec::new() };
        woods.empty(0);
        woods
    }

    /// Only a mistake loses rows.
    pub fn empty(&mut self, rows_lost: usize) {
        let (rows, cols) = (self.owners.rows() - rows_lost, self.owners.cols());
        self.owners.values_mut().fill(0);
        self.barred[1..cols - 1].fill(u128::MAX << (rows - 1));
    }

    pub fn fits(&self, centre: Cell) -> bool {
        self.barred[centre.col] >> centre.row & 1 == 0
    }

    /// Where a golem stops that goes only south.
    pub fn lowest_from(&self, centre: Cell) -> Cell {
        centre.moved(((self.barred[centre.col] >> (centre.row + 1)).trailing_zeros() as isize, 0))
    }

    pub fn settle(&mut self, index: usize) {
        let centre = self.golems[index].centre;
        self.golems[index].cells().for_each(|cell| self.owners[cell] = index as u16 + 1);
        // Two crosses overlap when their centres are at most two steps apart.
        for (across, rows) in [(-2, 0b00100), (-1, 0b01110), (0, 0b11111), (1, 0b01110), (2, 0b00100)] {
            if let Some(column) = self.barred.get_mut(centre.col.wrapping_add_signed(across)) {
                *column |= rows << (centre.row - 2);
            }
        }
    }

    /// The index of the golem on `cell`.
    pub fn golem_at(&self, cell: Cell) -> Option<usize> {
        usize::from(self.owners.get(cell)?).checked_sub(1)
    }

    /// The golems that touch the exit of golem `index`, itself included.
    pub fn beside_exit(&self, index: usize) -> [usize; 4] {
        let exit = self.golems[index].exit_cell();
        Direction::ALL.map(|way| self.golem_at(exit.moved(way.delta())).unwrap_or(index))
    }

    /// The lowest row that the spirit of golem `start` can reach. Inside a golem it goes anywhere, so the search
    /// is from golem to golem.
    pub fn deepest_from(&mut self, start: usize) -> usize {
        let mut deepest = 0;
        self.golems[start].visitor = start;
        self.to_visit.clear();
        self.to_visit.push(start);
        while let Some(index) = self.to_visit.pop().filter(|_| deepest + 1 < self.owners.rows()) {
            deepest = deepest.max(self.golems[index].centre.row + 1);
            for other in self.beside_exit(index) {
                if std::mem::replace(&mut self.golems[other].visitor, start) != start {
                    self.to_visit.push(other);
                }
            }
        }
        deepest
    }
}
