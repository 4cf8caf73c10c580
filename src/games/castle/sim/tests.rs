use super::*;

fn turns(board: &str, archers: Placement) -> Vec<Turn> {
    Siege::new(&Board::of(board), Rules::RIGHT).play(archers).collect()
}

fn first_targets(board: &str, archers: Placement) -> [Option<[usize; 2]>; 3] {
    turns(board, archers)[0].shots.map(|shot| shot.target().map(Cell::one_based))
}

#[test]
fn an_archer_reaches_exactly_distance_d() {
    // From columns 1, 2 and 3, the enemy is 4, 3 and 2 away.
    assert_eq!(first_targets("1 4 3 / 0 0 0 1", [0, 1, 2]), [None, Some([1, 4]), Some([1, 4])]);
}

#[test]
fn the_nearest_enemy_beats_one_further_left() {
    let shot = turns("1 3 3 / 1 0 1", [0, 1, 2])[0].shots[2];
    assert_eq!(shot.target(), Some(Cell::new(0, 2)));
    assert_eq!(shot.aim.unwrap().settled_by(), Some(Criterion::Nearest));
}

#[test]
fn the_leftmost_of_the_nearest_is_shot_whatever_its_row() {
    assert_eq!(first_targets("2 3 2 / 0 1 0 / 0 0 1", [0, 1, 2])[1], Some([1, 2]));
    assert_eq!(first_targets("2 3 2 / 0 1 0 / 1 0 0", [0, 1, 2])[1], Some([2, 1]));
}

#[test]
fn archers_aim_at_the_same_board_and_a_shared_target_counts_once() {
    // Everyone's nearest is (2,2), so (1,2) survives the first turn.
    let turns = turns("2 3 3 / 0 1 0 / 0 1 0", [0, 1, 2]);
    assert_eq!(turns[0].shots.map(|shot| shot.target()), [Some(Cell::new(1, 1)); 3]);
    assert_eq!(turns.iter().map(|turn| turn.kills).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn enemies_move_down_after_the_shots() {
    let turns = turns("2 3 1 / 1 0 0 / 0 0 0", [0, 1, 2]);
    assert_eq!((turns[0].kills, &turns[1].killed[..]), (0, &[Cell::new(1, 0)][..]));
}

#[test]
fn an_enemy_that_leaves_the_board_does_not_count() {
    let turns = turns("1 4 1 / 1 1 1 1", [0, 1, 2]);
    assert_eq!((turns[0].kills, &turns[0].escaped[..]), (3, &[Cell::new(0, 3)][..]));
}

#[test]
fn the_game_ends_when_no_enemy_is_left() {
    assert_eq!(turns("3 3 1 / 0 0 0 / 0 0 0 / 0 1 0", [0, 1, 2]).len(), 1);
    assert_eq!(turns("1 3 1 / 0 0 0", [0, 1, 2]).len(), 0);
}

#[test]
fn the_best_placement_is_the_first_with_the_most_kills() {
    let board = Board::of("1 5 1 / 0 0 1 0 1");
    assert_eq!(Siege::new(&board, Rules::RIGHT).best(), Some(([0, 2, 4], 2)));
}
