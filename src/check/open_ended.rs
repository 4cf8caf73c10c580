//! Explains the failures that a theory leaves over, by mistakes that are known only by their situation.

use super::diagnose::Named;
use super::finder::Finder;
use super::lab::Lab;
use super::theory::{Theory, fewest_covering};
use super::trial::Trial;
use crate::model::{Game, Input, Limits, Prediction, Variant};

/// Inputs in a mistake's situation that must fail; they must also be at least half of those tried.
const FAILURES_NEEDED: usize = 8;
const MOST_PROBES: usize = 24;
const PROBING_BUDGET: u64 = 20_000_000;

/// The open-ended mistakes that account for all that `theory` does not, or none.
pub(super) fn name(lab: &mut Lab<'_>, finder: &mut Finder<'_>, theory: &Theory) -> Vec<Named> {
    let places = 0..lab.game.engine.open_ended().len();
    let Some(suspected) = covering_pitfalls(lab, theory) else { return Vec::new() };
    for place in places.clone().filter(|place| suspected & 1 << place != 0) {
        probe(lab, finder, theory, place);
    }
    // The probes may have failed outside the situations, too.
    let Some(suspected) = covering_pitfalls(lab, theory) else { return Vec::new() };
    let proven = |&place: &usize| {
        let (failed, tried) = failures_in(lab, theory, place);
        suspected & 1 << place != 0 && failed >= FAILURES_NEEDED && 2 * failed >= tried
    };
    let named = |place: usize| Named {
        mistake: lab.game.engine.open_ended()[place],
        variant: matching_variant(lab, theory, place),
        pitfall: Some(place),
    };
    places.filter(proven).map(named).collect()
}

fn is_left_over(trial: &Trial, prediction: &Prediction) -> bool {
    trial.answer() != Some(&prediction.answer)
}

/// The fewest situations that hold every leftover failure, crashes included; `None` if one lies outside them all.
fn covering_pitfalls(lab: &Lab<'_>, theory: &Theory) -> Option<u8> {
    let mut pitfalls = Vec::new();
    for trial in lab.trials() {
        let prediction = theory.predict(lab.game, trial);
        if !prediction.unsure && is_left_over(trial, &prediction) {
            pitfalls.push(Some(prediction.pitfalls).filter(|&bits| bits != 0)?);
        }
    }
    Some(fewest_covering(&pitfalls))
}

/// The trials in this situation and in no other.
fn trials_in<'a>(
    lab: &'a Lab<'_>,
    theory: &'a Theory,
    place: usize,
) -> impl Iterator<Item = (&'a Trial, Prediction)> {
    let predicted = lab.trials().iter().map(|trial| (trial, theory.predict(lab.game, trial)));
    predicted.filter(move |(_, prediction)| !prediction.unsure && prediction.pitfalls == 1 << place)
}

fn failures_in(lab: &Lab<'_>, theory: &Theory, place: usize) -> (usize, usize) {
    trials_in(lab, theory, place).fold((0, 0), |(failed, tried), (trial, prediction)| {
        (failed + usize::from(is_left_over(trial, &prediction)), tried + 1)
    })
}

/// Each variant of an open-ended mistake that changes a rule, and `mistakes` with it added.
fn with_each_variant(
    game: &Game,
    mistakes: &[Variant],
    place: usize,
) -> impl Iterator<Item = (Variant, Vec<Variant>)> {
    let variants = game
        .variants_of(game.engine.open_ended()[place].id)
        .filter(|&variant| !game.engine.same_rules(&[variant], &[]));
    variants.map(move |variant| (variant, [mistakes, &[variant]].concat()))
}

/// Whether a program with `mistakes` reaches this situation and no other on `input`, and every known way of
/// going wrong there changes its answer.
pub(super) fn tells(game: &Game, input: &Input, mistakes: &[Variant], place: usize) -> bool {
    let prediction = game.predict(input, mistakes);
    !prediction.unsure
        && prediction.pitfalls == 1 << place
        && with_each_variant(game, mistakes, place)
            .all(|(_, all)| game.predict(input, &all).answer != prediction.answer)
}

/// Runs inputs in the situation, and then each failing one cut off just before the situation arises.
/// A program that fails those too has some other mistake.
fn probe(lab: &mut Lab<'_>, finder: &mut Finder<'_>, theory: &Theory, place: usize) {
    let game = lab.game;
    let (mut failed, mut tried) = failures_in(lab, theory, place);
    let mut budget = PROBING_BUDGET;
    lab.allow_time_outs(FAILURES_NEEDED);
    for _ in 0..MOST_PROBES {
        if failed >= FAILURES_NEEDED && 2 * failed >= tried {
            break;
        }
        let telling = |input: &Input| tells(game, input, &theory.mistakes, place) && !lab.has_tried(input);
        let Some(input) = finder.find(&mut budget, 1, telling) else { break };
        let Some(trial) = lab.try_one(&input) else { break };
        failed += usize::from(is_left_over(trial, &theory.predict(game, trial)));
        tried += 1;
    }
    let failing = trials_in(lab, theory, place).filter(|(trial, prediction)| is_left_over(trial, prediction));
    let cut_off = failing.filter_map(|(trial, prediction)| {
        let mut input = trial.input.clone();
        input.tables[0].values_mut()[game.spec.turns_field()?] = prediction.turns_before_pitfall? as i32;
        Some(input)
    });
    let near_misses: Vec<Input> =
        cut_off.filter(|input| game.spec.admits(input, Limits::Judge)).take(FAILURES_NEEDED).collect();
    lab.allow_time_outs(1);
    lab.try_all(near_misses);
    lab.allow_time_outs(0);
}

/// The variant that gives the program's very answer on every input in the situation, if there is one.
fn matching_variant(lab: &Lab<'_>, theory: &Theory, place: usize) -> Option<Variant> {
    let matches = |mistakes: &[Variant]| {
        trials_in(lab, theory, place)
            .all(|(trial, _)| !is_left_over(trial, &lab.game.predict(&trial.input, mistakes)))
    };
    with_each_variant(lab.game, &theory.mistakes, place)
        .find(|(_, mistakes)| matches(mistakes))
        .map(|(variant, _)| variant)
}
