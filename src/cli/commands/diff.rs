//! `gridsiege diff`

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::base::encoding::decode;
use crate::base::failure::{Failure, shown};
use crate::base::text::{Lang, Voice, join, printable, printable_line};
use crate::cli::arguments::{GameArg, PlanArg};
use crate::cli::context::Context;
use crate::cli::failure::{Status, warn};
use crate::cli::help::help;
use crate::cli::{inputs, output};
use crate::games::log_diff::{self, Comparison};
use crate::model::Input;
use crate::report;
use crate::runner::{self, Ending, PrepareError, Program, Run, Settings, Source};

const LONGEST_LOG: usize = 64 << 20;
const MOST_OUTPUT: usize = 16 << 20;

#[derive(clap::Args)]
#[command(
    about = help(
        "Find the first turn where your debug prints differ from the right game",
        "디버그 출력에서 올바른 진행과 처음 달라지는 턴을 찾습니다"),
    after_help = help(
        "Examples:\n  gridsiege diff turret input.txt main.py\n  gridsiege diff castle input.txt log.txt --archers 1,3,5",
        "예:\n  gridsiege diff turret input.txt main.py\n  gridsiege diff castle input.txt log.txt --archers 1,3,5"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[arg(value_name = "BOARD", help = help("The input that the program is given", "풀이에 넣을 입력 파일"))]
    input: PathBuf,
    #[arg(value_name = "LOG|SOLUTION", help = help(
        "What your program printed (- for standard input), or its source file, to be run",
        "풀이의 출력을 저장한 파일(-는 표준 입력), 또는 실행할 소스 파일"))]
    log: PathBuf,
    #[command(flatten)]
    plan: PlanArg,
    #[arg(long, help = help("Print the result as JSON", "결과를 JSON으로 출력합니다"))]
    json: bool,
    #[arg(long, value_name = "NAME", help = help(
        "The SOLUTION reads this file instead of standard input",
        "풀이가 표준 입력 대신 읽는 파일의 이름"))]
    input_file: Option<String>,
    #[arg(long, help = help(
        "The SOLUTION reads a count of inputs first",
        "풀이가 첫 줄에서 테스트 케이스의 개수를 읽습니다"))]
    batch: bool,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    let (game, voice) = (args.game.game, context.voice);
    let is_solution = runner::is_source_file(&args.log);
    check_arguments(args, is_solution, voice.lang)?;
    let input = inputs::read_one(game, Some(&args.input), context)?;
    let plan = args.plan.on(game, &input, voice)?;
    let logs =
        if is_solution { prints_of(args, &input, voice.lang)? } else { vec![read_log(&args.log, voice)?] };

    let comparison = log_diff::compare_streams(game, &input, &logs, plan).map_err(|reason| {
        let extension = args.log.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        Failure::Said(format!(
            "{}: {}",
            shown(&args.log),
            reason.describe(&input, extension.as_deref(), voice.lang)
        ))
    })?;
    if args.json {
        output::print_json(&as_json(args, &comparison))?;
    } else {
        output::show(&report::diff::document(game, &input, &comparison, voice), context)?;
    }
    Ok(if comparison.first_difference.is_some() { Status::FaultFound } else { Status::Fine })
}

fn check_arguments(args: &Args, is_solution: bool, lang: Lang) -> Result<(), Failure> {
    Err(Failure::Said(if !log_diff::knows(&args.game) {
        let (known, id) = (join(log_diff::GAMES.map(|game| game.spec.id), ", "), args.game.spec.id);
        tr!(
            lang,
            "diff reads the logs of {known} only; compare yours with `gridsiege explain {id}`",
            "diff는 {known}에만 쓸 수 있습니다. `gridsiege explain {id}`의 결과와 직접 비교해 보세요"
        )
    } else if args.input == Path::new("-") && args.log == Path::new("-") {
        tr!(
            lang,
            "the input and the log cannot both come from standard input",
            "입력과 출력 기록을 둘 다 표준 입력에서 읽을 수는 없습니다"
        )
    } else if runner::is_source_file(&args.input) {
        tr!(
            lang,
            "give the input first, and the program after it",
            "입력 파일을 먼저, 소스 파일을 그 뒤에 적으세요"
        )
    } else if !is_solution && (args.batch || args.input_file.is_some()) {
        tr!(
            lang,
            "--batch and --input-file say how to run a source file; leave them out for a log",
            "--batch와 --input-file은 소스 파일을 실행할 때만 씁니다. 저장한 출력을 비교할 때는 빼세요"
        )
    } else {
        return Ok(());
    }))
}

fn as_json(args: &Args, comparison: &Comparison) -> Value {
    let difference = comparison.first_difference.as_ref().map(|difference| {
        let cells: Vec<_> = difference.cells.iter().map(|cell| cell.one_based()).collect();
        json!({"turn": difference.turn, "cells": cells})
    });
    let fields = json!({"first_difference": difference, "boards_compared": comparison.boards_compared});
    report::json::document(&args.game, report::json::with_plan(fields, &args.game, comparison.plan()))
}

fn read_log(path: &Path, voice: Voice) -> Result<String, Failure> {
    let read = || {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(LONGEST_LOG as u64).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = read().map_err(|error| inputs::unreadable(path, &error, voice))?;
    let (lang, name) = (voice.lang, shown(path));
    let log = decode(&bytes);
    if log.chars().take(64).any(|letter| letter == '\0') {
        return Err(Failure::Said(tr!(
            lang,
            "{name}: this is a binary file; give the program's source file, or what it printed",
            "{name}: 텍스트 파일이 아닙니다. 소스 파일이나, 풀이의 출력을 저장한 파일을 지정하세요"
        )));
    }
    if bytes.len() < LONGEST_LOG {
        return Ok(log);
    }
    warn(lang, &tr!(lang, "{name}: only the first 64 MB are read", "{name}: 앞의 64 MB만 읽습니다"));
    Ok(whole_lines(log))
}

/// A number cut in two would be a difference.
fn whole_lines(mut log: String) -> String {
    log.truncate(log.rfind('\n').unwrap_or(0));
    log
}

/// What the SOLUTION prints on `input`: its standard error, and its standard output.
fn prints_of(args: &Args, input: &Input, lang: Lang) -> Result<Vec<String>, Failure> {
    let settings = Settings { input_file: args.input_file.clone(), ..Settings::default() };
    let name = shown(&args.log);
    let program =
        Program::prepare(&Source::File(args.log.clone()), &settings, lang).map_err(|error| match error {
            PrepareError::Failed(failure) => failure,
            PrepareError::Compile(message) => {
                let message = printable(message.trim_end());
                Failure::Said(tr!(
                    lang,
                    "{name} does not compile:\n{message}",
                    "{name} 컴파일 에러:\n{message}"
                ))
            }
        })?;
    let run = program.run(&format!("{}{input}", if args.batch { "1\n" } else { "" }), MOST_OUTPUT)?;
    if let Some(trouble) = trouble(&run, lang) {
        warn(lang, &trouble);
    }
    if let Some(file) = program.missing_file(&run).filter(|file| runner::can_supply(file)) {
        let file = printable_line(&file);
        let hint = tr!(
            lang,
            "the program seems to read {file}; add --input-file {file}",
            "풀이가 {file} 파일을 읽는 것 같습니다. --input-file {file} 옵션을 붙이세요"
        );
        return Err(Failure::Said(hint));
    }
    let stdout = decode(&run.stdout);
    Ok(vec![run.stderr, if run.ending == Ending::Finished { stdout } else { whole_lines(stdout) }])
}

fn trouble(run: &Run, lang: Lang) -> Option<String> {
    let what = match run.ending {
        Ending::Finished => return None,
        Ending::Crashed(crash) => crash.describe(lang),
        Ending::TimeLimit => lang.pick("time limit", "시간 초과").into(),
        Ending::MemoryLimit => lang.pick("memory limit", "메모리 초과").into(),
        Ending::OutputLimit => lang.pick("output limit", "출력 초과").into(),
    };
    let said = match run.ending {
        Ending::Crashed(_) => printable(&run.stderr_tail),
        _ => String::new(),
    };
    let message = tr!(
        lang,
        "the program did not finish ({what}), so only what it had printed is compared\n{said}",
        "풀이가 끝까지 실행되지 않아({what}) 그때까지의 출력만 비교합니다\n{said}"
    );
    Some(message.trim_end().to_owned())
}
