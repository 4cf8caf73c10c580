//! `--input-file`: the board as a file, under the name that the program opens.

use std::path::{Component, Path};
use std::{fs, io};

use super::scratch;
use crate::base::failure::Failure;
use crate::base::text::{Lang, printable_line};

pub(super) struct InputFile {
    name: String,
}

impl InputFile {
    pub fn new(name: &str, lang: Lang) -> Result<Self, Failure> {
        let shown = printable_line(name);
        let has_drive = matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
        if name.starts_with(['/', '\\']) || has_drive {
            return Err(Failure::Said(tr!(
                lang,
                "--input-file {shown}: an absolute path would overwrite a real file; make the program open a \
                 relative name such as input.txt, and give that",
                "--input-file {shown}: 절대 경로를 쓰면 실제 파일을 덮어쓰게 됩니다. 프로그램이 input.txt 같은 \
                 상대 경로를 열도록 고치고 그 이름을 적어 주세요"
            )));
        }
        if matches!(name.rsplit(['/', '\\']).next(), Some("" | "." | "..")) {
            return Err(Failure::Said(tr!(
                lang,
                "--input-file {shown}: give the name of a file, such as input.txt",
                "--input-file {shown}: input.txt처럼 파일 이름을 적어 주세요"
            )));
        }
        Ok(Self { name: name.to_owned() })
    }

    pub fn path(&self) -> &Path {
        Path::new(&self.name)
    }

    /// The most folders that the name can climb.
    pub fn height(&self) -> usize {
        self.path().components().filter(|part| *part == Component::ParentDir).count()
    }

    /// `work` must lie [`Self::height`] folders deep in a scratch folder.
    pub fn write(&self, work: &Path, input: &str) -> io::Result<()> {
        let mut path = work.to_owned();
        for part in self.path().components() {
            fs::create_dir_all(&path)?;
            path.push(part);
        }
        scratch::write(&path, input)
    }
}

#[cfg(test)]
mod tests {
    use super::super::can_supply;

    #[test]
    fn only_relative_file_names_are_taken() {
        for name in ["input.txt", "../input.txt", "input/17135.txt", "./a/../입력.txt"] {
            assert!(can_supply(name), "{name}");
        }
        for name in ["", ".", "..", "a/", "a/..", "/tmp/a", "C:\\a.txt", "c:a.txt", "\\\\host\\a"] {
            assert!(!can_supply(name), "{name}");
        }
    }
}
