//! Programs are compiled and run as the judge does, and a broken toolchain is not their fault.

use crate::common::has;
use crate::learner::{Desk, PYTHON, assert_verdict, changed, right};

/// The right C program as C++, after `start`. It compiles much faster than one with `bits/stdc++.h`.
fn cpp(start: &str) -> String {
    format!("{start}\n{}", right("castle.c"))
}

#[test]
fn what_the_judge_refuses_is_a_compile_error_without_the_warnings_before_it() {
    for (tool, file, source, culprit) in [
        ("g++", "a.cpp", cpp("char *noise = \"a\";\nint far[] = {1e9};"), "1e9"),
        ("rustc", "a.rs", "fn noise() {}\nfn main() { let _: u8 = 256; }".to_owned(), "256"),
    ] {
        if has(tool) && !cfg!(target_os = "macos") {
            let ran = Desk::new().save(file, source).check("--json", file);
            assert_verdict(&ran, "CE");
            assert!(ran.out.contains(culprit) && !ran.out.contains("noise"), "{}", ran.out);
        }
    }
}

#[test]
#[cfg(unix)]
fn cpp20_is_taken_and_its_own_errors_are_the_ones_shown() {
    let start = "template <class T> concept Any = true;";
    if has("g++") {
        let desk = Desk::new();
        let ran = desk.save("a.cpp", cpp(start)).check("", "a.cpp");
        assert!(ran.code == 0 && ran.out.contains("C++20"), "{}", ran.out);
        let ran = desk.save("a.cpp", cpp(&format!("{start}\nint a = typo;"))).check("", "a.cpp");
        assert!(ran.out.contains("typo") && !ran.out.contains("concept"), "{}", ran.out);
    }
}

#[test]
fn boj_is_defined() {
    let java = changed("Castle.java", "n = next();", r#"if (System.getProperty("BOJ") != null) n = next();"#);
    for (tool, file, source) in
        [("g++", "a.cpp", cpp("#ifndef BOJ\n#error\n#endif")), ("javac", "a.java", java)]
    {
        if has(tool) {
            Desk::new().save(file, source).expect("AC", "", file);
        }
    }
}

#[test]
fn visual_studios_functions_fail_on_every_system_with_a_hint() {
    let source = right("castle.c").replace("scanf(", "scanf_s(");
    for (tool, file) in [("gcc", "a.c"), ("g++", "a.cpp")] {
        if has(tool) {
            let desk = Desk::new();
            let ran = desk.save(file, &source).check("--lang ko", file);
            assert!(ran.code == 1 && ran.out.contains("scanf_s 함수는 Visual Studio 전용"), "{}", ran.out);
            desk.save(file, format!("#define scanf_s scanf\n{source}")).expect("AC", "", file);
        }
    }
}

/// `check` on `file`, where `tool` runs `script` first and then, if that goes on, the real one.
#[cfg(unix)]
fn check_with(desk: &Desk, tool: &str, script: &str, file: &str) -> crate::common::Ran {
    use std::os::unix::fs::PermissionsExt;

    let (fake, real) = (desk.aside(tool), which::which(tool).unwrap());
    std::fs::write(&fake, format!("#!/bin/sh\n{script}\nexec '{}' \"$@\"\n", real.display())).unwrap();
    std::fs::set_permissions(&fake, PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", desk.aside("").display(), std::env::var("PATH").unwrap());
    desk.run(desk.command(file).env("PATH", path))
}

#[test]
#[cfg(unix)]
fn a_broken_toolchain_is_never_a_compile_error() {
    let xcrun = "echo 'xcrun: error: invalid active developer path' >&2; exit 1";
    for (tool, script, file, program) in [
        ("g++", xcrun, "a.cpp", "castle.cpp"),
        ("gcc", "set -- -nostdinc \"$@\"", "a.c", "castle.c"),
        ("gcc", "exit 1", "a.c", "castle.c"),
        ("rustc", "[ \"$1\" = -vV ] || set -- -Clinker=false \"$@\"", "a.rs", "castle.rs"),
    ] {
        if has(tool) {
            let desk = Desk::new();
            let ran = check_with(desk.save(file, right(program)), tool, script, file);
            assert_eq!(ran.code, 2, "{script}: {}", ran.out);
            assert!(ran.err.contains("does not work here") && ran.err.contains("install"), "{}", ran.err);
        }
    }
}

#[test]
#[cfg(unix)]
fn an_old_compiler_gets_an_older_standard_and_is_called_old() {
    let old =
        r#"case "$*" in *gnu++17*) echo "g++: error: unrecognized option '-std=gnu++17'" >&2; exit 1;; esac"#;
    if has("g++") {
        let desk = Desk::new();
        assert_eq!(check_with(desk.save("a.cpp", cpp("")), "g++", old, "a.cpp").code, 0);
        let ran = check_with(desk.save("a.cpp", cpp("#include <any>\nstd::any a;")), "g++", old, "a.cpp");
        assert!(ran.code == 1 && ran.out.contains("older than the judge's"), "{}", ran.out);
    }
}

/// The right Python program, after `start`, which may ask `pypy` and `m`.
fn python(start: &str) -> String {
    changed(
        "castle.py",
        "\n\ndef aim",
        &format!("pypy = sys.implementation.name == 'pypy'\n{start}\ndef aim"),
    )
}

fn has_both_pythons() -> bool {
    has(PYTHON) && !cfg!(windows) && has("pypy3")
}

#[test]
fn cpython_decides_answers_unless_another_python_is_chosen() {
    if has_both_pythons() {
        let desk = Desk::new();
        desk.save("a.py", python("assert not pypy")).expect("AC", "", "a.py");
        desk.expect("RE", "--python pypy3", "a.py");
        desk.save("a.py", python("assert pypy")).expect("RE", "", "a.py");
    }
}

#[test]
fn pypy_decides_where_cpython_is_too_slow_and_the_report_says_so() {
    if has_both_pythons() {
        let desk = Desk::new();
        desk.save("own/a.in", "3 3 9\n1 1 1\n1 1 1\n1 1 1\n");
        desk.save("a.py", python("while (d, cells) == (9, [1] * 9) and not pypy: pass"));
        let ran = desk.check("--time-limit 2 --tests own", "a.py");
        assert!(ran.code == 0 && ran.out.contains("PyPy"), "{}", ran.out);
    }
}

#[test]
fn what_pypy_cannot_run_stays_a_time_out() {
    let dies_in_a_thread = "import threading; threading.Thread(target=lambda: 1 // 0).start(); exit()";
    if has_both_pythons() {
        let source = python(&format!("while not pypy: pass\n{dies_in_a_thread}"));
        Desk::new().save("a.py", source).expect("TLE", "--time-limit 0.5", "a.py");
    }
}

#[test]
fn an_unknown_python_is_refused_by_name() {
    let ran = Desk::new().save("a.py", right("castle.py")).check("--python python9", "a.py");
    assert!(ran.code == 2 && ran.err.contains("--python python9"), "{}", ran.err);
}

#[test]
fn the_time_limit_follows_from_the_problems_own() {
    if has(PYTHON) {
        let desk = Desk::new();
        let mut check = crate::common::gridsiege("check shark --cases 0 --verbose a.py");
        let report = desk.save("a.py", "raise ValueError").run(check.current_dir(desk.home())).out;
        assert!(report.contains(" 8 s"), "{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_header_that_other_libraries_bring_in_is_supplied_and_named() {
    if has("g++") {
        let (desk, start) = (Desk::new(), "#include <utility>\nint big = INT_MAX;");
        let ran = desk.save("a.cpp", cpp(start)).check("", "a.cpp");
        assert!(ran.code == 0 && ran.out.contains("#include <climits>"), "{}", ran.out);
        desk.save("a.cpp", cpp(&format!("{start}\nint a = typo;"))).expect("CE", "", "a.cpp");
    }
}
