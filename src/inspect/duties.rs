//! Learns, from the turns that a program gets right, which of its statements do which step's work.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use super::fit::{Fit, Pairing, agrees};
use super::outline::{Outline, SiteId};
use super::recording::Time;
use super::table::{Manner, Reading, Script, State, Table};
use super::view::View;

/// How much more a right write counts in a turn that ends right.
const RIGHT_TURN: usize = 10;

pub(super) struct Duties<'a> {
    outline: &'a Outline,
    seen: HashMap<Duty, usize>,
    usual_steps: HashMap<(Table, SiteId), &'static str>,
    /// For a step, how often the variable did not, and did, pass through the state that it leaves.
    shown: HashMap<(Table, &'static str), [usize; 2]>,
    /// The tables whose variables are, as a rule, set up before the first turn.
    pub set_up: Vec<Table>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Duty {
    table: Table,
    site: SiteId,
    step: &'static str,
    manner: Manner,
}

/// A change to an entry: the step, or the time, that makes it, and the new number.
type Change = (usize, Option<i64>);

/// What the rules and the program each do to one entry in one turn.
pub(super) struct Account {
    /// Each write with the step whose change it makes, if there is one.
    pub writes: Vec<(Change, Option<usize>)>,
    /// The rules' changes that no write makes.
    pub owed: Vec<Change>,
}

/// For each entry, of these writes and these steps.
pub(super) fn accounts(
    view: &View,
    writes: &[(Time, State)],
    script: &Script,
    steps: Range<usize>,
) -> Vec<Account> {
    fn changes(mut last: Option<i64>, states: impl Iterator<Item = Change>) -> Vec<Change> {
        states.filter(|&(_, now)| now.is_some() && std::mem::replace(&mut last, now) != now).collect()
    }
    let (states, first) = (script.states(view.table), steps.start);
    let account = |entry: usize| {
        let start = if view.reading == Reading::Stamp { Some(0) } else { states[first][entry] };
        let mut owed = changes(start, steps.clone().map(|step| (step, states[step + 1][entry])));
        let explain = |write: Change| {
            let made = owed.iter().position(|&(_, right)| right == write.1);
            (write, made.and_then(|made| owed.drain(..=made).next_back()).map(|(step, _)| step))
        };
        let written = changes(start, writes.iter().map(|(time, state)| (*time, state[entry])));
        Account { writes: written.into_iter().map(explain).collect(), owed }
    };
    (0..states[first].len()).map(account).collect()
}

impl<'a> Duties<'a> {
    pub fn learn(fit: &Fit, outline: &'a Outline, pairings: &[Pairing]) -> Self {
        let (seen, usual_steps, shown, set_up) = Default::default();
        let mut duties = Self { outline, seen, usual_steps, shown, set_up };
        let mut right_turns = Vec::new();
        for pairing in pairings {
            let script = pairing.scripts[0];
            let miss =
                fit.views().filter(|it| it.is_state()).filter_map(|it| pairing.first_miss(it, script)).min();
            for turn in 1..=miss.unwrap_or(pairing.turns(script)) {
                let is_right = Some(turn) != miss;
                right_turns.extend(is_right.then_some((pairing, turn)));
                let views = fit.views().filter(|view| !view.table.is_choice());
                views.for_each(|view| {
                    duties.watch(view, pairing, turn, if is_right { RIGHT_TURN } else { 1 })
                });
            }
        }
        for view in fit.views() {
            // The most frequent step of a site comes last, and stays.
            let counts = duties.counts(|it| (it.table == view.table).then_some((it.site, it.step)));
            duties
                .usual_steps
                .extend(counts.into_iter().rev().map(|(_, (site, step))| ((view.table, site), step)));
        }
        for view in fit.views().filter(|view| view.is_state()) {
            for &(pairing, turn) in &right_turns {
                let (script, writes) = (pairing.scripts[0], pairing.writes(view, turn));
                for step in script.steps_of(turn) {
                    let is_shown = agrees(
                        &script.states(view.table)[step + 1],
                        &duties.through(step, view, pairing, script, turn, &writes).1,
                    );
                    duties.shown.entry((view.table, script.steps[step].name.id)).or_default()
                        [usize::from(is_shown)] += 1;
                }
            }
            let right_starts = pairings.iter().filter(|pairing| pairing.starts_right(view)).count();
            let is_set_up = 5 * right_starts > pairings.len();
            duties.set_up.extend(is_set_up.then_some(view.table));
        }
        duties
    }

    fn watch(&mut self, view: &View, pairing: &Pairing, turn: usize, weight: usize) {
        let (script, writes) = (pairing.scripts[0], pairing.writes(view, turn));
        let accounts = accounts(view, &writes, script, script.steps_of(turn));
        for ((time, _), step) in accounts.into_iter().flat_map(|account| account.writes) {
            let Some(step) = step.map(|step| script.steps[step].name.id) else { continue };
            let (site, manner) = (pairing.run.recording.author(time, self.outline), script.manner(turn));
            *self.seen.entry(Duty { table: view.table, site, step, manner }).or_default() += weight;
        }
    }

    /// The most frequent first.
    fn counts<K: Ord>(&self, key: impl Fn(&Duty) -> Option<K>) -> Vec<(usize, K)> {
        let mut counts = BTreeMap::new();
        for (duty, count) in &self.seen {
            key(duty).into_iter().for_each(|key| *counts.entry(key).or_default() += count);
        }
        let mut counts: Vec<(usize, K)> = counts.into_iter().map(|(key, count)| (count, key)).collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        counts
    }

    pub fn step_of(&self, table: Table, site: SiteId) -> Option<&'static str> {
        self.usual_steps.get(&(table, site)).copied()
    }

    /// Whether the program can be compared with the rules right after this step. The bar is low, because a turn
    /// may end right although this step went wrong, when a later one sweeps the evidence off the board.
    pub fn shows(&self, table: Table, step: &'static str) -> bool {
        self.shown.get(&(table, step)).is_some_and(|&[missed, shown]| shown >= 6 && 2 * shown >= missed)
    }

    /// How many of the turn's `writes` come before the first that is a later step's work, and what they leave.
    pub fn through(
        &self,
        step: usize,
        view: &View,
        pairing: &Pairing,
        script: &Script,
        turn: usize,
        writes: &[(Time, State)],
    ) -> (usize, State) {
        let later = &script.steps[step + 1..script.turn_ends[turn]];
        let is_later = |time: Time| {
            let usual = self.step_of(view.table, pairing.run.recording.author(time, self.outline));
            later.iter().any(|step| Some(step.name.id) == usual)
        };
        // Dropping a row that no longer matters is a later step's work too.
        let loses_an_entry = |state: &State| {
            state
                .iter()
                .zip(&script.states(view.table)[step + 1])
                .any(|(held, right)| held.is_none() && right.is_some())
        };
        let count =
            writes.iter().take_while(|(time, state)| !is_later(*time) && !loses_an_entry(state)).count();
        (
            count,
            count.checked_sub(1).map_or_else(|| pairing.state(view, turn - 1), |last| writes[last].1.clone()),
        )
    }

    /// The statements whose usual work is this step's, in turns of this manner; the busiest first.
    pub fn sites_of(&self, table: Table, step: &str, manner: Manner) -> Vec<SiteId> {
        let in_manner = |site: SiteId, wanted: bool| -> usize {
            let is_alike =
                |it: &Duty| (it.table, it.site) == (table, site) && (it.manner == manner) == wanted;
            self.seen.iter().filter(|(duty, _)| is_alike(duty)).map(|(_, count)| count).sum()
        };
        // A statement for another manner makes a right change now and then by chance.
        let is_usual = |&site: &SiteId| {
            self.step_of(table, site) == Some(step) && 6 * in_manner(site, true) > in_manner(site, false)
        };
        let sites = self.counts(|it| (it.table == table && it.step == step).then_some(it.site));
        let all = sites.into_iter().map(|(_, site)| site);
        let usual: Vec<SiteId> = all.clone().filter(is_usual).collect();
        if usual.is_empty() { all.take(1).collect() } else { usual }
    }
}
