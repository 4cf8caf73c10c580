//! A learner's program as the checker's [`Subject`]: inputs in, outcomes out, on all cores.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::batch;
use crate::base::encoding::decode;
use crate::base::failure::Failure;
use crate::base::text::Lang;
use crate::check::{Outcome, Printed, Stage, Subject};
use crate::cli::effort;
use crate::model::{Input, Output};
use crate::report::check::Transcript;
use crate::runner::{Ending, Program, Run};

pub(super) const OUTPUT_LIMIT: usize = 1 << 20;
const OUTPUT_LIMIT_WITH_DEBUG_PRINTS: usize = 16 << 20;
/// Enough for the prints of a small input, which are the only ones that get read.
const MOST_KEPT_OUTPUT: usize = 64 << 10;

pub(super) struct Learner<'a> {
    program: &'a Program,
    output: Output,
    is_batch: bool,
    lang: Lang,
    bar: ProgressBar,
    prints_debug: AtomicBool,
    pub slowest: Duration,
    /// Each without its output, if that was long.
    pub runs: HashMap<Input, Run>,
    /// Why programs can no longer be started. The checker then gets crashes, and its result is thrown away.
    pub broken: Option<Failure>,
}

impl<'a> Learner<'a> {
    pub fn new(program: &'a Program, output: Output, is_batch: bool, lang: Lang) -> Self {
        let (prints_debug, slowest, runs, broken) = Default::default();
        Self { program, output, is_batch, lang, bar: effort::bar(1, ""), prints_debug, slowest, runs, broken }
    }

    fn run_one(&self, input: &Input) -> Result<(Outcome, Run), Failure> {
        let input = batch::input(std::slice::from_ref(input), self.is_batch);
        let limit = || match self.prints_debug.load(Ordering::Relaxed) {
            true => OUTPUT_LIMIT_WITH_DEBUG_PRINTS,
            false => OUTPUT_LIMIT,
        };
        let first_limit = limit();
        let mut run = self.program.run(&input, first_limit)?;
        if run.ending == Ending::OutputLimit && limit() > first_limit {
            run = self.program.run(&input, limit())?;
        }
        let outcome = match run.ending {
            Ending::Finished => {
                let printed = Printed::read(&decode(&run.stdout), self.output, self.is_batch);
                self.prints_debug.fetch_or(printed.has_more, Ordering::Relaxed);
                Outcome::Printed(printed)
            }
            ending => cut_short(ending),
        };
        if run.stdout.len() > MOST_KEPT_OUTPUT {
            run.stdout = Vec::new();
        }
        if run.stderr.len() > MOST_KEPT_OUTPUT {
            run.stderr = String::new();
        }
        self.bar.inc(1);
        Ok((outcome, run))
    }
}

fn cut_short(ending: Ending) -> Outcome {
    match ending {
        Ending::TimeLimit => Outcome::TimeLimit,
        Ending::MemoryLimit => Outcome::MemoryLimit,
        Ending::OutputLimit => Outcome::OutputLimit,
        Ending::Crashed(_) | Ending::Finished => Outcome::Crashed,
    }
}

pub(super) fn transcript(run: &Run, lang: Lang) -> Transcript {
    let ending = match run.ending {
        Ending::Finished => None,
        Ending::Crashed(crash) => Some(crash.describe(lang)),
        Ending::TimeLimit => Some(tr!(lang, "it did not end in time", "제한 시간 안에 끝나지 않음")),
        Ending::MemoryLimit => Some(tr!(lang, "it ran out of memory", "메모리를 너무 많이 씀")),
        Ending::OutputLimit => Some(tr!(lang, "it printed too much", "너무 많이 출력함")),
    };
    Transcript {
        ending,
        stdout: decode(&run.stdout),
        stderr: run.stderr.clone(),
        stderr_tail: run.stderr_tail.clone(),
    }
}

impl Subject for Learner<'_> {
    fn run(&mut self, inputs: &[Input]) -> Vec<Outcome> {
        let results = match self.broken {
            None => inputs.par_iter().with_max_len(1).map(|input| self.run_one(input)).collect(),
            Some(_) => Ok(Vec::new()),
        };
        let mut outcomes = Vec::new();
        match results {
            Ok(results) => {
                for (input, (outcome, run)) in inputs.iter().zip::<Vec<_>>(results) {
                    if outcome != Outcome::TimeLimit {
                        self.slowest = self.slowest.max(run.cpu_time);
                    }
                    self.runs.insert(input.clone(), run);
                    outcomes.push(outcome);
                }
            }
            Err(failure) => self.broken = Some(failure),
        }
        outcomes.resize(inputs.len(), Outcome::Crashed);
        outcomes
    }

    fn width(&self) -> usize {
        rayon::current_num_threads()
    }

    fn begin(&mut self, stage: Stage) {
        // The later stages' lengths are typical ones; they end when they have their answer.
        let (length, label) = match stage {
            Stage::Search { inputs } => (inputs, self.lang.pick("judging", "채점 중")),
            Stage::Diagnosis => (130, self.lang.pick("looking for the cause", "원인 찾는 중")),
            Stage::Shrinking => (50, self.lang.pick("shrinking the input", "반례 줄이는 중")),
        };
        self.bar.set_position(0);
        self.bar.set_length(length as u64);
        self.bar.set_message(label);
    }
}
