//! How slow a slow program is.

use std::time::Duration;

use super::batch;
use super::subject::{Learner, OUTPUT_LIMIT};
use crate::base::failure::Failure;
use crate::check::{Outcome, Trial};
use crate::model::{Game, Input};
use crate::report::check::Pace;
use crate::runner::{Ending, Program};

/// `None` unless the time-outs come from growth. A program that is quick on everything else is stuck instead.
pub(super) fn measure(
    game: &Game,
    program: &Program,
    learner: &Learner<'_>,
    trials: &[Trial],
    is_batch: bool,
) -> Result<Option<Pace>, Failure> {
    const MOST_EXTRA_WAIT: Duration = Duration::from_secs(10);
    let limit = program.limits().time;
    let (timed_out, ended): (Vec<&Trial>, Vec<&Trial>) =
        trials.iter().partition(|trial| trial.outcome == Outcome::TimeLimit);
    let mut times: Vec<(&Input, Duration)> =
        ended.iter().map(|trial| (&trial.input, learner.runs[&trial.input].cpu_time)).collect();
    times.sort_by_key(|&(_, time)| time);
    let heaviest =
        timed_out.iter().map(|trial| &trial.input).max_by_key(|input| (game.cost(input), input.size()));
    let (Some(heaviest), Some(&(_, quickest)), Some(&(_, slowest))) = (heaviest, times.first(), times.last())
    else {
        return Ok(None);
    };
    let patience = (5 * limit).min(limit + MOST_EXTRA_WAIT);
    let run = program.run_patiently(
        &batch::input(std::slice::from_ref(heaviest), is_batch),
        OUTPUT_LIMIT,
        patience,
    )?;
    let needs = match run.ending {
        Ending::Finished if run.cpu_time > limit => Ok(run.cpu_time),
        Ending::TimeLimit if slowest - quickest >= limit / 5 => Err(patience),
        _ => return Ok(None),
    };
    // The slowest run within each of some growing sizes.
    let within =
        |tenths: usize| times.iter().rfind(|(input, _)| 10 * input.size() <= tenths * heaviest.size());
    let mut in_time: Vec<_> =
        [1, 3, 7].into_iter().filter_map(within).map(|&(input, time)| (input.clone(), time)).collect();
    in_time.dedup();
    Ok(Some(Pace { in_time, heaviest: heaviest.clone(), needs }))
}
