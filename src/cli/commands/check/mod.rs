//! `gridsiege check`

mod archive;
mod batch;
mod download;
mod files;
mod folder;
mod inspection;
mod judge;
mod ledger;
mod pace;
mod records;
mod roster;
mod subject;
mod table;
mod watch;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::base::failure::Failure;
use crate::check::Schedule;
use crate::cli::arguments::{GameArg, number_in};
use crate::cli::context::Context;
use crate::cli::failure::Status;
use crate::cli::help::help;
use crate::cli::output;
use crate::report::Length;
use crate::report::check::{self as report, Judgement, Verdict};
use crate::runner::{Settings, Source};

#[derive(clap::Args)]
#[command(
    about = help(
        "Judge a program, find a small input that it fails on, and name the mistake",
        "프로그램을 채점하고, 작은 반례와 틀린 이유를 찾아 줍니다"),
    after_help = help(
        "Examples:\n  gridsiege check castle my.py\n  gridsiege check turret Main.java --watch\n  \
         gridsiege check turret homework.zip --csv marks.csv --reports feedback\n  gridsiege check castle -- ruby my.rb",
        "예:\n  gridsiege check castle my.py\n  gridsiege check turret Main.java --watch\n  \
         gridsiege check turret 과제.zip --csv 결과.csv --reports 피드백\n  gridsiege check castle -- ruby my.rb"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[arg(required_unless_present = "command", conflicts_with = "command", help = help(
        "A source file (C++, C, Python, Java, JavaScript, Rust), or a class's folder or zip",
        "소스 파일(C++, C, Python, Java, JavaScript, Rust) 또는 제출물이 든 폴더나 zip 파일"))]
    solution: Option<PathBuf>,
    #[arg(last = true, help = help("Any other program, as the command that runs it", "그 밖의 프로그램을 실행하는 명령"))]
    command: Vec<OsString>,
    #[arg(long, help = help("Print the result as JSON", "결과를 JSON으로 출력합니다"))]
    json: bool,
    #[arg(long, short, help = help(
        "Also show the evidence, and both games' boards where they part",
        "근거와, 두 게임이 갈라지는 턴의 격자까지 보여 줍니다"))]
    verbose: bool,
    #[arg(long, value_name = "S", value_parser = number_in(0..=u64::MAX), help = help("Try other random inputs (default: 0)", "무작위 입력의 시드 (기본값: 0)"))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = number_in(0..=1_000_000), help = help(
        "How many random inputs follow the designed ones (default: 300)",
        "준비된 입력 다음에 넣어 볼 무작위 입력의 개수 (기본값: 300)"))]
    cases: Option<u64>,
    #[arg(long, value_name = "DIR", help = help(
        "First try your own NAME.in files from this folder",
        "이 폴더의 NAME.in 파일을 먼저 넣어 봅니다"))]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help(
        "CPU time for one input (default: the judge's; mostly 1 for C++, 3 for Java, 5 for Python)",
        "시간 제한(초) (기본값: 문제의 제한, 대개 C++ 1, Java 3, Python 5)"))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = number_in(1..=1 << 20), help = help(
        "Memory (default: 512 for C++, 1024 for Java and Python)",
        "메모리 제한(MB) (기본값: C++ 512, Java와 Python 1024)"))]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "NAME", help = help(
        "Also give each input as this file, such as input.txt",
        "입력을 이 이름의 파일로도 넣어 줍니다. 예: input.txt"))]
    input_file: Option<String>,
    #[arg(long, value_name = "NAME", help = help(
        "Run Python with this interpreter alone, such as pypy3",
        "Python을 이 인터프리터로만 실행합니다. 예: pypy3"))]
    python: Option<PathBuf>,
    #[arg(long, help = help(
        "Start the program anew for every input, which is slower",
        "입력마다 프로그램을 새로 실행합니다. 더 오래 걸립니다"))]
    fresh: bool,
    #[arg(long, help = help(
        "The program reads a count first, and prints \"#1 answer\"",
        "테스트 케이스의 개수를 먼저 읽고 \"#1 답\"으로 출력하는 프로그램일 때 씁니다"))]
    batch: bool,
    #[arg(long, value_name = "DIR", help = help(
        "Keep the failing input here, as counterexample.in and counterexample.out",
        "반례를 이 폴더에 counterexample.in, counterexample.out으로 저장합니다"))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "OUT", help = help(
        "Write a replay of the failing input, the right game beside the mistaken one",
        "반례에서 올바른 진행과 틀린 진행을 나란히 보여 주는 웹 페이지를 만듭니다"))]
    html: Option<PathBuf>,
    #[arg(long, value_name = "OUT", help = help(
        "Write a row per program, for a spreadsheet",
        "프로그램마다 한 줄씩, 엑셀에서 열 수 있는 표로 저장합니다"))]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = help(
        "Write a page for each program, to hand back, and index.html for the class",
        "학생에게 돌려줄 웹 페이지를 프로그램마다 만들고, 반 전체의 결과는 index.html에 저장합니다"))]
    reports: Option<PathBuf>,
    #[arg(long, help = help("Check again on each save", "파일을 저장할 때마다 다시 채점합니다"))]
    watch: bool,
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.parse::<f64>().ok().filter(|seconds| (0.001..=3_600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(help(
        "give a number of seconds from 0.001 to 3600",
        "0.001부터 3600까지의 초 단위 수를 적어 주세요",
    ))
}

/// One invocation: what every program in it is checked against.
struct Session<'a> {
    args: &'a Args,
    context: Context,
    settings: Settings,
    schedule: Schedule,
    /// Whether anybody will read more of a program than its row.
    is_read_in_full: bool,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    let usual = Schedule::default();
    let class = args.solution.as_ref().filter(|path| path.is_dir() || archive::is_zip(path));
    let mut session = Session {
        args,
        context,
        settings: Settings {
            time_limit: args.time_limit,
            memory_limit_mb: args.memory_limit,
            input_file: args.input_file.clone(),
            python: args.python.clone(),
            judges_seconds: Some(args.game.game.spec.seconds),
            ..Settings::default()
        },
        schedule: Schedule {
            first: files::own_tests(args, context)?,
            seed: args.seed.unwrap_or(usual.seed),
            cases: args.cases.map_or(usual.cases, |cases| cases as usize),
        },
        is_read_in_full: args.reports.is_some() || (class.is_none() && !args.json),
    };
    files::ensure_writable(args, context)?;
    if let Some(path) = class {
        return folder::check(&session, path);
    }
    let source = match &args.solution {
        Some(path) => Source::File(path.clone()),
        None => Source::Command(args.command.clone()),
    };
    if args.watch {
        return watch::check_on_each_save(&mut session, &source);
    }
    let is_accepted = check_one(&session, &source)?.verdict == Verdict::Accepted;
    Ok(if is_accepted { Status::Fine } else { Status::FaultFound })
}

fn check_one(session: &Session<'_>, source: &Source) -> Result<Judgement, Failure> {
    let records = files::records(session, source)?;
    let judgement = judge::judge(session, source)?;
    // Files first: they must be written even if whoever reads the report has closed the pipe.
    let (written, voice) = (files::write(session, source, records, &judgement), session.context.voice);
    let printed = match session.args.json {
        true => output::print_json(&report::json::document(&judgement, None)),
        false if session.args.verbose => {
            output::show(&report::document(&judgement, Length::Full, voice), session.context)
        }
        false => output::print(&session.context.terminal().screenful(report::document(
            &judgement,
            Length::Brief,
            voice,
        ))),
    };
    match printed {
        // A script that pipes the report to `head` still needs the verdict's status.
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => written.map(|()| judgement),
    }
}
