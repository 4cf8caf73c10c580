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
use crate::board::Board;
use crate::grid::Cell;

/// Which turrets are live. A row takes a power of two of words, so that a word's index splits with a shift.
pub(super) struct Terrain {
    rows: usize,
    cols: usize,
    row_shift: u32,
    live: Vec<u64>,
}

impl Terrain {
    pub fn new(board: &Board) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        let row_shift = cols.div_ceil(64).next_power_of_two().ilog2();
        let mut live = vec![0; rows << row_shift];
        for (words, powers) in live.chunks_mut(1 << row_shift).zip(board.grid.each_row()) {
            for (word, powers) in words.iter_mut().zip(powers.chunks(64)) {
                *word = powers.iter().rev().fold(0, |word, &power| word << 1 | u64::from(power > 0));
            }
        }
        Self { rows, cols, row_shift, live }
    }

    pub fn block(&mut self, cell: Cell) {
        let (word, bit) = self.locate(cell);
        self.live[word] &= !bit;
    }

    fn locate(&self, cell: Cell) -> (usize, u64) {
        ((cell.row << self.row_shift) + cell.col / 64, 1 << (cell.col % 64))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    Spreading,
    Arrived,
    /// Everything connected to the source has been reached, and the goal is not among it.
    Dry,
}

/// What the flood knows of 64 cells. Both arrays go by detour modulo 3.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Word {
    reached: u64,
    settled: [u64; 3],
    waiting: [u64; 3],
}

/// The columns of one word, sorted by what a step from them adds to the detour.
#[derive(Clone, Copy, Default)]
struct Steps {
    right: [u64; 3],
    left: [u64; 3],
}

pub(super) struct Flood {
    goal: Cell,
    straight_distance: usize,
    /// The detour that is settled next, or the goal's once it is reached.
    detour: usize,
    row_shift: u32,
    words: Vec<Word>,
    /// The words in which cells are waiting, by detour modulo 3.
    queues: [Vec<u32>; 3],
    touched: Vec<u32>,
    steps: Vec<Steps>,
    words_visited: u64,
}

impl Flood {
    pub fn new(terrain: &Terrain) -> Self {
        Self {
            goal: Cell::new(0, 0),
            straight_distance: 0,
            detour: 0,
            row_shift: terrain.row_shift,
            words: vec![Word::default(); terrain.live.len()],
            queues: Default::default(),
            touched: Vec::new(),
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
        for list in self.queues.iter_mut().chain([&mut self.touched]) {
            list.drain(..).for_each(|index| self.words[index as usize] = Word::default());
        }
        (self.goal, self.detour) = (goal, 0);
        self.straight_distance = self.distance_to_goal(terrain, source);
        let (cols, half) = (terrain.cols, terrain.cols / 2);
        for (word, steps) in self.steps.iter_mut().enumerate() {
            // The `count` columns from the one that is `offset` to the right of the goal.
            let span = |offset: usize, count: usize| ring_span(word, goal.col + offset, count, cols);
            let by_cost = |toward: u64, across: u64| [toward, across, !(toward | across)];
            steps.right = by_cost(span(cols - half, half), span(half, cols % 2));
            steps.left = by_cost(span(1, half), span(half + 1, cols % 2));
        }
        let (index, bit) = terrain.locate(source);
        self.enqueue(terrain, index, bit, 0);
    }

    /// Settles every cell of the next detour.
    pub fn spread(&mut self, terrain: &Terrain) -> Progress {
        let slots = [self.detour % 3, (self.detour + 1) % 3, (self.detour + 2) % 3];
        let mut next = 0;
        while let Some(&index) = self.queues[slots[0]].get(next) {
            self.pour(terrain, index as usize, slots);
            next += 1;
        }
        self.queues[slots[0]].clear();
        let (index, bit) = terrain.locate(self.goal);
        if self.words[index].reached & bit != 0 {
            return Progress::Arrived;
        }
        self.detour += 1;
        if self.queues.iter().all(Vec::is_empty) { Progress::Dry } else { Progress::Spreading }
    }

    /// Settles what waits in one word, and follows it row by row toward the goal. `slots` says where a step
    /// that adds 0, 1 or 2 to the detour waits.
    fn pour(&mut self, terrain: &Terrain, start: usize, slots: [usize; 3]) {
        let (mut row, word) = (start >> self.row_shift, start & ((1 << self.row_shift) - 1));
        let Steps { right, left } = self.steps[word];
        let (word_before, word_after) = beside(word, self.steps.len());
        let last_bit = |word: usize| 1 << ((terrain.cols - 1).min(word * 64 + 63) % 64);
        let mut inflow = 0;
        loop {
            let row_start = row << self.row_shift;
            let index = row_start + word;
            let here = &mut self.words[index];
            let open = terrain.live[index] & !here.reached;
            let seeds = (inflow | std::mem::take(&mut here.waiting[slots[0]])) & open;
            if seeds == 0 {
                return;
            }
            let new = run_right(seeds, open & right[0] << 1) | run_left(seeds, open & left[0] >> 1);
            if here.reached == 0 {
                self.touched.push(index as u32);
            }
            here.reached |= new;
            here.settled[slots[0]] |= new;
            self.words_visited += 1;

            for cost in 1..3 {
                self.enqueue(terrain, index, (new & right[cost]) << 1 | (new & left[cost]) >> 1, slots[cost]);
            }
            let slot_of = |steps: [u64; 3], bit: u64| {
                slots[usize::from(steps[1] & bit != 0) + 2 * usize::from(steps[2] & bit != 0)]
            };
            if new & last_bit(word) != 0 {
                self.enqueue(terrain, row_start + word_after, 1, slot_of(right, last_bit(word)));
            }
            if new & 1 != 0 {
                self.enqueue(terrain, row_start + word_before, last_bit(word_before), slot_of(left, 1));
            }

            let (up, down) = beside(row, terrain.rows);
            let [from, via_up, via_down] = [row, up, down].map(|row| apart(row, self.goal.row, terrain.rows));
            let (nearer, via_nearer, other, via_other) =
                if via_up < via_down { (up, via_up, down, via_down) } else { (down, via_down, up, via_up) };
            self.enqueue(terrain, (other << self.row_shift) + word, new, slots[1 + via_other - from]);
            if via_nearer > from {
                return self.enqueue(terrain, (nearer << self.row_shift) + word, new, slots[2]);
            }
            (row, inflow) = (nearer, new);
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, terrain: &Terrain, index: usize, cells: u64, slot: usize) {
        let word = &mut self.words[index];
        let cells = cells & terrain.live[index] & !word.reached;
        if cells != 0 {
            if word.waiting[slot] == 0 {
                self.queues[slot].push(index as u32);
            }
            word.waiting[slot] |= cells;
        }
    }

    /// After [`Progress::Arrived`]: visits the cells between the goal and the source, on the shortest route
    /// whose steps come first in the order right, down, left, up.
    pub fn walk_back(&self, terrain: &Terrain, mut visit: impl FnMut(Cell)) {
        let mut cell = self.goal;
        for from_source in (1..self.straight_distance + self.detour).rev() {
            let ((up, down), (left, right)) =
                (beside(cell.row, terrain.rows), beside(cell.col, terrain.cols));
            let is_next = |&next: &Cell| {
                let (index, bit) = terrain.locate(next);
                // Twice the straight distance is its negative, modulo 3.
                let detour = from_source + self.distance_to_goal(terrain, next) + 2 * self.straight_distance;
                self.words[index].settled[detour % 3] & bit != 0
            };
            let first_three =
                [Cell::new(cell.row, right), Cell::new(down, cell.col), Cell::new(cell.row, left)];
            cell = first_three.into_iter().find(is_next).unwrap_or(Cell::new(up, cell.col));
            visit(cell);
        }
    }

    pub fn reached(&self) -> impl Iterator<Item = Cell> {
        self.touched.iter().flat_map(|&index| {
            let index = index as usize;
            let (row, word) = (index >> self.row_shift, index & ((1 << self.row_shift) - 1));
            let without_lowest = |&bits: &u64| Some(bits & (bits - 1)).filter(|&rest| rest != 0);
            std::iter::successors(Some(self.words[index].reached), without_lowest)
                .map(move |bits| Cell::new(row, word * 64 + bits.trailing_zeros() as usize))
        })
    }

    fn distance_to_goal(&self, terrain: &Terrain, cell: Cell) -> usize {
        apart(cell.row, self.goal.row, terrain.rows) + apart(cell.col, self.goal.col, terrain.cols)
    }
}

/// The distance between two places on a ring of `len`.
fn apart(a: usize, b: usize, len: usize) -> usize {
    a.abs_diff(b).min(len - a.abs_diff(b))
}

/// One word's bits of the `count` columns from `first` on, around a ring of `cols`. `first` may be a lap ahead.
fn ring_span(word: usize, first: usize, count: usize, cols: usize) -> u64 {
    let first = if first < cols { first } else { first - cols };
    let before = |col: usize| !u64::MAX.unbounded_shl(col.saturating_sub(word * 64) as u32);
    before((first + count).min(cols)) & !before(first) | before((first + count).saturating_sub(cols))
}

/// `seeds`, and the runs of `enterable` cells to their right. An addition's carry does the running.
fn run_right(seeds: u64, enterable: u64) -> u64 {
    let path = seeds | enterable;
    seeds | (path.wrapping_add(seeds) ^ path) & enterable
}

/// `seeds`, and the runs of `enterable` cells to their left, in strides that double.
fn run_left(mut seeds: u64, mut enterable: u64) -> u64 {
    for stride in [1, 2, 4, 8, 16, 32] {
        seeds |= enterable & seeds >> stride;
        enterable &= enterable >> stride;
    }
    seeds
}
