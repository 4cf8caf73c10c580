//! Measures how many one-token slips `gridsiege check` catches. `docs/mutation.md` has the method.
//!
//! `cargo bench --bench mutation [-- GAME... OPTIONS]`, on Linux with g++ 12 or later.

mod boards;
mod mutants;
mod native;
mod product;
#[allow(dead_code)]
#[path = "../../src/base/rng.rs"]
mod rng;
mod search;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use boards::{Dice, GAMES, Game};
use clap::Parser;
use mutants::Mutated;
use native::{Batch, Failure};
use search::Fate;

const BATCH_SIZE: usize = 500;
/// No board or generator may be changed for the sake of this program's mutants.
const HELD_OUT: &str = "held-out.cpp";

#[derive(Parser)]
struct Options {
    /// All of them if left out
    #[arg(value_parser = GAMES.iter().map(|game| game.id).collect::<Vec<_>>())]
    games: Vec<String>,
    /// The size of the far search
    #[arg(long, default_value_t = 10_000)]
    boards: usize,
    /// Caught mutants of each program to give to the real check, for each way of failing
    #[arg(long, default_value_t = 2)]
    sample: usize,
    /// Leave the held-out programs out
    #[arg(long)]
    tuning: bool,
    /// Search only the witnesses that earlier runs saved
    #[arg(long)]
    again: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Default)]
struct Share {
    part: usize,
    whole: usize,
}

impl Share {
    fn count(&mut self, is_part: bool) {
        self.part += usize::from(is_part);
        self.whole += 1;
    }
}

impl std::fmt::Display for Share {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} of {}", self.part, self.whole)?;
        // Rounded down, so that 100.0% means all.
        match (1_000 * self.part).checked_div(self.whole) {
            Some(tenths) => write!(out, " ({}.{}%)", tenths / 10, tenths % 10),
            None => Ok(()),
        }
    }
}

/// The arrays are indexed by `Failure`.
#[derive(Default)]
struct Tally {
    mutants: usize,
    caught: [Share; 3],
    confirmed: [Share; 3],
}

impl Tally {
    /// The real `check` has the last word on each mutant that seems missed, and is asked about some of the others.
    fn add(&mut self, game: &str, name: &str, program: &Mutated, fates: &[Fate], sample: usize) {
        let mut caught = [const { Vec::new() }; 3];
        for (index, (mutant, fate)) in program.mutants.iter().zip(fates).enumerate() {
            self.mutants += usize::from(!matches!(fate, Fate::DoesNotCompile));
            match fate {
                Fate::DoesNotCompile | Fate::Harmless => {}
                Fate::Caught(failure) => {
                    self.caught[*failure as usize].count(true);
                    caught[*failure as usize].push(mutant);
                }
                Fate::Missed(failure, witness) => {
                    let (source, change) = (program.source_of(mutant), program.describe(mutant));
                    if !product::accepts(game, &source, None) {
                        self.caught[*failure as usize].count(true);
                    } else if product::accepts(game, &source, Some(witness)) {
                        println!("  {failure:?} only in the harness: {game}/{name}:{change}");
                    } else {
                        self.caught[*failure as usize].count(false);
                        let path = witness_folder(game, name).join(format!("{name}-{index}.in"));
                        fs::write(&path, witness).expect("the witness is written");
                        println!("  survives ({failure:?}): {game}/{name}:{change}\n    {}", path.display());
                    }
                }
            }
        }
        for failure in [Failure::Wrong, Failure::Undefined, Failure::Endless] {
            let mutants = &mut caught[failure as usize];
            let mut rng = rng::Rng::new(0, mutants.len() as u64);
            mutants.sort_by_cached_key(|_| rng.below(1 << 30));
            for mutant in mutants.iter().take(sample) {
                let is_accepted = product::accepts(game, &program.source_of(mutant), None);
                self.confirmed[failure as usize].count(!is_accepted);
                if is_accepted {
                    println!("  {failure:?} only in the harness: {game}/{name}:{}", program.describe(mutant));
                }
            }
        }
    }

    fn row(&self, title: &str) -> String {
        let ([wrong, undefined, endless], mutants) = (self.caught, self.mutants);
        let confirmed = self.confirmed.map(|share| format!("{}/{}", share.part, share.whole)).join(", ");
        format!("| {title} | {mutants} | {wrong} | {undefined} | {endless} | {confirmed} |")
    }
}

fn witness_folder(game: &str, program: &str) -> PathBuf {
    native::folder(&if program == HELD_OUT { format!("{game}-held-out") } else { game.to_owned() })
}

fn files_in(folder: &Path) -> Vec<(String, String)> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let entry = entry.expect("the folder is readable");
        let text = fs::read_to_string(entry.path()).expect("the file is readable");
        (entry.file_name().to_string_lossy().into_owned(), text)
    };
    let mut files: Vec<_> = fs::read_dir(folder).expect("the folder exists").map(read).collect();
    files.sort();
    files
}

/// A fifth of the boards come from `check`'s generators, with another seed.
fn far_boards(game: &Game, options: &Options) -> Vec<String> {
    if options.again {
        return files_in(&native::folder(game.id)).into_iter().map(|(_, board)| board).collect();
    }
    let own = product::random_boards(game.id, 1, options.boards.div_ceil(5));
    let independent = (0..).filter_map(|index| (game.board)(&mut Dice::new(index)));
    independent.take(options.boards - own.len()).chain(own).collect()
}

/// The tallies of the programs that tuning may look at, and of the one that it may not.
fn measure(game: &Game, options: &Options) -> [Tally; 2] {
    let of_check = Batch::new(game.id, &product::boards_of_check(game.id));
    let far: Vec<Batch> =
        far_boards(game, options).chunks(BATCH_SIZE).map(|boards| Batch::new(game.id, boards)).collect();
    let mut tallies = <[Tally; 2]>::default();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/mutation/programs").join(game.id);
    for (name, source) in files_in(&folder) {
        if options.tuning && name == HELD_OUT {
            continue;
        }
        let start = Instant::now();
        assert!(options.tuning || product::accepts(game.id, &source, None), "check fails {name} unchanged");
        let program = Mutated::new(source, game.confused_names);
        let fates = search::fates(&program, &of_check, &far);
        tallies[usize::from(name == HELD_OUT)].add(game.id, &name, &program, &fates, options.sample);
        eprintln!("{}/{name}: {} mutants in {:.0?}", game.id, fates.len(), start.elapsed());
    }
    tallies
}

fn main() -> ExitCode {
    let options = Options::parse();
    let (mut rows, mut is_trusted) = (Vec::new(), true);
    for game in
        GAMES.iter().filter(|game| options.games.is_empty() || options.games.contains(&game.id.into()))
    {
        let [tuned, held_out] = measure(game, &options);
        rows.push(tuned.row(game.id));
        rows.extend((!options.tuning).then(|| held_out.row(&format!("{}, held out", game.id))));
        let samples = [tuned, held_out].map(|tally| tally.confirmed[Failure::Wrong as usize]);
        is_trusted &= samples.iter().all(|sample| sample.part == sample.whole);
    }
    println!(
        "\n| programs | mutants | wrong: caught | undefined: caught | endless: caught | sample confirmed |"
    );
    println!("|---|---|---|---|---|---|\n{}", rows.join("\n"));
    if !is_trusted {
        eprintln!("check accepts a mutant that the harness saw answer wrongly on check's boards");
    }
    ExitCode::from(u8::from(!is_trusted))
}
