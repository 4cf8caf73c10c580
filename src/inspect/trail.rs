//! Follows a value back, through a recording of every variable, to the code that worked it out.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::outline::{Outline, SiteId, SiteKind, VariableId};
use super::recording::{Recording, Time, Write};
use super::text::Text;

/// How far back a value is followed, in statements that do more than pass it on.
const FURTHEST: usize = 7;
const MOST_MOMENTS: usize = 4_000;

pub(super) struct Trail<'a> {
    pub recording: Recording,
    pub outline: &'a Outline,
    pub text: &'a Text<'a>,
    /// Known to be right, so that nothing behind them is at fault.
    pub trusted: Vec<VariableId>,
    /// The body of the loop that plays the turns, if it is known.
    pub clock: Option<SiteId>,
}

impl Trail<'_> {
    fn site(&self, time: Time) -> SiteId {
        self.recording.moments[time].site
    }

    /// The last write before `time` to each variable that is named there, the latest first.
    fn writes_used(&self, time: Time) -> Vec<&Write> {
        let used = self.text.variables(self.site(time)).iter().filter(|it| !self.trusted.contains(it));
        let mut writes: Vec<&Write> =
            used.filter_map(|&it| self.recording.writes(it, 0..time).last()).collect();
        writes.sort_by_key(|write| Reverse(write.time));
        writes
    }

    /// When another statement last set something that is used at `time`, from `since` on.
    pub fn supplier(&self, time: Time, since: Time) -> Option<Time> {
        let line = |time: Time| self.outline.sites[self.site(time)].line;
        let is_statement = |set: Time| self.outline.sites[self.site(set)].kind == SiteKind::Statement;
        self.recording.moments.get(time)?;
        self.writes_used(time)
            .into_iter()
            .map(|write| write.time)
            .find(|&set| set >= since && is_statement(set) && line(set) != line(time))
    }

    /// The moments on which the one at `time` rests directly, each with how far that is.
    fn causes(&self, time: Time) -> Vec<(usize, Time)> {
        let (moments, site) = (&self.recording.moments, self.site(time));
        if self.outline.sites[site].kind == SiteKind::Function {
            return moments[time].caller.map(|call| (0, call)).into_iter().collect();
        }
        let step = usize::from(self.text.computes(site));
        let mut causes = Vec::from_iter(self.recording.returned_from(time).map(|last| (0, last)));
        let writes = self.writes_used(time);
        // Where a board is passed on, it is the likeliest culprit; elsewhere, the latest numbers are.
        let passes_a_board = step == 0 && writes.iter().any(|write| write.value.is_nested());
        let is_unlikely = |age: usize, write: &Write| {
            write.value.is_nested() != passes_a_board || (age > 1 && !passes_a_board)
        };
        causes.extend(
            (0..)
                .zip(writes)
                .map(|(age, write)| (step + 2 * usize::from(is_unlikely(age, write)), write.time)),
        );
        // A value that is only passed on was picked by the condition.
        causes.extend(self.decision(time).map(|test| (step, test)));
        causes
    }

    /// When the condition that let the statement at `time` run was tested.
    fn decision(&self, time: Time) -> Option<Time> {
        let (moments, guard) = (&self.recording.moments, self.outline.guard(self.site(time))?);
        let in_this_call = moments[time].caller.unwrap_or(0)..time;
        in_this_call.rev().find(|&at| moments[at].site == guard && moments[at].caller == moments[time].caller)
    }

    /// What a site is part of: its function, or in the function that plays the game, its block.
    fn unit(&self, site: SiteId) -> Option<SiteId> {
        let (outline, function) = (self.outline, self.outline.function_of(site));
        let Some(clock) = self.clock.filter(|&clock| outline.function_of(clock) == function) else {
            return function;
        };
        let own = outline.ancestry(site).take_while(|&it| outline.ancestry(clock).all(|outer| outer != it));
        own.last().filter(|&it| matches!(outline.sites[it].kind, SiteKind::Loop | SiteKind::Branch))
    }

    /// For each other part of the program that these runs of one statement rest on, its nearest line that works
    /// something out or decides it. The nearest part comes first.
    pub fn origins(&self, times: impl IntoIterator<Item = Time>) -> Vec<SiteId> {
        let recorded = times.into_iter().filter(|&time| time < self.recording.moments.len());
        let mut waiting: BinaryHeap<_> = recorded.map(|time| (Reverse(0), time)).collect();
        let mut units = Vec::from_iter(waiting.peek().map(|&(_, time)| self.unit(self.site(time))));
        let (mut origins, mut seen) = (Vec::new(), HashSet::new());
        while let Some((Reverse(distance), at)) = waiting.pop().filter(|_| seen.len() < MOST_MOMENTS) {
            if distance > FURTHEST || !seen.insert(at) {
                continue;
            }
            let site = self.site(at);
            let holds_the_game =
                self.clock.is_some_and(|clock| self.outline.ancestry(clock).any(|it| it == site));
            if self.text.computes(site)
                && !self.text.is_plumbing(site)
                && !holds_the_game
                && !units.contains(&self.unit(site))
            {
                units.push(self.unit(site));
                origins.push(site);
            }
            waiting
                .extend(self.causes(at).into_iter().map(|(more, cause)| (Reverse(distance + more), cause)));
        }
        // A test of a few lines, such as whether a cell is on the board, is seldom wrong.
        origins.sort_by_key(|&site| self.outline.is_in_helper(site));
        origins
    }
}
