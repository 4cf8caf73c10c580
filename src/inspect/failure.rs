//! Which question to put to a failed program.

use super::{Case, Location, Recorder, crash, slow};
use crate::base::text::Voice;
use crate::check::{Fault, Finding, Trial};
use crate::model::Game;

/// The line behind a finding. `probe` instruments the program; given `true`, so that it stops at a bad index.
pub(crate) fn locate<R: Recorder>(
    game: &Game,
    source: &str,
    (finding, trials): (&Finding, &[Trial]),
    voice: Voice,
    probe: impl FnOnce(bool) -> Option<R>,
) -> Option<Location> {
    let input = &finding.counterexample.input;
    let is_wrong = |trial: &&Trial| trial.fault() == Some(Fault::WrongAnswer);
    let mut wrong: Vec<&Trial> = trials.iter().filter(is_wrong).collect();
    wrong.sort_by_key(|trial| (trial.input != *input, game.cost(&trial.input)));
    let failures = wrong.iter().filter_map(|trial| Some((trial.input.clone(), trial.answer()?.clone())));
    let case = Case {
        game,
        voice,
        source,
        failures: failures.collect(),
        mistakes: finding.diagnosis.exact_mistakes(),
    };
    match finding.fault {
        Fault::WrongAnswer => super::departure(&case, &mut probe(false)?),
        Fault::Crash => crash::locate(&case, &mut probe(true)?, input),
        // A loop that never ends may fill the memory or the output first.
        Fault::TimeLimit | Fault::MemoryLimit | Fault::OutputLimit => {
            let location = slow::locate(&mut probe(false)?, input, game.cost(input), voice.lang);
            location
                .filter(|(_, is_stuck)| *is_stuck || finding.fault == Fault::TimeLimit)
                .map(|(location, _)| location)
        }
        Fault::NoAnswer | Fault::ExtraOutput | Fault::ExitCode => None,
    }
}
