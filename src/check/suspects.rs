//! Where no mistake can be named: the situations that the failures depend on.

use crate::model::{Game, Input, Situation};

/// How many inputs failed and passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub failed: usize,
    pub passed: usize,
}

impl Tally {
    pub fn count(&mut self, failed: bool) {
        *(if failed { &mut self.failed } else { &mut self.passed }) += 1;
    }

    pub const fn total(self) -> usize {
        self.failed + self.passed
    }

    /// The log-likelihood of these results, if each input fails with the same chance.
    fn likelihood(self) -> f64 {
        let term = |count: usize| {
            if count == 0 { 0.0 } else { count as f64 * (count as f64 / self.total() as f64).ln() }
        };
        term(self.failed) + term(self.passed)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Suspect {
    pub situation: &'static Situation,
    pub with: Tally,
    pub without: Tally,
}

impl Suspect {
    /// How much better the results are foretold by knowing this situation; 0 if it goes with passing.
    fn separation(&self) -> f64 {
        let Self { with, without, .. } = *self;
        if with.failed * without.total() <= without.failed * with.total() {
            return 0.0;
        }
        let all = Tally { failed: with.failed + without.failed, passed: with.passed + without.passed };
        with.likelihood() + without.likelihood() - all.likelihood()
    }

    /// A cause is on every failing input, while a mere companion of long games is on most.
    fn score(&self) -> f64 {
        let coverage = self.with.failed as f64 / (self.with.failed + self.without.failed) as f64;
        self.separation() * coverage.powi(4)
    }
}

/// `results` holds each input and whether it failed.
pub(super) fn narrow<'a>(game: &Game, results: impl Iterator<Item = (&'a Input, bool)>) -> Vec<Suspect> {
    const MOST_SUSPECTS: usize = 3;
    /// Chance alone reaches this about once in a hundred times.
    const LEAST_SEPARATION: f64 = 2.7;
    let blank = |situation| Suspect { situation, with: Tally::default(), without: Tally::default() };
    let mut all: Vec<Suspect> = game.situations.iter().map(blank).collect();
    for (input, failed) in results {
        for (suspect, arises) in all.iter_mut().zip(game.situations_on(input)) {
            let tally = if arises { &mut suspect.with } else { &mut suspect.without };
            tally.count(failed);
        }
    }
    let mut suspects: Vec<Suspect> =
        all.into_iter().filter(|one| one.separation() >= LEAST_SEPARATION).collect();
    suspects.sort_by(|a, b| b.score().total_cmp(&a.score()));
    suspects.truncate(MOST_SUSPECTS);
    suspects
}
