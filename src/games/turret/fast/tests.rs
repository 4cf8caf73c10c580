use std::ops::RangeInclusive;

use super::*;
use crate::games::turret::rules::Rules;
use crate::games::turret::sim::Sim;
use crate::grid::{Cell, Grid};
use crate::rng::Rng;
use crate::solve::testing::{job_on_each_level, size_favouring_ends};

fn random_board(rng: &mut Rng, rows: usize, cols: usize, turns: u32) -> Board {
    let highest = rng.pick(&[3, 40, 300, 5_000, 5_000, 5_000, 20_000, 1_000_000_000]);
    let lowest = rng.pick(&[1, 1, highest / 2, highest - 1, highest]);
    let broken = rng.pick(&[0, 0, 10, 25, 35, 45, 60, 90, 100]);
    let shape = rng.below(8);
    let grid = Grid::from_fn(rows, cols, |Cell { row, col }| {
        // Walls with a gap at alternate ends make one winding corridor.
        let winding = |along: usize, across: usize, len: usize| {
            across + 1 < len
                && (along.is_multiple_of(2) || across == if along % 4 == 1 { 0 } else { len - 2 })
        };
        let is_live = match shape {
            0 => winding(row, col, cols),
            1 => winding(col, row, rows),
            _ => !rng.percent(broken),
        };
        if is_live { rng.value(lowest..=highest) } else { 0 }
    });
    Board::new(grid, turns)
}

fn assert_matches_simulator(board: &Board, jobs: &[Job<'_>]) {
    let mut sim = Sim::new(board, Rules::RIGHT);
    sim.by_ref().for_each(drop);
    let expected = Ok(solution(sim.highest_power(), sim.turns_played()));
    for job in jobs {
        assert_eq!(Turret.attempt(board, job), expected, "{:?}\n{board}", job.level);
    }
    assert_eq!(large::solve(board, &jobs[0]), expected, "large\n{board}");
}

fn assert_solvers_match_simulator(
    count: usize,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    turns: RangeInclusive<usize>,
) {
    let (mut rng, jobs) = (Rng::new(count as u64, *cols.end() as u64), job_on_each_level());
    for _ in 0..count {
        let [rows, cols, turns] = [&rows, &cols, &turns].map(|sizes| size_favouring_ends(&mut rng, sizes));
        assert_matches_simulator(&random_board(&mut rng, rows, cols, turns as u32), &jobs);
    }
}

#[test]
fn both_solvers_match_the_simulator_in_short_games() {
    assert_solvers_match_simulator(12_000, 3..=10, 3..=10, 0..=40);
}

#[test]
fn both_solvers_match_the_simulator_in_games_of_the_judges_length() {
    assert_solvers_match_simulator(600, 4..=10, 4..=10, 100..=1_000);
}

#[test]
fn the_solvers_match_the_simulator_at_the_sizes_where_one_hands_over_to_the_other() {
    assert_solvers_match_simulator(300, 10..=13, 10..=13, 1..=150);
    assert_solvers_match_simulator(200, 3..=4, 31..=33, 1..=150);
    assert_solvers_match_simulator(200, 41..=44, 3..=3, 1..=150);
}

#[test]
fn the_solvers_match_the_simulator_at_the_turns_and_powers_where_one_hands_over_to_the_other() {
    let (mut rng, jobs) = (Rng::new(3, 0), job_on_each_level());
    for turns in [small::MOST_TURNS, small::MOST_TURNS + 1] {
        for highest in [small::HIGHEST_POWER, small::HIGHEST_POWER + 1] {
            for lowest in [1, highest] {
                let mut grid = Grid::from_fn(4, 32, |_| rng.value(lowest..=highest));
                grid[Cell::new(1, 1)] = highest;
                assert_matches_simulator(&Board::new(grid, turns), &jobs);
            }
        }
    }
}

#[test]
fn the_large_solver_matches_the_simulator_on_boards_with_long_detours() {
    assert_solvers_match_simulator(120, 14..=45, 14..=45, 1..=300);
}

#[test]
fn the_large_solver_matches_the_simulator_on_rows_of_several_words() {
    assert_solvers_match_simulator(80, 3..=16, 63..=66, 1..=200);
    assert_solvers_match_simulator(80, 3..=16, 127..=200, 1..=120);
}

#[test]
fn a_game_that_ends_early_is_not_refused_for_its_many_turns() {
    let job = Job { limit: Duration::from_secs(1), ..Job::unattended() };
    // 1 + 6 breaks the 5 in the first turn.
    let board = Board::of("3 3 100000000 / 1 0 0 / 0 5 0 / 0 0 0");
    assert_eq!(Turret.attempt(&board, &job), Ok(solution(7, 1)));
}
