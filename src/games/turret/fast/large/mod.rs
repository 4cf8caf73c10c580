//! Boards of any size: a turn costs about as much as its laser is long.
//!
//! [`turrets`] finds the attacker and the target in a tree of keys that it brings up to date only where it
//! must. [`router`] searches 64 cells at a time, heads for the other end first, and remembers which turrets
//! have been cut off from each other.

mod flood;
mod router;
mod turrets;

use std::time::Duration;

use self::router::Router;
use self::turrets::Turrets;
use super::{beside, solution};
use crate::board::Board;
use crate::grid::Cell;
use crate::solve::{Job, Solution, TooLong, nanoseconds};

const NANOS_PER_TURN: f64 = 150.0;
const NANOS_PER_HIT: f64 = 15.0;
const NANOS_PER_WORD: f64 = 20.0;
/// The work between two reports of progress.
const STINT_NANOS: f64 = 5e7;
/// The estimate is made after this many stints, from the pace of the last.
const TRIAL_STINTS: u32 = 8;

pub(super) fn worst_case(board: &Board) -> Duration {
    let cells = board.grid.values().len() as f64;
    nanoseconds(cells * NANOS_PER_HIT + f64::from(board.param) * (NANOS_PER_TURN + cells * NANOS_PER_HIT))
}

pub(super) fn solve(board: &Board, job: &Job<'_>) -> Result<Solution, TooLong> {
    let mut game = Game { turrets: Turrets::new(board), router: Router::new(board), board, hits: 0 };
    let mut stints = 0;
    loop {
        let (nanos_before, played_before) = (game.nanos(), game.turrets.turns_played());
        while game.nanos() < nanos_before + STINT_NANOS {
            if !game.play_turn() {
                return Ok(solution(game.turrets.highest_power(), game.turrets.turns_played()));
            }
        }
        let played = game.turrets.turns_played();
        stints += 1;
        if stints == TRIAL_STINTS {
            let pace = (game.nanos() - nanos_before) / f64::from(played - played_before);
            job.admit(nanoseconds(pace * f64::from(board.param - played)))?;
        }
        (job.progress)(f64::from(played) / f64::from(board.param));
    }
}

struct Game<'a> {
    board: &'a Board,
    turrets: Turrets,
    router: Router,
    hits: u64,
}

impl Game<'_> {
    /// Whether there was a turn to play.
    fn play_turn(&mut self) -> bool {
        let Some((attacker, target)) = self.turrets.next_duel() else { return false };
        let (rows, cols) = (self.board.rows(), self.board.cols());
        let power = self.turrets.power(attacker) + (rows + cols) as u64;
        let (turrets, hits) = (&mut self.turrets, &mut self.hits);
        let mut broken = Vec::new();
        let mut hit = |cell: Cell, damage: u64| {
            *hits += 1;
            if turrets.hit(cell, damage) {
                broken.push(cell);
            }
        };
        if !self.router.trace(attacker, target, |cell| hit(cell, power / 2)) {
            let ((up, down), (left, right)) = (beside(target.row, rows), beside(target.col, cols));
            for row in [up, target.row, down] {
                for cell in [left, target.col, right].map(|col| Cell::new(row, col)) {
                    if cell != target && cell != attacker {
                        hit(cell, power / 2);
                    }
                }
            }
        }
        hit(target, power);
        broken.into_iter().for_each(|cell| self.router.block(cell));
        self.turrets.end_turn(attacker, power);
        true
    }

    /// The work so far.
    fn nanos(&self) -> f64 {
        NANOS_PER_TURN * f64::from(self.turrets.turns_played())
            + NANOS_PER_HIT * self.hits as f64
            + NANOS_PER_WORD * self.router.words_visited() as f64
    }
}
