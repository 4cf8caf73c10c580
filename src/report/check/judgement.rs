//! Everything that is known about one program. The terminal, JSON and the table all draw on this.

use std::time::Duration;

use super::{Inspection, Verdict};
use crate::check::{Fault, Finding, Trial};
use crate::model::{Game, Input};

pub(crate) struct Judgement {
    pub game: &'static Game,
    /// The file or the command.
    pub name: String,
    pub seed: u64,
    /// Whether the program reads a count first.
    pub is_batch: bool,
    pub verdict: Verdict,
    pub compiler_message: Option<String>,
    /// What the user should know of how it was built and run, such as a hint about a compile error.
    pub remarks: Vec<String>,
    /// Missing after a compile error.
    pub usage: Option<Usage>,
    pub trials: Vec<Trial>,
    pub counterexample: Option<Case>,
    /// Missing where no one input fails: a pass, or a batch that fails only as a whole.
    pub finding: Option<Finding>,
    /// The other ways in which it failed, each with a count and the first such run.
    pub other_faults: Vec<(Fault, usize, Transcript)>,
    pub wanted_file: Option<WantedFile>,
    /// Only for a program whose fault is that it is slow.
    pub pace: Option<Pace>,
    pub inspection: Option<Inspection>,
}

/// How the time grows with the input.
pub(crate) struct Pace {
    /// Some runs that ended in time, the quickest first.
    pub in_time: Vec<(Input, Duration)>,
    /// The heaviest input that was tried, run once more with a longer limit.
    pub heaviest: Input,
    /// Its time, or else how long it was waited for.
    pub needs: Result<Duration, Duration>,
}

pub(crate) struct Usage {
    pub toolchain: String,
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    pub runs: usize,
    pub slowest: Duration,
    pub compiling: Duration,
    /// Spent looking inside it.
    pub locating: Duration,
}

/// A failed run, with its input and answers exactly as the program reads and should print them.
pub(crate) struct Case {
    pub input: String,
    pub expected: String,
    pub actual: Option<String>,
    pub run: Transcript,
}

/// What one run left behind.
#[derive(Clone, Default)]
pub(crate) struct Transcript {
    /// How it ended, in the user's language, unless it ended well.
    pub ending: Option<String>,
    pub stdout: String,
    pub stderr: String,
    /// The last lines of standard error, naming the learner's own file.
    pub stderr_tail: String,
}

/// A file that the program tried to read its input from.
pub(crate) struct WantedFile {
    pub name: String,
    /// The flag that supplies it, as the user would type it, if one can.
    pub flag: Option<String>,
}

impl Judgement {
    /// Of a program that has yet to compile.
    pub fn new(game: &'static Game, name: String, seed: u64, is_batch: bool) -> Self {
        Self {
            game,
            name,
            seed,
            is_batch,
            verdict: Verdict::CompileError,
            compiler_message: None,
            remarks: Vec::new(),
            usage: None,
            trials: Vec::new(),
            counterexample: None,
            finding: None,
            other_faults: Vec::new(),
            wanted_file: None,
            pace: None,
            inspection: None,
        }
    }
}
