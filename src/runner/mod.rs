//! Builds and runs a learner's program, with the user's own rights: this is no sandbox.

mod cleanup;
mod ending;
mod input_file;
mod language;
mod launch;
mod missing_file;
mod process;
mod scratch;
mod toolchain;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

pub(crate) use ending::Ending;
use input_file::InputFile;
use language::{Built, Language};
use launch::Launch;
use process::Bounds;
use scratch::Scratch;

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
    pub cpu_time: Duration,
    input: String,
}

/// A program that is ready to run. Dropping it removes its files.
pub(crate) struct Program {
    built: Built,
    /// Set once `built.fallback` has run what `built.launch` could not.
    fell_back: AtomicBool,
    starts: AtomicUsize,
    limits: Limits,
    input_file: Option<InputFile>,
    lang: Lang,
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
        let defaults = language::default_limits(source);
        let limits = Limits {
            time: settings.time_limit.unwrap_or(defaults.time),
            memory_mb: settings.memory_limit_mb.unwrap_or(defaults.memory_mb),
        };
        let scratch = Scratch::new(lang)?;
        let built = match source {
            Source::File(path) => language::build(path, scratch.path(), limits, lang)?,
            Source::Command(words) => language::command::adopt(words, input_file.as_ref(), lang)?,
        };
        Ok(Self {
            built,
            fell_back: AtomicBool::new(false),
            starts: AtomicUsize::new(0),
            limits,
            input_file,
            lang,
            scratch,
        })
    }

    /// How often it has been started, for whatever reason.
    pub fn starts(&self) -> usize {
        self.starts.load(Ordering::Relaxed)
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The compiler or interpreter, such as `g++` or `pypy3`; for a command, its first word.
    pub fn toolchain_name(&self) -> &str {
        &self.launch().toolchain
    }

    /// Runs the program once, with `input` on standard input and at most `output_limit` bytes of output.
    pub fn run(&self, input: &str, output_limit: usize) -> Result<Run, Failure> {
        let run_with = |launch| self.run_with(launch, input, self.input_file.as_ref(), output_limit);
        let run = run_with(self.launch())?;
        if let Some(fallback) = &self.built.fallback
            && language::python::may_be_too_new(&run)
        {
            let second = run_with(fallback)?;
            if second.ending == Ending::Finished {
                self.fell_back.store(true, Ordering::Relaxed);
            }
            return Ok(second);
        }
        Ok(run)
    }

    fn launch(&self) -> &Launch {
        let fallback = self.built.fallback.as_ref().filter(|_| self.fell_back.load(Ordering::Relaxed));
        fallback.unwrap_or(&self.built.launch)
    }

    fn run_with(
        &self,
        launch: &Launch,
        input: &str,
        input_file: Option<&InputFile>,
        output_limit: usize,
    ) -> Result<Run, Failure> {
        self.starts.fetch_add(1, Ordering::Relaxed);
        let folder = self.scratch.run_folder();
        let furnish = || -> io::Result<(PathBuf, File)> {
            let work = folder.create_working_folder(input_file.map_or(0, InputFile::height))?;
            if let Some((name, text)) = &self.built.script {
                fs::write(work.join(name), text)?;
            }
            if let Some(file) = input_file {
                file.write(&work, input)?;
            }
            // A file and not a pipe, as at the judge: programs size it, map it and leave it unread.
            let stdin = folder.path().join("stdin");
            fs::write(&stdin, input)?;
            Ok((work, File::open(stdin)?))
        };
        let (work, stdin) = cleanup::unless_interrupted(furnish)
            .map_err(|error| Failure::at(folder.path(), &error, self.lang))?;

        let mut command = launch.command();
        if self.built.original.is_some() || input_file.is_some() {
            command.current_dir(&work);
        }
        let memory = self.limits.memory_mb.saturating_mul(1 << 20);
        let bounds = Bounds { cpu_time: self.limits.time, memory, output: output_limit };
        let exit = process::run(command, stdin.into(), bounds)
            .map_err(|error| launch.cannot_start(&error, self.lang))?;

        let stderr_end = self.built.naming_the_original(&decode(&exit.output.stderr_end), &work);
        Ok(Run {
            ending: Ending::of(&exit, &stderr_end),
            stderr: decode(exit.output.stderr_start()),
            stderr_tail: ending::last_lines(&stderr_end),
            stdout: exit.output.stdout,
            cpu_time: exit.cpu_time,
            input: input.to_owned(),
        })
    }
}
