//! The tuned solvers.

impl crate::solve::Solver for super::Turret {
    fn solve(&self, _: &crate::board::Board) -> crate::solve::Solution {
        unimplemented!()
    }
}
