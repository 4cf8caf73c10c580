//! Programs that read a count first and print `#1 answer`.
//!
//! The checker gives them one input at a time, so that a wrong answer has one cause. What only several
//! inputs in a row can show, state that is not reset between them, is looked for here.

use super::subject::{OUTPUT_LIMIT, transcript};
use crate::base::encoding::decode;
use crate::base::failure::Failure;
use crate::base::text::{Lang, join};
use crate::check::Trial;
use crate::model::{Answer, Game, Input};
use crate::report::check::{Case, Verdict};
use crate::runner::{Ending, Program};

pub(super) fn input(inputs: &[Input], is_batch: bool) -> String {
    let count = if is_batch { format!("{}\n", inputs.len()) } else { String::new() };
    count + &join(inputs, "")
}

pub(super) fn output<'a>(answers: impl IntoIterator<Item = &'a Answer>, is_batch: bool) -> String {
    let line = |(number, answer): (usize, &Answer)| answer.printed(is_batch.then_some(number));
    (1..).zip(answers).map(line).collect::<String>().trim_end().to_owned()
}

/// A few inputs that the program answers rightly one by one, as `trials` show, but not in one run.
pub(super) fn leak(
    game: &Game,
    program: &Program,
    trials: &[Trial],
    lang: Lang,
) -> Result<Option<(Verdict, Case)>, Failure> {
    const RUNS: usize = 12;
    const INPUTS_A_RUN: usize = 5;
    /// Five of these together stay far inside a time limit that is meant for one large input.
    const MOST_COST: u64 = 2_000;
    let quick: Vec<&Trial> =
        trials.iter().rev().filter(|trial| game.cost(&trial.input) <= MOST_COST).collect();
    for together in quick.chunks(INPUTS_A_RUN).take(RUNS) {
        let Some(whole) = failure(program, together, lang)? else { continue };
        for (place, &second) in together.iter().enumerate().filter(|_| whole.0 != Verdict::TimeLimit) {
            for &first in &together[..place] {
                if let Some(pair) = failure(program, &[first, second], lang)? {
                    return Ok(Some(pair));
                }
            }
        }
        return Ok(Some(whole));
    }
    Ok(None)
}

fn failure(program: &Program, trials: &[&Trial], lang: Lang) -> Result<Option<(Verdict, Case)>, Failure> {
    let inputs: Vec<Input> = trials.iter().map(|trial| trial.input.clone()).collect();
    let (input, expected) = (input(&inputs, true), output(trials.iter().map(|trial| &trial.expected), true));
    let run = program.run(&input, OUTPUT_LIMIT)?;
    let printed = decode(&run.stdout);
    let verdict = match run.ending {
        Ending::Finished if printed.split_whitespace().eq(expected.split_whitespace()) => return Ok(None),
        Ending::Finished => Verdict::WrongAnswer,
        Ending::Crashed(_) => Verdict::RuntimeError,
        Ending::TimeLimit => Verdict::TimeLimit,
        Ending::MemoryLimit => Verdict::MemoryLimit,
        Ending::OutputLimit => Verdict::OutputLimit,
    };
    let shown = join(printed.trim().lines().take(2 * trials.len()).map(str::trim_end), "\n");
    let actual = (run.ending == Ending::Finished && !shown.is_empty()).then_some(shown);
    Ok(Some((verdict, Case { input, expected, actual, run: transcript(&run, lang) })))
}
