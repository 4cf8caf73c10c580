//! `check GAME FOLDER`: a row per program and a count per mistake, for an instructor.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use unicode_width::UnicodeWidthStr;

use super::{Session, judge, table};
use crate::base::failure::{Failure, shown};
use crate::base::text::{Lang, Particle, join, plural, printable_line};
use crate::cli::failure::{self, Status};
use crate::cli::output;
use crate::report::check::{Row, Verdict, json};
use crate::runner::{self, Source};

pub(super) fn check(session: &Session<'_>, folder: &Path) -> Result<Status, Failure> {
    let (args, lang, place) = (session.args, session.context.voice.lang, shown(folder));
    if args.watch || args.save.is_some() || args.html.is_some() {
        let as_topic = Particle::Topic.after(&place);
        return Err(Failure::Said(tr!(
            lang,
            "--watch, --save and --html need one program, but {place} is a folder",
            "--watch, --save, --html은 프로그램 하나에만 쓸 수 있는데, {as_topic} 폴더입니다"
        )));
    }
    let paths = programs_in(folder, 0, lang)?;
    if paths.is_empty() {
        return Err(Failure::Said(tr!(
            lang,
            "{place} holds no C++, C, Python, Java, JavaScript or Rust file",
            "{place} 폴더에 C++, C, Python, Java, JavaScript, Rust 파일이 없습니다"
        )));
    }
    let name = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned();
    let width = paths.iter().map(|path| printable_line(&name(path)).width()).max().unwrap_or(0);
    let mut rows = Vec::new();
    for path in paths {
        let file = name(&path);
        // One student's missing toolchain must not cost the instructor the rest of the class.
        let judged =
            judge::judge(session, &Source::File(path)).map_err(|failure| failure::report(failure, lang)).ok();
        let row = judged
            .as_ref()
            .map_or_else(|| Row::unchecked(&file), |judgement| Row::new(&file, judgement, lang));
        match judged {
            Some(judgement) if args.json => output::print_json(&json::document(&judgement, Some(&file)))?,
            None if args.json => {}
            _ => output::print(&row.line(width, lang))?,
        }
        rows.push(row);
    }
    if let Some(path) = &args.csv {
        table::write(path, &rows, session.context)?;
    }
    if !args.json {
        output::print(&summary(&rows, lang))?;
    }
    let unchecked =
        join(rows.iter().filter(|row| row.verdict.is_none()).map(|row| printable_line(&row.file)), ", ");
    if !unchecked.is_empty() {
        return Err(Failure::Said(tr!(
            lang,
            "could not check {unchecked}",
            "채점하지 못한 파일: {unchecked}"
        )));
    }
    Ok(if rows.iter().all(|row| row.verdict == Some(Verdict::Accepted)) {
        Status::Fine
    } else {
        Status::FaultFound
    })
}

/// What is in a folder and not hidden, in the order of the names.
pub(super) fn entries(folder: &Path, lang: Lang) -> Result<Vec<PathBuf>, Failure> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths = list().map_err(|error| Failure::at(folder, &error, lang))?;
    paths.retain(|path| !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")));
    paths.sort();
    Ok(paths)
}

/// Each student may have a folder of their own.
fn programs_in(folder: &Path, depth: usize, lang: Lang) -> Result<Vec<PathBuf>, Failure> {
    const DEEPEST: usize = 4;
    const NOT_HOMEWORK: [&str; 5] = ["node_modules", "venv", "target", "__pycache__", "__MACOSX"];
    let mut programs = Vec::new();
    for path in entries(folder, lang)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if NOT_HOMEWORK.contains(&&*name) {
            continue;
        }
        if path.is_file() && runner::is_source_file(&path) {
            programs.push(path);
        } else if path.is_dir() && !path.is_symlink() && depth < DEEPEST {
            programs.extend(programs_in(&path, depth + 1, lang)?);
        }
    }
    Ok(programs)
}

fn summary(rows: &[Row], lang: Lang) -> String {
    let passed = rows.iter().filter(|row| row.verdict == Some(Verdict::Accepted)).count();
    let (count, programs) = (rows.len(), plural(rows.len(), "program"));
    let mut text =
        tr!(lang, "\n{passed} of {programs} passed.\n", "\n프로그램 {count}개 중 {passed}개가 맞았습니다.\n");
    let mut counts = BTreeMap::<String, usize>::new();
    for mistake in rows.iter().flat_map(|row| &row.mistakes) {
        *counts.entry(format!("{} [{}]", mistake.title.get(lang), mistake.id)).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    let unnamed = rows.iter().filter(|row| !row.case[0].is_empty() && row.mistakes.is_empty()).count();
    counts.extend((unnamed > 0).then(|| (tr!(lang, "No known mistake", "알려진 실수가 아님"), unnamed)));
    text.extend(counts.into_iter().map(|(mistake, count)| format!("{count:>4}  {mistake}\n")));
    text
}
