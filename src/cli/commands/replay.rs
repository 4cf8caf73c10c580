//! `gridsiege replay`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use crate::base::failure::{Failure, shown};
use crate::base::text::Lang;
use crate::check::showcase;
use crate::cli::arguments::find_mistake;
use crate::cli::context::Context;
use crate::cli::failure::{self, Status};
use crate::cli::help::help;
use crate::cli::viewing::Viewing;
use crate::cli::{inputs, output};
use crate::model::{Game, Input, Play};
use crate::report::html::{self, TooBig};

#[derive(clap::Args)]
#[command(
    about = help("Play a game step by step in the browser", "게임을 브라우저에서 한 단계씩 재생합니다"),
    after_help = help(
        "Examples:\n  gridsiege replay turret input.txt\n  gridsiege replay castle --mistake sequential-shots --html lesson.html",
        "예:\n  gridsiege replay turret input.txt\n  gridsiege replay castle --mistake sequential-shots --html lesson.html"),
)]
pub(crate) struct Args {
    #[command(flatten)]
    viewing: Viewing,
    #[arg(long, value_name = "ID[:VARIANT]", help = help(
        "Play this mistake beside the right game; with no input, on one that shows it",
        "이 실수를 올바른 게임과 나란히 재생합니다. 입력이 없으면 실수가 드러나는 예를 씁니다"))]
    mistake: Option<String>,
    #[arg(long, value_name = "OUT", help = help(
        "Write the page here, and do not open it",
        "페이지를 열지 않고 이 파일에 저장합니다"))]
    html: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    let (viewing, voice, lang) = (&args.viewing, context.voice, context.voice.lang);
    let game = viewing.game.game;
    let mistake = args.mistake.as_deref().map(|typed| find_mistake(game, typed, lang)).transpose()?;
    let input = match mistake.filter(|_| viewing.file.is_none() && offers_no_input()) {
        Some(variant) => showcase::witness(game, variant),
        None => None,
    };
    let input = input.map_or_else(|| inputs::read_one(game, viewing.file.as_deref(), context), Ok)?;
    let refuse = |too_big: TooBig| Failure::Said(too_big.describe(lang));
    html::admit(game, &input).map_err(refuse)?;
    let chosen = viewing.plan.on(game, &input, voice)?;
    // The page's own limit ends a long game; only the way to its first turn can take long.
    viewing.admit(&input, viewing.turns().start() - 1, context)?;

    let mistakes = mistake.as_slice();
    let plays = match (chosen, mistake) {
        (None, Some(_)) => {
            admit_search(game, &input, context)?;
            showcase::plays(game, &input, mistakes)
        }
        _ => {
            let plan = chosen.map_or_else(|| viewing.best_plan(&input, context), Ok)?;
            [&[][..], mistakes].map(|mistakes| Play { input: &input, mistakes, plan })
        }
    };
    let page = html::page(game, &plays[..=mistakes.len()], viewing.turns(), voice).map_err(refuse)?;

    match &args.html {
        Some(path) => {
            output::write_file(path, page.as_bytes(), html::is_our_page, context)?;
            output::announce(path, context);
        }
        None => open_in_browser(&keep_temporary(game, &page, lang)?, lang)?,
    }
    Ok(Status::Fine)
}

/// Whether standard input is a terminal, or is empty.
fn offers_no_input() -> bool {
    io::stdin().is_terminal() || io::BufRead::fill_buf(&mut io::stdin().lock()).is_ok_and(<[u8]>::is_empty)
}

/// Finding where a mistake shows has the simulator play every plan.
fn admit_search(game: &Game, input: &Input, context: Context) -> Result<(), Failure> {
    const MOST_COST: u64 = 10_000_000;
    match game.plans.as_ref().filter(|_| game.cost(input) > MOST_COST && !context.force) {
        None => Ok(()),
        Some(plans) => Err(Failure::Said(tr!(
            context.voice.lang,
            "on a board this large, finding where the mistake shows could take very long; give --{}, or add --force",
            "격자가 커서 실수가 드러나는 곳을 찾는 데 아주 오래 걸릴 수 있습니다. --{} 옵션을 주거나 --force를 붙이세요",
            plans.name
        ))),
    }
}

/// The browser reads the file after gridsiege has gone, so it is left in place.
fn keep_temporary(game: &Game, page: &str, lang: Lang) -> Result<PathBuf, Failure> {
    let write = || {
        let prefix = format!("gridsiege-{}-", game.spec.id);
        let mut file = tempfile::Builder::new().prefix(&prefix).suffix(".html").tempfile()?;
        file.write_all(page.as_bytes())?;
        Ok(file.keep()?.1)
    };
    write().map_err(|error: io::Error| Failure::at(&std::env::temp_dir(), &error, lang))
}

fn open_in_browser(path: &Path, lang: Lang) -> Result<(), Failure> {
    output::print(&format!("{}\n", shown(path)))?;
    if open::that_detached(path).is_err() {
        let advice = lang.pick(
            "no browser could be started; open the file above yourself",
            "브라우저를 열지 못했습니다. 위 파일을 직접 열어 주세요",
        );
        failure::warn(lang, advice);
    }
    Ok(())
}
