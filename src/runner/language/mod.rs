//! Turns a source file into something to run, as the judge would.

mod c;
pub(super) mod command;
pub(super) mod hints;
mod java;
mod java_outline;
mod native;
mod node;
pub(super) mod precompiled;
pub(super) mod python;
mod rust;
mod workshop;

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;

use self::workshop::Workshop;
use super::launch::Launch;
use super::{Limits, PrepareError, Settings, Source};
use crate::base::encoding::decode;
use crate::base::failure::{Failure, shown};
use crate::base::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    Cpp,
    C,
    Python,
    Java,
    JavaScript,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "c" => Some(Self::C),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    fn build(self, workshop: &Workshop) -> Result<Built, PrepareError> {
        match self {
            Self::Cpp => c::build(workshop, &c::CPP),
            Self::C => c::build(workshop, &c::C),
            Self::Rust => rust::build(workshop),
            Self::Java => java::build(workshop),
            Self::Python => python::build(workshop),
            Self::JavaScript => node::build(workshop),
        }
    }

    /// A program that any working toolchain takes. Headers are often what a broken one lacks.
    fn least_program(self) -> &'static str {
        match self {
            Self::Cpp => "#include <cstdio>\nint main() {}\n",
            Self::C => "#include <stdio.h>\nint main(void) {}\n",
            Self::Rust => "fn main() {}\n",
            Self::Java => "class Main {}\n",
            Self::Python | Self::JavaScript => "0\n",
        }
    }

    /// The toolchain's name, and what to ask winget, Homebrew and apt for.
    fn toolchain(self) -> (&'static str, [&'static str; 3]) {
        match self {
            Self::Cpp => ("g++", ["BrechtSanders.WinLibs.POSIX.UCRT", "gcc", "g++"]),
            Self::C => ("gcc", ["BrechtSanders.WinLibs.POSIX.UCRT", "gcc", "gcc"]),
            Self::Rust => ("rustc", ["Rustlang.Rustup", "rust", "rustc"]),
            Self::Java => {
                ("javac (JDK)", ["EclipseAdoptium.Temurin.21.JDK", "--cask temurin", "default-jdk"])
            }
            Self::Python => ("python3", ["Python.Python.3.13", "python", "python3"]),
            Self::JavaScript => ("node", ["OpenJS.NodeJS.LTS", "node", "nodejs"]),
        }
    }
}

pub(super) fn default_limits(source: &Source, base: u64) -> Limits {
    let language = match source {
        Source::File(path) => Language::of(path),
        Source::Command(_) => None,
    };
    let (seconds, memory_mb) = match language {
        Some(Language::Cpp | Language::C | Language::Rust) => (base, 512),
        Some(Language::Java) => (2 * base + 1, 1024),
        Some(Language::Python | Language::JavaScript) | None => (3 * base + 2, 1024),
    };
    Limits { time: Duration::from_secs(seconds), memory_mb }
}

pub(super) struct Built {
    pub launch: Launch,
    /// Starts a warm runtime, once given the file that will hold each input.
    pub host: Option<Launch>,
    /// For the boards on which `launch` is too slow.
    pub pypy: Option<python::PyPy>,
    /// The name and text of a file to put in each run's folder, where scripts look for their input files.
    pub script: Option<(&'static str, String)>,
    /// `None` for a command.
    pub original: Option<Original>,
    /// Files that a compiled program may open without a word when they are missing.
    pub opened_files: Vec<String>,
    pub remark: Option<String>,
}

/// The learner's name for their file, and ours for its copy.
pub(super) struct Original {
    name: String,
    copy: String,
}

impl Built {
    fn of(launch: Launch) -> Self {
        let (host, pypy, script, original, opened_files, remark) = Default::default();
        Self { launch, host, pypy, script, original, opened_files, remark }
    }

    /// `message` from a program that ran in `folder`, as it would read had the learner run it at home.
    pub fn naming_the_original(&self, message: &str, folder: &Path) -> String {
        self.original
            .as_ref()
            .map_or_else(|| message.to_owned(), |original| original.named_in(message, folder))
    }
}

impl Original {
    fn named_in(&self, message: &str, folder: &Path) -> String {
        let mut message = message.to_owned();
        if !message.is_empty() {
            // On macOS the temporary folder lies behind a link.
            for folder in [&fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned()), folder] {
                let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
                message = message.replace(&format!("file://{prefix}"), "").replace(&prefix, "");
            }
        }
        message.replace(&self.copy, &self.name)
    }
}

pub(super) fn build(
    path: &Path,
    scratch: &Path,
    limits: Limits,
    settings: &Settings,
    lang: Lang,
) -> Result<Built, PrepareError> {
    let at = |error| Failure::at(path, &error, lang);
    let bytes = read_source(path).map_err(at)?;
    let language = Language::of(path).ok_or_else(|| unknown_language(path, lang))?;
    let workshop = Workshop {
        path: std::path::absolute(path).map_err(at)?,
        text: decode(&bytes).replace("\r\n", "\n"),
        language,
        scratch,
        limits,
        settings,
        lang,
        compiler: OnceCell::new(),
    };
    let built = language.build(&workshop);
    // A refusal is the learner's only if the same tools take a program that cannot be wrong.
    if let Err(PrepareError::Compile(_)) = built {
        let (text, scratch) = (language.least_program().to_owned(), &scratch.join("trial"));
        let trial = Workshop { text, scratch, ..workshop };
        language.build(&trial).map_err(|error| match error {
            PrepareError::Compile(message) => trial.broken(&message).into(),
            failed => failed,
        })?;
    }
    built
}

fn read_source(path: &Path) -> io::Result<Vec<u8>> {
    const LARGEST: u64 = 64 << 20;
    let mut bytes = Vec::new();
    match File::open(path)?.take(LARGEST).read_to_end(&mut bytes)? as u64 {
        LARGEST => Err(io::ErrorKind::FileTooLarge.into()),
        _ => Ok(bytes),
    }
}

fn unknown_language(path: &Path, lang: Lang) -> Failure {
    let path = shown(path);
    Failure::Said(tr!(
        lang,
        "{path}: not a .cpp, .c, .py, .java, .js or .rs file; to run anything else, put its command after --",
        "{path}: .cpp, .c, .py, .java, .js, .rs 파일이 아닙니다. 그 밖의 프로그램은 -- 뒤에 실행 명령을 적어 주세요"
    ))
}
