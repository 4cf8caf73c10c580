//! Java.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use super::Built;
use super::java_outline::Outline;
use super::workshop::{Workshop, or_try};
use crate::runner::launch::Launch;
use crate::runner::{PrepareError, toolchain};

/// Without the first, a killed JVM leaves a file in /tmp; the second starts fastest.
const JVM: [&str; 2] = ["-XX:-UsePerfData", "-XX:+UseSerialGC"];
const UTF8: [&str; 3] = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
const QUICK_COMPILER: &str = "-XX:TieredStopAtLevel=1";
const HOST_SOURCE: &str = "gridsiege/warm/Host.java";
const HOST_CLASS: &str = "gridsiege.warm.Host";

pub(super) fn build(workshop: &Workshop) -> Result<Built, PrepareError> {
    let with_its_java = |javac: PathBuf| Some((java_beside(&javac)?, javac));
    let Some((java, javac)) = toolchain::java_compilers().into_iter().find_map(with_its_java) else {
        return Err(workshop.not_installed().into());
    };
    let outline = Outline::of(&workshop.text);
    let copy = format!("{}.java", outline.file_stem());
    workshop.write(&copy, &workshop.text)?;
    workshop.write(HOST_SOURCE, include_str!("../warm/Host.java"))?;
    let classes = workshop.write("classes/.keep", "")?.with_file_name("");

    let compiler = tool(&javac)
        .args(JVM.iter().chain(&UTF8).chain(&[QUICK_COMPILER]).map(|flag| format!("-J{flag}")))
        .args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-Xmaxerrs", "5", "-Xprefer:source"])
        .args(["-d", "classes", &copy, HOST_SOURCE]);
    let compile = |others: &Path| workshop.compile(&compiler.clone().arg("-cp").arg(others), &copy);
    // The learner's other files come second, since a stray Queue.java would hide java.util's. On the source
    // path, and not the class path, Eclipse's module-info.java would make a module of them.
    let source_root = workshop.home().ancestors().nth(outline.package.len()).unwrap_or(workshop.home());
    or_try(compile(Path::new("classes")), |_| Some(compile(source_root)))?;

    // A small first heap keeps garbage from counting as memory in use.
    let heap = workshop.limits.memory_mb.clamp(16, 1 << 16);
    let java = tool(&java)
        .args(JVM)
        .args(UTF8)
        .args([format!("-Xmx{heap}m"), format!("-Xms{}m", (heap / 8).clamp(8, 64))])
        .args(["-Xss256m", "-XX:MaxJavaStackTraceDepth=12", "-XX:+DisplayVMOutputToStderr"])
        .args(["-DONLINE_JUDGE=1", "-DBOJ=1", "-cp"])
        .arg(&classes);
    // Each run's classes are new to the JVM, so its slower compiler would never pay.
    let host = java.clone().args([QUICK_COMPILER, HOST_CLASS]).arg(&classes).arg(outline.main_class());
    Ok(Built {
        host: Some(host).filter(|_| !reaches_beyond_its_classes(&classes)),
        original: Some(workshop.original(&copy)),
        ..Built::of(java.arg(outline.main_class()))
    })
}

/// Whether a class in `folder` names something that a new class loader would not make new.
fn reaches_beyond_its_classes(folder: &Path) -> bool {
    const SHARED: [&str; 10] = [
        "java/io/FileDescriptor",
        "/dev/std",
        "getRuntime",
        "java/lang/Process",
        "java/lang/reflect/",
        "ClassLoader",
        "setPropert",
        "setDefault",
        "ForkJoin",
        "sun/misc/",
    ];
    let reaches = |path: PathBuf| match fs::read(&path) {
        Ok(class) => SHARED.iter().any(|name| memchr::memmem::find(&class, name.as_bytes()).is_some()),
        Err(_) => !path.ends_with("gridsiege/warm") && reaches_beyond_its_classes(&path),
    };
    fs::read_dir(folder).map_or(true, |entries| entries.flatten().map(|entry| entry.path()).any(reaches))
}

/// The `java` of the same JDK, if it works: the one on the PATH is often too old for the classes.
fn java_beside(javac: &Path) -> Option<PathBuf> {
    let linked = fs::canonicalize(javac).ok().filter(|_| cfg!(unix));
    let mut javas =
        linked.into_iter().chain([javac.to_owned()]).map(|it| it.with_file_name(format!("java{EXE_SUFFIX}")));
    javas.find(|java| tool(java).args(JVM).arg("-version").answer().is_some())
}

fn tool(path: &Path) -> Launch {
    let launch = Launch::new(path).without_env(&["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"]);
    // Class files take the names of Hangul packages and classes, in the locale's encoding.
    if cfg!(target_os = "linux") { launch.env("LC_ALL", "C.UTF-8") } else { launch }
}
