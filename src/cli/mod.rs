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
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use crate::runner;

/// The whole of the `gridsiege` program. Not part of the library's API.
pub fn run() -> ExitCode {
    console::host(std::env::args_os().collect(), run_with)
}

fn run_with(words: Vec<OsString>) -> ExitCode {
    let (command, context) = match usage::parse(words) {
        Ok(parsed) => parsed,
        Err(status) => return status,
    };
    let lang = context.voice.lang;
    let status =
        command.run(context, usage::grammar).map_or_else(|it| failure::report(it, lang), ExitCode::from);
    runner::finish_caching(|| {
        if io::stderr().is_terminal() {
            let doing = lang.pick(
                "precompiling bits/stdc++.h, once, so that the next checks are quicker",
                "다음 채점이 빨라지도록 bits/stdc++.h를 미리 컴파일하는 중입니다 (처음 한 번만)",
            );
            failure::note(lang, doing);
        }
    });
    status
}
