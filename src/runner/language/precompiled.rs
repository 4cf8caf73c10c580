//! Keeps GCC's `bits/stdc++.h` precompiled in the user's cache folder, since it is most of a compilation.
//!
//! The cache only ever saves time: whatever goes wrong with it, the program is compiled as if it were not there.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread::{self, JoinHandle};
use std::{env, fs, io};

use super::workshop::Workshop;
use crate::runner::PrepareError;
use crate::runner::cleanup::{self, locked};
use crate::runner::launch::Launch;
use crate::runner::scratch::Scratch;

const INCLUDE: &str = "#include <bits/stdc++.h>\n";
/// In the scratch folder. GCC takes the second in place of the first.
const HEADER: &str = "everything.h";
const PRECOMPILED: &str = "everything.h.gch";

const ENTRY_PREFIX: &str = "stdc++-";
/// One for each compiler, at about 100 MB.
const MOST_ENTRIES: usize = 2;

/// It takes several compilations' time, so no report waits for it.
static PRECOMPILING: Mutex<Option<JoinHandle<io::Result<()>>>> = Mutex::new(None);

/// Waits for the cache's new entry, if one is being made, after calling `before_waiting`.
pub(crate) fn finish_caching(before_waiting: impl FnOnce()) {
    if let Some(thread) = locked(&PRECOMPILING).take_if(|thread| !thread.is_finished()) {
        before_waiting();
        let _ = thread.join();
    }
}

/// Calls `compile` with `compiler`, which gets the precompiled header where there is one and the program wants it.
pub(super) fn compile(
    workshop: &Workshop,
    compiler: Launch,
    version: &str,
    compile: impl Fn(Launch) -> Result<(), PrepareError>,
) -> Result<(), PrepareError> {
    let Some(entry) = entry(&compiler, version).filter(|_| starts_with_the_header(&workshop.text)) else {
        return compile(compiler);
    };
    let Ok(found) = fs::metadata(&entry) else {
        let mut precompiling = locked(&PRECOMPILING);
        if precompiling.as_ref().is_none_or(JoinHandle::is_finished) {
            let (compiler, scratch) = (compiler.clone(), Scratch::new(workshop.lang)?);
            *precompiling =
                thread::Builder::new().spawn(move || precompile(&compiler, scratch.path(), &entry)).ok();
        }
        drop(precompiling);
        return compile(compiler);
    };
    let header = workshop.write(HEADER, INCLUDE)?;
    if found.len() > 0
        && cleanup::unless_interrupted(|| link(&entry, &header.with_file_name(PRECOMPILED))).is_ok()
    {
        let compiled = compile(compiler.clone().arg("-include").arg(header));
        if compiled.is_ok() || can_use(&compiler, workshop.scratch) {
            return compiled;
        }
        let _ = fs::remove_file(entry);
    }
    compile(compiler)
}

/// Code or a directive before the header could change what it means.
fn starts_with_the_header(source: &str) -> bool {
    let squeezed = |line: &str| line.split("//").next().unwrap_or_default().replace([' ', '\t', '\n'], "");
    let mut in_comment = false;
    let mut is_code = |line: &String| {
        let is_comment = in_comment || line.starts_with("/*");
        in_comment = is_comment && !line.contains("*/");
        let is_all_comment = in_comment || is_comment && line.find("*/") == Some(line.len() - 2);
        !(is_all_comment || line.is_empty() || line == "#define_CRT_SECURE_NO_WARNINGS")
    };
    source.lines().map(squeezed).find(|line| is_code(line)) == Some(squeezed(INCLUDE))
}

fn entry(compiler: &Launch, version: &str) -> Option<PathBuf> {
    let chosen = env::var_os("GRIDSIEGE_CACHE").and_then(|folder| std::path::absolute(folder).ok());
    let folder = chosen.or_else(|| Some(dirs::cache_dir()?.join("gridsiege")))?;
    let installed = fs::metadata(&compiler.program).and_then(|file| file.modified()).ok()?;
    let mut hasher = DefaultHasher::new();
    (&compiler.program, compiler.arguments(), version, installed).hash(&mut hasher);
    Some(folder.join(format!("{ENTRY_PREFIX}{:016x}.gch", hasher.finish())))
}

fn precompile(compiler: &Launch, scratch: &Path, entry: &Path) -> io::Result<()> {
    let folder = entry.parent().unwrap_or(entry);
    let new_file = || tempfile::Builder::new().prefix(ENTRY_PREFIX).tempfile_in(folder);
    fs::create_dir_all(folder)?;
    // Seconds of work are not begun for a folder that cannot be written.
    cleanup::unless_interrupted(|| new_file().and_then(|_| fs::write(scratch.join(HEADER), INCLUDE)))?;

    let exit =
        compiler.clone().args(["-x", "c++-header", HEADER, "-o", PRECOMPILED]).run_as_tool(Some(scratch))?;
    if !exit.status.success() {
        return Ok(());
    }
    // Some builds of MinGW write a header that they cannot read. An empty entry says not to try again.
    let is_usable = can_use(compiler, scratch);
    cleanup::unless_interrupted(|| {
        make_room(folder)?;
        let mut file = new_file()?;
        if is_usable {
            io::copy(&mut fs::File::open(scratch.join(PRECOMPILED))?, file.as_file_mut())?;
        }
        file.persist(entry)?;
        Ok(())
    })
}

fn can_use(compiler: &Launch, scratch: &Path) -> bool {
    let trial =
        compiler.clone().args(["-Werror=invalid-pch", "-fsyntax-only", "-include", HEADER, "-x", "c++", "-"]);
    trial.run_as_tool(Some(scratch)).is_ok_and(|exit| exit.status.success())
}

/// Removes the oldest entries, and nothing that is not ours.
fn make_room(folder: &Path) -> io::Result<()> {
    let is_entry = |file: &fs::DirEntry| file.file_name().to_string_lossy().starts_with(ENTRY_PREFIX);
    let mut entries: Vec<fs::DirEntry> = fs::read_dir(folder)?.flatten().filter(is_entry).collect();
    entries.sort_by_cached_key(|entry| entry.metadata().and_then(|file| file.modified()).ok());
    entries.iter().rev().skip(MOST_ENTRIES - 1).try_for_each(|entry| fs::remove_file(entry.path()))
}

/// The compiler is not told the cache's own path, which on Windows may have Hangul that MinGW cannot read.
fn link(entry: &Path, name: &Path) -> io::Result<()> {
    #[cfg(unix)]
    return std::os::unix::fs::symlink(entry, name);
    #[cfg(windows)]
    return fs::hard_link(entry, name);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_may_come_before_the_header() {
        for before in ["", "// #define a\n\n", "/*\n#pragma a\n*/\n", "#define _CRT_SECURE_NO_WARNINGS\n"] {
            assert!(starts_with_the_header(&format!("{before}#include<bits/stdc++.h> // all\n")), "{before}");
        }
        for before in ["#define int long\n", "#if 0\n", "/* a */ int a;\n", "/*\n", "// ", "int a;\n"] {
            assert!(!starts_with_the_header(&format!("{before}{INCLUDE}")), "{before}");
        }
    }
}
