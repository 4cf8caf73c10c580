//! Where results go: standard output, and files that never replace a user's own.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde_json::{Value, json};

use super::commands::Context;
use crate::base::failure::{Failure, shown};
use crate::game::Game;

/// Standard output for text that may hold colour, which is dropped for pipes and `NO_COLOR`. Flush it.
pub(crate) fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout())
}

pub(crate) fn print(text: &str) -> io::Result<()> {
    let mut out = stdout();
    out.write_all(text.as_bytes())?;
    out.flush()
}

/// An answer as a judge wants it: in a batch, after its board's `number`.
pub(crate) fn answer_line(number: Option<usize>, answer: u64) -> String {
    number.map_or_else(|| format!("{answer}\n"), |number| format!("#{number} {answer}\n"))
}

/// One line of JSON: the fields that every document starts with, then those of the object `fields`.
pub(crate) fn json_line(game: &dyn Game, fields: Value) -> String {
    let mut document = json!({"format": 1, "game": game.spec().id});
    if let (Some(document), Value::Object(fields)) = (document.as_object_mut(), fields) {
        document.extend(fields);
    }
    format!("{document}\n")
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
