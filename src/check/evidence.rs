//! Counts the inputs that expose a theory, until there are enough to name it.

use std::collections::HashMap;

use super::theory::Theory;
use super::trial::Trial;
use crate::model::{Game, Input, Variant};

/// Fresh inputs on which a theory must foretell the wrong answer.
pub(super) const EXPOSING_INPUTS: usize = 20;
/// Of those, how many each mistake of a pair must make a difference on.
const EXPOSING_INPUTS_PER_MISTAKE: usize = 10;
/// A mistake that shows on one shape alone may be a coincidence of that shape.
const MOST_OF_ONE_SHAPE: usize = 4;

#[derive(Clone)]
pub(super) struct Evidence<'a> {
    mistakes: &'a [Variant],
    total: usize,
    per_mistake: Vec<usize>,
    per_shape: HashMap<Vec<i32>, usize>,
    /// The open-ended situations in which the program has done something else. Inputs there prove nothing.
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
        self.total >= EXPOSING_INPUTS
            && self.per_mistake.iter().all(|&count| count >= EXPOSING_INPUTS_PER_MISTAKE)
    }

    /// For each mistake, whether the answer would be another without it. `None` if the input proves nothing.
    fn exposure(&self, game: &Game, input: &Input) -> Option<Vec<bool>> {
        if self.per_shape.get(&game.spec.sizes(input)).is_some_and(|&count| count >= MOST_OF_ONE_SHAPE) {
            return None;
        }
        let with_all = game.predict(input, self.mistakes);
        if with_all.unsure
            || with_all.pitfalls & self.avoided != 0
            || with_all.answer == game.solve(input).answer
        {
            return None;
        }
        let matters = |left_out: &Variant| {
            let rest: Vec<Variant> =
                self.mistakes.iter().copied().filter(|other| other != left_out).collect();
            rest.is_empty() || game.predict(input, &rest).answer != with_all.answer
        };
        Some(self.mistakes.iter().map(matters).collect())
    }

    pub fn would_help(&self, game: &Game, input: &Input) -> bool {
        let short = |count: &usize| *count < EXPOSING_INPUTS_PER_MISTAKE;
        self.exposure(game, input).is_some_and(|matters| {
            !self.per_mistake.iter().any(short)
                || self.per_mistake.iter().zip(matters).any(|(count, matters)| matters && short(count))
        })
    }

    /// Counts a trial if the theory foretold its answer, and says whether it did.
    pub fn weigh(&mut self, game: &Game, trial: &Trial) -> bool {
        let prediction = game.predict(&trial.input, self.mistakes);
        let foretold = trial.answer() == Some(&prediction.answer);
        if foretold {
            self.count(game, &trial.input);
        } else {
            self.avoided |= prediction.pitfalls;
        }
        foretold
    }

    pub fn count(&mut self, game: &Game, input: &Input) {
        let Some(matters) = self.exposure(game, input) else { return };
        self.total += 1;
        *self.per_shape.entry(game.spec.sizes(input)).or_default() += 1;
        self.per_mistake.iter_mut().zip(matters).for_each(|(count, matters)| *count += usize::from(matters));
    }
}
