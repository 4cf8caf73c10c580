//! The turrets' keys, and the least and the greatest of them.
//!
//! A laser changes hundreds of keys in a turn, and few of them will matter soon. So the trees over the keys
//! hold only ceilings: a node is at least as high as everything under it. A key that falls costs nothing,
//! and a stale ceiling is lowered when a search for the top runs into it.

use crate::base::grid::Cell;
use crate::games::board::Board;

/// Leaves 37 bits for the power. The highest power gains a bonus only when the target breaks, so it stays
/// under 10⁹ + 10⁸ repairs + 4,000 for each of 4 · 10⁶ turrets.
const TIE_BITS: u32 = 27;
const LAST_TIE: u64 = (1 << TIE_BITS) - 1;
/// The ties of turrets that never fired count down by row + column, then by column, from [`LAST_TIE`].
const COL_BITS: u32 = 11;
/// The ties of those that fired count down by turn from here.
const FIRST_SHOT_TIE: u64 = LAST_TIE - (1 << (2 * COL_BITS + 1));
const BROKEN: u64 = 0;
const FAN: usize = 8;

pub(super) struct Turrets {
    cols: usize,
    turns: u32,
    turns_left: u32,
    keys: Vec<u64>,
    strongest: Ceilings<false>,
    weakest: Ceilings<true>,
    newly_broken: Vec<Cell>,
}

impl Turrets {
    pub fn new(board: &Board) -> Self {
        let mut keys = Vec::with_capacity(board.grid.values().len() + FAN);
        for (row, powers) in board.grid.each_row().enumerate() {
            keys.extend(powers.iter().enumerate().map(|(col, &power)| {
                let tie = LAST_TIE - ((row + col) << COL_BITS | col) as u64;
                if power > 0 { (power as u64 + u64::from(board.param)) << TIE_BITS | tie } else { BROKEN }
            }));
        }
        keys.resize(keys.len().next_multiple_of(FAN), BROKEN);
        let (strongest, weakest) = (Ceilings::over(&keys), Ceilings::over(&keys));
        Self {
            cols: board.cols(),
            turns: board.param,
            turns_left: board.param,
            keys,
            strongest,
            weakest,
            newly_broken: Vec::new(),
        }
    }

    pub fn turns_played(&self) -> u32 {
        self.turns - self.turns_left
    }

    /// The attacker and the target, unless the game is over.
    pub fn next_duel(&mut self) -> Option<(Cell, Cell)> {
        let (attacker, target) = (self.weakest.top(&self.keys)?, self.strongest.top(&self.keys)?);
        (self.turns_left > 0 && attacker != target).then(|| (self.cell(attacker), self.cell(target)))
    }

    pub fn highest_power(&mut self) -> u64 {
        self.strongest.top(&self.keys).map_or(0, |index| self.power(self.cell(index)))
    }

    /// The power of a live turret.
    pub fn power(&self, cell: Cell) -> u64 {
        (self.keys[self.index(cell)] >> TIE_BITS) - u64::from(self.turns_left)
    }

    #[inline(always)]
    pub fn hit(&mut self, cell: Cell, damage: u64) {
        let index = self.index(cell);
        let key = self.keys[index];
        if key >> TIE_BITS > damage + u64::from(self.turns_left) {
            self.keys[index] = key - ((damage + 1) << TIE_BITS);
            self.weakest.raise(index, self.keys[index]);
        } else if key != BROKEN {
            self.keys[index] = BROKEN;
            self.newly_broken.push(cell);
        }
    }

    /// The turrets that have broken since the last call.
    pub fn take_broken(&mut self) -> impl Iterator<Item = Cell> {
        self.newly_broken.drain(..)
    }

    pub fn end_turn(&mut self, attacker: Cell, target: Cell, power: u64) {
        let (index, tie) = (self.index(attacker), FIRST_SHOT_TIE - u64::from(self.turns_played()));
        self.turns_left -= 1;
        self.keys[index] = (power + u64::from(self.turns_left)) << TIE_BITS | tie;
        self.strongest.raise(index, self.keys[index]);
        // The next searches would be sure to run into these two.
        self.weakest.lower(&self.keys, index);
        self.strongest.lower(&self.keys, self.index(target));
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }
}

/// A tree of ceilings over the keys, or over their negatives if `REVERSED`. Either way a broken turret is 0.
struct Ceilings<const REVERSED: bool> {
    /// From the level next to the keys up to the root, which is the first node of the last.
    levels: Vec<Vec<u64>>,
}

impl<const REVERSED: bool> Ceilings<REVERSED> {
    fn height(key: u64) -> u64 {
        if REVERSED { key.wrapping_neg() } else { key }
    }

    fn over(keys: &[u64]) -> Self {
        let mut level: Vec<u64> =
            (0..keys.len() / FAN).map(|node| highest(children(keys, node).map(Self::height))).collect();
        let mut levels = Vec::new();
        while level.len() > 1 {
            level.resize(level.len().next_multiple_of(FAN), 0);
            let parents = (0..level.len() / FAN).map(|node| highest(children(&level, node))).collect();
            levels.push(std::mem::replace(&mut level, parents));
        }
        levels.push(level);
        Self { levels }
    }

    #[inline(always)]
    fn raise(&mut self, index: usize, key: u64) {
        let (mut node, height) = (index / FAN, Self::height(key));
        // Whether the lowest ceiling rises cannot be predicted; the others seldom do.
        self.levels[0][node] = self.levels[0][node].max(height);
        for level in &mut self.levels[1..] {
            node /= FAN;
            if level[node] >= height {
                break;
            }
            level[node] = height;
        }
    }

    /// The index of the highest live turret.
    fn top(&mut self, keys: &[u64]) -> Option<usize> {
        loop {
            let (root, below) = self.levels.split_last()?;
            let ceiling = Some(root[0]).filter(|&ceiling| ceiling > 0)?;
            let mut node = 0;
            for level in below.iter().rev() {
                node = node * FAN + position(children(level, node), ceiling);
            }
            let found = position(children(keys, node).map(Self::height), ceiling);
            if found < FAN {
                return Some(node * FAN + found);
            }
            self.lower(keys, node * FAN);
        }
    }

    /// Brings the ceilings over one key down as far as their other children allow.
    fn lower(&mut self, keys: &[u64], index: usize) {
        let mut node = index / FAN;
        let mut height = highest(children(keys, node).map(Self::height));
        for level in &mut self.levels {
            level[node] = height;
            node /= FAN;
            if level.len() > 1 {
                height = highest(children(level, node));
            }
        }
    }
}

#[inline(always)]
fn children(level: &[u64], node: usize) -> [u64; FAN] {
    level.as_chunks().0[node]
}

#[inline(always)]
fn highest(heights: [u64; FAN]) -> u64 {
    let [a, b, c, d, e, f, g, h] = heights;
    a.max(b).max(c.max(d)).max(e.max(f).max(g.max(h)))
}

/// Where `wanted` is, or at least [`FAN`]. Has no branch to mispredict.
#[inline(always)]
fn position(heights: [u64; FAN], wanted: u64) -> usize {
    let found = heights.iter().rev().fold(0, |found, &height| found << 1 | u32::from(height == wanted));
    found.trailing_zeros() as usize
}
