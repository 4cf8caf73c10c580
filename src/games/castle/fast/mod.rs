//! The tuned solvers: [`small`] for boards of the judge's size, [`large`] for all others.
//!
//! Both hold the enemies still and let the castle climb: with rows counted from the bottom, it faces row t in
//! turn t. Both rest on two facts.
//!
//! 1. Of one column's enemies, the lowest is the nearest to every archer. So a game in play is one number
//!    per column: the row of its lowest enemy left.
//! 2. Company only takes targets away. Turn by turn, the enemies left by three archers are among those left
//!    by any one of them alone, so an archer shoots only in turns in which it would also shoot alone. The
//!    three solo scores thus add up to a bound, and most placements are never played.

mod large;
mod small;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::Castle;
use crate::board::Board;
use crate::game::Placement;
use crate::solve::{Detail, Job, Solution, Solver, TooLong, nanoseconds};

impl Solver for Castle {
    fn attempt(&self, board: &Board, job: &Job<'_>) -> Result<Solution, TooLong> {
        if small::fits(board) { Ok(small::solve(board, job.level)) } else { large::solve(board, job) }
    }

    fn worst_case(&self, board: &Board) -> Duration {
        if small::fits(board) { small::WORST_CASE } else { large::worst_case(board) }
    }

    fn simulation_time(&self, board: &Board, turns: u32) -> Duration {
        const NANOS_PER_CELL: f64 = 6.0;
        let turns = board.rows().min(turns as usize);
        nanoseconds(NANOS_PER_CELL * board.grid.values().len() as f64 * turns as f64)
    }
}

fn solution(kills: usize, archers: Placement) -> Solution {
    Solution { answer: kills as u64, detail: Detail::Archers(archers) }
}
