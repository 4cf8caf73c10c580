//! What the end-to-end tests share.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

/// The program, speaking English, with `words` split at spaces as its first arguments.
pub fn gridsiege(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridsiege"));
    command.env("LC_ALL", "en_US.UTF-8").env("NO_COLOR", "1").args(words.split_whitespace());
    command
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The ids of all the games.
pub fn games() -> Vec<String> {
    let listed = run(&mut gridsiege("games --json")).json();
    listed["games"].as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap().to_owned()).collect()
}

/// A path in `../shared`, which is no part of the project. Without that folder a test skips aloud.
pub fn shared(path: &str) -> Option<PathBuf> {
    let folder = repository().join("../shared");
    if !folder.exists() {
        say_skipped("../shared is not there");
    }
    folder.exists().then(|| folder.join(path))
}

/// Each input of `../shared/cases` for this game, with its answer.
pub fn shared_cases(game: &str) -> Option<Vec<(PathBuf, String)>> {
    let paths = fs::read_dir(shared(&format!("cases/{game}"))?).unwrap().map(|entry| entry.unwrap().path());
    let inputs = paths.filter(|path| path.extension().is_some_and(|extension| extension == "in"));
    let answer = |path: &Path| fs::read_to_string(path.with_extension("ans")).unwrap().trim().to_owned();
    let cases: Vec<_> = inputs.map(|path| (path.clone(), answer(&path))).collect();
    assert!(!cases.is_empty(), "{game}");
    Some(cases)
}

/// Whether `program` is installed. Without it a test skips aloud, but fails in CI.
pub fn has(program: &str) -> bool {
    let found = which::which(program).is_ok();
    if !found {
        assert!(std::env::var_os("CI").is_none(), "{program} must be installed in CI");
        say_skipped(&format!("{program} is not installed"));
    }
    found
}

fn say_skipped(why: &str) {
    // The test harness swallows `eprintln!`.
    let _ = writeln!(std::io::stderr(), "skipped: {why}");
}
