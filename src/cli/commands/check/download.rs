//! A class's download as a tree, in which a zip is one more folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::archive::{self, Spent};
use super::ledger;
use crate::base::failure::cause;
use crate::base::text::Lang;
use crate::report::class::INDEX;

const DEEPEST: usize = 32;

pub(super) struct Entry {
    pub name: String,
    /// Below the download, through any zips.
    pub file: PathBuf,
    pub content: Content,
}

pub(super) enum Content {
    /// With where it can be read.
    File(PathBuf),
    Folder(Vec<Entry>),
    /// With the reason.
    Closed(String),
}

impl Entry {
    pub fn children(&self) -> &[Self] {
        if let Content::Folder(children) = &self.content { children } else { &[] }
    }

    /// All that is no folder, at any depth.
    pub fn leaves(&self) -> Vec<&Self> {
        match &self.content {
            Content::Folder(children) => children.iter().flat_map(Self::leaves).collect(),
            _ => vec![self],
        }
    }
}

/// The zips in `download`, or that zip itself, are unpacked in `scratch`.
pub(super) fn read(download: &Path, scratch: &Path, lang: Lang) -> Entry {
    let own_nesting = usize::from(!download.is_dir());
    let mut reader = Reader { scratch, lang, own_nesting, zips: 0, spent: Spent::default() };
    reader.entry(download, PathBuf::new(), 0)
}

/// What is in a folder and not hidden, in the order of the names.
pub(super) fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !is_clutter(&name_of(path)));
    paths.sort();
    Ok(paths)
}

/// What systems and tools leave behind.
pub(super) fn is_clutter(name: &str) -> bool {
    const NAMES: [&str; 9] = [
        "node_modules",
        "venv",
        "site-packages",
        "target",
        "CMakeFiles",
        "__pycache__",
        "__MACOSX",
        "Thumbs.db",
        "desktop.ini",
    ];
    name.starts_with('.') || name.starts_with("~$") || NAMES.contains(&name)
}

fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    archive::name_from(name.as_encoded_bytes(), name.to_str().is_none())
}

struct Reader<'a> {
    scratch: &'a Path,
    lang: Lang,
    /// 1 if the download is itself a zip.
    own_nesting: usize,
    zips: usize,
    spent: Spent,
}

impl Reader<'_> {
    fn entry(&mut self, path: &Path, file: PathBuf, nesting: usize) -> Entry {
        let content = self.content(path, &file, nesting).unwrap_or_else(Content::Closed);
        Entry { name: name_of(path), file, content }
    }

    fn content(&mut self, path: &Path, file: &Path, nesting: usize) -> Result<Content, String> {
        let (lang, depth) = (self.lang, file.iter().count());
        let kind = fs::metadata(path).map_err(|error| cause(&error, lang))?.file_type();
        if depth > DEEPEST {
            Err(tr!(lang, "it lies more than {DEEPEST} folders deep", "폴더가 {DEEPEST}단계보다 깊습니다"))
        } else if kind.is_dir() && (depth == 0 || !path.is_symlink()) {
            self.folder(path, file, nesting)
        } else if !kind.is_file() {
            Err(tr!(
                lang,
                "it is a link to a folder, or no ordinary file",
                "폴더의 링크이거나, 일반 파일이 아닙니다"
            ))
        } else if archive::is_zip(path) {
            self.zips += 1;
            let folder = self.scratch.join(self.zips.to_string());
            if nesting <= self.own_nesting {
                self.spent.start_anew();
            }
            archive::unpack(path, &folder, nesting, &mut self.spent).map_err(|it| it.describe(lang))?;
            self.folder(&folder, file, nesting + 1)
        } else {
            Ok(Content::File(path.to_owned()))
        }
    }

    fn folder(&mut self, path: &Path, file: &Path, nesting: usize) -> Result<Content, String> {
        let paths = entries(path).map_err(|error| cause(&error, self.lang))?;
        let children = paths.iter().filter(|path| !holds_only_reports(path)).map(|path| {
            let name =
                path.file_name().and_then(|name| name.to_str()).map_or_else(|| name_of(path), str::to_owned);
            self.entry(path, file.join(name), nesting)
        });
        Ok(Content::Folder(children.collect()))
    }
}

/// An earlier check's `--reports`, which is no student.
fn holds_only_reports(folder: &Path) -> bool {
    let is_result = |path: &PathBuf| path.extension().is_some_and(|it| it == "html" || it == "csv");
    [ledger::NAME, INDEX].iter().all(|name| folder.join(name).exists())
        && entries(folder).is_ok_and(|paths| paths.iter().all(is_result))
}
