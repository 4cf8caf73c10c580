//! Java.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use super::java_outline::Outline;
use super::{Built, Workshop, or_try};
use crate::runner::launch::Launch;
use crate::runner::{PrepareError, toolchain};

/// Without the first, a killed JVM leaves a file in /tmp; the second starts fastest.
const JVM: [&str; 2] = ["-XX:-UsePerfData", "-XX:+UseSerialGC"];
const UTF8: [&str; 3] = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];

pub(super) fn build(workshop: &Workshop) -> Result<Built, PrepareError> {
    let with_its_java = |javac: PathBuf| Some((java_beside(&javac)?, javac));
    let Some((java, javac)) = toolchain::java_compilers().into_iter().find_map(with_its_java) else {
        let packages = ["EclipseAdoptium.Temurin.21.JDK", "--cask temurin", "default-jdk"];
        return Err(workshop.not_installed("javac (JDK)", packages).into());
    };
    let outline = Outline::of(&workshop.text);
    let copy = format!("{}.java", outline.file_stem());
    workshop.write(&copy, &workshop.text)?;
    let classes = workshop.write("classes/.keep", "")?.with_file_name("");

    let compiler = tool(&javac)
        .args(JVM.iter().chain(&UTF8).chain(&["-XX:TieredStopAtLevel=1"]).map(|flag| format!("-J{flag}")))
        .args([
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-Xmaxerrs",
            "5",
            "-d",
            "classes",
            "-cp",
            "classes",
        ])
        .arg(&copy);
    // The learner's other files come second, since a stray Queue.java would hide java.util's.
    let source_root = workshop.home().ancestors().nth(outline.package.len()).unwrap_or(workshop.home());
    or_try(workshop.compile(&compiler, &copy), |_| {
        Some(workshop.compile(&compiler.clone().arg("-sourcepath").arg(source_root), &copy))
    })?;

    // A small first heap keeps garbage from counting as memory in use.
    let heap = workshop.limits.memory_mb.clamp(16, 1 << 16);
    let launch = tool(&java)
        .args(JVM)
        .args(UTF8)
        .args([format!("-Xmx{heap}m"), format!("-Xms{}m", (heap / 8).clamp(8, 64))])
        .args([
            "-Xss256m",
            "-XX:MaxJavaStackTraceDepth=12",
            "-XX:+DisplayVMOutputToStderr",
            "-DONLINE_JUDGE=1",
            "-cp",
        ])
        .arg(classes)
        .arg(outline.main_class());
    Ok(Built { original: Some(workshop.original(&copy)), ..Built::of(launch) })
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
