//! Parses the command line, with help and errors in the user's language.

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::{CommandFactory, Parser};

use super::commands::{Command, Context};
use super::console;
use crate::text::{Lang, Voice};

/// Help is built before the arguments are parsed, so its language cannot be passed in.
static HELP_LANG: OnceLock<Lang> = OnceLock::new();

/// A help text, for `#[arg(help = help(..))]`.
pub(crate) fn help(en: &'static str, ko: &'static str) -> &'static str {
    HELP_LANG.get().copied().unwrap_or(Lang::En).pick(en, ko)
}

#[derive(Parser)]
#[command(name = "gridsiege", version)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_parser = ["ko", "en"])]
    lang: Option<String>,
    #[arg(long, global = true, default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=1))]
    origin: u8,
    #[arg(long, global = true)]
    force: bool,
}

/// The whole grammar, for shell completions.
pub(crate) fn grammar() -> clap::Command {
    CommandLine::command()
}

/// `Err` is the exit status after help or a usage error has been printed.
pub(crate) fn parse(words: Vec<OsString>) -> Result<(Command, Context), ExitCode> {
    let line = CommandLine::parse_from(words);
    let lang = match line.lang.as_deref() {
        Some("ko") => Lang::Ko,
        Some(_) => Lang::En,
        None => console::system_lang(),
    };
    Ok((line.command, Context { voice: Voice { lang, origin: line.origin.into() }, force: line.force }))
}
