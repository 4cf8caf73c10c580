//! Rust.

use super::Built;
use super::native::{built, executable, stack_flag};
use super::workshop::{Workshop, or_try};
use crate::runner::launch::Launch;
use crate::runner::{PrepareError, toolchain};

pub(super) fn build(workshop: &Workshop) -> Result<Built, PrepareError> {
    const COPY: &str = "Main.rs";
    let works = |path| Some((Launch::new(&path).arg("-vV").answer()?, path));
    let Some((version, path)) = toolchain::on_path(&["rustc"]).into_iter().find_map(works) else {
        return Err(workshop.not_installed().into());
    };
    let copy = workshop.write(COPY, &workshop.text)?;
    let compiler = Launch::new(path)
        .args(["-O", "--cfg", "ONLINE_JUDGE", "-A", "warnings"])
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
