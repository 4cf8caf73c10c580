use super::picture::Picture;
use super::terminal::Terminal;
use super::{Block, Document, turns};
use crate::base::grid::Grid;
use crate::base::text::{Lang, Voice};
use crate::games::by_name;
use crate::model::{Plan, Play};

const ENGLISH: Voice = Voice { lang: Lang::En, origin: 1 };

fn plain(document: &Document, voice: Voice) -> String {
    let text = Terminal { voice, command_line: |words| words.join(" ") }.document(document);
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap();
    [first].into_iter().chain(pieces.map(|piece| piece.split_once('m').unwrap().1)).collect()
}

fn parted(game: &str, mistake: &str, input: &str) -> Option<String> {
    let game = by_name(game).unwrap();
    let (input, mistakes) = (&game.spec.input(input), [game.variant(mistake).unwrap()]);
    let plays = [&[][..], &mistakes].map(|mistakes| Play { input, mistakes, plan: Plan::default() });
    turns::parting(game, plays, "Title".into(), ENGLISH).map(|document| plain(&document, ENGLISH))
}

#[test]
fn boards_line_up_under_hangul_titles_and_differences_are_starred() {
    let pair = [("정답", [0, 12, 3]), ("내 출력", [0, 12, 0])]
        .map(|(title, row)| Picture::plain(title, Grid::line(&row)));
    let mut document = Document::default();
    document.add(turns::side_by_side(pair, Lang::Ko));
    let expected = [
        "  정답                내 출력",
        "       0   1   2           0   1   2",
        "    +------------       +------------",
        "  0 |  0  12   3*     0 |  0  12   0*",
        "  *는 서로 다른 칸입니다.",
    ];
    assert_eq!(plain(&document, Voice { lang: Lang::Ko, origin: 0 }).lines().collect::<Vec<_>>(), expected);
}

#[test]
fn no_block_lets_somebody_elses_escape_codes_through() {
    let (theirs, mut document) = (|| "a\x1b[2Jb".to_owned(), Document::default());
    let headline = Block::Headline { verdict: "WA".into(), is_good: false, subject: theirs() };
    let labelled = Block::Labelled(vec![("label".into(), theirs())]);
    document.titled(
        theirs(),
        [headline, labelled, Block::Prose(theirs()), Block::Verbatim(theirs()), Block::Quoted(theirs())],
    );
    assert_eq!(plain(&document, ENGLISH).matches("a\\u{1b}[2Jb").count(), 6);
}

#[test]
fn a_parting_tells_only_the_decisions_that_differ() {
    let told = parted("castle", "tie-rightmost", "3 5 2 / 0 0 0 0 0 / 0 0 1 0 0 / 0 0 0 1 0").unwrap();
    assert!(told.contains("The two games part in turn 1."), "{told}");
    assert!(told.contains("C aims at (2,3)") && told.contains("C aims at (3,4)"), "{told}");
    assert!(!told.contains("A aims") && !told.contains("B aims"), "{told}");
}

#[test]
fn archers_that_shoot_in_turn_are_shown_to_aim_at_different_boards() {
    let told = parted("castle", "sequential-shots", "3 3 2 / 0 0 0 / 0 1 0 / 1 0 1").unwrap();
    assert!(told.contains("B aims at (3,1)") && told.contains("B aims at (2,2)"), "{told}");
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
    let game = by_name("castle").unwrap();
    let input = game.spec.input("3 3 1 / 0 0 0 / 1 0 0 / 0 0 1");
    let told = |number| plain(&turns::turn(game, game.best_play(&input), number, ENGLISH), ENGLISH);
    assert!(told(2).starts_with("== Turn 2 ") && told(2).contains("A aims at (3,1)"), "{}", told(2));
    assert!(told(3).starts_with("No enemy is left, so the game ends after 2 turns."), "{}", told(3));
}
