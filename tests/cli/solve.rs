//! `gridsiege solve`, as a user runs it.

use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

use crate::common::{Ran, games, gridsiege, repository, run, shared_cases};
use serde_json::json;

/// At range 1 an archer kills what its own column holds, so the best columns are 2, 4 and 5.
const CASTLE: &str = "3 5 1\n0 0 0 0 0\n0 1 0 1 1\n1 1 0 1 1\n";
/// The 1 gains 8 and breaks the 5, which ends the game in its first turn.
const TURRET: &str = "4 4 9\n1 0 0 0\n0 0 0 0\n0 0 5 0\n0 0 0 0\n";

fn solve(words: &str, input: &str) -> Ran {
    run(gridsiege(&format!("solve {words}")).write_stdin(input))
}

fn board(rows: usize, cols: usize, param: u32, value: impl Fn(usize) -> usize) -> String {
    let cell = |index| format!("{}{}", value(index), if (index + 1) % cols == 0 { '\n' } else { ' ' });
    format!("{rows} {cols} {param}\n{}", (0..rows * cols).map(cell).collect::<String>())
}

/// A board whose answer is `rows`: one column is full, and the range is 1.
fn tower(rows: usize, cols: usize) -> String {
    board(rows, cols, 1, |index| usize::from(index % cols == 0))
}

fn batch(boards: &[String]) -> String {
    format!("{}\n{}", boards.len(), boards.concat())
}

fn numbered(answers: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    answers.into_iter().zip(1..).map(|(answer, number)| format!("#{number} {answer}\n")).collect()
}

/// Too few enemies for any bound to prune, and 166 million placements that all see them.
fn endless_castle() -> String {
    board(300, 1_000, 4_000, |index| usize::from(index * index % 1_009 < 2))
}

#[test]
fn the_answer_is_printed_as_a_submission_would_print_it() {
    for (game, input, answer) in
        [("castle", CASTLE, "6\n"), ("17135", CASTLE, "6\n"), ("turret -", TURRET, "9\n")]
    {
        let ran = solve(game, input);
        assert_eq!((ran.code, &*ran.out, &*ran.err), (0, answer, ""));
    }
}

#[test]
fn a_board_can_come_from_a_file() {
    let ran = run(gridsiege("solve castle").arg(repository().join("examples/boards/castle.txt")));
    assert_eq!((ran.code, &*ran.out), (0, "13\n"));
}

#[test]
fn json_adds_the_best_placement_or_the_turns_played() {
    let castle = solve("castle --json --origin 0", CASTLE).json();
    assert_eq!(
        castle,
        json!({"format": 1, "game": "castle", "answer": 6, "archers": [2, 4, 5], "output": "6\n"})
    );
    let line = "{\"format\":1,\"game\":\"turret\",\"answer\":9,\"turns_played\":1,\"output\":\"9\\n\"}\n";
    assert_eq!(solve("turret --json", TURRET).out, line);
    assert_eq!(solve("turret --json --batch", &batch(&vec![TURRET.into(); 5])).out, line.repeat(5));
}

#[test]
fn every_shared_case_gives_its_published_answer_alone_and_in_a_batch() {
    for game in games() {
        let Some(cases) = shared_cases(&game) else { return };
        for (path, answer) in &cases {
            assert_eq!(run(gridsiege("solve").arg(&game).arg(path)).out, format!("{answer}\n"), "{path:?}");
        }
        let boards: Vec<_> = cases.iter().map(|(path, _)| fs::read_to_string(path).unwrap() + "\n").collect();
        let answers = cases.iter().map(|(_, answer)| answer);
        assert_eq!(solve(&format!("{game} --batch"), &batch(&boards)).out, numbered(answers));
    }
}

#[test]
fn a_batch_of_small_and_big_boards_keeps_its_order_on_any_number_of_threads() {
    let heights: Vec<usize> =
        (0..1_500).map(|index| if index % 401 == 64 { 900 } else { 1 + index % 17 }).collect();
    let input = batch(&heights.iter().map(|&rows| tower(rows, 12)).collect::<Vec<_>>());
    for threads in ["", "--threads 1", "--threads 7"] {
        let ran = solve(&format!("castle --batch {threads}"), &input);
        assert_eq!((ran.code, ran.out), (0, numbered(&heights)));
    }
}

#[test]
fn an_empty_batch_prints_nothing() {
    let ran = solve("turret --batch", "0\n");
    assert_eq!((ran.code, &*ran.out), (0, ""));
}

#[test]
fn the_answers_before_a_bad_board_are_still_printed() {
    let mut boards = vec![CASTLE.to_owned(); 300];
    boards[200] = CASTLE.replace("1 1 0", "1 x 0");
    let ran = solve("castle --batch --threads 4", &batch(&boards));
    assert_eq!((ran.code, ran.out), (2, numbered([6; 200])));
    assert!(ran.err.contains("805"), "{}", ran.err);
}

#[test]
fn zero_threads_are_refused() {
    let ran = solve("castle --threads 0", CASTLE);
    assert!(ran.code == 2 && ran.err.contains("1 or more"), "{}", ran.err);
}

#[test]
fn very_long_work_is_refused_with_its_estimate_and_the_way_to_force_it() {
    let endless_turret = board(1_000, 1_000, 100_000_000, |index| 1 + index * 7_919 % 999_999_937);
    // The few weak turrets break at once, as if all would.
    let flattering = board(1_000, 1_000, 100_000_000, |index| {
        if index * 7_919 % 101 < 5 { 1 + index % 5_000 } else { 1_000_000_000 }
    });
    for (game, input) in [("castle", endless_castle()), ("turret", endless_turret), ("turret", flattering)] {
        let ran = solve(game, &input);
        assert_eq!((ran.code, &*ran.out), (2, ""));
        assert!(ran.err.contains("could take about") && ran.err.contains("--force"), "{}", ran.err);
    }
}

#[test]
fn a_refusal_in_a_batch_names_the_board_and_comes_after_the_answers_before_it() {
    let ran = solve("castle --batch", &batch(&[CASTLE.into(), endless_castle(), CASTLE.into()]));
    assert_eq!((ran.code, &*ran.out), (2, "#1 6\n"));
    assert!(ran.err.contains("#2: this input could take"), "{}", ran.err);
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gridsiege"))
        .args(["solve", "castle", "--batch"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let feeder = std::thread::spawn(move || {
        input.write_all(b"100000000\n").unwrap();
        while input.write_all(CASTLE.repeat(100).as_bytes()).is_ok() {}
    });
    let mut first = [0; 5];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    let ended = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    assert_eq!((&first, ended.status.code(), &*ended.stderr), (b"#1 6\n", Some(0), &b""[..]));
}
