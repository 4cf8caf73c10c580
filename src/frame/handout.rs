//! What `rules` prints about a game.

use crate::base::text::Text;
use crate::game::Placement;

/// The texts are Markdown with a paragraph to a line. `{first}`, `{last}` and `{below}` stand for the numbers
/// of the first row, the last, and the one below the board.
pub(crate) struct Handout {
    pub statement: Text,
    pub hints: Text,
    /// Inputs; the simulator supplies their answers.
    pub examples: &'static [&'static str],
    pub cases: &'static [WorkedCase],
}

/// A tiny board that shows one rule at work. The narrator supplies the working.
pub(crate) struct WorkedCase {
    pub title: Text,
    pub input: &'static str,
    pub archers: Option<Placement>,
    pub turn: u32,
    /// The steps of that turn to tell.
    pub steps: &'static [Text],
}
