//! What a report says first, and that it fits one screen.

use crate::common::has;
use crate::learner::{Desk, PYTHON, changed, wrong};

const ANSWER: &str = r#"printf("%d\n", best);"#;

/// The report with its lines joined, so that wrapping does not matter.
fn report(name: &str, source: &str, flags: &str) -> String {
    let text = Desk::new().save(name, source).check(flags, name).out;
    assert!(text.lines().count() <= 30, "{text}");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn with_ending(ending: &str, flags: &str) -> String {
    report("a.c", &format!("#include <time.h>\n{}", changed("castle.c", ANSWER, ending)), flags)
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("{part}: {text}")).1);
}

#[test]
fn a_named_mistake_comes_with_its_input_and_one_next_step() {
    if has("gcc") {
        let text = report("a.c", &wrong("castle.c"), "");
        assert_in_order(
            &text,
            &["(WA)", "An input that", "[tie-rightmost]", "Next:", "explain castle", "--verbose"],
        );
        assert_in_order(
            &report("a.c", &wrong("castle.c"), "--lang ko"),
            &["반례", "틀린 이유", "다음 할 일"],
        );
        let whole = Desk::new().save("a.c", wrong("castle.c")).check("--verbose", "a.c").out;
        assert_in_order(&whole, &["Evidence", "The two games part"]);
    }
}

#[test]
fn extra_output_around_right_answers_is_said_first_and_shown() {
    for (ending, shown) in [
        (r#"printf("debug\n%d\n", best);"#, "debug"),
        (r#"printf("%d\nDone\n", best);"#, "Done"),
        (r#"printf("answer: %d\n", best);"#, "answer: 0"),
        (r#"printf("%d%c", best, 0);"#, "\\u{0}"),
    ] {
        if has("gcc") {
            assert_in_order(
                &with_ending(ending, ""),
                &["(WA)", "The answers are right", "Your answer:", shown],
            );
        }
    }
}

#[test]
fn a_bad_exit_status_hides_neither_right_answers_nor_a_mistake() {
    if has("gcc") {
        let ending = format!("{ANSWER} return 2;");
        assert_in_order(
            &with_ending(&ending, ""),
            &["(RE)", "The answers are right", "exit code 2", "return 0"],
        );
        let text = report("a.c", &wrong("castle.c").replace(ANSWER, &ending), "");
        assert_in_order(&text, &["(RE)", "[tie-rightmost]", "return 0"]);
    }
}

#[test]
fn answers_that_vary_are_not_blamed_on_the_input() {
    let ending = r#"struct timespec t; timespec_get(&t, TIME_UTC); printf("%ld\n", 1000 + t.tv_nsec);"#;
    if cfg!(unix) && has("gcc") {
        let text = with_ending(ending, "");
        assert!(text.contains("vary from run to run") && !text.contains("I don't know"), "{text}");
    }
}

#[test]
fn a_program_that_mostly_crashes_hears_of_the_crash_and_its_line() {
    if has(PYTHON) {
        let source = "n, m, d = map(int, input().split())\nif n * m > 9:\n    [][n]\nprint(n)\n";
        assert_in_order(
            &report("a.py", source, ""),
            &["(RE)", "It crashes on", "line 3", "IndexError", "An input that"],
        );
    }
}

#[test]
fn a_slow_program_hears_how_slow_and_a_stuck_one_does_not() {
    if cfg!(unix) && has("gcc") {
        let burn = |until: &str| format!("while ({until}) {{ clock(); }} {ANSWER}");
        let text =
            with_ending(&burn("clock() < 0.5 * CLOCKS_PER_SEC * n * n * m * m / 50625"), "--time-limit 0.25");
        assert_in_order(&text, &["(TLE)", "The answers are right", "N = 15, M = 15", "times the limit"]);
        let text = with_ending(&burn("n > m"), "--time-limit 0.25");
        assert!(text.contains("goes on and on") && !text.contains("too slow"), "{text}");
    }
}
