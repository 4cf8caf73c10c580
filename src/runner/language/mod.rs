//! Turns a source file into something to run, as the judge would.

pub(super) mod command;
mod java;
mod java_outline;
mod native;
mod node;
pub(super) mod python;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use super::launch::Launch;
use super::{Limits, PrepareError, Source, cleanup, ending};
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
}

pub(super) fn default_limits(source: &Source) -> Limits {
    let language = match source {
        Source::File(path) => Language::of(path),
        Source::Command(_) => None,
    };
    let (seconds, memory_mb) = match language {
        Some(Language::Cpp | Language::C | Language::Rust) => (1, 512),
        Some(Language::Java) => (3, 1024),
        Some(Language::Python | Language::JavaScript) | None => (5, 1024),
    };
    Limits { time: Duration::from_secs(seconds), memory_mb }
}

pub(super) struct Built {
    pub launch: Launch,
    /// CPython, when `launch` is PyPy.
    pub fallback: Option<Launch>,
    /// The name and text of a file to put in each run's folder, where scripts look for their input files.
    pub script: Option<(&'static str, String)>,
    /// `None` for a command.
    pub original: Option<Original>,
    /// Files that a compiled program may open without a word when they are missing.
    pub opened_files: Vec<String>,
}

/// The learner's name for their file, and ours for its copy.
pub(super) struct Original {
    name: String,
    copy: String,
}

impl Built {
    fn of(launch: Launch) -> Self {
        Self { launch, fallback: None, script: None, original: None, opened_files: Vec::new() }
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

/// One source file on its way to being run.
struct Workshop<'a> {
    /// The learner's file, as an absolute path.
    path: PathBuf,
    text: String,
    scratch: &'a Path,
    limits: Limits,
    lang: Lang,
}

pub(super) fn build(path: &Path, scratch: &Path, limits: Limits, lang: Lang) -> Result<Built, PrepareError> {
    let at = |error| Failure::at(path, &error, lang);
    let bytes = read_source(path).map_err(at)?;
    let language = Language::of(path).ok_or_else(|| unknown_language(path, lang))?;
    let text = decode(&bytes).replace("\r\n", "\n");
    let workshop = Workshop { path: std::path::absolute(path).map_err(at)?, text, scratch, limits, lang };
    match language {
        Language::Cpp => native::build_c(&workshop, &native::CPP),
        Language::C => native::build_c(&workshop, &native::C),
        Language::Rust => native::build_rust(&workshop),
        Language::Java => java::build(&workshop),
        Language::Python => python::build(&workshop),
        Language::JavaScript => node::build(&workshop),
    }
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

impl Workshop<'_> {
    /// The folder of the learner's file.
    fn home(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn original(&self, copy: &str) -> Original {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Original { name, copy: copy.to_owned() }
    }

    /// Writes a file into the scratch folder.
    fn write(&self, name: &str, text: &str) -> Result<PathBuf, Failure> {
        let path = self.scratch.join(name);
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(&path, text)
        };
        cleanup::unless_interrupted(write).map_err(|error| Failure::at(&path, &error, self.lang))?;
        Ok(path)
    }

    /// Runs a compiler on our `copy` of the source.
    fn compile(&self, compiler: &Launch, copy: &str) -> Result<(), PrepareError> {
        const BROKEN_TOOLCHAIN: [&str; 4] =
            ["cannot execute '", "error: linker `", "No space left on device", "xcode-select: "];
        let lang = self.lang;
        let exit =
            compiler.run_as_tool(Some(self.scratch)).map_err(|error| compiler.cannot_start(&error, lang))?;
        if exit.status.success() {
            return Ok(());
        }
        if exit.limit_passed.is_some() {
            return Err(PrepareError::Compile(tr!(
                lang,
                "compiling took too much time or memory",
                "컴파일에 시간이나 메모리가 너무 많이 듭니다"
            )));
        }
        let said = self
            .original(copy)
            .named_in(&(decode(&exit.output.stdout) + &decode(exit.output.stderr_start())), self.scratch);
        let message = ending::excerpt(&said.trim_end().lines().take(40).collect::<Vec<_>>());
        if message.is_empty() || BROKEN_TOOLCHAIN.iter().any(|sign| message.contains(sign)) {
            let (tool, status, message) =
                (shown(&compiler.program), exit.status, crate::base::text::printable(&message));
            return Err(PrepareError::Failed(Failure::Said(tr!(
                lang,
                "{tool} does not work here ({status})\n{message}",
                "{tool}: 컴파일러가 제대로 동작하지 않습니다 ({status})\n{message}"
            ))));
        }
        Err(PrepareError::Compile(message))
    }

    /// `packages` is what to ask winget, Homebrew and apt for.
    fn not_installed(&self, tool: &str, packages: [&str; 3]) -> Failure {
        let [winget, brew, apt] = packages;
        let install = if cfg!(windows) {
            format!("winget install {winget}")
        } else if cfg!(target_os = "macos") {
            format!("brew install {brew}")
        } else {
            format!("sudo apt install {apt}")
        };
        let file = shown(self.path.file_name().unwrap_or_default().as_ref());
        Failure::Said(tr!(
            self.lang,
            "{file} needs {tool}, which was not found on the PATH. Install it, then open a new terminal:\n  {install}",
            "{file} 실행에 필요한 {tool} 명령을 PATH에서 찾지 못했습니다. 설치한 뒤 터미널을 새로 열어 주세요:\n  {install}"
        ))
    }
}

/// After a compile error, tries `another` way. The first message stands, being the one that the judge would give.
fn or_try(
    first: Result<(), PrepareError>,
    another: impl FnOnce(&str) -> Option<Result<(), PrepareError>>,
) -> Result<(), PrepareError> {
    match &first {
        Err(PrepareError::Compile(message)) if matches!(another(message), Some(Ok(()))) => Ok(()),
        _ => first,
    }
}
