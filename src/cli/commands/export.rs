//! `gridsiege export`

use std::collections::HashSet;
use std::io::{self, Cursor, Write};
use std::path::PathBuf;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::base::failure::{Failure, shown};
use crate::check::finder;
use crate::cli::arguments::{GameArg, number_in};
use crate::cli::context::Context;
use crate::cli::failure::{Status, note};
use crate::cli::help::help;
use crate::cli::output;
use crate::report::export::Problem;
use crate::report::handout;

#[derive(clap::Args)]
#[command(
    about = help(
        "Write the statement and tests as a package for your school's judge",
        "문제와 테스트를 학교의 온라인 저지에 올릴 수 있는 파일로 만듭니다"),
    after_help = help(
        "Examples:\n  gridsiege export castle --format fps --out castle.xml\n  \
         gridsiege export turret --format domjudge --out turret.zip --seed 2027",
        "예:\n  gridsiege export castle --format fps --out castle.xml\n  \
         gridsiege export turret --format domjudge --out turret.zip --seed 2027"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[arg(long, ignore_case = true, help = help(
        "fps is XML for HUSTOJ and QingdaoU; the others are zips",
        "fps는 HUSTOJ와 QingdaoU가 읽는 XML이고, 나머지는 zip 파일입니다"))]
    format: Format,
    #[arg(long, value_name = "FILE", help = help("The file to write", "저장할 파일"))]
    out: PathBuf,
    #[arg(long, value_name = "S", value_parser = number_in(0..=u64::MAX), help = help(
        "Other random tests (default: 0)", "무작위 테스트의 시드 (기본값: 0)"))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number_in(0..=10_000), help = help(
        "How many random tests follow the designed ones (default: 20)",
        "준비된 테스트 뒤에 넣을 무작위 테스트의 개수 (기본값: 20)"))]
    cases: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Fps,
    Domjudge,
    Dmoj,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    const USUAL_CASES: u64 = 20;
    let (game, lang) = (args.game.game, context.voice.lang);
    let random = finder::random_inputs(game, args.seed.unwrap_or(0));
    let mut inputs = game.suite();
    inputs.extend(random.take(args.cases.unwrap_or(USUAL_CASES) as usize));
    // A repeated test would count twice in a score.
    let mut seen = HashSet::new();
    inputs.retain(|input| seen.insert(input.clone()));

    let statement = handout::statement(game, false, context.terminal());
    let problem = Problem::new(game, &anstream::adapter::strip_str(&statement).to_string(), &inputs, lang);
    let package = match args.format {
        Format::Fps => Ok(problem.fps().into_bytes()),
        Format::Domjudge => zipped(problem.domjudge()),
        Format::Dmoj => zipped(problem.dmoj()),
    };
    let package = package.map_err(|error| Failure::at(&args.out, &error, lang))?;
    output::write_file(&args.out, &package, |bytes| bytes == package, context)?;
    let (path, count) = (shown(&args.out), inputs.len());
    note(
        lang,
        &tr!(lang, "wrote {path}, with {count} tests", "테스트 {count}개가 든 {path} 파일을 저장했습니다"),
    );
    Ok(Status::Fine)
}

/// It holds no date, so the same files give the same bytes.
fn zipped(files: Vec<(String, String)>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o644))?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
