//! A process that stays, and does one run for each byte that it is sent.
//!
//! It writes `\0end of run STATUS PEAK\0` to both streams when it is ready, and after each run. `PEAK` is the
//! run's memory in bytes, or 0 if it cannot tell.

use std::io::{self, PipeWriter, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::{Bounds, Exit, Output, TICK, Usage, Watch, system};
use crate::runner::{Ending, cleanup};

const MARK: &[u8] = b"\0end of run ";
const LONGEST_MARK: usize = 64;
/// For the runtime's own start, on the slowest of machines.
const STARTING_TIME: Duration = Duration::from_secs(5);

/// Dropping it ends the process, with all that it has started.
pub(in crate::runner) struct Server {
    tree: Option<system::Tree>,
    requests: PipeWriter,
}

/// Why a run has no result. The server is then of no more use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::runner) enum Lost {
    TooSlow,
    /// It ended, passed another limit, or could not be started.
    Otherwise,
}

impl Server {
    /// `lifetime` bounds all of its runs together.
    pub fn start(mut command: Command, lifetime: Bounds) -> Result<Self, Lost> {
        let (their_end, requests) = io::pipe().map_err(|_| Lost::Otherwise)?;
        command.stdin(their_end).stdout(Stdio::piped()).stderr(Stdio::piped());
        let tree = cleanup::unless_interrupted(|| system::Tree::spawn(command, lifetime));
        let mut server = Self { tree: Some(tree.map_err(|_| Lost::Otherwise)?), requests };
        server.reply(Bounds { cpu_time: STARTING_TIME, ..lifetime }).map_err(|_| Lost::Otherwise)?;
        Ok(server)
    }

    /// The `cpu_time` of the result is wall time, since a short run's own cannot be sampled.
    pub fn run(&mut self, bounds: Bounds) -> Result<Exit, Lost> {
        self.requests.write_all(b".").map_err(|_| Lost::Otherwise)?;
        self.reply(bounds)
    }

    fn reply(&mut self, bounds: Bounds) -> Result<Exit, Lost> {
        let tree = self.tree.as_mut().ok_or(Lost::Otherwise)?;
        let (mut output, mut watch) = (Output::new(bounds.output), Watch::new(bounds));
        let (start, mut last_look, mut before) = (Instant::now(), Instant::now(), None);
        loop {
            tree.listen(TICK, &mut output);
            if let (Some((length, status, peak)), Some((errors, ..))) =
                (mark_in(&output.stdout), mark_in(&output.stderr_end))
            {
                let cpu_time = start.elapsed();
                output.drop_ends(output.stdout.len() - length, output.stderr_end.len() - errors);
                let peak = if peak == 0 { tree.usage().memory } else { peak };
                let exit = Exit { limit_passed: None, status: system::exit_status(status), output, cpu_time };
                return if peak > bounds.memory { Err(Lost::Otherwise) } else { Ok(exit) };
            }
            if last_look.elapsed() >= TICK {
                let elapsed = super::time_since(&mut last_look);
                let now = tree.usage();
                // What earlier runs have used is not this one's.
                let (used, waited) = *before.get_or_insert_with(|| (now.cpu_time, tree.time_kept_waiting()));
                let usage = Usage { cpu_time: now.cpu_time.saturating_sub(used), ..now };
                match watch.look(elapsed, usage, || tree.time_kept_waiting().saturating_sub(waited)) {
                    Some(Ending::TimeLimit) => return Err(Lost::TooSlow),
                    None if !output.overflowed && !tree.ends_within(Duration::ZERO, &mut output) => {}
                    _ => return Err(Lost::Otherwise),
                }
            }
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(tree) = self.tree.take() {
            let _ = cleanup::unless_interrupted(|| tree.finish(&mut Output::new(0)));
        }
    }
}

/// If `stream` ends in a mark: the length before it, the status and the peak.
fn mark_in(stream: &[u8]) -> Option<(usize, i32, u64)> {
    let near_end = stream.len().saturating_sub(LONGEST_MARK);
    let at = near_end + memchr::memmem::rfind(&stream[near_end..], MARK)?;
    let numbers = str::from_utf8(stream[at + MARK.len()..].strip_suffix(b"\0")?).ok()?;
    let (status, peak) = numbers.split_once(' ')?;
    Some((at, status.parse().ok()?, peak.parse().ok()?))
}
