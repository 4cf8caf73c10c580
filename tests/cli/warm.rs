//! Warm runtimes save time and never change a verdict.

use std::fs;

use crate::common::Ran;
use crate::learner::{Desk, PYTHON, assert_verdict, changed, has_toolchain};

/// A right program that notes whether each run is `warm`, and then does as a test says.
struct Runtime {
    tool: &'static str,
    program: &'static str,
    /// The test's code goes before this, where `n`, `m` and `d` have been read.
    place: &'static str,
    noting: &'static str,
    is_warm: &'static str,
}

const PY: Runtime = Runtime {
    tool: PYTHON,
    program: "castle.py",
    place: "\ndef aim",
    noting: "import os
def note(word): open(os.environ['NOTES'] + '/' + os.urandom(8).hex() + '.' + word, 'w').close()
note(str(warm).lower())\n",
    is_warm: "warm = sys._getframe().f_back is not None\n",
};
const JAVA: Runtime = Runtime {
    tool: "javac",
    program: "Castle.java",
    place: "int[] cells",
    noting: r#"new File(System.getenv("NOTES"), new Random().nextLong() + "." + warm).createNewFile();"#,
    is_warm: "boolean warm = new Throwable().getStackTrace().length > 1;",
};
const JS: Runtime = Runtime {
    tool: "node",
    program: "castle.js",
    place: "\nfunction aim",
    noting: r#"require("fs").mkdirSync(`${process.env.NOTES}/${Math.random()}.${warm}`);"#,
    is_warm: "const warm = process.mainModule !== module;",
};

struct Checked {
    ran: Ran,
    warm: usize,
    fresh: usize,
    /// How often a Python program has called `note('seen')`.
    seen: usize,
}

impl Runtime {
    fn source(&self, code: &str) -> String {
        changed(self.program, self.place, &[self.is_warm, self.noting, code, "\n", self.place].concat())
    }

    fn check(&self, desk: &Desk, source: &str, flags: &str) -> Option<Checked> {
        let notes = tempfile::tempdir().unwrap();
        let mut command = desk.save(self.program, source).command(&format!("--json {flags}"));
        let ran = has_toolchain(self.tool)
            .then(|| desk.run(command.arg(self.program).env("NOTES", notes.path())))?;
        let count = |ending: &str| {
            let notes = fs::read_dir(notes.path()).unwrap();
            notes.filter(|note| note.as_ref().unwrap().path().extension().unwrap() == ending).count()
        };
        Some(Checked { ran, warm: count("true"), fresh: count("false"), seen: count("seen") })
    }

    #[track_caller]
    fn expect(&self, verdict: &str, flags: &str, code: &str) {
        if let Some(checked) = self.check(&Desk::new(), &self.source(code), flags) {
            assert_eq!(checked.ran.json()["verdict"], verdict, "{code}\n{}", checked.ran.out);
        }
    }

    #[track_caller]
    fn stays_warm(&self, desk: &Desk, source: &str) {
        let Some(Checked { ran, warm, fresh, .. }) = self.check(desk, source, "") else { return };
        assert_verdict(&ran, "AC");
        assert!(fresh >= 2 && warm > 3 * fresh, "{warm} warm runs and {fresh} fresh ones:\n{source}");
        assert_eq!(ran.json()["runs"], warm + fresh);
    }

    #[track_caller]
    fn passes_in_silence(&self, source: &str) {
        let Some(Checked { ran, .. }) = self.check(&Desk::new(), source, "") else { return };
        assert_verdict(&ran, "AC");
        assert_eq!(ran.err, "");
    }
}

#[test]
fn python_starts_afresh_on_each_board() {
    let state = "import builtins, collections, math, helper
assert __name__ == '__main__' and sys.argv[1:] == [] and sys.getrecursionlimit() == 1000
assert not hasattr(builtins, 'seen') and not hasattr(math, 'seen') and not helper.seen
builtins.seen = math.seen = True
helper.seen.append(1)
sys.setrecursionlimit(10 ** 6)";
    PY.stays_warm(Desk::new().save("helper.py", "seen = []"), &PY.source(state));
}

#[test]
fn python_may_treat_its_streams_as_it_likes() {
    let answer = "print(max(map(play, combinations(range(m), 3))))";
    for (reading, printing) in [
        ("open(0).read()", "out = open(1, 'w'); out.write(str(best))"),
        (
            "sys.stdin.buffer.read()",
            "import io; sys.stdout = io.TextIOWrapper(sys.stdout.buffer); print(best); exit()",
        ),
        ("sys.stdin.read()", "print(best); sys.stdout.close(); sys.stderr.close(); sys.stdin.close()"),
    ] {
        let printing = format!("best = max(map(play, combinations(range(m), 3)))\n{printing}");
        PY.stays_warm(
            &Desk::new(),
            &PY.source("").replace("sys.stdin.read()", reading).replace(answer, &printing),
        );
    }
}

#[test]
fn python_may_end_in_a_thread_or_by_force() {
    let answer = "print(max(map(play, combinations(range(m), 3))))";
    for ending in [
        format!(
            "import threading; threading.stack_size(1 << 26); threading.Timer(0.01, lambda: {answer}).start()"
        ),
        format!("import atexit; atexit.register(lambda: {answer})"),
        format!("{answer}; sys.stdout.flush(); os._exit(0)"),
    ] {
        PY.passes_in_silence(&PY.source("").replace(answer, &ending));
    }
    PY.expect("RE", "", "os._exit(3)");
}

#[test]
fn java_starts_afresh_on_each_board_and_may_use_threads_and_close_its_streams() {
    let ending = "final int answer = best; System.in.close(); System.err.close();
        PrintStream out = System.out; System.setOut(null);
        new Thread(null, () -> { out.println(answer); out.close(); }, \"deep\", 1 << 26).start();";
    let source = JAVA.source("if (runs++ > 0) return;").replace("static int n,", "static int runs, n,");
    JAVA.stays_warm(&Desk::new(), &source.replace("System.out.println(best);", ending));
}

#[test]
fn java_may_exit_or_open_its_descriptors() {
    let source = JAVA.source("");
    JAVA.passes_in_silence(&source.replace("println(best);", "println(best); System.exit(0);"));
    let source = source.replace("System.in", "new FileInputStream(FileDescriptor.in)");
    if let Some(Checked { ran, warm, .. }) = JAVA.check(&Desk::new(), &source, "") {
        assert_verdict(&ran, "AC");
        assert_eq!(warm, 0);
    }
}

#[test]
fn node_starts_afresh_on_each_board() {
    let state = r#"if (require.main !== module || globalThis.seen || [].seen || Math.seen) process.exit(1);
        seen = Array.prototype.seen = Math.seen = true;
        if (require("./helper").runs++) process.exit(1);"#;
    JS.stays_warm(Desk::new().save("helper.js", "exports.runs = 0;"), &JS.source(state));
}

#[test]
fn node_may_read_by_lines_and_exit_from_a_callback() {
    let body =
        JS.source("").replace(r#"require("fs").readFileSync("/dev/stdin", "utf8")"#, r#"lines.join(" ")"#);
    let source = format!(
        r#"const lines = [];
        require("readline").createInterface({{ input: process.stdin, output: process.stdout }})
          .on("line", (line) => lines.push(line))
          .on("close", () => {{ {body}
            setImmediate(() => console.log("too late"));
            try {{ process.exit(); }} finally {{ console.log("too late"); }} }});"#
    );
    JS.stays_warm(&Desk::new(), &source);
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
    let slow = "import time\nif (d, cells) == (9, [1] * 9): time.sleep(3) if warm else note('seen')";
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
fn endless_flooding_and_hungry_programs_get_their_verdicts() {
    PY.expect("TLE", &format!("--time-limit 0.3 --python {PYTHON}"), "while True: pass");
    PY.expect("OLE", "", "while True: print('flood' * 99)");
    PY.expect("MLE", "--memory-limit 64", "hoard = []\nwhile True: hoard.append(b'.' * (1 << 20))");
    JS.expect("TLE", "--time-limit 0.2", "setInterval(() => {}, 9);");
    JAVA.expect("OLE", "", r#"while (n > 0) System.out.println(new char[9999]);"#);
}

#[test]
fn a_warm_programs_children_end_with_the_verdict() {
    let desk = Desk::new();
    let Some(program) = desk.compile(&crate::learner::right("misbehave.c")) else { return };
    let (program, heartbeat) = (program.to_str().unwrap(), desk.heartbeat());
    let start = format!(
        "import subprocess\nif warm and m == 15: subprocess.run([r'{program}', 'child', r'{}'], stdout=subprocess.DEVNULL)",
        heartbeat.display()
    );
    if let Some(checked) = PY.check(&desk, &PY.source(&start), "") {
        assert_verdict(&checked.ran, "AC");
        desk.assert_heartbeat_has_stopped();
    }
}
