//! Measures `gridsiege check`: how often it names the right mistake, in how many runs, and how soon.
//!
//! `cargo bench --bench checking [-- PART...]`, where a part is `seeds`, `known`, `unknown`, `right`,
//! `speed`, `class`, `large-class` or `catalogue`.

mod class;
mod seeds;
mod slips;
mod speed;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use serde_json::Value;
use slips::Slip;

/// What `check --json` said about one program.
struct Checked {
    file_name: String,
    report: Value,
    /// Less the time that compiling takes.
    time: Duration,
}

impl Checked {
    fn new(file_name: &str, source: &str) -> Self {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let path = folder.path().join(file_name);
        fs::write(&path, source).expect("the program is written");
        let game = file_name.split('.').next().unwrap_or_default().to_lowercase();
        let start = Instant::now();
        let output = Command::new(env!("CARGO_BIN_EXE_gridsiege"))
            .args(["check", &game, "--json"])
            .arg(&path)
            .output();
        let (time, output) = (start.elapsed(), output.expect("gridsiege starts"));
        let report: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{file_name}: {}", String::from_utf8_lossy(&output.stderr)));
        assert_ne!(report["verdict"], "CE", "{}", report["compiler_message"]);
        let compiling = Duration::from_millis(report["compile_ms"].as_u64().expect("the time of compiling"));
        Self { file_name: file_name.to_owned(), time: time.saturating_sub(compiling), report }
    }

    fn of(slip: &Slip) -> Self {
        Self::new(slip.program, &wrong_program(slip))
    }

    fn ids(&self, list: &str) -> Vec<&str> {
        let entries = self.report["diagnosis"][list].as_array().into_iter().flatten();
        entries.filter_map(|entry| entry["id"].as_str()).collect()
    }

    fn named(&self) -> String {
        let mut ids = self.ids("mistakes");
        ids.sort_unstable();
        ids.join(" ")
    }

    fn passed(&self) -> bool {
        self.report["verdict"] == "AC"
    }

    fn header(&self) -> Vec<u64> {
        let input = self.report["counterexample"]["input"].as_str().unwrap_or_default();
        input.split_whitespace().take(3).filter_map(|word| word.parse().ok()).collect()
    }

    fn print_miss(&self, expected: &str) {
        let (verdict, named, suspects) = (&self.report["verdict"], self.named(), self.ids("suspects"));
        println!(
            "  {}: expected {expected}; {verdict}, named [{named}], suspects {suspects:?}",
            self.file_name
        );
    }
}

fn right_program(file_name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/checking/programs").join(file_name);
    fs::read_to_string(path).expect("the program is in the repository")
}

fn wrong_program(slip: &Slip) -> String {
    let edit = |source: String, &(from, to): &(&str, &str)| {
        assert!(source.contains(from), "{} has no {from:?}", slip.program);
        // The last one, since an earlier edit may have put the same text before it.
        let at = source.rfind(from).unwrap_or_default();
        [&source[..at], to, &source[at + from.len()..]].concat()
    };
    slip.edits.iter().fold(right_program(slip.program), edit)
}

fn median<T: Ord + Copy + Default>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// The medians of what a learner waits for and gets.
fn costs(all: &[Checked]) -> String {
    let runs = median(all.iter().filter_map(|checked| checked.report["runs"].as_u64()));
    let headers = || all.iter().map(Checked::header).filter(|header| header.len() == 3);
    let (cells, param) =
        (median(headers().map(|header| header[0] * header[1])), median(headers().map(|header| header[2])));
    let mut by_language = BTreeMap::<&str, Vec<Duration>>::new();
    for checked in all {
        by_language
            .entry(checked.file_name.rsplit('.').next().unwrap_or_default())
            .or_default()
            .push(checked.time);
    }
    let times = by_language
        .into_iter()
        .map(|(ending, times)| format!(".{ending} {:.1} s", median(times.into_iter()).as_secs_f64()));
    format!("median {runs} runs, {cells} cells, D or K = {param}; {}", times.collect::<Vec<_>>().join(", "))
}

fn blog_posts() -> bool {
    let seeds = seeds::all();
    if seeds.is_empty() {
        println!("skipped: ../shared/seeds is absent");
    }
    let measure = |seed: &seeds::Seed| {
        let [right, wrong] = [&seed.right, &seed.wrong].map(|source| Checked::new(seed.file_name, source));
        let (verdict, right_time, wrong_time) = (&right.report["verdict"], right.time, wrong.time);
        println!(
            "| a blog post's {} | {verdict} in {right_time:.1?}; with its bug, named `{}` in {wrong_time:.1?} |",
            seed.file_name,
            wrong.named()
        );
        right.passed() && wrong.named() == seed.mistake
    };
    seeds.iter().filter(|seed| !measure(seed)).count() == 0
}

fn known_mistakes() -> bool {
    let all: Vec<Checked> = slips::IN_CATALOGUE.iter().map(Checked::of).collect();
    let (mut rightly, mut misnamed) = (0, 0);
    for (slip, checked) in slips::IN_CATALOGUE.iter().zip(&all) {
        if checked.named() == slip.expected {
            rightly += 1;
        } else {
            checked.print_miss(slip.expected);
            misnamed += usize::from(checked.ids("mistakes").iter().any(|id| !slip.expected.contains(id)));
        }
    }
    let (count, costs) = (all.len(), costs(&all));
    println!(
        "| programs with mistakes in the catalogue | {rightly} of {count} named rightly, {misnamed} given a wrong name; {costs} |"
    );
    misnamed == 0
}

fn unknown_mistakes() -> bool {
    let all: Vec<Checked> = slips::OUTSIDE_CATALOGUE.iter().map(Checked::of).collect();
    let is_suspected = |(slip, checked): &(&Slip, &Checked)| {
        let found = checked.ids("suspects").iter().take(3).any(|&id| id == slip.expected);
        if !found {
            checked.print_miss(slip.expected);
        }
        found
    };
    let suspected = slips::OUTSIDE_CATALOGUE.iter().zip(&all).filter(is_suspected).count();
    let named = all.iter().filter(|checked| !checked.named().is_empty()).count();
    let (count, caught, costs) =
        (all.len(), all.iter().filter(|checked| !checked.passed()).count(), costs(&all));
    println!(
        "| programs with other mistakes | {caught} of {count} caught, {named} given a name, {suspected} with the true situation among three suspects; {costs} |"
    );
    named == 0 && 10 * suspected >= 8 * count
}

fn right_programs() -> bool {
    let names = ["castle.cpp", "castle.py", "Castle.java", "turret.cpp", "turret.py"];
    let all = names.map(|name| Checked::new(name, &right_program(name)));
    let times =
        all.each_ref().map(|checked| format!("{} {:.1} s", checked.file_name, checked.time.as_secs_f64()));
    let passed = all.iter().filter(|checked| checked.passed()).count();
    println!("| right programs | {passed} of {} pass: {} |", all.len(), times.join(", "));
    passed == all.len()
}

/// These need the crate's private rules, so they live among its tests.
fn whole_catalogue() -> bool {
    let tests =
        "test --release --lib --quiet check::tests::figures -- --ignored --nocapture --test-threads 1";
    let status =
        Command::new(env!("CARGO")).args(tests.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR")).status();
    status.is_ok_and(|status| status.success())
}

type Part = (&'static str, fn() -> bool);

fn main() -> ExitCode {
    let parts: [Part; 8] = [
        ("seeds", blog_posts),
        ("known", known_mistakes),
        ("unknown", unknown_mistakes),
        ("right", right_programs),
        ("speed", speed::measure),
        ("class", || class::measure(30)),
        ("large-class", || class::measure(300)),
        ("catalogue", whole_catalogue),
    ];
    let asked: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let chosen =
        parts.into_iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name));
    let missed: Vec<&str> = chosen.filter(|(_, measure)| !measure()).map(|(name, _)| name).collect();
    if missed.is_empty() {
        return ExitCode::SUCCESS;
    }
    eprintln!("missed the target: {}", missed.join(", "));
    ExitCode::FAILURE
}
