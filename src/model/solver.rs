//! What a solver gives, and what it may spend. No clock is read, so an input is refused everywhere or nowhere.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use fearless_simd::Level;

use super::{Answer, Plan};
use crate::base::threads::on_threads;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub answer: Answer,
    /// One that reaches the answer.
    pub plan: Plan,
    /// How many were played, in a game without plans.
    pub turns: u32,
}

/// The estimate that was past a budget's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TooLong(pub Duration);

/// What a solver may use, and whom it tells how far it is.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    /// The vector instructions to run on.
    pub level: Level,
    pub threads: usize,
    pub limit: Duration,
    /// Called now and then with the share of the work that is done, from 0 to 1.
    pub progress: &'a (dyn Fn(f64) + Sync),
}

impl Budget<'_> {
    /// One thread, no limit, and nobody watching.
    pub fn unlimited() -> Self {
        Self { level: Level::new(), threads: 1, limit: Duration::MAX, progress: &|_| () }
    }

    pub fn admit(&self, estimate: Duration) -> Result<(), TooLong> {
        if estimate > self.limit { Err(TooLong(estimate)) } else { Ok(()) }
    }

    /// Calls `work` with each of `0..count`, lowest first, on whichever of the budget's threads is free.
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
