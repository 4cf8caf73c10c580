//! Starts the threads that share a solver's work.

use std::thread;

/// Runs `worker` on this thread and on `threads - 1` others, or on as many as the system will start.
pub(crate) fn on_threads(threads: usize, worker: impl Fn() + Sync) {
    let parent = cores::current();
    let child = || {
        cores::leave(parent);
        worker();
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, child).is_err() {
                break;
            }
            // A child that is queued behind this thread must run before it can leave.
            thread::yield_now();
        }
        worker();
    });
}

/// Linux may queue a new thread behind its parent for milliseconds while another core is idle, above all in a
/// virtual machine. That is a large part of a short run.
#[cfg(all(target_os = "linux", feature = "cli"))]
mod cores {
    pub(super) use rustix::thread::sched_getcpu as current;
    use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

    /// Moves this thread off `core` if it is there and may run elsewhere. It is not pinned afterwards.
    pub(super) fn leave(core: usize) {
        if current() == core
            && core < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(core);
            // A refusal only leaves the thread where it is.
            let _ = sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
        }
    }

    #[test]
    fn a_thread_that_left_a_core_may_still_run_wherever_it_could_before() {
        let allowed = sched_getaffinity(None).unwrap();
        let mut only_this = CpuSet::new();
        only_this.set(current());
        for cores in [allowed, only_this] {
            sched_setaffinity(None, &cores).unwrap();
            leave(current());
            assert!(sched_getaffinity(None).unwrap() == cores);
        }
    }
}

#[cfg(not(all(target_os = "linux", feature = "cli")))]
mod cores {
    pub(super) fn current() -> usize {
        0
    }

    pub(super) fn leave(_core: usize) {}
}
