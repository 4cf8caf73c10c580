//! The lines behind a departure, the likeliest first.

use super::departure::{Departure, Finder, Slip};
use super::fit::settling;
use super::outline::{SiteId, SiteKind};
use super::recording::Time;
use super::table::{Axis, Table};
use super::text::Text;
use super::trail::Trail;
use super::words::Part;

pub(super) type Lead = (SiteId, Part);

impl Finder<'_> {
    /// `trail` is of the same run, through the end of the departure's turn.
    pub fn leads(&self, departure: &Departure, trail: &Trail) -> Vec<Lead> {
        let (outline, pairing) = (self.outline, departure.pairing);
        let (recording, moments) = (&pairing.run.recording, &pairing.run.recording.moments);
        let site = departure.time.map(|time| moments[time].site);
        let guard = |site: Option<SiteId>| site.and_then(|site| outline.guard(site));
        let repeats = |site: Option<SiteId>| {
            let round = site.and_then(|site| outline.loop_around(site));
            (round.filter(|&it| it != self.fit.clock), Part::Repeats)
        };
        let [turn_start, turn_end] = departure.span();
        let last_run = |site: Option<SiteId>| {
            (0..departure.time.map_or(turn_end, |time| time + 1))
                .rfind(|&time| Some(moments[time].site) == site)
        };
        let inside = |time: Time| {
            let returned = recording.returned_from(time).map(|last| moments[last].site);
            self.comparison_before(departure, time).or(returned)
        };
        let supplies = |site: Option<SiteId>| {
            let set = last_run(site).and_then(|time| trail.supplier(time, turn_start));
            (set.map(|set| inside(set).unwrap_or(moments[set].site)), Part::Supplies)
        };
        // Of the first of these sites that has run.
        let origins = |sites: &[Option<SiteId>]| {
            let runs = |site| (turn_start..turn_end).filter(move |&time| Some(moments[time].site) == site);
            let site = sites.iter().copied().find(|&site| runs(site).next().is_some()).flatten();
            // Where something is left undone, any of its runs may be the one at fault.
            let found = match departure.time {
                Some(_) => trail.origins(last_run(site)),
                None => trail.origins(runs(site)),
            };
            [0, 1].map(|place| (found.get(place).copied(), Part::Supplies))
        };
        let leads = match departure.slip {
            Slip::FalseStart => vec![(site, Part::Writes), supplies(site), repeats(site)],
            Slip::WrongWrite | Slip::Omission => match self.usual_writer(departure, trail.text) {
                // The code for this kind of turn did not run, whatever ran in its place.
                Some((usual, Some(fork))) if site.is_none() || !self.any_writer_ran(departure) => {
                    let [nearest, next] = origins(&[Some(fork)]);
                    vec![
                        (Some(fork), Part::Decides),
                        nearest,
                        next,
                        (Some(usual), Part::ShouldWrite),
                        (site, Part::Writes),
                    ]
                }
                _ if site.is_some() => {
                    let author = departure.time.map(|time| recording.author(time, outline));
                    let [nearest, next] = origins(&[site]);
                    vec![
                        (author, Part::Writes),
                        (guard(author), Part::Decides),
                        nearest,
                        next,
                        (site, Part::Writes),
                        supplies(author),
                        repeats(author),
                    ]
                }
                usual => {
                    let usual = usual.map(|(usual, _)| usual);
                    let [nearest, next] = origins(&[usual, guard(usual)]);
                    vec![
                        (guard(usual), Part::Decides),
                        (usual, Part::ShouldWrite),
                        nearest,
                        next,
                        repeats(usual),
                    ]
                }
            },
            Slip::Surplus => {
                let stack = departure.time.into_iter().flat_map(|time| recording.stack(time));
                let in_turn = stack.take_while(|&time| time >= turn_start).map(|time| moments[time].site);
                // The test that should have kept the whole step from running is the outermost.
                let holders: Vec<SiteId> = in_turn
                    .flat_map(|site| outline.ancestry(site).take_while(|&it| it != self.fit.clock))
                    .collect();
                let mut tests = holders.iter().filter_map(|&site| outline.guard(site));
                let test = tests.rfind(|&test| last_run(Some(test)).is_some_and(|time| time >= turn_start));
                vec![
                    (test, Part::Decides),
                    origins(&[test])[0],
                    (holders.last().copied(), Part::ShouldSkip),
                    (site, Part::Writes),
                ]
            }
            Slip::WrongChoice => {
                let site = site.or_else(|| self.usual_chooser(departure));
                let (inner, early) = (departure.time.and_then(inside), self.early_write(departure));
                let sorts = |&site: &SiteId| trail.text.sorts(site, departure.view.variable);
                let sort = moments[turn_start..turn_end].iter().map(|moment| moment.site).find(sorts);
                let [first, second, third] =
                    [guard(inner).or(sort), inner.or(sort), guard(site)].map(|it| (it, Part::Compares));
                vec![
                    (early, Part::WritesEarly),
                    first,
                    second,
                    third,
                    (site, Part::Chooses),
                    supplies(site),
                    origins(&[site])[0],
                ]
            }
            Slip::Overrun => {
                let test = self.stop_test();
                let origin = trail.origins(last_run(test)).first().copied();
                vec![
                    (test, Part::Decides),
                    (Some(self.fit.clock), Part::PlaysOn),
                    (origin, Part::Supplies),
                    (site, Part::Writes),
                ]
            }
            Slip::EarlyStop => {
                let jump = site.filter(|&site| outline.sites[site].kind == SiteKind::Jump);
                let test = jump.and_then(|jump| outline.sites[jump].parent);
                vec![
                    (test, Part::Decides),
                    (jump.or(Some(self.fit.clock)), Part::Stops),
                    origins(&[test, site])[0],
                    supplies(test.or(site)),
                ]
            }
        };
        // A table that is rebuilt in each turn gets its content from elsewhere, by its last write.
        let writes = pairing.writes(departure.view, departure.turn.min(pairing.bout.rounds()));
        let is_write = matches!(departure.slip, Slip::WrongWrite | Slip::Omission);
        let rest = trail.origins(writes.last().map(|&(time, _)| time).filter(|_| is_write));
        let leads = leads.into_iter().filter_map(|(site, part)| Some((site?, part)));
        leads.chain(rest.into_iter().map(|site| (site, Part::Supplies))).collect()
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
    fn usual_writer(&self, departure: &Departure, text: &Text) -> Option<(SiteId, Option<SiteId>)> {
        let outline = self.outline;
        let remoteness = |&site: &SiteId| {
            let looped = outline.loop_around(site).filter(|&it| it != self.fit.clock);
            (looped.is_none(), outline.ancestry(site).position(|it| ran(departure, it)).unwrap_or(usize::MAX))
        };
        let site = self.usual_writers(departure).into_iter().min_by_key(remoteness)?;
        let unrun = |site| outline.ancestry(site).take_while(|&it| !ran(departure, it)).last();
        let skipped = unrun(site).map(|it| text.call_of(it).and_then(unrun).unwrap_or(it));
        Some((site, skipped.and_then(|it| outline.guard(it)).filter(|&it| ran(departure, it))))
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

fn ran(departure: &Departure, site: SiteId) -> bool {
    let [start, end] = departure.pairing.bout.round(departure.turn);
    departure.pairing.run.recording.moments[start..end].iter().any(|moment| moment.site == site)
}
