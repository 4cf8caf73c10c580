//! Tells when a program failed because it opens a file that the judge would not have.

use super::input_file::InputFile;
use super::{Program, Run};

/// What stands before and after the name in the errors of Python, Node and Java.
const ERRORS: [(&str, &str); 4] = [
    ("No such file or directory: '", "'"),
    ("no such file or directory, open '", "'"),
    ("FileNotFoundException: ", " ("),
    ("NoSuchFileException: ", "\n"),
];
const OPENERS: [&str; 6] = ["open(", "open (", "open_s(", "ifstream", "fstream ", "read_to_string("];

impl Program {
    /// The input file that a failed run seems to have wanted. This may start the program again, so ask it of
    /// one run only. The name can be absolute: see [`super::can_supply`].
    pub fn missing_file(&self, run: &Run) -> Option<String> {
        named_in_error(&run.stderr_tail).or_else(|| {
            let given = self.input_file.as_ref().map(InputFile::path);
            let others = self.built.opened_files.iter().filter(|name| given != Some(name.as_ref()));
            others.take(3).find(|name| self.depends_on(name, run)).cloned()
        })
    }

    /// C and C++ say nothing when `freopen` fails, so see whether having the file changes anything.
    fn depends_on(&self, name: &str, run: &Run) -> bool {
        let Ok(file) = InputFile::new(name, self.lang) else { return run.stdout.len() <= "-1\r\n".len() };
        let again = self.run_with(&self.built.launch, &run.input, Some(&file), self.bounds(16 << 20));
        again.is_ok_and(|again| {
            again.ending == super::Ending::Finished
                && (again.ending, &again.stdout) != (run.ending, &run.stdout)
        })
    }
}

fn named_in_error(stderr: &str) -> Option<String> {
    let text = format!("{stderr}\n");
    let name = ERRORS.iter().find_map(|(before, after)| {
        let line = text.split_once(before)?.1.split_inclusive('\n').next()?;
        Some(line.rsplit_once(after)?.0.trim_end())
    })?;
    Some(name.replace("\\\\", "\\"))
}

/// The string literals that `source` opens as files and that reached `executable`, which those in comments
/// and under `#ifndef ONLINE_JUDGE` do not.
pub(super) fn opened_files(source: &str, executable: &[u8]) -> Vec<String> {
    let opened = |statement: &str| {
        let start = OPENERS.iter().filter_map(|opener| statement.find(opener)).min()?;
        let mut literals = statement[start..].split('"').skip(1).step_by(2);
        let name = literals.next()?.replace("\\\\", "\\");
        let writes = literals.next().is_some_and(|mode| mode.starts_with(['w', 'a']));
        let is_file = !name.is_empty() && !name.starts_with("/dev/");
        (is_file && !writes && memchr::memmem::find(executable, name.as_bytes()).is_some()).then_some(name)
    };
    source.split([';', '\n']).filter_map(opened).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_names_the_file_in_its_own_way() {
        for error in [
            "FileNotFoundError: [Errno 2] No such file or directory: 'in/a (1).txt'",
            "Error: ENOENT: no such file or directory, open 'in/a (1).txt'\n    at x (y)",
            "java.io.FileNotFoundException: in/a (1).txt (No such file or directory)\n\tat x (y)",
            "java.nio.file.NoSuchFileException: in/a (1).txt",
        ] {
            assert_eq!(named_in_error(error).as_deref(), Some("in/a (1).txt"), "{error}");
        }
        assert_eq!(named_in_error("IndexError: list index out of range"), None);
    }

    #[test]
    fn files_that_are_written_or_compiled_out_are_not_wanted() {
        let source = r#"freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);
                        // freopen("old.txt", "r", stdin);"#;
        assert_eq!(opened_files(source, b"\0in.txt\0out.txt\0"), ["in.txt"]);
    }
}
