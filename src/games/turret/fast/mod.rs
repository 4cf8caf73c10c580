//! The tuned solvers: [`small`] for boards of the judge's size, [`large`] for all others.
//!
//! Both keep a turret as one number, its *key*, whose order is the order of the rules:
//!
//! ```text
//!   | power + repairs still to come | tie-break |
//! ```
//!
//! Counting the repairs in advance makes them free: a turn touches only the turrets that it involves, and
//! takes from each the repair that it misses. One turret fires in a turn, so the tie-break is either the turn
//! in which a turret last fired or, if it never has, its place on the board; either way it names the turret.

mod large;
mod small;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::Turret;
use crate::board::Board;
use crate::solve::{Detail, Job, Solution, Solver, TooLong, nanoseconds};

impl Solver for Turret {
    fn attempt(&self, board: &Board, job: &Job<'_>) -> Result<Solution, TooLong> {
        if small::fits(board) { Ok(small::solve(board, job.level)) } else { large::solve(board, job) }
    }

    fn worst_case(&self, board: &Board) -> Duration {
        large::worst_case(board)
    }

    fn simulation_time(&self, board: &Board, turns: u32) -> Duration {
        const NANOS_PER_CELL: f64 = 30.0;
        nanoseconds(NANOS_PER_CELL * board.grid.values().len() as f64 * f64::from(turns.min(board.param)))
    }
}

fn solution(highest_power: u64, turns_played: u32) -> Solution {
    Solution { answer: highest_power, detail: Detail::TurnsPlayed(turns_played) }
}

/// The places before and after `place` on a ring of `len` rows or columns.
#[inline(always)]
fn beside(place: usize, len: usize) -> (usize, usize) {
    (if place == 0 { len - 1 } else { place - 1 }, if place + 1 == len { 0 } else { place + 1 })
}
