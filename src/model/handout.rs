//! What `rules` prints about a game.

use super::StepName;
use crate::base::text::Text;

/// The texts are Markdown with a paragraph to a line. `{first}`, `{last}` and `{below}` stand for the numbers
/// of the first row, the last, and the one below the board.
pub(crate) struct Handout {
    pub statement: Text,
    pub hints: Text,
    /// Inputs; the simulator supplies their answers.
    pub examples: &'static [&'static str],
    pub cases: &'static [WorkedCase],
}

/// A tiny input that shows one rule at work. The simulator supplies the working.
pub(crate) struct WorkedCase {
    pub title: Text,
    pub input: &'static str,
    pub plan: &'static [usize],
    pub turn: u32,
    /// The steps of that turn to tell.
    pub steps: &'static [StepName],
}

impl WorkedCase {
    pub const fn new(title: Text, input: &'static str, turn: u32, steps: &'static [StepName]) -> Self {
        Self { title, input, plan: &[], turn, steps }
    }

    pub const fn planned(self, plan: &'static [usize]) -> Self {
        Self { plan, ..self }
    }
}
