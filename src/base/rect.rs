//! A block of cells, and turning a square one.

use super::grid::{Cell, Delta, Grid};

/// Ordered as people choose squares: the smallest, then the topmost, then the leftmost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rect {
    pub rows: usize,
    pub cols: usize,
    /// The top left cell.
    pub corner: Cell,
}

impl Rect {
    pub const fn new(corner: Cell, rows: usize, cols: usize) -> Self {
        Self { rows, cols, corner }
    }

    pub const fn square(corner: Cell, side: usize) -> Self {
        Self::new(corner, side, side)
    }

    /// The bottom right cell.
    pub const fn last(self) -> Cell {
        self.corner.moved((self.rows as isize - 1, self.cols as isize - 1))
    }

    pub const fn moved(self, delta: Delta) -> Self {
        Self { corner: self.corner.moved(delta), ..self }
    }

    pub const fn contains(self, cell: Cell) -> bool {
        (cell.row.wrapping_sub(self.corner.row) < self.rows)
            & (cell.col.wrapping_sub(self.corner.col) < self.cols)
    }

    pub const fn overlaps(self, other: Self) -> bool {
        Self::new(self.corner, self.rows + other.rows - 1, self.cols + other.cols - 1).contains(other.last())
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows as isize)
            .flat_map(move |row| (0..self.cols as isize).map(move |col| self.corner.moved((row, col))))
    }

    /// Where a quarter turn of this square, clockwise, takes one of its cells.
    pub const fn turned(self, cell: Cell) -> Cell {
        Cell::new(self.corner.row + cell.col - self.corner.col, self.last().col + self.corner.row - cell.row)
    }
}

impl<T: Copy> Grid<T> {
    /// Gives `square` a quarter turn clockwise.
    #[inline]
    pub fn rotate(&mut self, square: Rect) {
        self.rotate_and_change(square, |value| value);
    }

    /// The same, and each value in `square` is changed on its way.
    #[inline]
    pub fn rotate_and_change(&mut self, Rect { corner, rows: side, .. }: Rect, change: impl Fn(T) -> T) {
        let (cols, last) = (self.cols(), side - 1);
        let values = &mut self.values_mut()[corner.row * cols + corner.col..];
        let at = |row: usize, col: usize| row * cols + col;
        // A quarter of the cells, each with the three that it trades places with. One loop mispredicts less than two.
        let (mut row, mut col) = (0, 0);
        for _ in 0..side * side / 4 {
            let [a, b, c, d] =
                [at(row, col), at(col, last - row), at(last - row, last - col), at(last - col, row)];
            let moved = [values[d], values[a], values[b], values[c]];
            [values[a], values[b], values[c], values[d]] = moved.map(&change);
            (row, col) = std::hint::select_unpredictable(row + 1 == side / 2, (0, col + 1), (row + 1, col));
        }
        if side % 2 == 1 {
            values[at(side / 2, side / 2)] = change(values[at(side / 2, side / 2)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_turns_clockwise_and_nothing_else_moves() {
        let mut grid = Grid::new(3, 4, (0..12).collect());
        grid.rotate(Rect::square(Cell::new(0, 1), 3));
        assert_eq!(grid.values(), [0, 9, 5, 1, 4, 10, 6, 2, 8, 11, 7, 3]);
        grid.rotate(Rect::square(Cell::new(1, 0), 2));
        assert_eq!(grid.values(), [0, 9, 5, 1, 8, 4, 6, 2, 11, 10, 7, 3]);
    }

    #[test]
    fn blocks_overlap_when_they_share_a_cell() {
        let corners = || Rect::square(Cell::new(0, 0), 4).cells();
        let blocks =
            || corners().flat_map(|corner| [(1, 1), (1, 3), (2, 1)].map(|(h, w)| Rect::new(corner, h, w)));
        for (one, other) in blocks().flat_map(|one| blocks().map(move |other| (one, other))) {
            assert_eq!(one.overlaps(other), one.cells().any(|cell| other.contains(cell)));
        }
    }
}
