//! Boards of any size: a turn costs about as much as its laser is long.
//!
//! [`turrets`] finds the attacker and the target in a tree of keys that it brings up to date only where it
//! must. [`router`] searches 64 cells at a time, heads for the other end first, and remembers which turrets
//! have been cut off from each other.

mod flood;
mod router;
mod terrain;
mod turrets;

use std::time::Duration;

use self::router::Router;
use self::turrets::Turrets;
use super::{beside, solution};
use crate::base::grid::Cell;
use crate::games::board::Board;
use crate::model::{Budget, Solution, TooLong, nanoseconds};

const NANOS_PER_GRAZE: f64 = 20.0;
const NANOS_PER_WORD: f64 = 35.0;
/// The work between two reports of progress.
const STINT_NANOS: f64 = 5e7;
/// The first estimate is made after this many stints. Weak turrets break early, which flatters it, so another
/// follows each time that the count doubles.
const TRIAL_STINTS: u64 = 8;

/// A turn without its laser. On a larger board the trees are deeper, and less of them is in the cache.
fn nanos_per_turn(board: &Board) -> f64 {
    300.0 + 0.6 * (board.grid.values().len() as f64).sqrt()
}

pub(in crate::games::turret) fn worst_case(board: &Board) -> Duration {
    let longest_laser = NANOS_PER_GRAZE * board.grid.values().len() as f64 / 2.0;
    nanoseconds((1.0 + f64::from(board.param)) * (nanos_per_turn(board) + longest_laser))
}

pub(in crate::games::turret) fn solve(board: &Board, budget: &Budget<'_>) -> Result<Solution, TooLong> {
    let (turrets, router) = (Turrets::new(board), Router::new(board));
    let mut game = Game { board, turrets, router, grazes: 0, breaks: 0 };
    let (turn_nanos, mut before) = (nanos_per_turn(board), game.tally());
    let mut stints = 0_u64;
    loop {
        let stint_end = game.tally().nanos(turn_nanos) + STINT_NANOS;
        while game.tally().nanos(turn_nanos) < stint_end {
            if !game.play_turn() {
                return Ok(solution(game.turrets.highest_power(), game.turrets.turns_played()));
            }
        }
        stints += 1;
        if stints.is_power_of_two() {
            if stints >= TRIAL_STINTS {
                budget.admit(estimate(board, before, game.tally()))?;
            }
            before = game.tally();
        }
        (budget.progress)(game.tally().turns / f64::from(board.param));
    }
}

/// The time for all the turns that are left, if they go as those between `before` and `now` did.
fn estimate(board: &Board, before: Tally, now: Tally) -> Duration {
    let (turns, turns_left) = (now.turns - before.turns, f64::from(board.param) - now.turns);
    // Lasers that break turrets cut the board to pieces, and after that there are only shells.
    let stints_to_break_all = (board.grid.occupied() as f64 - now.breaks) / (now.breaks - before.breaks);
    let laser_stints = stints_to_break_all.min(turns_left / turns);
    nanoseconds(turns_left * nanos_per_turn(board) + laser_stints * (now.laser_nanos - before.laser_nanos))
}

/// What a game has done so far.
#[derive(Clone, Copy)]
struct Tally {
    turns: f64,
    breaks: f64,
    laser_nanos: f64,
}

impl Tally {
    fn nanos(self, turn_nanos: f64) -> f64 {
        self.turns * turn_nanos + self.laser_nanos
    }
}

struct Game<'a> {
    board: &'a Board<'a>,
    turrets: Turrets,
    router: Router,
    grazes: u64,
    breaks: usize,
}

impl Game<'_> {
    /// Whether there was a turn to play.
    fn play_turn(&mut self) -> bool {
        let Some((attacker, target)) = self.turrets.next_duel() else { return false };
        let (rows, cols) = (self.board.rows(), self.board.cols());
        let power = self.turrets.power(attacker) + (rows + cols) as u64;
        let Self { turrets, router, grazes, .. } = self;
        let has_route = router.trace(attacker, target, |cell| {
            *grazes += 1;
            turrets.hit(cell, power / 2);
        });
        if !has_route {
            let ((up, down), (left, right)) = (beside(target.row, rows), beside(target.col, cols));
            for row in [up, target.row, down] {
                for cell in [left, target.col, right].map(|col| Cell::new(row, col)) {
                    if cell != target && cell != attacker {
                        turrets.hit(cell, power / 2);
                    }
                }
            }
        }
        turrets.hit(target, power);
        turrets.end_turn(attacker, target, power);
        for cell in turrets.take_broken() {
            router.block(cell);
            self.breaks += 1;
        }
        true
    }

    fn tally(&self) -> Tally {
        let words = self.router.words_visited();
        Tally {
            turns: self.turrets.turns_played().into(),
            breaks: self.breaks as f64,
            laser_nanos: NANOS_PER_GRAZE * self.grazes as f64 + NANOS_PER_WORD * words as f64,
        }
    }
}
