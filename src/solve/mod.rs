//! Answers without a story: what the tuned solvers offer.

#[cfg(test)]
pub(crate) mod testing;
mod threads;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use fearless_simd::Level;

pub(crate) use self::threads::on_threads;
use crate::board::Board;
use crate::game::Placement;

const UNLIMITED: &str = "no work outlasts an unlimited job";

/// Every duration here is counted from the board, at the pace of one core of an ordinary machine. No clock
/// is read, so a board is refused everywhere or nowhere.
pub(crate) trait Solver {
    /// Solves any board inside the accepted limits, on the calling thread.
    fn solve(&self, board: &Board) -> Solution {
        self.attempt(board, &Job::unattended()).expect(UNLIMITED)
    }

    /// Solves the board, unless a short look at it shows that this would take longer than the job allows.
    fn attempt(&self, board: &Board, job: &Job<'_>) -> Result<Solution, TooLong>;

    /// As [`Self::solve`] on each board, which a solver may do faster for several at once.
    fn solve_each(&self, boards: &[Board], level: Level) -> Vec<Solution> {
        let job = Job { level, ..Job::unattended() };
        boards.iter().map(|board| self.attempt(board, &job).expect(UNLIMITED)).collect()
    }

    /// The longest that a board with this header is likely to take.
    fn worst_case(&self, board: &Board) -> Duration;

    /// How long the simulator takes over the first `turns` turns of one game.
    fn simulation_time(&self, board: &Board, turns: u32) -> Duration;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub answer: u64,
    pub detail: Detail,
}

impl Solution {
    /// `None` in a game without placements.
    pub fn archers(self) -> Option<Placement> {
        match self.detail {
            Detail::Archers(archers) => Some(archers),
            Detail::TurnsPlayed(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// The first placement that reaches the answer.
    Archers(Placement),
    TurnsPlayed(u32),
}

/// The estimate that was past a job's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooLong(pub Duration);

/// What a solver may use, and whom it tells how far it is.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    /// The vector instructions to run on.
    pub level: Level,
    pub threads: usize,
    pub limit: Duration,
    /// Called now and then with the share of the work that is done, from 0 to 1.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

impl Job<'_> {
    /// One thread, no limit, and nobody watching.
    pub fn unattended() -> Self {
        Self { level: Level::new(), threads: 1, limit: Duration::MAX, progress: &|_| () }
    }

    pub fn admit(&self, estimate: Duration) -> Result<(), TooLong> {
        if estimate > self.limit { Err(TooLong(estimate)) } else { Ok(()) }
    }

    /// Calls `work` with each of `0..count`, lowest first, on whichever of the job's threads is free.
    /// Each thread has its own `scratch`.
    pub fn share<T>(
        &self,
        count: usize,
        scratch: impl Fn() -> T + Sync,
        work: impl Fn(&mut T, usize) + Sync,
    ) {
        let next = AtomicUsize::new(0);
        on_threads(self.threads.min(count), || {
            let mut scratch = scratch();
            let claim = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < count);
            std::iter::from_fn(claim).for_each(|index| work(&mut scratch, index));
        });
    }
}

pub(crate) fn nanoseconds(count: f64) -> Duration {
    Duration::from_nanos(count as u64)
}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
