//! Destroy the Turret (Codetree): each turn, the weakest turret attacks the strongest.

use std::fmt;

use super::{Cell, Counterexample};
use crate::base::grid;
use crate::games::turret::rules::Rules;
use crate::games::turret::sim::{self, Sim};
use crate::games::turret::{SPEC, Turret};
use crate::input::ReadError;
use crate::solve::{Detail, Solver};

/// The turrets' powers and the number of turns. `Display` writes it as a judge would.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(crate::board::Board);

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
        crate::input::read_one(text.as_ref(), &SPEC).map(Self)
    }

    /// The powers, row by row from the top. A broken turret has 0.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.0.grid.each_row()
    }

    /// K, the most turns that are played.
    pub fn turns(&self) -> u32 {
        self.0.param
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
        let solved = Turret.solve(&self.0);
        let Detail::TurnsPlayed(turns_played) = solved.detail else {
            unreachable!("turret is solved in turns")
        };
        Solution { answer: solved.answer, turns_played }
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
        Sim::new(&self.0, Rules::RIGHT).filter_map(|turn| {
            let attack = turn.attack.as_ref()?;
            Some(Turn {
                number: turn.number,
                attacker: turn.attacker.winner.cell.one_based(),
                power: turn.strength(),
                target: attack.direct.cell.one_based(),
                weapon: if matches!(attack.weapon, sim::Weapon::Laser(_)) {
                    Weapon::Laser
                } else {
                    Weapon::Shell
                },
                grazed: attack.grazed.iter().map(|hit| hit.cell.one_based()).collect(),
                repaired: turn.repaired.into_iter().map(grid::Cell::one_based).collect(),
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
    super::check_function(&Turret, Board, function)
}
