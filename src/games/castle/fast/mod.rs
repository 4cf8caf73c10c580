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

use super::Placement;
use crate::games::board::Board;
use crate::model::{Answer, Budget, Plan, Solution, TooLong};

pub(super) fn solve(board: &Board, budget: &Budget<'_>) -> Result<Solution, TooLong> {
    if small::fits(board) { Ok(small::solve(board, budget.level)) } else { large::solve(board, budget) }
}

pub(super) fn worst_case(board: &Board) -> Duration {
    if small::fits(board) { small::WORST_CASE } else { large::worst_case(board) }
}

pub(super) fn solution(kills: usize, archers: Placement) -> Solution {
    Solution { answer: Answer::of(kills as u64), plan: Plan::of(archers), turns: 0 }
}
