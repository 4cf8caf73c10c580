//! Checks one program, from its source to everything that the reports say about it.

use std::time::{Duration, Instant};

use super::subject::{KeptRun, Learner};
use super::verdict::Verdict;
use super::{Job, batch};
use crate::base::failure::{Failure, shown};
use crate::base::text::{join, printable_line};
use crate::check::{self, Fault, Finding, Trial};
use crate::runner::{Limits, PrepareError, Program, Run, Source};

pub(super) struct Judgement {
    /// The file or the command, made printable.
    pub name: String,
    pub verdict: Verdict,
    pub compiler_message: Option<String>,
    /// Missing after a compile error.
    pub effort: Option<Effort>,
    pub trials: Vec<Trial>,
    pub counterexample: Option<Case>,
    /// Missing where no one board fails: a pass, or a batch that fails only as a whole.
    pub finding: Option<Finding>,
    /// The other ways in which it failed, each with a count and the first such run.
    pub other_faults: Vec<(Fault, usize, Run)>,
    /// A file that it tried to read its input from.
    pub wanted_file: Option<String>,
}

pub(super) struct Effort {
    pub toolchain: String,
    pub limits: Limits,
    pub runs: usize,
    pub slowest: Duration,
    pub compiling: Duration,
}

/// A failed run, with its input and answers exactly as the program reads and should print them.
pub(super) struct Case {
    pub input: String,
    pub expected: String,
    pub actual: Option<String>,
    pub run: Run,
}

pub(super) fn judge(job: &Job<'_>, source: &Source) -> Result<Judgement, Failure> {
    let (game, is_batch, lang) = (&*job.args.game, job.args.batch, job.context.voice.lang);
    let mut judgement = Judgement {
        name: match source {
            Source::File(path) => shown(path),
            Source::Command(words) => printable_line(&join(words.iter().map(|word| word.display()), " ")),
        },
        verdict: Verdict::CompileError,
        compiler_message: None,
        effort: None,
        trials: Vec::new(),
        counterexample: None,
        finding: None,
        other_faults: Vec::new(),
        wanted_file: None,
    };
    let start = Instant::now();
    let program = match Program::prepare(source, &job.settings, lang) {
        Ok(program) => program,
        Err(PrepareError::Compile(message)) => {
            return Ok(Judgement { compiler_message: Some(message), ..judgement });
        }
        Err(PrepareError::Failed(failure)) => return Err(failure),
    };
    let compiling = start.elapsed();
    let mut learner = Learner::new(&program, is_batch, lang);
    let examination = check::examine(game, &mut learner, &job.plan);
    if let Some(failure) = learner.broken {
        return Err(failure);
    }

    judgement.verdict = Verdict::Accepted;
    if let Some(finding) = &examination.failure {
        let Trial { board, expected, .. } = &finding.counterexample;
        let KeptRun { run, last_line } = learner.runs[board].clone();
        judgement.verdict = finding.fault.into();
        if finding.diagnosis.mistakes.is_empty() && finding.fault != Fault::ExtraOutput {
            judgement.wanted_file = program.missing_file(&run);
        }
        let (input, expected) =
            (batch::input(std::slice::from_ref(board), is_batch), batch::output([*expected], is_batch));
        judgement.counterexample = Some(Case { input, expected, actual: last_line, run });
        let others = examination.faults().into_iter().filter(|(fault, _)| *fault != finding.fault);
        judgement.other_faults = others
            .map(|(fault, trials)| (fault, trials.len(), learner.runs[&trials[0].board].run.clone()))
            .collect();
    } else if is_batch && let Some((verdict, case)) = batch::leak(game, &program, &examination.trials)? {
        (judgement.verdict, judgement.counterexample) = (verdict, Some(case));
    }
    let effort = Effort {
        toolchain: printable_line(program.toolchain_name()),
        limits: program.limits(),
        runs: program.starts(),
        slowest: learner.slowest,
        compiling,
    };
    Ok(Judgement {
        effort: Some(effort),
        trials: examination.trials,
        finding: examination.failure,
        ..judgement
    })
}
