//! A learner's folder, and `check` run in it on the programs of tests/programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::common::{Ran, gridsiege, has, repository, run};

pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The text of a right castle program.
pub fn right(name: &str) -> String {
    fs::read_to_string(repository().join("tests/programs").join(name)).unwrap()
}

/// The same program, shooting the rightmost of the nearest enemies.
pub fn wrong(name: &str) -> String {
    changed(name, "dist < nearest", "dist <= nearest")
}

pub fn changed(name: &str, from: &str, to: &str) -> String {
    let source = right(name);
    assert!(source.contains(from), "{name} has no {from}");
    source.replacen(from, to, 1)
}

/// As [`has`], but under .ci/windows, where Node and Java are off the PATH, `check` must find them all.
pub fn has_toolchain(tool: &str) -> bool {
    std::env::var_os("GRIDSIEGE_WINE").is_some() || has(tool)
}

pub struct Desk {
    root: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self { root: TempDir::new().unwrap() };
        fs::create_dir(desk.home()).unwrap();
        fs::create_dir(desk.temp()).unwrap();
        desk
    }

    pub fn home(&self) -> PathBuf {
        self.root.path().join("내 풀이 (1)")
    }

    /// What gridsiege is given as the system's temporary folder.
    pub fn temp(&self) -> PathBuf {
        self.root.path().join("temp")
    }

    pub fn save(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.home().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// `check castle` on the designed boards alone.
    pub fn command(&self, flags: &str) -> Command {
        let mut command = gridsiege(&format!("check castle --cases 0 {flags}"));
        command.current_dir(self.home()).envs(["TMPDIR", "TMP"].map(|name| (name, self.temp())));
        // An existing file is no folder, so nothing is cached.
        command.env("GRIDSIEGE_CACHE", repository().join("Cargo.toml"));
        command.timeout(Duration::from_secs(300));
        command
    }

    /// Runs `command`, which must leave no file behind, here or beside the learner's.
    pub fn run(&self, command: &mut Command) -> Ran {
        let before = files_in(&self.home());
        let ran = run(command);
        assert_eq!(files_in(&self.home()), before);
        assert_eq!(files_in(&self.temp()), [] as [PathBuf; 0]);
        ran
    }

    pub fn check(&self, flags: &str, file: &str) -> Ran {
        self.run(self.command(flags).arg(file))
    }

    #[track_caller]
    pub fn expect(&self, verdict: &str, flags: &str, file: &str) {
        assert_verdict(&self.check(&format!("--json {flags}"), file), verdict);
    }

    /// An executable made of C `source`, where there is a gcc.
    pub fn compile(&self, source: &str) -> Option<PathBuf> {
        let executable = self.root.path().join("program.exe");
        fs::write(self.root.path().join("program.c"), source).unwrap();
        let mut gcc = Command::new("gcc");
        gcc.current_dir(self.root.path()).args(["-O2", "program.c", "-o", "program.exe"]);
        has("gcc").then(|| gcc.assert().success()).map(|_| executable)
    }

    /// A place for a test's own files, outside both folders that must stay as they are.
    pub fn aside(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    /// The file that misbehave.c's children keep adding to.
    pub fn heartbeat(&self) -> PathBuf {
        self.aside("heartbeat")
    }

    #[track_caller]
    pub fn assert_heartbeat_has_stopped(&self) {
        let beats = || fs::metadata(self.heartbeat()).expect("the child never started").len();
        let before = beats();
        std::thread::sleep(Duration::from_millis(300));
        assert_eq!(beats(), before, "a process is left");
    }
}

#[track_caller]
pub fn assert_verdict(ran: &Ran, verdict: &str) {
    assert_eq!(ran.json()["verdict"], verdict, "{}{}", ran.out, ran.err);
    assert_eq!(ran.code, i32::from(verdict != "AC"));
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_in(&path));
        }
        files.push(path);
    }
    files.sort();
    files
}
