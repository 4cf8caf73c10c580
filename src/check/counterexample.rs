//! Picks the failure to show, on as small an input as can be had for a few runs.

use super::diagnose::Diagnosis;
use super::lab::Lab;
use super::trial::{Fault, Outcome, Trial};
use super::{open_ended, showcase};
use crate::input::shrink::{difficulty, shrink};
use crate::model::Input;

const MOST_RUNS: usize = 55;
/// A run that hits a limit takes seconds.
const MOST_SLOW_FAILURES: usize = 3;

/// A trial that has `fault`, as one of the lab's must.
pub(super) fn find(lab: &mut Lab<'_>, diagnosis: &Diagnosis, fault: Fault) -> Option<Trial> {
    let trial = foreseen(lab, diagnosis).filter(|trial| trial.fault() == Some(fault));
    trial.or_else(|| in_pitfall(lab, diagnosis, fault)).or_else(|| shrunk(lab, fault))
}

/// What else the program does when it is given the same input again.
pub(super) fn rerun(lab: &mut Lab<'_>, trial: &Trial) -> Option<Outcome> {
    const RERUNS: usize = 3;
    // Limits are slow to reach, and debug prints may hold a time or an address.
    trial.fault().filter(|&fault| fault <= Fault::Crash && fault != Fault::ExtraOutput)?;
    let gist = |outcome: &Outcome| match outcome {
        Outcome::Printed(printed) => Some(printed.answer.clone()),
        _ => None,
    };
    let again = lab.run_aside(&vec![trial.input.clone(); RERUNS]);
    again.into_iter().find(|outcome| gist(outcome) != gist(&trial.outcome))
}

/// With the mistake known, the search for a small input needs no runs, but for the one that confirms it.
fn foreseen(lab: &mut Lab<'_>, diagnosis: &Diagnosis) -> Option<Trial> {
    let (game, all) = (lab.game, diagnosis.exact_mistakes());
    let first = all.get(..1)?;
    let known = || tried_inputs(lab);
    let shows_all = |input: &Input| {
        let prediction = game.predict(input, &all);
        !prediction.unsure
            && prediction.pitfalls & diagnosis.pitfalls() == 0
            && prediction.answer != game.solve(input).answer
    };
    // One mistake at a time is easier to follow.
    let shows_first = |input: &Input| {
        shows_all(input)
            && (all.len() == 1 || game.predict(input, first).answer == game.predict(input, &all).answer)
    };
    let input = showcase::smallest(game, known(), shows_first)
        .or_else(|| showcase::smallest(game, known(), shows_all))?;
    let foretold = game.predict(&input, &all).answer;
    lab.try_one(&input).filter(|trial| trial.answer() == Some(&foretold)).cloned()
}

/// The smallest input in the situation of one open-ended mistake, if the program fails there in this way.
fn in_pitfall(lab: &mut Lab<'_>, diagnosis: &Diagnosis, fault: Fault) -> Option<Trial> {
    let (game, exact) = (lab.game, diagnosis.exact_mistakes());
    diagnosis.mistakes.iter().find_map(|named| {
        let place = named.pitfall?;
        let input = showcase::smallest(game, tried_inputs(lab), |input| {
            open_ended::tells(game, input, &exact, place)
        })?;
        lab.allow_time_outs(1);
        lab.try_one(&input).filter(|trial| trial.fault() == Some(fault)).cloned()
    })
}

fn tried_inputs(lab: &Lab<'_>) -> Vec<Input> {
    lab.trials().iter().map(|trial| trial.input.clone()).collect()
}

fn shrunk(lab: &mut Lab<'_>, fault: Fault) -> Option<Trial> {
    let game = lab.game;
    let mut failing = lab.trials().iter().filter(|trial| trial.fault() == Some(fault));
    // Of the time-outs, only the first has been confirmed alone. Shrinking runs each input alone.
    let start = match fault {
        Fault::TimeLimit => failing.next(),
        _ => failing.min_by_key(|trial| {
            (game.spec.turns(&trial.input).max(Some(12)), difficulty(&game.spec, &trial.input))
        }),
    }?;
    let mut best = start.clone();
    let is_slow = matches!(fault, Fault::TimeLimit | Fault::MemoryLimit);
    let (first_run, mut slow_failures) = (lab.trials().len(), 0);
    lab.allow_time_outs(MOST_SLOW_FAILURES);
    shrink(&game.spec, best.input.clone(), |input| {
        let spent = lab.trials().len() >= first_run + MOST_RUNS || slow_failures == MOST_SLOW_FAILURES;
        if spent || (fault == Fault::TimeLimit && lab.has_tried(input)) {
            return false;
        }
        let Some(trial) = lab.try_one(input).filter(|trial| trial.fault() == Some(fault)) else {
            return false;
        };
        slow_failures += usize::from(is_slow);
        best = trial.clone();
        true
    });
    Some(best)
}
