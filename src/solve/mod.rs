//! Answers without a story: what the tuned solvers offer.

use crate::board::Board;
use crate::game::Placement;

pub(crate) trait Solver {
    /// Solves any board inside the accepted limits, on the calling thread.
    fn solve(&self, board: &Board) -> Solution;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub answer: u64,
    pub detail: Detail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// The first placement that reaches the answer.
    Archers(Placement),
    TurnsPlayed(u32),
}
