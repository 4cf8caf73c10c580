//! Boards of up to 128 cells: 32-bit keys, and a bit per turret.
//!
//! The attacker and the target are a vector minimum and maximum over all keys. The route is a breadth-first
//! search from the target that takes a whole ring of cells in each step, by shifting two 64-bit words:
//!
//! ```text
//!   word 0:  | row 0 | row 1 | row 2 |     right and left: shift by 1, and the edge bits by M − 1
//!   word 1:  | row 3 | row 4 |             down and up: shift by M, and the edge row into the other word
//! ```
//!
//! Each cell notes by which shifts it was first reached. The first of them in the order of the rules is its
//! step toward the target, so the laser just follows those steps from the attacker.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16, u64x2};

use super::{beside, solution};
use crate::board::Board;
use crate::solve::Solution;

/// A turret's slot is the number of its bit.
const SLOTS: usize = 128;
const TIE_BITS: u32 = 12;
const TIES: usize = 1 << TIE_BITS;
pub(super) const MOST_TURNS: u32 = (TIES - SLOTS) as u32;
/// Leaves a key room for the repairs and the bonuses. The highest power gains a bonus only when the target
/// breaks, so at most once a turret.
pub(super) const HIGHEST_POWER: u32 = 500_000;
/// The least key when read as signed and the greatest when unsigned, so that neither search finds it.
const BROKEN: i32 = i32::MIN;

pub(super) fn fits(board: &Board) -> bool {
    board.rows().div_ceil(2) * board.cols() <= 64
        && board.param <= MOST_TURNS
        && board.grid.values().iter().fold(0, |highest, &power| power.max(highest)) <= HIGHEST_POWER
}

pub(super) fn solve(board: &Board, level: Level) -> Solution {
    dispatch!(level, simd => play(simd, board))
}

#[inline(always)]
fn play<S: Simd>(simd: S, board: &Board) -> Solution {
    let torus = Torus::new(simd, board.rows(), board.cols());
    let mut turrets = Turrets::new(board, &torus);
    let bonus = (board.rows() + board.cols()) as i32;
    loop {
        let (weakest, strongest) = turrets.extremes(simd);
        let played = board.param - turrets.turns_left as u32;
        if strongest == BROKEN {
            return solution(0, played);
        } else if strongest == weakest || turrets.turns_left == 0 {
            return solution(turrets.power(strongest) as u64, played);
        }
        let (attacker, target) = (turrets.slot(weakest), turrets.slot(strongest));
        let power = turrets.power(weakest) + bonus;

        if let Some(route) = torus.route(simd, turrets.live, attacker, target) {
            let mut slot = attacker;
            for _ in 1..route.length {
                slot = torus.neighbour(slot, route.direction(slot));
                turrets.hit(slot, power / 2);
            }
        } else {
            let (below, above) = (torus.neighbour(target, DOWN), torus.neighbour(target, UP));
            let sides =
                [target, below, above].map(|slot| [RIGHT, LEFT].map(|way| torus.neighbour(slot, way)));
            for &slot in sides.as_flattened().iter().chain(&[below, above]) {
                turrets.hit(slot, if slot == attacker { 0 } else { power / 2 });
            }
        }
        turrets.hit(target, power);
        turrets.turns_left -= 1;
        turrets.record_shot(attacker, power, played);
    }
}

#[repr(align(64))]
struct Turrets {
    keys: [i32; SLOTS],
    live: [u64; 2],
    turns_left: i32,
    slot_by_tie: [u8; TIES],
}

impl Turrets {
    #[inline(always)]
    fn new<S: Simd>(board: &Board, torus: &Torus<S>) -> Self {
        let (rows, cols, turns_left) = (board.rows(), board.cols(), board.param as i32);
        let mut turrets = Self { keys: [BROKEN; SLOTS], live: [0; 2], turns_left, slot_by_tie: [0; TIES] };
        let mut tie = TIES;
        for sum in 0..rows + cols - 1 {
            for col in sum.saturating_sub(rows - 1)..cols.min(sum + 1) {
                let (power, slot) = (board.grid.row(sum - col)[col] as i32, torus.slot(sum - col, col));
                tie -= 1;
                turrets.keys[slot] =
                    if power > 0 { (power + turns_left) << TIE_BITS | tie as i32 } else { BROKEN };
                turrets.live[slot / 64] |= u64::from(power > 0) << (slot % 64);
                turrets.slot_by_tie[tie] = slot as u8;
            }
        }
        turrets
    }

    #[inline(always)]
    fn extremes<S: Simd>(&self, simd: S) -> (i32, i32) {
        let mut strongest = i32x16::splat(simd, BROKEN);
        let mut weakest = strongest.cast_unsigned();
        for keys in self.keys.as_chunks().0 {
            let keys = i32x16::load_array_ref(simd, keys);
            (weakest, strongest) = (weakest.min(keys.cast_unsigned()), strongest.max(keys));
        }
        (weakest.reduce_min().cast_signed(), strongest.reduce_max())
    }

    #[inline(always)]
    fn slot(&self, key: i32) -> usize {
        usize::from(self.slot_by_tie[key as usize % TIES]) % SLOTS
    }

    #[inline(always)]
    fn power(&self, key: i32) -> i32 {
        (key >> TIE_BITS) - self.turns_left
    }

    #[inline(always)]
    fn hit(&mut self, slot: usize, damage: i32) {
        let key = self.keys[slot];
        // Read as unsigned, a broken turret's power outlasts any damage.
        if self.power(key) as u32 <= damage as u32 {
            self.keys[slot] = BROKEN;
            self.live[slot / 64] &= !(1 << (slot % 64));
        } else {
            self.keys[slot] = key.saturating_sub((damage + 1) << TIE_BITS);
        }
    }

    #[inline(always)]
    fn record_shot(&mut self, slot: usize, power: i32, turns_before: u32) {
        let tie = MOST_TURNS - 1 - turns_before;
        self.keys[slot] = (power + self.turns_left) << TIE_BITS | tie as i32;
        self.slot_by_tie[tie as usize] = slot as u8;
    }
}

const RIGHT: usize = 0;
const DOWN: usize = 1;
const LEFT: usize = 2;
const UP: usize = 3;

struct Torus<S: Simd> {
    cols: usize,
    /// How many rows the first word holds.
    upper_rows: usize,
    first_col: u64x2<S>,
    last_col: u64x2<S>,
    /// The bit at which each word's last row begins.
    last_row: u64x2<S>,
    neighbours: [[u8; 4]; SLOTS],
}

struct Route {
    length: usize,
    /// The low and the high bit of each cell's step toward the target.
    direction_bits: [[u64; 2]; 2],
}

impl Route {
    #[inline(always)]
    fn direction(&self, slot: usize) -> usize {
        let [low, high] = self.direction_bits.map(|words| (words[slot / 64] >> (slot % 64)) as usize & 1);
        low + 2 * high
    }
}

impl<S: Simd> Torus<S> {
    #[inline(always)]
    fn new(simd: S, rows: usize, cols: usize) -> Self {
        let upper_rows = rows.div_ceil(2);
        let first_col = u64x2::splat(simd, (0..upper_rows).map(|row| 1 << (row * cols)).sum());
        let last_row = [upper_rows, rows - upper_rows].map(|rows| ((rows - 1) * cols) as u64).simd_into(simd);
        let last_col = first_col << (cols as u32 - 1);
        let mut torus = Self { cols, upper_rows, first_col, last_col, last_row, neighbours: [[0; 4]; SLOTS] };
        for row in 0..rows {
            for col in 0..cols {
                let ((up, down), (left, right)) = (beside(row, rows), beside(col, cols));
                let cells = [(row, right), (down, col), (row, left), (up, col)];
                torus.neighbours[torus.slot(row, col)] = cells.map(|(row, col)| torus.slot(row, col) as u8);
            }
        }
        torus
    }

    #[inline(always)]
    fn slot(&self, row: usize, col: usize) -> usize {
        col + if row < self.upper_rows { row * self.cols } else { 64 + (row - self.upper_rows) * self.cols }
    }

    #[inline(always)]
    fn neighbour(&self, slot: usize, direction: usize) -> usize {
        usize::from(self.neighbours[slot][direction]) % SLOTS
    }

    #[inline(always)]
    fn route(&self, simd: S, live: [u64; 2], attacker: usize, target: usize) -> Option<Route> {
        let (goal, mut ring) = (only(simd, attacker), only(simd, target));
        let mut unreached = u64x2::load_array(simd, live) & !ring;
        let nothing = u64x2::splat(simd, 0);
        let (mut go_right, mut go_down, mut go_left) = (nothing, nothing, nothing);
        let (row, across) = (u64x2::splat(simd, self.cols as u64), u64x2::splat(simd, self.cols as u64 - 1));
        let first_row = u64x2::splat(simd, (1 << self.cols) - 1);
        let other_last_row = self.last_row.reverse();
        for length in 1.. {
            // The cells from which one step in each direction leads into the ring.
            let other = ring.reverse();
            let right = (ring & !self.first_col) >> 1 | (ring & self.first_col) << across;
            let left = (ring & !self.last_col) << 1 | (ring & self.last_col) >> across;
            let down = ring >> row | (other & first_row) << self.last_row;
            let up = ring << row | other >> other_last_row;
            go_right |= right & unreached;
            go_down |= down & unreached;
            go_left |= left & unreached;
            ring = (right | left | down | up) & unreached;
            unreached &= !ring;
            if (ring & goal).simd_ne(0).any_true() {
                let (low, high) = (!go_right & (go_down | !go_left), !go_right & !go_down);
                return Some(Route { length, direction_bits: [low.into(), high.into()] });
            } else if ring.simd_eq(0).all_true() {
                break;
            }
        }
        None
    }
}

#[inline(always)]
fn only<S: Simd>(simd: S, slot: usize) -> u64x2<S> {
    static BITS: [[u64; 2]; SLOTS] = {
        let mut bits = [[0; 2]; SLOTS];
        let mut slot = 0;
        while slot < SLOTS {
            bits[slot][slot / 64] = 1 << (slot % 64);
            slot += 1;
        }
        bits
    };
    u64x2::load_array_ref(simd, &BITS[slot])
}
