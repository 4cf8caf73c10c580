//! `gridsiege explain`, end to end.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::common::{Ran, games, gridsiege, run, shared_cases};
use crate::viewing::{example, long_game};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn explain(words: &str, board: &str) -> Ran {
    run(gridsiege(&format!("explain {words}")).write_stdin(board))
}

#[test]
fn a_playthrough_of_each_game_reads_as_recorded() {
    for game in games() {
        for lang in ["en", "ko"] {
            let ran = explain(&format!("{game} --lang {lang}"), &example(&game));
            assert_eq!((ran.code, ran.err.as_str()), (0, ""));
            insta::assert_snapshot!(format!("{game}_{lang}"), ran.out);
        }
    }
}

/// Applies the trace's events to the first board, checking each later one, and returns the answer they give.
fn follow(input: &str, trace: &Value) -> u64 {
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, cols) = (numbers[0] as usize, numbers[1] as usize);
    let index = |cell: &Value| {
        (cell[0].as_u64().unwrap() as usize - 1) * cols + cell[1].as_u64().unwrap() as usize - 1
    };
    let (mut board, mut kills) = (numbers[3..].to_vec(), 0);
    for (number, turn) in trace["turns"].as_array().unwrap().iter().enumerate() {
        if let Some(shots) = turn["shots"].as_array() {
            for target in shots.iter().map(|shot| &shot["target"]).filter(|target| !target.is_null()) {
                kills += std::mem::take(&mut board[index(target)]);
            }
            board = [&vec![0; cols][..], &board[..(rows - 1) * cols]].concat();
        } else {
            let (attacker, target) = (index(&turn["attacker"]), index(&turn["target"]));
            let grazed: Vec<usize> = turn["grazed"].as_array().unwrap().iter().map(index).collect();
            let power = board[attacker] + (rows + cols) as u64;
            for (cell, value) in board.iter_mut().enumerate() {
                *value = match cell {
                    _ if cell == attacker => power,
                    _ if cell == target => value.saturating_sub(power),
                    _ if grazed.contains(&cell) => value.saturating_sub(power / 2),
                    _ => *value + u64::from(*value > 0),
                };
            }
        }
        assert_eq!(turn["turn"], number + 1);
        assert_eq!(turn["board"], json!(board.chunks(cols).collect::<Vec<_>>()), "{input}");
    }
    if trace["game"] == "castle" { kills } else { board.into_iter().max().unwrap() }
}

fn boards(highest: u32) -> impl Strategy<Value = String> {
    (3..8_usize, 3..8_usize, 1..12).prop_flat_map(move |(rows, cols, param)| {
        prop::collection::vec(prop_oneof![Just(0), 1..=highest], rows * cols).prop_map(move |values| {
            let line = |row: &[u32]| row.iter().map(|value| format!("{value} ")).collect::<String>() + "\n";
            format!("{rows} {cols} {param}\n{}", values.chunks(cols).map(line).collect::<String>())
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn the_json_events_lead_to_each_board_and_to_what_solve_prints(castle in boards(1), turret in boards(40)) {
        for (game, input) in [("castle", castle), ("turret", turret)] {
            let trace = explain(&format!("{game} --json"), &input).json();
            let solved = run(gridsiege(&format!("solve {game}")).write_stdin(input.clone())).json();
            prop_assert_eq!((&json!(follow(&input, &trace)), &trace["answer"]), (&solved, &solved));
        }
    }
}

#[test]
fn the_traces_of_the_public_cases_end_in_their_published_answers() {
    for game in ["castle", "turret"] {
        for (path, published) in shared_cases(game).unwrap_or_default() {
            let input = fs::read_to_string(&path).unwrap();
            let answer = follow(&input, &explain(&format!("{game} --json"), &input).json());
            assert_eq!(answer.to_string(), published);
        }
    }
}

#[test]
fn json_has_the_fields_that_scripts_rely_on() {
    let board = "3 4 1\n0 0 0 0\n0 0 0 0\n1 0 0 1\n";
    let shots = json!([{"archer": 1, "target": [3, 1]}, {"archer": 2, "target": null}, {"archer": 3, "target": null}]);
    let trace = explain("castle --json --archers 0,1,2 --origin 0", board).json();
    assert_eq!((&trace["answer"], &trace["archers"]), (&json!(1), &json!([1, 2, 3])));
    let [turn] = &trace["turns"].as_array().unwrap()[..] else { panic!("{trace}") };
    assert_eq!((&turn["shots"], &turn["board"]), (&shots, &json!(vec![[0; 4]; 3])));
    let turn = &explain("turret --json", &example("turret")).json()["turns"][0];
    assert_eq!(turn["weapon"], "laser");
    assert_eq!(turn["grazed"], json!([[2, 3], [2, 2], [3, 2], [4, 2], [4, 1]]));
}

#[test]
fn turns_includes_both_ends_and_leaves_the_answer_alone() {
    for (range, expected) in
        [("2..3", &[2, 3][..]), ("3..", &[3, 4]), ("..1", &[1]), ("2", &[2]), ("9..10", &[])]
    {
        let trace = explain(&format!("turret --json --turns {range}"), &example("turret")).json();
        let turns: Vec<&Value> =
            trace["turns"].as_array().unwrap().iter().map(|turn| &turn["turn"]).collect();
        assert_eq!((json!(turns), &trace["answer"]), (json!(expected), &json!(27)));

        let text = explain(&format!("turret --turns {range}"), &example("turret")).out;
        assert_eq!(text.matches("== Turn").count(), expected.len());
        assert!(text.ends_with("Answer: 27\n"), "{text}");
    }
}

#[test]
fn a_bad_range_of_turns_is_refused_with_its_cause() {
    for (range, cause) in [("0..2", "from 1"), ("3..2", "after"), ("2-3", "3..5"), ("1..2..3", "3..5")] {
        let ran = explain(&format!("turret --turns {range}"), &example("turret"));
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause), "{range}: {}", ran.err);
    }
}

#[test]
fn origin_zero_shifts_cells_and_the_sums_made_of_them() {
    let text = explain("turret --origin 0 --turns 1", &example("turret")).out;
    assert!(text.contains("(1,3) has the larger row + column (4 against 3)"), "{text}");
    assert!(text.contains("  0 |(47)"), "{text}");
}

#[test]
fn a_chosen_placement_is_compared_with_the_best() {
    let text = explain("castle --archers 1,2,3", &example("castle")).out;
    assert!(text.contains("The best of the 20 is 2,5,6, with 13 kills."), "{text}");
    assert!(!text.contains("Answer"), "{text}");
}

#[test]
fn a_game_without_turns_says_why() {
    for (game, board, why) in [
        ("castle", "3 3 1\n0 0 0\n0 0 0\n0 0 0\n", "There is no enemy"),
        ("turret", "3 3 5\n0 0 0\n0 7 0\n0 0 0\n", "Only one turret is left"),
        ("turret", "3 3 5\n0 0 0\n0 0 0\n0 0 0\n", "No turret is left"),
        ("turret", "3 3 0\n1 0 0\n0 7 0\n0 0 0\n", "K is 0"),
    ] {
        let text = explain(game, board).out;
        assert!(text.contains(why) && !text.contains("== Turn"), "{text}");
    }
}

#[test]
fn colour_changes_no_word_and_stays_out_of_pipes() {
    let plain = run(gridsiege("explain turret").env_remove("NO_COLOR").write_stdin(example("turret"))).out;
    let mut forced = gridsiege("explain turret");
    let coloured =
        run(forced.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").write_stdin(example("turret"))).out;
    assert!(coloured.contains('\x1b') && !plain.contains('\x1b'));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn the_first_turns_of_an_endless_game_come_at_once_and_a_closed_pipe_ends_it() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridsiege"));
    command.args(["explain", "turret", "--lang", "en"]);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(long_game(100_000_000).as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("== Turn 100 ")));
    drop(lines);
    assert!(child.wait().unwrap().success());
}
