//! Where results go: standard output, and files that never replace a user's own.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde_json::Value;

use super::context::Context;
use super::failure::note;
use crate::base::failure::{Failure, shown};
use crate::report::Document;

/// Standard output for text that may hold colour, which is dropped for pipes and `NO_COLOR`. Flush it.
pub(crate) fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout())
}

pub(crate) fn print(text: &str) -> io::Result<()> {
    let mut out = stdout();
    out.write_all(text.as_bytes())?;
    out.flush()
}

pub(crate) fn show(document: &Document, context: Context) -> io::Result<()> {
    print(&context.terminal().document(document))
}

/// On one line.
pub(crate) fn print_json(document: &Value) -> io::Result<()> {
    print(&format!("{document}\n"))
}

/// Says that a file has been written.
pub(crate) fn announce(path: &Path, context: Context) {
    let (lang, path) = (context.voice.lang, shown(path));
    note(lang, &tr!(lang, "wrote {path}", "{path} 파일을 저장했습니다"));
}

/// Refuses a `path` that holds something else than gridsiege's own work, as `is_ours` tells from the bytes.
pub(crate) fn ensure_replaceable(
    path: &Path,
    is_ours: impl Fn(&[u8]) -> bool,
    context: Context,
) -> Result<(), Failure> {
    let lang = context.voice.lang;
    let Ok(found) = fs::metadata(path) else { return Ok(()) };
    if found.is_dir() {
        return Err(Failure::at(path, &io::ErrorKind::IsADirectory.into(), lang));
    }
    // Devices such as /dev/stdout hold nothing to lose.
    if context.force || !found.is_file() || found.len() == 0 {
        return Ok(());
    }
    const LARGEST_OWN_FILE: u64 = 64 << 20;
    if found.len() <= LARGEST_OWN_FILE && fs::read(path).is_ok_and(|bytes| is_ours(&bytes)) {
        return Ok(());
    }
    let path = shown(path);
    Err(Failure::Said(tr!(
        lang,
        "{path} already exists; choose another name, or add --force to replace it",
        "{path} 파일이 이미 있습니다. 다른 이름을 쓰거나, 덮어쓰려면 --force를 붙이세요"
    )))
}

/// Writes a file and the folders above it, after [`ensure_replaceable`].
pub(crate) fn write_file(
    path: &Path,
    contents: &[u8],
    is_ours: impl Fn(&[u8]) -> bool,
    context: Context,
) -> Result<(), Failure> {
    ensure_replaceable(path, is_ours, context)?;
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, contents)
    };
    write().map_err(|error| Failure::at(path, &error, context.voice.lang))
}
