//! Castle Defense (BOJ 17135): place three archers so that they shoot the most enemies.

use std::fmt;

use super::common::{Cell, Counterexample, Parsed, check_function, fact, number};
use crate::base::grid;
use crate::games::castle::{GAME, archers};
use crate::input::{ReadError, read_one};
use crate::model::{Plan, Play, Story};

/// The enemies and the archers' range. `Display` writes it as a judge would.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(Parsed);

/// The result of the best placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The most enemies that any placement shoots.
    pub answer: u64,
    /// The columns of the first placement that does so, counted from 1.
    pub archers: [usize; 3],
}

/// What happens in one turn. Cells are where an enemy stood as the turn began.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Counted from 1.
    pub number: u32,
    /// Each archer's target, from left to right. Two may be the same.
    pub targets: [Option<Cell>; 3],
    /// The enemies that leave the board.
    pub escaped: Vec<Cell>,
    /// The kills up to and including this turn.
    pub kills: u64,
}

impl Board {
    /// Reads `N M D` and N rows, in any spelling and encoding that the command line takes.
    ///
    /// # Errors
    ///
    /// If the text is not exactly one board inside the accepted limits.
    ///
    /// ```
    /// # use gridsiege::castle::Board;
    /// assert!(Board::parse("2 3 1\n101\n010\n").is_ok());
    /// assert_eq!(Board::parse("2 3 1\n1 0 1\n0 7 0\n").unwrap_err().line(), Some(3));
    /// ```
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        read_one(text.as_ref(), &GAME.spec).map(|input| Self(input.into()))
    }

    /// The rows from the top, with 1 for an enemy and 0 for none.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.0.grid.each_row()
    }

    /// D, the furthest that an archer shoots.
    pub fn range(&self) -> u32 {
        self.0.input.header()[2].cast_unsigned()
    }

    /// Finds the best placement, on the calling thread and however long that takes.
    ///
    /// ```
    /// let solution = gridsiege::castle::Board::parse("1 5 1\n0 0 1 0 1")?.solve();
    /// assert_eq!((solution.answer, solution.archers), (2, [1, 3, 5]));
    /// # Ok::<(), gridsiege::ReadError>(())
    /// ```
    pub fn solve(&self) -> Solution {
        let solved = GAME.solve(&self.0.input);
        Solution { answer: number(&solved.answer), archers: archers(solved.plan).map(|col| col + 1) }
    }

    /// Plays with archers in these columns, counted from 1. `None` unless they are three different columns
    /// of the board.
    ///
    /// ```
    /// let turns = gridsiege::castle::Board::parse("1 4 1\n1 0 0 1")?.trace([1, 2, 3]).unwrap();
    /// assert_eq!(turns[0].targets, [Some([1, 1]), None, None]);
    /// assert_eq!(turns[0].escaped, [[1, 4]]);
    /// # Ok::<(), gridsiege::ReadError>(())
    /// ```
    pub fn trace(&self, mut archers: [usize; 3]) -> Option<Vec<Turn>> {
        archers.sort_unstable();
        let [a, b, c] = archers;
        if !(0 < a && a < b && b < c && c <= self.0.grid.cols()) {
            return None;
        }
        let play =
            Play { input: &self.0.input, mistakes: &[], plan: Plan::of(archers.map(|column| column - 1)) };
        let (mut story, mut turns) = (Story::new(&GAME, play, None), Vec::new());
        while story.advance() {
            let marching = &story.steps.last()?.before.grid;
            let escaping = |&cell: &grid::Cell| cell.row + 1 == marching.rows() && marching[cell] > 0;
            turns.push(Turn {
                number: story.turns_played,
                targets: [0, 1, 2].map(|archer| fact(&story.facts["shots"][archer]["target"])),
                escaped: marching.cells().filter(escaping).map(grid::Cell::one_based).collect(),
                kills: number(&story.answer()),
            });
        }
        Some(turns)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Tries `function` on a few hundred boards inside the judge's limits, as `gridsiege check` tries a program.
///
/// # Errors
///
/// A small board that it gets wrong. A pass is no proof.
///
/// ```
/// use gridsiege::castle::{Board, check};
///
/// let first_placement_only = |board: &Board| board.trace([1, 2, 3]).unwrap().last().map_or(0, |turn| turn.kills);
/// assert_eq!(check(first_placement_only).unwrap_err().mistakes, ["board-not-restored"]);
/// ```
pub fn check(function: impl FnMut(&Board) -> u64) -> Result<(), Counterexample<Board>> {
    check_function(&GAME, Board, function)
}
