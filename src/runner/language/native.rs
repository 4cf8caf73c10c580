//! C, C++ and Rust.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::Path;

use super::{Built, Workshop, or_try};
use crate::runner::launch::Launch;
use crate::runner::process::STACK_BYTES;
use crate::runner::{PrepareError, missing_file, toolchain};

pub(super) struct Dialect {
    compilers: [&'static str; 3],
    standard: &'static str,
    copy: &'static str,
}

pub(super) const CPP: Dialect =
    Dialect { compilers: ["g++", "clang++", "c++"], standard: "-std=gnu++17", copy: "Main.cpp" };
pub(super) const C: Dialect =
    Dialect { compilers: ["gcc", "clang", "cc"], standard: "-std=gnu11", copy: "Main.c" };

pub(super) fn build_c(workshop: &Workshop, dialect: &Dialect) -> Result<Built, PrepareError> {
    let [name, ..] = dialect.compilers;
    let Some(path) = toolchain::c_compilers(&dialect.compilers).into_iter().next() else {
        return Err(workshop.not_installed(name, ["BrechtSanders.WinLibs.POSIX.UCRT", "gcc", name]).into());
    };
    let mut compiler = Launch::new(&path);
    if cfg!(windows) {
        // MinGW's tools load libraries from the compiler's own folder, which may not be on the PATH.
        let others = env::var_os("PATH").unwrap_or_default();
        let folders = path.parent().map(Into::into).into_iter().chain(env::split_paths(&others));
        compiler = compiler.env("PATH", env::join_paths(folders).unwrap_or(others));
    }
    workshop.write(dialect.copy, &workshop.text)?;
    workshop.write("fallback/bits/stdc++.h", include_str!("stdc++.h"))?;
    // MinGW reads its arguments in the system's code page, which may lack Hangul; so stand in that folder.
    let (mut home, mut scratch) = (workshop.home(), Path::new(""));
    if cfg!(windows) && !home.as_os_str().is_ascii() && workshop.scratch.as_os_str().is_ascii() {
        compiler = compiler.in_folder(home);
        (home, scratch) = (Path::new("."), workshop.scratch);
    }
    let compiler = compiler
        .args(["-O2", dialect.standard, "-DONLINE_JUDGE", "-w", "-fmax-errors=5"])
        .args([Path::new("-iquote"), home, Path::new("-idirafter"), &scratch.join("fallback")])
        .args([&scratch.join(dialect.copy), Path::new("-o"), &scratch.join(executable()), Path::new("-lm")])
        .args(stack_flag(false));

    // A static program starts in half the time, and on Windows needs no DLL. Not every system can link one.
    let compile = |compiler: &Launch| workshop.compile(compiler, dialect.copy);
    if cfg!(target_os = "macos") {
        compile(&compiler)?;
    } else {
        let linked = compile(&compiler.clone().arg("-static"));
        or_try(linked, |message| message.contains(" -l").then(|| compile(&compiler)))?;
    }
    Ok(built(workshop, &compiler, dialect.copy))
}

pub(super) fn build_rust(workshop: &Workshop) -> Result<Built, PrepareError> {
    const COPY: &str = "Main.rs";
    let works = |path| Some((Launch::new(&path).arg("-vV").answer()?, path));
    let Some((version, path)) = toolchain::on_path(&["rustc"]).into_iter().find_map(works) else {
        return Err(workshop.not_installed("rustc", ["Rustlang.Rustup", "rust", "rustc"]).into());
    };
    let copy = workshop.write(COPY, &workshop.text)?;
    let compiler = Launch::new(path)
        .args(["-O", "--cfg", "ONLINE_JUDGE", "--cap-lints", "allow"])
        .args(["--crate-name", "main", "-o", &executable()])
        .args(stack_flag(version.contains("windows-msvc")).map(|flag| format!("-Clink-arg={flag}")));
    let compile =
        |edition, file| workshop.compile(&compiler.clone().args(["--edition", edition]).arg(file), COPY);

    // Only the original can find its modules.
    let original = |message: &str| message.contains("E0583").then(|| compile("2021", &workshop.path));
    let compiled = or_try(compile("2021", &copy), original);
    or_try(compiled, |message| message.contains("2024").then(|| compile("2024", &copy)))?;
    let built = built(workshop, &compiler, COPY);
    Ok(Built { launch: built.launch.without_env(&["RUST_BACKTRACE"]), ..built })
}

fn executable() -> String {
    format!("solution{EXE_SUFFIX}")
}

/// Elsewhere the stack is a limit of the process, not a field of the executable.
fn stack_flag(microsoft_linker: bool) -> Option<String> {
    if microsoft_linker {
        Some(format!("/STACK:{STACK_BYTES}"))
    } else if cfg!(windows) {
        Some(format!("-Wl,--stack,{STACK_BYTES}"))
    } else {
        cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
    }
}

fn built(workshop: &Workshop, compiler: &Launch, copy: &str) -> Built {
    let path = workshop.scratch.join(executable());
    Built {
        opened_files: missing_file::opened_files(&workshop.text, &fs::read(&path).unwrap_or_default()),
        original: Some(workshop.original(copy)),
        ..Built::of(Launch::new(path).made_by(compiler))
    }
}
