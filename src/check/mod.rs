//! Examines a program through its answers alone: finds a failure, names its cause, and makes it small.

mod counterexample;
mod diagnose;
mod evidence;
pub(crate) mod finder;
mod finding;
mod lab;
mod open_ended;
pub(crate) mod showcase;
pub(crate) mod suspects;
#[cfg(test)]
mod tests;
mod theory;
mod trial;

use std::collections::BTreeMap;

pub(crate) use diagnose::{Diagnosis, Named};
pub(crate) use finding::Finding;
pub(crate) use lab::{Stage, Subject};
pub(crate) use trial::{Fault, Outcome, Printed, Trial};

use self::diagnose::Diagnoser;
use self::lab::Lab;
use crate::model::{Game, Input};

/// Random inputs that every diagnosis rests on, besides the suite.
const SURVEY_INPUTS: usize = 50;
/// Where nothing is named, random inputs go on up to this many trials, to rank the situations by.
const TRIALS_FOR_SUSPECTS: usize = 135;
/// A rare failure needs more inputs before the ranking says anything.
const FAILURES_FOR_SUSPECTS: usize = 8;
const MOST_TRIALS_FOR_SUSPECTS: usize = 300;

/// Which inputs to try.
#[derive(Clone, Debug)]
pub(crate) struct Schedule {
    /// These come before the suite. All are inside the judge's limits.
    pub first: Vec<Input>,
    pub seed: u64,
    /// How many random inputs follow the suite.
    pub cases: usize,
}

impl Default for Schedule {
    fn default() -> Self {
        Self { first: Vec::new(), seed: 0, cases: 300 }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Examination {
    /// Every input that was tried.
    pub trials: Vec<Trial>,
    /// `None` if the program passed.
    pub failure: Option<Finding>,
}

impl Examination {
    /// Each way that the program failed, with the trials.
    pub fn faults(&self) -> BTreeMap<Fault, Vec<&Trial>> {
        let mut faults = BTreeMap::<_, Vec<_>>::new();
        for trial in &self.trials {
            trial.fault().into_iter().for_each(|fault| faults.entry(fault).or_default().push(trial));
        }
        faults
    }
}

pub(crate) fn examine(game: &Game, subject: &mut dyn Subject, schedule: &Schedule) -> Examination {
    let mut lab = Lab::new(game, subject);
    search(&mut lab, schedule);
    let failure = worst_fault(lab.trials()).and_then(|_| investigate(&mut lab, schedule.seed));
    Examination { trials: lab.into_trials(), failure }
}

fn worst_fault(trials: &[Trial]) -> Option<Fault> {
    trials.iter().filter_map(Trial::fault).min()
}

/// The fault to report. A wrong answer says more than a crash, unless the program mostly crashes.
fn leading_fault(trials: &[Trial]) -> Option<Fault> {
    let crashes = trials.iter().filter(|trial| trial.outcome == Outcome::Crashed).count();
    if 2 * crashes > trials.len() { Some(Fault::Crash) } else { worst_fault(trials) }
}

/// Whether the program has failed often enough, without one number, that more inputs would say nothing new.
fn is_hopeless(trials: &[Trial]) -> bool {
    let patience = |trial: &Trial| match trial.fault() {
        Some(Fault::TimeLimit) => 6,
        Some(Fault::MemoryLimit | Fault::OutputLimit) => 3,
        _ => 1,
    };
    trials.iter().all(|trial| trial.answer().is_none()) && trials.iter().map(patience).sum::<usize>() >= 12
}

/// Goes on past a crash, since a wrong answer says more, but then through only a third of the random inputs.
fn search(lab: &mut Lab<'_>, schedule: &Schedule) {
    let designed: Vec<Input> = schedule.first.iter().cloned().chain(lab.game.suite()).collect();
    lab.begin(Stage::Search { inputs: designed.len() + schedule.cases });
    let enough_after_a_fault = designed.len() + schedule.cases / 3;
    let random = finder::random_inputs(lab.game, schedule.seed).take(schedule.cases);
    let mut worst = None;
    lab.try_until(designed.into_iter().chain(random), |trials| {
        worst = worst.into_iter().chain(trials.last().and_then(Trial::fault)).min();
        worst.is_some_and(|fault| {
            fault == Fault::WrongAnswer || trials.len() >= enough_after_a_fault || is_hopeless(trials)
        })
    });
}

fn investigate(lab: &mut Lab<'_>, seed: u64) -> Option<Finding> {
    let game = lab.game;
    let mut diagnosis = Diagnosis::default();
    if !is_hopeless(lab.trials()) {
        lab.begin(Stage::Diagnosis);
        let mut random = finder::random_inputs(game, seed);
        lab.try_all(game.suite().into_iter().chain(random.by_ref().take(SURVEY_INPUTS)));
        diagnosis = Diagnoser::new(lab, seed).diagnose(lab);
        if diagnosis.mistakes.is_empty() && !is_enough_for_suspects(lab.trials()) {
            lab.try_until(random.take(MOST_TRIALS_FOR_SUSPECTS), is_enough_for_suspects);
        }
    }
    // The inputs of shrinking are all alike, and would skew the ranking.
    let surveyed = lab.trials().len();
    lab.begin(Stage::Shrinking);
    let counterexample = counterexample::find(lab, &diagnosis, leading_fault(lab.trials())?)?;
    let other_outcome = counterexample::rerun(lab, &counterexample);
    Some(Finding { other_outcome, ..Finding::new(game, lab.trials(), surveyed, diagnosis, counterexample)? })
}

fn is_enough_for_suspects(trials: &[Trial]) -> bool {
    let worst = leading_fault(trials);
    let failures = trials.iter().filter(|trial| trial.fault() == worst).count();
    trials.len()
        >= if failures >= FAILURES_FOR_SUSPECTS { TRIALS_FOR_SUSPECTS } else { MOST_TRIALS_FOR_SUSPECTS }
}
