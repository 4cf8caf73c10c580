//! The console that the program runs in.

mod shell;

use std::ffi::OsString;
use std::process::ExitCode;

pub(crate) use shell::command_line;

use crate::text::Lang;

/// Runs the program on `words`, its name first.
pub(crate) fn host(words: Vec<OsString>, run: fn(Vec<OsString>) -> ExitCode) -> ExitCode {
    run(words)
}

/// The language of the user's locale.
pub(crate) fn system_lang() -> Lang {
    let set = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    match set.into_iter().find(|locale| !locale.is_empty()) {
        Some(locale) if locale.starts_with("ko") => Lang::Ko,
        _ => Lang::En,
    }
}

fn own_name() -> String {
    "gridsiege".to_owned()
}
