//! Runs many boards in one runtime, since starting Python, Java or Node takes longer than most boards do.
//!
//! A *host* (the other files of this folder) loads the program afresh for each board. It only ever gives a
//! plain result, well inside the limits. For anything else it is ended, and the board gets a fresh process.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use super::cleanup::locked;
use super::ending::Crash;
use super::launch::Launch;
use super::process::{Bounds, Lost, Server};
use super::scratch::RunFolder;
use super::{Ending, Program, Run};

/// A board that takes more than these parts of the limits is judged in a fresh process.
const PART_OF_TIME: u32 = 3;
const PART_OF_MEMORY: u64 = 2;
/// The system ends a host some time after this, should it outlive us.
const LIFETIME: Duration = Duration::from_secs(30);

/// A lost host costs about as much as this many warm runs save.
const RUNS_PER_LOSS: usize = 8;
const SPARE_LOSSES: usize = 3;

#[derive(Default)]
pub(super) struct Hosts {
    idle: Mutex<Vec<Host>>,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    served: usize,
    too_slow: usize,
    lost_otherwise: usize,
    is_dismissed: bool,
}

struct Host {
    server: Server,
    /// The same for all its runs, since a JVM cannot change its own.
    folder: RunFolder,
    files: Vec<PathBuf>,
}

impl Hosts {
    /// Whether they still save time. Slow boards count against them only if `slowness_is_waste`.
    pub fn pay(&self, slowness_is_waste: bool) -> bool {
        let record = locked(&self.record);
        let lost = record.lost_otherwise + if slowness_is_waste { record.too_slow } else { 0 };
        !record.is_dismissed && lost < SPARE_LOSSES + record.served / RUNS_PER_LOSS
    }

    pub fn dismiss(&self) {
        locked(&self.record).is_dismissed = true;
        locked(&self.idle).clear();
    }
}

impl Program {
    /// Runs `input` on an idle host, or on a new one that `launch` starts.
    pub(super) fn run_on_host(&self, launch: &Launch, input: &str, output_limit: usize) -> Result<Run, Lost> {
        let idle = locked(&self.hosts.idle).pop();
        let served = self.serve(idle, launch, input, output_limit);
        let mut record = locked(&self.hosts.record);
        match served {
            Ok(_) => record.served += 1,
            Err(Lost::TooSlow) => record.too_slow += 1,
            Err(Lost::Otherwise) => record.lost_otherwise += 1,
        }
        drop(record);
        let (host, run) = served?;
        locked(&self.hosts.idle).push(host);
        Ok(run)
    }

    fn serve(
        &self,
        idle: Option<Host>,
        launch: &Launch,
        input: &str,
        output_limit: usize,
    ) -> Result<(Host, Run), Lost> {
        let limits = self.bounds(output_limit);
        let memory = limits.memory / PART_OF_MEMORY;
        let furnish = |folder: &RunFolder| {
            self.furnish(folder, input, self.input_file.as_ref()).map_err(|_| Lost::Otherwise)
        };
        let (work, mut host) = match idle {
            Some(host) => (furnish(&host.folder)?, host),
            None => {
                let folder = self.scratch.run_folder();
                let work = furnish(&folder)?;
                let mut command = launch.command();
                command.arg(folder.stdin()).current_dir(&work);
                let server = Server::start(command, Bounds { cpu_time: LIFETIME, ..limits })?;
                (work, Host { server, files: files_in(folder.path()), folder })
            }
        };
        self.count_run();
        let exit = host.server.run(Bounds { cpu_time: limits.cpu_time / PART_OF_TIME, memory, ..limits })?;
        let run = Run { is_fresh: false, ..self.interpret(exit, input, &work) };
        // A host has less stack, and a file that is left would be seen by the next run.
        let is_plain = matches!(
            run.ending,
            Ending::Finished | Ending::Crashed(Crash::ExitCode(_) | Crash::RecursionLimit)
        );
        if is_plain && files_in(host.folder.path()) == host.files {
            Ok((host, run))
        } else {
            Err(Lost::Otherwise)
        }
    }
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(files_in(&entry.path()));
        }
        files.push(entry.path());
    }
    files.sort();
    files
}
