//! Explains the failures that a theory leaves over, by mistakes that are known only by their situation.

use super::catalogue::{self, Variant};
use super::diagnose::Named;
use super::examiner::Prediction;
use super::kinds::Prospector;
use super::lab::{Lab, Trial};
use super::theory::{Theory, fewest_covering};
use crate::board::Board;
use crate::game::Game;

/// Boards in a mistake's situation that must fail; they must also be at least half of those tried.
const FAILURES_NEEDED: usize = 8;
const MOST_PROBES: usize = 24;
const PROBING_BUDGET: u64 = 20_000_000;

/// The open-ended mistakes that account for all that `theory` does not, or none.
pub(super) fn name(lab: &mut Lab<'_>, prospector: &mut Prospector<'_>, theory: &Theory) -> Vec<Named> {
    let places = 0..lab.game.open_ended().len();
    let Some(suspected) = covering_openings(lab, theory) else { return Vec::new() };
    for place in places.clone().filter(|place| suspected & 1 << place != 0) {
        probe(lab, prospector, theory, place);
    }
    // The probes may have failed outside the situations, too.
    let Some(suspected) = covering_openings(lab, theory) else { return Vec::new() };
    let proven = |&place: &usize| {
        let (failed, tried) = failures_in(lab, theory, place);
        suspected & 1 << place != 0 && failed >= FAILURES_NEEDED && 2 * failed >= tried
    };
    let named = |place: usize| Named {
        mistake: lab.game.open_ended()[place],
        variant: matching_variant(lab, theory, place),
        opening: Some(place),
    };
    places.filter(proven).map(named).collect()
}

fn is_left_over(trial: &Trial, prediction: Prediction) -> bool {
    trial.number() != Some(prediction.answer.into())
}

/// The fewest situations that hold every leftover failure, crashes included; `None` if one lies outside them all.
fn covering_openings(lab: &Lab<'_>, theory: &Theory) -> Option<u8> {
    let mut openings = Vec::new();
    for trial in lab.trials() {
        let prediction = theory.predict(lab.game, trial);
        if !prediction.unsure && is_left_over(trial, prediction) {
            openings.push(Some(prediction.openings).filter(|&bits| bits != 0)?);
        }
    }
    Some(fewest_covering(&openings))
}

/// The trials in this situation and in no other.
fn trials_in<'a>(
    lab: &'a Lab<'_>,
    theory: &'a Theory,
    place: usize,
) -> impl Iterator<Item = (&'a Trial, Prediction)> {
    let predicted = lab.trials().iter().map(|trial| (trial, theory.predict(lab.game, trial)));
    predicted.filter(move |(_, prediction)| !prediction.unsure && prediction.openings == 1 << place)
}

fn failures_in(lab: &Lab<'_>, theory: &Theory, place: usize) -> (usize, usize) {
    trials_in(lab, theory, place).fold((0, 0), |(failed, tried), (trial, prediction)| {
        (failed + usize::from(is_left_over(trial, prediction)), tried + 1)
    })
}

/// Each variant of an open-ended mistake, and `mistakes` with it added.
fn with_each_variant(
    game: &dyn Game,
    mistakes: &[Variant],
    place: usize,
) -> impl Iterator<Item = (Variant, Vec<Variant>)> {
    let variants = catalogue::variants_of(game, game.open_ended()[place].id);
    variants.map(move |variant| (variant, [mistakes, &[variant]].concat()))
}

/// Whether a program with `mistakes` reaches this situation and no other on `board`, and every known way of
/// going wrong there changes its answer.
pub(super) fn tells(game: &dyn Game, board: &Board, mistakes: &[Variant], place: usize) -> bool {
    let prediction = game.predict(board, mistakes);
    !prediction.unsure
        && prediction.openings == 1 << place
        && with_each_variant(game, mistakes, place)
            .all(|(_, all)| game.predict(board, &all).answer != prediction.answer)
}

/// Runs boards in the situation, and then each failing one cut off just before the situation arises.
/// A program that fails those too has some other mistake.
fn probe(lab: &mut Lab<'_>, prospector: &mut Prospector<'_>, theory: &Theory, place: usize) {
    let game = lab.game;
    let (mut failed, mut tried) = failures_in(lab, theory, place);
    let mut budget = PROBING_BUDGET;
    lab.allow_time_outs(FAILURES_NEEDED);
    for _ in 0..MOST_PROBES {
        if failed >= FAILURES_NEEDED && 2 * failed >= tried {
            break;
        }
        let telling = |board: &Board| tells(game, board, &theory.mistakes, place) && !lab.has_tried(board);
        let Some(board) = prospector.find(&mut budget, 1, telling) else { break };
        let Some(trial) = lab.try_one(&board) else { break };
        failed += usize::from(is_left_over(trial, theory.predict(game, trial)));
        tried += 1;
    }
    let failing =
        trials_in(lab, theory, place).filter(|&(trial, prediction)| is_left_over(trial, prediction));
    let cut_off = failing.filter_map(|(trial, prediction)| {
        Some(Board::new(trial.board.grid.clone(), prediction.param_before_opening?))
    });
    let near_misses: Vec<Board> =
        cut_off.filter(|board| game.spec().judge.admit(board)).take(FAILURES_NEEDED).collect();
    lab.allow_time_outs(1);
    lab.try_all(near_misses);
    lab.allow_time_outs(0);
}

/// The variant that gives the program's very answer on every board in the situation, if there is one.
fn matching_variant(lab: &Lab<'_>, theory: &Theory, place: usize) -> Option<Variant> {
    let matches = |mistakes: &[Variant]| {
        trials_in(lab, theory, place)
            .all(|(trial, _)| !is_left_over(trial, lab.game.predict(&trial.board, mistakes)))
    };
    with_each_variant(lab.game, &theory.mistakes, place)
        .find(|(_, mistakes)| matches(mistakes))
        .map(|(variant, _)| variant)
}
