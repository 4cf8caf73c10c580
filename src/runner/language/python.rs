//! Python: CPython, which is what learners have, and PyPy for the boards on which that is too slow.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::Built;
use super::workshop::Workshop;
use crate::base::failure::{Failure, shown};
use crate::runner::launch::Launch;
use crate::runner::{PrepareError, toolchain};

/// Under its own name, a learner's heapq.py would import itself.
const COPY: &str = "Main.py";

/// Lets the program import its neighbours, but after the standard modules and not in their place.
const SITE: &str = "import os, sys\nsys.path.append(os.environ['GRIDSIEGE_SOURCE_FOLDER'])\n";

/// PyPy, looked for when it is first needed.
pub(in crate::runner) struct PyPy {
    cpython: Launch,
    found: OnceLock<Option<Launch>>,
}

impl PyPy {
    pub fn launch(&self) -> Option<&Launch> {
        let find = || Some(self.cpython.clone().with_program(first_working(&toolchain::pypys())?));
        self.found.get_or_init(find).as_ref()
    }
}

pub(super) fn build(workshop: &Workshop) -> Result<Built, PrepareError> {
    let chosen = workshop.settings.python.as_deref();
    let path = match chosen {
        Some(name) => {
            first_working(&toolchain::on_path(&[name])).ok_or_else(|| no_such_python(name, workshop))?
        }
        None => first_working(&[toolchain::pythons(workshop.home()), toolchain::pypys()].concat())
            .ok_or_else(|| workshop.not_installed())?,
    };
    let script = without_encoding_line(&workshop.text);
    workshop.write(COPY, &script)?;
    let python = Launch::new(path)
        .arg("-B")
        .env("PYTHONUTF8", "1")
        .env("PYTHONIOENCODING", "utf-8")
        .env("PYTHONHASHSEED", "0")
        .without_env(&[
            "PYTHONINSPECT",
            "PYTHONWARNINGS",
            "PYTHONUNBUFFERED",
            "PYTHONOPTIMIZE",
            "FORCE_COLOR",
        ]);
    let check =
        format!("import sys; sys.tracebacklimit = 0; compile(open('{COPY}').read(), '{COPY}', 'exec')");
    workshop.compile(&python.clone().args(["-S", "-c", &check]), COPY)?;

    let site = workshop.write("site/sitecustomize.py", SITE)?.with_file_name("");
    let theirs = std::env::var_os("PYTHONPATH").unwrap_or_default();
    let theirs = std::env::split_paths(&theirs).filter_map(|folder| std::path::absolute(folder).ok());
    let python_path = std::env::join_paths([site].into_iter().chain(theirs)).unwrap_or_default();
    let python = python.env("PYTHONPATH", &python_path).env("GRIDSIEGE_SOURCE_FOLDER", workshop.home());
    let host = python.clone().arg(workshop.write("warm/host.py", include_str!("../warm/host.py"))?).arg(COPY);
    let launch = python.arg(COPY);
    let may_turn_to_pypy = chosen.is_none() && !launch.toolchain.starts_with("pypy");
    Ok(Built {
        host: Some(host),
        pypy: may_turn_to_pypy.then(|| PyPy { cpython: launch.clone(), found: OnceLock::new() }),
        script: Some((COPY, script)),
        original: Some(workshop.original(COPY)),
        ..Built::of(launch)
    })
}

fn first_working(candidates: &[PathBuf]) -> Option<PathBuf> {
    candidates.iter().find_map(|path| toolchain::real_python(path))
}

fn no_such_python(name: &Path, workshop: &Workshop) -> Failure {
    let name = shown(name);
    Failure::Said(tr!(
        workshop.lang,
        "--python {name}: no working Python 3 has that name; give a command such as pypy3, or a path",
        "--python {name}: 그런 이름의 Python 3을 실행할 수 없습니다. pypy3 같은 명령이나 경로를 적어 주세요"
    ))
}

/// The copy is UTF-8, whatever a `# coding: cp949` in the first two lines says.
fn without_encoding_line(source: &str) -> String {
    let mend = |(number, line): (usize, &str)| match line.trim_start().starts_with('#') && number < 2 {
        true => line.replace("coding", "Coding"),
        false => line.to_owned(),
    };
    source.split_inclusive('\n').enumerate().map(mend).collect()
}
