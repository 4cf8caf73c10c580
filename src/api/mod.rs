//! The public API: thin, stable wrappers that keep the rules, the frames and the messages private.

pub mod castle;
pub mod turret;

use crate::board::Board;
use crate::check::{self, Outcome, Plan, Subject};
use crate::game::Game;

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

struct Function<F>(F);

impl<F: FnMut(&Board) -> u64> Subject for Function<F> {
    fn run(&mut self, boards: &[Board]) -> Vec<Outcome> {
        boards.iter().map(|board| Outcome::answer(self.0(board))).collect()
    }
}

fn check_function<B>(
    game: &dyn Game,
    wrap: fn(Board) -> B,
    mut function: impl FnMut(&B) -> u64,
) -> Result<(), Counterexample<B>> {
    let mut subject = Function(|board: &Board| function(&wrap(board.clone())));
    let Some(finding) = check::examine(game, &mut subject, &Plan::default()).failure else { return Ok(()) };
    let trial = finding.counterexample;
    Err(Counterexample {
        expected: trial.expected,
        actual: trial.number().and_then(|number| number.try_into().ok()).expect("the function gave a u64"),
        board: wrap(trial.board),
        mistakes: finding.diagnosis.mistakes.iter().map(|named| named.mistake.id).collect(),
        suspects: finding.narrowing.suspects.iter().map(|suspect| suspect.situation.id).collect(),
    })
}
