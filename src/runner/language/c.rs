//! C and C++.

use std::env;
use std::path::Path;

use super::hints::MICROSOFT_FUNCTIONS;
use super::native::{built, executable, stack_flag};
use super::workshop::Workshop;
use super::{Built, precompiled};
use crate::base::text::join;
use crate::runner::launch::Launch;
use crate::runner::{PrepareError, toolchain};

pub(super) struct Dialect {
    compilers: [&'static str; 3],
    /// The judge's usual one, then those to make do with where the compiler is older.
    standards: &'static [&'static str],
    /// Another that the judge offers, and the name under which it does.
    newer: Option<(&'static str, &'static str)>,
    /// Newer compilers make errors of these, and the judge's does not.
    tolerated: &'static [&'static str],
    copy: &'static str,
}

pub(super) const CPP: Dialect = Dialect {
    compilers: ["g++", "clang++", "c++"],
    standards: &["gnu++17", "gnu++14", "gnu++11"],
    newer: Some(("gnu++2a", "C++20")),
    tolerated: &[],
    copy: "Main.cpp",
};
pub(super) const C: Dialect = Dialect {
    compilers: ["gcc", "clang", "cc"],
    standards: &["gnu11", "gnu99"],
    newer: None,
    tolerated: &[
        "-Wno-implicit-function-declaration",
        "-Wno-implicit-int",
        "-Wno-int-conversion",
        "-Wno-incompatible-pointer-types",
        "-Wno-return-type",
    ],
    copy: "Main.c",
};
/// Clang makes errors of these, and the judge's GCC does not.
const TOLERATED_BY_GCC: [&str; 2] = ["-Wno-c++11-narrowing", "-Wno-register"];

pub(super) fn build(workshop: &Workshop, dialect: &Dialect) -> Result<Built, PrepareError> {
    let Some(path) = toolchain::c_compilers(&dialect.compilers).into_iter().next() else {
        return Err(workshop.not_installed().into());
    };
    let compiler = starting(&path);
    let version = compiler.clone().arg("--version").answer().unwrap_or_default();
    let is_clang = version.contains("clang");
    let compiler = compiler
        .args(["-O2", "-DONLINE_JUDGE", "-DBOJ"])
        .args(dialect.tolerated)
        .args(TOLERATED_BY_GCC.iter().filter(|_| is_clang))
        .args(&workshop.settings.compiler_flags);
    workshop.write(dialect.copy, &without_microsofts_functions(&workshop.text))?;
    workshop.write("fallback/bits/stdc++.h", include_str!("stdc++.h"))?;

    let in_standard = |standard: &str| compiler.clone().arg(format!("-std={standard}"));
    let compile = |compiler: Launch| compile_and_link(workshop, compiler, dialect.copy);
    let (mut standard, mut older) = (dialect.standards[0], dialect.standards[1..].iter());
    let mut compiled =
        match dialect.copy == CPP.copy && !is_clang && workshop.settings.compiler_flags.is_empty() {
            true => precompiled::compile(workshop, in_standard(standard), &version, compile),
            false => compile(in_standard(standard)),
        };
    while refusal(&compiled).is_some_and(|message| message.contains(standard))
        && let Some(next) = older.next()
    {
        (standard, compiled) = (next, compile(in_standard(next)));
    }

    let (mut name, mut remark) = (compiler.toolchain.clone(), None);
    if let Some(headers) =
        refusal(&compiled).and_then(|message| mend_includes(message, &in_standard(standard), compile))
    {
        let lines = join(headers.iter().map(|header| format!("#include <{header}>")), ", ");
        compiled = Ok(());
        remark = Some(tr!(
            workshop.lang,
            "Add this before you submit: {lines}. Without it some compilers refuse the program, and this one did.",
            "제출하기 전에 이 줄을 넣으세요: {lines}. 없으면 컴파일러에 따라 컴파일 에러가 납니다. 여기서는 넣은 것으로 치고 채점했습니다."
        ));
    }
    // GCC 5 and 6 take the flag for C++17, and have little of it.
    let knows_only_a_draft = || {
        let macros = in_standard(standard).args(["-E", "-dM", "-x", "c++", "-"]).answer();
        macros.is_some_and(|macros| macros.contains("__cplusplus 2015"))
    };
    if standard != dialect.standards[0] || (refusal(&compiled).is_some() && knows_only_a_draft()) {
        name += &format!(" -std={standard}");
        if let Err(PrepareError::Compile(message)) = &mut compiled {
            *message += &tr!(
                workshop.lang,
                "\nThis compiler is older than the judge's ({name}), and may refuse what the judge takes.",
                "\n이 컴파일러({name})는 채점기의 것보다 오래되어, 채점기에서는 되는 코드를 거부할 수도 있습니다."
            );
        }
    } else if let (Some(message), Some((newer, its_name))) = (refusal(&compiled), dialect.newer) {
        // The standard that the program was written for finds the fewest errors in it.
        let errors = |message: &str| message.matches("error").count();
        let second = compile(in_standard(newer));
        let is_closer = |other: &str| !other.contains(newer) && errors(other) < errors(message);
        if second.is_ok() || refusal(&second).is_some_and(is_closer) {
            compiled = second;
            remark = Some(tr!(
                workshop.lang,
                "It compiles only as {its_name}, so choose that language when you submit it.",
                "{its_name}에서만 컴파일되는 코드입니다. 제출 언어를 {its_name}으로 고르세요."
            ));
        }
    }
    compiled?;
    Ok(Built { remark, ..built(workshop, &compiler.named(name), dialect.copy) })
}

/// The standard headers with which it compiles. Libraries differ in which of them bring in which others.
fn mend_includes(
    message: &str,
    compiler: &Launch,
    compile: impl Fn(Launch) -> Result<(), PrepareError>,
) -> Option<Vec<String>> {
    let (mut message, mut headers) = (message.to_owned(), Vec::new());
    loop {
        let suggested =
            message.lines().filter_map(|line| line.split_once("+++ |+#include <")?.1.strip_suffix('>'));
        let new = suggested.map(str::to_owned).find(|header| !headers.contains(header))?;
        headers.push(new);
        let compiled = compile(compiler.clone().args(headers.iter().flat_map(|header| ["-include", header])));
        match refusal(&compiled) {
            Some(next) => message = next.to_owned(),
            None => return compiled.ok().map(|()| headers),
        }
    }
}

fn starting(path: &Path) -> Launch {
    // Its messages are read in English.
    let compiler = Launch::new(path).env("LANGUAGE", "en");
    if !cfg!(windows) {
        return compiler;
    }
    // MinGW's tools load libraries from the compiler's own folder, which may not be on the PATH.
    let others = env::var_os("PATH").unwrap_or_default();
    let folders = path.parent().map(Into::into).into_iter().chain(env::split_paths(&others));
    compiler.env("PATH", env::join_paths(folders).unwrap_or(others))
}

fn compile_and_link(workshop: &Workshop, mut compiler: Launch, copy: &str) -> Result<(), PrepareError> {
    // MinGW reads its arguments in the system's code page, which may lack Hangul; so stand in that folder.
    let (mut home, mut scratch) = (workshop.home(), Path::new(""));
    if cfg!(windows) && !home.as_os_str().is_ascii() && workshop.scratch.as_os_str().is_ascii() {
        compiler = compiler.in_folder(home);
        (home, scratch) = (Path::new("."), workshop.scratch);
    }
    let compiler = compiler
        .arg("-fmax-errors=5")
        .args([Path::new("-iquote"), home, Path::new("-idirafter"), &scratch.join("fallback")])
        .args([&scratch.join(copy), Path::new("-o"), &scratch.join(executable()), Path::new("-lm")])
        .args(stack_flag(false));
    let compile = |compiler: &Launch| match workshop.compile(compiler, copy) {
        Err(PrepareError::Compile(message)) => Err(PrepareError::Compile(with_microsofts_names(&message))),
        other => other,
    };
    if cfg!(target_os = "macos") {
        return compile(&compiler);
    }
    // A static program starts in half the time, and on Windows needs no DLL. Not every system can link one.
    let linked = compile(&compiler.clone().arg("-static"));
    if refusal(&linked).is_some_and(|message| message.contains(" -l")) { compile(&compiler) } else { linked }
}

fn refusal(compiled: &Result<(), PrepareError>) -> Option<&str> {
    match compiled {
        Err(PrepareError::Compile(message)) => Some(message),
        _ => None,
    }
}

/// MinGW has `scanf_s` and the judge has not. Under another name it fails here too, unless the program
/// defines it. A program that asks which system it is on knows the difference.
fn without_microsofts_functions(source: &str) -> String {
    let names = MICROSOFT_FUNCTIONS.iter().filter(|_| cfg!(windows) && !source.contains("WIN"));
    names.fold(source.to_owned(), |source, name| source.replace(name, &disguised(name)))
}

fn with_microsofts_names(message: &str) -> String {
    MICROSOFT_FUNCTIONS.iter().fold(message.to_owned(), |message, name| {
        // The compiler would suggest the very name that was used.
        message.replace(&format!("; did you mean '{name}'?"), "").replace(&disguised(name), name)
    })
}

fn disguised(name: &str) -> String {
    name.replace("_s", "_S")
}
