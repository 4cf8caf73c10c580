//! Random inputs: those that a seed stands for, and a search among them for some property.

use crate::base::rng::Rng;
use crate::model::{Game, Input, Kind, Limits};

/// The kind and the randomness of the random input numbered `index`. The kinds take turns.
pub(crate) fn recipe(game: &Game, seed: u64, index: usize) -> (&'static Kind, Rng) {
    let kinds = game.usual_kinds();
    (&kinds[index % kinds.len()], Rng::new(seed, index as u64))
}

/// The endless sequence of random inputs that a seed stands for.
pub(crate) fn random_inputs(game: &Game, seed: u64) -> impl Iterator<Item = Input> {
    (0..).map(move |index| {
        let (kind, mut rng) = recipe(game, seed, index);
        kind.input(&mut rng)
    })
}

/// Looks for random inputs with some property, in memory, leaning towards the kinds that have had it.
pub(crate) struct Finder<'a> {
    game: &'a Game,
    rng: Rng,
    fruitful: Vec<&'static Kind>,
}

impl<'a> Finder<'a> {
    pub fn new(game: &'a Game, seed: u64) -> Self {
        // No random input has this number, so these are fresh.
        Self { game, rng: Rng::new(seed, u64::MAX >> 1), fruitful: Vec::new() }
    }

    /// The next input that is `wanted`, where testing one takes `predictions` of them out of `budget`.
    pub fn find(
        &mut self,
        budget: &mut u64,
        predictions: usize,
        mut wanted: impl FnMut(&Input) -> bool,
    ) -> Option<Input> {
        /// A long game costs as much as a hundred short ones, and is no likelier to be of use.
        const MOST_COST: u64 = 6_000;
        while *budget > 0 {
            let kind = if !self.fruitful.is_empty() && self.rng.percent(50) {
                self.rng.pick(&self.fruitful)
            } else {
                &self.game.usual_kinds()[self.rng.below(self.game.usual_kinds().len())]
            };
            let input = kind.input(&mut self.rng);
            let cost = self.game.cost(&input);
            if cost <= MOST_COST {
                *budget = budget.saturating_sub(cost * predictions as u64);
                if wanted(&input) {
                    self.fruitful.push(kind);
                    return Some(input);
                }
            }
        }
        None
    }

    /// On a board of the largest size that the judge allows, with its rows or columns one short now and then.
    pub fn large(&mut self) -> Input {
        let [rows, cols] = self.game.spec.board_sizes(Limits::Judge);
        let (fewer_rows, fewer_cols) = self.rng.pick(&[(0, 0), (0, 1), (1, 0)]);
        let kind = match &self.fruitful[..] {
            [] => &self.game.kinds[0],
            kinds => self.rng.pick(kinds),
        };
        (kind.fill)(&mut self.rng, rows.end() - fewer_rows, cols.end() - fewer_cols)
    }
}
