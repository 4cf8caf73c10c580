//! Named generators of random boards.

use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::board::{Board, Limits};
use crate::game::Game;

pub(crate) struct Kind {
    pub name: &'static str,
    pub about: Text,
    /// Rows and columns that suit it, inside the judge's limits.
    pub size: fn(&mut Rng) -> (usize, usize),
    /// A board of any accepted size, which keeps the judge's other limits.
    pub fill: fn(&mut Rng, usize, usize) -> Board,
}

impl Kind {
    pub fn board(&self, rng: &mut Rng) -> Board {
        let (rows, cols) = (self.size)(rng);
        (self.fill)(rng, rows, cols)
    }
}

/// The kind and the randomness of the random board numbered `index`. The kinds take turns.
pub(crate) fn recipe(game: &dyn Game, seed: u64, index: usize) -> (&'static Kind, Rng) {
    (&game.kinds()[index % game.kinds().len()], Rng::new(seed, index as u64))
}

/// The endless sequence of random boards that a seed stands for.
pub(crate) fn random_boards(game: &dyn Game, seed: u64) -> impl Iterator<Item = Board> {
    (0..).map(move |index| {
        let (kind, mut rng) = recipe(game, seed, index);
        kind.board(&mut rng)
    })
}

/// Mostly small sizes: they run quickly, and a failure on one says more.
pub(crate) fn mostly_small(rng: &mut Rng, judge: &Limits) -> (usize, usize) {
    let spread = match rng.below(100) {
        0..55 => 2,
        55..92 => 5,
        _ => usize::MAX,
    };
    let mut side = |range: &std::ops::RangeInclusive<usize>| {
        rng.size(*range.start()..=range.start().saturating_add(spread).min(*range.end()))
    };
    (side(&judge.rows), side(&judge.cols))
}

/// Looks for random boards with some property, in memory, leaning towards the kinds that have had it.
pub(crate) struct Prospector<'a> {
    game: &'a dyn Game,
    rng: Rng,
    fruitful: Vec<&'static Kind>,
}

impl<'a> Prospector<'a> {
    pub fn new(game: &'a dyn Game, seed: u64) -> Self {
        // No random board has this number, so these boards are fresh.
        Self { game, rng: Rng::new(seed, u64::MAX >> 1), fruitful: Vec::new() }
    }

    /// The next board that is `wanted`, where testing one takes `predictions` of them out of `budget`.
    pub fn find(
        &mut self,
        budget: &mut u64,
        predictions: usize,
        mut wanted: impl FnMut(&Board) -> bool,
    ) -> Option<Board> {
        /// A long game costs as much as a hundred short ones, and is no likelier to be of use.
        const MOST_EFFORT: u64 = 6_000;
        while *budget > 0 {
            let kind = if !self.fruitful.is_empty() && self.rng.percent(50) {
                self.rng.pick(&self.fruitful)
            } else {
                &self.game.kinds()[self.rng.below(self.game.kinds().len())]
            };
            let board = kind.board(&mut self.rng);
            let effort = self.game.effort(&board);
            if effort <= MOST_EFFORT {
                *budget = budget.saturating_sub(effort * predictions as u64);
                if wanted(&board) {
                    self.fruitful.push(kind);
                    return Some(board);
                }
            }
        }
        None
    }

    /// A board of the largest size that the judge allows, with its rows or columns one short now and then.
    pub fn large(&mut self) -> Board {
        let judge = &self.game.spec().judge;
        let (fewer_rows, fewer_cols) = self.rng.pick(&[(0, 0), (0, 1), (1, 0)]);
        let kind = match &self.fruitful[..] {
            [] => &self.game.kinds()[0],
            kinds => self.rng.pick(kinds),
        };
        (kind.fill)(&mut self.rng, judge.rows.end() - fewer_rows, judge.cols.end() - fewer_cols)
    }
}

/// The boards of a `suite.txt`: one to a line, with `/` between its rows and `#` before a comment.
pub(crate) fn listed_boards(list: &str) -> impl Iterator<Item = Board> {
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(Board::of)
}
