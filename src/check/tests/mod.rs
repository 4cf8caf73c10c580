//! The checker against programs in memory, made from the catalogue's own mistakes.

mod figures;
mod naming;

use super::{Examination, Finding, Outcome, Schedule, Subject, examine};
use crate::model::{Answer, Game, Input, Variant};

struct Fake<F> {
    behave: F,
    width: usize,
    runs: usize,
}

impl<F: FnMut(&Input) -> Outcome> Subject for Fake<F> {
    fn run(&mut self, inputs: &[Input]) -> Vec<Outcome> {
        self.runs += inputs.len();
        inputs.iter().map(&mut self.behave).collect()
    }

    fn width(&self) -> usize {
        self.width
    }
}

/// Also returns the number of runs.
fn examine_on(width: usize, game: &Game, behave: impl FnMut(&Input) -> Outcome) -> (Examination, usize) {
    let mut fake = Fake { behave, width, runs: 0 };
    (examine(game, &mut fake, &Schedule::default()), fake.runs)
}

fn finding(game: &Game, behave: impl FnMut(&Input) -> Outcome) -> Finding {
    examine_on(2, game, behave).0.failure.expect("the program should fail")
}

/// A variant that changes no rule stands for a crash at its pitfall.
fn mutant(game: &Game, mistakes: &[Variant]) -> impl Fn(&Input) -> Outcome {
    let crashes = |input: &Input, &one: &Variant| {
        game.engine.same_rules(&[one], &[]) && super::showcase::exposes(game, input, one)
    };
    move |input| match mistakes.iter().any(|variant| crashes(input, variant)) {
        true => Outcome::Crashed,
        false => Outcome::answer(game.predict(input, mistakes).answer),
    }
}

fn variants(game: &Game, ids: &[&str]) -> Vec<Variant> {
    ids.iter().map(|id| game.variant(id).unwrap()).collect()
}

fn named_ids(finding: &Finding) -> Vec<&'static str> {
    let mut ids: Vec<_> = finding.diagnosis.mistakes.iter().map(|named| named.mistake.id).collect();
    ids.sort_unstable();
    ids
}
