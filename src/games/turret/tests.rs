use serde_json::json;

use super::GAME;
use super::torus::{self, Wrap};
use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::{Lang, Voice};
use crate::games::board::input;
use crate::model::{Input, Story, Stroke};

fn at_turn(input: &Input, turn: u32) -> Story {
    let mut story = Story::new(&GAME, GAME.best_play(input), Some(Voice { lang: Lang::En, origin: 1 }));
    story.advance_to(turn);
    story
}

fn final_powers(board: &str) -> Vec<i64> {
    at_turn(&GAME.spec.input(board), u32::MAX).scene.grid.values().to_vec()
}

/// That the attacker (step 0) or the target (step 1) of a turn is this cell, for this reason.
fn assert_chosen(board: &str, turn: u32, step: usize, cell: [usize; 2], reason: &str) {
    let told = &at_turn(&GAME.spec.input(board), turn).steps[step].told;
    assert_eq!(told.chosen[0].one_based(), cell);
    assert!(told.sentences.last().unwrap().contains(reason), "{:?}", told.sentences);
}

fn route(board: &str) -> Vec<Direction> {
    match &at_turn(&GAME.spec.input(board), 1).steps[3].told.strokes[0] {
        Stroke::Beam(legs) => legs.iter().map(|leg| leg.direction).collect(),
        _ => panic!("a shell was fired"),
    }
}

#[test]
fn the_weakest_attacks_the_strongest() {
    assert_chosen("3 3 1 / 5 2 0 / 0 9 0 / 0 0 0", 1, 0, [1, 2], "lowest power");
    assert_chosen("3 3 1 / 5 2 0 / 0 9 0 / 0 0 0", 1, 1, [2, 2], "highest power");
}

#[test]
fn of_equal_powers_the_latest_to_fire_attacks() {
    // (1,1) fires and has 1 + 6; (3,3) is repaired from 6 to 7.
    assert_chosen("3 3 2 / 1 50 0 / 0 0 0 / 0 0 6", 2, 0, [1, 1], "fired more recently");
}

#[test]
fn of_equal_powers_the_one_that_fired_longest_ago_is_the_target() {
    // (1,1) fires and has 10 + 6; (1,2) falls to 4; (3,3) is repaired from 15 to 16.
    assert_chosen("3 3 2 / 10 20 0 / 0 0 0 / 0 0 15", 2, 1, [3, 3], "has never fired");
}

#[test]
fn row_plus_column_settles_a_tie_before_the_column() {
    let board = "5 3 1 / 0 9 0 / 0 0 5 / 9 0 0 / 0 0 0 / 5 0 0";
    assert_chosen(board, 1, 0, [5, 1], "larger row + column");
    assert_chosen(board, 1, 1, [1, 2], "smaller row + column");
}

#[test]
fn the_column_settles_the_last_tie() {
    assert_chosen("3 3 1 / 0 9 0 / 9 0 5 / 0 5 0", 1, 0, [2, 3], "larger column");
    assert_chosen("3 3 1 / 0 9 0 / 9 0 5 / 0 5 0", 1, 1, [2, 1], "smaller column");
}

#[test]
fn the_attacker_gains_n_plus_m_and_the_target_loses_the_new_power() {
    assert_eq!(final_powers("3 4 1 / 1 30 0 0 / 0 0 0 0 / 0 0 0 0")[..2], [8, 22]);
}

#[test]
fn a_laser_costs_the_turrets_on_its_way_half_rounded_down() {
    assert_eq!(final_powers("3 5 1 / 1 20 30 0 0 / 0 0 0 0 0 / 0 0 0 0 0")[..3], [9, 16, 21]);
}

#[test]
fn equal_routes_are_tried_right_down_left_up() {
    assert_eq!(route("3 3 1 / 1 5 5 / 5 9 5 / 5 5 5"), [Right, Down]);
    assert_eq!(route("3 3 1 / 5 1 5 / 9 5 5 / 5 5 5"), [Down, Left]);
    assert_eq!(route("3 3 1 / 9 5 5 / 5 1 5 / 5 5 5"), [Left, Up]);
}

#[test]
fn a_shorter_route_across_an_edge_beats_the_direction_order() {
    assert_eq!(route("3 4 1 / 1 5 5 9 / 0 0 0 0 / 0 0 0 0"), [Left]);
}

#[test]
fn a_shell_splashes_across_edges_and_spares_the_attacker() {
    let powers = final_powers("4 4 1 / 50 0 0 0 / 0 2 0 0 / 0 0 0 0 / 0 0 0 20");
    assert_eq!([powers[0], powers[5], powers[15]], [40, 10, 15]);
}

#[test]
fn only_live_bystanders_are_repaired_and_may_pass_5000() {
    assert_eq!(final_powers("3 3 1 / 5000 1 0 / 0 0 0 / 0 0 5000"), [4993, 7, 0, 0, 0, 0, 0, 0, 5001]);
}

#[test]
fn power_stops_at_zero_and_the_game_at_one_turret() {
    let board = "3 3 9 / 1 2 0 / 0 0 0 / 0 0 0";
    assert_eq!(
        (at_turn(&GAME.spec.input(board), u32::MAX).turns_played, &final_powers(board)[..2]),
        (1, &[7, 0][..])
    );
}

#[test]
fn situations_are_those_that_the_turn_goes_through() {
    // (1,1) shells (4,4) diagonally across both edges, and the splash breaks (3,3).
    let arisen = GAME.situations_on(&GAME.spec.input("4 4 1 / 2 0 0 0 / 0 0 0 0 / 0 0 3 0 / 0 0 0 50"));
    let ids: Vec<&str> =
        GAME.situations.iter().zip(arisen).filter(|pair| pair.1).map(|pair| pair.0.id).collect();
    assert_eq!(ids, ["shell", "splash-hit", "attacker-in-splash", "turret-breaks"]);
}

#[test]
fn the_direction_order_is_credited_exactly_when_another_order_takes_another_route() {
    let (mut rng, mut seen) = (Rng::new(1, 0), [0, 0]);
    for _ in 0..500 {
        let (rows, cols) = (rng.size(3..=7), rng.size(3..=7));
        let board = input(Grid::from_fn(rows, cols, |_| rng.value(0..=2) * rng.value(1..=50)), 1);
        let story = at_turn(&board, 1);
        if story.facts.get("weapon") == Some(&json!("laser")) {
            let (told, powers) = (&story.steps[3].told, board.tables[1].map(|power| power as u64));
            let ends: [Cell; 2] = [told.chosen[0], *told.chosen.last().unwrap()];
            let routes: Vec<_> =
                Direction::orders().map(|order| torus::route(&powers, ends, order, Wrap::Around)).collect();
            let matters = routes.iter().any(|route| *route != routes[0]);
            assert_eq!(told.sentences.concat().contains("comes first in the order"), matters, "{board}");
            seen[usize::from(matters)] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}
