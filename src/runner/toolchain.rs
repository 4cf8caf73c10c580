//! Where compilers and interpreters are looked for. Each list is in order of preference.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::launch::Launch;

/// Every copy of each of `names` on the PATH.
pub(super) fn on_path(names: &[impl AsRef<OsStr>]) -> Vec<PathBuf> {
    let found = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
    found.filter_map(|path| std::path::absolute(path).ok()).collect()
}

pub(super) fn c_compilers(names: &[&str]) -> Vec<PathBuf> {
    let folders = [
        under("SystemDrive", r"\msys64\ucrt64\bin"),
        under("SystemDrive", r"\msys64\mingw64\bin"),
        under("SystemDrive", r"\mingw64\bin"),
        under("SystemDrive", r"\MinGW\bin"),
        under("ProgramFiles", r"CodeBlocks\MinGW\bin"),
        under("ProgramFiles(x86)", r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin"),
        under("ProgramFiles(x86)", r"Dev-Cpp\MinGW64\bin"),
    ];
    [on_path(names), found_in(folders.into_iter().flatten(), names[0])].concat()
}

pub(super) fn java_compilers() -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let shelves =
        [Some(home.join(".jdks")), under("ProgramFiles", "Java"), under("ProgramFiles", "Eclipse Adoptium")];
    let installed = shelves.iter().flatten().flat_map(|shelf| newest_first(shelf));
    let homes = env::var_os("JAVA_HOME").map(PathBuf::from).into_iter().chain(installed);
    [
        on_path(&["javac"]),
        found_in(homes.filter(|home| home.is_absolute()).map(|home| home.join("bin")), "javac"),
    ]
    .concat()
}

pub(super) fn nodes() -> Vec<PathBuf> {
    [on_path(&["node", "nodejs"]), found_in(under("ProgramFiles", "nodejs"), "node")].concat()
}

/// CPython, first from a virtual environment near `folder`, which has the packages that the program imports.
pub(super) fn pythons(folder: &Path) -> Vec<PathBuf> {
    let bin = if cfg!(windows) { "Scripts" } else { "bin" };
    let environments = folder.ancestors().take(4).flat_map(|above| [above.join(".venv"), above.join("venv")]);
    let environments = environments.filter(|environment| is_the_users(environment));
    let mut on_path =
        on_path(if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] });
    // The Store's python.exe is most often only an advertisement, which `real_python` then passes over.
    on_path.sort_by_key(|path| path.iter().any(|part| part.eq_ignore_ascii_case("WindowsApps")));
    let installed = under("LOCALAPPDATA", r"Programs\Python").map(|shelf| newest_first(&shelf));
    let nearby = found_in(environments.map(|environment| environment.join(bin)), "python");
    [nearby, on_path, found_in(installed.unwrap_or_default(), "python")].concat()
}

pub(super) fn pypys() -> Vec<PathBuf> {
    on_path(&["pypy3"])
}

/// The Python 3 behind a launcher or a version manager's shim, which costs ten starts of the real one.
pub(super) fn real_python(candidate: &Path) -> Option<PathBuf> {
    const QUESTION: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    real_program(&Launch::new(candidate).args(["-c", QUESTION]).without_env(&["PYTHONINSPECT"]))
}

/// FORCE_COLOR would have console.log paint an answer yellow; reading certificates triples the start.
pub(super) const NODE_SETTINGS: [&str; 3] = ["NODE_OPTIONS", "FORCE_COLOR", "NODE_EXTRA_CA_CERTS"];

pub(super) fn real_node(candidate: &Path) -> Option<PathBuf> {
    real_program(&Launch::new(candidate).args(["-p", "process.execPath"]).without_env(&NODE_SETTINGS))
}

fn real_program(question: &Launch) -> Option<PathBuf> {
    let named = PathBuf::from(question.answer()?);
    Some(if named.is_absolute() && named.exists() { named } else { question.program.clone() })
}

/// Anybody can put a `.venv` in a shared folder such as /tmp.
#[cfg(unix)]
fn is_the_users(folder: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    // SAFETY: geteuid takes nothing and cannot fail.
    fs::metadata(folder).is_ok_and(|found| found.uid() == unsafe { libc::geteuid() })
}

/// On Windows the shared folder is the top of a drive.
#[cfg(windows)]
fn is_the_users(folder: &Path) -> bool {
    folder.ancestors().count() > 2
}

/// A folder below one of those that Windows names in its environment.
fn under(variable: &str, path: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|_| cfg!(windows)).map(|top| Path::new(&top).join(path))
}

fn found_in(folders: impl IntoIterator<Item = PathBuf>, name: &str) -> Vec<PathBuf> {
    let paths = folders.into_iter().map(|folder| folder.join(format!("{name}{EXE_SUFFIX}")));
    paths.filter(|path| path.is_file()).collect()
}

/// The folders in `shelf` by the first number in their names, as in `corretto-17.0.9` and `Python312`.
fn newest_first(shelf: &Path) -> Vec<PathBuf> {
    let mut folders: Vec<PathBuf> =
        fs::read_dir(shelf).into_iter().flatten().flatten().map(|it| it.path()).collect();
    folders.sort_by_cached_key(|folder| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let version =
            name.split(|letter: char| !letter.is_ascii_digit()).find_map(|part| part.parse::<u32>().ok());
        std::cmp::Reverse((version, name))
    });
    folders
}
