//! `gridsiege validate`

use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;

use super::Context;
use crate::base::failure::Failure;
use crate::base::text::plural;
use crate::board::Board;
use crate::cli::arguments::GameArg;
use crate::cli::boards::{self, Batch};
use crate::cli::failure::Status;
use crate::cli::output;
use crate::cli::usage::help;
use crate::input::limits;

#[derive(clap::Args)]
#[command(
    about = help("Say whether a board is inside the judge's limits", "입력이 문제의 제한을 지키는지 확인합니다"),
    after_help = help(
        "Example:\n  gridsiege validate turret input.txt",
        "예:\n  gridsiege validate turret input.txt"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[arg(help = help("The board; standard input if left out", "입력 파일. 생략하면 표준 입력에서 읽습니다"))]
    file: Option<PathBuf>,
    #[arg(long, help = help(
        "Read a count, then that many boards",
        "첫 줄에서 테스트 케이스의 개수를 읽고, 그만큼 확인합니다"))]
    batch: bool,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    let is_inside = if args.batch { batch(args, context)? } else { one(args, context)? };
    Ok(if is_inside { Status::Fine } else { Status::FaultFound })
}

fn one(args: &Args, context: Context) -> Result<bool, Failure> {
    let lang = context.voice.lang;
    let board = boards::read_quietly(&*args.game, args.file.as_deref(), context)?;
    let breaches = limits::breaches(&board, args.game.spec(), context.voice);
    let verdict = if breaches.is_empty() {
        lang.pick("The board is inside the judge's limits.", "문제의 제한을 모두 지키는 입력입니다.")
    } else {
        lang.pick("The board is outside the judge's limits:", "문제의 제한을 벗어난 입력입니다:")
    };
    let list: String = breaches.iter().map(|breach| format!("- {breach}\n")).collect();
    output::print(&format!("{verdict}\n{list}"))?;
    Ok(breaches.is_empty())
}

fn batch(args: &Args, context: Context) -> Result<bool, Failure> {
    const MOST_IN_MEMORY: usize = 1 << 20;
    let (spec, lang) = (args.game.spec(), context.voice.lang);
    let mut batch = Batch::open(&*args.game, args.file.as_deref(), context)?.quietly();
    // Held back, since a batch with an unreadable board prints nothing.
    let mut report = BufWriter::new(tempfile::spooled_tempfile(MOST_IN_MEMORY));
    let (mut board, mut number, mut outside) = (Board::default(), 0, 0);
    while batch.next(&mut board)? {
        number += 1;
        if !limits::suits_judge(&board, spec) {
            outside += 1;
            for breach in limits::breaches(&board, spec, context.voice) {
                writeln!(report, "#{number} {breach}")?;
            }
        }
    }
    let (count, boards) = (batch.count(), plural(batch.count(), "board"));
    let verdict = if outside == 0 {
        tr!(
            lang,
            "{boards}, all inside the judge's limits.",
            "테스트 케이스 {count}개가 모두 문제의 제한을 지킵니다."
        )
    } else {
        tr!(
            lang,
            "{boards}, {outside} outside the judge's limits.",
            "테스트 케이스 {count}개 가운데 {outside}개가 문제의 제한을 벗어납니다."
        )
    };
    writeln!(report, "{verdict}")?;
    report.rewind()?;
    let mut out = output::stdout();
    io::copy(report.get_mut(), &mut out)?;
    out.flush()?;
    Ok(outside == 0)
}
