//! Picks the failure to show, on as small a board as can be had for a few runs.

use super::diagnose::Diagnosis;
use super::lab::{Fault, Lab, Trial};
use super::shrink::{difficulty, shrink};
use super::{open_ended, showcase};
use crate::board::Board;

const MOST_RUNS: usize = 55;
/// A run that hits a limit takes seconds.
const MOST_SLOW_FAILURES: usize = 3;

/// `None` if no trial failed.
pub(super) fn find(lab: &mut Lab<'_>, diagnosis: &Diagnosis) -> Option<(Fault, Trial)> {
    let fault = lab.trials().iter().filter_map(Trial::fault).min()?;
    let trial = foreseen(lab, diagnosis).filter(|trial| trial.fault() == Some(fault));
    let trial = trial.or_else(|| in_opening(lab, diagnosis, fault));
    Some((fault, trial.or_else(|| shrunk(lab, fault))?))
}

/// With the mistake known, the search for a small board needs no runs, but for the one that confirms it.
fn foreseen(lab: &mut Lab<'_>, diagnosis: &Diagnosis) -> Option<Trial> {
    let (game, all) = (lab.game, diagnosis.exact_mistakes());
    let first = all.get(..1)?;
    let known = || tried_boards(lab);
    let shows_all = |board: &Board| {
        let prediction = game.predict(board, &all);
        !prediction.unsure
            && prediction.openings & diagnosis.openings() == 0
            && prediction.answer != game.solve(board).answer
    };
    // One mistake at a time is easier to follow.
    let shows_first = |board: &Board| {
        shows_all(board)
            && (all.len() == 1 || game.predict(board, first).answer == game.predict(board, &all).answer)
    };
    let board = showcase::smallest(game, known(), shows_first)
        .or_else(|| showcase::smallest(game, known(), shows_all))?;
    let foretold = game.predict(&board, &all).answer;
    lab.try_one(&board).filter(|trial| trial.number() == Some(foretold.into())).cloned()
}

/// The smallest board in the situation of one open-ended mistake, if the program fails there in this way.
fn in_opening(lab: &mut Lab<'_>, diagnosis: &Diagnosis, fault: Fault) -> Option<Trial> {
    let (game, exact) = (lab.game, diagnosis.exact_mistakes());
    diagnosis.mistakes.iter().find_map(|named| {
        let place = named.opening?;
        let board = showcase::smallest(game, tried_boards(lab), |board| {
            open_ended::tells(game, board, &exact, place)
        })?;
        lab.allow_time_outs(1);
        lab.try_one(&board).filter(|trial| trial.fault() == Some(fault)).cloned()
    })
}

fn tried_boards(lab: &Lab<'_>) -> Vec<Board> {
    lab.trials().iter().map(|trial| trial.board.clone()).collect()
}

fn shrunk(lab: &mut Lab<'_>, fault: Fault) -> Option<Trial> {
    let game = lab.game;
    let mut failing = lab.trials().iter().filter(|trial| trial.fault() == Some(fault));
    // Of the time-outs, only the first has been confirmed alone. Shrinking runs each board alone.
    let start = match fault {
        Fault::TimeLimit => failing.next(),
        _ => failing.min_by_key(|trial| (trial.board.param.max(12), difficulty(&trial.board))),
    }?;
    let mut best = start.clone();
    let is_slow = matches!(fault, Fault::TimeLimit | Fault::MemoryLimit);
    let (first_run, mut slow_failures) = (lab.trials().len(), 0);
    lab.allow_time_outs(MOST_SLOW_FAILURES);
    shrink(best.board.clone(), &game.spec().judge, |board| {
        let spent = lab.trials().len() >= first_run + MOST_RUNS || slow_failures == MOST_SLOW_FAILURES;
        if spent || (fault == Fault::TimeLimit && lab.has_tried(board)) {
            return false;
        }
        let Some(trial) = lab.try_one(board).filter(|trial| trial.fault() == Some(fault)) else {
            return false;
        };
        slow_failures += usize::from(is_slow);
        best = trial.clone();
        true
    });
    Some(best)
}
