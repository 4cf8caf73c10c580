//! A rectangle of values, and positions in it.

use std::ops::{Index, IndexMut};

/// A position, counted from 0. People see it through [`crate::base::text::Voice::cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub row: usize,
    pub col: usize,
}

/// A change in row and column.
pub(crate) type Delta = (isize, isize);

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Past the top or the left edge, it wraps to a row or column that no grid has.
    pub const fn moved(self, (rows, cols): Delta) -> Self {
        Self { row: self.row.wrapping_add_signed(rows), col: self.col.wrapping_add_signed(cols) }
    }

    pub const fn delta_to(self, other: Self) -> Delta {
        (other.row.wrapping_sub(self.row) as isize, other.col.wrapping_sub(self.col) as isize)
    }

    /// The Manhattan distance.
    pub const fn steps_to(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// `[row, column]` counted from 1, as JSON and the public API give it.
    pub const fn one_based(self) -> [usize; 2] {
        [self.row + 1, self.col + 1]
    }
}

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    rows: usize,
    cols: usize,
    values: Vec<T>,
}

impl<T: Clone> Clone for Grid<T> {
    fn clone(&self) -> Self {
        Self { values: self.values.clone(), ..*self }
    }

    /// Keeps the allocation.
    fn clone_from(&mut self, source: &Self) {
        (self.rows, self.cols) = (source.rows, source.cols);
        self.values.clone_from(&source.values);
    }
}

impl<T: Copy> Grid<T> {
    /// `values` holds the rows one after another.
    pub fn new(rows: usize, cols: usize, values: Vec<T>) -> Self {
        assert_eq!(values.len(), rows * cols);
        Self { rows, cols, values }
    }

    pub fn line(values: &[T]) -> Self {
        Self::new(1, values.len(), values.to_vec())
    }

    pub fn filled(rows: usize, cols: usize, value: T) -> Self {
        Self::new(rows, cols, vec![value; rows * cols])
    }

    pub fn from_fn(rows: usize, cols: usize, value_at: impl FnMut(Cell) -> T) -> Self {
        Self::new(rows, cols, positions(rows, cols).map(value_at).collect())
    }

    /// Changes the size but keeps the allocation. The caller overwrites every value.
    pub fn reshape(&mut self, rows: usize, cols: usize)
    where
        T: Default,
    {
        self.values.resize(rows * cols, T::default());
        (self.rows, self.cols) = (rows, cols);
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// `None` off the grid.
    pub fn get(&self, cell: Cell) -> Option<T> {
        (cell.row < self.rows && cell.col < self.cols).then(|| self[cell])
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.cols..][..self.cols]
    }

    pub fn each_row(&self) -> impl Iterator<Item = &[T]> {
        (0..self.rows).map(|row| self.row(row))
    }

    /// How many cells are not zero.
    pub fn occupied(&self) -> usize
    where
        T: Default + PartialEq,
    {
        self.values.iter().filter(|&&value| value != T::default()).count()
    }

    /// Moves every row down one: the last is lost, and the first becomes zeros.
    pub fn move_down(&mut self)
    where
        T: Default,
    {
        self.values.copy_within(..(self.rows - 1) * self.cols, self.cols);
        self.values[..self.cols].fill(T::default());
    }

    /// Every position, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        positions(self.rows, self.cols)
    }

    pub fn map<U: Copy>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid::new(self.rows, self.cols, self.values.iter().copied().map(convert).collect())
    }
}

fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(cell.col < self.cols);
        &self.values[cell.row * self.cols + cell.col]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(cell.col < self.cols);
        &mut self.values[cell.row * self.cols + cell.col]
    }
}
