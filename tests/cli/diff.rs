//! `diff` on real programs that print in many styles, and on saved logs.

use std::fs;

use crate::common::{Ran, gridsiege, has, run};
use serde_json::{Value, json};

const TURRET: &str = "4 5 6\n48 0 0 4 0\n0 9 42 13 0\n10 22 0 30 0\n23 30 0 0 45\n";
const CASTLE: &str = "5 5 3\n1 0 1 1 0\n0 1 1 0 1\n1 1 0 1 1\n1 0 1 0 1\n0 1 0 1 0\n";
const TURRET_PROGRAM: &str = include_str!("../printing/turret.py");
const CASTLE_PROGRAM: &str = include_str!("../printing/castle.py");
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

const SMALL: &str = "4 4 2\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n";
const FIRST_TURN: &str = "0 9 0 0\n9 0 11 9\n9 0 12 17\n0 0 0 0\n";

/// Runs `diff GAME board.txt NAME FLAGS` with `contents` in NAME.
fn diff(game: &str, board: &str, name: &str, contents: impl AsRef<[u8]>, flags: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board.txt"), board).unwrap();
    fs::write(folder.path().join(name), contents).unwrap();
    run(gridsiege(&format!("diff {game} board.txt {name} {flags}")).current_dir(&folder))
}

fn styled(program: &str, style: &str, is_wrong: bool) -> String {
    let wrong = if is_wrong { "IS_WRONG = True" } else { "IS_WRONG = False" };
    program.replace("STYLE = \"plain\"", &format!("STYLE = {style:?}")).replace("IS_WRONG = False", wrong)
}

#[test]
fn a_turret_program_is_followed_however_it_prints() {
    if !has(PYTHON) {
        return;
    }
    let styles = "plain lists nested pprint tabs numbered double-spaced bordered stderr start before-repair \
                  several negative chatter other-grids odd-turns";
    for style in styles.split(' ') {
        let [right, wrong] = [false, true].map(|is_wrong| {
            diff("turret", TURRET, "main.py", styled(TURRET_PROGRAM, style, is_wrong), "--json")
        });
        assert_eq!((right.code, &right.json()["first_difference"]), (0, &Value::Null), "{style}");
        assert!(right.json()["boards_compared"].as_u64() >= Some(3), "{style}: {}", right.out);
        // The first attack has power 13, whose half the wrong program rounds up.
        let expected = json!({"turn": 1, "cells": [[2, 2], [2, 3], [2, 4], [3, 2], [4, 1], [4, 2]]});
        assert_eq!((wrong.code, &wrong.json()["first_difference"]), (1, &expected), "{style}");
    }
}

#[test]
fn a_castle_program_is_followed_through_every_placement_however_it_prints() {
    if !has(PYTHON) {
        return;
    }
    for style in
        "plain packed start chatter before-move several archer-row shrinking walking stops-when-empty"
            .split(' ')
    {
        let [right, wrong] = [false, true].map(|is_wrong| {
            diff("castle", CASTLE, "main.py", styled(CASTLE_PROGRAM, style, is_wrong), "--json")
        });
        assert_eq!((right.code, &right.json()["first_difference"]), (0, &Value::Null), "{style}");
        assert!(right.json()["boards_compared"].as_u64() >= Some(30), "{style}: {}", right.out);
        // The first three archers all aim at (5,2), so two of them go on to kill others.
        let found = wrong.json();
        assert_eq!(
            (&found["archers"], &found["first_difference"]["turn"]),
            (&json!([1, 2, 3]), &json!(1)),
            "{style}"
        );
    }
}

#[test]
fn archers_picks_one_game_out_of_all_placements() {
    if has(PYTHON) {
        let found = |archers| {
            diff("castle", CASTLE, "main.py", styled(CASTLE_PROGRAM, "plain", true), archers).json()
        };
        assert_eq!(found("--json --archers 2,3,4")["archers"], json!([2, 3, 4]));
        let right =
            diff("castle", CASTLE, "main.py", CASTLE_PROGRAM, "--json --origin 0 --archers 1,2,3").json();
        assert_eq!((&right["archers"], &right["boards_compared"]), (&json!([2, 3, 4]), &json!(5)));
    }
}

#[test]
fn a_program_may_read_a_file_and_a_count() {
    if has(PYTHON) {
        let program =
            TURRET_PROGRAM.replace("n, m, k =", "sys.stdin = open('input.txt')\ninput()\nn, m, k =");
        let ran = diff("turret", TURRET, "main.py", &program, "");
        assert!(ran.code == 2 && ran.err.contains("--input-file input.txt"), "{}", ran.err);
        assert_eq!(diff("turret", TURRET, "main.py", &program, "--input-file input.txt --batch").code, 0);
    }
}

#[test]
fn the_prints_before_a_crash_are_still_compared() {
    if has(PYTHON) {
        let program = TURRET_PROGRAM
            .replace("    fired[ar][ac] = turn\n", "    fired[ar][ac] = turn + 0 // (3 - turn)\n");
        let ran = diff("turret", TURRET, "main.py", program, "");
        assert!(ran.err.contains("did not finish") && ran.err.contains("ZeroDivisionError"), "{}", ran.err);
        assert!(ran.out.contains("2 boards") && ran.out.contains("stop at turn 2"), "{}", ran.out);
    }
}

#[test]
fn a_difference_is_shown_with_its_turn_explained_and_the_assumptions() {
    let log = format!("1턴\r\n{}", FIRST_TURN.replace("0 9 0 0", "0 9 -1 0").replace("17", "16"));
    let utf16: Vec<u8> = format!("\u{feff}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [log.as_bytes(), &utf16, &encoding_rs::EUC_KR.encode(&log).0] {
        let ran = diff("turret", SMALL, "log.txt", bytes, "");
        assert_eq!(ran.code, 1, "{}", ran.err);
        for part in ["turn 1", "line 2 of the log", "Cells that differ: (3,4)\n", "laser", "negative power"] {
            assert!(ran.out.to_lowercase().contains(&part.to_lowercase()), "{part}:\n{}", ran.out);
        }
    }
    assert!(diff("turret", SMALL, "log.txt", &log, "--lang ko --origin 0").out.contains("다른 칸: (2,3)"));
}

#[test]
fn lists_spread_over_lines_as_node_and_numpy_print_them_are_found() {
    for log in [
        "[\n  [\n    0, 9,\n    0, 0\n  ],\n  [ 9, 0, 11, 9 ],\n  [ 9, 0, 12, 17 ],\n  [ 0, 0, 0, 0 ]\n]\n",
        "array([[ 0.,  9.,  0.,  0.],\n       [ 9.,  0., 11.,  9.],\n       [ 9.,  0., 12., 17.],\n       [ 0.,  0.,  0.,  0.]])",
        "0 9 0 0 9 0 11 9 9 0 12 17 0 0 0 0",
    ] {
        let found = diff("turret", SMALL, "log.txt", log, "--json").json();
        assert_eq!(
            found,
            json!({"format": 1, "game": "turret", "first_difference": null, "boards_compared": 1})
        );
    }
}

#[test]
fn a_log_that_cannot_be_compared_is_an_error_that_shows_a_print_line() {
    let other_game = "900 800 700 600\n".repeat(20);
    for (log, cause) in
        [("17\n", "no board of 4 rows"), (SMALL, "but the starting one"), (&other_game, "cannot line")]
    {
        let ran = diff("turret", SMALL, "log.txt", log, "--json");
        assert_eq!((ran.code, &*ran.out), (2, ""));
        assert!(ran.err.contains(cause) && ran.err.contains("print(*row)"), "{}", ran.err);
    }
}

#[test]
fn a_log_that_a_right_program_could_have_printed_is_not_blamed_until_labels_settle_it() {
    let board = "3 3 1\n1 0 0\n0 1 0\n0 0 1\n";
    let (first, empty) = ("0 0 0\n1 0 0\n0 1 0\n", "0 0 0\n0 0 0\n0 0 0\n");
    let ran = diff("castle", board, "log.txt", format!("{first}\n{empty}"), "");
    assert!(ran.code == 0 && ran.out.contains("then turn 2 is wrong"), "{}", ran.out);
    let ran = diff("castle", board, "log.txt", format!("turn 1\n{first}turn 2\n{empty}"), "--json");
    assert_eq!(ran.json()["first_difference"], json!({"turn": 2, "cells": [[3, 1]]}));
}

#[test]
fn negative_powers_are_shown_as_they_were_printed() {
    let log = FIRST_TURN.replace("0 9 0 0", "0 9 -4 0").replace("17", "16");
    let report = diff("turret", SMALL, "log.txt", log, "").out;
    assert!(report.contains("-4") && !report.contains("-4*"), "{report}");
}

#[test]
fn games_that_go_on_past_the_last_row_are_still_told_apart() {
    let board = "3 4 2\n0 0 0 0\n1 1 1 1\n0 1 0 1\n";
    let game = format!("0 0 0 0\n0 0 0 0\n1 1 1 1\n\n{}", "0 0 0 0\n0 0 0 0\n0 0 0 0\n\n".repeat(3));
    let ran = diff("castle", board, "log.txt", game.repeat(4), "--json");
    assert_eq!((ran.code, &ran.json()["first_difference"]["turn"]), (1, &json!(1)));
}
