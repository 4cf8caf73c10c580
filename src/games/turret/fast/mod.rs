//! The tuned solvers: [`small`] for batches of boards of the judge's size, [`large`] for any one board.
//!
//! Both keep a turret as a *key*, whose order is the order of the rules:
//!
//! ```text
//!   | power + repairs still to come | tie-break |
//! ```
//!
//! Counting the repairs in advance makes them free: a turn touches only the turrets that it involves, and
//! takes from each the repair that it misses. One turret fires in a turn, so the tie-break is either the turn
//! in which a turret last fired or, if it never has, its place on the board.

mod large;
mod small;
#[cfg(test)]
mod tests;

use std::time::Duration;

use fearless_simd::Level;

use super::Turret;
use crate::board::Board;
use crate::solve::{Detail, Job, Solution, Solver, TooLong, nanoseconds};

impl Solver for Turret {
    fn attempt(&self, board: &Board, job: &Job<'_>) -> Result<Solution, TooLong> {
        large::solve(board, job)
    }

    fn solve_each(&self, boards: &[Board], level: Level) -> Vec<Solution> {
        let mut together: Vec<usize> =
            (0..boards.len()).filter(|&index| small::fits(&boards[index])).collect();
        let mut solutions = vec![None; boards.len()];
        if together.len() >= small::FEWEST_BOARDS {
            // Games of like length keep each other waiting least.
            together.sort_by_key(|&index| boards[index].param);
            let small_boards: Vec<&Board> = together.iter().map(|&index| &boards[index]).collect();
            for (index, solution) in together.into_iter().zip(small::solve(&small_boards, level)) {
                solutions[index] = Some(solution);
            }
        }
        solutions
            .into_iter()
            .zip(boards)
            .map(|(found, board)| found.unwrap_or_else(|| self.solve(board)))
            .collect()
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
