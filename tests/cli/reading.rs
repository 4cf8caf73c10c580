//! Boards as people save them, and what the program says about the rest.

use crate::common::{Ran, games, gridsiege, run};
use crate::viewing::example;

const CASTLE: &str = "3 4 2\n0 1 0 1\n1 0 0 1\n1 1 0 0\n";
const TURRET: &str = "4 4 2\n1200 1 4 4\n8 0 10 13\n8 0 3500 26\n0 0 0 0\n";

fn given(words: &str, input: impl Into<Vec<u8>>) -> Ran {
    run(gridsiege(words).write_stdin(input))
}

fn has_hangul(text: &str) -> bool {
    text.contains(|letter| ('가'..='힣').contains(&letter))
}

fn with_cells(board: &str, separator: &str, spell: impl Fn(&str) -> String) -> String {
    board
        .lines()
        .map(|line| line.split(' ').map(&spell).collect::<Vec<_>>().join(separator) + "\r\n")
        .collect()
}

#[test]
fn what_editors_and_spreadsheets_save_gives_the_clean_boards_answer() {
    let grouped =
        |cell: &str| if cell.len() == 4 { format!("{},{}", &cell[..1], &cell[1..]) } else { cell.into() };
    let full_width =
        |cell: &str| cell.chars().filter_map(|digit| char::from_u32(digit as u32 + 0xfee0)).collect();
    for (game, board) in [("castle", CASTLE), ("turret", TURRET)] {
        let words = format!("solve {game}");
        let clean = given(&words, board);
        assert_eq!((clean.code, &*clean.err), (0, ""));
        let (header, rows) = board.split_once('\n').unwrap();
        let nested = rows.trim().replace(' ', ", ").replace('\n', "], [");
        let western = board.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect();
        let texts = [
            with_cells(board, ",", |cell| format!("\"{}\"", grouped(cell))),
            with_cells(board, "\t", grouped),
            with_cells(board, ",", |cell| format!("{cell}.0")),
            with_cells(board, " ", |cell| format!("{:.18e}", cell.parse::<f64>().unwrap())),
            with_cells(board, "\u{3000}", full_width),
            format!(",,,,\n{}", board.replace(' ', ",").replace('\n', ",,\n,")),
            format!("{header}\n[[{nested}]]"),
            format!("{board}\x1a"),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([western]) {
            let ran = given(&words, bytes.clone());
            assert_eq!((&ran.out, &*ran.err), (&clean.out, ""), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn skipped_titles_and_fences_are_told_on_standard_error() {
    let text = format!("예제 입력 1 복사\n```\n{CASTLE}```\n");
    let ran = given("solve castle", encoding_rs::EUC_KR.encode(&text).0);
    assert_eq!(ran.out, given("solve castle", CASTLE).out);
    assert!(ran.err.contains("skipped line 1, a title: 예제 입력 1 복사"), "{}", ran.err);
    assert!(ran.err.contains("skipped line 7, a code fence"), "{}", ran.err);
}

#[test]
fn an_input_pasted_with_its_answer_is_solved_and_the_answer_is_compared() {
    for game in games() {
        let (words, input) = (format!("solve {game}"), example(&game));
        let answer = given(&words, input.clone()).out;
        let wrong = format!("9{answer}");
        for (pasted, says) in [
            (format!("{input}\n예제 출력 1\n{answer}"), "agrees"),
            (format!("{input}-> {answer}"), "agrees"),
            (format!("/*\n{input}\n답: {answer}*/"), "agrees"),
            (format!("-----\n{input}-----\nans : {wrong}"), "differs"),
        ] {
            let ran = given(&words, pasted.clone());
            assert!(ran.out == answer && ran.err.contains(says), "{pasted}\n{}", ran.err);
        }
    }
    let commented = CASTLE.replacen('\n', " // N M D\n", 1);
    assert_eq!(given("solve castle", format!("{commented}6")).out, "6\n");
}

/// The command, the input with `/` for a line break, the line at fault, and words of the message.
const REFUSALS: &[(&str, &str, usize, &str)] = &[
    ("castle", "3 3 1/0 0 1/0 1 1", 1, "a row is missing"),
    ("castle", "2 3 1/0 0 1/0 1 1/1 1 1", 4, "extra row"),
    ("castle", "3 3 1/0 0 1/0 1/1 1 1 1", 3, "row 2 is too short"),
    ("castle --origin 0", "3 3 1/0 0 1/0 1 1 1/1 1", 3, "row 1 is too long"),
    ("castle", "3 3 1/001/0111/11", 3, "row 2 is too long"),
    ("castle", "3 3 1 [[0,0,1],[0,1],[1,1,1,1]]", 1, "row 2 is too short"),
    ("castle", "3 3 1 0 0 1 0 1 1 1 1", 1, "would take 12 numbers"),
    ("castle", "4 3 1/0 0 1 1/0 1 1 1/1 1 1 1", 1, "swapped"),
    ("castle", "4 3 1/0 0 1 1/0 1 1 1/1 1 1 1/0 0 0 0", 2, "row 1 is too long"),
    ("castle", "0 0 1 1/0 1 1 1/1 1 1 1", 1, "the 3 numbers N M D"),
    ("castle", "3 3 l/0 0 1/0 1 1/1 1 1", 1, "`l` is not a number"),
    ("castle", "3 3 1/0 O 1/0 1 1/1 1 1", 2, "`O` is not a number"),
    ("castle", "3 3 1/0 0 1/0 7 1/1 1 1", 3, "give `turret` as GAME"),
    ("castle", "3 3 5000/0 0 1/0 7 1/1 1 1", 1, "give `turret` as GAME"),
    ("turret", "3 3 1/001/011/111", 2, "give `castle` as GAME"),
    ("turret", "3 4 1/# Exported: 2017-08-12/1 2 3 4", 2, "a title goes above"),
    ("turret", "3 3 1/1 2.5 3", 2, "fraction"),
    ("turret", "3 3 1/1 -2 3", 2, "negative"),
    ("turret", "3 3 1/1 1.000 3", 2, "more than one number"),
    ("turret", "3 3 1/1,,2,3", 2, "a cell is empty"),
    ("turret", "3 3 1/1,5;2", 2, "too short"),
    ("turret", "3 3 1/1,234\t5", 2, "too short"),
    ("turret", "3 3 1/1 4294967297 3", 2, "too large"),
    ("turret", "3 3 1/1 18446744073709551617 3", 2, "too large"),
    ("turret", "2001 2000 1", 1, "3 ≤ N ≤ 2000"),
    ("turret", "3 3 99999999999999999999999", 1, "0 ≤ K ≤ 100000000"),
    ("castle", "1 3 1/0 0 1/101", 3, "extra row"),
    ("shark", "2/9 0/0 9", 3, "9"),
    ("shark", "2/9 0/0 7", 3, "7"),
    ("2048", "2/2 0/3 0", 3, "3"),
    ("rudolph", "3 1 2 1 1/1 1/1 2 2", 1, "missing"),
    ("rudolph", "3 1 2 1 1/1 1/1 2 2/2 2 2", 4, "stands on this cell"),
    ("rudolph", "3 1 2 1 1/1 1/1 2 2/1 3 3", 4, "has this number"),
    ("rudolph", "3 1 1 1 1/1 1/1 2 4", 3, "4"),
    ("castle", "1 4 1/0 0 1 1/1 4 1/0 0 1 1", 3, "second input"),
    ("castle", "a/b/c/d/e/f/1 3 1/0 0 1", 6, "more than five lines"),
    ("castle", "1/1 3 1/0 0 1", 1, "add --batch"),
    ("castle --batch", "1 3 1/0 0 1", 1, "leave out --batch"),
    ("castle --batch", "4000000000/1 3 1/0 0 1", 1, "an input is missing"),
    ("castle --batch", "1/1 4 1/0 0 1 1/1 4 1/0 0 1 1", 4, "extra input"),
    ("castle --batch", "2/1 3 1/0 0 1/1 3 1/0 0", 5, "input #2: row 1 is too short"),
];

#[test]
fn a_refusal_shows_the_line_marks_the_place_and_names_the_cause_and_a_cure() {
    for &(words, input, line, cause) in REFUSALS {
        let input = input.replace('/', "\n");
        let Ran { code, out, err } = given(&format!("validate {words}"), input.clone());
        assert_eq!((code, &*out), (2, ""), "{input}");
        let shown = format!("{line} | {}", input.lines().nth(line - 1).unwrap().replace('\t', "    "));
        assert!([cause, &shown, "^", "help:"].iter().all(|part| err.contains(part)), "{cause}:\n{err}");

        let command = if words.contains("--batch") { "validate" } else { "solve" };
        let korean = given(&format!("{command} {words} --lang ko"), input);
        assert_eq!((korean.code, &*korean.out), (2, ""));
        assert!(korean.err.lines().filter(|line| !line.contains('|')).all(has_hangul), "{}", korean.err);
    }
}

#[test]
fn what_is_not_a_text_file_is_named_for_what_it_is() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [("empty", &b" \n"[..]), ("book.xlsx", b"PK\x03\x04\x14\0\0\0"), ("input.txt", b"")]
    {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    for (name, cause) in [
        ("empty", "nothing to read"),
        ("book.xlsx", "binary file"),
        (".", "a folder"),
        ("lost.txt", "no such file"),
        ("input", "did you mean input.txt"),
    ] {
        let ran = run(gridsiege("validate castle").arg(name).current_dir(&folder));
        assert_eq!((ran.code, &*ran.out), (2, ""));
        assert!(ran.err.contains(name) && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_files_escape_sequences_do_not_reach_the_terminal() {
    let input = "title\x1b]0;x\x07\n1 3 1\n0 \x1b[2J 1\n";
    let ran = run(gridsiege("validate castle")
        .env_remove("NO_COLOR")
        .env("CLICOLOR_FORCE", "1")
        .write_stdin(input));
    assert!(ran.err.contains("\\u{1b}") && !ran.err.contains("\x1b]") && !ran.err.contains("\x1b[2J"));
}

#[test]
fn boards_outside_the_judges_limits_are_answered_with_one_warning() {
    let board = "2 3 11\n0 0 0\n1 1 1\n";
    for (words, input, answer) in [
        ("solve castle", board.into(), "3\n"),
        ("solve castle --batch", format!("2\n{board}{board}"), "#1 3\n#2 3\n"),
    ] {
        let ran = given(words, input);
        assert_eq!((ran.code, &*ran.out, ran.err.lines().count()), (0, answer, 1), "{}", ran.err);
        assert!(ran.err.starts_with("warning:") && ran.err.contains("N = 2") && ran.err.contains("D = 11"));
    }
}

#[test]
fn validate_lists_each_limit_that_is_broken() {
    assert_eq!(given("validate turret", TURRET).code, 0);
    let outside = "3 3 0\n0 0 0\n0 0 5001\n0 0 0\n";
    let ran = given("validate turret", outside);
    assert_eq!((ran.code, &*ran.err), (1, ""));
    for limit in ["4 ≤ N ≤ 10", "4 ≤ M ≤ 10", "1 ≤ K ≤ 1000", "5001 at (2,3)", "at least 2"] {
        assert!(ran.out.contains(limit), "{limit}: {}", ran.out);
    }
    let ran = given("validate turret --batch", format!("3\n{TURRET}{outside}{TURRET}"));
    assert_eq!((ran.code, ran.out.matches("#2 ").count()), (1, 5));
    assert!(ran.out.ends_with("3 inputs, 1 outside the judge's limits.\n"), "{}", ran.out);
}

#[cfg(unix)]
#[test]
fn a_terminal_is_told_what_to_type_and_answered_at_the_last_row() {
    use std::fs::File;
    use std::io::Write;
    use std::os::fd::FromRawFd;
    use std::process::Command;
    use std::ptr::null_mut;
    use std::sync::mpsc;
    use std::time::Duration;

    let (mut keyboard, mut terminal) = (0, 0);
    // SAFETY: both pointers are to live integers, and the descriptors that they receive have no other owner.
    let (mut keyboard, terminal) = unsafe {
        assert_eq!(libc::openpty(&mut keyboard, &mut terminal, null_mut(), null_mut(), null_mut()), 0);
        (File::from_raw_fd(keyboard), File::from_raw_fd(terminal))
    };
    keyboard.write_all(CASTLE.as_bytes()).unwrap();
    let (sender, receiver) = mpsc::channel();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridsiege"));
    command.args(["solve", "castle", "--lang", "en"]).stdin(terminal);
    std::thread::spawn(move || sender.send(command.output().unwrap()));
    let output = receiver.recv_timeout(Duration::from_secs(60)).expect("an answer without an end of input");
    assert_eq!(output.stdout, given("solve castle", CASTLE).out.as_bytes());
    assert!(String::from_utf8_lossy(&output.stderr).contains("N M D"));
}
