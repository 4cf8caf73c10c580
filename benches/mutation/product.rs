//! What the benchmark asks of the real `gridsiege`: boards, answers and verdicts.

use std::env;
use std::fs;
use std::process::{Command, Output};

use serde_json::Value;

/// The default of `check --cases`.
const RANDOM_BOARDS: usize = 300;

/// `GRIDSIEGE` names another build to measure, such as a release.
fn gridsiege(arguments: &[&str]) -> Command {
    let mut command =
        Command::new(env::var_os("GRIDSIEGE").unwrap_or(env!("CARGO_BIN_EXE_gridsiege").into()));
    command.args(arguments).args(["--lang", "en"]);
    command
}

/// A warning, such as that of a board outside the judge's limits, stops the benchmark.
fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().expect("gridsiege starts");
    assert!(status.success() && stderr.is_empty(), "{command:?}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).expect("UTF-8")
}

fn generated(game: &str, options: &[&str]) -> Vec<String> {
    let text = printed(gridsiege(&["gen", game]).args(options));
    text.split("\n\n").map(|board| format!("{}\n", board.trim_end())).collect()
}

pub fn random_boards(game: &str, seed: u64, count: usize) -> Vec<String> {
    generated(game, &["--seed", &seed.to_string(), "--count", &count.to_string()])
}

pub fn boards_of_check(game: &str) -> Vec<String> {
    [generated(game, &["--kind", "suite"]), random_boards(game, 0, RANDOM_BOARDS)].concat()
}

pub fn answers(game: &str, boards: &[String]) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().expect("a scratch file");
    fs::write(&file, format!("{}\n{}", boards.len(), boards.concat())).expect("the boards are written");
    let text = printed(gridsiege(&["solve", game, "--batch"]).arg(file.path()));
    let answer = |case: &str| case.split_once(' ').expect("a number before the answer").1.to_owned();
    let answers: Vec<String> = text.split('#').skip(1).map(answer).collect();
    assert_eq!(answers.len(), boards.len());
    answers
}

/// Whether `check` accepts the source: with its defaults, or with one more board.
pub fn accepts(game: &str, source: &str, extra_board: Option<&str>) -> bool {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let path = folder.path().join("mutant.cpp");
    fs::write(&path, source).expect("the program is written");
    let mut check = gridsiege(&["check", game, "--json"]);
    if let Some(board) = extra_board {
        fs::write(folder.path().join("witness.in"), board).expect("the board is written");
        check.arg("--tests").arg(folder.path());
    }
    let output = check.arg(path).output().expect("gridsiege starts");
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{check:?}: {}", String::from_utf8_lossy(&output.stderr)));
    assert_ne!(report["verdict"], "CE", "{}", report["compiler_message"]);
    report["verdict"] == "AC"
}
