use crate::base::rng::Rng;
use crate::base::text::join;
use crate::board::Board;
use crate::check::kinds::random_boards;
use crate::check::showcase::exposes;
use crate::game::Game;
use crate::games::ALL;
use crate::games::castle::Castle;
use crate::games::turret::Turret;
use crate::solve::Solver;

#[test]
fn the_suite_is_short_and_inside_the_judges_limits() {
    for game in ALL {
        assert!(game.suite().len() <= 60);
        assert!(game.suite().iter().all(|board| game.spec().judge.admit(board)));
    }
}

#[test]
fn the_suite_exposes_every_variant() {
    for game in ALL {
        let suite = game.suite();
        for &variant in game.variants() {
            let shows = |board: &Board| exposes(game, board, &[variant]);
            let line_to_add = || {
                let found = random_boards(game, 0).take(50_000).find(shows);
                found.map(|board| join(board.to_string().lines(), " / "))
            };
            assert!(suite.iter().any(shows), "{} survives; add {:?}", variant.full_id(), line_to_add());
        }
    }
}

#[test]
fn for_each_range_the_suite_has_a_board_that_one_less_changes() {
    let suite = (&Castle as &dyn Game).suite();
    let one_less = super::variants(&Castle, &["range-off-by-one:d-minus-1"]);
    for range in 1..=10 {
        assert!(
            suite.iter().any(|board| board.param == range && exposes(&Castle, board, &one_less)),
            "{range}"
        );
    }
}

#[test]
fn the_suite_brings_about_every_situation() {
    for game in ALL {
        let arisen: Vec<Vec<bool>> = game.suite().iter().map(|board| game.situations_on(board)).collect();
        for (index, situation) in game.situations().iter().enumerate() {
            assert!(arisen.iter().any(|on_board| on_board[index]), "{}", situation.id);
            assert!(!arisen.iter().all(|on_board| on_board[index]), "{}", situation.id);
        }
    }
}

#[test]
fn situations_are_those_that_the_turn_goes_through() {
    let game: &dyn Game = &Turret;
    // (1,1) shells (4,4) diagonally across both edges, and the splash breaks (3,3).
    let board = Board::of("4 4 1 / 2 0 0 0 / 0 0 0 0 / 0 0 3 0 / 0 0 0 50");
    assert_eq!(Turret.solve(&board).answer, 40);
    let arisen = game.situations().iter().zip(game.situations_on(&board)).filter(|(_, arises)| *arises);
    let ids: Vec<&str> = arisen.map(|(situation, _)| situation.id).collect();
    assert_eq!(ids, ["shell", "splash-hit", "attacker-in-splash", "turret-breaks"]);
}

#[test]
fn random_boards_keep_the_judges_limits() {
    for game in ALL {
        for board in random_boards(game, 1).take(5_000) {
            assert!(game.spec().judge.admit(&board), "{board}");
        }
    }
}

#[test]
fn every_kind_fills_any_accepted_size() {
    for game in ALL {
        let accepted = &game.spec().accepted;
        let (lowest, narrowest) = (*accepted.rows.start(), *accepted.cols.start());
        for (kind, seed) in game.kinds().iter().flat_map(|kind| (0..30).map(move |seed| (kind, seed))) {
            for (rows, cols) in [(lowest, narrowest), (lowest, 70), (70, narrowest), (40, 41)] {
                let board = (kind.fill)(&mut Rng::new(seed, 0), rows, cols);
                assert!(
                    accepted.admit(&board) && (board.rows(), board.cols()) == (rows, cols),
                    "{}",
                    kind.name
                );
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_boards_on_every_platform() {
    let checksum = |game| {
        let text = join(random_boards(game, 7).take(200), "");
        text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!(ALL.map(checksum), [1_239_317_598, 224_337_211]);
}
