//! Picks, of the departures on many inputs, the one to show.

use super::departure::{Departure, Finder, Slip};
use super::fit::{FEWEST_RIGHT_RUNS, Pairing, Run, by_run};
use super::table::{Reading, Table};
use crate::model::{Mark, Step};

/// Departures that look alike are taken for one fault.
fn likeness(departure: &Departure) -> (Option<&'static str>, Option<Slip>) {
    let is_write = matches!(departure.slip, Slip::WrongWrite | Slip::Omission);
    (departure.step_id(), Some(departure.slip).filter(|_| !is_write))
}

pub(super) struct Outcome<'a> {
    pub shown: Departure<'a>,
    /// Whether other inputs show a fault of another kind.
    pub has_others: bool,
    /// Whether a choice that no variable shows comes before it, and may be the real fault.
    pub follows_unseen_choice: bool,
}

/// The first run is that of the counterexample, which is preferred: the report shows it anyway.
pub(super) fn elect<'a>(
    finder: &Finder<'a>,
    pairings: &'a [Pairing<'a>],
    tables: &[Table],
    is_foreseen: &dyn Fn(&Departure) -> bool,
) -> Option<Outcome<'a>> {
    let all: Vec<Departure> = pairings.iter().filter_map(|pairing| finder.first(pairing)).collect();
    let runs = |is_wrong: bool| by_run(pairings).filter(|games| games[0].run.is_wrong == is_wrong).count();
    let votes = |like: &Departure, is_wrong: bool| {
        let alike =
            all.iter().filter(|it| likeness(it) == likeness(like) && it.pairing.run.is_wrong == is_wrong);
        let mut runs: Vec<*const Run> = alike.map(|it| std::ptr::from_ref(it.pairing.run)).collect();
        runs.dedup();
        runs.len()
    };
    // What a program does as often when it is right is its own way of playing, and no fault.
    let goes_with_failing = |it: &&Departure| {
        let (wrong, right) = (runs(true), runs(false));
        // With several plans, a fault often leaves the best one alone.
        let is_occasional = || {
            let alike = all.iter().filter(|other| likeness(other) == likeness(it));
            it.pairing.run.scripts.len() > 1 && it.step.is_some() && 5 * alike.count() < 4 * pairings.len()
        };
        is_occasional()
            || right < FEWEST_RIGHT_RUNS.max(wrong / 3)
            || votes(it, true) * right * 4 > votes(it, false) * wrong * 5
            || is_foreseen(it)
    };
    let faults: Vec<&Departure> =
        all.iter().filter(|it| it.pairing.run.is_wrong).filter(goes_with_failing).collect();

    let ease = |it: &&&Departure| {
        let run = it.pairing.run;
        (!std::ptr::eq(run, pairings[0].run), run.input.size(), it.turn, it.step)
    };
    let most = faults.iter().map(|it| votes(it, true)).max()?;
    let easiest = *faults.iter().filter(|it| 4 * votes(it, true) >= most).min_by_key(ease)?;
    // One fault shows in several tables; the one in which it usually shows first is nearest to it.
    let alike = || faults.iter().filter(|it| likeness(it) == likeness(easiest));
    let share = |it: &Departure| alike().filter(|other| other.view.table == it.view.table).count();
    let largest = alike().map(|it| share(it)).max()?;
    let mut shown = *alike().filter(|it| 2 * share(it) >= largest).min_by_key(ease)?;
    let follows_unseen_choice = |it: &Departure| {
        let steps = it.step.map_or(0..0, |step| it.script.turn_ends[it.turn - 1]..step);
        let is_for = |table: Table, id| matches!(table, Table::Choice { step, .. } if step == id);
        let is_contested = |step: &&Step| step.told.marks.iter().any(|&(_, mark)| mark == Mark::Rival);
        let mut ids = it.script.steps[steps].iter().filter(is_contested).map(|step| step.name.id);
        ids.any(|id| {
            tables.iter().any(|&it| is_for(it, id)) && !finder.fit.views().any(|it| is_for(it.table, id))
        })
    };
    // Of several like choices, only the last may be left in a variable. Where that one goes wrong, so may the rest.
    let is_explained = |it: &Departure| it.slip != Slip::WrongChoice && follows_unseen_choice(it);
    let choices = || faults.iter().filter(|it| it.slip == Slip::WrongChoice);
    if is_explained(shown) {
        shown = choices().min_by_key(ease).unwrap_or(&shown);
    }
    let is_other =
        |it: &&&Departure| likeness(it) != likeness(shown) && !is_explained(it) && votes(it, true) > 1;
    let mut others = faults.iter().filter(is_other);

    // If a wrong stamp comes before every wrong choice, the choosing code is only misled.
    let stamp_before = |choice: &Departure<'a>| {
        let stamps = finder.fit.views().filter(|view| view.reading == Reading::Stamp);
        let mut turns = stamps.flat_map(|view| (1..choice.turn).map(move |turn| (view, turn)));
        turns.find_map(|(view, turn)| finder.in_turn(view, choice.pairing, choice.script, turn))
    };
    let mut alike = choices().filter(|it| likeness(it) == likeness(shown));
    if shown.slip == Slip::WrongChoice && alike.all(|choice| stamp_before(choice).is_some()) {
        return Some(Outcome {
            shown: stamp_before(shown)?,
            has_others: others.any(|it| it.slip != Slip::WrongChoice),
            follows_unseen_choice: false,
        });
    }
    Some(Outcome {
        shown: shown.clone(),
        has_others: others.next().is_some(),
        follows_unseen_choice: is_explained(shown),
    })
}
