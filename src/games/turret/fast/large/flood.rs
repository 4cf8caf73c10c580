//! A* search on a bit per turret, 64 columns at a time.
//!
//! A cell's *detour* is how much longer than the straight distance a route from the source to the goal is,
//! if it takes the best way to that cell and goes straight from there. A step toward the goal adds 0 to it, a
//! step away 2, and a step across the far side of a ring of odd length 1. The flood settles one detour at a
//! time, and within one it runs along a row with a few shifts:
//!
//! ```text
//!   S 0 0 # 4 4        # is broken; the numbers are detours
//!   0 0 0 0 # 2
//!   0 # 0 0 0 0
//!   0 0 0 # 0 G
//! ```
//!
//! Neighbours' distances from the source differ by at most 1, so a cell need only keep its detour modulo 3.

use super::super::beside;
use super::terrain::{Terrain, apart, run_left, run_right};
use crate::base::grid::Cell;
use crate::games::board::ones;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Spreading,
    Arrived,
    /// Everything connected to the source has been reached, and the goal is not among it.
    Dry,
}

/// What the flood knows of 64 cells.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Word {
    /// By detour modulo 3.
    settled: [u64; 3],
    /// For the detour that is being settled.
    waiting: u64,
}

impl Word {
    fn reached(&self) -> u64 {
        self.settled[0] | self.settled[1] | self.settled[2]
    }
}

/// The columns of one word, sorted by what a step from them adds to the detour.
#[derive(Clone, Copy, Default)]
struct Steps {
    right: [u64; 3],
    left: [u64; 3],
}

pub(super) struct Flood {
    source: Cell,
    goal: Cell,
    /// The detour that is settled next, or the goal's once it is reached.
    detour: usize,
    words: Vec<Word>,
    /// The words in which cells are waiting.
    queue: Vec<usize>,
    /// The cells settled so far, a word at a time, and where the last two detours begin among them.
    settled: Vec<(usize, u64)>,
    last_two: [usize; 2],
    steps: Vec<Steps>,
    words_visited: u64,
}

impl Flood {
    pub fn new(terrain: &Terrain) -> Self {
        Self {
            source: Cell::new(0, 0),
            goal: Cell::new(0, 0),
            detour: 0,
            words: vec![Word::default(); terrain.live.len()],
            queue: Vec::new(),
            settled: Vec::new(),
            last_two: [0; 2],
            steps: vec![Steps::default(); terrain.cols.div_ceil(64)],
            words_visited: 0,
        }
    }

    pub fn detour(&self) -> usize {
        self.detour
    }

    /// The work of all searches so far.
    pub fn words_visited(&self) -> u64 {
        self.words_visited
    }

    pub fn start(&mut self, terrain: &Terrain, source: Cell, goal: Cell) {
        self.settled.drain(..).for_each(|(index, _)| self.words[index] = Word::default());
        (self.source, self.goal, self.detour, self.last_two) = (source, goal, 0, [0; 2]);
        let (cols, half) = (terrain.cols, terrain.cols / 2);
        for (word, steps) in self.steps.iter_mut().enumerate() {
            // The `count` columns from the one that is `offset` to the right of the goal.
            let span = |offset: usize, count: usize| terrain.span(word, goal.col + offset, count);
            let by_cost = |toward: u64, across: u64| [toward, across, !(toward | across)];
            steps.right = by_cost(span(cols - half, half), span(half, cols % 2));
            steps.left = by_cost(span(1, half), span(half + 1, cols % 2));
        }
        let (index, bit) = terrain.locate(source);
        self.enqueue(terrain, index, bit);
    }

    /// Settles every cell of the next detour.
    pub fn spread(&mut self, terrain: &Terrain) -> Progress {
        let ([two_back, one_back], first) = (self.last_two, self.settled.len());
        (two_back..one_back).for_each(|entry| self.step_aside::<2>(terrain, entry));
        if terrain.rows % 2 == 1 || terrain.cols % 2 == 1 {
            (one_back..first).for_each(|entry| self.step_aside::<1>(terrain, entry));
        }
        let mut next = 0;
        while let Some(&index) = self.queue.get(next) {
            self.pour(terrain, index);
            next += 1;
        }
        self.queue.clear();
        self.words_visited += (self.settled.len() - first) as u64;

        let (index, bit) = terrain.locate(self.goal);
        if self.words[index].reached() & bit != 0 {
            return Progress::Arrived;
        }
        (self.detour, self.last_two) = (self.detour + 1, [one_back, first]);
        if one_back == self.settled.len() { Progress::Dry } else { Progress::Spreading }
    }

    /// Takes the steps that add `COST` to the detour, from one entry of `settled`.
    #[inline(always)]
    fn step_aside<const COST: usize>(&mut self, terrain: &Terrain, entry: usize) {
        let (index, cells) = self.settled[entry];
        let (row, word) = terrain.row_and_word(index);
        let (right, left) = (cells & self.steps[word].right[COST], cells & self.steps[word].left[COST]);
        self.enqueue(terrain, index, right << 1 | left >> 1);
        self.leave_word(terrain, row, word, right, left);
        let (up, down) = beside(row, terrain.rows);
        for next in [up, down] {
            if self.rows_to_goal(terrain, next) + 1 == self.rows_to_goal(terrain, row) + COST {
                self.enqueue(terrain, terrain.index(next, word), cells);
            }
        }
    }

    /// Settles what waits in one word, and follows it row by row toward the goal.
    #[inline(always)]
    fn pour(&mut self, terrain: &Terrain, start: usize) {
        let (mut row, word) = terrain.row_and_word(start);
        let (right, left) = (self.steps[word].right[0], self.steps[word].left[0]);
        let (up, down) = beside(row, terrain.rows);
        let mut rows_left = self.rows_to_goal(terrain, row);
        let goes_down = self.rows_to_goal(terrain, down) < rows_left;
        // From the row opposite the goal, both ways lead toward it.
        let mut goes_up_too = goes_down && self.rows_to_goal(terrain, up) < rows_left;
        let (slot, mut cells) = (self.detour % 3, 0);
        loop {
            let index = terrain.index(row, word);
            let here = &mut self.words[index];
            let open = terrain.live[index] & !here.reached();
            let seeds = (cells | std::mem::take(&mut here.waiting)) & open;
            if seeds == 0 {
                return;
            }
            cells = run_right(seeds, open & right << 1);
            if left != 0 {
                cells |= run_left(seeds, open & left >> 1);
            }
            here.settled[slot] |= cells;
            self.settled.push((index, cells));
            self.leave_word(terrain, row, word, cells & right, cells & left);
            if std::mem::take(&mut goes_up_too) {
                self.enqueue(terrain, terrain.index(up, word), cells);
            }
            if rows_left == 0 {
                return;
            }
            let (up, down) = beside(row, terrain.rows);
            (row, rows_left) = (if goes_down { down } else { up }, rows_left - 1);
        }
    }

    /// Carries the cells that step `right` or `left` over the word's edges.
    #[inline(always)]
    fn leave_word(&mut self, terrain: &Terrain, row: usize, word: usize, right: u64, left: u64) {
        let (before, after) = beside(word, self.steps.len());
        if right & terrain.last_bit(word) != 0 {
            self.enqueue(terrain, terrain.index(row, after), 1);
        }
        if left & 1 != 0 {
            self.enqueue(terrain, terrain.index(row, before), terrain.last_bit(before));
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, terrain: &Terrain, index: usize, cells: u64) {
        let word = &mut self.words[index];
        let cells = cells & terrain.live[index] & !word.reached();
        let is_news = (cells != 0) & (word.waiting == 0);
        word.waiting |= cells;
        // Quicker than a branch that cannot be predicted.
        self.queue.push(index);
        self.queue.truncate(self.queue.len() - usize::from(!is_news));
    }

    #[inline(always)]
    fn rows_to_goal(&self, terrain: &Terrain, row: usize) -> usize {
        apart(row, self.goal.row, terrain.rows)
    }

    /// After [`Progress::Arrived`]: visits the cells between the goal and the source, on the shortest route
    /// whose steps come first in the order right, down, left, up.
    pub fn walk_back(&self, terrain: &Terrain, mut visit: impl FnMut(Cell)) {
        let (mut cell, straight) = (self.goal, terrain.distance(self.source, self.goal));
        for from_source in (1..straight + self.detour).rev() {
            let is_next = |row: usize, col: usize| {
                let (index, bit) = terrain.locate(Cell::new(row, col));
                // Adding twice `straight` subtracts it, modulo 3.
                let detour = from_source + terrain.distance(Cell::new(row, col), self.goal) + 2 * straight;
                self.words[index].settled[detour % 3] & bit != 0
            };
            let Cell { row, col } = cell;
            let ((up, down), (left, right)) = (beside(row, terrain.rows), beside(col, terrain.cols));
            if is_next(row, right) {
                cell.col = right;
            } else if is_next(down, col) {
                cell.row = down;
            } else if is_next(row, left) {
                cell.col = left;
            } else {
                cell.row = up;
            }
            visit(cell);
        }
    }

    pub fn reached(&self, terrain: &Terrain) -> impl Iterator<Item = Cell> {
        self.settled.iter().flat_map(|&(index, cells)| {
            let (row, word) = terrain.row_and_word(index);
            ones(cells).map(move |bit| Cell::new(row, word * 64 + bit))
        })
    }
}
