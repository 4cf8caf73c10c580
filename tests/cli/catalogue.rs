//! `gen` and `mistakes`.

use std::fs;

use crate::common::{games, gridsiege, run, shared};

#[test]
fn a_seed_gives_one_board_inside_the_judges_limits() {
    for game in games() {
        let board = |seed| run(&mut gridsiege(&format!("gen {game} --seed {seed}"))).out;
        assert!(board(7) == board(7) && board(7) != board(8));
        let batch = run(&mut gridsiege(&format!("gen {game} --count 50 --batch"))).out;
        assert_eq!(run(gridsiege(&format!("validate {game} --batch")).write_stdin(batch)).code, 0);
    }
    assert!(run(&mut gridsiege("gen turret --size 6x7")).out.starts_with("6 7 "));
}

#[test]
fn a_test_set_holds_the_answers_and_is_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |flags: &str| {
        run(gridsiege(&format!("gen turret --kind suite {flags} --out")).arg(folder.path())).code
    };
    assert_eq!(generate(""), 0);
    let pairs = fs::read_dir(folder.path()).unwrap().count() / 2;
    assert!((20..=80).contains(&pairs));
    for number in [1, pairs] {
        let input = folder.path().join(format!("suite-{number:02}.in"));
        assert_eq!(
            run(gridsiege("solve turret").arg(&input)).out,
            fs::read_to_string(input.with_extension("out")).unwrap()
        );
    }

    let [first, second] = ["suite-01.in", "suite-02.in"].map(|name| folder.path().join(name));
    fs::remove_file(&first).unwrap();
    fs::write(&second, "mine").unwrap();
    assert_eq!(generate(""), 2);
    assert!(!first.exists() && fs::read_to_string(&second).unwrap() == "mine");
    assert_eq!(generate("--force"), 0);
}

#[test]
fn a_size_or_kind_that_cannot_be_made_is_refused_with_what_can() {
    for (flags, cure) in [("--size 2x5", "3 ≤ N"), ("--size five", "5x6"), ("--kind maze", "winding")] {
        let ran = run(&mut gridsiege(&format!("gen turret {flags}")));
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cure), "{}", ran.err);
    }
}

#[test]
fn every_mistake_has_a_witness_whose_answer_it_changes() {
    for game in games() {
        let catalogue = run(&mut gridsiege(&format!("mistakes {game} --json"))).json();
        let mistakes = catalogue["mistakes"].as_array().unwrap();
        assert!(mistakes.len() >= 5);
        let design = shared("design/mistakes.md").filter(|_| ["castle", "turret"].contains(&&*game));
        let design = design.map(|path| fs::read_to_string(path).unwrap());
        for mistake in mistakes {
            let (id, witness) = (mistake["id"].as_str().unwrap(), &mistake["witness"]);
            let on_witness = |command: &str| {
                run(gridsiege(&format!("{command} {game}")).write_stdin(witness["input"].as_str().unwrap()))
            };
            assert_eq!(on_witness("validate").code, 0, "{id}");
            assert_eq!(witness["expected"], on_witness("solve").out.trim(), "{id}");
            assert_ne!(witness["expected"], witness["actual"], "{id}");
            assert!(design.as_ref().is_none_or(|design| design.contains(&format!("`{id}`"))), "{id}");
        }
    }
}

#[test]
fn one_mistake_is_shown_with_where_it_goes_astray() {
    assert!(run(&mut gridsiege("mistakes turret no-wrap:splash")).out.contains("Where it goes astray"));
    assert!(
        run(&mut gridsiege("mistakes castle last-column-unused")).out.contains("placement that is missed")
    );
    let ran = run(&mut gridsiege("mistakes turret no-wrap:sideways"));
    assert!(ran.code == 2 && ran.err.contains("no-wrap:laser"), "{}", ran.err);
}

#[test]
fn a_situation_that_check_names_is_explained() {
    let ran = run(&mut gridsiege("mistakes turret laser-graze"));
    assert!(
        ran.code == 0 && ran.out.contains("is a situation") && ran.out.contains("explain turret"),
        "{}",
        ran.out
    );
}

#[test]
fn every_name_of_a_game_is_taken() {
    for game in run(&mut gridsiege("games --json")).json()["games"].as_array().unwrap() {
        let generated = |name: &serde_json::Value| run(gridsiege("gen").arg(name.as_str().unwrap())).out;
        assert!(!generated(&game["id"]).is_empty());
        assert!(
            game["aliases"].as_array().unwrap().iter().all(|name| generated(name) == generated(&game["id"]))
        );
    }
}
