//! Runs an instrumented copy of a learner's program, and collects its logs.
//!
//! The copy is built and run like any other program. It talks to us through files in a folder of its own:
//!
//! | file | content |
//! |---|---|
//! | `job` | See [`crate::inspect::job`] |
//! | `in-N`, `out-N` | Board N and what was printed for it. C and C++ play one board, on the standard streams |
//! | `log-N` | See [`crate::inspect::recording`] |
//! | `source`, `outline` | For Python, whose driver does the instrumenting |

mod braces;
mod c;
mod java;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::language::Language;
use super::scratch::Scratch;
use super::{Program, Settings, Source, cleanup};
use crate::base::encoding::decode;
use crate::base::text::Lang;
use crate::inspect::Recorder;
use crate::inspect::job::{self, LOG_BYTES};
use crate::inspect::outline::Outline;
use crate::inspect::recording::{Recording, Request};

const OUTPUT_BYTES: usize = 1 << 20;
/// probe.c has tables of this size.
const MOST_IDS: usize = 1 << 14;
const LONGEST_SOURCE: usize = 256 << 10;

/// These trap, and so need no library, which MinGW lacks.
const CHECKS: [&str; 5] = [
    "-DGS_CHECKS",
    "-fsanitize=bounds",
    "-fsanitize-undefined-trap-on-error",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

pub(crate) struct Probe {
    program: Program,
    outline: Outline,
    plays_many_boards: bool,
    /// Whether the program reads a count first, and prints `#1` before its answer.
    pub is_batch: bool,
    folder: Scratch,
}

impl Probe {
    /// `text` is what the file at `path` holds. With `checks`, C and C++ stop at an index outside an array.
    /// `None` for another language, and for a program that does not survive being instrumented.
    pub fn prepare(path: &Path, text: &str, settings: &Settings, checks: bool) -> Option<Self> {
        let language = Language::of(path).filter(|_| text.len() <= LONGEST_SOURCE)?;
        let folder = Scratch::new(Lang::En).ok()?;
        let input_file = settings.input_file.as_deref().unwrap_or_default();
        let filled = |template: &str| {
            let template = template.replace("\"@INPUT_FILE@\"", &literal(input_file));
            template.replace("\"@FOLDER@\"", &literal(&folder.path().to_string_lossy()))
        };
        let mut compiler_flags: Vec<OsString> = Vec::new();
        let (copy, outline) = match language {
            Language::Python => {
                write(&folder, "source", text)?;
                (write(&folder, "probe.py", &filled(include_str!("probe.py")))?, None)
            }
            Language::Java => {
                let (text, outline, entry) = java::instrument(text)?;
                let driver = filled(include_str!("GridsiegeProbe.java")).replace("@ENTRY@", &entry);
                (write(&folder, "Main.java", &format!("{text}\n{driver}"))?, Some(outline))
            }
            Language::C | Language::Cpp => {
                let is_cpp = language == Language::Cpp;
                let (text, outline) = c::instrument(text, is_cpp)?;
                let header = write(&folder, "probe.h", include_str!("probe.h"))?;
                let runtime = write(&folder, "probe.c", &filled(include_str!("probe.c")))?;
                compiler_flags = vec!["-O0".into(), "-include".into(), header.into(), runtime.into()];
                compiler_flags.extend(CHECKS.iter().filter(|_| checks).map(OsString::from));
                (write(&folder, if is_cpp { "Main.cpp" } else { "Main.c" }, &text)?, Some(outline))
            }
            _ => return None,
        };
        let plays_many_boards = matches!(language, Language::Python | Language::Java);
        let time_limit = Some(Duration::from_secs(if plays_many_boards { 6 } else { 2 }));
        let settings = Settings { time_limit, compiler_flags, ..settings.clone() };
        let program = Program::prepare(&Source::File(copy), &settings, Lang::En).ok()?;
        let mut probe =
            Self { program, outline: Outline::default(), plays_many_boards, is_batch: false, folder };
        probe.outline = outline.or_else(|| probe.ask_for_outline())?;
        (probe.outline.sites.len().max(probe.outline.variables.len()) <= MOST_IDS).then_some(probe)
    }

    fn ask_for_outline(&self) -> Option<Outline> {
        self.play(&[], &Request::untraced(0))?;
        serde_json::from_slice(&self.take("outline", LOG_BYTES)).ok()
    }

    /// For each input, its log and what was printed.
    fn logs(&self, inputs: &[String], request: &Request) -> Vec<(Vec<u8>, Vec<u8>)> {
        let mut logs = Vec::new();
        for batch in inputs.chunks(if self.plays_many_boards { inputs.len().max(1) } else { 1 }) {
            let mut stdout = self.play(batch, request).filter(|_| !self.plays_many_boards);
            for board in 0..batch.len() {
                let stdout =
                    stdout.take().unwrap_or_else(|| self.take(&format!("out-{board}"), OUTPUT_BYTES));
                logs.push((self.take(&format!("log-{board}"), 2 * LOG_BYTES), stdout));
            }
        }
        logs
    }

    /// What the process printed.
    fn play(&self, inputs: &[String], request: &Request) -> Option<Vec<u8>> {
        write(&self.folder, "job", &job::text(inputs.len(), request, &self.outline))?;
        for (board, input) in inputs.iter().enumerate() {
            write(&self.folder, &format!("in-{board}"), input)?;
        }
        Some(self.program.run(inputs.first().map_or("", String::as_str), OUTPUT_BYTES).ok()?.stdout)
    }

    /// The start of a file, which is then removed, so that no later run is taken to have written it.
    fn take(&self, name: &str, most_bytes: usize) -> Vec<u8> {
        let (path, mut bytes) = (self.folder.path().join(name), Vec::new());
        let read = File::open(&path).and_then(|file| file.take(most_bytes as u64).read_to_end(&mut bytes));
        if read.is_ok() && fs::remove_file(path).is_ok() { bytes } else { Vec::new() }
    }
}

impl Recorder for Probe {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn record(&mut self, inputs: &[String], request: &Request) -> Vec<Recording> {
        let parse = |(log, stdout): (Vec<u8>, _)| {
            Recording::parse(&String::from_utf8_lossy(&log), stdout, &self.outline)
        };
        let (count, label) = if self.is_batch { ("1\n", "#1") } else { ("", "") };
        let inputs: Vec<String> = inputs.iter().map(|input| format!("{count}{input}")).collect();
        let unlabelled =
            |(log, stdout): (Vec<u8>, Vec<u8>)| (log, decode(&stdout).replace(label, "").into_bytes());
        self.logs(&inputs, request).into_iter().map(unlabelled).map(parse).collect()
    }
}

fn write(folder: &Scratch, name: &str, text: &str) -> Option<PathBuf> {
    let path = folder.path().join(name);
    cleanup::unless_interrupted(|| fs::write(&path, text)).ok().map(|()| path)
}

/// A string literal that C, Java and Python all read as `text`.
fn literal(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
