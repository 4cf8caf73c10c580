//! What the commands, the checker and the renderers need from a game.

use std::ops::ControlFlow;

use crate::base::grid::Grid;
use crate::base::text::Text;
use crate::board::{Board, Limits};
use crate::check::Examiner;
use crate::check::catalogue::Variant;
use crate::frame::Narrator;
use crate::solve::Solver;

/// A game can be solved, told as a story, and examined in a learner's program.
pub(crate) trait Game: Solver + Narrator + Examiner + Sync {
    fn spec(&self) -> &'static Spec;

    /// The simulator's answer. `None` where the play's mistakes leave no answer, as a crash does.
    fn simulate(&self, play: Play<'_>) -> Option<u64>;

    /// Plays turn by turn, showing each turn's boards until `visit` breaks.
    fn snapshots(&self, play: Play<'_>, visit: &mut dyn FnMut(Snapshot<'_>) -> ControlFlow<()>);
}

/// The fixed facts about a game.
#[derive(Debug)]
pub(crate) struct Spec {
    pub id: &'static str,
    pub aliases: &'static [&'static str],
    pub title: Text,
    /// What the statement calls the header's third number.
    pub param_letter: char,
    pub param_meaning: Text,
    /// Whether a game is played once for each [`Placement`].
    pub has_placements: bool,
    pub judge: Limits,
    pub accepted: Limits,
}

/// The columns of the three archers, counted from 0, ascending.
pub(crate) type Placement = [usize; 3];

/// Every placement on `cols` columns, in lexicographic order.
pub(crate) fn placements(cols: usize) -> impl Iterator<Item = Placement> {
    (0..cols).flat_map(move |a| (a + 1..cols).flat_map(move |b| (b + 1..cols).map(move |c| [a, b, c])))
}

/// One playing of a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Play<'a> {
    pub board: &'a Board,
    /// The rules to get wrong; none for the right game.
    pub mistakes: &'a [Variant],
    /// `None` is the best placement under those rules.
    pub archers: Option<Placement>,
}

impl<'a> Play<'a> {
    pub const fn right(board: &'a Board) -> Self {
        Self { board, mistakes: &[], archers: None }
    }
}

/// The boards that one turn passes through.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Snapshot<'a> {
    /// Counted from 1.
    pub turn: u32,
    /// After the attack, before the move (castle) or the repair (turret).
    pub after_attack: &'a Grid<u64>,
    pub after_turn: &'a Grid<u64>,
    /// What the answer would be if the game ended here.
    #[cfg_attr(not(test), expect(dead_code, reason = "the narration is tested against it"))]
    pub score: u64,
}
