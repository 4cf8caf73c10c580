//! Looks inside a program that has failed, for the line to point at.

use std::fs;

use super::Session;
use crate::base::encoding::decode;
use crate::check::{Fault, Finding, Trial};
use crate::inspect::{self, Case};
use crate::report::check::Inspection;
use crate::runner::Source;
use crate::runner::probe::Probe;

pub(super) fn look_inside(
    session: &Session<'_>,
    source: &Source,
    finding: &Finding,
    trials: &[Trial],
) -> Option<Inspection> {
    let (Source::File(path), false) = (source, session.args.batch) else { return None };
    let (game, voice, input) = (session.args.game.game, session.context.voice, &finding.counterexample.input);
    let text = decode(&fs::read(path).ok()?).replace("\r\n", "\n");
    let probe = |checks| Probe::prepare(path, &text, &session.settings, checks);
    let location = match finding.fault {
        Fault::WrongAnswer => {
            let mut others: Vec<&Trial> = trials
                .iter()
                .filter(|it| it.fault() == Some(Fault::WrongAnswer) && it.input != *input)
                .collect();
            others.sort_by_key(|trial| game.cost(&trial.input));
            let failures = [&finding.counterexample].into_iter().chain(others);
            let failures =
                failures.filter_map(|trial| Some((trial.input.clone(), trial.answer()?.clone()))).collect();
            inspect::departure(&Case { game, voice, source: &text, failures }, &mut probe(false)?)
        }
        Fault::Crash => inspect::crash::locate(&mut probe(true)?, input, voice.lang),
        // A loop that never ends may fill the memory or the output first.
        Fault::TimeLimit | Fault::MemoryLimit | Fault::OutputLimit => {
            let location = inspect::slow::locate(&mut probe(false)?, input, game.cost(input), voice.lang);
            location
                .filter(|(_, is_stuck)| *is_stuck || finding.fault == Fault::TimeLimit)
                .map(|(location, _)| location)
        }
        Fault::NoAnswer | Fault::ExtraOutput | Fault::ExitCode => None,
    }?;
    Some(Inspection { location, file: path.file_name()?.to_string_lossy().into_owned(), source: text })
}
