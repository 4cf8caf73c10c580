//! The command line: the only code that touches files, processes, the clock or the terminal.

mod arguments;
mod commands;
mod console;
mod context;
mod effort;
mod failure;
mod help;
mod inputs;
mod output;
mod usage;
mod viewing;

use std::ffi::OsString;
use std::process::ExitCode;

/// The whole of the `gridsiege` program. Not part of the library's API.
pub fn run() -> ExitCode {
    console::host(std::env::args_os().collect(), run_with)
}

fn run_with(words: Vec<OsString>) -> ExitCode {
    let (command, context) = match usage::parse(words) {
        Ok(parsed) => parsed,
        Err(status) => return status,
    };
    command
        .run(context, usage::grammar)
        .map_or_else(|failure| failure::report(failure, context.voice.lang), ExitCode::from)
}
