//! `gridsiege mistakes`

use serde_json::{Value, json};

use super::Context;
use crate::base::failure::Failure;
use crate::base::text::{Lang, Voice, join};
use crate::board::Board;
use crate::check::catalogue::{self, Variant};
use crate::cli::arguments::GameArg;
use crate::cli::console::command_line;
use crate::cli::failure::Status;
use crate::cli::sections::{Sections, indented, labelled};
use crate::cli::usage::help;
use crate::cli::{output, teaching};
use crate::game::Game;

#[derive(clap::Args)]
#[command(
    about = help(
        "Study the mistakes that people make, each on a small board",
        "사람들이 자주 하는 실수를 작은 반례와 함께 보여 줍니다"),
    after_help = help(
        "Examples:\n  gridsiege mistakes turret\n  gridsiege mistakes castle search-overruns-range",
        "예:\n  gridsiege mistakes turret\n  gridsiege mistakes castle search-overruns-range"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArg,
    #[arg(value_name = "ID", help = help(
        "One mistake, as ID or ID:VARIANT, with the turn where it shows",
        "실수 하나(ID 또는 ID:VARIANT)를 달라지는 턴까지 자세히 봅니다"))]
    id: Option<String>,
    #[arg(long, help = help("Print the catalogue as JSON", "JSON으로 출력합니다"))]
    json: bool,
}

/// A mistake, with a smallest board that exposes one of its variants.
struct Entry {
    variant: Variant,
    board: Board,
    expected: u64,
    actual: u64,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    let (game, voice) = (&*args.game, context.voice);
    let mut shown = match &args.id {
        Some(id) => vec![teaching::find_mistake(game, id, voice.lang)?],
        None => game.variants().to_vec(),
    };
    shown.dedup_by_key(|variant| variant.id());
    let entries = shown.into_iter().filter_map(|variant| {
        let board = variant.witness(game)?;
        Some(Entry {
            variant,
            expected: game.solve(&board).answer,
            actual: game.predict(&board, &[variant]).answer,
            board,
        })
    });
    if args.json {
        let mistakes: Vec<Value> = entries.map(|entry| entry.json(game, voice.lang)).collect();
        output::print(&output::json_line(game, json!({"mistakes": mistakes})))?;
        return Ok(Status::Fine);
    }
    let mut guide = Sections::default();
    for entry in entries {
        entry.describe(&mut guide, voice.lang);
        if args.id.is_some() {
            entry.describe_further(&mut guide, game, voice);
        }
    }
    if args.id.is_none() {
        let command = command_line(&["mistakes", game.spec().id, "ID"]);
        guide.add(tr!(
            voice.lang,
            "To see the turn where one shows: {command}",
            "어느 턴에서 달라지는지 보려면: {command}"
        ));
    }
    output::print(&guide.finish())?;
    Ok(Status::Fine)
}

impl Entry {
    fn json(&self, game: &dyn Game, lang: Lang) -> Value {
        let mistake = self.variant.mistake;
        json!({
            "id": mistake.id,
            "title": mistake.title.get(lang),
            "witness": {
                "input": self.board.to_string(),
                "expected": self.expected.to_string(),
                "actual": self.actual.to_string(),
                "variant": self.variant.name(),
            },
            "rule": mistake.rule.get(lang),
            "variants": catalogue::variants_of(game, mistake.id).filter_map(Variant::name).collect::<Vec<_>>(),
        })
    }

    fn describe(&self, guide: &mut Sections, lang: Lang) {
        let Self { variant, board, expected, actual } = self;
        let rows = labelled(&teaching::rows(variant.mistake, Some(*variant), lang));
        guide.titled(&format!("{} [{}]", variant.title(lang), variant.id()), &rows);
        guide.add(indented(&tr!(
            lang,
            "{board}Right answer: {expected}; with the mistake: {actual}",
            "{board}정답: {expected}, 실수했을 때: {actual}"
        )));
    }

    fn describe_further(&self, guide: &mut Sections, game: &dyn Game, voice: Voice) {
        let lang = voice.lang;
        teaching::add_parting(guide, game, &self.board, &[self.variant], voice);
        let variants = catalogue::variants_of(game, self.variant.id());
        let described =
            join(variants.filter_map(|one| Some(format!("{}: {}", one.name()?, one.detail(lang)?))), "\n");
        if !described.is_empty() {
            guide.titled(lang.pick("Its variants", "세부 유형"), &indented(&described));
        }
        let command = command_line(&["replay", game.spec().id, "--mistake", &self.variant.full_id()]);
        guide.titled(
            lang.pick("Watch it beside the right game", "올바른 진행과 나란히 보려면"),
            &indented(&command),
        );
    }
}
