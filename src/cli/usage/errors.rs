//! Usage errors, worded from what clap found.

use std::error::Error as _;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, Error, ErrorKind};

use super::{grammar, pages};
use crate::base::text::{Lang, join, printable_line};
use crate::games;

/// The cause, a hint where there is one, the usage line, and where to read more.
pub(super) fn describe(error: &Error, words: &[OsString], lang: Lang) -> String {
    let mut grammar = grammar();
    let mut lines = vec![cause(error, lang)];
    let similar = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let choices = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            Some(join(grammar.get_subcommands().map(clap::Command::get_name), ", "))
        }
        _ => detail(error, ContextKind::ValidValue),
    };
    if let Some(game) = detail(error, ContextKind::InvalidSubcommand).and_then(|word| games::by_name(&word)) {
        let example = format!("gridsiege solve {} input.txt", game.spec.id);
        lines.push(tr!(
            lang,
            "  the command comes before the game: {example}",
            "  명령을 먼저 적으세요: {example}"
        ));
    } else if let Some(similar) = similar.into_iter().find_map(|kind| detail(error, kind)) {
        lines.push(tr!(lang, "  did you mean: {similar}", "  비슷한 이름: {similar}"));
    } else if let Some(choices) = choices {
        lines.push(tr!(lang, "  choose from: {choices}", "  가능한 값: {choices}"));
    }
    let named = words.iter().skip(1).find_map(|word| grammar.find_subcommand(word));
    let mut command = named.filter(|command| command.get_name() != "help").cloned();
    let command = command.as_mut().unwrap_or(&mut grammar);
    let usage = pages::translated(&command.render_usage().ansi().to_string(), lang);
    let name = command.get_bin_name().unwrap_or_default();
    let more = tr!(lang, "For an example, run: {name} --help", "예와 자세한 설명: {name} --help");
    format!("{}\n\n{usage}\n{more}", lines.join("\n"))
}

fn cause(error: &Error, lang: Lang) -> String {
    let [argument, value, prior, command] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| detail(error, kind).unwrap_or_default());
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            tr!(lang, "there is no command '{command}'", "그런 명령은 없습니다: '{command}'")
        }
        ErrorKind::UnknownArgument if argument.starts_with('-') => {
            tr!(lang, "there is no option '{argument}' here", "여기에는 그런 옵션이 없습니다: '{argument}'")
        }
        ErrorKind::UnknownArgument => tr!(
            lang,
            "unexpected argument '{argument}'; put quotes around a name that holds a space",
            "인자가 너무 많습니다: '{argument}'. 이름에 공백이 있다면 따옴표로 감싸세요"
        ),
        ErrorKind::MissingRequiredArgument => {
            tr!(lang, "a required argument is missing: {argument}", "필요한 인자가 빠졌습니다: {argument}")
        }
        ErrorKind::InvalidValue | ErrorKind::TooFewValues if value.is_empty() => {
            tr!(lang, "{argument} needs a value", "{argument}에 값이 필요합니다")
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            // Every parser of ours words its refusal in the user's language.
            let reason = error.source().map_or_else(String::new, |reason| format!(": {reason}"));
            tr!(
                lang,
                "invalid value '{value}' for {argument}{reason}",
                "{argument}에 쓸 수 없는 값 '{value}'{reason}"
            )
        }
        ErrorKind::TooManyValues => {
            tr!(
                lang,
                "unexpected value '{value}' for {argument}",
                "{argument}에 필요 없는 값이 붙었습니다: '{value}'"
            )
        }
        ErrorKind::ArgumentConflict if argument == prior => {
            tr!(lang, "{argument} is given more than once", "같은 옵션을 두 번 적었습니다: {argument}")
        }
        ErrorKind::ArgumentConflict => {
            tr!(
                lang,
                "{argument} cannot be used with {prior}",
                "함께 쓸 수 없는 인자입니다: {argument}, {prior}"
            )
        }
        ErrorKind::InvalidUtf8 => {
            tr!(lang, "an argument is not valid Unicode", "인자에 읽을 수 없는 글자가 있습니다")
        }
        _ => tr!(lang, "the arguments do not fit this command", "인자가 이 명령의 사용법에 맞지 않습니다"),
    }
}

fn detail(error: &Error, kind: ContextKind) -> Option<String> {
    let text = match error.get(kind)? {
        ContextValue::String(text) => text.clone(),
        ContextValue::Strings(texts) => texts.join(", "),
        _ => return None,
    };
    Some(printable_line(&text)).filter(|text| !text.is_empty())
}

/// Windows PowerShell passes `'.\my class\' --csv m.csv` as one argument, with a `"` where the folder ends.
pub(super) fn swallowed_quote(words: &[OsString], lang: Lang) -> Option<String> {
    let own = words.iter().skip(1).take_while(|&word| word != "--").filter_map(|word| word.to_str());
    let (folder, _) = own.filter(|word| !Path::new(word).exists()).find_map(|word| word.split_once('"'))?;
    let folder = Some(folder).filter(|folder| Path::new(folder).is_dir()).map(printable_line)?;
    Some(tr!(
        lang,
        "the shell joined the folder's name to what follows it, because the name ends in \\ inside quotes. Leave that \\ out: '{folder}'",
        "따옴표 안의 폴더 이름이 \\로 끝나서 셸이 뒤의 내용까지 이름으로 넘겼습니다. 끝의 \\를 빼고 적으세요: '{folder}'"
    ))
}
