//! `check --csv`

use std::io;

use crate::base::text::{Lang, Text, printable};
use crate::report::check::{Row, Verdict};

/// Without this mark, Excel reads a CSV file in the system's legacy code page.
const BOM: &str = "\u{feff}";

const FORMAT_1_COLUMNS: usize = 9;

type Column = (Text, fn(&Row, Lang) -> String);

/// Scripts count on the order, so a new one goes last.
const COLUMNS: [Column; 15] = [
    (Text::new("file", "파일"), |row, _| row.file.clone()),
    (Text::new("verdict", "판정"), |row, _| row.verdict.map_or("", Verdict::id).to_owned()),
    (Text::new("result", "결과"), |row, lang| row.result(lang).to_owned()),
    (Text::new("mistakes", "실수 ID"), |row, _| row.ids()),
    (Text::new("cause", "원인"), |row, _| row.cause.clone()),
    (Text::new("counterexample", "반례"), |row, _| row.case[0].clone()),
    (Text::new("expected", "정답"), |row, _| row.case[1].clone()),
    (Text::new("actual", "출력"), |row, _| row.case[2].clone()),
    (Text::new("runs", "실행 횟수"), |row, _| row.runs.to_string()),
    (Text::new("student", "학생"), |row, _| row.student.clone()),
    (Text::new("passed", "통과한 테스트"), |row, _| number(row.tests.map(|(passed, _)| passed))),
    // A spreadsheet would take 3/12 for a date.
    (Text::new("tests", "전체 테스트"), |row, _| number(row.tests.map(|(_, all)| all))),
    (Text::new("line", "줄 번호"), |row, _| number(row.source_line)),
    (Text::new("advice", "조언"), |row, _| row.advice.clone()),
    (Text::new("report", "보고서"), |row, _| row.page.clone().unwrap_or_default()),
];

fn number(number: Option<usize>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

pub(super) fn of(rows: &[Row], lang: Lang) -> io::Result<Vec<u8>> {
    let cells = rows.iter().map(|row| COLUMNS.map(|(_, cell)| inert(&cell(row, lang))));
    written([COLUMNS.map(|(name, _)| name.get(lang).to_owned())].into_iter().chain(cells))
}

fn written<R: IntoIterator<Item: AsRef<[u8]>>>(records: impl IntoIterator<Item = R>) -> io::Result<Vec<u8>> {
    let mut table = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BOM));
    records.into_iter().try_for_each(|record| table.write_record(record))?;
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Whether this is a table of format 1, which had no checksum, with no sign of an edit.
pub(super) fn looks_as_format_1_left_it(bytes: &[u8]) -> bool {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(bytes);
    let Ok(records) = reader.records().collect::<Result<Vec<_>, _>>() else { return false };
    let is_in = |lang| {
        let is_coherent = |row: &csv::StringRecord| {
            let verdict = Verdict::ALL.into_iter().find(|verdict| verdict.id() == &row[1]);
            let unexplained = verdict != Some(Verdict::Accepted) || (3..8).all(|cell| row[cell].is_empty());
            Row { verdict, ..Row::default() }.result(lang) == &row[2]
                && verdict.is_some() != row[1].is_empty()
                && unexplained
                && row[8].parse::<usize>().is_ok()
        };
        let names = COLUMNS[..FORMAT_1_COLUMNS].iter().map(|(name, _)| name.get(lang));
        records.split_first().is_some_and(|(head, rows)| names.eq(head) && rows.iter().all(is_coherent))
    };
    (is_in(Lang::En) || is_in(Lang::Ko)) && written(&records).is_ok_and(|again| again == bytes)
}

/// A cell that no spreadsheet takes for a formula.
fn inert(cell: &str) -> String {
    let cell = printable(cell);
    let is_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || cell.starts_with('\t');
    if is_formula { format!("'{cell}") } else { cell }
}
