//! Files that an instructor may go on to edit. Each is replaced only while it is as gridsiege left it.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use crate::base::failure::{Failure, shown};
use crate::base::text::Lang;
use crate::cli::context::Context;
use crate::cli::output;

/// Lists the checksums of what has been written to its folder.
pub(super) const NAME: &str = ".gridsiege-written";

fn checksum(bytes: &[u8]) -> String {
    format!("{:08x} {}\n", crc32fast::hash(bytes), bytes.len())
}

fn is_listed(path: &Path, bytes: &[u8]) -> bool {
    fs::read_to_string(path.with_file_name(NAME)).is_ok_and(|list| list.contains(&checksum(bytes)))
}

/// Lets `path` be replaced while it holds these `contents`.
pub(super) fn list(path: &Path, contents: &[u8]) -> io::Result<()> {
    if is_listed(path, contents) {
        return Ok(());
    }
    let mut list = OpenOptions::new().append(true).create(true).open(path.with_file_name(NAME))?;
    list.write_all(checksum(contents).as_bytes())
}

/// Such as /dev/stdout, which keeps nothing and cannot be written over.
pub(super) fn is_stream(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder == "/dev" || folder == "/dev/fd")
        || fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Fails as [`write`] would, and changes nothing.
pub(super) fn ensure_writable(path: &Path, context: Context) -> Result<(), Failure> {
    output::ensure_replaceable(path, |bytes| is_listed(path, bytes), context)?;
    try_writing(path, context.voice.lang)
}

/// Whether the system would let `path` be written. Nothing is changed.
pub(super) fn try_writing(path: &Path, lang: Lang) -> Result<(), Failure> {
    if is_stream(path) {
        return Ok(());
    }
    if path.exists() {
        return OpenOptions::new()
            .append(true)
            .open(path)
            .map(drop)
            .map_err(|error| held(path, &error, lang));
    }
    let above = path.ancestors().find(|above| above.exists()).unwrap_or(Path::new("."));
    tempfile::tempfile_in(above).map(drop).map_err(|error| Failure::at(path, &error, lang))
}

fn held(path: &Path, error: &io::Error, lang: Lang) -> Failure {
    let (path, cause) = (shown(path), crate::base::failure::cause(error, lang));
    Failure::Said(tr!(
        lang,
        "cannot write {path}: {cause}. If it is open in Excel or another program, close it",
        "{path} 파일에 쓸 수 없습니다: {cause}. 엑셀이나 다른 프로그램에서 열려 있다면 닫아 주세요"
    ))
}

/// An interruption leaves the old contents or the new.
pub(super) fn write(path: &Path, contents: &[u8], context: Context) -> Result<(), Failure> {
    if is_stream(path) {
        return output::write_file(path, contents, |_| true, context);
    }
    ensure_writable(path, context)?;
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        list(path, contents)?;
        // A link stays a link, and a table that only its owner may read stays so.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let draft = target.with_file_name(format!("{NAME}-{}", std::process::id()));
        let replaced = fs::write(&draft, contents)
            .and_then(|()| {
                fs::metadata(&target).map_or(Ok(()), |old| fs::set_permissions(&draft, old.permissions()))
            })
            .and_then(|()| fs::rename(&draft, &target));
        replaced.inspect_err(|_| drop(fs::remove_file(&draft)))
    };
    write().map_err(|error| Failure::at(path, &error, context.voice.lang))
}
