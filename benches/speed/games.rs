//! The games that have only their simulator, each against the plain C++ solution in `baselines/`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::boards::Workload;
use crate::process::Process;
use crate::{compile, gain, heading, race};

const SOLVER: &str = env!("CARGO_BIN_EXE_gridsiege");
/// A batch grows until the baseline needs this long, so that starting a process does not count.
const LEAST_SECONDS: f64 = 0.1;

/// Races every game that has a baseline, or those that are `wanted`.
pub fn against_plain_solutions(wanted: &[String], folder: &Path) {
    let baselines = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/speed/baselines");
    let mut games = wanted.to_vec();
    if games.is_empty() {
        let sources = fs::read_dir(&baselines).expect("the baselines' folder").flatten();
        games
            .extend(sources.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".cpp")?.into())));
        games.sort();
    }
    heading("The judge's largest inputs: a plain C++ solution's time ÷ ours");
    for game in games {
        let source = baselines.join(format!("{game}.cpp"));
        assert!(source.is_file(), "there is no {}", source.display());
        let workload =
            Workload { file: folder.join(format!("{game}-largest")), game: game.leak(), is_batch: true };
        let baseline = Process::new(compile(&source, folder), "", &workload.file);
        let is_long_enough = |&count: &usize| {
            generate(&workload, count);
            baseline.run().0.as_secs_f64() >= LEAST_SECONDS
        };
        let count = [20, 100, 500, 2_000, 10_000, 50_000].into_iter().find(is_long_enough);
        let count = count.expect("no baseline is that quick");
        let (ours, theirs) = race(&workload, &baseline);
        gain(format!("{}, a batch of {count}", workload.game), ours, theirs);
    }
}

fn generate(workload: &Workload, count: usize) {
    let mut command = Command::new(SOLVER);
    command.args(["gen", workload.game, "--kind", "largest", "--batch", "--count", &count.to_string()]);
    command.stdout(File::create(&workload.file).expect("a scratch file"));
    assert!(command.status().expect("the binary was built").success(), "{command:?} failed");
}
