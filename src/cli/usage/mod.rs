//! Parses the command line, with help and errors in the user's language.

mod errors;
mod pages;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};

use super::commands::Command;
use super::context::Context;
use super::help::{HELP_LANG, help};
use super::{console, failure, output};
use crate::base::failure::Failure;
use crate::base::text::{Lang, Voice};
use crate::model::Game;

#[derive(Parser)]
#[command(
    name = "gridsiege",
    bin_name = "gridsiege",
    version,
    about = pages::about(),
    after_help = pages::examples(),
    next_help_heading = help("Options for every command", "공통 옵션"),
)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    // Read by `chosen_lang`; declared here to be checked and listed.
    #[arg(long, global = true, value_name = "ko|en", value_parser = ["ko", "en"], ignore_case = true,
          hide_possible_values = true, overrides_with = "lang",
          help = help("The language of messages; your system's if left out", "메시지 언어. 생략하면 시스템 설정을 따릅니다"))]
    lang: Option<String>,
    #[arg(long, global = true, value_name = "0|1", value_parser = ["0", "1"], hide_possible_values = true,
          help = help(
              "The number of the first row and column; the statement's if left out",
              "첫 행과 첫 열의 번호. 생략하면 문제의 번호를 따르고, 배열 인덱스에 맞추려면 0"))]
    origin: Option<String>,
    #[arg(long, global = true, help = help(
        "Go ahead with very long work, or replace a file that gridsiege did not write",
        "아주 오래 걸리는 작업도 진행하고, gridsiege가 만들지 않은 파일도 덮어씁니다"))]
    force: bool,
}

/// The whole grammar. Running a command builds only that command's part of it.
pub(crate) fn grammar() -> clap::Command {
    let mut grammar = CommandLine::command();
    grammar.build();
    grammar
}

fn game_in(matches: &ArgMatches) -> Option<&'static Game> {
    matches.subcommand()?.1.try_get_one("game").ok()?.copied()
}

/// `Err` is the exit status after help or a usage error has been printed.
pub(crate) fn parse(words: Vec<OsString>) -> Result<(Command, Context), ExitCode> {
    let lang = chosen_lang(&words).unwrap_or_else(console::system_lang);
    HELP_LANG.get_or_init(|| lang);
    if let Some(advice) = errors::swallowed_quote(&words, lang) {
        return Err(failure::report(Failure::Said(advice), lang));
    }
    let parsed = CommandLine::command().try_get_matches_from(&words);
    let page =
        match parsed.and_then(|matches| Ok((CommandLine::from_arg_matches(&matches)?, game_in(&matches)))) {
            Ok((CommandLine { command: Some(command), origin, force, .. }, game)) => {
                let usual = game.map_or(1, |game| game.spec.origin());
                let origin = origin.map_or(usual, |origin| usize::from(origin != "0"));
                return Ok((command, Context { voice: Voice { lang, origin }, force }));
            }
            Ok(_) => pages::welcome(lang),
            Err(error) if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
                // The list of commands needs the descriptions that the first parse left unbuilt.
                let page = grammar().try_get_matches_from(&words).err().unwrap_or(error);
                pages::translated(&page.render().ansi().to_string(), lang)
            }
            Err(error) => {
                return Err(failure::report(Failure::Said(errors::describe(&error, &words, lang)), lang));
            }
        };
    Err(output::print(&page).map_or_else(|error| failure::report(error.into(), lang), |()| ExitCode::SUCCESS))
}

/// The last `--lang` among gridsiege's own words.
fn chosen_lang(words: &[OsString]) -> Option<Lang> {
    let mut own = words.iter().skip(1).take_while(|&word| word != "--").map(|word| word.to_str());
    let mut chosen = None;
    while let Some(word) = own.next() {
        let value = match word {
            Some("--lang") => own.next().flatten(),
            word => word.and_then(|word| word.strip_prefix("--lang=")),
        };
        match value {
            Some(value) if value.eq_ignore_ascii_case("ko") => chosen = Some(Lang::Ko),
            Some(value) if value.eq_ignore_ascii_case("en") => chosen = Some(Lang::En),
            _ => {}
        }
    }
    chosen
}
