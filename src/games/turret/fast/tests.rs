use std::ops::RangeInclusive;
use std::time::Duration;

use super::*;
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::games::board::input;
use crate::games::testing::{budget_on_each_level, size_favouring_ends};
use crate::games::turret::GAME;
use crate::model::Input;

fn random_board(rng: &mut Rng, rows: usize, cols: usize, turns: u32) -> Input {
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
    input(grid, turns as i32)
}

fn assert_matches_simulator(boards: &[Input]) {
    let simulate = |board| GAME.search(board, &[]).unwrap();
    let expected: Vec<Solution> = boards.iter().map(simulate).collect();
    let compare = |solver: &str, found: Vec<Solution>| {
        assert_eq!(found.len(), boards.len());
        for ((found, expected), board) in found.iter().zip(&expected).zip(boards) {
            assert_eq!(found, expected, "{solver}\n{board}");
        }
    };
    compare("one by one", boards.iter().map(|board| GAME.solve(board)).collect());
    // Boards that fit no lane would only be solved one by one again.
    if boards.iter().any(|board| small::fits(&Board::of(board))) {
        for Budget { level, .. } in budget_on_each_level() {
            compare(&format!("{level:?}"), GAME.engine.solve_each(boards, level));
        }
    }
}

fn assert_solvers_match_simulator(
    count: usize,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    turns: RangeInclusive<usize>,
) {
    let mut rng = Rng::new(count as u64, *cols.end() as u64);
    let board = |_| {
        let [rows, cols, turns] = [&rows, &cols, &turns].map(|sizes| size_favouring_ends(&mut rng, sizes));
        random_board(&mut rng, rows, cols, turns as u32)
    };
    assert_matches_simulator(&(0..count).map(board).collect::<Vec<_>>());
}

#[test]
fn both_solvers_match_the_simulator_in_short_games() {
    assert_solvers_match_simulator(13_000, 3..=10, 3..=10, 0..=40);
}

#[test]
fn both_solvers_match_the_simulator_in_games_of_the_judges_length() {
    assert_solvers_match_simulator(600, 4..=10, 4..=10, 100..=1_000);
}

#[test]
fn the_solvers_match_the_simulator_at_the_sizes_where_one_hands_over_to_the_other() {
    assert_solvers_match_simulator(400, 9..=11, 9..=11, 1..=150);
}

#[test]
fn the_solvers_match_the_simulator_at_the_turns_and_powers_where_one_hands_over_to_the_other() {
    let (mut rng, mut boards) = (Rng::new(3, 0), Vec::new());
    for turns in [small::MOST_TURNS - 1, small::MOST_TURNS, small::MOST_TURNS + 1] {
        for highest in [small::HIGHEST_POWER, small::HIGHEST_POWER + 1] {
            for lowest in [1, highest / 2, highest] {
                let mut grid = Grid::from_fn(10, 10, |_| rng.value(lowest..=highest));
                grid[Cell::new(1, 1)] = highest;
                boards.push(input(grid, turns as i32));
            }
        }
    }
    assert_matches_simulator(&boards);
}

#[test]
fn a_batch_may_have_any_number_of_boards() {
    for count in 0..=34 {
        assert_solvers_match_simulator(count, 3..=10, 3..=10, 0..=60);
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
fn the_large_solver_matches_the_simulator_on_the_longest_sides() {
    assert_solvers_match_simulator(8, 1_999..=2_000, 3..=4, 20..=60);
    assert_solvers_match_simulator(8, 3..=4, 1_999..=2_000, 20..=60);
}

#[test]
fn a_game_that_ends_early_is_not_refused_for_its_many_turns() {
    let budget = Budget { limit: Duration::from_secs(1), ..Budget::unlimited() };
    // 1 + 6 breaks the 5 in the first turn.
    let board = GAME.spec.input("3 3 100000000 / 1 0 0 / 0 5 0 / 0 0 0");
    assert_eq!(GAME.engine.solve(&board, &budget), Ok(solution(7, 1)));
}

#[test]
fn the_highest_powers_do_not_overflow_in_the_longest_game() {
    // The attacker gains 6, and its 1,000,000,006 break the target.
    let board = GAME.spec.input("3 3 100000000 / 1000000000 0 0 / 0 1000000000 0 / 0 0 0");
    assert_eq!(GAME.solve(&board), solution(1_000_000_006, 1));
}

#[test]
fn lasers_that_break_the_board_apart_are_not_expected_to_last() {
    let estimate = |highest| {
        let mut rng = Rng::new(0, 0);
        let board = input(Grid::from_fn(1_000, 1_000, |_| rng.value(1..=highest)), 100_000_000);
        GAME.engine.solve(&board, &Budget { limit: Duration::ZERO, ..Budget::unlimited() }).unwrap_err().0
    };
    assert!(estimate(5_000) * 10 < estimate(1_000_000_000));
}
