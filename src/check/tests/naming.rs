use super::*;
use crate::check::{Examiner, Fault};
use crate::games::ALL;
use crate::games::castle::Castle;
use crate::games::turret::Turret;
use crate::solve::Solver;

fn arises(game: &dyn Game, board: &Board, id: &str) -> bool {
    game.situations()
        .iter()
        .zip(game.situations_on(board))
        .any(|(situation, arises)| arises && situation.id == id)
}

#[test]
fn a_right_program_passes() {
    for game in ALL {
        let (examination, runs) = examine_on(2, game, mutant(game, &[]));
        assert!(examination.failure.is_none());
        assert!(runs > 300);
    }
}

#[test]
fn each_mistake_is_named_on_a_board_that_shows_it() {
    for game in ALL {
        let mut firsts = game.variants().to_vec();
        firsts.dedup_by_key(|variant| variant.id());
        for variant in firsts {
            let found = finding(game, mutant(game, &[variant]));
            assert_eq!(named_ids(&found), [variant.id()]);
            assert_eq!(found.counterexample.fault(), Some(Fault::WrongNumber));
            assert!(game.spec().judge.admit(&found.counterexample.board));
        }
    }
}

#[test]
fn two_mistakes_are_named_together() {
    let ids = ["search-overruns-range", "sequential-shots"];
    assert_eq!(named_ids(&finding(&Castle, mutant(&Castle, &variants(&Castle, &ids)))), ids);
    let ids = ["direction-order", "turns-counted-from-zero"];
    assert_eq!(named_ids(&finding(&Turret, mutant(&Turret, &variants(&Turret, &ids)))), ids);
}

#[test]
fn a_crash_at_the_cap_does_not_hide_other_mistakes() {
    let mistakes = variants(&Turret, &["hit-counts-as-fired", "splash-hits-attacker"]);
    let found = finding(&Turret, |board| match Turret.predict(board, &mistakes) {
        prediction if prediction.openings & 0b10 != 0 => Outcome::Crashed,
        prediction => Outcome::answer(prediction.answer),
    });
    assert_eq!(named_ids(&found), ["hit-counts-as-fired", "splash-hits-attacker", "weakest-search-capped"]);
    assert_eq!(found.fault, Fault::WrongNumber);
}

#[test]
fn an_exact_third_mistake_is_not_taken_for_its_open_ended_neighbour() {
    let ids = ["bonus-before-stop", "half-rounds-up", "no-wrap"];
    assert_eq!(named_ids(&finding(&Turret, mutant(&Turret, &variants(&Turret, &ids)))), ids);
}

#[test]
fn a_hang_with_one_turret_left_is_named_after_few_time_outs() {
    let mut time_outs = 0;
    let found = finding(&Turret, |board| match Turret.predict(board, &[]) {
        prediction if prediction.openings & 0b01 != 0 => {
            time_outs += 1;
            Outcome::TimeLimit
        }
        prediction => Outcome::answer(prediction.answer),
    });
    assert_eq!((found.fault, named_ids(&found)), (Fault::TimeLimit, vec!["no-stop-at-one-turret"]));
    assert!(time_outs <= 16, "{time_outs}");
}

#[test]
fn a_program_that_fails_before_the_last_turret_would_play_on_is_not_named() {
    let found = finding(&Turret, |board| {
        Outcome::answer(if arises(&Turret, board, "one-turret-left") {
            0
        } else {
            Turret.solve(board).answer
        })
    });
    assert_eq!(named_ids(&found), [""; 0]);
    assert_eq!(found.narrowing.suspects[0].situation.id, "one-turret-left");
}

#[test]
fn a_range_capped_at_a_constant_is_not_taken_for_one_capped_by_rows() {
    for cap in [3, 4, 9] {
        let capped =
            |board: &Board| Castle.solve(&Board::new(board.grid.clone(), board.param.min(cap))).answer;
        assert_eq!(named_ids(&finding(&Castle, |board| Outcome::answer(capped(board)))), [""; 0]);
    }
}

#[test]
fn a_mistake_that_holds_only_on_some_shapes_is_not_named() {
    let mistakes = variants(&Turret, &["no-wrap"]);
    let found = finding(&Turret, |board| {
        mutant(&Turret, if board.rows() > board.cols() { &mistakes } else { &[] })(board)
    });
    assert_eq!(named_ids(&found), [""; 0]);
    assert_eq!(found.narrowing.suspects[0].situation.id, "more-rows-than-columns");
    assert!(found.narrowing.exercised.iter().any(|situation| situation.id == "shell"));
}

#[test]
fn a_wrong_answer_is_shown_in_preference_to_an_earlier_crash() {
    let mistakes = variants(&Castle, &["tie-rightmost"]);
    let crashing =
        |board: &Board| if board.cols() == 3 { Outcome::Crashed } else { mutant(&Castle, &mistakes)(board) };
    let examination = examine_on(2, &Castle, crashing).0;
    assert_eq!(examination.faults().into_keys().collect::<Vec<_>>(), [Fault::WrongNumber, Fault::Crash]);
    let found = examination.failure.unwrap();
    assert_eq!(named_ids(&found), ["tie-rightmost"]);
    assert_eq!(found.narrowing.suspects[0].situation.id, "three-columns");
}

#[test]
fn a_time_out_that_does_not_happen_again_alone_is_no_failure() {
    let mut runs = 0;
    let stalled_once = |board: &Board| {
        runs += 1;
        if runs == 9 { Outcome::TimeLimit } else { mutant(&Castle, &[])(board) }
    };
    assert!(examine_on(2, &Castle, stalled_once).0.failure.is_none());
}

#[test]
fn an_endless_loop_costs_few_runs() {
    for game in ALL {
        let (examination, runs) = examine_on(2, game, |_| Outcome::TimeLimit);
        assert_eq!(examination.failure.unwrap().fault, Fault::TimeLimit);
        assert!(runs <= 6, "{runs}");
    }
}

#[test]
fn the_number_of_cores_changes_no_trial() {
    let trials = |width| {
        let behave =
            |board: &Board| Outcome::answer(Turret.solve(board).answer + u64::from(board.cols() == 9));
        examine_on(width, &Turret, behave).0.trials.into_iter().map(|trial| trial.board).collect::<Vec<_>>()
    };
    assert_eq!(trials(1), trials(16));
}
