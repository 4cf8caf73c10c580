//! Who is in a download, and which of their files are programs.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::download::{Content, Entry};
use crate::base::encoding::decode;
use crate::base::text::{Lang, join, printable_line};
use crate::runner::is_source_file;

/// What gets one row.
pub(super) struct Submission {
    pub student: String,
    /// Below the download.
    pub file: PathBuf,
    /// Where it can be read, or why there is nothing to check.
    pub program: Result<PathBuf, String>,
}

#[derive(Default)]
pub(super) struct Roster {
    pub submissions: Vec<Submission>,
    /// Notes and data that lie among the students, and are nobody's.
    pub passed_over: Vec<PathBuf>,
}

impl Roster {
    pub fn of(download: &Entry, lang: Lang) -> Self {
        let mut roster = Self::default();
        if is_project(download) && download.children().iter().filter(|it| holds_source(it)).count() <= 1 {
            roster.add_student(&student_of(download), &[download], lang);
        } else {
            roster.add_group(unwrapped(download).unwrap_or(download), "", lang);
        }
        roster
    }

    /// Each entry of `group` is a student's, or is a group again, such as one section of a course.
    fn add_group(&mut self, group: &Entry, prefix: &str, lang: Lang) {
        let mut students: Vec<(String, Vec<&Entry>)> = Vec::new();
        for entry in group.children() {
            let name = format!("{prefix}{}", student_of(entry));
            if is_note(entry) {
                self.passed_over.push(entry.file.clone());
            } else if let Some((_, own)) = students.iter_mut().find(|(known, _)| *known == name) {
                own.push(entry);
            } else {
                students.push((name, vec![entry]));
            }
        }
        for (name, own) in students {
            match own[..] {
                [entry] if let Some(group) = as_group(entry) => {
                    self.add_group(group, &format!("{name}/"), lang)
                }
                _ => self.add_student(&name, &own, lang),
            }
        }
    }

    fn add_student(&mut self, student: &str, own: &[&Entry], lang: Lang) {
        let leaves: Vec<&Entry> = own.iter().flat_map(|entry| entry.leaves()).collect();
        let sources: Vec<(&Entry, &Path, String)> =
            leaves.iter().filter_map(|&leaf| source(leaf).map(|path| (leaf, path, text_of(path)))).collect();
        let starts = |(_, path, text): &&(&Entry, &Path, String)| {
            let others = sources.iter().filter(|other| other.1 != *path).map(|other| other.2.as_str());
            is_program(path, text, others)
        };
        let mut programs: Vec<_> = sources.iter().filter(starts).collect();
        if programs.is_empty() {
            // The compiler will say what is missing.
            programs.extend(sources.iter().filter(|(leaf, ..)| !leaf.name.ends_with("-info.java")));
        }
        let mut rows: Vec<(&Entry, Result<PathBuf, String>)> =
            programs.into_iter().map(|&(leaf, path, _)| (leaf, Ok(path.to_owned()))).collect();
        for leaf in &leaves {
            if let Content::Closed(reason) = &leaf.content {
                rows.push((leaf, Err(reason.clone())));
            }
        }
        if rows.is_empty() {
            rows.push((own[0], Err(why_nothing(&leaves, lang))));
        }
        self.submissions.extend(rows.into_iter().map(|(entry, program)| Submission {
            student: student.to_owned(),
            file: entry.file.clone(),
            program,
        }));
    }
}

/// The class, below the lone folders that zipping puts around it.
fn unwrapped(entry: &Entry) -> Option<&Entry> {
    let is_main = |child: &Entry| source(child).is_some() && student_of(child).eq_ignore_ascii_case("main");
    match students_in(entry)[..] {
        [only] if !is_project(only) && !only.children().iter().any(is_main) => unwrapped(only),
        [] | [_] => None,
        _ => Some(entry),
    }
}

/// A folder of several people's work. One person may well hand in two files, or a program and a report.
fn as_group(entry: &Entry) -> Option<&Entry> {
    let inside = students_in(entry);
    let (files, folders) = inside
        .iter()
        .filter(|child| holds_source(child))
        .partition::<Vec<&&Entry>, _>(|child| source(child).is_some());
    let starts =
        |file: &&&&Entry| source(file).is_some_and(|path| is_program(path, &text_of(path), [].into_iter()));
    let has_main = files.iter().any(|file| student_of(file).eq_ignore_ascii_case("main"));
    match inside[..] {
        _ if is_project(entry) || has_main => None,
        [only] => as_group(only),
        _ if files.is_empty() => (folders.len() >= 2).then_some(entry),
        _ => (files.iter().filter(starts).count() + folders.len() >= 3).then_some(entry),
    }
}

fn students_in(entry: &Entry) -> Vec<&Entry> {
    entry.children().iter().filter(|child| !is_note(child)).collect()
}

/// As IntelliJ, Eclipse, Visual Studio, Maven, Gradle, CMake or Cargo lay one out.
fn is_project(entry: &Entry) -> bool {
    const NAMES: [&str; 4] = ["src", "pom.xml", "build.gradle", "CMakeLists.txt"];
    entry.children().iter().any(|child| {
        NAMES.contains(&child.name.as_str()) || ["sln", "slnx", "vcxproj"].contains(&&*extension(&child.name))
    })
}

/// The name without a file's endings, and without what Moodle adds.
fn student_of(entry: &Entry) -> String {
    let stem =
        |name: &str| Path::new(name).file_stem().map_or(name.into(), |it| it.to_string_lossy().into_owned());
    let is_folder = matches!(entry.content, Content::Folder(_)) && extension(&entry.name) != "zip";
    let name = if is_folder { entry.name.clone() } else { stem(&entry.name) };
    let name = if !is_folder && is_source_file(name.as_ref()) { stem(&name) } else { name };
    name.split("_assignsubmission_").next().unwrap_or_default().to_owned()
}

fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn source(entry: &Entry) -> Option<&Path> {
    let Content::File(path) = &entry.content else { return None };
    is_source_file(path).then_some(path)
}

fn holds_source(entry: &Entry) -> bool {
    entry.leaves().into_iter().any(|leaf| source(leaf).is_some())
}

/// A file that cannot be read here is reported when it is compiled.
fn text_of(path: &Path) -> String {
    const ENOUGH: u64 = 1 << 20;
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(ENOUGH).read_to_end(&mut bytes));
    decode(&bytes)
}

fn has_main(text: &str) -> bool {
    text.split("main").skip(1).any(|rest| rest.trim_start().starts_with('('))
}

/// Whether a source file is one to start, and not a part of one of the `others`.
fn is_program<'a>(path: &Path, text: &str, others: impl Iterator<Item = &'a str>) -> bool {
    if !["py", "js", "cjs", "mjs"].contains(&&*extension(&path.to_string_lossy())) {
        return has_main(text);
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let imports_it = |line: &str| {
        let words: Vec<&str> =
            line.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect();
        (words.contains(&"import") || words.contains(&"require")) && words.contains(&&*stem)
    };
    stem.eq_ignore_ascii_case("main")
        || !(text.trim().is_empty() || others.flat_map(str::lines).any(imports_it))
}

/// Code under a name such as `main.c.txt`, or pasted into a text file.
fn is_misnamed(entry: &Entry) -> bool {
    let Content::File(path) = &entry.content else { return false };
    let looks_like_code = |text: String| has_main(&text) || text.contains("input(") || text.contains("stdin");
    extension(&entry.name) == "txt"
        && (is_source_file(&path.with_extension("")) || looks_like_code(text_of(path)))
}

fn is_note(entry: &Entry) -> bool {
    const ENDINGS: [&str; 14] =
        ["txt", "md", "csv", "xls", "xlsx", "html", "json", "in", "out", "ans", "h", "hpp", "iml", "log"];
    matches!(entry.content, Content::File(_))
        && ENDINGS.contains(&&*extension(&entry.name))
        && !is_misnamed(entry)
}

fn why_nothing(leaves: &[&Entry], lang: Lang) -> String {
    const MOST_NAMES: usize = 4;
    const OTHER_ARCHIVES: [&str; 7] = ["7z", "rar", "egg", "alz", "tar", "gz", "tgz"];
    if let Some(leaf) = leaves.iter().find(|leaf| is_misnamed(leaf)) {
        let name = printable_line(&leaf.name);
        return tr!(
            lang,
            "{name} is saved as text; its name must end in .c, .cpp, .py, .java, .js or .rs",
            "{name} 파일이 텍스트로 저장되어 있습니다. 이름이 .c, .cpp, .py, .java, .js, .rs로 끝나야 합니다"
        );
    }
    if let Some(leaf) = leaves.iter().find(|leaf| OTHER_ARCHIVES.contains(&&*extension(&leaf.name))) {
        let name = printable_line(&leaf.name);
        return tr!(
            lang,
            "{name} is no zip, so it must be unpacked first",
            "{name} 파일은 zip 형식이 아니어서, 먼저 압축을 풀어야 합니다"
        );
    }
    let names = leaves.iter().take(MOST_NAMES).map(|leaf| printable_line(&leaf.name));
    let names = join(names.chain((leaves.len() > MOST_NAMES).then(|| "…".to_owned())), ", ");
    match leaves {
        [] => tr!(lang, "nothing was handed in", "제출한 파일이 없습니다"),
        _ => tr!(
            lang,
            "no C++, C, Python, Java, JavaScript or Rust file, only {names}",
            "C++, C, Python, Java, JavaScript, Rust 파일이 없습니다 (제출한 파일: {names})"
        ),
    }
}
