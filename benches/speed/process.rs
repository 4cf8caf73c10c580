//! Times whole processes, and reads their peak memory.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// A command line, and the file that is its standard input.
#[derive(Clone, Debug)]
pub struct Process {
    program: PathBuf,
    arguments: Vec<OsString>,
    input: PathBuf,
}

impl Process {
    /// `words` are split at spaces.
    pub fn new(program: impl Into<PathBuf>, words: &str, input: &Path) -> Self {
        let arguments = words.split_whitespace().map(OsString::from).collect();
        Self { program: program.into(), arguments, input: input.to_owned() }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        let input = File::open(&self.input).expect("the input was written before");
        // Cargo's search path would slow every start of a program.
        command.env_remove("LD_LIBRARY_PATH").args(&self.arguments).stdin(input).stderr(Stdio::null());
        command
    }

    /// The wall time of one run, and what it printed.
    pub fn run(&self) -> (Duration, Vec<u8>) {
        let mut command = self.command();
        let start = Instant::now();
        let output = command.output().unwrap_or_else(|error| panic!("{self:?}: {error}"));
        let time = start.elapsed();
        assert!(output.status.success(), "{self:?}: {}", output.status);
        (time, output.stdout)
    }

    /// The quickest of as many runs as fit into a third of a second, and what the first printed.
    fn quickest(&self) -> (Duration, Vec<u8>) {
        let start = Instant::now();
        let (mut least, output) = self.run();
        while start.elapsed() < Duration::from_millis(333) {
            least = least.min(self.run().0);
        }
        (least, output)
    }

    /// In bytes. A child's figure starts from its parent's, so the benchmark itself must stay small.
    #[cfg(unix)]
    #[expect(clippy::zombie_processes, reason = "wait4 reaps it")]
    pub fn peak_memory(&self) -> Option<u64> {
        let child = self.command().stdout(Stdio::null()).spawn().expect("the program has run before");
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`, and both pointers are to locals that outlive the call.
        let (waited, usage) = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            (libc::wait4(child.id().cast_signed(), &raw mut status, 0, &raw mut usage), usage)
        };
        assert!(waited > 0 && status == 0, "{self:?} failed");
        Some(usage.ru_maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 })
    }

    #[cfg(not(unix))]
    pub fn peak_memory(&self) -> Option<u64> {
        None
    }
}

/// Each process's least time, and its output. They take turns, so that a busy spell does not hit only one.
pub fn side_by_side<const COUNT: usize>(processes: [&Process; COUNT]) -> [(Duration, Vec<u8>); COUNT] {
    const ROUNDS: usize = 3;
    let mut results = processes.map(Process::quickest);
    for _ in 1..ROUNDS {
        for ((least, _), process) in results.iter_mut().zip(processes) {
            *least = process.quickest().0.min(*least);
        }
    }
    results
}
