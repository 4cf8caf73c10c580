//! What the end-to-end tests share.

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

/// A path in the optional folder `../shared`, if it is there.
pub fn shared(path: &str) -> Option<PathBuf> {
    Some(repository().join("../shared").join(path)).filter(|path| path.exists())
}

/// Whether `program` is installed. Without it a test skips aloud, but fails in CI.
pub fn has(program: &str) -> bool {
    let found = which::which(program).is_ok();
    if !found {
        assert!(std::env::var_os("CI").is_none(), "{program} must be installed in CI");
        // The test harness swallows `eprintln!`.
        let _ = writeln!(std::io::stderr(), "skipped: {program} is not installed");
    }
    found
}
