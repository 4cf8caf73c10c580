//! `gridsiege solve`

mod batch;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;

use crate::base::failure::Failure;
use crate::cli::arguments::GameArg;
use crate::cli::context::Context;
use crate::cli::failure::Status;
use crate::cli::help::help;
use crate::cli::{effort, inputs};
use crate::model::Solution;
use crate::report::json;

#[derive(clap::Args)]
#[command(
    about = help("Print an input's answer", "입력의 정답을 출력합니다"),
    after_help = help(
        "Examples:\n  gridsiege solve castle input.txt\n  gridsiege solve turret inputs.txt --batch",
        "예:\n  gridsiege solve castle input.txt\n  gridsiege solve turret inputs.txt --batch"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[arg(help = help("The input; standard input if left out", "입력 파일. 생략하면 표준 입력에서 읽습니다"))]
    file: Option<PathBuf>,
    #[arg(long, help = help(
        "Read a count, then that many inputs, and print \"#1 answer\", \"#2 answer\", ...",
        "첫 줄에서 테스트 케이스의 개수를 읽고, \"#1 정답\", \"#2 정답\" 형식으로 출력합니다"))]
    batch: bool,
    #[arg(long, help = help("Print one line of JSON for each input", "입력마다 JSON 한 줄을 출력합니다"))]
    json: bool,
    #[arg(long, value_name = "N", value_parser = parse_threads, help = help(
        "How many threads to use; one for each core if left out",
        "사용할 스레드 수. 생략하면 모든 코어를 씁니다"))]
    threads: Option<NonZero<usize>>,
}

fn parse_threads(word: &str) -> Result<NonZero<usize>, &'static str> {
    word.parse().map_err(|_| help("give a whole number, 1 or more", "1 이상의 정수를 적어 주세요"))
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    if args.batch {
        batch::solve(args, context)?;
    } else {
        let input = inputs::read_one(args.game.game, args.file.as_deref(), context)?;
        let solution = effort::solve_on(args.threads, &args.game, &input, context)?;
        print(&args.line(None, &solution))?;
    }
    Ok(Status::Fine)
}

impl Args {
    /// What is printed for an input, which in a batch has a `number`.
    fn line(&self, number: Option<usize>, solution: &Solution) -> String {
        if self.json {
            format!("{}\n", json::solution(&self.game, solution))
        } else {
            solution.answer.printed(number)
        }
    }
}

/// Answers have no colour, so they skip the stream that would look for it.
fn print(lines: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(lines.as_bytes())?;
    out.flush()
}
