//! JavaScript, on Node.

use super::Built;
use super::workshop::Workshop;
use crate::runner::launch::Launch;
use crate::runner::{PrepareError, process, toolchain};

pub(super) fn build(workshop: &Workshop) -> Result<Built, PrepareError> {
    let Some(path) = toolchain::nodes().iter().find_map(|path| toolchain::real_node(path)) else {
        return Err(workshop.not_installed().into());
    };
    let node = Launch::new(path).without_env(&toolchain::NODE_SETTINGS);
    // The extension decides the kind of module, whatever package.json lies above the scratch folder.
    let check = |copy| {
        workshop.write(copy, &workshop.text)?;
        workshop.compile(&node.clone().args(["--check", copy]), copy).map(|()| copy)
    };
    let is_module = workshop.path.extension().is_some_and(|extension| extension == "mjs")
        || workshop.text.lines().any(|line| line.starts_with("import "));
    let [likely, other] = if is_module { ["Main.mjs", "Main.cjs"] } else { ["Main.cjs", "Main.mjs"] };
    let copy = check(likely).or_else(|error| check(other).map_err(|_| without_own_frames(error)))?;

    // Node must notice the end of the stack before the system does.
    let stack_kb = (process::stack_bytes_of(&node.program) / 8 * 7) >> 10;
    let node = node
        .arg(format!("--max-old-space-size={}", workshop.limits.memory_mb.clamp(16, 1 << 16)))
        .arg("--require")
        .arg(workshop.write("judge.cjs", include_str!("judge.cjs"))?)
        .env("GRIDSIEGE_SOURCE_FOLDER", workshop.home());
    // With less stack in a warm runtime, recursion that only just fits is tried in a fresh process.
    let with_stack = |kb: u64| node.clone().arg(format!("--stack-size={kb}"));
    let host = workshop.write("host.cjs", include_str!("../warm/host.cjs"))?;
    let (host, node) = (with_stack(stack_kb / 4).arg(host).arg(copy), with_stack(stack_kb));
    // `require` can be taught to find the learner's other files, but `import` cannot.
    let imports_neighbour = ["from './", "from \"./", "from '../", "from \"../"];
    let in_place = copy == "Main.mjs" && imports_neighbour.iter().any(|start| workshop.text.contains(start));
    Ok(Built {
        // An ES module cannot be evaluated twice.
        host: Some(host).filter(|_| copy == "Main.cjs"),
        script: Some((copy, workshop.text.clone())),
        original: Some(workshop.original(copy)),
        ..Built::of(if in_place { node.arg(&workshop.path) } else { node.arg(copy) })
    })
}

fn without_own_frames(error: PrepareError) -> PrepareError {
    let PrepareError::Compile(message) = error else { return error };
    PrepareError::Compile(message.split("\n    at ").next().unwrap_or_default().to_owned())
}
