//! Fresh processes have the last word.

use super::{Checked, JAVA, PY};
use crate::learner::{Desk, assert_verdict};

#[test]
fn java_may_exit_or_open_its_descriptors() {
    JAVA.passes_in_silence(&JAVA.source("").replace("println(best);", "println(best); System.exit(0);"));
    let source = JAVA.source("new FileInputStream(FileDescriptor.in).read(null);");
    if let Some(Checked { ran, warm, .. }) = JAVA.check(&Desk::new(), &source, "") {
        assert_verdict(&ran, "RE");
        assert_eq!(warm, 0);
    }
}

#[test]
fn a_file_left_by_one_run_is_not_seen_by_the_next() {
    let source = PY.source("if os.path.exists('left'): note('seen')\nopen('left', 'w').close()");
    if let Some(Checked { ran, seen, .. }) = PY.check(&Desk::new(), &source, "") {
        assert_verdict(&ran, "AC");
        assert_eq!(seen, 0);
    }
}

#[test]
fn what_fails_only_in_a_warm_runtime_passes() {
    PY.expect("AC", "", "if warm and m == 5: cells = [0] * n * m");
}

#[test]
fn what_fails_only_in_a_fresh_process_fails() {
    PY.expect("RE", "", "assert warm");
    PY.expect("MLE", "--memory-limit 64", "if not warm: hoard = b'.' * (80 << 20)");
}

#[test]
fn the_slowest_board_is_timed_in_a_fresh_process() {
    let desk = Desk::new();
    desk.save("own/a.in", "3 3 1\n0 0 0\n0 0 0\n0 0 1\n").save("own/b.in", "3 3 9\n1 1 1\n1 1 1\n1 1 1\n");
    // It solves nothing, so that no other board is slow on a busy machine.
    let slow = "import time\nif (d, cells) == (9, [1] * 9): time.sleep(2) if warm else note('seen')\n1 // 0";
    if let Some(Checked { seen, .. }) = PY.check(&desk, &PY.source(slow), "--tests own") {
        assert_eq!(seen, 1);
    }
}

#[test]
fn a_reported_failure_was_seen_in_a_fresh_process() {
    let desk = Desk::new();
    if let Some(Checked { ran, warm, fresh, .. }) = PY.check(&desk, &PY.source("raise ValueError(warm)"), "")
    {
        assert_verdict(&ran, "RE");
        assert!(warm > fresh, "{warm} warm runs and {fresh} fresh ones");
        let report = desk.run(desk.command(PY.program).env("NOTES", desk.aside(""))).out;
        assert!(report.contains("ValueError: False") && !report.contains("ValueError: True"), "{report}");
    }
}

#[test]
fn fresh_runs_every_board_in_a_process_of_its_own() {
    if let Some(Checked { warm, fresh, .. }) =
        PY.check(&Desk::new(), &PY.source("raise ValueError"), "--fresh")
    {
        assert!(warm == 0 && fresh > 0, "{warm} warm runs and {fresh} fresh ones");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_shows_the_verdict_and_an_input_while_the_checker_goes_on() {
    use crate::learner::PYTHON;

    // Reads the terminal of a check whose program fails at once and then takes its time, and ends it early.
    let watcher = "import os, pty, sys
check, terminal = pty.fork()
if check == 0: os.execv(sys.argv[1], sys.argv[1:])
shown = b''
while b'%' not in shown.partition(b'(WA)')[2]: shown += os.read(terminal, 999)
os.kill(check, 15)
print(os.waitpid(check, 0)[1] >> 8, shown.decode())";
    if crate::common::has(PYTHON) {
        let desk = Desk::new();
        desk.save("own/a.in", "3 3 9\n1 1 1\n1 0 1\n1 1 1\n");
        desk.save("a.py", "import time\ntime.sleep(0.5)\nprint(999)");
        let mut command = assert_cmd::Command::new(PYTHON);
        command.args(["-c", watcher, env!("CARGO_BIN_EXE_gridsiege")]);
        command.args("check castle a.py --tests own --lang en".split(' ')).env("TERM", "xterm");
        let ran = desk.run(command.current_dir(desk.home()).env("TMPDIR", desk.temp()));
        assert!(ran.out.starts_with("130 ") && ran.out.contains("1 0 1"), "{}{}", ran.out, ran.err);
    }
}
