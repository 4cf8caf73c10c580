//! What C, C++ and Rust share: an executable.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use super::Built;
use super::workshop::Workshop;
use crate::runner::launch::Launch;
use crate::runner::missing_file;
use crate::runner::process::STACK_BYTES;

pub(super) fn executable() -> String {
    format!("solution{EXE_SUFFIX}")
}

/// Elsewhere the stack is a limit of the process, not a field of the executable.
pub(super) fn stack_flag(microsoft_linker: bool) -> Option<String> {
    if microsoft_linker {
        Some(format!("/STACK:{STACK_BYTES}"))
    } else if cfg!(windows) {
        Some(format!("-Wl,--stack,{STACK_BYTES}"))
    } else {
        cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
    }
}

pub(super) fn built(workshop: &Workshop, compiler: &Launch, copy: &str) -> Built {
    let path = workshop.scratch.join(executable());
    Built {
        opened_files: missing_file::opened_files(&workshop.text, &fs::read(&path).unwrap_or_default()),
        original: Some(workshop.original(copy)),
        ..Built::of(Launch::new(path).made_by(compiler))
    }
}
