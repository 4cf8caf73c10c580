//! Runs boards on a program and keeps what it did.

use std::collections::{HashMap, HashSet};

use crate::board::Board;
use crate::game::Game;

/// A program, seen as a function from boards to outcomes.
pub(crate) trait Subject {
    /// Runs the boards, all at once if it can.
    fn run(&mut self, boards: &[Board]) -> Vec<Outcome>;

    /// How many boards it can run at once.
    fn width(&self) -> usize {
        1
    }

    /// Hears what the checker turns to next.
    fn begin(&mut self, _stage: Stage) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Search { boards: usize },
    Diagnosis,
    Shrinking,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Printed {
        /// Trimmed; empty if nothing was printed.
        last_line: String,
        /// Whether anything came before it.
        extra_output: bool,
    },
    Crashed,
    MemoryLimit,
    OutputLimit,
    TimeLimit,
}

impl Outcome {
    pub fn answer(answer: u64) -> Self {
        Self::Printed { last_line: answer.to_string(), extra_output: false }
    }
}

/// How a run can fail, the most telling way first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Fault {
    WrongNumber,
    NotANumber,
    /// The right answer, after other output.
    ExtraOutput,
    Crash,
    MemoryLimit,
    OutputLimit,
    TimeLimit,
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub board: Board,
    pub expected: u64,
    pub outcome: Outcome,
}

impl Trial {
    pub fn printed(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Printed { last_line, .. } if !last_line.is_empty() => Some(last_line),
            _ => None,
        }
    }

    /// The answer, if it is a number as a judge would write it: `017` and `+17` are not.
    pub fn number(&self) -> Option<i128> {
        self.printed().and_then(|line| line.parse().ok().filter(|number: &i128| number.to_string() == line))
    }

    pub fn fault(&self) -> Option<Fault> {
        match self.outcome {
            Outcome::Printed { extra_output, .. } => match self.number() {
                None => Some(Fault::NotANumber),
                Some(number) if number != self.expected.into() => Some(Fault::WrongNumber),
                Some(_) => extra_output.then_some(Fault::ExtraOutput),
            },
            Outcome::Crashed => Some(Fault::Crash),
            Outcome::MemoryLimit => Some(Fault::MemoryLimit),
            Outcome::OutputLimit => Some(Fault::OutputLimit),
            Outcome::TimeLimit => Some(Fault::TimeLimit),
        }
    }
}

/// Time-outs take seconds each. After this many, boards like them are passed over.
const TIME_OUTS_BEFORE_AVOIDING: usize = 2;
const TIME_OUTS_BEFORE_STOPPING: usize = 5;

pub(crate) struct Lab<'a> {
    pub game: &'a dyn Game,
    subject: &'a mut dyn Subject,
    trials: Vec<Trial>,
    tried: HashSet<Board>,
    /// Outcomes of boards that ran ahead of need. Only `trials` steers, so the core count changes nothing.
    ahead: HashMap<Board, Outcome>,
    /// The cell count and the situations of each board that timed out.
    time_outs: Vec<(usize, Vec<bool>)>,
    spare_time_outs: usize,
}

impl<'a> Lab<'a> {
    pub fn new(game: &'a dyn Game, subject: &'a mut dyn Subject) -> Self {
        let (trials, tried, ahead, time_outs) = Default::default();
        Self { game, subject, trials, tried, ahead, time_outs, spare_time_outs: 0 }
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

    pub fn has_tried(&self, board: &Board) -> bool {
        self.tried.contains(board)
    }

    /// Lets the next `count` time-outs happen, whatever has timed out before.
    pub fn allow_time_outs(&mut self, count: usize) {
        self.spare_time_outs = count;
    }

    /// Runs `board` alone, unless it has run before or is likely to time out.
    pub fn try_one(&mut self, board: &Board) -> Option<&Trial> {
        self.try_all([board.clone()]);
        self.trials.iter().rfind(|trial| trial.board == *board)
    }

    pub fn try_all(&mut self, boards: impl IntoIterator<Item = Board>) {
        self.try_until(boards, |_| false);
    }

    /// Tries the boards in order, until `done` says so of the trials so far.
    pub fn try_until(
        &mut self,
        boards: impl IntoIterator<Item = Board>,
        mut done: impl FnMut(&[Trial]) -> bool,
    ) {
        let mut boards = boards.into_iter();
        let width = self.subject.width();
        for round in 0.. {
            // Longer rounds keep the cores busy, but may run boards in vain.
            let length = if self.time_outs.is_empty() { width * (1 + round / 8).min(4) } else { width };
            let wanted = boards.by_ref().filter(|board| !self.has_tried(board) && self.affords(board));
            let batch: Vec<Board> = wanted.take(length).collect();
            let fresh: Vec<Board> =
                batch.iter().filter(|board| !self.ahead.contains_key(board)).cloned().collect();
            let outcomes = self.subject.run(&fresh);
            self.ahead.extend(fresh.into_iter().zip(outcomes));
            if batch.is_empty() {
                return;
            }
            for board in batch {
                self.record(board);
                if done(&self.trials) {
                    return;
                }
            }
        }
    }

    fn record(&mut self, board: Board) {
        let Some(mut outcome) = self.ahead.remove(&board) else { return };
        // The first time-out may become the verdict, so it must not be the fault of a crowded machine.
        if outcome == Outcome::TimeLimit && self.time_outs.is_empty() {
            outcome = self.subject.run(std::slice::from_ref(&board)).remove(0);
        }
        if outcome == Outcome::TimeLimit {
            self.spare_time_outs = self.spare_time_outs.saturating_sub(1);
            self.time_outs.push((board.grid.values().len(), self.game.situations_on(&board)));
        }
        self.tried.insert(board.clone());
        self.trials.push(Trial { expected: self.game.solve(&board).answer, board, outcome });
    }

    fn affords(&self, board: &Board) -> bool {
        if self.spare_time_outs > 0 || self.time_outs.len() < TIME_OUTS_BEFORE_AVOIDING {
            return true;
        }
        let smaller = || self.time_outs.iter().all(|(cells, _)| board.grid.values().len() < *cells);
        let unlike = || {
            let common = |index: usize| self.time_outs.iter().all(|(_, situations)| situations[index]);
            self.game.situations_on(board).into_iter().enumerate().any(|(index, has)| !has && common(index))
        };
        self.time_outs.len() < TIME_OUTS_BEFORE_STOPPING && (smaller() || unlike())
    }
}
