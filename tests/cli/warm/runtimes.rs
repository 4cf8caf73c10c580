//! Each runtime gives each board a fresh start, whatever the program does.

use super::{JAVA, JS, PY};
use crate::learner::{Desk, PYTHON, assert_verdict};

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
