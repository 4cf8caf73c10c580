//! Makes a board smaller and plainer while it keeps some property.

use std::collections::BTreeSet;

use crate::base::grid::{Cell, Grid};
use crate::board::{Board, Limits};

/// Orders boards by how hard they are to trace by hand.
pub(crate) fn difficulty(board: &Board) -> (usize, u32, usize, usize, u64) {
    let repeats = board.occupied() - distinct_values(board).len();
    let total = board.grid.values().iter().copied().map(u64::from).sum();
    (board.grid.values().len(), board.param, board.occupied(), repeats, total)
}

/// A board inside `limits` that `holds` accepts, and that no single step here makes easier.
pub(crate) fn shrink(board: Board, limits: &Limits, holds: impl FnMut(&Board) -> bool) -> Board {
    let mut shrinker = Shrinker { best: board, limits, holds };
    loop {
        let before = difficulty(&shrinker.best);
        shrinker.lower_param();
        shrinker.drop_lines();
        shrinker.lower_all_values();
        shrinker.clear_cells();
        // Single values are the costliest to try and the least help, so they wait for the rest to settle.
        if difficulty(&shrinker.best) == before {
            shrinker.lower_each_value();
        }
        if difficulty(&shrinker.best) == before {
            return shrinker.best;
        }
    }
}

fn distinct_values(board: &Board) -> BTreeSet<u32> {
    board.grid.values().iter().copied().filter(|&value| value > 0).collect()
}

struct Shrinker<'a, F> {
    best: Board,
    limits: &'a Limits,
    holds: F,
}

impl<F: FnMut(&Board) -> bool> Shrinker<'_, F> {
    fn offer(&mut self, board: Board) -> bool {
        let better =
            self.limits.admit(&board) && difficulty(&board) < difficulty(&self.best) && (self.holds)(&board);
        if better {
            self.best = board;
        }
        better
    }

    fn offer_values(&mut self, value_at: impl Fn(Cell, u32) -> u32) -> bool {
        let Board { grid, param } = &self.best;
        let changed = Grid::from_fn(grid.rows(), grid.cols(), |cell| value_at(cell, grid[cell]));
        self.offer(Board::new(changed, *param))
    }

    fn lower_param(&mut self) {
        loop {
            let param = self.best.param;
            let lower =
                BTreeSet::from([1, 2, 3, param / 8, param / 2, param * 3 / 4, param.saturating_sub(1)]);
            if !lower.into_iter().any(|param| self.offer(Board::new(self.best.grid.clone(), param))) {
                return;
            }
        }
    }

    /// Drops runs of rows, then of columns: long runs first, and among those the emptiest.
    fn drop_lines(&mut self) {
        for count in [4, 2, 1] {
            for by_row in [true, false] {
                loop {
                    let lines = if by_row { self.best.rows() } else { self.best.cols() };
                    let starts = 0..(lines + 1).saturating_sub(count);
                    let mut smaller: Vec<Board> = starts
                        .step_by(count)
                        .map(|start| without_lines(&self.best, by_row, start, count))
                        .collect();
                    smaller.sort_by_key(|board| std::cmp::Reverse(board.occupied()));
                    if !smaller.into_iter().any(|board| self.offer(board)) {
                        break;
                    }
                }
            }
        }
    }

    fn clear_cells(&mut self) {
        let mut run = self.best.occupied().div_ceil(2);
        while run > 0 {
            let occupied: Vec<Cell> =
                self.best.grid.cells().filter(|&cell| self.best.grid[cell] > 0).collect();
            for cleared in occupied.chunks(run) {
                self.offer_values(|cell, value| if cleared.contains(&cell) { 0 } else { value });
            }
            run /= 2;
        }
    }

    /// Keeps the order of the values, which is most of what a game sees in them.
    fn lower_all_values(&mut self) {
        let values = distinct_values(&self.best);
        let rank = |value: u32| values.range(..=value).count() as u32;
        if [1, 10].into_iter().any(|step| self.offer_values(|_, value| rank(value) * step)) {
            return;
        }
        // Lowering all from some value up keeps their differences; it narrows the widest gaps first.
        let floors = [0].into_iter().chain(values.iter().copied());
        let mut gaps: Vec<(u32, u32)> =
            values.iter().zip(floors).map(|(&top, floor)| (top - floor, top)).collect();
        gaps.sort_unstable_by(|a, b| b.cmp(a));
        for (gap, top) in gaps.into_iter().take(2) {
            let lowered = |by: u32| {
                move |_, value: u32| if value >= top { value.saturating_sub(by).max(1) } else { value }
            };
            let _ = [gap - 1, gap.saturating_sub(10), gap / 2, gap / 8]
                .into_iter()
                .any(|by| self.offer_values(lowered(by)));
        }
        while [10, 2].into_iter().any(|divisor| self.offer_values(|_, value| value.div_ceil(divisor))) {}
    }

    fn lower_each_value(&mut self) {
        for cell in self.best.grid.cells() {
            let (old, taken) = (self.best.grid[cell], distinct_values(&self.best));
            let unused = (1..).find(|value| !taken.contains(value)).unwrap_or(1);
            let _ = old > 0
                && [unused, old / 2, old - old / 8, old - 1].into_iter().filter(|&new| new > 0).any(|new| {
                    // Equal values may be the point of the board, so they also get to move together.
                    self.offer_values(|at, value| if at == cell { new } else { value })
                        || self.offer_values(|_, value| if value == old { new } else { value })
                });
        }
    }
}

fn without_lines(board: &Board, by_row: bool, start: usize, count: usize) -> Board {
    let (fewer_rows, fewer_cols) = if by_row { (count, 0) } else { (0, count) };
    let source = |at: usize, dropped: usize| if at < start { at } else { at + dropped };
    let grid = Grid::from_fn(board.rows() - fewer_rows, board.cols() - fewer_cols, |cell| {
        board.grid[Cell::new(source(cell.row, fewer_rows), source(cell.col, fewer_cols))]
    });
    Board::new(grid, board.param)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::turret::SPEC;

    #[test]
    fn shrinking_keeps_the_property_and_the_judges_limits() {
        let large = Board::new(Grid::from_fn(9, 10, |cell| 400 + 7 * (cell.row * 10 + cell.col) as u32), 900);
        let small = shrink(large, &SPEC.judge, |board| board.cols() > board.rows() && board.param >= 3);
        assert_eq!((small.rows(), small.cols(), small.param), (4, 5, 3));
        assert_eq!((small.occupied(), distinct_values(&small)), (2, BTreeSet::from([1, 2])));
    }
}
