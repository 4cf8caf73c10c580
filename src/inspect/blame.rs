//! The lines behind a departure, the likeliest first.

use std::ops::Range;

use super::departure::{Departure, Finder, Slip};
use super::fit::{Fit, settling};
use super::outline::{Outline, SiteId, SiteKind, Variable, VariableId};
use super::recording::{Moment, Recording, Time};
use super::table::{Axis, Table};
use super::words::Part;

pub(super) type Lead = (SiteId, Part);

impl Outline {
    /// The nearest condition on which `site` depends: the `if` around it, or an `if` before it that jumps away.
    pub(super) fn guard(&self, site: SiteId) -> Option<SiteId> {
        let parent = self.sites[site].parent;
        let mut siblings = (0..site).rev().filter(|&it| self.sites[it].parent == parent);
        let before = siblings.find(|&it| self.sites[it].kind == SiteKind::Branch && self.jumps(it));
        before.or(parent.filter(|&it| self.sites[it].kind == SiteKind::Branch))
    }

    fn jumps(&self, branch: SiteId) -> bool {
        self.sites.iter().any(|site| site.parent == Some(branch) && site.kind == SiteKind::Jump)
    }

    pub(super) fn loop_around(&self, site: SiteId) -> Option<SiteId> {
        let mut in_function = self.ancestry(site).take_while(|&it| self.sites[it].kind != SiteKind::Function);
        in_function.find(|&it| self.sites[it].kind == SiteKind::Round)
    }
}

impl Finder<'_> {
    /// `supplier` finds when a value that a statement uses was last set in a stretch of time.
    pub fn leads(
        &self,
        departure: &Departure,
        supplier: &mut dyn FnMut(SiteId, Range<Time>) -> Option<Time>,
    ) -> Vec<Lead> {
        let (outline, pairing) = (self.outline, departure.pairing);
        let moments = &pairing.run.recording.moments;
        let site = departure.time.map(|time| moments[time].site);
        let guard = |site: Option<SiteId>| site.and_then(|site| outline.guard(site));
        let repeats = |site: Option<SiteId>| {
            (
                site.and_then(|site| outline.loop_around(site)).filter(|&it| it != self.fit.clock),
                Part::Repeats,
            )
        };
        let turn_start = departure
            .turn
            .checked_sub(1)
            .map_or(0, |turn| pairing.bout.bounds[turn.min(pairing.bout.rounds().max(1) - 1)]);
        let mut supplies = |site: Option<SiteId>| {
            let last_run = (0..=departure.time?).rfind(|&time| Some(moments[time].site) == site)?;
            let set = supplier(site?, turn_start..last_run)?;
            self.comparison_before(departure, set).or(callee_before(moments, set)).or(Some(moments[set].site))
        };
        let leads = match departure.slip {
            Slip::FalseStart => vec![(site, Part::Writes), (supplies(site), Part::Supplies), repeats(site)],
            Slip::WrongWrite | Slip::Omission => match self.usual_writer(departure) {
                // The code for this kind of turn did not run, whatever ran in its place.
                Some((usual, Some(fork))) if site.is_none() || !self.any_writer_ran(departure) => {
                    vec![(Some(fork), Part::Decides), (Some(usual), Part::ShouldWrite), (site, Part::Writes)]
                }
                _ if site.is_some() => {
                    let author = departure.time.map(|time| pairing.run.recording.author(time, outline));
                    let leads =
                        [(author, Part::Writes), (guard(author), Part::Decides), (site, Part::Writes)];
                    [&leads[..], &[(supplies(author), Part::Supplies), repeats(author)]].concat()
                }
                usual => {
                    let usual = usual.map(|(usual, _)| usual);
                    vec![(guard(usual), Part::Decides), (usual, Part::ShouldWrite), repeats(usual)]
                }
            },
            Slip::WrongChoice => {
                let site = site.or_else(|| self.usual_chooser(departure));
                let inner = departure.time.and_then(|time| {
                    self.comparison_before(departure, time).or(callee_before(moments, time))
                });
                let early = self.early_write(departure);
                let compares = [guard(inner), inner, guard(site)].map(|it| (it, Part::Compares));
                [
                    &[(early, Part::WritesEarly)],
                    &compares[..],
                    &[(site, Part::Chooses), (supplies(site), Part::Supplies)],
                ]
                .concat()
            }
            Slip::Overrun => {
                vec![
                    (self.stop_test(), Part::Decides),
                    (Some(self.fit.clock), Part::PlaysOn),
                    (site, Part::Writes),
                ]
            }
            Slip::EarlyStop => {
                let jump = site.filter(|&site| outline.sites[site].kind == SiteKind::Jump);
                let test = jump.and_then(|jump| outline.sites[jump].parent);
                vec![
                    (test, Part::Decides),
                    (jump.or(Some(self.fit.clock)), Part::Stops),
                    (supplies(test.or(site)), Part::Supplies),
                ]
            }
        };
        leads.into_iter().filter_map(|(site, part)| Some((site?, part))).collect()
    }

    fn usual_writers(&self, departure: &Departure) -> Vec<SiteId> {
        let manner = departure.script.manner(departure.turn);
        departure
            .step_id()
            .map_or_else(Vec::new, |step| self.duties.sites_of(departure.view.table, step, manner))
    }

    fn any_writer_ran(&self, departure: &Departure) -> bool {
        self.usual_writers(departure).into_iter().any(|site| ran(departure, site))
    }

    /// Of the statements that do this step's work, the one that came nearest to running in this turn; and, if it
    /// did not run, the branch at which the program turned away from it.
    fn usual_writer(&self, departure: &Departure) -> Option<(SiteId, Option<SiteId>)> {
        let outline = self.outline;
        let remoteness = |&site: &SiteId| {
            let looped = outline.loop_around(site).filter(|&it| it != self.fit.clock);
            (looped.is_none(), outline.ancestry(site).position(|it| ran(departure, it)).unwrap_or(usize::MAX))
        };
        let site = self.usual_writers(departure).into_iter().min_by_key(remoteness)?;
        let unrun = outline.ancestry(site).take_while(|&it| !ran(departure, it)).last();
        Some((site, unrun.and_then(|it| outline.guard(it)).filter(|&it| ran(departure, it))))
    }

    /// The verdict of the last comparator that ran, in this turn, in the call that is running at `time`.
    fn comparison_before(&self, departure: &Departure, time: Time) -> Option<SiteId> {
        let moments = &departure.pairing.run.recording.moments;
        let turn_start = departure.pairing.bout.bounds.iter().rfind(|&&bound| bound <= time)?;
        let start = moments[time].caller.unwrap_or(0).max(*turn_start);
        let is_comparator = |function: SiteId| {
            let name = self.outline.sites[function].name.as_deref().map(str::to_lowercase);
            name.is_none_or(|name| {
                ["comp", "cmp", "operator", "__lt__"].iter().any(|word| name.starts_with(word))
                    && !name.starts_with("comput")
            })
        };
        let is_verdict = |&site: &SiteId| {
            self.outline.sites[site].kind == SiteKind::Jump
                && self.outline.function_of(site).is_some_and(is_comparator)
        };
        moments[start..time].iter().map(|moment| moment.site).rfind(is_verdict)
    }

    /// Where the choice was made in the turn before, for a turn in which the variable kept that value.
    fn usual_chooser(&self, departure: &Departure) -> Option<SiteId> {
        let pairing = departure.pairing;
        let time = (1..departure.turn).rev().find_map(|turn| settling(departure.view, pairing, turn))?;
        Some(pairing.run.recording.moments[time].site)
    }

    /// A write to the rightly chosen cell that came before the choice.
    fn early_write(&self, departure: &Departure) -> Option<SiteId> {
        let (pairing, anchor) = (departure.pairing, &self.fit.anchor);
        let (step, chosen_at) = (departure.step?, departure.time?);
        let chosen = |view_axis: Axis| {
            let table = |table: Table| matches!(table, Table::Choice { step, axis } if Some(step) == departure.step_id() && axis == view_axis);
            let view = self.fit.views().find(|view| table(view.table))?;
            usize::try_from(pairing.state(view, departure.turn)[0]?).ok()
        };
        let cols = pairing.shape(anchor.table).cols;
        let right = departure.script.steps[step].told.chosen[0];
        let is_at_stake = |entry: usize| match anchor.table {
            // A mirror may have rows of its own.
            Table::Mirror(_) => entry % cols == right.col,
            Table::Grid => {
                entry == right.row * cols + right.col
                    || (Some(entry / cols), Some(entry % cols)) == (chosen(Axis::Row), chosen(Axis::Column))
            }
            _ => false,
        };
        let due = &departure.script.states(anchor.table)[step + 1];
        let is_early = |state: &[Option<i64>]| {
            (0..due.len()).any(|at| is_at_stake(at) && due[at].is_some() && due[at] != state[at])
        };
        let writes = pairing.writes(anchor, departure.turn);
        let before_choice = writes.iter().take_while(|(time, _)| *time < chosen_at).collect::<Vec<_>>();
        let (time, _) = before_choice.into_iter().rev().take_while(|(_, state)| is_early(state)).last()?;
        Some(pairing.run.recording.moments[*time].site)
    }

    /// The test by which the loop of the turns can be left, if it has exactly one.
    fn stop_test(&self) -> Option<SiteId> {
        let sites = &self.outline.sites;
        let is_test = |&site: &SiteId| sites[site].parent == Some(self.fit.clock) && self.outline.jumps(site);
        let tests: Vec<SiteId> = (0..sites.len()).filter(is_test).collect();
        (tests.len() == 1).then(|| tests[0])
    }
}

/// The last statement of the call that has just returned into the moment at `time`.
fn callee_before(moments: &[Moment], time: Time) -> Option<SiteId> {
    let last = moments[time.checked_sub(1)?];
    last.caller.filter(|&caller| moments[caller].site == moments[time].site).map(|_| last.site)
}

fn ran(departure: &Departure, site: SiteId) -> bool {
    let [start, end] = departure.pairing.bout.round(departure.turn);
    departure.pairing.run.recording.moments[start..end].iter().any(|moment| moment.site == site)
}

/// When the variable named by `site` that was set last `during` that time got its value. `recording` watches them all.
pub(super) fn supplier(
    site: SiteId,
    during: Range<Time>,
    recording: &Recording,
    fit: &Fit,
    outline: &Outline,
    source: &str,
) -> Option<Time> {
    let (user, function) = (&outline.sites[site], outline.function_of(site));
    let lines = source.lines().take(user.last_line).skip(user.line - 1);
    let names: Vec<&str> =
        lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_')).collect();
    let last_set = |(id, variable): (VariableId, &Variable)| {
        let is_used = names.contains(&variable.name.as_str())
            && variable.function.is_none_or(|it| Some(it) == function);
        // The game's own state has been checked.
        let is_checked = fit.views().any(|view| view.variable == id && view.is_state());
        let set = recording.writes(id, during.clone()).last().filter(|_| is_used && !is_checked)?.time;
        let setter = &outline.sites[recording.moments.get(set)?.site];
        (setter.kind == SiteKind::Statement && setter.line != user.line).then_some(set)
    };
    outline.variables.iter().enumerate().filter_map(last_set).max()
}
