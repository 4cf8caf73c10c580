//! `cargo bench --bench speed` prints the table in `docs/performance.md`.
//!
//! With `../shared` it compares the release binary with the C++ baselines there. Without it, it compares with
//! the simulators on generated boards. `-- games [GAME]...` prints only the rows of the games in `baselines/`.

mod boards;
mod games;
mod process;

use std::fmt::Display;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use boards::{Recipe, Workload};
use gridsiege::{castle, turret};
use process::{Process, side_by_side};

/// Makes this program the floor: a process that reads its input and does nothing else.
const ONLY_READ: &str = "--only-read";

const JUDGE_CASTLE: Recipe = Recipe::castle(15, 5, 30);
const JUDGE_TURRET: Recipe = Recipe::turret(10, 1_000, 25);

fn main() {
    if std::env::args().any(|word| word == ONLY_READ) {
        let mut buffer = vec![0; 64 << 10];
        while io::stdin().read(&mut buffer).expect("a readable input") > 0 {}
        return;
    }
    // `cargo test --all-targets` also starts benchmarks, unoptimised and without this flag.
    if !std::env::args().any(|word| word == "--bench") {
        return;
    }
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let (folder, shared) = (scratch.path(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared"));
    println!("| figure | gridsiege | compared with | ratio |\n|---|---:|---:|---:|");
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let Some((section, wanted)) = words.split_first() {
        assert!(section == "games", "usage: cargo bench --bench speed [-- games [GAME]...]");
        return games::against_plain_solutions(wanted, folder);
    }
    let workloads = if shared.join("baselines").is_dir() {
        against_baselines(&shared, folder)
    } else {
        against_simulators(folder)
    };
    games::against_plain_solutions(&[], folder);
    floor(&workloads);
    threads(&workloads, folder);
    growth(folder);
    memory(folder);
}

type Named = (&'static str, Workload);

fn against_baselines(shared: &Path, folder: &Path) -> Vec<Named> {
    let [castle, turret] =
        ["castle", "turret"].map(|game| compile(&shared.join(format!("baselines/{game}.cpp")), folder));
    let race = |workload: &Workload| {
        let program = if workload.game == "castle" { &castle } else { &turret };
        race(workload, &Process::new(program, workload.batch_flag(), &workload.file))
    };
    let names =
        ["castle-batch", "turret-batch", "castle-100", "castle-1000", "turret-300-open", "turret-300-broken"];
    let workloads = names.map(|name| (name, Workload::shared(name, shared, folder)));

    heading("Speed: the baseline's time ÷ ours");
    let mut last_baseline = Duration::ZERO;
    for (name, workload) in &workloads {
        if *name == "castle-1000" {
            // The baseline would need about a day.
            let [(ours, _)] = side_by_side([&workload.solved_on(1)]);
            gain("`castle-1000`, against the baseline on `castle-100`", ours, last_baseline);
        } else {
            let (ours, theirs) = race(workload);
            gain(format!("`{name}`"), ours, theirs);
            last_baseline = theirs;
        }
    }
    heading("Start-up and one board: our time ÷ the baseline's");
    for (name, recipe) in [
        ("castle 5 × 5", Recipe::castle(5, 2, 30)),
        ("castle 15 × 15", JUDGE_CASTLE),
        ("turret 4 × 4, K = 1", Recipe::turret(4, 1, 25)),
        ("turret 10 × 10, K = 1,000", JUDGE_TURRET),
    ] {
        let (ours, theirs) = race(&recipe.write(1, folder));
        cost(name, ours, theirs);
    }
    workloads.into()
}

/// Our time on one thread, and the baseline's.
fn race(workload: &Workload, baseline: &Process) -> (Duration, Duration) {
    let [ours, theirs] = side_by_side([&workload.solved_on(1), baseline]);
    let answers = |output: &[u8]| String::from_utf8_lossy(output).replace('\r', "");
    assert!(answers(&ours.1) == answers(&theirs.1), "the answers differ on {:?}", workload.file);
    (ours.0, theirs.0)
}

fn compile(source: &Path, folder: &Path) -> PathBuf {
    let program =
        folder.join(source.file_name().expect("a file")).with_extension(std::env::consts::EXE_EXTENSION);
    let mut compiler = Command::new("g++");
    compiler.arg("-O2").arg("-o").arg(&program).arg(source);
    assert!(compiler.status().expect("the baselines need g++").success(), "{compiler:?} failed");
    program
}

fn against_simulators(folder: &Path) -> Vec<Named> {
    heading("Speed: the simulator's time ÷ ours");
    let race = |(name, recipe, count): (&'static str, Recipe, usize)| {
        let workload = recipe.write(count, folder);
        let simulate = if workload.game == "castle" { simulate_castle } else { simulate_turret };
        let boards: Vec<String> = recipe.boards().take(count).collect();
        let start = Instant::now();
        let expected: Vec<String> = boards.iter().map(|board| simulate(board).to_string()).collect();
        let theirs = start.elapsed();
        let [(ours, output)] = side_by_side([&workload.solved_on(1)]);
        let output = String::from_utf8_lossy(&output);
        let answers = output.split_whitespace().filter(|word| !word.starts_with('#'));
        assert!(answers.eq(&expected), "the answers differ on {name}");
        gain(format!("`{name}`"), ours, theirs);
        (name, workload)
    };
    [
        ("castle-batch", JUDGE_CASTLE, 500),
        ("turret-batch", JUDGE_TURRET, 500),
        ("castle-40", Recipe::castle(40, 10, 2), 1),
        ("turret-100-broken", Recipe::turret(100, 5_000, 30), 1),
    ]
    .map(race)
    .into()
}

fn simulate_castle(text: &str) -> u64 {
    let board = castle::Board::parse(text).expect("a generated board");
    let cols = board.rows().next().map_or(0, <[u32]>::len);
    let placements = (1..=cols).flat_map(|c| (1..c).flat_map(move |b| (1..b).map(move |a| [a, b, c])));
    let kills = |archers| board.trace(archers).and_then(|turns| turns.last().map(|turn| turn.kills));
    placements.filter_map(kills).max().unwrap_or(0)
}

fn simulate_turret(text: &str) -> u64 {
    let board = turret::Board::parse(text).expect("a generated board");
    let cols = board.rows().next().map_or(0, <[u32]>::len);
    let mut powers: Vec<u64> = board.rows().flatten().map(|&power| power.into()).collect();
    let index = |[row, col]: gridsiege::Cell| (row - 1) * cols + col - 1;
    for turn in board.trace() {
        powers[index(turn.attacker)] = turn.power;
        let grazes = turn.grazed.into_iter().map(|cell| (cell, turn.power / 2));
        for (cell, damage) in grazes.chain([(turn.target, turn.power)]) {
            powers[index(cell)] = powers[index(cell)].saturating_sub(damage);
        }
        turn.repaired.into_iter().for_each(|cell| powers[index(cell)] += 1);
    }
    powers.into_iter().max().unwrap_or(0)
}

fn floor(workloads: &[Named]) {
    heading("Floor: our time ÷ that of only reading the input");
    for (name, workload) in workloads {
        let only_read =
            Process::new(std::env::current_exe().expect("our own path"), ONLY_READ, &workload.file);
        let [(ours, _), (least, _)] = side_by_side([&workload.solved_on(1), &only_read]);
        cost(format!("`{name}`"), ours, least);
    }
}

fn threads(workloads: &[Named], folder: &Path) {
    heading("Two threads: the time on one ÷ the time on two");
    let compare = |name: &str, workload: &Workload| {
        let [two, one] = side_by_side([&workload.solved_on(2), &workload.solved_on(1)]);
        assert!(two.1 == one.1, "the answers on {name} depend on the threads");
        gain(name, two.0, one.0);
    };
    for (name, workload) in
        workloads.iter().filter(|(name, _)| ["turret-batch", "castle-1000"].contains(name))
    {
        compare(&format!("`{name}`"), workload);
    }
    compare("castle 300 × 300, D = 50, 1% enemies", &Recipe::castle(300, 50, 1).write(1, folder));
}

fn growth(folder: &Path) {
    heading("Growth: the time on 1,000 × 1,000 ÷ that on 316 × 316");
    let compare = |name: &str, recipe: fn(usize) -> Recipe| {
        let [large, small] = [1_000, 316].map(|side| recipe(side).write(1, folder).solved_on(1));
        let [(large, _), (small, _)] = side_by_side([&large, &small]);
        cost(name, large, small);
    };
    compare("castle, D = 10, 2% enemies", |side| Recipe::castle(side, 10, 2));
    compare("turret, K = 5,000, none broken", |side| Recipe::turret(side, 5_000, 0));
    compare("turret, K = 5,000, 30% broken", |side| Recipe::turret(side, 5_000, 30));
}

fn memory(folder: &Path) {
    heading("Peak memory, on two threads");
    let largest_turret = Recipe::turret(2_000, 1_000, 30);
    for (name, recipe, count) in [
        ("castle 2,000 × 2,000", Recipe::castle(2_000, 10, 2), 1),
        ("turret 2,000 × 2,000", largest_turret, 1),
        ("a batch of 4 turret boards of 2,000 × 2,000", largest_turret, 4),
        ("a batch of 200,000 castle boards of 15 × 15", JUDGE_CASTLE, 200_000),
        ("a batch of 50,000 turret boards of 10 × 10", JUDGE_TURRET, 50_000),
    ] {
        match recipe.write(count, folder).solved_on(2).peak_memory() {
            Some(bytes) => println!("| {name} | {:.0} MB | | |", bytes as f64 / 1e6),
            None => println!("| {name} | not measured on this system | | |"),
        }
    }
}

fn heading(text: &str) {
    println!("| **{text}** | | | |");
}

/// A row in which a greater ratio is better.
fn gain(name: impl Display, ours: Duration, other: Duration) {
    row(name, ours, other, other.div_duration_f64(ours));
}

/// A row in which a smaller ratio is better.
fn cost(name: impl Display, ours: Duration, other: Duration) {
    row(name, ours, other, ours.div_duration_f64(other));
}

fn row(name: impl Display, ours: Duration, other: Duration, ratio: f64) {
    let [ours, other] = [ours, other].map(|time| three_digits(time.as_secs_f64() * 1e3));
    println!("| {name} | {ours} ms | {other} ms | {}× |", three_digits(ratio));
}

fn three_digits(number: f64) -> String {
    let decimals = usize::from(number < 100.0) + usize::from(number < 10.0);
    format!("{number:.decimals$}")
}
