//! A learner's program as the checker's [`Subject`]: boards in, outcomes out, on all cores.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::batch;
use crate::base::encoding::decode;
use crate::base::failure::Failure;
use crate::base::text::Lang;
use crate::board::Board;
use crate::check::{Outcome, Stage, Subject};
use crate::cli::effort;
use crate::runner::{Ending, Program, Run};

pub(super) const OUTPUT_LIMIT: usize = 1 << 20;
const OUTPUT_LIMIT_WITH_DEBUG_PRINTS: usize = 16 << 20;
/// Enough for the prints of a small board, which are the only ones that get read.
const MOST_KEPT_OUTPUT: usize = 64 << 10;

pub(super) struct Learner<'a> {
    program: &'a Program,
    is_batch: bool,
    lang: Lang,
    bar: ProgressBar,
    prints_debug: AtomicBool,
    pub slowest: Duration,
    pub runs: HashMap<Board, KeptRun>,
    /// Why programs can no longer be started. The checker then gets crashes, and its result is thrown away.
    pub broken: Option<Failure>,
}

#[derive(Clone)]
pub(super) struct KeptRun {
    /// Without its output, if that was long.
    pub run: Run,
    pub last_line: Option<String>,
}

impl<'a> Learner<'a> {
    pub fn new(program: &'a Program, is_batch: bool, lang: Lang) -> Self {
        let (prints_debug, slowest, runs, broken) = Default::default();
        Self { program, is_batch, lang, bar: effort::bar(1, ""), prints_debug, slowest, runs, broken }
    }

    fn run_one(&self, board: &Board) -> Result<(Outcome, KeptRun), Failure> {
        let input = batch::input(std::slice::from_ref(board), self.is_batch);
        let limit = || match self.prints_debug.load(Ordering::Relaxed) {
            true => OUTPUT_LIMIT_WITH_DEBUG_PRINTS,
            false => OUTPUT_LIMIT,
        };
        let first_limit = limit();
        let mut run = self.program.run(&input, first_limit)?;
        if run.ending == Ending::OutputLimit && limit() > first_limit {
            run = self.program.run(&input, limit())?;
        }
        let (last_line, extra_output) = last_line(&decode(&run.stdout));
        let outcome = match run.ending {
            Ending::Finished => {
                self.prints_debug.fetch_or(extra_output, Ordering::Relaxed);
                let line = last_line.as_deref().unwrap_or_default();
                let answer = if self.is_batch { batch::answer_in(line, 1).unwrap_or_default() } else { line };
                Outcome::Printed { last_line: answer.to_owned(), extra_output }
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
        Ok((outcome, KeptRun { last_line: last_line.filter(|_| run.ending == Ending::Finished), run }))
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

/// The last line that is not blank, cut to a length that can be shown, and whether others come before it.
fn last_line(output: &str) -> (Option<String>, bool) {
    const LONGEST: usize = 200;
    let mut lines = output.lines().rev().map(str::trim).filter(|line| !line.is_empty());
    (lines.next().map(|line| line.chars().take(LONGEST).collect()), lines.next().is_some())
}

impl Subject for Learner<'_> {
    fn run(&mut self, boards: &[Board]) -> Vec<Outcome> {
        let results = match self.broken {
            None => boards.par_iter().with_max_len(1).map(|board| self.run_one(board)).collect(),
            Some(_) => Ok(Vec::new()),
        };
        let mut outcomes = Vec::new();
        match results {
            Ok(results) => {
                for (board, (outcome, kept)) in boards.iter().zip::<Vec<_>>(results) {
                    if outcome != Outcome::TimeLimit {
                        self.slowest = self.slowest.max(kept.run.cpu_time);
                    }
                    self.runs.insert(board.clone(), kept);
                    outcomes.push(outcome);
                }
            }
            Err(failure) => self.broken = Some(failure),
        }
        outcomes.resize(boards.len(), Outcome::Crashed);
        outcomes
    }

    fn width(&self) -> usize {
        rayon::current_num_threads()
    }

    fn begin(&mut self, stage: Stage) {
        // The later stages' lengths are typical ones; they end when they have their answer.
        let (length, label) = match stage {
            Stage::Search { boards } => (boards, self.lang.pick("judging", "채점 중")),
            Stage::Diagnosis => (130, self.lang.pick("looking for the cause", "원인 찾는 중")),
            Stage::Shrinking => (50, self.lang.pick("shrinking the board", "반례 줄이는 중")),
        };
        self.bar.set_position(0);
        self.bar.set_length(length as u64);
        self.bar.set_message(label);
    }
}
