//! How a command ends, and the exit status that says so.

use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

use crate::base::failure::{Failure, cause};
use crate::base::text::Lang;

/// A command that did its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Fine,
    /// The thing examined is at fault.
    FaultFound,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(u8::from(status == Status::FaultFound))
    }
}

pub(crate) fn report(failure: Failure, lang: Lang) -> ExitCode {
    let heading = lang.pick("error", "오류");
    match failure {
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Failure::Output(error) => {
            let cause = cause(&error, lang);
            let message = tr!(lang, "cannot write the output: {cause}", "결과를 출력할 수 없습니다: {cause}");
            announce(heading, AnsiColor::Red, &message);
        }
        Failure::Said(message) => announce(heading, AnsiColor::Red, &message),
        Failure::Rendered(message) => drop(writeln!(anstream::stderr(), "{}", message.trim_end())),
    }
    ExitCode::from(2)
}

pub(crate) fn warn(lang: Lang, message: &str) {
    announce(lang.pick("warning", "경고"), AnsiColor::Yellow, message);
}

pub(crate) fn note(lang: Lang, message: &str) {
    announce(lang.pick("note", "참고"), AnsiColor::Cyan, message);
}

fn announce(heading: &str, colour: AnsiColor, message: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{heading}:{style:#} {message}");
}
