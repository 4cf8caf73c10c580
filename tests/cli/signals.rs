//! What the terminal's keys and other signals do to a check and to the programs that it runs.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::learner::{Desk, files_in, right};

/// A check of a program that sleeps, beside a beating child that has left its group. `first` is for the shell.
fn start(desk: &Desk, first: &str) -> Option<Child> {
    let program = desk.compile(&right("misbehave.c"))?;
    let mut check = Command::new("env");
    check.args(["--default-signal", "sh", "-c", &format!("{first}; exec \"$@\""), "sh"]);
    check.args([env!("CARGO_BIN_EXE_gridsiege"), "check", "castle", "--time-limit", "20", "--"]);
    check.arg(program).arg("daemon-and-sleep").arg(desk.heartbeat());
    let check = check.env("TMPDIR", desk.temp()).stdout(Stdio::piped()).spawn().unwrap();
    wait_for_beats(desk);
    Some(check)
}

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60));
        thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
fn wait_for_beats(desk: &Desk) {
    let beats = || fs::metadata(desk.heartbeat()).map_or(0, |file| file.len());
    let before = beats();
    wait_until(|| beats() > before + 20);
}

fn send(signal: &str, check: &Child) {
    let kill = format!("kill -{signal} {}", check.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[track_caller]
fn assert_ends_cleanly_on(signal: &str, desk: &Desk, check: Child) {
    send(signal, &check);
    let output = check.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(130), &[][..]), "{signal}");
    assert!(files_in(&desk.temp()).is_empty(), "{signal}");
    desk.assert_heartbeat_has_stopped();
}

#[test]
fn each_way_of_quitting_leaves_no_process_no_file_and_no_verdict() {
    for signal in ["INT", "QUIT", "TERM", "HUP"] {
        let desk = Desk::new();
        let Some(check) = start(&desk, ":") else { return };
        assert_ends_cleanly_on(signal, &desk, check);
    }
}

#[test]
fn programs_stop_and_resume_with_the_check() {
    let desk = Desk::new();
    let Some(check) = start(&desk, ":") else { return };
    send("TSTP", &check);
    wait_until(|| fs::read_to_string(format!("/proc/{}/stat", check.id())).unwrap().contains(") T "));
    // A write that had begun may still end.
    thread::sleep(Duration::from_millis(100));
    desk.assert_heartbeat_has_stopped();
    send("CONT", &check);
    wait_for_beats(&desk);
    assert_ends_cleanly_on("INT", &desk, check);
}

#[test]
fn an_ignored_signal_stays_ignored() {
    let desk = Desk::new();
    let Some(mut check) = start(&desk, "trap '' HUP") else { return };
    send("HUP", &check);
    wait_for_beats(&desk);
    assert!(check.try_wait().unwrap().is_none());
    assert_ends_cleanly_on("TERM", &desk, check);
}
