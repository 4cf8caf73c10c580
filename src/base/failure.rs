//! Why a job could not be done, in words for the user.

use std::io;
use std::path::Path;

use super::text::{Lang, printable_line};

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
}

/// A path as it may be shown in a terminal.
pub(crate) fn shown(path: &Path) -> String {
    printable_line(&path.to_string_lossy())
}

pub(crate) fn cause(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!(lang, "no such file or folder", "그런 파일이나 폴더가 없습니다"),
        io::ErrorKind::PermissionDenied => tr!(lang, "permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => tr!(lang, "this is a folder, not a file", "파일이 아니라 폴더입니다"),
        io::ErrorKind::NotADirectory => tr!(lang, "this is not a folder", "폴더가 아닙니다"),
        io::ErrorKind::StorageFull => tr!(lang, "the disk is full", "디스크가 가득 찼습니다"),
        _ => error.to_string(),
    }
}
