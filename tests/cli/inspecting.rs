//! `check` points at the line of a slip, in each language.

use std::fs;

use serde_json::{Value, json};

use crate::common::{has, repository};
use crate::learner::{Desk, PYTHON, changed, has_toolchain, right};

fn turret(name: &str, from: &str, to: &str) -> String {
    edited(&format!("checking/programs/{name}"), from, to)
}

fn edited(program: &str, from: &str, to: &str) -> String {
    let source = fs::read_to_string(repository().join("benches").join(program)).unwrap();
    assert!(source.contains(from), "{from}");
    source.replace(from, to)
}

/// The location, once it is known to have a line with `slip` on it.
#[track_caller]
fn located(game: &str, name: &str, source: &str, slip: &str) -> Value {
    let desk = Desk::new();
    let mut command = crate::common::gridsiege(&format!("check {game} {name} --json"));
    let result = desk.save(name, source).run(command.current_dir(desk.home())).json();
    let location = result["diagnosis"]["location"].clone();
    let lines = location["lines"].as_array().unwrap_or_else(|| panic!("{result}"));
    let text = |line: &Value| source.lines().nth(line.as_u64().unwrap() as usize - 1).unwrap();
    assert!(lines.len() <= 3 && lines.iter().any(|line| text(line).contains(slip)), "{location}");
    assert_eq!(fs::read_to_string(desk.home().join(name)).unwrap(), source);
    location
}

#[test]
fn a_write_through_a_helper_is_blamed_on_its_caller() {
    if has("g++") {
        let source =
            turret("turret.cpp", "if (x == ax && y == ay) continue;", "if (x == ax || y == ay) continue;");
        let location = located("turret", "a.cpp", &source, "x == ax || y == ay");
        assert_eq!(
            [&location["kind"], &location["step"], &location["function"]],
            ["departure", "damage", "shell"]
        );
    }
}

#[test]
fn a_wrong_choice_is_blamed_on_the_code_that_chose() {
    if has(PYTHON) {
        let source = turret("turret.py", "-(p[0] + p[1]), -p[1]", "-p[0] * p[1], -p[1]");
        located("turret", "a.py", &source, "alive.sort");
    }
}

#[test]
fn a_wrong_helper_table_is_blamed_and_not_the_choice_that_it_misleads() {
    if has(PYTHON) {
        let source = turret("turret.py", "last[ar][ac] = turn", "last[ar][ac] = last[tr][tc] = turn");
        assert_eq!(
            located("turret", "a.py", &source, "last[tr][tc]")["lines"].as_array().unwrap()[0],
            json!(32)
        );
    }
}

#[test]
fn a_wrong_value_is_followed_back_into_the_function_that_made_it() {
    if has(PYTHON) {
        let source = turret("turret.py", "(r + dr) % n, (c + dc) % m", "(r + dr) % n, (c + dc) % min(m, 4)");
        located("turret", "a.py", &source, "(nr, nc)");
    }
}

#[test]
fn actors_in_a_list_and_a_tree_of_moves_are_followed_too() {
    if has("g++") {
        let source = edited("mutation/programs/maze/formula.cpp", "p.x = x + s - a;", "p.x = x + a;");
        assert_eq!(located("maze", "a.cpp", &source, "p.x = x + a;")["step"], "rotate");
        let source =
            edited("mutation/programs/2048/rotate.cpp", "tile += line[++j];", "tile += line[j + 1];");
        assert_eq!(located("2048", "a.cpp", &source, "[++filled] = ")["function"], "slide");
    }
}

#[test]
fn a_program_that_reads_a_count_first_gets_its_line() {
    if has(PYTHON) {
        let source = turret("turret.py", "-(p[0] + p[1]), -p[1]", "-p[0] * p[1], -p[1]");
        let source = source.replace("n, m, k = ", "input()\nn, m, k = ").replace("print(", "print('#1', ");
        located("turret --batch", "a.py", &source, "alive.sort");
    }
}

#[test]
fn a_bad_index_points_at_the_making_of_its_array_too() {
    if has(PYTHON) {
        let source = turret("turret.py", "last = [[0] * m for", "last = [[0] * n for");
        assert_eq!(located("turret", "a.py", &source, "last = [[0] * n")["kind"], "crash");
    }
}

#[test]
fn a_language_without_probes_gets_the_line_to_print() {
    if has("node") {
        let source = changed("castle.js", "console.log(", "console.log(m % 5 + ");
        let report = Desk::new().save("a.js", source).check("", "a.js").out;
        assert!(report.contains("console.log(JSON.stringify(board));"), "{report}");
    }
}

#[test]
fn a_state_that_stays_right_leaves_the_answer_to_blame() {
    if has_toolchain("javac") {
        let source = changed("Castle.java", "kills += board[target];", "kills++;");
        let location = located("castle", "Castle.java", &source, "kills++");
        assert_eq!([&location["function"], &location["turn"]], [&json!("play"), &Value::Null]);
    }
}

#[test]
fn a_crash_and_a_hang_have_their_lines() {
    if has("gcc") {
        let crash =
            changed("castle.c", "kills += *targets[i];", "kills += *targets[i] + start[m * 9999999][0];");
        assert_eq!(located("castle", "a.c", &crash, "9999999")["kind"], "crash");
        let hang = changed(
            "castle.c",
            "int nearest = 99;",
            "volatile int nearest = 99;\nwhile (m == 3) nearest = 98;",
        );
        assert_eq!(located("castle", "a.c", &hang, "while (m == 3)")["kind"], "slow");
    }
}

#[test]
fn no_line_is_given_where_the_probes_change_the_answers() {
    if has("gcc") {
        // Only the judge's build is optimised.
        let source = format!(
            "#ifndef __OPTIMIZE__\n#define SLIP 2\n#else\n#define SLIP 1\n#endif\n{}",
            right("castle.c")
        );
        let source = source.replace("kills += *targets[i];", "kills += SLIP;");
        let result = Desk::new().save("a.c", source).check("--json", "a.c").json();
        assert_eq!([&result["verdict"], &result["diagnosis"]["location"]], [&json!("WA"), &Value::Null]);
    }
}

#[test]
fn the_page_shows_the_source_as_text_and_the_programs_own_board() {
    if has("gcc") {
        let source = changed("castle.c", "*targets[i] = 0;", "*targets[i] = i == 1; // </pre><script>");
        let desk = Desk::new();
        let page = desk.aside("page.html");
        let report = desk.run(desk.save("a.c", source).command("a.c --html").arg(&page)).out;
        assert!(report.contains("a.c:27:17: in play()") || report.contains("  27 | *targets[i]"), "{report}");
        let page = fs::read_to_string(page).unwrap();
        assert!(page.contains("<caption>board</caption>") && page.contains("<td><mark>"));
        assert!(page.contains("&lt;/pre&gt;&lt;script&gt;") && !page.contains("</pre><script>"));
    }
}
