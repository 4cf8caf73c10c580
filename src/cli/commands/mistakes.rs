//! `gridsiege mistakes`

use crate::base::failure::Failure;
use crate::cli::arguments::{GameArg, find_mistake};
use crate::cli::context::Context;
use crate::cli::failure::Status;
use crate::cli::help::help;
use crate::cli::output;
use crate::report::guide::{self, Entry};
use crate::report::{Document, json};

#[derive(clap::Args)]
#[command(
    about = help(
        "Study the mistakes that people make, each on a small input",
        "사람들이 자주 하는 실수를 작은 반례와 함께 보여 줍니다"),
    after_help = help(
        "Examples:\n  gridsiege mistakes turret\n  gridsiege mistakes castle search-overruns-range",
        "예:\n  gridsiege mistakes turret\n  gridsiege mistakes castle search-overruns-range"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[arg(value_name = "ID", help = help(
        "One mistake, as ID or ID:VARIANT, with the turn where it shows; or a situation that check names",
        "실수 하나(ID 또는 ID:VARIANT)나, check가 알려 준 상황을 자세히 봅니다"))]
    id: Option<String>,
    #[arg(long, help = help("Print the catalogue as JSON", "JSON으로 출력합니다"))]
    json: bool,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    let (game, lang) = (args.game.game, context.voice.lang);
    if let Some(situation) =
        args.id.iter().filter(|_| !args.json).find_map(|id| guide::situation(game, id, lang))
    {
        output::show(&situation, context)?;
        return Ok(Status::Fine);
    }
    let wanted =
        args.id.as_deref().map(|id| find_mistake(game, id, lang).map(|variant| Entry::new(game, variant)));
    match (wanted.transpose()?, args.json) {
        (None, false) => output::show(&guide::overview(game, lang), context)?,
        (Some(entry), false) => {
            output::show(
                &entry.map_or_else(Document::default, |entry| entry.in_full(context.voice)),
                context,
            )?;
        }
        (wanted, true) => {
            let entries = wanted.map_or_else(|| guide::entries(game).collect(), Vec::from_iter);
            let mistakes: Vec<_> = entries.iter().map(|entry| entry.json(lang)).collect();
            output::print_json(&json::document(game, serde_json::json!({"mistakes": mistakes})))?;
        }
    }
    Ok(Status::Fine)
}
