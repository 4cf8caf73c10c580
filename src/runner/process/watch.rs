//! Decides, look by look, whether a program has passed its time or its memory.

use std::time::Duration;

use super::{Bounds, Ending, Usage};

const WALL_TIMES_CPU: u32 = 3;

pub(super) struct Watch {
    bounds: Bounds,
    wall_time: Duration,
    cpu_time: Duration,
    peak_memory: u64,
    /// The CPU time when memory last reached a new peak.
    grew_at: Duration,
}

impl Watch {
    pub fn new(bounds: Bounds) -> Self {
        let zero = Duration::ZERO;
        Self { bounds, wall_time: zero, cpu_time: zero, peak_memory: 0, grew_at: zero }
    }

    /// The limit for which to stop the program now. Time that it was `kept_waiting` for a core is not its own.
    pub fn look(
        &mut self,
        elapsed: Duration,
        usage: Usage,
        kept_waiting: impl Fn() -> Duration,
    ) -> Option<Ending> {
        self.wall_time += elapsed;
        let wall_limit = self.bounds.cpu_time.saturating_mul(WALL_TIMES_CPU);
        let overdue =
            self.wall_time > wall_limit && self.wall_time.saturating_sub(kept_waiting()) > wall_limit;
        match self.record(usage) {
            // Where fresh pages are slow, a memory hog runs out of time first. Let it show what it is.
            Some(Ending::TimeLimit) if self.is_swelling() && self.cpu_time <= wall_limit && !overdue => None,
            passed => passed.or(overdue.then_some(Ending::TimeLimit)),
        }
    }

    /// The limit that the final `usage` passes, and the CPU time.
    pub fn close(mut self, usage: Usage) -> (Option<Ending>, Duration) {
        (self.record(usage), self.cpu_time)
    }

    fn record(&mut self, usage: Usage) -> Option<Ending> {
        self.cpu_time = self.cpu_time.max(usage.cpu_time);
        if usage.memory > self.peak_memory {
            (self.peak_memory, self.grew_at) = (usage.memory, self.cpu_time);
        }
        if self.peak_memory > self.bounds.memory {
            Some(Ending::MemoryLimit)
        } else if self.cpu_time > self.bounds.cpu_time {
            Some(Ending::TimeLimit)
        } else {
            usage.stopped_for
        }
    }

    fn is_swelling(&self) -> bool {
        self.peak_memory > self.bounds.memory / 4 && self.cpu_time - self.grew_at < Duration::from_millis(200)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// When and why a program is stopped, given 1,000 ms and 1,000 bytes. `at` maps a moment to its CPU time,
    /// memory and time kept waiting.
    fn stopped(at: impl Fn(u64) -> [u64; 3]) -> (u64, Ending) {
        let ms = Duration::from_millis;
        let mut watch = Watch::new(Bounds { cpu_time: ms(1000), memory: 1000, output: 0 });
        let look = |now| {
            let [cpu, memory, waiting] = at(now);
            let usage = Usage { cpu_time: ms(cpu), memory, stopped_for: None };
            Some((now, watch.look(ms(100), usage, || ms(waiting))?))
        };
        (100..60_000).step_by(100).find_map(look).unwrap()
    }

    #[test]
    fn a_loop_gets_its_cpu_time_and_a_sleep_three_times_that() {
        assert_eq!(stopped(|now| [now, 500, 0]), (1100, Ending::TimeLimit));
        assert_eq!(stopped(|_| [0, 500, 0]), (3100, Ending::TimeLimit));
    }

    #[test]
    fn a_busy_machine_takes_no_time_from_a_program() {
        assert_eq!(stopped(|now| [now / 10, 10, now / 10 * 9]), (10_100, Ending::TimeLimit));
    }

    #[test]
    fn a_hog_that_fills_its_memory_slowly_is_still_a_hog() {
        assert_eq!(stopped(|now| [now, now / 2, 0]), (2100, Ending::MemoryLimit));
        assert_eq!(stopped(|now| [now, 300 + now / 100, 0]), (3100, Ending::TimeLimit));
    }
}
