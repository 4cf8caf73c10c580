//! Castle Defense as the checker sees it.

use super::mistakes::{CATALOGUE, rules_with};
use super::rules::Tried;
use super::{Castle, cases, situations};
use crate::board::Board;
use crate::check::catalogue::{Mistake, Variant};
use crate::check::kinds::Kind;
use crate::check::suspects::Situation;
use crate::check::{Examiner, Prediction};
use crate::game::{Game, Play};

impl Examiner for Castle {
    fn variants(&self) -> &'static [Variant] {
        CATALOGUE.variants()
    }

    fn open_ended(&self) -> &'static [&'static Mistake] {
        &[]
    }

    fn same_rules(&self, a: &[Variant], b: &[Variant]) -> bool {
        rules_with(a) == rules_with(b)
    }

    fn predict(&self, board: &Board, mistakes: &[Variant]) -> Prediction {
        // With no placement to try, a program prints whatever its maximum started from.
        let answer = self.simulate(Play { board, mistakes, archers: None });
        // Columns counted up to a larger N put archers off the board, which programs take in different ways.
        let off_board = rules_with(mistakes).tried == Tried::WithinRowCount && board.rows() > board.cols();
        Prediction {
            answer: answer.unwrap_or(0),
            unsure: answer.is_none() || off_board,
            ..Prediction::default()
        }
    }

    fn effort(&self, board: &Board) -> u64 {
        let (rows, cols) = (board.rows() as u64, board.cols() as u64);
        let placements = cols * (cols - 1) * (cols - 2) / 6;
        8 * placements * rows + 2 * rows * cols
    }

    fn kinds(&self) -> &'static [Kind] {
        &cases::KINDS
    }

    fn designed_boards(&self) -> Vec<Board> {
        cases::designed()
    }

    fn situations(&self) -> &'static [Situation] {
        &situations::ALL
    }

    fn situations_on(&self, board: &Board) -> Vec<bool> {
        situations::on(board).to_vec()
    }
}
