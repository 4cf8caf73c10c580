//! `gridsiege rules`

use crate::base::failure::Failure;
use crate::cli::arguments::GameArg;
use crate::cli::context::Context;
use crate::cli::failure::Status;
use crate::cli::help::help;
use crate::cli::output;
use crate::report::handout;

#[derive(clap::Args)]
#[command(
    about = help("Print a game's statement, with examples", "문제 설명을 예제와 함께 출력합니다"),
    after_help = help(
        "Examples:\n  gridsiege rules turret --hints\n  gridsiege rules castle > handout.md",
        "예:\n  gridsiege rules turret --hints\n  gridsiege rules castle > handout.md"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[arg(long, help = help(
        "Add how to go about it, and the usual traps; no code",
        "풀이 방향과 자주 빠지는 함정을 덧붙입니다. 코드는 없습니다"))]
    hints: bool,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    output::print(&handout::statement(&args.game, args.hints, context.terminal()))?;
    Ok(Status::Fine)
}
