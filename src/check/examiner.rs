//! What the checker needs to know about a game.

use super::catalogue::{Mistake, Variant};
use super::kinds::Kind;
use super::suspects::Situation;
use crate::board::Board;

pub(crate) trait Examiner {
    /// The catalogue.
    fn variants(&self) -> &'static [Variant];

    /// The mistakes whose programs do unpredictable things in one situation.
    fn open_ended(&self) -> &'static [&'static Mistake];

    /// Whether two lists of mistakes come to the same rules.
    fn same_rules(&self, a: &[Variant], b: &[Variant]) -> bool;

    /// What a program with exactly these mistakes would answer.
    fn predict(&self, board: &Board, mistakes: &[Variant]) -> Prediction;

    /// Roughly how much work a prediction is, in cells visited. Budgets count this and never a clock.
    fn effort(&self, board: &Board) -> u64;

    fn kinds(&self) -> &'static [Kind];

    fn designed_boards(&self) -> Vec<Board>;

    /// The designed boards, the quickest first.
    fn suite(&self) -> Vec<Board> {
        let mut boards = self.designed_boards();
        boards.sort_by_key(|board| self.effort(board));
        boards
    }

    fn situations(&self) -> &'static [Situation];

    /// Whether the right game on `board` brings about each of [`Self::situations`].
    fn situations_on(&self, board: &Board) -> Vec<bool>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Prediction {
    pub answer: u64,
    /// Programs with these mistakes differ on this board, so `answer` is only the likeliest.
    pub unsure: bool,
    /// Bit `i` is set where the game reaches the situation of open-ended mistake `i`.
    pub openings: u8,
    /// The header's third number that would end the game just before the first of those.
    pub param_before_opening: Option<u32>,
}

impl Prediction {
    /// Whether another answer would prove the mistakes wrong, whatever else the program has.
    pub fn is_firm(self) -> bool {
        !self.unsure && self.openings == 0
    }
}
