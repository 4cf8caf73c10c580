//! `gridsiege validate`

use std::io::{self, BufWriter, Seek, Write};
use std::path::PathBuf;

use crate::base::failure::Failure;
use crate::base::text::plural;
use crate::cli::arguments::GameArg;
use crate::cli::context::Context;
use crate::cli::failure::Status;
use crate::cli::help::help;
use crate::cli::inputs::{self, Batch};
use crate::cli::output;
use crate::input::limits;
use crate::model::Input;

#[derive(clap::Args)]
#[command(
    about = help("Say whether an input is inside the judge's limits", "입력이 문제의 제한을 지키는지 확인합니다"),
    after_help = help(
        "Example:\n  gridsiege validate turret input.txt",
        "예:\n  gridsiege validate turret input.txt"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[arg(help = help("The input; standard input if left out", "입력 파일. 생략하면 표준 입력에서 읽습니다"))]
    file: Option<PathBuf>,
    #[arg(long, help = help(
        "Read a count, then that many inputs",
        "첫 줄에서 테스트 케이스의 개수를 읽고, 그만큼 확인합니다"))]
    batch: bool,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    let is_inside = if args.batch { batch(args, context)? } else { one(args, context)? };
    Ok(if is_inside { Status::Fine } else { Status::FaultFound })
}

fn one(args: &Args, context: Context) -> Result<bool, Failure> {
    let lang = context.voice.lang;
    let input = inputs::read_quietly(args.game.game, args.file.as_deref(), context)?;
    let breaches = limits::breaches(&input, &args.game.spec, context.voice);
    let verdict = if breaches.is_empty() {
        lang.pick("The input is inside the judge's limits.", "문제의 제한을 모두 지키는 입력입니다.")
    } else {
        lang.pick("The input is outside the judge's limits:", "문제의 제한을 벗어난 입력입니다:")
    };
    let list: String = breaches.iter().map(|breach| format!("- {breach}\n")).collect();
    output::print(&format!("{verdict}\n{list}"))?;
    Ok(breaches.is_empty())
}

fn batch(args: &Args, context: Context) -> Result<bool, Failure> {
    const MOST_IN_MEMORY: usize = 1 << 20;
    let (spec, lang) = (&args.game.spec, context.voice.lang);
    let mut batch = Batch::open(args.game.game, args.file.as_deref(), context)?.quietly();
    // Held back, since a batch with an unreadable input prints nothing.
    let mut report = BufWriter::new(tempfile::spooled_tempfile(MOST_IN_MEMORY));
    let (mut input, mut number, mut outside) = (Input::default(), 0, 0);
    while batch.next(&mut input)? {
        number += 1;
        if !limits::suits_judge(&input, spec) {
            outside += 1;
            for breach in limits::breaches(&input, spec, context.voice) {
                writeln!(report, "#{number} {breach}")?;
            }
        }
    }
    let (count, inputs) = (batch.count(), plural(batch.count(), "input"));
    let verdict = if outside == 0 {
        tr!(
            lang,
            "{inputs}, all inside the judge's limits.",
            "테스트 케이스 {count}개가 모두 문제의 제한을 지킵니다."
        )
    } else {
        tr!(
            lang,
            "{inputs}, {outside} outside the judge's limits.",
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
