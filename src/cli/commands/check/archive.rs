//! Unpacks a zip that anybody may have made, within limits.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs::EUC_KR;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;
use zip::result::ZipError;

use super::download::is_clutter;
use crate::base::failure::cause;
use crate::base::text::Lang;

const MOST_MEGABYTES: u64 = 512;
const MOST_FILES: u64 = 20_000;
const MOST_GIGABYTES_IN_ALL: u64 = 4;
const MOST_NESTING: usize = 4;

/// What has been unpacked so far.
#[derive(Default)]
pub(super) struct Spent {
    bytes: u64,
    files: u64,
    bytes_in_all: u64,
}

impl Spent {
    /// One student's zip must not use up another's room.
    pub fn start_anew(&mut self) {
        (self.bytes, self.files) = (0, 0);
    }

    fn add(&mut self, bytes: u64, files: u64) -> Result<(), Refusal> {
        let (files, in_all) = (self.files + files, self.bytes_in_all.saturating_add(bytes));
        let bytes = self.bytes.saturating_add(bytes);
        if files > MOST_FILES {
            Err(Refusal::TooMany)
        } else if bytes > MOST_MEGABYTES << 20 || in_all > MOST_GIGABYTES_IN_ALL << 30 {
            Err(Refusal::TooLarge)
        } else {
            *self = Self { bytes, files, bytes_in_all: in_all };
            Ok(())
        }
    }
}

pub(super) enum Refusal {
    TooLarge,
    TooMany,
    TooDeep,
    LeadsOutside,
    RepeatedName,
    Locked,
    Damaged,
    Io(io::Error),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        if error.raw_os_error().is_some() { Self::Io(error) } else { Self::Damaged }
    }
}

impl From<ZipError> for Refusal {
    fn from(error: ZipError) -> Self {
        if let ZipError::Io(error) = error { error.into() } else { Self::Damaged }
    }
}

impl Refusal {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => tr!(
                lang,
                "the zip unpacks to too much (at most {MOST_MEGABYTES} MB, and {MOST_GIGABYTES_IN_ALL} GB for all zips)",
                "압축을 풀면 너무 큽니다 (하나에 최대 {MOST_MEGABYTES} MB, 모두 합쳐 {MOST_GIGABYTES_IN_ALL} GB)"
            ),
            Self::TooMany => tr!(
                lang,
                "the zip holds too many files (at most {MOST_FILES})",
                "압축된 파일이 너무 많습니다 (최대 {MOST_FILES}개)"
            ),
            Self::TooDeep => tr!(
                lang,
                "zips are nested too deeply (at most {MOST_NESTING} levels)",
                "여러 겹으로 압축되어 있습니다 (최대 {MOST_NESTING}겹)"
            ),
            Self::LeadsOutside => tr!(
                lang,
                "the zip names a file outside itself, with \"..\"",
                "압축 파일 바깥을 가리키는 경로(\"..\")가 들어 있습니다"
            ),
            Self::RepeatedName => {
                tr!(lang, "the zip holds two files of one name", "압축 파일에 이름이 같은 파일이 둘 있습니다")
            }
            Self::Locked => tr!(lang, "the zip has a password", "압축 파일에 암호가 걸려 있습니다"),
            Self::Damaged => tr!(
                lang,
                "the zip is damaged, or is not an ordinary zip",
                "압축 파일이 손상되었거나, 일반적인 zip 형식이 아닙니다"
            ),
            Self::Io(error) => cause(error, lang),
        }
    }
}

pub(super) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Makes only folders and plain files, all below `folder`, so a link becomes a file that holds its target's
/// name. `nesting` counts the zips around this one.
pub(super) fn unpack(zip: &Path, folder: &Path, nesting: usize, spent: &mut Spent) -> Result<(), Refusal> {
    if nesting >= MOST_NESTING {
        return Err(Refusal::TooDeep);
    }
    let mut archive = ZipArchive::new(BufReader::new(File::open(zip)?))?;
    if archive.has_duplicate_names() {
        return Err(Refusal::RepeatedName);
    }
    // One short name in CP949 may pass for UTF-8, but hardly all of them.
    let is_legacy = archive.file_names_raw().any(|name| str::from_utf8(name).is_err());
    let (mut folders, mut files, mut bytes) = (vec![folder.to_owned()], Vec::new(), 0_u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index)?;
        let name = name_from(entry.name_raw(), is_legacy);
        let (path, is_whole) = place(&name, folder)?;
        if !is_whole || name.ends_with(['/', '\\']) {
            folders.push(path);
        } else if entry.encrypted() {
            return Err(Refusal::Locked);
        } else {
            bytes = bytes.saturating_add(entry.size());
            files.push((index, path, entry.size()));
        }
    }
    folders.sort();
    folders.dedup();
    spent.add(bytes, (files.len() + folders.len()) as u64)?;
    folders.iter().try_for_each(fs::create_dir_all)?;
    for (index, path, size) in files {
        // The stated size is all that has been admitted.
        let mut contents = archive.by_index(index)?.take(size + 1);
        if io::copy(&mut contents, &mut create(&path)?)? != size {
            return Err(Refusal::Damaged);
        }
    }
    Ok(())
}

/// Korean Windows stores names in CP949, and macOS takes each syllable apart.
pub(super) fn name_from(bytes: &[u8], is_legacy: bool) -> String {
    let legacy = is_legacy.then(|| EUC_KR.decode_without_bom_handling_and_without_replacement(bytes));
    let name: Cow<'_, str> = legacy.flatten().unwrap_or_else(|| String::from_utf8_lossy(bytes));
    name.nfc().collect()
}

/// Where an entry goes, under names that every system takes. For clutter, that is only the folder around it.
fn place(name: &str, folder: &Path) -> Result<(PathBuf, bool), Refusal> {
    let mut path = folder.to_owned();
    for part in name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." {
            return Err(Refusal::LeadsOutside);
        } else if is_clutter(part) {
            return Ok((path, false));
        }
        path.push(part.replace(|letter: char| letter.is_control() || r#":*?"<>|"#.contains(letter), "_"));
    }
    let is_named = path != folder;
    Ok((path, is_named))
}

/// Two names may be one to this system, as `Kim.c` and `kim.c` are to Windows. Both files are kept.
fn create(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let (mut free, mut copies) = (path.to_owned(), 1);
    while free.exists() {
        copies += 1;
        let stem = path.file_stem().unwrap_or_default().display();
        free.set_file_name(format!("{stem} ({copies})"));
        free.add_extension(path.extension().unwrap_or_default());
    }
    File::create_new(free)
}
