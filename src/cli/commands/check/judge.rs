//! Checks one program, from its source to everything that the reports say about it.

use std::time::Instant;

use super::subject::{Learner, transcript};
use super::{Session, batch};
use crate::base::failure::Failure;
use crate::base::text::join;
use crate::check::{self, Fault};
use crate::cli::console::command_line;
use crate::report::check::{Case, Judgement, Usage, Verdict, WantedFile};
use crate::runner::{self, PrepareError, Program, Source};

pub(super) fn judge(session: &Session<'_>, source: &Source) -> Result<Judgement, Failure> {
    let (game, is_batch, lang) = (session.args.game.game, session.args.batch, session.context.voice.lang);
    let name = match source {
        Source::File(path) => path.display().to_string(),
        Source::Command(words) => join(words.iter().map(|word| word.display()), " "),
    };
    let mut judgement = Judgement::new(game, name, session.schedule.seed, is_batch);
    let start = Instant::now();
    let program = match Program::prepare(source, &session.settings, lang) {
        Ok(program) => program,
        Err(PrepareError::Compile(message)) => {
            return Ok(Judgement { compiler_message: Some(message), ..judgement });
        }
        Err(PrepareError::Failed(failure)) => return Err(failure),
    };
    let compiling = start.elapsed();
    let mut learner = Learner::new(&program, game.spec.output, is_batch, lang);
    let examination = check::examine(game, &mut learner, &session.schedule);
    if let Some(failure) = learner.broken {
        return Err(failure);
    }

    judgement.verdict = Verdict::Accepted;
    if let Some(finding) = &examination.failure {
        let (trial, run) = (&finding.counterexample, &learner.runs[&finding.counterexample.input]);
        judgement.verdict = finding.fault.into();
        if finding.diagnosis.mistakes.is_empty() && finding.fault != Fault::ExtraOutput {
            judgement.wanted_file = program.missing_file(run).map(wanted_file);
        }
        judgement.counterexample = Some(Case {
            input: batch::input(std::slice::from_ref(&trial.input), is_batch),
            expected: batch::output([&trial.expected], is_batch),
            actual: trial.printed().map(|printed| printed.shown.clone()).filter(|shown| !shown.is_empty()),
            run: transcript(run, lang),
        });
        let others = examination.faults().into_iter().filter(|(fault, _)| *fault != finding.fault);
        judgement.other_faults = others
            .map(|(fault, trials)| (fault, trials.len(), transcript(&learner.runs[&trials[0].input], lang)))
            .collect();
    } else if is_batch && let Some((verdict, case)) = batch::leak(game, &program, &examination.trials, lang)?
    {
        (judgement.verdict, judgement.counterexample) = (verdict, Some(case));
    }
    let usage = Usage {
        toolchain: program.toolchain_name().to_owned(),
        time_limit: program.limits().time,
        memory_limit_mb: program.limits().memory_mb,
        runs: program.starts(),
        slowest: learner.slowest,
        compiling,
    };
    Ok(Judgement {
        usage: Some(usage),
        trials: examination.trials,
        finding: examination.failure,
        ..judgement
    })
}

fn wanted_file(name: String) -> WantedFile {
    let line = command_line(&["--input-file", &name]);
    let flag = line
        .rfind(" --input-file ")
        .filter(|_| runner::can_supply(&name))
        .map(|at| line[at + 1..].to_owned());
    WantedFile { name, flag }
}
