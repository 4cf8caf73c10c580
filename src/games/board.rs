//! The input that castle and turret share: `N M` and a third number, then a grid.

use crate::base::grid::Grid;
use crate::model::Input;

#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub grid: &'a Grid<i32>,
    /// The range D in castle, the number of turns K in turret.
    pub param: u32,
}

impl<'a> Board<'a> {
    pub fn of(input: &'a Input) -> Self {
        Self { grid: &input.tables[1], param: input.header()[2] as u32 }
    }

    pub fn rows(&self) -> usize {
        self.grid.rows()
    }

    pub fn cols(&self) -> usize {
        self.grid.cols()
    }
}

pub(super) fn input(grid: Grid<i32>, param: i32) -> Input {
    Input::new(&[grid.rows() as i32, grid.cols() as i32, param], [grid])
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
