use super::*;
use crate::check::Fault;
use crate::games::ALL;
use crate::games::castle::GAME as CASTLE;
use crate::games::turret::GAME as TURRET;

fn arises(game: &Game, input: &Input, id: &str) -> bool {
    game.situations
        .iter()
        .zip(game.situations_on(input))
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
fn two_mistakes_are_named_together() {
    let ids = ["search-overruns-range", "sequential-shots"];
    assert_eq!(named_ids(&finding(&CASTLE, mutant(&CASTLE, &variants(&CASTLE, &ids)))), ids);
    let ids = ["direction-order", "turns-counted-from-zero"];
    assert_eq!(named_ids(&finding(&TURRET, mutant(&TURRET, &variants(&TURRET, &ids)))), ids);
}

#[test]
fn a_crash_at_the_cap_does_not_hide_other_mistakes() {
    let mistakes = variants(&TURRET, &["hit-counts-as-fired", "splash-hits-attacker"]);
    let found = finding(&TURRET, |input| match TURRET.predict(input, &mistakes) {
        prediction if prediction.pitfalls & 0b10 != 0 => Outcome::Crashed,
        prediction => Outcome::answer(prediction.answer),
    });
    assert_eq!(named_ids(&found), ["hit-counts-as-fired", "splash-hits-attacker", "weakest-search-capped"]);
    assert_eq!(found.fault, Fault::WrongAnswer);
}

#[test]
fn an_exact_third_mistake_is_not_taken_for_its_open_ended_neighbour() {
    let ids = ["bonus-before-stop", "half-rounds-up", "no-wrap"];
    assert_eq!(named_ids(&finding(&TURRET, mutant(&TURRET, &variants(&TURRET, &ids)))), ids);
}

#[test]
fn a_hang_with_one_turret_left_is_named_after_few_time_outs() {
    let mut time_outs = 0;
    let found = finding(&TURRET, |input| match TURRET.predict(input, &[]) {
        prediction if prediction.pitfalls & 0b01 != 0 => {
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
    let found = finding(&TURRET, |input| {
        Outcome::answer(if arises(&TURRET, input, "one-turret-left") {
            Answer::of(0)
        } else {
            TURRET.solve(input).answer
        })
    });
    assert_eq!(named_ids(&found), [""; 0]);
    assert_eq!(found.suspects[0].situation.id, "one-turret-left");
}

#[test]
fn a_range_capped_at_a_constant_is_not_taken_for_one_capped_by_rows() {
    for cap in [3, 4, 9] {
        let capped = |input: &Input| {
            let mut input = input.clone();
            input.tables[0].values_mut()[2] = input.header()[2].min(cap);
            CASTLE.solve(&input).answer
        };
        assert_eq!(named_ids(&finding(&CASTLE, |input| Outcome::answer(capped(input)))), [""; 0]);
    }
}

#[test]
fn a_mistake_that_holds_only_on_some_shapes_is_not_named() {
    let mistakes = variants(&TURRET, &["no-wrap"]);
    let found = finding(&TURRET, |input| {
        mutant(&TURRET, if input.header()[0] > input.header()[1] { &mistakes } else { &[] })(input)
    });
    assert_eq!(named_ids(&found), [""; 0]);
    assert_eq!(found.suspects[0].situation.id, "more-rows-than-columns");
}

#[test]
fn a_wrong_answer_is_shown_in_preference_to_an_earlier_crash() {
    let mistakes = variants(&CASTLE, &["tie-rightmost"]);
    let crashing = |input: &Input| {
        if input.header()[1] == 3 { Outcome::Crashed } else { mutant(&CASTLE, &mistakes)(input) }
    };
    let examination = examine_on(2, &CASTLE, crashing).0;
    assert_eq!(examination.faults().into_keys().collect::<Vec<_>>(), [Fault::WrongAnswer, Fault::Crash]);
    let found = examination.failure.unwrap();
    assert_eq!(named_ids(&found), ["tie-rightmost"]);
    assert_eq!(found.suspects[0].situation.id, "three-columns");
}

#[test]
fn a_time_out_that_does_not_happen_again_alone_is_no_failure() {
    let mut runs = 0;
    let stalled_once = |input: &Input| {
        runs += 1;
        if runs == 9 { Outcome::TimeLimit } else { mutant(&CASTLE, &[])(input) }
    };
    assert!(examine_on(2, &CASTLE, stalled_once).0.failure.is_none());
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
        let behave = |input: &Input| {
            Outcome::answer(Answer::of(
                TURRET.solve(input).answer.number().unwrap() + i128::from(input.header()[1] == 9),
            ))
        };
        examine_on(width, &TURRET, behave).0.trials.into_iter().map(|trial| trial.input).collect::<Vec<_>>()
    };
    assert_eq!(trials(1), trials(16));
}
