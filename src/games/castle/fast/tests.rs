use std::ops::RangeInclusive;
use std::sync::Mutex;

use super::*;
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::games::board::input;
use crate::games::castle::GAME;
use crate::games::testing::{budget_on_each_level, size_favouring_ends};
use crate::model::Input;

fn random_board(rng: &mut Rng, rows: usize, cols: usize, range: i32) -> Input {
    let density = rng.pick(&[0, 1, 3, 6, 10, 15, 20, 30, 40, 50, 70, 90, 100]);
    let (shape, stripe) = (rng.below(8), rng.size(2..=5));
    let grid = Grid::from_fn(rows, cols, |Cell { row, col }| {
        let allowed = match shape {
            0 => row % stripe == 0,
            1 => col % stripe == 0,
            2 => col + stripe >= cols,
            _ => true,
        };
        i32::from(allowed && rng.percent(density))
    });
    input(grid, range)
}

fn assert_solvers_match_simulator(
    count: usize,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    range: RangeInclusive<usize>,
) {
    let (mut rng, budgets) = (Rng::new(count as u64, *cols.end() as u64), budget_on_each_level());
    for _ in 0..count {
        let [rows, cols, range] = [&rows, &cols, &range].map(|sizes| size_favouring_ends(&mut rng, sizes));
        let board = random_board(&mut rng, rows, cols, range as i32);
        let expected = Ok(GAME.search(&board, &[]).unwrap());
        for budget in &budgets {
            assert_eq!(GAME.engine.solve(&board, budget), expected, "{:?}\n{board}", budget.level);
            assert_eq!(
                large::solve(&Board::of(&board), budget),
                expected,
                "large, {:?}\n{board}",
                budget.level
            );
        }
    }
}

#[test]
fn both_solvers_match_the_simulator_on_narrow_boards() {
    assert_solvers_match_simulator(8_000, 1..=15, 3..=8, 1..=10);
}

#[test]
fn both_solvers_match_the_simulator_up_to_the_judges_size() {
    assert_solvers_match_simulator(2_000, 3..=15, 9..=15, 1..=10);
}

#[test]
fn the_solvers_match_the_simulator_where_one_hands_over_to_the_other() {
    assert_solvers_match_simulator(150, 14..=16, 14..=16, 14..=16);
}

#[test]
fn the_large_solver_matches_the_simulator_on_tall_boards() {
    assert_solvers_match_simulator(150, 16..=120, 3..=14, 1..=6);
}

#[test]
fn the_large_solver_matches_the_simulator_where_archers_stand_too_far_apart_to_meet() {
    assert_solvers_match_simulator(100, 1..=20, 16..=34, 1..=7);
}

#[test]
fn the_large_solver_matches_the_simulator_where_an_archer_sees_several_blocks_of_columns() {
    assert_solvers_match_simulator(40, 1..=6, 31..=54, 15..=60);
}

#[test]
fn threads_change_neither_the_answer_nor_the_placement() {
    let mut rng = Rng::new(5, 0);
    for range in 1..=24 {
        let board = random_board(&mut rng, 40, 60, range);
        assert_eq!(
            GAME.engine.solve(&board, &Budget { threads: 3, ..Budget::unlimited() }),
            Ok(GAME.solve(&board))
        );
    }
}

#[test]
fn the_largest_full_board_is_not_refused_and_gives_three_kills_a_turn() {
    let board = input(Grid::filled(2_000, 2_000, 1), 4_000);
    let budget = Budget { limit: Duration::from_secs(60), ..Budget::unlimited() };
    assert_eq!(GAME.engine.solve(&board, &budget), Ok(solution(6_000, [0, 1, 2])));
}

#[test]
fn progress_climbs_from_nothing_to_nearly_all() {
    let reports = Mutex::new(Vec::new());
    let board = input(Grid::from_fn(30, 50, |cell| i32::from(cell.row * cell.col % 7 == 1)), 9);
    let progress = |done| reports.lock().unwrap().push(done);
    GAME.engine.solve(&board, &Budget { progress: &progress, ..Budget::unlimited() }).unwrap();
    let reports = reports.into_inner().unwrap();
    assert!(reports.is_sorted() && reports[0] == 0.0 && (0.9..=1.0).contains(reports.last().unwrap()));
}
