//! `check GAME FOLDER`: a row per program and a count per mistake, for an instructor.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use unicode_width::UnicodeWidthStr;

use super::judge::{self, Judgement};
use super::verdict::Verdict;
use super::{Job, files, json};
use crate::check::catalogue::Mistake;
use crate::cli::commands::Context;
use crate::cli::failure::{Failure, Status, shown};
use crate::cli::output;
use crate::cli::runner::{self, Source};
use crate::text::{Lang, Text, join, pad, plural, printable_line};

/// Without this mark, Excel reads a CSV file in the system's legacy code page.
const BOM: &str = "\u{feff}";
const COLUMNS: [Text; 9] = [
    Text::new("file", "파일"),
    Text::new("verdict", "판정"),
    Text::new("result", "결과"),
    Text::new("mistakes", "실수 ID"),
    Text::new("cause", "원인"),
    Text::new("counterexample", "반례"),
    Text::new("expected", "정답"),
    Text::new("actual", "출력"),
    Text::new("runs", "실행 횟수"),
];

pub(super) struct Row {
    file: String,
    /// Missing where the program could not be checked.
    verdict: Option<Verdict>,
    mistakes: Vec<&'static Mistake>,
    cause: String,
    case: [String; 3],
    runs: usize,
}

impl Row {
    pub fn new(file: &str, judgement: &Judgement, lang: Lang) -> Self {
        let finding = judgement.finding.as_ref();
        let mistakes: Vec<_> = finding
            .iter()
            .flat_map(|finding| &finding.diagnosis.mistakes)
            .map(|named| named.mistake)
            .collect();
        let suspect = finding
            .and_then(|finding| finding.narrowing.suspects.first())
            .map(|suspect| suspect.situation.about.get(lang));
        let cause = match (&judgement.wanted_file, suspect) {
            _ if !mistakes.is_empty() => join(mistakes.iter().map(|mistake| mistake.title.get(lang)), " + "),
            (Some(name), _) => tr!(lang, "opens {}", "{} 파일을 엶", printable_line(name)),
            _ if finding.is_some_and(|finding| finding.fault == crate::check::Fault::ExtraOutput) => {
                tr!(lang, "debug prints", "디버그 출력")
            }
            (None, Some(about)) => tr!(lang, "unknown (suspect: {about})", "모름 (의심: {about})"),
            (None, None) if judgement.counterexample.is_some() => tr!(lang, "unknown", "모름"),
            (None, None) => String::new(),
        };
        let case = judgement.counterexample.as_ref().map(|case| {
            [case.input.trim_end(), &case.expected, case.actual.as_deref().unwrap_or_default()]
                .map(str::to_owned)
        });
        let runs = judgement.effort.as_ref().map_or(0, |effort| effort.runs);
        Self {
            file: file.to_owned(),
            verdict: Some(judgement.verdict),
            mistakes,
            cause,
            case: case.unwrap_or_default(),
            runs,
        }
    }

    fn unchecked(file: &str) -> Self {
        let (mistakes, cause, case, runs) = Default::default();
        Self { file: file.to_owned(), verdict: None, mistakes, cause, case, runs }
    }

    fn result(&self, lang: Lang) -> &'static str {
        self.verdict.map_or(lang.pick("Not checked", "채점 못 함"), |verdict| verdict.name(lang))
    }

    fn ids(&self) -> String {
        join(self.mistakes.iter().map(|mistake| mistake.id), " ")
    }

    fn line(&self, file_width: usize, lang: Lang) -> String {
        let style = self.verdict.map(Verdict::style).unwrap_or_default();
        let id = self.verdict.map_or("", Verdict::id);
        let result = pad(self.result(lang), if lang == Lang::En { 21 } else { 12 });
        let ids = if self.mistakes.is_empty() { String::new() } else { format!(" [{}]", self.ids()) };
        let file = pad(&printable_line(&self.file), file_width);
        format!("{file}  {style}{id:<3} {result}{style:#}  {}{ids}\n", self.cause)
    }
}

pub(super) fn check(job: &Job<'_>, folder: &Path) -> Result<Status, Failure> {
    let (args, lang, place) = (job.args, job.context.voice.lang, shown(folder));
    if args.watch || args.save.is_some() || args.html.is_some() {
        return Err(Failure::Said(tr!(
            lang,
            "--watch, --save and --html need one program, but {place} is a folder",
            "--watch, --save, --html은 프로그램 하나에만 쓸 수 있는데, {place}는 폴더입니다"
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
        let judged = judge::judge(job, &Source::File(path)).map_err(|failure| failure.report(lang)).ok();
        let row = judged
            .as_ref()
            .map_or_else(|| Row::unchecked(&file), |judgement| Row::new(&file, judgement, lang));
        match judged {
            Some(judgement) if args.json => output::print(&json::line(job, &judgement, Some(&file)))?,
            None if args.json => {}
            _ => output::print(&row.line(width, lang))?,
        }
        rows.push(row);
    }
    if let Some(path) = &args.csv {
        write_table(path, &rows, job.context)?;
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

/// What is in a folder, in the order of the names.
pub(super) fn entries(folder: &Path, lang: Lang) -> Result<Vec<PathBuf>, Failure> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths = list().map_err(|error| Failure::at(folder, &error, lang))?;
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
        if name.starts_with('.') || NOT_HOMEWORK.contains(&&*name) {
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

pub(super) fn write_table(path: &Path, rows: &[Row], context: Context) -> Result<(), Failure> {
    let lang = context.voice.lang;
    let table = || -> io::Result<Vec<u8>> {
        let mut table =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BOM));
        table.write_record(COLUMNS.map(|column| column.get(lang)))?;
        for row in rows {
            let (id, [input, expected, actual]) = (row.verdict.map_or("", Verdict::id), &row.case);
            let cells = [
                &row.file,
                id,
                row.result(lang),
                &row.ids(),
                &row.cause,
                input,
                expected,
                actual,
                &row.runs.to_string(),
            ];
            table.write_record(cells.map(inert))?;
        }
        table.into_inner().map_err(csv::IntoInnerError::into_error)
    };
    let bytes = table().map_err(|error| Failure::at(path, &error, lang))?;
    output::write_file(path, &bytes, is_our_table, context)?;
    files::announce(path, context);
    Ok(())
}

/// A cell that no spreadsheet takes for a formula.
fn inert(cell: &str) -> String {
    let cell = crate::text::printable(cell);
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || cell.starts_with('\t');
    if is_formula { format!("'{cell}") } else { cell }
}

/// A table to which an instructor has added a column is theirs.
pub(super) fn is_our_table(bytes: &[u8]) -> bool {
    let header = |lang| format!("{BOM}{}\r\n", join(COLUMNS.map(|column| column.get(lang)), ","));
    [Lang::En, Lang::Ko].into_iter().any(|lang| bytes.starts_with(header(lang).as_bytes()))
}
