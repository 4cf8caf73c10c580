use std::cell::RefCell;

use super::*;
use crate::base::text::Voice;
use crate::games::ruins;
use crate::inspect::Case;
use crate::inspect::recording::End;
use crate::inspect::value::Value;
use crate::inspect::{Location, crash, slow};
use crate::model::Input;

struct Played {
    probe: RefCell<Probe>,
    outline: Outline,
    recordings: Vec<Recording>,
}

/// `None`, aloud, where the language's toolchain is missing.
fn play(name: &str, source: &str, inputs: &[&str], watched: Option<&str>) -> Option<Played> {
    let tool = match Language::of(name.as_ref()) {
        Some(Language::Python) => ["python3", "python"][usize::from(cfg!(windows))],
        Some(Language::Java) => "javac",
        _ => "g++",
    };
    if which::which(tool).is_err() {
        assert!(std::env::var_os("CI").is_none(), "{tool} must be installed in CI");
        let _ = std::io::Write::write_all(&mut std::io::stderr(), format!("skipped: no {tool}\n").as_bytes());
        return None;
    }
    let mut probe =
        Probe::prepare(name.as_ref(), source, &Settings::default(), true).expect("it instruments");
    let variables = probe.outline().variables.iter().enumerate();
    let watched = variables.filter(|(_, it)| watched.is_none_or(|name| it.name == name)).map(|(id, _)| id);
    let request = Request { watched: watched.collect(), span: 8, traced_ticks: 1000, most_ticks: 20_000 };
    let inputs: Vec<String> = inputs.iter().map(|&input| input.to_owned()).collect();
    Some(Played {
        recordings: probe.record(&inputs, &request),
        outline: probe.outline().clone(),
        probe: probe.into(),
    })
}

impl Played {
    /// Each value of the variable on this board, with the line that wrote it.
    fn history(&self, board: usize, name: &str) -> Vec<(usize, Value)> {
        let variable = self.outline.variables.iter().position(|it| it.name == name).unwrap();
        let recording = &self.recordings[board];
        let line = |time: usize| self.outline.sites[recording.moments[time].site].line;
        recording.histories[variable].iter().map(|write| (line(write.time), write.value.clone())).collect()
    }

    fn last(&self, board: usize, name: &str) -> (usize, Value) {
        self.history(board, name).pop().unwrap()
    }

    fn crash(&self, number: i32) -> Location {
        let (game, voice) = (&ruins::GAME, Voice { lang: Lang::En, origin: 1 });
        let case = Case { game, voice, source: "", failures: Vec::new(), mistakes: Vec::new() };
        crash::locate(&case, &mut *self.probe.borrow_mut(), &Input::new(&[number], [])).unwrap()
    }

    fn slow(&self, number: i32) -> (Location, bool) {
        slow::locate(&mut *self.probe.borrow_mut(), &Input::new(&[number], []), 1000, Lang::En).unwrap()
    }
}

fn value(text: &str) -> Value {
    Value::parse(text).unwrap()
}

/// The four programs do the same on the same lines. By their input they end, crash, hang, recurse or flood.
fn behaves(name: &str, source: &str) -> Option<Played> {
    let played = play(name, source, &["1\n", "5\n", "-1\n", "0\n"], None)?;
    for (board, grid, printed) in [(0, "[[0 0] [0 7]]", "7"), (3, "[[0 0] [7 0]]", "0")] {
        assert_eq!(
            played.last(board, "grid"),
            (4, value(grid)),
            "a write through an alias, from a fresh start"
        );
        assert_eq!(played.recordings[board].stdout.trim_ascii(), printed.as_bytes());
        assert_eq!(played.recordings[board].end, End::Finished);
    }
    assert!(matches!(played.recordings[1].end, End::Crashed { .. }));
    assert!(played.recordings[2].is_cut && played.recordings[2].moments.len() < 2000);
    let crash = played.crash(5);
    assert_eq!((crash.pointers[0].line, crash.function.as_deref()), (4, Some("hit")));
    assert_eq!(crash.pointers.last().unwrap().line, 14);
    let (endless, is_stuck) = played.slow(-1);
    assert_eq!((endless.pointers[0].line, is_stuck), (11, true), "the endless loop, not the busy one in it");
    assert_eq!(played.crash(-2).pointers[0].line, 7);
    assert_eq!(played.slow(-3).0.function.as_deref(), Some("dive"));
    Some(played)
}

#[test]
fn python_is_recorded() {
    let source = "\
class Unit:
    def __init__(self): self.at, self.seen = (1, 2), {3: None}
def hit(row, n):
    row[n] += 7

def dive(n):
    return 0 if n == 0 else dive(n - 1) + dive(n - 1)

def main():
    n = int(open(0).read()); grid = [[0, 0], [0, 0]]; units = [Unit()]; wide = [[0] * 99] * 99
    while n == -1:
        for i in range(9): pass
    if n < 0: dive(-1 if n == -2 else 60)
    hit(grid[1], n)
    print(grid[1][1]); exit()
main()
";
    let Some(played) = behaves("a.py", source) else { return };
    assert_eq!(played.last(0, "units").1, value("[[[1 2] [[3 _]]]]"));
    assert_eq!(played.last(0, "wide").1, value(&format!("[{}]", "[0 0 0 0 0 0 0 0]".repeat(8))));
}

#[test]
fn cpp_is_recorded() {
    let source = "\
#include <cstdio>
#include <queue>
void hit(std::vector<int> &row, int n) {
    row[n] += 7;
}
int dive(int n) {
    return n == 0 ? 0 : dive(n - 1) + dive(n - 1);
}
struct Unit { std::pair<int, char> at; bool seen[2]; }; std::queue<Unit> units; int wide[99][99], y1;
int main() { int n; scanf(\"%d\", &n); std::vector<std::vector<int>> grid(2, std::vector<int>(2));
    while (n == -1)
        for (int i = 0; i < 9; i++) {}
    if (n < 0) dive(n == -2 ? -1 : 60); else units.push(Unit{{1, 2}, {true, false}});
    hit(grid[1], n);
#define REP(i, n) for (int i = 0; i < n; i++)
    int sum = 0; REP(i, 2) sum += 1; REP(i, 2) { sum += 2; }
    switch (n) { case 1: int jumped; jumped = 1; break; default: goto out; }
    int skipped; skipped = 0;
    out: printf(\"%d\", grid[1][1] + sum - 6);
}
";
    let Some(played) = behaves("a.cpp", source) else { return };
    assert_eq!(played.last(0, "units"), (13, value("[[[1 2] [1 0]]]")));
    assert_eq!(played.last(0, "wide").1, value(&format!("[{}]", "[0 0 0 0 0 0 0 0]".repeat(8))));
}

#[test]
fn c_is_recorded() {
    let source = "\
#include <stdio.h>
int grid[2][2]; typedef struct { int row, col; } Unit;
void hit(int col) {
    grid[1][col] += 7;
}
int dive(int n) {
    return n == 0 ? 0 : dive(n - 1) + dive(n - 1);
}
int main(void) {
    int n; scanf(\"%d\", &n); Unit units[n > 0 ? 1 : 2]; units[0] = (Unit){1, 2};
    while (n == -1)
        for (int i = 0; i < 9; i++) {}
    if (n < 0) dive(n == -2 ? -1 : 60);
    hit(n);
    printf(\"%d\", grid[1][1]);
}
";
    let Some(played) = behaves("a.c", source) else { return };
    assert_eq!(played.last(0, "units").1, value("[[1 2]]"));
}

#[test]
fn java_is_recorded() {
    let source = "\
package week1; import java.util.*;
public class Game { static int[][] grid = new int[2][2]; static class List { int row = 1; long col = 2; }
    static void hit(int[] row, int n) {
        row[n] += 7;
    }
    static int dive(int n) {
        return n == 0 ? 0 : dive(n - 1) + dive(n - 1);
    }
    public static void main(String[] args) {
        int n; n = new Scanner(System.in).nextInt(); Map<Integer, List> units = new HashMap<>();
        outer: while (n == -1)
            for (int i = 0; ; i++) if (i == 9) continue outer;
        if (n < 0) dive(n == -2 ? -1 : 60); else units.put(3, new List());
        hit(grid[1], n);
        System.out.println(grid[1][1]); System.exit(0);
    }
}
";
    let Some(played) = behaves("Game.java", source) else { return };
    assert_eq!(played.last(0, "units"), (13, value("[[3 [1 2]]]")));
}

#[test]
fn only_the_chosen_variables_are_logged() {
    let Some(played) = play("a.py", "a = 1\nb = [2]\nb.append(a)\n", &[""], Some("b")) else { return };
    assert_eq!(played.history(0, "a"), []);
    assert_eq!(played.history(0, "b"), [(2, value("[2]")), (3, value("[2 1]"))]);
}

#[test]
fn a_missing_return_is_told_from_a_bad_index() {
    let source = "int f(int n) {\n    if (n) return 1;\n}\nint main() { f(0); }\n";
    let Some(played) = play("a.cpp", source, &[""], None) else { return };
    let crash = played.crash(0);
    assert!(crash.pointers[0].line == 3 && crash.message.contains("without returning"), "{crash:?}");
}

#[test]
fn what_cannot_be_instrumented_is_declined() {
    let nested = format!("int main() {{ {} {} nonsense", "if (1) {".repeat(5000), "}".repeat(5000));
    for (name, source) in [("a.js", "let a = 1"), ("a.py", "def"), ("A.java", "class A {"), ("a.c", &nested)]
    {
        assert!(Probe::prepare(name.as_ref(), source, &Settings::default(), false).is_none(), "{name}");
    }
}
