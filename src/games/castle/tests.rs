use serde_json::{Value, json};

use super::{GAME, Placement, archers};
use crate::model::{Plan, Play, Story};

/// Each turn's targets and the kills so far.
fn turns(board: &str, archers: Placement) -> Vec<(Value, i64)> {
    let input = GAME.spec.input(board);
    let mut story = Story::new(&GAME, Play { input: &input, mistakes: &[], plan: Plan::of(archers) }, None);
    let targets =
        |story: &Story| (0..3).map(|archer| story.facts["shots"][archer]["target"].clone()).collect();
    std::iter::from_fn(|| story.advance().then(|| (targets(&story), story.scene.gauges[0]))).collect()
}

#[test]
fn an_archer_reaches_exactly_distance_d() {
    // From columns 1, 2 and 3, the enemy is 4, 3 and 2 away.
    assert_eq!(turns("1 4 3 / 0 0 0 1", [0, 1, 2])[0].0, json!([null, [1, 4], [1, 4]]));
}

#[test]
fn the_nearest_enemy_beats_one_further_left() {
    assert_eq!(turns("1 3 3 / 1 0 1", [0, 1, 2])[0].0[2], json!([1, 3]));
}

#[test]
fn the_leftmost_of_the_nearest_is_shot_whatever_its_row() {
    assert_eq!(turns("2 3 2 / 0 1 0 / 0 0 1", [0, 1, 2])[0].0[1], json!([1, 2]));
    assert_eq!(turns("2 3 2 / 0 1 0 / 1 0 0", [0, 1, 2])[0].0[1], json!([2, 1]));
}

#[test]
fn archers_aim_at_the_same_board_and_a_shared_target_counts_once() {
    // Everyone's nearest is (2,2), so (1,2) survives the first turn.
    let all = json!([[2, 2], [2, 2], [2, 2]]);
    assert_eq!(turns("2 3 3 / 0 1 0 / 0 1 0", [0, 1, 2]), [(all.clone(), 1), (all, 2)]);
}

#[test]
fn enemies_move_down_after_the_shots() {
    let expected = [(json!([null, null, null]), 0), (json!([[2, 1], null, null]), 1)];
    assert_eq!(turns("2 3 1 / 1 0 0 / 0 0 0", [0, 1, 2]), expected);
}

#[test]
fn an_enemy_that_leaves_the_board_does_not_count() {
    assert_eq!(turns("1 4 1 / 1 1 1 1", [0, 1, 2]), [(json!([[1, 1], [1, 2], [1, 3]]), 3)]);
}

#[test]
fn the_game_ends_when_no_enemy_is_left() {
    assert_eq!(turns("3 3 1 / 0 0 0 / 0 0 0 / 0 1 0", [0, 1, 2]).len(), 1);
    assert_eq!(turns("1 3 1 / 0 0 0", [0, 1, 2]).len(), 0);
}

#[test]
fn the_best_placement_is_the_first_with_the_most_kills() {
    let best = GAME.search(&GAME.spec.input("1 5 1 / 0 0 1 0 1"), &[]).unwrap();
    assert_eq!((archers(best.plan), best.answer.number()), ([0, 2, 4], Some(2)));
}

#[test]
fn for_each_range_the_suite_has_a_board_that_one_less_changes() {
    let (suite, one_less) = (GAME.suite(), [GAME.variant("range-off-by-one:d-minus-1").unwrap()]);
    for range in 1..=10 {
        let mut own = suite.iter().filter(|input| input.header()[2] == range);
        assert!(
            own.any(|input| GAME.predict(input, &one_less).answer != GAME.solve(input).answer),
            "{range}"
        );
    }
}
