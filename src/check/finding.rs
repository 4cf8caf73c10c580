//! What a failing program's trials add up to.

use super::diagnose::{Diagnosis, Named};
use super::suspects::{self, Suspect, Tally};
use super::trial::{Fault, Outcome, Trial};
use crate::model::{Game, Prediction, Variant};

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub fault: Fault,
    /// The smallest input found to fail in that way.
    pub counterexample: Trial,
    /// What the program did on that input another time, if that was something else.
    pub other_outcome: Option<Outcome>,
    pub diagnosis: Diagnosis,
    /// The trials whose very answer the diagnosis foretells; the failed ones are wrong answers.
    pub foretold: Tally,
    /// The trials that it has no one answer for: where its programs differ, or in an open-ended situation.
    pub set_aside: usize,
    /// For each open-ended mistake of the game, the results on inputs in its situation.
    pub in_pitfalls: Vec<Tally>,
    /// How many failures the diagnosis does not account for.
    pub unexplained: usize,
    /// What those depend on, the likeliest first.
    pub suspects: Vec<Suspect>,
}

impl Finding {
    /// The first `surveyed` trials are varied enough to rank situations by; the rest come from shrinking.
    pub(super) fn new(
        game: &Game,
        trials: &[Trial],
        surveyed: usize,
        diagnosis: Diagnosis,
        counterexample: Trial,
    ) -> Option<Self> {
        let fault = counterexample.fault()?;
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
                return Self::new(game, trials, surveyed, Diagnosis::default(), counterexample);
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
        let worst = results.iter().filter_map(|&(_, fault)| fault).min_by_key(|&it| (it != fault, it));
        let unexplained = results.iter().filter(|(_, fault)| fault.is_some() && *fault == worst).count();
        // The input that is shown counts too, or the figures could deny what it shows.
        let shown = results[surveyed..].iter().filter(|(input, _)| **input == counterexample.input);
        let comparable = results[..surveyed].iter().chain(shown).filter_map(|&(input, fault)| match fault {
            None => Some((input, false)),
            _ if fault == worst => Some((input, true)),
            Some(Fault::ExtraOutput | Fault::ExitCode) => Some((input, false)),
            Some(_) => None,
        });
        let suspects = if unexplained == 0 { Vec::new() } else { suspects::narrow(game, comparable) };
        Some(Self {
            fault,
            counterexample,
            other_outcome: None,
            diagnosis,
            foretold,
            set_aside,
            in_pitfalls,
            unexplained,
            suspects,
        })
    }

    /// Whether the counterexample fails through this mistake.
    pub fn shows(&self, game: &Game, named: &Named) -> bool {
        let (trial, all) = (&self.counterexample, self.diagnosis.exact_mistakes());
        let gives =
            |mistakes: &[Variant]| trial.answer() == Some(&game.predict(&trial.input, mistakes).answer);
        if let Some(place) = named.pitfall {
            return game.predict(&trial.input, &all).pitfalls & 1 << place != 0 && !gives(&all);
        }
        let (own, others): (Vec<_>, Vec<_>) =
            all.iter().partition(|&&variant| Some(variant) == named.variant);
        self.fault == Fault::WrongAnswer && gives(&all) && (gives(&own) || !gives(&others))
    }
}
