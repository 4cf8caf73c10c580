//! The checker against programs in memory, made from the catalogue's own mistakes.

mod boards;
mod figures;
mod naming;

use super::catalogue::{Variant, find};
use super::{Examination, Finding, Outcome, Plan, Subject, examine};
use crate::board::Board;
use crate::game::Game;

struct Fake<F> {
    behave: F,
    width: usize,
    runs: usize,
}

impl<F: FnMut(&Board) -> Outcome> Subject for Fake<F> {
    fn run(&mut self, boards: &[Board]) -> Vec<Outcome> {
        self.runs += boards.len();
        boards.iter().map(&mut self.behave).collect()
    }

    fn width(&self) -> usize {
        self.width
    }
}

/// Also returns the number of runs.
fn examine_on(width: usize, game: &dyn Game, behave: impl FnMut(&Board) -> Outcome) -> (Examination, usize) {
    let mut fake = Fake { behave, width, runs: 0 };
    (examine(game, &mut fake, &Plan::default()), fake.runs)
}

fn finding(game: &dyn Game, behave: impl FnMut(&Board) -> Outcome) -> Finding {
    examine_on(2, game, behave).0.failure.expect("the program should fail")
}

fn mutant(game: &dyn Game, mistakes: &[Variant]) -> impl Fn(&Board) -> Outcome {
    move |board| Outcome::answer(game.predict(board, mistakes).answer)
}

fn variants(game: &dyn Game, ids: &[&str]) -> Vec<Variant> {
    ids.iter().map(|id| find(game, id).unwrap()).collect()
}

fn named_ids(finding: &Finding) -> Vec<&'static str> {
    let mut ids: Vec<_> = finding.diagnosis.mistakes.iter().map(|named| named.mistake.id).collect();
    ids.sort_unstable();
    ids
}
