//! Checks one program, from its source to everything that the reports say about it.

use std::time::{Duration, Instant};

use super::subject::{Learner, Setback, transcript};
use super::{Session, batch, inspection, pace};
use crate::base::failure::Failure;
use crate::base::text::{Lang, join, plural};
use crate::check::{self, Examination, Fault, Trial};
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
            judgement.remarks.extend(runner::compile_hint(&message, lang));
            return Ok(Judgement { compiler_message: Some(message), ..judgement });
        }
        Err(PrepareError::Failed(failure)) => return Err(failure),
    };
    let (compiling, mut locating) = (start.elapsed(), Duration::ZERO);
    let (learner, examination) = examine(session, &program)?;
    judgement.remarks.extend(program.remark().map(str::to_owned));
    judgement.remarks.extend(pypys_part(&learner, &examination, lang));

    judgement.verdict = Verdict::Accepted;
    if let Some(finding) = &examination.failure {
        let (trial, run) = (&finding.counterexample, &learner.runs[&finding.counterexample.input]);
        judgement.verdict = Verdict::of(finding);
        if finding.diagnosis.mistakes.is_empty()
            && !matches!(finding.fault, Fault::ExtraOutput | Fault::ExitCode)
        {
            judgement.wanted_file = program.missing_file(run).map(wanted_file);
        }
        if judgement.wanted_file.is_none() {
            let start = Instant::now();
            judgement.inspection = inspection::look_inside(session, source, finding, &examination.trials);
            locating = start.elapsed();
        }
        judgement.counterexample = Some(Case {
            input: batch::input(std::slice::from_ref(&trial.input), is_batch),
            expected: batch::output([&trial.expected], is_batch),
            actual: trial.actual(),
            run: transcript(run, lang),
        });
        if finding.fault == Fault::TimeLimit
            && finding.diagnosis.mistakes.is_empty()
            && session.is_read_in_full
        {
            judgement.pace = pace::measure(game, &program, &learner, &examination.trials, is_batch)?;
        }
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
        slowest: learner.slowest(judgement.verdict == Verdict::Accepted),
        compiling,
        locating,
    };
    Ok(Judgement {
        usage: Some(usage),
        trials: examination.trials,
        finding: examination.failure,
        ..judgement
    })
}

/// Examines the program in warm runtimes, and has fresh processes confirm what the report will rest on.
fn examine<'a>(session: &Session<'_>, program: &'a Program) -> Result<(Learner<'a>, Examination), Failure> {
    let (args, lang) = (session.args, session.context.voice.lang);
    if args.fresh {
        program.stop_running_quickly();
    }
    loop {
        let mut learner = Learner::new(program, args.game.game.spec.output, args.batch, lang);
        let examination = check::examine(args.game.game, &mut learner, &session.schedule);
        let trials = &examination.trials;
        let (heaviest, others): (_, Vec<&Trial>) = match &examination.failure {
            None => (2, learner.largest(trials).into_iter().collect()),
            Some(finding) => {
                let firsts = examination.faults().into_values().map(|trials| trials[0]);
                // Time is no part of that verdict.
                let heaviest = usize::from(finding.fault != Fault::WrongAnswer);
                (heaviest, firsts.chain([&finding.counterexample]).collect())
            }
        };
        learner
            .confirm(others.into_iter().map(|trial| &trial.input).chain(learner.heaviest(trials, heaviest)));
        match learner.setback.take() {
            None => return Ok((learner, examination)),
            Some(Setback::Misled) => program.stop_running_quickly(),
            Some(Setback::CannotStart(failure)) => return Err(failure),
        }
    }
}

fn pypys_part(learner: &Learner<'_>, examination: &Examination, lang: Lang) -> Option<String> {
    let by_pypy = |trial: &&Trial| learner.runs[&trial.input].by_pypy;
    if examination.failure.as_ref().is_some_and(|finding| by_pypy(&&finding.counterexample)) {
        return Some(tr!(
            lang,
            "CPython was too slow on this input, so the output is PyPy's.",
            "이 입력은 CPython으로는 시간 초과여서 PyPy로 실행한 결과입니다."
        ));
    }
    let count = examination.trials.iter().filter(by_pypy).count();
    let inputs = plural(count, "slow input");
    (count > 0).then(|| {
        tr!(
            lang,
            "CPython was too slow, so PyPy decided {inputs}. Submit this program as PyPy3.",
            "CPython으로는 시간 초과여서, 오래 걸리는 입력 {count}개는 PyPy로 채점했습니다. PyPy3로 제출하세요."
        )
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
