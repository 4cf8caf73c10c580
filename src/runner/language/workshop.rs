//! The steps of building that all languages share.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

use super::{Language, Original};
use crate::base::encoding::decode;
use crate::base::failure::{Failure, shown};
use crate::base::text::{Lang, printable};
use crate::runner::launch::Launch;
use crate::runner::{Limits, PrepareError, Settings, cleanup, ending};

/// One source file on its way to being run.
pub(super) struct Workshop<'a> {
    /// The learner's file, as an absolute path.
    pub path: PathBuf,
    pub text: String,
    pub language: Language,
    pub scratch: &'a Path,
    pub limits: Limits,
    pub settings: &'a Settings,
    pub lang: Lang,
    /// Known once it has been started.
    pub compiler: OnceCell<PathBuf>,
}

impl Workshop<'_> {
    /// The folder of the learner's file.
    pub fn home(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn original(&self, copy: &str) -> Original {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Original { name, copy: copy.to_owned() }
    }

    /// Writes a file into the scratch folder.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf, Failure> {
        let path = self.scratch.join(name);
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(&path, text)
        };
        cleanup::unless_interrupted(write).map_err(|error| Failure::at(&path, &error, self.lang))?;
        Ok(path)
    }

    /// Runs a compiler on our `copy` of the source.
    pub fn compile(&self, compiler: &Launch, copy: &str) -> Result<(), PrepareError> {
        /// Troubles of the machine that a smaller program would not show.
        const NOT_THE_SOURCE: [&str; 3] =
            ["No space left on device", "internal compiler error", "signal terminated program"];
        let lang = self.lang;
        self.compiler.get_or_init(|| compiler.program.clone());
        let exit =
            compiler.run_as_tool(Some(self.scratch)).map_err(|error| compiler.cannot_start(&error, lang))?;
        if exit.status.success() {
            return Ok(());
        }
        if exit.limit_passed.is_some() {
            return Err(PrepareError::Compile(tr!(
                lang,
                "compiling took too much time or memory",
                "컴파일에 시간이나 메모리가 너무 많이 듭니다"
            )));
        }
        let said = decode(&exit.output.stdout) + &decode(exit.output.stderr_start());
        let said = self.original(copy).named_in(&said, self.scratch);
        let message = ending::excerpt(&without_warnings(said.trim_end()).take(40).collect::<Vec<_>>());
        if message.is_empty() {
            Err(self.broken(&exit.status.to_string()).into())
        } else if NOT_THE_SOURCE.iter().any(|sign| message.contains(sign)) {
            Err(self.broken(&message).into())
        } else {
            Err(PrepareError::Compile(message))
        }
    }

    /// The compiler fails whatever it is given, saying `message`.
    pub fn broken(&self, message: &str) -> Failure {
        let tool = self.compiler.get().map_or_else(|| self.language.toolchain().0.into(), |path| shown(path));
        let (message, install) = (printable(message), self.install_command(true));
        Failure::Said(tr!(
            self.lang,
            "{tool} does not work here, which is no fault of your program. It says:\n{message}\n\
             Install it again, then open a new terminal:\n  {install}",
            "{tool}: 컴파일러가 제대로 동작하지 않습니다. 풀이의 잘못이 아닙니다. 컴파일러의 메시지:\n{message}\n\
             다시 설치한 뒤 터미널을 새로 열어 주세요:\n  {install}"
        ))
    }

    pub fn not_installed(&self) -> Failure {
        let (tool, install) = (self.language.toolchain().0, self.install_command(false));
        let file = shown(self.path.file_name().unwrap_or_default().as_ref());
        Failure::Said(tr!(
            self.lang,
            "{file} needs {tool}, which was not found on the PATH. Install it, then open a new terminal:\n  {install}",
            "{file} 실행에 필요한 {tool} 명령을 PATH에서 찾지 못했습니다. 설치한 뒤 터미널을 새로 열어 주세요:\n  {install}"
        ))
    }

    fn install_command(&self, again: bool) -> String {
        let (_, [winget, brew, apt]) = self.language.toolchain();
        let if_again = |word| if again { word } else { "" };
        if cfg!(windows) {
            format!("winget install {}{winget}", if_again("--force "))
        } else if !cfg!(target_os = "macos") {
            format!("sudo apt install {}{apt}", if_again("--reinstall "))
        } else if matches!(self.language, Language::C | Language::Cpp) {
            "xcode-select --install".to_owned()
        } else {
            format!("brew {}install {brew}", if_again("re"))
        }
    }
}

/// Warnings would push the error out of sight, and `-w` would hide some errors with them.
fn without_warnings(said: &str) -> impl Iterator<Item = &str> {
    let mut in_warning = false;
    said.lines().filter(move |line| {
        // Quoted source is indented, and a note belongs to what it follows.
        if !line.starts_with(' ') && !line.contains(": note: ") {
            in_warning = line.contains(": warning: ");
        }
        !in_warning
    })
}

/// After a compile error, tries `another` way. The first message stands, being the one that the judge would give.
pub(super) fn or_try(
    first: Result<(), PrepareError>,
    another: impl FnOnce(&str) -> Option<Result<(), PrepareError>>,
) -> Result<(), PrepareError> {
    match &first {
        Err(PrepareError::Compile(message)) if matches!(another(message), Some(Ok(()))) => Ok(()),
        _ => first,
    }
}
