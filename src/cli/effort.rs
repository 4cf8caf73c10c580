//! Long work: its progress bar, and its refusal.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::context::Context;
use crate::base::failure::Failure;
use crate::base::text::{Lang, plural};
use crate::model::{Budget, Game, Input, Solution, TooLong, nanoseconds};

/// Longer work needs `--force`.
const LIMIT: Duration = Duration::from_secs(10 * 60);
/// Work that needs no sign of life.
pub(crate) const MOMENT: Duration = Duration::from_millis(500);
const BAR_DELAY: Duration = Duration::from_secs(1);
const STEPS_PER_INPUT: u64 = 1_000;

/// Solves one input on all cores.
pub(crate) fn solve(game: &Game, input: &Input, context: Context) -> Result<Solution, Failure> {
    solve_on(None, game, input, context)
}

/// Solves one input on `threads` threads, or on all cores.
pub(crate) fn solve_on(
    threads: Option<NonZero<usize>>,
    game: &Game,
    input: &Input,
    context: Context,
) -> Result<Solution, Failure> {
    if is_light(game, input) {
        return Ok(game.solve(input));
    }
    let bar = solving_bar(1, context.voice.lang);
    solve_heavy(thread_count(threads), game, input, context, &|done| show_solved(&bar, done))
}

/// As [`solve_on`], for a caller that has its own bar.
pub(crate) fn solve_heavy(
    threads: usize,
    game: &Game,
    input: &Input,
    context: Context,
    progress: &(dyn Fn(f64) + Sync),
) -> Result<Solution, Failure> {
    let budget = Budget { threads, progress, ..budget(context) };
    game.engine.solve(input, &budget).map_err(|estimate| refusal(estimate, context.voice.lang))
}

pub(crate) fn solving_bar(inputs: usize, lang: Lang) -> ProgressBar {
    bar((inputs as u64).saturating_mul(STEPS_PER_INPUT), lang.pick("solving", "푸는 중"))
}

/// Moves a [`solving_bar`] to a number of inputs, of which the last may be partly done.
pub(crate) fn show_solved(bar: &ProgressBar, inputs: f64) {
    bar.set_position((inputs * STEPS_PER_INPUT as f64) as u64);
}

/// Refuses to have the simulator play `turns` turns of one game if that would take very long.
pub(crate) fn admit_simulation(input: &Input, turns: u32, context: Context) -> Result<(), Failure> {
    const NANOS_PER_CELL: f64 = 30.0;
    let estimate = nanoseconds(NANOS_PER_CELL * input.size() as f64 * f64::from(turns));
    budget(context).admit(estimate).map_err(|estimate| refusal(estimate, context.voice.lang))
}

/// Whether an input is sure to need little time and memory, and so neither threads nor a bar of its own.
pub(crate) fn is_light(game: &Game, input: &Input) -> bool {
    input.size() <= 10_000 && game.engine.worst_case(input) <= MOMENT
}

pub(crate) fn thread_count(asked: Option<NonZero<usize>>) -> usize {
    /// More would only cost memory.
    const MOST: usize = 256;
    asked.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get).min(MOST)
}

/// A bar on standard error that appears after a second, on a terminal only, and is cleared when dropped.
pub(crate) fn bar(length: u64, label: &str) -> ProgressBar {
    let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden());
    if !io::stderr().is_terminal() {
        return bar;
    }
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {percent}% {elapsed_precise}");
    bar.set_style(style.expect("the template is valid").progress_chars("=> "));
    bar.set_message(label.to_owned());
    let waiting = bar.downgrade();
    // Without this thread the work goes on, only with no bar.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(BAR_DELAY);
        if let Some(bar) = waiting.upgrade().filter(|bar| !bar.is_finished()) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(Duration::from_millis(250));
        }
    });
    bar
}

fn budget(context: Context) -> Budget<'static> {
    Budget { limit: if context.force { Duration::MAX } else { LIMIT }, ..Budget::unlimited() }
}

fn refusal(TooLong(estimate): TooLong, lang: Lang) -> Failure {
    let time = roughly(estimate, lang);
    Failure::Said(tr!(
        lang,
        "this input could take about {time}; add --force to run it anyway",
        "이 입력은 약 {time}까지 걸릴 수 있습니다. 그래도 실행하려면 --force를 붙이세요"
    ))
}

/// In the largest unit of which there are at least two.
fn roughly(time: Duration, lang: Lang) -> String {
    const LARGER_UNITS: [(f64, &str, &str); 3] =
        [(365.0 * 24.0 * 60.0, "year", "년"), (24.0 * 60.0, "day", "일"), (60.0, "hour", "시간")];
    let minutes = time.as_secs_f64() / 60.0;
    let (unit, en, ko) =
        LARGER_UNITS.into_iter().find(|&(unit, ..)| minutes >= 2.0 * unit).unwrap_or((1.0, "minute", "분"));
    let count = (minutes / unit).round() as usize;
    match lang {
        Lang::En => plural(count, en),
        Lang::Ko => format!("{count}{ko}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::grid::Grid;
    use crate::base::text::Voice;

    #[test]
    fn a_very_long_simulation_needs_force_and_its_first_turns_do_not() {
        let input = Input::new(&[300, 300, 100_000_000], [Grid::filled(300, 300, 1)]);
        let admits = |turns, force| {
            let context = Context { voice: Voice { lang: Lang::En, origin: 1 }, force };
            admit_simulation(&input, turns, context).is_ok()
        };
        assert_eq!(
            [admits(100, false), admits(u32::MAX, false), admits(u32::MAX, true)],
            [true, false, true]
        );
    }

    #[test]
    fn an_estimate_is_given_in_a_unit_that_suits_it() {
        assert_eq!(roughly(Duration::from_secs(100 * 60), Lang::En), "100 minutes");
        assert_eq!(roughly(Duration::from_secs(170 * 60), Lang::Ko), "3시간");
        assert_eq!(roughly(Duration::from_secs(9 * 86_400), Lang::En), "9 days");
    }
}
