//! `check` with the real toolchains, on sources as learners save them.

use crate::common::has;
use crate::learner::{Desk, PYTHON, assert_verdict, changed, right, wrong};

/// As a Korean Windows editor saves it: CP949 and CRLF. The comment goes on the first line.
fn as_notepad_saves(source: &str) -> Vec<u8> {
    let source = source.replace("A right program.", "궁수 배치, 똠방각하").replace('\n', "\r\n");
    encoding_rs::EUC_KR.encode(&source).0.into_owned()
}

/// A right, a wrong and an uncompilable program each get their verdict.
fn judges(tool: &str, program: &str, saved_as: &str) {
    if !has(tool) {
        return;
    }
    let desk = Desk::new();
    desk.save(saved_as, as_notepad_saves(&right(program))).expect("AC", "", saved_as);

    let ran = desk.save(saved_as, wrong(program)).check("--json", saved_as);
    assert_verdict(&ran, "WA");
    let board = &ran.json()["counterexample"];
    assert_ne!(board["actual"].as_str().unwrap(), board["expected"].as_str().unwrap());

    desk.save(saved_as, changed(program, "dist < nearest", "dist < < nearest")).expect("CE", "", saved_as);
    let report = desk.check("", saved_as).out;
    assert!(report.contains("dist < < nearest") && !report.contains("gridsiege-"), "{report}");
}

#[test]
fn cpp_is_judged() {
    judges("g++", "castle.cpp", "캐슬 디펜스.cpp");
}

#[test]
fn c_is_judged() {
    judges("gcc", "castle.c", "캐슬 디펜스.c");
}

#[test]
fn python_is_judged() {
    judges(PYTHON, "castle.py", "캐슬 디펜스.py");
}

#[test]
fn java_is_judged_whatever_the_file_is_called() {
    judges("javac", "Castle.java", "17135 풀이.java");
}

#[test]
fn javascript_is_judged() {
    judges("node", "castle.js", "캐슬 디펜스.js");
}

#[test]
fn rust_is_judged() {
    judges("rustc", "castle.rs", "캐슬 디펜스.rs");
}

#[test]
fn c_gets_a_deep_stack_untouched_arrays_its_own_headers_and_online_judge() {
    let header = "static volatile char unused[900 << 20];
        static int dive(int depth) { volatile char frame[100]; frame[0] = 0; return depth ? dive(depth - 1) + frame[0] : unused[9]; }";
    let start = "#include \"dive.h\"\nint main(void) {\n#ifndef ONLINE_JUDGE\nreturn 1;\n#endif\nif (dive(200000)) return 1;";
    if has("gcc") {
        let desk = Desk::new();
        desk.save("dive.h", header).save("a.c", changed("castle.c", "int main(void) {", start));
        desk.expect("AC", "", "a.c");
    }
}

#[test]
fn python_imports_its_neighbours_but_not_in_place_of_standard_modules() {
    let imports = "# -*- coding: cp949 -*-\nimport heapq, random, helper\nheapq.heapify([random.random(), helper.ONE])\n";
    if has(PYTHON) {
        let desk = Desk::new();
        desk.save("helper.py", "ONE = 1").save("random.py", "raise SystemExit(1)");
        desk.save("heapq.py", as_notepad_saves(&(imports.to_owned() + &right("castle.py"))));
        desk.expect("AC", "", "heapq.py");
    }
}

#[test]
fn python_gets_the_packages_of_a_nearby_venv() {
    if has(PYTHON) {
        let desk = Desk::new();
        let install = "import os, sysconfig, venv; venv.create('.venv')
place = {'base': os.path.abspath('.venv')}
open(sysconfig.get_path('purelib', 'nt' if os.name == 'nt' else 'posix_prefix', place) + '/only_here.py', 'w')";
        assert_cmd::Command::new(PYTHON).args(["-c", install]).current_dir(desk.home()).assert().success();
        desk.save("boj/a.py", "import only_here\n".to_owned() + &right("castle.py"))
            .expect("AC", "", "boj/a.py");
    }
}

#[test]
fn java_gets_its_package_its_neighbours_and_a_deep_stack() {
    let helper =
        "package boj.gold; class Deep { static int dive(int n) { return n == 0 ? 0 : dive(n - 1) + 1; } }";
    if has("javac") {
        let source = "package boj.gold;\n".to_owned()
            + &changed("Castle.java", "n = next();", "Deep.dive(200000); n = next();");
        let desk = Desk::new();
        desk.save("src/boj/gold/Deep.java", helper).save("src/boj/gold/Main.java", source);
        // As Eclipse makes it.
        desk.save("src/module-info.java", "module study {}");
        desk.expect("AC", "", "src/boj/gold/Main.java");
    }
}

#[test]
fn node_sees_the_judges_platform_and_its_own_modules() {
    let reading = r#"require("fs").readFileSync(process.platform === "linux" ? "./dev/stdin" : "input.txt", "utf8");
        require("./helper")(3000)"#;
    if has("node") {
        let desk = Desk::new();
        desk.save("package.json", r#"{"type": "commonjs"}"#);
        desk.save("helper.js", "module.exports = function dive(n) { return n && 1 + dive(n - 1); };");
        desk.save(
            "a.js",
            changed("castle.js", r#"require("fs").readFileSync("/dev/stdin", "utf8")"#, reading),
        );
        assert_verdict(&desk.run(desk.command("--json a.js").env("FORCE_COLOR", "1")), "AC");
    }
}

#[test]
fn node_runs_a_module_that_reads_descriptor_zero_and_recurses_deeply() {
    let depth = if cfg!(windows) { 5000 } else { 100_000 };
    let start = format!("import fs from 'fs';\nconst dive = (n) => n && 1 + dive(n - 1);\ndive({depth});\n");
    if has("node") {
        let source =
            start + &changed("castle.js", r#"require("fs").readFileSync("/dev/stdin""#, "fs.readFileSync(0");
        Desk::new().save("a.js", source).expect("AC", "", "a.js");
    }
}

#[test]
fn a_missing_toolchain_is_named_with_how_to_install_it() {
    let desk = Desk::new();
    desk.save("a.rs", right("castle.rs"));
    let ran = desk.run(desk.command("a.rs").env("PATH", desk.temp()));
    assert_eq!(ran.code, 2);
    assert!(ran.err.contains("needs rustc") && ran.err.contains(" install "), "{}", ran.err);
}

#[test]
fn a_program_that_opens_a_file_is_told_so_and_passes_with_input_file() {
    let python = changed("castle.py", "sys.stdin.read()", "open('../input.txt').read()");
    let c = changed(
        "castle.c",
        "int main(void) {",
        r#"int main(void) { freopen("input/17135.txt", "r", stdin);"#,
    );
    for (tool, file, source, name) in
        [(PYTHON, "a.py", python, "../input.txt"), ("gcc", "a.c", c, "input/17135.txt")]
    {
        if has(tool) {
            let desk = Desk::new();
            let ran = desk.save(file, source).check("", file);
            assert_eq!(ran.code, 1);
            assert!(ran.out.contains("--input-file") && ran.out.contains(name), "{}", ran.out);
            desk.expect("AC", &format!("--input-file {name}"), file);
        }
    }
}

#[test]
fn an_absolute_input_file_is_refused() {
    let desk = Desk::new();
    desk.save("a.py", right("castle.py"));
    let ran = desk.run(desk.command("a.py --input-file").arg(desk.home().join("input.txt")));
    assert_eq!(ran.code, 2);
    assert!(ran.err.contains("absolute"), "{}", ran.err);
}

#[test]
fn a_command_finds_the_callers_files_even_from_a_scratch_folder() {
    if has(PYTHON) {
        let desk = Desk::new();
        desk.save("a.py", changed("castle.py", "sys.stdin.read()", "open('in.txt').read()"))
            .save("in.txt", "mine");
        desk.expect("AC", &format!("--input-file in.txt -- {PYTHON}"), "a.py");
        assert_eq!(std::fs::read_to_string(desk.home().join("in.txt")).unwrap(), "mine");
    }
}
