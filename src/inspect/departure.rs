//! Where one game of a program first parts from the rules.

use super::duties::{Duties, accounts};
use super::fit::{Fit, Pairing, agrees, differs, settling};
use super::outline::{Outline, SiteKind};
use super::recording::Time;
use super::table::{Reading, Script, State, Table};
use super::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Slip {
    /// The state is wrong before the first turn.
    FalseStart,
    WrongChoice,
    /// A write that the rules do not make.
    WrongWrite,
    /// A change that the program does not make.
    Omission,
    /// A write by the code for a step that this turn does not have.
    Surplus,
    /// It plays on when the game is over.
    Overrun,
    /// It stops before the game is over.
    EarlyStop,
}

#[derive(Clone)]
pub(super) struct Departure<'a> {
    pub pairing: &'a Pairing<'a>,
    pub script: &'a Script,
    pub view: &'a View,
    pub slip: Slip,
    pub turn: usize,
    /// An index into the script's steps.
    pub step: Option<usize>,
    pub entry: usize,
    /// What the entry held, and what it should have.
    pub held: Option<i64>,
    pub right: Option<i64>,
    /// Of the write at fault, if there is one.
    pub time: Option<Time>,
}

impl Departure<'_> {
    /// When its turn began and ended; the last that was recorded, for one that was never played out.
    pub fn span(&self) -> [Time; 2] {
        let [start, end] = self.pairing.bout.round(self.turn.min(self.pairing.bout.rounds()));
        [if self.turn == 0 { 0 } else { start }, self.time.map_or(end, |time| end.max(time + 1))]
    }

    pub fn step_id(&self) -> Option<&'static str> {
        self.step.map(|step| self.script.steps[step].name.id)
    }
}

pub(super) struct Finder<'a> {
    pub outline: &'a Outline,
    pub fit: &'a Fit,
    pub duties: &'a Duties<'a>,
}

impl<'a> Finder<'a> {
    /// A game departs only if it does so from every script that it may be playing.
    pub fn first(&self, pairing: &'a Pairing<'a>) -> Option<Departure<'a>> {
        let each: Option<Vec<_>> =
            pairing.scripts.iter().map(|script| self.against(pairing, script)).collect();
        each?.into_iter().rev().max_by_key(|departure| (departure.turn, departure.step))
    }

    fn against(&self, pairing: &'a Pairing<'a>, script: &'a Script) -> Option<Departure<'a>> {
        if let Some(departure) = self
            .fit
            .views()
            .filter_map(|view| self.false_start(view, pairing, script))
            .min_by_key(|it| it.time)
        {
            return Some(departure);
        }
        let in_state = |turn: usize| {
            let each = self
                .fit
                .views()
                .filter(|it| it.is_state())
                .filter_map(|it| self.in_turn(it, pairing, script, turn));
            each.min_by_key(|it| (it.step, it.time.unwrap_or(Time::MAX)))
        };
        let Some(first) = (1..=pairing.turns(script)).find_map(in_state) else {
            return self.at_the_end(pairing, script);
        };
        let turn = first.turn;
        let is_last_round = pairing.bout.is_left && turn == pairing.bout.rounds();
        let choices = || self.fit.views().filter_map(|view| wrong_choice(view, pairing, script, turn));
        if is_last_round && pairing.writes(&self.fit.anchor, turn).is_empty() && self.left_by_jump(pairing) {
            let made = choices().filter(|choice| choice.time.is_some()).min_by_key(|it| (it.step, it.time));
            return made.or_else(|| self.early_stop(pairing, script, turn));
        }
        let writes = pairing.writes(first.view, turn);
        let is_cut_short = |step: usize| {
            writes.last().is_some_and(|(_, last)| agrees(&script.states(first.view.table)[step], last))
        };
        if first.slip == Slip::Omission
            && is_last_round
            && self.left_by_jump(pairing)
            && is_cut_short(first.step?)
        {
            // What is left undone in the last turn is taken to be needless.
            return self.early_stop(pairing, script, turn).filter(|_| turn < script.turns());
        }
        // A choice counts only if something comes of it.
        let choice = choices().filter(|choice| choice.step <= first.step).min_by_key(|it| (it.step, it.time));
        Some(choice.unwrap_or(first))
    }

    fn false_start(
        &self,
        view: &'a View,
        pairing: &'a Pairing<'a>,
        script: &'a Script,
    ) -> Option<Departure<'a>> {
        self.duties.set_up.iter().find(|&&table| table == view.table)?;
        let (held, right) = (pairing.state(view, 0), script.after_turn(view.table, 0));
        let entry =
            (0..right.len()).find(|&entry| held[entry].is_some() && differs(right[entry], held[entry]))?;
        let writes =
            view.writes(&pairing.run.recording, [0, pairing.bout.bounds[0]], pairing.shape(view.table));
        let time = writes
            .iter()
            .rev()
            .take_while(|(_, state)| state[entry] == held[entry])
            .last()
            .map(|&(time, _)| time);
        let (slip, held, right) = (Slip::FalseStart, held[entry], right[entry]);
        Some(Departure { pairing, script, view, slip, turn: 0, step: None, entry, held, right, time })
    }

    fn left_by_jump(&self, pairing: &Pairing) -> bool {
        let last = pairing.run.recording.moments[pairing.bout.bounds[pairing.bout.rounds()] - 1];
        self.outline.sites[last.site].kind == SiteKind::Jump
    }

    /// The earliest wrong write or omission among the entries that end the turn wrong.
    pub fn in_turn(
        &self,
        view: &'a View,
        pairing: &'a Pairing<'a>,
        script: &'a Script,
        turn: usize,
    ) -> Option<Departure<'a>> {
        let (states, mut writes) = (script.states(view.table), pairing.writes(view, turn));
        let mut steps = script.steps_of(turn);
        let mut held = pairing.state(view, turn);
        // Later steps blur what an earlier one did wrong, so stop at the first that can be seen to be.
        let is_unique = |step: usize| {
            steps.clone().filter(|&it| script.steps[it].name == script.steps[step].name).count() == 1
        };
        // Where steps recur, a statement's work cannot be put before or after any one of them.
        let is_orderly = steps.clone().all(is_unique);
        let shown = steps
            .clone()
            .filter(|&step| is_orderly && self.duties.shows(view.table, script.steps[step].name.id));
        let mut through =
            shown.map(|step| (step, self.duties.through(step, view, pairing, script, turn, &writes)));
        if let Some((step, (count, state))) =
            through.find(|(step, (_, state))| !agrees(&states[step + 1], state))
        {
            (steps.end, held) = (step + 1, state);
            writes.truncate(count);
        }
        let right = &states[steps.end];
        if agrees(right, &held) {
            return None;
        }
        // All is well for as long as the variable passes through the right states.
        for step in steps.clone().filter(|&step| view.is_state() && states[step] != states[step + 1]) {
            if let Some(reached) = writes.iter().position(|(_, state)| agrees(&states[step + 1], state)) {
                writes.drain(..=reached);
                steps.start = step + 1;
            }
        }
        // A trial move that is taken back has done no harm.
        let is_undone = |(_, state): &(Time, State)| view.is_state() && agrees(&states[steps.start], state);
        writes.drain(..writes.iter().rposition(is_undone).map_or(0, |last| last + 1));
        let accounts = accounts(view, &writes, script, steps.clone());
        let wrong = || accounts.iter().enumerate().filter(|&(entry, _)| differs(right[entry], held[entry]));
        let departure = |slip, step, entry, held, right, time| Departure {
            pairing,
            script,
            view,
            slip,
            turn,
            step,
            entry,
            held,
            right,
            time,
        };

        let wrong_write = wrong().filter_map(|(entry, account)| {
            // Wrong numbers that a right one has replaced were only passing.
            let &((time, value), _) =
                account.writes.iter().rev().take_while(|(_, step)| step.is_none()).last()?;
            Some((time, entry, value))
        });
        let wrong_write = wrong_write.min().map(|(time, entry, value)| {
            let done = accounts
                .iter()
                .flat_map(|it| &it.writes)
                .filter(|((at, _), _)| *at < time)
                .filter_map(|it| it.1);
            let from = done.max().unwrap_or(steps.start);
            let usual = self.duties.step_of(view.table, pairing.run.recording.author(time, self.outline));
            let is_usual = |&at: &usize| Some(script.steps[at].name.id) == usual;
            let owed = || wrong().flat_map(|(_, account)| account.owed.first()).map(|&(step, _)| step).min();
            let step = (from..steps.end).find(is_usual).or_else(|| steps.clone().rfind(is_usual));
            let step = step.or(accounts[entry].owed.first().map(|&(step, _)| step)).or_else(owed);
            if step.is_none() && usual.is_some() && !script.steps_of(turn).any(|at| is_usual(&at)) {
                return departure(
                    Slip::Surplus,
                    script.steps_of(turn).last(),
                    entry,
                    value,
                    right[entry],
                    Some(time),
                );
            }
            let is_busy = |&at: &usize| {
                states[at]
                    .iter()
                    .zip(&states[at + 1])
                    .any(|(old, new)| old.zip(*new).is_some_and(|(old, new)| old != new))
            };
            let step = step
                .or(script.steps_of(turn).rfind(is_usual))
                .or_else(|| (from..script.turn_ends[turn]).find(is_busy));
            let step = step.unwrap_or(from.min(steps.end - 1));
            let right = states[step + 1][entry].filter(|&right| Some(right) != value).or(right[entry]);
            departure(Slip::WrongWrite, Some(step), entry, value, right, Some(time))
        });
        let omission = wrong().filter_map(|(entry, account)| Some((*account.owed.first()?, entry))).min();
        let omission = omission.map(|((step, right), entry)| {
            let before =
                if view.reading == Reading::Stamp { Some(0) } else { script.states(view.table)[step][entry] };
            departure(Slip::Omission, Some(step), entry, before, right, None)
        });
        wrong_write.into_iter().chain(omission).min_by_key(|it| it.step)
    }

    fn at_the_end(&self, pairing: &'a Pairing<'a>, script: &'a Script) -> Option<Departure<'a>> {
        let (view, rounds) = (&self.fit.anchor, pairing.bout.rounds());
        if rounds < script.turns() {
            return self.early_stop(pairing, script, rounds + 1).filter(|_| pairing.bout.is_left);
        }
        script.ending.as_ref()?;
        let right = script.after_turn(view.table, script.turns());
        let end = if pairing.bout.is_left {
            pairing.bout.bounds[rounds]
        } else {
            pairing.run.recording.moments.len()
        };
        let late = view.writes(
            &pairing.run.recording,
            [pairing.bout.bounds[script.turns()], end],
            pairing.shape(view.table),
        );
        let wrong_entry = |state: &State| (0..right.len()).find(|&entry| differs(right[entry], state[entry]));
        wrong_entry(&late.last()?.1)?;
        let (time, entry, held) =
            late.iter().find_map(|(time, state)| wrong_entry(state).map(|at| (*time, at, state[at])))?;
        let (slip, turn) = (Slip::Overrun, script.turns() + 1);
        Some(Departure {
            pairing,
            script,
            view,
            slip,
            turn,
            step: None,
            entry,
            held,
            right: right[entry],
            time: Some(time),
        })
    }

    fn early_stop(&self, pairing: &'a Pairing<'a>, script: &'a Script, turn: usize) -> Option<Departure<'a>> {
        let time = Some(pairing.bout.bounds[pairing.bout.rounds()] - 1);
        let (view, slip) = (&self.fit.anchor, Slip::EarlyStop);
        let departure = Departure {
            pairing,
            script,
            view,
            slip,
            turn,
            step: None,
            entry: 0,
            held: None,
            right: None,
            time,
        };
        // With several plans, giving up a hopeless one is no fault.
        let is_best = pairing.run.scripts.iter().all(|other| other.answer <= script.answer);
        is_best.then_some(departure)
    }
}

fn wrong_choice<'a>(
    view: &'a View,
    pairing: &'a Pairing<'a>,
    script: &'a Script,
    turn: usize,
) -> Option<Departure<'a>> {
    let Table::Choice { step, .. } = view.table else { return None };
    let (held, right) = (pairing.state(view, turn)[0], script.after_turn(view.table, turn)[0]);
    let (slip, step, time) =
        (Slip::WrongChoice, script.latest(step, script.turn_ends[turn]), settling(view, pairing, turn));
    differs(right, held).then_some(Departure {
        pairing,
        script,
        view,
        slip,
        turn,
        step,
        entry: 0,
        held,
        right,
        time,
    })
}
