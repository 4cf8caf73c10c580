use super::*;
use crate::base::grid::Grid;
use crate::check::catalogue;
use crate::games::by_name;

const ENGLISH: Voice = Voice { lang: Lang::En, origin: 1 };

fn plain(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap();
    [first].into_iter().chain(pieces.map(|piece| piece.split_once('m').unwrap().1)).collect()
}

fn parted(game: &str, mistake: &str, board: &str) -> Option<String> {
    let (game, board) = (by_name(game).unwrap(), Board::of(board));
    let mistakes = [catalogue::find(game, mistake).unwrap()];
    let right = Play { archers: game.spec().has_placements.then_some([0, 1, 2]), ..Play::right(&board) };
    parting(game, right, Play { mistakes: &mistakes, ..right }, ENGLISH).as_deref().map(plain)
}

#[test]
fn boards_line_up_under_hangul_titles_and_differences_are_starred() {
    let (left, right) = (Grid::new(1, 3, vec![0, 12, 3]), Grid::new(1, 3, vec![0, 12, 0]));
    let voice = Voice { lang: Lang::Ko, origin: 0 };
    let drawn = side_by_side(("정답", &left), ("내 출력", &right), voice);
    let expected = [
        "  정답                내 출력",
        "       0   1   2           0   1   2",
        "    +------------       +------------",
        "  0 |  0  12   3*     0 |  0  12   0*",
        "  *는 서로 다른 칸입니다.",
    ];
    assert_eq!(plain(&drawn).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_parting_tells_only_the_decisions_that_differ() {
    let told = parted("castle", "sequential-shots", "3 3 2 / 0 0 0 / 0 1 0 / 1 0 1").unwrap();
    assert!(told.starts_with("The two games part in turn 1."), "{told}");
    assert!(told.contains("B aims at (3,1)") && told.contains("B aims at (2,2)"), "{told}");
    assert!(told.contains("(3,1) was already removed"), "{told}");
    assert!(!told.contains("A aims") && !told.contains("C aims"), "{told}");
}

#[test]
fn games_can_part_in_their_score_alone() {
    let told = parted("castle", "shared-target-counted-twice", "3 3 2 / 0 0 0 / 0 0 0 / 0 1 0").unwrap();
    assert!(
        told.contains("counts once") && told.contains("counted for each") && !told.contains('*'),
        "{told}"
    );
}

#[test]
fn games_can_part_by_one_being_over() {
    let told =
        parted("turret", "bonus-before-stop", "4 4 5 / 1 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0").unwrap();
    assert!(told.contains("part in turn 2") && told.contains("stops after 1 turn of 5"), "{told}");
    assert!(told.contains("9 → 17"), "{told}");
}

#[test]
fn a_mistake_that_the_board_does_not_bring_out_has_no_parting() {
    assert_eq!(parted("castle", "tie-rightmost", "3 3 1 / 1 1 1 / 1 1 1 / 1 1 1"), None);
}

#[test]
fn a_turret_that_was_only_hit_is_not_said_to_have_fired() {
    let told =
        parted("turret", "hit-counts-as-fired", "4 4 2 / 1 0 0 0 / 0 0 0 0 / 0 0 18 0 / 0 0 0 0").unwrap();
    assert!(told.contains("(3,3) has never fired, but is recorded as having fired in turn 1."), "{told}");
}

#[test]
fn one_turn_can_be_told_alone_and_a_turn_past_the_end_gives_the_ending() {
    let (game, board) = (by_name("castle").unwrap(), Board::of("3 3 1 / 0 0 0 / 1 0 0 / 0 0 1"));
    let told = |number| plain(&turn(game, Play::right(&board), number, ENGLISH));
    assert!(told(2).starts_with("== Turn 2 ") && told(2).contains("A aims at (3,1)"), "{}", told(2));
    assert!(told(3).starts_with("No enemy is left, so the game ends after 2 turns."), "{}", told(3));
}
