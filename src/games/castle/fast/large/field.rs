//! Plays one game on a board of any size, in time that does not depend on how crowded it is.
//!
//! A table gives each column's lowest enemy from any row up, and the game remembers for each column the enemy
//! above its last kill. The higher of the two is the column's candidate. An archer compares the candidates of
//! 32 columns at once, and looks at further columns only while they could hold a nearer one.

use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use crate::games::board::Board;
use crate::games::castle::Placement;

const LANES: usize = 32;
/// The lane of the archer's own column in the first block that it looks at.
const CENTRE: usize = LANES / 2;
/// Empty columns on both sides, so that a block may hang over the edge.
const MARGIN: usize = LANES;
/// The row that stands for "no enemy": out of any range, but with room left to add a distance.
const NONE: i16 = 0x3fff;
/// How many turns pass between two looks at whether a game can still win.
const STRETCH: usize = 8;

const NANOS_PER_GAME: f64 = 100.0;
const NANOS_PER_AIM: f64 = 10.0;
const NANOS_PER_FURTHER_BLOCK: f64 = 4.0;

pub(super) fn longest_game_nanos(board: &Board) -> f64 {
    let further_blocks = (2 * board.param as usize).min(board.cols()) / LANES;
    let aim = NANOS_PER_AIM + NANOS_PER_FURTHER_BLOCK * further_blocks as f64;
    NANOS_PER_GAME + 3.0 * aim * board.rows() as f64
}

/// Rows count from the bottom here, and columns include the margin.
pub(super) struct Field {
    rows: usize,
    stride: usize,
    range: i16,
    /// For each row and column, the lowest enemy in that row or above it.
    lowest: Vec<i16>,
    enemies_in_row: Vec<u16>,
    enemies: usize,
    /// What three archers could kill if they chose their targets freely and never missed a turn.
    pub most_kills: usize,
}

/// How an archer fares alone: its kills from the start of each stretch to the end of the game.
pub(super) struct Solo(Vec<u16>);

impl Solo {
    pub fn kills(&self) -> usize {
        self.0[0].into()
    }
}

/// The state of one game, kept for the next to save allocations, and a count of the work done in all of them.
pub(super) struct Scratch {
    /// For each column, the enemy above its last kill.
    after_kill: Vec<i16>,
    kills_in_row: Vec<u16>,
    games: u64,
    aims: u64,
    further_blocks: u64,
}

impl Scratch {
    pub fn nanos(&self) -> f64 {
        NANOS_PER_GAME * self.games as f64
            + NANOS_PER_AIM * self.aims as f64
            + NANOS_PER_FURTHER_BLOCK * self.further_blocks as f64
    }
}

enum Aim {
    Column(usize),
    /// No enemy comes into range before this turn.
    NothingBefore(usize),
}

impl Aim {
    #[inline(always)]
    fn column(self) -> Option<usize> {
        if let Self::Column(col) = self { Some(col) } else { None }
    }
}

impl Field {
    #[inline(always)]
    pub fn new(board: &Board) -> Self {
        let (rows, stride) = (board.rows(), board.cols() + 2 * MARGIN);
        let mut lowest = vec![NONE; (rows + 1) * stride];
        let mut enemies_in_row = vec![0; rows];
        for (row, cells) in (0..rows).rev().zip(board.grid.each_row()) {
            let (here, above) = lowest[row * stride + MARGIN..].split_at_mut(stride);
            for ((here, &above), &cell) in here.iter_mut().zip(&*above).zip(cells) {
                *here = if cell > 0 { row as i16 } else { above };
            }
            enemies_in_row[row] = cells.iter().sum::<i32>() as u16;
        }
        let enemies = enemies_in_row.iter().copied().map(usize::from).sum();
        let most_kills = (1..)
            .zip(&enemies_in_row)
            .fold(0, |kills, (turns, &more)| (kills + usize::from(more)).min(3 * turns));
        Self { rows, stride, range: board.param as i16, lowest, enemies_in_row, enemies, most_kills }
    }

    pub fn scratch(&self) -> Scratch {
        let (after_kill, kills_in_row) = (vec![0; self.stride], vec![0; self.rows]);
        Scratch { after_kill, kills_in_row, games: 0, aims: 0, further_blocks: 0 }
    }

    #[inline(always)]
    pub fn play_alone<S: Simd>(&self, simd: S, archer: usize, scratch: &mut Scratch) -> Solo {
        scratch.after_kill.fill(0);
        let mut kills = vec![0; self.rows.div_ceil(STRETCH)];
        let mut turn = 0;
        while turn < self.rows {
            match self.aim(simd, turn, archer + MARGIN, scratch) {
                Aim::Column(col) => {
                    self.kill(turn, col, scratch);
                    kills[turn / STRETCH] += 1;
                    turn += 1;
                }
                Aim::NothingBefore(later) => turn = later,
            }
        }
        for stretch in (1..kills.len()).rev() {
            kills[stretch - 1] += kills[stretch];
        }
        Solo(kills)
    }

    /// The kills of three archers, or `None` once it is clear that they stay under `needed`.
    #[inline(always)]
    pub fn play<S: Simd>(
        &self,
        simd: S,
        archers: Placement,
        solos: [&Solo; 3],
        needed: usize,
        scratch: &mut Scratch,
    ) -> Option<usize> {
        scratch.after_kill.fill(0);
        scratch.kills_in_row.fill(0);
        scratch.games += 1;
        let (mut kills, mut escaped) = (0, 0);
        for turn in 0..self.rows {
            if turn % STRETCH == 0 {
                let shots_left: usize = solos.iter().map(|solo| usize::from(solo.0[turn / STRETCH])).sum();
                let enemies_left = self.enemies - kills - escaped;
                if kills + shots_left.min(enemies_left) < needed {
                    return None;
                } else if enemies_left == 0 {
                    break;
                }
            }
            let a = self.aim(simd, turn, archers[0] + MARGIN, scratch).column();
            let b = self.aim(simd, turn, archers[1] + MARGIN, scratch).column();
            let c = self.aim(simd, turn, archers[2] + MARGIN, scratch).column();
            scratch.aims += 3;
            for col in [a, b.filter(|_| b != a), c.filter(|_| c != a && c != b)].into_iter().flatten() {
                let row = self.kill(turn, col, scratch);
                scratch.kills_in_row[row] += 1;
                kills += 1;
            }
            escaped += usize::from(self.enemies_in_row[turn] - scratch.kills_in_row[turn]);
        }
        Some(kills)
    }

    #[inline(always)]
    fn aim<S: Simd>(&self, simd: S, turn: usize, archer: usize, scratch: &mut Scratch) -> Aim {
        // An enemy's rating is its row plus its columns to the side, which is its distance plus `turn - 1`.
        let out_of_range = turn as i16 + self.range;
        let start = archer - CENTRE;
        let ratings = self.ratings(simd, turn, archer, start, scratch);
        let mut best = ratings.reduce_min();
        let mut target = start + first_lane(ratings, best);

        let (mut left, mut right) = (start, start + LANES);
        // A column further to the left wins a tie, and one further to the right loses it.
        while left > MARGIN && ((turn + archer + 1 - left) as i16) <= best.min(out_of_range - 1)
            || right < self.stride - MARGIN && ((turn + right - archer) as i16) < best.min(out_of_range)
        {
            if left > MARGIN {
                left -= LANES;
                let ratings = self.ratings(simd, turn, archer, left, scratch);
                if ratings.simd_le(best).any_true() {
                    best = ratings.reduce_min();
                    target = left + first_lane(ratings, best);
                }
                scratch.further_blocks += 1;
            }
            if right < self.stride - MARGIN {
                let ratings = self.ratings(simd, turn, archer, right, scratch);
                if ratings.simd_lt(best).any_true() {
                    best = ratings.reduce_min();
                    target = right + first_lane(ratings, best);
                }
                right += LANES;
                scratch.further_blocks += 1;
            }
        }
        if best < out_of_range {
            Aim::Column(target)
        } else {
            Aim::NothingBefore((best - self.range + 1) as usize)
        }
    }

    /// The ratings of the candidates in the block of columns that begins at `start`.
    #[inline(always)]
    fn ratings<S: Simd>(
        &self,
        simd: S,
        turn: usize,
        archer: usize,
        start: usize,
        game: &Scratch,
    ) -> i16x32<S> {
        let lowest = i16x32::from_slice(simd, &self.lowest[turn * self.stride + start..][..LANES]);
        let after_kill = i16x32::from_slice(simd, &game.after_kill[start..][..LANES]);
        let sideways = i16x32::from_fn(simd, |lane| lane as i16) + (start as i16 - archer as i16);
        lowest.max(after_kill) + sideways.abs()
    }

    /// Removes the column's candidate, and returns its row.
    #[inline(always)]
    fn kill(&self, turn: usize, col: usize, scratch: &mut Scratch) -> usize {
        let row = self.lowest[turn * self.stride + col].max(scratch.after_kill[col]) as usize;
        scratch.after_kill[col] = self.lowest[(row + 1) * self.stride + col];
        row
    }
}

#[inline(always)]
fn first_lane<S: Simd>(ratings: i16x32<S>, rating: i16) -> usize {
    ratings.simd_eq(rating).to_bitmask().trailing_zeros() as usize
}
