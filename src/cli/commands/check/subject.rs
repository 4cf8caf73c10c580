//! A learner's program as the checker's [`Subject`]: inputs in, outcomes out, on all cores.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::batch;
use crate::base::encoding::decode;
use crate::base::failure::Failure;
use crate::base::text::Lang;
use crate::check::{Outcome, Printed, Stage, Subject, Trial};
use crate::cli::effort;
use crate::model::{Input, Output};
use crate::report::check::{Transcript, Verdict};
use crate::runner::{Crash, Ending, Program, Run};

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
    /// Shown above the bar while the checker goes on.
    news: String,
    stage: &'static str,
    /// Each without its output, if that was long.
    pub runs: HashMap<Input, Run>,
    /// What the inputs that have had no fresh process yet seemed to do.
    unconfirmed: HashMap<Input, Outcome>,
    /// Once this is set the checker gets only crashes, and its result is thrown away.
    pub setback: Option<Setback>,
}

pub(super) enum Setback {
    CannotStart(Failure),
    /// A fresh process did otherwise than a warm runtime had, so no warm run can be trusted.
    Misled,
}

impl<'a> Learner<'a> {
    pub fn new(program: &'a Program, output: Output, is_batch: bool, lang: Lang) -> Self {
        let (prints_debug, news, stage, runs, unconfirmed, setback) = Default::default();
        let bar = effort::bar(1, "");
        Self { program, output, is_batch, lang, bar, prints_debug, news, stage, runs, unconfirmed, setback }
    }

    /// Gives a fresh process to each of `inputs` that has had none.
    pub fn confirm<'b>(&mut self, inputs: impl IntoIterator<Item = &'b Input>) {
        let inputs: HashSet<&Input> =
            inputs.into_iter().filter(|it| self.unconfirmed.contains_key(it)).collect();
        self.run(&inputs.into_iter().cloned().collect::<Vec<_>>());
    }

    /// The `count` inputs of `trials` on which it took longest to end.
    pub fn heaviest<'b>(&self, trials: &'b [Trial], count: usize) -> Vec<&'b Input> {
        let ended = trials.iter().filter(|trial| trial.outcome != Outcome::TimeLimit);
        let mut inputs: Vec<&Input> = ended.map(|trial| &trial.input).collect();
        inputs.sort_by_cached_key(|&input| Reverse(self.runs.get(input).map(|run| run.cpu_time)));
        inputs.truncate(count);
        inputs
    }

    /// Of several that are as large, the one on which it took longest.
    pub fn largest<'b>(&self, trials: &'b [Trial]) -> Option<&'b Trial> {
        trials.iter().max_by_key(|it| (it.input.size(), self.runs.get(&it.input).map(|run| run.cpu_time)))
    }

    /// The longest that it took to end.
    pub fn slowest(&self, only_fresh: bool) -> Duration {
        let counts = |run: &&Run| run.ending != Ending::TimeLimit && (run.is_fresh || !only_fresh);
        self.runs.values().filter(counts).map(|run| run.cpu_time).max().unwrap_or_default()
    }

    fn keep(&mut self, input: &Input, outcome: &Outcome, run: Run) {
        if self.unconfirmed.remove(input).is_some_and(|seemed| seemed != *outcome) {
            self.setback = Some(Setback::Misled);
        }
        if !run.is_fresh {
            self.unconfirmed.insert(input.clone(), outcome.clone());
        }
        // A report rests on the first run that could be trusted, whatever a rerun does.
        if self.runs.get(input).is_none_or(|first| !first.is_fresh || first.ending == Ending::TimeLimit) {
            self.runs.insert(input.clone(), run);
        }
    }

    fn show_progress(&self) {
        self.bar.set_message(format!("{}{}", self.news, self.stage));
    }

    fn run_one(&self, input: &Input) -> Result<(Outcome, Run), Failure> {
        // Whoever asks again doubts the first run.
        let way = if self.runs.contains_key(input) { Program::run } else { Program::run_quickly };
        let input = batch::input(std::slice::from_ref(input), self.is_batch);
        let limit = || match self.prints_debug.load(Ordering::Relaxed) {
            true => OUTPUT_LIMIT_WITH_DEBUG_PRINTS,
            false => OUTPUT_LIMIT,
        };
        let first_limit = limit();
        let mut run = way(self.program, &input, first_limit)?;
        if run.ending == Ending::OutputLimit && limit() > first_limit {
            run = way(self.program, &input, limit())?;
        }
        let read = || Printed::read(&decode(&run.stdout), self.output, self.is_batch);
        let outcome = match run.ending {
            Ending::Finished => {
                let printed = read();
                self.prints_debug.fetch_or(printed.with_more.is_some(), Ordering::Relaxed);
                Outcome::Printed(printed)
            }
            Ending::Crashed(Crash::ExitCode(_)) if run.stderr_tail.is_empty() => Outcome::of_bad_exit(read()),
            Ending::Crashed(_) => Outcome::Crashed,
            Ending::TimeLimit => Outcome::TimeLimit,
            Ending::MemoryLimit => Outcome::MemoryLimit,
            Ending::OutputLimit => Outcome::OutputLimit,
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
        // The largest start first, so that no core is left waiting for one at the end.
        let mut order: Vec<usize> = (0..inputs.len()).filter(|_| self.setback.is_none()).collect();
        order.sort_by_key(|&index| Reverse(inputs[index].size()));
        let results: Result<Vec<_>, Failure> =
            order.into_iter().par_bridge().map(|index| Ok((index, self.run_one(&inputs[index])?))).collect();
        let mut outcomes = vec![Outcome::Crashed; inputs.len()];
        match results {
            Ok(results) => {
                for (index, (outcome, run)) in results {
                    self.keep(&inputs[index], &outcome, run);
                    outcomes[index] = outcome;
                }
            }
            Err(failure) => self.setback = Some(Setback::CannotStart(failure)),
        }
        outcomes
    }

    fn failed(&mut self, trial: &Trial) {
        self.confirm([&trial.input]);
        if let Some(fault) = trial.fault().filter(|_| self.setback.is_none()) {
            let (verdict, lang) = (Verdict::from(fault), self.lang);
            let (name, id) = (verdict.name(lang), verdict.id());
            let input = batch::input(std::slice::from_ref(&trial.input), self.is_batch);
            self.news = tr!(lang, "{name} ({id}) on this input:\n{input}", "{name} ({id}), 입력:\n{input}");
            self.show_progress();
        }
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
        self.stage = label;
        self.show_progress();
    }
}
