//! Who is grazed, on every lane's board at once.
//!
//! A breadth-first search grows from the target by a whole ring of cells in each step: right and left are
//! shifts of a row's bits, down and up are the rows beside it. Each cell notes the first direction, in the
//! order of the rules, that leads from it into what was reached before. The laser just follows those notes.

use fearless_simd::prelude::*;

use super::{SIDE, each_lane};
use crate::games::board::Board;

/// A set of cells of each board: a vector per row, a bit per column.
pub(super) type Rows<S> = [<S as Simd>::u16s; SIDE];

/// One cell of each board.
#[derive(Clone, Copy)]
pub(super) struct Place<S: Simd> {
    pub row: S::u16s,
    pub col: S::u16s,
}

impl<S: Simd> Place<S> {
    /// The cell's number on one lane's board.
    #[inline(always)]
    pub fn cell(&self, lane: usize) -> usize {
        (self.row * SIDE as u16 + self.col)[lane].into()
    }

    #[inline(always)]
    fn bit(&self, simd: S) -> S::u16s {
        S::u16s::splat(simd, 1) << self.col
    }

    #[inline(always)]
    fn among(&self, simd: S, cells: &Rows<S>) -> Rows<S> {
        let (mut found, bit) = (*cells, self.bit(simd));
        for (row, cells) in found.iter_mut().enumerate() {
            *cells = self.row.simd_eq(row as u16).select(*cells & bit, S::u16s::splat(simd, 0));
        }
        found
    }
}

pub(super) struct Torus<S: Simd> {
    last_row: S::u16s,
    /// All ones in each board's last row.
    is_last_row: Rows<S>,
    last_col_bit: S::u16s,
}

/// Each cell's step toward the target.
struct Directions<S: Simd> {
    /// Left or up, rather than right or down.
    backward: Rows<S>,
    /// Down or up.
    vertical: Rows<S>,
}

impl<S: Simd> Torus<S> {
    #[inline(always)]
    pub fn new(simd: S, boards: &[&Board]) -> Self {
        let last_row = each_lane(simd, boards, |board| board.rows() - 1);
        let zero = S::u16s::splat(simd, 0);
        let mut is_last_row = [zero; SIDE];
        for (row, is_last) in is_last_row.iter_mut().enumerate() {
            *is_last = last_row.simd_eq(row as u16).select(!zero, zero);
        }
        Self { last_row, is_last_row, last_col_bit: each_lane(simd, boards, |board| 1 << (board.cols() - 1)) }
    }

    /// The live turrets that take half damage, from the laser or the shell.
    #[inline(always)]
    pub fn grazed(&self, simd: S, live: &Rows<S>, attacker: Place<S>, target: Place<S>) -> Rows<S> {
        let (from, to) = (attacker.among(simd, live), target.among(simd, live));
        let (directions, connected) = self.search(simd, live, &from, &to);
        let mut grazed = self.follow(simd, &directions, connected, attacker, target);
        for row in 0..SIDE {
            let column = to[row] | self.below(&to, row) | self.above(&to, row);
            let splash = column | self.to_the_right(column) | self.to_the_left(column);
            grazed[row] = connected.select(grazed[row], splash) & live[row] & !(from[row] | to[row]);
        }
        grazed
    }

    /// Also tells on which boards `from` was reached.
    #[inline(always)]
    fn search(&self, simd: S, live: &Rows<S>, from: &Rows<S>, to: &Rows<S>) -> (Directions<S>, S::mask16s) {
        let zero = S::u16s::splat(simd, 0);
        let (mut backward, mut vertical, mut reached) = ([zero; SIDE], [zero; SIDE], *to);
        loop {
            let (mut grown, mut arrived) = (zero, zero);
            let before = reached;
            for row in 0..SIDE {
                let (right, left) = (self.to_the_left(before[row]), self.to_the_right(before[row]));
                let (down, up) = (self.below(&before, row), self.above(&before, row));
                let new = (right | down | left | up) & live[row] & !before[row];
                backward[row] |= new & !(right | down);
                vertical[row] |= new & !right & (down | !left);
                reached[row] |= new;
                grown |= new;
                arrived |= reached[row] & from[row];
            }
            if (grown.simd_eq(0) | arrived.simd_ne(0)).all_true() {
                return (Directions { backward, vertical }, arrived.simd_ne(0));
            }
        }
    }

    /// The cells of the route, on the boards that are `connected`.
    #[inline(always)]
    fn follow(
        &self,
        simd: S,
        directions: &Directions<S>,
        connected: S::mask16s,
        attacker: Place<S>,
        target: Place<S>,
    ) -> Rows<S> {
        let zero = S::u16s::splat(simd, 0);
        let (mut row, mut bit) = (attacker.row, connected.select(attacker.bit(simd), zero));
        let (mut route, target_bit) = ([zero; SIDE], target.bit(simd));
        while bit.simd_ne(0).any_true() {
            let (mut backward, mut vertical) = (zero, zero);
            for (number, route) in route.iter_mut().enumerate() {
                let here = row.simd_eq(number as u16).select(bit, zero);
                *route |= here;
                backward |= here & directions.backward[number];
                vertical |= here & directions.vertical[number];
            }
            let (is_forward, is_sideways) = (backward.simd_eq(0), vertical.simd_eq(0));
            let right = bit.simd_eq(self.last_col_bit).select(zero + 1, bit << 1);
            let left = bit.simd_eq(1).select(self.last_col_bit, bit >> 1);
            let down = row.simd_eq(self.last_row).select(zero, row + 1);
            let up = row.simd_eq(0).select(self.last_row, row - 1);
            let next_bit = is_sideways.select(is_forward.select(right, left), bit);
            row = is_sideways.select(row, is_forward.select(down, up));
            let is_done = bit.simd_eq(0) | row.simd_eq(target.row) & next_bit.simd_eq(target_bit);
            bit = is_done.select(zero, next_bit);
        }
        route
    }

    /// The cells one column to the right of `cells`, and perhaps bits past the last column.
    #[inline(always)]
    fn to_the_right(&self, cells: S::u16s) -> S::u16s {
        cells << 1 | (cells & self.last_col_bit).min(1)
    }

    /// The same to the left.
    #[inline(always)]
    fn to_the_left(&self, cells: S::u16s) -> S::u16s {
        cells >> 1 | (cells * self.last_col_bit)
    }

    #[inline(always)]
    fn below(&self, cells: &Rows<S>, row: usize) -> S::u16s {
        let wrapped = cells[0] & self.is_last_row[row];
        if row + 1 < SIDE { cells[row + 1] | wrapped } else { wrapped }
    }

    #[inline(always)]
    fn above(&self, cells: &Rows<S>, row: usize) -> S::u16s {
        if row > 0 {
            return cells[row - 1];
        }
        let mut last = cells[0] & self.is_last_row[0];
        for (&cells, &is_last) in cells.iter().zip(&self.is_last_row) {
            last |= cells & is_last;
        }
        last
    }
}
