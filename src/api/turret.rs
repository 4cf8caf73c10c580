//! Destroy the Turret (Codetree): each turn, the weakest turret attacks the strongest.

use std::fmt;

use super::common::{Cell, Counterexample, Parsed, check_function, fact, number};
use crate::base::grid;
use crate::games::turret::GAME;
use crate::input::{ReadError, read_one};
use crate::model::Story;

/// The turrets' powers and the number of turns. `Display` writes it as a judge would.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(Parsed);

/// How the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The highest power left.
    pub answer: u64,
    /// Fewer than K if the game stopped at one turret.
    pub turns_played: u32,
}

/// What happens in one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Counted from 1.
    pub number: u32,
    /// The weakest turret.
    pub attacker: Cell,
    /// The attacker's power with its bonus, which is what the target loses.
    pub power: u64,
    /// The strongest turret.
    pub target: Cell,
    /// How the attack reaches the target.
    pub weapon: Weapon,
    /// The live turrets that take half damage; for a laser, in order from the attacker.
    pub grazed: Vec<Cell>,
    /// The turrets that gain 1.
    pub repaired: Vec<Cell>,
}

/// The two ways to attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Weapon {
    /// Along the shortest route over live turrets.
    Laser,
    /// Where there is no route; it splashes the target's eight neighbours.
    Shell,
}

impl Board {
    /// Reads `N M K` and N rows, in any spelling and encoding that the command line takes.
    ///
    /// # Errors
    ///
    /// If the text is not exactly one board inside the accepted limits.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        read_one(text.as_ref(), &GAME.spec).map(|input| Self(input.into()))
    }

    /// The powers, row by row from the top. A broken turret has 0.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.0.grid.each_row()
    }

    /// K, the most turns that are played.
    pub fn turns(&self) -> u32 {
        self.0.input.header()[2].cast_unsigned()
    }

    /// Plays to the end, on the calling thread and however long that takes.
    ///
    /// ```
    /// // The attacker has 1 + 3 + 3, which the target loses.
    /// let solution = gridsiege::turret::Board::parse("3 3 1\n1 20 0\n0 0 0\n0 0 0")?.solve();
    /// assert_eq!((solution.answer, solution.turns_played), (13, 1));
    /// # Ok::<(), gridsiege::ReadError>(())
    /// ```
    pub fn solve(&self) -> Solution {
        let solved = GAME.solve(&self.0.input);
        Solution { answer: number(&solved.answer), turns_played: solved.turns }
    }

    /// Plays turn by turn, as the turns are asked for.
    ///
    /// ```
    /// use gridsiege::turret::{Board, Weapon};
    ///
    /// let first = Board::parse("3 3 1\n1 0 0\n0 20 0\n0 0 9")?.trace().next().unwrap();
    /// assert_eq!((first.target, first.weapon, first.grazed), ([2, 2], Weapon::Shell, vec![[3, 3]]));
    /// # Ok::<(), gridsiege::ReadError>(())
    /// ```
    pub fn trace(&self) -> impl Iterator<Item = Turn> + use<> {
        let mut story = Story::new(&GAME, GAME.best_play(&self.0.input), None);
        std::iter::from_fn(move || {
            story.advance().then_some(())?;
            let [attacker, target]: [Cell; 2] = ["attacker", "target"].map(|name| fact(&story.facts[name]));
            Some(Turn {
                number: story.turns_played,
                attacker,
                power: story.scene.grid[grid::Cell::new(attacker[0] - 1, attacker[1] - 1)].cast_unsigned(),
                target,
                weapon: if story.facts["weapon"] == "laser" { Weapon::Laser } else { Weapon::Shell },
                grazed: fact(&story.facts["grazed"]),
                repaired: story.steps.last()?.changes().map(|(cell, _)| cell.one_based()).collect(),
            })
        })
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
/// use gridsiege::turret::check;
///
/// assert!(check(|board| board.solve().answer).is_ok());
/// let capped = check(|board| board.solve().answer.min(5_000)).unwrap_err();
/// assert!(capped.mistakes.is_empty());
/// assert_eq!(capped.suspects[0], "power-over-5000");
/// ```
pub fn check(function: impl FnMut(&Board) -> u64) -> Result<(), Counterexample<Board>> {
    check_function(&GAME, Board, function)
}
