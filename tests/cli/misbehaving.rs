//! Every misbehaviour ends in a verdict, and leaves no process or file behind.

use crate::common::{Ran, has};
use crate::learner::{Desk, PYTHON, assert_verdict, changed, right};

/// `check` on misbehave.c in `mode`.
fn misbehave(desk: &Desk, flags: &str, mode: &str) -> Option<Ran> {
    let program = desk.compile(&right("misbehave.c"))?;
    Some(desk.run(desk.command(flags).arg("--").arg(program).arg(mode).arg(desk.heartbeat())))
}

#[track_caller]
fn expect(verdict: &str, flags: &str, mode: &str) {
    if let Some(ran) = misbehave(&Desk::new(), &format!("--json {flags}"), mode) {
        assert_verdict(&ran, verdict);
    }
}

#[test]
fn an_endless_loop_times_out() {
    expect("TLE", "--time-limit 0.1", "spin");
}

#[test]
fn a_sleep_times_out() {
    expect("TLE", "--time-limit 0.05", "sleep");
}

#[test]
fn a_flood_on_standard_output_passes_the_output_limit() {
    expect("OLE", "", "flood");
}

#[test]
fn a_flood_on_standard_error_times_out() {
    expect("TLE", "--time-limit 0.1", "flood-stderr");
}

#[test]
fn a_memory_hog_passes_the_memory_limit() {
    expect("MLE", "--memory-limit 32", "hog");
}

#[test]
fn a_crash_or_an_exit_code_is_a_runtime_error() {
    expect("RE", "", "segfault");
    expect("RE", "", "exit");
}

#[test]
fn a_program_that_never_reads_is_only_wrong() {
    expect("WA", "", "nothing");
}

#[test]
fn invalid_text_is_a_wrong_answer_that_cannot_steer_the_terminal() {
    expect("WA", "", "garbage");
    if let Some(ran) = misbehave(&Desk::new(), "", "garbage") {
        assert!(!ran.out.contains('\x1b') && ran.out.contains("[2J"), "{}", ran.out);
    }
}

#[test]
#[cfg(unix)]
fn what_a_child_uses_counts() {
    let desk = Desk::new();
    let Some(program) = desk.compile(&right("misbehave.c")) else { return };
    let mut check = desk.command("--json --memory-limit 32 -- sh -c");
    assert_verdict(&desk.run(check.arg("\"$0\" hog; echo 1").arg(program)), "MLE");
}

#[test]
fn children_end_with_the_verdict() {
    // macOS loses sight of a child that has left its process group.
    for mode in if cfg!(target_os = "macos") { &["child"][..] } else { &["child", "daemon"] } {
        let desk = Desk::new();
        let Some(ran) = misbehave(&desk, "--json", mode) else { return };
        assert_verdict(&ran, "WA");
        desk.assert_heartbeat_has_stopped();
    }
}

#[test]
fn a_failed_allocation_is_a_memory_verdict_in_every_language() {
    let java =
        "class A { public static void main(String[] a) { System.out.println(new long[1 << 30].length); } }";
    for (tool, file, source) in [
        ("g++", "a.cpp", "char *volatile p; int main() { p = new char[1ULL << 60]; }"),
        (PYTHON, "a.py", "print(len(bytearray(1 << 60)))"),
        ("javac", "a.java", java),
        ("node", "a.js", "for (const a = []; ; ) a.push(new Array(1e6).fill(0.5));"),
        ("rustc", "a.rs", "fn main() { std::hint::black_box(vec![1u8; 1 << 60]); }"),
    ] {
        if has(tool) {
            Desk::new().save(file, source).expect("MLE", "--memory-limit 128", file);
        }
    }
}

#[test]
fn our_own_memory_is_not_held_against_a_small_program() {
    if has("gcc") && cfg!(target_os = "linux") {
        Desk::new().save("a.c", right("castle.c")).expect("AC", "--memory-limit 2", "a.c");
    }
}

#[test]
fn much_standard_error_and_files_of_its_own_do_not_fail_a_right_program() {
    let noise = r#"int main(void) {
        if (fopen("left.txt", "r") || !fopen("left.txt", "w")) return 1;
        for (int i = 0; i < 100; i++) fprintf(stderr, "%20000d\n", i);"#;
    if has("gcc") {
        Desk::new().save("a.c", changed("castle.c", "int main(void) {", noise)).expect("AC", "", "a.c");
    }
}

#[test]
fn a_traceback_names_the_learners_file() {
    if has(PYTHON) {
        let report = Desk::new().save("풀이.py", "x = []\nx[3]\n").check("", "풀이.py").out;
        assert!(report.contains("File \"풀이.py\", line 2") && report.contains("IndexError"), "{report}");
    }
}

#[test]
fn a_failed_assertion_is_called_one_on_every_system() {
    if has("gcc") {
        let source = "#include <assert.h>\nint main(int count, char **words) { assert(count == 9); }";
        let report = Desk::new().save("a.c", source).check("", "a.c").out;
        assert!(report.contains("failed assert"), "{report}");
    }
}

#[test]
fn a_hog_on_some_inputs_gets_as_few_runs_as_a_time_out() {
    let hog = "static char *volatile block; while (d > n) memset(block = __builtin_malloc(1 << 20), 1, 1 << 20);\nint best";
    if has("gcc") {
        let ran = Desk::new()
            .save("a.c", changed("castle.c", "int best", hog))
            .check("--json --memory-limit 16", "a.c");
        assert_verdict(&ran, "MLE");
        assert!(ran.json()["runs"].as_u64().unwrap() < 70, "{}", ran.out);
    }
}
