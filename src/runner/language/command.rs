//! `-- COMMAND`: a program that needs no building.

use std::ffi::OsString;
use std::path::{self, Path};

use super::Built;
use crate::base::failure::{Failure, shown};
use crate::base::text::Lang;
use crate::runner::input_file::InputFile;
use crate::runner::launch::Launch;
use crate::runner::toolchain;

pub(in crate::runner) fn adopt(
    words: &[OsString],
    input_file: Option<&InputFile>,
    lang: Lang,
) -> Result<Built, Failure> {
    let Some((name, args)) = words.split_first() else {
        return Err(Failure::Said(tr!(lang, "give a command after --", "-- 뒤에 실행할 명령을 적어 주세요")));
    };
    let name = Path::new(name);
    let beside_caller = || which::which(Path::new(".").join(name));
    let found = which::which(name).or_else(|_| beside_caller()).ok().and_then(|it| path::absolute(it).ok());
    let mut program = found.ok_or_else(|| cannot_run(name, lang))?;
    let is_python =
        program.file_stem().is_some_and(|stem| ["python", "python3", "pypy3"].iter().any(|it| stem == *it));
    if is_python && program.parent().is_some_and(|folder| folder.ends_with("shims")) {
        program = toolchain::real_python(&program).unwrap_or(program);
    }

    // With an input file the command runs in a scratch folder, from which the caller's files must still be found.
    let anchored = |arg: &OsString| {
        let moves = input_file.is_some_and(|file| file.path() != arg) && Path::new(arg).exists();
        path::absolute(arg).ok().filter(|_| moves).map_or_else(|| arg.clone(), OsString::from)
    };
    Ok(Built::of(Launch::new(program).args(args.iter().map(anchored)).made_by(&Launch::new(name))))
}

fn cannot_run(name: &Path, lang: Lang) -> Failure {
    let command = shown(name);
    Failure::Said(if name.exists() {
        tr!(
            lang,
            "{command} is not an executable; give a source file without --",
            "{command}: 실행 파일이 아닙니다. 소스 파일은 -- 없이 적어 주세요"
        )
    } else {
        tr!(lang, "{command}: no such command", "{command}: 그런 명령을 찾을 수 없습니다")
    })
}
