//! A command line that can be started again and again.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::process::{self, Bounds, Exit};
use crate::base::failure::{Failure, shown};
use crate::base::text::Lang;

/// Enough for any compiler on any honest source.
const TOOL_BOUNDS: Bounds = Bounds { cpu_time: Duration::from_secs(60), memory: 2 << 30, output: 1 << 20 };

#[derive(Clone, Debug)]
pub(super) struct Launch {
    pub program: PathBuf,
    /// The name to show for what built or runs the program.
    pub toolchain: String,
    args: Vec<OsString>,
    /// `None` removes the variable.
    env: Vec<(&'static str, Option<OsString>)>,
    folder: Option<PathBuf>,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        let program = program.into();
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        let toolchain = name.trim_end_matches(".exe").to_owned();
        Self { program, toolchain, args: Vec::new(), env: Vec::new(), folder: None }
    }

    pub fn made_by(self, tool: &Self) -> Self {
        self.named(tool.toolchain.clone())
    }

    pub fn named(self, toolchain: String) -> Self {
        Self { toolchain, ..self }
    }

    /// The same arguments and environment, for another program.
    pub fn with_program(self, program: PathBuf) -> Self {
        Self { args: self.args, env: self.env, ..Self::new(program) }
    }

    pub fn arguments(&self) -> &[OsString] {
        &self.args
    }

    /// Where it runs as a tool, in place of the scratch folder.
    pub fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), ..self }
    }

    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    pub fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name, Some(value.as_ref().to_owned())));
        self
    }

    pub fn without_env(mut self, names: &[&'static str]) -> Self {
        self.env.extend(names.iter().map(|&name| (name, None)));
        self
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args);
        for (name, value) in &self.env {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }

    /// Runs a compiler or the like, in `scratch` or else in the caller's.
    pub fn run_as_tool(&self, scratch: Option<&Path>) -> io::Result<Exit> {
        let mut command = self.command();
        if let Some(scratch) = scratch {
            command.current_dir(self.folder.as_deref().unwrap_or(scratch));
            // A compiler that is killed leaves its temporary files.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
        }
        process::run(command, Stdio::null(), TOOL_BOUNDS)
    }

    /// What a tool prints, if it ends well.
    pub fn answer(&self) -> Option<String> {
        let exit = self.run_as_tool(None).ok().filter(|exit| exit.status.success())?;
        Some(crate::base::encoding::decode(&exit.output.stdout).trim().to_owned())
    }

    pub fn cannot_start(&self, error: &io::Error, lang: Lang) -> Failure {
        let program = shown(&self.program);
        Failure::Said(tr!(lang, "cannot start {program}: {error}", "{program}: 실행할 수 없습니다: {error}"))
    }
}
