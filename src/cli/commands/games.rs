//! `gridsiege games`

use serde_json::{Value, json};

use crate::base::failure::Failure;
use crate::base::text::Lang;
use crate::cli::context::Context;
use crate::cli::failure::Status;
use crate::cli::help::help;
use crate::cli::output;
use crate::games;
use crate::model::Game;
use crate::report::{Block, Document};

#[derive(clap::Args)]
#[command(
    about = help("List the games, and the names that GAME takes", "지원하는 문제와, GAME 자리에 쓸 수 있는 이름을 보여 줍니다"),
    after_help = help("Example:\n  gridsiege games --json", "예:\n  gridsiege games --json"),
)]
pub(crate) struct Args {
    #[arg(long, help = help("Print the list as JSON", "JSON으로 출력합니다"))]
    json: bool,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    let lang = context.voice.lang;
    if args.json {
        let entry = |Game { spec, .. }: &Game| {
            let aliases = [spec.aliases, &[spec.title.get(Lang::Ko)]].concat();
            json!({"id": spec.id, "title": spec.title.get(lang), "aliases": aliases})
        };
        output::print_json(
            &json!({"format": 1, "games": games::ALL.map(entry).into_iter().collect::<Value>()}),
        )?;
    } else {
        let row = |Game { spec, .. }: &Game| {
            (spec.id.to_owned(), format!("{} ({})", spec.title.get(lang), spec.aliases.join(", ")))
        };
        let mut list = Document::default();
        list.add([Block::Labelled(games::ALL.map(row).into())]);
        list.titled(
            lang.pick("To read a statement", "문제 설명을 보려면"),
            [Block::command(&["rules", "GAME"])],
        );
        output::show(&list, context)?;
    }
    Ok(Status::Fine)
}
