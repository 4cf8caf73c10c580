//! Runs one process, with all that it starts, inside its limits.
//!
//! Limits are watched and not imposed: a limit on address space stops Java and Node from starting, and fails
//! programs whose large arrays the judge never counts because they are never touched.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod output;
mod server;
#[cfg(unix)]
mod unix;
mod watch;
#[cfg(windows)]
mod windows;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub(super) use system::{STACK_BYTES, end_all, end_strays, set_up, stack_bytes_of};
#[cfg(unix)]
pub(super) use unix::while_all_stand_still;

use super::{Ending, cleanup};
use output::Output;
pub(super) use server::{Lost, Server};
use watch::Watch;

const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub cpu_time: Duration,
    pub memory: u64,
    /// Bytes kept of each stream. Only standard output may not have more.
    pub output: usize,
}

pub(super) struct Exit {
    pub limit_passed: Option<Ending>,
    pub status: ExitStatus,
    pub output: Output,
    pub cpu_time: Duration,
}

/// What a tree of processes has used.
#[derive(Clone, Copy, Default)]
struct Usage {
    cpu_time: Duration,
    /// Resident bytes.
    memory: u64,
    /// Set when the system itself has stopped the program.
    stopped_for: Option<Ending>,
}

pub(super) fn run(mut command: Command, stdin: Stdio, bounds: Bounds) -> io::Result<Exit> {
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut output = Output::new(bounds.output);
    let mut tree = cleanup::unless_interrupted(|| system::Tree::spawn(command, bounds))?;

    let mut watch = Watch::new(bounds);
    let (mut last_look, mut limit_passed) = (Instant::now(), None);
    while limit_passed.is_none() && !tree.ends_within(TICK, &mut output) {
        limit_passed = watch.look(time_since(&mut last_look), tree.usage(), || tree.time_kept_waiting());
        limit_passed = output.overflowed.then_some(Ending::OutputLimit).or(limit_passed);
    }

    // After Ctrl-C this never returns, so that a program that we killed gets no verdict.
    let (status, usage) = cleanup::unless_interrupted(|| tree.finish(&mut output))?;
    let (passed_in_the_end, cpu_time) = watch.close(usage);
    let overflowed = output.overflowed.then_some(Ending::OutputLimit);
    let limit_passed = limit_passed.or(overflowed).or(passed_in_the_end);
    Ok(Exit { limit_passed, status, output, cpu_time })
}

/// A long gap means that this machine stood still, which is not the program's doing.
fn time_since(last_look: &mut Instant) -> Duration {
    std::mem::replace(last_look, Instant::now()).elapsed().min(TICK * 10)
}
