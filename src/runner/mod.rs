//! Builds and runs a learner's program, with the user's own rights: this is no sandbox.

mod cleanup;
mod ending;
mod input_file;
mod language;
mod launch;
mod missing_file;
pub(crate) mod probe;
mod process;
mod scratch;
mod toolchain;
mod warm;

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

pub(crate) use ending::{Crash, Ending};
use input_file::InputFile;
pub(crate) use language::hints::compile_hint;
pub(crate) use language::precompiled::finish_caching;
use language::{Built, Language};
use launch::Launch;
use process::{Bounds, Exit, Lost};
use scratch::{RunFolder, Scratch};

use crate::base::encoding::decode;
use crate::base::failure::Failure;
use crate::base::text::Lang;

#[derive(Clone, Debug)]
pub(crate) enum Source {
    File(PathBuf),
    Command(Vec<OsString>),
}

/// What the flags ask for; `None` is the language's default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub input_file: Option<String>,
    /// The one interpreter for Python, as a command or a path.
    pub python: Option<PathBuf>,
    /// The problem's own time limit, from which each language's default follows; 1 if not known.
    pub judges_seconds: Option<u32>,
    /// For C and C++, after the judge's own. With any, the precompiled header is not used.
    pub compiler_flags: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// CPU time; wall time is three times as much.
    pub time: Duration,
    pub memory_mb: u64,
}

#[derive(Debug)]
pub(crate) enum PrepareError {
    /// The compiler's message, not yet made printable.
    Compile(String),
    Failed(Failure),
}

impl From<Failure> for PrepareError {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// The whole lines that fit in the output limit.
    pub stderr: String,
    /// The last lines of standard error, naming the learner's file and not our copy of it.
    pub stderr_tail: String,
    /// Wall time, for a run in a warm runtime.
    pub cpu_time: Duration,
    /// Whether it was run as the judge would. Only such a run may be reported as a failure.
    pub is_fresh: bool,
    /// Whether PyPy ran it, because CPython was too slow.
    pub by_pypy: bool,
    input: String,
}

/// A program that is ready to run. Dropping it removes its files.
pub(crate) struct Program {
    hosts: warm::Hosts,
    built: Built,
    /// Set once PyPy has been asked about a board on which CPython was too slow.
    needs_pypy: AtomicBool,
    runs: AtomicUsize,
    limits: Limits,
    input_file: Option<InputFile>,
    lang: Lang,
    /// Last, since the others use it until they are dropped.
    scratch: Scratch,
}

/// Whether the extension is that of a language that [`Program::prepare`] knows.
pub(crate) fn is_source_file(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// Whether `--input-file` takes this name; it refuses absolute ones.
pub(crate) fn can_supply(name: &str) -> bool {
    InputFile::new(name, Lang::En).is_ok()
}

impl Program {
    /// From the first call on, Ctrl-C ends every program, removes its files and exits with status 130.
    pub fn prepare(source: &Source, settings: &Settings, lang: Lang) -> Result<Self, PrepareError> {
        let input_file = settings.input_file.as_deref().map(|name| InputFile::new(name, lang)).transpose()?;
        let defaults = language::default_limits(source, settings.judges_seconds.unwrap_or(1).into());
        let limits = Limits {
            time: settings.time_limit.unwrap_or(defaults.time),
            memory_mb: settings.memory_limit_mb.unwrap_or(defaults.memory_mb),
        };
        let scratch = Scratch::new(lang)?;
        let built = match source {
            Source::File(path) => language::build(path, scratch.path(), limits, settings, lang)?,
            Source::Command(words) => language::command::adopt(words, input_file.as_ref(), lang)?,
        };
        let (hosts, needs_pypy, runs) = Default::default();
        Ok(Self { hosts, built, needs_pypy, runs, limits, input_file, lang, scratch })
    }

    /// How often it has been run, for whatever reason, in a new process or not.
    pub fn starts(&self) -> usize {
        self.runs.load(Ordering::Relaxed)
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The compiler or interpreter, such as `g++` or `python3`; for a command, its first word.
    pub fn toolchain_name(&self) -> &str {
        &self.built.launch.toolchain
    }

    /// What the learner must know of how it was built, in their language.
    pub fn remark(&self) -> Option<&str> {
        self.built.remark.as_deref()
    }

    /// Runs the program in a fresh process, with `input` on standard input and at most `output_limit` bytes
    /// of output.
    pub fn run(&self, input: &str, output_limit: usize) -> Result<Run, Failure> {
        let run =
            self.run_with(&self.built.launch, input, self.input_file.as_ref(), self.bounds(output_limit))?;
        if run.ending != Ending::TimeLimit {
            return Ok(run);
        }
        Ok(self.run_on_pypy(input, output_limit)?.filter(|it| it.by_pypy).unwrap_or(run))
    }

    /// As [`Self::run`], but in a warm runtime where the program suits one: see [`Run::is_fresh`].
    pub fn run_quickly(&self, input: &str, output_limit: usize) -> Result<Run, Failure> {
        let needs_pypy = self.needs_pypy.load(Ordering::Relaxed);
        let host = self.built.host.as_ref().filter(|_| self.hosts.pay(!needs_pypy));
        let quick = match host.map(|host| self.run_on_host(host, input, output_limit)) {
            Some(Ok(run)) => Some(run),
            // Waiting for CPython's whole limit on each large board would take minutes.
            Some(Err(Lost::TooSlow)) if needs_pypy => self.run_on_pypy(input, output_limit)?,
            _ => None,
        };
        quick.map_or_else(|| self.run(input, output_limit), |run| Ok(Run { is_fresh: false, ..run }))
    }

    /// A fresh process with `patience` in place of the time limit.
    pub fn run_patiently(
        &self,
        input: &str,
        output_limit: usize,
        patience: Duration,
    ) -> Result<Run, Failure> {
        let bounds = Bounds { cpu_time: patience, ..self.bounds(output_limit) };
        self.run_with(&self.built.launch, input, self.input_file.as_ref(), bounds)
    }

    /// From now on every run is in a fresh process.
    pub fn stop_running_quickly(&self) {
        self.hosts.dismiss();
    }

    /// PyPy's answer or its time-out. Its crashes say nothing: it trails CPython, and has none of its packages.
    fn run_on_pypy(&self, input: &str, output_limit: usize) -> Result<Option<Run>, Failure> {
        let Some(pypy) = self.built.pypy.as_ref().and_then(|pypy| pypy.launch()) else { return Ok(None) };
        let run = self.run_with(pypy, input, self.input_file.as_ref(), self.bounds(output_limit))?;
        // A thread can die while the process ends well.
        let by_pypy = run.ending == Ending::Finished && !run.stderr_tail.contains("Traceback");
        let is_telling = by_pypy || run.ending == Ending::TimeLimit;
        self.needs_pypy.fetch_or(is_telling, Ordering::Relaxed);
        Ok(is_telling.then_some(Run { by_pypy, ..run }))
    }

    fn run_with(
        &self,
        launch: &Launch,
        input: &str,
        input_file: Option<&InputFile>,
        bounds: Bounds,
    ) -> Result<Run, Failure> {
        self.count_run();
        let folder = self.scratch.run_folder();
        let at = |error| Failure::at(folder.path(), &error, self.lang);
        let work = self.furnish(&folder, input, input_file).map_err(at)?;
        let stdin = cleanup::unless_interrupted(|| File::open(folder.stdin())).map_err(at)?;

        let mut command = launch.command();
        if self.built.original.is_some() || input_file.is_some() {
            command.current_dir(&work);
        }
        let exit = process::run(command, stdin.into(), bounds)
            .map_err(|error| launch.cannot_start(&error, self.lang))?;
        Ok(self.interpret(exit, input, &work))
    }

    fn count_run(&self) {
        self.runs.fetch_add(1, Ordering::Relaxed);
    }

    fn bounds(&self, output: usize) -> Bounds {
        Bounds { cpu_time: self.limits.time, memory: self.limits.memory_mb.saturating_mul(1 << 20), output }
    }

    /// Writes what a run finds in `folder`, and returns the folder to run in.
    fn furnish(
        &self,
        folder: &RunFolder,
        input: &str,
        input_file: Option<&InputFile>,
    ) -> io::Result<PathBuf> {
        cleanup::unless_interrupted(|| {
            let work = folder.create_working_folder(input_file.map_or(0, InputFile::height))?;
            if let Some((name, text)) = &self.built.script {
                scratch::write(&work.join(name), text)?;
            }
            if let Some(file) = input_file {
                file.write(&work, input)?;
            }
            scratch::write(&folder.stdin(), input)?;
            Ok(work)
        })
    }

    fn interpret(&self, exit: Exit, input: &str, work: &Path) -> Run {
        let stderr_end = self.built.naming_the_original(&decode(&exit.output.stderr_end), work);
        Run {
            ending: Ending::of(&exit, &stderr_end),
            stderr: decode(exit.output.stderr_start()),
            stderr_tail: ending::last_lines(&stderr_end),
            stdout: exit.output.stdout,
            cpu_time: exit.cpu_time,
            is_fresh: true,
            by_pypy: false,
            input: input.to_owned(),
        }
    }
}
