//! Boards of up to 15 × 15: one byte per placement, so that a vector plays up to 64 games at once.
//!
//! For each column, a vector holds every game's lowest enemy. An archer rates that enemy with one byte,
//!
//! ```text
//!   | distance − 1 | column |     least = nearest, and of those the leftmost
//!    7            4 3      0
//! ```
//!
//! and aims by taking the least of 15 such bytes. A table of 16 bytes fits one shuffle instruction, which is
//! how a column finds its next enemy.
//!
//! The first games are each column's archer alone. After those, placements are taken in order, leaving out
//! any whose solo scores cannot beat the best so far.

use std::array;
use std::time::Duration;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::solution;
use crate::games::board::Board;
use crate::games::board::ones;
use crate::model::Solution;

pub(super) const WORST_CASE: Duration = Duration::from_micros(10);

const SIDE: usize = 15;
/// The row that stands for "no enemy left in this column".
const NONE: u8 = SIDE as u8;
const WIDEST_VECTOR: usize = 64;
/// Room for the 15 solo games and the 455 placements, and for a vector that starts at the last of them.
const LIST: usize = 576;

/// A list of games: the columns of their left, middle and right archers.
type Games<const LEN: usize> = [[u8; LEN]; 3];

/// Each archer alone (three in one column shoot as one), and then every placement in order.
static ALL_GAMES: Games<LIST> = {
    // The padding stands outside every board.
    let mut games = [[NONE; LIST]; 3];
    let (mut code, mut count) = (0, SIDE);
    while code < SIDE * SIDE * SIDE {
        let (a, b, c) = (code / SIDE / SIDE, code / SIDE % SIDE, code % SIDE);
        if a == b && b == c {
            (games[0][a], games[1][a], games[2][a]) = (a as u8, a as u8, a as u8);
        } else if a < b && b < c {
            (games[0][count], games[1][count], games[2][count]) = (a as u8, b as u8, c as u8);
            count += 1;
        }
        code += 1;
    }
    games
};
const GAME_COUNT: usize = SIDE + SIDE * (SIDE - 1) * (SIDE - 2) / 6;

/// `SIDEWAYS[column][archer]`: the rating of an enemy in the front row.
static SIDEWAYS: [[u8; 16]; SIDE] = {
    let mut table = [[0; 16]; SIDE];
    let mut cell = 0;
    while cell < SIDE * 16 {
        let (col, archer) = (cell / 16, cell % 16);
        table[col][archer] = (col.abs_diff(archer) * 16 + col) as u8;
        cell += 1;
    }
    table
};

/// Each column's bit, in the first byte or the second.
static BITS: [[u8; 16]; 2] = [
    [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 0],
];

pub(super) fn fits(board: &Board) -> bool {
    board.rows() <= SIDE && board.cols() <= SIDE && board.param as usize <= SIDE
}

pub(super) fn solve(board: &Board, level: Level) -> Solution {
    dispatch!(level, simd => search(simd, board))
}

#[inline(always)]
fn search<S: Simd>(simd: S, board: &Board) -> Solution {
    let lanes = S::u8s::LEN;
    let field = Field::new(simd, board);
    let on_board = |games: &[S::u8s; 3]| games[2].simd_lt(board.cols() as u8);

    let first = load(simd, &ALL_GAMES, 0);
    let kills = field.play(simd, first);
    let solo = table(simd, &array::from_fn(|col| kills[col]));
    let is_placement = on_board(&first) & first[0].simd_lt(first[1]);
    // The first placement comes right after the solo games, and so is in even the narrowest vector.
    let mut best = best_of(simd, first, kills, is_placement);

    let mut next = lanes;
    while next < GAME_COUNT && u32::from(best.0) < field.enemies {
        let mut hopeful: Games<{ 2 * WIDEST_VECTOR }> = [[NONE; _]; 3];
        let mut count = 0;
        while next < GAME_COUNT && count < lanes {
            let games = load(simd, &ALL_GAMES, next);
            let bound = look_up(solo, games[0]) + look_up(solo, games[1]) + look_up(solo, games[2]);
            let wanted = on_board(&games) & bound.simd_gt(best.0);
            for (list, archers) in hopeful.iter_mut().zip(games) {
                archers.compress_merge(wanted, NONE).store_slice(&mut list[count..][..lanes]);
            }
            // What does not fit into this vector is looked at again, against a better best.
            let mut wanted = wanted.to_bitmask();
            let room = lanes - count;
            count += wanted.count_ones() as usize;
            if count > lanes {
                (0..room).for_each(|_| wanted &= wanted - 1);
                next += wanted.trailing_zeros() as usize;
            } else {
                next += lanes;
            }
        }
        if count > 0 {
            let games = load(simd, &hopeful, 0);
            let found = best_of(simd, games, field.play(simd, games), on_board(&games));
            if found.0 > best.0 {
                best = found;
            }
        }
    }
    solution(best.0.into(), best.1.map(usize::from))
}

/// The first of the `counted` games with the most kills: its kills and its archers.
#[inline(always)]
fn best_of<S: Simd>(simd: S, games: [S::u8s; 3], kills: S::u8s, counted: S::mask8s) -> (u8, [u8; 3]) {
    let most = counted.select(kills, S::u8s::splat(simd, 0)).reduce_max();
    let lane = (counted & kills.simd_eq(most)).to_bitmask().trailing_zeros() as usize;
    (most, games.map(|archers| archers[lane]))
}

struct Field {
    rows: usize,
    range: u8,
    enemies: u32,
    /// `lowest[row][column]`: the lowest enemy in that row or above it.
    lowest: [[u8; 16]; 16],
    /// `above[column][row]`: the lowest enemy above that row.
    above: [[u8; 16]; 16],
    /// For each turn, the columns that may hold an enemy low enough to be shot.
    in_range: [u16; SIDE],
}

impl Field {
    #[inline(always)]
    fn new<S: Simd>(simd: S, board: &Board) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        let mut cells = [0; SIDE * SIDE + 16];
        let mut enemies = 0;
        for (cell, &value) in cells.iter_mut().zip(board.grid.values()) {
            *cell = value as u8;
            enemies += value;
        }
        let inside = u8x16::from_fn(simd, |col| col as u8).simd_lt(cols as u8);
        let mut lowest = [[NONE; 16]; 16];
        let mut found = u8x16::splat(simd, NONE);
        let mut above = [found; 16];
        let (range, mut in_range) = (board.param as u8, [0; SIDE]);
        for row in (0..rows).rev() {
            above[row] = found;
            let line = u8x16::from_slice(simd, &cells[(rows - 1 - row) * cols..][..16]);
            found = (line.simd_gt(0) & inside).select(u8x16::splat(simd, row as u8), found);
            lowest[row] = found.into();
            in_range[row] = found.simd_lt((row as u8 + range).min(NONE)).to_bitmask() as u16;
        }
        // Four perfect shuffles transpose a 16 × 16 table.
        for _ in 0..4 {
            let before = above;
            for pair in 0..8 {
                (above[2 * pair], above[2 * pair + 1]) = before[pair].interleave(before[pair + 8]);
            }
        }
        Self { rows, range, in_range, enemies: enemies as u32, lowest, above: above.map(Into::into) }
    }

    /// The kills of each lane's three archers.
    #[inline(always)]
    fn play<S: Simd>(&self, simd: S, archers: [S::u8s; 3]) -> S::u8s {
        let splat = |byte: u8| S::u8s::splat(simd, byte);
        let mut sideways = [[splat(0); 3]; 16];
        for (ratings, from) in sideways.iter_mut().zip(&SIDEWAYS) {
            for role in 0..3 {
                ratings[role] = look_up(table(simd, from), archers[role]);
            }
        }
        // How far above the front each row is, in the rating's upper half.
        let mut heights = table(simd, &array::from_fn(|row| row as u8 * 16));
        let no_enemy = heights.simd_eq(NONE * 16).select(splat(u8::MAX), splat(0));
        // No column has the number `NONE`, and this is less than any rating out of range.
        let no_shot = splat((self.range - 1) * 16 + NONE);

        let mut enemy = [splat(0); 16];
        // The columns that were shot into in the last turn, a bit for each.
        let mut shot = [splat(0); 2];
        let mut kills = splat(0);
        for (lowest, &in_range) in self.lowest.iter().zip(&self.in_range).take(self.rows) {
            let mut aim = [no_shot; 3];
            for col in ones(in_range.into()) {
                let spared = (shot[col / 8] & BITS[col / 8][col]).simd_eq(0);
                let survivor = spared.select(enemy[col], look_up(table(simd, &self.above[col]), enemy[col]));
                enemy[col] = survivor.max(splat(lowest[col]));
                let height = look_up(heights | no_enemy, enemy[col]);
                for role in 0..3 {
                    aim[role] = aim[role].min(height.saturating_add(sideways[col][role]));
                }
            }
            for (shot, bits) in shot.iter_mut().zip(&BITS) {
                let bits = table(simd, bits);
                *shot = look_up(bits, aim[0] & 15) | look_up(bits, aim[1] & 15) | look_up(bits, aim[2] & 15);
                kills += shot.count_ones();
            }
            heights -= 16;
        }
        kills
    }
}

#[inline(always)]
fn load<S: Simd, const LEN: usize>(simd: S, games: &Games<LEN>, start: usize) -> [S::u8s; 3] {
    let lanes = start..start + S::u8s::LEN;
    [
        S::u8s::from_slice(simd, &games[0][lanes.clone()]),
        S::u8s::from_slice(simd, &games[1][lanes.clone()]),
        S::u8s::from_slice(simd, &games[2][lanes]),
    ]
}

#[inline(always)]
fn table<S: Simd>(simd: S, entries: &[u8; 16]) -> S::u8s {
    S::u8s::block_splat(u8x16::load_array_ref(simd, entries))
}

/// Each lane's entry of a [`table`].
#[inline(always)]
fn look_up<S: Simd, V: SimdBase<S>>(table: V, indices: V::Bytes) -> V {
    table.swizzle_dyn_within_blocks(indices)
}
