//! Counts the boards that expose a theory, until there are enough to name it.

use std::collections::HashMap;

use super::catalogue::Variant;
use super::lab::Trial;
use super::theory::Theory;
use crate::board::Board;
use crate::game::Game;

/// Fresh boards on which a theory must foretell the wrong answer.
pub(super) const EXPOSING_BOARDS: usize = 20;
/// Of those, how many each mistake of a pair must make a difference on.
const EXPOSING_BOARDS_PER_MISTAKE: usize = 10;
/// A mistake that shows on one shape alone may be a coincidence of that shape.
const MOST_OF_ONE_SHAPE: usize = 4;

#[derive(Clone)]
pub(super) struct Evidence<'a> {
    mistakes: &'a [Variant],
    total: usize,
    per_mistake: Vec<usize>,
    per_shape: HashMap<(usize, usize), usize>,
    /// The open-ended situations in which the program has done something else. Boards there prove nothing.
    avoided: u8,
}

impl<'a> Evidence<'a> {
    pub fn new(theory: &'a Theory) -> Self {
        let mistakes = &theory.mistakes[..];
        Self {
            mistakes,
            total: 0,
            per_mistake: vec![0; mistakes.len()],
            per_shape: HashMap::new(),
            avoided: 0,
        }
    }

    pub fn is_enough(&self) -> bool {
        self.total >= EXPOSING_BOARDS
            && self.per_mistake.iter().all(|&count| count >= EXPOSING_BOARDS_PER_MISTAKE)
    }

    /// For each mistake, whether the answer would be another without it. `None` if the board proves nothing.
    fn exposure(&self, game: &dyn Game, board: &Board) -> Option<Vec<bool>> {
        if self.per_shape.get(&(board.rows(), board.cols())).is_some_and(|&count| count >= MOST_OF_ONE_SHAPE)
        {
            return None;
        }
        let with_all = game.predict(board, self.mistakes);
        if with_all.unsure
            || with_all.openings & self.avoided != 0
            || with_all.answer == game.solve(board).answer
        {
            return None;
        }
        let matters = |left_out: &Variant| {
            let rest: Vec<Variant> =
                self.mistakes.iter().copied().filter(|other| other != left_out).collect();
            rest.is_empty() || game.predict(board, &rest).answer != with_all.answer
        };
        Some(self.mistakes.iter().map(matters).collect())
    }

    pub fn would_help(&self, game: &dyn Game, board: &Board) -> bool {
        let short = |count: &usize| *count < EXPOSING_BOARDS_PER_MISTAKE;
        self.exposure(game, board).is_some_and(|matters| {
            !self.per_mistake.iter().any(short)
                || self.per_mistake.iter().zip(matters).any(|(count, matters)| matters && short(count))
        })
    }

    /// Counts a trial if the theory foretold its answer, and says whether it did.
    pub fn weigh(&mut self, game: &dyn Game, trial: &Trial) -> bool {
        let prediction = game.predict(&trial.board, self.mistakes);
        let foretold = trial.number() == Some(prediction.answer.into());
        if foretold {
            self.count(game, &trial.board);
        } else {
            self.avoided |= prediction.openings;
        }
        foretold
    }

    pub fn count(&mut self, game: &dyn Game, board: &Board) {
        let Some(matters) = self.exposure(game, board) else { return };
        self.total += 1;
        *self.per_shape.entry((board.rows(), board.cols())).or_default() += 1;
        self.per_mistake.iter_mut().zip(matters).for_each(|(count, matters)| *count += usize::from(matters));
    }
}
