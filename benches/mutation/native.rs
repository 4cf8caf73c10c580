//! Builds programs around `harness.cpp`, and runs them on batches of boards.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use crate::mutants::Switch;
use crate::product;

const HARNESS: &str = include_str!("harness.cpp");
const FLAGS: [&str; 8] = [
    "-O1",
    "-std=gnu++17",
    "-w",
    "-fno-builtin-printf",
    "-U_FORTIFY_SOURCE",
    "-fsanitize=bounds-strict,shift-exponent",
    "-D_GLIBCXX_ASSERTIONS",
    // An unset local must not keep a value from the board before.
    "-ftrivial-auto-var-init=pattern",
];

/// Keeps builds and witnesses from one run of the benchmark to the next.
pub fn folder(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("mutation").join(name);
    fs::create_dir_all(&path).expect("the target folder is writable");
    path
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Failure {
    Wrong,
    /// It crashed, or answered wrongly after an index out of bounds.
    Undefined,
    /// It passed the harness's limit on time or memory.
    Endless,
}

/// Boards with their answers, in a file that the harness reads.
pub struct Batch {
    pub boards: Vec<String>,
    file: tempfile::NamedTempFile,
}

impl Batch {
    pub fn new(game: &str, boards: &[String]) -> Self {
        let mut words = Vec::new();
        for text in boards.iter().zip(&product::answers(game, boards)).flat_map(<[_; 2]>::from) {
            words.push(text.split_whitespace().count() as i32);
            words.extend(text.split_whitespace().map(|word| word.parse::<i32>().expect("a number")));
        }
        let file = tempfile::NamedTempFile::new().expect("a scratch file");
        let bytes: Vec<u8> = words.into_iter().flat_map(i32::to_ne_bytes).collect();
        fs::write(&file, bytes).expect("the boards are written");
        Self { boards: boards.to_vec(), file }
    }
}

pub struct Executable(PathBuf);

impl Executable {
    /// Fails with the compiler's message.
    pub fn build(source: &str) -> Result<Self, String> {
        static HARNESS_OBJECT: LazyLock<PathBuf> =
            LazyLock::new(|| compile(HARNESS, &FLAGS[..5]).expect("the harness compiles"));
        let path = built_path(source);
        if !path.exists() {
            let object = compile(source, &FLAGS)?;
            let mut linker = Command::new("g++");
            linker.args(["-Wl,--wrap=main,-z,now,--as-needed", "-o"]).args([&path, &HARNESS_OBJECT, &object]);
            succeed(&mut linker)?;
        }
        Ok(Self(path))
    }

    pub fn first_failure(
        &self,
        switches: &[Switch],
        batch: &Batch,
        boards: Range<usize>,
    ) -> Option<(usize, Failure)> {
        let switches: String = switches.iter().map(|on| format!(" {} {}", on.site, on.variant)).collect();
        let output = Command::new(&self.0)
            .env("SWITCHES", switches)
            .arg(batch.file.path())
            .args([boards.start, boards.end].map(|index| index.to_string()))
            .stderr(Stdio::null())
            .output()
            .expect("the program starts");
        let line = String::from_utf8_lossy(&output.stdout);
        let verdict = line.trim().split_once(' ').and_then(|(index, how)| Some((index.parse().ok()?, how)));
        match verdict {
            Some((_, "passed")) => None,
            Some((index, "wrong")) if boards.contains(&index) => Some((index, Failure::Wrong)),
            Some((index, "endless")) if boards.contains(&index) => Some((index, Failure::Endless)),
            Some((index, _)) if boards.contains(&index) => Some((index, Failure::Undefined)),
            // A stray write reached the harness itself.
            _ => (!boards.is_empty()).then_some((boards.start, Failure::Undefined)),
        }
    }
}

fn built_path(source: &str) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    (source, HARNESS, FLAGS).hash(&mut hasher);
    folder("builds").join(format!("{:016x}", hasher.finish()))
}

fn compile(source: &str, flags: &[&str]) -> Result<PathBuf, String> {
    let [copy, object] = ["cpp", "o"].map(|ending| built_path(source).with_extension(ending));
    fs::write(&copy, source).expect("the source is written");
    succeed(Command::new("g++").args(flags).args(["-c", "-o"]).args([&object, &copy]))?;
    Ok(object)
}

fn succeed(compiler: &mut Command) -> Result<(), String> {
    let output = compiler.output().expect("g++ is installed");
    if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr).into_owned()) }
}
