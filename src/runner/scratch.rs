//! The folders that a program is built and run in.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;
use std::{env, fs, io, thread};

use super::{cleanup, process};
use crate::base::failure::Failure;
use crate::base::text::Lang;

pub(super) struct Scratch {
    path: PathBuf,
    runs: AtomicU64,
}

impl Scratch {
    pub fn new(lang: Lang) -> Result<Self, Failure> {
        cleanup::install();
        let temp = env::temp_dir();
        // MinGW's tools stumble over a Hangul user name in the usual place.
        let plain = env::var_os("ProgramData").filter(|_| cfg!(windows) && !temp.as_os_str().is_ascii());
        cleanup::unless_interrupted(|| {
            let elsewhere = plain.and_then(|parent| create_in(parent.as_ref()).ok());
            let path = elsewhere.map_or_else(|| create_in(&temp), Ok);
            let path = path.map_err(|error| Failure::at(&temp, &error, lang))?;
            cleanup::remember(&path);
            Ok(Self { path, runs: AtomicU64::new(0) })
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A new folder for each run, so that nothing that one run writes can change another.
    pub fn run_folder(&self) -> RunFolder {
        RunFolder(self.path.join(format!("run-{}", self.runs.fetch_add(1, Ordering::Relaxed))))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        cleanup::unless_interrupted(|| {
            process::end_strays();
            remove(&self.path);
            cleanup::forget(&self.path);
        });
    }
}

pub(super) struct RunFolder(PathBuf);

impl RunFolder {
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A file and not a pipe, as at the judge: programs size it, map it and leave it unread.
    pub fn stdin(&self) -> PathBuf {
        self.0.join("stdin")
    }

    /// The folder to run in, deep enough that `height` times `..` stays inside this one.
    pub fn create_working_folder(&self, height: usize) -> io::Result<PathBuf> {
        let mut work = self.0.clone();
        work.extend(std::iter::repeat_n("work", height + 1));
        fs::create_dir_all(&work)?;
        Ok(work)
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        // What cannot go now goes with the whole scratch folder.
        let _ = cleanup::unless_interrupted(|| fs::remove_dir_all(&self.0));
    }
}

fn create_in(parent: &Path) -> io::Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    Ok(builder.prefix("gridsiege-").tempdir_in(parent)?.keep())
}

/// As `fs::write`, but a file is not emptied first, after which ext4 would send it to the disk at once.
pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    let mut file = fs::OpenOptions::new().write(true).create(true).truncate(false).open(path)?;
    file.write_all(text.as_bytes())?;
    file.set_len(text.len() as u64)
}

/// Tries for a while, because a dying process or a virus scanner can hold a file.
pub(super) fn remove(folder: &Path) {
    for _ in 0..40 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        thread::sleep(Duration::from_millis(50));
    }
}
