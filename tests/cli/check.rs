//! What `check` reports, saves and tabulates.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::common::{gridsiege, has, run};
use crate::learner::{Desk, assert_verdict, changed, right, wrong};
use serde_json::{Value, json};

const ANSWER: &str = r#"printf("%d\n", best);"#;

/// A desk with `source` saved as a.c, where there is a compiler for it.
fn desk_with(source: &str) -> Option<Desk> {
    let desk = has("gcc").then(Desk::new)?;
    desk.save("a.c", source);
    Some(desk)
}

fn solve(board: &Value) -> String {
    run(gridsiege("solve castle").write_stdin(board.as_str().unwrap())).out.trim().to_owned()
}

/// The program, reading a count first. `reset` is all that it does between boards.
fn as_batch(reset: &str) -> String {
    let main = "int main(void) { int t; scanf(\"%d\", &t); for (int i = 1; i <= t; i++) { printf(\"#%d \", i); one(); } }";
    changed("castle.c", "int main(void)", "static int best;\nint one(void)").replace("int best = 0;", reset)
        + main
}

#[test]
fn a_wrong_program_gets_a_small_board_and_its_mistake_the_same_each_time() {
    let Some(desk) = desk_with(&wrong("castle.c")) else { return };
    let ran = desk.check("--json", "a.c");
    assert_verdict(&ran, "WA");
    let report = ran.json();
    assert_eq!(
        (&report["format"], &report["game"], &report["seed"]),
        (&json!(1), &json!("castle"), &json!(0))
    );
    assert_eq!(report["diagnosis"]["mistakes"], json!([{"id": "tie-rightmost", "variant": null}]));
    assert_eq!(report["counterexample"]["expected"], solve(&report["counterexample"]["input"]));
    assert!(report["counterexample"]["input"].as_str().unwrap().split_whitespace().count() <= 3 + 16);
    assert!(report["runs"].as_u64().unwrap() <= 200);
    assert_eq!(desk.check("--json", "a.c").json()["counterexample"], report["counterexample"]);
}

#[test]
fn a_pass_says_that_it_is_no_proof() {
    let Some(desk) = desk_with(&right("castle.c")) else { return };
    let report = desk.check("--lang ko", "a.c").out;
    assert!(report.starts_with("맞았습니다!!") && report.contains("증명은 아닙니다"), "{report}");
    let report = desk.check("--json", "a.c").json();
    assert_eq!((&report["counterexample"], &report["diagnosis"]), (&Value::Null, &Value::Null));
}

#[test]
fn the_reports_command_explains_its_board() {
    let Some(desk) = desk_with(&wrong("castle.c")) else { return };
    let report = desk.check("--origin 0", "a.c").out;
    let (board, command) =
        report.lines().find_map(|line| line.trim().strip_prefix("echo ")?.split_once(" | ")).unwrap();
    let words = &command[command.find("explain").unwrap()..].replace('\'', "");
    let explained = run(gridsiege(words).arg("--json").write_stdin(board.split('"').nth(1).unwrap()));
    assert_eq!(explained.json()["archers"], desk.check("--json", "a.c").json()["diagnosis"]["archers"]);
}

#[test]
fn an_unknown_mistake_gets_suspects_and_no_name() {
    let Some(desk) = desk_with(&changed("castle.c", "int b = a + 1", "int b = a + 1 + (n > m)")) else {
        return;
    };
    let diagnosis = &desk.check("--json", "a.c").json()["diagnosis"];
    assert_eq!(diagnosis["mistakes"], json!([]));
    assert_eq!(diagnosis["suspects"][0]["id"], "more-rows-than-columns");
    assert!(desk.check("", "a.c").out.contains("N is greater than M [more-rows-than-columns]"));
}

#[test]
fn debug_prints_are_a_wrong_answer_but_the_last_line_is_still_judged() {
    let chatty = format!("puts(\"done\"); {ANSWER}");
    let Some(desk) = desk_with(&changed("castle.c", ANSWER, &chatty)) else { return };
    let ran = desk.check("--json", "a.c");
    assert_verdict(&ran, "WA");

    desk.save("a.c", wrong("castle.c").replace(ANSWER, &chatty));
    assert_eq!(desk.check("--json", "a.c").json()["diagnosis"]["mistakes"][0]["id"], "tie-rightmost");
}

#[test]
fn printed_boards_are_compared_on_the_small_board() {
    let prints = "memset(board[wall - 1], 0, sizeof board[0]);
        for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) printf(\"%d%c\", board[r][c], c + 1 < m ? ' ' : '\\n');
        puts(\"\"); }\n    return kills;";
    let Some(desk) = desk_with(&wrong("castle.c").replace("    }\n    return kills;", prints)) else {
        return;
    };
    let report = desk.check("--verbose", "a.c").out;
    assert!(report.contains("Your own prints"), "{report}");
}

#[test]
fn one_answer_to_every_board_suggests_a_file() {
    let Some(desk) = desk_with(&changed("castle.c", ANSWER, "puts(\"3 \\n\");")) else { return };
    assert!(desk.check("", "a.c").out.contains("may be reading a file"));
}

#[test]
fn a_batch_program_is_judged_with_batch_and_on_what_it_keeps_between_boards() {
    let Some(desk) = desk_with(&as_batch("best = 0;")) else { return };
    desk.expect("AC", "--batch", "a.c");
    assert!(desk.check("", "a.c").out.contains("add --batch"));

    let ran = desk.save("a.c", as_batch("")).check("--batch --json", "a.c");
    assert_verdict(&ran, "WA");
    assert!(ran.json()["counterexample"]["input"].as_str().unwrap().starts_with("2\n"));
    assert!(desk.check("--batch", "a.c").out.contains("reset every global"));
}

#[test]
fn own_tests_run_first_and_those_outside_the_limits_are_skipped() {
    let only_here = format!("best += n == 14 && m == 13 && d == 7; {ANSWER}");
    let Some(desk) = desk_with(&changed("castle.c", ANSWER, &only_here)) else { return };
    desk.save("own/._low.in", b"\0\x05\x16\x07");
    desk.save("own/low.in", "2 3 1\n1 1 1\n1 1 1\n").save("own/vast.in", "3000 3 1\n").expect(
        "AC",
        "--tests own",
        "a.c",
    );
    desk.save("own/rare.in", format!("14 13 7\n{}", "0000000000000\n".repeat(14)));
    let ran = desk.check("--json --tests own", "a.c");
    assert_verdict(&ran, "WA");
    assert!(ran.err.contains("low.in") && ran.err.contains("vast.in"), "{}", ran.err);
    assert_eq!(desk.save("own/torn.in", "3 3 1\n1 1\n").check("--tests own", "a.c").code, 2);
}

#[test]
fn saved_files_replace_only_those_that_gridsiege_wrote() {
    let Some(desk) = desk_with(&wrong("castle.c")) else { return };
    let check =
        |flags: &str| run(desk.command(&format!("--json --save kept --html page.html {flags}")).arg("a.c"));
    let read = |name: &str| fs::read_to_string(desk.home().join(name)).unwrap();
    let case = &check("").json()["counterexample"];
    assert_eq!(
        (&case["input"], read("kept/counterexample.out").trim()),
        (&json!(read("kept/counterexample.in")), case["expected"].as_str().unwrap())
    );
    assert!(read("page.html").contains("</html>"));
    assert_eq!(check("").code, 1);

    desk.save("kept/counterexample.in", "3 3 1\n1 1 1\n1 1 1\n1 1 1\n");
    assert_eq!(check("").code, 2);
    assert!(read("kept/counterexample.in").ends_with("1 1 1\n1 1 1\n1 1 1\n"));
    assert_eq!(check("--force").code, 1);
}

#[test]
fn a_folder_gets_a_row_per_program_and_a_table_without_formulas() {
    let Some(desk) = desk_with("") else { return };
    desk.save("반/김.c", right("castle.c")).save("반/이/main.c", wrong("castle.c")).save("반/notes.txt", "");
    desk.save("반/=1+1.c", changed("castle.c", ANSWER, "puts(\"@SUM(1)\");"));
    let rows: Vec<Value> = desk.check("--json", "반").out.lines().map(|line| line.parse().unwrap()).collect();
    let verdicts: Vec<_> =
        rows.iter().map(|row| (row["file"].as_str().unwrap().replace('\\', "/"), &row["verdict"])).collect();
    assert_eq!(json!(verdicts), json!([["=1+1.c", "WA"], ["김.c", "AC"], ["이/main.c", "WA"]]));

    let ran = run(desk.command("--csv marks.csv --lang ko").arg("반"));
    assert!(
        ran.code == 1 && ran.out.contains("   1  거리가 같을 때 오른쪽을 고름 [tie-rightmost]"),
        "{}",
        ran.out
    );
    let table = fs::read_to_string(desk.home().join("marks.csv")).unwrap();
    assert!(
        table.starts_with("\u{feff}파일,") && table.contains("\n'=1+1.c,") && table.contains(",'@SUM(1),"),
        "{table}"
    );
}

#[test]
fn watch_checks_again_after_a_save() {
    let Some(desk) = desk_with(&wrong("castle.c")) else { return };
    let mut watch = Command::new(env!("CARGO_BIN_EXE_gridsiege"));
    watch.args("check castle a.c --cases 0 --json --watch".split(' ')).current_dir(desk.home());
    let mut child = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = || reports.next().unwrap().unwrap().parse::<Value>().unwrap();
    let first = next();
    desk.save("a.c", right("castle.c"));
    let second = next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!((&first["verdict"], &second["verdict"]), (&json!("WA"), &json!("AC")));
}
