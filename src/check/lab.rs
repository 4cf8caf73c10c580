//! Runs inputs on a program and keeps what it did.

use std::collections::{HashMap, HashSet};

use super::trial::{Fault, Outcome, Trial};
use crate::model::{Game, Input};

/// A program, seen as a function from inputs to outcomes.
pub(crate) trait Subject {
    /// Runs the inputs, all at once if it can.
    fn run(&mut self, inputs: &[Input]) -> Vec<Outcome>;

    /// How many inputs it can run at once.
    fn width(&self) -> usize {
        1
    }

    /// Hears what the checker turns to next.
    fn begin(&mut self, _stage: Stage) {}

    /// Hears of each failure that is more telling than all before it, as soon as it is known.
    fn failed(&mut self, _trial: &Trial) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Search { inputs: usize },
    Diagnosis,
    Shrinking,
}

/// Time-outs take seconds each, and running out of memory counts as one. After this many, inputs like them are passed over.
const TIME_OUTS_BEFORE_AVOIDING: usize = 2;
const TIME_OUTS_BEFORE_STOPPING: usize = 5;

pub(crate) struct Lab<'a> {
    pub game: &'a Game,
    subject: &'a mut dyn Subject,
    trials: Vec<Trial>,
    tried: HashSet<Input>,
    /// Outcomes of inputs that ran ahead of need. Only `trials` steers, so the core count changes nothing.
    ahead: HashMap<Input, Outcome>,
    /// The size and the situations of each input that timed out.
    time_outs: Vec<(usize, Vec<bool>)>,
    spare_time_outs: usize,
    most_telling: Option<Fault>,
}

impl<'a> Lab<'a> {
    pub fn new(game: &'a Game, subject: &'a mut dyn Subject) -> Self {
        let (trials, tried, ahead, time_outs) = Default::default();
        Self { game, subject, trials, tried, ahead, time_outs, spare_time_outs: 0, most_telling: None }
    }

    pub fn begin(&mut self, stage: Stage) {
        self.subject.begin(stage);
    }

    /// In the order that they were asked for.
    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub fn into_trials(self) -> Vec<Trial> {
        self.trials
    }

    pub fn has_tried(&self, input: &Input) -> bool {
        self.tried.contains(input)
    }

    /// Lets the next `count` time-outs happen, whatever has timed out before.
    pub fn allow_time_outs(&mut self, count: usize) {
        self.spare_time_outs = count;
    }

    /// Runs `input` alone, unless it has run before or is likely to time out.
    pub fn try_one(&mut self, input: &Input) -> Option<&Trial> {
        self.try_all([input.clone()]);
        self.trials.iter().rfind(|trial| trial.input == *input)
    }

    /// Runs the inputs whether or not they have run before, and keeps nothing.
    pub fn run_aside(&mut self, inputs: &[Input]) -> Vec<Outcome> {
        self.subject.run(inputs)
    }

    pub fn try_all(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.try_until(inputs, |_| false);
    }

    /// Tries the inputs in order, until `done` says so of the trials so far.
    pub fn try_until(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        mut done: impl FnMut(&[Trial]) -> bool,
    ) {
        let mut inputs = inputs.into_iter();
        let width = self.subject.width();
        for round in 0_usize.. {
            // Longer rounds keep the cores busy, but may run inputs in vain.
            let each = (1 + round / 8 + round.saturating_sub(16)).min(16);
            let length = if self.time_outs.is_empty() { width * each } else { width };
            let wanted = inputs.by_ref().filter(|input| !self.has_tried(input) && self.affords(input));
            let batch: Vec<Input> = wanted.take(length).collect();
            let new: Vec<Input> =
                batch.iter().filter(|input| !self.ahead.contains_key(input)).cloned().collect();
            let outcomes = self.subject.run(&new);
            self.ahead.extend(new.into_iter().zip(outcomes));
            if batch.is_empty() {
                return;
            }
            for input in batch {
                self.record(input);
                if done(&self.trials) {
                    return;
                }
            }
        }
    }

    fn record(&mut self, input: Input) {
        let Some(mut outcome) = self.ahead.remove(&input) else { return };
        // The first time-out may become the verdict, so it must not be the fault of a crowded machine.
        if outcome == Outcome::TimeLimit && self.time_outs.is_empty() {
            outcome = self.subject.run(std::slice::from_ref(&input)).remove(0);
        }
        if matches!(outcome, Outcome::TimeLimit | Outcome::MemoryLimit) {
            self.spare_time_outs = self.spare_time_outs.saturating_sub(1);
            self.time_outs.push((input.size(), self.game.situations_on(&input)));
        }
        self.tried.insert(input.clone());
        let trial = Trial { expected: self.game.solve(&input).answer, input, outcome };
        if let Some(fault) =
            trial.fault().filter(|&fault| self.most_telling.is_none_or(|known| fault < known))
        {
            self.most_telling = Some(fault);
            self.subject.failed(&trial);
        }
        self.trials.push(trial);
    }

    fn affords(&self, input: &Input) -> bool {
        if self.spare_time_outs > 0 || self.time_outs.len() < TIME_OUTS_BEFORE_AVOIDING {
            return true;
        }
        let smaller = || self.time_outs.iter().all(|(cells, _)| input.size() < *cells);
        let unlike = || {
            let common = |index: usize| self.time_outs.iter().all(|(_, situations)| situations[index]);
            self.game.situations_on(input).into_iter().enumerate().any(|(index, has)| !has && common(index))
        };
        self.time_outs.len() < TIME_OUTS_BEFORE_STOPPING && (smaller() || unlike())
    }
}
