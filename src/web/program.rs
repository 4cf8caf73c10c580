//! A learner's program, which the page compiles and runs for us.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::host;
use crate::base::text::{Lang, clipped, join};
use crate::check::{Outcome, Printed, Stage, Subject};
use crate::model::{Game, Input};
use crate::report::check::{Transcript, Usage};

/// Python and C++ take up to about this many times as long in a browser.
pub(super) const SLOWDOWN: u32 = 3;
const OUTPUT_LIMIT: usize = 1 << 20;
const OUTPUT_LIMIT_WITH_DEBUG_PRINTS: usize = 16 << 20;

#[derive(Deserialize)]
pub(super) struct Source {
    pub name: String,
    pub language: Language,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Language {
    Python,
    JavaScript,
    Cpp,
    C,
}

impl Language {
    pub fn is_compiled(self) -> bool {
        matches!(self, Self::Cpp | Self::C)
    }
}

/// What the page made of the source.
#[derive(Deserialize)]
pub(super) struct Build {
    pub error: Option<String>,
    pub toolchain: String,
    /// The program's own names that were changed, because the library has them too.
    pub renamed: Vec<String>,
    pub needs_newer_standard: bool,
    pub memory_mb: u64,
}

impl Build {
    pub fn ask() -> Self {
        host::ask(&json!({"ask": "build"}))
    }
}

#[derive(Default, Serialize)]
pub(super) struct Job {
    pub stdin: String,
    pub seconds: u32,
    pub output_limit: usize,
    /// Python to run in place of the program.
    pub script: Option<String>,
    /// Put in the working folder, by name.
    pub files: BTreeMap<String, String>,
    /// The files to bring back from there.
    pub wanted: Vec<String>,
}

impl Job {
    pub fn run_all(jobs: &[Self]) -> Vec<Run> {
        if jobs.is_empty() { Vec::new() } else { host::ask(&json!({"ask": "run", "jobs": jobs})) }
    }

    pub fn run(self) -> Run {
        Self::run_all(&[self]).remove(0)
    }
}

#[derive(Deserialize)]
pub(super) struct Run {
    pub ending: Ending,
    pub status: i32,
    /// Only the end of each, if they were long.
    pub stdout: String,
    pub stderr: String,
    pub is_cut: bool,
    pub milliseconds: u64,
    pub files: HashMap<String, String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Ending {
    Exit,
    /// WebAssembly stopped it.
    Trap,
    /// The browser's stack, which is far smaller than the judge's.
    Stack,
    /// It asked for something that a browser lacks.
    Unsupported,
    Time,
    Memory,
    Output,
}

impl Run {
    pub fn transcript(&self, lang: Lang) -> Transcript {
        let ending = match (self.ending, self.status) {
            (Ending::Exit, 0) => None,
            (Ending::Exit, status) => Some(tr!(lang, "exit code {status}", "종료 코드 {status}")),
            (Ending::Trap, _) => Some(tr!(
                lang,
                "crashed (often an index outside an array, a division by zero, a failed assert or a missing return)",
                "강제 종료 (배열 범위를 벗어난 인덱스, 0으로 나누기, assert 실패, 빠진 return이 흔한 원인입니다)"
            )),
            (Ending::Stack, _) => Some(tr!(lang, "stack overflow", "스택 오버플로")),
            (Ending::Unsupported, _) => Some(tr!(lang, "it cannot run here", "여기서는 실행할 수 없음")),
            (Ending::Time, _) => Some(tr!(lang, "it did not end in time", "제한 시간 안에 끝나지 않음")),
            (Ending::Memory, _) => Some(tr!(lang, "it ran out of memory", "메모리를 너무 많이 씀")),
            (Ending::Output, _) => Some(tr!(lang, "it printed too much", "너무 많이 출력함")),
        };
        let whole = |text: &String| if self.is_cut { String::new() } else { text.clone() };
        let (stdout, stderr) = (whole(&self.stdout), whole(&self.stderr));
        Transcript { ending, stdout, stderr, stderr_tail: last_lines(&self.stderr, 20) }
    }
}

pub(super) fn last_lines(text: &str, count: usize) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    join(lines[lines.len().saturating_sub(count)..].iter().map(|line| clipped(line, 300)), "\n")
}

/// Such an input needs a sliver of any limit, so there an endless loop is waited for no longer than at the judge.
pub(super) fn is_light(game: &Game, input: &Input) -> bool {
    game.cost(input) <= 2_000
}

pub(super) struct Program<'a> {
    game: &'a Game,
    language: Language,
    prints_debug: bool,
    starts: usize,
    /// The first run of each input, or a later one if that timed out.
    pub runs: HashMap<Input, Run>,
}

impl<'a> Program<'a> {
    pub fn new(game: &'a Game, language: Language) -> Self {
        Self { game, language, prints_debug: false, starts: 0, runs: HashMap::new() }
    }

    fn seconds(&self, input: &Input) -> u32 {
        let base = self.game.spec.seconds;
        let judges = if self.language.is_compiled() { base } else { 3 * base + 2 };
        let is_slowed = self.language != Language::JavaScript && !is_light(self.game, input);
        if is_slowed { SLOWDOWN * judges } else { judges }
    }

    /// The limit is that of `shown`, or else the longest.
    pub fn usage(&self, build: &Build, shown: Option<&Input>) -> Usage {
        let longest = || self.runs.keys().map(|input| self.seconds(input)).max().unwrap_or_default();
        let ended = self.runs.values().filter(|run| run.ending != Ending::Time);
        Usage {
            toolchain: build.toolchain.clone(),
            time_limit: Duration::from_secs(shown.map_or_else(longest, |input| self.seconds(input)).into()),
            memory_limit_mb: build.memory_mb,
            runs: self.starts,
            slowest: Duration::from_millis(ended.map(|run| run.milliseconds).max().unwrap_or_default()),
            compiling: Duration::ZERO,
            locating: Duration::ZERO,
        }
    }

    fn outcome(&self, run: &Run) -> Outcome {
        let read = || Printed::read(&run.stdout, self.game.spec.output, false);
        match run.ending {
            Ending::Exit if run.status == 0 => Outcome::Printed(read()),
            Ending::Exit if run.stderr.trim().is_empty() => Outcome::of_bad_exit(read()),
            Ending::Exit | Ending::Trap | Ending::Stack | Ending::Unsupported => Outcome::Crashed,
            Ending::Time => Outcome::TimeLimit,
            Ending::Memory => Outcome::MemoryLimit,
            Ending::Output => Outcome::OutputLimit,
        }
    }
}

impl Subject for Program<'_> {
    fn run(&mut self, inputs: &[Input]) -> Vec<Outcome> {
        let output_limit = if self.prints_debug { OUTPUT_LIMIT_WITH_DEBUG_PRINTS } else { OUTPUT_LIMIT };
        let job = |input: &Input| Job {
            stdin: input.to_string(),
            seconds: self.seconds(input),
            output_limit,
            ..Job::default()
        };
        let runs = Job::run_all(&inputs.iter().map(job).collect::<Vec<_>>());
        self.starts += runs.len();
        let keep = |(input, run): (&Input, Run)| {
            let outcome = self.outcome(&run);
            self.prints_debug |= matches!(&outcome, Outcome::Printed(printed) if printed.with_more.is_some());
            if self.runs.get(input).is_none_or(|first| first.ending == Ending::Time) {
                self.runs.insert(input.clone(), run);
            }
            outcome
        };
        inputs.iter().zip(runs).map(keep).collect()
    }

    fn begin(&mut self, stage: Stage) {
        // The later stages' lengths are typical ones.
        let (stage, runs) = match stage {
            Stage::Search { inputs } => ("search", inputs),
            Stage::Diagnosis => ("diagnosis", 130),
            Stage::Shrinking => ("shrinking", 50),
        };
        announce(stage, runs);
    }
}

pub(super) fn announce(stage: &str, runs: usize) {
    host::tell(&json!({"stage": stage, "runs": runs}));
}
