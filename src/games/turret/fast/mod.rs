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

use fearless_simd::Level;

pub(super) use self::large::{solve, worst_case};
use crate::games::board::Board;
use crate::model::{Answer, Budget, Plan, Solution};

pub(super) fn solve_each(boards: &[Board], level: Level) -> Vec<Solution> {
    let mut together: Vec<usize> = (0..boards.len()).filter(|&index| small::fits(&boards[index])).collect();
    let mut solutions = vec![None; boards.len()];
    if together.len() >= small::FEWEST_BOARDS {
        // Games of like length keep each other waiting least.
        together.sort_by_key(|&index| boards[index].param);
        let small_boards: Vec<&Board> = together.iter().map(|&index| &boards[index]).collect();
        for (index, solution) in together.into_iter().zip(small::solve(&small_boards, level)) {
            solutions[index] = Some(solution);
        }
    }
    let alone = |board| solve(board, &Budget::unlimited()).expect("nothing outlasts no limit");
    solutions.into_iter().zip(boards).map(|(found, board)| found.unwrap_or_else(|| alone(board))).collect()
}

fn solution(highest_power: u64, turns: u32) -> Solution {
    Solution { answer: Answer::of(highest_power), plan: Plan::default(), turns }
}

/// The places before and after `place` on a ring of `len` rows or columns.
#[inline(always)]
fn beside(place: usize, len: usize) -> (usize, usize) {
    (if place == 0 { len - 1 } else { place - 1 }, if place + 1 == len { 0 } else { place + 1 })
}
