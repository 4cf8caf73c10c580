//! Programs that read a count first and print `#1 answer`.
//!
//! The checker gives them one board at a time, so that a wrong answer has one cause. What only several
//! boards in a row can show, state that is not reset between them, is looked for here.

use super::judge::Case;
use super::subject::OUTPUT_LIMIT;
use super::verdict::Verdict;
use crate::base::encoding::decode;
use crate::base::failure::Failure;
use crate::base::text::join;
use crate::board::Board;
use crate::check::Trial;
use crate::cli::output::answer_line;
use crate::game::Game;
use crate::runner::{Ending, Program};

pub(super) fn input(boards: &[Board], is_batch: bool) -> String {
    let count = if is_batch { format!("{}\n", boards.len()) } else { String::new() };
    count + &join(boards, "")
}

pub(super) fn output(answers: impl IntoIterator<Item = u64>, is_batch: bool) -> String {
    let line = |(number, answer)| answer_line(is_batch.then_some(number), answer);
    (1..).zip(answers).map(line).collect::<String>().trim_end().to_owned()
}

/// What follows `#number` on `line`.
pub(super) fn answer_in(line: &str, number: usize) -> Option<&str> {
    let (label, answer) = line.split_once(char::is_whitespace)?;
    (label == format!("#{number}")).then(|| answer.trim())
}

/// A few boards that the program answers rightly one by one, as `trials` show, but not in one run.
pub(super) fn leak(
    game: &dyn Game,
    program: &Program,
    trials: &[Trial],
) -> Result<Option<(Verdict, Case)>, Failure> {
    const RUNS: usize = 12;
    const BOARDS_A_RUN: usize = 5;
    /// Five of these together stay far inside a time limit that is meant for one large board.
    const MOST_EFFORT: u64 = 2_000;
    let quick: Vec<&Trial> =
        trials.iter().rev().filter(|trial| game.effort(&trial.board) <= MOST_EFFORT).collect();
    for together in quick.chunks(BOARDS_A_RUN).take(RUNS) {
        let Some(whole) = failure(program, together)? else { continue };
        for (place, &second) in together.iter().enumerate().filter(|_| whole.0 != Verdict::TimeLimit) {
            for &first in &together[..place] {
                if let Some(pair) = failure(program, &[first, second])? {
                    return Ok(Some(pair));
                }
            }
        }
        return Ok(Some(whole));
    }
    Ok(None)
}

fn failure(program: &Program, trials: &[&Trial]) -> Result<Option<(Verdict, Case)>, Failure> {
    let boards: Vec<Board> = trials.iter().map(|trial| trial.board.clone()).collect();
    let (input, expected) = (input(&boards, true), output(trials.iter().map(|trial| trial.expected), true));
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
    Ok(Some((verdict, Case { input, expected, actual, run })))
}
