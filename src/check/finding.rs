//! What a failing program's trials add up to.

use super::diagnose::Diagnosis;
use super::suspects::{self, Narrowing, Tally};
use super::trial::{Fault, Trial};
use crate::model::{Game, Prediction};

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub fault: Fault,
    /// The smallest input found to fail in that way.
    pub counterexample: Trial,
    pub diagnosis: Diagnosis,
    /// The trials whose very answer the diagnosis foretells; the failed ones are wrong answers.
    pub foretold: Tally,
    /// The trials that it has no one answer for: where its programs differ, or in an open-ended situation.
    pub set_aside: usize,
    /// For each open-ended mistake of the game, the results on inputs in its situation.
    pub in_pitfalls: Vec<Tally>,
    /// How many failures the diagnosis does not account for.
    pub unexplained: usize,
    /// What those depend on.
    pub narrowing: Narrowing,
}

impl Finding {
    /// The first `surveyed` trials are varied enough to rank situations by; the rest come from shrinking.
    pub(super) fn new(
        game: &Game,
        trials: &[Trial],
        surveyed: usize,
        diagnosis: Diagnosis,
        (fault, counterexample): (Fault, Trial),
    ) -> Self {
        let (mistakes, is_named) = (diagnosis.exact_mistakes(), !diagnosis.mistakes.is_empty());
        let (mut foretold, mut set_aside) = (Tally::default(), 0);
        let mut in_pitfalls = vec![Tally::default(); game.engine.open_ended().len()];
        let mut results = Vec::new();
        for trial in trials {
            let prediction = if is_named {
                game.predict(&trial.input, &mistakes)
            } else {
                Prediction::certain(trial.expected.clone())
            };
            let matches = trial.answer() == Some(&prediction.answer);
            if is_named && !matches && trial.answer().is_some() && prediction.is_firm() {
                // Shrinking has turned up an answer that refutes the diagnosis after all.
                return Self::new(game, trials, surveyed, Diagnosis::default(), (fault, counterexample));
            }
            for (place, tally) in in_pitfalls.iter_mut().enumerate() {
                if prediction.pitfalls & 1 << place != 0 {
                    tally.count(!matches);
                }
            }
            let excused = prediction.unsure || prediction.pitfalls & diagnosis.pitfalls() != 0;
            if matches {
                foretold.count(prediction.answer != trial.expected);
            } else if excused || trial.answer().is_some() {
                set_aside += 1;
            }
            let accounted = is_named && (matches || excused);
            results.push((&trial.input, trial.fault().filter(|_| !accounted)));
        }
        // Different faults have different causes, so only the most telling one is narrowed down.
        let worst = results.iter().filter_map(|&(_, fault)| fault).min();
        let unexplained = results.iter().filter(|(_, fault)| fault.is_some() && *fault == worst).count();
        let comparable = results[..surveyed].iter().filter_map(|&(input, fault)| match fault {
            None => Some((input, false)),
            _ if fault == worst => Some((input, true)),
            Some(Fault::ExtraOutput) => Some((input, false)),
            Some(_) => None,
        });
        let narrowing =
            if unexplained == 0 { Narrowing::default() } else { suspects::narrow(game, comparable) };
        Self { fault, counterexample, diagnosis, foretold, set_aside, in_pitfalls, unexplained, narrowing }
    }
}
