//! Python: PyPy where it is present and able, else CPython.

use super::{Built, Workshop};
use crate::runner::launch::Launch;
use crate::runner::{Ending, PrepareError, Run, toolchain};

/// Under its own name, a learner's heapq.py would import itself.
const COPY: &str = "Main.py";

/// Lets the program import its neighbours, but after the standard modules and not in their place.
const SITE: &str = "import os, sys\nsys.path.append(os.environ['GRIDSIEGE_SOURCE_FOLDER'])\n";

pub(super) fn build(workshop: &Workshop) -> Result<Built, PrepareError> {
    let script = without_encoding_line(&workshop.text);
    workshop.write(COPY, &script)?;
    let site = workshop.write("site/sitecustomize.py", SITE)?.with_file_name("");
    let theirs = std::env::var_os("PYTHONPATH").unwrap_or_default();
    let theirs = std::env::split_paths(&theirs).filter_map(|folder| std::path::absolute(folder).ok());
    let python_path = std::env::join_paths([site].into_iter().chain(theirs)).unwrap_or_default();

    let mut launches = Vec::new();
    let mut refusal = None;
    for candidates in [toolchain::on_path(&["pypy3"]), toolchain::pythons(workshop.home())] {
        let Some(path) = candidates.iter().find_map(|path| toolchain::real_python(path)) else { continue };
        let python = Launch::new(path)
            .arg("-B")
            .env("PYTHONUTF8", "1")
            .env("PYTHONIOENCODING", "utf-8")
            .env("PYTHONHASHSEED", "0")
            .without_env(&["PYTHONINSPECT", "PYTHONWARNINGS", "FORCE_COLOR"]);
        let check =
            format!("import sys; sys.tracebacklimit = 0; compile(open('{COPY}').read(), '{COPY}', 'exec')");
        match workshop.compile(&python.clone().args(["-c", &check]), COPY) {
            Ok(()) => launches.push(
                python
                    .env("PYTHONPATH", &python_path)
                    .env("GRIDSIEGE_SOURCE_FOLDER", workshop.home())
                    .arg(COPY),
            ),
            Err(error) => refusal = Some(error),
        }
    }
    let mut launches = launches.into_iter();
    let Some(launch) = launches.next() else {
        let packages = ["Python.Python.3.13", "python", "python3"];
        return Err(refusal.unwrap_or_else(|| workshop.not_installed("python3", packages).into()));
    };
    Ok(Built {
        fallback: launches.next(),
        script: Some((COPY, script)),
        original: Some(workshop.original(COPY)),
        ..Built::of(launch)
    })
}

/// Whether a crash could be PyPy's own: it trails CPython by some versions, and has none of its packages.
pub(in crate::runner) fn may_be_too_new(run: &Run) -> bool {
    const SIGNS: [&str; 5] =
        ["ImportError", "ModuleNotFoundError", "AttributeError", "TypeError", "SyntaxError"];
    matches!(run.ending, Ending::Crashed(_)) && SIGNS.iter().any(|sign| run.stderr_tail.contains(sign))
}

/// The copy is UTF-8, whatever a `# coding: cp949` in the first two lines says.
fn without_encoding_line(source: &str) -> String {
    let mend = |(number, line): (usize, &str)| match line.trim_start().starts_with('#') && number < 2 {
        true => line.replace("coding", "Coding"),
        false => line.to_owned(),
    };
    source.split_inclusive('\n').enumerate().map(mend).collect()
}
