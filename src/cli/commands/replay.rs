//! `gridsiege replay`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::Context;
use super::explain::{Viewing, best_placement};
use crate::base::failure::{Failure, shown};
use crate::base::text::Lang;
use crate::board::Board;
use crate::check::showcase;
use crate::cli::failure::{self, Status};
use crate::cli::usage::help;
use crate::cli::{boards, output, teaching};
use crate::game::{Game, Play};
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
        "Play this mistake beside the right game; with no board, on one that shows it",
        "이 실수를 올바른 게임과 나란히 재생합니다. 입력이 없으면 실수가 드러나는 예를 씁니다"))]
    mistake: Option<String>,
    #[arg(long, value_name = "OUT", help = help(
        "Write the page here, and do not open it",
        "페이지를 열지 않고 이 파일에 저장합니다"))]
    html: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, context: Context) -> Result<Status, Failure> {
    let (viewing, voice, lang) = (&args.viewing, context.voice, context.voice.lang);
    let game = &*viewing.game;
    let mistake =
        args.mistake.as_deref().map(|typed| teaching::find_mistake(game, typed, lang)).transpose()?;
    let board = match mistake.filter(|_| viewing.file.is_none() && offers_no_board()) {
        Some(variant) => variant.witness(game),
        None => None,
    };
    let board = board.map_or_else(|| boards::read_one(game, viewing.file.as_deref(), context), Ok)?;
    let refuse = |too_big: TooBig| Failure::Said(too_big.describe(lang));
    html::admit(board.rows(), board.cols()).map_err(refuse)?;
    let chosen = viewing.archers.on(game, &board, voice)?;
    // The page's own limit ends a long game; only the way to its first turn can take long.
    viewing.admit(&board, viewing.turns().start() - 1, context)?;

    let mistakes = mistake.as_slice();
    let (right, mistaken) = match (chosen, mistake) {
        (None, Some(_)) => {
            admit_search(game, &board, context)?;
            showcase::plays(game, &board, mistakes)
        }
        _ => {
            let archers = if chosen.is_some() { chosen } else { best_placement(game, &board, context)? };
            (Play { archers, ..Play::right(&board) }, Play { board: &board, mistakes, archers })
        }
    };
    let mistaken = mistake.and(Some(mistaken));
    let page = html::page(game, right, mistaken, viewing.turns(), voice).map_err(refuse)?;

    match &args.html {
        Some(path) => {
            output::write_file(path, page.as_bytes(), html::is_our_page, context)?;
            let path = shown(path);
            failure::note(lang, &tr!(lang, "wrote {path}", "{path} 파일에 저장했습니다"));
        }
        None => open_in_browser(&keep_temporary(game, &page, lang)?, lang)?,
    }
    Ok(Status::Fine)
}

/// Whether standard input is a terminal, or is empty.
fn offers_no_board() -> bool {
    io::stdin().is_terminal() || io::BufRead::fill_buf(&mut io::stdin().lock()).is_ok_and(<[u8]>::is_empty)
}

/// Finding where a mistake shows has the simulator play every placement.
fn admit_search(game: &dyn Game, board: &Board, context: Context) -> Result<(), Failure> {
    const WIDEST: usize = 30;
    if game.spec().has_placements && board.cols() > WIDEST && !context.force {
        return Err(Failure::Said(tr!(
            context.voice.lang,
            "with over {WIDEST} columns, finding where the mistake shows could take very long; give --archers, or add --force",
            "열이 {WIDEST}개를 넘으면 실수가 드러나는 배치를 찾는 데 아주 오래 걸릴 수 있습니다. --archers를 주거나 --force를 붙이세요"
        )));
    }
    Ok(())
}

/// The browser reads the file after gridsiege has gone, so it is left in place.
fn keep_temporary(game: &dyn Game, page: &str, lang: Lang) -> Result<PathBuf, Failure> {
    let write = || {
        let prefix = format!("gridsiege-{}-", game.spec().id);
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
