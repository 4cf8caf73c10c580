//! How a command ends, and the exit status that says so.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

use crate::text::{Lang, printable_line};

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

/// A command that could not do its job.
#[derive(Debug)]
pub(crate) enum Failure {
    /// A message in the user's language, shown after "error:".
    Said(String),
    /// A message that is already laid out, heading and all.
    Rendered(String),
    /// Writing to standard output failed. Other I/O goes through [`Failure::at`], which names the place.
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn at(path: &Path, error: &io::Error, lang: Lang) -> Self {
        Self::Said(format!("{}: {}", shown(path), cause(error, lang)))
    }

    pub fn report(self, lang: Lang) -> ExitCode {
        let heading = lang.pick("error", "오류");
        match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => {
                let cause = cause(&error, lang);
                let message =
                    tr!(lang, "cannot write the output: {cause}", "결과를 출력할 수 없습니다: {cause}");
                announce(heading, AnsiColor::Red, &message);
            }
            Self::Said(message) => announce(heading, AnsiColor::Red, &message),
            Self::Rendered(message) => drop(writeln!(anstream::stderr(), "{}", message.trim_end())),
        }
        ExitCode::from(2)
    }
}

pub(crate) fn warn(lang: Lang, message: &str) {
    announce(lang.pick("warning", "경고"), AnsiColor::Yellow, message);
}

pub(crate) fn note(lang: Lang, message: &str) {
    announce(lang.pick("note", "참고"), AnsiColor::Cyan, message);
}

/// A path as it may be shown in a terminal.
pub(crate) fn shown(path: &Path) -> String {
    printable_line(&path.to_string_lossy())
}

fn announce(heading: &str, colour: AnsiColor, message: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{heading}:{style:#} {message}");
}

fn cause(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!(lang, "no such file or folder", "그런 파일이나 폴더가 없습니다"),
        io::ErrorKind::PermissionDenied => tr!(lang, "permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => tr!(lang, "this is a folder, not a file", "파일이 아니라 폴더입니다"),
        io::ErrorKind::NotADirectory => tr!(lang, "this is not a folder", "폴더가 아닙니다"),
        io::ErrorKind::StorageFull => tr!(lang, "the disk is full", "디스크가 가득 찼습니다"),
        _ => error.to_string(),
    }
}
