//! What is special to Windows. The other tests of the runner run there too.

use std::io::Write;
use std::{env, fs};

use crate::common::{Ran, has};
use crate::learner::{Desk, assert_verdict, changed, right, wrong};

/// Whether `check` found a toolchain. Under .ci/windows, which installs them all, it must.
fn found_toolchain(ran: &Ran) -> bool {
    let missing = ran.code == 2 && ran.err.contains("winget install");
    if missing {
        assert!(env::var_os("GRIDSIEGE_WINE").is_none(), "{}", ran.err);
        // The test harness swallows `eprintln!`.
        let _ = writeln!(std::io::stderr(), "skipped: {}", ran.err);
    }
    !missing
}

#[test]
fn ci_has_the_toolchains_that_the_other_tests_would_skip_without() {
    assert!(env::var_os("GRIDSIEGE_WINE").is_none() || ["gcc", "g++", "python"].into_iter().all(has));
}

#[test]
fn right_and_wrong_executables_get_their_verdicts() {
    for (source, verdict) in [(right("castle.c"), "AC"), (wrong("castle.c"), "WA")] {
        let desk = Desk::new();
        let Some(program) = desk.compile(&source) else { return };
        desk.save("풀이.exe", fs::read(program).unwrap()).expect(verdict, "--", "풀이.exe");
    }
}

#[test]
fn the_stores_python_is_passed_over() {
    let desk = Desk::new();
    let Some(fake) = desk.compile("int main(void) { return 9009; }").filter(|_| has("python")) else {
        return;
    };
    desk.save("WindowsApps/python.exe", fs::read(fake).unwrap()).save("a.py", right("castle.py"));
    let store = desk.home().join("WindowsApps");

    let alone = desk.run(desk.command("a.py").env("PATH", &store).env_remove("LOCALAPPDATA"));
    assert!(alone.code == 2 && alone.err.contains("winget install Python"), "{}", alone.err);
    let path = format!("{};{}", store.display(), env::var("PATH").unwrap());
    assert_verdict(&desk.run(desk.command("--json a.py").env("PATH", path)), "AC");
}

#[test]
fn node_is_found_off_the_path_and_sees_linux() {
    let desk = Desk::new();
    let choice = r#"process.platform === "linux" ? "/dev/stdin" : "input.txt""#;
    desk.save("a.js", changed("castle.js", r#""/dev/stdin""#, choice));
    let ran = desk.run(desk.command("--json a.js").env("PATH", desk.temp()));
    if found_toolchain(&ran) {
        assert_verdict(&ran, "AC");
    }
}

#[test]
fn a_jdk_is_found_off_the_path() {
    let desk = Desk::new();
    desk.save("풀이.java", right("Castle.java"));
    let ran = desk.run(
        desk.command("--json --time-limit 20 풀이.java").env("PATH", desk.temp()).env_remove("JAVA_HOME"),
    );
    if found_toolchain(&ran) {
        assert_verdict(&ran, "AC");
    }
}

#[test]
fn a_compiler_that_lacks_what_the_judge_takes_gets_the_blame() {
    if has("g++") {
        let source = "#include <utility>\nint main() { auto [a, b] = std::make_pair(0, 0); return a + b; }";
        let report = Desk::new().save("a.cpp", source).check("--cases 0", "a.cpp").out;
        assert_eq!(report.contains("(CE)"), report.contains("older than the judge's"), "{report}");
    }
}

#[test]
fn printed_commands_say_where_the_program_is_when_it_is_not_on_the_path() {
    let desk = Desk::new();
    let Some(program) = desk.compile(&wrong("castle.c")) else { return };
    desk.save("gridsiege.exe", fs::read(env!("CARGO_BIN_EXE_gridsiege")).unwrap());
    let mut check = assert_cmd::Command::new(desk.home().join("gridsiege.exe"));
    check.args(["check", "castle", "--cases", "0", "--"]).arg(program).env("PATH", desk.temp());
    let report = crate::common::run(check.current_dir(desk.temp())).out;
    assert!(report.contains(&format!("& '{}' ", desk.home().join("gridsiege").display())), "{report}");
}
