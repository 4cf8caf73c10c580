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
    let Source::File(path) = source else { return None };
    let (game, voice, input) = (session.args.game.game, session.context.voice, &finding.counterexample.input);
    let text = decode(&fs::read(path).ok()?).replace("\r\n", "\n");
    let probe = |checks| {
        let mut probe = Probe::prepare(path, &text, &session.settings, checks)?;
        probe.is_batch = session.args.batch;
        Some(probe)
    };
    let is_wrong = |trial: &&Trial| trial.fault() == Some(Fault::WrongAnswer);
    let mut wrong: Vec<&Trial> = trials.iter().filter(is_wrong).collect();
    wrong.sort_by_key(|trial| (trial.input != *input, game.cost(&trial.input)));
    let failures = wrong.iter().filter_map(|trial| Some((trial.input.clone(), trial.answer()?.clone())));
    let case = Case {
        game,
        voice,
        source: &text,
        failures: failures.collect(),
        mistakes: finding.diagnosis.exact_mistakes(),
    };
    let location = match finding.fault {
        Fault::WrongAnswer => inspect::departure(&case, &mut probe(false)?),
        Fault::Crash => inspect::crash::locate(&case, &mut probe(true)?, input),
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
