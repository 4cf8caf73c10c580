//! The console that the program runs in.

mod double_click;
mod locale;
mod shell;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

pub(crate) use locale::system_lang;
pub(crate) use shell::command_line;

/// Runs the program on `words`, its name first. Opened from Windows Explorer, it asks what to check instead.
pub(crate) fn host(words: Vec<OsString>, run: fn(Vec<OsString>) -> ExitCode) -> ExitCode {
    let dropped_on_icon = match &words[..] {
        [_] => None,
        [_, file] if Path::new(file).is_absolute() => Some(file.clone()),
        _ => return run(words),
    };
    if !(has_console_to_itself() && io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return run(words);
    }
    // The lock on standard input is not held across a check.
    let mut lines = std::iter::from_fn(|| io::stdin().lines().next()?.ok());
    double_click::converse(dropped_on_icon, &mut lines, &mut io::stdout(), system_lang(), |words| {
        run(words);
    });
    ExitCode::SUCCESS
}

/// No shell shares the console, so its window will close when we end.
#[cfg(windows)]
fn has_console_to_itself() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the pointer and the count are those of `processes`.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 }
}

#[cfg(not(windows))]
fn has_console_to_itself() -> bool {
    false
}
