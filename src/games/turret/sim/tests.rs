use super::*;
use crate::games::turret::rules::Key;
use crate::games::turret::torus::Direction::{self, Down, Left, Right, Up};

fn turns(board: &str) -> Vec<Turn> {
    Sim::new(&Board::of(board), Rules::RIGHT).collect()
}

fn final_powers(board: &str) -> Vec<u64> {
    let mut sim = Sim::new(&Board::of(board), Rules::RIGHT);
    sim.by_ref().for_each(drop);
    sim.powers().values().to_vec()
}

fn decision(choice: &Choice<Standing, Criterion>) -> ([usize; 2], Key) {
    (choice.winner.cell.one_based(), choice.settled_by().unwrap().key())
}

fn decisions(turn: &Turn) -> [([usize; 2], Key); 2] {
    [decision(&turn.attacker), decision(&turn.attack.as_ref().unwrap().target)]
}

fn route(board: &str) -> Vec<Direction> {
    match turns(board).remove(0).attack.unwrap().weapon {
        Weapon::Laser(steps) => steps.iter().map(|step| step.direction).collect(),
        Weapon::Shell { .. } => panic!("a shell was fired"),
    }
}

#[test]
fn the_weakest_attacks_the_strongest() {
    assert_eq!(
        decisions(&turns("3 3 1 / 5 2 0 / 0 9 0 / 0 0 0")[0]),
        [([1, 2], Key::Power), ([2, 2], Key::Power)]
    );
}

#[test]
fn of_equal_powers_the_latest_to_fire_attacks() {
    // (1,1) fires and has 1 + 6; (3,3) is repaired from 6 to 7.
    let turns = turns("3 3 2 / 1 50 0 / 0 0 0 / 0 0 6");
    assert_eq!(decisions(&turns[1])[0], ([1, 1], Key::Fired));
}

#[test]
fn of_equal_powers_the_one_that_fired_longest_ago_is_the_target() {
    // (1,1) fires and has 10 + 6; (1,2) falls to 4; (3,3) is repaired from 15 to 16.
    let turns = turns("3 3 2 / 10 20 0 / 0 0 0 / 0 0 15");
    assert_eq!(decisions(&turns[1])[1], ([3, 3], Key::Fired));
}

#[test]
fn row_plus_column_settles_a_tie_before_the_column() {
    let by_sum = [([5, 1], Key::RowPlusColumn), ([1, 2], Key::RowPlusColumn)];
    assert_eq!(decisions(&turns("5 3 1 / 0 9 0 / 0 0 5 / 9 0 0 / 0 0 0 / 5 0 0")[0]), by_sum);
}

#[test]
fn the_column_settles_the_last_tie() {
    assert_eq!(
        decisions(&turns("3 3 1 / 0 9 0 / 9 0 5 / 0 5 0")[0]),
        [([2, 3], Key::Column), ([2, 1], Key::Column)]
    );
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
    assert_eq!((turns(board).len(), &final_powers(board)[..2]), (1, &[7, 0][..]));
}
