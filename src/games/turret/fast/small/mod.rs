//! Batches of boards of up to 10 × 10: a 16-bit lane per board, so that a vector plays up to 32 games at once.
//!
//! Within one game, each step of a turn waits for the one before it, and the processor mostly idles. Games
//! side by side have no such waits and no branches to mispredict. One vector holds one cell of every board:
//!
//! ```text
//!                    board 0   board 1   board 2
//!   powers[r][c]   |  4021   |   377   | broken  | ...
//!   ties[r][c]     |  ....   |  ....   |  ....   | ...     the two halves of a key
//!   live[r]        | 0110111 | 1111011 | 0010110 | ...     a bit per column
//! ```
//!
//! The attacker and the target are then plain minima and maxima over 100 vectors, and [`torus`] finds all
//! the routes with shifts of ten. A smaller board has broken turrets in the cells that it lacks.

mod torus;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use self::torus::{Place, Rows, Torus};
use super::solution;
use crate::games::board::Board;
use crate::games::board::ones;
use crate::model::Solution;

const SIDE: usize = 10;
/// Fewer are solved sooner one by one.
pub(super) const FEWEST_BOARDS: usize = 4;
/// A tie is 12 bits of order and then the column, counted down from 15. The orders above this many belong to
/// turrets that never fired.
pub(super) const MOST_TURNS: u32 = 4_000;
/// Leaves 15 bits room for the repairs and the bonuses. The highest power gains a bonus only when the target
/// breaks, so at most once a turret.
pub(super) const HIGHEST_POWER: i32 = 25_000;
/// The least power when read as signed and above all others when unsigned, so that neither search finds it.
const BROKEN: u16 = 0x8000;

pub(super) fn fits(board: &Board) -> bool {
    board.rows() <= SIDE
        && board.cols() <= SIDE
        && board.param <= MOST_TURNS
        && board.grid.values().iter().fold(0, |highest, &power| power.max(highest)) <= HIGHEST_POWER
}

/// Neighbours in `boards` are played together, and take as long as the slowest of them.
pub(super) fn solve(boards: &[&Board], level: Level) -> Vec<Solution> {
    let mut solutions = vec![solution(0, 0); boards.len()];
    dispatch!(level, simd => play_in_groups(simd, boards, &mut solutions));
    solutions
}

#[inline(always)]
fn play_in_groups<S: Simd>(simd: S, boards: &[&Board], solutions: &mut [Solution]) {
    for (boards, solutions) in boards.chunks(S::u16s::LEN).zip(solutions.chunks_mut(S::u16s::LEN)) {
        play(simd, boards, solutions);
    }
}

#[inline(always)]
fn play<S: Simd>(simd: S, boards: &[&Board], solutions: &mut [Solution]) {
    let torus = Torus::new(simd, boards);
    let turns = each_lane(simd, boards, |board| board.param as usize);
    let bonus = each_lane(simd, boards, |board| board.rows() + board.cols());
    let most_turns = turns.reduce_max();
    let mut turrets = Turrets::new(simd, boards, most_turns);
    let mut playing = (1_u64 << boards.len()) - 1;
    let (mut grazed, mut graze) = ([S::u16s::splat(simd, 0); SIDE], S::u16s::splat(simd, 0));

    for played in 0.. {
        let repairs_left = most_turns - played;
        let (mut lowest, mut highest) = turrets.damage(simd, &grazed, graze);
        if lowest.simd_le(repairs_left).any_true() {
            (lowest, highest) = turrets.remove_broken(simd, repairs_left);
        }
        let (attacker, target) = turrets.break_ties(simd, lowest, highest);

        let alone = attacker.row.simd_eq(target.row) & attacker.col.simd_eq(target.col);
        let ended = (turns.simd_eq(played) | alone | highest.simd_eq(BROKEN)).to_bitmask() & playing;
        for lane in ones(ended) {
            let answer = if highest[lane] == BROKEN { 0 } else { highest[lane] - repairs_left };
            solutions[lane] = solution(answer.into(), played.into());
            turrets.clear(lane);
        }
        playing &= !ended;
        if playing == 0 {
            return;
        }

        // Whoever is involved in the turn also loses its repair.
        let power = lowest - repairs_left + bonus;
        let (attacker_after, target_after) = (lowest + bonus - 1, highest.saturating_sub(power + 1));
        let shot = (attacker.col ^ 15) | ((MOST_TURNS as u16 - 1 - played) << 4);
        for lane in ones(playing) {
            let (from, to) = (attacker.cell(lane), target.cell(lane));
            turrets.powers.as_flattened_mut()[from][lane] = attacker_after[lane];
            turrets.ties.as_flattened_mut()[from][lane] = shot[lane];
            turrets.powers.as_flattened_mut()[to][lane] = target_after[lane];
        }
        grazed = torus.grazed(simd, &turrets.live, attacker, target);
        graze = (power >> 1) + 1;
    }
}

struct Turrets<S: Simd> {
    powers: [[S::u16s; SIDE]; SIDE],
    ties: [[S::u16s; SIDE]; SIDE],
    live: Rows<S>,
}

impl<S: Simd> Turrets<S> {
    #[inline(always)]
    fn new(simd: S, boards: &[&Board], repairs: u16) -> Self {
        let broken = [[S::u16s::splat(simd, BROKEN); SIDE]; SIDE];
        let mut turrets = Self { powers: broken, ties: broken, live: [S::u16s::splat(simd, 0); SIDE] };
        for row in 0..SIDE {
            for col in 0..SIDE {
                turrets.ties[row][col] = S::u16s::splat(simd, !((row + col) << 4 | col) as u16);
            }
        }
        for (lane, board) in boards.iter().enumerate() {
            for (row, powers) in board.grid.each_row().enumerate() {
                for (col, &power) in powers.iter().enumerate() {
                    // Those at 0 are removed in the first turn, like any that have just broken.
                    turrets.powers[row][col][lane] = power as u16 + repairs;
                }
                turrets.live[row][lane] = (1 << board.cols()) - 1;
            }
        }
        turrets
    }

    /// Takes `amount` from each of `cells`, and returns the lowest and the highest power after that.
    #[inline(always)]
    fn damage(&mut self, simd: S, cells: &Rows<S>, amount: S::u16s) -> (S::u16s, S::u16s) {
        let mut range = PowerRange::<S>::new(simd);
        for (powers, &cells) in self.powers.iter_mut().zip(cells) {
            for (col, power) in powers.iter_mut().enumerate() {
                *power = (cells & (1 << col)).simd_eq(0).select(*power, power.saturating_sub(amount));
                range.include(*power);
            }
        }
        range.ends()
    }

    /// Removes the turrets that have nothing but their `repairs_left`, and returns the same as [`Self::damage`].
    #[inline(always)]
    fn remove_broken(&mut self, simd: S, repairs_left: u16) -> (S::u16s, S::u16s) {
        let mut range = PowerRange::<S>::new(simd);
        for (powers, live) in self.powers.iter_mut().zip(&mut self.live) {
            for (col, power) in powers.iter_mut().enumerate() {
                let breaks = power.simd_le(repairs_left);
                *power = breaks.select(S::u16s::splat(simd, BROKEN), *power);
                *live = breaks.select(*live & !(1 << col), *live);
                range.include(*power);
            }
        }
        range.ends()
    }

    /// The first turret of those with the `lowest` power, and the last of those with the `highest`.
    #[inline(always)]
    fn break_ties(&self, simd: S, lowest: S::u16s, highest: S::u16s) -> (Place<S>, Place<S>) {
        let zero = S::u16s::splat(simd, 0);
        let (mut first, mut last, mut first_row, mut last_row) = (!zero, zero, zero, zero);
        for row in 0..SIDE {
            let (first_before, last_before) = (first, last);
            for (&power, &tie) in self.powers[row].iter().zip(&self.ties[row]) {
                first = power.simd_eq(lowest).select(first.min(tie), first);
                last = power.simd_eq(highest).select(last.max(tie), last);
            }
            first_row = first.simd_eq(first_before).select(first_row, zero + row as u16);
            last_row = last.simd_eq(last_before).select(last_row, zero + row as u16);
        }
        (Place { row: first_row, col: !first & 15 }, Place { row: last_row, col: !last & 15 })
    }

    /// Empties the board of a game that is over, so that it costs the others nothing.
    #[inline(always)]
    fn clear(&mut self, lane: usize) {
        self.powers.as_flattened_mut().iter_mut().for_each(|power| power[lane] = BROKEN);
        self.live.iter_mut().for_each(|row| row[lane] = 0);
    }
}

/// The lowest and the highest power of live turrets, or [`BROKEN`] for both.
struct PowerRange<S: Simd>(S::u16s, S::i16s);

impl<S: Simd> PowerRange<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self(S::u16s::splat(simd, BROKEN), S::i16s::splat(simd, BROKEN.cast_signed()))
    }

    #[inline(always)]
    fn include(&mut self, power: S::u16s) {
        *self = Self(self.0.min(power), self.1.max(power.cast_signed()));
    }

    #[inline(always)]
    fn ends(self) -> (S::u16s, S::u16s) {
        (self.0, self.1.cast_unsigned())
    }
}

#[inline(always)]
fn each_lane<S: Simd>(simd: S, boards: &[&Board], value: impl Fn(&Board) -> usize) -> S::u16s {
    S::u16s::from_fn(simd, |lane| boards.get(lane).map_or(0, |board| value(board) as u16))
}
