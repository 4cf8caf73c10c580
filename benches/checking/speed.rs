//! What warm runtimes and the C++ cache save, beside other ways of running the same turret boards.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;

use crate::right_program;

const GRIDSIEGE: &str = env!("CARGO_BIN_EXE_gridsiege");
/// The quick ways are timed this often, for the median. The slow ones are long enough to be steady.
const ROUNDS: usize = 3;

struct Runtime {
    program: &'static str,
    /// Makes the attacker the one that attacked longest ago.
    slip: (&'static str, &'static str),
    compile: Option<&'static str>,
    run: &'static str,
    /// In floor/: runs all boards in one process, with no care for what one leaves to the next.
    floor: (&'static str, &'static str),
}

const RUNTIMES: [Runtime; 3] = [
    Runtime {
        program: "turret.py",
        slip: ("-last[p[0]][p[1]]", "last[p[0]][p[1]]"),
        compile: None,
        run: "python3 turret.py",
        floor: ("floor.py", "python3 floor.py turret.py boards"),
    },
    Runtime {
        program: "Turret.java",
        slip: ("last[b] - last[a]", "last[a] - last[b]"),
        compile: Some("javac -d classes Turret.java Floor.java"),
        run: "java -XX:+UseSerialGC -cp classes Turret",
        floor: ("Floor.java", "java -XX:+UseSerialGC -cp classes Floor classes/ Turret boards"),
    },
    Runtime {
        program: "turret.js",
        slip: ("last[b] - last[a]", "last[a] - last[b]"),
        compile: None,
        run: "node turret.js",
        floor: ("floor.cjs", "node floor.cjs turret.js boards"),
    },
];

/// A folder with the boards that `check turret` tries, and a cache of its own.
struct Bench(TempDir);

impl Bench {
    fn new() -> Self {
        let bench = Self(tempfile::tempdir().expect("a scratch folder"));
        bench.seconds(GRIDSIEGE, "gen turret --kind suite --out boards".split(' '), 0);
        bench.seconds(GRIDSIEGE, "gen turret --count 300 --out boards".split(' '), 0);
        bench
    }

    fn save(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).expect("the file is written");
    }

    fn seconds<'a>(&self, program: &str, args: impl IntoIterator<Item = &'a str>, status: i32) -> f64 {
        let mut command = Command::new(program);
        command.args(args).current_dir(&self.0).env("GRIDSIEGE_CACHE", self.0.path().join("cache"));
        // As `check` does: reading certificates triples Node's start.
        command.env_remove("NODE_EXTRA_CA_CERTS").stdout(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        assert_eq!(command.status().expect("it starts").code(), Some(status), "{command:?}");
        start.elapsed().as_secs_f64()
    }

    fn line(&self, line: &str) -> f64 {
        let (program, args) = line.split_once(' ').unwrap_or((line, ""));
        self.seconds(program, args.split(' '), 0)
    }

    fn check(&self, words: &str, status: i32) -> f64 {
        self.seconds(GRIDSIEGE, ["check", "turret"].into_iter().chain(words.split(' ')), status)
    }

    fn locating(&self, program: &str) -> f64 {
        let output = Command::new(GRIDSIEGE)
            .args(["check", "turret", program, "--json"])
            .current_dir(&self.0)
            .output();
        let report: serde_json::Value =
            serde_json::from_slice(&output.expect("it starts").stdout).expect("a report");
        report["locate_ms"].as_f64().expect("the time of locating") / 1e3
    }

    /// `oj test` on all cores, if it is installed.
    fn oj(&self, run: &str) -> Option<f64> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from).to_string();
        let test = || self.seconds("oj", ["test", "-d", "boards", "-j", &cores, "-c", run], 0);
        which::which("oj").is_ok().then(test)
    }
}

fn typical(time: impl Fn() -> f64) -> f64 {
    let mut times = [(); ROUNDS].map(|()| time());
    times.sort_by(f64::total_cmp);
    times[ROUNDS / 2]
}

fn beside(other: Option<f64>, ours: f64) -> String {
    other.map_or_else(|| "skipped".to_owned(), |other| format!("{other:.1} s ({:.1}×)", other / ours))
}

/// Whether every figure reaches its least.
pub fn measure() -> bool {
    if which::which("oj").is_err() {
        println!("skipped: oj is not installed (pip install online-judge-tools)");
    }
    let bench = Bench::new();
    println!(
        "| turret | `check` | `check --fresh` | `oj test` | floor | wrong: `check` | `check --fresh` | and then the line |"
    );
    let missed = RUNTIMES.iter().filter(|runtime| !warm_runtime(&bench, runtime)).count();
    cache(&bench) && missed == 0
}

fn warm_runtime(bench: &Bench, runtime: &Runtime) -> bool {
    let Runtime { program, slip: (from, to), compile, run, floor: (driver, floor) } = *runtime;
    let drivers = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/checking/floor");
    bench.save(driver, &fs::read_to_string(drivers.join(driver)).expect("the driver is in the repository"));
    let compiling = || compile.map_or(0.0, |line| bench.line(line));
    let both = |status| {
        (typical(|| bench.check(program, status)), bench.check(&format!("{program} --fresh"), status))
    };

    bench.save(program, &right_program(program));
    let (warm, fresh) = both(0);
    let floor = typical(|| compiling() + bench.line(floor));
    let oj = bench.oj(run).map(|testing| compiling() + testing);
    bench.save(program, &right_program(program).replace(from, to));
    let (wrong_warm, wrong_fresh) = both(1);
    // Looking for the line takes as long either way, and has a target of its own.
    let locating = typical(|| bench.locating(program));
    let (wrong_warm, wrong_fresh) = (wrong_warm - locating, wrong_fresh - locating);

    let [of_fresh, of_oj, of_wrong] = [(Some(fresh), warm), (oj, warm), (Some(wrong_fresh), wrong_warm)]
        .map(|(other, ours)| beside(other, ours));
    let above_floor = warm / floor;
    println!(
        "| {program} | {warm:.2} s | {of_fresh} | {of_oj} | {floor:.2} s (`check` takes {above_floor:.1}×) | {wrong_warm:.2} s | {of_wrong} | {locating:.2} s |"
    );
    fresh >= 5.0 * warm && wrong_fresh >= 3.0 * wrong_warm && above_floor <= 3.0
}

fn cache(bench: &Bench) -> bool {
    let source = format!("#include <bits/stdc++.h>\n{}", right_program("turret.cpp"));
    // A directive before the header keeps the cache out of it.
    bench.save("uncached.cpp", &format!("#define UNCACHED\n{source}"));
    bench.save("turret.cpp", &source);
    let uncached = typical(|| bench.check("uncached.cpp", 0));
    let first = bench.check("turret.cpp", 0);
    let second = typical(|| bench.check("turret.cpp", 0));
    let compiling = bench.line("g++ -O2 -static -o turret turret.cpp");
    let oj = bench.oj("./turret").map(|testing| compiling + testing);
    let [of_first, of_uncached, of_oj] = [Some(first), Some(uncached), oj].map(|other| beside(other, second));
    println!(
        "| turret.cpp | {second:.2} s; the first, which fills the cache, {of_first}; with no cache {of_uncached}; `oj test` {of_oj} |"
    );
    first >= 2.0 * second
}
