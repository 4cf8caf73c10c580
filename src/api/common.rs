//! What the games' public modules share.

use std::fmt;

use serde_json::Value;

use crate::base::grid::Grid;
use crate::check::{self, Outcome, Schedule, Subject};
use crate::model::{Answer, Game, Input};

/// A `[row, column]` pair. Rows count from 1 at the top, and columns from 1 at the left.
pub type Cell = [usize; 2];

/// A board of type `B` on which a checked function is wrong, and the reason where one is known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample<B> {
    /// A small board inside the judge's limits.
    pub board: B,
    /// The right answer.
    pub expected: u64,
    /// The function's answer.
    pub actual: u64,
    /// The ids of the mistakes that together account for the function's answers, as `gridsiege mistakes`
    /// lists them. Empty when no known ones do.
    pub mistakes: Vec<&'static str>,
    /// The ids of the situations that unexplained failures depend on, the likeliest first.
    pub suspects: Vec<&'static str>,
}

/// An input, with its grid as the public types lend it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Parsed {
    pub input: Input,
    /// Boxed, so that a `Result` with a counterexample stays small.
    pub grid: Box<Grid<u32>>,
}

impl From<Input> for Parsed {
    fn from(input: Input) -> Self {
        Self { grid: Box::new(input.tables[1].map(i32::cast_unsigned)), input }
    }
}

impl fmt::Display for Parsed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.input.fmt(out)
    }
}

pub(super) fn number(answer: &Answer) -> u64 {
    answer.number().and_then(|number| number.try_into().ok()).expect("these games' answers are u64s")
}

/// One of a turn's facts.
pub(super) fn fact<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).expect("the facts have the form that `explain --json` documents")
}

struct Function<F>(F);

impl<F: FnMut(&Input) -> u64> Subject for Function<F> {
    fn run(&mut self, inputs: &[Input]) -> Vec<Outcome> {
        inputs.iter().map(|input| Outcome::answer(Answer::of(self.0(input)))).collect()
    }
}

pub(super) fn check_function<B>(
    game: &Game,
    wrap: fn(Parsed) -> B,
    mut function: impl FnMut(&B) -> u64,
) -> Result<(), Counterexample<B>> {
    let mut subject = Function(|input: &Input| function(&wrap(input.clone().into())));
    let Some(finding) = check::examine(game, &mut subject, &Schedule::default()).failure else {
        return Ok(());
    };
    let trial = finding.counterexample;
    Err(Counterexample {
        expected: number(&trial.expected),
        actual: number(trial.answer().expect("a function always answers")),
        board: wrap(trial.input.into()),
        mistakes: finding.diagnosis.mistakes.iter().map(|named| named.mistake.id).collect(),
        suspects: finding.suspects.iter().map(|suspect| suspect.situation.id).collect(),
    })
}
