//! Makes an input smaller and plainer while it keeps some property.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::resize::{without_entries, without_lines};
use crate::base::grid::{Cell, Grid};
use crate::model::{Field, Input, Limits, Role, Spec};

/// Orders inputs by how hard they are to trace by hand.
pub(crate) fn difficulty(spec: &Spec, input: &Input) -> impl Ord + Copy + use<> {
    let (rows, cols) = spec.board_size(input.header());
    let amounts: i64 = amounts(spec).map(|index| i64::from(input.header()[index])).sum();
    let levels = Board::of(spec).map(|board| board.levels(input)).unwrap_or_default();
    let repeats = levels.occupied() - distinct(&levels).len();
    let total: i64 = levels.values().iter().copied().map(i64::from).sum();
    let listed = input.size() - levels.values().len();
    let stats: i64 = stats(spec, input).map(|(part, cell)| i64::from(input.tables[part][cell])).sum();
    (rows * cols, listed, spec.turns(input), amounts, levels.occupied(), repeats, total, stats)
}

/// An input inside the judge's limits that `holds` accepts, and that no single step here makes easier.
pub(crate) fn shrink(spec: &Spec, input: Input, holds: impl FnMut(&Input) -> bool) -> Input {
    let mut shrinker = Shrinker { spec, best: input, holds };
    loop {
        let before = difficulty(spec, &shrinker.best);
        amounts(spec).for_each(|index| shrinker.lower_header(index));
        shrinker.drop_entries();
        shrinker.drop_lines();
        if let Some(board) = Board::of(spec) {
            shrinker.lower_all_cells(board);
            shrinker.clear_cells(board);
            // Single cells are the costliest to try and the least help, so they wait for the rest to settle.
            if difficulty(spec, &shrinker.best) == before {
                shrinker.lower_each_cell(board);
            }
        }
        if difficulty(spec, &shrinker.best) == before {
            shrinker.lower_stats();
        }
        if difficulty(spec, &shrinker.best) == before {
            return shrinker.best;
        }
    }
}

/// The indexes of the header's fields that size nothing.
fn amounts(spec: &Spec) -> impl Iterator<Item = usize> {
    (0..spec.header().len()).filter(|&index| matches!(spec.header()[index].role, Role::Turns | Role::Amount))
}

/// The part and the place of each amount or extent that is neither in the header nor on the board.
fn stats(spec: &Spec, input: &Input) -> impl Iterator<Item = (usize, Cell)> {
    let is_stat = |field: &Field| matches!(field.role, Role::Amount | Role::Height | Role::Width);
    let parts = spec.parts.iter().zip(&input.tables).enumerate().skip(1);
    parts.filter(|(_, (part, _))| part.cell().is_none()).flat_map(move |(index, (part, table))| {
        table.cells().filter(move |cell| is_stat(part.field(cell.col))).map(move |cell| (index, cell))
    })
}

/// The part that is a grid, unless its cells are choices. A cell's *level* is the place of its value among those that it can have; a marker,
/// which stays as it is, has level 0.
#[derive(Clone, Copy)]
struct Board<'a> {
    part: usize,
    cell: &'a Field,
}

impl<'a> Board<'a> {
    fn of(spec: &'a Spec) -> Option<Self> {
        let part =
            spec.parts.iter().position(|part| part.cell().is_some_and(|cell| cell.role != Role::Choice))?;
        Some(Self { part, cell: spec.parts[part].field(0) })
    }

    fn levels(self, input: &Input) -> Grid<i32> {
        input.tables[self.part].map(|value| match self.cell.among {
            _ if self.cell.marker == Some(value) => 0,
            Some(values) => values.partition_point(|&lower| lower < value) as i32,
            None => value - self.cell.widest(Limits::Judge).start(),
        })
    }

    fn value(self, level: i32) -> i32 {
        match self.cell.among {
            Some(values) => values[(level as usize).min(values.len() - 1)],
            None => level + self.cell.widest(Limits::Judge).start(),
        }
    }
}

fn distinct(levels: &Grid<i32>) -> BTreeSet<i32> {
    levels.values().iter().copied().filter(|&level| level > 0).collect()
}

struct Shrinker<'a, F> {
    spec: &'a Spec,
    best: Input,
    holds: F,
}

impl<F: FnMut(&Input) -> bool> Shrinker<'_, F> {
    fn offer(&mut self, input: Input) -> bool {
        let better = self.spec.admits(&input, Limits::Judge)
            && difficulty(self.spec, &input) < difficulty(self.spec, &self.best)
            && (self.holds)(&input);
        if better {
            self.best = input;
        }
        better
    }

    fn offer_levels(&mut self, board: Board<'_>, level_at: impl Fn(Cell, i32) -> i32) -> bool {
        let (mut changed, levels) = (self.best.clone(), board.levels(&self.best));
        for cell in levels.cells().filter(|&cell| levels[cell] > 0) {
            changed.tables[board.part][cell] = board.value(level_at(cell, levels[cell]));
        }
        self.offer(changed)
    }

    fn lower_header(&mut self, index: usize) {
        loop {
            let now = self.best.header()[index];
            let offer = |lower| {
                let mut changed = self.best.clone();
                changed.tables[0].values_mut()[index] = lower;
                self.offer(changed)
            };
            if !BTreeSet::from([1, 2, 3, now / 8, now / 2, now * 3 / 4, now - 1]).into_iter().any(offer) {
                return;
            }
        }
    }

    fn lower_stats(&mut self) {
        for (part, cell) in stats(self.spec, &self.best).collect::<Vec<_>>() {
            let now = self.best.tables[part][cell];
            let _ = BTreeSet::from([0, 1, 2, 3, now / 2, now - 1]).into_iter().any(|lower| {
                let mut changed = self.best.clone();
                changed.tables[part][cell] = lower;
                self.offer(changed)
            });
        }
    }

    /// Drops runs of each list's entries, long runs first.
    fn drop_entries(&mut self) {
        for part in 0..self.spec.parts.len() {
            let Some(length) = self.spec.parts[part].length() else { continue };
            let mut run = self.best.header()[length] as usize / 2;
            while run > 0 {
                let starts = (0..(self.best.header()[length] as usize + 1).saturating_sub(run)).step_by(run);
                let mut smaller = starts.map(|start| start..start + run);
                if !smaller.any(|entries| self.offer(without_entries(self.spec, &self.best, part, entries))) {
                    run /= 2;
                }
            }
        }
    }

    /// Drops runs of rows, then of columns: long runs first, and among those the emptiest.
    fn drop_lines(&mut self) {
        let (spec, is_square) = (self.spec, self.spec.is_square());
        if spec.sides().is_none() {
            return;
        }
        let board = spec.parts.iter().position(|part| part.cell().is_some()).unwrap_or(1);
        for (run, by_row) in [16, 4, 2, 1].into_iter().flat_map(|run| [(run, true), (run, false)]) {
            loop {
                let (rows, cols) = spec.board_size(self.best.header());
                let lines = if by_row { rows } else { cols };
                let starts = (0..(lines + 1).saturating_sub(run)).step_by(run);
                let drop = |start: usize| match (is_square, by_row, start..start + run) {
                    (false, true, gone) => without_lines(spec, &self.best, gone, 0..0),
                    (false, false, gone) => without_lines(spec, &self.best, 0..0, gone),
                    // A square loses both at once, where they cross on one diagonal or the other.
                    (true, true, gone) => without_lines(spec, &self.best, gone.clone(), gone),
                    (true, false, gone) => {
                        without_lines(spec, &self.best, lines - gone.end..lines - start, gone)
                    }
                };
                let mut smaller: Vec<Input> = starts.map(drop).collect();
                smaller.sort_by_key(|input| Reverse(input.tables[board].occupied()));
                if !smaller.into_iter().any(|input| self.offer(input)) {
                    break;
                }
            }
        }
    }

    fn clear_cells(&mut self, board: Board<'_>) {
        let mut run = board.levels(&self.best).occupied().div_ceil(2);
        while run > 0 {
            let levels = board.levels(&self.best);
            let occupied: Vec<Cell> = levels.cells().filter(|&cell| levels[cell] > 0).collect();
            for cleared in occupied.chunks(run) {
                self.offer_levels(board, |cell, level| if cleared.contains(&cell) { 0 } else { level });
            }
            run /= 2;
        }
    }

    /// Keeps the order of the levels, which is most of what a game sees in them.
    fn lower_all_cells(&mut self, board: Board<'_>) {
        let levels = distinct(&board.levels(&self.best));
        let rank = |level: i32| levels.range(..=level).count() as i32;
        if [1, 10].into_iter().any(|step| self.offer_levels(board, |_, level| rank(level) * step)) {
            return;
        }
        // Lowering all from some level up keeps their differences; it narrows the widest gaps first.
        let floors = [0].into_iter().chain(levels.iter().copied());
        let mut gaps: Vec<(i32, i32)> =
            levels.iter().zip(floors).map(|(&top, floor)| (top - floor, top)).collect();
        gaps.sort_unstable_by(|a, b| b.cmp(a));
        for (gap, top) in gaps.into_iter().take(2) {
            let lowered =
                |by: i32| move |_, level: i32| if level >= top { (level - by).max(1) } else { level };
            let _ = [gap - 1, gap - 10, gap / 2, gap / 8]
                .into_iter()
                .any(|by| self.offer_levels(board, lowered(by)));
        }
        while [10, 2].into_iter().any(|by| self.offer_levels(board, |_, level| (level + by - 1) / by)) {}
    }

    fn lower_each_cell(&mut self, board: Board<'_>) {
        for cell in self.best.tables[board.part].cells() {
            let levels = board.levels(&self.best);
            let (old, taken) = (levels[cell], distinct(&levels));
            let unused = (1..).find(|level| !taken.contains(level)).unwrap_or(1);
            let _ = old > 0
                && [unused, old / 2, old - old / 8, old - 1].into_iter().filter(|&new| new > 0).any(|new| {
                    // Equal values may be the point of the input, so they also get to move together.
                    self.offer_levels(board, |at, level| if at == cell { new } else { level })
                        || self.offer_levels(board, |_, level| if level == old { new } else { level })
                });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{game2048, rudolph, shark, turret};

    #[test]
    fn shrinking_keeps_the_property_and_the_judges_limits() {
        let large = Input::new(
            &[9, 10, 900],
            [Grid::from_fn(9, 10, |cell| 400 + 7 * (cell.row * 10 + cell.col) as i32)],
        );
        let small = shrink(
            &turret::GAME.spec,
            large,
            |input| matches!(*input.header(), [n, m, k] if m > n && k >= 3),
        );
        assert_eq!(small.header(), [4, 5, 3]);
        assert_eq!((small.tables[1].occupied(), distinct(&small.tables[1])), (2, BTreeSet::from([1, 2])));
    }

    #[test]
    fn places_and_ids_are_renumbered_as_lines_and_entries_go() {
        let spec = &rudolph::GAME.spec;
        let large = spec.input("20 70 4 9 15 / 10 10 / 4 20 20 / 1 3 3 / 3 12 5 / 2 1 18");
        // The first Santa listed is below and to the right of Rudolph, and has a higher number than the next.
        let small = shrink(spec, large, |input| match (input.tables[1].values(), input.tables[2].values()) {
            (&[row, col], &[first, r, c, second, ..]) => r > row && c > col && first > second,
            _ => false,
        });
        assert_eq!(small.header(), [3, 1, 2, 1, 1]);
        assert_eq!([small.tables[2].row(0)[0], small.tables[2].row(1)[0]], [2, 1]);
    }

    #[test]
    fn a_marker_stays_and_values_keep_to_those_allowed() {
        let spec = &shark::GAME.spec;
        let small = shrink(spec, spec.input("3 / 6 6 6 / 6 9 6 / 6 6 6"), |_| true);
        assert_eq!((small.header(), small.tables[1].values().iter().sum::<i32>()), (&[2][..], 9));
        let spec = &game2048::GAME.spec;
        let small =
            shrink(spec, spec.input("2 / 1024 64 / 8 0"), |input| distinct(&input.tables[1]).len() == 2);
        assert_eq!(distinct(&small.tables[1]), BTreeSet::from([2, 4]));
    }
}
